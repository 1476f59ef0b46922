//! Puyos land on the game's field at rest. What has no room below row 14 is discarded.
//!
//! Adding one to a column at rest carries through its puyos, and leaves just the lowest free cell.
//! The compiler turns these loops over eight columns into single vector instructions.

use std::array::from_fn;

use crate::game::cell::Color;
use crate::game::pair::Pair;
use crate::game::placement::Placement;
use crate::game::planes::{IN_FIELD, Plane, Planes, masks};
use crate::game::size::ROWS;

impl Planes {
    #[inline(always)]
    pub(crate) fn occupied(&self) -> Plane {
        let [low, middle, high] = &self.0;
        from_fn(|x| low[x] | middle[x] | high[x])
    }

    #[inline(always)]
    pub(crate) fn with_pair(&self, pair: Pair, placement: Placement) -> Self {
        let (occupied, [axis, child]) = (self.occupied(), placement.factors());
        let cell = |factors: &Plane| from_fn(|x| (occupied[x] + 1).wrapping_mul(factors[x]));
        self.with(cell(axis), masks(pair.axis)).with(cell(child), masks(pair.child))
    }

    /// The column counts from 0.
    #[inline(always)]
    pub(crate) fn with_puyo(&self, color: Color, column: usize) -> Self {
        self.with_puyos(color, column, self.occupied()[column] + 1)
    }

    /// Fills these empty rows of a column, which counts from 0.
    #[inline(always)]
    pub(crate) fn with_puyos(&self, color: Color, column: usize, rows: u16) -> Self {
        self.with(from_fn(|x| if x as u16 == column as u16 { rows } else { 0 }), masks(color))
    }

    pub(crate) fn with_nuisance(&self, counts: &[u8]) -> Self {
        let occupied = self.occupied();
        let heap = |x: usize| {
            let top = (u32::from(occupied[x]) + 1) << counts.get(x).map_or(0, |&count| count.min(ROWS as u8));
            (top - 1) as u16 & !occupied[x]
        };
        self.with(from_fn(heap), [u16::MAX, 0, 0])
    }

    #[inline(always)]
    fn with(&self, cells: Plane, masks: [u16; 3]) -> Self {
        let mut planes = *self;
        for (plane, mask) in planes.0.iter_mut().zip(masks) {
            plane.iter_mut().zip(cells).for_each(|(column, cells)| *column |= cells & (mask & IN_FIELD));
        }
        planes
    }
}
