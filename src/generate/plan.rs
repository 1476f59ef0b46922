//! How a puzzle will look: its colours, its nuisance and the room that it takes.
//!
//! The odds here follow published puzzles; docs/performance.md compares the two.

use std::ops::Range;

use super::request::Request;
use crate::engine::bits::POP;
use crate::game::cell::Color;
use crate::game::goal::{Goal, Target};
use crate::game::planes::Planes;
use crate::game::size::{COLUMNS, VISIBLE_ROWS};
use crate::random::Random;

/// A chain is made wider if its columns would be higher than this on average.
const COMFORTABLE_HEIGHT: usize = 7;
/// More than this seldom all play a part.
const MOST_NUISANCE_PER_LINK: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub pairs: usize,
    pub goal: Goal,
    /// The colour of each group. Those of the last link come first, and the others may pop in any order.
    pub colors: Vec<Color>,
    /// How many groups pop in the last link. Every other link has one.
    pub last_groups: usize,
    /// The size of a group of the last link. Every other group has four puyos.
    pub last_size: usize,
    /// How many nuisance puyos each group clears, from the last to pop to the first.
    pub nuisance: Vec<usize>,
    /// Whether there may be nuisance that the chain could do without.
    pub allows_idle_nuisance: bool,
    /// The field after the chain.
    pub leftovers: Planes,
    /// The columns that the chain may use, from 0.
    pub columns: Range<usize>,
    /// The most puyos in one column.
    pub height: usize,
    /// The most pairs that have two puyos of one colour. Without a limit there would be too many, since
    /// such a pair has fewer placements and so makes fewer solutions.
    pub most_doubles: usize,
}

impl Plan {
    /// A chain that clears the field, with one group of four in each link.
    pub(super) fn new(request: &Request, random: &mut Random) -> Self {
        let (colors, nuisance) = (colors(request, random), nuisance(request, random));
        let puyos = POP * request.links() + nuisance.iter().sum::<usize>();
        let width = random.pick(&[3, 4, 4, 5, 5, 5, 6, 6, 6]).max(puyos.div_ceil(COMFORTABLE_HEIGHT)).min(COLUMNS);
        let left = random.below(COLUMNS - width + 1);
        let height = (puyos.div_ceil(width) + random.pick(&[1, 2, 2])).min(VISIBLE_ROWS);
        let most_doubles = (0..request.level).filter(|_| request.colors == Some(1) || random.below(4) == 0).count();
        Self {
            pairs: request.level,
            goal: request.goal.clone(),
            colors,
            last_groups: 1,
            last_size: POP,
            nuisance,
            allows_idle_nuisance: false,
            leftovers: Planes::default(),
            columns: left..left + width,
            height,
            most_doubles,
        }
    }
}

fn colors(request: &Request, random: &mut Random) -> Vec<Color> {
    let mut palette = Color::GAME;
    random.shuffle(&mut palette);
    if let Some(Target::Only(target)) = request.goal.clear {
        // The colour to clear pops last, so that the whole chain is needed.
        palette.sort_by_key(|&color| color != target);
    }
    let usual: &[usize] = match request.links() {
        0..=3 => &[2, 2, 3],
        4 => &[2, 3, 3],
        5 | 6 => &[2, 3, 3, 3, 4],
        _ => &[3, 4, 4],
    };
    let count = request.colors.unwrap_or_else(|| random.pick(usual));
    palette[..count].iter().copied().cycle().take(request.links()).collect()
}

fn nuisance(request: &Request, random: &mut Random) -> Vec<usize> {
    let mut counts = vec![0; request.links()];
    if request.goal.clear == Some(Target::Nuisance) {
        // The last link clears some, so that the whole chain is needed.
        counts[0] = 1;
    }
    if random.below(4) < 3 {
        for _ in 0..=random.below(counts.len().min(6)) {
            let link = random.below(counts.len());
            counts[link] = MOST_NUISANCE_PER_LINK.min(counts[link] + 1);
        }
    }
    counts
}
