//! A small round font of our own: each glyph is a few pen strokes.
//!
//! It has ASCII, the kana, every Hangul syllable, and the kanji of the pictures' sentences and of the game's terms.

mod hangul;
mod latin;
mod square;

use unicode_normalization::UnicodeNormalization;

/// From glyph units to sprite units, which leaves room above and below.
pub(super) const SCALE: f32 = 1.8;
pub(super) const ORIGIN: (f32, f32) = (2.0, 5.0);
const GAP: f32 = 2.7;

/// The strokes of a letter, as an SVG path.
pub(super) fn path(ch: char) -> Option<String> {
    latin::glyph(ch).map(|(_, path)| path.into()).or_else(|| square::path(ch))
}

/// A square letter may have many strokes, so its pen is finer.
pub(super) fn pen(ch: char) -> f32 {
    if latin::glyph(ch).is_some() { 1.5 } else { square::PEN }
}

/// How far the pen moves on, in sprite units.
pub(super) fn advance(ch: char) -> f32 {
    (latin::glyph(ch).map_or(square::WIDTH, |(width, _)| width) + GAP) * SCALE
}

pub(in crate::render) fn has(ch: char) -> bool {
    latin::glyph(ch).is_some() || square::has(ch)
}

/// Japanese keyboards also type wide Latin letters and narrow kana. This gives the forms that the font has.
pub(in crate::render) fn in_usual_width(text: &str) -> String {
    let mut usual = String::new();
    for ch in text.chars() {
        if matches!(ch, '\u{A0}' | '\u{3000}' | '\u{FF01}'..='\u{FF9F}') && !has(ch) {
            usual.extend(ch.nfkc());
        } else {
            usual.push(ch);
        }
    }
    usual.nfc().collect()
}
