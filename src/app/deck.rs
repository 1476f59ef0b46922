//! Pairs without end: one of the game's deals, or those of a seed.

use std::fmt;

use puyo::{Color, Deal, Pair, Step};

pub const COLORS: [Color; 5] = [Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple];
/// After this many pairs, a deck starts again.
const PAIRS: usize = 128;

/// What decides a deck's pairs. It displays as `deal 34066` or `seed 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game's deal with this number, and what stands for each of the game's colours. A game that was
    /// copied into a simulator often has other colours than the screen had.
    Deal(u16, [Color; 5]),
    Seed(u64),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(number, _) => write!(f, "deal {number}"),
            Self::Seed(seed) => write!(f, "seed {seed}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    pub origin: Origin,
    /// How many of its pairs have been dealt.
    pub dealt: usize,
}

/// What is still to come: first the steps, and then the deck's pairs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairs {
    pub steps: Vec<Step>,
    pub deck: Option<Deck>,
}

impl Deck {
    pub fn new(origin: Origin) -> Self {
        Self { origin, dealt: 0 }
    }

    pub fn numbered(number: u16) -> Self {
        Self::new(Origin::Deal(number, COLORS))
    }

    /// The rest of the game's deal, if exactly one deal starts with these steps' pairs.
    pub fn continuing(steps: &[Step]) -> Option<Self> {
        let pairs: Vec<Pair> = steps.iter().filter_map(Pair::from_step).collect();
        let [only] = Vec::from_iter(Deal::matching(&pairs).take(2)).try_into().ok()?;
        let whole: Vec<Step> = (0..PAIRS).map(|index| only.pair(index).into()).collect();
        Some(Self { dealt: pairs.len(), ..Self::dealing(only.number(), &whole)? })
    }

    /// The deck that deals these next. They are one whole round of that deal, from any pair on and in any colours.
    pub fn dealing(number: u16, round: &[Step]) -> Option<Self> {
        let deal = Deal::new(number);
        (0..PAIRS).find_map(|dealt| {
            let mut colors = COLORS;
            for (index, pair) in (dealt..).zip(round.iter().filter_map(Pair::from_step)) {
                colors[deal.pair(index).axis() as usize] = pair.axis();
            }
            let deck = Self { origin: Origin::Deal(number, colors), dealt };
            (Self::clone(&deck).deal(PAIRS) == round).then_some(deck)
        })
    }

    pub fn deal(&mut self, count: usize) -> Vec<Step> {
        let indices = (self.dealt..self.dealt + count).map(|index| index % PAIRS);
        self.dealt += count;
        match self.origin {
            Origin::Deal(number, colors) => {
                let deal = Deal::new(number);
                let recolored = |pair: Pair| Step::pair(colors[pair.axis() as usize], colors[pair.child() as usize]);
                indices.map(|index| recolored(deal.pair(index))).collect()
            }
            Origin::Seed(seed) => {
                let puyos = shuffled(seed);
                indices.map(|index| Step::pair(puyos[2 * index], puyos[2 * index + 1])).collect()
            }
        }
    }
}

/// Four colours in equal numbers. This is our own shuffle, not the game's, and a seed's pairs never change.
fn shuffled(seed: u64) -> [Color; 2 * PAIRS] {
    let (mut puyos, mut dice) = (std::array::from_fn(|at| COLORS[at % 4]), Dice(seed));
    // The first two pairs have three colours at most.
    while COLORS[..4].iter().all(|color| puyos[..4].contains(color)) {
        for last in (1..2 * PAIRS).rev() {
            puyos.swap(last, dice.below(last as u32 + 1) as usize);
        }
    }
    puyos
}

/// Numbers that look random, and that follow from a seed alone.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, end: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(end)) >> 32) as u32
    }
}
