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
//! | Play pairs, or search for a good move | [`Position`] |
//! | Follow it step by step | [`trace`] for events, and [`Frames`] for snapshots to draw |
//! | Find triggers and fixes | [`explain`] |
//! | Ask where the pair in hand should go | [`advise`], and [`Deal`] for the game's own pairs |
//! | Solve a nazo puyo | [`solve`] |
//! | Make a nazo puyo, or variants of one | [`PuzzleSearch`], [`VariantSearch`] |
//! | Make the longest chain from known pairs | [`LongestChainSearch`] |
//! | Measure a game move by move | [`review`] |
//! | Write it as text or a URL | [`Scene::write`] |
//!
//! The library returns errors for bad input, never reads the environment, and has no `unsafe`.
//! The wording of messages and the look of drawings may improve between releases; notations stay.
//!
//! # Features
//!
//! - `render`: `Renderer`, which draws traces as text, SVG, PNG, GIF and HTML.
//! - `cli` (default): the `puyo` command, and `render`. Turn it off for a small library.
//! - `app` and `test-scalar` serve the front ends and the package's own tests. Like all that this reference hides,
//!   they are not promised.

// Each module imports only from those above it.
#[cfg(feature = "render")]
#[doc(hidden)]
pub mod control;
mod joined;
mod random;
mod setting;
#[doc(hidden)]
pub mod words;

mod error;

mod game;

mod score;

mod notation;

mod engine;

mod chain;

mod scene;

mod forms;
mod promise;

mod explain;
mod solve;

mod advise;

mod fire;
mod generate;
mod review;

#[cfg(feature = "render")]
mod render;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub use crate::advise::Purpose;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use crate::advise::train;
pub use crate::advise::{Advice, AdviceSearch, AdvisedMove, Grade, Judgement, Plan, Reason, Style, advise};
pub use crate::chain::batch::simulate_batch;
pub use crate::chain::event::Event;
pub use crate::chain::fold::{Detail, Frames};
pub use crate::chain::frame::{Frame, Mark, Stage};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use crate::chain::numbers;
pub use crate::chain::position::Position;
pub use crate::chain::replay::replay;
pub use crate::chain::simulate::{chain_length, simulate};
pub use crate::chain::trace::{Trace, trace};
pub use crate::chain::trigger::Trigger;
pub use crate::chain::verdict::{Verdict, VerdictKind};
pub use crate::error::{Error, ErrorKind};
pub use crate::explain::{Change, Explanation, ExplanationSearch, NearMiss, Obstacle, Suggestion, explain};
pub use crate::forms::{Form, FormFit};
pub use crate::game::cell::{Cell, Color};
pub use crate::game::coords::Coords;
pub use crate::game::deal::Deal;
pub use crate::game::field::Field;
pub use crate::game::goal::Goal;
pub use crate::game::moves::{Move, Side};
pub use crate::game::opening::Opening;
pub use crate::game::pair::Pair;
pub use crate::game::placement::Placement;
pub use crate::game::pos::Pos;
pub use crate::game::rules::{Rules, Scoring};
pub use crate::game::step::Step;
pub use crate::generate::{PuzzleSearch, Variant, VariantSearch};
pub use crate::notation::note::{Note, NoteKind};
pub use crate::notation::{Legend, Notation};
#[cfg(feature = "render")]
pub use crate::render::{Format, Renderer, Symbol, Theme, Tile, Walls};
pub use crate::review::{
    CoachedGame, Hindsight, Remark, RemarkKind, Review, ReviewSearch, ReviewedMove, Summary, review,
};
pub use crate::scene::Scene;
pub use crate::scene::reader::Reader;
pub use crate::score::link::{Group, Link};
pub use crate::score::outcome::{Chain, Outcome, Report};
pub use crate::setting::{Flip, Setting};
pub use crate::solve::{LongestChain, LongestChainSearch, Puzzle, Solution, Solutions, solve};
#[cfg(feature = "render")]
pub use crate::words::Language;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ManualExamples;
