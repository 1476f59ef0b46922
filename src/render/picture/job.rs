//! What every picture does with a trace: survey it, then draw it.

use std::io;

use crate::chain::frame::{Frame, Stage};
use crate::chain::trace::Trace;
use crate::message;
use crate::render::style::{Style, heading, summary};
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
        let mut returns = 0;
        let report = self.style.for_each_frame(self.trace.clone(), self.shows_returns, |frame| {
            self.frames += 1;
            returns += usize::from(matches!(frame.stage, Stage::SearchReturn | Stage::WalkReturn));
            if self.frames - returns > most {
                let why = match self.style.scale() {
                    1 => message!("refusal.too-many", most),
                    scale => message!("refusal.too-many-at-scale", most, scale),
                };
                return Err(self.style.refusal(&why));
            }
            measure(frame);
            Ok(())
        })?;
        if self.frames == 0 {
            return Err(self.style.refusal(&message!("refusal.no-snapshot", outcome = report.outcome())));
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
        let parts = [heading(&self.trace.script)].into_iter().chain(self.trace.task());
        self.style
            .titled(&parts.reduce(|first, next| message!("sheet.sentences", first, next)).expect("there is a heading"))
    }

    /// The result and the verdicts. A puzzle that is not played yet has none.
    pub(super) fn result(&self, report: &Report) -> Option<String> {
        let (script, verdicts) = (&self.trace.script, self.trace.verdicts());
        if script.goal.is_some() && report.links().is_empty() && verdicts.is_empty() {
            return None;
        }
        let add = |text: String, next| {
            self.style.say(&message!("sheet.sentences", first = text.trim_end_matches(['.', '。']), next))
        };
        Some(verdicts.iter().fold(self.style.say(&summary(report, script.moves.len())), add))
    }

    pub(super) fn cells(&self) -> usize {
        self.trace.script.start.width() * self.trace.script.start.height()
    }
}
