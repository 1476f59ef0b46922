//! A finding as text. The verdict is printed last, where the eye rests.

use std::io::Write;
use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::Result;
use puyo::{Coords, Detail, Frames, Stage};

use super::case::Case;
use super::diagnosis::{Diagnosis, Pattern};
use super::finding::Finding;
use super::program::Failure;
use crate::cli::flags::{quoted, trace_command};
use crate::cli::io::messages::printable;
use crate::cli::io::output;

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
        writeln!(out, "Input:\n{}", case.input())?;
    }
    write_answers(case, failure, out)?;

    let what = match failure {
        Failure::Wrong(_) => "Wrong answer".into(),
        Failure::Malformed(_) => format!("Malformed output, not {},", case.answer_form()),
        Failure::Crash { status, .. } => format!("Crash ({status})"),
        Failure::NoFile { .. } => "No output file".into(),
        Failure::Endless => "Endless output".into(),
        Failure::Hang(waited) => format!("No answer within {waited:?}"),
    };
    let which = finding.number.map_or("this input".into(), |number| format!("case {number}"));
    let (before, now) = (finding.puyos_at_first, case.puyos());
    let shrunk = if now < before { format!(", shrunk from {before} puyos to {now}") } else { String::new() };
    let kept = file.map(|file| format!(" The input is in {file}.")).unwrap_or_default();
    writeln!(out, "\n{what} on {which}{shrunk}.{kept}")?;
    if let Some(advice) = &finding.advice {
        writeln!(out, "{advice}")?;
    }
    write_diagnosis(&finding.diagnosis, out)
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
        Some(file) => format!("run:\n  puyo trace {file}"),
        None => Some(format!("run:\n  {}", trace_command(&case.field(), &case.rules())))
            .filter(|command| command.len() <= LONGEST_COMMAND)
            .unwrap_or("check again with --save failing.txt, and run:\n  puyo trace failing.txt".into()),
    };
    Ok(writeln!(out, "To see what should happen, {command} --coords array\n")?)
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
    let shown_width = |line: &String| strip_str(line).to_string().chars().count();
    let width = panels.iter().flatten().map(shown_width).max().unwrap_or(0) + GAP;

    writeln!(out, "What should happen, with rows and columns counted from 0:\n")?;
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
        _ if right.lines().count() <= MOST_ROWS => write_block("Right answer", &right, out)?,
        _ => {}
    }
    match failure {
        Failure::Wrong(answer) => write_block("Your answer", answer, out),
        Failure::Malformed(output) => write_block("Your output", output, out),
        Failure::Crash { errors, .. } => write_block("Its standard error", errors, out),
        Failure::NoFile { printed } => write_block("Its standard output", printed, out),
        Failure::Endless | Failure::Hang(_) => Ok(()),
    }
}

/// Two answers side by side. Of tall ones, only the rows that differ.
fn write_rows(right: &str, answer: &str, out: &mut dyn Write) -> Result<()> {
    let mut rows: Vec<_> = right.lines().zip(answer.lines()).enumerate().collect();
    if rows.len() > MOST_ROWS {
        rows.retain(|(_, (right, yours))| right != yours);
    }
    writeln!(out, "Row  Right answer  Your answer")?;
    for (y, (right, yours)) in rows.iter().take(MOST_ROWS) {
        match right.bytes().zip(yours.bytes()).position(|(right, yours)| right != yours) {
            Some(x) => writeln!(out, "{y:3}  {right:12}  {yours}   differs at [{y}][{x}]")?,
            None => writeln!(out, "{y:3}  {right:12}  {yours}")?,
        }
    }
    if rows.len() > MOST_ROWS {
        writeln!(out, "In all, {} rows differ.", rows.len())?;
    }
    Ok(())
}

/// The program's own words are shortened, and stay text. Java names an error first, and Python names it last.
fn write_block(label: &str, text: &str, out: &mut dyn Write) -> Result<()> {
    const MOST_LINES: usize = 20;
    const LINES_AT_EACH_END: usize = 6;
    const LONGEST_LINE: usize = 200;

    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > MOST_LINES {
        lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, ["[lines left out]"]);
    }
    let lines = Vec::from_iter(lines.iter().map(|line| printable(&line[..line.floor_char_boundary(LONGEST_LINE)])));
    Ok(match &lines[..] {
        [] => writeln!(out, "{label}: (nothing)"),
        [line] => writeln!(out, "{label}: {line}"),
        _ => writeln!(out, "{label}:\n{}", lines.join("\n")),
    }?)
}

fn write_diagnosis(diagnosis: &Diagnosis, out: &mut dyn Write) -> Result<()> {
    if let Some(Pattern { fact, failures, with_fact, without_fact }) = diagnosis.pattern {
        writeln!(
            out,
            "It failed only when {fact}: on {failures} of {with_fact} such fields, and none of {without_fact} others."
        )?;
    }
    match &diagnosis.causes[..] {
        [] => {}
        [cause] => writeln!(out, "Likely cause: {}. {}", cause.name, cause.advice)?,
        causes => {
            writeln!(out, "Any of these would give all of its answers, and no field tried tells them apart:")?;
            causes.iter().try_for_each(|cause| writeln!(out, "- {}. {}", cause.name, cause.advice))?;
        }
    }
    Ok(())
}
