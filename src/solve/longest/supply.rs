//! The puyos that are still to be dealt, and the longest chain that they could allow.

use crate::engine::bits::POP;
use crate::game::cell::Color;
use crate::game::planes::Planes;
use crate::game::size::{COLUMNS, ROWS};
use crate::game::step::Step;

/// A count for each colour.
#[derive(Clone)]
pub(super) struct Supply([usize; Color::GAME.len()]);

impl Supply {
    pub(super) fn of(steps: &[Step]) -> Self {
        Self(Color::GAME.map(|color| steps.iter().flat_map(colors).filter(|&dealt| dealt == color).count()))
    }

    pub(super) fn take(&mut self, step: &Step) {
        colors(step).for_each(|color| self.0[color as usize] -= 1);
    }

    pub(super) fn count(&self, color: Color) -> usize {
        self.0[color as usize]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0 == [0; Color::GAME.len()]
    }

    /// Each link takes four of one colour, and all must be on the field at once.
    pub(super) fn most_links(&self, planes: &Planes) -> usize {
        let on_field = |color: Color| planes.cells_of(color.into()).map(u16::count_ones).iter().sum::<u32>() as usize;
        let groups = Color::GAME.map(|color| (on_field(color) + self.count(color)) / POP);
        groups.iter().sum::<usize>().min(COLUMNS * ROWS / POP)
    }
}

fn colors(step: &Step) -> impl Iterator<Item = Color> {
    match *step {
        Step::Pair { axis, child } => Some([axis, child]),
        Step::Nuisance { .. } => None,
    }
    .into_iter()
    .flatten()
}
