//! The pairs that a seed deals. They never change, so the generator is written out here.

use puyo::{Color, Step};

const COLORS: [Color; 4] = [Color::Red, Color::Green, Color::Blue, Color::Yellow];
const PUYOS: usize = 256;

/// 128 pairs with the four colours in equal numbers, which then repeat, as in the game.
#[derive(Clone)]
pub struct Deck {
    pub seed: u64,
    puyos: [Color; PUYOS],
    dealt: usize,
}

impl Deck {
    pub fn new(seed: u64) -> Self {
        let (mut puyos, mut state) = (std::array::from_fn(|at| COLORS[at % 4]), seed);
        // The first two pairs have three colours at most.
        while COLORS.iter().all(|color| puyos[..4].contains(color)) {
            for last in (1..PUYOS).rev() {
                state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
                puyos.swap(last, (((state >> 32) * (last as u64 + 1)) >> 32) as usize);
            }
        }
        Self { seed, puyos, dealt: 0 }
    }

    pub fn deal(&mut self) -> Step {
        self.dealt = self.dealt % PUYOS + 2;
        Step::pair(self.puyos[self.dealt - 2], self.puyos[self.dealt - 1])
    }
}
