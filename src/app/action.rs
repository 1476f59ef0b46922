//! What goes into the workbench, and what it asks of the world.

use puyo::{Cell, Field, Placement, Pos, Scene};

use super::history::Id;
use super::progress::Progress;
use super::question::Question;
use super::record::Record;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Moves the cursor by columns and rows, or the pair in hand by a column.
    Move(isize, isize),
    /// Puts the cursor on a cell, or the pair in hand over its column.
    GoTo(Pos),
    /// Chooses what the pointer paints.
    Brush(Cell),
    Paint(Cell),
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
    NewDeal,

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
    /// Opens the chain that the coach is heading for in a player.
    PlayPlan,
    /// Takes the advice that is shown.
    Accept,
    /// Opens the chain in a player.
    Play,

    /// Changes a puzzle that is being written as little as it takes to leave one solution.
    MakeUnique,
    Hint,
    /// Goes to the next puzzle, or the one before.
    TurnPage(isize),

    /// Opens a text as new work, or adds it to the line that is being typed.
    Paste(String),
    /// Opens a prompt.
    Ask(Prompt),
    /// Answers the dialog that is open.
    Reply(Reply),
    Save,
    Share,
    Help,
    /// Ends a chain that is playing in place. Every other action does that too.
    Skip,
    Quit,
}

/// What a typed line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Pairs,
    Goal,
    Move,
    Deal,
    File(Output),
}

impl Prompt {
    pub fn label(self) -> &'static str {
        match self {
            Self::Pairs => "Next pairs, such as RB GG",
            Self::Goal => "Goal, such as chain 3, or all clear",
            Self::Move => "Go to move",
            Self::Deal => "A deal's number, or an opening such as AA AB",
            Self::File(Output::Work) => "Save as",
            Self::File(Output::Picture) => "Export to a .gif, .png, .svg or .html file",
        }
    }
}

/// What a file is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Work,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
    Objection(&'static str),
    Failed(String),
}

pub enum Effect {
    /// Run this search, and give each of its answers to [`hear`](super::Editor::hear) with the ticket.
    Ask(Ticket, Box<Question>),
    /// That search is out of date.
    Forget(Ticket),
    /// Call [`wake`](super::Editor::wake) after so many milliseconds, in place of any call that was asked for earlier.
    Wake(u32),
    /// Write a file, and tell [`written`](super::Editor::written) how that ended.
    Write(Destination, Box<Record>),
    /// Add this to the progress that is stored.
    Keep(Progress),
    /// Show this in a player, under a title.
    Play(&'static str, Box<Scene>),
    Quit,
}

/// Tells which question an answer belongs to.
pub type Ticket = u32;
