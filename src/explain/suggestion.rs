//! A trigger or a fix, with the result that it was seen to give.

use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::pos::Pos;
use crate::message;
use crate::words::{Message, Say, display_in_english};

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

impl Say for Change {
    fn message(&self) -> Message {
        let pos = self.pos;
        match (self.before, self.after) {
            (Cell::Empty, cell) => message!("change.add", cell, column = pos.column()),
            (cell, Cell::Empty) => message!("change.remove", cell, pos),
            (old, new) => message!("change.recolor", old, pos, new),
        }
    }
}

display_in_english!(Change);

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

impl Say for Suggestion {
    fn message(&self) -> Message {
        match (&runs(&self.changes)[..], self.branch()) {
            ([[only]], _) => only.message(),
            ([_, _], Some((_, [pair @ Move::Pair { .. }]))) => message!("change.place-pair", pair),
            ([_, _, _, ..], _) => message!("change.add-many", count = self.changes.len()),
            _ => message!("change.add-these", puyos = in_words(&self.changes)),
        }
    }
}

display_in_english!(Suggestion);

/// Added puyos, with those of one colour that follow each other on one column together.
pub(super) fn runs(added: &[Change]) -> Vec<&[Change]> {
    added.chunk_by(|a, b| (a.after, a.pos.column()) == (b.after, b.pos.column())).collect()
}

/// Such as `2 red on column 1, green on 3`.
pub(super) fn in_words(added: &[Change]) -> Message {
    Message::list(
        runs(added)
            .into_iter()
            .map(|run| message!("change.run", count = run.len(), cell = run[0].after, column = run[0].pos.column())),
    )
}
