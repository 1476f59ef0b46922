//! Where the pair in hand should go, for a player who sees only it and the next two.
//!
//! The search imagines several `future`s for the pairs that it cannot see, and follows one `line` of play through
//! each with a `beam`. Each placement of the pair in hand is credited with the longest chain that came of it in each
//! future. Then one more line, from the best placement alone, gives the plan.

mod advice;
mod beam;
mod future;
mod line;

use std::cmp::Reverse;
use std::fmt;

use fearless_simd::Level;

pub use self::advice::{Advice, AdvisedMove, Plan};
use self::beam::{Beam, Grower, Origin, SPENT};
use self::future::Futures;
use self::line::{Doubt, LINK, Line};
use crate::engine::bits::board::Reach;
use crate::engine::bits::count_links;
use crate::error::Error;
use crate::game::field::Field;
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::Planes;
use crate::game::rules::Rules;
use crate::game::size::{COLUMNS, ROWS};
use crate::game::step::Step;
use crate::message;
use crate::promise::FIELDS_PER_WORK;
use crate::setting::Setting;
use crate::solve::standard_start;

/// A player sees the pair in hand and the next two.
const VISIBLE_PAIRS: usize = 3;
const FUTURES: usize = 12;
/// The pairs of each future, with the visible ones.
const DEPTH: usize = 15;
/// The fields that a beam keeps.
const WIDTH: usize = 110;

/// Ranks the placements of the first pair, so as to build a long chain and stay alive. Only the first three pairs
/// are used. It takes about a tenth of a second; [`AdviceSearch`] does the same in slices.
///
/// ```
/// use puyo::{Deal, Field, Rules, advise};
///
/// let deal = Deal::new(7);
/// let advice = advise(&Field::default(), &[deal.pair(0), deal.pair(1), deal.pair(2)], &Rules::game())?;
/// println!("Play {}.", advice.placements()[0].played());
/// # Ok::<(), puyo::Error>(())
/// ```
///
/// # Errors
/// Those of [`AdviceSearch::new`].
pub fn advise(field: &Field, pairs: &[Pair], rules: &Rules) -> Result<Advice, Error> {
    let mut search = AdviceSearch::new(field, pairs, rules)?;
    while !search.advance(u32::MAX) {}
    Ok(search.finish())
}

/// The search of [`advise`], to be run in slices. The same field and pairs always get the same advice.
#[must_use]
pub struct AdviceSearch {
    grower: Grower,
    futures: Futures,
    known: Vec<Pair>,
    doubt: Doubt,
    candidates: Vec<Candidate>,
    /// The line through the known pairs, from which each future goes on.
    trunk: Line,
    /// The line that is being followed, and its pairs.
    branch: Option<(Line, Vec<Pair>)>,
    futures_done: usize,
    /// The sum of the longest chains of those futures.
    longest_sum: usize,
    plan: Option<Plan>,
    is_complete: bool,
}

/// A placement of the pair in hand.
struct Candidate {
    placement: Placement,
    after: Planes,
    links: usize,
    /// The sum of its credits in the futures so far.
    credit: i32,
    /// How many known pairs its fields stayed in the beam for, and the best promise among them then.
    standing: (usize, i16),
}

impl AdviceSearch {
    /// Floating puyos fall first. A chain in the field fires first too, unless the rules
    /// [wait for a move](Rules::with_wait_for_move).
    ///
    /// # Errors
    /// If there is no pair, if the game is already lost, or if it is outside the standard rule: a 6×13 field with
    /// row 13 hidden, the five colours and nuisance, and groups of four.
    pub fn new(field: &Field, pairs: &[Pair], rules: &Rules) -> Result<Self, Error> {
        Self::at_level(Level::new(), field, pairs, rules)
    }

    fn at_level(level: Level, field: &Field, pairs: &[Pair], rules: &Rules) -> Result<Self, Error> {
        let known = &pairs[..pairs.len().min(VISIBLE_PAIRS)];
        let start = start(field, known, rules)?;
        let (pair, reach) = (known[0], Reach::new(rules));
        let candidate = |placement: Placement| {
            let (after, links) = count_links(level, &start.with_pair(pair, placement), reach, false);
            Candidate { placement, after, links, credit: 0, standing: (0, 0) }
        };
        let placements =
            rules.legal_placements(&Field::from_planes(COLUMNS, ROWS, start)).distinct(pair.axis == pair.child);
        let candidates: Vec<Candidate> = placements.map(candidate).collect();
        let doubt = Doubt::new(&start, known.len());
        Ok(Self {
            grower: Grower::new(level, reach),
            futures: Futures::new(&start, known),
            known: known.to_vec(),
            doubt,
            trunk: line_from(&candidates, doubt),
            candidates,
            branch: None,
            futures_done: 0,
            longest_sum: 0,
            plan: None,
            is_complete: false,
        })
    }

