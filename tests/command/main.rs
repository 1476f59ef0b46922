//! Runs the built command as a user or a script would.

mod batch;
mod browser;
mod cases;
mod check;
mod convert;
mod diagrams;
mod docs;
#[cfg(unix)]
mod editor;
mod explain;
mod failures;
#[cfg(unix)]
mod files;
mod games;
mod generate;
mod languages;
mod pictures;
#[cfg(unix)]
mod player;
mod portrait;
mod review;
mod run;
mod screens;
#[cfg(unix)]
mod signals;
mod solve;
#[cfg(unix)]
mod terminal;
mod trace;
#[cfg(windows)]
mod windows;

use std::process::Stdio;

use serde_json::Value;
use snapbox::cmd::Command;

/// The command, in the project's folder, with arguments split at spaces.
fn puyo(args: &str) -> Command {
    Command::new(env!("CARGO_BIN_EXE_puyo"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("COLUMNS")
        .env("LANGUAGE", "en")
        .args(args.split_whitespace())
}

/// The command with all three streams piped, for tests that talk to it while it runs.
fn spawn(args: &[&str]) -> std::process::Child {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_puyo"));
    command.env("LANGUAGE", "en");
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(command: Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn stdout(command: Command) -> String {
    let ran = run(command);
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
}

/// Asserts that the command is refused with a message that holds `cause`.
#[track_caller]
fn refused(command: Command, cause: &str) {
    let ran = run(command);
    assert_eq!(ran.status, 2, "{}", ran.out);
    assert!(ran.err.contains(cause), "no {cause:?} in {}", ran.err);
}

/// The field in each snapshot that shows one at rest: the start, and after each fall.
fn fields_at_rest(file: &str) -> Vec<String> {
    let events = json_lines(&stdout(puyo("trace --format json").arg(file)));
    let rows = events.iter().filter_map(|event| event["field"].as_array());
    rows.map(|rows| rows.iter().map(|row| row.as_str().unwrap()).collect()).collect()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
