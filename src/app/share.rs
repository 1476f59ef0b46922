//! The forms in which work is given to others.

use serde::Serialize;

use super::record::Record;
use crate::Notation;
use crate::app::refusal::Result;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shared {
    /// It gives the work again with no options, and so serves links and downloads.
    pub text: String,
    pub puyop: Site,
    pub ishikawa: Site,
    pub has_moves: bool,
    pub is_puzzle: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Site {
    Url(String),
    /// Why that site's URLs cannot hold the work.
    Refusal(String),
}

impl Shared {
    pub(super) fn new(mut record: Record, with_moves: bool, words: crate::words::Words) -> Result<Self> {
        let has_moves = !record.scene.moves().is_empty();
        if !with_moves {
            record.scene.set_turns(Vec::new(), record.scene.steps())?;
            record.lines.clear();
        }
        let site = |notation| match record.scene.write(notation) {
            Ok(url) => Site::Url(url),
            Err(error) => Site::Refusal(words.say(&error)),
        };
        Ok(Self {
            text: record.text()?,
            puyop: site(Notation::Puyop),
            ishikawa: site(Notation::Ishikawa),
            has_moves,
            is_puzzle: record.scene.goal().is_some(),
        })
    }
}
