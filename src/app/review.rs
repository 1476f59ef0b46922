//! A game's review on the screen, as its answers come in.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::board::{Board, Icon, Ink, Outline};
use super::question::Question;
use super::record::{Line, Record};
use crate::app::refusal::Result;
use crate::render::graph;
use crate::render::review::summary;
use crate::words::Words;
use crate::{Event, Grade, Judgement, Reason, ReviewSearch, ReviewedMove, Rules, Scene};

/// Whoever reviews a game means the game's hidden row, though a text seldom says so.
pub fn search(game: &Scene) -> Result<ReviewSearch> {
    let rules = game.rules().clone().with_hidden_row_by_default();
    Ok(ReviewSearch::new(game.field(), game.moves(), &rules)?.with_next_steps(game.next_steps()))
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reviewing {
    /// The move that is shown, from 0.
    pub current: usize,
    /// It is empty until every move has been judged.
    pub judged: Judged,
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Judged {
    pub moves: Vec<Measured>,
    /// One line for each measure of the whole game.
    pub summary: Vec<String>,
    /// The moves to retry, from 0.
    pub moments: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Measured {
    pub played: Landing,
    pub better: Option<Landing>,
    pub remark: Option<String>,
    pub is_loose: bool,
    pub is_mistake: bool,
}

/// The field as a move lands, before anything pops, and what the move achieved.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Landing {
    pub icon: Icon,
    pub board: Board,
    /// What speaks against the move or, for a better one, for it. Its cells are framed on the board.
    pub reason: Option<String>,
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
            judged: Judged::default(),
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
            Answer::Judged(judged) => {
                // A review opens at its first moment to retry or, if there is none, at its longest chain.
                let (moves, moment) = (&judged.moves, judged.moments.first().copied());
                let longest = (0..moves.len()).max_by_key(|&index| moves[index].played.fired);
                self.current = self.chosen.or(moment).or(longest).unwrap_or(0).min(moves.len() - 1);
                self.longest = longest.map_or(0, |index| moves[index].played.fired);
                self.graph = graph::markup(&Vec::from_iter(moves.iter().map(Measured::column))).into_string();
                self.judged = judged;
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

impl Judged {
    pub(super) fn new(search: &ReviewSearch, rules: &Rules, words: Words) -> Self {
        let sum = search.summary();
        Self {
            moves: search.moves().iter().map(|each| Measured::new(each, rules, words)).collect(),
            summary: summary(&sum).iter().map(|line| words.say(line)).collect(),
            moments: sum.moments.iter().map(|number| number - 1).collect(),
        }
    }
}

impl Measured {
    fn new(each: &ReviewedMove, rules: &Rules, words: Words) -> Self {
        let grade = each.judgement().map(Judgement::grade);
        let fault = each.judgement().and_then(|judgement| judgement.reasons().first());
        let merit = each.judgement().and_then(Judgement::better).map(|(_, merit)| merit);
        Self {
            played: Landing::new(each, fault, rules, words),
            better: each.better().map(|better| Landing::new(better, merit, rules, words)),
            remark: each.remark().map(|remark| words.say(remark)),
            is_loose: grade == Some(Grade::Loose),
            is_mistake: grade == Some(Grade::Mistake),
        }
    }

    fn column(&self) -> graph::Column {
        let Landing { built, waiting, fired, .. } = self.played;
        graph::Column { built, waiting, fired, is_loose: self.is_loose, is_mistake: self.is_mistake, words: None }
    }
}

impl Landing {
    fn new(each: &ReviewedMove, reason: Option<&Reason>, rules: &Rules, words: Words) -> Self {
        let (rules, played) = (rules.clone().with_wait_for_move(true), each.played().clone());
        let mut events = crate::trace(each.field_before(), std::slice::from_ref(&played), &rules).into_iter().flatten();
        let board = events.find_map(|event| match event {
            Event::Move { landed, field, .. } => Some(Board::of_field(&field, &rules).outlining(&landed)),
            _ => None,
        });
        let mut board = board.unwrap_or_default();
        let cells = reason.into_iter().flat_map(Reason::cells);
        board.outlines.extend(cells.map(|&pos| Outline { is_dashed: true, ..Outline::new(pos, Ink::Accent) }));
        let (fired, waiting, built) = (each.chains(), each.potential(), each.built());
        let reason = reason.map(|reason| words.say(reason));
        Self { icon: Icon::of_move(&played, words), board, reason, fired, waiting, built }
    }
}
