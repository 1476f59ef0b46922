//! Frames that can be wound both ways, in bounded memory.

use crate::{Coords, Detail, Frame, Frames, Trace};

const MOST_BOOKMARKS: usize = 32;
/// One turn of winding goes over about this many cells, which takes some tens of milliseconds at most.
const CELLS_PER_TURN: usize = 1_000_000;

/// Where to wind to. Past the end means the end.
#[derive(Clone, Copy)]
pub enum Place {
    Index(usize),
    /// The first frame with this [`Frame::step`].
    Step(usize),
    /// The first frame with this score or more, which is a pop.
    Score(u64),
}

pub struct Reel {
    frames: Frames,
    index: usize,
    /// Copies of `frames` at every `spacing`-th index. Going back replays from the nearest.
    bookmarks: Vec<Frames>,
    spacing: usize,
    target: Option<Place>,
}

impl Reel {
    pub fn new(trace: Trace, detail: Detail, coords: Coords) -> Self {
        let frames = Frames::new(trace, detail).with_returns(true).with_coords(coords);
        Self { bookmarks: vec![frames.clone()], frames, index: 0, spacing: 16, target: None }
    }

    pub fn frame(&self) -> &Frame {
        self.frames.frame()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn is_winding(&self) -> bool {
        self.target.is_some()
    }

    /// The step that the reel is on, or on its way to.
    pub fn step(&self) -> usize {
        if let Some(Place::Step(step)) = self.target { step } else { self.frame().step() }
    }

    /// The score that the reel is on, or on its way to.
    pub fn score(&self) -> u64 {
        if let Some(Place::Score(score)) = self.target { score } else { self.frame().score() }
    }

    pub fn seek(&mut self, place: Place) {
        let is_before = |&at: &usize| match place {
            Place::Index(index) => at * self.spacing <= index,
            Place::Step(step) => self.bookmarks[at].frame().step() < step,
            Place::Score(score) => self.bookmarks[at].frame().score() < score,
        };
        let nearest = (0..self.bookmarks.len()).rfind(is_before).unwrap_or(0);
        if self.has_reached(place) || nearest * self.spacing > self.index {
            (self.frames, self.index) = (self.bookmarks[nearest].clone(), nearest * self.spacing);
        }
        self.target = Some(place);
        self.wind();
    }

    /// Goes on towards the place sought, but not for so long that keys would wait.
    pub fn wind(&mut self) {
        let field = self.frame().field();
        for _ in 0..CELLS_PER_TURN / (field.width() * field.height()).max(100) {
            let Some(place) = self.target else { return };
            if self.has_reached(place) || !self.advance() {
                self.target = None;
            }
        }
    }

    pub fn advance(&mut self) -> bool {
        if !self.frames.advance() {
            return false;
        }
        self.index += 1;
        if self.index == self.bookmarks.len() * self.spacing {
            self.bookmarks.push(self.frames.clone());
        }
        if self.bookmarks.len() > MOST_BOOKMARKS {
            self.bookmarks = self.bookmarks.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
        true
    }

    fn has_reached(&self, place: Place) -> bool {
        match place {
            Place::Index(index) => self.index >= index,
            Place::Step(step) => self.frame().step() >= step,
            Place::Score(score) => self.frame().score() >= score,
        }
    }
}
