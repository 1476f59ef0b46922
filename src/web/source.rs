//! A text with the choices that the command takes as flags, and the scenes that it holds.

use anyhow::{Result, ensure};
use puyo::{Flip, Reader, Scene};
use serde::Deserialize;

use crate::rules::RuleChoices;
use crate::workbench::record::Record;

/// The engine recurses once for each puyo of a group, and a browser's call stack is small.
const MOST_CELLS: usize = 2000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Source {
    pub text: String,
    pub options: Options,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    legend: Option<String>,
    width: Option<usize>,
    height: Option<usize>,
    /// The first letters of the flips, in their order.
    flip: String,
    pick: Option<usize>,
    pub fire: bool,
    pub array: bool,
    pub detail: String,
    #[serde(flatten)]
    rules: RuleChoices,
}

/// A field as a program writes it.
#[derive(Deserialize)]
struct FieldObject {
    rows: Vec<String>,
    pop: Option<usize>,
    visible_rows: Option<usize>,
}

impl Source {
    pub fn from_json(json: &str) -> Result<Self> {
        Ok(serde_json::from_str(json)?)
    }

    /// There is always one entry, if only an error.
    pub fn scenes(&self) -> Vec<Result<Scene>> {
        let reader = match self.reader() {
            Ok(reader) => reader,
            Err(error) => return vec![Err(error)],
        };
        match serde_json::from_str::<FieldObject>(&self.text) {
            Ok(FieldObject { rows, pop, visible_rows }) => {
                let own = RuleChoices { pop, visible_rows, ..RuleChoices::default() };
                vec![self.ruled(reader.read_rows(&rows), &own)]
            }
            Err(_) => {
                let scenes = reader.read_all(&self.text).into_iter();
                scenes.map(|scene| self.ruled(scene, &RuleChoices::default())).collect()
            }
        }
    }

    /// The scene that was picked, or else the first, and how many there are.
    pub fn scene(&self) -> (Result<Scene>, usize) {
        let mut scenes = self.scenes();
        let count = scenes.len();
        (scenes.swap_remove(self.options.pick.unwrap_or(1).clamp(1, count) - 1), count)
    }

    /// The scene with its deck and its other lines, in a field of its own size.
    pub fn record(&self) -> Result<Record> {
        let (scene, count) = self.scene();
        let scene = scene?;
        let text = if self.options.flip.is_empty() && count == 1 { self.text.as_str() } else { "" };
        Ok(Record { scene: scene.clone(), ..Record::read(scene, text)? })
    }

    fn reader(&self) -> Result<Reader> {
        let Options { legend, width, height, flip, .. } = &self.options;
        let mut reader = Reader::new().with_legend(legend.as_deref().map(str::parse).transpose()?.unwrap_or_default());
        for letter in flip.chars() {
            reader = reader.with_flip(match letter {
                'h' => Flip::Horizontal,
                'v' => Flip::Vertical,
                _ => Flip::Diagonal,
            });
        }
        Ok(if let Some((width, height)) = width.zip(*height) { reader.with_size(width, height) } else { reader })
    }

    fn ruled(&self, scene: Result<Scene, puyo::Error>, own: &RuleChoices) -> Result<Scene> {
        let mut scene = scene?;
        let (width, height) = (scene.field().width(), scene.field().height());
        ensure!(
            width * height <= MOST_CELLS,
            "this field is {width}×{height}, and the page takes at most {MOST_CELLS} cells; the command `puyo trace` takes larger ones"
        );
        own.apply(&mut scene);
        self.options.rules.apply(&mut scene);
        Ok(scene)
    }
}

/// A text that gives this record again with no options, for storage and for links.
pub fn text_of(record: &Record) -> Result<String> {
    record.text()
}
