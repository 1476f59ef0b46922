//! A result and its links as JSON. They are written by hand, since serde would take most of a batch's time.
//! Other JSON that holds a result takes it from here too, so that the keys stand once.

use puyo::control::is_command;
use puyo::{Field, Link, Report};
use serde_json::Value;

use super::digits;

pub const SCHEMA: u32 = 1;

/// JSON need escape only ASCII's control characters, and an id or a file's name may hold others.
pub fn printable(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for ch in json.chars() {
        if is_command(ch) && ch != '\t' { text += &format!("\\u{:04x}", u32::from(ch)) } else { text.push(ch) }
    }
    text
}

/// A result within other JSON.
pub fn value(start: &Field, report: &Report) -> Value {
    parsed(|out| write(start, report, &Label::default(), out))
}

pub fn link_value(each: &Link) -> Value {
    parsed(|out| link(each, out))
}

fn parsed(write: impl FnOnce(&mut Vec<u8>)) -> Value {
    let mut bytes = Vec::new();
    write(&mut bytes);
    serde_json::from_slice(&bytes).expect("this file writes JSON")
}

/// What tells one result from the others, each as JSON.
#[derive(Default)]
pub struct Label<'a> {
    pub id: Option<&'a str>,
    pub source: Option<&'a str>,
}

pub fn write(start: &Field, report: &Report, label: &Label, out: &mut Vec<u8>) {
    let outcome = report.outcome();
    number(r#"{"schema":"#, SCHEMA.into(), out);
    for (key, value) in [(r#","id":"#, label.id), (r#","source":"#, label.source)] {
        if let Some(value) = value {
            text(key, out);
            text(&printable(value), out);
        }
    }
    number(r#","chains":"#, outcome.chains() as u64, out);
    number(r#","score":"#, outcome.score(), out);
    number(r#","nuisance":"#, outcome.nuisance(), out);
    text(if outcome.is_all_clear() { r#","all_clear":true"# } else { r#","all_clear":false"# }, out);
    text(r#","links":["#, out);
    list(report.links(), link, out);
    for (key, field) in [(r#"],"start":[""#, start), (r#""],"final":[""#, outcome.field())] {
        text(key, out);
        field.append_rows(r#"",""#, out);
    }
    text("\"]}\n", out);
}

fn link(link: &Link, out: &mut Vec<u8>) {
    number(r#"{"link":"#, link.number() as u64, out);
    number(r#","move":"#, link.moves_played() as u64, out);
    text(r#","groups":["#, out);
    list(
        link.groups(),
        |group, out| {
            text(r#"{"color":""#, out);
            out.push(group.color().letter() as u8);
            number(r#"","size":"#, group.size() as u64, out);
            out.push(b'}');
        },
        out,
    );
    number(r#"],"cleared":"#, link.cleared() as u64, out);
    number(r#","power":"#, link.power().into(), out);
    number(r#","color_bonus":"#, link.color_bonus().into(), out);
    number(r#","group_bonus":"#, link.group_bonus().into(), out);
    number(r#","score":"#, link.score(), out);
    number(r#","total":"#, link.total(), out);
    number(r#","nuisance":"#, link.nuisance(), out);
    out.push(b'}');
}

fn list<T>(items: &[T], write: impl Fn(&T, &mut Vec<u8>), out: &mut Vec<u8>) {
    for item in items {
        write(item, out);
        out.push(b',');
    }
    out.truncate(out.len() - usize::from(!items.is_empty()));
}

/// Inlined, so that each key is copied at a known length.
#[inline(always)]
fn number(key: &str, value: u64, out: &mut Vec<u8>) {
    text(key, out);
    digits::append(value, out);
}

#[inline(always)]
fn text(text: &str, out: &mut Vec<u8>) {
    out.extend_from_slice(text.as_bytes());
}
