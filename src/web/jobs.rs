//! Whatever may take long. It runs in a worker, a slice at a time.

use anyhow::{Result, bail};
use puyo::{Coords, Detail, Format, Move, Reader, Renderer, Rules, Step};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::report::report;
use crate::review::Reviewing;
use crate::rules::RuleChoices;
use crate::source::Source;
use crate::thrown;
use crate::workbench::answer::texts;
use crate::workbench::question::{Question, Topic};
use crate::workbench::search::Search;

/// A [`Question`] on its way to a worker.
#[derive(Serialize, Deserialize)]
pub struct Posted {
    topic: Topic,
    rows: Vec<String>,
    rules: RuleChoices,
    #[serde(with = "texts")]
    moves: Vec<Move>,
    #[serde(with = "texts")]
    steps: Vec<Step>,
    goal: Option<String>,
}

impl Posted {
    pub fn new(Question { topic, field, rules, moves, steps, goal }: Question) -> Self {
        let goal = goal.map(|goal| goal.text());
        Self { topic, rows: field.rows(), rules: RuleChoices::of(&rules), moves, steps, goal }
    }

    fn question(self) -> Result<Question> {
        Ok(Question {
            topic: self.topic,
            field: Reader::new().read_rows(&self.rows)?.field().clone(),
            rules: self.rules.over(&Rules::default()),
            moves: self.moves,
            steps: self.steps,
            goal: self.goal.map(|goal| goal.parse()).transpose()?,
        })
    }
}

/// Each item is a slice of work, with its news as JSON if it has any.
type Slices = Box<dyn Iterator<Item = Option<String>>>;

#[wasm_bindgen]
pub struct Job(Slices);

#[wasm_bindgen]
impl Job {
    /// A `search` takes a question from an effect. To `read` or to `review`, it takes a source.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str, json: &str) -> Result<Self, JsError> {
        slices(kind, json).map(Self).map_err(thrown)
    }

    /// Does a slice, and gives its news, which may be empty. At the end it gives nothing.
    pub fn step(&mut self) -> Option<String> {
        self.0.next().map(Option::unwrap_or_default)
    }
}

fn slices(kind: &str, json: &str) -> Result<Slices> {
    Ok(match kind {
        "search" => {
            let search = Search::new(serde_json::from_str::<Posted>(json)?.question()?);
            Box::new(search.map(|answer| serde_json::to_string(&answer?).ok()))
        }
        "read" => Box::new(std::iter::once(Some(report(&Source::from_json(json)?).to_string()))),
        "review" => Box::new(Reviewing::new(&Source::from_json(json)?)?.map(|news| Some(news.to_string()))),
        _ => bail!("there is no job {kind}"),
    })
}

/// Draws a source's trace as `html`, `png` or `gif`.
#[wasm_bindgen]
pub fn draw(format: &str, source: &str) -> Result<Vec<u8>, JsError> {
    drawing(format, source).map_err(thrown)
}

fn drawing(format: &str, source: &str) -> Result<Vec<u8>> {
    let source = Source::from_json(source)?;
    let record = source.record()?;
    let scene = if source.options.fire { record.to_show() } else { record.scene };
    let format = match format {
        "png" => Format::Png,
        "gif" => Format::Gif,
        _ => Format::Html,
    };
    let detail = match source.options.detail.as_str() {
        "links" => Detail::Links,
        "passes" => Detail::Passes,
        "cells" => Detail::Cells,
        _ => Detail::Steps,
    };
    let coords = if source.options.array { Coords::Array } else { Coords::Game };
    let mut bytes = Vec::new();
    Renderer::new().with_detail(detail).with_coords(coords).write(scene.trace(), format, &mut bytes)?;
    Ok(bytes)
}
