//! The longest chain that known pairs can make.
//!
//! The search is breadth first, a step at a time. While the `beam` has room for every field it is
//! exact. After that it keeps those with the most `promise`, and only `supply` can still prove that
//! no chain is longer.

mod beam;
mod promise;

use std::fmt;

use self::beam::Beam;
use super::puzzle::standard_start;
use super::solution::Solution;
use super::supply::Supply;
use crate::error::Error;
use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::game::step::Step;

/// The fields that a search may keep, over all its steps. This bounds its time.
const BUDGET: usize = 120_000;
/// A long deal is better served by a wide beam on its first pairs than by a narrow one on all.
const MOST_STEPS: usize = 60;
/// So many steps are searched in full.
const FEW_STEPS: usize = 5;
/// This bounds memory, and has room for every placement of three pairs.
const WIDEST: usize = 16_000;

/// A search for the longest chain that some steps can make on a field, under the standard rule.
///
/// It ends by itself: five steps or fewer are searched in full, and of a very long deal only the
/// beginning is used.
///
/// ```
/// use puyo::{Field, LongestChainSearch, Rules, Step};
///
/// let steps = Step::parse_all("RR GG RG RG")?;
/// let mut search = LongestChainSearch::new(&Field::default(), &steps, &Rules::game())?;
/// while !search.advance(10_000) {}
/// let longest = search.finish();
/// assert_eq!((longest.chains(), longest.is_proved()), (2, true));
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone)]
pub struct LongestChainSearch {
    steps: Vec<Step>,
    threads: usize,
    budget: usize,
    beam: Beam,
    /// What comes after the step that is being played.
    supply: Supply,
    /// No chain can be longer than this.
    ceiling: usize,
    phase: Phase,
    /// The steps that are done, and the fields that were kept in them.
    depth: usize,
    kept: usize,
    /// Whether every field has been kept.
    is_exact: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    BeforeStep,
    Playing,
    Ranking,
    Ended,
}

impl LongestChainSearch {
    /// Floating puyos fall first. A group in the field waits for the first step.
    ///
    /// # Errors
    /// Those of [`Puzzle::new`](crate::Puzzle::new), and also hard puyos and puyos that stay afloat.
    pub fn new(field: &Field, steps: &[Step], rules: &Rules) -> Result<Self, Error> {
        let (start, supply) = (standard_start(field, steps, rules)?, Supply::of(steps));
        let ceiling = supply.most_links(&start);
        Ok(Self {
            steps: steps.to_vec(),
            threads: 1,
            budget: BUDGET,
            beam: Beam::new(start, rules),
            supply,
            ceiling,
            phase: if ceiling == 0 { Phase::Ended } else { Phase::BeforeStep },
            depth: 0,
            kept: 0,
            is_exact: true,
        })
    }

    /// Sets how many threads search, which does not change the answer. The default is one, the
    /// caller's own, and 0 means the same.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Searches for a third of the time, unless the steps are few enough to search in full.
    pub(crate) fn in_haste(self) -> Self {
        Self { budget: if self.steps.len() <= FEW_STEPS { BUDGET } else { BUDGET / 3 }, ..self }
    }

    /// Does about this much work, and returns whether the search has ended. A unit takes very roughly
    /// a microsecond, and forty pairs need about a million.
    pub fn advance(&mut self, mut work: u32) -> bool {
        loop {
            work = work.saturating_sub(self.do_piece());
            if work == 0 || self.phase == Phase::Ended {
                return self.phase == Phase::Ended;
            }
        }
    }

    /// Roughly how much has been searched, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.phase == Phase::Ended {
            return 1.0;
        }
        (self.depth as f64 / self.steps.len() as f64).max(self.kept as f64 / self.budget as f64)
    }

    /// Stops, and gives the longest chain so far.
    pub fn finish(self) -> LongestChain {
        let length = self.beam.longest();
        LongestChain {
            length,
            solution: self.beam.path_to_longest().map(|path| Solution::new(&self.steps, &path)),
            is_proved: self.phase == Phase::Ended && self.is_exact && !self.beam.has_used_row_14
                || length == self.ceiling,
        }
    }

    /// Works for a few milliseconds at most, and returns the units of work that it did.
    fn do_piece(&mut self) -> u32 {
        let width = (self.budget / self.steps.len().min(MOST_STEPS)).min(WIDEST);
        match self.phase {
            Phase::BeforeStep => {
                self.supply.take(&self.steps[self.depth]);
                self.beam.begin_step();
                self.phase = Phase::Playing;
                1
            }
            Phase::Playing => {
                let played = self.beam.play_some(&self.steps[self.depth], &self.supply);
                if played == 0 {
                    self.phase = Phase::Ranking;
                }
                played as u32
            }
            Phase::Ranking => {
                // Playing the last step costs less than ranking the fields for it.
                if self.depth + 2 < self.steps.len() {
                    if self.beam.len() > width {
                        self.is_exact = false;
                        return self.beam.narrow_some(width, &self.supply, self.threads) as u32 / 4;
                    }
                    self.kept += self.beam.len();
                }
                self.end_step();
                1
            }
            Phase::Ended => 0,
        }
    }

    fn end_step(&mut self) {
        self.depth += 1;
        let is_done = self.depth == self.steps.len() || self.beam.len() == 0 || self.beam.longest() == self.ceiling;
        let is_spent = self.kept > self.budget;
        self.is_exact &= is_done || !is_spent;
        self.phase = if is_done || is_spent { Phase::Ended } else { Phase::BeforeStep };
    }
}

impl fmt::Debug for LongestChainSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LongestChainSearch").field("progress", &self.progress()).finish_non_exhaustive()
    }
}

/// The longest chain that a [`LongestChainSearch`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongestChain {
    length: usize,
    solution: Option<Solution>,
    is_proved: bool,
}

impl LongestChain {
    /// Its number of links, or 0 if nothing popped.
    pub fn chains(&self) -> usize {
        self.length
    }

    /// The moves, of which the last fires it; earlier ones may pop too. `None` if nothing popped.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// Whether it is certain that no chain is longer.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}
