//! What a notation is read into, and written from.

use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::message;
use crate::notation::note::Note;
use crate::setting::Flip;

/// Everything that a text or URL can say.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub field: Field,
    pub rules: Rules,
    pub moves: Vec<Move>,
    /// What was dealt after the last move.
    pub unplayed: Vec<Step>,
    pub goal: Option<Goal>,
    /// How ambiguous input was read.
    pub notes: Vec<Note>,
    pub layout: Layout,
}

/// What is worth remembering about how a field was written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The writer's own way to write each cell.
    pub spelling: Vec<(Cell, String)>,
    /// Whether an `N K` line gave the smallest group that pops.
    pub has_header: bool,
    /// Whether the legend `any` made colours up, which may then be swapped for others.
    pub has_own_colors: bool,
    pub short_rows: Vec<ShortRow>,
}

/// A row that was padded on the right, and may have lost leading spaces instead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShortRow {
    pub line: usize,
    pub row: usize,
    pub missing: usize,
}

impl Document {
    pub(crate) fn new(field: Field, rules: Rules) -> Self {
        let layout = Layout::default();
        Self { field, rules, moves: Vec::new(), unplayed: Vec::new(), goal: None, notes: Vec::new(), layout }
    }

    pub(crate) fn flip(&mut self, flip: Flip) {
        if flip == Flip::Horizontal {
            self.moves.iter_mut().for_each(|played| played.mirror(self.field.width()));
            for step in &mut self.unplayed {
                if let Step::Nuisance { counts } = step {
                    counts.reverse();
                }
            }
        }
        self.field = self.field.flipped(flip);
        self.layout.short_rows.clear();
    }

    /// Adds a URL's next turn. The first pair without a place ends the replay.
    pub(super) fn deal(&mut self, step: Step, played: Option<Move>) {
        match played {
            Some(played) if self.unplayed.is_empty() => self.moves.push(played),
            Some(Move::Pair { .. }) => {
                let note = Note::left_out(message!("url.placed-late"));
                if !self.notes.contains(&note) {
                    self.notes.push(note);
                }
                self.unplayed.push(step);
            }
            _ => self.unplayed.push(step),
        }
    }

    pub(super) fn deal_nuisance(&mut self, counts: Vec<u8>) {
        self.deal(Step::nuisance(counts.clone()), Some(Move::nuisance(counts)));
    }
}
