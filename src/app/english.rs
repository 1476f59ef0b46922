//! Bits of text that several parts of the app write.

use std::fmt::Display;

use crate::Move;

pub fn spaced(items: &[impl Display]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}

/// A pair's placement, or any other move whole.
pub fn place_of(played: &Move) -> String {
    played.placement().map_or_else(|| played.to_string(), |placement| placement.to_string())
}

pub fn links(count: usize) -> String {
    format!("{count} link{}", if count == 1 { "" } else { "s" })
}
