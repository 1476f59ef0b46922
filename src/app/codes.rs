//! Moves and pairs as their codes, which are the same in every language.

use std::fmt::Display;

use crate::Move;

pub fn spaced(items: &[impl Display]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}

/// A pair's placement, or any other move whole.
pub fn place_of(played: &Move) -> String {
    played.placement().map_or_else(|| played.to_string(), |placement| placement.to_string())
}
