//! All that a screen shows. It says what is there, and a front end decides how that looks.

use serde::{Serialize, Serializer};

use super::action::Action;
use super::answer::{Insight, Spot};
use super::board::{Board, Icon};
use super::dialog::Dialog;
use super::history::Id;
use super::keys::KeyGroup;
use super::learn::game::Target;
use super::learn::lesson::Lesson;
use super::reading::Reading;
use super::review::Reviewing;
use super::shelf::{self, Screen};
use super::source::Source;
use crate::words::{Say, Words};
use crate::{Cell, Field, Frame, Move, Pos, Rules, Step};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View<'a> {
    pub screen: Screen,
    /// The identity of the piece of work.
    pub id: &'a str,
    pub body: Body<'a>,
    /// What there is to say about the last action.
    pub message: &'a str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Body<'a> {
    Trace {
        source: &'a Source,
        reading: &'a Reading,
    },
    #[serde(serialize_with = "with_boards")]
    Desk(#[cfg_attr(feature = "typescript", ts(as = "DrawnDesk<'a>"))] Box<Desk<'a>>),
    Review(Option<&'a Reviewing>),
}

/// The editor. A terminal draws its field cell by cell, and the page gets [`Board`]s in place of those parts.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Desk<'a> {
    pub mode: Mode,
    /// Such as `deal 34066`.
    pub heading: Option<String>,
    /// The rules that are not the game's usual ones, as a text has them.
    pub unusual_rules: Option<String>,
    pub cursor: Pos,
    pub brush: Cell,
    /// What comes after the pair in hand, or all that is dealt while none is in hand.
    #[serde(skip)]
    pub next: &'a [Step],
    pub shows_advice: bool,
    pub shows_coach: bool,
    /// Whether the insight is about an earlier field.
    pub is_stale: bool,
    pub is_puzzle: bool,
    pub task: Option<Task>,
    /// That of a game of practice.
    pub target: Option<Target>,
    pub tally: Tally,
    pub card: Option<Card>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The column of the axis of the pair in hand.
    pub hand_column: Option<usize>,
    /// Whether a chain is playing in place.
    pub is_playing: bool,
    /// Whether puyos have just popped.
    pub bursts: bool,
    pub sections: Vec<Section>,
    /// The moves of the current line that are near the current one.
    #[serde(skip)]
    pub moves: Vec<Entry<'a>>,
    pub moves_played: usize,
    pub dialog: Option<&'a Dialog>,
    /// What the prompt that is open asks for.
    pub prompt: Option<String>,
    pub keys: Vec<KeyGroup>,

    #[serde(skip)]
    pub field: &'a Field,
    #[serde(skip)]
    pub rules: &'a Rules,
    /// The field before a move that has just been made, whose puyos may then be shown falling in.
    #[serde(skip)]
    pub field_before: Option<&'a Field>,
    /// While a chain plays in place, the snapshot to draw instead of the field.
    #[serde(skip)]
    pub frame: Option<&'a Frame>,
    /// The pair in hand, in the two rows over the field. Row 1 is the lower of them.
    #[serde(skip)]
    pub hanging: Vec<Spot>,
    /// Later ones are drawn over earlier ones.
    #[serde(skip)]
    pub ghosts: Vec<(Spot, Ghost)>,
    /// The cells that show what was wrong with the last pair.
    #[serde(skip)]
    pub faulty: Vec<Pos>,
    /// Words over the field, such as `3-chain`.
    #[serde(skip)]
    pub banner: Option<String>,
    /// For the map of the chain's order.
    #[serde(skip)]
    pub insight: Option<&'a Insight>,
    /// For the names of the icons.
    #[serde(skip)]
    pub words: Words,
}

/// What the person is to do.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Task {
    pub text: String,
    /// How many of its parts are done, and how many it has.
    pub progress: Option<(usize, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tally {
    /// The points of the whole game.
    pub score: u64,
    /// The links of the chain that the last move fired.
    pub links: usize,
    /// The nuisance that this chain sends, as what each icon of the game's tray is worth.
    pub tray: Vec<u64>,
}

/// How a puzzle or a game has ended, and the ways to go on.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub title: String,
    pub is_success: bool,
    pub lines: Vec<String>,
    /// The first is the one that most people want.
    pub choices: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    pub label: String,
    pub action: Action,
    pub board: Option<Board>,
}

/// A [`Desk`] as it is serialised.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DrawnDesk<'a> {
    #[serde(flatten)]
    desk: &'a Desk<'a>,
    board: Board,
    order: Option<Board>,
    next: Vec<Icon>,
    moves: Vec<DrawnEntry>,
}

