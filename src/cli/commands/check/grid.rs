//! The field as a contest solution holds it, and the pieces that such a solution is made of.

use std::collections::VecDeque;

use puyo::message;
use puyo::words::{Message, Say};

/// Rows from the top, with 0 for empty and colours from 1.
pub type Rows = Vec<Vec<u8>>;
/// Row, then column.
pub type Place = (usize, usize);
/// A row and a column that may lie outside the field, or a step from one cell to another.
pub type Offset = (isize, isize);

pub const SIDES: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const CORNERS: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    pub fn holds(self, grid: &Rows, (y, x): Place) -> bool {
        match self {
            Self::Top => y == 0,
            Self::Bottom => y + 1 == grid.len(),
            Self::Left => x == 0,
            Self::Right => x + 1 == grid[0].len(),
        }
    }
}

impl Say for Edge {
    fn message(&self) -> Message {
        match self {
            Self::Top => message!("check.edge.top"),
            Self::Bottom => message!("check.edge.bottom"),
            Self::Left => message!("check.edge.left"),
            Self::Right => message!("check.edge.right"),
        }
    }
}

/// How a search chooses the next cell to go on from.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Queue,
    Stack,
    Recursion,
}

/// A flood fill. `enter` is offered each cell, and says whether it joins the group. Returns the greatest depth.
pub fn flood((y, x): Place, order: Order, steps: &[Offset], mut enter: impl FnMut(Offset) -> bool) -> usize {
    let start = (y.cast_signed(), x.cast_signed());
    // A recursion enters a cell when its turn comes. The others enter it as soon as they see it.
    let enters_late = order == Order::Recursion;
    if !enters_late {
        enter(start);
    }
    let (mut waiting, mut deepest) = (VecDeque::from([(start, 1)]), 0);
    while let Some(((y, x), depth)) = if order == Order::Queue { waiting.pop_front() } else { waiting.pop_back() } {
        if enters_late && !enter((y, x)) {
            continue;
        }
        deepest = deepest.max(depth);
        for next in steps.iter().map(|(down, right)| (y + down, x + right)) {
            if enters_late || enter(next) {
                waiting.push_back((next, depth + 1));
            }
        }
    }
    deepest
}

pub fn inside(grid: &Rows, (y, x): Offset) -> Option<Place> {
    let (y, x) = (usize::try_from(y).ok()?, usize::try_from(x).ok()?);
    (y < grid.len() && x < grid[0].len()).then_some((y, x))
}

/// The groups of `pop` puyos or more, rightly found.
pub fn groups(grid: &Rows, pop: usize) -> Vec<Vec<Place>> {
    let (mut unseen, mut groups) = (grid.clone(), Vec::new());
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            let (color, mut group) = (unseen[y][x], Vec::new());
            if color == 0 {
                continue;
            }
            flood((y, x), Order::Queue, &SIDES, |next| {
                let Some((y, x)) = inside(grid, next).filter(|&(y, x)| unseen[y][x] == color) else { return false };
                unseen[y][x] = 0;
                group.push((y, x));
                true
            });
            if group.len() >= pop {
                groups.push(group);
            }
        }
    }
    groups
}

pub fn erase(grid: &mut Rows, places: &[Place]) {
    places.iter().for_each(|&(y, x)| grid[y][x] = 0);
}

/// Returns where each puyo that moved was, and how many rows it fell.
pub fn fall(grid: &mut Rows) -> Vec<(Place, usize)> {
    let mut falls = Vec::new();
    for x in 0..grid[0].len() {
        let mut gap = 0;
        for y in (0..grid.len()).rev() {
            if grid[y][x] == 0 {
                gap += 1;
            } else if gap > 0 {
                grid[y + gap][x] = std::mem::take(&mut grid[y][x]);
                falls.push(((y, x), gap));
            }
        }
    }
    falls
}
