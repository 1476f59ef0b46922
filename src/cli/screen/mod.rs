//! What the full-screen commands share.

pub mod field;
mod keyboard;
pub mod panel;
pub mod player;
pub mod terminal;
