//! `puyo run --batch`: one field to a line, on all cores, answered in order.
//!
//! Each thread takes whatever whole lines have arrived, answers them, and waits for its turn to
//! write. So a file goes through in large pieces, and a lone line from a pipe is answered at once.

mod alphabet;
mod answers;
mod bare;
mod chunks;
mod row_13;
mod turns;

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, ensure};

use self::answers::Answers;
use self::chunks::{Chunk, Chunks};
use self::turns::Turns;
use crate::cli::commands::run::style::Style;
use crate::cli::io::input::Source;
use crate::cli::io::progress::Progress;
use crate::cli::options::FieldOptions;
use crate::cli::status::Status;
use crate::cli::words::say;

pub fn run(source: Source, options: &FieldOptions, style: Style, fires: bool, threads: usize) -> Result<Status> {
    let size = if let Source::File(path) = source { path.metadata().ok().map(|file| file.len()) } else { None };
    let size = size.filter(|&size| size > 0);
    let chunks = Mutex::new(Chunks::new(source.open()?, options.encoding()));
    let (answers, turns) = (Answers::new(options.to_options(), style, fires)?, Turns::new(io::stdout()));
    let progress = Progress::new(&if size.is_some() {
        say!("command.bar.batch", bar = "{wide_bar}", percent = "{percent}", time = "{eta_precise}")
    } else {
        say!("command.bar.stream", spinner = "{spinner}", bytes = "{bytes}")
    });
    // Answers that scroll past are progress enough, and a bar would garble them.
    let shows_progress = !io::stdout().is_terminal();

    let work = || -> Result<()> {
        let mut chunk = Chunk::default();
        loop {
            let is_filled = chunks.lock().expect("no thread panics").fill(&mut chunk);
            if !is_filled.with_context(|| say!("command.cannot-read", name = source.name()))? {
                return Ok(());
            }
            let mut turn = turns.turn(chunk.index);
            answers.write(&chunk, &mut turn)?;
            turn.finish()?;
            if shows_progress {
                progress.show(chunk.bytes_read, size);
            }
        }
    };
    // Another thread may be waiting for input that never comes, so a failure cannot wait for it.
    let work_or_exit = || work().unwrap_or_else(|error| std::process::exit(crate::cli::status::failed(&error) as i32));
    thread::scope(|scope| -> io::Result<()> {
        for _ in 1..threads {
            thread::Builder::new().spawn_scoped(scope, work_or_exit)?;
        }
        work_or_exit();
        Ok(())
    })?;
    drop(progress);
    answers.row_13.tell();

    let bad = answers.bad_lines();
    ensure!(bad == 0, say!("command.batch.bad-lines", bad));
    Ok(Status::Done)
}
