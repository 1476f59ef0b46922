//! Each snapshot as an element, which `snapshots.js` reads.

use maud::{Markup, PreEscaped, html};

use super::icons::Icons;
use crate::chain::frame::{Frame, Mark, Stage};
use crate::chain::order::Order;
use crate::english::joined;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::render::picture::art::Sprite;
use crate::render::picture::symbol::Symbol;
use crate::render::picture::well;

/// A snapshot leaves out its sprites and its tally where they are those of the one before.
#[derive(Default)]
pub(super) struct Snapshots {
    sprites: Option<String>,
    tally: Option<String>,
}

impl Snapshots {
    pub(super) fn frame(&mut self, frame: &Frame, icons: &mut Icons) -> Markup {
        let sprites = if_changed(&mut self.sprites, placed(frame, icons));
        let tally = if_changed(&mut self.tally, tally(frame, icons).into_string());
        let (kind, call) = match frame.stage {
            Stage::Search | Stage::Walk => (Some("call"), frame.calls.last().copied()),
            Stage::SearchReturn | Stage::WalkReturn => (Some("return"), frame.returned),
            Stage::Erase => (Some("pop"), None),
            Stage::Fall => (Some("fall"), None),
            _ => (None, None),
        };
        html! {
            div data-kind=[kind] data-sprites=[sprites] data-delay=(delay(frame))
                data-call=[call.map(|pos| frame.call(pos))] data-at=[call.map(place)]
                data-depth=[call.map(|_| frame.calls.len())] data-decides[frame.is_deciding]
                data-banner=[banner(frame)] {
                @if let Some(tally) = tally { (PreEscaped(tally)) }
                (words(frame, icons))
            }
        }
    }
}

/// The order map. Each puyo has its link after its place, or 0 if it stays.
pub(super) fn order(title: &str, order: &Order, rules: &Rules, icons: &mut Icons) -> Markup {
    let placed = well::occupied(&order.field).map(|pos| {
        let link = order.link_of(pos);
        let sprite = well::cell_sprite(&order.field, rules, pos, false, |other| order.link_of(other) == link);
        let placed = format!("{},{}", icons.id(Symbol(sprite)), place(pos));
        // A number over the face of a special cell could not be read.
        if link.is_some() && order.field.at(pos).color().is_none() {
            return placed;
        }
        format!("{placed},0,{}", link.unwrap_or(0))
    });
    html! {
        div data-sprites=(joined(placed, " ")) data-delay="0" {
            div.pv-said {
                h3 { (title) }
                p { "Each puyo shows the link that erases it." }
                @if !order.report.outcome().field().is_empty() { p { "Faint ones stay." } }
            }
        }
    }
}

pub(super) fn tally(frame: &Frame, icons: &mut Icons) -> Markup {
    let next = frame.next_steps();
    html! {
        div.pv-tally {
            p { b { (frame.score) } " points" small { (frame.nuisance) " nuisance sent" } }
            @if !next.is_empty() { div.pv-next { (icons.steps(&next)) small { "next" } } }
        }
    }
}

pub(super) fn words(frame: &Frame, icons: &mut Icons) -> Markup {
    html! {
        div.pv-said {
            @if frame.stage == Stage::Move {
                h3 { "move " (frame.moves_played) }
                p { (icons.played(&frame.script.moves[frame.moves_played - 1])) }
            } @else {
                h3.pv-pop[frame.stage == Stage::Erase] { (frame.title()) }
            }
            @let captions = frame.captions();
            @for (number, caption) in (1..).zip(&captions) {
                p.pv-decision[frame.is_deciding && number == captions.len()] { (caption) }
            }
        }
    }
}

/// The sprites of a frame as `id,column,row`, and after that the number of rows that each has just fallen, if any.
fn placed(frame: &Frame, icons: &mut Icons) -> String {
    let mut drops = vec![0; frame.flags.len()];
    for &(from, to) in frame.falls() {
        drops[frame.field.index(to)] = from.row() - to.row();
    }
    let placed = well::sprites(frame).filter_map(|(pos, sprite)| {
        // The script draws the cursor, so the cell under it keeps its own mark.
        let sprite = match sprite {
            Sprite::Mark(Mark::Current) if frame.is_erased(pos) => return None,
            Sprite::Mark(Mark::Current) => Sprite::Mark(Mark::Searched),
            other => other,
        };
        let placed = format!("{},{}", icons.id(Symbol(sprite)), place(pos));
        Some(match drops[frame.field.index(pos)] {
            0 => placed,
            rows => format!("{placed},{rows}"),
        })
    });
    joined(placed, " ")
}

fn place(pos: Pos) -> String {
    format!("{},{}", pos.column(), pos.row())
}

/// How many milliseconds playback stays on a frame, once its puyos have come to rest.
fn delay(frame: &Frame) -> u32 {
    match frame.stage {
        _ if frame.is_deciding => 1500,
        Stage::Searched | Stage::Walked => 1500,
        Stage::Search | Stage::Walk => 800,
        Stage::Erase if frame.is_brief => 900,
        Stage::Fall | Stage::Move => 150,
        _ => 600,
    }
}

/// What floats over the field while a link's puyos burst.
fn banner(frame: &Frame) -> Option<String> {
    match frame.stage {
        Stage::Fall if frame.field.is_empty() => Some("All clear!".into()),
        Stage::Fall if frame.chain > 1 => Some(format!("{}-chain", frame.chain)),
        _ => None,
    }
}

fn if_changed(last: &mut Option<String>, new: String) -> Option<String> {
    if last.as_ref() == Some(&new) {
        return None;
    }
    *last = Some(new.clone());
    Some(new)
}
