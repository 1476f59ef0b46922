//! Keeping watch over a long search, between its slices: the progress bar, the time limit and Ctrl-C.

use std::time::{Duration, Instant};

use crate::cli::io::interrupt;
use crate::cli::io::progress::Progress;
use crate::cli::words::say;

/// The work of one slice, which takes a few milliseconds.
pub const SLICE: u32 = 2_000;

pub struct Watch {
    pub progress: Progress,
    started: Instant,
    timeout: Option<Duration>,
}

impl Watch {
    pub fn start(timeout: Option<Duration>) -> Self {
        Self {
            progress: Progress::new(&say!(
                "command.bar.search",
                bar = "{wide_bar}",
                percent = "{percent}",
                time = "{elapsed_precise}"
            )),
            started: Instant::now(),
            timeout,
        }
    }

    /// Whether the time is up, or Ctrl-C has been [caught](interrupt::catch).
    pub fn must_stop(&self) -> bool {
        interrupt::has_come() || self.timeout.is_some_and(|timeout| self.started.elapsed() >= timeout)
    }

    /// `done` is from 0 to 1.
    pub fn show(&self, done: f64) {
        self.progress.show((1000.0 * done) as u64, Some(1000));
    }
}

/// Runs a search to its end, with a progress bar if it is slow. `advance` does one slice of the work
/// that it is given, and returns whether the search has ended and how much of it is done.
pub fn run_to_end(mut advance: impl FnMut(u32) -> (bool, f64)) {
    let watch = Watch::start(None);
    while let (false, done) = advance(SLICE) {
        watch.show(done);
    }
}
