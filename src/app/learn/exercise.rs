//! One thing to do: a start with its pairs or its deal, and what counts as success.
//!
//! A puzzle, a step of a lesson and the retry of one's own mistake are all exercises.

use serde::{Deserialize, Serialize};

use super::blueprint::{Blueprint, Site};
use crate::app::codes::spaced;
use crate::app::deck::{Deck, PAIRS, pair_of};
use crate::app::record::Record;
use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::app::work::Work;
use crate::words::Message;
use crate::{Cell, Goal, Move, Pair, Placement, Position, Rules, Scene, Step, VerdictKind, message};

/// What stands before the placements in the name of a retry.
const PLACE: &str = "place ";

#[derive(Clone)]
pub struct Exercise {
    /// It has no moves.
    pub start: Record,
    pub aim: Aim,
    /// What the person is told to do, in their language.
    pub words: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Meet the goal that the scene has.
    #[default]
    Goal,
    /// See these moves played.
    Watch(Vec<Move>),
    Build(Blueprint),
    /// Put the first pair at one of these places. The best comes first.
    Place(Vec<Placement>),
}

pub enum Outcome {
    Open,
    Solved,
    Missed(Message),
}

impl Exercise {
    /// Any moves that came with a puzzle are left out, since they may be its answer.
    pub fn puzzle(scene: Scene) -> Result<Self> {
        Self::new(scene, Aim::Goal)
    }

    pub fn watching(scene: Scene) -> Result<Self> {
        let moves = scene.moves().to_vec();
        Self::new(scene, Aim::Watch(moves))
    }

    pub fn building(scene: Scene, deal: u16, form: Option<String>, links: usize, has_ghost: bool) -> Result<Self> {
        let (deck, mut palette) = (Deck::numbered(deal), Vec::new());
        for pair in Deck::clone(&deck).deal(PAIRS).iter().filter_map(Pair::from_step) {
            for cell in [pair.axis(), pair.child()].map(Cell::from) {
                palette.extend(Some(cell).filter(|cell| !palette.contains(cell)));
            }
        }
        let blueprint = Blueprint { form, links, has_ghost, palette };
        let start = Position::try_from(scene.field())?;
        ensure!(Site::new(&blueprint, start)?.missing(start).is_some(), message!("lesson.form-does-not-fit"));
        let start = Record { deck: Some(deck), ..Record::new(Scene::new(start.into(), Rules::game())) };
        Ok(Self { start, aim: Aim::Build(blueprint), words: None })
    }

    /// The pair in hand is the first of the steps.
    pub fn placing(position: Position, steps: Vec<Step>, places: Vec<Placement>) -> Result<Self> {
        let mut scene = Scene::new(position.into(), Rules::game().with_esports(true));
        scene.set_turns(Vec::new(), steps)?;
        Self::new(scene, Aim::Place(places))
    }

    fn new(mut scene: Scene, aim: Aim) -> Result<Self> {
        scene.make_room();
        scene.set_rules(scene.rules().clone().with_hidden_row_by_default());
        scene.set_turns(Vec::new(), scene.steps())?;
        Ok(Self { start: Record::new(scene), aim, words: None })
    }

    /// One line by which a puzzle or a retry is known, and from which it can be set again.
    pub fn name(&self) -> String {
        match &self.aim {
            Aim::Place(places) => name_with(&self.start.scene, &format!("{PLACE}{}", spaced(places))),
            _ => name_of(&self.start.scene),
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        let parts = <[&str; 3]>::try_from(Vec::from_iter(name.split(" | ")));
        let [rows, steps, aim] = parts.ok().or_refuse(message!("quiz.damaged"))?;
        let (position, steps) = (rows.parse::<Position>()?, Step::parse_all(steps)?);
        if let Some(places) = aim.strip_prefix(PLACE) {
            return Self::placing(position, steps, places.split(' ').map(str::parse).collect::<Result<_>>()?);
        }
        let mut scene = Scene::new(position.into(), Rules::game());
        scene.set_turns(Vec::new(), steps)?;
        scene.set_goal(Some(aim.parse()?));
        Self::puzzle(scene)
    }

    /// Whether a record is an attempt at this very exercise.
    pub fn is_tried_in(&self, tried: &Record) -> bool {
        let (own, origin) = (&self.start.scene, |record: &Record| record.deck.map(|deck| deck.origin));
        (tried.scene.field(), tried.scene.goal()) == (own.field(), own.goal())
            && origin(tried) == origin(&self.start)
            && tried.scene.steps().starts_with(own.next_steps())
    }

    pub fn site(&self) -> Option<Site> {
        let Aim::Build(blueprint) = &self.aim else { return None };
        Site::new(blueprint, Position::try_from(self.start.scene.field()).ok()?).ok()
    }

    pub fn outcome(&self, work: &Work) -> Outcome {
        let moves = work.scene().moves();
        let is_met = match &self.aim {
            Aim::Goal => return outcome_of_puzzle(work.scene()),
            Aim::Watch(all) => moves.len() >= all.len(),
            Aim::Build(_) => self.is_built(moves).unwrap_or(false),
            Aim::Place(places) => match moves.first() {
                Some(played) if places.iter().any(|&place| lands_as(played, place)) => true,
                Some(_) => return Outcome::Missed(message!("retry.missed")),
                None => false,
            },
        };
        match (is_met, work.is_lost()) {
            (true, _) => Outcome::Solved,
            (false, true) => Outcome::Missed(message!("game.over")),
            (false, false) => Outcome::Open,
        }
    }

    fn is_built(&self, moves: &[Move]) -> Option<bool> {
        let (site, (last, earlier)) = (self.site()?, moves.split_last()?);
        Some(site.is_met_by(site.positions(earlier).pop()?, pair_of(last)?, last.placement()?))
    }
}

pub fn outcome_of_puzzle(puzzle: &Scene) -> Outcome {
    match puzzle.verdict() {
        Some(verdict) if verdict.is_solved() => Outcome::Solved,
        Some(verdict) if verdict.kind() != VerdictKind::PairsLeft && !puzzle.moves().is_empty() => {
            Outcome::Missed(message!("quiz.missed", verdict))
        }
        _ => Outcome::Open,
    }
}

/// A puzzle is known by what it is, so it stays solved in whatever file or URL it comes.
pub fn name_of(puzzle: &Scene) -> String {
    name_with(puzzle, &puzzle.goal().map(Goal::text).unwrap_or_default())
}

fn name_with(scene: &Scene, aim: &str) -> String {
    let rows = scene.field().rows();
    let empty_rows = rows.iter().take_while(|row| row.trim_matches('.').is_empty()).count().min(rows.len() - 1);
    format!("{} | {} | {aim}", rows[empty_rows..].join("/"), spaced(&scene.steps()))
}

pub fn lands_as(played: &Move, place: Placement) -> bool {
    pair_of(played).zip(played.placement()).is_some_and(|(pair, own)| pair.lands_alike(own, place))
}
