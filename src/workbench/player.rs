//! The player's state, and what keys and time do to it.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use puyo::{Coords, Detail, Link, Report, Rules, Scene, Stage, Trace};

use super::reel::{Place, Reel};
use crate::cli::flags::flag;
use crate::cli::io::messages::printable;
use crate::cli::screen::field::{Paint, Scroll};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub const KEYS: [(&str, &str); 10] = [
    ("Right, Left", "step forward, back"),
    ("Home, End", "jump to the start, the end"),
    ("PgDn, PgUp", "next, previous pop"),
    ("Space", "play or pause"),
    ("+, -", "faster, slower"),
    ("d", "detail: steps, passes, cells, links"),
    ("h j k l", "scroll a large field"),
    ("e", "edit this snapshot"),
    ("?", "this help"),
    ("q", "leave"),
];

pub struct Player {
    pub title: String,
    pub notes: Vec<String>,
    /// A puzzle's goal and pairs, and how the moves end.
    pub story: Vec<String>,
    pub paint: Paint,
    pub rules: Rules,
    pub report: Report,
    pub reel: Reel,
    pub detail: Detail,
    pub shows_help: bool,
    pub has_quit: bool,
    /// Whether it was left in order to edit the snapshot.
    pub wants_editor: bool,
    pub scroll: Scroll,
    /// Whether the view still has to scroll to what the current frame is about.
    pub follows: bool,
    trace: Trace,
    coords: Coords,
    speed: usize,
    /// When to go on, while playing.
    due: Option<Instant>,
}

impl Player {
    pub fn new(scene: &Scene, title: String, detail: Detail, has_color: bool) -> Result<Self> {
        let trace = scene.trace();
        Ok(Self {
            title: printable(&title),
            notes: scene.notes().iter().map(|note| format!("note: {}", note.worded(flag))).collect(),
            story: [trace.task().join("   "), trace.verdicts().join(" ")]
                .into_iter()
                .filter(|line| !line.is_empty())
                .collect(),
            paint: Paint { has_color },
            rules: scene.rules().clone(),
            report: puyo::replay(scene.field(), scene.moves(), scene.rules())?,
            reel: Reel::new(trace.clone(), detail, Coords::Game),
            detail,
            shows_help: false,
            has_quit: false,
            wants_editor: false,
            scroll: Scroll::default(),
            follows: true,
            trace,
            coords: Coords::Game,
            speed: 2,
            due: None,
        })
    }

    pub fn set_coords(&mut self, coords: Coords) {
        (self.coords, self.reel) = (coords, Reel::new(self.trace.clone(), self.detail, coords));
    }

    /// The snapshot on the screen as a field of its own, with the pairs that are still to come.
    pub fn snapshot(&self, played: &Scene) -> Result<Scene> {
        let (mut scene, frame) = (played.clone(), self.reel.frame());
        scene.start_at(frame.moves_played())?;
        scene.set_field(frame.field().clone())?;
        Ok(scene)
    }

    pub fn start_playing(&mut self) {
        self.schedule();
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn press(&mut self, key: KeyEvent) {
        let showed_help = std::mem::take(&mut self.shows_help);
        let (index, step) = (self.reel.index(), self.reel.step());
        match key.code {
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => self.has_quit = true,
            KeyCode::Char('q') => self.has_quit = true,
            KeyCode::Char('e') => (self.has_quit, self.wants_editor) = (true, true),
            KeyCode::Esc => self.has_quit = !showed_help,
            KeyCode::Char('?') => self.shows_help = !showed_help,
            KeyCode::Right => self.go(Place::Index(index + 1)),
            KeyCode::Left => self.go(Place::Index(index.saturating_sub(1))),
            KeyCode::Home => self.go(Place::Index(0)),
            KeyCode::End => self.go(Place::Index(usize::MAX)),
            KeyCode::PageDown => self.go(self.pop_after()),
            KeyCode::PageUp => self.go(self.pop_before()),
            KeyCode::Char(' ') if self.is_playing() => self.due = None,
            KeyCode::Char(' ') => {
                if !self.reel.advance() {
                    self.reel.seek(Place::Index(0));
                }
                self.schedule();
            }
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('d') => {
                self.detail = match self.detail {
                    Detail::Steps => Detail::Passes,
                    Detail::Passes => Detail::Cells,
                    Detail::Cells => Detail::Links,
                    _ => Detail::Steps,
                };
                self.reel = Reel::new(self.trace.clone(), self.detail, self.coords);
                self.reel.seek(Place::Step(step));
            }
            KeyCode::Char('h') => self.scroll.left = self.scroll.left.saturating_sub(2),
            KeyCode::Char('l') => self.scroll.left += 2,
            KeyCode::Char('j') | KeyCode::Down => self.scroll.bottom = self.scroll.bottom.saturating_sub(2),
            KeyCode::Char('k') | KeyCode::Up => self.scroll.bottom += 2,
            _ => {}
        }
    }

    /// Does what is due, and says whether anything was.
    pub fn tick(&mut self) -> bool {
        if !self.time_to_next_tick().is_zero() {
            return false;
        }
        if self.reel.is_winding() {
            self.reel.wind();
        } else if self.reel.advance() {
            self.schedule();
        } else {
            self.due = None;
        }
        self.follows = true;
        true
    }

    pub fn time_to_next_tick(&self) -> Duration {
        match self.due {
            _ if self.reel.is_winding() => Duration::ZERO,
            Some(due) => due.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        }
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
        (self.due, self.follows) = (None, true);
    }

    fn schedule(&mut self) {
        let seconds = if matches!(
            self.reel.frame().stage(),
            Stage::Search | Stage::SearchReturn | Stage::Walk | Stage::WalkReturn
        ) {
            0.18
        } else {
            0.55
        };
        self.due = Some(Instant::now() + Duration::from_secs_f32(seconds / self.speed()));
        self.follows = true;
    }
}
