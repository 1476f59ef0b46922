//! The puyos that are still to be dealt, and the longest chain that they could allow.

use crate::engine::bits::POP;
use crate::game::cell::Color;
use crate::game::planes::Planes;
use crate::game::size::{COLUMNS, ROWS};
use crate::game::step::Step;

#[derive(Clone, Copy)]
pub(super) struct Supply {
    /// A count for each colour. The most steps that a game can have deal 20,000 puyos.
    pub colors: [u16; Color::GAME.len()],
    pub nuisance: u32,
}

impl Supply {
    pub(super) fn of(steps: &[Step]) -> Self {
        let mut supply = Self { colors: [0; Color::GAME.len()], nuisance: 0 };
        for step in steps {
            match step {
                Step::Pair { axis, child } => {
                    [*axis, *child].iter().for_each(|&color| supply.colors[color as usize] += 1)
                }
                Step::Nuisance { counts } => {
                    supply.nuisance += counts.iter().map(|&count| u32::from(count)).sum::<u32>()
                }
            }
        }
        supply
    }

    /// Takes away one of the steps that the supply was made of.
    pub(super) fn take(&mut self, step: &Step) {
        let dealt = Self::of(std::slice::from_ref(step));
        self.colors.iter_mut().zip(dealt.colors).for_each(|(count, dealt)| *count -= dealt);
        self.nuisance -= dealt.nuisance;
    }

    pub(super) fn count(&self, color: Color) -> usize {
        self.colors[color as usize].into()
    }

    pub(super) fn has_pairs(&self) -> bool {
        self.colors != [0; Color::GAME.len()]
    }

    /// Each link takes four of one colour, and all must be on the field at once.
    pub(super) fn most_links(&self, planes: &Planes) -> usize {
        let on_field = |color: Color| planes.cells_of(color.into()).map(u16::count_ones).iter().sum::<u32>() as usize;
        let groups = Color::GAME.map(|color| (on_field(color) + self.count(color)) / POP);
        groups.iter().sum::<usize>().min(COLUMNS * ROWS / POP)
    }
}
