//! A FIELD argument becomes a scene.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use puyo::app::options::Options;
use puyo::app::record::Record;
use puyo::app::source::Source as Text;
use puyo::{Reader, Scene};
use same_file::Handle;

use crate::cli::io::messages::{self, Located};
use crate::cli::options::FieldOptions;
use crate::cli::words::{say, words};

/// The arguments of a command that takes one field.
#[derive(clap::Args)]
pub struct FieldArgs {
    pub field: Option<PathBuf>,

    #[command(flatten)]
    pub options: FieldOptions,
}

impl FieldArgs {
    pub fn source(&self) -> Result<Source<'_>> {
        Source::new(self.field.as_deref())
    }

    /// Reads the field and prints its notes.
    pub fn load(&self) -> Result<Scene> {
        self.source()?.load(&self.options)
    }
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Stdin,
    File(&'a Path),
    Url(&'a str),
}

impl<'a> Source<'a> {
    pub fn new(argument: Option<&'a Path>) -> Result<Self> {
        let Some(path) = argument else {
            ensure!(!io::stdin().is_terminal(), say!("command.no-field"));
            return Ok(Self::Stdin);
        };
        let is_url = |text: &str| ["://", ".com/", ".net/", ".jp/", ".io/"].iter().any(|sign| text.contains(sign));
        Ok(match path.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if is_url(text) && !path.exists() && !text.starts_with(['/', '.']) => Self::Url(text),
            _ => Self::File(path),
        })
    }

    /// How messages refer to it.
    pub fn name(self) -> String {
        match self {
            Self::Stdin => say!("command.stdin"),
            Self::File(path) => messages::printable(&path.to_string_lossy()),
            Self::Url(url) => messages::printable(url.split('/').find(|part| part.contains('.')).unwrap_or("URL")),
        }
    }

    /// How a heading refers to it: a picture that is shared should not show its owner's folders.
    pub fn title(self) -> String {
        match self {
            Self::File(path) => {
                path.file_name().unwrap_or_default().to_string_lossy().replace(puyo::control::is_command, "\u{FFFD}")
            }
            _ => self.name(),
        }
    }

    /// Whether writing to `path` would overwrite this source, under whatever name.
    pub fn is_stored_at(self, path: &Path) -> bool {
        // Only regular files are compared: opening a named pipe would wait for its other end.
        let stored = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let source = match self {
            Self::Stdin => Handle::stdin().ok(),
            Self::File(source) => stored(source),
            Self::Url(_) => None,
        };
        source.is_some() && source == stored(path)
    }

    pub fn open(self) -> Result<Box<dyn Read + Send + 'a>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::Url(url) => Box::new(url.as_bytes()),
            Self::File(path) if path.is_dir() => bail!(say!("command.directory", name = self.name())),
            Self::File(path) => {
                Box::new(File::open(path).with_context(|| say!("command.cannot-read", name = self.name()))?)
            }
        })
    }

    /// Reads the field and prints its notes.
    pub fn load(self, options: &FieldOptions) -> Result<Scene> {
        let scene = self.read(options)?.scene;
        self.print_notes(&scene);
        Ok(scene)
    }

    pub fn print_notes(self, scene: &Scene) {
        for note in scene.notes() {
            messages::note(format_args!("{}: {}", self.name(), words().say(&note)));
        }
    }

    pub fn read(self, flags: &FieldOptions) -> Result<Record> {
        self.read_with(flags, |options| options)
    }

    /// `add` adds the options that a command has of its own.
    pub fn read_with(self, flags: &FieldOptions, add: impl FnOnce(Options) -> Options) -> Result<Record> {
        let Text { text, options } = self.text(flags)?;
        self.only(self.records_in(&Text { text, options: add(options) }))
    }

    /// The one field of those that were read.
    pub fn only(self, mut records: Vec<Result<Record>>) -> Result<Record> {
        let count = records.len();
        ensure!(count == 1, say!("command.several-fields", name = self.name(), count));
        records.remove(0)
    }

    /// Every field of this source's text, or the one that was picked. An error says where it is.
    pub fn records_in(self, text: &Text) -> Vec<Result<Record>> {
        let whole: Arc<str> = text.text.as_str().into();
        let located = |error| Located { name: self.name(), text: Arc::clone(&whole), error }.into();
        text.records().into_iter().map(|record| record.map_err(located)).collect()
    }

    pub fn text(self, options: &FieldOptions) -> Result<Text> {
        let mut bytes = Vec::new();
        let limited = self.open()?.take(Reader::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        limited.with_context(|| say!("command.cannot-read", name = self.name()))?;
        let is_picture =
            [&b"\x89PNG"[..], b"\xFF\xD8\xFF", b"GIF8", b"RIFF"].iter().any(|magic| bytes.starts_with(magic));
        ensure!(!is_picture, say!("command.picture", name = self.name()));
        ensure!(bytes.len() <= Reader::MAX_BYTES, say!("command.too-long", name = self.name()));

        let encoding = if let Self::Url(_) = self { encoding_rs::UTF_8 } else { options.encoding() };
        let (text, encoding, is_malformed) = encoding.decode(&bytes);
        ensure!(!is_malformed, say!("command.encoding", name = self.name(), encoding = encoding.name()));
        Ok(Text { text: text.into_owned(), options: options.to_options() })
    }
}
