use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use snapbox::cmd::Command;

use crate::{Ran, puyo, refused, run, stdout};

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    // Under an emulator there is no compiler, so `.ci/targets` builds the program beforehand.
    if let Some(program) = std::env::var_os("PUYO_TEST_STUDENT") {
        return program.into();
    }
    let (folder, name) = (Path::new(env!("CARGO_TARGET_TMPDIR")), format!("student{EXE_SUFFIX}"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/student.rs");
    // A runner that gives each test its own process compiles the program several times at once.
    let draft = tempfile::tempdir_in(folder).unwrap();
    stdout(Command::new("rustc").args(["--edition=2024", "-O", source, "--out-dir"]).arg(draft.path()));
    fs::rename(draft.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name)
});

fn check(task: &str, mistake: &str) -> Ran {
    run(puyo(&format!("check --task {task} --cases 250 --")).arg(&*STUDENT).arg(mistake))
}

/// A diagnosis takes seconds, so only `.ci/run` tries every row of a table. Otherwise every fourth is tried.
fn share_of<T>(rows: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    rows.into_iter().step_by(if std::env::var_os("PUYO_TEST_ALL_CASES").is_some() { 1 } else { 4 })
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
        assert_eq!((ran.status, ran.out.as_str()), (0, "All 250 cases agreed.\n"));
    }
}

#[test]
fn each_known_mistake_is_found_shrunk_and_named() {
    for (task, mistake, cause, most_puyos) in share_of([
        ("boj", "groups", "counting groups", 8),
        ("boj", "between", "falling between", 12),
        ("mooyo", "between", "falling between", 12),
        ("boj", "one-row", "falling one row", 12),
        ("mooyo", "one-row", "falling one row", 12),
        ("boj", "depth", "taking the search's depth", 5),
        ("mooyo", "exact", "popping only", 5),
        ("boj", "five", "asking for one puyo too many", 4),
        ("mooyo", "three", "popping groups that are one puyo short", 3),
        ("boj", "top", "leaving out the top row", 12),
        ("mooyo", "late", "counting a cell more than once", 4),
        ("mooyo", "no-gravity", "no gravity", 5),
        ("boj", "wraps", "index -1 wrapping round", 12),
        ("mooyo", "wraps", "index -1 wrapping round", 12),
        ("boj", "column-minus-one", "index -1 wrapping round", 12),
        ("boj", "holes-as-found", "closing a column's holes in the wrong order", 16),
        ("mooyo", "holes-from-floor", "closing a column's holes in the wrong order", 8),
        ("boj", "diagonal", "taking diagonal cells", 8),
        ("mooyo", "diagonal", "taking diagonal cells", 8),
        ("mooyo", "no-left", "a missing direction: the search never goes straight left.", 5),
        ("boj", "any-colour", "ignoring colour", 4),
        ("boj", "last-round", "counting one link too many", 0),
        ("boj", "top-down", "gravity applied from the top down", 12),
        ("mooyo", "top-down", "gravity applied from the top down", 8),
        ("boj", "counter", "a counter that is not reset", 4),
        ("mooyo", "counter", "a counter that is not reset", 4),
        ("boj", "uncleared", "a list of cells to erase", 16),
    ]) {
        let found = check(task, mistake);
        counterexample(&found, mistake, most_puyos);
        let last_line = found.out.lines().last().unwrap();
        assert!(last_line.starts_with(&format!("Likely cause: {cause}")), "{task} {mistake}: {}", found.out);
    }
}

#[test]
fn mistakes_that_give_the_same_answers_are_listed_together() {
    for (task, mistake, cause) in share_of([
        ("boj", "no-gravity", "- no gravity"),
        ("boj", "stale", "- keeping the marks"),
        ("mooyo", "once", "- stopping"),
    ]) {
        let found = check(task, mistake);
        assert!(found.out.contains(cause) && !found.out.contains("Likely cause"), "{}", found.out);
    }
}

