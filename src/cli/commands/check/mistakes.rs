//! The typical mistakes, and what to tell someone who has made one.

use super::gravity::Gravity;
use super::grid::{CORNERS, Edge, Offset, SIDES};

#[derive(Clone, PartialEq)]
pub enum Mistake {
    // Finding a group.
    LeavesOut { edge: Edge, starts_there: bool },
    Wraps(Wrap),
    Steps(Vec<Offset>),
    IgnoresColor { joins_empty_cells: bool },
    PopsEmptyCells { stops_if_unchanged: bool },
    StaleMarks,
    // Measuring it.
    DepthForSize,
    CountsTwice,
    CarriesOver(Carry),
    // Popping it.
    ExactSizeOnly,
    OneTooMany,
    OneTooFew,
    IgnoresK,
    ErasesAgain,
    // Falling.
    Falls { gravity: Gravity, before_first_link: bool, after_last_search: bool },
    FallsBetweenGroups { counts_groups: bool },
    ClosesHoles(Holes),
    // Counting links.
    CountsGroups,
    OneLinkOnly,
    Miscounts { by: i64, even_if_none: bool },
}

/// Python takes a negative index to count from the end.
#[derive(Clone, Copy, PartialEq)]
pub struct Wrap {
    pub rows: bool,
    pub columns: bool,
    /// In a list of marks, -1 and the last index are one cell. In a set of visited pairs they are two.
    pub marks_wrap_too: bool,
    pub reach: Reach,
}

/// How far a search goes past the edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Nothing stops it, so an index that is too negative even for Python raises an error.
    UntilError,
    /// `try` catches that error.
    UntilCaught,
    /// The bound is off by one, and lets only -1 through.
    OneCell,
    /// The bound is tested on the cell that the search comes from, so it gets to -1 and goes nowhere from there.
    DeadEnd,
}

/// The solution lists the holes, and for each in turn shifts down all that is above it. That is right only from the top.
#[derive(Clone, Copy, PartialEq)]
pub struct Holes {
    pub order: HoleOrder,
    /// Whether the puyos are erased first, or only overwritten by the shift.
    pub are_emptied: bool,
    /// Whether a listed place is passed over if a puyo has fallen into it meanwhile.
    pub skips_filled: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HoleOrder {
    FromFloor,
    /// From the floor too, but the list has every empty cell, and not only those of this link.
    EveryGapFromFloor,
    AsFound,
    LastFoundFirst,
}

/// What one search leaves behind for the next, and when it is reset after all.
#[derive(Clone, Copy, PartialEq)]
pub struct Carry {
    pub size: bool,
    pub cells: bool,
    pub is_reset_by_pop: bool,
    pub is_reset_by_link: bool,
}

#[derive(Clone, PartialEq)]
pub struct Cause {
    pub name: String,
    pub advice: &'static str,
}

impl Mistake {
    pub fn all() -> Vec<Self> {
        use Mistake::*;
        let mut all = vec![StaleMarks, DepthForSize, CountsTwice, ExactSizeOnly, OneTooMany, OneTooFew, IgnoresK];
        all.extend([ErasesAgain, CountsGroups, OneLinkOnly]);
        for way in [false, true] {
            all.extend(Edge::ALL.map(|edge| LeavesOut { edge, starts_there: way }));
            all.extend([IgnoresColor { joins_empty_cells: way }, PopsEmptyCells { stops_if_unchanged: way }]);
            all.push(FallsBetweenGroups { counts_groups: way });
            all.extend([1, -1].map(|by| Miscounts { by, even_if_none: way }));
        }
        for [before_first_link, after_last_search] in choices() {
            all.extend(Gravity::all().map(|gravity| Falls { gravity, before_first_link, after_last_search }));
        }
        for [first, second] in choices().skip(1) {
            for [third, fourth] in choices() {
                all.push(CarriesOver(Carry {
                    size: first,
                    cells: second,
                    is_reset_by_pop: third,
                    is_reset_by_link: fourth,
                }));
            }
        }
        for [rows, columns] in choices().skip(1) {
            for reach in [Reach::UntilError, Reach::UntilCaught, Reach::OneCell, Reach::DeadEnd] {
                all.extend([true, false].map(|marks_wrap_too| Wraps(Wrap { rows, columns, marks_wrap_too, reach })));
            }
        }
        for order in [HoleOrder::FromFloor, HoleOrder::EveryGapFromFloor, HoleOrder::AsFound, HoleOrder::LastFoundFirst]
        {
            for (are_emptied, skips_filled) in [(true, false), (true, true), (false, false)] {
                all.push(ClosesHoles(Holes { order, are_emptied, skips_filled }));
            }
        }
        all.extend(wrong_steps().into_iter().map(Steps));
        all
    }

