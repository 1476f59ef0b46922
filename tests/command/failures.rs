//! Bad input, limits, and what must survive a failure.

use std::fs;
use std::io::{Read, Write};

use crate::{puyo, refused, run, spawn, stdout};

#[test]
fn bad_input_is_refused_with_its_cause() {
    refused(puyo("trace missing.txt"), "cannot read missing.txt");
    refused(puyo("trace fixtures"), "is a directory");
    refused(puyo("trace").stdin("\n \n"), "empty");
    refused(puyo("trace").stdin("R\n".repeat(257)), "256×256");
    refused(puyo("trace").stdin("RG\r\nRG\r\nR?\r\n"), "line 3, column 2");
    refused(puyo("trace fixtures/gtr.txt --size 3x3"), "does not fit");
    refused(puyo("trace fixtures/gtr.txt --moves RB6R"), "outside the field");
    refused(puyo("trace fixtures/gtr.txt --moves RB3"), "not a move");
    refused(puyo("trace fixtures/gtr.txt --moves").arg("R1 ".repeat(10_001)), "the limit is 10000");
    refused(puyo("trace fixtures/gtr.txt --links 3..2"), "links count from 1");
    refused(puyo("trace https://24ik.github.io/pon2/stable/studio/?field=3_rr"), "water");
    refused(puyo("trace https://bit.ly/abc"), "if this is a short URL, open it in a browser");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    assert!(!run(puyo("trace").arg("a\x1b]0;title\x07.txt")).err.contains('\x1b'));
    assert!(!run(puyo("trace").stdin("RRRR\nR\x1b]0;t\x07\nRRRR")).err.contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_command_the_terminal() {
    const COMMANDS: [char; 7] = ['\x1b', '\x07', '\r', '\u{9b}', '\u{200F}', '\u{202E}', '\u{2066}'];
    let folder = tempfile::tempdir().unwrap();
    let name = format!("a.{}連鎖", String::from_iter(COMMANDS));
    fs::write(folder.path().join(&name), "RRRR").unwrap();
    let named = |args| puyo(args).current_dir(folder.path()).env("NO_COLOR", "1").arg(&name).stdin("RRRR");

    for args in ["run -", "run --format json -", "trace", "explain", "trace -o", "trace -", "trace --moves", "check"] {
        let ran = run(named(args));
        let shown = ran.out + &ran.err;
        assert!(shown.contains("連鎖") && !shown.contains(COMMANDS), "{args}: {shown:?}");
    }
    assert_eq!(crate::json_lines(&stdout(named("run --format json -")))[1]["source"], name);
}

#[test]
fn endless_input_is_refused() {
    let mut child = spawn(&["run"]);
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'R'; 4096]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("4 MiB"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["text", "json"] {
        let mut child = spawn(&["trace", "--detail", "cells", "--format", format]);
        child.stdin.take().unwrap().write_all(format!("{}\n", "R".repeat(100)).repeat(100).as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
    }
}

#[test]
fn a_picture_that_nobody_reads_ends_quietly() {
    for format in ["png", "gif", "svg", "html"] {
        let mut child = spawn(&["trace", "--format", format]);
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(include_bytes!("../../fixtures/19-chain.txt")).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{format}");
    }
}

#[test]
fn an_output_file_is_replaced_only_by_a_whole_trace() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "RRRR").unwrap();
    refused(puyo("trace fixtures/gtr.txt --moves R9 -o").arg(&path), "outside");
    refused(puyo("trace").arg(&path).arg("-o").arg(&path), "the field itself");
    assert_eq!(fs::read_to_string(&path).unwrap(), "RRRR");

    stdout(puyo("trace fixtures/gtr.txt -o").arg(&path));
    assert_eq!(fs::read_to_string(&path).unwrap(), stdout(puyo("trace fixtures/gtr.txt")));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
