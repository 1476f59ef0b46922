//! What `build.js` puts into the page: the script's types, and the pictures that show before the module has started.
//!
//! It asks the module itself for them, which saves a second build of the library.

use std::collections::BTreeMap;

use puyo::app::board::Board;
use puyo::app::drawing::Drawing;
use puyo::app::learn::overview::Overview;
use puyo::app::share::{Shared, Sharing};
use puyo::app::view::Shelved;
use puyo::app::{Action, Effect, View};
use ts_rs::{Config, TS, TypeVisitor};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, json};

/// The sprites of a field.
#[wasm_bindgen]
pub fn picture(rows: &str) -> Result<String> {
    json(&Board::of_field(&rows.parse()?, &puyo::Rules::default()))
}

/// Everything that crosses, as TypeScript.
#[wasm_bindgen]
pub fn types() -> String {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    <(Action, Effect, View, Overview, Shelved, Shared, Sharing, Drawing)>::visit_generics(&mut all);
    all.by_name.into_values().collect()
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type with a declaration of its own has a path.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("export {}\n", T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}
