//! Fields as the shapes and sprites that the viewer's `Board` paints.

use std::collections::HashMap;

use puyo::{Cell, Field, Frame, Pos, Position, Rules, Step, Symbol};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// The markup that defines every sprite.
#[wasm_bindgen]
pub fn sprites() -> String {
    Symbol::definitions(Symbol::all())
}

/// The id of the sprite for a cell's letter.
#[wasm_bindgen]
pub fn sprite(letter: char) -> String {
    Symbol::new(Cell::from_letter(letter).unwrap_or_default()).id()
}

pub fn place(pos: Pos) -> Value {
    json!({ "column": pos.column(), "row": pos.row() })
}

/// A sprite at a place, with whatever more `look` says of it.
pub fn placed(pos: Pos, symbol: Symbol, look: Value) -> Value {
    let mut sprite = json!({ "id": symbol.id(), "column": pos.column(), "row": pos.row() });
    if let (Value::Object(sprite), Value::Object(look)) = (&mut sprite, look) {
        sprite.extend(look);
    }
    sprite
}

pub fn shape(field: &Field, rules: &Rules) -> Value {
    let game = Field::default();
    let is_game = (field.width(), field.height(), rules.visible_rows())
        == (game.width(), game.height(), Rules::game().visible_rows());
    let mut shape = json!({ "columns": field.width(), "rows": field.height() });
    shape["visibleRows"] = rules.visible_rows().unwrap_or(field.height()).into();
    if is_game {
        shape["deathCell"] = place(Position::DEATH_CELL);
    }
    shape
}

/// `drop` says by how many rows the cell at a place has just fallen.
pub fn of_field(field: &Field, rules: &Rules, drop: impl Fn(Pos) -> usize) -> Vec<Value> {
    let sprite = |(pos, symbol)| placed(pos, symbol, json!({ "drop": drop(pos) }));
    Symbol::in_field(field, rules).into_iter().map(sprite).collect()
}

pub fn of_frame(frame: &Frame) -> Vec<Value> {
    let drops: HashMap<Pos, usize> = frame.falls().iter().map(|&(from, to)| (to, from.row() - to.row())).collect();
    let sprite = |(pos, symbol)| placed(pos, symbol, json!({ "drop": drops.get(&pos).unwrap_or(&0) }));
    Symbol::in_frame(frame).into_iter().map(sprite).collect()
}

/// A pair as its two sprites from the top, or a drop of nuisance as one with its count.
pub fn of_step(step: &Step) -> Value {
    let id = |cell: Cell| Symbol::new(cell).id();
    match step {
        Step::Pair { axis, child, .. } => {
            json!({ "sprites": [id((*child).into()), id((*axis).into())], "name": format!("{axis} and {child}") })
        }
        Step::Nuisance { counts, .. } => {
            let count: usize = counts.iter().map(|&count| usize::from(count)).sum();
            json!({ "sprites": [id(Cell::Nuisance)], "count": count, "name": format!("{count} nuisance") })
        }
        _ => json!({ "sprites": [], "name": step.to_string() }),
    }
}
