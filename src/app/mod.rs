//! What a person does at a field, for every front end.
//!
//! An [`Editor`] takes an [`Action`]. It gives a [`View`] to draw, and [`Effect`]s to carry out. It knows
//! no terminal, file, clock, thread or source of randomness, and it uses only the library's public API.
//! Both programs compile this folder as a module of their own, so nothing in it is public API.

pub mod action;
pub mod answer;
mod brushwork;
mod counsel;
pub mod deck;
pub mod dialog;
mod editor;
pub mod english;
mod hand;
mod history;
pub mod keys;
mod playback;
#[cfg(feature = "cli")]
pub mod player;
pub mod progress;
pub mod question;
pub mod quiz;
pub mod record;
#[cfg(feature = "cli")]
mod reel;
pub mod search;
#[cfg(test)]
pub mod tests;
pub mod view;
mod work;

pub use self::action::{Action, Effect};
pub use self::editor::{Editor, Host};
pub use self::view::View;
