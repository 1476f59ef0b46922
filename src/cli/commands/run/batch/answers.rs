//! Lines become answers.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use puyo::app::object::{self, FieldObject};
use puyo::app::options::Options;
use puyo::app::record::Record;
use puyo::{Reader, Rules, Scene, message};
use serde::Serialize;
use serde_json::value::RawValue;

use super::bare::BareRuns;
use super::chunks::Chunk;
use super::row_13::Row13;
use super::turns::Turn;
use crate::cli::commands::run::loss_note;
use crate::cli::commands::run::style::Style;

use crate::cli::io::json;
use crate::cli::io::messages;
use crate::cli::io::result::Label;
use crate::cli::words::{say, words};

/// Notes and errors on standard error stop after this many, so that they cannot bury a terminal.
const MOST_MESSAGES: usize = 10;

#[derive(Serialize)]
struct BadLine<'a> {
    line: usize,
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
}

pub struct Answers {
    options: Options,
    reader: Reader,
    rules: Rules,
    style: Style,
    fires: bool,
    pub row_13: Row13,
    bad_lines: AtomicUsize,
    messages: AtomicUsize,
}

impl Answers {
    pub fn new(options: Options, style: Style, fires: bool) -> Result<Self> {
        let (reader, rules) = (options.reader()?, options.rules.over(&Rules::default()));
        Ok(Self {
            options,
            reader,
            rules,
            style,
            fires,
            row_13: Row13::new(),
            bad_lines: AtomicUsize::new(0),
            messages: AtomicUsize::new(0),
        })
    }

    pub fn bad_lines(&self) -> usize {
        self.bad_lines.load(Ordering::Relaxed)
    }

    pub fn write(&self, chunk: &Chunk, turn: &mut Turn) -> Result<()> {
        let takes_bare_runs = self.options.leave_field_alone() && !self.fires;
        let mut waiting = BareRuns::new(&self.rules, self.style, &self.row_13);
        for (number, line) in chunk.lines() {
            if takes_bare_runs && waiting.take(number, line) {
                if waiting.is_full() {
                    waiting.answer(turn)?;
                }
            } else if !is_filler(line) {
                waiting.answer(turn)?;
                self.write_line(number, line, turn.buffer()?)?;
            }
        }
        waiting.answer(turn)
    }

    fn write_line(&self, number: usize, line: &str, out: &mut Vec<u8>) -> Result<()> {
        let object = FieldObject::parse(line).transpose();
        let id = object.as_ref().map_or_else(|_| object::id_of(line), |object| object.as_ref()?.id);
        let error = match object.map_err(Into::into).and_then(|object| self.scene(line, object.as_ref())) {
            Ok(mut scene) => {
                if self.messages.load(Ordering::Relaxed) <= MOST_MESSAGES {
                    for note in scene.notes().iter().filter(|note| !Row13::stands_for(note)) {
                        self.tell(number, &words().say(&note));
                    }
                    if let Some(note) = loss_note(&scene) {
                        self.tell(number, &note);
                    }
                }
                if self.fires {
                    scene.fire();
                }
                self.row_13.count_scene(&scene, number);
                return self.style.write(&scene, &Label { id: id.map(RawValue::get), source: None }, "/", out);
            }
            Err(error) => error,
        };
        self.bad_lines.fetch_add(1, Ordering::Relaxed);
        if self.style == Style::Json {
            // An error displays in English, which is what programs get.
            let answer = serde_json::to_string(&BadLine { line: number, error: format!("{error:#}"), id })?;
            return Ok(writeln!(out, "{}", json::printable(&answer))?);
        }
        self.tell(number, &messages::sentence(&error));
        Ok(writeln!(out, "error")?)
    }

    fn scene(&self, line: &str, object: Option<&FieldObject>) -> Result<Scene> {
        ensure!(line.len() <= Reader::MAX_BYTES, message!("command.batch.too-long"));
        ensure!(!line.contains(char::REPLACEMENT_CHARACTER), message!("command.batch.encoding"));
        let scene = object.map_or_else(|| self.reader.read_line(line), |object| self.reader.read_rows(&object.rows))?;
        Ok(self.options.apply(Record::new(scene), object)?.scene)
    }

    fn tell(&self, number: usize, message: &str) {
        match self.messages.fetch_add(1, Ordering::Relaxed) {
            ..MOST_MESSAGES => messages::note(say!("command.batch.line", number, message)),
            MOST_MESSAGES => messages::note(say!("command.batch.enough")),
            _ => {}
        }
    }
}

/// A blank line or a comment.
fn is_filler(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with("//")
}
