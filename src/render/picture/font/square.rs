//! The Japanese and Korean letters, each of which fills a square. `strokes.txt` describes them.

use std::collections::HashMap;
use std::sync::LazyLock;

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::hangul;

/// In the units of the Latin letters.
pub(super) const WIDTH: f32 = 11.2;
pub(super) const PEN: f32 = 1.1;
/// The square stands a little above the capitals and a little below the baseline.
const SQUARE: Area = Area(0.0, -1.2, 11.8, 11.0);

static STROKES: LazyLock<HashMap<char, &str>> = LazyLock::new(|| {
    let lines = include_str!("strokes.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| Some((line.chars().next()?, line.split_once(' ')?.1))).collect()
});

/// Left, top, right and bottom.
#[derive(Clone, Copy)]
pub(super) struct Area(pub f64, pub f64, pub f64, pub f64);

impl Area {
    /// Where a point of a 10×10 grid lies when the grid covers this area.
    fn point(self, x: f64, y: f64) -> (f64, f64) {
        let Self(left, top, right, bottom) = self;
        (left + (right - left) * x / 10.0, top + (bottom - top) * y / 10.0)
    }

    pub(super) fn part(self, Self(left, top, right, bottom): Self) -> Self {
        let ((left, top), (right, bottom)) = (self.point(left, top), self.point(right, bottom));
        Self(left, top, right, bottom)
    }
}

pub(super) fn has(ch: char) -> bool {
    STROKES.contains_key(&ch) || hangul::jamo(ch).is_some()
}

pub(super) fn path(ch: char) -> Option<String> {
    match hangul::jamo(ch) {
        Some(jamo) => jamo.into_iter().map(|(letter, area)| path_in(letter, SQUARE.part(area))).collect(),
        None => path_in(ch, SQUARE),
    }
}

fn path_in(ch: char, area: Area) -> Option<String> {
    STROKES.get(&ch)?.split(" | ").map(|part| part_in(part, area)).collect()
}

/// A part is a path, or another letter with the area that it takes.
fn part_in(part: &str, area: Area) -> Option<String> {
    if part.starts_with('M') {
        return stretched(part, area);
    }
    let mut words = part.split(' ');
    let letter = words.next()?.parse().ok()?;
    match words.map(|word| word.parse().ok()).collect::<Option<Vec<f64>>>()?[..] {
        [] => path_in(letter, area),
        [left, top, right, bottom] => path_in(letter, area.part(Area(left, top, right, bottom))),
        _ => None,
    }
}

/// The points are moved, rather than the drawing scaled, so that the pen stays round and equally thick.
fn stretched(path: &str, area: Area) -> Option<String> {
    let at = |x: f64, y: f64| {
        let (x, y) = area.point(x, y);
        format!("{x:.1} {y:.1}")
    };
    let segment = |segment: SimplePathSegment| match segment {
        SimplePathSegment::MoveTo { x, y } => format!("M{}", at(x, y)),
        SimplePathSegment::LineTo { x, y } => format!("L{}", at(x, y)),
        SimplePathSegment::Quadratic { x1, y1, x, y } => format!("Q{} {}", at(x1, y1), at(x, y)),
        SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => format!("C{} {} {}", at(x1, y1), at(x2, y2), at(x, y)),
        SimplePathSegment::ClosePath => "Z".into(),
    };
    SimplifyingPathParser::from(path).map(|parsed| parsed.ok().map(segment)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_can_be_put_together() {
        let letters = STROKES.keys().copied().chain('가'..='힣').chain('ぁ'..='ゔ').chain('ァ'..='ヶ');
        let broken = letters.filter(|&ch| path(ch).is_none());
        assert_eq!(String::from_iter(broken), "");
    }
}
