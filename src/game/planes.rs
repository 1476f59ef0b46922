//! How a field of the game's size is stored: three bit planes, ready for vector registers.

use crate::game::cell::{Cell, Color};
use crate::game::size::{COLUMNS, ROWS};

/// The bits of a column that are rows of the field.
pub(crate) const IN_FIELD: u16 = (1 << ROWS) - 1;

/// One bit per cell: a 16-bit lane per column, bit 0 at the floor. The last two lanes stay zero,
/// so a shift by one column never carries cells in from elsewhere.
pub(crate) type Plane = [u16; 8];

/// Plane `i` holds bit `i` of each cell's code. The codes are chosen so that a cell is coloured
/// exactly when plane 1 or plane 2 is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(crate) struct Planes(pub [Plane; 3]);

pub(crate) const CELL_OF_CODE: [Cell; 7] = [
    Cell::Empty,
    Cell::Nuisance,
    Cell::Puyo(Color::Red),
    Cell::Puyo(Color::Green),
    Cell::Puyo(Color::Blue),
    Cell::Puyo(Color::Yellow),
    Cell::Puyo(Color::Purple),
];

/// The letters of two neighbouring cells, by their codes as two octal digits, the left one lower.
static LETTER_PAIRS: [u16; 64] = {
    let (mut table, codes) = ([0; 64], CELL_OF_CODE.len());
    let mut pair = 0;
    while pair < codes * codes {
        let (left, right) = (pair % codes, pair / codes);
        table[left | right << 3] = CELL_OF_CODE[left].letter() as u16 | (CELL_OF_CODE[right].letter() as u16) << 8;
        pair += 1;
    }
    table
};

/// The cell's three-bit code, if it has one.
#[inline]
pub(crate) const fn code(cell: Cell) -> Option<usize> {
    match cell {
        Cell::Empty => Some(0),
        Cell::Nuisance => Some(1),
        Cell::Puyo(color) if (color as usize) < Color::GAME.len() => Some(2 + color as usize),
        _ => None,
    }
}

/// For each plane, all ones if this colour sets it, and else 0. The colour must be one of the game's.
#[inline(always)]
pub(crate) fn masks(color: Color) -> [u16; 3] {
    let code = 2 + color as u16;
    [code & 1, code >> 1 & 1, code >> 2 & 1].map(u16::wrapping_neg)
}

impl Planes {
    /// The cell in lane `x` and bit `y`, both from 0.
    #[inline]
    pub(crate) fn get(&self, x: usize, y: usize) -> Cell {
        let [low, middle, high] = self.0.each_ref().map(|plane| usize::from(plane[x] >> y & 1));
        CELL_OF_CODE[low | middle << 1 | high << 2]
    }

    /// The letters of row `y`, from 0, and two spare bytes.
    #[inline]
    pub(crate) fn letters(&self, y: usize) -> [u8; 8] {
        let two_from = |x: usize| {
            let bits = |plane: &Plane| (u32::from(plane[x]) | u32::from(plane[x + 1]) << 16) >> y & 0x1_0001;
            let codes = bits(&self.0[0]) + 2 * bits(&self.0[1]) + 4 * bits(&self.0[2]);
            u64::from(LETTER_PAIRS[(codes | codes >> 13) as usize % 64]) << (8 * x)
        };
        (two_from(0) | two_from(2) | two_from(4)).to_le_bytes()
    }

    /// The cells of the game's field that hold this.
    #[inline]
    pub(crate) fn cells_of(&self, cell: Cell) -> Plane {
        let Some(code) = code(cell) else { return [0; 8] };
        let matches = |x: usize, bit: usize| if code >> bit & 1 == 1 { self.0[bit][x] } else { !self.0[bit][x] };
        std::array::from_fn(|x| if x < COLUMNS { matches(x, 0) & matches(x, 1) & matches(x, 2) & IN_FIELD } else { 0 })
    }

    #[inline]
    pub(crate) fn set(&mut self, x: usize, y: usize, code: usize) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            plane[x] = plane[x] & !(1 << y) | u16::from(code >> bit & 1 == 1) << y;
        }
    }
}
