//! The pattern of a deal's first pairs.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::game::cell::Color;
use crate::game::pair::Pair;
use crate::joined::joined;
use crate::message;
use crate::words::{Message, Quoted, say_as_text};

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
        let refuse = |reason: Message| {
            let error = Error::syntax(message!("opening.bad", text = Quoted(text), reason));
            Err(error.with_help(message!("opening.help")))
        };
        let words = text.split(|ch: char| ch.is_whitespace() || matches!(ch, ',' | '-' | '/'));
        let (mut letters, mut colors) = (Vec::new(), Vec::new());
        for word in words {
            if !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                return refuse(message!("opening.letters"));
            }
            if word.len() % 2 == 1 {
                return refuse(message!("opening.one-letter"));
            }
            for letter in word.bytes().map(|letter| letter.to_ascii_uppercase()) {
                let known = letters.iter().position(|&known| known == letter).unwrap_or(letters.len());
                if known == 4 {
                    return refuse(message!("opening.five-colors"));
                }
                if known == 3 && colors.len() < 4 {
                    return refuse(message!("opening.four-colors"));
                }
                if known == letters.len() {
                    letters.push(letter);
                }
                colors.push(Color::GAME[known]);
            }
        }
        if colors.is_empty() {
            return refuse(message!("opening.empty"));
        }
        Ok(Self(colors.as_chunks().0.iter().map(|&[axis, child]| Pair { axis, child }).collect()))
    }
}

say_as_text!(Opening);

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color: Color| char::from(b'A' + color as u8);
        f.write_str(&joined(self.0.iter().map(|pair| format!("{}{}", letter(pair.axis), letter(pair.child))), " "))
    }
}
