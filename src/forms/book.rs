//! The standard forms, as data. Rows run from the top, and a form stands on the floor at the left wall.
//!
//! Each letter is one colour, in the order of popping. Letters that touch, or that follow each other, must differ.
//! A dot may hold anything. Only the core of a form is listed, since players go on from it in many ways.

pub(super) struct Entry {
    pub id: &'static str,
    /// The form's entry in the catalogues.
    pub name: &'static str,
    pub patterns: &'static [&'static str],
    /// Whether it may stand anywhere on the floor, and not only at a wall.
    pub slides: bool,
}

const fn at_wall(id: &'static str, name: &'static str, patterns: &'static [&'static str]) -> Entry {
    Entry { id, name, patterns, slides: false }
}

/// Where two forms fit a field equally well, the earlier one is taken.
pub(super) const BOOK: [Entry; 10] = [
    at_wall("gtr", "form.gtr", &["AB./AAB/BB."]),
    at_wall("new-gtr", "form.new-gtr", &["..B./AAAB/BBB."]),
    at_wall("daa", "form.daa", &["AAB/ABB"]),
    at_wall("sullen-gtr", "form.sullen-gtr", &["..B./.AAB/ABB."]),
    at_wall("fron", "form.fron", &["..B./.AA./BBAB"]),
    at_wall("submarine", "form.submarine", &["AB.B/AABB"]),
    at_wall("yayoi", "form.yayoi", &["AAABBB/CCCDDD", "..B.C./AAABBB/...CCC"]),
    at_wall("persian", "form.persian", &["..CC../.CBC../AAABBB"]),
    Entry {
        slides: true,
        ..at_wall("stairs", "form.stairs", &["BC./ABC/ABC/ABC", ".BC./.BC./.ABC/AABC", ".BC./.BC./ABC./AABC"])
    },
    Entry { slides: true, ..at_wall("sandwich", "form.sandwich", &[".BC./.ABC/ABC./ABC.", ".BC./.BC./AABC/ABC."]) },
];
