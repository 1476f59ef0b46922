//! Text on a grid of characters, in which a Japanese or Korean letter takes two places.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

/// The places that a text takes in a terminal.
pub fn width(text: &str) -> usize {
    text.width()
}

/// With spaces after it, up to this width.
pub fn padded(text: &str, to: usize) -> String {
    format!("{text}{}", " ".repeat(to.saturating_sub(text.width())))
}

/// With spaces before it, up to this width.
pub fn right_aligned(text: &str, to: usize) -> String {
    format!("{}{text}", " ".repeat(to.saturating_sub(text.width())))
}

/// Breaks a text into lines, between words or, in Japanese, between letters.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width.max(2)).word_separator(WordSeparator::Custom(pieces));
    textwrap::wrap(text, options.word_splitter(WordSplitter::NoHyphenation)).into_iter().map(String::from).collect()
}

/// The parts of a line that must each stay whole.
fn pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_japanese =
        |ch: char| matches!(ch, '\u{3001}'..='\u{30FF}' | '\u{4E00}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF60}');
    let may_break = |before: char, after: char| {
        // Punctuation and small letters stay with their neighbours, and a number stays with what it counts.
        let is_bound = " 、。）」！？ーっゃゅょッャュョァィゥェォ:".contains(after) || "（「[".contains(before);
        !is_bound && !before.is_ascii_digit() && (before == ' ' || is_japanese(before) || is_japanese(after))
    };
    let (mut words, mut start) = (Vec::new(), 0);
    for (before, (at, after)) in line.chars().zip(line.char_indices().skip(1)) {
        if may_break(before, after) {
            words.push(Word::from(&line[start..at]));
            start = at;
        }
    }
    Box::new(words.into_iter().chain([Word::from(&line[start..])]))
}
