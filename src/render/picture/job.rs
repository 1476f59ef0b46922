//! What every picture does with a trace: survey it, then draw it.

use std::io;

use crate::chain::frame::{Frame, Stage};
use crate::chain::trace::Trace;
use crate::render::style::{Style, summary};
use crate::score::outcome::Report;

/// One picture to make.
pub(in crate::render) struct Job<'a> {
    pub(super) style: &'a Style,
    pub(super) trace: Trace,
    progress: &'a mut dyn FnMut(usize, usize),
    pub(super) frames: usize,
    pub(super) shows_returns: bool,
}

impl<'a> Job<'a> {
    pub(in crate::render) fn new(style: &'a Style, trace: Trace, progress: &'a mut dyn FnMut(usize, usize)) -> Self {
        Self { style, trace, progress, frames: 0, shows_returns: false }
    }

    /// Goes through the frames without drawing, to count them and to let a layout `measure` them.
    /// Stops as soon as there are more than `most`. Returns are not held against that, since they change no cell.
    pub(super) fn survey(&mut self, most: usize, mut measure: impl FnMut(&Frame)) -> io::Result<Report> {
        let refuse = |message: String| io::Error::new(io::ErrorKind::InvalidInput, message);
        let mut returns = 0;
        let report = self.style.for_each_frame(self.trace.clone(), self.shows_returns, |frame| {
            self.frames += 1;
            returns += usize::from(matches!(frame.stage, Stage::SearchReturn | Stage::WalkReturn));
            if self.frames - returns > most {
                return Err(refuse(format!(
                    "the picture would have more than {most} snapshots, the limit for this field and format; \
                     choose fewer links, or less detail"
                )));
            }
            measure(frame);
            Ok(())
        })?;
        if self.frames == 0 {
            return Err(refuse(format!("the chosen links leave nothing to draw; the result is {}", report.outcome())));
        }
        Ok(report)
    }

    pub(super) fn draw(self, mut draw: impl FnMut(&Frame) -> io::Result<()>) -> io::Result<Report> {
        let mut done = 0;
        self.style.for_each_frame(self.trace, self.shows_returns, |frame| {
            draw(frame)?;
            done += 1;
            (self.progress)(done, self.frames);
            Ok(())
        })
    }

    /// The title in the file's metadata.
    pub(super) fn heading(&self) -> String {
        [vec![self.style.heading(&self.trace)], self.trace.task()].concat().join(". ")
    }

    /// The result and the verdicts. A puzzle that is not played yet has none.
    pub(super) fn result(&self, report: &Report) -> Option<String> {
        let (script, verdicts) = (&self.trace.script, self.trace.verdicts());
        if script.goal.is_some() && report.links().is_empty() && verdicts.is_empty() {
            return None;
        }
        let summary = summary(report, script.moves.len());
        Some(verdicts.iter().fold(summary, |text, verdict| format!("{}. {verdict}", text.trim_end_matches('.'))))
    }

    pub(super) fn cells(&self) -> usize {
        self.trace.script.start.width() * self.trace.script.start.height()
    }
}