    /// Does about this much work, and returns whether the search has ended. A unit is very roughly a microsecond.
    pub fn advance(&mut self, work: u32) -> bool {
        let mut done = 0;
        while !self.is_complete && done <= u64::from(work) {
            done += 1 + (self.play_one_pair() / FIELDS_PER_WORK) as u64;
        }
        self.is_complete
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_complete {
            return 1.0;
        }
        let in_this_line = self.branch.as_ref().map_or(0, |(line, _)| line.pairs_played());
        (self.futures_done * DEPTH + in_this_line) as f64 / ((FUTURES + 1) * DEPTH) as f64
    }

    /// Stops, and gives the ranking so far.
    pub fn finish(mut self) -> Advice {
        self.rank();
        let advised = |(place, candidate): (usize, &Candidate)| {
            let expected_tenths = if candidate.links >= SPENT {
                Some(10 * candidate.links)
            } else if place == 0 && self.longest_sum > 0 {
                Some((10 * self.longest_sum + self.futures_done / 2) / self.futures_done)
            } else {
                None
            };
            AdvisedMove {
                pair: self.known[0],
                placement: candidate.placement,
                chains: candidate.links,
                loses: candidate.after.is_lost(),
                expected_tenths: expected_tenths.map(|tenths| tenths as u32),
            }
        };
        let placements = self.candidates.iter().enumerate().map(advised).collect();
        Advice { placements, plan: self.plan, is_complete: self.is_complete }
    }

    /// The smallest step of the search. It returns the number of fields that it tried.
    fn play_one_pair(&mut self) -> usize {
        if let Some(&pair) = self.known.get(self.trunk.pairs_played()) {
            return self.extend_trunk(pair);
        }
        let (mut line, pairs) = match self.branch.take() {
            Some(branch) => branch,
            None if self.futures_done < FUTURES => (self.trunk.clone(), self.futures.next(DEPTH)),
            None => {
                self.rank();
                (line_from(&self.candidates[..1], self.doubt), self.futures.next(DEPTH))
            }
        };
        let tried = line.play(&mut self.grower, pairs[line.pairs_played()], WIDTH);
        if line.pairs_played() < DEPTH {
            self.branch = Some((line, pairs));
        } else if self.futures_done < FUTURES {
            self.futures_done += 1;
            self.longest_sum += line.longest();
            for candidate in &mut self.candidates {
                candidate.credit += line.credits[candidate.placement.index()];
            }
        } else {
            (self.plan, self.is_complete) = (self.plan_of(&line, &pairs), true);
        }
        tried
    }

    fn extend_trunk(&mut self, pair: Pair) -> usize {
        // Two pairs leave 484 fields at most, and all are kept for the third.
        let is_last = self.trunk.pairs_played() + 1 == self.known.len();
        let tried = self.trunk.play(&mut self.grower, pair, if is_last { 2 * WIDTH } else { usize::MAX });
        let Beam { origins, promises, .. } = self.trunk.beam();
        for candidate in &mut self.candidates {
            if let Some(best) = origins.iter().position(|origin| origin.first_moves.contains(candidate.placement)) {
                candidate.standing = (self.trunk.pairs_played(), promises[best]);
            }
        }
        tried
    }

    fn rank(&mut self) {
        let futures = self.futures_done as i32;
        self.candidates.sort_by_key(|candidate| {
            let credit =
                if candidate.links >= SPENT { LINK * candidate.links as i32 * futures } else { candidate.credit };
            (candidate.after.is_lost(), Reverse((credit, candidate.standing)), candidate.placement)
        });
    }

    /// `line` started from the best candidate alone.
    fn plan_of(&self, line: &Line, pairs: &[Pair]) -> Option<Plan> {
        let best = &self.candidates[0];
        let (moves, chains) = if best.links > line.longest() {
            (vec![pairs[0].at(best.placement)], best.links)
        } else {
            (line.moves_to_longest(pairs)?, line.longest())
        };
        Some(Plan { moves, chains })
    }
}

impl fmt::Debug for AdviceSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AdviceSearch").field("pairs", &self.known).finish_non_exhaustive()
    }
}

/// The field on which the pair in hand is placed.
fn start(field: &Field, pairs: &[Pair], rules: &Rules) -> Result<Planes, Error> {
    let Some(&pair) = pairs.first() else {
        let help = message!("solver.no-pair-in-hand-help", setting = Setting::Pairs);
        return Err(Error::syntax(message!("solver.no-pair-in-hand")).with_help(help));
    };
    let mut start = standard_start(field, &[Step::from(pair)], rules)?;
    if !rules.waits_for_move() {
        start = *field.outcome(rules).field().planes_or_empty();
    }
    if start.is_lost() {
        return Err(Error::unsupported(message!("solver.lost")));
    }
    Ok(start)
}

/// A line that starts from those of these candidates that neither lose the game nor use up the chain.
fn line_from(candidates: &[Candidate], doubt: Doubt) -> Line {
    let mut beam = Beam::default();
    for &Candidate { placement, after, links, .. } in candidates {
        if links < SPENT && !after.is_lost() {
            beam.fields.push(after);
            beam.origins.push(Origin { parent: 0, placement, first_moves: Placements::only(placement) });
        }
    }
    Line::new(beam, doubt)
}
