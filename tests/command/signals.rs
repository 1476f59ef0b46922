//! Commands that are interrupted, or lose their terminal.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use snapbox::cmd::Command;

use crate::stdout;
use crate::terminal::Terminal;

/// A shell line that runs the command in `folder`, and leaves its process id in the file `pid` there.
fn with_pid(folder: &Path, args: &str) -> String {
    format!("cd '{}'; sh -c 'echo $$ > pid; exec $0 {args}' $0", folder.display())
}

fn kill(folder: &Path, signal: &str) {
    let line = format!("kill -s {signal} $(cat pid)");
    Command::new("sh").env("LANGUAGE", "en").args(["-c", &line]).current_dir(folder).assert().success();
}

#[test]
fn a_signal_leaves_the_old_file_and_no_draft() {
    for (signal, status) in [("HUP", 129), ("INT", 130), ("KILL", 137), ("TERM", 143)] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/19-chain.txt"), folder.join("in.txt")).unwrap();
        fs::write(folder.join("old.gif"), "old").unwrap();

        let line = with_pid(folder, "trace in.txt --detail cells -o old.gif");
        // Some shells end when a child dies of SIGINT, unless they have a trap.
        let mut terminal = Terminal::start(&format!("trap : INT; TERM=xterm; export TERM; {line}"));
        terminal.expect("", &["snapshots"]);
        kill(folder, signal);
        terminal.expect("", &[&format!("status {status}")]);

        assert_eq!(fs::read(folder.join("old.gif")).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder).unwrap().count(), ["in.txt", "old.gif", "pid"].len());
    }
}

#[test]
fn play_ends_well_when_its_terminal_closes() {
    // With a shell in between that ignores the hang-up, no signal comes and the player has to notice.
    for line in ["exec $0 play fixtures/gtr.txt", "trap '' HUP; $0 play fixtures/gtr.txt; exit $?"] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut shell = CommandBuilder::new("sh");
        shell.env("LANGUAGE", "en");
        shell.args(["-c", line, env!("CARGO_BIN_EXE_puyo")]);
        shell.cwd(env!("CARGO_MANIFEST_DIR"));
        let mut child = pair.slave.spawn_command(shell).unwrap();
        drop(pair.slave);

        let (mut reader, mut shown) = (pair.master.try_clone_reader().unwrap(), Vec::new());
        while !shown.ends_with(b"paused") {
            let mut byte = [0];
            reader.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
        drop((reader, pair.master));
        let status = child.wait().unwrap();
        assert!(status.success(), "{line}: {status}");
    }
}

#[test]
fn play_reads_keys_while_it_winds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.txt");
    // Each of 250 pops searches the whole field, so the end is millions of frames away.
    fs::write(&path, format!("{}\n{}\n", "GB".repeat(128), "BG".repeat(128)).repeat(120)).unwrap();
    let line = format!("$0 play '{}' --detail cells --size 256x256 --moves '{}'", path.display(), "R1 ".repeat(1000));
    for quit in ["q", "\x03"] {
        let mut terminal = Terminal::start(&line);
        terminal.expect("", &["paused"]);
        terminal.expect("\x1b[F", &["seeking"]);
        terminal.expect("?", &["seeking", "this help"]);
        terminal.expect_restored(quit);
    }
}

#[test]
fn a_signal_rescues_work_after_bytes_that_make_no_key() {
    let (keypad_5, alt_bracket, unended_paste) = ("\x1b[E", "\x1b[", "\x1b[200~RR");
    for (bytes, signal) in [(keypad_5, "TERM"), (alt_bracket, "TERM"), (unended_paste, "HUP"), (keypad_5, "QUIT")] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(&with_pid(folder.path(), "edit field.txt"));
        terminal.expect("", &["field.txt"]);
        terminal.expect("p", &["not saved"]);
        terminal.expect(bytes, &["not saved"]);
        // The screen cannot show that the bytes have been read.
        std::thread::sleep(std::time::Duration::from_millis(200));
        kill(folder.path(), signal);
        terminal.expect_restored("");
        assert!(fs::read_to_string(folder.path().join("field.txt.unsaved")).unwrap().contains("P....."));
    }
}

#[test]
fn pasted_text_does_not_run_as_keys() {
    let mut terminal = Terminal::start("$0 play fixtures/gtr.txt");
    terminal.expect("", &["paused"]);
    assert!(terminal.parser.screen().bracketed_paste());
    terminal.expect("\x1b[200~q\x1b[201~?", &["this help"]);
    terminal.expect_restored("q");
    assert!(!terminal.parser.screen().bracketed_paste());
}

#[test]
fn both_codes_of_backspace_delete() {
    let mut terminal = Terminal::start("$0 edit");
    terminal.expect("", &["new field"]);
    terminal.expect("Sname12\x08\x7f.txt", &["name.txt"]);
}

#[test]
fn check_outlives_a_hang_up_only_under_nohup() {
    // The program hangs up on its parent, and gives it time to notice.
    let check = "$0 check --cases 1 --timeout 60 -- sh -c 'kill -s HUP $PPID; sleep 0.3; echo 0'";
    let under_nohup = format!("nohup {check}; echo $?");
    let printed =
        stdout(Command::new("sh").env("LANGUAGE", "en").args(["-c", &under_nohup, env!("CARGO_BIN_EXE_puyo")]));
    assert_eq!(printed, "Your program was right on the 1 case.\n0\n");
    // A new terminal restores the usual handling of signals, even if these tests run under `nohup` themselves.
    Terminal::start(check).expect("", &["status 130"]);
}

#[test]
fn solve_outlives_a_hang_up_under_nohup() {
    // There are far more solutions than a pipe holds, so the search is still going on when the signal comes.
    let mut command = std::process::Command::new("nohup");
    command.env("LANGUAGE", "en");
    command.args([env!("CARGO_BIN_EXE_puyo"), "solve", "--goal", "chain 1", "--pairs", "RG,BY,RG,BY,RR"]);
    command.arg("https://www.puyop.com/s/1").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 1000]).unwrap();
    Command::new("sh").env("LANGUAGE", "en").args(["-c", &format!("kill -s HUP {}", child.id())]).assert().success();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stdout.len() > 1 << 17);
    assert!(!String::from_utf8_lossy(&ended.stderr).contains("incomplete"));
}

#[test]
fn ctrl_backslash_ends_the_program_that_is_checked() {
    let folder = tempfile::tempdir().unwrap();
    let program = "sh -c 'echo $$ > pid; echo started > $1; exec sleep 60' sh $(tty)";
    let line = format!("trap : QUIT; cd '{}'; $0 check --timeout 60 -- {program}", folder.path().display());
    let mut terminal = Terminal::start(&line);
    terminal.expect("", &["started"]);
    terminal.expect("\x1c", &["status 130"]);
    Command::new("sh")
        .env("LANGUAGE", "en")
        .args(["-c", "! kill -s 0 $(cat pid)"])
        .current_dir(folder.path())
        .assert()
        .success();
}
