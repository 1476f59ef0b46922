//! The one path from a text and options to a scene.

use serde::{Deserialize, Serialize};

use super::object::FieldObject;
use super::options::Options;
use super::record::Record;
use crate::Scene;
use crate::app::refusal::{Result, ensure};
use crate::message;
use crate::notation::url::{self, page::Link};

/// A text, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Source {
    pub text: String,
    pub options: Options,
}

impl Source {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), options: Options::default() }
    }

    /// Every field of the text, or the one that was picked. There is always one entry, if only an error.
    pub fn records(&self) -> Vec<Result<Record>> {
        self.read().unwrap_or_else(|error| vec![Err(error)])
    }

    /// The one field of the text, or the one that was picked.
    pub fn record(&self) -> Result<Record> {
        let mut records = self.records();
        ensure!(records.len() == 1, message!("open.several", count = records.len()));
        records.remove(0)
    }

    /// The same text with this field picked.
    pub fn picking(&self, pick: usize) -> Self {
        Self { text: self.text.clone(), options: Options { pick: pick.try_into().ok(), ..self.options.clone() } }
    }

    /// The same text with no field picked.
    pub fn whole(&self) -> Self {
        self.picking(0)
    }

    /// The text's first URL, if that is a link of the page.
    pub(super) fn link(&self) -> Option<Link<'_>> {
        Link::in_url(&self.text[url::find(&self.text).next()?])
    }

    /// A text that is one link and nothing else gives way to the text in that link.
    pub(super) fn unpacked(self) -> Self {
        let is_alone = self.text.split_whitespace().count() == 1;
        match self.link().filter(|_| is_alone).map(Link::text) {
            Some(Ok(text)) => Self { text, ..self },
            _ => self,
        }
    }

    fn read(&self) -> Result<Vec<Result<Record>>> {
        let reader = self.options.reader()?;
        let object = FieldObject::parse(&self.text).transpose()?;
        let mut scenes = match &object {
            Some(object) => vec![reader.read_rows(&object.rows).map_err(crate::Error::without_span)],
            None => reader.read_all(&self.text),
        };
        // The deck and the other lines belong to the game as it was saved.
        let is_as_saved = scenes.len() == 1 && !self.options.translate_text();
        if let Some(number) = self.options.pick.filter(|_| scenes.len() > 1 || scenes[0].is_ok()).map(usize::from) {
            ensure!(number <= scenes.len(), message!("open.no-such-field", number, count = scenes.len()));
            scenes = vec![scenes.swap_remove(number - 1)];
        }
        let linked = self.link().and_then(|link| link.text().ok());
        let text = linked.as_deref().unwrap_or(&self.text);
        let record = |scene: Result<Scene>| {
            let record = if is_as_saved { Record::read(scene?, text)? } else { Record::new(scene?) };
            self.options.apply(record, object.as_ref())
        };
        Ok(scenes.into_iter().map(record).collect())
    }
}
