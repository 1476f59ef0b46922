//! The searches behind a review, one after another: each move, the hindsight, and the coach's game.

use std::fmt;

use super::coach::{CoachedGame, MOST_MOVES};
use super::hindsight::Hindsight;
use super::remark::Remark;
use super::report::Review;
use super::reviewed_move::ReviewedMove;
use super::summary::Summary;
use crate::advise::{Advice, AdviceSearch, Purpose, Style};
use crate::chain::replay::{admit, field_after};
use crate::error::Error;
use crate::explain::best_trigger;
use crate::forms::Form;
use crate::game::field::Field;
use crate::game::moves::{Move, Side};
use crate::game::pair::Pair;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::message;
use crate::solve::LongestChainSearch;

/// The moves of a game share this much work for their plans.
const PLANS_WORK: u32 = 300_000;
/// No move gets less than this, which is enough for every plan of four puyos.
const LEAST_PLAN_WORK: u32 = 7_500;

/// Judges each move of a game, measures what it fired, left waiting and built, searches for the longest chain that the
/// pairs could have made, and lets the [coach](Review::coach) play them. This is a [`ReviewSearch`], run to its end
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

/// The search of [`review`], to be run in slices. It judges the moves first, then finds the hindsight,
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
    /// The start, once its own chain has fired.
    settled: Field,
    moves: Vec<Move>,
    /// Those of the moves, and then those that were still to come.
    steps: Vec<Step>,
    rules: Rules,
    style: Style,
    form: Option<Form>,
    target: Option<usize>,
    own_chain: usize,
    /// The links that wait before the move that is being judged.
    waiting: usize,
    lost_at: Option<usize>,
    reviewed: Vec<ReviewedMove>,
    judging: Option<AdviceSearch>,
    hindsight: LongestChainSearch,
    coached: Vec<ReviewedMove>,
    has_ended: bool,
}

impl ReviewSearch {
    /// # Errors
    /// As for [`review`].
    pub fn new(field: &Field, moves: &[Move], rules: &Rules) -> Result<Self, Error> {
        let (field, rules) = &admit(field, moves, rules)?;
        let (steps, settled, links) = (dealt(moves)?, field_after(field, &[], rules), field.outcome(rules).chains());
        let hindsight = LongestChainSearch::new(&settled, &steps, rules)?.in_haste();
        let is_at_rest = !rules.waits_for_move() || links == 0;
        Ok(Self {
            start: field.clone(),
            moves: moves.to_vec(),
            steps,
            rules: rules.clone(),
            style: Style::default(),
            form: None,
            target: None,
            own_chain: if rules.waits_for_move() { 0 } else { links },
            waiting: if is_at_rest { best_trigger(&settled, rules).map_or(0, |best| best.chains()) } else { 0 },
            lost_at: (is_at_rest && settled.is_lost()).then_some(0),
            settled,
            reviewed: Vec::new(),
            judging: None,
            hindsight,
            coached: Vec::new(),
            has_ended: false,
        })
    }

    /// Sets what was dealt after the last move. The player saw its first pairs during the last two moves.
    pub fn with_next_steps(self, next_steps: &[Step]) -> Self {
        Self { steps: [&self.steps[..self.moves.len()], next_steps].concat(), ..self }
    }

    /// Sets the style of the coach's own game. It changes no verdict.
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets the form that the moves are judged by and that the coach builds, as [`AdviceSearch::with_form`] does.
    pub fn with_form(self, form: Option<Form>) -> Self {
        Self { form, ..self }
    }

    #[cfg(feature = "app")]
    pub(crate) fn with_target(self, target: Option<usize>) -> Self {
        Self { target, ..self }
    }

