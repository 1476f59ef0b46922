//! Events fold into frames.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::chain::event::Event;
use crate::chain::frame::{Flags, Frame, Stage};
use crate::chain::trace::Trace;
use crate::game::coords::Coords;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::score::outcome::Report;

/// How much of the engine's work is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// For each link, only the marked cells; and the last field.
    Links = -1,
    /// For each link, the marked cells and the field after the fall.
    #[default]
    Steps,
    /// Also what the search pass marked searched, and what the walk pass marked erased.
    Passes,
    /// Also every recursive call.
    Cells,
}

/// The [`Frame`]s of a trace, one at a time. A clone is a bookmark to go on from.
///
/// ```
/// use puyo::{Detail, Frames, Rules, trace};
///
/// let mut frames = Frames::new(trace(&"RRRR".parse()?, &[], &Rules::default())?, Detail::Steps);
/// assert_eq!(frames.frame().title(), "start");
/// assert!(frames.advance());
/// assert_eq!(frames.frame().captions(), ["4 red", "40 × 1 = 40"]);
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Frames {
    trace: Trace,
    detail: Detail,
    frame: Frame,
    /// What is left to do of the link or move in hand.
    beats: VecDeque<Beat>,
    shows_returns: bool,
    pub(crate) report: Option<Report>,
}

struct Call {
    stage: Stage,
    pos: Pos,
    depth: usize,
    count: usize,
}

/// One change to the frame.
#[derive(Clone, Debug)]
enum Beat {
    Call { stage: Stage, pos: Pos, depth: usize, count: usize, is_deciding: bool },
    Return { stage: Stage, count: usize },
    Passed(Stage),
    Erase(Box<(Vec<Pos>, Vec<Pos>)>),
    Drop(Box<Dropped>),
}

#[derive(Clone, Debug)]
struct Dropped {
    stage: Stage,
    falls: Vec<(Pos, Pos)>,
    field: Field,
}

impl Frames {
    /// Stands on the first frame. A trace that has been partly read starts again.
    pub fn new(trace: Trace, detail: Detail) -> Self {
        let (script, field) = (Arc::clone(&trace.script), trace.script.start.clone());
        let frame = Frame {
            stage: Stage::Start,
            flags: vec![Flags::default(); field.width() * field.height()],
            field,
            script: Arc::clone(&script),
            coords: Coords::Game,
            calls: Vec::new(),
            falls: Vec::new(),
            link: None,
            count: 0,
            moves_played: 0,
            discarded: 0,
            returned: None,
            is_deciding: false,
            is_brief: detail == Detail::Links,
            chain: 0,
            score: 0,
            nuisance: 0,
            step: 0,
        };
        let trace = Trace::new(script).with_calls(detail > Detail::Steps);
        let mut frames = Self { trace, detail, frame, beats: VecDeque::new(), shows_returns: false, report: None };
        if detail == Detail::Links {
            frames.advance();
        }
        frames
    }

    /// Sets whether, at [`Detail::Cells`], each call also gets a frame when it returns.
    #[must_use]
    pub fn with_returns(self, shows_returns: bool) -> Self {
        Self { shows_returns, ..self }
    }

    /// Sets how the frames number the places that they name.
    #[must_use]
    pub fn with_coords(mut self, coords: Coords) -> Self {
        self.frame.coords = coords;
        self
    }

    /// The current frame.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Moves to the next frame. After the last, it stays there and returns false.
    pub fn advance(&mut self) -> bool {
        loop {
            match self.beats.pop_front() {
                Some(beat) => {
                    let is_shown = match self.detail {
                        Detail::Links => matches!(beat, Beat::Erase(_)),
                        Detail::Cells => true,
                        _ => !matches!(beat, Beat::Call { .. }),
                    };
                    apply(beat, &mut self.frame);
                    if is_shown {
                        return true;
                    }
                }
                None if self.read_ahead() => {}
                None if self.detail == Detail::Links && self.frame.stage != Stage::End => {
                    (self.frame.stage, self.frame.link) = (Stage::End, None);
                    return true;
                }
                None => return false,
            }
        }
    }

