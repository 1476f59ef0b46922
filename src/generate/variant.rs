//! One variant of a puzzle.

use crate::scene::Scene;
use crate::words::{Message, Say, display_in_english};

/// A puzzle with exactly one solution, which a [`VariantSearch`](crate::VariantSearch) made from another.
///
/// It displays as what was changed: `deal RB GG in place of RG GB`, or `add red on column 2`.
#[derive(Clone, Debug)]
pub struct Variant {
    pub(super) scene: Scene,
    pub(super) change: Message,
}

impl Variant {
    /// The changed puzzle, with no pair placed.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }
}

impl Say for Variant {
    fn message(&self) -> Message {
        self.change.clone()
    }
}

display_in_english!(Variant);
