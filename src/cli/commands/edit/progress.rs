//! The file in the user's data folder that holds their progress.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cli::io::{file, messages};
use crate::cli::words::say;
use puyo::app::progress::Progress;

/// Adds to what is stored, and returns all of it, with anything that the person should be told.
pub fn update(new: &Progress) -> (Progress, Option<String>) {
    let folder = dirs::data_dir().context(say!("store.no-folder"));
    let updated = folder.and_then(|folder| update_in(&folder.join("puyo"), new));
    updated.unwrap_or_else(|error| (new.clone(), Some(say!("store.no-progress", cause = messages::sentence(&error)))))
}

fn update_in(folder: &Path, new: &Progress) -> Result<(Progress, Option<String>)> {
    let path = folder.join("progress.txt");
    let name = || path.display().to_string();
    fs::create_dir_all(folder).with_context(name)?;
    // The file itself is replaced, so the lock that keeps two programs apart is on another.
    let lock = File::create(folder.join("progress.lock")).with_context(name)?;
    lock.lock().with_context(name)?;

    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.with_context(name)?,
    };
    let (stored, is_damaged) = Progress::read(&String::from_utf8_lossy(&bytes)).with_context(name)?;
    let copy = is_damaged.then(|| keep_damaged(&path)).transpose()?;
    let mut all = stored.clone();
    all.merge(new.clone());
    if is_damaged || all != stored {
        file::write(&path, |out| Ok(write!(out, "{all}")?))?;
    }
    Ok((all, copy.map(|copy| say!("store.damaged-progress", name = copy.display().to_string()))))
}

fn keep_damaged(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|name| !name.exists()).expect("some number is free");
    fs::copy(path, &copy).with_context(|| say!("store.unwritable", name = copy.display().to_string()))?;
    Ok(copy)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(number: usize) -> Progress {
        Progress::read(&format!("alone R..... | RG | chain {number}\n")).unwrap().0
    }

    #[test]
    fn programs_that_run_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for number in 1..=12 {
                let folder = folder.path();
                scope.spawn(move || update_in(folder, &solved(number)).unwrap());
            }
        });
        assert_eq!(fs::read_to_string(folder.path().join("progress.txt")).unwrap().lines().count(), 13);
    }

    #[test]
    fn a_damaged_file_is_kept_and_a_later_version_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (path, damaged) = (folder.path().join("progress.txt"), format!("{}\0\0oops", solved(1)));
        fs::write(&path, &damaged).unwrap();
        let (all, note) = update_in(folder.path(), &Progress::default()).unwrap();
        assert!(all == solved(1) && note.unwrap().contains("progress.txt.damaged-1"));
        assert_eq!(fs::read_to_string(path.with_added_extension("damaged-1")).unwrap(), damaged);

        fs::write(&path, "puyo progress 3\n").unwrap();
        assert!(update_in(folder.path(), &solved(1)).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "puyo progress 3\n");
    }
}
