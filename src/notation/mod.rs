//! Fields, moves and goals as text and URLs. Nothing here simulates.

pub(crate) mod document;
pub(crate) mod extras;
mod goal;
mod goal_parts;
mod legend;
mod moves;
pub(crate) mod note;
mod plain;
pub(crate) mod rules;
pub(crate) mod text;
pub(crate) mod url;
pub(crate) mod write;

pub use legend::Legend;

/// A way to write a [`Scene`](crate::Scene).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// One row of letters per line.
    Text,
    /// One line: a bare run of cells if the field is six wide, else rows joined by `/`.
    Line,
    /// Coloured circles, for chat.
    Emoji,
    /// A URL of puyop.com.
    Puyop,
    /// A URL of ishikawapuyo.net.
    Ishikawa,
    /// A URL of the Puyo Nexus chain simulator.
    Nexus,
    /// Text, followed by a line each for hidden rows, other rules, moves, pairs and a goal. It holds any scene.
    Full,
}
