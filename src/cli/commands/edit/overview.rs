//! `puyo practice --record`: how far a person has come, as text.

use anyhow::Result;
use puyo::app::learn::overview::Overview;
use puyo::app::progress::Progress;
use puyo::words::layout::{padded, width};

use super::session::now;
use crate::cli::io::output;
use crate::cli::status::Status;
use crate::cli::words::{say, words};

/// A trend shows this many of the latest values.
const TREND: usize = 40;

pub fn print(progress: &Progress) -> Result<Status> {
    let overview = Overview::new(progress, now(), words());
    let Overview { lessons, rating, difficulty, puzzles_solved, returns_due, .. } = &overview;
    let mut lines = vec![say!("record.lessons")];
    let title_width = lessons.iter().map(|lesson| width(&lesson.title)).max().unwrap_or(0);
    for lesson in lessons {
        let title = padded(&lesson.title, title_width);
        lines.push(format!("  {:8}  {title}  {}/{}", lesson.id, lesson.steps_done, lesson.steps));
    }

    lines.extend([String::new(), say!("record.puzzles")]);
    let daily = if overview.is_daily_solved { say!("record.daily-solved") } else { say!("record.daily-open") };
    let puzzles =
        [say!("record.rating", rating, difficulty), say!("record.solved", puzzles_solved, returns_due), daily];
    let ratings = trend(&overview.ratings).map(|(trend, least, most)| say!("record.ratings", trend, least, most));
    lines.extend(puzzles.into_iter().chain(ratings).map(|line| format!("  {line}")));

    let links = Vec::from_iter(overview.games.iter().map(|game| game.links as u32));
    if let Some((trend, least, most)) = trend(&links) {
        lines.extend([String::new(), say!("record.games"), format!("  {}", say!("record.chains", trend, least, most))]);
    }
    if !overview.bests.is_empty() {
        lines.extend([String::new(), say!("record.bests")]);
        let label_width = overview.bests.iter().map(|(label, _)| width(label)).max().unwrap_or(0);
        lines.extend(overview.bests.iter().map(|(label, value)| format!("  {}  {value}", padded(label, label_width))));
    }
    output::to_stdout(|out| Ok(writeln!(out, "{}", lines.join("\n"))?))?;
    Ok(Status::Done)
}

/// The latest values as bars, with the least and the greatest of them.
fn trend(values: &[u32]) -> Option<(String, u32, u32)> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let values = &values[values.len().saturating_sub(TREND)..];
    let (&least, &most) = values.iter().min().zip(values.iter().max())?;
    let bar = |&value: &u32| BARS[(7 * u64::from(value - least) / u64::from(most - least).max(1)) as usize];
    Some((values.iter().map(bar).collect(), least, most))
}
