//! Captioned snapshots in rows, drawn one band at a time.

use std::io;

use super::drawing::{Drawing, text_width};
use super::font;
use super::job::Job;
use super::task;
use super::theme::Role;
use super::well::Well;
use crate::chain::frame::{Frame, Stage};
use crate::render::caption::wrapped;
use crate::render::style::{self, Style};
use crate::score::outcome::Report;

pub(super) const MOST_PIXELS: usize = 100_000_000;
const MOST_CELLS: usize = 1_000_000;

const MARGIN: i32 = 24;
const GAP: i32 = 18;
const LINE: i32 = 21;
const NARROWEST_PANEL: i32 = 164;
const USUAL_WIDTH: i32 = 1600;

pub(super) struct Sheet {
    /// For each band, cropped to the rows that its panels use.
    wells: Vec<Well>,
    panel_width: i32,
    /// What a band takes besides its well.
    words_height: i32,
    columns: usize,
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
        let (style, well) = (job.style, Well::new(&job.trace.script.start, 26, 1024));
        let panel_width = well.width().max(NARROWEST_PANEL);
        let panel_pixels = style.pixels(panel_width + GAP, well.height() + 4 * LINE + GAP);
        let most = (MOST_PIXELS / panel_pixels).min(MOST_CELLS / job.cells());
        let (mut caption_lines, mut highest_rows) = (0, Vec::new());
        let report = job.survey(most, |frame| {
            caption_lines = captions(style, frame, panel_width).len().max(caption_lines);
            highest_rows.push(frame.field.highest_row());
        })?;

        let fitting = style.columns.unwrap_or((USUAL_WIDTH / (panel_width + GAP)).max(1) as usize);
        let rows = job.frames.div_ceil(fitting);
        // Unless the number is given, the rows are evened out.
        let columns = style.columns.map_or(job.frames.div_ceil(rows), |columns| columns.min(job.frames));
        // One empty row shows that nothing is cut off.
        let crop = |band: &[usize]| well.cropped(band.iter().max().map_or(0, |highest| highest + 1));
        let wells: Vec<Well> = highest_rows.chunks(columns).map(crop).collect();
        let words_height = LINE + 4 + 6 + caption_lines as i32 * LINE + GAP;

        let width = (columns as i32 * (panel_width + GAP) - GAP).max(2 * NARROWEST_PANEL) + 2 * MARGIN;
        let heading = heading(job, &report, width - 2 * MARGIN);
        let height = heading.height + wells.iter().map(|well| well.height() + words_height).sum::<i32>();
        Ok(Self { wells, panel_width, words_height, columns, width, height, heading })
    }

    pub(super) fn draw(&self, job: Job, mut emit: impl FnMut(&Band) -> io::Result<()>) -> io::Result<Report> {
        emit(&self.heading)?;
        let (style, mut bands_done) = (job.style, 0);
        let mut band = Band { top: self.heading.height, height: 0, parts: Vec::new() };
        let report = job.draw(|frame| {
            let x = MARGIN + band.parts.len() as i32 * (self.panel_width + GAP);
            let well = self.wells[bands_done].at(x, LINE + 4);
            let words = style.say_each(&[vec![frame.title_message()], frame.full_captions()].concat());
            band.height = well.height() + self.words_height;
            band.parts.push((words.join("; "), self.panel(style, frame, well)));
            if band.parts.len() == self.columns {
                emit(&band)?;
                band.parts.clear();
                band.top += band.height;
                bands_done += 1;
            }
            Ok(())
        })?;
        if !band.parts.is_empty() {
            emit(&band)?;
        }
        Ok(report)
    }

    fn panel(&self, style: &Style, frame: &Frame, well: Well) -> Drawing {
        let (mut drawing, x) = (Drawing::new(style), well.x);
        let role = if frame.stage == Stage::Erase { Role::Accent } else { Role::Text };
        drawing.fitted_text(x, 0, LINE, self.panel_width, role, &style.say(&frame.title_message()));
        well.draw_snapshot(&mut drawing, frame);
        for (y, caption) in
            (well.y + well.height() + 6..).step_by(LINE as usize).zip(captions(style, frame, self.panel_width))
        {
            drawing.fitted_text(x, y, LINE - 1, self.panel_width, Role::Soft, &caption);
        }
        drawing
    }
}

/// After the caption, a puzzle is headed by its goal and pairs, and anything else by its result.
fn heading(job: &Job, report: &Report, width: i32) -> Band {
    let (mut drawing, mut words) = (Drawing::new(job.style), job.style.say_each(&job.trace.task()));
    let mut y = 14 + drawing.set_caption((MARGIN, 14), 30, width, false, &job.style.caption);
    y += task::draw(&mut drawing, job.style, &job.trace.script, (MARGIN, y), width);
    if let Some(result) = job.result(report) {
        let (size, role) = if words.is_empty() { (30, Role::Accent) } else { (LINE + 2, Role::Text) };
        y += drawing.paragraph(MARGIN, y, size, width, role, &result) + 2;
        words.push(result);
    }
    // A title that our font cannot draw is left out. The file's metadata keeps it.
    let rules = style::heading(&job.trace.script);
    let described =
        if job.style.title.chars().all(font::has) { job.style.titled(&rules) } else { job.style.say(&rules) };
    y += drawing.paragraph(MARGIN, y, LINE, width, Role::Soft, &described);
    words.push(described);
    Band { top: 0, height: y + GAP, parts: vec![(words.join("; "), drawing)] }
}

fn captions(style: &Style, frame: &Frame, width: i32) -> Vec<String> {
    let letters = (width / text_width("n", LINE - 1) + 2) as usize;
    frame.full_captions().iter().flat_map(|caption| wrapped(&style.say(caption), letters)).collect()
}
