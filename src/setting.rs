//! What would make an input read differently. The library names it, and a program words it.

use std::fmt;
use std::ops::Add;

use crate::english::joined;

/// A way to turn a field over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flip {
    /// The mirror image.
    Horizontal,
    /// For rows that were listed from the floor.
    Vertical,
    /// For lines that are columns, each from its top.
    Diagonal,
}

/// A choice that a [`Note`](crate::Note) or an [`Error`](crate::Error) suggests.
///
/// It displays in plain words. A program that has a flag or a button for it can say so instead:
///
/// ```
/// use puyo::{Reader, Setting};
///
/// let notes = Reader::new().read("RR\n..\n")?.notes();
/// let text = notes[0].worded(|setting| match setting {
///     Setting::NoSettle => "the Float button".into(),
///     other => other.to_string(),
/// });
/// assert!(text.contains("the Float button"));
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Reader::with_legend`](crate::Reader::with_legend).
    #[non_exhaustive]
    Legend {
        /// The text that the legend parses from.
        spec: String,
    },
    /// [`Reader::with_size`](crate::Reader::with_size).
    #[non_exhaustive]
    Size {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// [`Rules::with_visible_rows`](crate::Rules::with_visible_rows).
    #[non_exhaustive]
    VisibleRows {
        /// How many.
        rows: usize,
    },
    /// [`Reader::with_flip`](crate::Reader::with_flip).
    #[non_exhaustive]
    Flip {
        /// In their order.
        flips: &'static [Flip],
    },
    /// Taking one of [`Reader::read_all`](crate::Reader::read_all)'s fields.
    Pick,
    /// [`Rules::with_settle`](crate::Rules::with_settle), turned off.
    NoSettle,
    /// Decoding the bytes in another way.
    #[non_exhaustive]
    Encoding {
        /// A label of the WHATWG Encoding Standard.
        label: &'static str,
    },
    /// [`Reader::read_line`](crate::Reader::read_line) for each line.
    Batch,
    /// Writing the starting field without what came with it.
    FieldOnly,
    /// Giving a puzzle its steps.
    Pairs,
}

impl Setting {
    pub(crate) fn legend(spec: impl Into<String>) -> Self {
        Self::Legend { spec: spec.into() }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Legend { spec } => write!(f, "the legend `{spec}`"),
            Self::VisibleRows { rows } => write!(f, "a limit of {rows} visible rows"),
            Self::Size { width, height } => write!(f, "the size {width}×{height}"),
            Self::Flip { flips } => {
                write!(f, "a {} flip", joined(flips.iter().map(|flip| format!("{flip:?}").to_lowercase()), " and a "))
            }
            Self::Pick => f.write_str("its number"),
            Self::NoSettle => f.write_str("a rule without settling"),
            Self::Encoding { label } => write!(f, "the encoding {label}"),
            Self::Batch => f.write_str("reading line by line"),
            Self::FieldOnly => f.write_str("a scene of the field alone"),
            Self::Pairs => f.write_str("a list of steps"),
        }
    }
}

/// Words with settings among them, joined by `+`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sentence {
    text: String,
    settings: Vec<Setting>,
    /// Where each setting stands in the text.
    places: Vec<usize>,
}

impl Sentence {
    pub(crate) fn worded(&self, word: impl Fn(&Setting) -> String) -> String {
        let mut text = self.text.clone();
        for (setting, &place) in self.settings.iter().zip(&self.places).rev() {
            text.insert_str(place, &word(setting));
        }
        text
    }

    pub(crate) fn settings(&self) -> &[Setting] {
        &self.settings
    }
}

impl<T: Into<String>> From<T> for Sentence {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl Add<Setting> for Sentence {
    type Output = Self;

    fn add(mut self, setting: Setting) -> Self {
        self.settings.push(setting);
        self.places.push(self.text.len());
        self
    }
}

impl Add<&str> for Sentence {
    type Output = Self;

    fn add(self, text: &str) -> Self {
        Self { text: self.text + text, ..self }
    }
}
