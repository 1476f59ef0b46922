//! What a renderer has been told, and what every format makes of it.

use std::io;
use std::ops::RangeInclusive;

use crate::chain::fold::{Detail, Frames};
use crate::chain::frame::Frame;
use crate::chain::order::Order;
use crate::chain::script::Script;
use crate::chain::trace::Trace;
use crate::english::counted;
use crate::game::coords::Coords;
use crate::score::outcome::Report;

#[derive(Clone, Debug, Default)]
pub(super) struct Style {
    pub words: crate::words::Words,
    pub title: String,
    pub detail: Detail,
    pub coords: Coords,
    pub links: Option<RangeInclusive<usize>>,
    pub columns: Option<usize>,
    pub text_width: usize,
    pub has_color: bool,
    pub has_full_lists: bool,
}

impl Style {
    pub(super) fn shows_link(&self, number: usize) -> bool {
        self.links.as_ref().is_none_or(|links| links.contains(&number))
    }

    /// Calls `draw` with each frame that is to be shown.
    pub(super) fn for_each_frame(
        &self,
        trace: Trace,
        shows_returns: bool,
        mut draw: impl FnMut(&Frame) -> io::Result<()>,
    ) -> io::Result<Report> {
        let mut frames = Frames::new(trace, self.detail).with_coords(self.coords).with_returns(shows_returns);
        loop {
            let frame = frames.frame();
            if frame.link().map_or(self.links.is_none(), |link| self.shows_link(link.number())) {
                draw(frame)?;
            }
            if !frames.advance() {
                return Ok(frames.report.expect("a trace ends with its report"));
            }
        }
    }

    /// The order map that closes a whole trace, and its title. It shows the longest chain, if that has several links.
    pub(super) fn closing_order(&self, script: &Script, report: &Report) -> Option<(String, Order)> {
        let last_link = report.links().iter().max_by_key(|link| link.number())?;
        if last_link.number() == 1 || self.links.is_some() {
            return None;
        }
        let moves_played = last_link.moves_played();
        let title = if moves_played == 0 { "order".into() } else { format!("order, move {moves_played}") };
        Some((title, Order::new(script.field_before_chain(moves_played), &script.rules)))
    }

    /// `stairs.txt: 6×12, groups of 4 pop, Tsu scoring`
    pub(super) fn heading(&self, trace: &Trace) -> String {
        let (field, rules) = (&trace.script.start, &trace.script.rules);
        let name = if self.title.is_empty() { String::new() } else { format!("{}: ", self.title) };
        let hidden = match (rules.top_visible_row(field.height()) + 1, field.height()) {
            (first, last) if first > last => String::new(),
            (first, last) if first == last => format!(", row {last} hidden"),
            (first, last) => format!(", rows {first} to {last} hidden"),
        };
        let (width, height) = (field.width(), field.height());
        format!("{name}{width}×{height}{hidden}, groups of {} pop, {} scoring", rules.pop(), rules.scoring())
    }
}

/// The result in one line.
pub(super) fn summary(report: &Report, moves: usize) -> String {
    let outcome = report.outcome();
    match report.links().iter().filter(|link| link.number() == 1).count() {
        0 if moves == 0 => "Nothing pops.".into(),
        0 => format!("Nothing pops in {}.", counted(moves, "move")),
        1 => outcome.to_string(),
        chains => format!(
            "{chains} chains, the longest of {}. In all: {} points, {} nuisance{}",
            counted(outcome.chains(), "link"),
            outcome.score(),
            outcome.nuisance(),
            if outcome.is_all_clear() { ", all clear" } else { "" }
        ),
    }
}
