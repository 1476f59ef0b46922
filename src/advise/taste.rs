//! What the steady coach gives up a little length for: few splits, a flat field, and a standard form.

use super::net::LINK;
use crate::engine::bits::board::Board;
use crate::forms::{Form, Shape};
use crate::game::placement::Placement;
use crate::game::planes::Planes;
use crate::game::size::COLUMNS;

/// Against each split. On a fuller field there is often no other way, so there it counts a third.
const SPLIT: i32 = LINK * 50 / 100;
pub(super) const FULLER: u32 = 30;
/// Against the square of each column's height beyond the mean and two rows.
const TOWER: i32 = LINK * 15 / 100;
/// Against each cell that the form still lacks.
const MISSING: i32 = LINK * 50 / 100;
/// Against a field that can no longer become the form.
const BROKEN: i32 = LINK * 8;

/// The default has no taste, and cares for length alone.
#[derive(Clone, Default)]
pub(super) struct Taste {
    is_steady: bool,
    /// The places where the form can still be built. It is empty if there is no form to build, or no longer.
    shapes: Vec<Shape>,
}

impl Taste {
    /// Without a form of its own, it takes the one that the field is nearest to.
    pub(super) fn steady(field: &Planes, form: Option<Form>) -> Self {
        let fit = form.and_then(|form| form.fit_on(field)).or_else(|| Form::nearest_on(field));
        let board = Board::of(field);
        let shapes = match fit {
            Some(fit) if fit.is_complete() => vec![fit.shape],
            Some(fit) => fit.form().shapes().iter().filter(|shape| shape.missing(board).is_some()).copied().collect(),
            None => Vec::new(),
        };
        Self { is_steady: true, shapes }
    }

    /// What a move costs for ever.
    #[inline]
    pub(super) fn of_move(&self, field: &Planes, placement: Placement) -> i32 {
        if !self.is_steady || !is_split(field, placement) {
            return 0;
        }
        if Board::of(field).occupied().count_ones() < FULLER { SPLIT } else { SPLIT / 3 }
    }

    /// What a field costs for as long as it looks so.
    #[inline]
    pub(super) fn of_field(&self, field: &Planes) -> i32 {
        if !self.is_steady {
            return 0;
        }
        let (board, heights) = (Board::of(field), heights(field));
        let mean = heights.iter().sum::<i32>() / COLUMNS as i32;
        let towers: i32 = heights.iter().map(|height| (height - mean - 2).max(0).pow(2)).sum();
        let form = match self.shapes.iter().filter_map(|shape| shape.missing(board)).min() {
            Some(missing) => MISSING * missing as i32,
            None if self.shapes.is_empty() => 0,
            None => BROKEN,
        };
        TOWER * towers + form
    }
}

pub(super) fn heights(field: &Planes) -> [i32; COLUMNS] {
    let occupied = field.occupied();
    std::array::from_fn(|column| occupied[column].trailing_ones() as i32)
}

/// Whether the pair's puyos land at different heights in two columns.
#[inline]
pub(crate) fn is_split(field: &Planes, placement: Placement) -> bool {
    let ([(axis, _), (child, _)], occupied) = (placement.landings(), field.occupied());
    occupied[axis] != occupied[child]
}
