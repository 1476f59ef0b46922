//! The search for small changes that leave a puzzle with one solution.

use std::collections::VecDeque;

use super::regroup::regroupings;
use super::trial::{Trial, Verdict, WORK_PER_TURN};
use super::variant::Variant;
use crate::error::Error;
use crate::explain::Change;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::pair::Pair;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::game::size::DEATH_CELL;
use crate::game::step::Step;
use crate::joined::joined;
use crate::message;
use crate::scene::Scene;
use crate::solve::Puzzle;
use crate::words::Say;

/// A search for the variants of a puzzle that have exactly one solution, the least changed first.
///
/// It tries the same puyos paired and ordered in every other way. Then it tries the field with one puyo
/// added on top, removed or recoloured. As an iterator, it searches until it has the next variant.
///
/// ```
/// use puyo::{Reader, VariantSearch};
///
/// let scene = Reader::new().read("https://ishikawapuyo.net/simu/pn.html?o00b00900_s101__u02")?;
/// let first = VariantSearch::new(&scene)?.next().unwrap();
/// assert_eq!(first.to_string(), "deal RR BB in place of BB RR");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct VariantSearch {
    field: Field,
    steps: Vec<Step>,
    goal: Goal,
    rules: Rules,
    edits: Vec<Edit>,
    /// How many of the edits have had their verdict. The trial is that of the next.
    tried: usize,
    trial: Option<Trial>,
    found: VecDeque<Variant>,
}

#[derive(Debug)]
enum Edit {
    Pairs(Vec<Pair>),
    /// One change, and the field that it gives.
    Field(Change, Field),
}

impl VariantSearch {
    /// The puzzle is the scene's field, goal and [steps](Scene::steps), wherever those were placed.
    /// A field that is smaller than the game's is put into the game's.
    ///
    /// # Errors
    /// Those of [`Puzzle::new`], and also if there is no goal. The pairs may be up to 12, and their puyos
    /// may pair up in at most 100,000 ways; any six pairs are within that.
    pub fn new(scene: &Scene) -> Result<Self, Error> {
        let goal = scene.goal().ok_or_else(|| Error::syntax(message!("solver.no-goal")))?.clone();
        let mut scene = scene.clone();
        scene.make_room();
        let rules = scene.rules().clone().with_hidden_row_by_default().with_wait_for_move(true);
        let field = if rules.settles() { scene.field().settled() } else { scene.field().clone() };
        let steps = scene.steps();
        Puzzle::new(&field, &steps, &goal, &rules)?;

        let pairs: Vec<Pair> = steps.iter().filter_map(Pair::from_step).collect();
        let mut edits: Vec<Edit> = regroupings(&pairs)?.into_iter().map(Edit::Pairs).collect();
        edits.extend(field_edits(&field, &pairs, &rules));
        Ok(Self { field, steps, goal, rules, edits, tried: 0, trial: None, found: VecDeque::new() })
    }

    /// Does about this much work, very roughly in microseconds, and returns whether the search has ended.
    pub fn advance(&mut self, work: u32) -> bool {
        for _ in 0..=work / WORK_PER_TURN {
            if self.has_ended() {
                break;
            }
            self.take_turn().expect("an edit keeps a puzzle within the standard rule");
        }
        self.has_ended()
    }

