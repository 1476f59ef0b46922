//! Who searches the branches: the caller's own thread, or a crew whose solutions are read in the
//! branches' order.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::dead_ends::DeadEnds;
use super::puzzle::Puzzle;
use super::search::{self, Branch, Halt, Search};
use crate::error::{Error, ErrorKind};
use crate::game::placement::Placement;
use crate::message;

/// A thread that is this many solutions ahead of the reader waits, and so does one that is this
/// many branches ahead. That bounds memory however many solutions there are.
const SOLUTIONS_AHEAD: usize = 256;
const BRANCHES_AHEAD: usize = 512;
/// A thread looks this often whether the search has been stopped.
const WORK_BETWEEN_LOOKS: u64 = 1000;

/// A solution, the end of them all, or neither yet.
type Polled = Poll<Option<Vec<Placement>>>;
type Paths = Receiver<Vec<Placement>>;

/// The work, and how far it has come.
pub(super) struct Job {
    pub puzzle: Puzzle,
    pub branches: Vec<Branch>,
    pub branches_done: AtomicUsize,
    pub is_stopped: AtomicBool,
    next_branch: Mutex<usize>,
    dead_ends: Arc<DeadEnds>,
}

impl Job {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            branches: search::branches(puzzle),
            branches_done: AtomicUsize::new(0),
            is_stopped: AtomicBool::new(false),
            next_branch: Mutex::new(0),
            dead_ends: Arc::new(DeadEnds::new(puzzle.dead_ends_per_shard)),
        }
    }

    fn search(&self) -> Search {
        Search::new(&self.puzzle, Arc::clone(&self.dead_ends))
    }

    fn work(&self, announce: &SyncSender<Paths>) {
        let mut search = self.search();
        loop {
            let (sender, paths) = sync_channel(SOLUTIONS_AHEAD);
            // Announcing under the lock keeps the branches in order.
            let mut next = self.next_branch.lock().expect("no thread panics");
            let Some(branch) = self.branches.get(*next).filter(|_| announce.send(paths).is_ok()) else { return };
            *next += 1;
            drop(next);

            search.begin(branch);
            loop {
                match search.resume(&mut { WORK_BETWEEN_LOOKS }) {
                    _ if self.is_stopped.load(Ordering::Relaxed) => return,
                    // Sending fails only once the reader has gone, and that stops the search.
                    Halt::Found(path) => drop(sender.send(path)),
                    Halt::Paused => {}
                    Halt::Exhausted => break,
                }
            }
            self.branches_done.fetch_add(1, Ordering::Relaxed);
        }
    }
}

/// Searches only while it is polled.
pub(super) struct Solo(Search);

impl Solo {
    pub(super) fn new(job: &Job) -> Self {
        let mut search = job.search();
        job.branches.iter().take(1).for_each(|branch| search.begin(branch));
        Self(search)
    }

    /// Searches until the next solution, and takes the units that it uses from `work`.
    pub(super) fn poll(&mut self, job: &Job, work: &mut u64) -> Polled {
        while !job.is_stopped.load(Ordering::Relaxed) && job.branches_done.load(Ordering::Relaxed) < job.branches.len()
        {
            match self.0.resume(work) {
                Halt::Found(path) => return Poll::Ready(Some(path)),
                Halt::Paused => {}
                Halt::Exhausted => {
                    let done = job.branches_done.fetch_add(1, Ordering::Relaxed) + 1;
                    job.branches.get(done).into_iter().for_each(|branch| self.0.begin(branch));
                }
            }
            if *work == 0 {
                return Poll::Pending;
            }
        }
        Poll::Ready(None)
    }
}

/// Threads that search ahead of the reader. Dropping it ends them.
pub(super) struct Crew {
    job: Arc<Job>,
    branches: Option<Receiver<Paths>>,
    current: Option<Paths>,
    threads: Vec<JoinHandle<()>>,
}

impl Crew {
    pub(super) fn start(job: &Arc<Job>, threads: usize) -> Result<Self, Error> {
        let (announce, branches) = sync_channel(BRANCHES_AHEAD);
        let mut crew = Self { job: Arc::clone(job), branches: Some(branches), current: None, threads: Vec::new() };
        for _ in 0..threads {
            let (job, announce) = (Arc::clone(job), announce.clone());
            let thread = thread::Builder::new().spawn(move || job.work(&announce));
            crew.threads.push(thread.map_err(|cause| {
                Error::new(ErrorKind::Limit, message!("solver.no-thread", cause = cause.to_string()))
            })?);
        }
        Ok(crew)
    }

    /// Waits for the next solution. The threads work meanwhile, so each microsecond is taken from `work`.
    pub(super) fn poll(&mut self, work: &mut u64) -> Polled {
        loop {
            match (&self.current, &self.branches) {
                (Some(paths), _) => match receive(paths, work) {
                    Ok(path) => return Poll::Ready(Some(path)),
                    Err(RecvTimeoutError::Timeout) => return Poll::Pending,
                    Err(RecvTimeoutError::Disconnected) => self.current = None,
                },
                (None, Some(branches)) => match receive(branches, work) {
                    Ok(paths) => self.current = Some(paths),
                    Err(RecvTimeoutError::Timeout) => return Poll::Pending,
                    Err(RecvTimeoutError::Disconnected) => self.branches = None,
                },
                (None, None) => return Poll::Ready(None),
            }
        }
    }
}

fn receive<T>(channel: &Receiver<T>, micros: &mut u64) -> Result<T, RecvTimeoutError> {
    if let Ok(message) = channel.try_recv() {
        return Ok(message);
    }
    let started = Instant::now();
    let received = channel.recv_timeout(Duration::from_micros(*micros));
    *micros = micros.saturating_sub(started.elapsed().as_micros() as u64);
    received
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.job.is_stopped.store(true, Ordering::Relaxed);
        (self.branches, self.current) = (None, None);
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
