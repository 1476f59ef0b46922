//! People get their own language, and programs always get the same.

use std::collections::BTreeSet;
use std::fs;

use puyo::words::layout::width;
use regex_lite::Regex;

use crate::{json_lines, puyo, refused, run, stdout};

const PUZZLE: &str = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";

const USAGE_ERRORS: [(&str, &str); 13] = [
    ("trac", "did you mean `trace`?"),
    ("trace --detial", "did you mean `--detail`?"),
    ("trace a b", "unexpected argument `b`"),
    ("trace --detail all", "links, steps, passes, cells"),
    ("trace --pop", "--pop <N> needs a value"),
    ("trace --pop x", "write a whole number"),
    ("trace --pop 0", "1 or more"),
    ("trace --deal 70000", "from 0 to 65535"),
    ("trace --size big", "such as 6x13"),
    ("trace --fire=yes", "unexpected value `yes`"),
    ("trace --fire --fire", "only once"),
    ("run --print score --format json", "cannot be used with --format"),
    ("convert", "missing: --to"),
];

/// All that the command prints.
fn said(language: &str, args: &str) -> String {
    let ran = run(puyo(&format!("--lang {language} {args}")).stdin("RG\nR?\n"));
    ran.out + &ran.err
}

fn help_pages(language: &str) -> String {
    let english = said("en", "--help");
    let listed = english.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line[2..].split(' ').next()).filter(|name| !["", "help"].contains(name));
    names.chain([""]).map(|name| said(language, &format!("{name} --help"))).collect()
}

/// Small words that any English sentence has, and that no flag, value or file's name does.
fn english_lines(text: &str) -> Vec<&str> {
    let word = Regex::new(r"(?i)(^|[ (\[])(the|an|is|are|of|to|with|for|no|not|it|error|note|default|usage)([ :,]|$)")
        .unwrap();
    text.lines().filter(|line| word.is_match(line)).collect()
}

#[test]
fn the_language_is_the_locales_unless_one_is_given() {
    for (variables, args, start) in [
        ("LANG=ja_JP.UTF-8", "", "エラー"),
        ("LANG=fr_FR.UTF-8", "", "error"),
        ("LANG=ja_JP.UTF-8 LC_MESSAGES=ko_KR.UTF-8", "", "오류"),
        ("LC_MESSAGES=ko_KR.UTF-8 LC_ALL=en_US.UTF-8", "", "error"),
        ("LANG=ko_KR.UTF-8 LC_ALL= LANGUAGE=", "", "오류"),
        ("LANG=en_US.UTF-8 LANGUAGE=fr:ja:en", "", "エラー"),
        ("LC_ALL=C LANGUAGE=ja", "", "error"),
        ("LANG=ja_JP.UTF-8", "--lang ko", "오류"),
        ("LANG=ja_JP.UTF-8", "--size big --lang=en", "error: invalid value `big` for --size <WxH>: write"),
        ("LANG=en_US.UTF-8", "--unknown --lang ja", "エラー"),
        ("LANG=en_US.UTF-8", "--unknown -- --lang ja", "error"),
    ] {
        let mut command = puyo(&format!("run missing.txt {args}"));
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command = command.env_remove(name);
        }
        let err = run(command.envs(variables.split(' ').filter_map(|each| each.split_once('=')))).err;
        assert!(err.starts_with(start), "{variables} {args}: {err}");
    }
}

#[test]
fn lang_may_stand_anywhere_beside_help() {
    let page = said("ja", "trace --help");
    for args in ["trace --help --lang ja", "trace --lang=ja -h", "--lang ja help trace", "help trace --lang ja"] {
        assert_eq!(stdout(puyo(args)), page, "{args}");
    }
}

#[test]
fn every_argument_and_value_has_help_and_all_help_is_shown() {
    let missing_key = Regex::new(r"help\.[a-z.-]+").unwrap();
    let squeezed = |text: &str| String::from_iter(text.replace("\\n", "").split_whitespace());
    for language in ["en", "ja", "ko"] {
        let pages = help_pages(language);
        let missing = BTreeSet::from_iter(missing_key.find_iter(&pages).map(|key| key.as_str()));
        assert_eq!(missing, BTreeSet::new(), "in {language}");

        // An example is never broken, so that it can be copied.
        let too_wide = pages.lines().filter(|line| width(line) > 80 && !line.starts_with("  puyo "));
        assert_eq!(Vec::from_iter(too_wide), [""; 0]);

        let (shown, catalogue) =
            (squeezed(&pages), fs::read_to_string(format!("src/words/{language}/help.txt")).unwrap());
        for (key, sentence) in catalogue.lines().filter_map(|line| line.split_once(" = ")) {
            assert!(shown.contains(&squeezed(&sentence.replace("{value}", "auto"))), "{key} is unused in {language}");
        }
    }
}

