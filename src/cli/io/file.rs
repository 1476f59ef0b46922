//! Files that are replaced only once they are complete.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::cli::io::{access, interrupt};
use crate::cli::words::say;

const BUFFER: usize = 64 << 10;

/// Replaces a regular file, whole or not at all. Whatever is a stream is added to instead.
pub fn write<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::Stream(stream) => buffered(stream, write),
        Destination::File { path, old } => replace(&path, old, write),
    });
    written.with_context(|| say!("command.cannot-write", name = path.display().to_string()))
}

/// Writes a new file that only its owner can read. It fails if the name is taken, even at the same moment.
pub fn create_private(path: &Path, bytes: &[u8]) -> Result<()> {
    interrupt::postponed(|| {
        let mut file = access::create_private(path)?;
        let written = file.write_all(bytes).and_then(|()| sync(&file));
        drop(file);
        if written.is_err() {
            fs::remove_file(path)?;
        }
        Ok(written?)
    })
}

enum Destination {
    /// A device, a pipe, or a file that the caller has opened for us.
    Stream(File),
    /// `path` is absolute, and not a symbolic link.
    File { path: PathBuf, old: Option<File> },
}

impl Destination {
    fn of(path: &Path) -> Result<Self> {
        let absolute = std::path::absolute(path)?;
        if is_windows_device(&absolute) {
            return Ok(Self::Stream(File::options().write(true).open(path)?));
        }
        // Renaming asks only the folder's permission, so this asks the file's.
        let old = match File::options().append(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let names = links_from(absolute);
        if let Some(old) = &old {
            let metadata = old.metadata()?;
            if !metadata.is_file() {
                return Ok(Self::Stream(old.try_clone()?));
            }
            if let Some(stream) = standard_stream(old) {
                return Ok(Self::Stream(stream));
            }
            if names.iter().any(|name| is_descriptor(name)) {
                return Ok(Self::Stream(old.try_clone()?));
            }
            // Root may open anything.
            ensure!(!metadata.permissions().readonly(), say!("command.read-only"));
        }
        Ok(Self::File { path: names.into_iter().last().expect("the path itself is the first"), old })
    }
}

/// Windows makes `NUL` absolute as `\\.\NUL`, and gives no metadata for it. A drive, as in `\\.\C:`, holds real files.
fn is_windows_device(absolute: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = absolute.components().next() else { return false };
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

/// The path and each one that its symbolic links lead to. The last need not exist.
fn links_from(path: PathBuf) -> Vec<PathBuf> {
    const MOST_LINKS: usize = 64;
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path), target).take(MOST_LINKS).collect()
}

/// Standard output or error, if it goes to `file`. Unlike `file`, it shares the shell's place there.
fn standard_stream(file: &File) -> Option<File> {
    let file = file.try_clone().and_then(Handle::from_file).ok()?;
    let stream = [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| *stream == file)?;
    stream.as_file().try_clone().ok()
}

fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some() && folder == fs::canonicalize("/dev/fd").ok()
}

fn replace<T>(path: &Path, old: Option<File>, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let folder = path.parent().with_context(|| say!("command.no-file-name"))?;
    // The draft has no name, so it goes with the process, however that ends.
    let mut draft = tempfile::tempfile_in(folder)?;
    let result = buffered(&mut draft, write)?;
    draft.rewind()?;

    // Only a file with a name can be renamed, and a draft cannot portably be given one.
    interrupt::postponed(|| {
        let mut copy = tempfile::Builder::new().prefix(".puyo").make_in(folder, |path| match &old {
            Some(old) => access::create_like(old, path),
            None => File::create_new(path),
        })?;
        io::copy(&mut draft, copy.as_file_mut())?;
        sync(copy.as_file())?;
        // Windows may refuse to replace a file that is open.
        drop(old);
        let copy = copy.into_temp_path();
        if path.exists() {
            Ok(access::take_place(copy, path)?)
        } else {
            Ok(copy.persist(path).map_err(io::Error::from)?)
        }
    })?;
    Ok(result)
}

/// Waits until the file is stored, as far as its file system can tell.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On a Mac that call is `F_FULLFSYNC`, which a network share refuses. Plain `fsync` still reports a full disk.
    #[cfg(unix)]
    let synced =
        unless_unsupported(synced, || unless_unsupported(rustix::fs::fsync(file).map_err(Into::into), || Ok(())));
    synced
}

#[cfg(unix)]
fn unless_unsupported(result: io::Result<()>, otherwise: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use rustix::io::Errno;

    const UNSUPPORTED: [Errno; 4] = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOTTY];
    match result.as_ref().err().and_then(Errno::from_io_error) {
        Some(errno) if UNSUPPORTED.contains(&errno) => otherwise(),
        _ => result,
    }
}

fn buffered<T>(out: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER, out);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_saved_but_a_full_disk_is_an_error() {
        // A pipe refuses the call, as some network shares do.
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(!cfg!(target_os = "linux") || pipe.sync_all().is_err() && sync(&pipe).is_ok());
        assert!(unless_unsupported(Err(Errno::NOTSUP.into()), || Ok(())).is_ok());
        assert!(unless_unsupported(Err(Errno::NOSPC.into()), || Ok(())).is_err());
    }
}
