use std::path::PathBuf;
use std::sync::LazyLock;

use snapbox::cmd::Command;

use crate::{Ran, puyo, refused, run, stdout};

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("student");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/student.rs");
    stdout(Command::new("rustc").args(["--edition=2024", "-O", source, "-o"]).arg(&program));
    program
});

fn check(task: &str, mistake: &str) -> Ran {
    run(puyo(&format!("check --task {task} --cases 200 --")).arg(&*STUDENT).arg(mistake))
}

/// The input that a finding prints, which must be small and must really fail.
#[track_caller]
fn counterexample(found: &Ran, mistake: &str, most_puyos: usize) {
    assert_eq!(found.status, 1, "{mistake}");
    let input = found.out.split_once("Input:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let puyos = input.lines().filter(|line| !line.contains(' ')).flat_map(str::chars).filter(|ch| !".0".contains(*ch));
    assert!(puyos.count() <= most_puyos, "{}", found.out);
    let answer = |mistake: &str| run(Command::new(&*STUDENT).arg(mistake).stdin(input)).out;
    assert_ne!(answer(mistake), answer("none"));
}

#[test]
fn a_right_program_passes() {
    for task in ["boj", "mooyo"] {
        let ran = check(task, "none");
        assert_eq!((ran.status, ran.out.as_str()), (0, "All 200 cases agreed.\n"));
    }
}

#[test]
fn each_known_mistake_is_found_shrunk_and_named() {
    for (mistake, cause) in [
        ("groups", "counting groups"),
        ("between", "falling between"),
        ("one-row", "falling one row"),
        ("depth", "taking the search's depth"),
        ("exact", "popping only"),
        ("stale", "keeping the marks"),
    ] {
        // Mooyo Mooyo does not ask for the number of links.
        for task in ["boj", "mooyo"].into_iter().filter(|&task| (task, mistake) != ("mooyo", "groups")) {
            let found = check(task, mistake);
            counterexample(&found, mistake, 20);
            assert!(found.out.contains(&format!("Likely cause: {cause}")), "{task} {mistake}: {}", found.out);
            assert!(found.out.contains("link 1: erase"));
        }
    }
}

#[test]
fn other_mistakes_are_found_and_not_misnamed() {
    for (mistake, most_puyos) in [("purple", 4), ("ten", 60)] {
        let found = check("boj", mistake);
        counterexample(&found, mistake, most_puyos);
        assert!(!found.out.contains("Likely cause"), "{}", found.out);
    }
}

#[test]
fn crashes_and_bad_output_are_findings() {
    for (mistake, words) in [("crash", "too long"), ("chatty", "Your output: Answer: 0"), ("endless", "Endless output")]
    {
        let found = check("boj", mistake);
        assert!(found.status == 1 && found.out.contains(words) && !found.out.contains('\x1b'), "{}", found.out);
    }
    refused(puyo("check -- ./no-such-program"), "cannot start ./no-such-program");
    refused(puyo("check --").arg("echo 0"), "cannot start");
}

#[test]
fn a_closed_pipe_does_not_hide_a_finding() {
    let mut child = crate::spawn(&["check", "--", STUDENT.to_str().unwrap(), "exact"]);
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_is_a_finding_and_nothing_is_left_running() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let found = run(puyo("check --timeout 1 -- sh -c").arg("sleep 1000 & echo $! > $0; wait").arg(file.path()));
    assert!(found.status == 1 && found.out.starts_with("No answer within 1s"), "{}", found.out);
    let stat = format!("/proc/{}/stat", std::fs::read_to_string(file.path()).unwrap().trim());
    assert!(!std::fs::read_to_string(stat).unwrap_or_default().contains("(sleep) S"));
}
