//! The readable engine, for any size and any rule.
//!
//! The field is padded on all four sides with `$` sentinels, so that no pass checks bounds.
//! [`Grid::prepare`] marks what is to go, [`Grid::step`] removes it and lets the rest fall, and
//! a chain is those two repeated until nothing is marked.

use std::mem;

use super::with_stack;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::score::link::{Group, Popped};

/// Is told what the passes do, and cannot change it.
pub(crate) trait Observer {
    /// A call of `search` marked a cell; `count` includes it.
    fn searched(&mut self, _pos: Pos, _depth: usize, _count: usize) {}
    /// A call of `walk` marked a cell; `count` includes it.
    fn walked(&mut self, _pos: Pos, _depth: usize, _count: usize) {}
    fn removed(&mut self, _pos: Pos) {}
    /// A hard puyo became nuisance.
    fn cracked(&mut self, _pos: Pos) {}
    fn fell(&mut self, _from: Pos, _to: Pos) {}
}

impl Observer for () {}

#[derive(Clone, Copy, Debug)]
struct Slot {
    kind: Cell,
    searched: bool,
    erased: bool,
}

impl Slot {
    /// `$` acts just like a wall: it joins no group, never falls, and holds up what is above it.
    const SENTINEL: Self = Self::new(Cell::Wall);
    const EMPTY: Self = Self::new(Cell::Empty);

    const fn new(kind: Cell) -> Self {
        Self { kind, searched: false, erased: false }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// Rows from the top, sentinels included.
    slots: Vec<Slot>,
    width: usize,
    height: usize,
    /// The slots before this one are in hidden rows.
    first_visible: usize,
    rules: Rules,
    popped: Popped,
}

impl Grid {
    pub(crate) fn new(field: &Field, rules: &Rules) -> Self {
        let (width, height) = (field.width(), field.height());
        let hidden_rows = height - rules.top_visible_row(height);
        let mut grid = Self {
            slots: vec![Slot::SENTINEL; (width + 2) * (height + 2)],
            width,
            height,
            first_visible: (1 + hidden_rows) * (width + 2),
            rules: rules.clone(),
            popped: Popped::default(),
        };
        for (pos, cell) in field.cells() {
            let at = grid.index(pos);
            grid.slots[at] = Slot::new(cell);
        }
        grid
    }

    pub(crate) fn field(&self) -> Field {
        Field::from_fn(self.width, self.height, |pos| self.slots[self.index(pos)].kind)
    }

    /// Runs the whole chain, and returns the field that it leaves.
    pub(crate) fn run(mut self, mut on_link: impl FnMut(Popped)) -> Field {
        if self.rules.settles() {
            self.fall(&mut ());
        }
        while let Some(popped) = self.link(&mut ()) {
            on_link(popped);
        }
        self.field()
    }

    /// Runs one link, if there is one.
    pub(crate) fn link(&mut self, observer: &mut impl Observer) -> Option<Popped> {
        if !self.prepare(observer) {
            return None;
        }
        self.step(observer);
        Some(mem::take(&mut self.popped))
    }

    /// Marks everything that is to go, from the top left, and says whether there is any.
    fn prepare(&mut self, observer: &mut impl Observer) -> bool {
        for slot in &mut self.slots {
            slot.searched = false;
        }
        for at in self.first_visible..self.slots.len() {
            let Slot { kind: Cell::Puyo(color), searched: false, .. } = self.slots[at] else {
                continue;
            };
            let size = self.search(at, color, 1, 0, observer);
            if size >= self.rules.pop() {
                self.walk(at, color, 1, 0, observer);
                self.popped.groups.push(Group { color, size });
            }
        }
        !self.popped.groups.is_empty()
    }

    /// Marks the puyo at `at` and all that are joined to it as searched, and adds them to `count`.
    fn search(&mut self, at: usize, color: Color, depth: usize, count: usize, observer: &mut impl Observer) -> usize {
        let mut count = count + 1;
        self.slots[at].searched = true;
        observer.searched(self.pos(at), depth, count);
        for next in self.neighbors(at) {
            if self.joins(next, color) && !self.slots[next].searched {
                count = with_stack(|| self.search(next, color, depth + 1, count, observer));
            }
        }
        count
    }

    /// Marks the puyo at `at` and all that are joined to it as erased, and adds them to `count`.
    fn walk(&mut self, at: usize, color: Color, depth: usize, count: usize, observer: &mut impl Observer) -> usize {
        let mut count = count + 1;
        self.slots[at].erased = true;
        observer.walked(self.pos(at), depth, count);
        for next in self.neighbors(at) {
            if self.joins(next, color) && !self.slots[next].erased {
                count = with_stack(|| self.walk(next, color, depth + 1, count, observer));
            }
        }
        count
    }

    /// Removes the erased puyos and what they clear, then packs each column down.
    fn step(&mut self, observer: &mut impl Observer) {
        for at in 0..self.slots.len() {
            self.react(at, observer);
        }
        for at in 0..self.slots.len() {
            if self.slots[at].erased {
                self.slots[at] = Slot::EMPTY;
                observer.removed(self.pos(at));
            }
        }
        self.fall(observer);
    }

    /// Lets a special cell answer to the puyos that pop beside it.
    fn react(&mut self, at: usize, observer: &mut impl Observer) {
        let kind = self.slots[at].kind;
        if !matches!(kind, Cell::Nuisance | Cell::Hard | Cell::Sun | Cell::Point) {
            return;
        }
        if at < self.first_visible && !(kind == Cell::Nuisance && self.rules.clears_hidden_nuisance()) {
            return;
        }
        let pops = |&next: &usize| self.slots[next].erased && self.slots[next].kind.color().is_some();
        match (kind, self.neighbors(at).into_iter().filter(pops).count()) {
            (_, 0) => return,
            (Cell::Hard, 1) => {
                self.slots[at].kind = Cell::Nuisance;
                return observer.cracked(self.pos(at));
            }
            (Cell::Sun, _) => self.popped.suns += 1,
            (Cell::Point, _) => self.popped.point_cells += 1,
            _ => self.popped.nuisance += 1,
        }
        self.slots[at].erased = true;
    }

    /// Packs each column down with two pointers: `read` visits every cell from the floor up, and
    /// `write` stays on the lowest free one.
    pub(crate) fn fall(&mut self, observer: &mut impl Observer) {
        for column in 1..=self.width {
            let mut write = Pos::new(column, 1);
            for read in (1..=self.height).map(|row| Pos::new(column, row)) {
                let (from, to) = (self.index(read), self.index(write));
                match self.slots[from].kind {
                    Cell::Empty => continue,
                    Cell::Wall => write = read,
                    _ if read == write => {}
                    _ => {
                        self.slots.swap(from, to);
                        observer.fell(read, write);
                    }
                }
                write = Pos::new(column, write.row() + 1);
            }
        }
    }

    fn joins(&self, at: usize, color: Color) -> bool {
        self.slots[at].kind == Cell::Puyo(color) && at >= self.first_visible
    }

    /// Above, right, below and left.
    fn neighbors(&self, at: usize) -> [usize; 4] {
        let stride = self.width + 2;
        [at - stride, at + 1, at + stride, at - 1]
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        (self.height + 1 - pos.row()) * (self.width + 2) + pos.column()
    }

    #[inline]
    fn pos(&self, at: usize) -> Pos {
        let stride = self.width + 2;
        Pos::new(at % stride, self.height + 1 - at / stride)
    }
}
