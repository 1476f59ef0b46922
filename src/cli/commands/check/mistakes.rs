//! The typical mistakes, and what to tell someone who has made one.

use puyo::message;
use puyo::words::Message;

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

/// What is wrong, and on a second line how to fix it. Mistakes that are told in the same words are one cause.
pub type Cause = Message;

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
        match self {
            LeavesOut { edge, .. } => message!("check.cause.leaves-out", edge),
            Wraps(_) => message!("check.cause.wraps"),
            Steps(steps) if steps.len() == 8 || steps[..] == CORNERS => message!("check.cause.diagonal"),
            Steps(steps) => message!("check.cause.missing-direction", directions = missing_directions(steps)),
            IgnoresColor { .. } => message!("check.cause.ignores-color"),
            PopsEmptyCells { .. } => message!("check.cause.pops-empty-cells"),
            StaleMarks => message!("check.cause.stale-marks"),
            DepthForSize => message!("check.cause.depth-for-size"),
            CountsTwice => message!("check.cause.counts-twice"),
            CarriesOver(Carry { size: true, .. }) => message!("check.cause.stale-counter"),
            CarriesOver(_) | ErasesAgain => message!("check.cause.stale-list"),
            ExactSizeOnly => message!("check.cause.exact-size"),
            OneTooMany => message!("check.cause.one-too-many"),
            OneTooFew => message!("check.cause.one-too-few"),
            IgnoresK => message!("check.cause.ignores-k"),
            Falls { gravity, .. } => match gravity {
                Gravity::Missing => message!("check.cause.no-gravity"),
                Gravity::OneRow => message!("check.cause.falls-one-row"),
                Gravity::Halfway => message!("check.cause.falls-halfway"),
                Gravity::TopDown | Gravity::TopDownToLowestGap | Gravity::UpsideDown => {
                    message!("check.cause.falls-top-down")
                }
                Gravity::Upward => message!("check.cause.falls-upward"),
                Gravity::LeavesOut(edge) => message!("check.cause.gravity-leaves-out", edge),
            },
            ClosesHoles(_) => message!("check.cause.hole-order"),
            FallsBetweenGroups { .. } => message!("check.cause.falls-between-groups"),
            CountsGroups => message!("check.cause.counts-groups"),
            OneLinkOnly => message!("check.cause.one-link-only"),
            Miscounts { by: 1.., .. } => message!("check.cause.link-too-many"),
            Miscounts { .. } => message!("check.cause.link-too-few"),
        }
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

fn missing_directions(steps: &[Offset]) -> Message {
    let names = [
        message!("check.direction.up"),
        message!("check.direction.down"),
        message!("check.direction.left"),
        message!("check.direction.right"),
    ];
    Message::series(SIDES.into_iter().zip(names).filter(|(side, _)| !steps.contains(side)).map(|(_, name)| name))
}
