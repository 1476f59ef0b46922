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

const GOAL_IN_WORDS: &str = "make the longest chain";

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
    watch.progress.above(|| messages::note("the search was stopped, and is incomplete"));
    search.finish()
}

fn write_json(longest: &LongestChain, out: &mut dyn Write) -> Result<()> {
    let solutions = Vec::from_iter(longest.solution().map(ToString::to_string));
    let object = json!({
        "schema": SCHEMA,
        "goal_in_words": GOAL_IN_WORDS,
        "chains": longest.chains(),
        "solutions": solutions,
        "count": solutions.len(),
        "complete": longest.is_proved(),
    });
    Ok(writeln!(out, "{object}")?)
}

fn write_text(longest: &LongestChain, args: &Args, deal: &Deal, out: &mut dyn Write) -> Result<()> {
    deal.write_heading(GOAL_IN_WORDS, out)?;
    let Some(solution) = longest.solution() else {
        let verdict = if longest.is_proved() { "No chain: proved." } else { "No chain found; there may be one." };
        return Ok(writeln!(out, "{verdict}")?);
    };
    deal.write_solution(solution, out)?;
    let links = if longest.chains() == 1 { "link" } else { "links" };
    let verdict =
        if longest.is_proved() { "proved the longest" } else { "the best found; there may be a longer chain" };
    writeln!(out, "\n{} {links}, {verdict}.", longest.chains())?;
    if args.trace { deal.write_trace(solution, None, out) } else { Ok(()) }
}
