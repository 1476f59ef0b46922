//! Why a placement is good or bad, as data.

use crate::forms::Form;
use crate::game::pos::Pos;
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// A fact about a placement, with the cells that show it. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub(super) why: Why,
    pub(super) cells: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Why {
    Loses,
    FiredEarly { links: usize },
    Pop { links: usize },
    BuriedTrigger { links: usize },
    BrokenForm(Form),
    Tower { column: usize, rows: usize },
    JoinsNothing,
    Split,
    Shorter { links: usize },

    Fires { links: usize },
    Digs { count: usize },
    MakesRoom,
    CompletesForm(Form),
    BuildsForm { form: Form, missing: usize },
    AddsTail { links: usize },
    AddsLink { links: usize },
    Joins { puyos: usize },
    KeepsTrigger { links: usize },
    Prepares,
}

impl Reason {
    /// What it is about, as a name that never changes. More kinds may be added.
    ///
    /// | Against a placement | For it |
    /// |---|---|
    /// | `loses`, `fired`, `pop`, `buried_trigger`, `broken_form`, `tower`, `joins_nothing`, `split`, `shorter` | `fires`, `digs`, `makes_room`, `completes_form`, `builds_form`, `adds_tail`, `adds_link`, `joins`, `keeps_trigger`, `prepares` |
    pub fn kind(&self) -> &'static str {
        match self.why {
            Why::Loses => "loses",
            Why::FiredEarly { .. } => "fired",
            Why::Pop { .. } => "pop",
            Why::BuriedTrigger { .. } => "buried_trigger",
            Why::BrokenForm(_) => "broken_form",
            Why::Tower { .. } => "tower",
            Why::JoinsNothing => "joins_nothing",
            Why::Split => "split",
            Why::Shorter { .. } => "shorter",
            Why::Fires { .. } => "fires",
            Why::Digs { .. } => "digs",
            Why::MakesRoom => "makes_room",
            Why::CompletesForm(_) => "completes_form",
            Why::BuildsForm { .. } => "builds_form",
            Why::AddsTail { .. } => "adds_tail",
            Why::AddsLink { .. } => "adds_link",
            Why::Joins { .. } => "joins",
            Why::KeepsTrigger { .. } => "keeps_trigger",
            Why::Prepares => "prepares",
        }
    }

    /// The cells that show it, in the field as the pair has just landed.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }
}

impl Say for Reason {
    fn message(&self) -> Message {
        match self.why {
            Why::Loses => message!("reason.loses"),
            Why::FiredEarly { links } => message!("reason.fired", links),
            Why::Pop { links: 1 } => message!("reason.pop"),
            Why::Pop { links } => message!("reason.small-chain", links),
            Why::BuriedTrigger { links } => message!("reason.buried-trigger", links),
            Why::BrokenForm(form) => message!("reason.broken-form", form),
            Why::Tower { column, rows } => message!("reason.tower", column, rows),
            Why::JoinsNothing => message!("reason.joins-nothing"),
            Why::Split => message!("reason.split"),
            Why::Shorter { links } => message!("reason.shorter", links),
            Why::Fires { links } => message!("reason.fires", links),
            Why::Digs { count } => message!("reason.digs", count),
            Why::MakesRoom => message!("reason.makes-room"),
            Why::CompletesForm(form) => message!("reason.completes-form", form),
            Why::BuildsForm { form, missing } => message!("reason.builds-form", form, missing),
            Why::AddsTail { links } => message!("reason.adds-tail", links),
            Why::AddsLink { links } => message!("reason.adds-link", links),
            Why::Joins { puyos } => message!("reason.joins", puyos),
            Why::KeepsTrigger { links } => message!("reason.keeps-trigger", links),
            Why::Prepares => message!("reason.prepares"),
        }
    }
}

display_in_english!(Reason);
