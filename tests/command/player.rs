//! `puyo play` in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{puyo, refused};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    /// Runs a shell line in which `$0` is the command, and then reports its status and the terminal's mode.
    fn start(line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let mut shell = CommandBuilder::new("sh");
        let script = format!("{line}; echo status $? $(stty -a | grep -o '.icanon') done; read wait");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_puyo")]);
        shell.cwd(env!("CARGO_MANIFEST_DIR"));
        pair.slave.spawn_command(shell).unwrap();

        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { pty: pair.master, keyboard, output, parser: vt100::Parser::new(cells(24), cells(80), 0) }
    }

    /// Types, and waits until the screen shows all of `texts`.
    #[track_caller]
    fn expect(&mut self, keys: &str, texts: &[&str]) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !texts.iter().all(|text| self.parser.screen().contents().contains(text)) {
            match self.output.recv_timeout(Duration::from_secs(30)) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no {texts:?} in\n{}", self.parser.screen().contents()),
            }
        }
    }

    #[track_caller]
    fn expect_restored(&mut self, keys: &str) {
        self.expect(keys, &["status 0 icanon done"]);
        assert!(!self.parser.screen().alternate_screen() && !self.parser.screen().hide_cursor());
    }
}

#[test]
fn keys_step_jump_and_play() {
    let mut terminal = Terminal::start("$0 play fixtures/19-chain.txt");
    terminal.expect("", &["start", "paused", "$ . . G Y R R $", "$ G R Y G Y R $"]);
    terminal.expect(RIGHT, &["link 1: erase", "$ R Y*Y*G Y G $", "> 1", "40 × 1 = 40"]);
    terminal.expect(END, &["link 19: fall", "> 19", "175080 points, 2501 nuisance sent"]);
    terminal.expect(LEFT, &["link 19: erase"]);
    terminal.expect(&format!("{HOME}++++ "), &["link 19: fall", "16×", "paused"]);
    terminal.expect("?", &["scroll a large field"]);
    terminal.expect_restored("q");
}

#[test]
fn detail_keeps_the_place_and_shows_the_call_stack() {
    let mut terminal = Terminal::start("cat fixtures/stairs.txt | $0 play");
    terminal.expect("", &["standard input"]);
    terminal.expect(&format!("{END}{LEFT}{LEFT}dd"), &["link 4: fall", "call stack"]);
    terminal.expect(&RIGHT.repeat(3), &["search(6, 1)", "3 (6, 1)", "2 (6, 2)", "1 (6, 3)"]);
    terminal.expect(LEFT, &["search(6, 2)"]);
    terminal.expect_restored("\x03");
}

#[test]
fn a_large_field_scrolls_and_survives_resizing() {
    let mut terminal = Terminal::start("$0 play fixtures/gtr-waiting.txt --size 60x60 --moves G1");
    terminal.expect("", &["from 1,1"]);
    terminal.expect("kkll", &["from 4,4"]);
    terminal.expect(RIGHT, &["move 1: G1", "$ Gv"]);
    for (rows, cols) in [(2, 3), (70, 200)] {
        terminal.parser.screen_mut().set_size(cells(rows.max(24)), cells(cols.max(80)));
        terminal.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }
    terminal.expect(RIGHT, &["link 1: erase", &"$ ".repeat(62)]);
    terminal.expect_restored("q");
}

#[test]
fn a_signal_restores_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let pid = folder.path().join("pid");
    let mut terminal =
        Terminal::start(&format!("sh -c 'echo $$ > {}; exec $0 play fixtures/gtr.txt' $0", pid.display()));
    terminal.expect("", &["paused"]);
    snapbox::cmd::Command::new("kill").arg(std::fs::read_to_string(pid).unwrap().trim()).assert().success();
    terminal.expect_restored("");
}

#[test]
fn without_a_terminal_it_points_to_trace() {
    refused(puyo("play fixtures/gtr.txt"), "puyo trace");
}
