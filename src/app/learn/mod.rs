//! Getting better: exercises, lessons, the ladder of puzzles, games with a target, and the record of them all.

pub(super) mod blueprint;
pub(super) mod exercise;
pub mod game;
pub(super) mod ladder;
pub mod lesson;
pub mod overview;
pub(super) mod planner;
pub(super) mod recap;