#[test]
fn other_mistakes_are_described_and_not_misnamed() {
    for (task, mistake, most_puyos, seen) in share_of([
        ("boj", "purple", 4, "only when a purple group pops"),
        ("boj", "17-links", 72, "only when the chain has 18 links"),
        ("boj", "ten-rows", 15, "only when a puyo falls 11 rows"),
        ("mooyo", "100-links", 210, "differs at [97][1]|only when the chain has 102 links or more"),
        ("boj", "first-cell", 12, "Wrong answer"),
        ("mooyo", "first-cell", 4, "Your answer: 1000000000"),
    ]) {
        let found = check(task, mistake);
        counterexample(&found, mistake, most_puyos);
        assert!(seen.split('|').all(|words| found.out.contains(words)), "{}", found.out);
        assert!(!found.out.contains("Likely cause") && !found.out.contains("Any of these"), "{}", found.out);
        assert!(found.out.lines().all(|line| line.len() < 200), "{}", found.out);
    }
}

#[test]
fn a_loop_on_the_empty_field_is_traced_to_the_empty_cells() {
    let found = run(puyo("check --timeout 1 --").arg(&*STUDENT).arg("empty")).out;
    assert!(found.contains("No answer within 1s on case 1.\nLikely cause: popping empty cells"), "{found}");
}

#[test]
fn input_and_output_are_blamed_only_on_evidence() {
    assert!(check("boj", "mooyo-only").out.ends_with("It answers rightly with --task mooyo, so use that.\n"));
    assert!(check("boj", "chatty").out.contains("Print the answer and nothing else"));
    assert!(!check("boj", "last-round").out.contains("--files"));
    let found = check("boj", "silent-zero").out;
    assert!(found.contains("only when nothing should pop") && !found.contains("--files"), "{found}");
}

#[test]
fn a_recursion_limit_is_named_and_its_field_is_not_shrunk() {
    let found = check("mooyo", "recursion").out;
    assert!(found.contains("StackOverflowError") && found.contains("hit the recursion limit"), "{found}");
    assert!(!found.contains("shrunk") && found.lines().all(|line| line.len() < 200), "{found}");
    assert_eq!(found.matches("Main.search").count(), 11);
}

#[test]
fn a_failing_input_is_saved_and_checked_again() {
    for task in ["boj", "mooyo"] {
        let folder = tempfile::tempdir().unwrap();
        let check = |args: &str, mistake: &str| {
            run(puyo(&format!("check {args} --")).arg(&*STUDENT).arg(mistake).current_dir(folder.path()))
        };
        let found = check(&format!("--task {task} --save bad.txt"), "exact");
        let saved = fs::read_to_string(folder.path().join("bad.txt")).unwrap();
        assert!(found.status == 1 && found.out.contains(&format!("Input:\n{saved}")), "{}", found.out);
        assert_eq!(stdout(puyo("run --print chains").stdin(&saved)), "1\n");

        let again = check("--input bad.txt", "exact");
        assert!(again.status == 1 && again.out.contains("Wrong answer on this input"), "{}", again.out);
        fs::write(folder.path().join("bad.txt"), format!("\u{FEFF}{}\r\n", saved.replace('\n', " \r\n"))).unwrap();
        assert_eq!(check("--input bad.txt", "diagonal").out, "The answer is right.\n");

        let unsaved = check("--save no/folder.txt", "exact");
        assert!(unsaved.status == 2 && unsaved.out.contains("Wrong answer") && unsaved.err.contains("cannot write"));
    }
    refused(puyo("check --save").arg(&*STUDENT).arg(&*STUDENT), "the program itself");
}

#[test]
fn an_input_that_the_judge_would_not_give_is_refused() {
    for (input, cause) in [
        ("", "it is empty"),
        ("RRRR..\n", "needs 12 rows, not 1"),
        ("1\n0000000000\n", "N and K"),
        ("1 11\n0000000000\n", "K from 1"),
        ("1 2\n000\n", "not 10 cells wide"),
        ("1 2\n000R000000\n", "'R' at [0][3]"),
        ("2 2\n0100000000\n1000000000\n", "[0][1] has a gap under it"),
    ] {
        refused(puyo("check --input - -- never-started").stdin(input), cause);
    }
}

