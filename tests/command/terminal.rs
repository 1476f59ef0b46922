//! A pseudo-terminal, and the screen that it would show.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{CommandBuilder, MasterPty, PtySize, native_pty_system};

pub fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

pub struct Terminal {
    pub pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
}

impl Terminal {
    /// Runs a shell line in which `$0` is the command, and then reports its status and the terminal's mode.
    pub fn start(line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let mut shell = CommandBuilder::new("sh");
        let script = format!("{line}; echo status $? $(stty -a | grep -o '.icanon') done; read wait");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_puyo")]);
        shell.cwd(env!("CARGO_MANIFEST_DIR"));
        shell.env_remove("NO_COLOR");
        shell.env("LANGUAGE", "en");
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
    pub fn expect(&mut self, keys: &str, texts: &[&str]) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !texts.iter().all(|text| self.parser.screen().contents().contains(text)) {
            match self.output.recv_timeout(Duration::from_secs(30)) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no {texts:?} in\n{}", self.parser.screen().contents()),
            }
        }
    }

    #[track_caller]
    pub fn expect_restored(&mut self, keys: &str) {
        self.expect(keys, &["status 0 icanon done"]);
        assert!(!self.parser.screen().alternate_screen() && !self.parser.screen().hide_cursor());
    }
}
