//! How one cell looks in a terminal.
//!
//! A puyo is a pale block with a quiet letter, so that a group is one shape on any background. What
//! pops is the only dark, saturated thing among them, and so stands out in greyscale too. Colours
//! are entries of the 256-colour palette, which themes leave alone.

use crate::chain::frame::Mark;
use crate::game::cell::Cell;

pub(super) const GREY: u8 = 244;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const CYAN: u8 = 51;
/// Unlike the `v` that stands for it in plain text, this does not fuse with the letters.
const FELL: char = '▾';

/// The look of one cell in a terminal, for a screen that draws itself. The look may change between releases.
///
/// ```
/// use puyo::{Color, Mark, Tile};
///
/// let tile = Tile::new(Color::Red.into(), Some(Mark::Erased));
/// assert_eq!(tile.text(), "R*");
/// assert!(tile.background().is_some());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    text: String,
    foreground: Option<u8>,
    background: Option<u8>,
    is_bold: bool,
}

/// The pale block, the letter on it, and the block of a cell that pops.
fn tones(cell: Cell) -> [u8; 3] {
    const COLORS: [[u8; 3]; 14] = [
        [210, 88, 160],
        [114, 22, 28],
        [111, 18, 26],
        [222, 94, 130],
        [183, 54, 91],
        [215, 94, 166],
        [116, 23, 30],
        [218, 89, 162],
        [149, 58, 64],
        [147, 18, 56],
        [180, 52, 94],
        [213, 53, 127],
        [158, 23, 29],
        [153, 24, 25],
    ];
    match cell {
        Cell::Puyo(color) => COLORS[color as usize],
        Cell::Sun | Cell::Point => [214, 52, 166],
        Cell::Hard => [109, BLACK, 238],
        Cell::Iron | Cell::Wall => [245, BLACK, 238],
        _ => [251, 240, 240],
    }
}

fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Searched => '?',
        Mark::Current => '<',
        Mark::Erased => '*',
        Mark::Cracked => '!',
        Mark::Fell => FELL,
    }
}

impl Tile {
    /// A cell's letter and its mark.
    pub fn new(cell: Cell, mark: Option<Mark>) -> Self {
        let text = String::from_iter([cell.letter(), mark.map_or(' ', symbol)]);
        match mark {
            Some(Mark::Erased) => Self::lit(cell, text),
            Some(Mark::Current) => Self { text, foreground: Some(BLACK), background: Some(CYAN), is_bold: true },
            _ => Self::labelled(cell, text),
        }
    }

    /// Other text, such as the number of a link, in a cell's colours.
    pub fn labelled(cell: Cell, text: impl Into<String>) -> Self {
        let ([block, letter, _], text) = (tones(cell), text.into());
        match cell {
            Cell::Empty => Self { text, foreground: Some(GREY), background: None, is_bold: false },
            _ => Self { text, foreground: Some(letter), background: Some(block), is_bold: false },
        }
    }

    /// A puyo that is only proposed: a small letter on white. The one that fires the chain is marked as falling.
    pub fn ghost(cell: Cell, is_trigger: bool) -> Self {
        let text = String::from_iter([cell.letter().to_ascii_lowercase(), if is_trigger { FELL } else { '+' }]);
        Self { text, foreground: Some(tones(cell)[2]), background: Some(WHITE), is_bold: true }
    }

    pub(super) fn with_text(self, text: String) -> Self {
        Self { text, ..self }
    }

    pub(super) fn lit(cell: Cell, text: String) -> Self {
        Self { text, foreground: Some(WHITE), background: Some(tones(cell)[2]), is_bold: true }
    }

    /// The same tile in plain ASCII, for a terminal without colour.
    #[must_use]
    pub fn without_color(&self) -> Self {
        Self { text: self.text.replace(FELL, "v"), foreground: None, background: None, is_bold: false }
    }

    /// The characters: two, unless it is [`labelled`](Self::labelled).
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The colour of the text, in the 256-colour palette.
    pub fn foreground(&self) -> Option<u8> {
        self.foreground
    }

    /// The colour of the block. An empty cell has none.
    pub fn background(&self) -> Option<u8> {
        self.background
    }

    /// Whether the text is bold.
    pub fn is_bold(&self) -> bool {
        self.is_bold
    }
}
