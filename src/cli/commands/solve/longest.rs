//! `--goal "chain max"`: one way to the longest chain.

use std::io::Write;

use anyhow::Result;
use puyo::{LongestChain, LongestChainSearch};
use serde_json::json;

use super::args::Args;
use super::deal::Deal;
use crate::cli::io::json::SCHEMA;
use crate::cli::io::{interrupt, messages, output};
use crate::cli::options::TextOrJson;
use crate::cli::status::Status;
use crate::cli::watch::{SLICE, Watch};
use crate::cli::words::say;

pub fn run(args: &Args, deal: &Deal) -> Result<Status> {
    let search = LongestChainSearch::new(deal.scene.field(), &deal.steps, deal.scene.rules())?;
    interrupt::catch()?;
    let longest = run_until_stopped(search.with_threads(args.threads.count()), args);
    output::to_stdout(|out| match args.format {
        Some(TextOrJson::Json) => write_json(&longest, out),
        _ => write_text(&longest, args, deal, out),
    })?;
    Ok(Status::of_search(longest.solution().is_some(), longest.is_proved()))
}

fn run_until_stopped(mut search: LongestChainSearch, args: &Args) -> LongestChain {
    let watch = Watch::start(args.timeout);
    while !watch.must_stop() {
        if search.advance(SLICE) {
            return search.finish();
        }
        watch.show(search.progress());
    }
    watch.progress.above(|| messages::note(say!("command.incomplete")));
    search.finish()
}

fn write_json(longest: &LongestChain, out: &mut dyn Write) -> Result<()> {
    let solutions = Vec::from_iter(longest.solution().map(ToString::to_string));
    let object = json!({
        "schema": SCHEMA,
        "goal_in_words": puyo::message!("command.solve.longest").to_string(),
        "chains": longest.chains(),
        "solutions": solutions,
        "count": solutions.len(),
        "complete": longest.is_proved(),
    });
    Ok(writeln!(out, "{object}")?)
}

fn write_text(longest: &LongestChain, args: &Args, deal: &Deal, out: &mut dyn Write) -> Result<()> {
    deal.write_heading(&say!("command.solve.longest"), out)?;
    let Some(solution) = longest.solution() else {
        let verdict =
            if longest.is_proved() { say!("command.solve.no-chain") } else { say!("command.solve.no-chain-found") };
        return Ok(writeln!(out, "{verdict}")?);
    };
    deal.write_solution(solution, out)?;
    let chains = longest.chains();
    let verdict =
        if longest.is_proved() { say!("command.solve.proved", chains) } else { say!("command.solve.unproved", chains) };
    writeln!(out, "\n{verdict}")?;
    if args.trace { deal.write_trace(solution, None, out) } else { Ok(()) }
}
