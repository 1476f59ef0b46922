//! The pattern of a deal's first pairs.

use std::fmt;
use std::str::FromStr;

use crate::english::{joined, quoted};
use crate::error::Error;
use crate::game::cell::Color;
use crate::game::pair::Pair;

/// A pattern of first pairs, for [`Deal::has_opening`](crate::Deal::has_opening). It parses from `AA AB` or `abac`.
///
/// Different letters stand for different colours. A pair can be turned over, so `AB` and `BA` mean the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opening(Vec<Pair>);

impl Opening {
    /// The pattern with red for its first letter, green for its second, and so on.
    pub(crate) fn pairs(&self) -> &[Pair] {
        &self.0
    }
}

impl FromStr for Opening {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |reason: &str| {
            let error = Error::syntax(format!("{} is not an opening: {reason}", quoted(text)));
            Err(error.with_help("write two letters for each pair, such as \"AA AB\" or ABAC"))
        };
        let words = text.split(|ch: char| ch.is_whitespace() || matches!(ch, ',' | '-' | '/'));
        let (mut letters, mut colors) = (Vec::new(), Vec::new());
        for word in words {
            if !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                return refuse("only the letters A to Z stand for colours");
            }
            if word.len() % 2 == 1 {
                return refuse("a pair has only one letter");
            }
            for letter in word.bytes().map(|letter| letter.to_ascii_uppercase()) {
                let known = letters.iter().position(|&known| known == letter).unwrap_or(letters.len());
                if known == 4 {
                    return refuse("a deal has only four colours");
                }
                if known == 3 && colors.len() < 4 {
                    return refuse("the first two pairs never have four colours");
                }
                if known == letters.len() {
                    letters.push(letter);
                }
                colors.push(Color::GAME[known]);
            }
        }
        if colors.is_empty() {
            return refuse("it has no pair");
        }
        Ok(Self(colors.as_chunks().0.iter().map(|&[axis, child]| Pair { axis, child }).collect()))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color: Color| char::from(b'A' + color as u8);
        f.write_str(&joined(self.0.iter().map(|pair| format!("{}{}", letter(pair.axis), letter(pair.child))), " "))
    }
}
