//! Which characters stand for which cells.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::Error;
use crate::game::cell::{Cell, Color};
use crate::message;
use crate::words::Quoted;

/// Another alphabet, laid over the usual one.
///
/// It parses from a list of `puyoai`, `puyop`, `ama`, `any` (every unknown character is a colour
/// of its own) and pairs such as `A=R`, separated by commas.
///
/// ```
/// let reader = puyo::Reader::new().with_legend("A=R,#=O".parse()?);
/// assert_eq!(reader.read("AA#")?.field().to_string(), "RRO");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    /// `None` marks a character that this alphabet does not have. Later entries win.
    meanings: Vec<(String, Option<Cell>)>,
    pub(super) takes_any: bool,
}

impl Legend {
    /// What the legend says about a folded character, if anything.
    pub(super) fn meaning(&self, folded: &str) -> Option<Option<Cell>> {
        let exact = self.meanings.iter().rfind(|(key, _)| key == folded);
        let found = exact.or_else(|| self.meanings.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(folded)));
        found.map(|&(_, cell)| cell)
    }

    fn add(&mut self, keys: &str, letters: &str) {
        let meanings = keys.chars().zip(letters.chars());
        self.meanings.extend(meanings.map(|(key, letter)| (key.to_string(), Cell::from_letter(letter))));
    }
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(spec: &str) -> Result<Self, Error> {
        let mut legend = Self::default();
        for item in spec.split(',') {
            match item.trim() {
                "puyoai" => legend.add("1234567#&89", "OWIRBYGWI??"),
                "puyop" => legend.add("123456789", "RGBYPOHIW"),
                "ama" => legend.add("#", "O"),
                "any" => legend.takes_any = true,
                _ => legend.meanings.push(pair(item).ok_or_else(|| {
                    Error::syntax(message!("code.bad-legend", word = Quoted(item)))
                        .with_help(message!("code.legend-help"))
                })?),
            }
        }
        Ok(legend)
    }
}

fn pair(item: &str) -> Option<(String, Option<Cell>)> {
    let (key, value) = item.rsplit_once('=')?;
    let key = if key.trim().is_empty() { key } else { key.trim() };
    let cell = usual_cell(fold(value.trim()).parse().ok()?)?;
    (key.graphemes(true).count() == 1).then(|| (fold(key), Some(cell)))
}

/// One spelling for all the ways to type a character: full width, no-break, emoji style.
pub(super) fn fold(grapheme: &str) -> String {
    let is_invisible = |ch: &char| {
        matches!(ch, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
    };
    grapheme.nfkc().filter(|ch| !is_invisible(ch)).collect()
}

/// The usual alphabet, for a folded character.
pub(super) fn usual_cell(ch: char) -> Option<Cell> {
    Some(match ch {
        ' ' | '0' | '_' | '・' | '·' | '⬛' | '⚫' | '空' => Cell::Empty,
        '赤' | '빨' | '🟥' | '🔴' => Color::Red.into(),
        '緑' | '초' | '🟩' | '🟢' => Color::Green.into(),
        '青' | '파' | '🟦' | '🔵' => Color::Blue.into(),
        '黄' | '노' | '🟨' | '🟡' => Color::Yellow.into(),
        '紫' | '보' | '🟪' | '🟣' => Color::Purple.into(),
        'J' | 'j' | '@' | '邪' | '⚪' => Cell::Nuisance,
        '固' => Cell::Hard,
        '太' => Cell::Sun,
        _ => return Cell::from_letter(ch),
    })
}
