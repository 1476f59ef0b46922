//! `puyo check`
//!
//! The `judge` runs the `program` on the `cases` until one fails. That `finding` is shrunk, and the `diagnosis`
//! compares the program with a `model` of each of the known `mistakes`. Then the `report` is written.

mod case;
mod cases;
mod diagnosis;
mod facts;
mod files;
mod finding;
mod given;
mod gravity;
mod grid;
mod judge;
mod mistakes;
mod model;
mod process;
mod program;
mod report;
mod setup;
mod shrink;
mod suspects;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use self::case::Task;
use self::files::Files;
use self::finding::Finding;
use self::judge::Judge;
use self::program::{Channel, Program};
use crate::cli::io::input::Source;
use crate::cli::io::progress::Progress;
use crate::cli::io::{file, interrupt, output};
use crate::cli::options::parse_seconds;
use crate::cli::status::Status;
use crate::cli::words::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    task: Option<Task>,

    #[arg(long, value_name = "N", default_value = "500")]
    cases: NonZeroUsize,

    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,

    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_seconds)]
    timeout: Duration,

    #[arg(long, value_name = "NAME", value_parser = Files::named)]
    files: Option<Files>,

    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seed"])]
    input: Option<PathBuf>,

    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(path) = &args.save {
        let is_program = args.program.iter().any(|word| Source::File(Path::new(word)).is_stored_at(path));
        ensure!(!is_program, say!("check.save-over-program", file = path.display().to_string()));
    }
    let given = args.input.as_deref().map(|path| given::read(Source::new(Some(path))?, args.task)).transpose()?;

    interrupt::catch()?;
    let program = Program::new(&args.program, setup::how_to_start(&args.program));
    let mut judge = Judge::new(program, args.files.clone().map_or(Channel::Streams, Channel::Files), args.timeout);
    let (finding, all_is_well) = match given {
        Some(case) => (judge.failure(&case)?.map(|failure| Finding::new(case, failure)), say!("check.right")),
        None => (search(args, judge)?, say!("check.all-right", count = args.cases.get())),
    };
    let Some(finding) = finding else {
        output::to_stdout(|out| Ok(writeln!(out, "{all_is_well}")?))?;
        return Ok(Status::Done);
    };

    // A finding is worth reading even if it cannot be saved.
    let save = |path| file::write(path, |out| Ok(out.write_all(finding.case.input().as_bytes())?));
    let saved = args.save.as_deref().map(|path| save(path).map(|()| path)).transpose();
    let file = saved.as_ref().ok().copied().flatten().or(args.input.as_deref().filter(|path| path.is_file()));
    match output::to_stdout(|out| report::write(&finding, file, out)) {
        Err(error) if !output::is_closed_pipe(&error) => Err(error),
        _ => saved.map(|_| Status::Negative),
    }
}

fn search(args: &Args, mut judge: Judge) -> Result<Option<Finding>> {
    let progress =
        Progress::new(&say!("check.progress", bar = "{wide_bar}", done = "{pos}", all = "{len}", time = "{eta}"));
    for (number, case) in (1..=args.cases.get()).zip(cases::all(args.task.unwrap_or(Task::Boj), args.seed)) {
        if let Some(failure) = judge.failure(&case)? {
            drop(progress);
            return Finding::examine(number, case, failure, judge).map(Some);
        }
        progress.show(number as u64, Some(args.cases.get() as u64));
    }
    Ok(None)
}
