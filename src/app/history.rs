//! Everything that was tried, as a tree. Nothing is ever taken out of it.
//!
//! A node is a move, or a setup: a state that painting, typing or pasting made. A setup with no moves is
//! the start of some lines of moves. Only the current state is kept whole; any other is found by playing the
//! moves since the setup before it.

use crate::app::refusal::{OrRefuse, Result};
use crate::message;
use crate::{Move, Scene};

use super::deck::Pairs;
use super::record::{Line, Record};
use super::work::Work;

/// The name of a node.
pub type Id = usize;

enum Change {
    Setup(Box<Work>),
    Move(Move),
}

struct Node {
    change: Change,
    /// What comes after this move, in a stored line that was played with other pairs than the moves before it.
    pairs: Option<Box<Pairs>>,
    parent: Option<Id>,
    children: Vec<Id>,
    /// The child that was visited last, to which redo goes.
    resume: Option<Id>,
}

impl Node {
    fn new(change: Change, parent: Option<Id>) -> Self {
        Self { change, pairs: None, parent, children: Vec::new(), resume: None }
    }
}

pub struct History {
    nodes: Vec<Node>,
    at: Id,
    work: Work,
}

impl History {
    /// `earlier` are the games that were played before the field was painted over, the oldest first.
    pub fn new(earlier: &[Record], record: &Record) -> Result<Self> {
        let mut records = earlier.iter().chain([record]);
        let first = records.next().unwrap_or(record);
        let work = start_of(first)?;
        let mut history = Self { nodes: vec![Node::new(Change::Setup(work.clone().into()), None)], at: 0, work };
        history.plant(0, first)?;
        for record in records {
            let start = history.add(history.at, Change::Setup(start_of(record)?.into()));
            history.plant(start, record)?;
        }
        Ok(history)
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn at(&self) -> Id {
        self.at
    }

    /// A setup that changes nothing leaves no trace.
    pub fn set_up(&mut self, work: Work) -> Result<()> {
        if work.is_like(&self.work) {
            return Ok(());
        }
        let id = self.add(self.at, Change::Setup(work.into()));
        self.go(id)
    }

    /// Changes the setup that the current state comes from, with no step to undo.
    pub fn amend(&mut self, change: impl FnOnce(&Work) -> Result<Work>) -> Result<()> {
        let id = self.ancestors(self.at).find(|&id| self.setup(id).is_some()).unwrap_or(0);
        self.nodes[id].change = Change::Setup(change(&self.work_at(id)?)?.into());
        self.go(self.at)
    }

    /// A move that was made here before leads back into its line.
    pub fn play(&mut self, played: Move) -> Result<()> {
        self.work.after(std::slice::from_ref(&played))?;
        let id = self.follow(self.at, &[played]);
        self.go(id)
    }

    pub fn go(&mut self, id: Id) -> Result<()> {
        self.nodes.get(id).or_refuse(message!("game.no-such-move"))?;
        (self.work, self.at) = (self.work_at(id)?, id);
        for child in Vec::from_iter(self.ancestors(id)) {
            if let Some(parent) = self.nodes[child].parent {
                self.nodes[parent].resume = Some(child);
            }
        }
        Ok(())
    }

    /// Takes back a setup, or a pair together with the nuisance that fell after it.
    pub fn undo(&mut self) -> Result<()> {
        self.go(self.undone().or_refuse(message!("game.no-undo"))?)
    }

    pub fn redo(&mut self) -> Result<()> {
        let mut ahead = self.ahead(self.at);
        let next = ahead.next().or_refuse(message!("game.no-redo"))?;
        let last = ahead.take_while(|&id| self.is_nuisance(id)).last();
        self.go(last.unwrap_or(next))
    }

    pub fn can_undo(&self) -> bool {
        self.undone().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.nodes[self.at].resume.is_some()
    }

    /// Where undo leads.
    fn undone(&self) -> Option<Id> {
        self.nodes[self.ancestors(self.at).find(|&id| !self.is_nuisance(id))?].parent
    }

    /// The setup from which the current line of moves starts.
    pub fn start(&self) -> Id {
        self.starts().next().unwrap_or(0)
    }

    /// That start, and each one before it, the latest first.
    pub fn starts(&self) -> impl Iterator<Item = Id> {
        self.ancestors(self.at).filter(|&id| self.is_start(id))
    }

    /// The moves of the current line: those that lead here, and those that redo would make.
    pub fn line(&self) -> Vec<(Id, &Move)> {
        let mut ids: Vec<Id> = self.ancestors(self.at).take_while(|&id| !self.is_start(id)).collect();
        ids.reverse();
        ids.extend(self.ahead(self.at).take_while(|&id| !self.is_start(id)));
        ids.into_iter().filter_map(|id| Some((id, self.played(id)?))).collect()
    }

    /// Every move that was tried in the place of this one, itself too, the oldest first.
    pub fn choices(&self, id: Id) -> Vec<(Id, &Move)> {
        // Typing other pairs is a step of its own, but the moves before and after it stand at the same place.
        let is_new_pairs = |id: Id| self.setup(id).is_some() && !self.is_start(id);
        let mut places = Vec::from_iter(self.ancestors(id).skip(1).find(|&id| !is_new_pairs(id)));
        let mut choices = Vec::new();
        while let Some(place) = places.pop() {
            let children = self.nodes[place].children.iter().copied();
            places.extend(children.clone().filter(|&child| is_new_pairs(child)));
            choices.extend(children.filter_map(|child| Some((child, self.played(child)?))));
        }
        choices.sort_by_key(|&(id, _)| id);
        choices
    }

    /// The current state, and the other lines of moves from the same start. Moves that were taken back count as a line.
    pub fn record(&self) -> Record {
        self.record_of(self.start(), &self.work)
    }

    /// The games that were played from any other start, the oldest first.
    pub fn other_games(&self) -> Result<Vec<Record>> {
        let (current, mut games) = (self.start(), Vec::new());
        for start in (0..self.nodes.len()).filter(|&id| id != current && self.is_start(id)) {
            if let Some(&first) = self.nodes[start].children.iter().find(|&&child| !self.is_start(child)) {
                let end = self.ahead(first).take_while(|&id| !self.is_start(id)).last().unwrap_or(first);
                games.push(self.record_of(start, &self.work_at(end)?));
            }
        }
        Ok(games)
    }

    /// Whether any move was ever made.
    pub fn has_moves(&self) -> bool {
        (0..self.nodes.len()).any(|id| self.played(id).is_some_and(|_| !self.is_nuisance(id)))
    }

    fn record_of(&self, start: Id, work: &Work) -> Record {
        let (mut ends, mut line, mut has_other_pairs) = (Vec::new(), Vec::new(), false);
        let mut to_visit = vec![(start, 0)];
        while let Some((id, moves_before)) = to_visit.pop() {
            line.truncate(moves_before);
            line.extend(self.played(id).cloned());
            has_other_pairs |= self.nodes[id].pairs.is_some() || self.setup(id).is_some() && !self.is_start(id);
            let waiting = to_visit.len();
            let children = self.nodes[id].children.iter().rev().filter(|&&child| !self.is_start(child));
            to_visit.extend(children.map(|&child| (child, line.len())));
            if to_visit.len() == waiting && !work.scene().moves().starts_with(&line) {
                ends.push((id, line.clone()));
            }
        }
        let start = work.before_moves().ok().filter(|_| has_other_pairs);
        let own_pairs = |id: Id, moves: &[Move]| {
            let (expected, own) = (start.as_ref()?.after(moves).ok()?, self.work_at(id).ok()?);
            (!expected.is_like(&own)).then(|| own.pairs())
        };
        let lines = ends.into_iter().map(|(id, moves)| Line { pairs: own_pairs(id, &moves), moves }).collect();
        Record { scene: work.scene().clone(), deck: work.deck(), lines }
    }

    pub fn work_at(&self, id: Id) -> Result<Work> {
        let mut path = Vec::from_iter(self.ancestors(id).take_while(|&id| self.setup(id).is_none()));
        path.reverse();
        let mut work = self.ancestors(id).find_map(|id| self.setup(id)).expect("the root is a setup").clone();
        for stretch in path.split_inclusive(|&id| self.nodes[id].pairs.is_some()) {
            work = work.after(&Vec::from_iter(stretch.iter().filter_map(|&id| self.played(id).cloned())))?;
            if let Some(pairs) = stretch.last().and_then(|&id| self.nodes[id].pairs.as_ref()) {
                work = work.with_pairs(pairs.steps.clone(), pairs.deck)?;
            }
        }
        Ok(work)
    }

    /// Adds a record's lines under their start, and goes to the end of its own moves.
    fn plant(&mut self, start: Id, Record { scene, lines, .. }: &Record) -> Result<()> {
        let has_other_pairs = lines.iter().any(|line| line.pairs.is_some());
        for Line { moves, pairs } in lines {
            // A line that no scene can hold would be refused only when someone went there.
            Scene::clone(scene).set_turns(moves.clone(), Vec::new())?;
            let first_new = self.nodes.len();
            let end = self.follow(start, moves);
            if has_other_pairs {
                let pairs = pairs.clone().map_or_else(|| self.work_at(start)?.after(moves).map(|it| it.pairs()), Ok)?;
                let shared = moves.iter().zip(scene.moves()).take_while(|(own, other)| own == other).count();
                self.deal_to_line(end, first_new, &moves[shared..], pairs);
            }
        }
        let end = self.follow(start, scene.moves());
        self.go(end)
    }

    /// Gives a line its pairs at the first move that is its alone. `own` are its moves since it left the current line.
    fn deal_to_line(&mut self, end: Id, first_new: Id, own: &[Move], pairs: Pairs) {
        let alone = self.ancestors(end).take(own.len()).take_while(|&id| id >= first_new);
        if let Some((later, id)) = alone.enumerate().last() {
            let steps = own[own.len() - later..].iter().filter_map(Move::step).chain(pairs.steps).collect();
            self.nodes[id].pairs = Some(Pairs { steps, deck: pairs.deck }.into());
        }
    }

    /// The node that these moves lead to. Those that are new are added.
    fn follow(&mut self, mut id: Id, moves: &[Move]) -> Id {
        for played in moves {
            let known = self.nodes[id].children.iter().copied().find(|&child| self.played(child) == Some(played));
            id = known.unwrap_or_else(|| self.add(id, Change::Move(played.clone())));
        }
        id
    }

    fn add(&mut self, parent: Id, change: Change) -> Id {
        let id = self.nodes.len();
        self.nodes.push(Node::new(change, Some(parent)));
        self.nodes[parent].children.push(id);
        self.nodes[parent].resume.get_or_insert(id);
        id
    }

    /// The node itself, and then each one up to the root.
    fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    fn ahead(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(self.nodes[id].resume, |&id| self.nodes[id].resume)
    }

    fn played(&self, id: Id) -> Option<&Move> {
        match &self.nodes[id].change {
            Change::Move(played) => Some(played),
            Change::Setup(_) => None,
        }
    }

    fn setup(&self, id: Id) -> Option<&Work> {
        match &self.nodes[id].change {
            Change::Setup(work) => Some(work),
            Change::Move(_) => None,
        }
    }

    fn is_start(&self, id: Id) -> bool {
        self.setup(id).is_some_and(|work| work.scene().moves().is_empty())
    }

    fn is_nuisance(&self, id: Id) -> bool {
        matches!(self.played(id), Some(Move::Nuisance { .. }))
    }
}

fn start_of(record: &Record) -> Result<Work> {
    Work::new(record.scene.clone(), record.deck)?.before_moves()
}
