//! What the full-screen commands share.

pub mod alarm;
pub mod field;
mod keyboard;
pub mod keys;
pub mod panel;
pub mod player;
pub mod terminal;
