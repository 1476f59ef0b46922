//! The editor in a terminal: events become its actions, and its effects are carried out.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::Event;
use puyo::{Coords, Detail, Scene};

use super::advisor::Advisor;
use super::progress;
use super::store::Store;
use super::view::EditorScreen;
use crate::cli::flags::flag;
use crate::cli::io::{messages, output};
use crate::cli::screen::alarm::Alarm;
use crate::cli::screen::keys::key;
use crate::cli::screen::player::{self, PlayerScreen};
use crate::cli::screen::terminal::{Input, Options, Terminal};
use crate::cli::status::Status;
use crate::workbench::player::{Exit, Player};
use crate::workbench::{Action, Editor, Effect, Host};

/// How soon advice shows once it is ready.
const TICK: Duration = Duration::from_millis(20);

pub fn host() -> Host {
    Host { seed: fastrand::u64(..), word: flag }
}

pub struct Session {
    editor: Editor,
    store: Store,
    advisor: Advisor,
    alarm: Alarm,
    has_quit: bool,
}

impl Session {
    pub fn new(editor: Editor, store: Store) -> Self {
        Self { editor, store, advisor: Advisor::default(), alarm: Alarm::default(), has_quit: false }
    }

    pub fn run(mut self) -> Result<Status> {
        if let Some(note) = rescue_note(&self.store.rescued()).filter(|_| self.editor.quiz.is_none()) {
            messages::note(&note);
            self.editor.say(note);
        }
        // Work is rescued even from a fault of our own.
        let ended = panic::catch_unwind(AssertUnwindSafe(|| {
            Terminal::enter(Options { captures_mouse: true }).and_then(|mut terminal| self.interact(&mut terminal))
        }));
        self.check_file();
        if !self.has_quit && !self.editor.is_saved() {
            self.store.rescue(&self.editor.record())?;
        }
        ended.unwrap_or_else(|fault| panic::resume_unwind(fault))?;
        if let Some(url) = self.editor.url().ok().filter(|_| self.has_quit) {
            output::to_stdout(|out| Ok(writeln!(out, "{url}")?))?;
        }
        Ok(Status::Done)
    }

    fn interact(&mut self, terminal: &mut Terminal) -> Result<()> {
        let (mut screen, mut has_changed) = (EditorScreen::new(), true);
        loop {
            if has_changed {
                self.carry_out_effects(terminal)?;
                if self.has_quit {
                    return Ok(());
                }
                terminal.draw(|frame| screen.draw(&self.editor, self.store.name(), frame))?;
            }
            has_changed = true;
            match terminal.wait(TICK.min(self.alarm.time_left()))? {
                Input::Event(Event::Key(event)) => {
                    self.check_file();
                    if let Some(key) = key(event) {
                        self.editor.press(key);
                    }
                }
                Input::Event(Event::Paste(text)) => self.editor.act(Action::Paste(text)),
                Input::Event(Event::Mouse(event)) => {
                    screen.click(&self.editor, event).into_iter().for_each(|action| self.editor.act(action))
                }
                Input::Event(_) => {}
                Input::Nothing if self.alarm.rings() => self.editor.wake(),
                Input::Nothing => has_changed = false,
                Input::Signal | Input::Closed => return Ok(()),
            }
            for (ticket, answer) in self.advisor.news() {
                self.editor.hear(ticket, answer);
                has_changed = true;
            }
        }
    }

    /// Work counts as saved only for as long as its file holds it.
    fn check_file(&mut self) {
        if self.store.has_lost_work() {
            self.editor.mark_unsaved();
        }
    }

    fn carry_out_effects(&mut self, terminal: &mut Terminal) -> Result<()> {
        // The result of one effect may lead to another.
        while let effects = self.editor.take_effects()
            && !effects.is_empty()
        {
            for effect in effects {
                match effect {
                    Effect::Ask(ticket, question) => self.advisor.ask(ticket, *question)?,
                    Effect::Forget(ticket) => self.advisor.forget(ticket),
                    Effect::Wake(delay) => self.alarm.set(Some(delay)),
                    Effect::Write(destination, record) => {
                        let written = self.store.write(&destination, &record);
                        self.editor.written(destination, written);
                    }
                    Effect::Keep(progress) => {
                        let (all, note) = progress::update(&progress);
                        if let Some(quiz) = &mut self.editor.quiz {
                            quiz.progress = all;
                        }
                        if let Some(note) = note {
                            self.editor.say(note);
                        }
                    }
                    Effect::Play(title, scene) => self.play(title, &scene, terminal)?,
                    Effect::Quit => self.has_quit = true,
                }
            }
        }
        Ok(())
    }

    fn play(&mut self, title: &str, scene: &Scene, terminal: &mut Terminal) -> Result<()> {
        let mut player = Player::new(scene, Detail::Steps, Coords::Game)?;
        player.is_playing = true;
        let screen = PlayerScreen::new(&format!("{title} (q goes back)"), Vec::new());
        if player::play(&mut player, screen, terminal)? == Exit::Edit {
            self.editor.act(Action::SetField(player.snapshot()?.field().clone()));
        }
        Ok(())
    }
}

fn rescue_note(paths: &[PathBuf]) -> Option<String> {
    let names = Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ");
    match paths.len() {
        0 => None,
        1 => Some(format!("Work that was never saved is in {names}; open it, or delete it.")),
        count => Some(format!("Work that was never saved is in {count} files: {names}. Open them, or delete them.")),
    }
}
