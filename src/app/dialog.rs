//! What can be open over the editor.

use serde::Serialize;

use super::action::{Destination, Prompt};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Dialog {
    Typing(Prompt, String),
    /// What the write would destroy, and the write.
    Overwrite(String, Destination),
    Leave,
    Help,
    Urls(Urls),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Urls {
    /// The field at the start, with its pairs and goal. For a puzzle, this does not give the answer away.
    pub without_moves: String,
    pub with_moves: Option<String>,
}
