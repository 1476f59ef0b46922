//! One link of a chain: what popped, and what it scored.

use crate::game::cell::Color;
use crate::message;
use crate::score::tables;
use crate::words::{Message, Say, display_in_english};

/// Joined puyos of one colour that popped. It displays as `4 red`, or for a plain colour as `four 7s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group {
    pub(crate) color: Color,
    pub(crate) size: usize,
}

impl Group {
    /// The colour.
    pub fn color(self) -> Color {
        self.color
    }

    /// The number of puyos.
    pub fn size(self) -> usize {
        self.size
    }
}

impl Say for Group {
    fn message(&self) -> Message {
        let Self { color, size } = *self;
        // Where the colour is a digit, the size must not stand next to it.
        if color.is_plain() { message!("group.numbered", size, color) } else { message!("group.named", size, color) }
    }
}

display_in_english!(Group);

/// What an engine counts in one link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Popped {
    pub groups: Vec<Group>,
    /// Nuisance and hard puyos cleared.
    pub nuisance: usize,
    pub suns: usize,
    pub point_cells: usize,
}

/// One link of a chain: all the groups that pop together, and their score.
///
/// It displays as its groups: `4 red, 5 green`.
///
/// ```
/// use puyo::{Rules, replay};
///
/// let report = replay(&"RRRRR/GGGG.".parse()?, &[], &Rules::default().with_settle(false))?;
/// let link = &report.links()[0];
/// assert_eq!((link.puyos(), link.power(), link.color_bonus(), link.group_bonus()), (9, 0, 3, 2));
/// assert_eq!(link.score(), 10 * 9 * (0 + 3 + 2));
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) number: usize,
    pub(crate) moves_played: usize,
    pub(crate) popped: Popped,
    pub(crate) power: u32,
    pub(crate) color_bonus: u32,
    pub(crate) group_bonus: u32,
    pub(crate) total: u64,
    pub(crate) nuisance: u64,
}

impl Link {
    /// The link's place in its chain, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The number of the move that set the chain off, or 0 for a chain in the starting field.
    pub fn moves_played(&self) -> usize {
        self.moves_played
    }

    /// The groups, by colour and then by size.
    pub fn groups(&self) -> &[Group] {
        &self.popped.groups
    }

    /// The number of coloured puyos that popped.
    pub fn puyos(&self) -> usize {
        self.groups().iter().map(|group| group.size).sum()
    }

    /// The number of other cells that were cleared: nuisance, hard, sun and point.
    pub fn cleared(&self) -> usize {
        self.popped.nuisance + self.popped.suns + self.popped.point_cells
    }

    /// The chain power of this link.
    pub fn power(&self) -> u32 {
        self.power
    }

    /// The bonus for the number of colours.
    pub fn color_bonus(&self) -> u32 {
        self.color_bonus
    }

    /// The bonus for large groups, summed over the groups.
    pub fn group_bonus(&self) -> u32 {
        self.group_bonus
    }

    /// The power and both bonuses together, held between 1 and 999.
    pub fn multiplier(&self) -> u32 {
        tables::multiplier(self.bonuses())
    }

    /// The points for this link: 10 × puyos × multiplier, and 50 for each point cell.
    pub fn score(&self) -> u64 {
        tables::points(self.puyos(), self.bonuses()) + self.extra_points()
    }

    /// The points so far, this link and earlier chains included.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The nuisance that this link sends. Points left over carry to the next.
    pub fn nuisance(&self) -> u64 {
        self.nuisance
    }

    pub(crate) fn bonuses(&self) -> u32 {
        self.power + self.color_bonus + self.group_bonus
    }

    pub(crate) fn extra_points(&self) -> u64 {
        tables::POINTS_PER_POINT_CELL * self.popped.point_cells as u64
    }
}

impl Say for Link {
    fn message(&self) -> Message {
        // A large field can pop thousands of groups at once.
        const LISTED: usize = 5;
        let groups = Message::series(self.groups().iter().take(LISTED));
        match self.groups().len().saturating_sub(LISTED) {
            0 => groups,
            count => message!("group.and-more", groups, count),
        }
    }
}

display_in_english!(Link);