/// An [`Entry`] as it is serialised.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DrawnEntry {
    id: Id,
    number: usize,
    icon: Icon,
    fired: usize,
    /// The other moves that were tried in its place.
    forks: Vec<(Id, Icon)>,
}

impl DrawnEntry {
    fn new(&Entry { id, number, played, fired, ref forks }: &Entry, words: Words) -> Self {
        let forks = forks.iter().map(|&(id, played)| (id, Icon::of_move(played, words))).collect();
        Self { id, number, icon: Icon::of_move(played, words), fired, forks }
    }
}

fn with_boards<S: Serializer>(desk: &Desk, serializer: S) -> Result<S::Ok, S::Error> {
    let insight = desk.insight.filter(|insight| insight.chains > 0);
    let order = insight.map(|insight| Board::of_order(insight, desk.field.width()));
    let next = desk.next.iter().map(|step| Icon::of(step, desk.words)).collect();
    let moves = desk.moves.iter().map(|entry| DrawnEntry::new(entry, desk.words)).collect();
    DrawnDesk { desk, board: Board::of_desk(desk), order, next, moves }.serialize(serializer)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Paint,
    Pairs,
    /// Pairs alone, with no painting.
    Practice,
    /// Any exercise in which pairs are placed.
    Puzzle,
    /// A step of a lesson in which the chain is played for the person.
    Watch,
}

/// Why a puyo that is not there is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ghost {
    /// The pair in hand would land here.
    Shadow,
    /// A puyo that the form of a lesson still needs. Nuisance stands for any spare colour.
    Form,
    Extension,
    Trigger,
    /// The coach ranks the placement that lands here so, from 1.
    Ranked(usize),
}

/// One move of the current line.
pub struct Entry<'a> {
    pub id: Id,
    /// Moves count from 1.
    pub number: usize,
    pub played: &'a Move,
    /// The length of the chain that it fired, if it has been played.
    pub fired: usize,
    /// The other moves that were tried in its place.
    pub forks: Vec<(Id, &'a Move)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Section {
    pub kind: SectionKind,
    pub title: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SectionKind {
    /// The task, the tally, the pair in hand and the card, for a front end that has only words for them.
    Status,
    /// What matters for the next move.
    Advice,
    /// What can wait until it is looked for.
    Background,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// What choosing the line does.
    pub action: Option<Action>,
    /// A picture for each placement whose code stands in the text, in their order.
    pub icons: Vec<Icon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    /// The one of several that is shown on the field.
    Chosen,
    Good,
    Bad,
}

/// A piece of work in the list of earlier ones.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Shelved {
    pub id: String,
    pub time: u64,
    /// Such as `deal 34066`, where the picture does not say enough.
    pub title: Option<String>,
    pub moves: usize,
    pub board: Option<Board>,
}

impl Shelved {
    pub(super) fn new(shelf::Entry { id, time, work, screen, .. }: &shelf::Entry, words: crate::words::Words) -> Self {
        let record = work.source.as_ref().and_then(|source| source.records().swap_remove(0).ok());
        let number = work.index.unwrap_or(0) + 1;
        let title = match (screen, &work.collection, work.level, work.difficulty) {
            (Screen::Learn, Some(source), ..) => Lesson::read(&source.text, words.language).ok().map(|lesson| {
                crate::message!("lesson.heading", title = lesson.title, number, count = lesson.steps.len())
            }),
            (_, Some(_), ..) => Some(crate::message!("quiz.numbered", number)),
            (_, _, Some(level), _) => Some(crate::message!("quiz.of-level", level, number)),
            (_, _, _, Some(difficulty)) => Some(crate::message!("quiz.of-difficulty", difficulty, number)),
            (Screen::Puzzles, ..) if work.is_ladder() => Some(crate::message!("ladder.title")),
            (Screen::Puzzles, ..) if work.day.is_some() => Some(crate::message!("quiz.daily")),
            (Screen::Puzzles, ..) => Some(crate::message!("retry.heading", number, count = work.retries.len())),
            _ => record.as_ref().and_then(|record| Some(record.deck?.origin.message())),
        };
        let title = title.map(|title| words.say(&title));
        let scene = record.map(|record| record.scene);
        let board = scene.as_ref().map(|scene| {
            let field = if scene.moves().is_empty() { scene.field().clone() } else { scene.field_after_moves() };
            Board::of_field(&field, scene.rules())
        });
        Self { id: id.clone(), time: *time, title, moves: scene.map_or(0, |scene| scene.moves().len()), board }
    }
}
