//! What a puzzle asks for.

use crate::error::Error;
use crate::game::cell::{Cell, Color};
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// The goal of a puzzle. It parses from text such as `chain 5+ and clear all`, and displays in words.
///
/// | Text | Holds after a step when |
/// |---|---|
/// | `chain N` | the chain has N links |
/// | `clear TARGET` | no puyo of the target is left |
/// | `colors N` | one link pops N colours |
/// | `pop N TARGET` | one link removes N puyos of the target |
/// | `groups N TARGET` | one link pops N groups of the target |
/// | `connected N TARGET` | a group of the target pops with N puyos |
/// | `total-colors N` | N colours have popped since the start |
/// | `total-pop N TARGET` | N puyos of the target have gone since the start |
///
/// `N` is exact and `N+` is at least. A target is `all` (the default), `colored`, `nuisance` or
/// one of the five colours. Any goal with a number may be followed by `and clear TARGET`.
/// Goals in words are read too, in English, Japanese and Korean: `ちょうど3連鎖するべし`, `3연쇄로 전소`.
///
/// ```
/// let goal: puyo::Goal = "chain 4+ and clear red".parse()?;
/// assert_eq!(goal.to_string(), "make a chain of at least 4 and clear all red puyos");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub(crate) feat: Option<Feat>,
    pub(crate) clear: Option<Target>,
}

/// The part of a goal that has a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Feat {
    pub measure: Measure,
    pub target: Target,
    pub number: u32,
    pub at_least: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    Chain,
    Colors,
    Puyos,
    Groups,
    Connected,
    TotalColors,
    TotalPuyos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    All,
    Colored,
    Nuisance,
    Only(Color),
}

impl Measure {
    pub(crate) fn has_target(self) -> bool {
        !matches!(self, Self::Chain | Self::Colors | Self::TotalColors)
    }
}

impl Target {
    pub(crate) fn includes(self, cell: Cell) -> bool {
        match (self, cell) {
            (Self::All | Self::Colored, Cell::Puyo(_)) | (Self::All | Self::Nuisance, Cell::Nuisance | Cell::Hard) => {
                true
            }
            (Self::Only(wanted), Cell::Puyo(color)) => wanted == color,
            _ => false,
        }
    }
}

/// One such puyo, as in "red puyo".
impl Say for Target {
    fn message(&self) -> Message {
        match self {
            Self::All => message!("target.all"),
            Self::Colored => message!("target.colored"),
            Self::Nuisance => message!("target.nuisance"),
            Self::Only(color) => message!("target.color", color),
        }
    }
}

impl Feat {
    pub(crate) fn new(measure: Measure, target: Target, number: u32, at_least: bool) -> Result<Self, Error> {
        if matches!(measure, Measure::Groups | Measure::Connected) && target == Target::Nuisance {
            return Err(Error::syntax(message!("goal.nuisance-groups")));
        }
        // URLs carry leftovers where a goal has no target.
        let target = if measure.has_target() { target } else { Target::All };
        Ok(Self { measure, target, number, at_least })
    }

    pub(crate) fn accepts(self, count: u32) -> bool {
        count == self.number || self.at_least && count > self.number
    }
}

impl Say for Feat {
    fn message(&self) -> Message {
        let (count, puyo) = (self.number, self.target);
        match (self.measure, self.at_least) {
            (Measure::Chain, false) => message!("goal.chain", count),
            (Measure::Chain, true) => message!("goal.chain-or-more", count),
            (Measure::Colors, false) => message!("goal.colors", count),
            (Measure::Colors, true) => message!("goal.colors-or-more", count),
            (Measure::Puyos, false) => message!("goal.puyos", count, puyo),
            (Measure::Puyos, true) => message!("goal.puyos-or-more", count, puyo),
            (Measure::Groups, false) => message!("goal.groups", count, puyo),
            (Measure::Groups, true) => message!("goal.groups-or-more", count, puyo),
            (Measure::Connected, false) => message!("goal.connected", count, puyo),
            (Measure::Connected, true) => message!("goal.connected-or-more", count, puyo),
            (Measure::TotalColors, false) => message!("goal.total-colors", count),
            (Measure::TotalColors, true) => message!("goal.total-colors-or-more", count),
            (Measure::TotalPuyos, false) => message!("goal.total-puyos", count, puyo),
            (Measure::TotalPuyos, true) => message!("goal.total-puyos-or-more", count, puyo),
        }
    }
}

impl Say for Goal {
    fn message(&self) -> Message {
        let clear = self.clear.map(|puyo| message!("goal.clear", puyo));
        let tasks = self.feat.map(|feat| feat.message()).into_iter().chain(clear);
        let task = tasks.reduce(|first, second| message!("goal.both", first, second));
        message!("goal.order", task = task.expect("a goal asks for something"))
    }
}

display_in_english!(Goal);