    pub fn cause(&self) -> Cause {
        use Mistake::*;
        let (name, advice) = match self {
            LeavesOut { edge, .. } => (&*format!("leaving out {edge}"), "Check the bounds of your search."),
            Wraps(_) => (
                "index -1 wrapping round to the far side",
                "In Python a[-1] is the last item, so check that both indexes are 0 or more.",
            ),
            Steps(steps) if steps.len() == 8 || steps[..] == CORNERS => {
                ("taking diagonal cells for neighbours", "Puyos join only up, down, left and right.")
            }
            Steps(steps) => (
                &*format!("a missing direction: the search never goes straight {}", missing_directions(steps)),
                "Check that your table of steps has up, down, left and right.",
            ),
            IgnoresColor { .. } => ("ignoring colour", "A neighbour joins a group only if it has the same colour."),
            PopsEmptyCells { .. } => ("popping empty cells", "Empty cells are no group, so start no search from one."),
            StaleMarks => ("keeping the marks of visited cells between links", "Clear them for each link."),
            DepthForSize => (
                "taking the search's depth for the group's size",
                "A group can branch, so count the cells that you visit.",
            ),
            CountsTwice => {
                ("counting a cell more than once", "Mark a cell when it enters the queue, not when it leaves.")
            }
            CarriesOver(Carry { size: true, .. }) => (
                "a counter that is not reset",
                "Start the group's size, or its list of cells, afresh for every search.",
            ),
            CarriesOver(_) | ErasesAgain => (
                "a list of cells to erase that is not emptied",
                "Cells from an earlier search are erased too, so empty the list or clear the marks.",
            ),
            ExactSizeOnly => ("popping only groups of exactly four (or K)", "Larger groups pop too."),
            OneTooMany => {
                ("asking for one puyo too many", "Four (or K) are enough, and the first cell is one of them.")
            }
            OneTooFew => {
                ("popping groups that are one puyo short", "Check the comparison, and count the first cell once.")
            }
            IgnoresK => ("popping groups of four whatever K is", "K is the second number of the input."),
            Falls { gravity, .. } => match gravity {
                Gravity::Missing => ("no gravity", "After each link, puyos fall into the gaps below them."),
                Gravity::OneRow => {
                    ("falling one row only", "Every puyo falls until it rests on the floor or on another.")
                }
                Gravity::Halfway => (
                    "falling only part of the way",
                    "After you shift a column down into a gap, that cell may be empty again.",
                ),
                Gravity::TopDown | Gravity::TopDownToLowestGap | Gravity::UpsideDown => (
                    "gravity applied from the top down",
                    "Go up each column from the floor, so that the lower puyos fall first.",
                ),
                Gravity::Upward => ("falling upwards", "Row 0 is the top, so puyos fall towards the last row."),
                Gravity::LeavesOut(edge) => {
                    (&*format!("gravity that leaves out {edge}"), "Check the bounds of the loops that move puyos.")
                }
            },
            ClosesHoles(_) => (
                "closing a column's holes in the wrong order",
                "Closing a hole moves the holes above it, so close the highest first.",
            ),
            FallsBetweenGroups { .. } => {
                ("falling between groups", "Remove every group of a link before anything falls.")
            }
            CountsGroups => ("counting groups as links", "All groups that pop together are one link."),
            OneLinkOnly => ("stopping after the first link", "Search again until nothing pops."),
            Miscounts { by: 1.., .. } => {
                ("counting one link too many", "Start from 0, and do not count the last round, where nothing pops.")
            }
            Miscounts { .. } => ("counting one link too few", "Start from 0, and count the first pop too."),
        };
        Cause { name: name.into(), advice }
    }
}

/// Every way to answer `N` questions with yes or no. The first is no to all.
pub fn choices<const N: usize>() -> impl Iterator<Item = [bool; N]> {
    (0..1 << N).map(|bits| std::array::from_fn(|question| bits >> question & 1 == 1))
}

fn wrong_steps() -> Vec<Vec<Offset>> {
    let mut all = vec![[SIDES, CORNERS].concat(), CORNERS.to_vec()];
    for is_kept in choices::<4>() {
        let steps: Vec<Offset> = (0..4).filter(|&side| is_kept[side]).map(|side| SIDES[side]).collect();
        if steps.len() == 3 {
            // One wrong number in the table turns a side into a corner.
            all.extend(CORNERS.map(|corner| [&steps[..], &[corner]].concat()));
        }
        if matches!(steps.len(), 2 | 3) {
            all.push(steps);
        }
    }
    all
}

fn missing_directions(steps: &[Offset]) -> String {
    let named = SIDES.into_iter().zip(["up", "down", "left", "right"]);
    Vec::from_iter(named.filter(|(side, _)| !steps.contains(side)).map(|(_, name)| name)).join(" or ")
}
