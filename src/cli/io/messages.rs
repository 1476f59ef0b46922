//! Errors and notes, on standard error. They are made printable here, so they may quote anything.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use owo_colors::OwoColorize;
use puyo::control::is_command;
use puyo::words::Message;

use crate::cli::words::{say, words};

/// An error in a text, with what is needed to point at it.
#[derive(Debug)]
pub struct Located {
    pub name: String,
    pub text: std::sync::Arc<str>,
    pub error: puyo::Error,
}

impl Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.error)
    }
}

impl std::error::Error for Located {}

pub fn note(message: impl Display) {
    print(format_args!("{}: {}", say!("command.note").cyan().bold(), printable(&message.to_string())));
}

/// An error with its causes, in the person's language.
pub fn sentence(error: &anyhow::Error) -> String {
    match error.downcast_ref::<Message>() {
        Some(message) if error.source().is_none() => words().say(message),
        _ => Vec::from_iter(error.chain().map(cause)).join(": "),
    }
}

/// One error, without what led to it.
pub fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    if let Some(error) = error.downcast_ref::<puyo::Error>() {
        words().say(error)
    } else if let Some(Located { name, error, .. }) = error.downcast_ref() {
        format!("{name}: {}", words().say(error))
    } else if let Some(error) = error.downcast_ref::<io::Error>() {
        error.get_ref().map_or_else(|| system_cause(error), |inner| cause(inner))
    } else {
        error.to_string()
    }
}

/// The rarer causes stay in the system's own words.
fn system_cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!("command.system.not-found"),
        ErrorKind::PermissionDenied => say!("command.system.denied"),
        ErrorKind::AlreadyExists => say!("command.system.exists"),
        ErrorKind::IsADirectory => say!("command.system.folder"),
        ErrorKind::NotADirectory => say!("command.system.no-folder"),
        ErrorKind::ReadOnlyFilesystem => say!("command.system.read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("command.system.full"),
        ErrorKind::FileTooLarge => say!("command.system.too-large"),
        _ => error.to_string(),
    }
}

/// A text of several lines, with nothing before it.
pub fn lines(text: &str) {
    text.lines().for_each(|line| print(printable(line)));
}

pub fn error(error: &anyhow::Error) {
    let located = error.downcast_ref::<Located>();
    let cause = located.map(|located| &located.error).or_else(|| error.downcast_ref());
    let excerpt = located.and_then(Excerpt::of);

    let message = match excerpt.as_ref().zip(located) {
        Some((Excerpt { line, column, .. }, Located { name, error, .. })) => {
            say!("command.error-at", name, line, column, error)
        }
        None => sentence(error),
    };
    report(&message, excerpt.as_ref(), cause.and_then(puyo::Error::help).map(|help| words().say(help)));
}

/// An error in the arguments.
pub fn usage_error(message: &str, hints: Vec<String>) {
    report(message, None, hints);
}

fn report(message: &str, excerpt: Option<&Excerpt>, hints: impl IntoIterator<Item = String>) {
    let mut report = Group::with_title(Level::ERROR.with_name(say!("command.error")).primary_title(printable(message)));
    if let Some(Excerpt { text, line, span, .. }) = excerpt {
        let caret = AnnotationKind::Primary.span(span.clone());
        report = report.element(Snippet::source(text).line_start(*line).annotation(caret));
    }
    for hint in hints {
        report = report.element(Level::HELP.with_name(say!("command.hint")).message(printable(&hint)));
    }
    print(Renderer::styled().render(&[report]));
}

/// The part of one line that is shown above a caret.
struct Excerpt {
    text: String,
    span: std::ops::Range<usize>,
    line: usize,
    column: usize,
}

impl Excerpt {
    fn of(Located { text, error, .. }: &Located) -> Option<Self> {
        const CONTEXT: usize = 120;
        let span = error.span()?;
        let before = text[..span.start].replace("\r\n", "\n");
        let lines = before.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
        let (line, left) = (1..).zip(lines).last()?;
        let plain = anstream::adapter::strip_str(left).to_string();
        let column = unicode_segmentation::UnicodeSegmentation::graphemes(plain.as_str(), true).count() + 1;

        let left = printable(&plain[plain.floor_char_boundary(plain.len().saturating_sub(CONTEXT))..]);
        let rest = text[span.start..].split(['\n', '\r']).next()?;
        let rest = &rest[..rest.floor_char_boundary(CONTEXT)];
        let (fault, right) = rest.split_at(span.len().min(rest.len()));
        let (fault, right) = (printable(fault), printable(&anstream::adapter::strip_str(right).to_string()));
        Some(Self { span: left.len()..left.len() + fault.len(), text: left + &fault + &right, line, column })
    }
}

/// Someone's text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let escaped = |ch: char| if is_command(ch) && ch != '\t' { ch.escape_debug().to_string() } else { ch.into() };
    text.chars().map(escaped).collect()
}

fn print(message: impl Display) {
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{message}");
}
