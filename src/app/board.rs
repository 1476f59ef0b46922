//! Fields as the shapes and sprites that the page's board paints.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::answer::{Insight, Spot};
use super::codes::place_of;
use super::deck::pair_of;
use super::view::{Desk, Ghost, Mode};
use crate::game::size::COLUMNS;
use crate::words::{Message, Words};
use crate::{Cell, Field, Frame, Move, Pos, Position, Rules, Step, Symbol, message};

/// The rows over the field in which the pair hangs.
const HEADROOM: usize = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    pub shape: Shape,
    pub sprites: Vec<Sprite>,
    pub outlines: Vec<Outline>,
    /// Words over the field, such as `3-chain`.
    pub banner: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    pub columns: usize,
    pub rows: usize,
    pub visible_rows: usize,
    pub headroom: usize,
    pub death_cell: Option<Pos>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sprite {
    pub id: String,
    pub column: usize,
    pub row: usize,
    /// By how many rows it has just fallen.
    pub drop: usize,
    pub scale: f32,
    pub opacity: f32,
    pub label: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub column: usize,
    pub row: usize,
    pub ink: Ink,
    pub is_dashed: bool,
}

/// A colour of the page's theme.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ink {
    Text,
    Soft,
    Accent,
    Call,
    Bad,
}

impl Outline {
    pub(super) fn new(pos: Pos, ink: Ink) -> Self {
        Self { column: pos.column(), row: pos.row(), ink, is_dashed: false }
    }
}

/// A step or a move as a small picture, two rows high.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Icon {
    /// A move is drawn over all the columns, so that its place can be seen.
    columns: usize,
    sprites: Vec<Sprite>,
    /// How many nuisance puyos drop.
    count: Option<usize>,
    /// The code of a move's placement.
    code: Option<String>,
    /// What a screen reader says.
    name: String,
}

impl Icon {
    pub(super) fn of(step: &Step, words: Words) -> Self {
        match *step {
            Step::Pair { axis, child } => {
                let spots = [(1, axis), (2, child)].map(|(row, color)| Spot::new(Pos::new(1, row), color.into()));
                Self::new(1, &spots, words.say(&message!("icon.pair", axis, child)))
            }
            Step::Nuisance { ref counts } => {
                let count: usize = counts.iter().copied().map(usize::from).sum();
                let name = words.say(&message!("icon.nuisance", count));
                Self { count: Some(count), ..Self::new(1, &[Spot::new(Pos::new(1, 1), Cell::Nuisance)], name) }
            }
        }
    }

    pub(super) fn of_move(played: &Move, words: Words) -> Self {
        let mut spots = match (pair_of(played).zip(played.placement()), played) {
            (Some((pair, placement)), _) => Spot::of_pair(pair, placement).to_vec(),
            (None, &Move::Single { color, column }) => vec![Spot::new(Pos::new(column, 1), color.into())],
            (None, _) => {
                return played.step().map_or(Self::new(1, &[], played.to_string()), |step| Self::of(&step, words));
            }
        };
        let columns = spots.iter().map(|spot| spot.pos().column()).fold(COLUMNS, usize::max);
        spots.sort_by_key(|spot| (spot.pos().row(), spot.pos().column()));
        let named = |spot: &Spot| message!("icon.puyo", color = spot.cell(), column = spot.pos().column());
        let name = words.say(&Message::series(spots.iter().map(named)));
        Self { code: Some(place_of(played)), ..Self::new(columns, &spots, name) }
    }

    fn new(columns: usize, spots: &[Spot], name: String) -> Self {
        Self { columns, sprites: spots.iter().copied().map(Sprite::of).collect(), count: None, code: None, name }
    }
}

/// The markup that defines every sprite.
pub fn sprites() -> String {
    Symbol::definitions(Symbol::all())
}

impl Sprite {
    fn new(pos: Pos, symbol: Symbol) -> Self {
        Self { id: symbol.id(), column: pos.column(), row: pos.row(), drop: 0, scale: 1.0, opacity: 1.0, label: None }
    }

    fn of(spot: Spot) -> Self {
        Self::new(spot.pos(), Symbol::new(spot.cell()))
    }
}

