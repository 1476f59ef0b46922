//! What a renderer has been told, and what every format makes of it.

use std::collections::BTreeMap;
use std::io;
use std::ops::RangeInclusive;

use super::Theme;
use crate::chain::fold::{Detail, Frames};
use crate::chain::frame::Frame;
use crate::chain::order::Order;
use crate::chain::script::Script;
use crate::chain::trace::Trace;
use crate::game::coords::Coords;
use crate::message;
use crate::score::link::Link;
use crate::score::outcome::Report;
use crate::words::{Message, Say, Words};

#[derive(Clone, Debug, Default)]
pub(super) struct Style {
    pub words: Words,
    pub title: String,
    pub caption: String,
    pub is_diagram: bool,
    pub theme: Option<Theme>,
    pub scale: Option<usize>,
    pub detail: Detail,
    pub coords: Coords,
    pub links: Option<RangeInclusive<usize>>,
    pub columns: Option<usize>,
    pub text_width: usize,
    pub has_color: bool,
    pub has_full_lists: bool,
    /// By the number of the move.
    pub retry_commands: BTreeMap<usize, String>,
}

impl Style {
    pub(super) fn theme(&self) -> Theme {
        self.theme.unwrap_or_default()
    }

    pub(super) fn scale(&self) -> i32 {
        self.scale.unwrap_or(1) as i32
    }

    /// How many pixels an area has once it is scaled.
    pub(super) fn pixels(&self, width: i32, height: i32) -> usize {
        ((width * self.scale()) as usize).saturating_mul((height * self.scale()) as usize)
    }

    pub(super) fn say(&self, what: &impl Say) -> String {
        self.words.say(what)
    }

    pub(super) fn say_each(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| self.say(message)).collect()
    }

    /// With the title before it, if there is one.
    pub(super) fn titled(&self, what: &Message) -> String {
        if self.title.is_empty() { self.say(what) } else { format!("{}: {}", self.title, self.say(what)) }
    }

    /// The error for something that cannot be drawn.
    pub(super) fn refusal(&self, why: &Message) -> io::Error {
        io::Error::new(io::ErrorKind::InvalidInput, self.say(why))
    }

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
    pub(super) fn closing_order(&self, script: &Script, report: &Report) -> Option<(Message, Order)> {
        let last_link = longest_chain(report)?;
        if last_link.number() == 1 || self.links.is_some() {
            return None;
        }
        let moves_played = last_link.moves_played();
        let title =
            if moves_played == 0 { message!("order.title") } else { message!("order.title-at", number = moves_played) };
        Some((title, Order::new(script.field_before_chain(moves_played), &script.rules)))
    }
}

/// The last link of the longest chain, and of the latest one if several are as long.
pub(super) fn longest_chain(report: &Report) -> Option<&Link> {
    report.links().iter().max_by_key(|link| link.number())
}

/// `6×12, groups of 4 pop, Tsu scoring`
pub(super) fn heading(script: &Script) -> Message {
    let (width, height) = (script.start.width(), script.start.height());
    let (pop, scoring) = (script.rules.pop(), script.rules.scoring());
    match script.rules.top_visible_row(height) + 1 {
        first if first > height => message!("sheet.rules", width, height, pop, scoring),
        first if first == height => message!("sheet.rules-hidden-row", width, height, pop, scoring),
        first => message!("sheet.rules-hidden-rows", width, height, first, pop, scoring),
    }
}

/// The result in one line.
pub(super) fn summary(report: &Report, moves: usize) -> Message {
    let outcome = report.outcome();
    let (links, score, nuisance) = (outcome.chains(), outcome.score(), outcome.nuisance());
    match report.links().iter().filter(|link| link.number() == 1).count() {
        0 if moves == 0 => message!("sheet.nothing-pops"),
        0 => message!("sheet.nothing-pops-in", moves),
        1 => outcome.message(),
        chains if outcome.is_all_clear() => message!("sheet.chains-all-clear", chains, links, score, nuisance),
        chains => message!("sheet.chains", chains, links, score, nuisance),
    }
}
