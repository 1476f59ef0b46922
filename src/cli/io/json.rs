//! The JSON that is read and written. Every key here is kept for ever.

use std::collections::HashMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use puyo::{Event, Field, Pos, Scene};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::result;
pub use super::result::{SCHEMA, printable};

pub fn write_line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// A field given as a JSON object.
#[derive(Deserialize)]
pub struct FieldObject<'a> {
    pub rows: Vec<String>,
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    pub id: Option<&'a RawValue>,
    pop: Option<NonZeroUsize>,
    visible_rows: Option<NonZeroUsize>,
    moves: Option<IgnoredAny>,
}

/// The `id` of an object that is wrong in some other way.
pub fn id_of(text: &str) -> Option<&RawValue> {
    serde_json::from_str::<HashMap<String, &RawValue>>(text).ok()?.remove("id")
}

fn even_if_null<'a, D: serde::Deserializer<'a>>(value: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(value).map(Some)
}

impl<'a> FieldObject<'a> {
    /// `None` if the text does not begin as a JSON object does. C's `{"RRGG", ...}` does not.
    pub fn parse(text: &'a str) -> Option<Result<Self>> {
        let (_key, rest) = text.trim_start().strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"')?;
        rest.trim_start().starts_with(':').then(|| {
            serde_json::from_str(text)
                .context("a JSON object needs `rows` of strings, and any `pop` or `visible_rows` must be at least 1")
        })
    }

    /// Other keys may be the writer's own, but whoever writes `moves` expects them to be played.
    pub fn note(&self) -> Option<&'static str> {
        self.moves.map(|_| "the object's `moves` were not played; give --moves, or a URL that holds them")
    }

    /// Lays the object's own rules over the scene's.
    pub fn apply_rules(&self, scene: &mut Scene) {
        let rules = scene.rules();
        let visible_rows = self.visible_rows.map(usize::from).or(rules.visible_rows());
        scene.set_rules(
            rules.clone().with_pop(self.pop.map_or(rules.pop(), usize::from)).with_visible_rows(visible_rows),
        );
    }
}

pub fn place(pos: Pos) -> [usize; 2] {
    [pos.column(), pos.row()]
}

pub fn places(cells: &[Pos]) -> Vec<[usize; 2]> {
    cells.iter().copied().map(place).collect()
}

/// One line of a trace, for the events that have one.
pub fn event(event: &Event, start: &Field) -> Option<Value> {
    let call = |pos: &Pos, depth: &usize, count: &usize| json!({ "cell": place(*pos), "depth": depth, "count": count });
    let (kind, keys) = match event {
        Event::Start { field, .. } => ("start", json!({ "schema": SCHEMA, "field": field.rows() })),
        Event::Settle { field, .. } => ("settle", json!({ "field": field.rows() })),
        Event::Move { number, played, landed, discarded, field, .. } => (
            "move",
            json!({
                "move": number,
                "played": played.to_string(),
                "landed": places(landed),
                "discarded": discarded,
                "field": field.rows(),
            }),
        ),
        Event::Search { pos, depth, count, .. } => ("search", call(pos, depth, count)),
        Event::Walk { pos, depth, count, .. } => ("walk", call(pos, depth, count)),
        Event::Link { link, erased, field, .. } => {
            ("link", merged(result::link_value(link), json!({ "erased": places(erased), "field": field.rows() })))
        }
        Event::End { report, .. } => ("end", result::value(start, report)),
        _ => return None,
    };
    Some(tagged(kind, keys))
}

pub fn tagged(kind: &str, keys: Value) -> Value {
    merged(json!({ "type": kind }), keys)
}

fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}
