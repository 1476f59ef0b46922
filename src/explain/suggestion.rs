//! A trigger or a fix, with the result that it was seen to give.

use std::fmt;

use crate::english::joined;
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::pos::Pos;

/// One cell that a [`Suggestion`] adds, recolours or removes. It displays in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub(crate) pos: Pos,
    pub(crate) before: Cell,
    pub(crate) after: Cell,
}

impl Change {
    /// The place.
    pub fn pos(self) -> Pos {
        self.pos
    }

    /// What was there: empty, for a puyo that is added.
    pub fn before(self) -> Cell {
        self.before
    }

    /// What is there instead: empty, for a puyo that is removed.
    pub fn after(self) -> Cell {
        self.after
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.before, self.after) {
            (Cell::Empty, added) => write!(f, "add {added} on column {}", self.pos.column()),
            (removed, Cell::Empty) => write!(f, "remove the {removed} at {}", self.pos),
            (old, new) => write!(f, "make the {old} at {} {new}", self.pos),
        }
    }
}

/// A trigger, an extension or a fix. It displays as its changes, in words.
///
/// To try it, [`replay`](crate::replay) its [`moves`](Self::moves) on its [`field`](Self::field).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub(super) changes: Vec<Change>,
    pub(super) field: Option<Field>,
    pub(super) moves: Vec<Move>,
    /// The given moves that come first, and how many at the end of `moves` are its own.
    pub(super) branch: Option<(usize, usize)>,
    pub(super) is_reachable: bool,
    pub(super) chains: usize,
    pub(super) score: u64,
}

impl Suggestion {
    /// The cells that it changes.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The field to play the moves on, or `None` for the one that was given to [`explain`](crate::explain).
    ///
    /// No move recolours or removes a puyo, and none lands before a chain that starts by itself,
    /// so such suggestions come as a changed field. So do those that follow an earlier chain.
    pub fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    /// All the moves to play, the trigger included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same as a branch of the given game: how many of its moves come first, and the moves to
    /// play after them. `None` for a changed field that no moves lead to.
    pub fn branch(&self) -> Option<(usize, &[Move])> {
        self.branch.map(|(moves_played, own)| (moves_played, &self.moves[self.moves.len() - own..]))
    }

    /// Whether a player can get its puyos there: no column walls them off, and the game is not lost first.
    /// Recolouring and removing never are.
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    /// The length of the chain that it gives.
    pub fn chains(&self) -> usize {
        self.chains
    }

    /// The points that it gives.
    pub fn score(&self) -> u64 {
        self.score
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&runs(&self.changes)[..], self.branch()) {
            ([[only]], _) => only.fmt(f),
            ([_, _], Some((_, [pair @ Move::Pair { .. }]))) => write!(f, "place the pair {pair}"),
            ([_, _, _, ..], _) => write!(f, "add {} puyos", self.changes.len()),
            _ => write!(f, "add {}", in_words(&self.changes)),
        }
    }
}

/// Added puyos, with those of one colour that follow each other on one column together.
pub(super) fn runs(added: &[Change]) -> Vec<&[Change]> {
    added.chunk_by(|a, b| (a.after, a.pos.column()) == (b.after, b.pos.column())).collect()
}

/// Such as `2 red on column 1, green on 3`.
pub(super) fn in_words(added: &[Change]) -> String {
    let said = runs(added).into_iter().enumerate().map(|(at, run)| {
        let count = if run.len() > 1 { format!("{} ", run.len()) } else { String::new() };
        format!("{count}{} on {}{}", run[0].after, if at == 0 { "column " } else { "" }, run[0].pos.column())
    });
    joined(said, ", ")
}
