//! Frames drawn as text and as pictures.

mod caption;
mod picture;
pub(crate) mod review;
mod style;
mod text;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use self::picture::diagram::Diagram;
use self::picture::font;
#[cfg(feature = "app")]
pub(crate) use self::picture::html::graph;
pub use self::picture::symbol::Symbol;
pub use self::picture::theme::Theme;
use self::style::Style;
pub use self::text::tile::Tile;
pub use self::text::walls::Walls;
use crate::chain::fold::Detail;
use crate::chain::frame::Frame;
use crate::chain::trace::Trace;
use crate::control::is_command;
use crate::error::{Error, ErrorKind};
use crate::explain::{Explanation, Suggestion};
use crate::game::coords::Coords;
use crate::message;
use crate::review::Review;
use crate::score::outcome::Report;
use crate::words::{Language, Quoted, Words};

/// In characters.
const LONGEST_CAPTION: usize = 300;

/// What a [`Renderer`] writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Snapshots and a table, for a terminal.
    #[default]
    Text,
    /// A sheet of captioned snapshots or a diagram, as vectors.
    Svg,
    /// A sheet of captioned snapshots or a diagram, as pixels.
    Png,
    /// An animation.
    Gif,
    /// One page that steps through the snapshots, and needs nothing else.
    Html,
}

/// Draws traces.
///
/// ```
/// use puyo::{Format, Renderer, Rules, trace};
///
/// let mut text = Vec::new();
/// let trace = trace(&"RRRR".parse()?, &[], &Rules::default())?;
/// Renderer::new().with_columns(3).write(trace, Format::Text, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("$ R*R*R*R*$"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Renderer {
    style: Style,
}

impl Renderer {
    /// The largest [scale](Self::with_scale).
    pub const MAX_SCALE: usize = 8;

    /// Draws every step of every link. Text is plain, with one snapshot below another.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the name in the heading. Whatever it holds stays text.
    pub fn with_title(self, title: &str) -> Self {
        Self { style: Style { title: title.replace(is_command, "\u{FFFD}"), ..self.style } }
    }

    /// Sets whether SVG and PNG show one diagram instead of a sheet: the longest chain just before it fires, cropped
    /// to its puyos, each with the number of its link. If nothing pops, it shows the chain that waits and marks the
    /// trigger as not played, except in a puzzle. The title, the detail, the links and the columns are not used.
    ///
    /// ```
    /// use puyo::{Format, Reader, Renderer, Theme};
    ///
    /// let gtr = Reader::new().read("GRBY..\nGGRBY.\nRRBBYY")?;
    /// let renderer = Renderer::new().with_diagram(true).with_caption("A GTR").with_theme(Theme::Light).with_scale(2);
    /// let mut svg = Vec::new();
    /// renderer.write(gtr.trace(), Format::Svg, &mut svg)?;
    /// assert!(String::from_utf8(svg)?.contains("<title>A GTR; 4-chain;"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_diagram(self, is_diagram: bool) -> Self {
        Self { style: Style { is_diagram, ..self.style } }
    }

    /// Sets a picture's caption, of up to 300 characters. It wraps, and keeps its own line breaks. SVG and HTML hold it
    /// as text. PNG and GIF draw it in our own font, and [refuse](Self::check) a letter that the font lacks.
    pub fn with_caption(self, caption: &str) -> Self {
        let lines = caption.trim().lines().map(|line| line.trim().replace('\t', " ").replace(is_command, "\u{FFFD}"));
        Self { style: Style { caption: Vec::from_iter(lines).join("\n").nfc().collect(), ..self.style } }
    }

    /// Sets a picture's colours. Without this, SVG, PNG and GIF are dark.
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { style: Style { theme: Some(theme), ..self.style } }
    }

    /// Makes SVG, PNG and GIF this many times as wide and as tall, from 1 to [`MAX_SCALE`](Self::MAX_SCALE).
    pub fn with_scale(self, scale: usize) -> Self {
        Self { style: Style { scale: Some(scale), ..self.style } }
    }

    /// Sets the commands that a review shows under its [moments](crate::Summary::moments), each with its move's number.
    pub fn with_retry_commands(self, commands: impl IntoIterator<Item = (usize, String)>) -> Self {
        Self { style: Style { retry_commands: commands.into_iter().collect(), ..self.style } }
    }

    /// Sets the language of every word that it draws.
    pub fn with_language(self, language: Language) -> Self {
        Self { style: Style { words: Words::new(language), ..self.style } }
    }

    /// Sets how much of the engine's work is shown.
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { style: Style { detail, ..self.style } }
    }

    /// Sets how the rulers and the calls of a trace are numbered.
    pub fn with_coords(self, coords: Coords) -> Self {
        Self { style: Style { coords, ..self.style } }
    }

    /// Shows only the links with these numbers, of every chain.
    pub fn with_links(self, links: RangeInclusive<usize>) -> Self {
        Self { style: Style { links: Some(links), ..self.style } }
    }

    /// Sets how many snapshots stand side by side, in text and on a sheet. 0 means the same as 1.
    pub fn with_columns(self, columns: usize) -> Self {
        Self { style: Style { columns: Some(columns.max(1)), ..self.style } }
    }

    /// Fits as many text snapshots side by side as this many characters hold, unless columns are set.
    pub fn with_text_width(self, text_width: usize) -> Self {
        Self { style: Style { text_width, ..self.style } }
    }

    /// Sets whether text carries ANSI colour codes.
    pub fn with_color(self, has_color: bool) -> Self {
        Self { style: Style { has_color, ..self.style } }
    }

    /// Sets whether an explanation lists every trigger, reason and fix, and not only the best.
    #[doc(hidden)]
    pub fn with_full_lists(self, has_full_lists: bool) -> Self {
        Self { style: Style { has_full_lists, ..self.style } }
    }

    /// Says beforehand whether these settings can be drawn in a format.
    ///
    /// # Errors
    /// [`ErrorKind::Limit`] for a scale or a caption past its limit. [`ErrorKind::Unsupported`] for a diagram that is
    /// neither SVG nor PNG, and for letters of the caption that PNG and GIF cannot draw, which the error names.
    pub fn check(&self, format: Format) -> Result<(), Error> {
        let Style { caption, is_diagram, scale, .. } = &self.style;
        if *is_diagram && !matches!(format, Format::Svg | Format::Png) {
            return Err(Error::unsupported(message!("refusal.order-format")));
        }
        if scale.is_some_and(|scale| !(1..=Self::MAX_SCALE).contains(&scale)) {
            return Err(Error::new(ErrorKind::Limit, message!("refusal.scale", most = Self::MAX_SCALE)));
        }
        if caption.chars().count() > LONGEST_CAPTION {
            return Err(Error::new(ErrorKind::Limit, message!("refusal.long-caption", most = LONGEST_CAPTION)));
        }
        let mut missing = String::new();
        for ch in font::in_usual_width(caption).chars() {
            if ch != '\n' && !font::has(ch) && !missing.contains(ch) {
                missing.push(ch);
            }
        }
        if matches!(format, Format::Png | Format::Gif) && !missing.is_empty() {
            return Err(Error::unsupported(message!("refusal.letters", letters = Quoted(&missing))));
        }
        Ok(())
    }

    /// Writes a whole trace as it is computed, and returns its report. `out` should be buffered.
    ///
    /// # Errors
    /// If `out` fails. A picture that would be absurdly large is refused before anything is written,
    /// with [`io::ErrorKind::InvalidInput`], and so is one that would hold no snapshot. What [`check`](Self::check)
    /// refuses has that kind too, and holds its [`Error`].
    pub fn write(&self, trace: Trace, format: Format, out: impl Write) -> io::Result<Report> {
        self.write_with_progress(trace, format, out, |_, _| {})
    }
}