    /// Turns the calls of one search of the field into beats.
    fn plan_calls(&mut self, calls: &[Call]) {
        let beat = |&Call { stage, pos, depth, count }: &Call, is_deciding: bool| Beat::Call {
            stage,
            pos,
            depth,
            count,
            is_deciding,
        };
        if self.detail == Detail::Passes {
            // The engine walks each group as soon as it has counted it. Here each pass is shown whole.
            for (stage, summary) in [(Stage::Search, Stage::Searched), (Stage::Walk, Stage::Walked)] {
                self.beats.extend(calls.iter().filter(|call| call.stage == stage).map(|call| beat(call, false)));
                self.beats.extend(calls.iter().any(|call| call.stage == stage).then_some(Beat::Passed(summary)));
            }
            return;
        }
        for (at, call) in calls.iter().enumerate() {
            let (is_search, next_depth) = (call.stage == Stage::Search, calls.get(at + 1).map_or(1, |next| next.depth));
            self.beats.push_back(beat(call, is_search && next_depth == 1 && !self.shows_returns));
            if self.shows_returns {
                let stage = if is_search { Stage::SearchReturn } else { Stage::WalkReturn };
                self.beats.extend((next_depth..=call.depth).map(|_| Beat::Return { stage, count: call.count }));
            }
        }
        self.beats.extend((!calls.is_empty()).then_some(Beat::Passed(Stage::Searched)));
    }

    /// Reads up to the end of a link or move, so that even its first call knows what will pop.
    fn read_ahead(&mut self) -> bool {
        let drop = |stage, falls, field| Beat::Drop(Box::new(Dropped { stage, falls, field }));
        let mut calls = Vec::new();
        while let Some(event) = self.trace.next() {
            match event {
                Event::Start { .. } => {}
                Event::Search { pos, depth, count } => calls.push(Call { stage: Stage::Search, pos, depth, count }),
                Event::Walk { pos, depth, count } => calls.push(Call { stage: Stage::Walk, pos, depth, count }),
                Event::Rest {} if calls.is_empty() => {}
                Event::Rest {} => {
                    self.plan_calls(&calls);
                    self.frame.link = None;
                    return true;
                }
                Event::Link { link, erased, cracked, falls, field } => {
                    self.plan_calls(&calls);
                    self.beats.extend([Beat::Erase(Box::new((erased, cracked))), drop(Stage::Fall, falls, field)]);
                    self.frame.link = Some(link);
                    return true;
                }
                Event::Settle { falls, field } => {
                    self.beats.push_back(drop(Stage::Settle, falls, field));
                    return true;
                }
                Event::Move { number, landed, discarded, field, .. } => {
                    let frame = &mut self.frame;
                    // The puyos come from just above the field, keeping their order.
                    let height_of = |pos: Pos| field.height() + pos.row() - frame.field.top(pos.column());
                    let falls = landed.into_iter().map(|pos| (Pos::new(pos.column(), height_of(pos)), pos)).collect();
                    self.beats.push_back(drop(Stage::Move, falls, field));
                    (frame.moves_played, frame.discarded) = (number, discarded);
                    (frame.link, frame.chain) = (None, 0);
                    return true;
                }
                Event::End { report } => self.report = Some(report),
            }
        }
        false
    }
}

fn apply(beat: Beat, frame: &mut Frame) {
    frame.is_deciding = false;
    match beat {
        Beat::Return { stage, count } => {
            (frame.stage, frame.count, frame.returned) = (stage, count, frame.calls.pop());
            frame.is_deciding = stage == Stage::SearchReturn && frame.calls.is_empty();
        }
        Beat::Call { stage, pos, depth, count, is_deciding } => {
            (frame.stage, frame.count, frame.is_deciding) = (stage, count, is_deciding);
            frame.calls.truncate(depth - 1);
            frame.calls.push(pos);
            match stage {
                Stage::Search => flags(frame, pos).searched = true,
                _ => flags(frame, pos).erased = true,
            }
        }
        Beat::Passed(stage) => {
            frame.stage = stage;
            frame.calls.clear();
        }
        Beat::Erase(cells) => {
            let (erased, cracked) = *cells;
            erased.into_iter().for_each(|pos| flags(frame, pos).erased = true);
            cracked.into_iter().for_each(|pos| flags(frame, pos).cracked = true);
            if let Some(link) = &frame.link {
                (frame.chain, frame.score) = (link.number(), link.total());
                frame.nuisance += link.nuisance();
            }
            frame.stage = Stage::Erase;
            frame.step += 1;
        }
        Beat::Drop(dropped) => {
            let Dropped { stage, falls, field } = *dropped;
            (frame.stage, frame.field) = (stage, field);
            frame.flags.fill(Flags::default());
            falls.iter().for_each(|&(_, to)| flags(frame, to).fell = true);
            frame.falls = falls;
            frame.step += 1;
        }
    }
}

fn flags(frame: &mut Frame, pos: Pos) -> &mut Flags {
    &mut frame.flags[frame.field.index(pos)]
}
