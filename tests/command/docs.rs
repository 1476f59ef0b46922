//! The `console` examples of the README and the docs.
//!
//! A line of `...` stands for any lines, and `[..]` for any text in a line. `$ cat NAME` shows a file, which the later
//! examples of that page can name. Standard error is compared only if the example starts with a note or an error.

use std::fs;
use std::path::Path;

use crate::{puyo, run};

#[test]
fn examples_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages =
        fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([root.join("README.md")]);
    let mut examples = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let folder = tempfile::tempdir().unwrap();
        for block in fs::read_to_string(page).unwrap().replace("\r\n", "\n").split("```console").skip(1) {
            for example in block.split_once("\n```").unwrap().0.split("\n$ ").skip(1) {
                let example = format!("{example}\n");
                let (line, shown) = example.split_once('\n').unwrap();
                match line.split_once(' ') {
                    Some(("cat", name)) => fs::write(folder.path().join(name), shown).unwrap(),
                    Some(("puyo", args)) => compare(args, shown, folder.path()),
                    _ => panic!("an example cannot run `{line}`"),
                }
                examples += 1;
            }
        }
    }
    assert!(examples >= 40);
}

/// `folder` holds the files that the page has shown.
fn compare(line: &str, shown: &str, folder: &Path) {
    let words = |(at, part)| if at % 2 == 1 { vec![part] } else { str::split_whitespace(part).collect() };
    let args = Vec::from_iter(line.split('"').enumerate().flat_map(words));
    let mut command = puyo("").args(&args);
    if args.iter().any(|word| folder.join(word).is_file()) {
        command = command.current_dir(folder);
    }
    let ran = run(command);
    let is_error = shown.starts_with("error");
    assert_eq!(ran.status, if is_error { 2 } else { 0 }, "puyo {line}: {}", ran.err);
    let printed = if is_error || shown.starts_with("note") { ran.err + &ran.out } else { ran.out };
    snapbox::assert_data_eq!(printed, shown);
}
