//! Whole games in the app, with no terminal.

mod editing;
mod games;
mod ladder;
mod lessons;
mod lines;
mod pieces;
mod puzzles;
mod sharing;
mod tabs;

use std::collections::BTreeMap;
use std::fmt::Display;

use puyo::app::keys::Key;
use puyo::app::options::RuleOptions;
use puyo::app::reading::button_name;
use puyo::app::record::Record;
use puyo::app::search::Search;
use puyo::app::shelf::Screen;
use puyo::app::source::Source;
use puyo::app::{Action, App, Editor, Effect, Host};
use puyo::words::Words;
use puyo::{Language, Scene};

const HOST: Host = Host {
    seed: 1,
    words: Words { language: Language::English, name_of: button_name },
    coach: puyo::app::question::CoachChoice { style: puyo::Style::Steady, form: None },
    most_cells: 2000,
};

/// A front end that stores what it is asked to, and only lists the other effects.
struct Bench {
    app: App,
    effects: Vec<Effect>,
    storage: BTreeMap<String, String>,
    tab: String,
}

fn record(text: &str) -> Record {
    Source::new(text).record().unwrap()
}

fn spaced(items: &[impl Display]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}

/// An arrow stands for its key, and a line feed for Enter.
fn keys(typed: &str) -> impl Iterator<Item = Key> {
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
    fn open(text: &str) -> Self {
        Self::at(Screen::Build, record(text))
    }

    fn at(screen: Screen, record: Record) -> Self {
        Self::on(App::on(screen, record, None, RuleOptions::default(), HOST).unwrap())
    }

    fn on(app: App) -> Self {
        let mut bench = Self { app, effects: Vec::new(), storage: BTreeMap::new(), tab: String::new() };
        bench.collect_effects();
        bench
    }

    /// A browser tab that opens on this storage.
    fn tab(storage: &BTreeMap<String, String>, tab: &str, seed: u64) -> Self {
        let app = App::new(storage.clone(), tab, Host { seed, ..HOST });
        let mut bench = Self { app, effects: Vec::new(), storage: storage.clone(), tab: tab.into() };
        bench.collect_effects();
        bench
    }

    /// A first visit.
    fn new() -> Self {
        Self::tab(&BTreeMap::new(), "", 1)
    }

    fn reload(&mut self) -> &mut Self {
        *self = Self::tab(&self.storage, &self.tab, self.tab.len() as u64);
        self
    }

    fn shared(&self) -> puyo::app::share::Shared {
        self.app.shared(&Default::default()).unwrap()
    }

    fn editor(&self) -> &Editor {
        self.app.editor().unwrap()
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.app.act(action);
        self.collect_effects();
        self
    }

    fn collect_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store { key, value: Some(value) } => drop(self.storage.insert(key, value)),
                Effect::Store { key, value: None } => drop(self.storage.remove(&key)),
                Effect::StoreTab { value } => self.tab = value,
                Effect::Forget { ticket: old } => {
                    self.effects.retain(|effect| !matches!(effect, Effect::Ask { ticket, .. } if *ticket == old));
                }
                other => self.effects.push(other),
            }
        }
    }

    fn press(&mut self, typed: &str) -> &mut Self {
        for key in keys(typed) {
            self.act(Action::Press(key));
        }
        self
    }

    /// Drops the pair in hand there, and skips its chain.
    fn place(&mut self, placement: &str) -> &mut Self {
        self.act(Action::Aim(placement.parse().unwrap())).act(Action::Place).act(Action::Skip)
    }

    /// Takes one of the card's choices.
    #[track_caller]
    fn choose(&mut self, index: usize) -> &mut Self {
        self.act(self.editor().view().card.unwrap().choices.remove(index).action)
    }

    fn is_success(&self) -> bool {
        self.editor().view().card.is_some_and(|card| card.is_success)
    }

    #[track_caller]
    fn solve_by_hints(&mut self) -> &mut Self {
        for _ in 0..60 {
            if self.is_success() {
                return self;
            }
            self.act(Action::Hint).think().act(Action::Skip);
        }
        panic!("the hints lead nowhere after {}:\n{}", self.moves(), self.words());
    }

    /// Runs every search that is still wanted to its end. Questions and answers go as JSON, as they do to a worker.
    fn think(&mut self) -> &mut Self {
        while let Some(at) = self.effects.iter().position(|effect| matches!(effect, Effect::Ask { .. })) {
            let Effect::Ask { ticket, question } = self.effects.remove(at) else { unreachable!() };
            for answer in Search::new(serde_json::from_value(serde_json::json!(question)).unwrap()).flatten() {
                self.act(serde_json::from_value(serde_json::json!({ "hear": [ticket, answer] })).unwrap());
            }
        }
        self
    }

    fn scene(&self) -> Scene {
        self.editor().record().scene
    }

    /// The field on the screen, from its highest puyo down.
    fn rows(&self) -> String {
        let rows = self.editor().view().field.rows();
        Vec::from_iter(rows.iter().map(|row| row.trim_end_matches('.')).skip_while(|row| row.is_empty())).join("/")
    }

    fn moves(&self) -> String {
        spaced(self.scene().moves())
    }

    /// All the words on the screen.
    fn words(&self) -> String {
        let view = self.editor().view();
        let lines = view.sections.iter().flat_map(|section| {
            [section.title.as_str()].into_iter().chain(section.lines.iter().map(|line| line.text.as_str()))
        });
        Vec::from_iter(view.heading.as_deref().into_iter().chain(lines).chain([self.app.message()])).join("\n")
    }

    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "no {text:?} in\n{}", self.words());
        self
    }
}
