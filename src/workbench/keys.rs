//! Which key does what.

use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use puyo::Cell;

use super::editor::{Action, Dialog, Editor, Prompt};

pub const HELP: [(&str, &str); 17] = [
    ("arrows, mouse", "move; click paints, right click erases"),
    ("r g b y p o", "paint a colour or nuisance"),
    ("h i w * + 1-9", "hard, iron, wall, sun, point, plain colours"),
    ("R G B Y P O", "drop one on this column"),
    ("Space, .", "erase"),
    ("^ Insert, x Delete", "lift or lower what is above the cursor"),
    ("m", "mirror"),
    ("u, U", "undo, redo"),
    ("e, a", "show the best extension, accept it"),
    ("Enter", "play the chain, and come back"),
    ("Tab", "place pairs, or paint again"),
    ("  z x Up, Down Space", "turn the pair, drop it"),
    ("n, t", "type the next pairs, a puzzle's goal"),
    ("s, S", "save, save under another name"),
    ("l", "the link to share"),
    ("?", "this help"),
    ("q", "leave"),
];

pub fn press(editor: &mut Editor, key: KeyEvent) {
    editor.attempt(|editor| match editor.dialog.take() {
        Some(dialog) => reply(editor, dialog, key),
        None => action(key, editor.hand.is_some()).map_or(Ok(()), |action| editor.act(action)),
    });
}

/// AltGr, which types `^` on some keyboards, comes as Ctrl and Alt together.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

fn action(key: KeyEvent, has_pair: bool) -> Option<Action> {
    use KeyCode::*;
    Some(match key.code {
        Char('c') if is_control(key) => Action::Quit,
        Char('s') if is_control(key) => Action::Save,
        Char('z') if is_control(key) => Action::Undo,
        Char('y' | 'r') if is_control(key) => Action::Redo,
        _ if is_control(key) => return None,
        Char('z') if has_pair => Action::Turn { is_clockwise: false },
        Char('x') | Up if has_pair => Action::Turn { is_clockwise: true },
        Char(' ') | Down if has_pair => Action::Place,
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
        Char('u') => Action::Undo,
        Char('U') => Action::Redo,
        Char('e') => Action::ToggleGhosts,
        Char('a') => Action::Accept,
        Char('n') => Action::Ask(Prompt::Pairs),
        Char('t') => Action::Ask(Prompt::Goal),
        Char('s') => Action::Save,
        Char('S') => Action::Ask(Prompt::File),
        Char('l') => Action::Share,
        Char('?') => Action::Help,
        Char('q') => Action::Quit,
        Tab => Action::TogglePairs,
        Enter => Action::Play,
        Char(letter) if letter.is_ascii_uppercase() => Action::Drop(Cell::from_letter(letter)?),
        Char(letter) => Action::Paint(Cell::from_letter(letter)?),
        _ => return None,
    })
}

fn reply(editor: &mut Editor, dialog: Dialog, key: KeyEvent) -> Result<()> {
    match (dialog, key.code) {
        (Dialog::Typing(prompt, _), KeyCode::Char('u')) if is_control(key) => {
            editor.dialog = Some(Dialog::Typing(prompt, String::new()))
        }
        _ if key.code == KeyCode::Esc || is_control(key) => editor.cancel(),
        (Dialog::Typing(prompt, line), KeyCode::Enter) => editor.answer(prompt, &line)?,
        (Dialog::Typing(prompt, mut line), code) => {
            match code {
                KeyCode::Char(letter) => line.push(letter),
                KeyCode::Backspace => line.truncate(line.floor_char_boundary(line.len().saturating_sub(1))),
                _ => {}
            }
            editor.dialog = Some(Dialog::Typing(prompt, line));
        }
        (Dialog::Overwrite(_), KeyCode::Char('y')) => editor.overwrite()?,
        (Dialog::Overwrite(_), KeyCode::Char('S')) => editor.act(Action::Ask(Prompt::File))?,
        (Dialog::Leave, KeyCode::Char('y' | 's')) => editor.save_and_quit()?,
        (Dialog::Leave, KeyCode::Char('n')) => editor.has_quit = true,
        _ => editor.cancel(),
    }
    Ok(())
}
