//! What a puzzle asks for.

use std::fmt;

use crate::error::Error;
use crate::game::cell::{Cell, Color};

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

    /// The words that go before "puyos", with their space.
    pub(crate) fn adjective(self) -> String {
        match self {
            Self::All => String::new(),
            Self::Colored => "coloured ".into(),
            Self::Nuisance => "nuisance ".into(),
            Self::Only(color) => format!("{color} "),
        }
    }
}

impl Feat {
    pub(crate) fn new(measure: Measure, target: Target, number: u32, at_least: bool) -> Result<Self, Error> {
        if matches!(measure, Measure::Groups | Measure::Connected) && target == Target::Nuisance {
            return Err(Error::syntax("nuisance forms no groups, so that goal has no meaning"));
        }
        // URLs carry leftovers where a goal has no target.
        let target = if measure.has_target() { target } else { Target::All };
        Ok(Self { measure, target, number, at_least })
    }

    pub(crate) fn accepts(self, count: u32) -> bool {
        count == self.number || self.at_least && count > self.number
    }
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amount = format!("{} {}", if self.at_least { "at least" } else { "exactly" }, self.number);
        let (kind, s) = (self.target.adjective(), if self.number == 1 { "" } else { "s" });
        match self.measure {
            Measure::Chain => write!(f, "make a chain of {amount}"),
            Measure::Colors => write!(f, "pop {amount} colour{s} at once"),
            Measure::Puyos => write!(f, "pop {amount} {kind}puyo{s} at once"),
            Measure::Groups => write!(f, "pop {kind}puyos in {amount} place{s} at once"),
            Measure::Connected => write!(f, "pop a group of {amount} {kind}puyo{s}"),
            Measure::TotalColors => write!(f, "pop {amount} colour{s} in total"),
            Measure::TotalPuyos => write!(f, "pop {amount} {kind}puyo{s} in total"),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clear = self.clear.map(|target| format!("clear all {}puyos", target.adjective()));
        let parts: Vec<String> = self.feat.map(|feat| feat.to_string()).into_iter().chain(clear).collect();
        f.write_str(&parts.join(" and "))
    }
}
