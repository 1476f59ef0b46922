//! Marks the program's answers, and remembers them as evidence.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

use super::case::Case;
use super::files::Files;
use super::program::{Channel, Failure, Program};
use crate::cli::io::progress::Progress;
use crate::cli::words::say;

/// Each costs a whole timeout.
const MOST_HANGS: usize = 3;
/// A long run that finds nothing must not fill the memory.
const MOST_REMEMBERED: usize = 2000;
/// A plain solution scans the whole field for each link, so a chain gets the timeout once for each this many links.
const LINKS_PER_TIMEOUT: usize = 50;

pub struct Judge {
    program: Program,
    channel: Channel,
    timeout: Duration,
    verdicts: BTreeMap<Case, Option<Failure>>,
    hangs: usize,
    progress: Option<Progress>,
}

impl Judge {
    pub fn new(program: Program, channel: Channel, timeout: Duration) -> Self {
        Self { program, channel, timeout, verdicts: BTreeMap::new(), hangs: 0, progress: None }
    }

    /// Shows a count of the fields tried, until the judge is dropped.
    pub fn with_progress(self) -> Self {
        Self { progress: Some(Progress::new(&say!("check.examining", tried = "{pos}"))), ..self }
    }

    pub fn files(&self) -> Option<&Files> {
        self.channel.files()
    }

    /// An experiment with another channel, which is not remembered.
    pub fn would_pass(&self, case: &Case, channel: &Channel) -> Result<bool> {
        Ok(self.mark(case, channel)?.is_none())
    }

    fn mark(&self, case: &Case, channel: &Channel) -> Result<Option<Failure>> {
        let timeout = self.timeout.saturating_mul(case.links().div_ceil(LINKS_PER_TIMEOUT).max(1) as u32);
        Ok(match self.program.run(&case.input(), channel, timeout)? {
            Err(failure) => Some(failure),
            Ok(output) => match case.parse_answer(&output) {
                None => Some(Failure::Malformed(output)),
                Some(answer) => (answer != case.right_answer()).then_some(Failure::Wrong(answer)),
            },
        })
    }

    pub fn failure(&mut self, case: &Case) -> Result<Option<Failure>> {
        let failure = self.mark(case, &self.channel)?;
        self.hangs += usize::from(matches!(failure, Some(Failure::Hang(_))));
        if failure.is_some() || self.progress.is_some() || self.verdicts.len() < MOST_REMEMBERED {
            self.verdicts.insert(case.clone(), failure.clone());
        }
        self.progress.iter().for_each(|progress| progress.show(self.verdicts.len() as u64, None));
        Ok(failure)
    }

    /// Runs a new case, unless the program has hung too often. Returns any failure that is known for it.
    pub fn probe(&mut self, case: &Case) -> Result<Option<&Failure>> {
        if !self.has_tried(case) && !self.has_given_up() {
            self.failure(case)?;
        }
        Ok(self.verdicts.get(case).and_then(Option::as_ref))
    }

    pub fn has_tried(&self, case: &Case) -> bool {
        self.verdicts.contains_key(case)
    }

    pub fn has_given_up(&self) -> bool {
        self.hangs >= MOST_HANGS
    }

    pub fn verdicts(&self) -> impl Iterator<Item = (&Case, Option<&Failure>)> {
        self.verdicts.iter().map(|(case, failure)| (case, failure.as_ref()))
    }
}
