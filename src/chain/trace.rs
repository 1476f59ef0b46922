//! A chain as a lazy stream of events.

use std::collections::VecDeque;
use std::iter::FusedIterator;
use std::mem;
use std::sync::Arc;

use crate::chain::event::Event;
use crate::chain::replay::admit;
use crate::chain::script::Script;
use crate::engine::grid::{Grid, Observer};
use crate::error::Error;
use crate::game::field::Field;
use crate::game::moves::{Landing, Move};
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::score::link::Link;
use crate::score::outcome::Report;
use crate::score::scorer::Scorer;
use crate::words::Message;

/// Follows a field's chain, and then each move and its chain, event by event.
///
/// ```
/// use puyo::{Event, Rules, trace};
///
/// let mut groups = Vec::new();
/// for event in trace(&".G../.R../.RG./RRGG".parse()?, &[], &Rules::default())? {
///     if let Event::Link { link, .. } = event {
///         groups.push(link.to_string());
///     }
/// }
/// assert_eq!(groups, ["4 red", "4 green"]);
/// # Ok::<(), puyo::Error>(())
/// ```
///
/// # Errors
/// As for [`replay`](crate::replay).
pub fn trace(field: &Field, moves: &[Move], rules: &Rules) -> Result<Trace, Error> {
    let (field, rules) = admit(field, moves, rules)?;
    Ok(Trace::new(Arc::new(Script::new(&field, moves, &rules))))
}

/// The [`Event`]s of a chain, computed one link at a time. Made by [`trace`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Trace {
    grid: Grid,
    pub(crate) script: Arc<Script>,
    scorer: Scorer,
    links: Vec<Link>,
    phase: Phase,
    recorder: Recorder,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    Chain,
    Resting,
    Ended,
}

impl Trace {
    pub(crate) fn new(script: Arc<Script>) -> Self {
        Self {
            grid: Grid::new(&script.start, &script.rules),
            scorer: Scorer::new(&script.rules),
            script,
            links: Vec::new(),
            phase: Phase::Start,
            recorder: Recorder::default(),
        }
    }

    /// The field's own chain, with no moves.
    pub(crate) fn of_field(field: &Field, rules: &Rules) -> Self {
        Self::new(Arc::new(Script::new(field, &[], rules)))
    }

    /// For a puzzle from [`Scene::trace`](crate::Scene::trace): its goal and its pairs, a line each.
    #[doc(hidden)]
    pub fn task(&self) -> Vec<Message> {
        self.script.task()
    }

    /// Sentences on how the moves end, if there is anything to say: whether they solve the puzzle,
    /// and whether they fill the death cell.
    #[doc(hidden)]
    pub fn verdicts(&self) -> Vec<Message> {
        self.script.verdicts()
    }

    /// Sets whether every recursive call of `search` and `walk` is reported too.
    pub fn with_calls(mut self, calls: bool) -> Self {
        self.recorder.wants_calls = calls;
        self
    }

    fn start(&mut self) -> Phase {
        self.recorder.events.push_back(Event::Start { field: self.script.start.clone() });
        if self.script.rules.settles() {
            self.grid.fall(&mut self.recorder);
        }
        let falls = mem::take(&mut self.recorder.falls);
        if !falls.is_empty() {
            self.recorder.events.push_back(Event::Settle { falls, field: self.grid.field() });
        }
        if self.script.rules.waits_for_move() && !self.script.moves.is_empty() { Phase::Resting } else { Phase::Chain }
    }

    fn next_link(&mut self) -> Phase {
        let Some(popped) = self.grid.link(&mut self.recorder) else {
            self.recorder.events.push_back(Event::Rest {});
            return Phase::Resting;
        };
        let link = self.scorer.link(popped);
        self.links.push(link.clone());
        let Recorder { events, erased, cracked, falls, .. } = &mut self.recorder;
        let (erased, cracked, falls) = (mem::take(erased), mem::take(cracked), mem::take(falls));
        events.push_back(Event::Link { link, erased, cracked, falls, field: self.grid.field() });
        Phase::Chain
    }

    fn next_move(&mut self) -> Phase {
        let mut field = self.grid.field();
        let Some(played) = self.script.moves.get(self.scorer.moves_played()).cloned() else {
            let report = Report::new(self.scorer.outcome(field), mem::take(&mut self.links));
            self.recorder.events.push_back(Event::End { report });
            return Phase::Ended;
        };
        self.scorer.next_move(&field);
        let Landing { landed, discarded } = played.land(&mut field);
        self.grid = Grid::new(&field, &self.script.rules);
        let number = self.scorer.moves_played();
        self.recorder.events.push_back(Event::Move { number, played, landed, discarded, field });
        Phase::Chain
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.recorder.events.is_empty() {
            self.phase = match self.phase {
                Phase::Start => self.start(),
                Phase::Chain => self.next_link(),
                Phase::Resting => self.next_move(),
                Phase::Ended => Phase::Ended,
            };
        }
        self.recorder.events.pop_front()
    }
}

impl FusedIterator for Trace {}

/// Writes down what the engine does in one link.
#[derive(Clone, Debug, Default)]
struct Recorder {
    wants_calls: bool,
    events: VecDeque<Event>,
    erased: Vec<Pos>,
    cracked: Vec<Pos>,
    falls: Vec<(Pos, Pos)>,
}

impl Observer for Recorder {
    fn searched(&mut self, pos: Pos, depth: usize, count: usize) {
        if self.wants_calls {
            self.events.push_back(Event::Search { pos, depth, count });
        }
    }

    fn walked(&mut self, pos: Pos, depth: usize, count: usize) {
        if self.wants_calls {
            self.events.push_back(Event::Walk { pos, depth, count });
        }
    }

    fn removed(&mut self, pos: Pos) {
        self.erased.push(pos);
    }

    fn cracked(&mut self, pos: Pos) {
        self.cracked.push(pos);
    }

    fn fell(&mut self, from: Pos, to: Pos) {
        self.falls.push((from, to));
    }
}
