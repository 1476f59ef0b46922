//! The library's one error type.

use std::ops::Range;

use crate::message;
use crate::setting::Setting;
use crate::words::{Language, Message, Say, display_in_english};

/// Why an input was refused.
///
/// ```
/// use puyo::{ErrorKind, Reader};
///
/// let error = Reader::new().read("RRGG\nRXGG\n").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::UnknownCell);
/// assert_eq!(error.span(), Some(6..7));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    span: Option<Range<usize>>,
    help: Option<Message>,
    /// Those that the help names.
    settings: Vec<Setting>,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text holds no field.
    Empty,
    /// A character stands for no cell.
    UnknownCell,
    /// A text, URL, legend, move or goal is malformed.
    Syntax,
    /// A size or count is past a limit.
    Limit,
    /// A position or move lies outside the field.
    Outside,
    /// The input is well formed, but needs a server, a rule or a notation that is not there.
    Unsupported,
    /// The text holds several fields, and one was asked for.
    Several,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: Message) -> Self {
        Self(Box::new(Details { kind, message, span: None, help: None, settings: Vec::new() }))
    }

    pub(crate) fn syntax(message: Message) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    pub(crate) fn unsupported(message: Message) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// For an error in a part of a text, whose span means nothing in the whole.
    #[cfg(feature = "app")]
    pub(crate) fn without_span(mut self) -> Self {
        self.0.span = None;
        self
    }

    pub(crate) fn with_help(mut self, help: Message) -> Self {
        (self.0.settings, self.0.help) = (help.settings(), Some(help));
        self
    }

    /// The same error in a sentence that says more, such as which puzzle it is about.
    #[cfg(feature = "app")]
    pub(crate) fn within(mut self, sentence: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = sentence(self.0.message);
        self
    }

    /// For the front ends, which put it into their own language.
    #[doc(hidden)]
    pub fn help(&self) -> Option<&Message> {
        self.0.help.as_ref()
    }

    /// The error and its help as one message.
    #[doc(hidden)]
    pub fn with_its_help(&self) -> Message {
        self.help().map_or(self.message(), |help| message!("error.with-help", error = self, help))
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The bytes at fault, in the text that was being read.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// What a person can do about it. `word` names each [`Setting`] that this suggests: give your own flag or
    /// button for it, or `Setting::to_string` for plain words.
    pub fn help_worded(&self, word: impl Fn(&Setting) -> String) -> Option<String> {
        self.0.help.as_ref().map(|help| help.worded(Language::English, &word))
    }

    /// The settings that the help suggests, in its order.
    pub fn settings(&self) -> &[Setting] {
        &self.0.settings
    }
}

impl Say for Error {
    fn message(&self) -> Message {
        self.0.message.clone()
    }
}

display_in_english!(Error);

impl std::error::Error for Error {}
