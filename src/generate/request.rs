//! What kind of puzzle is wanted, and whether there can be one.

use crate::engine::bits::POP;
use crate::english::counted;
use crate::error::{Error, ErrorKind};
use crate::game::cell::Color;
use crate::game::goal::{Feat, Goal, Measure, Target};

const HIGHEST_LEVEL: usize = 6;
/// The field has room for longer chains, but building at random hardly ever finds one.
const MOST_LINKS: usize = 15;

#[derive(Clone, Debug)]
pub(super) struct Request {
    /// The number of pairs.
    pub level: usize,
    pub goal: Goal,
    /// `None` leaves the number of colours to chance.
    pub colors: Option<usize>,
}

impl Request {
    pub(super) fn new(level: usize) -> Result<Self, Error> {
        if !(1..=HIGHEST_LEVEL).contains(&level) {
            let message = format!("there is no level {level}: a level is a number of pairs, from 1 to {HIGHEST_LEVEL}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let chain = Feat::new(Measure::Chain, Target::All, level as u32 + 2, false)?;
        Ok(Self { level, goal: Goal { feat: Some(chain), clear: None }, colors: None })
    }

    /// The length of the chain to build. A goal that only asks to clear puyos gets the level's usual one.
    pub(super) fn links(&self) -> usize {
        self.goal.feat.map_or(self.level + 2, |feat| feat.number as usize)
    }

    /// Refuses what is known to be hopeless, so that nobody waits for it.
    pub(super) fn check(&self) -> Result<(), Error> {
        if self.goal.feat.is_some_and(|feat| feat.measure != Measure::Chain) {
            return Err(Error::unsupported(format!("puzzles are not made for the goal `{}`", self.goal.text()))
                .with_help("ask for a chain, for puyos to clear, or for both, as in `chain 4 and clear all`"));
        }
        let (level, links, colors) = (self.level, self.links(), self.colors.unwrap_or(1));
        // Every puyo of the pairs pops in the chain, and some of the chain must be on the field.
        let fewest_links = 2 * level / POP + 1;
        let message = if !(fewest_links..=MOST_LINKS).contains(&links) {
            format!("a puzzle of level {level} is made with {fewest_links} to {MOST_LINKS} links, not {links}")
        } else if !(1..=Color::GAME.len()).contains(&colors) {
            format!("a puzzle has 1 to {} colours, not {colors}", Color::GAME.len())
        } else if colors > links {
            format!("{colors} colours need a chain of at least {colors}, and this one has {}", counted(links, "link"))
        } else {
            return Ok(());
        };
        Err(Error::unsupported(message))
    }
}
