//! The game's field at rest, on which pairs are played.

use std::fmt;
use std::iter::FusedIterator;
use std::str::FromStr;

use fearless_simd::Level;

use super::trigger::Trigger;
use crate::engine::bits::board::{Board, Reach, flood, in_registers};
use crate::engine::bits::level::dispatch;
use crate::engine::bits::triggers::Triggers;
use crate::engine::bits::vector::{Cells, from_bits, to_bits};
use crate::engine::bits::{self, Ending};
use crate::error::{Error, ErrorKind};
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::{self, Planes};
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::game::size::{COLUMNS, DEATH_CELL, ROWS, VISIBLE_ROWS};
use crate::message;
use crate::score::outcome::Chain;
use crate::words::Message;

/// The game's 6×13 field at rest, under [`Rules::game`]: five colours and nuisance, with nothing
/// that floats or is about to pop. It takes 48 bytes, and only its errors allocate.
///
/// The default is empty. It parses from rows as a [`Field`] does, and displays as its 13 rows.
///
/// ```
/// use puyo::{Pair, Position};
///
/// let mut position: Position = "GRBY../GGRBY./RRBBYY".parse()?;
/// let pair: Pair = "GB".parse()?;
/// let best = position.successors(pair).max_by_key(|(_, _, chain)| chain.score());
/// let (placement, after, chain) = best.unwrap();
/// assert_eq!(chain.length(), 4);
///
/// assert_eq!(position.play(pair, placement)?, chain);
/// assert_eq!(position, after);
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Planes);

impl Position {
    /// Column 3, row 12. The game is lost when it is filled after a chain has ended.
    pub const DEATH_CELL: Pos = DEATH_CELL;

    /// The cell at a place, or `None` outside the field.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        let is_inside = (1..=COLUMNS).contains(&pos.column()) && (1..=ROWS).contains(&pos.row());
        is_inside.then(|| self.0.get(pos.column() - 1, pos.row() - 1))
    }

    /// The number of puyos in each column, from the left.
    #[inline]
    pub fn heights(&self) -> [usize; 6] {
        let occupied = self.0.occupied();
        std::array::from_fn(|x| occupied[x].trailing_ones() as usize)
    }

    /// How many of the 78 cells hold this, such as a colour or [`Cell::Empty`].
    #[inline]
    pub fn count(&self, cell: impl Into<Cell>) -> usize {
        self.0.cells_of(cell.into()).iter().map(|column| column.count_ones() as usize).sum()
    }

    /// Whether every cell is empty. After a chain, that is an all clear.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether column 3, row 12 is filled, which ends the game.
    #[inline]
    pub fn is_lost(&self) -> bool {
        self.0.is_lost()
    }

    /// The puyos that are joined to the one at `pos`, itself included: three at most, since four
    /// would have popped. Nuisance and puyos in row 13 are in no group.
    pub fn group(&self, pos: Pos) -> impl ExactSizeIterator<Item = Pos> + use<> {
        let mut cells = match self.get(pos) {
            Some(Cell::Puyo(color)) => dispatch!(Level::new(), simd => {
                let puyos = Board::load(simd, &self.0).of_color(color);
                let visible = puyos & puyos.each_column((1 << VISIBLE_ROWS) - 1);
                to_bits(flood(from_bits(simd, 1 << (16 * (pos.column() - 1) + pos.row() - 1)) & visible, visible))
            }),
            _ => 0,
        };
        (0..cells.count_ones()).map(move |_| {
            let pos = first_of(cells);
            cells &= cells - 1;
            pos
        })
    }

    /// How many groups have exactly two puyos, and how many have three.
    #[inline]
    pub fn groups_of_two_and_three(&self) -> (usize, usize) {
        bits::small_groups(&self.0)
    }

    /// Every way to fire a chain with up to `most` puyos of one colour on one column, with the position that it
    /// leaves and its chain. They come by colour and then by column.
    ///
    /// A trigger has three puyos at most, since four would pop anywhere. Its column need not be within reach.
    ///
    /// ```
    /// let position: puyo::Position = "GRBY../GGRBY./RRBBYY".parse()?;
    /// let (trigger, rest, chain) = position.triggers(2).max_by_key(|(_, _, chain)| chain.score()).unwrap();
    /// assert_eq!((trigger.color(), trigger.puyos(), chain.length()), (puyo::Color::Green, 1, 4));
    /// assert!(rest.is_empty());
    /// # Ok::<(), puyo::Error>(())
    /// ```
    #[inline]
    pub fn triggers(&self, most: usize) -> impl ExactSizeIterator<Item = (Trigger, Self, Chain)> + use<> {
        Triggers::new(Level::new(), &self.0, most).map(|(color, column, rows, Ending { planes, chains, score })| {
            (Trigger::new(color, column, rows), Self(planes), Chain::new(chains, score))
        })
    }

    /// Whether a player can bring a pair there. A column of 12 is a wall, unless it can be climbed.
    #[inline]
    pub fn is_legal(&self, placement: Placement) -> bool {
        Placements::legal(&self.0.occupied()).contains(placement)
    }

    /// The legal placements of a pair, sorted: 22 at most. A pair of one colour has 11 at most,
    /// since its `D` and `L` only repeat `U` and `R`.
    #[inline]
    pub fn placements(&self, pair: Pair) -> impl ExactSizeIterator<Item = Placement> + FusedIterator + Clone + use<> {
        self.distinct_placements(pair)
    }

    /// Each of the [`placements`](Self::placements), with the position that it leaves and its chain.
    ///
    /// This is the quick way to search: it knows beforehand which placements can pop nothing. They
    /// come first, so the order is not that of `placements`.
    #[inline]
    pub fn successors(
        &self,
        pair: Pair,
    ) -> impl ExactSizeIterator<Item = (Placement, Self, Chain)> + FusedIterator + Clone + use<> {
        let (all, may_fire) = (self.distinct_placements(pair).0, bits::may_fire(&self.0, pair).0);
        Successors { start: self.0, pair, quiet: Placements(all & !may_fire), loud: Placements(all & may_fire) }
    }

    /// Places a pair and runs its chain. A child that lands above row 13 is discarded.
    ///
    /// # Errors
    /// If the placement is not [legal](Self::is_legal). The position is then unchanged.
    #[inline]
    pub fn play(&mut self, pair: Pair, placement: Placement) -> Result<Chain, Error> {
        if !self.is_legal(placement) {
            return Err(out_of_reach(placement));
        }
        Ok(self.resolve(self.0.with_pair(pair, placement)))
    }

    /// The number of links that a pair would fire there, without the work of scoring them. The placement need not
    /// be legal.
    #[inline]
    pub fn chain_length(&self, pair: Pair, placement: Placement) -> usize {
        bits::chain_length(Level::new(), &self.0.with_pair(pair, placement), &Rules::game())
    }

    /// Drops one puyo and runs its chain, to ask what would happen. It need not be reachable.
    ///
    /// # Errors
    /// If the column is full or not one of 1 to 6, or the colour is not one of the game's.
    #[inline]
    pub fn drop_puyo(&mut self, color: Color, column: usize) -> Result<Chain, Error> {
        if self.get(Pos::new(column, ROWS)) != Some(Cell::Empty) {
            return Err(no_room(column));
        }
        Ok(self.resolve(self.0.with_puyo(color.in_game()?, column - 1)))
    }

    /// Drops this many nuisance puyos on each column. Those above row 13 are discarded, and nothing pops.
    pub fn drop_nuisance(&mut self, counts: [u8; 6]) {
        self.0 = self.0.with_nuisance(&counts);
    }

    #[inline]
    fn distinct_placements(&self, pair: Pair) -> Placements {
        Placements::legal(&self.0.occupied()).distinct(pair.axis == pair.child)
    }

    #[inline]
    fn resolve(&mut self, landed: Planes) -> Chain {
        let chain;
        (*self, chain) = resolved(&landed);
        chain
    }
}

