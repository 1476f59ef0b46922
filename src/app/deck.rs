//! Pairs without end: one of the game's deals, or those of a seed.

use crate::words::{Message, Say};

use unicode_normalization::UnicodeNormalization;

use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::message;
use crate::{Color, Deal, Move, Opening, Pair, Step};

pub const COLORS: [Color; 5] = [Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple];
/// After this many pairs, a deck starts again.
pub const PAIRS: usize = 128;

/// What decides a deck's pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game's deal with this number, and what stands for each of the game's colours. A game that was
    /// copied into a simulator often has other colours than the screen had.
    Deal(u16, [Color; 5]),
    Seed(u64),
}

impl Say for Origin {
    fn message(&self) -> Message {
        match self {
            Self::Deal(number, _) => message!("deal.numbered", number),
            Self::Seed(seed) => message!("deal.seeded", seed),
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
    /// A player sees the pair in hand and the next two.
    pub const IN_SIGHT: usize = 3;

    pub fn new(origin: Origin) -> Self {
        Self { origin, dealt: 0 }
    }

    pub fn numbered(number: u16) -> Self {
        Self::new(Origin::Deal(number, COLORS))
    }

    /// One of the game's deals that has this opening.
    pub fn random(dice: &mut Dice, opening: Option<&Opening>) -> Result<Self> {
        let first = dice.below(1 << 16) as u16;
        let mut numbers = (0..=u16::MAX).map(|offset| first.wrapping_add(offset));
        let suits = |&number: &u16| opening.is_none_or(|opening| Deal::new(number).has_opening(opening));
        Ok(Self::numbered(numbers.find(suits).or_refuse(message!("deal.no-such-opening"))?))
    }

    /// Reads a deal's number, such as `34066`, `#34066` or `deal 34066`, or else an opening. An empty text is neither.
    pub fn parse_choice(text: &str) -> Result<(Option<u16>, Option<Opening>)> {
        let text = String::from_iter(text.trim().nfkc());
        if let Some(digits) = text.find(|ch: char| ch.is_ascii_digit() || ch == '-') {
            return Ok((Some(text[digits..].parse().ok().or_refuse(message!("deal.bad-number"))?), None));
        }
        Ok((None, (!text.is_empty()).then(|| text.parse()).transpose()?))
    }

    /// The start of the deal with this number. If the game was copied down in other colours, it goes on in those.
    pub fn of_game(number: u16, game: &[Move]) -> Self {
        let own = Self::numbered(number);
        if Self::clone(&own).follow(game).is_ok() {
            return own;
        }
        let pairs = Vec::from_iter(game.iter().filter_map(pair_of));
        Deal::matching(&pairs).find(|deal| deal.number() == number).map_or(own, Self::of_deal)
    }

    /// The rest of the game's deal, if exactly one deal starts with these steps' pairs.
    pub fn continuing(steps: &[Step]) -> Option<Self> {
        let pairs: Vec<Pair> = steps.iter().filter_map(Pair::from_step).collect();
        let [only] = Vec::from_iter(Deal::matching(&pairs).take(2)).try_into().ok()?;
        Some(Self { dealt: pairs.len(), ..Self::of_deal(only) })
    }

    /// The deal may have its colours renamed.
    fn of_deal(deal: Deal) -> Self {
        let (own, mut colors) = (Deal::new(deal.number()), COLORS);
        for index in 0..PAIRS {
            colors[own.pair(index).axis() as usize] = deal.pair(index).axis();
        }
        Self::new(Origin::Deal(deal.number(), colors))
    }

    /// Goes past the pairs of these moves, which must be the deck's. Single puyos and nuisance use up no pair.
    pub fn follow(&mut self, moves: &[Move]) -> Result<()> {
        for played in moves.iter().filter(|played| pair_of(played).is_some()) {
            let (dealt, origin) = (self.deal(1).remove(0), self.origin);
            ensure!(
                dealt.is_played_by(played),
                message!("deal.other-pair", number = self.dealt, origin, dealt, played)
            );
        }
        Ok(())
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

pub fn pair_of(played: &Move) -> Option<Pair> {
    Pair::from_step(&played.step()?)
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
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.0
    }

    pub fn below(&mut self, end: u32) -> u32 {
        (((self.roll() >> 32) * u64::from(end)) >> 32) as u32
    }
}
