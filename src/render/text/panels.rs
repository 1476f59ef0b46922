//! Snapshots side by side. Only one row of them is ever held.

use std::io::{self, Write};

use super::ink::Ink;
use super::tile::Tile;
use super::walls::Walls;
use crate::chain::order::Order;
use crate::game::cell::Cell;
use crate::game::pos::Pos;
use crate::message;
use crate::render::caption::wrapped;
use crate::render::style::Style;
use crate::words::{Message, layout};

/// Wide enough for `40 × 512 = 20480`.
const NARROWEST: usize = 16;
const GAP: usize = 1;

pub(super) struct Panel {
    title: Message,
    lines: Vec<String>,
    /// The title and the captions line up with the left wall, after this.
    margin: usize,
    /// Without the margin and colour codes.
    text_width: usize,
    captions: Vec<Message>,
}

impl Panel {
    pub(super) fn new(title: Message, walls: &Walls, ink: Ink, draw: &dyn Fn(Pos, Cell) -> Tile) -> Self {
        let (margin, text_width) = (walls.margin(), walls.text_width());
        Self { title, lines: walls.lines(ink, draw), margin, text_width, captions: Vec::new() }
    }

    pub(super) fn with_captions(self, captions: impl IntoIterator<Item = Message>) -> Self {
        Self { captions: captions.into_iter().collect(), ..self }
    }

    /// Each puyo, labelled with the link that erases it.
    pub(super) fn order(title: Message, order: &Order, walls: Walls, ink: Ink) -> Self {
        let width = order.report.outcome().chains().to_string().len() + 1;
        let panel = Self::new(title, &walls.with_cell_width(width), ink, &|pos, cell| match order.link_of(pos) {
            Some(1) => Tile::lit(cell, format!("{:<width$}", 1)),
            Some(link) => Tile::labelled(cell, format!("{link:<width$}")),
            None => Tile::labelled(Cell::Empty, format!("{:<width$}", if cell == Cell::Empty { '.' } else { '-' })),
        });
        panel.with_captions((!order.report.outcome().field().is_empty()).then(|| message!("order.stays")))
    }

    /// What it takes up, less the gap after it.
    fn width(&self) -> usize {
        self.margin + (self.text_width + 1).max(NARROWEST)
    }
}

pub(super) struct Panels<'a> {
    style: &'a Style,
    row: Vec<Panel>,
}

/// A line of a panel, and its width without colour codes.
type Measured = (String, usize);

impl<'a> Panels<'a> {
    pub(super) fn new(style: &'a Style) -> Self {
        Self { style, row: Vec::new() }
    }

    pub(super) fn push(&mut self, panel: Panel, out: &mut dyn Write) -> io::Result<()> {
        let taken: usize = self.row.iter().map(|panel| panel.width() + GAP).sum();
        let is_full = self
            .style
            .columns
            .map_or(taken + panel.width() > self.style.text_width, |columns| self.row.len() == columns);
        if is_full {
            self.flush(out)?;
        }
        self.row.push(panel);
        Ok(())
    }

    pub(super) fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.row.is_empty() {
            return Ok(());
        }
        let ink = Ink::new(self.style.has_color);
        let titles =
            |panel: &Panel| self.wrap(&panel.title, panel).map(|(line, width)| (ink.strong(line), width)).collect();
        let boards =
            |panel: &Panel| panel.lines.iter().map(|line| (line.clone(), panel.margin + panel.text_width)).collect();
        let captions = |panel: &Panel| panel.captions.iter().flat_map(|caption| self.wrap(caption, panel)).collect();
        self.write_band(titles, out)?;
        self.write_band(boards, out)?;
        self.write_band(captions, out)?;
        self.row.clear();
        writeln!(out)
    }

    /// Writes one part of every panel in the row.
    fn write_band(&self, part: impl Fn(&Panel) -> Vec<Measured>, out: &mut dyn Write) -> io::Result<()> {
        let parts: Vec<Vec<Measured>> = self.row.iter().map(part).collect();
        for at in 0..parts.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for (part, panel) in parts.iter().zip(&self.row) {
                let (text, width) = part.get(at).map_or(("", 0), |(text, width)| (text, *width));
                line.push_str(text);
                line.extend(std::iter::repeat_n(' ', (panel.width() + GAP).saturating_sub(width)));
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn wrap(&self, text: &Message, panel: &Panel) -> impl Iterator<Item = Measured> + use<> {
        let width = if self.row.len() == 1 { usize::MAX } else { panel.width() - panel.margin };
        let margin = panel.margin;
        wrapped(&self.style.say(text), width)
            .into_iter()
            .map(move |line| (" ".repeat(margin) + &line, margin + layout::width(&line)))
    }
}
