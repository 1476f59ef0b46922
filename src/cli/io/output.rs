//! Standard output.

use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use puyo::Renderer;

const BUFFER: usize = 64 << 10;

pub fn set_color(choice: clap::ColorChoice) {
    let choice = match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    };
    choice.write_global();
}

pub fn has_color() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// A renderer that suits standard output. Piped, it puts one snapshot below another.
pub fn renderer() -> Renderer {
    Renderer::new()
        .with_language(crate::cli::words::words().language)
        .with_color(has_color())
        .with_text_width(width().unwrap_or(0))
}

/// For reports that should fit one screen even when they are piped.
pub fn renderer_side_by_side() -> Renderer {
    renderer().with_text_width(width().unwrap_or(80))
}

pub fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

pub fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(" ")
}

pub fn to_stdout<T>(write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    // Nothing needs stripping: colour codes are written only where they are wanted.
    let choice = if has_color() { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
    let mut out = BufWriter::with_capacity(BUFFER, AutoStream::new(io::stdout().lock(), choice));
    let result = write(&mut out)?;
    // A verdict stands, even if nobody reads its last lines.
    match out.flush() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(result),
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
