//! How a text was read: its notes or its error, with a button in place of each of the command's flags.

use puyo::{Flip, Setting};
use serde_json::{Value, json};

use crate::source::Source;

pub fn report(source: &Source) -> Value {
    let (scene, count) = source.scene();
    let mut scene = match scene {
        Ok(scene) => scene,
        Err(error) => return json!({ "count": count, "notes": [fault(&error, &source.text)] }),
    };
    let note = |note: &puyo::Note| json!({ "text": note.worded(quoted), "buttons": buttons(note.settings()) });
    let mut notes: Vec<Value> = scene.notes().iter().map(note).collect();
    let (is_puzzle, has_moves) = (scene.goal().is_some(), !scene.moves().is_empty());
    if !is_puzzle && let Some(trigger) = scene.fire() {
        let (text, label) = match source.options.fire {
            true => (format!("nothing pops by itself, so this plays the best trigger: {trigger}"), "Do not fire it"),
            false => (format!("nothing pops, but a chain of {} waits for its trigger", trigger.chains()), "Fire it"),
        };
        notes.push(json!({ "text": text, "isOffer": true, "buttons": [{ "label": label, "options": { "fire": !source.options.fire } }] }));
    }
    json!({ "count": count, "notes": notes, "isRead": true, "isPuzzle": is_puzzle, "hasMoves": has_moves })
}

fn fault(error: &anyhow::Error, text: &str) -> Value {
    let Some(error) = error.downcast_ref::<puyo::Error>() else {
        return json!({ "text": format!("{error:#}"), "isError": true, "buttons": [] });
    };
    let message = error.help_worded(quoted).map_or_else(|| error.to_string(), |help| format!("{error}; {help}"));
    let place = error.span().and_then(|span| place(text, span));
    json!({ "text": message, "isError": true, "buttons": buttons(error.settings()), "place": place })
}

/// The line of a fault, cut into what is before it, itself and what is after it.
fn place(text: &str, span: std::ops::Range<usize>) -> Option<Value> {
    const CONTEXT: usize = 40;
    let (before, rest) = text.split_at_checked(span.start)?;
    let (left, rest) = (before.rsplit('\n').next()?, rest.lines().next().unwrap_or_default());
    let (fault, right) = rest.split_at(rest.floor_char_boundary(span.len().min(4 * CONTEXT)));
    Some(json!({
        "line": before.matches('\n').count() + 1,
        "column": left.chars().count() + 1,
        "before": &left[left.floor_char_boundary(left.len().saturating_sub(CONTEXT))..],
        "fault": fault,
        "after": &right[..right.floor_char_boundary(CONTEXT)],
    }))
}

/// How a sentence refers to a setting's button.
pub fn quoted(setting: &Setting) -> String {
    button(setting).map_or_else(|| setting.to_string(), |(label, _)| format!("“{label}”"))
}

fn buttons(settings: &[Setting]) -> Vec<Value> {
    settings.iter().filter_map(button).map(|(label, options)| json!({ "label": label, "options": options })).collect()
}

/// Its label, and the options that it sets.
fn button(setting: &Setting) -> Option<(String, Value)> {
    let letter = |flip: &Flip| match flip {
        Flip::Horizontal => 'h',
        Flip::Vertical => 'v',
        Flip::Diagonal => 'd',
    };
    Some(match setting {
        Setting::Legend { spec, .. } => (format!("Legend {spec}"), json!({ "legend": spec })),
        Setting::Size { width, height, .. } => {
            (format!("Size {width}×{height}"), json!({ "width": width, "height": height }))
        }
        Setting::VisibleRows { rows, .. } => (format!("{rows} visible rows"), json!({ "visibleRows": rows })),
        Setting::Flip { flips, .. } => {
            ("Turn it over".into(), json!({ "flip": String::from_iter(flips.iter().map(letter)) }))
        }
        Setting::NoSettle => ("Let puyos float".into(), json!({ "noSettle": true })),
        Setting::Encoding { label, .. } => (format!("Encoding {label}"), json!({ "encoding": label })),
        _ => return None,
    })
}
