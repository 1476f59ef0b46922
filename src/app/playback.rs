//! A chain that plays in place, on the field where it was fired.

use crate::app::refusal::Result;
use crate::{Detail, Frame, Frames, Move, Stage};

use super::action::Effect;
use super::work::Work;

pub struct Playback {
    frames: Frames,
    /// Whether it has been on the screen for long enough that a person has seen it.
    pub was_seen: bool,
    /// The points of the game before these moves.
    pub score_before: u64,
}

impl Playback {
    /// It stands on the frame in which the first of the moves has landed.
    pub fn new(before: &Work, moves: &[Move]) -> Result<Self> {
        let rules = before.rules().clone().with_wait_for_move(true);
        let mut frames = Frames::new(crate::trace(&before.ground(), moves, &rules)?, Detail::Steps);
        frames.advance();
        Ok(Self { frames, was_seen: false, score_before: before.score() })
    }

    pub fn frame(&self) -> &Frame {
        self.frames.frame()
    }

    /// Asks to be woken when the frame has stayed long enough.
    pub fn alarm(&self) -> Effect {
        Effect::Wake { milliseconds: if self.frame().stage() == Stage::Erase { 420 } else { 320 } }
    }

    /// Returns false after the last frame.
    pub fn advance(&mut self) -> bool {
        self.was_seen = true;
        self.frames.advance()
    }
}
