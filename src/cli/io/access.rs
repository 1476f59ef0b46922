//! Who may read and write a file that takes the place of another.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::TempPath;

/// Makes an empty file for its owner alone, unless the name is taken. On Windows the folder decides who has access.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(path)?;
    // A list that comes from the folder counts here whatever the mode says.
    #[cfg(target_os = "macos")]
    if exacl::getfacl(path, None).is_ok_and(|inherited| !inherited.is_empty()) {
        exacl::setfacl(&[path], &[], None)?;
    }
    Ok(file)
}

/// Makes an empty file at `path` that gives nobody more access than `old` does.
#[cfg(unix)]
pub fn create_like(old: &File, path: &Path) -> io::Result<File> {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let metadata = old.metadata()?;
    let new = create_private(path)?;
    // Only root may give a file away, and others may give it only to their own groups.
    let _ = (fchown(&new, None, Some(metadata.gid())), fchown(&new, Some(metadata.uid()), None));
    let is_same_group = new.metadata()?.gid() == metadata.gid();

    #[cfg(target_os = "linux")]
    if copy_acl(old, &new, is_same_group)? {
        return Ok(new);
    }
    let mut mode = metadata.mode() & 0o777;
    if !is_same_group {
        // Other people now count as the group and as the rest, so each gets only what both had.
        let shared = mode & (mode >> 3) & 0o7;
        mode = (mode & 0o700) | (shared << 3) | shared;
    }
    new.set_permissions(Permissions::from_mode(mode))?;
    Ok(new)
}

#[cfg(not(unix))]
pub fn create_like(_old: &File, path: &Path) -> io::Result<File> {
    create_private(path)
}

/// Puts a file that [`create_like`] made in the place of the `old` one, whose access control list it keeps.
#[cfg(not(windows))]
pub fn take_place(new: TempPath, old: &Path) -> io::Result<()> {
    // Where not even our own file's list can be read, the file system has none.
    #[cfg(target_os = "macos")]
    if let Ok(own) = exacl::getfacl(&new, None)
        && let list = exacl::getfacl(old, None)?
        && list != own
    {
        exacl::setfacl(&[&new], &list, None)?;
    }
    Ok(new.persist(old)?)
}

#[cfg(windows)]
pub fn take_place(new: TempPath, old: &Path) -> io::Result<()> {
    let (from, to) = new.to_str().zip(old.to_str()).ok_or(io::ErrorKind::InvalidFilename)?;
    match winsafe::ReplaceFile(to, from, None, winsafe::co::REPLACEFILE::default()) {
        Ok(()) => Ok(()),
        // The call can fail after it has removed the old file, and then the new one must not be lost too.
        Err(_) if !old.exists() => Ok(new.persist(old)?),
        Err(error) => Err(io::Error::from_raw_os_error(error.raw().cast_signed())),
    }
}

/// Returns whether `old` has an access control list. Such a list includes the permission bits.
#[cfg(target_os = "linux")]
fn copy_acl(old: &File, new: &File, is_same_group: bool) -> io::Result<bool> {
    use rustix::fs::{XattrFlags, fgetxattr, fremovexattr, fsetxattr};
    use rustix::io::Errno;

    const NAME: &str = "system.posix_acl_access";
    const LONGEST: usize = 64 << 10;
    const GROUP_ENTRY: u8 = 0x04;
    const OTHERS_ENTRY: u8 = 0x20;

    let mut acl = vec![0; LONGEST];
    match fgetxattr(old, NAME, &mut acl[..]) {
        Ok(length) => acl.truncate(length),
        // The new file may have inherited a list from its folder.
        Err(Errno::NODATA | Errno::NOTSUP) => match fremovexattr(new, NAME) {
            Ok(()) | Err(Errno::NODATA | Errno::NOTSUP) => return Ok(false),
            Err(error) => return Err(error.into()),
        },
        Err(error) => return Err(error.into()),
    }
    if !is_same_group {
        // After a header of four bytes, each entry has two for its kind, two for its rights and four for an id.
        for entry in acl[4..].chunks_exact_mut(8).filter(|entry| matches!(entry[0], GROUP_ENTRY | OTHERS_ENTRY)) {
            entry[2] = 0;
        }
    }
    fsetxattr(new, NAME, &acl, XattrFlags::empty())?;
    Ok(true)
}
