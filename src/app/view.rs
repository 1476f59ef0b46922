//! All that a screen shows of the editor. It says what is there, and a front end decides how that looks.

use puyo::{Cell, Field, Frame, Move, Pos, Rules, Step};

use super::action::Action;
use super::answer::{Insight, Spot};
use super::dialog::Dialog;
use super::history::Id;

pub struct View<'a> {
    pub mode: Mode,
    /// Such as `deal 34066`.
    pub heading: Option<String>,
    pub field: &'a Field,
    pub rules: &'a Rules,
    /// While a chain plays in place, the snapshot to draw instead of the field.
    pub frame: Option<&'a Frame>,
    pub cursor: Pos,
    pub brush: Cell,
    /// The pair in hand, in the two rows over the field. Row 1 is the lower of them.
    pub hanging: Vec<Spot>,
    /// What comes after the pair in hand, or all that is dealt while none is in hand.
    pub next: &'a [Step],
    /// Later ones are drawn over earlier ones.
    pub ghosts: Vec<(Spot, Ghost)>,
    pub shows_advice: bool,
    pub shows_coach: bool,
    /// For the map of the chain's order.
    pub insight: Option<&'a Insight>,
    /// Whether the insight is about an earlier field.
    pub is_stale: bool,
    pub sections: Vec<Section>,
    pub moves: Vec<Entry<'a>>,
    pub moves_played: usize,
    pub dialog: Option<&'a Dialog>,
    pub message: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Paint,
    Pairs,
    /// Pairs alone, with no painting.
    Practice,
    Puzzle,
}

/// Why a puyo that is not there is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ghost {
    /// The pair in hand would land here.
    Shadow,
    Extension,
    Trigger,
    /// The coach ranks the placement that lands here so, from 1.
    Ranked(usize),
}

/// One move of the current line.
pub struct Entry<'a> {
    pub id: Id,
    pub played: &'a Move,
    /// The length of the chain that it fired, if it has been played.
    pub fired: usize,
    /// The other moves that were tried in its place.
    pub forks: Vec<(Id, &'a Move)>,
}

pub struct Section {
    pub title: &'static str,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// What choosing the line does.
    pub action: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    /// The one of several that is shown on the field.
    Chosen,
    Good,
    Bad,
}

impl Line {
    pub(super) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone, action: None }
    }
}
