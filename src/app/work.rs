//! One state of the work, and the states that can follow from it. A change that fails says why.

use std::collections::VecDeque;

use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::message;
use crate::{Cell, Event, Field, Goal, Move, Pair, Placement, Pos, Rules, Scene, Step};

use super::deck::{Deck, Pairs};

#[derive(Clone)]
pub struct Work {
    scene: Scene,
    /// The field after the moves and their chains, which is the one on the screen.
    field: Field,
    /// The rules for that field.
    rules: Rules,
    /// Where pairs come from once the scene's own have run out.
    deck: Option<Deck>,
    /// What each move fired.
    fired: Vec<Fired>,
}

#[derive(Clone, Copy, Default)]
pub struct Fired {
    pub links: usize,
    pub score: u64,
    pub nuisance: u64,
}

impl Work {
    pub fn new(mut scene: Scene, mut deck: Option<Deck>) -> Result<Self> {
        scene.make_room();
        let missing = Deck::IN_SIGHT.saturating_sub(scene.next_steps().len());
        if let Some(deck) = &mut deck {
            scene.set_turns(scene.moves().to_vec(), [scene.next_steps(), &deck.deal(missing)].concat())?;
        }
        let (mut field, mut fired) = (scene.field().clone(), vec![Fired::default(); scene.moves().len()]);
        if !scene.moves().is_empty() {
            let report = crate::replay(scene.field(), scene.moves(), scene.rules())?;
            field = report.outcome().field().clone();
            for link in report.links().iter().filter(|link| link.moves_played() > 0) {
                let fired = &mut fired[link.moves_played() - 1];
                fired.links = link.number();
                fired.score += link.score();
                fired.nuisance += link.nuisance();
            }
        }
        Ok(Self { rules: scene.rules_after_moves(), scene, field, deck, fired })
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn pairs(&self) -> Pairs {
        Pairs { steps: self.scene.next_steps().to_vec(), deck: self.deck }
    }

    pub fn deck(&self) -> Option<Deck> {
        self.deck
    }

    /// Moves count from 1.
    pub fn fired_by(&self, number: usize) -> Fired {
        self.fired.get(number - 1).copied().unwrap_or_default()
    }

    /// The number of the last move that was not nuisance, with its chain, if it fired one.
    pub fn last_chain(&self) -> Option<(usize, Fired)> {
        let number = 1 + self.scene.moves().iter().rposition(|played| !matches!(played, Move::Nuisance { .. }))?;
        Some((number, self.fired_by(number))).filter(|(_, fired)| fired.links > 0)
    }

    /// The points of all the moves.
    pub fn score(&self) -> u64 {
        self.fired.iter().map(|fired| fired.score).sum()
    }

    pub fn longest_chain(&self) -> usize {
        self.fired.iter().map(|fired| fired.links).max().unwrap_or(0)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let (own, others) = (&self.scene, &other.scene);
        (own.field(), own.moves(), own.next_steps(), own.goal(), self.deck)
            == (others.field(), others.moves(), others.next_steps(), others.goal(), other.deck)
    }

    /// After these moves too. Each uses up the pair or the nuisance that was due.
    pub fn after(&self, moves: &[Move]) -> Result<Self> {
        let (mut scene, mut deck) = (self.scene.clone(), self.deck);
        let mut steps = VecDeque::from(scene.next_steps().to_vec());
        for played in moves {
            match (played, steps.front(), &mut deck) {
                (Move::Pair { .. }, Some(Step::Pair { .. }), _)
                | (Move::Nuisance { .. }, Some(Step::Nuisance { .. }), _) => drop(steps.pop_front()),
                (Move::Pair { .. }, None, Some(deck)) => deck.dealt += 1,
                _ => {}
            }
        }
        scene.set_turns([scene.moves(), moves].concat(), steps.into())?;
        Self::new(scene, deck)
    }

    /// The state before the first move, in which every pair is still to come.
    pub fn before_moves(&self) -> Result<Self> {
        let mut scene = self.scene.clone();
        scene.set_turns(Vec::new(), self.scene.steps())?;
        Self::new(scene, self.deck)
    }

    /// With another field. The moves so far become part of it.
    pub fn with_field(&self, field: Field) -> Result<Self> {
        let mut scene = self.scene.clone();
        scene.set_turns(Vec::new(), self.scene.next_steps().to_vec())?;
        scene.set_field(field)?;
        scene.set_rules(self.rules.clone());
        Self::new(scene, self.deck)
    }

    /// With other pairs to come: first `steps`, and then those of `deck`.
    pub fn with_pairs(&self, steps: Vec<Step>, deck: Option<Deck>) -> Result<Self> {
        let mut scene = self.scene.clone();
        scene.set_turns(self.scene.moves().to_vec(), steps)?;
        Self::new(scene, deck)
    }

    /// With the pairs of one of the game's deals, and so under the game's own rules.
    pub fn on_deal(&self, deck: Deck) -> Result<Self> {
        let mut scene = self.scene.clone();
        scene.set_rules(scene.rules().clone().with_esports(true));
        Self::new(scene, Some(deck))
    }

    /// A new puzzle starts from the field on the screen, and has only the pairs that are in sight.
    pub fn with_goal(&self, goal: Option<Goal>) -> Result<Self> {
        let is_new_puzzle = self.scene.goal().is_none() && goal.is_some();
        let Self { mut scene, deck, .. } =
            if is_new_puzzle { self.with_field(self.field.clone())? } else { self.clone() };
        scene.set_goal(goal);
        Self::new(scene, deck.filter(|_| !is_new_puzzle))
    }

    /// The pair in hand, once any nuisance before it has fallen.
    pub fn pair(&self) -> Option<Pair> {
        self.scene.next_steps().first().and_then(Pair::from_step)
    }

    /// The nuisance that falls before the next pair can be placed.
    pub fn nuisance_due(&self) -> Option<Move> {
        match self.scene.next_steps().first()? {
            Step::Nuisance { counts, .. } => Some(Move::nuisance(counts.clone())),
            _ => None,
        }
    }

    /// The field that the next pair lands on.
    pub fn ground(&self) -> Field {
        if self.is_waiting() {
            if self.rules().settles() { self.field.settled() } else { self.field.clone() }
        } else {
            crate::simulate(&self.field, self.rules()).field().clone()
        }
    }

    pub fn is_lost(&self) -> bool {
        !self.is_waiting() && self.rules.is_lost(&self.ground())
    }

    /// Whether a group in the field waits for the first move, as it does in a puzzle.
    fn is_waiting(&self) -> bool {
        self.rules().waits_for_move() && self.scene.moves().is_empty()
    }

    /// Where a player could take a pair.
    pub fn reachable(&self) -> Result<Vec<Placement>> {
        ensure!(self.field.has_game_size(), message!("game.wrong-size"));
        Ok(self.rules.legal_placements(&self.ground()).collect())
    }

    /// The move that puts the pair in hand there, if a player could make it.
    pub fn placing(&self, placement: Placement) -> Result<Move> {
        let pair = self.pair().or_refuse(message!("game.no-pair"))?;
        ensure!(!self.is_lost(), message!("game.is-over"));
        ensure!(self.reachable()?.contains(&placement), message!("game.out-of-reach", placement));
        Ok(pair.at(placement))
    }

    /// Where the puyos of the pair in hand would land, and the links that they would fire.
    pub fn preview(&self, placement: Placement) -> Option<(Vec<(Pos, Cell)>, usize)> {
        let (mut landing, mut links) = (Vec::new(), 0);
        let rules = self.rules().clone().with_wait_for_move(true);
        for event in crate::trace(&self.ground(), &[self.pair()?.at(placement)], &rules).ok()? {
            match event {
                Event::Move { landed, field, .. } => {
                    landing.extend(landed.into_iter().filter_map(|pos| Some((pos, field.get(pos)?))))
                }
                Event::Link { link, .. } => links = link.number(),
                _ => {}
            }
        }
        Some((landing, links))
    }
}
