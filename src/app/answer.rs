//! What searches find. It is plain data, because in a browser it comes from another thread as JSON.

use crate::words::Words;

use crate::{Advice, Cell, Explanation, Grade, Judgement, Move, Pair, Placement, Pos, Side, Suggestion};
use serde::{Deserialize, Serialize};

use super::review::Judged;

const MOST_LISTED: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Answer {
    Chain(Box<Insight>),
    Coach(Coaching),
    Verdict(Ruling),
    Count(Count),
    Hint(Hint),
    /// A puzzle in the full notation. A variant also says what was changed.
    Puzzle {
        text: String,
        change: String,
    },
    /// How much of a review is done, from 0 to 1.
    Progress(f64),
    /// The moves of a review, and their sum.
    Judged(Judged),
    /// What the coach and hindsight make of the same pairs. This ends a review.
    Compared(Vec<String>),
    Recap(Recap),
    /// Why the search cannot be made.
    Refusal(String),
}

/// A cell at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    pos: Pos,
    cell: Cell,
}

impl Spot {
    pub fn new(pos: Pos, cell: Cell) -> Self {
        Self { pos, cell }
    }

    /// The axis and the child of a pair that hangs in two rows. Row 1 is the lower.
    pub fn of_pair(pair: Pair, placement: Placement) -> [Self; 2] {
        let column = placement.column();
        let (axis, child) = match placement.side() {
            Side::Up => (Pos::new(column, 1), Pos::new(column, 2)),
            Side::Down => (Pos::new(column, 2), Pos::new(column, 1)),
            Side::Left => (Pos::new(column, 1), Pos::new(column - 1, 1)),
            Side::Right => (Pos::new(column, 1), Pos::new(column + 1, 1)),
        };
        [Self::new(axis, pair.axis().into()), Self::new(child, pair.child().into())]
    }

    pub fn pos(self) -> Pos {
        self.pos
    }

    pub fn cell(self) -> Cell {
        self.cell
    }
}

/// The part of an [`Explanation`] that is shown beside the field.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Insight {
    pub chains: usize,
    pub score: u64,
    /// The best one, if the chain is waiting for one.
    pub trigger: Option<Addition>,
    /// Each cell of the chain's field, with the link in which it goes.
    pub order: Vec<(Spot, Option<usize>)>,
    /// Why the chain stops, the likeliest reason first.
    pub near_misses: Vec<String>,
    pub extensions: Vec<Addition>,
}

/// Puyos that would fire a chain or make it longer.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Addition {
    pub words: String,
    pub chains: usize,
    pub spots: Vec<Spot>,
    pub moves: Vec<Move>,
    /// Whether the last of the spots fires the chain. It does not in a field that starts by itself.
    pub has_trigger: bool,
    pub is_reachable: bool,
}

impl Insight {
    pub fn new(explanation: &Explanation, words: Words) -> Self {
        let outcome = explanation.report().outcome();
        let cells = explanation.field().cells().filter(|&(_, cell)| cell != Cell::Empty);
        let addition = |suggestion| Addition::new(suggestion, words);
        let extensions = explanation.extensions().iter().map(addition);
        Self {
            chains: outcome.chains(),
            score: outcome.score(),
            trigger: explanation.triggers().first().map(addition),
            order: cells.map(|(pos, cell)| (Spot::new(pos, cell), explanation.link_of(pos))).collect(),
            near_misses: explanation.near_misses().iter().take(MOST_LISTED).map(|miss| words.say(miss)).collect(),
            // A field that starts by itself is not played by pairs, so reach does not matter there.
            extensions: extensions.filter(|it| it.is_reachable || !it.has_trigger).take(MOST_LISTED).collect(),
        }
    }
}

impl Addition {
    fn new(suggestion: &Suggestion, words: Words) -> Self {
        Self {
            words: words.say(suggestion),
            chains: suggestion.chains(),
            spots: suggestion.changes().iter().map(|change| Spot::new(change.pos(), change.after())).collect(),
            moves: suggestion.moves().to_vec(),
            has_trigger: suggestion.branch().is_some(),
            is_reachable: suggestion.is_reachable(),
        }
    }

    /// The puyos that can be added while the chain goes on waiting, and the one that fires it.
    pub fn quiet_and_trigger(&self) -> (&[Spot], &[Spot]) {
        self.spots.split_at(self.spots.len().saturating_sub(self.has_trigger.into()))
    }
}

/// The best few places for the pair in hand.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Coaching {
    /// The best comes first.
    pub placements: Vec<Placement>,
    /// What speaks for each.
    pub reasons: Vec<String>,
    /// Moves that start with the best one and end in a chain. All but the first few play imagined pairs.
    pub plan: Vec<Move>,
}

impl Coaching {
    pub fn new(advice: &Advice, words: Words) -> Self {
        let placements = Vec::from_iter(advice.placements().iter().take(MOST_LISTED).map(|each| each.placement()));
        let reasons = placements.iter().filter_map(|&placement| advice.reason_for(placement));
        let (reasons, plan) = (reasons.map(|reason| words.say(&reason)).collect(), advice.plan());
        Self { placements, reasons, plan: plan.map_or(Vec::new(), |plan| plan.moves().to_vec()) }
    }
}

/// The coach's verdict on a pair that was placed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ruling {
    pub grade: String,
    pub is_mistake: bool,
    /// The gravest fault, and the cells that show it. A good move has none.
    pub reason: String,
    pub cells: Vec<Pos>,
    /// Whether that fault harms a chain or a form, and does not only cost time or length.
    pub is_about_chain: bool,
    pub better: Option<Move>,
}

impl Ruling {
    pub fn new(judgement: &Judgement, words: Words) -> Self {
        let reason = judgement.reasons().first();
        Self {
            grade: words.say(&judgement.grade()),
            is_mistake: judgement.grade() == Grade::Mistake,
            reason: reason.map(|reason| words.say(reason)).unwrap_or_default(),
            cells: reason.map_or(Vec::new(), |reason| reason.cells().to_vec()),
            is_about_chain: reason.is_some_and(|reason| !["split", "shorter", "tower"].contains(&reason.kind())),
            better: judgement.better().map(|(better, _)| better.clone()),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Count {
    pub solutions: usize,
    pub first: Vec<Move>,
    pub is_searching: bool,
    /// Whether these are all the solutions that there are.
    pub is_complete: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// No solution starts with more than this many of the moves that were played.
    pub moves_kept: usize,
    /// One that starts with so many. It is empty if none was found.
    pub solution: Vec<Move>,
    /// Whether the search ran to its end.
    pub is_complete: bool,
    /// What the rest of that solution is about, with no word of where a pair goes.
    pub idea: Option<String>,
}

/// A short review, for the card at the end of a game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Recap {
    pub summary: Vec<String>,
    pub moments: Vec<Moment>,
}

/// A move to retry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Moment {
    pub number: usize,
    /// The name of its exercise.
    pub exercise: String,
    pub is_mistake: bool,
}
