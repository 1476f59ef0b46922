//! The key to the marks and the special cells that a page shows.

use std::collections::HashSet;

use maud::{Markup, html};

use super::icons::Icons;
use crate::chain::frame::{Frame, Mark};
use crate::game::cell::{Cell, Color};
use crate::render::picture::art::Sprite;
use crate::render::picture::symbol::Symbol;
use crate::render::picture::well;

const MARKS: [(Mark, &str); 5] = [
    (Mark::Erased, "erased"),
    (Mark::Fell, "just fell"),
    (Mark::Cracked, "becomes nuisance"),
    (Mark::Searched, "searched"),
    (Mark::Current, "current call"),
];

const CELLS: [(Cell, &str); 6] = [
    (Cell::Nuisance, "goes when a neighbour pops"),
    (Cell::Hard, "needs two neighbours to pop"),
    (Cell::Iron, "falls, but never goes"),
    (Cell::Wall, "never falls or goes"),
    (Cell::Sun, "goes like nuisance, and sends more"),
    (Cell::Point, "goes like nuisance, for 50 points"),
];

#[derive(Default)]
pub(super) struct Key {
    marks: HashSet<Mark>,
    cells: HashSet<Cell>,
}

impl Key {
    pub(super) fn note(&mut self, frame: &Frame) {
        self.marks.extend(well::occupied(&frame.field).filter_map(|pos| frame.mark(pos)));
        self.cells.extend(frame.field.cells().map(|(_, cell)| cell).filter(|cell| cell.color().is_none()));
    }

    pub(super) fn has_calls(&self) -> bool {
        self.marks.contains(&Mark::Current)
    }

    pub(super) fn markup(&self, first: &Frame, icons: &mut Icons) -> Markup {
        let height = first.field.height();
        html! {
            ul.pv-key aria-label="Key" {
                @for (mark, meaning) in MARKS {
                    @if self.marks.contains(&mark) { li { (icons.layered(&marked(mark))) (meaning) } }
                }
                @if self.has_calls() { li { span.pv-icon.pv-open {} "open call" } }
                @if first.script.rules.top_visible_row(height) < height { li { span.pv-icon.pv-veil {} "hidden row" } }
                @if first.death_cell().is_some() { li { (icons.layered(&[Symbol(Sprite::Cross)])) "death cell" } }
                @for (cell, meaning) in CELLS {
                    @if self.cells.contains(&cell) {
                        li { (icons.layered(&[Symbol::new(cell)])) span { (cell) ": " (meaning) } }
                    }
                }
            }
        }
    }
}

fn marked(mark: Mark) -> [Symbol; 2] {
    let cell = if mark == Mark::Cracked { Cell::Hard } else { Color::Red.into() };
    [Sprite::Cell { cell, joins: 0, is_lit: mark == Mark::Erased }, Sprite::Mark(mark)].map(Symbol)
}
