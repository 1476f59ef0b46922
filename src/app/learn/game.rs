//! A game of practice: what it aims at, and where it ends.

use serde::{Deserialize, Serialize};

use crate::app::record::Record;
use crate::app::refusal::{Result, ensure};
use crate::app::work::Work;
use crate::notation::rules::Rule;
use crate::{Rules, message};

/// A chain of at least so many links, fired within so many pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Target {
    pub links: usize,
    pub pairs: usize,
}

/// What a game is played for. It is stored with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Game {
    pub target: Option<Target>,
    /// Whether it began here, on an empty field and under the game's rules. Only such a game is recorded.
    pub is_own: bool,
    /// When it was first recorded. However often it ends, it is known by this.
    pub id: Option<u64>,
}

/// Where a line of moves met its target, or ran out of pairs.
#[derive(Clone, Copy)]
pub(in crate::app) struct Finish {
    pub pairs: usize,
    pub is_met: bool,
}

impl Target {
    pub const GENTLE: Self = Self { links: 5, pairs: 30 };
    const MOST_LINKS: usize = 19;
    const MOST_PAIRS: usize = 200;

    /// A link takes four puyos, so some targets could never be met.
    pub fn checked(self) -> Result<Self> {
        let (least, most) = (self.links.saturating_mul(2), Self::MOST_PAIRS);
        ensure!((1..=Self::MOST_LINKS).contains(&self.links), message!("aim.bad-links", most = Self::MOST_LINKS));
        ensure!((least..=most).contains(&self.pairs), message!("aim.bad-pairs", links = self.links, least, most));
        Ok(self)
    }

    pub(in crate::app) fn finish(self, work: &Work) -> Option<Finish> {
        let numbers = (1..).zip(work.scene().moves()).filter(|(_, played)| played.placement().is_some());
        let mut each = (1..)
            .zip(numbers)
            .map(|(pairs, (number, _))| Finish { pairs, is_met: work.fired_by(number).links >= self.links });
        each.find(|finish| finish.is_met || finish.pairs == self.pairs)
    }
}

impl Game {
    pub(in crate::app) fn of(record: &Record) -> Self {
        let scene = &record.scene;
        let is_fresh = scene.moves().is_empty() && record.lines.is_empty() && scene.field().is_empty();
        let usual = Rules::game().with_esports(scene.rules().is_esports());
        let has_usual_rules = Rule::differences(&usual, scene.rules()).is_empty();
        Self { target: None, is_own: is_fresh && has_usual_rules, id: None }
    }
}
