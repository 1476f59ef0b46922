//! A finding as text. The verdict is printed last, where the eye rests.

use std::io::Write;
use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::Result;
use puyo::words::{Message, layout};
use puyo::{Coords, Detail, Frames, Stage, message};

use super::case::{Case, Task};
use super::diagnosis::{Diagnosis, Pattern};
use super::finding::Finding;
use super::program::Failure;
use crate::cli::flags::{quoted, trace_command};
use crate::cli::io::messages::printable;
use crate::cli::io::output;
use crate::cli::words::{say, words};

/// A longer chain is left to `puyo trace`.
const MOST_LINKS: usize = 2;
/// Of a field that is drawn, or of an answer that is shown whole.
const MOST_ROWS: usize = 12;
/// Of a command that is meant to be pasted.
const LONGEST_COMMAND: usize = 200;

/// `file` holds the failing input, if any does.
pub fn write(finding: &Finding, file: Option<&Path>, out: &mut dyn Write) -> Result<()> {
    let Finding { case, failure, .. } = finding;
    let file = file.map(|path| printable(&quoted(&path.to_string_lossy())));
    write_trace(case, file.as_deref(), out)?;
    if file.is_none() || case.height <= MOST_ROWS {
        writeln!(out, "{}\n{}", say!("check.label.input"), case.input())?;
    }
    write_answers(case, failure, out)?;

    let verdict = verdict(case.task, failure);
    match finding.number {
        Some(number) => writeln!(out, "\n{}", say!("check.verdict.on-case", number, verdict))?,
        None => writeln!(out, "\n{}", words().say(&verdict))?,
    }
    if case.puyos() < finding.puyos_at_first {
        writeln!(out, "{}", say!("check.shrunk", before = finding.puyos_at_first, now = case.puyos()))?;
    }
    if let Some(file) = file {
        writeln!(out, "{}", say!("check.kept", file))?;
    }
    if let Some(advice) = &finding.advice {
        writeln!(out, "{}", words().say(advice))?;
    }
    write_diagnosis(&finding.diagnosis, out)
}

fn verdict(task: Task, failure: &Failure) -> Message {
    match failure {
        Failure::Wrong(_) => message!("check.verdict.wrong"),
        Failure::Malformed(_) if task == Task::Boj => message!("check.verdict.not-a-number"),
        Failure::Malformed(_) => message!("check.verdict.not-rows"),
        Failure::Crash { status, .. } => match status.code() {
            Some(code @ 0..) => message!("check.verdict.exit-status", code),
            // The system's own text names the signal, or gives Windows's code in hexadecimal.
            _ => message!("check.verdict.killed", status = status.to_string()),
        },
        Failure::NoFile { .. } => message!("check.verdict.no-file"),
        Failure::Endless => message!("check.verdict.endless"),
        Failure::Hang(waited) => message!("check.verdict.hang", seconds = waited.as_secs_f32().to_string()),
    }
}

fn write_trace(case: &Case, file: Option<&str>, out: &mut dyn Write) -> Result<()> {
    let links = case.links();
    if links == 0 {
        return Ok(());
    }
    if links <= MOST_LINKS && case.height <= MOST_ROWS {
        return write_snapshots(case, out);
    }
    let command = match file {
        Some(file) => Some(format!("puyo trace {file}")),
        None => Some(trace_command(&case.field(), &case.rules())).filter(|command| command.len() <= LONGEST_COMMAND),
    };
    let (invitation, command) = match &command {
        Some(command) => (say!("check.run-trace"), command.as_str()),
        None => (say!("check.save-and-trace"), "puyo trace failing.txt"),
    };
    Ok(writeln!(out, "{invitation}\n  {command} --coords array\n")?)
}

