//! A game, measured move by move.

mod hindsight;
mod reviewed_move;

pub use self::hindsight::Hindsight;
pub use self::reviewed_move::ReviewedMove;
use crate::chain::replay::{field_after, replay_turns};
use crate::chain::simulate::simulate;
use crate::error::Error;
use crate::explain::best_trigger;
use crate::game::field::Field;
use crate::game::moves::{self, Move};
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::solve::LongestChainSearch;

/// Measures what each move of a game fired and left waiting, and searches for the longest chain that
/// its pairs could have made. That search uses `threads`, which does not change the answer; 0 means 1.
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

/// The search of [`review`], to be run in slices.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReviewSearch {
    moves: Vec<Move>,
    rules: Rules,
    own_chain: usize,
    /// The field after the moves that have been measured, and the links that wait in it.
    field: Field,
    waiting: usize,
    reviewed: Vec<ReviewedMove>,
    lost_at: Option<usize>,
    hindsight: LongestChainSearch,
}

impl ReviewSearch {
    /// # Errors
    /// As for [`review`].
    pub fn new(field: &Field, moves: &[Move], rules: &Rules) -> Result<Self, Error> {
        moves::check(moves, field.width())?;
        let (start, links) = (field_after(field, &[], rules), simulate(field, rules).chains());
        let hindsight = LongestChainSearch::new(&start, &dealt(moves)?, rules)?;
        let is_at_rest = !rules.waits_for_move() || links == 0;
        Ok(Self {
            moves: moves.to_vec(),
            rules: rules.clone(),
            own_chain: if rules.waits_for_move() { 0 } else { links },
            waiting: is_at_rest.then(|| best_trigger(&start, rules)).flatten().map_or(0, |best| best.chains()),
            reviewed: Vec::new(),
            lost_at: (is_at_rest && start.is_lost()).then_some(0),
            field: start,
            hindsight,
        })
    }

    /// Sets how many threads search, which does not change the answer. The default is one, the
    /// caller's own, and 0 means the same.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { hindsight: self.hindsight.with_threads(threads), ..self }
    }

    /// Does about this much work, and returns whether the search has ended. A unit takes very roughly
    /// a microsecond.
    pub fn advance(&mut self, mut work: u32) -> bool {
        const WORK_PER_MOVE: u32 = 100;
        while self.reviewed.len() < self.moves.len() {
            self.measure_next_move();
            work = work.saturating_sub(WORK_PER_MOVE);
            if work == 0 {
                return false;
            }
        }
        self.hindsight.advance(work)
    }

    /// Roughly how much has been searched, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.hindsight.progress()
    }

    /// Stops, and gives what is known: the moves that were measured, and the best hindsight so far.
    pub fn finish(self) -> Review {
        let is_complete = self.progress() == 1.0 && self.reviewed.len() == self.moves.len();
        let Self { reviewed, lost_at, own_chain, rules, hindsight, .. } = self;
        let hindsight = Hindsight::new(&hindsight.finish(), &reviewed);
        Review { moves: reviewed, lost_at, hindsight, is_complete, own_chain, rules }
    }

    fn measure_next_move(&mut self) {
        let (number, before) = (self.reviewed.len() + 1, self.field.clone());
        replay_turns(&before, &self.moves[number - 1..number], &self.rules, |turn| {
            let mut measured = ReviewedMove::new(&before, &turn, &self.rules);
            if self.lost_at.is_none() {
                measured.find_better(self.waiting, &self.rules);
                self.lost_at = turn.field.is_lost().then_some(number);
            }
            (self.field, self.waiting) = (turn.field.clone(), measured.potential());
            self.reviewed.push(measured);
        });
    }
}

fn dealt(moves: &[Move]) -> Result<Vec<Step>, Error> {
    if moves.is_empty() {
        return Err(Error::unsupported("this field has no moves to review")
            .with_help("a review needs a replay, such as a simulator's URL with its pairs placed"));
    }
    let step = |(number, played): (usize, &Move)| {
        let refusal = || format!("move {number}, {played}, is a single puyo, and a game deals only pairs");
        played.step().ok_or_else(|| Error::unsupported(refusal()))
    };
    (1..).zip(moves).map(step).collect()
}

/// The measurements of one game. Made by [`review`].
#[derive(Clone, Debug)]
pub struct Review {
    moves: Vec<ReviewedMove>,
    lost_at: Option<usize>,
    hindsight: Hindsight,
    is_complete: bool,
    /// The links that the field fires by itself, before the first move.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) own_chain: usize,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) rules: Rules,
}

impl Review {
    /// Every move, in order. Drops of nuisance count, and so do moves after the game was lost.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// Whether the search ran to its end. If it was [finished](ReviewSearch::finish) early, later moves
    /// may be missing.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The first move, from 1, that left the death cell filled. 0 if the field starts so.
    pub fn lost_at(&self) -> Option<usize> {
        self.lost_at
    }

    /// What the same field and pairs could have made.
    pub fn hindsight(&self) -> &Hindsight {
        &self.hindsight
    }
}
