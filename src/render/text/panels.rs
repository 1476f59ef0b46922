//! Snapshots side by side. Only one row of them is ever held.

use std::io::{self, Write};

use super::ink::Ink;
use crate::render::Renderer;

/// Wide enough for `40 × 512 = 20480`.
const NARROWEST: usize = 16;
const GAP: usize = 2;

pub(super) struct Panel {
    pub title: String,
    pub board: Vec<String>,
    /// Without colour codes.
    pub board_width: usize,
    pub captions: Vec<String>,
}

pub(super) struct Panels {
    ink: Ink,
    width: usize,
    per_row: usize,
    row: Vec<Panel>,
}

/// A line of a panel, and its width without colour codes.
type Measured = (String, usize);

impl Panels {
    pub(super) fn new(renderer: &Renderer, field_width: usize) -> Self {
        let width = (2 * (field_width + 2)).max(NARROWEST);
        let per_row = renderer.columns.unwrap_or(renderer.text_width.saturating_add(GAP) / (width + GAP)).max(1);
        Self { ink: Ink::new(renderer.has_color), width, per_row, row: Vec::new() }
    }

    pub(super) fn push(&mut self, panel: Panel, out: &mut dyn Write) -> io::Result<()> {
        self.row.push(panel);
        if self.row.len() == self.per_row { self.flush(out) } else { Ok(()) }
    }

    pub(super) fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.row.is_empty() {
            return Ok(());
        }
        let titles = |panel: &Panel| {
            self.wrap(&panel.title).into_iter().map(|(line, width)| (self.ink.strong(line), width)).collect()
        };
        let boards = |panel: &Panel| panel.board.iter().map(|line| (line.clone(), panel.board_width)).collect();
        let captions = |panel: &Panel| panel.captions.iter().flat_map(|caption| self.wrap(caption)).collect();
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
            for part in &parts {
                let (text, width) = part.get(at).map_or(("", 0), |(text, width)| (text, *width));
                line.push_str(text);
                line.extend(std::iter::repeat_n(' ', (self.width + GAP).saturating_sub(width).max(1)));
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn wrap(&self, text: &str) -> Vec<Measured> {
        let lines = if self.per_row == 1 { vec![text.into()] } else { crate::words::wrapped(text, self.width) };
        lines.into_iter().map(|line| (line.clone(), line.chars().count())).collect()
    }
}