#[test]
fn a_program_that_cannot_start_is_told_what_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["sol.py", "sol.cpp", "Main.java"] {
        fs::write(folder.path().join(name), "source").unwrap();
    }
    for (word, advice) in [
        ("./sol.py", "add the interpreter"),
        ("sol.cpp", "compile it first: g++ sol.cpp"),
        ("Main.java", "puyo check -- java Main"),
        ("python3 sol.py", "remove the quotes: puyo check -- python3 sol.py"),
        ("./no-such-program", "cannot start ./no-such-program: "),
    ] {
        refused(puyo("check").arg(word).current_dir(folder.path()), advice);
    }
}

#[test]
fn a_short_trace_is_shown_and_a_long_one_is_left_to_a_command() {
    let found = check("boj", "exact").out;
    assert!(found.contains("link 1: erase") && found.contains("11 $ R*") && found.contains(" 0 1 2 3 4 5"), "{found}");
    assert!(["point", "score", "total", "nuisance", "×"].iter().all(|word| !found.contains(word)), "{found}");

    let found = check("boj", "17-links").out;
    assert!(found.lines().count() < 30, "{found}");
    let (field, args) = found.split_once("echo ").unwrap().1.lines().next().unwrap().split_once(" | puyo ").unwrap();
    assert!(stdout(puyo(args).stdin(field)).contains("link 18: erase"));
}

#[cfg(unix)]
#[test]
fn files_are_read_and_written_away_from_the_students_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::os::unix::fs::symlink("/bin/sh", path("shell")).unwrap();
    std::os::unix::fs::symlink(&*STUDENT, path("student")).unwrap();
    for (name, text) in [("sol.sh", r#""$1" < moo.in > "$2""#), ("moo.in", "mine"), ("moo.out", "mine too")] {
        fs::write(path(name), text).unwrap();
    }
    let check = |args: &str| run(puyo(&format!("check --task mooyo --cases 20 {args}")).current_dir(folder.path()));

    assert_eq!(check("--files moo -- ./shell sol.sh ./student moo.out").out, "All 20 cases agreed.\n");
    let found = check("--files moo -- sh sol.sh ./student other.out");
    assert!(found.status == 1 && found.out.contains("No output file on case 1"), "{}", found.out);
    assert_eq!(["moo.in", "moo.out"].map(|name| fs::read_to_string(path(name)).unwrap()), ["mine", "mine too"]);

    assert!(check("-- true").out.ends_with("add --files NAME.\n"));
    assert!(check("--files moo -- ./student").out.contains("rightly with --task mooyo and no --files"));
    fs::write(path("usaco.sh"), r#""$1" < mooyomooyo.in > mooyomooyo.out"#).unwrap();
    assert!(check("-- sh usaco.sh ./student").out.contains("rightly with --task mooyo --files mooyomooyo"));
    refused(puyo("check --files ../moo -- true"), "without a folder");
}

#[test]
fn crashes_and_bad_output_are_findings() {
    for (mistake, words) in [("crash", "too long"), ("chatty", "Your output: Answer: 0"), ("endless", "Endless output")]
    {
        let found = check("boj", mistake);
        assert!(found.status == 1 && found.out.contains(words) && !found.out.contains('\x1b'), "{}", found.out);
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_finding() {
    let mut child = crate::spawn(&["check", "--", STUDENT.to_str().unwrap(), "exact"]);
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_left_running_after_a_hang_or_an_answer() {
    // `timeout` makes a process group of its own.
    let start = r#"timeout 60 sh -c 'echo $$ > "$0"; exec sleep 60' "$0" & until [ -s "$0" ]; do :; done"#;
    for (end, verdict) in [("wait", "No answer within 1s"), ("echo 0", "All 1 cases agreed")] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let ran = run(puyo("check --cases 1 --timeout 1 -- sh -c").arg(format!("{start}; {end}")).arg(file.path()));
        assert!(ran.out.contains(verdict), "{}", ran.out);
        let pid: u32 = fs::read_to_string(file.path()).unwrap().trim().parse().unwrap();
        assert!(!PathBuf::from(format!("/proc/{pid}")).exists());
    }
}
