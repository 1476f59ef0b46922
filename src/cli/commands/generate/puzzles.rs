//! New puzzles, made by several threads and printed in order.

use std::collections::HashSet;
use std::io::Write;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use puyo::{Cell, ErrorKind, Field, Goal, Pos, PuzzleSearch, Scene};

use super::args::Args;
use crate::cli::io::messages;
use crate::cli::io::progress::Progress;
use crate::cli::status::Status;
use crate::cli::words::say;

/// After this many puzzles in a row that look like earlier ones, few new ones are left to find.
const MOST_REPEATS: usize = 100;
/// A thread that is this many puzzles ahead of the printing waits.
const PUZZLES_AHEAD: usize = 16;

type Made = Result<Scene, puyo::Error>;

#[derive(Clone, Copy)]
pub enum Scale {
    Level(usize),
    Difficulty(usize),
}

pub fn run(args: &Args, scale: Scale, out: &mut dyn Write) -> Result<Status> {
    let count = args.count.map_or(1, usize::from);
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let order = Order { scale, seed, goal: args.goal.clone(), colors: args.colors };
    // A fault in the settings is known before any work is done, and is told before anything else.
    if let Err(error) = order.search(0)?.finish()
        && error.kind() == ErrorKind::Unsupported
    {
        return Err(error.into());
    }
    if args.seed.is_none() {
        messages::note(say!("command.generate.seed", seed));
    }

    let deadline = args.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let makers = start_makers(&order, args.threads.count().min(count))?;
    let progress = Progress::new(&say!(
        "command.bar.puzzles",
        bar = "{wide_bar}",
        done = "{pos}",
        all = "{len}",
        time = "{elapsed_precise}"
    ));
    let (mut shapes, mut repeats) = (HashSet::new(), 0);
    for maker in makers.iter().cycle() {
        let Some(made) = wait_for(maker, deadline, || progress.show(shapes.len() as u64, Some(count as u64)))? else {
            drop(progress);
            messages::note(say!("command.incomplete-after", count = shapes.len()));
            return Ok(Status::of_search(!shapes.is_empty(), false));
        };
        let failure = match made {
            Ok(puzzle) if shapes.insert(shape(puzzle.field())) => {
                progress.above(|| args.write(&puzzle, None, out))?;
                if shapes.len() == count {
                    break;
                }
                repeats = 0;
                continue;
            }
            Ok(_) if repeats < MOST_REPEATS => {
                repeats += 1;
                continue;
            }
            Ok(_) => anyhow!(say!("command.generate.gave-up", made = shapes.len(), count)),
            Err(error) => error.into(),
        };
        drop(progress);
        messages::error(&failure);
        return Ok(if shapes.is_empty() { Status::Unknown } else { Status::Negative });
    }
    Ok(Status::Done)
}

/// What the puzzles of one run have in common.
#[derive(Clone)]
struct Order {
    scale: Scale,
    seed: u64,
    goal: Option<Goal>,
    colors: Option<usize>,
}

impl Order {
    /// Each puzzle has a seed of its own, so it does not matter which thread makes it.
    fn search(&self, index: u64) -> Result<PuzzleSearch, puyo::Error> {
        // With the index in the high half, the runs of two small seeds share no puzzle's seed.
        let seed = self.seed.wrapping_add(index << 32);
        let mut search = match self.scale {
            Scale::Level(level) => PuzzleSearch::new(level, seed)?,
            Scale::Difficulty(difficulty) => PuzzleSearch::of_difficulty(difficulty, seed)?,
        };
        if let Some(goal) = &self.goal {
            search = search.with_goal(goal);
        }
        if let Some(colors) = self.colors {
            search = search.with_colors(colors);
        }
        Ok(search)
    }

    fn make(&self, index: u64) -> Made {
        let mut search = self.search(index)?;
        while !search.advance(u32::MAX) {}
        search.finish()
    }
}

/// Of three threads, the first makes puzzles 0, 3, 6 and so on. So reading each in turn gives the puzzles in order.
/// Nobody waits for the threads: they end with the process.
fn start_makers(order: &Order, threads: usize) -> Result<Vec<Receiver<Made>>> {
    let mut makers = Vec::new();
    for first in 0..threads as u64 {
        let (order, (sender, maker)) = (order.clone(), sync_channel(PUZZLES_AHEAD));
        let work = move || (first..).step_by(threads).try_for_each(|index| sender.send(order.make(index)).ok());
        thread::Builder::new().spawn(work).with_context(|| say!("command.generate.thread"))?;
        makers.push(maker);
    }
    Ok(makers)
}

/// `None` once the deadline has passed.
fn wait_for(maker: &Receiver<Made>, deadline: Option<Instant>, show_progress: impl Fn()) -> Result<Option<Made>> {
    while deadline.is_none_or(|deadline| Instant::now() < deadline) {
        show_progress();
        match maker.recv_timeout(Duration::from_millis(10)) {
            Err(RecvTimeoutError::Timeout) => {}
            received => return Ok(Some(received?)),
        }
    }
    Ok(None)
}

/// Two fields have the same shape if one is the other with other colours, moved sideways or mirrored.
fn shape(field: &Field) -> Vec<u8> {
    let spelled = |columns: &[usize]| {
        let (mut kinds, mut letters) = (vec![Cell::Empty, Cell::Nuisance], Vec::new());
        for &column in columns {
            for cell in (1..).map_while(|row| field.get(Pos::new(column, row))) {
                if !kinds.contains(&cell) {
                    kinds.push(cell);
                }
                letters.extend(kinds.iter().position(|&kind| kind == cell).map(|number| number as u8));
            }
        }
        letters
    };
    let is_used = |&column: &usize| field.get(Pos::new(column, 1)) != Some(Cell::Empty);
    let mut columns: Vec<usize> = (1..=field.width()).filter(is_used).collect();
    let from_the_left = spelled(&columns);
    columns.reverse();
    from_the_left.min(spelled(&columns))
}
