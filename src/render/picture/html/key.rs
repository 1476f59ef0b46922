//! The key to the marks and the special cells that a page shows.

use std::collections::HashSet;

use maud::{Markup, html};

use super::icons::Icons;
use crate::chain::frame::{Frame, Mark};
use crate::game::cell::{Cell, Color};
use crate::message;
use crate::render::picture::art::Sprite;
use crate::render::picture::symbol::Symbol;
use crate::render::picture::well;
use crate::words::{Message, Words};

fn marks() -> [(Mark, Message); 5] {
    [
        (Mark::Erased, message!("mark.erased")),
        (Mark::Fell, message!("viewer.just-fell")),
        (Mark::Cracked, message!("mark.cracked")),
        (Mark::Searched, message!("mark.searched")),
        (Mark::Current, message!("viewer.current-call")),
    ]
}

fn cells() -> [(Cell, Message); 6] {
    [
        (Cell::Nuisance, message!("viewer.nuisance-cell")),
        (Cell::Hard, message!("viewer.hard-cell")),
        (Cell::Iron, message!("viewer.iron-cell")),
        (Cell::Wall, message!("viewer.wall-cell")),
        (Cell::Sun, message!("viewer.sun-cell")),
        (Cell::Point, message!("viewer.point-cell")),
    ]
}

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

    pub(super) fn markup(&self, words: Words, first: &Frame, icons: &mut Icons) -> Markup {
        let height = first.field.height();
        html! {
            ul.pv-key aria-label=(words.say(&message!("viewer.key"))) {
                @for (mark, meaning) in marks() {
                    @if self.marks.contains(&mark) { li { (icons.layered(&marked(mark))) (words.say(&meaning)) } }
                }
                @if self.has_calls() { li { span.pv-icon.pv-open {} (words.say(&message!("viewer.open-call"))) } }
                @if first.script.rules.top_visible_row(height) < height {
                    li { span.pv-icon.pv-veil {} (words.say(&message!("mark.hidden-row"))) }
                }
                @if first.death_cell().is_some() {
                    li { (icons.layered(&[Symbol(Sprite::Cross)])) (words.say(&message!("mark.death-cell"))) }
                }
                @for (cell, meaning) in cells() {
                    @if self.cells.contains(&cell) {
                        li { (icons.layered(&[Symbol::new(cell)])) span { (words.say(&cell)) ": " (words.say(&meaning)) } }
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
