//! What can be open over the editor.

use super::action::{Destination, Prompt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Typing(Prompt, String),
    /// What the write would destroy, and the write.
    Overwrite(&'static str, Destination),
    Leave,
    Help,
    Urls(Urls),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Urls {
    /// The field at the start, with its pairs and goal. For a puzzle, this does not give the answer away.
    pub without_moves: String,
    pub with_moves: Option<String>,
}
