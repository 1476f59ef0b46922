//! Every solution of a goal, listed as they are found.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use puyo::{Goal, Puzzle, Solution, Solutions};
use serde_json::json;

use super::args::Args;
use super::deal::Deal;
use crate::cli::io::json::SCHEMA;
use crate::cli::io::{interrupt, messages, output};
use crate::cli::options::TextOrJson;
use crate::cli::status::Status;
use crate::cli::watch::{SLICE, Watch};
use crate::cli::words::{say, words};

/// How a search went.
struct Tally {
    count: u64,
    first: Option<Solution>,
    is_complete: bool,
}

pub fn run(args: &Args, deal: &Deal, goal: &Goal) -> Result<Status> {
    let puzzle = Puzzle::new(deal.scene.field(), &deal.steps, goal, deal.scene.rules())?;
    interrupt::catch()?;
    let solutions = puyo::solve(&puzzle.with_threads(args.threads.count()))?;

    let tally = output::to_stdout(|out| {
        if args.format == Some(TextOrJson::Json) {
            return write_json(args, solutions, goal, out);
        }
        deal.write_heading(&words().say(goal), out)?;
        let tally = list(args, solutions, out, |out, _, solution| deal.write_solution(solution, out))?;
        let end = match (tally.count, tally.is_complete) {
            (0, true) => say!("command.solve.none"),

            (count, true) => say!("command.solve.all", count),
            (1, false) if args.first => say!("command.solve.first"),
            (count, false) => say!("command.solve.some", count),
        };
        writeln!(out, "{}{end}", if tally.count > 0 { "\n" } else { "" })?;
        if let Some(first) = tally.first.as_ref().filter(|_| args.trace) {
            deal.write_trace(first, Some(goal), out)?;
        }
        Ok(tally)
    })?;
    Ok(Status::of_search(tally.count > 0, tally.is_complete))
}

/// The solutions stream, so their count comes after them.
fn write_json(args: &Args, solutions: Solutions, goal: &Goal, out: &mut dyn Write) -> Result<Tally> {
    write!(out, r#"{{"schema":{SCHEMA},"goal_in_words":{},"solutions":["#, json!(goal.to_string()))?;
    let tally = list(args, solutions, out, |out, earlier, solution| {
        write!(out, r#"{}"{solution}""#, if earlier > 0 { "," } else { "" })
    })?;
    writeln!(out, r#"],"count":{},"complete":{}}}"#, tally.count, tally.is_complete)?;
    if !tally.is_complete && !args.first {
        messages::note(say!("command.incomplete"));
    }
    Ok(tally)
}

fn list(
    args: &Args,
    mut solutions: Solutions,
    out: &mut dyn Write,
    write: impl Fn(&mut dyn Write, u64, &Solution) -> io::Result<()>,
) -> Result<Tally> {
    let (watch, shares_screen) = (Watch::start(args.timeout), io::stdout().is_terminal());
    let mut tally = Tally { count: 0, first: None, is_complete: false };
    loop {
        let has_ended = solutions.advance(SLICE);
        for solution in solutions.take_found() {
            if shares_screen {
                watch.progress.above(|| write(out, tally.count, &solution).and_then(|()| out.flush()))?;
            } else {
                write(out, tally.count, &solution)?;
            }
            tally.count += 1;
            tally.first.get_or_insert(solution);
            if args.first {
                return Ok(tally);
            }
        }
        if has_ended {
            return Ok(Tally { is_complete: solutions.is_complete(), ..tally });
        }
        out.flush()?;
        if watch.must_stop() {
            solutions.stop();
        } else if !shares_screen || args.format != Some(TextOrJson::Json) {
            watch.show(solutions.progress());
        }
    }
}
