//! The file that is edited, and the other files that the editor writes.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::cli::words::say;
use anyhow::{Context, Result, bail};
use puyo::{Format, Move, Reader, Renderer};

use crate::cli::io::{file, messages};
use puyo::app::action::{Destination, Output, Written};
use puyo::app::record::Record;

#[derive(Default)]
pub struct Store {
    path: Option<PathBuf>,
    /// What the file held when it was last read or written, if it was there.
    bytes: Option<Vec<u8>>,
    /// The text as it was opened, whose comments and size a save keeps.
    old_text: String,
    /// What the first save would destroy, as the start of a question.
    pub objection: Option<String>,
    /// The lines of moves that the file holds. Painting or a new deal leaves them behind.
    lines: Vec<Vec<Move>>,
    /// Whether `bytes` is work that was saved to a regular file, and not only read from it.
    has_saved: bool,
}

impl Store {
    /// `text` is the file as it was decoded, and `record` the work that it gave.
    pub fn open(path: &Path, text: &str, record: &Record) -> Result<Self> {
        let old_text = Record::scene_part(text);
        let objection = Reader::new().rewrite_loses(&old_text).then_some(say!("store.holds-more"));
        let (bytes, lines) = (contents(path)?, lines_of(record));
        Ok(Self { path: Some(path.into()), bytes, old_text, objection, lines, ..Self::default() })
    }

    pub fn name(&self) -> Option<String> {
        Some(self.path.as_ref()?.file_name()?.to_string_lossy().into_owned())
    }

    /// The work takes a new name only once it has been saved under it.
    pub fn write(&mut self, destination: &Destination, record: &Record) -> Written {
        let Some(path) = destination.name.as_deref().map(expanded).or(self.path.clone()) else {
            return Written::NeedsName;
        };
        let written = match self.objection_to(&path, destination.output, record) {
            Ok(Some(objection)) if !destination.overwrites => return Written::Objection(objection),
            Ok(_) if destination.output == Output::Picture => export(&path, record),
            Ok(_) => self.save(path, record),
            Err(error) => Err(error),
        };
        match (written, destination.output) {
            (Ok(()), _) => Written::Done,
            (Err(error), Output::Work) => Written::Failed(say!("store.failed", cause = messages::sentence(&error))),
            (Err(error), Output::Picture) => Written::Failed(messages::sentence(&error)),
        }
    }

    /// Whether the file has been deleted or overwritten since the work was saved to it.
    pub fn has_lost_work(&self) -> bool {
        let holds_work = |path: &Path| path.is_file() && fs::read(path).ok() == self.bytes;
        self.has_saved && !self.path.as_deref().is_some_and(holds_work)
    }

    fn objection_to(&self, path: &Path, output: Output, record: &Record) -> Result<Option<String>> {
        if output == Output::Picture || Some(path) != self.path.as_deref() {
            return Ok(path.exists().then_some(say!("store.exists")));
        }
        let lines = lines_of(record);
        let loses_moves = self.lines.iter().any(|old| !lines.iter().any(|line| line.starts_with(old)));
        Ok(match (&self.bytes, contents(path)?) {
            (_, None) => None,
            (None, Some(_)) => Some(say!("store.exists")),
            (Some(then), Some(now)) if *then != now => Some(say!("store.changed")),
            (Some(_), Some(_)) => self.objection.clone().or(loses_moves.then_some(say!("store.loses-moves"))),
        })
    }

    fn save(&mut self, path: PathBuf, record: &Record) -> Result<()> {
        let text = self.text(record)?;
        file::write(&path, |out| Ok(out.write_all(text.as_bytes())?))?;
        self.has_saved = path.is_file();
        (self.path, self.bytes, self.objection) = (Some(path), Some(text.into()), None);
        self.lines = lines_of(record);
        Ok(())
    }

    fn text(&self, record: &Record) -> Result<String> {
        Ok(record.rewrite(&self.old_text)?)
    }

    /// Keeps unsaved work in a new file, in the first folder that takes it. If none does, it prints the work.
    pub fn rescue(&self, record: &Record) -> Result<()> {
        let text = self.text(record).or_else(|_| record.text())?;
        match self.rescue_paths().find(|path| file::create_private(path, text.as_bytes()).is_ok()) {
            Some(path) => messages::note(say!("store.rescued", name = path.display().to_string())),
            None => {
                messages::note(say!("store.not-rescued"));
                messages::lines(&record.text()?);
            }
        }
        Ok(())
    }

    /// The files that hold work which was never saved.
    pub fn rescued(&self) -> Vec<PathBuf> {
        // Two of the folders may be the same one.
        let mut seen = HashSet::new();
        self.rescue_paths().filter(|path| path.canonicalize().is_ok_and(|file| seen.insert(file))).collect()
    }

    /// Names like the file's in its own folder, in the current one and in the home folder.
    fn rescue_paths(&self) -> impl Iterator<Item = PathBuf> {
        let name = PathBuf::from(self.name().unwrap_or("puyo-edit".into()));
        let at_home = env::home_dir().map(|home| home.join(&name));
        let extension = |number| if number == 1 { "unsaved".into() } else { format!("unsaved-{number}") };
        let bases = [self.path.clone(), Some(name), at_home].into_iter().flatten();
        bases.flat_map(move |base| (1..100).map(move |number| base.with_added_extension(extension(number))))
    }
}

fn lines_of(record: &Record) -> Vec<Vec<Move>> {
    record.lines.iter().map(|line| line.moves.clone()).chain([record.scene.moves().to_vec()]).collect()
}

/// No shell stands between a prompt and the file, so `~` is expanded here.
fn expanded(name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

fn export(path: &Path, record: &Record) -> Result<()> {
    let format = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "gif" => Format::Gif,
        "png" => Format::Png,
        "svg" => Format::Svg,
        "html" | "htm" => Format::Html,
        _ => bail!(say!("store.bad-extension")),
    };
    let renderer = Renderer::new()
        .with_language(crate::cli::words::words().language)
        .with_title(&path.file_stem().unwrap_or_default().to_string_lossy());
    file::write(path, |out| Ok(renderer.write(record.to_show().trace(), format, out).map(drop)?))
}

fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| say!("store.unreadable", name = path.display().to_string())),
    }
}
