//! `--files`: each run gets a folder of its own, so the student's files of that name are safe.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::cli::words::say;

#[derive(Clone, PartialEq)]
pub struct Files {
    pub input: String,
    pub output: String,
}

/// Is removed when it goes out of scope.
pub struct Folder<'a> {
    files: &'a Files,
    folder: TempDir,
}

impl Files {
    pub fn named(name: &str) -> Result<Self, String> {
        if name.is_empty() || name.contains(['/', '\\', ':']) || name.ends_with(".in") || name.ends_with(".out") {
            return Err(say!("check.bad-files-name"));
        }
        Ok(Self { input: format!("{name}.in"), output: format!("{name}.out") })
    }

    /// The names that the contest itself asks for.
    pub fn usaco() -> Self {
        Self::named("mooyomooyo").expect("the name is plain")
    }

    pub fn folder(&self, input: &str) -> Result<Folder<'_>> {
        let folder = tempfile::tempdir().with_context(|| say!("check.no-folder"))?;
        fs::write(folder.path().join(&self.input), input).with_context(|| say!("check.no-input-file"))?;
        Ok(Folder { files: self, folder })
    }
}

impl Folder<'_> {
    /// The same command run in this folder, still finding what it names in the current one.
    pub fn moved_in(&self, command: &Command) -> Result<Command> {
        let program = Path::new(command.get_program());
        // A bare name is sought in PATH.
        let mut moved =
            Command::new(if program.iter().count() > 1 { path::absolute(program)? } else { program.into() });
        for word in command.get_args() {
            moved.arg(self.argument(word)?);
        }
        // `java Main` names no file, and looks in the current folder.
        if std::env::var_os("CLASSPATH").is_none() {
            moved.env("CLASSPATH", std::env::current_dir()?);
        }
        moved.current_dir(self.folder.path());
        Ok(moved)
    }

    fn argument(&self, word: &OsStr) -> Result<OsString> {
        let path = Path::new(word);
        let is_ours = path.file_name().is_some_and(|name| name == &*self.files.input || name == &*self.files.output);
        Ok(if path.exists() && !is_ours { path::absolute(path)?.into() } else { word.into() })
    }

    pub fn output(&self) -> Option<File> {
        Some(self.output_path()).filter(|path| path.is_file()).and_then(|path| File::open(path).ok())
    }

    pub fn output_size(&self) -> u64 {
        self.output_path().metadata().map_or(0, |metadata| metadata.len())
    }

    fn output_path(&self) -> PathBuf {
        self.folder.path().join(&self.files.output)
    }
}
