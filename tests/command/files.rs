//! What `-o` does to the files that are there already.

use std::fs;

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{refused, stdout};

const FIELD: &str = "RRRR\n";

/// Holds a field in `in.txt`, and a line in `old`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), FIELD).unwrap();
        fs::write(folder.path().join("old"), "old\n").unwrap();
        Self(folder)
    }

    /// A shell line in which `$0` is the command.
    fn shell(&self, line: &str) -> Command {
        Command::new("sh")
            .env("LANGUAGE", "en")
            .args(["-ec", line, env!("CARGO_BIN_EXE_puyo")])
            .current_dir(self.0.path())
    }

    fn trace(&self) -> String {
        stdout(self.shell("$0 trace in.txt"))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn the_field_is_not_overwritten_under_any_name() {
    for line in [
        "$0 trace -o in.txt < in.txt",
        "$0 trace -o /dev/stdin < in.txt",
        "ln -s in.txt link; $0 trace link -o in.txt",
        "ln in.txt twin; $0 trace in.txt -o twin",
    ] {
        let folder = Folder::new();
        refused(folder.shell(line), "the field itself");
        assert_eq!(folder.read("in.txt"), FIELD);
    }
}

#[test]
fn a_file_that_the_shell_has_opened_is_added_to() {
    for line in [
        "$0 trace in.txt -o /dev/stdout >> old; echo end >> old",
        "$0 trace in.txt -o /dev/stderr 2>> old; echo end >> old",
        "$0 trace in.txt -o /dev/fd/3 3>> old; echo end >> old",
        "{ echo old; $0 trace in.txt -o /dev/stdout; echo end; } > old",
    ] {
        let folder = Folder::new();
        stdout(folder.shell(line));
        assert_eq!(folder.read("old"), format!("old\n{}end\n", folder.trace()), "{line}");
    }
}

#[test]
fn a_named_pipe_is_written_to() {
    let folder = Folder::new();
    assert_eq!(stdout(folder.shell("mkfifo pipe; $0 trace in.txt -o pipe & cat pipe")), folder.trace());
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::new();
    refused(folder.shell("chmod 444 old; $0 trace in.txt -o old"), "cannot write old");
    assert_eq!(folder.read("old"), "old\n");
}

#[test]
fn a_link_stays_a_link() {
    let folder = Folder::new();
    for target in ["old", "new"] {
        stdout(folder.shell(&format!("mkdir -p sub; ln -sf ../{target} sub/far; ln -sf sub/far near")));
        stdout(folder.shell("$0 trace in.txt -o near; test -L near; test -L sub/far"));
        assert_eq!(folder.read(target), folder.trace());
    }
    refused(folder.shell("ln -s loop loop; $0 trace in.txt -o loop"), "cannot write loop");
    refused(folder.shell("ln -s no/folder lost; $0 trace in.txt -o lost"), "cannot write lost");
}

#[test]
fn permissions_are_the_old_files_or_else_the_usual() {
    let line = "umask 027; chmod 604 old; $0 trace in.txt -o old; $0 trace in.txt -o new; ls -l new old | cut -c 1-10";
    assert_eq!(stdout(Folder::new().shell(line)), "-rw-r-----\n-rw----r--\n");
}

#[test]
fn a_limit_on_file_size_is_a_failed_write() {
    let folder = Folder::new();
    refused(folder.shell("ulimit -f 0; $0 trace in.txt -o old"), "cannot write old");
    assert_eq!(folder.read("old"), "old\n");
    assert_eq!(stdout(folder.shell("ls -A")), "in.txt\nold\n");
}

#[cfg(target_os = "linux")]
#[test]
fn an_access_control_list_is_kept_and_none_is_gained() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};

    const OWN: &str = "system.posix_acl_access";
    // user::rw- user:4321:rw- group::--- mask::rw- other::---
    let entries = [(0x01, 6, u32::MAX), (0x02, 6, 4321), (0x04, 0, u32::MAX), (0x10, 6, u32::MAX), (0x20, 0, u32::MAX)];
    let mut acl = vec![2, 0, 0, 0];
    for (kind, rights, id) in entries {
        acl.extend([[kind, 0, rights, 0], id.to_le_bytes()].concat());
    }
    for (holder, name, expected) in [("old", OWN, Some(&acl[..])), (".", "system.posix_acl_default", None)] {
        let folder = Folder::new();
        setxattr(folder.0.path().join(holder), name, &acl, XattrFlags::empty()).unwrap();
        stdout(folder.shell("$0 trace in.txt -o old"));
        let mut found = [0; 100];
        let length = getxattr(folder.0.path().join("old"), OWN, &mut found[..]).ok();
        assert_eq!(length.map(|length| &found[..length]), expected);
    }
}