#[test]
fn a_wrong_argument_is_named_with_its_cause() {
    for (args, cause) in USAGE_ERRORS {
        refused(puyo(&format!("--lang en {args}")), cause);
    }
}

#[test]
fn help_and_usage_errors_have_no_english_left() {
    for language in ["ja", "ko"] {
        let errors = String::from_iter(USAGE_ERRORS.map(|(args, _)| said(language, args)));
        let text = help_pages(language)
            + &errors
            + &said(language, "completions fish").replace(" not ", "").replace("-l to", "");
        let sentences = english_lines(&text).into_iter().filter(|line| !line.trim_start().starts_with('#'));
        assert_eq!(Vec::from_iter(sentences), [""; 0]);
    }
}

#[test]
fn no_command_has_english_left() {
    let commands = [
        "trace fixtures/gtr.txt --detail cells --links 1",
        "trace fixtures/gtr-waiting.txt",
        "trace missing.txt",
        "trace -",
        "trace --moves RB3",
        "play fixtures/gtr.txt",
        "edit",
        "practice",
        "run fixtures/gtr.txt fixtures/gtr-waiting.txt tests/data/typed/floating.txt",
        "run --batch --format text",
        "explain fixtures/gtr-waiting.txt --pairs RB",
        "review fixtures/gtr-waiting.txt --moves BB6U",
        "convert fixtures/gtr.txt --moves RB3U --to emoji",
        &format!("solve {PUZZLE} --trace"),
        "generate --level 1",
        "check -- ./missing",
    ];
    for language in ["ja", "ko"] {
        let outputs = commands.map(|args| said(language, args));
        assert!(outputs.iter().all(|output| !output.is_ascii()), "{outputs:#?}");
        // A batch answers a bad line with this word, for programs to find.
        let text = outputs.concat().replace("\nerror\n", "\n");
        assert_eq!(english_lines(&text), [""; 0]);
    }
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let commands = [
        "trace fixtures/gtr.txt --format json",
        "trace fixtures/gtr.txt --format plain",
        "run fixtures/gtr.txt --format json",
        "run fixtures/gtr.txt --print field",
        "run --batch",
        "run --batch --print chains",
        "explain fixtures/gtr-waiting.txt --format json",
        &format!("convert {PUZZLE} --to full"),
        &format!("solve {PUZZLE} --format json"),
        "solve fixtures/gtr-waiting.txt --pairs GG --goal=chain~max --format json",
        "generate --level 1 --seed 1 --to full",
        "generate --from https://ishikawapuyo.net/simu/pn.html?o00b00900_s101__u02 --count 1 --format json",
    ];
    for args in commands {
        let printed = |language| {
            let command = puyo("--lang").arg(language).args(args.split(' ').map(|word| word.replace('~', " ")));
            run(command.stdin(&b"RRRR\nR?\n{\"rows\":1}\n\xFF\n"[..])).out
        };
        let english = printed("en");
        assert!(!english.is_empty(), "{args}");
        assert_eq!([printed("ja"), printed("ko")], [english.clone(), english], "{args}");
    }
}

#[test]
fn in_json_only_words_follow_the_language() {
    let [mut english, mut japanese] = ["en", "ja"].map(|language| {
        let game = "review fixtures/gtr-waiting.txt --moves O:0:0:7:0:0:0:,PP3U --format json";
        json_lines(&said(language, game)).remove(0)
    });
    let words = [&mut english, &mut japanese].map(|review| {
        let fatal = &mut review["moves"][1];
        let reasons = Vec::from_iter(fatal["reasons"].as_array_mut().unwrap().iter_mut().map(|it| it["words"].take()));
        (reasons, fatal["remark"]["words"].take(), fatal["better"]["reason"]["words"].take())
    });
    assert_ne!(words[0], words[1]);
    assert_eq!(english, japanese);
}

#[test]
fn the_caret_stands_under_the_fault_after_wide_letters() {
    let err = run(puyo("trace --lang ja").stdin("赤赤緑\n赤緑?\n")).err;
    let place = |mark| err.lines().skip(1).find_map(|line| Some(width(line.split_once(mark)?.0))).unwrap();
    assert_eq!(place('^'), place('?'), "{err}");
}
