//! The wrong ways in which solutions let puyos fall.

use super::grid::{self, Edge, Place, Rows};
use super::mistakes::{HoleOrder, Holes};

#[derive(Clone, Copy, PartialEq)]
pub enum Gravity {
    Missing,
    /// One pass from the floor, which swaps each gap with the cell above it.
    OneRow,
    /// One pass from the floor, which shifts all that is above a gap, and does not look at that cell again.
    Halfway,
    /// One pass from the top, so a puyo is looked at before the one under it has fallen.
    TopDown,
    /// One pass from the top, in which each puyo jumps to the lowest gap.
    TopDownToLowestGap,
    /// A column is read from the top, and written back from the floor.
    UpsideDown,
    Upward,
    LeavesOut(Edge),
}

impl Gravity {
    pub fn all() -> impl Iterator<Item = Self> {
        use Gravity::*;
        let plain = [Missing, OneRow, Halfway, TopDown, TopDownToLowestGap, UpsideDown, Upward];
        plain.into_iter().chain(Edge::ALL.map(LeavesOut))
    }

    pub fn apply(self, grid: &mut Rows) {
        let width = grid[0].len();
        let columns = match self {
            Self::LeavesOut(Edge::Left) => 1..width,
            Self::LeavesOut(Edge::Right) => 0..width - 1,
            _ => 0..width,
        };
        for x in columns {
            let mut column: Vec<u8> = grid.iter().map(|row| row[x]).collect();
            self.apply_to(&mut column);
            grid.iter_mut().zip(column).for_each(|(row, cell)| row[x] = cell);
        }
    }

    /// `column` starts at the top.
    fn apply_to(self, column: &mut [u8]) {
        let settle = |cells: &mut [u8]| cells.sort_by_key(|&cell| cell != 0);
        let height = column.len();
        match self {
            Self::Missing => {}
            Self::OneRow | Self::Halfway | Self::TopDown => {
                for turn in 1..height {
                    let y = if self == Self::TopDown { turn } else { height - turn };
                    let highest_moved = if self == Self::Halfway { 0 } else { y - 1 };
                    if column[y] == 0 {
                        column[highest_moved..=y].rotate_right(1);
                    }
                }
            }
            Self::TopDownToLowestGap => {
                for y in 0..height {
                    if let Some(distance) = column[y..].iter().rposition(|&cell| cell == 0) {
                        column.swap(y, y + distance);
                    }
                }
            }
            Self::UpsideDown => {
                column.reverse();
                settle(column);
            }
            Self::Upward => column.sort_by_key(|&cell| cell == 0),
            Self::LeavesOut(Edge::Top) => settle(&mut column[1..]),
            Self::LeavesOut(Edge::Bottom) => settle(&mut column[..height - 1]),
            Self::LeavesOut(Edge::Left | Edge::Right) => settle(column),
        }
    }
}

impl Holes {
    /// `grid` still has the `popped` puyos, which are listed in the order in which they were found.
    pub fn close(self, grid: &mut Rows, popped: &[Place]) {
        let mut holes = popped.to_vec();
        if self.order == HoleOrder::EveryGapFromFloor {
            let places = (0..grid.len()).flat_map(|y| (0..grid[0].len()).map(move |x| (y, x)));
            holes.extend(places.filter(|&(y, x)| grid[y][x] == 0));
        }
        if matches!(self.order, HoleOrder::FromFloor | HoleOrder::EveryGapFromFloor) {
            holes.sort_unstable();
        }
        if self.order != HoleOrder::AsFound {
            holes.reverse();
        }
        if self.are_emptied {
            grid::erase(grid, popped);
        }
        for (hole, x) in holes {
            if !self.skips_filled || grid[hole][x] == 0 {
                (0..hole).rev().for_each(|y| grid[y + 1][x] = grid[y][x]);
                grid[0][x] = 0;
            }
        }
    }
}
