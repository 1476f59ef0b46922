//! The JSON that is written. Every key here is kept for ever.

use std::io::{self, Write};

use puyo::{Event, Field, Pos};
use serde::Serialize;
use serde_json::{Value, json};

use super::result;
pub use super::result::{SCHEMA, printable};

pub fn write_line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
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
