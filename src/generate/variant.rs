//! One variant of a puzzle.

use std::fmt;

use crate::scene::Scene;

/// A puzzle with exactly one solution, which a [`VariantSearch`](crate::VariantSearch) made from another.
///
/// It displays as what was changed: `deal RB GG in place of RG GB`, or `add red on column 2`.
#[derive(Clone, Debug)]
pub struct Variant {
    pub(super) scene: Scene,
    pub(super) change: String,
}

impl Variant {
    /// The changed puzzle, with no pair placed.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.change)
    }
}
