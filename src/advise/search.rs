//! The search for advice, a trial at a time.

use std::cmp::Reverse;
use std::fmt;

use fearless_simd::Level;

use super::advice::{Advice, AdvisedMove, Plan};
use super::appraiser::{Appraiser, Guide};
use super::beam::{Grower, LONGEST_PATH, MOVE, Node, SPENT};
use super::net::{LINK, TRAINED};
use super::taste::Taste;
use super::trial::{Effort, Situation, Trial};
use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::count_links;
use crate::error::Error;
use crate::forms::Form;
use crate::game::field::Field;
use crate::game::pair::Pair;
use crate::game::placement::Placement;
use crate::game::planes::Planes;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::message;
use crate::setting::Setting;
use crate::solve::standard_start;

/// A player sees the pair in hand and the next two.
const VISIBLE_PAIRS: usize = 3;
/// About this many fields are tried in a microsecond.
const FIELDS_PER_WORK: usize = 2;

/// How the coach plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// As a good player would teach: flat, with few splits, and on a standard [`Form`].
    #[default]
    Steady,
    /// For the longest chain, however the field looks.
    Max,
}

/// Ranks the placements of the first pair in the [steady](Style::Steady) style, and estimates what each would lose.
/// Only the first three pairs are used. It takes about a tenth of a second; [`AdviceSearch`] does the same in slices.
///
/// ```
/// use puyo::{Deal, Field, Rules, advise};
///
/// let deal = Deal::new(7);
/// let advice = advise(&Field::default(), &[deal.pair(0), deal.pair(1), deal.pair(2)], &Rules::game())?;
/// let best = &advice.placements()[0];
/// println!("Play {}. {}", best.played(), advice.reason_for(best.placement()).unwrap());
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

/// The search of [`advise`], to be run in slices. The same field, pairs and style always get the same advice.
#[must_use]
pub struct AdviceSearch {
    grower: Grower,
    situation: Situation,
    style: Style,
    form: Option<Form>,
    target: Option<usize>,
    purpose: Purpose,
    /// Those that have ended, and last the one that runs.
    trials: Vec<Trial>,
}

/// How much of the search is needed. Only the review and the benchmarks need less than all of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The ranking, the losses and the plan.
    Advice,
    /// Only the losses, for judging a move that was played.
    Losses,
    /// Only a good move, in a fraction of the time.
    QuickMove,
}

/// The trial of every placement, which gives the losses.
const BROAD: Effort = Effort { guide: Guide::Net, futures: 8, pairs: 5, width: 3, first_width: 6 };
/// The trial of those that are no mistake, which chooses the coach's move.
const DEEP: Effort = Effort { guide: Guide::Promise, futures: 6, pairs: 15, width: 100, first_width: 150 };
/// The same two, for a quick move.
const QUICK_BROAD: Effort = Effort { futures: 1, pairs: 3, width: 1, first_width: 2, ..BROAD };
const QUICK_DEEP: Effort = Effort { futures: 3, pairs: 11, width: 25, first_width: 50, ..DEEP };
const PLAN: Effort = Effort { futures: 1, pairs: LONGEST_PATH, width: 24, first_width: 24, ..DEEP };

impl AdviceSearch {
    /// Floating puyos fall first. A chain in the field fires first too, unless the rules
    /// [wait for a move](Rules::with_wait_for_move).
    ///
    /// # Errors
    /// If there is no pair, if the game is already lost, or if it is outside the standard rule: a 6×13 field with
    /// row 13 hidden, the five colours and nuisance, and groups of four.
    pub fn new(field: &Field, pairs: &[Pair], rules: &Rules) -> Result<Self, Error> {
        let known = pairs[..pairs.len().min(VISIBLE_PAIRS)].to_vec();
        let field = start(field, &known, rules)?;
        let puyos = Board::of(&field).occupied().count_ones() as i32;
        let situation = Situation { start: Node::new(field, rules.is_esports().then_some(rules.row_14)), known, puyos };
        let grower = Grower::new(Appraiser::new(TRAINED.clone(), Level::new(), Reach::new(rules)));
        let search = Self {
            grower,
            situation,
            style: Style::default(),
            form: None,
            target: None,
            purpose: Purpose::Advice,
            trials: Vec::new(),
        };
        Ok(search.with_purpose(Purpose::Advice))
    }

    /// Sets the style, which changes the ranking but not the losses.
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets the form that the steady style builds. By default, and where the field can no longer become that form,
    /// it takes the one that the field is nearest to.
    pub fn with_form(self, form: Option<Form>) -> Self {
        Self { form, ..self }
    }

    /// Sets a length at which the player is content. A placement that fires so many links is then the best one.
    pub(crate) fn with_target(self, target: Option<usize>) -> Self {
        Self { target, ..self }
    }

    #[doc(hidden)]
    pub fn with_purpose(self, purpose: Purpose) -> Self {
        let all = self.situation.start.placements(self.situation.known[0]).collect();
        let effort = if purpose == Purpose::QuickMove { QUICK_BROAD } else { BROAD };
        Self { trials: vec![Trial::new(&self.situation, all, effort, Taste::default())], purpose, ..self }
    }

