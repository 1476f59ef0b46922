//! All that a trace is to show, and what a quick replay tells of it beforehand.

use std::sync::OnceLock;

use super::referee::Referee;
use super::replay::replay_turns;
use super::verdict::{Verdict, VerdictKind};
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::message;
use crate::words::Message;

#[derive(Debug)]
pub(crate) struct Script {
    pub start: Field,
    pub rules: Rules,
    pub moves: Vec<Move>,
    /// What comes after the moves.
    pub next_steps: Vec<Step>,
    pub goal: Option<Goal>,
    /// What the moves should have been made of.
    pub dealt: Vec<Step>,
    survey: OnceLock<Survey>,
}

#[derive(Debug, Default)]
pub(crate) struct Survey {
    /// That ever holds anything.
    pub highest_row: usize,
    pub met: Option<Rest>,
    pub lost: Option<Rest>,
    /// The first move of a puzzle that no player could make.
    out_of_reach: Option<usize>,
    /// For a puzzle that is not solved: what its moves lack, in words.
    shortfall: Option<Message>,
}

/// The moment when a move's chain has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rest {
    pub moves_played: usize,
    pub links: usize,
}

/// Such as `RG BB`.
pub(crate) fn spaced(steps: &[Step]) -> String {
    Vec::from_iter(steps.iter().map(Step::to_string)).join(" ")
}

impl Script {
    /// The moves must have been checked.
    pub(crate) fn new(start: &Field, moves: &[Move], rules: &Rules) -> Self {
        let (start, moves, rules) = (start.clone(), moves.to_vec(), rules.clone());
        Self { start, rules, moves, next_steps: Vec::new(), goal: None, dealt: Vec::new(), survey: OnceLock::new() }
    }

    pub(crate) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| {
            let mut survey = Survey { highest_row: self.start.highest_row(), ..Survey::default() };
            if !self.moves.is_empty() || self.goal.is_some() {
                self.follow_moves(&mut survey);
            }
            survey
        })
    }

    fn follow_moves(&self, survey: &mut Survey) {
        let is_game = self.rules.is_game(&self.start);
        let mut referee = self.goal.as_ref().map(|goal| Referee::new(goal, &self.start));
        let (mut rules, mut legal) = (self.rules.clone(), self.rules.legal_placements(&self.start));
        replay_turns(&self.start, &self.moves, &self.rules, |turn| {
            survey.highest_row = turn.landed.iter().map(|pos| pos.row()).fold(survey.highest_row, usize::max);
            if survey.met.or(survey.lost).is_some() {
                return;
            }
            if is_game && self.goal.is_some() {
                if !legal.allows(turn.played) {
                    survey.out_of_reach.get_or_insert(turn.number);
                }
                rules.follow(turn.played, turn.landed.len());
                legal = rules.legal_placements(turn.field);
            }
            let rest = Some(Rest { moves_played: turn.number, links: turn.chain.len() });
            if referee.as_mut().is_some_and(|referee| referee.is_met(turn.chain, turn.field)) {
                survey.met = rest;
            } else if is_game && turn.field.is_lost() {
                survey.lost = rest;
            }
        });
        survey.shortfall = referee.map(|referee| referee.shortfall());
    }

    /// The field once this move has landed, or the starting field for 0.
    #[cfg(feature = "render")]
    pub(crate) fn field_before_chain(&self, moves_played: usize) -> Field {
        let Some((played, earlier)) = self.moves[..moves_played].split_last() else {
            return if self.rules.settles() { self.start.settled() } else { self.start.clone() };
        };
        let mut field = super::replay::field_after(&self.start, earlier, &self.rules);
        played.land(&mut field);
        field
    }

    /// What is dealt after this many moves.
    pub(crate) fn steps_after(&self, moves_played: usize) -> impl Iterator<Item = Step> {
        self.moves[moves_played..].iter().filter_map(Move::step).chain(self.next_steps.iter().cloned())
    }

    /// For a puzzle: its goal and its pairs.
    pub(crate) fn task(&self) -> Vec<Message> {
        let Some(goal) = &self.goal else { return Vec::new() };
        vec![message!("story.goal", goal), message!("story.pairs", pairs = spaced(&self.dealt))]
    }

    /// `None` unless this is a puzzle.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.goal.as_ref()?;
        let survey = self.survey();
        let (kind, reason) = if let Some(foul) = self.foul() {
            (VerdictKind::Foul, foul)
        } else if let Some(rest) = survey.met {
            (VerdictKind::Solved, message!("verdict.met", number = rest.moves_played))
        } else if let Some(rest) = survey.lost {
            (VerdictKind::Lost, rest.as_loss())
        } else if let pairs @ 1.. = self.pairs_left() {
            (VerdictKind::PairsLeft, message!("verdict.pairs-left", pairs))
        } else {
            (VerdictKind::Missed, survey.shortfall.clone()?)
        };
        Some(Verdict { kind, reason })
    }

    /// The verdict as sentences, and a lost game whether it is a puzzle or not.
    pub(crate) fn verdicts(&self) -> Vec<Message> {
        let Survey { met, lost, .. } = *self.survey();
        let has_begun = met.is_some() || self.moves.iter().any(|played| !matches!(played, Move::Nuisance { .. }));
        let of_puzzle = self.verdict().filter(|_| has_begun).map(|reason| match (reason.kind, met) {
            (VerdictKind::Solved, Some(rest)) => message!("story.solved", number = rest.moves_played),
            (_, Some(rest)) => message!("story.no-solution", number = rest.moves_played, reason),
            (VerdictKind::PairsLeft, _) => message!("story.not-yet"),
            (VerdictKind::Lost, _) => message!("story.not-met"),
            _ => message!("story.missed", reason),
        });
        of_puzzle.into_iter().chain(lost.map(|rest| message!("story.lost", number = rest.moves_played))).collect()
    }

    /// Why the moves cannot count as a solution, whatever they achieve.
    fn foul(&self) -> Option<Message> {
        let survey = self.survey();
        let judged = survey.met.map_or(self.moves.len(), |rest| rest.moves_played);
        for (number, played) in (1..).zip(&self.moves[..judged]) {
            return Some(match self.dealt.get(number - 1) {
                Some(step) if step.is_played_by(played) => continue,
                Some(step) => message!("verdict.other-pair", number, played, step),
                None => message!("verdict.extra-move", number),
            });
        }
        survey.out_of_reach.map(|number| message!("verdict.out-of-reach", number))
    }

    fn pairs_left(&self) -> usize {
        self.next_steps.iter().filter(|step| matches!(step, Step::Pair { .. })).count()
    }
}

impl Rest {
    fn as_loss(self) -> Message {
        message!("verdict.death-cell", number = self.moves_played)
    }
}
