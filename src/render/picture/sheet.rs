//! Captioned snapshots in rows, drawn one band at a time.

use std::io;

use super::drawing::{Drawing, text_width};
use super::font;
use super::job::Job;
use super::shape::Rgb;
use super::task;
use super::well::Well;
use crate::chain::frame::{Frame, Stage};
use crate::render::caption::wrapped;
use crate::render::style::{self, Style};
use crate::score::outcome::Report;

const MOST_PIXELS: usize = 100_000_000;
const MOST_CELLS: usize = 1_000_000;

const MARGIN: i32 = 24;
const GAP: i32 = 18;
const LINE: i32 = 21;
const NARROWEST_PANEL: i32 = 164;
const USUAL_WIDTH: i32 = 1600;

pub(super) struct Sheet {
    well: Well,
    panel_width: i32,
    band_height: i32,
    columns: i32,
    pub width: i32,
    pub height: i32,
    heading: Band,
}

/// Takes the bands of a picture, from the top.
pub(super) type Emit<'a> = &'a mut dyn FnMut(&Band) -> io::Result<()>;

/// A strip across the sheet, in its own coordinates.
pub(super) struct Band {
    pub top: i32,
    pub height: i32,
    /// Each with the words that describe it.
    pub parts: Vec<(String, Drawing)>,
}

impl Sheet {
    pub(super) fn plan(job: &mut Job) -> io::Result<Self> {
        let well = Well::new(&job.trace.script.start, 26, 1024);
        let panel_width = well.width().max(NARROWEST_PANEL);
        let panel_pixels = (panel_width + GAP) * (well.height() + 4 * LINE + GAP);
        let most = (MOST_PIXELS / panel_pixels as usize).min(MOST_CELLS / job.cells());
        let (style, mut caption_lines) = (job.style, 0);
        let report =
            job.survey(most, |frame| caption_lines = captions(style, frame, panel_width).len().max(caption_lines))?;

        let fitting = job.style.columns.unwrap_or((USUAL_WIDTH / (panel_width + GAP)).max(1) as usize);
        let rows = job.frames.div_ceil(fitting);
        // Unless the number is given, the rows are evened out.
        let columns = job.style.columns.map_or(job.frames.div_ceil(rows), |columns| columns.min(job.frames)) as i32;
        let band_height = LINE + 4 + well.height() + 6 + caption_lines as i32 * LINE + GAP;

        let width = (columns * (panel_width + GAP) - GAP).max(2 * NARROWEST_PANEL) + 2 * MARGIN;
        let heading = heading(job, &report, width - 2 * MARGIN);
        let height = heading.height + rows as i32 * band_height;
        Ok(Self { well, panel_width, band_height, columns, width, height, heading })
    }

    pub(super) fn draw(&self, job: Job, mut emit: impl FnMut(&Band) -> io::Result<()>) -> io::Result<Report> {
        emit(&self.heading)?;
        let style = job.style;
        let mut band = Band { top: self.heading.height, height: self.band_height, parts: Vec::new() };
        let report = job.draw(|frame| {
            let x = MARGIN + band.parts.len() as i32 * (self.panel_width + GAP);
            let words = style.say_each(&[vec![frame.title_message()], frame.full_captions()].concat());
            band.parts.push((words.join("; "), self.panel(style, frame, x)));
            if band.parts.len() as i32 == self.columns {
                emit(&band)?;
                band.parts.clear();
                band.top += band.height;
            }
            Ok(())
        })?;
        if !band.parts.is_empty() {
            emit(&band)?;
        }
        Ok(report)
    }

    fn panel(&self, style: &Style, frame: &Frame, x: i32) -> Drawing {
        let mut drawing = Drawing::default();
        let color = if frame.stage == Stage::Erase { Rgb::GOLD } else { Rgb::WHITE };
        drawing.fitted_text(x, 0, LINE, self.panel_width, color, &style.say(&frame.title_message()));
        let well = self.well.at(x, LINE + 4);
        well.draw_snapshot(&mut drawing, frame);
        for (y, caption) in
            (well.y + well.height() + 6..).step_by(LINE as usize).zip(captions(style, frame, self.panel_width))
        {
            drawing.fitted_text(x, y, LINE - 1, self.panel_width, Rgb::SOFT, &caption);
        }
        drawing
    }
}

/// A puzzle is headed by its goal and pairs, and anything else by its result.
fn heading(job: &Job, report: &Report, width: i32) -> Band {
    let (mut drawing, mut words) = (Drawing::default(), job.style.say_each(&job.trace.task()));
    let mut y = 14 + task::draw(&mut drawing, job.style, &job.trace.script, (MARGIN, 14), width);
    if let Some(result) = job.result(report) {
        let (size, color) = if words.is_empty() { (30, Rgb::GOLD) } else { (LINE + 2, Rgb::WHITE) };
        y += drawing.paragraph(MARGIN, y, size, width, color, &result) + 2;
        words.push(result);
    }
    // A title that our font cannot draw is left out. The file's metadata keeps it.
    let rules = style::heading(&job.trace.script);
    let described = if font::can_draw(&job.style.title) { job.style.titled(&rules) } else { job.style.say(&rules) };
    y += drawing.paragraph(MARGIN, y, LINE, width, Rgb::SOFT, &described);
    words.push(described);
    Band { top: 0, height: y + GAP, parts: vec![(words.join("; "), drawing)] }
}

fn captions(style: &Style, frame: &Frame, width: i32) -> Vec<String> {
    let letters = (width / text_width("n", LINE - 1) + 2) as usize;
    frame.full_captions().iter().flat_map(|caption| wrapped(&style.say(caption), letters)).collect()
}
