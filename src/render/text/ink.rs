//! Text with ANSI colour codes, or without.

use std::fmt::Display;

use owo_colors::{Style, XtermColors, style};

use super::tile::{GREY, Tile};
use crate::chain::frame::Mark;
use crate::game::cell::Cell;

#[derive(Clone, Copy)]
pub(super) struct Ink {
    has_color: bool,
}

impl Ink {
    pub(super) fn new(has_color: bool) -> Self {
        Self { has_color }
    }

    fn paint(self, text: impl Display, style: Style) -> String {
        if self.has_color { style.style(text).to_string() } else { text.to_string() }
    }

    pub(super) fn strong(self, text: impl Display) -> String {
        self.paint(text, style().bold())
    }

    pub(super) fn faint(self, text: impl Display) -> String {
        self.paint(text, style().color(XtermColors::from(GREY)))
    }

    pub(super) fn symbol(self, mark: Mark) -> char {
        let tile = Tile::new(Cell::Empty, Some(mark));
        if self.has_color { tile } else { tile.without_color() }.text().chars().last().unwrap_or(' ')
    }

    pub(super) fn tile(self, tile: &Tile) -> String {
        let Some(letter) = tile.foreground().filter(|_| self.has_color) else {
            return tile.without_color().text().into();
        };
        if tile.background().is_none() && tile.text().trim().is_empty() {
            return tile.text().into();
        }
        let style = style().color(XtermColors::from(letter));
        let style = tile.background().map_or(style, |block| style.on_color(XtermColors::from(block)));
        self.paint(tile.text(), if tile.is_bold() { style.bold() } else { style })
    }
}
