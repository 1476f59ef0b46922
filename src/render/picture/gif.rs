//! The animation as GIF. Each image holds only the pixels that changed.

use std::io::{self, Write};

use super::animation::{Animation, Delay};
use super::job::Job;
use super::palette::Palette;
use super::raster::Canvas;
use super::shape::Rgb;
use super::theme::Role;
use crate::game::cell::Cell;
use crate::game::step::Step;
use crate::score::outcome::Report;

/// Snapshots times their pixels. Each snapshot takes several images.
const MOST_PIXELS: usize = 300_000_000;
const FINAL_PAUSE: Delay = 250;

pub(in crate::render) fn write(mut job: Job, out: &mut dyn Write) -> io::Result<Report> {
    let animation = Animation::new(job.style, &job.trace.script);
    let (theme, scale) = (job.style.theme(), job.style.scale());
    let (width, height) = (animation.width * scale, animation.height * scale);
    // The palette needs every kind of cell that is drawn, the pairs of a puzzle's headline too.
    let mut kinds = vec![Cell::Nuisance];
    let mut note = |cell: Cell| {
        if !kinds.contains(&cell) {
            kinds.push(cell);
        }
    };
    let most = MOST_PIXELS / job.style.pixels(animation.width, animation.height);
    job.survey(most, |frame| frame.field.cells().for_each(|(_, cell)| note(cell)))?;
    for step in &job.trace.script.dealt {
        if let Step::Pair { axis, child } = *step {
            note(axis.into());
            note(child.into());
        }
    }

    let palette = Palette::new(&kinds, theme);
    let table: Vec<u8> =
        palette.colors.iter().chain([&theme.color(Role::Page)]).flat_map(|color| color.channels()).collect();
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &table).map_err(io_error)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;

    let mut screen = Screen { shown: vec![Rgb(u32::MAX); (width * height) as usize], width: width as usize, palette };
    let mut canvas = Canvas::new(width, theme);
    let report = job.draw(|frame| {
        animation.play(frame, |drawing, delay| {
            canvas.clear(height);
            canvas.paint(drawing);
            encoder.write_frame(&screen.update(&canvas.pixels, delay)).map_err(io_error)
        })
    })?;
    encoder.write_frame(&screen.update(&canvas.pixels, FINAL_PAUSE)).map_err(io_error)?;
    encoder.into_inner().map_err(io_error)?;
    Ok(report)
}

/// What a viewer sees so far.
struct Screen {
    shown: Vec<Rgb>,
    width: usize,
    palette: Palette,
}

impl Screen {
    /// The image that turns the screen into `pixels`: the rows from the first change to the last.
    fn update(&mut self, pixels: &[Rgb], delay: Delay) -> gif::Frame<'static> {
        let transparent = self.palette.colors.len() as u8;
        let changes = || pixels.chunks(self.width).zip(self.shown.chunks(self.width)).map(|(new, old)| new != old);
        let (top, bottom) =
            changes().position(|changed| changed).zip(changes().rposition(|changed| changed)).unwrap_or((0, 0));

        let range = top * self.width..(bottom + 1) * self.width;
        let index = |(&new, old): (&Rgb, &mut Rgb)| {
            if std::mem::replace(old, new) == new { transparent } else { self.palette.index(new) }
        };
        let buffer: Vec<u8> = pixels[range.clone()].iter().zip(&mut self.shown[range]).map(index).collect();
        gif::Frame {
            delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(transparent),
            top: top as u16,
            width: self.width as u16,
            height: (bottom + 1 - top) as u16,
            buffer: buffer.into(),
            ..gif::Frame::default()
        }
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
