//! The pairs that the search imagines after those that the player can see.

use crate::game::cell::Color;
use crate::game::pair::Pair;
use crate::game::planes::Planes;

/// The six ways to deal four colours as two pairs.
const SPLITS: [[usize; 4]; 6] = [[0, 1, 2, 3], [2, 3, 0, 1], [0, 2, 1, 3], [1, 3, 0, 2], [0, 3, 1, 2], [1, 2, 0, 3]];

/// Imagines one future after another. The same field and pairs always get the same futures.
pub(super) struct Futures {
    known: Vec<Pair>,
    /// Those in play, and others if fewer than four have been seen.
    colors: Vec<Color>,
    state: u64,
    made: usize,
}

impl Futures {
    pub(super) fn new(field: &Planes, known: &[Pair]) -> Self {
        let is_seen = |color: &Color| {
            field.cells_of((*color).into()) != [0; 8]
                || known.iter().any(|pair| [pair.axis, pair.child].contains(color))
        };
        let (mut colors, unseen): (Vec<Color>, Vec<Color>) = Color::GAME.into_iter().partition(is_seen);
        colors.extend(&unseen[..4usize.saturating_sub(colors.len())]);
        let mut futures = Self { known: known.to_vec(), colors, state: 0, made: 0 };
        // Other futures for each field keep a whole game from counting on the same luck.
        for &column in field.0.as_flattened() {
            futures.state ^= u64::from(column);
            futures.random_below(1);
        }
        futures
    }

    /// The known pairs, and imagined ones up to this length.
    ///
    /// Each two imagined pairs have four different colours. With such an even supply, a few futures say more than
    /// many random ones, in which a lucky run decides.
    pub(super) fn next(&mut self, length: usize) -> Vec<Pair> {
        let mut pairs = self.known.clone();
        // The first imagined pair matters most, so each kind gets its turn there.
        let mut split = self.made % SPLITS.len();
        self.made += 1;
        while pairs.len() < length {
            let [a, b, c, d] = SPLITS[split].map(|at| self.colors[at]);
            pairs.extend([Pair { axis: a, child: b }, Pair { axis: c, child: d }]);
            split = self.random_below(SPLITS.len());
            // With five colours, a different one is left out each time.
            if self.colors.len() > 4 {
                self.colors.rotate_left(1);
            }
        }
        pairs.truncate(length);
        pairs
    }

    fn random_below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.state >> 32) * limit as u64) >> 32) as usize
    }
}
