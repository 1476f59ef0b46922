//! The depth-first search of one thread, which can pause anywhere.

use std::sync::Arc;

use super::dead_ends::DeadEnds;
use super::expand::{Child, Expander, State};
use super::puzzle::Puzzle;
use super::sieve::Sieve;
use crate::game::pair::Pair;
use crate::game::placement::Placement;
use crate::game::step::Step;

/// How many fields a step makes, at most, before the bound drops any.
const PLACEMENTS: u64 = 22;

/// The placements that lead somewhere, and where. `None` is a solution.
pub(super) type Branch = (Vec<Placement>, Option<State>);

/// Cuts the search into branches, in order: enough to share out, none too small for the sieve.
pub(super) fn branches(puzzle: &Puzzle) -> Vec<Branch> {
    let mut expander = Expander::new(puzzle);
    let mut branches = vec![(Vec::new(), Some(State { planes: puzzle.start, total: 0 }))];
    // Cutting comes before the search can be stopped, so it must be brief.
    let cuts = expander.steps.len().saturating_sub(3).min(16);
    for depth in 0..cuts.max(puzzle.first_moves.len()).min(expander.steps.len()) {
        if branches.len() > 200 {
            break;
        }
        for (path, state) in std::mem::take(&mut branches) {
            let mut children = Vec::new();
            match state {
                Some(state) => expander.expand(&state, depth, &mut children),
                None => branches.push((path.clone(), None)),
            }
            children.retain(|child| puzzle.allows(depth, child.placement));
            branches.extend(children.iter().map(|child| ([&path[..], &[child.placement]].concat(), child.state)));
        }
    }
    branches.retain(|(path, state)| state.is_none() || path.len() < expander.steps.len());
    branches
}

pub(super) struct Search {
    expander: Expander,
    sieve: Option<Sieve>,
    dead_ends: Arc<DeadEnds>,
    path: Vec<Placement>,
    /// The fields on the path, from the branch's own.
    nodes: Vec<Node>,
    /// The children of every field on the path.
    children: Vec<Child>,
    grandchildren: Vec<Child>,
    /// The branch is itself a solution, which has not been reported yet.
    starts_solved: bool,
    /// The fields that have been made and not yet counted as work.
    fields_made: u64,
}

struct Node {
    state: State,
    /// Where its children begin.
    first: usize,
    /// A bit for each child that is still to be tried.
    untried: u32,
    has_solution: bool,
}

/// Why a search has handed control back.
pub(super) enum Halt {
    Found(Vec<Placement>),
    /// The work that it was given is used up.
    Paused,
    Exhausted,
}

impl Search {
    pub(super) fn new(puzzle: &Puzzle, dead_ends: Arc<DeadEnds>) -> Self {
        let expander = Expander::new(puzzle);
        let sieve = match expander.steps[..] {
            [_, _, .., Step::Pair { axis, child }] if !expander.has_quiet_wins => {
                Some(Sieve::new(puzzle, Pair { axis, child }))
            }
            _ => None,
        };
        Self {
            expander,
            sieve,
            dead_ends,
            nodes: Vec::new(),
            starts_solved: false,
            fields_made: 0,
            path: Vec::new(),
            children: Vec::new(),
            grandchildren: Vec::new(),
        }
    }

    /// Turns to another branch. The last must be exhausted.
    pub(super) fn begin(&mut self, (path, state): &Branch) {
        self.path.clone_from(path);
        self.starts_solved = state.is_none();
        if let Some(state) = state.filter(|state| !self.is_dead_end(state, path.len())) {
            self.enter(state);
        }
    }

    /// Searches on, and takes the units that it uses from `work`. Even with none it gets a little further.
    pub(super) fn resume(&mut self, work: &mut u64) -> Halt {
        const FIELDS_PER_UNIT: u64 = 16;
        let halt = self.search(work.saturating_mul(FIELDS_PER_UNIT));
        *work = work.saturating_sub(std::mem::take(&mut self.fields_made).div_ceil(FIELDS_PER_UNIT));
        halt
    }

    fn search(&mut self, most_fields: u64) -> Halt {
        if std::mem::take(&mut self.starts_solved) {
            return Halt::Found(self.path.clone());
        }
        while self.fields_made <= most_fields {
            self.fields_made += 1;
            let Some(node) = self.nodes.last_mut() else { return Halt::Exhausted };
            if node.untried == 0 {
                self.leave();
                continue;
            }
            let Child { placement, state } = self.children[node.first + node.untried.trailing_zeros() as usize];
            node.untried &= node.untried - 1;
            let Some(state) = state else {
                node.has_solution = true;
                return Halt::Found([&self.path[..], &[placement]].concat());
            };
            if !self.is_dead_end(&state, self.path.len() + 1) {
                self.path.push(placement);
                self.enter(state);
            }
        }
        Halt::Paused
    }

    /// Goes into the field that the path leads to.
    fn enter(&mut self, state: State) {
        let (depth, first) = (self.path.len(), self.children.len());
        self.expander.expand(&state, depth, &mut self.children);
        self.fields_made += PLACEMENTS;
        let is_sifted = depth + 3 == self.expander.steps.len() && self.sieve.is_some();
        let hopeful = if is_sifted { self.sift(first, depth + 1) } else { u32::MAX };
        let all = (1 << (self.children.len() - first)) - 1;
        self.nodes.push(Node { state, first, untried: hopeful & all, has_solution: false });
    }

    /// Goes back from a field whose children have all been tried.
    fn leave(&mut self) {
        let Some(Node { state, first, has_solution, .. }) = self.nodes.pop() else { return };
        self.children.truncate(first);
        if !has_solution && self.is_worth_keeping(self.path.len()) {
            self.dead_ends.insert(&state, self.path.len());
        }
        self.path.pop();
        if let Some(parent) = self.nodes.last_mut() {
            parent.has_solution |= has_solution;
        }
    }

    /// Plays the last two steps on the children from `first` on, and returns a bit for each that might win.
    fn sift(&mut self, first: usize, depth: usize) -> u32 {
        let Some(sieve) = &mut self.sieve else { return u32::MAX };
        let (mut hopeful, mut tried) = (0u32, 0u32);
        for (owner, child) in self.children[first..].iter().enumerate() {
            match &child.state {
                None => hopeful |= 1 << owner,
                Some(state) if self.dead_ends.contains(state, depth) => {}
                Some(state) => {
                    tried |= 1 << owner;
                    self.grandchildren.clear();
                    self.expander.expand(state, depth, &mut self.grandchildren);
                    self.fields_made += PLACEMENTS + self.grandchildren.len() as u64;
                    for grandchild in &self.grandchildren {
                        match &grandchild.state {
                            Some(state) => sieve.add(&state.planes, owner),
                            None => hopeful |= 1 << owner,
                        }
                    }
                }
            }
        }
        hopeful |= sieve.run();
        let failed =
            self.children[first..].iter().enumerate().filter(|(owner, _)| (tried & !hopeful) >> owner & 1 == 1);
        failed.filter_map(|(_, child)| child.state.as_ref()).for_each(|state| self.dead_ends.insert(state, depth));
        hopeful
    }

    fn is_dead_end(&self, state: &State, depth: usize) -> bool {
        self.is_worth_keeping(depth) && self.dead_ends.contains(state, depth)
    }

    /// One step from the end, looking a field up costs as much as trying it.
    fn is_worth_keeping(&self, depth: usize) -> bool {
        depth + 2 <= self.expander.steps.len()
    }
}
