//! The variants of a puzzle, printed as they are found.

use std::io::Write;

use anyhow::{Result, ensure};
use puyo::{Scene, VariantSearch};

use super::args::Args;
use crate::cli::io::input::Source;
use crate::cli::io::{interrupt, messages};
use crate::cli::puzzle::Steps;
use crate::cli::status::Status;
use crate::cli::watch::Watch;
use crate::cli::words::{say, words};

const WORK_PER_SLICE: u32 = 10_000;

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Status> {
    let mut search = VariantSearch::new(&read(args)?)?;
    interrupt::catch()?;
    let watch = Watch::start(args.timeout);
    let (wanted, mut printed) = (args.count.map_or(usize::MAX, usize::from), 0);
    let is_complete = loop {
        let has_ended = search.advance(WORK_PER_SLICE);
        for variant in search.take_found().iter().take(wanted - printed) {
            watch.progress.above(|| {
                if !args.wants_json() {
                    messages::note(words().say(variant));
                }
                args.write(variant.scene(), Some(&variant.to_string()), out)
            })?;
            printed += 1;
        }
        if has_ended || printed == wanted {
            break true;
        }
        if watch.must_stop() {
            break false;
        }
        watch.show(search.progress());
    };
    drop(watch);

    if !is_complete {
        messages::note(say!("command.incomplete-after", count = printed));
    } else if printed == 0 {
        messages::note(say!("command.generate.no-variant"));
    }
    Ok(Status::of_search(printed > 0, is_complete))
}

fn read(args: &Args) -> Result<Scene> {
    ensure!(!args.field.has_moves(), say!("command.puzzle.moves"));
    let source = Source::new(args.from.as_deref())?;
    let mut scene = source.read(&args.field)?.scene;
    if let Some(Steps(steps)) = &args.pairs {
        scene.set_turns(Vec::new(), steps.clone())?;
    }
    if args.goal.is_some() {
        scene.set_goal(args.goal.clone());
    }
    ensure!(scene.goal().is_some(), say!("command.puzzle.no-goal"));
    source.print_notes(&scene);
    Ok(scene)
}
