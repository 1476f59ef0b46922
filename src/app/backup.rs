//! All of a person's work and progress as one file, to keep or to take to another browser.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::refusal::{OrRefuse, Result, ensure};
use crate::message;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "puyo backup")]
    version: u32,
    /// The keys of the storage, each with its value as it is stored.
    items: BTreeMap<String, String>,
}

pub fn write(items: BTreeMap<String, String>) -> String {
    serde_json::to_string_pretty(&Backup { version: VERSION, items }).unwrap_or_default()
}

pub(super) fn read(text: &str) -> Result<BTreeMap<String, String>> {
    let backup = serde_json::from_str::<Backup>(text).ok().or_refuse(message!("backup.other-file"))?;
    ensure!(backup.version <= VERSION, message!("backup.later-version"));
    Ok(backup.items)
}
