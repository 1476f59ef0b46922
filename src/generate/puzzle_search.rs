//! The search for one new puzzle.

use super::backwards::Builder;
use super::draft::Draft;
use super::ladder::Rung;
use super::plan::Plan;
use super::request::Request;
use super::trial::{Trial, Verdict, WORK_PER_TURN};
use crate::error::{Error, ErrorKind};
use crate::game::goal::Goal;
use crate::game::rules::Rules;
use crate::message;
use crate::random::Random;
use crate::scene::Scene;
use crate::solve::{Puzzle, Solution};

/// The search gives up after this much effort for each pair. Effort is roughly microseconds, but it is estimated
/// here and not counted by the solver, so that a change to the solver cannot change what a seed gives.
const PATIENCE_PER_PAIR: u64 = 6_000_000;
/// Every difficulty can be met, and the day's puzzle must not fail. So this is far more than any should need.
const PATIENCE_FOR_DIFFICULTY: u64 = 200_000_000;
const EFFORT_OF_CHAIN: u64 = 60;
/// For a draft of one pair, of two pairs, and so on.
const EFFORT_OF_TRIAL: [u64; 6] = [20, 30, 60, 300, 3_000, 30_000];
/// Some plans are harder to meet than others. If each failure brought a new plan, only easy ones would be seen.
/// So a plan gets this many attempts at a chain, times the number of groups and the number of pairs.
const ATTEMPTS_PER_PLAN: usize = 10;

/// A search for a new nazo puyo that has exactly one solution, which needs every pair.
///
/// The same level or difficulty, seed and options give the same puzzle on every machine.
///
/// ```
/// use puyo::PuzzleSearch;
///
/// let mut search = PuzzleSearch::new(2, 7)?.with_colors(3);
/// while !search.advance(10_000) {}
/// let puzzle = search.finish()?;
/// assert_eq!(puzzle.steps().len(), 2);
/// assert_eq!(puzzle.goal().unwrap().text(), "chain 4");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct PuzzleSearch {
    order: Order,
    seed: u64,
    random: Random,
    effort: u64,
    /// `None` before the first chain.
    builder: Option<Builder>,
    /// How many more chains are attempted with the builder's plan.
    attempts_left: usize,
    /// The drafts that wait for their trial. The last is tried first.
    waiting: Vec<Draft>,
    on_trial: Option<(Draft, Trial)>,
    answer: Option<Result<Scene, Error>>,
}

#[derive(Debug)]
enum Order {
    Level(Request),
    Difficulty(Rung),
}

impl PuzzleSearch {
    /// The level is the number of pairs. The goal is a chain of exactly two links more than that.
    ///
    /// # Errors
    /// If the level is not from 1 to 6.
    pub fn new(level: usize, seed: u64) -> Result<Self, Error> {
        Ok(Self::start(Order::Level(Request::new(level)?), seed))
    }

    /// A puzzle of this [measured difficulty](Puzzle::difficulty). The seed chooses its goal, pairs and colours.
    ///
    /// Difficulty 1 has one pair and one link. No harder puzzle is solved by dropping every pair where it appears.
    ///
    /// # Errors
    /// If the difficulty is not from 1 to 10.
    pub fn of_difficulty(difficulty: usize, seed: u64) -> Result<Self, Error> {
        // One seed should not give every rung the same goal and colours.
        let mut random = Random::new(seed ^ (difficulty as u64) << 56);
        let order = Order::Difficulty(Rung::new(difficulty, &mut random)?);
        Ok(Self { random, ..Self::start(order, seed) })
    }

    /// Sets another goal: a chain, puyos to clear, or both. The search starts afresh.
    pub fn with_goal(self, goal: &Goal) -> Self {
        self.changed(|request| request.goal = goal.clone())
    }

    /// Sets the number of colours, from 1 to 5. The default is 2 to 4, by chance. The search starts afresh.
    /// A number or a goal that cannot be met ends it at once, and [`finish`](Self::finish) gives the error.
    /// So does any number or goal for a search [by difficulty](Self::of_difficulty), which chooses its own.
    pub fn with_colors(self, colors: usize) -> Self {
        self.changed(|request| request.colors = Some(colors))
    }

    fn changed(mut self, change: impl FnOnce(&mut Request)) -> Self {
        let checked = match &mut self.order {
            Order::Level(request) => {
                change(request);
                request.check()
            }
            Order::Difficulty(_) => Err(Error::unsupported(message!("generator.chosen-by-difficulty"))),
        };
        Self { answer: checked.err().map(Err), ..Self::start(self.order, self.seed) }
    }

