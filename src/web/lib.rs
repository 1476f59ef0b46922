//! The page's WebAssembly module. It only carries the app's values to the script and back, as JSON.
//!
//! The page has one copy of it for the screens, and others in workers for searches and drawings.

mod for_build;

use puyo::Language;
use puyo::app::question::CoachChoice;
use puyo::app::reading::{self, Reading};
use puyo::app::source::Source;
use puyo::app::{self, Host, backup, drawing::Drawing, search};
use puyo::words::Words;
use serde::Serialize;
use serde_json::from_str;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

type Result<T> = std::result::Result<T, JsError>;

fn host(language: &str, seed: u64) -> Host {
    let words = Words { language: Language::of_locale(language), name_of: reading::button_name };
    Host { seed, words, coach: CoachChoice::default(), most_cells: 2000 }
}

#[wasm_bindgen]
pub struct App(app::App);

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(items: &str, tab: &str, language: &str, seed: u64, now: f64) -> Result<Self> {
        let mut app = app::App::new(from_str(items)?, tab, host(language, seed));
        app.set_time(now as u64);
        Ok(Self(app))
    }

    pub fn act(&mut self, action: &str, now: f64) -> Result<()> {
        self.0.set_time(now as u64);
        self.0.act(from_str(action)?);
        Ok(())
    }

    pub fn effects(&mut self) -> Result<String> {
        json(&self.0.take_effects())
    }

    pub fn view(&self) -> Result<String> {
        json(&self.0.view())
    }

    pub fn overview(&self) -> Result<String> {
        json(&self.0.overview())
    }

    pub fn shelved(&self) -> Result<String> {
        json(&self.0.shelved())
    }

    /// It gives `null` if the screen has nothing to share.
    pub fn shared(&self, sharing: &str) -> Result<String> {
        json(&self.0.shared(&from_str(sharing)?).ok())
    }
}

#[wasm_bindgen]
pub struct Search(search::Search);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str) -> Result<Self> {
        Ok(Self(search::Search::new(from_str(question)?)))
    }

    /// Does a slice of work, and gives its answer or `null`. After the last slice it gives nothing.
    pub fn step(&mut self) -> Result<Option<String>> {
        self.0.next().as_ref().map(json).transpose()
    }
}

/// A text with no choice made of how to read it.
#[wasm_bindgen]
pub fn source(text: &str) -> Result<String> {
    json(&Source::new(text))
}

#[wasm_bindgen]
pub fn read(source: &str, language: &str) -> Result<String> {
    json(&Reading::of(&from_str(source)?, host(language, 0)))
}

#[wasm_bindgen]
pub fn draw(drawing: &str, language: &str) -> Result<Vec<u8>> {
    from_str::<Drawing>(drawing)?.bytes(host(language, 0).words).map_err(|refusal| JsError::new(&refusal))
}

#[wasm_bindgen]
pub fn sprites() -> String {
    app::board::sprites()
}

#[wasm_bindgen]
pub fn backup(items: &str) -> Result<String> {
    Ok(backup::write(from_str(items)?))
}

fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}