    /// Does about this much work, and returns whether the search has ended. A unit is very roughly a microsecond.
    pub fn advance(&mut self, work: u32) -> bool {
        let mut done = 0;
        while !self.has_ended() && done <= u64::from(work) {
            if self.trials.iter().all(Trial::has_ended) {
                self.trials.push(self.next_trial());
            }
            let Some(trial) = self.trials.last_mut() else { break };
            done += 1 + (trial.play_one_pair(&self.situation, &mut self.grower) / FIELDS_PER_WORK) as u64;
        }
        self.has_ended()
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.trials.iter().map(Trial::progress).sum::<f64>() / self.trials_needed() as f64
    }

    /// Stops, and gives the ranking so far.
    pub fn finish(self) -> Advice {
        let (field, pair) = (self.situation.start.field, self.situation.known[0]);
        let (judged, values) = (&self.trials[0].placements, self.trials[0].values());
        let best = values.iter().copied().max().unwrap_or(0);
        let mut placements = Vec::new();
        for (placement, value) in self.ranking() {
            let own = judged.iter().position(|&other| other == placement).map_or(best, |at| values[at]);
            let (level, reach) = (self.grower.appraiser.level, self.grower.appraiser.reach);
            let (after, chains) = count_links(level, &field.with_pair(pair, placement), reach, false);
            let is_estimated = placements.is_empty() && self.trials[0].has_ended();
            let expected_tenths = if chains >= SPENT {
                Some(10 * chains as u32)
            } else {
                is_estimated.then(|| expected_tenths(&field, value.max(own)))
            };
            let loss_hundredths = ((best - own) * 100 / LINK) as u32;
            placements.push(AdvisedMove { pair, placement, chains, after, expected_tenths, loss_hundredths });
        }
        placements.sort_by_key(AdvisedMove::loses);
        let (form, plan, is_complete) = (self.form, self.plan(), self.has_ended());
        Advice { field, form, target: self.target, placements, plan, is_complete }.with_target_first()
    }

    fn trials_needed(&self) -> usize {
        match self.purpose {
            Purpose::Losses => 1,
            Purpose::QuickMove => 2,
            Purpose::Advice => 3,
        }
    }

    fn has_ended(&self) -> bool {
        self.trials.len() == self.trials_needed() && self.trials.iter().all(Trial::has_ended)
    }

    fn taste(&self) -> Taste {
        if self.style == Style::Steady {
            Taste::steady(&self.situation.start.field, self.form)
        } else {
            Taste::default()
        }
    }

    fn next_trial(&self) -> Trial {
        let mut ranking = self.ranking();
        let best = ranking.first().map_or(0, |&(_, value)| value);
        let effort = if self.trials.len() > 1 {
            ranking.truncate(1);
            PLAN
        } else {
            ranking.retain(|&(_, value)| best - value < LINK);
            if self.purpose == Purpose::QuickMove { QUICK_DEEP } else { DEEP }
        };
        Trial::new(&self.situation, ranking.iter().map(|&(placement, _)| placement).collect(), effort, self.taste())
    }

    /// Each placement with its value: the deep trial's choice, and then the others by their loss. The deep trial cannot
    /// rank those, since it soon stops following them.
    fn ranking(&self) -> Vec<(Placement, i32)> {
        let ranked = |trial: &Trial| {
            let mut own = Vec::from_iter(trial.placements.iter().copied().zip(trial.values()));
            own.sort_by_key(|&(_, value)| Reverse(value));
            own
        };
        let mut ranking = ranked(&self.trials[0]);
        let deep = self.trials.get(1).filter(|trial| trial.has_ended());
        if let Some(&choice) = deep.map(ranked).unwrap_or_default().first() {
            ranking.retain(|&(placement, _)| placement != choice.0);
            ranking.insert(0, choice);
        }
        ranking
    }

    fn plan(&self) -> Option<Plan> {
        let trial = self.trials.get(2).filter(|trial| trial.has_ended())?;
        let (chains, last) = trial.branch.0.first()?.longest?;
        Some(Plan { moves: trial.pairs.iter().zip(last.path()).map(|(pair, place)| pair.at(place)).collect(), chains })
    }
}

impl fmt::Debug for AdviceSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AdviceSearch").field("pairs", &self.situation.known).finish_non_exhaustive()
    }
}

/// A value has the cost of the moves to come in it, and a game fires at about 70 puyos.
fn expected_tenths(field: &Planes, value: i32) -> u32 {
    let moves_to_come = 70u32.saturating_sub(Board::of(field).occupied().count_ones()) / 2;
    ((value + MOVE * moves_to_come as i32).max(0) * 10 / LINK) as u32
}

/// The field on which the pair in hand is placed.
fn start(field: &Field, pairs: &[Pair], rules: &Rules) -> Result<Planes, Error> {
    let Some(&pair) = pairs.first() else {
        let help = message!("coach.give-pairs", setting = Setting::Pairs);
        return Err(Error::syntax(message!("coach.needs-pair")).with_help(help));
    };
    let mut start = standard_start(field, &[Step::from(pair)], rules)?;
    if !rules.waits_for_move() {
        start = *field.outcome(rules).field().planes_or_empty();
    }
    if start.is_lost() {
        return Err(Error::unsupported(message!("coach.already-lost")));
    }
    Ok(start)
}
