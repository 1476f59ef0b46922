//! The player, which steps through a chain, and what keys and time do to it.

use crate::app::refusal::Result;
use crate::words::{Message, Words};
use crate::{Coords, Detail, Link, Report, Rules, Scene, Stage, Trace};

use super::keys::Key;
use super::reel::{Place, Reel};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

const KEYS: [(&str, &str); 10] = [
    ("Right, Left", "keys.step"),
    ("Home, End", "keys.ends"),
    ("PgDn, PgUp", "keys.pops"),
    ("Space", "keys.pause"),
    ("+, -", "keys.speed"),
    ("d", "keys.detail"),
    ("h j k l", "keys.scroll"),
    ("e", "keys.edit"),
    ("?", "keys.help"),
    ("q", "keys.leave"),
];

/// Why the player was left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Edit,
}

pub struct Player {
    /// A puzzle's goal and pairs, and how the moves end.
    story: [Vec<Message>; 2],
    pub rules: Rules,
    pub report: Report,
    pub reel: Reel,
    pub detail: Detail,
    pub shows_help: bool,
    pub is_playing: bool,
    scene: Scene,
    trace: Trace,
    coords: Coords,
    speed: usize,
}

impl Player {
    pub fn new(scene: &Scene, detail: Detail, coords: Coords) -> Result<Self> {
        let trace = scene.trace();
        Ok(Self {
            story: [trace.task(), trace.verdicts()],
            rules: scene.rules().clone(),
            report: crate::replay(scene.field(), scene.moves(), scene.rules())?,
            reel: Reel::new(trace.clone(), detail, coords),
            detail,
            shows_help: false,
            is_playing: false,
            scene: scene.clone(),
            trace,
            coords,
            speed: 2,
        })
    }

    /// A line with a puzzle's goal and pairs, and one on how the moves end, where there is something to say.
    pub fn story(&self, words: Words) -> Vec<String> {
        let parts = self.story.iter().zip(["   ", " "]).filter(|(messages, _)| !messages.is_empty());
        parts.map(|(messages, gap)| Vec::from_iter(messages.iter().map(|it| words.say(it))).join(gap)).collect()
    }

    /// The snapshot on the screen as a field of its own, with the pairs that are still to come.
    pub fn snapshot(&self) -> Result<Scene> {
        let (mut scene, frame) = (self.scene.clone(), self.reel.frame());
        scene.start_at(frame.moves_played())?;
        scene.set_field(frame.field().clone())?;
        Ok(scene)
    }

    /// The keys, and what each does.
    pub fn keys(words: Words) -> Vec<(&'static str, String)> {
        super::keys::group(&("keys.help", &KEYS), words).1
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn press(&mut self, key: Key) -> Option<Exit> {
        let showed_help = std::mem::take(&mut self.shows_help);
        let index = self.reel.index();
        match key {
            Key::Char('q') | Key::Control('c') => return Some(Exit::Quit),
            Key::Escape if !showed_help => return Some(Exit::Quit),
            Key::Char('e') => return Some(Exit::Edit),
            Key::Char('?') => self.shows_help = !showed_help,
            Key::Right => self.go(Place::Index(index + 1)),
            Key::Left => self.go(Place::Index(index.saturating_sub(1))),
            Key::Home => self.go(Place::Index(0)),
            Key::End => self.go(Place::Index(usize::MAX)),
            Key::PageDown => self.go(self.pop_after()),
            Key::PageUp => self.go(self.pop_before()),
            Key::Char(' ') => self.toggle_playing(),
            Key::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            Key::Char('d') => self.change_detail(),
            _ => {}
        }
        None
    }

    /// After how many milliseconds it wants to be woken, if it does.
    pub fn delay(&self) -> Option<u32> {
        use Stage::*;
        let is_call = matches!(self.reel.frame().stage(), Search | SearchReturn | Walk | WalkReturn);
        let at_usual_speed = if is_call { 180.0 } else { 550.0 };
        if self.reel.is_winding() { Some(0) } else { self.is_playing.then(|| (at_usual_speed / self.speed()) as u32) }
    }

    pub fn wake(&mut self) {
        if self.reel.is_winding() {
            self.reel.wind();
        } else if !self.reel.advance() {
            self.is_playing = false;
        }
    }

    /// At the end, it starts again.
    fn toggle_playing(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && !self.reel.advance() {
            self.reel.seek(Place::Index(0));
        }
    }

    fn change_detail(&mut self) {
        let step = self.reel.step();
        self.detail = match self.detail {
            Detail::Steps => Detail::Passes,
            Detail::Passes => Detail::Cells,
            Detail::Cells => Detail::Links,
            _ => Detail::Steps,
        };
        self.reel = Reel::new(self.trace.clone(), self.detail, self.coords);
        self.reel.seek(Place::Step(step));
    }

    /// With no pop left, the end.
    fn pop_after(&self) -> Place {
        Place::Score(self.reel.score() + 1)
    }

    /// With no earlier pop, the start.
    fn pop_before(&self) -> Place {
        let mut popped = self.report.links().iter().map(Link::total).filter(|&total| total <= self.reel.score());
        let is_on_pop = self.reel.is_winding() || self.reel.frame().stage() == Stage::Erase;
        popped.nth_back(is_on_pop.into()).map_or(Place::Index(0), Place::Score)
    }

    fn go(&mut self, place: Place) {
        self.reel.seek(place);
        self.is_playing = false;
    }
}
