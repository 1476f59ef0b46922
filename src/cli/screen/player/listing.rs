//! The engine in a few lines, with the one that a frame shows marked.

use crate::cli::words::say;
use puyo::{Frame, Stage};
use ratatui::style::Stylize;
use ratatui::text::Line;

pub const HEIGHT: u16 = 9;

pub fn lines(frame: &Frame, pop: usize) -> Vec<Line<'static>> {
    use Stage::*;
    let is_outermost = frame.calls().is_empty();
    let is = |stage: Stage| frame.stage() == stage;
    let listing: [_; HEIGHT as usize] = [
        (say!("listing.prepare"), is(Searched) || is(WalkReturn) && is_outermost),
        (say!("listing.count"), false),
        (say!("listing.decide", pop), is(SearchReturn) && is_outermost),
        (say!("listing.search"), is(Search)),
        (say!("listing.search-on"), is(SearchReturn) && !is_outermost),
        (say!("listing.walk"), is(Walk)),
        (say!("listing.walk-on"), is(WalkReturn) && !is_outermost),
        (say!("listing.step"), is(Erase)),
        (say!("listing.fall"), is(Fall)),
    ];
    let line = |(text, is_current): (String, bool)| {
        if is_current { format!("> {text}").reversed().into() } else { format!("  {text}").into() }
    };
    listing.into_iter().map(line).collect()
}