impl Board {
    pub fn of_field(field: &Field, rules: &Rules) -> Self {
        let sprites = Symbol::in_field(field, rules).into_iter().map(|(pos, symbol)| Sprite::new(pos, symbol));
        let shape = Shape {
            columns: field.width(),
            rows: field.height(),
            visible_rows: rules.top_visible_row(field.height()),
            headroom: 0,
            death_cell: rules.is_game(field).then_some(Position::DEATH_CELL),
        };
        Self { shape, sprites: sprites.collect(), ..Self::default() }
    }

    pub fn outlining(self, cells: &[Pos]) -> Self {
        Self { outlines: cells.iter().map(|&pos| Outline::new(pos, Ink::Text)).collect(), ..self }
    }

    /// The editor's field with its ghosts and the pair in hand.
    pub(super) fn of_desk(desk: &Desk) -> Self {
        let mut board = Self::of_field(desk.field, desk.rules);
        match (desk.frame, desk.field_before) {
            (Some(frame), _) => board.show_frame(frame),
            (None, Some(before)) => board.drop_into(before),
            (None, None) => {}
        }
        for (at, &(spot, ghost)) in desk.ghosts.iter().enumerate() {
            if ghost == Ghost::Form || desk.ghosts[at + 1..].iter().all(|(later, _)| later.pos() != spot.pos()) {
                board.add_ghost(spot, ghost);
            }
        }
        board.outlines.extend(desk.faulty.iter().map(|&pos| Outline::new(pos, Ink::Bad)));
        board.banner.clone_from(&desk.banner);
        board.shape.headroom = if desk.mode == Mode::Paint { 0 } else { HEADROOM };
        let top = desk.field.height();
        board
            .sprites
            .extend(desk.hanging.iter().map(|&spot| Sprite { row: top + spot.pos().row(), ..Sprite::of(spot) }));
        board
    }

    /// Each puyo with the link in which it goes, in a field that is only as high as they are.
    pub(super) fn of_order(insight: &Insight, columns: usize) -> Self {
        let rows = insight.order.iter().map(|(spot, _)| spot.pos().row()).max().unwrap_or(1);
        let sprites = insight.order.iter().map(|&(spot, link)| match link {
            Some(link) => Sprite { label: Some(link.to_string()), ..Sprite::of(spot) },
            None => Sprite { opacity: 0.25, ..Sprite::of(spot) },
        });
        let shape = Shape { columns, rows, visible_rows: rows, ..Shape::default() };
        Self { shape, sprites: sprites.collect(), ..Self::default() }
    }

    fn show_frame(&mut self, frame: &Frame) {
        let drops: HashMap<Pos, usize> = frame.falls().iter().map(|&(from, to)| (to, from.row() - to.row())).collect();
        let sprite = |(pos, symbol)| Sprite { drop: drops.get(&pos).copied().unwrap_or(0), ..Sprite::new(pos, symbol) };
        self.sprites = Symbol::in_frame(frame).into_iter().map(sprite).collect();
    }

    /// The puyos that were not there before fall from over the field, through the part of their column that was free.
    fn drop_into(&mut self, before: &Field) {
        for sprite in &mut self.sprites {
            let is_free = |row: &usize| before.get(Pos::new(sprite.column, *row)) == Some(Cell::Empty);
            if is_free(&sprite.row) {
                sprite.drop = (1..=before.height()).filter(is_free).count();
            }
        }
    }

    /// The shadow belongs to the game, and is a plain dot. All advice has a dashed frame.
    fn add_ghost(&mut self, spot: Spot, ghost: Ghost) {
        let (scale, opacity, label, frame) = match ghost {
            Ghost::Shadow => (0.42, 1.0, None, None),
            Ghost::Form => (0.86, 0.42, None, None),
            Ghost::Extension => (0.8, 0.6, None, Some(Ink::Text)),
            Ghost::Trigger => (0.8, 0.85, Some("!".into()), Some(Ink::Accent)),
            Ghost::Ranked(1) => (0.8, 0.8, None, Some(Ink::Call)),
            Ghost::Ranked(rank) => (0.7, 0.6, Some(rank.to_string()), Some(Ink::Soft)),
        };
        self.sprites.push(Sprite { scale, opacity, label, ..Sprite::of(spot) });
        self.outlines.extend(frame.map(|ink| Outline { is_dashed: true, ..Outline::new(spot.pos(), ink) }));
    }
}
