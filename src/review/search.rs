//! The searches behind a review, one after another: each move, the hindsight, and the coach's game.

use std::fmt;

use super::coach::Coach;
use super::hindsight::Hindsight;
use super::judge::Judge;
use super::report::Review;
use super::reviewed_move::ReviewedMove;
use crate::chain::replay::{admit, field_after};
use crate::error::Error;
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::message;
use crate::solve::LongestChainSearch;

/// Measures what each move of a game fired, left waiting and built, searches for the longest chain that its pairs
/// could have made, and lets the [coach](Review::coach) play them. This is a [`ReviewSearch`], run to its end
/// [with these threads](ReviewSearch::with_threads).
///
/// ```
/// use puyo::{Field, Move, Rules, review};
///
/// let review = review(&Field::default(), &Move::parse_all("RR1U GG2U RG1R RG1R")?, &Rules::game(), 1)?;
/// assert_eq!((review.moves()[3].chains(), review.hindsight().chains()), (1, 2));
/// # Ok::<(), puyo::Error>(())
/// ```
///
/// # Errors
/// If there is no move, or more than 10,000; if one is a single puyo or lies outside the field; or if
/// the game is outside the [standard rule](crate::Puzzle::new), or has hard puyos.
pub fn review(field: &Field, moves: &[Move], rules: &Rules, threads: usize) -> Result<Review, Error> {
    let mut search = ReviewSearch::new(field, moves, rules)?.with_threads(threads);
    while !search.advance(u32::MAX) {}
    Ok(search.finish())
}

/// The search of [`review`], to be run in slices. It measures the moves first, then finds the hindsight,
/// and last lets the [coach](Review::coach) play the same pairs.
///
/// ```
/// use puyo::{Field, Move, ReviewSearch, Rules};
///
/// let mut search = ReviewSearch::new(&Field::default(), &Move::parse_all("RR1U GG2U")?, &Rules::game())?;
/// while !search.advance(10_000) {}
/// assert_eq!(search.finish().moves()[1].built(), 2);
/// # Ok::<(), puyo::Error>(())
/// ```
#[must_use]
pub struct ReviewSearch {
    start: Field,
    moves: Vec<Move>,
    rules: Rules,
    own_chain: usize,
    judge: Judge,
    hindsight: LongestChainSearch,
    has_hindsight: bool,
    coach: Coach,
}

impl ReviewSearch {
    /// # Errors
    /// As for [`review`].
    pub fn new(field: &Field, moves: &[Move], rules: &Rules) -> Result<Self, Error> {
        let (field, rules) = &admit(field, moves, rules)?;
        let (steps, start, links) = (dealt(moves)?, field_after(field, &[], rules), field.outcome(rules).chains());
        let hindsight = LongestChainSearch::new(&start, &steps, rules)?;
        let is_at_rest = !rules.waits_for_move() || links == 0;
        Ok(Self {
            start: field.clone(),
            moves: moves.to_vec(),
            rules: rules.clone(),
            own_chain: if rules.waits_for_move() { 0 } else { links },
            judge: Judge::new(&start, is_at_rest, rules),
            hindsight,
            has_hindsight: false,
            coach: Coach::new(&start, steps, rules),
        })
    }

    /// Sets how many threads search for the hindsight, which does not change the answer. The default is one, the
    /// caller's own, and 0 means the same.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { hindsight: self.hindsight.with_threads(threads), ..self }
    }

    /// Does about this much work, and returns whether the search has ended. A unit takes very roughly
    /// a microsecond, and a game of forty moves needs about three million.
    pub fn advance(&mut self, mut work: u32) -> bool {
        while let Some(played) = self.moves.get(self.judge.reviewed.len()) {
            self.judge.advance(played, &mut work);
            if work == 0 {
                return false;
            }
        }
        if self.has_hindsight {
            self.coach.advance(work);
        } else {
            self.has_hindsight = self.hindsight.advance(work);
        }
        self.has_ended()
    }

    /// Roughly how much has been searched, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let moves = self.judge.reviewed.len() as f64 / self.moves.len() as f64;
        (moves + 2.0 * self.hindsight.progress() + 5.0 * self.coach.progress()) / 8.0
    }

    /// The moves that have been measured so far. All of them are, long before the search ends.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.judge.reviewed
    }

    /// Stops, and gives what is known. If the search had not ended, [`Review::is_complete`] says so.
    pub fn finish(self) -> Review {
        Review {
            is_complete: self.has_ended(),
            hindsight: Hindsight::new(&self.hindsight.finish(), &self.judge.reviewed),
            coach: self.coach.finish(),
            moves: self.judge.reviewed,
            lost_at: self.judge.lost_at,
            own_chain: self.own_chain,
            start: self.start,
            rules: self.rules,
        }
    }

    fn has_ended(&self) -> bool {
        self.has_hindsight && self.coach.has_ended()
    }
}

impl fmt::Debug for ReviewSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReviewSearch").field("progress", &self.progress()).finish_non_exhaustive()
    }
}

fn dealt(moves: &[Move]) -> Result<Vec<Step>, Error> {
    if moves.is_empty() {
        return Err(Error::unsupported(message!("replay.no-moves")).with_help(message!("replay.no-moves-help")));
    }
    let step = |(number, played): (usize, &Move)| {
        let refusal = || message!("replay.single-puyo", number, played);
        played.step().ok_or_else(|| Error::unsupported(refusal()))
    };
    (1..).zip(moves).map(step).collect()
}
