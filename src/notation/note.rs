//! What the reader says about an input that it accepted.

use crate::setting::Setting;
use crate::words::{Language, Message, Say, display_in_english};

/// A remark on how an input was read, for showing to a person. It displays as one sentence.
///
/// ```
/// use puyo::{NoteKind, Reader};
///
/// let notes = Reader::new().read("My chain\n.G..\nRRGB\n")?.notes();
/// assert_eq!(notes[0].kind(), NoteKind::LeftOut);
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    sentence: Message,
    settings: Vec<Setting>,
}

/// The class of a [`Note`]. A program decides by this, since the wording may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// Some of the input, such as a title, is no part of the scene.
    LeftOut,
    /// The input holds other fields beside this one.
    OneOfSeveral,
    /// The input can be read in two ways, so the scene may not be what its writer meant.
    Guess,
    /// The result depends on a rule that the input does not state, such as whether row 13 pops.
    Rule,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, sentence: Message) -> Self {
        Self { kind, settings: sentence.settings(), sentence }
    }

    pub(crate) fn left_out(sentence: Message) -> Self {
        Self::new(NoteKind::LeftOut, sentence)
    }

    pub(crate) fn guess(sentence: Message) -> Self {
        Self::new(NoteKind::Guess, sentence)
    }

    /// The class of the note.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The settings that the sentence suggests, in its order.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The sentence, with the caller's own words for each [`Setting`] that it suggests.
    pub fn worded(&self, word: impl Fn(&Setting) -> String) -> String {
        self.sentence.worded(Language::English, &word)
    }
}

impl Say for Note {
    fn message(&self) -> Message {
        self.sentence.clone()
    }
}

display_in_english!(Note);
