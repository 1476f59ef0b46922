//! A field that puyos are stacked on and taken off again, which knows without a simulation whether one would pop.

use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::group::grows_to;
use crate::game::pos::Pos;
use crate::game::rules::Rules;

#[derive(Clone)]
pub(super) struct Stack {
    field: Field,
    /// The colours of the visible rows, column by column, with a margin of `None`.
    colors: Vec<Option<Color>>,
    stride: usize,
    /// By column, from 1.
    tops: Vec<usize>,
    visible_rows: usize,
    pop: usize,
    group: Vec<usize>,
}

impl Stack {
    pub(super) fn new(field: &Field, rules: &Rules) -> Self {
        let (stride, visible_rows) = (field.height() + 3, rules.top_visible_row(field.height()));
        let mut colors = vec![None; stride * (field.width() + 2)];
        for (pos, cell) in field.cells().filter(|(pos, _)| pos.row() <= visible_rows) {
            colors[pos.column() * stride + pos.row()] = cell.color();
        }
        let tops = (0..=field.width()).map(|column| field.top(column)).collect();
        Self { field: field.clone(), colors, stride, tops, visible_rows, pop: rules.pop(), group: Vec::new() }
    }

    pub(super) fn field(&self) -> &Field {
        &self.field
    }

    pub(super) fn has_room(&self, column: usize) -> bool {
        self.tops[column] < self.field.height()
    }

    pub(super) fn top(&self, column: usize) -> Pos {
        Pos::new(column, self.tops[column])
    }

    /// The column must have room.
    pub(super) fn push(&mut self, color: Color, column: usize) {
        self.tops[column] += 1;
        self.set_top(column, color.into());
    }

    pub(super) fn pop(&mut self, column: usize) {
        self.set_top(column, Cell::Empty);
        self.tops[column] -= 1;
    }

    fn set_top(&mut self, column: usize, cell: Cell) {
        let row = self.tops[column];
        self.field.put(Pos::new(column, row), cell);
        self.colors[column * self.stride + row] = cell.color().filter(|_| row <= self.visible_rows);
    }

    /// Whether one more puyo on a column would be in a group that pops.
    #[inline]
    pub(super) fn would_pop(&mut self, color: Color, column: usize) -> bool {
        let (row, stride) = (self.tops[column] + 1, self.stride);
        let at = column * stride + row;
        let touches = [at - 1, at - stride, at + stride].iter().any(|&next| self.colors[next] == Some(color));
        row <= self.visible_rows && (touches || self.pop == 1) && self.has_group_at(at, color)
    }

    /// Takes the group's puyos out while it counts them, so that none counts twice.
    fn has_group_at(&mut self, start: usize, color: Color) -> bool {
        let Self { colors, stride, group, pop, .. } = self;
        let neighbors = |at: usize| [at - 1, at + 1, at - *stride, at + *stride];
        let pops = grows_to(*pop, start, group, neighbors, |at| colors[at].take_if(|other| *other == color).is_some());
        group[1..].iter().for_each(|&at| colors[at] = Some(color));
        pops
    }
}