    fn start(order: Order, seed: u64) -> Self {
        Self {
            order,
            seed,
            random: Random::new(seed),
            effort: 0,
            builder: None,
            attempts_left: 0,
            waiting: Vec::new(),
            on_trial: None,
            answer: None,
        }
    }

    /// Does about this much work, very roughly in microseconds, and returns whether the search has ended.
    pub fn advance(&mut self, work: u32) -> bool {
        for _ in 0..=work / WORK_PER_TURN {
            if self.answer.is_some() {
                break;
            }
            self.answer = self.take_turn().transpose();
        }
        self.answer.is_some()
    }

    /// How near the search is to giving up, from 0 to 1, and 1 once it has ended. Most end long before that.
    pub fn progress(&self) -> f64 {
        if self.answer.is_some() { 1.0 } else { (self.effort as f64 / self.patience() as f64).min(1.0) }
    }

    /// The puzzle: a field at rest with its pairs, its goal and a puzzle's rules.
    ///
    /// # Errors
    /// [`Unsupported`](ErrorKind::Unsupported) if no puzzle is made for this goal or number of colours.
    /// [`Limit`](ErrorKind::Limit) if the search gave up, or has not ended.
    pub fn finish(self) -> Result<Scene, Error> {
        let stopped = || Err(Error::new(ErrorKind::Limit, message!("generator.stopped")));
        self.answer.unwrap_or_else(stopped)
    }

    fn patience(&self) -> u64 {
        match &self.order {
            Order::Level(request) => PATIENCE_PER_PAIR * request.level as u64,
            Order::Difficulty(_) => PATIENCE_FOR_DIFFICULTY,
        }
    }

    /// Does one small piece of work, and gives the puzzle if that completes it.
    fn take_turn(&mut self) -> Result<Option<Scene>, Error> {
        if let Some((draft, mut trial)) = self.on_trial.take() {
            match trial.take_turn() {
                None => self.on_trial = Some((draft, trial)),
                Some(Verdict::Unique(solution)) if solution.moves().len() == draft.pairs.len() => {
                    if draft.pairs.len() == self.plan().pairs {
                        return self.puzzle(&draft, solution);
                    }
                    self.lift_pair(&draft);
                }
                Some(_) => {}
            }
        } else if self.effort >= self.patience() {
            return Err(Error::new(ErrorKind::Limit, message!("generator.gave-up"))
                .with_help(message!("generator.gave-up-help")));
        } else if let Some(draft) = self.waiting.pop() {
            self.effort += EFFORT_OF_TRIAL[draft.pairs.len() - 1];
            let trial = Trial::new(&draft.field(), &draft.steps(), &self.plan().goal, &rules())?;
            self.on_trial = Some((draft, trial));
        } else {
            self.attempt_chain();
        }
        Ok(None)
    }

    fn attempt_chain(&mut self) {
        self.effort += EFFORT_OF_CHAIN;
        if self.attempts_left == 0 {
            let plan = match &self.order {
                Order::Level(request) => Plan::new(request, &mut self.random),
                Order::Difficulty(rung) => rung.plan(&mut self.random),
            };
            self.attempts_left = ATTEMPTS_PER_PLAN * plan.colors.len() * plan.pairs;
            self.builder = Some(Builder::new(plan));
        }
        self.attempts_left -= 1;
        if let Some(chain) = self.builder.as_mut().and_then(|builder| builder.attempt(&mut self.random)) {
            self.lift_pair(&Draft::new(chain));
        }
    }

    fn lift_pair(&mut self, draft: &Draft) {
        if let Some(builder) = &self.builder {
            self.waiting.extend(draft.earlier(&builder.plan, &mut self.random));
        }
    }

    fn plan(&self) -> &Plan {
        &self.builder.as_ref().expect("every draft comes from a builder").plan
    }

    /// The puzzle of a finished draft, unless it lacks the difficulty that was asked for.
    fn puzzle(&self, draft: &Draft, solution: Solution) -> Result<Option<Scene>, Error> {
        let goal = &self.plan().goal;
        if let Order::Difficulty(rung) = self.order
            && !rung.takes(&Puzzle::new(&draft.field(), &draft.steps(), goal, &rules())?, solution)
        {
            return Ok(None);
        }
        let mut scene = Scene::new(draft.field(), rules());
        scene.set_turns(Vec::new(), draft.steps())?;
        scene.set_goal(Some(goal.clone()));
        Ok(Some(scene))
    }
}

fn rules() -> Rules {
    Rules::game().with_wait_for_move(true)
}
