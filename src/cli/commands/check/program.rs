//! Runs someone's program on one input.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use puyo::words::Message;

use super::files::{Files, Folder};
use super::process::Reaper;
use crate::cli::io::interrupt;
use crate::cli::words::say;

/// A thousand times the longest right answer.
const MOST_OUTPUT: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Wrong(String),
    Malformed(String),
    Crash {
        status: ExitStatus,
        errors: String,
    },
    NoFile {
        printed: String,
    },
    Endless,
    /// With the time that was waited.
    Hang(Duration),
}

impl Failure {
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.is_stack_overflow() == other.is_stack_overflow()
    }

    /// Whether the program's language says so. On Unix, C and C++ crash without a word.
    pub fn is_stack_overflow(&self) -> bool {
        const WINDOWS_STATUS: i32 = 0xC000_00FD_u32.cast_signed();
        // Python, Java, C#, JavaScript, Ruby, and then Rust, Go and the sanitizers.
        const SIGNS: [&str; 7] = [
            "RecursionError",
            "StackOverflowError",
            "Stack overflow",
            "Maximum call stack size",
            "SystemStackError",
            "stack overflow",
            "stack-overflow",
        ];
        let Self::Crash { status, errors } = self else { return false };
        status.code() == Some(WINDOWS_STATUS) || SIGNS.iter().any(|sign| errors.contains(sign))
    }
}

/// How the program gets its input and gives its answer.
pub enum Channel {
    Streams,
    /// In a temporary folder, so that a program which writes files after all harms none of the student's.
    StreamsInFolder,
    Files(Files),
}

impl Channel {
    pub fn files(&self) -> Option<&Files> {
        if let Self::Files(files) = self { Some(files) } else { None }
    }
}

pub struct Program {
    words: Vec<OsString>,
    reaper: Reaper,
    how_to_start: Option<Message>,
}

impl Program {
    /// `words` must not be empty. `how_to_start` is told if they turn out to name nothing that can run.
    pub fn new(words: &[OsString], how_to_start: Option<Message>) -> Self {
        Self { words: words.to_vec(), reaper: Reaper::new(), how_to_start }
    }

    /// The outer error is ours, and the inner one is the program's.
    pub fn run(&self, input: &str, channel: &Channel, timeout: Duration) -> Result<Result<String, Failure>> {
        let usaco = Files::usaco();
        let (piped, folder) = match channel {
            Channel::Streams => (input, None),
            Channel::StreamsInFolder => (input, Some(usaco.folder("")?)),
            Channel::Files(files) => ("", Some(files.folder(input)?)),
        };
        let ending = self.watch(piped, folder.as_ref(), timeout);
        if interrupt::has_come() {
            drop(folder);
            interrupt::exit();
        }
        Ok(ending?.and_then(|printed| match channel.files().and(folder).map(|folder| folder.output()) {
            None => Ok(printed),
            Some(None) => Err(Failure::NoFile { printed }),
            Some(Some(file)) => whole(head(file)),
        }))
    }

    /// What the program prints, if it ends well.
    fn watch(&self, piped: &str, folder: Option<&Folder>, timeout: Duration) -> Result<Result<String, Failure>> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = folder {
            command = folder.moved_in(&command)?;
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = self.reaper.spawn(command).map_err(|error| self.cannot_start(error))?;
        let child = running.leader();

        // An input always fits the pipe, and a program is free not to read it.
        let _ = child.stdin().take().expect("it is piped").write_all(piped.as_bytes());
        let output = in_background(child.stdout().take().expect("it is piped"), head);
        let errors = in_background(child.stderr().take().expect("it is piped"), both_ends);

        let (started, mut printed) = (Instant::now(), None);
        let status = loop {
            printed = printed.or_else(|| output.try_recv().ok());
            let is_endless = printed.as_ref().is_some_and(|bytes| bytes.len() > MOST_OUTPUT)
                || folder.is_some_and(|folder| folder.output_size() > MOST_OUTPUT as u64);
            match child.try_wait()? {
                _ if is_endless => return Ok(Err(Failure::Endless)),
                Some(status) => break status,
                None if started.elapsed() > timeout || interrupt::has_come() => return Ok(Err(Failure::Hang(timeout))),
                None => thread::sleep((started.elapsed() / 8).min(Duration::from_millis(10))),
            }
        };
        // Its children may be holding the pipes open.
        drop(running);
        let printed =
            printed.or_else(|| output.recv_timeout(timeout).ok()).ok_or(Failure::Hang(timeout)).and_then(whole);
        if printed.is_ok() && !status.success() {
            let errors = errors.recv_timeout(timeout).unwrap_or_default();
            return Ok(Err(Failure::Crash { status, errors: String::from_utf8_lossy(&errors).into_owned() }));
        }
        Ok(printed)
    }

    fn cannot_start(&self, error: io::Error) -> anyhow::Error {
        let name = self.words[0].to_string_lossy();
        match &self.how_to_start {
            Some(advice) => anyhow!(say!("check.start.failed", program = &*name, cause = advice)),
            None if error.kind() == io::ErrorKind::NotFound => anyhow!(say!("check.start.not-found", program = &*name)),
            None => anyhow!(say!("check.start.failed", program = &*name, cause = error.to_string())),
        }
    }
}

/// The text that `head` read, unless it stopped at the limit.
fn whole(bytes: Vec<u8>) -> Result<String, Failure> {
    if bytes.len() > MOST_OUTPUT { Err(Failure::Endless) } else { Ok(String::from_utf8_lossy(&bytes).into_owned()) }
}

fn in_background<R: Read + Send + 'static>(pipe: R, read: fn(R) -> Vec<u8>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(read(pipe)));
    receiver
}

/// Stops just past the limit.
fn head(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = pipe.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes);
    bytes
}

/// Debugging output may be long, and the cause of a crash is at its start or near its end.
fn both_ends(mut pipe: impl Read) -> Vec<u8> {
    /// Enough for the 1,024 calls that Java lists under the name of an error.
    const KEPT: usize = 128 << 10;
    let (mut bytes, mut piece) = (Vec::new(), [0; 8192]);
    while let Ok(count @ 1..) = pipe.read(&mut piece) {
        bytes.extend(&piece[..count]);
        if bytes.len() > 3 * KEPT {
            bytes.drain(KEPT..bytes.len() - KEPT);
        }
    }
    bytes
}
