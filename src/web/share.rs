//! The forms in which work is given to others.

use anyhow::Result;
use puyo::Notation;
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::source::{Source, text_of};
use crate::thrown;

/// A source as our own text, and as each simulator's URL or the reason why it has none.
#[wasm_bindgen]
pub fn share(source: &str, with_moves: bool) -> Result<String, JsError> {
    forms(source, with_moves).map_err(thrown)
}

fn forms(source: &str, with_moves: bool) -> Result<String> {
    let mut record = Source::from_json(source)?.record()?;
    let has_moves = !record.scene.moves().is_empty();
    if !with_moves {
        record.scene.set_turns(Vec::new(), record.scene.steps())?;
        record.lines.clear();
    }
    let url = |notation| match record.scene.write(notation) {
        Ok(url) => json!({ "url": url }),
        Err(error) => json!({ "refusal": error.to_string() }),
    };
    let forms = json!({
        "text": text_of(&record)?,
        "puyop": url(Notation::Puyop),
        "ishikawa": url(Notation::Ishikawa),
        "hasMoves": has_moves,
        "isPuzzle": record.scene.goal().is_some(),
    });
    Ok(forms.to_string())
}
