//! The solutions of a puzzle, as they are found.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::task::Poll;

use super::puzzle::Puzzle;
use super::solution::Solution;
use super::workers::{Crew, Job, Solo};
use crate::error::Error;

/// Starts to search for every solution. With one thread, the default, none is spawned: the search
/// runs as its solutions are read.
///
/// ```
/// use puyo::{Puzzle, Reader, solve};
///
/// let scene = Reader::new().read("https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03")?;
/// let puzzle = Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules())?;
/// let solutions: Vec<String> = solve(&puzzle.with_threads(2))?.map(|solution| solution.to_string()).collect();
/// assert_eq!(solutions, ["4L 1R"]);
/// # Ok::<(), puyo::Error>(())
/// ```
///
/// # Errors
/// If a thread cannot be started.
pub fn solve(puzzle: &Puzzle) -> Result<Solutions, Error> {
    let job = Arc::new(Job::new(puzzle));
    let workers = match puzzle.threads.min(job.branches.len()) {
        0 | 1 => Workers::Solo(Box::new(Solo::new(&job))),
        threads => Workers::Crew(Crew::start(&job, threads)?),
    };
    Ok(Solutions { job, workers, found: VecDeque::new() })
}

/// The solutions of a puzzle, sorted, as they are found. Made by [`solve`].
///
/// Their order does not depend on the threads. Dropping this ends the search.
///
/// As an iterator it waits for each solution. To search in slices, use [`advance`](Self::advance):
///
/// ```
/// use puyo::{Puzzle, Reader, solve};
///
/// let scene = Reader::new().read("https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03")?;
/// let mut solutions = solve(&Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules())?)?;
/// while !solutions.advance(10_000) {}
/// assert_eq!(solutions.take_found().len(), 1);
/// # Ok::<(), puyo::Error>(())
/// ```
#[must_use]
pub struct Solutions {
    job: Arc<Job>,
    workers: Workers,
    /// What `advance` has found, and nobody has taken yet.
    found: VecDeque<Solution>,
}

enum Workers {
    Solo(Box<Solo>),
    Crew(Crew),
}

impl Solutions {
    /// Does about this much work, and returns whether the search has ended. A unit takes very roughly
    /// a microsecond. With several threads, which search on between the calls, this waits for that long.
    pub fn advance(&mut self, work: u32) -> bool {
        let mut work = u64::from(work);
        loop {
            match self.search(&mut work) {
                Poll::Ready(Some(solution)) => self.found.push_back(solution),
                Poll::Ready(None) => return true,
                Poll::Pending => return false,
            }
            // Each solution counts too, or a puzzle with millions of them would fill the memory.
            work = work.saturating_sub(1);
            if work == 0 {
                return false;
            }
        }
    }

    /// The solutions that [`advance`](Self::advance) has found and that have not been read yet, in order.
    pub fn take_found(&mut self) -> Vec<Solution> {
        std::mem::take(&mut self.found).into()
    }

    fn search(&mut self, work: &mut u64) -> Poll<Option<Solution>> {
        let polled = match &mut self.workers {
            Workers::Solo(solo) => solo.poll(&self.job, work),
            Workers::Crew(crew) => crew.poll(work),
        };
        match polled.map(|path| Some(Solution::new(&self.job.puzzle.steps, &path?))) {
            Poll::Ready(Some(solution)) if !self.job.puzzle.is_playable(solution.moves()) => Poll::Pending,
            polled => polled,
        }
    }

    /// Ends the search early. What has been found can still be read.
    pub fn stop(&mut self) {
        self.job.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Roughly how much has been searched, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_complete() {
            1.0
        } else {
            self.job.branches_done.load(Ordering::Relaxed) as f64 / self.job.branches.len() as f64
        }
    }

    /// Whether the search has run to its end, so that this gives every solution.
    pub fn is_complete(&self) -> bool {
        self.job.branches_done.load(Ordering::Relaxed) == self.job.branches.len()
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        if let Some(solution) = self.found.pop_front() {
            return Some(solution);
        }
        loop {
            let mut work = u64::MAX;
            if let Poll::Ready(solution) = self.search(&mut work) {
                return solution;
            }
        }
    }
}

impl std::fmt::Debug for Solutions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solutions").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
