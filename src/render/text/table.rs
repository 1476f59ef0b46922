//! The table of links that closes a trace.

use std::io::{self, Write};

use super::ink::Ink;
use super::tile::Tile;
use crate::message;
use crate::render::style::Style;
use crate::score::link::Link;
use crate::score::outcome::Report;
use crate::words::{Message, layout};

/// A heading and a cell for each link, all of one width.
type Column = Vec<String>;

pub(super) fn write(style: &Style, report: &Report, has_moves: bool, out: &mut dyn Write) -> io::Result<()> {
    let ink = Ink::new(style.has_color);
    let links: Vec<&Link> = report.links().iter().filter(|link| style.shows_link(link.number())).collect();
    if links.is_empty() {
        return Ok(());
    }
    let figures = |name: Message, value: fn(&Link) -> String| {
        column(style.say(&name), links.iter().map(|link| value(link)), layout::right_aligned)
    };
    let mut groups =
        column(style.say(&message!("tally.groups")), links.iter().map(|link| style.say(link)), layout::padded);
    for (text, link) in groups[1..].iter_mut().zip(&links) {
        if let Some((first, last)) = link.groups().first().zip(link.groups().last())
            && first.color() == last.color()
        {
            *text = ink.tile(&Tile::labelled(first.color().into(), text.as_str()));
        }
    }

    let mut columns = Vec::new();
    if has_moves {
        columns.push(figures(message!("tally.move"), |link| link.moves_played().to_string()));
    }
    columns.extend([figures(message!("tally.link"), |link| link.number().to_string()), groups]);
    if links.iter().any(|link| link.cleared() > 0) {
        columns.push(figures(message!("tally.cleared"), |link| link.cleared().to_string()));
    }
    columns.extend([
        figures(message!("tally.puyos"), |link| link.puyos().to_string()),
        figures(message!("tally.power"), |link| link.power().to_string()),
        figures(message!("tally.colour"), |link| link.color_bonus().to_string()),
        figures(message!("tally.size"), |link| link.group_bonus().to_string()),
        figures(message!("tally.score"), |link| link.score().to_string()),
        figures(message!("tally.total"), |link| link.total().to_string()),
        figures(message!("tally.sent"), |link| link.nuisance().to_string()),
    ]);

    let line = |at: usize| Vec::from_iter(columns.iter().map(|column| column[at].as_str())).join("  ");
    writeln!(out, "{}", ink.faint(line(0)))?;
    (1..=links.len()).try_for_each(|at| writeln!(out, "{}", line(at)))?;
    writeln!(out)
}

fn column(heading: String, cells: impl Iterator<Item = String>, align: fn(&str, usize) -> String) -> Column {
    let texts: Vec<String> = [heading].into_iter().chain(cells).collect();
    let width = texts.iter().map(|text| layout::width(text)).max().unwrap_or(0);
    texts.iter().map(|text| align(text, width)).collect()
}
