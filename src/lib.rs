//! A Puyo Puyo chain simulator that shows its work.
//!
//! ```
//! use puyo::{Reader, simulate};
//!
//! let scene = Reader::new().read(" G\n RB\n RGB\nRRGGBB\n")?;
//! let outcome = simulate(scene.field(), scene.rules());
//! assert_eq!(outcome.to_string(), "3 links, 1000 points, 14 nuisance, all clear");
//! # Ok::<(), puyo::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Get a field | [`Reader`] for people's text and URLs; [`Field::from_line`] or `parse` for a program's |
//! | Get its result | [`simulate`], [`simulate_batch`], or [`replay`] for moves and each link |
//! | Follow it step by step | [`trace`] |
//! | Find triggers and fixes | [`explain`] |
//! | Solve a nazo puyo | [`solve`] |
//! | Write it as text or a URL | [`Scene::write`] |
//!
//! The library returns errors for bad input, never reads the environment, and has no `unsafe`.
//! The wording of messages and the look of drawings may improve between releases; notations stay.
//!
//! # Features
//!
//! - `render`: `Frames` and `Renderer`, which draw traces as text, SVG, PNG, GIF and HTML.
//! - `cli` (default): the `puyo` command, and `render`. Turn it off for a small library.

// A module imports only from the groups above it.
mod error;
mod words;

mod cell;
mod field;
mod goal;
mod moves;
mod planes;
mod pos;
mod rules;
mod step;

mod link;
mod notation;
mod outcome;
mod score;
mod scorer;

mod engine;

mod event;
mod simulate;
mod trace;

mod doubts;
mod explain;
mod reader;
mod scene;
mod solve;

#[cfg(feature = "render")]
mod frame;
#[cfg(feature = "render")]
mod frames;
#[cfg(feature = "render")]
mod render;

pub use crate::cell::{Cell, Color};
pub use crate::doubts::Note;
pub use crate::error::{Error, ErrorKind};
pub use crate::event::Event;
pub use crate::explain::{Change, Explanation, NearMiss, Obstacle, Suggestion, explain};
pub use crate::field::Field;
pub use crate::goal::Goal;
pub use crate::link::{Group, Link};
pub use crate::moves::{Move, Side};
pub use crate::notation::{Legend, Notation};
pub use crate::outcome::{Outcome, Report};
pub use crate::pos::Pos;
pub use crate::reader::Reader;
pub use crate::rules::{Rules, Scoring};
pub use crate::scene::Scene;
pub use crate::simulate::{replay, simulate, simulate_batch};
pub use crate::solve::{Puzzle, Solution, Solutions, solve};
pub use crate::step::Step;
pub use crate::trace::{Trace, trace};
#[cfg(feature = "render")]
pub use crate::{
    frame::Frame,
    frames::{Detail, Frames},
    render::{Format, Renderer},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
