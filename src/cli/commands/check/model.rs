//! A small solution that makes one mistake. It is wrong on purpose, which is why it cannot use the engines.

use super::case::Case;
use super::grid::{self, Offset, Order, Place, Rows, SIDES};
use super::mistakes::{HoleOrder, Mistake, Reach, choices};

/// A mistake, with habits that do not matter to a right solution but change the answers of a wrong one.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    mistake: &'a Mistake,
    order: Order,
    sides: [Offset; 4],
    scans_from_floor: bool,
    scans_by_columns: bool,
    /// Whether a cell that an earlier search has visited may start a search, and whether it may join one.
    starts_at_visited: bool,
    enters_visited: bool,
    /// Whether groups are erased after the whole scan, and not as they are found.
    erases_late: bool,
}

/// What a run of a program comes to.
#[derive(PartialEq)]
pub enum Behavior {
    Answers(String),
    Crashes,
    Hangs,
}

/// The variables of the imitated solution.
struct State {
    grid: Rows,
    /// Searches are numbered from 1. This holds the last one that visited each cell, and has room for negative indexes.
    visits: Vec<usize>,
    searches: usize,
    size: usize,
    cells: Vec<Place>,
    doomed: Vec<Place>,
}

impl<'a> Model<'a> {
    /// Every way to make this mistake.
    pub fn all(mistake: &'a Mistake) -> impl Iterator<Item = Self> {
        let is_order_telling = match mistake {
            // It matters which of a cell's two indexes the search meets first.
            Mistake::Wraps(wrap) => wrap.marks_wrap_too,
            Mistake::ClosesHoles(holes) => matches!(holes.order, HoleOrder::AsFound | HoleOrder::LastFoundFirst),
            _ => *mistake == Mistake::DepthForSize,
        };
        let searches = searches().take(if is_order_telling { usize::MAX } else { 1 });
        searches.flat_map(move |(order, sides)| {
            choices().map(
                move |[scans_from_floor, scans_by_columns, starts_at_visited, enters_visited, erases_late]| Self {
                    mistake,
                    order,
                    sides,
                    scans_from_floor,
                    scans_by_columns,
                    starts_at_visited,
                    enters_visited,
                    erases_late,
                },
            )
        })
    }

    pub fn behavior(&self, case: &Case) -> Behavior {
        let visits = vec![0; 4 * case.height * case.columns.len()];
        let mut state = State { grid: case.grid(), visits, searches: 0, size: 0, cells: vec![], doomed: vec![] };
        if let Mistake::Falls { before_first_link: true, .. } = self.mistake {
            self.fall(&mut state.grid);
        }
        let mut links = 0;
        loop {
            let before = state.grid.clone();
            let Some(groups) = self.pop_groups(&mut state, case.pop) else { return Behavior::Crashes };
            links += match self.mistake {
                _ if groups == 0 => break,
                Mistake::CountsGroups | Mistake::FallsBetweenGroups { counts_groups: true } => groups,
                _ => 1,
            };
            if let Mistake::ClosesHoles(holes) = self.mistake {
                state.grid.clone_from(&before);
                holes.close(&mut state.grid, &state.doomed);
            } else {
                self.fall(&mut state.grid);
            }
            match self.mistake {
                Mistake::OneLinkOnly => break,
                Mistake::PopsEmptyCells { stops_if_unchanged: true } if state.grid == before => break,
                _ if state.grid == before => return Behavior::Hangs,
                _ => {}
            }
        }
        match *self.mistake {
            Mistake::Falls { after_last_search: true, .. } => self.fall(&mut state.grid),
            Mistake::Miscounts { by, even_if_none } if even_if_none || links > 0 => links += by,
            _ => {}
        }
        Behavior::Answers(case.answer(links, &state.grid))
    }

    fn fall(&self, grid: &mut Rows) {
        match self.mistake {
            Mistake::Falls { gravity, .. } => gravity.apply(grid),
            _ => _ = grid::fall(grid),
        }
    }

    /// One scan of the field. Returns how many groups it popped, or `None` for a crash.
    fn pop_groups(&self, state: &mut State, pop: usize) -> Option<i64> {
        let carry = if let Mistake::CarriesOver(carry) = self.mistake { Some(carry) } else { None };
        if carry.is_some_and(|carry| carry.is_reset_by_link) {
            (state.size, state.cells) = (0, Vec::new());
        }
        if *self.mistake != Mistake::StaleMarks {
            state.visits.fill(0);
        }
        if *self.mistake != Mistake::ErasesAgain {
            state.doomed.clear();
        }
        let mut groups = 0;
        for start in self.scan(state.grid.len(), state.grid[0].len()) {
            if !self.starts_at(start, state) {
                continue;
            }
            if !carry.is_some_and(|carry| carry.size) {
                state.size = 0;
            }
            if !carry.is_some_and(|carry| carry.cells) {
                state.cells.clear();
            }
            let depth = self.search(start, state)?;
            if !self.pops(state, depth, pop) {
                continue;
            }
            groups += 1;
            state.doomed.extend(&state.cells);
            if let Mistake::FallsBetweenGroups { .. } = self.mistake {
                grid::erase(&mut state.grid, &std::mem::take(&mut state.doomed));
                grid::fall(&mut state.grid);
            } else if !self.erases_late {
                grid::erase(&mut state.grid, &state.doomed);
            }
            if carry.is_some_and(|carry| carry.is_reset_by_pop) {
                (state.size, state.cells) = (0, Vec::new());
            }
        }
        if groups > 0 {
            grid::erase(&mut state.grid, &state.doomed);
        }
        Some(groups)
    }

