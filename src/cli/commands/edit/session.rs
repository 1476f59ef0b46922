//! The editor in a terminal: events become its actions, and its effects are carried out.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use crate::cli::words::say;
use anyhow::{Context, Result};
use crossterm::event::Event;
use puyo::app::progress::Progress;
use puyo::app::shelf::PROGRESS_KEY;
use puyo::{Coords, Detail, Reader};

use super::advisor::Advisor;
use super::store::Store;
use super::view::EditorScreen;
use super::{progress, side};
use crate::cli::io::{messages, output};
use crate::cli::screen::alarm::Alarm;
use crate::cli::screen::keys::key;
use crate::cli::screen::player::{self, PlayerScreen};
use crate::cli::screen::terminal::{Input, Options, Terminal};
use crate::cli::status::Status;
use crate::cli::words::words;
use puyo::app::player::{Exit, Player};
use puyo::app::{Action, App, Editor, Effect, Host};

/// How soon advice shows once it is ready.
const TICK: Duration = Duration::from_millis(20);

pub fn host() -> Host {
    Host { seed: fastrand::u64(..), words: words(), coach: Default::default(), most_cells: usize::MAX }
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

pub struct Session {
    app: App,
    /// What the app has stored. Only the progress outlasts the session, since work is saved to files.
    storage: BTreeMap<String, String>,
    store: Store,
    advisor: Advisor,
    alarm: Alarm,
    has_quit: bool,
}

impl Session {
    pub fn new(app: App, store: Store) -> Self {
        Self {
            app,
            storage: BTreeMap::new(),
            store,
            advisor: Advisor::default(),
            alarm: Alarm::default(),
            has_quit: false,
        }
    }

    pub fn run(mut self) -> Result<Status> {
        if let Some(note) =
            rescue_note(&self.store.rescued()).filter(|_| self.editor().is_ok_and(|editor| !editor.is_solving()))
        {
            messages::note(&note);
            self.app.act(Action::Say(note));
        }
        // Work is rescued even from a fault of our own.
        let ended = panic::catch_unwind(AssertUnwindSafe(|| {
            Terminal::enter(Options { captures_mouse: true }).and_then(|mut terminal| self.interact(&mut terminal))
        }));
        if !self.has_quit {
            self.app.turn_to_unsaved();
        }
        self.check_file();
        if !self.has_quit && !self.editor()?.is_saved() {
            self.store.rescue(&self.editor()?.record())?;
        }
        ended.unwrap_or_else(|fault| panic::resume_unwind(fault))?;
        if let Some(url) = self.editor()?.url().ok().filter(|_| self.has_quit) {
            output::to_stdout(|out| Ok(writeln!(out, "{url}")?))?;
        }
        Ok(Status::Done)
    }

    fn editor(&self) -> Result<&Editor> {
        self.app.editor().context("a terminal shows only the editor")
    }

    fn interact(&mut self, terminal: &mut Terminal) -> Result<()> {
        let (mut screen, mut has_changed) = (EditorScreen::new(), true);
        loop {
            if has_changed {
                self.carry_out_effects(terminal)?;
                if self.has_quit {
                    return Ok(());
                }
                terminal.draw(|frame| screen.draw(&self.app, self.store.name(), frame))?;
            }
            has_changed = true;
            let input = terminal.wait(TICK.min(self.alarm.time_left()))?;
            self.app.set_time(now());
            match input {
                Input::Event(Event::Key(event)) => {
                    self.check_file();
                    if let Some(key) = key(event) {
                        let action = side::choice_for(key, &self.editor()?.view());
                        self.app.act(action.unwrap_or(Action::Press(key)));
                    }
                }
                Input::Event(Event::Paste(text)) => self.app.act(Action::Paste(text)),
                Input::Event(Event::Mouse(event)) => {
                    screen.click(&self.editor()?.view(), event).into_iter().for_each(|action| self.app.act(action))
                }
                Input::Event(_) => {}
                Input::Nothing if self.alarm.rings() => self.app.act(Action::Wake),
                Input::Nothing => has_changed = false,
                Input::Signal | Input::Closed => return Ok(()),
            }
            for (ticket, answer) in self.advisor.news() {
                self.app.act(Action::Hear(ticket, answer.into()));
                has_changed = true;
            }
        }
    }

    /// Work counts as saved only for as long as its file holds it.
    fn check_file(&mut self) {
        if self.store.has_lost_work() {
            self.app.mark_unsaved();
        }
    }

    fn carry_out_effects(&mut self, terminal: &mut Terminal) -> Result<()> {
        // The result of one effect may lead to another.
        while let effects = self.app.take_effects()
            && !effects.is_empty()
        {
            for effect in effects {
                match effect {
                    Effect::Ask { ticket, question } => self.advisor.ask(ticket, *question)?,
                    Effect::Forget { ticket } => self.advisor.forget(ticket),
                    Effect::Wake { milliseconds } => self.alarm.set(Some(milliseconds)),
                    Effect::Write { destination } => {
                        let written = self.store.write(&destination, &self.editor()?.record());
                        self.app.written(destination, written);
                    }
                    Effect::Store { key, value: Some(text) } if key == PROGRESS_KEY => self.keep_progress(&text)?,
                    Effect::Store { key, value } => self.storage.extend(value.map(|value| (key, value))),
                    Effect::StoreTab { .. } => {}
                    Effect::Play { title, text } => self.play(&title, &text, terminal)?,
                    Effect::Quit if self.app.turn_to_unsaved() => self.app.act(Action::Quit),
                    Effect::Quit => self.has_quit = true,
                }
            }
        }
        Ok(())
    }

    /// Another program may have added to the file meanwhile, and the app learns of that too.
    fn keep_progress(&mut self, text: &str) -> Result<()> {
        let (all, note) = progress::update(&Progress::read(text)?.0);
        self.storage.insert(PROGRESS_KEY.into(), all.to_string());
        self.app.act(Action::Sync(self.storage.clone()));
        note.into_iter().for_each(|note| self.app.act(Action::Say(note)));
        Ok(())
    }

    fn play(&mut self, title: &str, text: &str, terminal: &mut Terminal) -> Result<()> {
        let mut player = Player::new(&Reader::new().read(text)?, Detail::Steps, Coords::Game)?;
        player.is_playing = true;
        let screen = PlayerScreen::new(&say!("player.from-editor", title), Vec::new());
        if player::play(&mut player, screen, terminal)? == Exit::Edit {
            self.app.act(Action::SetField(player.snapshot()?.field().clone()));
        }
        Ok(())
    }
}

fn rescue_note(paths: &[PathBuf]) -> Option<String> {
    let names = Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ");
    match paths.len() {
        0 => None,
        1 => Some(say!("store.rescue-waits", names)),
        count => Some(say!("store.rescues-wait", count, names)),
    }
}