/// Keeping the quiet placements together spares the processor a wrong guess at each loud one.
#[derive(Clone)]
struct Successors {
    start: Planes,
    pair: Pair,
    quiet: Placements,
    loud: Placements,
}

impl Iterator for Successors {
    type Item = (Placement, Position, Chain);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(placement) = self.quiet.next() {
            return Some((placement, Position(self.start.with_pair(self.pair, placement)), Chain::default()));
        }
        let placement = self.loud.next()?;
        let (after, chain) = resolved(&self.start.with_pair(self.pair, placement));
        Some((placement, after, chain))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        Placements(self.quiet.0 | self.loud.0).size_hint()
    }
}

impl ExactSizeIterator for Successors {}
impl FusedIterator for Successors {}

#[inline]
fn resolved(landed: &Planes) -> (Position, Chain) {
    let Ending { planes, chains, score } = bits::resolve_in_game(landed);
    (Position(in_registers(&planes)), Chain::new(chains, score))
}

/// The place of the lowest bit, with 16 bits to a column.
#[inline]
fn first_of(cells: u128) -> Pos {
    let bit = cells.trailing_zeros() as usize;
    Pos::new(bit / 16 + 1, bit % 16 + 1)
}

#[cold]
fn out_of_reach(placement: Placement) -> Error {
    Error::new(ErrorKind::Outside, message!("move.out-of-reach", placement))
}

#[cold]
fn no_room(column: usize) -> Error {
    Error::new(ErrorKind::Outside, message!("move.no-room", column, width = COLUMNS))
}

/// A smaller field goes to the bottom left. The error names the size or the cell that does not fit.
/// To bring a field to rest first, [`simulate`](crate::simulate) it.
impl TryFrom<&Field> for Position {
    type Error = Error;

    fn try_from(field: &Field) -> Result<Self, Error> {
        let refuse = |reason: Message| Err(Error::unsupported(message!("position.impossible", reason)));
        let Some(&planes) = field.planes() else {
            return refuse(match field.cells().find(|&(_, cell)| planes::code(cell).is_none()) {
                Some((pos, cell)) => message!("position.odd-cell", cell, pos),
                None => message!("position.odd-size", width = field.width(), height = field.height()),
            });
        };
        let restless = dispatch!(Level::new(), simd => to_bits(Board::load(simd, &planes).restless(Reach::new(&Rules::game()), true)));
        if restless == 0 {
            return Ok(Self(planes));
        }
        let core = first_of(restless);
        refuse(match field.floating() {
            Some(pos) => message!("position.floats", cell = field.at(pos), pos),
            None => message!("position.pops", cell = field.at(core), pos = core),
        })
    }
}

impl From<Position> for Field {
    #[inline]
    fn from(position: Position) -> Self {
        Self::from_planes(COLUMNS, ROWS, position.0)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::try_from(&text.parse::<Field>()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Field::from(*self).fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({})", Field::from(*self).rows().join("/"))
    }
}
