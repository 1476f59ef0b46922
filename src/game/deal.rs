//! The game's 65,536 sequences of pairs. Players worked the generator out; Sega has not published it.

use std::array::from_fn;
use std::fmt;

use crate::game::cell::Color;
use crate::game::opening::Opening;
use crate::game::pair::Pair;

const PAIRS: usize = 128;
const PUYOS: usize = 2 * PAIRS;

/// With this many pairs, fewer than one game in 100,000 resembles a deal by chance.
const ENOUGH_TO_RENAME: usize = 12;

/// One of the 65,536 sequences of pairs in Puyo Puyo eSports (Champions), which players call *haipuyo*.
///
/// ```
/// use puyo::Deal;
///
/// let deal = Deal::new(34066);
/// assert_eq!(deal.pair(3).to_string(), "YP");
/// assert!(deal.has_opening(&"AB AB AB".parse()?));
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deal {
    number: u16,
    pairs: [Pair; PAIRS],
}

impl Deal {
    /// The deal that players know by this number.
    pub fn new(number: u16) -> Self {
        let mut puyos = shuffled::<4>(number, SECOND_POOL, WHOLE_SHUFFLE);
        // The first two pairs come from a pool of only three colours.
        puyos[..4].copy_from_slice(&shuffled::<3>(number, FIRST_POOL, SHUFFLE_OF_START)[..4]);
        let colors = color_order(number);
        let color = |at: usize| colors[usize::from(puyos[at])];
        Self { number, pairs: from_fn(|index| Pair { axis: color(2 * index), child: color(2 * index + 1) }) }
    }

    /// The deals that start with these pairs, by rising number. Trying them all takes a few hundredths of a second.
    ///
    /// A game that was copied into a simulator often has other colours than on the screen, or pairs that are written
    /// child first. From twelve pairs on, where chance is ruled out, such a game matches too. The deal then has the
    /// game's colours, so that its later pairs continue the game.
    pub fn matching(pairs: &[Pair]) -> impl Iterator<Item = Self> + use<'_> {
        let candidates = (0..=u16::MAX).filter(|&number| has_same_doubles(number, pairs)).map(Self::new);
        candidates.filter_map(|deal| {
            if pairs.len() >= ENOUGH_TO_RENAME {
                return deal.renaming_for(pairs).map(|names| deal.renamed(names));
            }
            deal.pairs.starts_with(pairs).then_some(deal)
        })
    }

    /// Its number, from 0 to 65535. A deal from [`matching`](Self::matching) may have other colours than
    /// [`new`](Self::new) gives for that number.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// The pair in this place, from 0. After 128 pairs the deal starts again.
    #[inline]
    pub fn pair(&self, index: usize) -> Pair {
        self.pairs[index % PAIRS]
    }

    /// Whether its first pairs have this pattern.
    pub fn has_opening(&self, opening: &Opening) -> bool {
        self.renaming_for(opening.pairs()).is_some()
    }

    /// A new name for each colour, with which the deal starts with these pairs, each in either order.
    fn renaming_for(&self, pairs: &[Pair]) -> Option<[Color; 5]> {
        // There are 5 × 4 × 3 × 2 orders of the colours, and the first changes nothing.
        let mut orders = (0..120).map(|order| colors_picked([order / 24, order / 6 % 4, order / 2 % 3, order % 2, 0]));
        orders.find(|&names| {
            pairs.iter().enumerate().all(|(index, &Pair { axis, child })| {
                let dealt = rename(self.pair(index), names);
                dealt == Pair { axis, child } || dealt == Pair { axis: child, child: axis }
            })
        })
    }

    fn renamed(self, names: [Color; 5]) -> Self {
        Self { pairs: self.pairs.map(|pair| rename(pair, names)), ..self }
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deal({})", self.number)
    }
}

fn rename(pair: Pair, names: [Color; 5]) -> Pair {
    Pair { axis: names[pair.axis as usize], child: names[pair.child as usize] }
}

/// A quick first test, for pairs 3 to 32: which of them have one colour? No renaming changes that.
fn has_same_doubles(number: u16, pairs: &[Pair]) -> bool {
    let puyos = shuffled::<4>(number, SECOND_POOL, SHUFFLE_OF_START);
    let dealt = puyos[..64].as_chunks::<2>().0;
    pairs.iter().zip(dealt).skip(2).all(|(pair, [axis, child])| (pair.axis == pair.child) == (axis == child))
}

// Five random draws order the colours. Then come the draws that shuffle each of two pools.
const FIRST_POOL: usize = 5;
const SECOND_POOL: usize = FIRST_POOL + DRAWS_PER_POOL;
const DRAWS_PER_POOL: usize = 15 * 16 + 7 * 32 + 3 * 64;

/// How many blocks each round of a shuffle mixes with the next block.
const WHOLE_SHUFFLE: [usize; 3] = [15, 7, 3];
/// Later blocks cannot change the first 64 cells.
const SHUFFLE_OF_START: [usize; 3] = [10, 4, 1];

/// The game starts from the deal's number, and each draw multiplies and adds. Any number of such steps
/// is again one multiplication and one addition, so a table gives each draw without those before it.
fn draw(number: u16, index: usize) -> u32 {
    static STEPS: [(u32, u32); SECOND_POOL + DRAWS_PER_POOL] = {
        const FACTOR: u32 = 0x5D58_8B65;
        const TERM: u32 = 0x26_9EC3;
        let (mut steps, mut index) = ([(FACTOR, TERM); _], 1);
        while index < steps.len() {
            let (factor, term) = steps[index - 1];
            steps[index] = (factor.wrapping_mul(FACTOR), term.wrapping_mul(FACTOR).wrapping_add(TERM));
            index += 1;
        }
        steps
    };
    let (factor, term) = STEPS[index];
    factor.wrapping_mul(number.into()).wrapping_add(term)
}

fn color_order(number: u16) -> [Color; 5] {
    colors_picked(from_fn(|index| ((draw(number, index) >> 16) as usize * (5 - index)) >> 16))
}

/// Each pick is a place among the colours that are still left.
fn colors_picked(picks: [usize; 5]) -> [Color; 5] {
    let mut colors = Color::GAME;
    for (taken, pick) in picks.into_iter().enumerate() {
        colors[taken..=taken + pick].rotate_right(1);
    }
    colors
}

/// A pool of colour numbers, after three rounds that swap cells between neighbouring blocks of 16, 32 and 64.
fn shuffled<const COLORS: usize>(number: u16, mut first_draw: usize, blocks: [usize; 3]) -> [u8; PUYOS] {
    let mut pool = from_fn(|cell| (cell % COLORS) as u8);
    for (size, blocks) in [16usize, 32, 64].into_iter().zip(blocks) {
        // A block uses as many draws as it has cells.
        let pick = |index: usize| (draw(number, first_draw + index) >> (32 - size.ilog2())) as usize;
        for start in (0..blocks).map(|block| block * size) {
            for swap in 0..size / 2 {
                let index = start + 2 * swap;
                pool.swap(start + pick(index), start + size + pick(index + 1));
            }
        }
        first_draw += PUYOS - size;
    }
    pool
}
