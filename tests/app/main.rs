//! Whole games at the workbench, with no terminal.

mod editing;
mod lines;
mod puzzles;

use puyo::{Reader, Scene};

use super::keys::Key;
use super::record::Record;
use super::search::Search;
use super::{Editor, Effect, Host};

pub const HOST: Host = Host { seed: 1, word: ToString::to_string };

/// A front end that only keeps what it is asked to do.
pub struct Bench {
    pub editor: Editor,
    pub effects: Vec<Effect>,
}

pub fn record(text: &str) -> Record {
    Record::read(Reader::new().read(text).unwrap(), text).unwrap()
}

/// An arrow stands for its key, and a line feed for Enter.
pub fn keys(typed: &str) -> impl Iterator<Item = Key> {
    typed.chars().map(|letter| match letter {
        '←' => Key::Left,
        '→' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '⇤' => Key::Home,
        '⇥' => Key::End,
        '⌫' => Key::Backspace,
        '\t' => Key::Tab,
        '\n' => Key::Enter,
        _ => Key::Char(letter),
    })
}

impl Bench {
    pub fn open(text: &str) -> Self {
        Self::on(Editor::new(record(text), HOST).unwrap())
    }

    pub fn on(editor: Editor) -> Self {
        Self { editor, effects: Vec::new() }
    }

    pub fn press(&mut self, typed: &str) -> &mut Self {
        for key in keys(typed) {
            self.editor.press(key);
            self.effects.extend(self.editor.take_effects());
        }
        self
    }

    /// Runs every search that is still wanted to its end.
    pub fn think(&mut self) -> &mut Self {
        self.effects.extend(self.editor.take_effects());
        while let Some(at) = self.effects.iter().position(|effect| matches!(effect, Effect::Ask(..))) {
            let Effect::Ask(ticket, question) = self.effects.remove(at) else { unreachable!() };
            if !self.effects.iter().any(|effect| matches!(effect, Effect::Forget(old) if *old == ticket)) {
                Search::new(*question).flatten().for_each(|answer| self.editor.hear(ticket, answer));
                self.effects.extend(self.editor.take_effects());
            }
        }
        self
    }

    pub fn scene(&self) -> Scene {
        self.editor.record().scene
    }

    /// The field on the screen, from its highest puyo down.
    pub fn rows(&self) -> String {
        let rows = self.editor.view().field.rows();
        Vec::from_iter(rows.iter().map(|row| row.trim_end_matches('.')).skip_while(|row| row.is_empty())).join("/")
    }

    pub fn moves(&self) -> String {
        super::english::spaced(self.scene().moves())
    }

    /// All the words on the screen.
    pub fn words(&self) -> String {
        let view = self.editor.view();
        let lines = view
            .sections
            .iter()
            .flat_map(|section| [section.title].into_iter().chain(section.lines.iter().map(|line| line.text.as_str())));
        Vec::from_iter(view.heading.as_deref().into_iter().chain(lines).chain([view.message])).join("\n")
    }

    #[track_caller]
    pub fn says(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "no {text:?} in\n{}", self.words());
        self
    }
}
