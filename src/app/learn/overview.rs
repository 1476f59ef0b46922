//! How far a person has come, in lessons, on the ladder and in games.

use serde::Serialize;

use super::exercise::Aim;
use super::ladder::{self, DAY};
use super::lesson::Lesson;
use crate::app::board::Board;
use crate::app::progress::Progress;
use crate::words::Words;
use crate::{Cell, Field, Rules, message};

/// The lists of games and of ratings hold only this many, the latest ones.
const MOST_LISTED: usize = 100;
/// A small picture of a field is at least this high.
const LEAST_ROWS: usize = 6;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub lessons: Vec<LessonEntry>,
    /// The id of the first lesson that is not done.
    pub next_lesson: Option<String>,
    pub rating: u32,
    /// That of the ladder's next new puzzle, from 1 to 10.
    pub difficulty: usize,
    pub puzzles_solved: usize,
    /// How many failed puzzles and own mistakes are ready to come back.
    pub returns_due: usize,
    pub is_daily_solved: bool,
    /// Each has a label and a value. There is none before there is something to show.
    pub bests: Vec<(String, String)>,
    /// The oldest comes first, as in `ratings`.
    pub games: Vec<GameEntry>,
    /// The rating after each rated puzzle.
    pub ratings: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonEntry {
    pub id: String,
    pub title: String,
    pub about: String,
    pub board: Board,
    pub steps: usize,
    pub steps_done: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameEntry {
    /// In milliseconds since 1970.
    pub time: u64,
    /// Its longest chain.
    pub links: usize,
    pub score: u64,
    pub is_success: bool,
}

impl Overview {
    pub fn new(progress: &Progress, now: u64, words: Words) -> Self {
        let entry = |lesson: Lesson| LessonEntry {
            board: picture_of(&lesson),
            steps: lesson.steps.len(),
            steps_done: lesson.steps_done(progress),
            id: lesson.id,
            title: lesson.title,
            about: lesson.about,
        };
        let lessons = Vec::from_iter(Lesson::course(words.language).map(entry));
        let games = progress.games().into_iter().map(|game| GameEntry {
            time: game.time,
            links: game.links,
            score: game.score,
            is_success: game.is_success,
        });
        Self {
            next_lesson: lessons.iter().find(|entry| entry.steps_done < entry.steps).map(|entry| entry.id.clone()),
            lessons,
            rating: ladder::rating(progress),
            difficulty: ladder::difficulty(progress),
            puzzles_solved: progress.puzzles_solved(),
            returns_due: ladder::returns_due(progress, now).len(),
            is_daily_solved: progress.has_solved_daily(now / DAY),
            bests: bests(progress, words),
            games: latest(games.collect()),
            ratings: latest(ladder::ratings(progress).into_iter().map(|(_, rating)| rating).collect()),
        }
    }
}

fn bests(progress: &Progress, words: Words) -> Vec<(String, String)> {
    let (games, ratings) = (progress.games(), ladder::ratings(progress));
    let solved = ratings.iter().filter(|(tried, _)| tried.is_solved);
    let met = games.iter().filter(|game| game.is_success).count();
    let bests = [
        (message!("best.chain"), games.iter().map(|game| game.links as u64).max()),
        (message!("best.score"), games.iter().map(|game| game.score).max()),
        (message!("best.targets"), Some(met as u64)),
        (message!("best.rating"), solved.clone().map(|&(_, rating)| rating.into()).max()),
        (message!("best.difficulty"), solved.filter_map(|(tried, _)| Some(tried.difficulty? as u64)).max()),
    ];
    let shown = bests.into_iter().filter_map(|(label, best)| Some((label, best.filter(|&best| best > 0)?)));
    shown.map(|(label, best)| (words.say(&label), best.to_string())).collect()
}

fn latest<T>(mut all: Vec<T>) -> Vec<T> {
    all.split_off(all.len().saturating_sub(MOST_LISTED))
}

/// The last chain that a lesson shows.
pub(in crate::app) fn picture_of(lesson: &Lesson) -> Board {
    let shown = lesson.steps.iter().rfind(|step| matches!(step.aim, Aim::Watch(_))).unwrap_or(&lesson.steps[0]);
    thumbnail(shown.start.scene.field())
}

/// A field without the empty rows at its top.
pub(in crate::app) fn thumbnail(field: &Field) -> Board {
    let filled = field.cells().filter(|&(_, cell)| cell != Cell::Empty);
    let rows = filled.map(|(pos, _)| pos.row()).fold(LEAST_ROWS, usize::max);
    let mut board = Board::of_field(field, &Rules::game());
    (board.shape.rows, board.shape.visible_rows, board.shape.death_cell) = (rows, rows, None);
    board
}