/// Each link's pop and fall, side by side. The judge knows no scores, so these are not the panels of a trace.
fn write_snapshots(case: &Case, out: &mut dyn Write) -> Result<()> {
    const LINE_WIDTH: usize = 80;
    const GAP: usize = 2;

    let renderer = output::renderer().with_coords(Coords::Array);
    let mut frames = Frames::new(puyo::trace(&case.field(), &[], &case.rules())?, Detail::Steps);
    let mut panels: Vec<Vec<String>> = Vec::new();
    while frames.advance() {
        let frame = frames.frame();
        if matches!(frame.stage(), Stage::Erase | Stage::Fall) {
            panels.push(
                [vec![crate::cli::words::words().say(&frame.title_message())], renderer.snapshot(frame)].concat(),
            );
        }
    }
    let shown_width = |line: &String| layout::width(&strip_str(line).to_string());
    let width = panels.iter().flatten().map(shown_width).max().unwrap_or(0) + GAP;

    writeln!(out, "{}\n", say!("check.should-happen"))?;
    // The two panels of a link stay together.
    let side_by_side = if panels.len() * width <= LINE_WIDTH + GAP { panels.len() } else { 2 };
    for row in panels.chunks(side_by_side) {
        for y in 0..row[0].len() {
            let lines = row.iter().filter_map(|panel| panel.get(y));
            let line: String = lines.map(|line| line.clone() + &" ".repeat(width - shown_width(line))).collect();
            writeln!(out, "{}", line.trim_end())?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_answers(case: &Case, failure: &Failure, out: &mut dyn Write) -> Result<()> {
    let right = case.right_answer();
    match failure {
        Failure::Wrong(answer) if right.contains('\n') => return write_rows(&right, answer, out),
        _ if right.lines().count() <= MOST_ROWS => write_block(&say!("check.label.right"), &right, out)?,
        _ => {}
    }
    match failure {
        Failure::Wrong(answer) => write_block(&say!("check.label.yours"), answer, out),
        Failure::Malformed(output) => write_block(&say!("check.label.output"), output, out),
        Failure::Crash { errors, .. } => write_block(&say!("check.label.errors"), errors, out),
        Failure::NoFile { printed } => write_block(&say!("check.label.printed"), printed, out),
        Failure::Endless | Failure::Hang(_) => Ok(()),
    }
}

/// Two answers side by side. Of tall ones, only the rows that differ.
fn write_rows(right: &str, answer: &str, out: &mut dyn Write) -> Result<()> {
    let mut rows: Vec<_> = right.lines().zip(answer.lines()).enumerate().collect();
    if rows.len() > MOST_ROWS {
        rows.retain(|(_, (right, yours))| right != yours);
    }
    let (row_title, right_title) = (say!("check.label.row"), say!("check.label.right"));
    let (row_width, right_width) = (layout::width(&row_title), layout::width(&right_title).max(Task::Mooyo.width()));
    writeln!(out, "{row_title}  {}  {}", layout::padded(&right_title, right_width), say!("check.label.yours"))?;
    for (y, (right, yours)) in rows.iter().take(MOST_ROWS) {
        let line = format!("{y:row_width$}  {right:right_width$}  {yours}");
        match right.bytes().zip(yours.bytes()).position(|(right, yours)| right != yours) {
            Some(x) => writeln!(out, "{line}   {}", say!("check.differs-at", y, x))?,
            None => writeln!(out, "{line}")?,
        }
    }
    if rows.len() > MOST_ROWS {
        writeln!(out, "{}", say!("check.rows-differ", count = rows.len()))?;
    }
    Ok(())
}

/// The program's own words are shortened, and stay text. Java names an error first, and Python names it last.
fn write_block(label: &str, text: &str, out: &mut dyn Write) -> Result<()> {
    const MOST_LINES: usize = 20;
    const LINES_AT_EACH_END: usize = 6;
    const LONGEST_LINE: usize = 200;

    let left_out = say!("check.lines-left-out");
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > MOST_LINES {
        lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, [left_out.as_str()]);
    }
    let lines = Vec::from_iter(lines.iter().map(|line| printable(&line[..line.floor_char_boundary(LONGEST_LINE)])));
    Ok(match &lines[..] {
        [] => writeln!(out, "{label}: {}", say!("check.nothing")),
        [line] => writeln!(out, "{label}: {line}"),
        _ => writeln!(out, "{label}:\n{}", lines.join("\n")),
    }?)
}

fn write_diagnosis(diagnosis: &Diagnosis, out: &mut dyn Write) -> Result<()> {
    if let Some(Pattern { fact, failures, with_fact, without_fact }) = diagnosis.pattern {
        writeln!(out, "{}", words().say(&fact))?;
        writeln!(out, "  {}", say!("check.pattern", failures, with_fact, without_fact))?;
    }
    // The advice is indented under its cause.
    let indented = |cause: String| cause.replace('\n', "\n  ");
    match &diagnosis.causes[..] {
        [] => {}
        [cause] => writeln!(out, "{}", indented(say!("check.likely-cause", cause)))?,
        causes => {
            writeln!(out, "{}", say!("check.several-causes"))?;
            causes.iter().try_for_each(|cause| writeln!(out, "- {}", indented(words().say(cause))))?;
        }
    }
    Ok(())
}
