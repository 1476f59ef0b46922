//! Whole screens, so that a change of look shows in review. `SNAPSHOTS=overwrite` renews them.

use std::path::Path;

use snapbox::{Assert, Data};

use crate::{puyo, run, stdout};

const SCREENS: &[(&str, &str)] = &[
    ("help", "--help"),
    ("trace", "trace fixtures/boj-sample.txt --columns 4"),
    ("trace-color", "trace fixtures/nuisance.txt --columns 5 --color always"),
    ("trace-passes", "trace fixtures/broken-stairs.txt --detail passes --columns 5"),
    ("trace-cells", "trace fixtures/stairs.txt --detail cells --links 5 --columns 6"),
    ("trace-special-cells", "trace fixtures/special-cells.txt"),
    ("trace-hidden-row", "trace fixtures/hidden-row.txt --visible-rows 12 --columns 5"),
    ("trace-floating", "trace tests/data/typed/floating.txt --columns 2"),
    ("trace-moves", "trace https://www.puyop.com/s/_0808200U --moves RR1U,GB2R,RR1R,O:100001 --columns 5"),
    ("trace-links", "trace fixtures/19-chain.txt --visible-rows 12 --detail links --columns 4"),
    ("trace-puzzle", "trace ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03 --moves 4L,1R --columns 4"),
    ("trace-lost", "trace https://www.puyop.com/s/_ --moves O:0:0:10:0:0:0:,RG3U --columns 4"),
    ("trace-wide", "trace fixtures/nuisance.txt --size 21x9 --detail links"),
    ("trace-array", "trace fixtures/boj-sample.txt --coords array --detail cells --links 3 --columns 6"),
    ("trace-digits", "trace tests/data/typed/mooyo.txt --columns 3"),
    ("trace-fire", "trace fixtures/gtr-waiting.txt --fire --detail links --columns 6"),
    ("trace-json", "trace fixtures/gtr.txt --format json --detail cells --links 4"),
    ("explain-broken", "explain fixtures/broken-stairs.txt"),
    ("explain-waiting", "explain fixtures/gtr-waiting.txt --all"),
    ("explain-game", "explain https://www.puyop.com/s/_0q0q68087g1k2sdyiGgC8G"),
    ("explain-plan", "explain fixtures/gtr-waiting.txt --moves PP1U"),
    ("explain-json", "explain fixtures/nuisance.txt --format json"),
    ("solve", "solve https://24ik.github.io/pon2/?field=0_rr.g.g&steps=rrgg&goal=_0 --trace"),
    ("run", "run fixtures/gtr.txt missing.txt tests/data/typed/typo.txt fixtures/hidden-row.txt"),
];

#[test]
fn screens_are_as_reviewed() {
    for (name, args) in SCREENS {
        let ran = run(puyo(args));
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/screens/{name}.txt"));
        let screen = format!("$ puyo {args}\n{}{}[status {}]\n", ran.out, ran.err, ran.status);
        Assert::new().action_env("SNAPSHOTS").eq(screen, Data::read_from(&path, None).raw());
    }
}

#[test]
fn the_environment_decides_colour_unless_the_flag_does() {
    let has_color = |args: &str, variable: &str| stdout(puyo(args).env(variable, "1")).contains('\x1b');
    assert!(!has_color("trace fixtures/gtr.txt", "UNRELATED"));
    assert!(has_color("trace fixtures/gtr.txt", "CLICOLOR_FORCE"));
    assert!(!has_color("trace fixtures/gtr.txt --color never", "CLICOLOR_FORCE"));
    assert!(has_color("trace fixtures/gtr.txt --color always", "NO_COLOR"));
}

#[test]
fn a_copied_snapshot_is_the_same_field() {
    let trace = stdout(puyo("trace fixtures/hidden-row.txt --visible-rows 12 --color always"));
    let erase = trace.split("\n\n").nth(2).unwrap();
    let copy = run(puyo("run --format json").stdin(erase));
    assert_eq!(copy.out, stdout(puyo("run --format json fixtures/hidden-row.txt --visible-rows 12")));
    assert_eq!(copy.err, "");
}

#[test]
fn a_snapshot_without_its_empty_rows_is_the_same_field() {
    for args in [
        "fixtures/gtr.txt --size 12x30",
        "https://www.puyop.com/s/g00hs0ibw9rA",
        "https://www.puyop.com/s/_",
        "fixtures/boj-sample.txt",
        "fixtures/19-chain.txt --visible-rows 12 --links 19",
    ] {
        let snapshot = stdout(puyo(&format!("trace {args}"))).split("\n\n").nth(1).unwrap().to_owned();
        let copy = run(puyo("convert --to text").stdin(snapshot));
        let own = stdout(puyo(&format!("convert --to text {}", args.replace(" --links 19", ""))));
        assert_eq!((copy.out.lines().count(), copy.err.as_str()), (own.lines().count(), ""), "{args}");
        assert!(args.contains("--links") || copy.out == own, "{args}");
    }
}

#[test]
fn a_printed_fix_can_be_pasted() {
    let fixes = regex_lite::Regex::new(r"(?m)^  (\d+)-chain, (\d+) points.*\s+echo (\S+) \| puyo trace(.*)").unwrap();
    for args in [
        "broken-stairs.txt --scoring fever --target-points 9",
        "hidden-row.txt",
        "special-cells.txt --size 6x6 --pop 3",
    ] {
        let report = stdout(puyo(&format!("explain fixtures/{args} --all")));
        assert!(fixes.is_match(&report), "{report}");
        for (_, [links, score, field, flags]) in fixes.captures_iter(&report).map(|fix| fix.extract()) {
            let promise = format!("{links} {}, {score} points", if links == "1" { "link" } else { "links" });
            assert!(stdout(puyo(&format!("run {flags}")).stdin(field)).starts_with(&promise), "{field} {flags}");
            assert_eq!(flags.contains("--target-points 9"), args.contains("--target-points 9"));
        }
    }
}

#[test]
fn completions_name_the_options() {
    assert!(stdout(puyo("completions bash")).contains("--visible-rows"));
}
