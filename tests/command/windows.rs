//! The names of files on Windows.

use std::fs;

use crate::{puyo, refused, stdout};

#[test]
fn the_null_device_takes_a_trace() {
    for name in ["NUL", "nul", r"\\.\NUL"] {
        assert_eq!(stdout(puyo("trace fixtures/gtr.txt -o").arg(name)), "");
    }
}

#[test]
fn a_file_with_a_japanese_name_is_read_and_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (field, trace) = (folder.path().join("連鎖.txt"), folder.path().join("ぷよ ぷよ.txt"));
    fs::write(&field, "RRRR\r\n").unwrap();
    fs::write(&trace, "old").unwrap();
    stdout(puyo("trace").arg(&field).arg("-o").arg(&trace));
    assert!(fs::read_to_string(&trace).unwrap().starts_with("連鎖.txt"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    refused(puyo("trace").arg(&field).arg("-o").arg(&field), "the field itself");
}
