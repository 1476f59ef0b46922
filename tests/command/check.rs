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
        assert_eq!((ran.status, ran.out.as_str()), (0, "Your program was right on all 250 cases.\n"));
    }
}

#[test]
fn each_known_mistake_is_found_shrunk_and_named() {
    for (task, mistake, cause, most_puyos) in share_of([
        ("boj", "groups", "Each group is counted as a link", 8),
        ("boj", "between", "Puyos fall before all the groups", 12),
        ("mooyo", "between", "Puyos fall before all the groups", 12),
        ("boj", "one-row", "Puyos fall by one row", 12),
        ("mooyo", "one-row", "Puyos fall by one row", 12),
        ("boj", "depth", "The depth of the search", 5),
        ("mooyo", "exact", "Only groups of exactly", 5),
        ("boj", "five", "A group needs one puyo too many", 4),
        ("mooyo", "three", "Groups pop with one puyo too few", 3),
        ("boj", "top", "The search leaves out the top row", 12),
        ("mooyo", "late", "The same cell is counted", 4),
        ("mooyo", "no-gravity", "Puyos do not fall", 5),
        ("boj", "wraps", "Index -1 reaches", 12),
        ("mooyo", "wraps", "Index -1 reaches", 12),
        ("boj", "column-minus-one", "Index -1 reaches", 12),
        ("boj", "holes-as-found", "The gaps in a column", 16),
        ("mooyo", "holes-from-floor", "The gaps in a column", 8),
        ("boj", "diagonal", "Diagonal cells", 8),
        ("mooyo", "diagonal", "Diagonal cells", 8),
        ("mooyo", "no-left", "The search misses a direction (left).", 5),
        ("boj", "any-colour", "The search ignores colour", 4),
        ("boj", "last-round", "The answer is 1 too large", 0),
        ("boj", "top-down", "Gravity is applied from the top down", 12),
        ("mooyo", "top-down", "Gravity is applied from the top down", 8),
        ("boj", "counter", "The size of the group is not reset", 4),
        ("mooyo", "counter", "The size of the group is not reset", 4),
        ("boj", "uncleared", "The list of cells to erase", 16),
    ]) {
        let found = check(task, mistake);
        counterexample(&found, mistake, most_puyos);
        assert!(found.out.contains(&format!("\nLikely cause: {cause}")), "{task} {mistake}: {}", found.out);
    }
}

#[test]
fn mistakes_that_give_the_same_answers_are_listed_together() {
    for (task, mistake, cause) in share_of([
        ("boj", "no-gravity", "- Puyos do not fall"),
        ("boj", "stale", "- The visited array"),
        ("mooyo", "once", "- The program stops"),
    ]) {
        let found = check(task, mistake);
        assert!(found.out.contains(cause) && !found.out.contains("Likely cause"), "{}", found.out);
    }
}

#[test]
fn other_mistakes_are_described_and_not_misnamed() {
    for (task, mistake, most_puyos, seen) in share_of([
        ("boj", "purple", 4, "only when a group of colour P pops"),
        ("boj", "17-links", 72, "only when the chain has 18 links"),
        ("boj", "ten-rows", 15, "only when a puyo falls 11 rows"),
        ("mooyo", "100-links", 210, "differs at [97][1]|only when the chain has 102 links or more"),
        ("boj", "first-cell", 12, "Wrong answer"),
        ("mooyo", "first-cell", 4, "Your answer: 1000000000"),
    ]) {
        let found = check(task, mistake);
        counterexample(&found, mistake, most_puyos);
        assert!(seen.split('|').all(|words| found.out.contains(words)), "{}", found.out);
        assert!(!found.out.contains("Likely cause") && !found.out.contains("Each of these"), "{}", found.out);
        assert!(found.out.lines().all(|line| line.len() < 200), "{}", found.out);
    }
}

#[test]
fn a_loop_on_the_empty_field_is_traced_to_the_empty_cells() {
    let found = run(puyo("check --timeout 1 --").arg(&*STUDENT).arg("empty")).out;
    assert!(found.contains("within 1 second.\nLikely cause: Empty cells pop"), "{found}");
}

#[test]
fn input_and_output_are_blamed_only_on_evidence() {
    assert!(check("boj", "mooyo-only").out.ends_with("answers correctly with --task mooyo, so check it that way.\n"));
    assert!(check("boj", "chatty").out.contains("Print the answer and nothing else"));
    assert!(!check("boj", "last-round").out.contains("--files"));
    let found = check("boj", "silent-zero").out;
    assert!(found.contains("only when nothing should pop") && !found.contains("--files"), "{found}");
}

#[test]
fn a_recursion_limit_is_named_and_its_field_is_not_shrunk() {
    let found = check("mooyo", "recursion").out;
    assert!(found.contains("StackOverflowError") && found.contains("hit the recursion limit"), "{found}");
    assert!(!found.contains("cut down") && found.lines().all(|line| line.len() < 200), "{found}");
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
        assert!(again.status == 1 && again.out.contains("\nWrong answer."), "{}", again.out);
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
        ("sol.cpp", "compile it first with `g++ sol.cpp"),
        ("Main.java", "puyo check -- java Main"),
        ("python3 sol.py", "remove the quotes, as in `puyo check -- python3 sol.py"),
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

    assert_eq!(
        check("--files moo -- ./shell sol.sh ./student moo.out").out,
        "Your program was right on all 20 cases.\n"
    );
    let found = check("--files moo -- sh sol.sh ./student other.out");
    assert!(found.status == 1 && found.out.contains("Case 1: No output file"), "{}", found.out);
    assert_eq!(["moo.in", "moo.out"].map(|name| fs::read_to_string(path(name)).unwrap()), ["mine", "mine too"]);

    assert!(check("-- true").out.ends_with("add --files NAME.\n"));
    assert!(check("--files moo -- ./student").out.contains("correctly with --task mooyo and without --files"));
    fs::write(path("usaco.sh"), r#""$1" < mooyomooyo.in > mooyomooyo.out"#).unwrap();
    assert!(check("-- sh usaco.sh ./student").out.contains("correctly with --task mooyo --files mooyomooyo"));
    refused(puyo("check --files ../moo -- true"), "without a folder");
}

#[test]
fn crashes_and_bad_output_are_findings() {
    for (mistake, words) in
        [("crash", "too long"), ("chatty", "Your output: Answer: 0"), ("endless", "Output limit exceeded")]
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
    for (end, verdict) in [("wait", "Time limit exceeded"), ("echo 0", "right on the 1 case")] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let ran = run(puyo("check --cases 1 --timeout 1 -- sh -c").arg(format!("{start}; {end}")).arg(file.path()));
        assert!(ran.out.contains(verdict), "{}", ran.out);
        let pid: u32 = fs::read_to_string(file.path()).unwrap().trim().parse().unwrap();
        assert!(!PathBuf::from(format!("/proc/{pid}")).exists());
    }
}
