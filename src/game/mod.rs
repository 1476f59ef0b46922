//! The game's nouns, and the rules that need no engine.

pub(crate) mod cell;
pub(crate) mod coords;
pub(crate) mod deal;
pub(crate) mod field;
mod flip;
pub(crate) mod goal;
pub(crate) mod group;
pub(crate) mod landing;
pub(crate) mod moves;
pub(crate) mod opening;
pub(crate) mod pair;
pub(crate) mod placement;
pub(crate) mod planes;
pub(crate) mod pos;
mod reach;
pub(crate) mod row_14;
pub(crate) mod rules;
pub(crate) mod size;
pub(crate) mod step;
