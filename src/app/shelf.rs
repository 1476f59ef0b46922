//! A person's work and progress, as the front end's storage holds them.
//!
//! | Key | Value |
//! |---|---|
//! | `puyo.work.ID` | One [`Entry`], as JSON |
//! | `puyo.progress` | The text of [`Progress`] |
//! | `puyo.progress.damaged.TIME` | A copy of that text, if it could not be read whole |
//!
//! Several tabs share the storage. Each tab also keeps its own `Tab`, so that a reload shows what it showed.
//! What is damaged, or from a later version, is left where it is. Each version has only added keys and screens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::action::Effect;
use super::learn::game::Game;
use super::learn::ladder::{DAY, Round};
use super::progress::Progress;
use super::source::Source;
use crate::Opening;
use crate::app::refusal::Result;

pub const PROGRESS_KEY: &str = "puyo.progress";
const WORK_KEY: &str = "puyo.work.";
const VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    #[default]
    Trace,
    Build,
    Learn,
    Practise,
    Puzzles,
    Review,
}

impl Screen {
    /// What the storage and links call it.
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok()
    }
}

/// One piece of work.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    version: u32,
    pub id: String,
    #[serde(rename = "page")]
    pub screen: Screen,
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    pub work: Stored,
}

/// All that it takes to open a piece of work again. Each screen uses some of the keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    /// The work or, among puzzles, the current one as far as it is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    /// The games that were played before the field was painted over, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<String>,
    /// How each new deal should begin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// What a game of practice is played for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// The text of some puzzles, or of a lesson.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub collection: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<usize>,
    /// The day whose puzzle this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<u64>,
    /// The names of a game's moments to retry.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub retries: Vec<String>,
    /// The latest rounds of the ladder, each with its index. Puzzles that name no other origin are the ladder's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<(usize, Round)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The current exercise, or the move that a review shows. It counts from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// The other puzzles in which moves were played, each with its index.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attempts: Vec<(usize, String)>,
}

impl Entry {
    pub(super) fn new(id: String, screen: Screen, time: u64, work: Stored) -> Self {
        Self { version: VERSION, id, screen, time, work }
    }
}

impl Stored {
    pub fn of(source: Source) -> Self {
        Self { source: Some(source), ..Self::default() }
    }

    /// The puzzle of the day that has this time.
    pub fn daily(now: u64) -> Self {
        Self { day: Some(now / DAY), ..Self::default() }
    }

    /// Whether these puzzles are the ladder's.
    pub(super) fn is_ladder(&self) -> bool {
        let is_made = self.level.is_some() || self.difficulty.is_some() || self.day.is_some();
        !is_made && self.collection.is_none() && self.retries.is_empty()
    }
}

/// What one tab shows.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tab {
    version: u32,
    #[serde(default, rename = "page")]
    pub screen: Screen,
    pub entries: BTreeMap<Screen, Entry>,
}

impl Tab {
    pub(super) fn read(json: &str) -> Self {
        serde_json::from_str(json).ok().filter(|tab: &Self| tab.version <= VERSION).unwrap_or_default()
    }

    pub(super) fn write(&mut self) -> Effect {
        self.version = VERSION;
        Effect::StoreTab { value: serde_json::to_string(self).unwrap_or_default() }
    }
}

/// A copy of the storage. Each change to it is also an effect.
#[derive(Default)]
pub(super) struct Shelf {
    entries: BTreeMap<String, Entry>,
    progress_text: String,
    /// What that text says, once it has been read. Thousands of puzzles take a while to read.
    progress: Option<Progress>,
    pub effects: Vec<Effect>,
}

impl Shelf {
    /// Takes what the storage holds now, which another tab may have changed.
    pub(super) fn sync(&mut self, mut items: BTreeMap<String, String>) {
        let progress_text = items.remove(PROGRESS_KEY).unwrap_or_default();
        if progress_text != self.progress_text {
            (self.progress_text, self.progress) = (progress_text, None);
        }
        let work = items.iter().filter(|(key, _)| key.starts_with(WORK_KEY));
        let entries = work.filter_map(|(_, json)| serde_json::from_str::<Entry>(json).ok());
        self.entries =
            entries.filter(|entry| entry.version <= VERSION).map(|entry| (entry.id.clone(), entry)).collect();
    }

    pub(super) fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.get(id)
    }

    /// The work of one screen, the latest first.
    pub(super) fn of(&self, screen: Screen) -> Vec<&Entry> {
        let mut entries = Vec::from_iter(self.entries.values().filter(|entry| entry.screen == screen));
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.time));
        entries
    }

    /// The entry is stamped later than all others, even if the clock has gone back.
    pub(super) fn put(&mut self, mut entry: Entry) {
        entry.time = self.entries.values().map(|other| other.time + 1).fold(entry.time, u64::max);
        self.insert(entry);
    }

    fn insert(&mut self, entry: Entry) {
        self.store(format!("{WORK_KEY}{}", entry.id), serde_json::to_string(&entry).ok());
        self.entries.insert(entry.id.clone(), entry);
    }

    pub(super) fn discard(&mut self, id: &str) {
        if self.entries.remove(id).is_some() {
            self.store(format!("{WORK_KEY}{id}"), None);
        }
    }

    /// Adds the work of another storage, and returns how many pieces were new. Nothing here is replaced.
    pub(super) fn import(&mut self, items: BTreeMap<String, String>, time: u64) -> Result<usize> {
        let mut other = Self::default();
        other.sync(items);
        self.add_progress(Progress::read(&other.progress_text)?.0, time)?;
        let mut count = 0;
        for mut entry in other.entries.into_values() {
            if self.entries.values().any(|own| (own.screen, &own.work) == (entry.screen, &entry.work)) {
                continue;
            }
            // Work that went on both here and there is kept twice.
            while self.entries.contains_key(&entry.id) {
                entry.id.push('+');
            }
            self.insert(entry);
            count += 1;
        }
        Ok(count)
    }

    /// Adds to the stored progress. It returns all of it, and whether some of it was damaged.
    pub(super) fn add_progress(&mut self, later: Progress, time: u64) -> Result<(Progress, bool)> {
        let (stored, is_damaged) = match self.progress.take() {
            Some(stored) => (stored, false),
            None => Progress::read(&self.progress_text)?,
        };
        if is_damaged {
            self.store(format!("{PROGRESS_KEY}.damaged.{time}"), Some(self.progress_text.clone()));
        }
        let mut all = stored.clone();
        all.merge(later);
        if is_damaged || all != stored {
            self.progress_text = all.to_string();
            self.store(PROGRESS_KEY.into(), Some(self.progress_text.clone()));
        }
        self.progress = Some(all.clone());
        Ok((all, is_damaged))
    }

    fn store(&mut self, key: String, value: Option<String>) {
        self.effects.push(Effect::Store { key, value });
    }
}
