//! The trace as text.

pub(super) mod explanation;
mod ink;
mod panels;
pub(super) mod review;
mod table;
pub(super) mod tile;
pub(super) mod walls;

use std::io::{self, Write};
use std::sync::Arc;

use self::ink::Ink;
use self::panels::{Panel, Panels};
use self::tile::Tile;
use self::walls::Walls;
use super::style::{Style, heading, summary};
use crate::chain::fold::Detail;
use crate::chain::frame::{Frame, Mark};
use crate::chain::script::Script;
use crate::chain::trace::Trace;
use crate::game::cell::Cell;
use crate::game::coords::Coords;
use crate::game::pos::Pos;
use crate::game::size::DEATH_CELL;
use crate::message;
use crate::score::outcome::Report;

pub(super) fn write_trace(style: &Style, trace: Trace, out: &mut dyn Write) -> io::Result<Report> {
    let ink = Ink::new(style.has_color);
    writeln!(out, "{}", ink.strong(style.titled(&heading(&trace.script))))?;
    style.say_each(&trace.task()).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "{}\n", ink.faint(key(style, &trace)))?;

    let script = Arc::clone(&trace.script);
    let mut panels = Panels::new(style);
    let report = style.for_each_frame(trace, false, |frame| {
        let walls = match frame.calls().last() {
            Some(&current) => Walls::of(frame).around(current),
            None => Walls::of(frame),
        };
        panels.push(
            Panel::new(frame.title_message(), &walls, ink, &tiles_of(frame)).with_captions(frame.full_captions()),
            out,
        )
    })?;
    if let Some(order) = order_panel(style, &script, &report) {
        panels.push(order, out)?;
    }
    panels.flush(out)?;

    table::write(style, &report, !script.moves.is_empty(), out)?;
    writeln!(out, "{}", ink.strong(style.say(&summary(&report, script.moves.len()))))?;
    style.say_each(&script.verdicts()).iter().try_for_each(|line| writeln!(out, "{}", ink.strong(line)))?;
    Ok(report)
}

fn tiles_of(frame: &Frame) -> impl Fn(Pos, Cell) -> Tile {
    |pos, cell| Tile::new(cell, frame.mark(pos))
}

fn order_panel(style: &Style, script: &Script, report: &Report) -> Option<Panel> {
    let (title, order) = style.closing_order(script, report)?;
    let walls = Walls::new(&order.field, &script.rules, script.survey().highest_row).with_coords(style.coords);
    Some(Panel::order(title, &order, walls, Ink::new(style.has_color)))
}

pub(super) fn snapshot(style: &Style, frame: &Frame) -> Vec<String> {
    let lines = Walls::of(frame).with_coords(style.coords).lines(Ink::new(style.has_color), &tiles_of(frame));
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// The marks that this trace can show.
fn key(style: &Style, trace: &Trace) -> String {
    let (field, ink) = (&trace.script.start, Ink::new(style.has_color));
    let call = match style.coords {
        Coords::Game => message!("mark.call-game"),
        Coords::Array => message!("mark.call-array"),
    };
    let walls = Walls::new(field, &trace.script.rules, trace.script.survey().highest_row);
    let marks = [
        (ink.symbol(Mark::Current), call, style.detail == Detail::Cells),
        (ink.symbol(Mark::Searched), message!("mark.searched"), style.detail > Detail::Steps),
        (ink.symbol(Mark::Erased), message!("mark.erased"), true),
        (ink.symbol(Mark::Cracked), message!("mark.cracked"), field.cells().any(|(_, cell)| cell == Cell::Hard)),
        (ink.symbol(Mark::Fell), message!("mark.fell"), style.detail != Detail::Links),
        (
            walls::DEATH,
            message!("mark.death-cell"),
            trace.script.rules.is_game(field) && trace.script.survey().highest_row >= DEATH_CELL.row(),
        ),
        (
            walls::HIDDEN,
            message!("mark.hidden-row"),
            trace.script.rules.top_visible_row(field.height()) < field.height(),
        ),
        (walls::LEFT_OUT, message!("mark.left-out"), !walls.left_out().is_empty()),
    ];
    let shown = marks.iter().filter(|mark| mark.2);
    Vec::from_iter(shown.map(|(symbol, meaning, _)| format!("{symbol} {}", style.say(meaning)))).join("   ")
}
