//! One editor, for one of the page's screens. The script's events become its actions.

use anyhow::{Result, anyhow};
use puyo::{Cell, Field, Pos};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::jobs::Posted;
use crate::screen::{Choices, screen};
use crate::source::{Source, text_of};
use crate::workbench::action::{Prompt, Reply};
use crate::workbench::dialog::Dialog;
use crate::workbench::keys::Key;
use crate::workbench::progress::Progress;
use crate::workbench::quiz::Supply;
use crate::workbench::record::Record;
use crate::workbench::view::Mode;
use crate::workbench::{Action, Editor, Effect, Host};
use crate::{report, thrown};

/// A page is not left with a key, and the script has its own ways to save, share and help.
const OWN_KEYS: [&str; 6] = ["q", "s", "S", "E", "l", "?"];

/// What a screen stores, and opens with.
#[derive(Deserialize)]
struct Stored {
    /// The work or, among puzzles, the current one as far as it is solved.
    source: Option<Source>,
    collection: Option<Source>,
    level: Option<usize>,
    seed: Option<u32>,
    index: Option<usize>,
}

#[wasm_bindgen]
pub struct Desk {
    editor: Editor,
    /// Whatever is opened for practice starts with a pair in hand.
    is_practice: bool,
    choices: Choices,
    /// The field on the last screen, and the moves that had led to it.
    shown: Option<(Field, usize)>,
}

#[wasm_bindgen]
impl Desk {
    /// `screen` is `build`, `practise` or `puzzles`.
    #[wasm_bindgen(constructor)]
    pub fn new(screen: &str, stored: &str, progress: &str, seed: u32) -> Result<Self, JsError> {
        let editor = editor(screen, stored, progress, Host { seed: seed.into(), word: report::quoted });
        let is_practice = screen == "practise";
        Ok(Self { editor: editor.map_err(thrown)?, is_practice, choices: Choices::default(), shown: None })
    }

    /// Goes on with other work, as one step that can be undone. With `moves`, it goes to that move of it.
    pub fn open(&mut self, source: &str, moves: Option<usize>) -> Result<(), JsError> {
        let record = Source::from_json(source).and_then(|source| roomy(&source)).map_err(thrown)?;
        self.editor.open_record(record);
        if self.is_practice && self.editor.view().mode == Mode::Paint {
            self.editor.act(Action::TogglePairs);
        }
        if let Some(moves) = moves {
            self.editor.act(Action::Ask(Prompt::Move));
            self.answer(Some(moves.to_string()));
        }
        Ok(())
    }

    /// Takes a `KeyboardEvent.key`, and returns whether it meant anything.
    pub fn press(&mut self, name: &str, has_control: bool) -> bool {
        key(name, has_control).is_some_and(|key| self.editor.press(key))
    }

    pub fn point(&mut self, column: usize, row: usize, is_drag: bool) {
        for action in self.editor.point(Pos::new(column, row), is_drag) {
            self.editor.act(action);
        }
    }

    pub fn brush(&mut self, letter: char) {
        self.editor.act(Action::Brush(Cell::from_letter(letter).unwrap_or_default()));
    }

    pub fn clear(&mut self) {
        let field = self.editor.view().field;
        if let Ok(empty) = Field::new(field.width(), field.height()) {
            self.editor.act(Action::SetField(empty));
        }
    }

    /// Takes the number of a choice on the last screen.
    pub fn choose(&mut self, choice: usize) {
        self.editor.act(self.choices.0.get(choice).cloned().unwrap_or(Action::Skip));
    }

    /// Gives the prompt that is open its line. Without one, it closes the prompt.
    pub fn answer(&mut self, line: Option<String>) {
        let Some(line) = line else { return self.editor.act(Action::Reply(Reply::Cancel)) };
        if matches!(self.editor.view().dialog, Some(Dialog::Typing(..))) {
            for action in [Action::Reply(Reply::ClearLine), Action::Paste(line), Action::Reply(Reply::Yes)] {
                self.editor.act(action);
            }
        }
    }

    pub fn hear(&mut self, ticket: u32, answer: &str) -> Result<(), JsError> {
        self.editor.hear(ticket, serde_json::from_str(answer)?);
        Ok(())
    }

    pub fn wake(&mut self) {
        self.editor.wake();
    }

