//! What one square of a field can hold.

use crate::error::Error;
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// A colour of puyo: the game's five, and the nine plain colours written `1` to `9`.
///
/// It displays as its name: `red`, or `colour 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
}

impl Color {
    pub(crate) const ALL: [Self; 14] = {
        use Color::*;
        [Red, Green, Blue, Yellow, Purple, One, Two, Three, Four, Five, Six, Seven, Eight, Nine]
    };
    pub(crate) const GAME: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    /// The character that this colour is written as.
    pub const fn letter(self) -> char {
        b"RGBYP123456789"[self as usize] as char
    }

    /// The colour that a character stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) fn is_plain(self) -> bool {
        self >= Self::One
    }

    pub(crate) fn in_game(self) -> Result<Self, Error> {
        if self.is_plain() { Err(Error::unsupported(message!("field.no-such-color", color = self))) } else { Ok(self) }
    }
}

impl Say for Color {
    fn message(&self) -> Message {
        match self {
            Self::Red => message!("color.red"),
            Self::Green => message!("color.green"),
            Self::Blue => message!("color.blue"),
            Self::Yellow => message!("color.yellow"),
            Self::Purple => message!("color.purple"),
            _ => message!("color.numbered", digit = self.letter()),
        }
    }
}

display_in_english!(Color);

/// The content of one square. It displays as its name: `red`, `nuisance`.
///
/// ```
/// use puyo::{Cell, Color};
///
/// assert_eq!(Cell::from_letter('r'), Some(Cell::Puyo(Color::Red)));
/// assert_eq!(Cell::Nuisance.letter(), 'O');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing: `.`.
    #[default]
    Empty,
    /// A coloured puyo, the only kind that forms groups.
    Puyo(Color),
    /// `O`: cleared when a puyo beside it pops.
    Nuisance,
    /// `H`: becomes nuisance when one puyo beside it pops, and is cleared by two at once.
    Hard,
    /// `I`: falls, but is never cleared.
    Iron,
    /// `W`: neither falls nor is cleared, and holds up what is above it.
    Wall,
    /// `S`: cleared like nuisance, and sends extra nuisance.
    Sun,
    /// `+`: cleared like nuisance, for 50 points.
    Point,
}

impl Cell {
    pub(crate) const COLORLESS: [Self; 7] =
        [Self::Empty, Self::Nuisance, Self::Hard, Self::Iron, Self::Wall, Self::Sun, Self::Point];

    /// The character that this cell is written as.
    pub const fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Puyo(color) => color.letter(),
            Self::Nuisance => 'O',
            Self::Hard => 'H',
            Self::Iron => 'I',
            Self::Wall => 'W',
            Self::Sun => 'S',
            Self::Point => '+',
        }
    }

    /// The cell that [`letter`](Self::letter) writes as this character, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let colorless = Self::COLORLESS.into_iter().find(|cell| cell.letter() == letter.to_ascii_uppercase());
        colorless.or_else(|| Color::from_letter(letter).map(Self::Puyo))
    }

    /// The colour, if this is a coloured puyo.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::Puyo(color) => Some(color),
            _ => None,
        }
    }
}

impl From<Color> for Cell {
    fn from(color: Color) -> Self {
        Self::Puyo(color)
    }
}

impl Say for Cell {
    fn message(&self) -> Message {
        match self {
            Self::Puyo(color) => color.message(),
            Self::Empty => message!("cell.empty"),
            Self::Nuisance => message!("cell.nuisance"),
            Self::Hard => message!("cell.hard"),
            Self::Iron => message!("cell.iron"),
            Self::Wall => message!("cell.wall"),
            Self::Sun => message!("cell.sun"),
            Self::Point => message!("cell.point"),
        }
    }
}

display_in_english!(Cell);