    fn scan(&self, height: usize, width: usize) -> impl Iterator<Item = Place> {
        (0..height * width).map(move |turn| {
            let (y, x) =
                if self.scans_by_columns { (turn % height, turn / height) } else { (turn / width, turn % width) };
            (if self.scans_from_floor { height - 1 - y } else { y }, x)
        })
    }

    fn starts_at(&self, (y, x): Place, state: &State) -> bool {
        let is_candidate = match self.mistake {
            Mistake::PopsEmptyCells { .. } => true,
            Mistake::LeavesOut { edge, starts_there: false } if edge.holds(&state.grid, (y, x)) => false,
            _ => state.grid[y][x] != 0,
        };
        let is_visited = || state.visits[mark_of(&state.grid, (y.cast_signed(), x.cast_signed()))] > 0;
        is_candidate && (self.starts_at_visited || !is_visited())
    }

    /// Adds the group at `start` to the size and the cells. Returns the search's depth, or `None` for a crash.
    fn search(&self, start: Place, state: &mut State) -> Option<usize> {
        let State { grid, visits, searches, size, cells, .. } = state;
        *searches += 1;
        let (mut is_start, mut has_crashed) = (true, false);
        let steps = if let Mistake::Steps(steps) = self.mistake { &steps[..] } else { &self.sides };
        let depth = grid::flood(start, self.order, steps, |index| {
            let (wrapped, marked) = self.wrapped(grid, index);
            let Some(place) = grid::inside(grid, wrapped) else {
                // An index that was wrapped and is still negative raises an error.
                let is_too_far = (wrapped.0 != index.0 && wrapped.0 < 0) || (wrapped.1 != index.1 && wrapped.1 < 0);
                has_crashed |=
                    is_too_far && matches!(self.mistake, Mistake::Wraps(wrap) if wrap.reach == Reach::UntilError);
                return false;
            };
            let visit = &mut visits[mark_of(grid, marked)];
            let is_open = *visit == 0 || (self.enters_visited && *visit != *searches);
            let is_entered = std::mem::take(&mut is_start) || (is_open && self.joins(grid, start, place));
            if is_entered {
                *visit = *searches;
                *size += 1;
                cells.push(place);
            }
            let is_dead_end = matches!(self.mistake, Mistake::Wraps(wrap) if wrap.reach == Reach::DeadEnd);
            is_entered && !(is_dead_end && wrapped != index)
        });
        (!has_crashed).then_some(depth)
    }

    /// The index that is read from the field, and the one that is marked as visited.
    fn wrapped(&self, grid: &Rows, (y, x): Offset) -> (Offset, Offset) {
        let Mistake::Wraps(wrap) = self.mistake else { return ((y, x), (y, x)) };
        let around = |index: isize, wraps: bool, size: usize| match wrap.reach {
            _ if !wraps => index,
            Reach::OneCell if index < -1 => index,
            _ if index < 0 => index + size.cast_signed(),
            _ => index,
        };
        let wrapped = (around(y, wrap.rows, grid.len()), around(x, wrap.columns, grid[0].len()));
        (wrapped, if wrap.marks_wrap_too { wrapped } else { (y, x) })
    }

    fn joins(&self, grid: &Rows, start: Place, (y, x): Place) -> bool {
        match self.mistake {
            Mistake::IgnoresColor { joins_empty_cells } => *joins_empty_cells || grid[y][x] != 0,
            Mistake::LeavesOut { edge, .. } if edge.holds(grid, (y, x)) => false,
            _ => grid[y][x] == grid[start.0][start.1],
        }
    }

    fn pops(&self, state: &State, depth: usize, pop: usize) -> bool {
        match self.mistake {
            Mistake::DepthForSize => depth >= pop,
            Mistake::ExactSizeOnly => state.size == pop,
            Mistake::OneTooMany => state.size > pop,
            Mistake::OneTooFew => state.size + 1 >= pop,
            Mistake::IgnoresK => state.size >= 4,
            Mistake::CountsTwice => state.size >= pop || late_marking_count(&state.cells, pop) >= pop,
            _ => state.size >= pop,
        }
    }
}

/// Each kind of search, with the four sides in each order.
fn searches() -> impl Iterator<Item = (Order, [Offset; 4])> {
    let tables = (0..4 * 4 * 4 * 4).map(|digits| [1, 4, 16, 64].map(|unit| SIDES[digits / unit % 4]));
    let tables = tables.filter(|table| SIDES.iter().all(|side| table.contains(side)));
    tables.flat_map(|table| [Order::Queue, Order::Recursion, Order::Stack].map(|order| (order, table)))
}

/// Where `State::visits` keeps the mark of an index.
fn mark_of(grid: &Rows, (y, x): Offset) -> usize {
    let (height, width) = (grid.len(), grid[0].len());
    height.wrapping_add_signed(y) * 2 * width + width.wrapping_add_signed(x)
}

/// How many cells leave a queue that marks them only then, up to `most`.
fn late_marking_count(group: &[Place], most: usize) -> usize {
    let (mut queue, mut left) = (vec![group[0]], 0);
    while left < queue.len().min(most) {
        let (y, x) = queue[left];
        let is_next = |next: &&Place| next.0.abs_diff(y) + next.1.abs_diff(x) == 1 && !queue[..left].contains(next);
        let next: Vec<Place> = group.iter().filter(is_next).copied().collect();
        queue.extend(next);
        left += 1;
    }
    left
}
