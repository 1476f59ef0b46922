//! What kind of puzzle is wanted, and whether there can be one.

use crate::engine::bits::POP;
use crate::error::{Error, ErrorKind};
use crate::game::cell::Color;
use crate::game::goal::{Feat, Goal, Measure, Target};
use crate::message;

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
            let message = message!("generator.bad-level", level, highest = HIGHEST_LEVEL);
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
            return Err(Error::unsupported(message!("generator.bad-goal", goal = self.goal.text()))
                .with_help(message!("generator.bad-goal-help")));
        }
        let (level, links, colors) = (self.level, self.links(), self.colors.unwrap_or(1));
        // Every puyo of the pairs pops in the chain, and some of the chain must be on the field.
        let fewest_links = 2 * level / POP + 1;
        let message = if !(fewest_links..=MOST_LINKS).contains(&links) {
            message!("generator.bad-links", level, least = fewest_links, most = MOST_LINKS, links)
        } else if !(1..=Color::GAME.len()).contains(&colors) {
            message!("generator.bad-colors", most = Color::GAME.len(), colors)
        } else if colors > links {
            message!("generator.too-many-colors", colors, links)
        } else {
            return Ok(());
        };
        Err(Error::unsupported(message))
    }
}
