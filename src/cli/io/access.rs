//! Who may read and write a file that takes the place of another.

use std::fs::File;
use std::io;
use std::path::Path;

/// Makes an empty file at `path` that gives nobody more access than `old` does.
#[cfg(unix)]
pub fn create_like(old: &File, path: &Path) -> io::Result<File> {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};

    let metadata = old.metadata()?;
    let new = File::options().write(true).create_new(true).mode(0o600).open(path)?;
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
    File::create_new(path)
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
