//! Steps through the HTML page in Chromium.

use std::fs;

use snapbox::cmd::Command;

use crate::{fields_at_rest, puyo, stdout};

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn the_page_answers_to_keys_buttons_and_the_slider() {
    let page = stdout(puyo("trace fixtures/stairs.txt --format html"));
    assert!(!page.contains("http"), "the page must work offline");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, format!("{page}<script>{}</script>", include_str!("browser.js"))).unwrap();

    // Chromium will not start as root with its sandbox on.
    let is_root = stdout(Command::new("id").arg("-u")).trim() == "0";
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                 --disable-component-update --disable-sync --virtual-time-budget=20000 --dump-dom";
    let profile = format!("--user-data-dir={}", folder.path().join("profile").display());
    let dom = stdout(
        Command::new("chromium")
            .args(flags.split_whitespace())
            .args(is_root.then_some("--no-sandbox"))
            .arg(profile)
            .arg(&path),
    );

    let fields = fields_at_rest("fixtures/stairs.txt");
    let expected = [
        ("start", 0),
        ("link 1: erase", 0),
        ("link 1: fall", 1),
        ("link 5: fall", 5),
        ("link 5: erase", 4),
        ("link 2: erase", 1),
        ("link 3: fall", 3),
        ("start", 0),
        ("link 5: fall", 5),
    ];
    let seen = dom.rsplit_once("seen[").unwrap().1.split_once(']').unwrap().0;
    assert_eq!(seen, expected.map(|(title, at)| format!("{title}={}", fields[at])).join(";"));
}