    /// Sets how many threads search for the hindsight, which does not change the answer. The default is one, the
    /// caller's own, and 0 means the same.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { hindsight: self.hindsight.with_threads(threads), ..self }
    }

    /// Does about this much work, or one move's, and returns whether the search has ended. A unit takes very roughly
    /// a microsecond, and a game of forty moves needs about two million.
    pub fn advance(&mut self, work: u32) -> bool {
        if self.reviewed.len() < self.moves.len() {
            self.judge_move(work);
        } else if !self.has_ended && self.hindsight.advance(work) {
            self.has_ended = self.play_as_coach().is_none();
        }
        self.has_ended
    }

    /// Roughly how much has been searched, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let share = |done: &[ReviewedMove]| done.len() as f64 / self.moves.len() as f64;
        let coach = if self.has_ended { 1.0 } else { share(&self.coached) };
        (6.0 * share(&self.reviewed) + self.hindsight.progress() + coach) / 8.0
    }

    /// The moves that have been judged so far. All of them are, before the search ends.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.reviewed
    }

    /// What those moves add up to.
    pub fn summary(&self) -> Summary {
        Summary::new(&self.reviewed)
    }

    /// Stops, and gives what is known. If the search had not ended, [`Review::is_complete`] says so.
    pub fn finish(self) -> Review {
        Review {
            is_complete: self.has_ended,
            summary: self.summary(),
            hindsight: Hindsight::new(&self.hindsight.finish(), &self.reviewed),
            coach: CoachedGame::new(&self.coached, self.moves.len()).filter(|_| self.has_ended),
            moves: self.reviewed,
            lost_at: self.lost_at,
            own_chain: self.own_chain,
            start: self.start,
            rules: self.rules,
        }
    }

    /// The field and the rules with which a game goes on after these moves.
    fn after<'a>(&'a self, played: &'a [ReviewedMove]) -> (&'a Field, &'a Rules) {
        played.last().map_or((&self.settled, &self.rules), |last| (last.field_after(), &last.rules_after))
    }

    /// The coach's search for the move after these. `None` if that is a drop of nuisance, or the field is lost.
    fn advice_after(&self, played: &[ReviewedMove], purpose: Purpose) -> Option<AdviceSearch> {
        let ((field, rules), to_come) = (self.after(played), &self.steps[played.len()..]);
        Pair::from_step(to_come.first()?)?;
        let in_sight = Vec::from_iter(to_come.iter().filter_map(Pair::from_step).take(3));
        let search = AdviceSearch::new(field, &in_sight, rules).ok()?;
        Some(search.with_style(self.style).with_form(self.form).with_target(self.target).with_purpose(purpose))
    }

    fn judge_move(&mut self, work: u32) {
        if self.judging.is_none() && self.lost_at.is_none() {
            self.judging = self.advice_after(&self.reviewed, Purpose::Losses);
        }
        if self.judging.as_mut().is_none_or(|search| search.advance(work)) {
            let advice = self.judging.take().map(AdviceSearch::finish);
            self.record_move(advice.as_ref());
        }
    }

    fn record_move(&mut self, advice: Option<&Advice>) {
        let ((field, rules), played) = (self.after(&self.reviewed), &self.moves[self.reviewed.len()]);
        let plan_work = (PLANS_WORK / self.moves.len() as u32).max(LEAST_PLAN_WORK);
        let measure = |played: &Move| ReviewedMove::new(field, played, rules).with_plans(plan_work);
        let mut each = measure(played);
        if each.is_reachable() {
            each.judgement = advice.and_then(|advice| advice.judge(played.placement()?));
            each.better = each.judgement().and_then(|verdict| Some(Box::new(measure(verdict.better()?.0))));
        }
        each.remark = Remark::about(&each, self.waiting, self.lost_at.is_some());
        self.lost_at = self.lost_at.or(each.field_after().is_lost().then_some(self.reviewed.len() + 1));
        self.waiting = each.potential();
        self.reviewed.push(each);
    }

    /// Makes the coach's next move. `None` if its game is over.
    fn play_as_coach(&mut self) -> Option<()> {
        let (field, rules) = self.after(&self.coached);
        let played = match self.steps[..self.moves.len().min(MOST_MOVES)].get(self.coached.len())? {
            nuisance @ Step::Nuisance { .. } => (!field.is_lost()).then(|| nuisance.played(1, Side::Up))?,
            _ => {
                let mut search = self.advice_after(&self.coached, Purpose::QuickMove)?;
                while !search.advance(u32::MAX) {}
                search.finish().placements()[0].played()
            }
        };
        self.coached.push(ReviewedMove::new(field, &played, rules));
        Some(())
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
