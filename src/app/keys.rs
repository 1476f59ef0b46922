//! Which key does what. The keys are the same in a terminal and in a browser.

use serde::{Deserialize, Serialize};

use crate::Cell;

use super::action::{Action, Output, Prompt, Reply};
use super::dialog::Dialog;
use super::view::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    Char(char),
    /// A letter with Ctrl.
    Control(char),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Insert,
    Delete,
    Backspace,
    Tab,
    Enter,
    Escape,
}

/// Keys, and what they do, under a heading.
pub type KeyGroup = (&'static str, &'static [(&'static str, &'static str)]);

const PAINTING: KeyGroup = (
    "Painting",
    &[
        ("arrows", "move the cursor"),
        ("r g b y p o", "paint; capitals drop"),
        ("h i w * +", "special cells; 1-9 too"),
        ("Space .", "erase"),
        ("^ x", "insert, delete a cell"),
        ("m", "mirror"),
        ("n t", "type pairs, a goal"),
        ("f", "make a puzzle unique"),
    ],
);
const PLACING: KeyGroup = (
    "Placing pairs",
    &[
        ("Tab", "place pairs, or paint"),
        ("← → z x", "move, turn"),
        ("↓ Space", "drop"),
        ("d D", "same deal again, new deal"),
        ("#", "choose a deal"),
    ],
);
const PRACTISING: KeyGroup = (PLACING.0, PLACING.1.split_at(1).1);
const LINES: KeyGroup =
    ("Moves", &[("u U", "undo, redo"), ("[ ]", "other lines at a fork"), ("j Home End", "go to a move, first, last")]);
const ADVICE: KeyGroup = (
    "Advice",
    &[
        ("v", "hide or show all advice"),
        ("c C", "the coach, and its plan"),
        ("e", "show an extension"),
        ("a", "accept what is shown"),
        ("Enter", "step through the chain"),
    ],
);
const KEEPING: KeyGroup = (
    "Keeping",
    &[
        ("s S", "save, save as"),
        ("E", "export a picture or page"),
        ("l", "the URL"),
        ("<", "go back to earlier work"),
        ("q", "leave"),
    ],
);
const SOLVING: KeyGroup = (
    "Solving",
    &[
        ("← → z x", "move, turn"),
        ("↓ Space", "drop"),
        ("u U", "take back, redo"),
        ("r", "try again"),
        ("h", "a hint; again for more"),
    ],
);
const PUZZLES: KeyGroup =
    ("Puzzles", &[("n Enter", "the next one"), ("p", "the one before"), ("l", "the URL"), ("q", "leave")]);

pub(super) fn groups(mode: Mode) -> &'static [KeyGroup] {
    match mode {
        Mode::Puzzle => &[SOLVING, PUZZLES],
        Mode::Practice => &[PRACTISING, LINES, ADVICE, KEEPING],
        Mode::Paint | Mode::Pairs => &[PAINTING, PLACING, LINES, ADVICE, KEEPING],
    }
}

pub(super) fn action(key: Key, mode: Mode, dialog: Option<&Dialog>) -> Option<Action> {
    match (dialog, mode) {
        (Some(dialog), _) => reply(dialog, key).map(Action::Reply),
        (None, Mode::Puzzle) => placing(key).or_else(|| solving(key)),
        (None, Mode::Practice) if key == Key::Char('h') => Some(Action::ToggleCoach),
        (None, Mode::Pairs | Mode::Practice) => placing(key).or_else(|| editing(key)),
        (None, Mode::Paint) => editing(key),
    }
}

fn placing(key: Key) -> Option<Action> {
    use Key::*;
    Some(match key {
        Char('z') => Action::Turn { is_clockwise: false },
        Char('x') | Up => Action::Turn { is_clockwise: true },
        Char(' ') | Down => Action::Place,
        PageUp => Action::Wind(-10),
        PageDown => Action::Wind(10),
        Home => Action::Wind(isize::MIN),
        End => Action::Wind(isize::MAX),
        _ => return None,
    })
}

/// Nothing here changes the puzzle, or shows advice.
fn solving(key: Key) -> Option<Action> {
    use Key::*;
    match key {
        Char('h') => Some(Action::Hint),
        Char('r') => Some(Action::Restart),
        Char('n') | Enter => Some(Action::TurnPage(1)),
        Char('p') => Some(Action::TurnPage(-1)),
        Left | Right | Char('d' | 'u' | 'U' | '[' | ']' | 'j' | 'l' | '<' | '?' | 'q') | Control('z' | 'y' | 'c') => {
            editing(key)
        }
        _ => None,
    }
}

fn editing(key: Key) -> Option<Action> {
    use Key::*;
    Some(match key {
        Left => Action::Move(-1, 0),
        Right => Action::Move(1, 0),
        Up => Action::Move(0, 1),
        Down => Action::Move(0, -1),
        PageUp => Action::Move(0, 10),
        PageDown => Action::Move(0, -10),
        Home => Action::Move(-10, 0),
        End => Action::Move(10, 0),
        Char(' ' | '0') | Backspace => Action::Paint(Cell::Empty),
        Char('*') => Action::Paint(Cell::Sun),
        Char('^') | Insert => Action::Insert,
        Char('x') | Delete => Action::Delete,
        Char('m') => Action::Mirror,
        Char('n') => Action::Ask(Prompt::Pairs),
        Char('t') => Action::Ask(Prompt::Goal),
        Char('f') => Action::MakeUnique,
        Tab => Action::TogglePairs,
        Char('d') => Action::Restart,
        Char('D') => Action::NewDeal,
        Char('#') => Action::Ask(Prompt::Deal),
        Char('u') | Control('z') => Action::Undo,
        Char('U') | Control('y' | 'r') => Action::Redo,
        Char('[') => Action::Fork(-1),
        Char(']') => Action::Fork(1),
        Char('j') => Action::Ask(Prompt::Move),
        Char('v') => Action::ToggleAdvice,
        Char('e') => Action::ToggleGhosts,
        Char('c') => Action::ToggleCoach,
        Char('C') => Action::PlayPlan,
        Char('a') => Action::Accept,
        Enter => Action::Play,
        Char('s') | Control('s') => Action::Save,
        Char('S') => Action::Ask(Prompt::File(Output::Work)),
        Char('E') => Action::Ask(Prompt::File(Output::Picture)),
        Char('l') => Action::Share,
        Char('<') => Action::Earlier,
        Char('?') => Action::Help,
        Char('q') | Control('c') => Action::Quit,
        Char(letter) if letter.is_ascii_uppercase() => Action::Drop(Cell::from_letter(letter)?),
        Char(letter) => Action::Paint(Cell::from_letter(letter)?),
        _ => return None,
    })
}

fn reply(dialog: &Dialog, key: Key) -> Option<Reply> {
    use Key::*;
    Some(match (dialog, key) {
        (Dialog::Typing(..), Control('u')) => Reply::ClearLine,
        (Dialog::Typing(..), Enter) => Reply::Yes,
        (Dialog::Typing(..), Backspace) => Reply::Backspace,
        (Dialog::Typing(..), Char(letter)) => Reply::Type(letter),
        (Dialog::Typing(..), Escape | Control('c')) => Reply::Cancel,
        // If a stray key closed the prompt, the rest of the line would run as commands.
        (Dialog::Typing(..), _) => return None,
        (Dialog::Overwrite(..) | Dialog::Leave, Char('y')) | (Dialog::Leave, Char('s')) => Reply::Yes,
        (_, Char('n')) => Reply::No,
        (_, Char('S')) => Reply::OtherName,
        _ => Reply::Cancel,
    })
}
