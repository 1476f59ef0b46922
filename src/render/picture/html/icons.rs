//! Small pictures among the page's words, and the record of the sprites that the page must define.

use std::collections::HashSet;

use maud::{Markup, html};

use crate::chain::script::spaced;
use crate::game::cell::Cell;
use crate::game::moves::{Move, Side};
use crate::game::step::Step;
use crate::message;
use crate::render::picture::symbol::Symbol;
use crate::render::picture::task::{MOST_PAIRS, total};
use crate::words::Words;

pub(super) struct Icons {
    words: Words,
    used: HashSet<Symbol>,
}

impl Icons {
    pub(super) fn new(words: Words) -> Self {
        Self { words, used: HashSet::new() }
    }

    pub(super) fn id(&mut self, symbol: Symbol) -> String {
        self.used.insert(symbol);
        symbol.id()
    }

    pub(super) fn definitions(self) -> String {
        Symbol::definitions(self.used)
    }

    /// A sprite inside an SVG whose unit is one cell.
    pub(super) fn square(&mut self, symbol: Symbol, x: usize, y: usize) -> Markup {
        html! { use href={ "#" (self.id(symbol)) } x=(x) y=(y) width="1" height="1" {} }
    }

    /// Sprites on top of each other. The words beside them must say what they show.
    pub(super) fn layered(&mut self, layers: &[Symbol]) -> Markup {
        html! {
            svg.pv-icon viewBox="0 0 1 1" aria-hidden="true" { @for &layer in layers { (self.square(layer, 0, 0)) } }
        }
    }

    /// Pairs as they are dealt, with the child above the axis.
    pub(super) fn steps(&mut self, steps: &[Step]) -> Markup {
        let shown = &steps[..steps.len().min(MOST_PAIRS)];
        html! {
            span.pv-steps role="img" aria-label=(spaced(shown)) {
                @for step in shown {
                    @match step {
                        Step::Pair { axis, child } => (self.pair((*axis).into(), (*child).into(), Side::Up)),
                        Step::Nuisance { counts } => {
                            span.pv-drop { (self.layered(&[Symbol::new(Cell::Nuisance)])) (total(counts)) }
                        }
                    }
                }
                @if steps.len() > shown.len() { (self.words.say(&message!("sheet.more-pairs", count = steps.len() - shown.len()))) }
            }
        }
    }

    /// A move's puyos as they fall, and in words where they go.
    pub(super) fn played(&mut self, played: &Move) -> Markup {
        let (puyos, words) = match *played {
            Move::Single { color, column } => {
                (self.layered(&[Symbol::new(color.into())]), message!("viewer.column", column))
            }
            Move::Pair { axis, child, column, side } => {
                let other = side.child_column(column);
                let words = if other == column {
                    message!("viewer.column", column)
                } else {
                    message!("viewer.columns", first = column.min(other), last = column.max(other))
                };
                (self.pair(axis.into(), child.into(), side), words)
            }
            Move::Nuisance { ref counts } => {
                (self.layered(&[Symbol::new(Cell::Nuisance)]), message!("viewer.nuisance", count = total(counts)))
            }
        };
        html! { span.pv-played role="img" aria-label=(played) title=(played) { span { (puyos) } (self.words.say(&words)) } }
    }

    fn pair(&mut self, axis: Cell, child: Cell, side: Side) -> Markup {
        let [first, second] = if matches!(side, Side::Up | Side::Left) { [child, axis] } else { [axis, child] };
        let (x, y) = if matches!(side, Side::Up | Side::Down) { (0, 1) } else { (1, 0) };
        html! {
            svg.pv-icon.pv-upright[y == 1].pv-flat[x == 1] viewBox={ "0 0 " (x + 1) " " (y + 1) } {
                (self.square(Symbol::new(first), 0, 0)) (self.square(Symbol::new(second), x, y))
            }
        }
    }
}
