//! What is dropped into a field, and where it lands.

use crate::error::{Error, ErrorKind};
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::message;

/// The most moves in one replay.
pub(crate) const MAX_MOVES: usize = 10_000;

/// Where the child of a pair sits, seen from its axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// `U`: above.
    Up,
    /// `R`: in the next column to the right.
    Right,
    /// `D`: below.
    Down,
    /// `L`: in the next column to the left.
    Left,
}

impl Side {
    /// Clockwise, as URLs number them.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The character that this side is written as.
    pub const fn letter(self) -> char {
        b"URDL"[self as usize] as char
    }

    pub(crate) const fn child_column(self, axis_column: usize) -> usize {
        match self {
            Self::Up | Self::Down => axis_column,
            Self::Right => axis_column.saturating_add(1),
            Self::Left => axis_column.saturating_sub(1),
        }
    }
}

/// Something dropped into a field. It parses from, and displays as, `G4`, `RB3L` or `O:211112`.
///
/// ```
/// use puyo::{Color, Move, Side};
///
/// let moves = Move::parse_all("G4 RB3L")?;
/// assert_eq!(moves[1], Move::pair(Color::Red, Color::Blue, 3, Side::Left));
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// One puyo.
    #[non_exhaustive]
    Single {
        /// Its colour.
        color: Color,
        /// Its column.
        column: usize,
    },
    /// Two puyos, each of which lands on its own column.
    #[non_exhaustive]
    Pair {
        /// The colour of the puyo that the pair turns round.
        axis: Color,
        /// The colour of the other.
        child: Color,
        /// The column of the axis.
        column: usize,
        /// Where the child sits.
        side: Side,
    },
    /// Nuisance on every column at once.
    #[non_exhaustive]
    Nuisance {
        /// How many for each column, from the left.
        counts: Vec<u8>,
    },
}

/// Where the puyos of a move ended up.
#[derive(Default)]
pub(crate) struct Landing {
    pub landed: Vec<Pos>,
    pub discarded: usize,
}

impl Move {
    /// One puyo in a column.
    pub fn single(color: Color, column: usize) -> Self {
        Self::Single { color, column }
    }

    /// A pair with its axis in `column`.
    pub fn pair(axis: Color, child: Color, column: usize, side: Side) -> Self {
        Self::Pair { axis, child, column, side }
    }

    /// A drop of nuisance, with one count for each column of the field.
    pub fn nuisance(counts: impl Into<Vec<u8>>) -> Self {
        Self::Nuisance { counts: counts.into() }
    }

    /// The columns and cells of the move, in the order in which they land.
    pub(crate) fn puyos(&self) -> Vec<(usize, Cell)> {
        match *self {
            Self::Single { color, column } => vec![(column, color.into())],
            Self::Pair { axis, child, column, side: Side::Down } => vec![(column, child.into()), (column, axis.into())],
            Self::Pair { axis, child, column, side } => {
                vec![(column, axis.into()), (side.child_column(column), child.into())]
            }
            Self::Nuisance { ref counts } => (1..)
                .zip(counts)
                .flat_map(|(column, &count)| std::iter::repeat_n((column, Cell::Nuisance), count.into()))
                .collect(),
        }
    }

    /// Lands the move, which must have passed [`check`]. What has no room is discarded.
    pub(crate) fn land(&self, field: &mut Field) -> Landing {
        let mut landing = Landing::default();
        for run in self.puyos().chunk_by(|a, b| a.0 == b.0) {
            let first_free = field.top(run[0].0) + 1;
            for (row, &(column, cell)) in (first_free..).zip(run) {
                let pos = Pos::new(column, row);
                if row <= field.height() {
                    field.put(pos, cell);
                    landing.landed.push(pos);
                } else {
                    landing.discarded += 1;
                }
            }
        }
        landing
    }

    fn fits(&self, width: usize) -> bool {
        match self {
            Self::Nuisance { counts } => counts.len() == width,
            _ => self.puyos().iter().all(|(column, _)| (1..=width).contains(column)),
        }
    }
}

/// Checks that the moves can be played in a field of this width.
pub(crate) fn check(moves: &[Move], width: usize) -> Result<(), Error> {
    if moves.len() > MAX_MOVES {
        let message = message!("move.too-many", count = moves.len(), limit = MAX_MOVES);
        return Err(Error::new(ErrorKind::Limit, message));
    }
    let Some((number, stray)) = (1..).zip(moves).find(|(_, played)| !played.fits(width)) else {
        return Ok(());
    };
    let message = match stray {
        Move::Nuisance { .. } => message!("move.nuisance-counts", number, stray, width),
        _ => message!("move.outside", number, stray, width),
    };
    Err(Error::new(ErrorKind::Outside, message))
}