/// What only the command draws.
#[doc(hidden)]
impl Renderer {
    /// Like [`write`](Self::write), but tells `progress` how many of a picture's snapshots are
    /// done, and how many there are.
    ///
    /// # Errors
    /// As for `write`.
    pub fn write_with_progress(
        &self,
        trace: Trace,
        format: Format,
        mut out: impl Write,
        mut progress: impl FnMut(usize, usize),
    ) -> io::Result<Report> {
        self.check(format).map_err(invalid_input)?;
        if self.style.is_diagram {
            let (diagram, report) = Diagram::of_trace(&trace);
            return self.write_diagram(&diagram, format, &mut out).map(|()| report);
        }
        let write = match format {
            Format::Text => return text::write_trace(&self.style, trace, &mut out),
            Format::Svg => picture::svg::write,
            Format::Png => picture::png::write,
            Format::Gif => picture::gif::write,
            Format::Html => picture::html::write,
        };
        write(picture::job::Job::new(&self.style, trace, &mut progress), &mut out)
    }

    /// Writes the viewer alone, for a page that has its script, its style and every sprite.
    #[cfg(feature = "app")]
    pub(crate) fn write_viewer(&self, trace: Trace, mut out: impl Write) -> io::Result<Report> {
        picture::html::write_viewer(picture::job::Job::new(&self.style, trace, &mut |_, _| {}), &mut out)
    }

    /// Writes an explanation as text. `how_to_try` says how the reader can try a suggestion, such as by its moves.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_explanation(
        &self,
        explanation: &Explanation,
        mut out: impl Write,
        how_to_try: impl Fn(&Suggestion) -> String,
    ) -> io::Result<()> {
        text::explanation::write(&self.style, explanation, &how_to_try, &mut out)
    }

    /// Writes the explained chain as a [diagram](Self::with_diagram).
    ///
    /// # Errors
    /// If `out` fails, or with [`io::ErrorKind::InvalidInput`] for a format other than SVG and PNG.
    pub fn write_order(&self, explanation: &Explanation, format: Format, mut out: impl Write) -> io::Result<()> {
        self.clone().with_diagram(true).check(format).map_err(invalid_input)?;
        self.write_diagram(&Diagram::of_explanation(explanation), format, &mut out)
    }

    fn write_diagram(&self, diagram: &Diagram, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let write = if format == Format::Svg { picture::svg::write_diagram } else { picture::png::write_diagram };
        write(&self.style, diagram, out)
    }

    /// Writes a review as text. It ends with the length of the hindsight, and leaves its moves to the caller.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_review(&self, review: &Review, mut out: impl Write) -> io::Result<()> {
        text::review::write(&self.style, review, &mut out)
    }

    /// Writes a review as one HTML page that needs nothing else: a graph of the chain over the moves, each
    /// moment to retry beside the better placement, and the game to step through.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn write_review_page(&self, review: &Review, mut out: impl Write) -> io::Result<()> {
        picture::html::review::write(&self.style, review, &mut out)
    }

    /// One frame as lines of text, as a trace prints it: with rulers, and without the rows that stay empty.
    pub fn snapshot(&self, frame: &Frame) -> Vec<String> {
        text::snapshot(&self.style, frame)
    }
}

fn invalid_input(error: Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, error)
}
