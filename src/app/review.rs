//! A game's review on the screen, as its answers come in.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::board::Board;
use super::codes::place_of;
use super::question::Question;
use super::record::{Line, Record};
use crate::app::refusal::Result;
use crate::render::graph;
use crate::words::Words;
use crate::{Event, Move, RemarkKind, ReviewSearch, ReviewedMove, Rules, Scene};

/// Whoever reviews a game means the game's hidden row, though a text seldom says so.
pub fn search(game: &Scene) -> Result<ReviewSearch> {
    ReviewSearch::new(game.field(), game.moves(), &game.rules().clone().with_hidden_row_by_default())
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reviewing {
    /// The move that is shown, from 0.
    pub current: usize,
    /// It is empty until every move has been measured.
    pub moves: Vec<Measured>,
    /// The markup of the graph of those moves.
    pub graph: String,
    /// The longest chain that one of them fired.
    pub longest: usize,
    /// How much of the search is done, from 0 to 1.
    pub progress: f64,
    /// What the coach and hindsight make of the same pairs. They come last.
    pub comparisons: Option<Vec<String>>,
    /// Why the game cannot be reviewed.
    pub refusal: Option<String>,
    #[serde(skip)]
    pub(super) game: Record,
    /// The move that the person went to.
    #[serde(skip)]
    pub(super) chosen: Option<usize>,
    #[serde(skip)]
    question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Measured {
    pub played: Landing,
    pub better: Option<Landing>,
    pub remark: Option<String>,
    pub is_flagged: bool,
}

/// The field as a move lands, before anything pops, and what the move achieved.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Landing {
    pub played: Move,
    pub place: String,
    pub board: Board,
    pub fired: usize,
    pub waiting: usize,
    pub built: usize,
}

impl Reviewing {
    pub(super) fn new(game: Record, chosen: Option<usize>, words: Words) -> Result<Self> {
        drop(search(&game.scene)?);
        let (question, current) = (Question::review(&game.scene, words.language), chosen.unwrap_or(0));
        Ok(Self {
            current,
            moves: Vec::new(),
            graph: String::new(),
            longest: 0,
            progress: 0.0,
            comparisons: None,
            refusal: None,
            game,
            chosen,
            question,
        })
    }

    pub(super) fn question(&self) -> Option<&Question> {
        (self.comparisons.is_none() && self.refusal.is_none()).then_some(&self.question)
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.current = index.min(self.game.scene.moves().len() - 1);
        self.chosen = Some(self.current);
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Progress(progress) => self.progress = progress,
            Answer::Measured(moves) => {
                // A review opens at its first fault or, if there is none, at its longest chain.
                let longest = (0..moves.len()).max_by_key(|&index| moves[index].played.fired);
                let first_fault = moves.iter().position(|each| each.is_flagged);
                self.current = self.chosen.or(first_fault).or(longest).unwrap_or(0).min(moves.len() - 1);
                self.longest = longest.map_or(0, |index| moves[index].played.fired);
                self.graph = graph::markup(&Vec::from_iter(moves.iter().map(Measured::column))).into_string();
                self.moves = moves;
            }
            Answer::Compared(comparisons) => (self.comparisons, self.progress) = (Some(comparisons), 1.0),
            Answer::Refusal(refusal) => self.refusal = Some(refusal),
            _ => {}
        }
    }

    /// The game as it stood before the move that is shown. Its later moves are kept as a line.
    pub(super) fn before_chosen_move(&self) -> Result<Record> {
        let (mut record, moves) = (self.game.clone(), self.game.scene.moves());
        record.find_deal();
        record.scene.set_turns(Vec::new(), self.game.scene.steps())?;
        record.scene.play(moves[..self.current.min(moves.len())].to_vec())?;
        record.lines.push(Line { moves: moves.to_vec(), pairs: None });
        Ok(record)
    }
}

impl Measured {
    pub(super) fn new(each: &ReviewedMove, rules: &Rules, words: Words) -> Self {
        let is_bad = |kind| !matches!(kind, RemarkKind::Extended | RemarkKind::Kept | RemarkKind::AfterLoss);
        Self {
            played: Landing::new(each, rules),
            better: each.better().map(|better| Landing::new(better, rules)),
            remark: each.remark().map(|remark| words.say(remark)),
            is_flagged: each.remark().is_some_and(|remark| is_bad(remark.kind())),
        }
    }

    fn column(&self) -> graph::Column {
        let Landing { built, waiting, fired, .. } = self.played;
        graph::Column { built, waiting, fired, is_flagged: self.is_flagged, words: None }
    }
}

impl Landing {
    fn new(each: &ReviewedMove, rules: &Rules) -> Self {
        let (rules, played) = (rules.clone().with_wait_for_move(true), each.played().clone());
        let mut events = crate::trace(each.field_before(), std::slice::from_ref(&played), &rules).into_iter().flatten();
        let board = events.find_map(|event| match event {
            Event::Move { landed, field, .. } => Some(Board::of_field(&field, &rules).outlining(&landed)),
            _ => None,
        });
        let (fired, waiting, built) = (each.chains(), each.potential(), each.built());
        Self { place: place_of(&played), played, board: board.unwrap_or_default(), fired, waiting, built }
    }
}
