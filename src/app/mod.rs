//! What a person does: open a field, build, practise, solve puzzles and review. Every front end is a thin layer over it.
//!
//! An [`App`] takes an [`Action`]. It gives a [`View`] to draw, and [`Effect`]s to carry out. All three can be
//! serialised. It knows no terminal, file, clock, thread or source of randomness.
//!
//! This module is public only so that the front ends can reach it. Nothing in it is promised.

pub mod action;
pub mod answer;
pub mod backup;
pub mod board;
mod brushwork;
pub mod codes;
mod counsel;
pub mod deck;
pub mod dialog;
pub mod drawing;
mod editor;
mod hand;
mod hinting;
mod history;
pub mod keys;
pub mod learn;
pub mod moves;
pub mod object;
pub mod options;
pub mod outlook;
mod piece;
mod playback;
pub mod player;
pub mod progress;
pub mod question;
mod quiz;
pub mod reading;
pub mod record;
mod reel;
mod refusal;
pub mod review;
pub mod search;
mod serial;
pub mod share;
pub mod shelf;
pub mod source;
mod supply;
pub mod view;
mod work;
mod workspace;

pub use self::action::{Action, Effect};
pub use self::editor::Editor;
pub use self::view::View;
pub use self::workspace::{App, Host};
