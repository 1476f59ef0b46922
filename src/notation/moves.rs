//! Moves and steps as text: `G4 RB3L O:211112`, and `RB GB`.

use std::fmt;
use std::str::FromStr;

use super::legend::usual_cell;
use crate::error::Error;
use crate::game::cell::Color;
use crate::game::field::Field;
use crate::game::moves::{Move, Side};
use crate::game::pair::Pair;
use crate::game::placement::Placement;
use crate::game::step::Step;
use crate::joined::joined;
use crate::message;
use crate::words::{Quoted, say_as_text};

impl Move {
    /// Parses moves separated by spaces or commas.
    ///
    /// # Errors
    /// If a word is not a move.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        words(text).map(str::parse).collect()
    }
}

impl Step {
    /// Parses steps separated by spaces or commas. Pairs may also run together.
    ///
    /// ```
    /// use puyo::Step;
    ///
    /// assert_eq!(Step::parse_all("bpbpyp")?, Step::parse_all("BP BP YP")?);
    /// # Ok::<(), puyo::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a word is neither a step nor a run of whole pairs.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        let mut steps = Vec::new();
        for word in words(text) {
            let Some(colors) = run_of_colors(word) else {
                steps.push(word.parse()?);
                continue;
            };
            let (pairs, []) = colors.as_chunks() else {
                let message = message!("code.odd-colors", word = Quoted(word), count = colors.len());
                return Err(Error::syntax(message).with_help(message!("code.pair-help")));
            };
            steps.extend(pairs.iter().map(|&[axis, child]| Self::pair(axis, child)));
        }
        Ok(steps)
    }
}

/// The colours of a word that is longer than one pair, and holds nothing else. Digits do not mix with
/// letters here, since `RB34` is more likely a mistyped move.
pub(super) fn run_of_colors(word: &str) -> Option<Vec<Color>> {
    let colors: Vec<Color> = word.chars().map(|ch| usual_cell(ch)?.color()).collect::<Option<_>>()?;
    let is_one_alphabet = colors.iter().all(|color| color.is_plain() == colors[0].is_plain());
    (colors.len() > 2 && is_one_alphabet).then_some(colors)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|ch: char| ch.is_whitespace() || ch == ',').filter(|word| !word.is_empty())
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let played = nuisance_counts(word).map(Self::nuisance).or_else(|| pair(word)).or_else(|| single(word));
        played.ok_or_else(|| {
            Error::syntax(message!("code.bad-move", word = Quoted(word))).with_help(message!("code.move-help"))
        })
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let pair = two_colors(word).filter(|(_, _, rest)| rest.is_empty());
        let step = pair.map(|(axis, child, _)| Self::pair(axis, child));
        step.or_else(|| nuisance_counts(word).map(Self::nuisance)).ok_or_else(|| {
            Error::syntax(message!("code.bad-pair", word = Quoted(word))).with_help(message!("code.step-help"))
        })
    }
}

impl FromStr for Pair {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        match two_colors(word) {
            Some((axis, child, "")) => Self::new(axis, child),
            _ => {
                Err(Error::syntax(message!("code.bad-pair", word = Quoted(word))).with_help(message!("code.pair-help")))
            }
        }
    }
}

impl FromStr for Placement {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let (column, side) = place(word).ok_or_else(|| {
            Error::syntax(message!("code.bad-placement", word = Quoted(word)))
                .with_help(message!("code.placement-help"))
        })?;
        Self::new(column, side)
    }
}

fn color(word: &str) -> Option<(Color, &str)> {
    let mut chars = word.chars();
    Some((usual_cell(chars.next()?)?.color()?, chars.as_str()))
}

fn two_colors(word: &str) -> Option<(Color, Color, &str)> {
    let (axis, rest) = color(word)?;
    let (child, rest) = color(rest)?;
    Some((axis, child, rest))
}

fn single(word: &str) -> Option<Move> {
    let (color, column) = color(word)?;
    Some(Move::single(color, column.parse().ok()?))
}

fn pair(word: &str) -> Option<Move> {
    let (axis, child, rest) = two_colors(word)?;
    place(rest).map(|(column, side)| Move::pair(axis, child, column, side))
}

fn place(word: &str) -> Option<(usize, Side)> {
    let mut column = word.chars();
    let letter = column.next_back()?.to_ascii_uppercase();
    let side = Side::ALL.into_iter().find(|side| side.letter() == letter)?;
    Some((column.as_str().parse().ok()?, side))
}

/// One digit per column, or numbers that each end in `:` where a count needs two digits.
fn nuisance_counts(word: &str) -> Option<Vec<u8>> {
    let counts = word.strip_prefix(['O', 'o', '邪'])?.strip_prefix(':')?;
    // No field is wider, and a message may quote the whole move.
    if !(1..=4 * Field::MAX_SIDE).contains(&counts.len()) {
        return None;
    }
    if counts.contains(':') {
        counts.split_terminator(':').map(|count| count.parse().ok()).collect()
    } else {
        counts.chars().map(|digit| Some(digit.to_digit(10)? as u8)).collect()
    }
}

fn write_nuisance(counts: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let separator = if counts.iter().any(|&count| count > 9) { ":" } else { "" };
    write!(f, "O:{}{separator}", joined(counts, separator))
}

say_as_text!(Move, Pair, Step);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single { color, column } => write!(f, "{}{column}", color.letter()),
            Self::Pair { axis, child, column, side } => {
                write!(f, "{}{}{column}{}", axis.letter(), child.letter(), side.letter())
            }
            Self::Nuisance { counts } => write_nuisance(counts, f),
        }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Step::from(*self).fmt(f)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pair { axis, child } => write!(f, "{}{}", axis.letter(), child.letter()),
            Self::Nuisance { counts } => write_nuisance(counts, f),
        }
    }
}
