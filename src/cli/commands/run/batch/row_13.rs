//! Counts the lines whose result would be another with row 13 hidden, so that one note can stand for them all.

use std::sync::atomic::{AtomicUsize, Ordering};

use puyo::{Cell, Field, Note, Pos, Rules, Scene, Setting};

use crate::cli::io::messages;
use crate::cli::words::say;

const COLUMNS: usize = 6;
const ROWS: usize = 13;

pub struct Row13 {
    lines: AtomicUsize,
    first_line: AtomicUsize,
}

impl Row13 {
    pub fn new() -> Self {
        Self { lines: AtomicUsize::new(0), first_line: AtomicUsize::new(usize::MAX) }
    }

    /// Whether the field has something in a row 13 that the game would hide, and that these rules say nothing about.
    #[inline]
    pub fn may_matter(field: &Field, rules: &Rules) -> bool {
        let is_filled = |column| field.get(Pos::new(column, ROWS)) != Some(Cell::Empty);
        is_open(field, rules) && (1..=COLUMNS).any(is_filled)
    }

    /// Whether this is the note that a single field gets about row 13.
    pub fn stands_for(note: &Note) -> bool {
        matches!(note.settings(), [Setting::VisibleRows { .. }])
    }

    /// `numbers` has the line of each field.
    pub fn count_fields(&self, fields: &[Field], numbers: &[usize], rules: &Rules) {
        let hidden = puyo::simulate_batch(fields, &rules.clone().with_hidden_row_by_default());
        let outcomes = puyo::simulate_batch(fields, rules).zip(hidden).zip(numbers);
        let mut differing = outcomes.filter(|((open, hidden), _)| open != hidden).map(|(_, &number)| number);
        if let Some(first) = differing.next() {
            self.add(1 + differing.count(), first);
        }
    }

    pub fn count_scene(&self, scene: &Scene, number: usize) {
        let (field, moves, rules) = (scene.field(), scene.moves(), scene.rules());
        let can_differ = if moves.is_empty() { Self::may_matter(field, rules) } else { is_open(field, rules) };
        let outcome = |rules: &Rules| puyo::replay(field, moves, rules).ok().map(|report| report.outcome().clone());
        if can_differ && outcome(rules) != outcome(&rules.clone().with_hidden_row_by_default()) {
            self.add(1, number);
        }
    }

    fn add(&self, lines: usize, first: usize) {
        self.lines.fetch_add(lines, Ordering::Relaxed);
        self.first_line.fetch_min(first, Ordering::Relaxed);
    }

    pub fn tell(&self) {
        let first = self.first_line.load(Ordering::Relaxed);
        match self.lines.load(Ordering::Relaxed) {
            0 => {}
            1 => messages::note(say!("command.batch.row-13-once", first)),
            lines => messages::note(say!("command.batch.row-13", lines, first)),
        }
    }
}

#[inline]
fn is_open(field: &Field, rules: &Rules) -> bool {
    rules.visible_rows().is_none() && (field.width(), field.height()) == (COLUMNS, ROWS)
}
