//! What goes into the app, and what it asks of the world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::history::Id;
use super::keys::Key;
use super::learn::game::Target;
use super::options::Options;
use super::question::Question;
use super::shelf::Screen;
use super::source::Source;
use crate::message;
use crate::{Cell, Field, Placement, Pos};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    /// Shows a screen, with the work that was left there.
    Go(Screen),
    /// Starts new work on a screen.
    Open(Screen, Box<Source>),
    /// Starts new work on this screen, or adds to the line that is being typed.
    Paste(String),
    /// Opens a link of the page on the screen where it was made, and any other text in Trace.
    Follow(String),
    /// Starts new work on another screen, with what this one shows.
    TakeTo(Screen),
    /// Starts new work with an empty field.
    Clear,
    NewDeal,
    /// Starts a run of new puzzles, each with this many pairs.
    Level(usize),
    /// Starts a run of new puzzles of this difficulty, which does not move the rating.
    Difficulty(usize),
    /// Goes to the puzzles that the rating chooses.
    Ladder,
    /// Goes to the puzzle of the day.
    Daily,
    /// Goes to a lesson of the course by its id, or to the next one that is not done.
    Lesson(Option<String>),
    /// Goes to the game of practice, and sets the target for that and the next ones.
    Target(Option<Target>),
    /// Opens one of the moments that the card of a game offers.
    Retry(usize),
    /// Goes back to work on the shelf, by its identity.
    Resume(String),
    /// Goes back to the work before this one.
    Earlier,
    /// Deletes work from the shelf.
    Discard(String),
    /// Adds the work and the progress of a backup to what is here.
    Import(String),

    /// Changes the text that is traced.
    Retype {
        text: String,
        is_pasted: bool,
    },
    /// Changes how that text is read.
    Choose(Box<Options>),
    /// Shows a move of a review, counted from 0.
    ShowMove(usize),

    /// A key of a real keyboard. A button names its action instead.
    Press(Key),
    /// A tap or a left click on a cell. `is_drag` says that the pointer came there while it was pressed.
    Point {
        pos: Pos,
        is_drag: bool,
    },
    /// Moves the cursor by columns and rows, or the pair in hand by a column.
    Move(isize, isize),
    /// Puts the cursor on a cell, or the pair in hand over its column.
    GoTo(Pos),
    /// Chooses what the pointer paints.
    Brush(Cell),
    Paint(Cell),
    /// Paints as a part of the last stroke, so that one undo takes back the whole stroke.
    PaintOn(Cell),
    Drop(Cell),
    Insert,
    Delete,
    Mirror,
    SetField(Field),

    /// Takes a pair in hand, or puts it away to paint.
    TogglePairs,
    Turn {
        is_clockwise: bool,
    },
    /// Holds the pair in hand over a placement.
    Aim(Placement),
    Place,
    /// Goes back to the first pair.
    Restart,
    /// Puts the card of a game away.
    PlayOn,

    Undo,
    Redo,
    /// Goes forward or back along the current line, by this many moves.
    Wind(isize),
    /// Goes to a move of the list.
    Visit(Id),
    /// At the nearest fork, takes the next line or the one before.
    Fork(isize),

    ToggleAdvice,
    ToggleGhosts,
    /// Shows one of the extensions as ghosts.
    ShowExtension(usize),
    /// Asks the coach where the pair goes or, in a puzzle that is being written, for a solution.
    ToggleCoach,
    /// Shows the moves that the coach likes less, or only its choice.
    ToggleOthers,
    /// Opens the chain that the coach is heading for in a player.
    PlayPlan,
    /// Takes the advice that is shown.
    Accept,
    /// Opens the chain in a player. In a step that is only watched, it plays the chain in place.
    Play,

    /// Changes a puzzle that is being written as little as it takes to leave one solution.
    MakeUnique,
    Hint,
    /// Goes forward or back by this many puzzles, or steps of a lesson.
    TurnPage(isize),

    /// Opens a prompt.
    Ask(Prompt),
    /// Gives a prompt its whole line, whether it is open or not.
    Fill(Prompt, String),
    /// Answers the dialog that is open.
    Reply(Reply),
    Save,
    Share,
    Help,
    /// Ends a chain that is playing in place. Every other action does that too.
    Skip,
    Quit,

    /// Gives an answer to the question that an [`Effect::Ask`] put.
    Hear(Ticket, Box<Answer>),
    /// The time that an [`Effect::Wake`] asked for has come.
    Wake,
    /// Gives all that the storage holds, since another tab may have changed it.
    Sync(BTreeMap<String, String>),
    /// Shows a message of the front end's own.
    Say(String),
}

/// What a typed line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Prompt {
    Pairs,
    Goal,
    Move,
    Deal,
    File(Output),
}

impl Prompt {
    pub fn label(self) -> crate::words::Message {
        match self {
            Self::Pairs => message!("prompt.pairs"),
            Self::Goal => message!("prompt.goal"),
            Self::Move => message!("prompt.move"),
            Self::Deal => message!("prompt.deal"),
            Self::File(Output::Work) => message!("prompt.save"),
            Self::File(Output::Picture) => message!("prompt.export"),
        }
    }
}

/// What a file is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Output {
    Work,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Type(char),
    Backspace,
    ClearLine,
    Yes,
    No,
    OtherName,
    Cancel,
}

/// A file that is to be written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Destination {
    pub output: Output,
    /// `None` is the file that the work came from.
    pub name: Option<String>,
    /// Whether the person has agreed to lose what is there.
    pub overwrites: bool,
}

/// How a [`Effect::Write`] ended.
pub enum Written {
    Done,
    /// The work has no file yet.
    NeedsName,
    /// Nothing was written, because of what that would destroy.
    Objection(String),
    Failed(String),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Effect {
    /// Run this search, and give each of its answers back in an [`Action::Hear`] with the ticket.
    Ask {
        ticket: Ticket,
        question: Box<Question>,
    },
    /// That search is no longer needed.
    Forget {
        ticket: Ticket,
    },
    /// Send [`Action::Wake`] after this time, in place of any that was asked for earlier.
    Wake {
        milliseconds: u32,
    },
    /// Set a key of the storage that all tabs share, or remove it.
    Store {
        key: String,
        value: Option<String>,
    },
    /// Keep this for when this tab is reloaded.
    StoreTab {
        value: String,
    },
    /// Write the work to a file, and tell [`written`](super::App::written) how that ended.
    Write {
        destination: Destination,
    },
    /// Show the scene that this text holds in a player, under a title.
    Play {
        title: String,
        text: String,
    },
    Quit,
}

/// Tells which question an answer belongs to.
pub type Ticket = u32;
