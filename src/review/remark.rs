//! What there is to say about one move.

use crate::explain::Suggestion;
use crate::words::{Message, Say, display_in_english};

/// What a coach would say about a move. It displays in a few words, such as
/// `extended to 12; needs a red key puyo on column 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    kind: RemarkKind,
    words: Message,
    plan: Option<Suggestion>,
}

/// The class of a [`Remark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RemarkKind {
    /// The move covered the trigger, but a few more puyos would fire a longer chain than the one that waited.
    Extended,
    /// The move covered the trigger, but a few more puyos would fire a chain as long as the one that waited.
    Kept,
    /// The move wrecked the chain, and there was a [better](crate::ReviewedMove::better) place for its pair.
    Cut,
    /// No player could bring the pair there.
    OutOfReach,
    /// The move filled the death cell.
    Lost,
    /// The game was lost before this move.
    AfterLoss,
}

impl Remark {
    pub(super) fn new(kind: RemarkKind, words: Message) -> Self {
        Self { kind, words, plan: None }
    }

    pub(super) fn with_plan(self, plan: &Suggestion) -> Self {
        Self { plan: Some(plan.clone()), ..self }
    }

    /// The class of the remark.
    pub fn kind(&self) -> RemarkKind {
        self.kind
    }

    /// For a chain that was extended or kept: the puyos that the remark says it needs, and its trigger.
    pub fn plan(&self) -> Option<&Suggestion> {
        self.plan.as_ref()
    }
}

impl Say for Remark {
    fn message(&self) -> Message {
        self.words.clone()
    }
}

display_in_english!(Remark);
