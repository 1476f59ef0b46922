//! Which key does what. The keys are the same in a terminal and in a browser.

use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::words::{Message, Words};

use super::action::{Action, Output, Prompt, Reply};
use super::dialog::Dialog;
use super::view::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
pub type KeyGroup = (String, Vec<(&'static str, String)>);

/// The same, as entries of the catalogues.
pub(super) type Listed = (&'static str, &'static [(&'static str, &'static str)]);

const PAINTING: Listed = (
    "keys.painting",
    &[
        ("← ↑ → ↓", "keys.cursor"),
        ("r g b y p o", "keys.paint"),
        ("h i w * +", "keys.special"),
        ("Space .", "keys.erase"),
        ("^ x", "keys.insert"),
        ("m", "keys.mirror"),
        ("n t", "keys.type"),
        ("f", "keys.unique"),
    ],
);
const PLACING: Listed = (
    "keys.placing",
    &[
        ("Tab", "keys.tab"),
        ("← → z x", "keys.steer"),
        ("↓ Space", "keys.drop"),
        ("d D", "keys.deal"),
        ("#", "keys.choose"),
    ],
);
const PRACTISING: Listed = (PLACING.0, PLACING.1.split_at(1).1);
const LINES: Listed = ("keys.moves", &[("u U", "keys.undo"), ("[ ]", "keys.fork"), ("j Home End", "keys.jump")]);
const ADVICE: Listed = (
    "keys.advice",
    &[
        ("v", "keys.hide"),
        ("c C", "keys.coach"),
        ("A", "keys.others"),
        ("e", "keys.extend"),
        ("a", "keys.accept"),
        ("Enter", "keys.play"),
    ],
);
const KEEPING: Listed = (
    "keys.keeping",
    &[("s S", "keys.save"), ("E", "keys.export"), ("l", "keys.url"), ("<", "keys.earlier"), ("q", "keys.leave")],
);
const SOLVING: Listed = (
    "keys.solving",
    &[
        ("← → z x", "keys.steer"),
        ("↓ Space", "keys.drop"),
        ("u U", "keys.undo"),
        ("r", "keys.again"),
        ("h", "keys.hint"),
    ],
);
const WATCHING: Listed = ("keys.watching", &[("Space", "keys.watch")]);
const PUZZLES: Listed =
    ("keys.puzzles", &[("n Enter", "keys.next"), ("p", "keys.previous"), ("l", "keys.url"), ("q", "keys.leave")]);

pub(super) fn group(&(title, keys): &Listed, words: Words) -> KeyGroup {
    let said = |entry: &'static str| words.say(&Message::entry(entry, Vec::new()));
    (said(title), keys.iter().map(|&(keys, action)| (keys, said(action))).collect())
}

pub(super) fn groups(mode: Mode, words: Words) -> Vec<KeyGroup> {
    let listed: &[Listed] = match mode {
        Mode::Puzzle => &[SOLVING, PUZZLES],
        Mode::Watch => &[WATCHING, PUZZLES],
        Mode::Practice => &[PRACTISING, LINES, ADVICE, KEEPING],
        Mode::Paint | Mode::Pairs => &[PAINTING, PLACING, LINES, ADVICE, KEEPING],
    };
    listed.iter().map(|listed| group(listed, words)).collect()
}

pub(super) fn action(key: Key, mode: Mode, dialog: Option<&Dialog>) -> Option<Action> {
    match (dialog, mode) {
        (Some(dialog), _) => reply(dialog, key).map(Action::Reply),
        (None, Mode::Puzzle | Mode::Watch) => placing(key).or_else(|| solving(key)),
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
        Char('A') => Action::ToggleOthers,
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
