//! Each snapshot as an element, which `snapshots.js` reads.

use maud::{Markup, PreEscaped, html};

use super::icons::Icons;
use crate::chain::frame::{Frame, Mark, Stage};
use crate::chain::order::Order;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::message;
use crate::render::picture::art::Sprite;
use crate::render::picture::symbol::Symbol;
use crate::render::picture::well;
use crate::words::{Message, Words};

/// A snapshot leaves out its tally if that has not changed. A call changes only its own cell, so the sprites of
/// the others are left out too, and a return changes none.
#[derive(Default)]
pub(super) struct Snapshots {
    words: Words,
    was_call: bool,
    tally: Option<String>,
}

impl Snapshots {
    pub(super) fn new(words: Words) -> Self {
        Self { words, ..Self::default() }
    }

    pub(super) fn frame(&mut self, frame: &Frame, icons: &mut Icons) -> Markup {
        let tally = tally(self.words, frame, icons).into_string();
        let is_tally_new = self.tally.replace(tally.clone()).as_ref() != Some(&tally);
        let (kind, call) = match frame.stage {
            Stage::Search | Stage::Walk => (Some("call"), frame.calls.last().copied()),
            Stage::SearchReturn | Stage::WalkReturn => (Some("return"), frame.returned),
            Stage::Erase => (Some("pop"), None),
            Stage::Fall => (Some("fall"), None),
            _ => (None, None),
        };
        let follows_on = call.is_some() && self.was_call;
        let sprites = (!follows_on).then(|| placed(frame, icons, |_| true));
        let changed = (follows_on && kind == Some("call")).then(|| placed(frame, icons, |pos| Some(pos) == call));
        self.was_call = call.is_some();
        html! {
            div data-kind=[kind] data-sprites=[sprites] data-changed=[changed] data-delay=(delay(frame))
                data-call=[call.map(|pos| frame.call(pos))] data-at=[call.map(place)]
                data-depth=[call.map(|_| frame.calls.len())] data-decides[frame.is_deciding]
                data-banner=[banner(frame).map(|banner| self.words.say(&banner))] {
                @if is_tally_new { (PreEscaped(tally)) }
                (said(self.words, frame, icons))
            }
        }
    }
}

/// The order map. Each puyo has its link after its place, or 0 if it stays.
pub(super) fn order(words: Words, title: &Message, order: &Order, rules: &Rules, icons: &mut Icons) -> Markup {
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
        div data-sprites=(Vec::from_iter(placed).join(" ")) data-delay="0" {
            div.pv-said {
                h3 { (words.say(title)) }
                p { (words.say(&message!("viewer.order-means"))) }
                @if !order.report.outcome().field().is_empty() { p { (words.say(&message!("viewer.order-stays"))) } }
            }
        }
    }
}

pub(super) fn tally(words: Words, frame: &Frame, icons: &mut Icons) -> Markup {
    let (next, sent) = (frame.next_steps(), message!("sheet.sent", count = frame.nuisance));
    html! {
        div.pv-tally {
            p { b { (frame.score) } (words.say(&message!("viewer.points"))) small { (words.say(&sent)) } }
            @if !next.is_empty() { div.pv-next { small { (words.say(&message!("viewer.next"))) } (icons.steps(&next)) } }
        }
    }
}

pub(super) fn said(words: Words, frame: &Frame, icons: &mut Icons) -> Markup {
    html! {
        div.pv-said {
            @if frame.stage == Stage::Move {
                h3 { (words.say(&message!("viewer.move", number = frame.moves_played))) }
                p { (icons.played(&frame.script.moves[frame.moves_played - 1])) }
            } @else {
                h3.pv-pop[frame.stage == Stage::Erase] { (words.say(&frame.title_message())) }
            }
            @let captions = frame.caption_messages();
            @for (number, caption) in (1..).zip(&captions) {
                p.pv-decision[frame.is_deciding && number == captions.len()] { (with_whole_indices(&words.say(caption))) }
            }
        }
    }
}

/// A browser would break a line in the middle of `search[8][1]`.
fn with_whole_indices(caption: &str) -> Markup {
    html! {
        @for (at, word) in caption.split(' ').enumerate() {
            @if at > 0 { " " }
            @if word.contains("][") { span.pv-whole { (word) } } @else { (word) }
        }
    }
}

/// The sprites of a frame as `id,column,row`, and after that the number of rows that each has just fallen, if any.
fn placed(frame: &Frame, icons: &mut Icons, is_wanted: impl Fn(Pos) -> bool) -> String {
    let mut drops = vec![0; frame.flags.len()];
    for &(from, to) in frame.falls() {
        drops[frame.field.index(to)] = from.row() - to.row();
    }
    let placed = well::sprites(frame).filter(|&(pos, _)| is_wanted(pos)).filter_map(|(pos, sprite)| {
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
    Vec::from_iter(placed).join(" ")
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
fn banner(frame: &Frame) -> Option<Message> {
    match frame.stage {
        Stage::Fall if frame.field.is_empty() => Some(message!("sheet.all-clear")),
        Stage::Fall if frame.chain > 1 => Some(message!("report.chain", links = frame.chain)),
        _ => None,
    }
}
