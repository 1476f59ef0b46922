//! The sprites as SVG symbols, for web pages.

use std::collections::BTreeMap;

use maud::html;

use super::art::{Sprite, UNIT, tone};
use super::theme::Theme;
use super::{svg, well};
use crate::chain::frame::{Frame, Mark};
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;

/// One square sprite of our pictures, for a web page that draws itself. Its look and its
/// [`id`](Self::id) may change between releases.
///
/// ```
/// use puyo::{Rules, Symbol};
///
/// let placed = Symbol::in_field(&"RRG".parse()?, &Rules::default());
/// let definitions = Symbol::definitions(placed.iter().map(|&(_, symbol)| symbol));
/// let icon = format!("<svg width='24' height='24'><use href='#{}'/></svg>", placed[0].1.id());
/// assert!(definitions.contains(&placed[0].1.id()));
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub(super) Sprite);

impl Symbol {
    /// A cell that is joined to nothing. An empty cell draws nothing.
    pub fn new(cell: Cell) -> Self {
        Self(Sprite::alone(cell))
    }

    /// Each cell that is not empty. A puyo reaches out to the neighbours that it forms a group with.
    pub fn in_field(field: &Field, rules: &Rules) -> Vec<(Pos, Self)> {
        well::occupied(field).map(|pos| (pos, Self(well::cell_sprite(field, rules, pos, false, |_| true)))).collect()
    }

    /// The cells of a frame, lit where they are erased, and after them the marks that go on top.
    pub fn in_frame(frame: &Frame) -> Vec<(Pos, Self)> {
        well::sprites(frame).map(|(pos, sprite)| (pos, Self(sprite))).collect()
    }

    /// Every symbol that the functions above can give, and those of the viewer's key.
    pub fn all() -> Vec<Self> {
        let mut sprites = [Mark::Searched, Mark::Current, Mark::Cracked, Mark::Fell].map(Sprite::Mark).to_vec();
        sprites.push(Sprite::Cross);
        for is_lit in [false, true] {
            sprites.extend(Cell::COLORLESS.map(|cell| Sprite::Cell { cell, joins: 0, is_lit }));
            for color in Color::ALL {
                sprites.extend((0..16).map(|joins| Sprite::Cell { cell: color.into(), joins, is_lit }));
            }
        }
        sprites.into_iter().map(Self).collect()
    }

    /// The `id` of its `<symbol>` element, which holds only letters, digits and `-`.
    pub fn id(self) -> String {
        format!("p-{}", self.0.id())
    }

    /// An `<svg>` element that takes no room and defines these symbols, each once.
    pub fn definitions(symbols: impl IntoIterator<Item = Self>) -> String {
        let symbols = symbols.into_iter().flat_map(Self::with_fewer_joins);
        let by_id: BTreeMap<String, Sprite> = symbols.map(|symbol| (symbol.id(), symbol.0)).collect();
        let markup = html! {
            svg.puyo-sprites width="0" height="0" display="block" aria-hidden="true" {
                @for (id, sprite) in by_id {
                    @let cell = match sprite { Sprite::Cell { cell, .. } => Some(cell), _ => None };
                    symbol id=(id) viewBox={ "0 0 " (UNIT) " " (UNIT) } stroke-linecap="round" stroke-linejoin="round"
                        data-tone=[cell.map(tone)] data-lit[matches!(sprite, Sprite::Cell { is_lit: true, .. })] {
                        (svg::layers(sprite, Theme::Dark))
                    }
                }
            }
        };
        markup.into_string()
    }

    /// Itself, and how it looks while some of its neighbours are still falling.
    fn with_fewer_joins(self) -> Vec<Self> {
        let Sprite::Cell { cell, joins: all, is_lit: false } = self.0 else { return vec![self] };
        let fewer = (0..=all).filter(|joins| joins & !all == 0);
        fewer.map(|joins| Self(Sprite::Cell { cell, joins, is_lit: false })).collect()
    }
}
