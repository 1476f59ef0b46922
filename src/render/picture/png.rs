//! A sheet or a diagram as PNG, compressed one band at a time.

use std::io::{self, Write};

use super::diagram::Diagram;
use super::job::Job;
use super::raster::Canvas;
use super::sheet::{Emit, Sheet};
use crate::render::style::Style;
use crate::score::outcome::Report;

pub(in crate::render) fn write(mut job: Job, out: &mut dyn Write) -> io::Result<Report> {
    let sheet = Sheet::plan(&mut job)?;
    watching(out, |out| {
        encode(job.style, (sheet.width, sheet.height), &job.heading(), out, |emit| sheet.draw(job, emit))
    })
}

pub(in crate::render) fn write_diagram(style: &Style, diagram: &Diagram, out: &mut dyn Write) -> io::Result<()> {
    let (width, band) = diagram.draw(style)?;
    watching(out, |out| encode(style, (width, band.height), &band.parts[0].0, out, |emit| emit(&band)))
}

fn watching<T>(out: &mut dyn Write, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let mut out = Watched { out, failure: None };
    let result = write(&mut out);
    out.failure.map_or(result, Err)
}

fn encode<T>(
    style: &Style,
    (width, height): (i32, i32),
    title: &str,
    out: &mut dyn Write,
    draw: impl FnOnce(Emit) -> io::Result<T>,
) -> io::Result<T> {
    let (width, height) = (width * style.scale(), height * style.scale());
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Sprites repeat exactly, which deflate finds best in unfiltered rows.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.add_itxt_chunk("Title".into(), title.into())?;
    let mut file = encoder.write_header()?;
    let mut rows = file.stream_writer()?;

    let mut canvas = Canvas::new(width, style.theme());
    let result = draw(&mut |band| {
        canvas.clear(band.height * style.scale());
        band.parts.iter().for_each(|(_, drawing)| canvas.paint(drawing));
        canvas.pixels.chunks(width as usize).try_for_each(|row| {
            rows.write_all(row.iter().map(|pixel| pixel.channels()).collect::<Vec<[u8; 3]>>().as_flattened())
        })
    })?;
    rows.finish().and_then(|()| file.finish())?;
    Ok(result)
}

/// Keeps the writer's first error. The encoder turns it into text, and a closed pipe must stay known as one.
struct Watched<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl Watched<'_> {
    fn keep(&mut self, error: io::Error) -> io::Error {
        self.failure.get_or_insert(error).kind().into()
    }
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes).map(|()| bytes.len()).map_err(|error| self.keep(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.keep(error))
    }
}
