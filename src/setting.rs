//! What would make an input read differently. The library names it, and a program words it.

use crate::message;

use crate::words::{Message, display_in_english};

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

    /// In plain words, for a program that has no name of its own for it.
    pub(crate) fn description(&self) -> Message {
        match self {
            Self::Legend { spec } => message!("setting.legend", spec),
            Self::VisibleRows { rows } => message!("setting.visible-rows", rows),
            Self::Size { width, height } => message!("setting.size", width, height),
            Self::Flip { flips } => Message::list(flips.iter().map(|flip| match flip {
                Flip::Horizontal => message!("setting.flip-horizontal"),
                Flip::Vertical => message!("setting.flip-vertical"),
                Flip::Diagonal => message!("setting.flip-diagonal"),
            })),
            Self::Pick => message!("setting.pick"),
            Self::NoSettle => message!("setting.no-settle"),
            Self::Encoding { label } => message!("setting.encoding", label),
            Self::Batch => message!("setting.batch"),
            Self::FieldOnly => message!("setting.field-only"),
            Self::Pairs => message!("setting.pairs"),
        }
    }
}

display_in_english!(Setting);