    /// What to draw, what to store, and the effects that are due.
    pub fn update(&mut self) -> Result<String, JsError> {
        let effects = self.editor.take_effects().into_iter().map(effect).collect::<Result<Vec<Value>>>();
        let (view, record) = (self.editor.view(), self.editor.record());
        let last = self.shown.replace((view.field.clone(), view.moves_played));
        let before = last.filter(|&(_, moves)| moves < view.moves_played && view.moves_played - moves <= 2);
        self.choices = Choices::default();
        let verdict = record.scene.verdict().filter(|_| view.frame.is_none());
        let update = json!({
            "screen": screen(&view, before.as_ref().map(|(field, _)| field), &mut self.choices),
            "effects": effects.map_err(thrown)?,
            "text": text_of(&record).map_err(thrown)?,
            "index": self.editor.quiz.as_ref().map(|quiz| quiz.index),
            "isPuzzle": record.scene.goal().is_some(),
            "isSolved": verdict.is_some_and(|verdict| verdict.is_solved()),
        });
        Ok(update.to_string())
    }

    /// The keys, in groups.
    pub fn keys(&self) -> String {
        let is_passed_on = |keys: &str| keys.split(' ').all(|name| !OWN_KEYS.contains(&name));
        let groups = self
            .editor
            .key_groups()
            .iter()
            .map(|(title, keys)| (title, Vec::from_iter(keys.iter().filter(|(keys, _)| is_passed_on(keys)))));
        json!(Vec::from_iter(groups.filter(|(_, keys)| !keys.is_empty()))).to_string()
    }
}

/// Adds progress to what is stored. It gives `{ text, isDamaged }`, or throws if what is stored must be left alone.
#[wasm_bindgen(js_name = mergeProgress)]
pub fn merge_progress(stored: &str, new: &str) -> Result<String, JsError> {
    let (mut progress, is_damaged) = Progress::read(stored).map_err(thrown)?;
    progress.merge(Progress::read(new).map_err(thrown)?.0);
    Ok(json!({ "text": progress.to_string(), "isDamaged": is_damaged }).to_string())
}

fn editor(screen: &str, stored: &str, progress: &str, host: Host) -> Result<Editor> {
    let Stored { source, collection, level, seed, index } = serde_json::from_str(stored)?;
    let record = source.as_ref().map(roomy).transpose()?;
    let supply = match (screen, collection) {
        ("build", _) => return Editor::new(record.unwrap_or_default(), host),
        ("practise", _) => return Editor::practice(record.unwrap_or_default(), None, host),
        (_, Some(collection)) => {
            let numbered =
                |(number, scene): (usize, Result<_>)| scene.map_err(|error| anyhow!("puzzle {number}: {error}"));
            Supply::collection((1..).zip(collection.scenes()).map(numbered).collect::<Result<_>>()?)?
        }
        (_, None) => Supply::Level { level: level.unwrap_or(1), seed: seed.unwrap_or(0).into() },
    };
    let mut editor = Editor::solving(supply, Progress::read(progress).unwrap_or_default().0, host)?;
    if let Some((index, record)) = index.zip(record) {
        editor.go_to_puzzle(index)?;
        editor.show_puzzle(&record)?;
    }
    Ok(editor)
}

fn roomy(source: &Source) -> Result<Record> {
    let mut record = source.record()?;
    record.scene.make_room();
    Ok(record)
}

fn key(name: &str, has_control: bool) -> Option<Key> {
    Some(match name {
        _ if OWN_KEYS.contains(&name) => return None,
        "z" | "y" if has_control => Key::Control(name.parse().ok()?),
        _ if has_control => return None,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Insert" => Key::Insert,
        "Delete" => Key::Delete,
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        _ => Key::Char(name.parse().ok()?),
    })
}

fn effect(effect: Effect) -> Result<Value> {
    Ok(match effect {
        Effect::Ask(ticket, question) => {
            json!({ "ask": ticket, "question": json!(Posted::new(*question)).to_string() })
        }
        Effect::Forget(ticket) => json!({ "forget": ticket }),
        Effect::Wake(delay) => json!({ "wake": delay }),
        Effect::Keep(progress) => json!({ "keep": progress.to_string() }),
        Effect::Play(title, scene) => json!({ "play": text_of(&Record::new(*scene))?, "title": title }),
        Effect::Write(..) | Effect::Quit => json!({}),
    })
}