    /// The share of the changes that has been tried, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.has_ended() { 1.0 } else { self.tried as f64 / self.edits.len() as f64 }
    }

    /// The variants that have been found and not yet taken, in order.
    pub fn take_found(&mut self) -> Vec<Variant> {
        self.found.drain(..).collect()
    }

    fn has_ended(&self) -> bool {
        self.tried == self.edits.len()
    }

    fn take_turn(&mut self) -> Result<(), Error> {
        let edit = &self.edits[self.tried];
        let Some(trial) = &mut self.trial else {
            let (field, steps) = self.edited(edit);
            self.trial = Some(Trial::new(field, &steps, &self.goal, &self.rules)?);
            return Ok(());
        };
        let Some(verdict) = trial.take_turn() else { return Ok(()) };
        if let Verdict::Unique(solution) = verdict {
            self.found.push_back(self.variant(edit, solution.moves().len())?);
        }
        (self.tried, self.trial) = (self.tried + 1, None);
        Ok(())
    }

    fn edited<'a>(&'a self, edit: &'a Edit) -> (&'a Field, Vec<Step>) {
        let mut steps = self.steps.clone();
        match edit {
            Edit::Field(_, field) => (field, steps),
            Edit::Pairs(pairs) => {
                // Drops of nuisance stay where they are.
                for (step, &pair) in steps.iter_mut().filter(|step| is_pair(step)).zip(pairs) {
                    *step = pair.into();
                }
                (&self.field, steps)
            }
        }
    }

    fn variant(&self, edit: &Edit, steps_played: usize) -> Result<Variant, Error> {
        let (field, steps) = self.edited(edit);
        let mut change = match edit {
            Edit::Pairs(_) => {
                message!("variant.other-pairs", new = joined(&steps, " "), old = joined(&self.steps, " "))
            }
            Edit::Field(change, _) => change.message(),
        };
        if steps[steps_played..].iter().any(is_pair) {
            change = message!("variant.spare-pairs", change);
        }
        let mut scene = Scene::new(field.clone(), self.rules.clone());
        scene.set_turns(Vec::new(), steps)?;
        scene.set_goal(Some(self.goal.clone()));
        Ok(Variant { scene, change })
    }
}

impl Iterator for VariantSearch {
    type Item = Variant;

    fn next(&mut self) -> Option<Variant> {
        while self.found.is_empty() && !self.advance(0) {}
        self.found.pop_front()
    }
}

fn is_pair(step: &Step) -> bool {
    matches!(step, Step::Pair { .. })
}

/// The different fields that one change gives, but for those that it makes pop at the start.
fn field_edits(field: &Field, pairs: &[Pair], rules: &Rules) -> Vec<Edit> {
    let pops = |field: &Field| field.outcome(rules).chains() > 0;
    let (mut edits, mut seen) = (Vec::new(), vec![field.clone()]);
    for change in changes(field, pairs) {
        let mut changed = field.clone();
        changed.put(change.pos, change.after);
        if field.floating().is_none() {
            changed = changed.settled();
        }
        if !seen.contains(&changed) && (!pops(&changed) || pops(field)) {
            seen.push(changed.clone());
            edits.push(Edit::Field(change, changed));
        }
    }
    edits
}

/// Every puyo to add, then to remove, then to recolour. A new puyo is nuisance, or has one of the puzzle's colours.
fn changes(field: &Field, pairs: &[Pair]) -> Vec<Change> {
    let puyos: Vec<(Pos, Cell)> = field.cells().filter(|&(_, cell)| cell != Cell::Empty).collect();
    let is_used = |&color: &Color| {
        puyos.iter().any(|&(_, cell)| cell == color.into())
            || pairs.iter().any(|pair| pair.axis == color || pair.child == color)
    };
    let kinds: Vec<Cell> = Color::GAME.into_iter().filter(is_used).map(Cell::Puyo).chain([Cell::Nuisance]).collect();

    let mut changes = Vec::new();
    let tops = (1..=field.width()).map(|column| Pos::new(column, field.top(column) + 1));
    for pos in tops.filter(|&pos| pos.row() <= field.height() && pos != DEATH_CELL) {
        changes.extend(kinds.iter().map(|&after| Change { pos, before: Cell::Empty, after }));
    }
    changes.extend(puyos.iter().map(|&(pos, before)| Change { pos, before, after: Cell::Empty }));
    for &(pos, before) in &puyos {
        changes.extend(kinds.iter().map(|&after| Change { pos, before, after }));
    }
    changes
}
