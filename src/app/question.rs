//! What the app wants to have searched for. A question holds all that its search needs.

use crate::{Field, Goal, Language, Move, Puzzle, Rules, Scene, Step, message};
use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::learn::exercise::Aim;
use super::learn::planner::PAIRS_AHEAD;
use super::refusal::OrRefuse;
use super::work::Work;
use crate::chain::replay::{field_after, rules_after};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Topic {
    /// The chain in the field: its trigger, why it stops and how it could grow.
    Chain,
    /// Where the pair in hand should go.
    Coach,
    /// How good the last pair's placement was.
    Verdict,
    /// How many solutions a puzzle has.
    Count,
    /// How much of the moves can stay in a solution, and how that goes on.
    Hint,
    /// The least changed variant of a puzzle that has one solution.
    Variant,
    /// A whole game, move by move.
    Review,
    /// The summary of a game's review, and its moments to retry.
    Recap,
    NewPuzzle {
        level: usize,
        seed: u64,
    },
    /// A new puzzle of a difficulty.
    Rung {
        difficulty: usize,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Question {
    pub topic: Topic,
    /// The code of the language in which the answer is worded.
    pub language: String,
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub coach: CoachChoice,
    pub field: Field,
    pub rules: Rules,
    pub moves: Vec<Move>,
    /// Every step that is dealt, those of the moves too.
    pub steps: Vec<Step>,
    pub goal: Option<Goal>,
    /// What a hint is to lead to.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub(super) aim: Aim,
    /// The links of a game's target, which the coach must not talk the player out of.
    pub(super) target: Option<usize>,
}

/// How the coach plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CoachChoice {
    pub style: crate::Style,
    pub form: Option<crate::Form>,
}

impl Question {
    /// It leaves out what does not matter to its topic, so that it stays the same while that changes.
    pub(super) fn about(topic: Topic, work: &Work, language: Language) -> Self {
        let (scene, field, rules) = (work.scene(), work.field().clone(), work.rules().clone());
        let of_field = Self {
            topic,
            language: language.code().into(),
            coach: CoachChoice::default(),
            field,
            rules,
            moves: Vec::new(),
            steps: Vec::new(),
            goal: None,
            aim: Aim::Goal,
            target: None,
        };
        match topic {
            Topic::Chain => of_field,
            Topic::Coach => {
                let in_sight = scene.next_steps().iter().take(Deck::IN_SIGHT).cloned();
                Self { field: work.ground(), steps: in_sight.collect(), ..of_field }
            }
            Topic::Verdict => {
                let before = scene.moves().iter().rposition(|played| played.placement().is_some()).unwrap_or(0);
                let (earlier, later) = scene.moves().split_at(before);
                let steps = later.iter().filter_map(Move::step).chain(scene.next_steps().iter().cloned());
                Self {
                    field: field_after(scene.field(), earlier, scene.rules()),
                    rules: rules_after(scene.field(), earlier, scene.rules()),
                    moves: later.iter().take(1).cloned().collect(),
                    steps: steps.take(Deck::IN_SIGHT).collect(),
                    ..of_field
                }
            }
            Topic::Count | Topic::Variant => {
                let (field, rules) = (scene.field().clone(), scene.rules().clone());
                Self { field, rules, steps: scene.steps(), goal: scene.goal().cloned(), ..of_field }
            }
            Topic::Hint => {
                let later = work.deck().map_or(Vec::new(), |mut deck| deck.deal(PAIRS_AHEAD));
                let puzzle = Self::about(Topic::Count, work, language);
                let steps = if scene.goal().is_some() { scene.steps() } else { [scene.steps(), later].concat() };
                Self { topic, moves: scene.moves().to_vec(), steps, ..puzzle }
            }
            Topic::Review => Self::review(scene, language),
            Topic::Recap => Self { topic, ..Self::review(scene, language) },
            Topic::NewPuzzle { .. } | Topic::Rung { .. } => {
                Self { field: Field::default(), rules: Rules::game(), ..of_field }
            }
        }
    }

    pub(super) fn review(game: &Scene, language: Language) -> Self {
        let (field, rules, moves) = (game.field().clone(), game.rules().clone(), game.moves().to_vec());
        Self {
            topic: Topic::Review,
            language: language.code().into(),
            coach: CoachChoice::default(),
            field,
            rules,
            moves,
            steps: game.steps(),
            goal: None,
            aim: Aim::Goal,
            target: None,
        }
    }

    /// The field, the moves and the steps after them as a game.
    pub(super) fn game(&self) -> Result<Scene, crate::Error> {
        let mut scene = Scene::new(self.field.clone(), self.rules.clone().with_hidden_row_by_default());
        scene.set_turns(self.moves.clone(), self.steps.iter().skip(self.moves.len()).cloned().collect())?;
        Ok(scene)
    }

    /// The field, the steps and the goal as a puzzle, in which row 13 is hidden unless the rules say otherwise.
    pub fn puzzle(&self) -> Result<Scene, crate::Error> {
        let mut scene = Scene::new(self.field.clone(), self.rules.clone().with_hidden_row_by_default());
        scene.set_turns(Vec::new(), self.steps.clone())?;
        scene.set_goal(self.goal.clone());
        Ok(scene)
    }

    /// That puzzle, for the solver.
    pub(super) fn to_solve(&self) -> Result<Puzzle, crate::Error> {
        let scene = self.puzzle()?;
        let goal = scene.goal().filter(|_| !self.steps.is_empty()).or_refuse(message!("author.incomplete"))?;
        Puzzle::new(scene.field(), &scene.steps(), goal, scene.rules())
    }
}
