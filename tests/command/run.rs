use serde_json::json;

use crate::{json_lines, puyo, refused, run, stdout};

#[test]
fn a_chain_that_waits_is_named_and_fired() {
    let waiting = |args: &str| puyo(args).arg("fixtures/gtr-waiting.txt");
    let ran = run(waiting("run"));
    assert!(
        ran.out.starts_with("0 links") && ran.err.contains("4-chain (add green on column 1); --fire"),
        "{}",
        ran.err
    );
    for style in ["run --print chains", "run --format json"] {
        assert_eq!(run(waiting(style)).err, "");
    }
    let end = stdout(waiting("trace --fire --format json")).lines().last().unwrap().replace(r#""type":"end","#, "");
    assert_eq!(stdout(waiting("run --fire --format json")), end + "\n");
    assert_eq!(stdout(puyo("run --batch --fire --print chains").stdin("GRBY..GGRBY.RRBBYY\nRRRR\n")), "4\n1\n");
}

#[test]
fn a_game_that_goes_on_after_its_loss_says_where() {
    for (moves, is_told) in [(5, false), (6, false), (8, true)] {
        let game = format!("......\nmoves: {}", ["RG3U", "BY3U"].repeat(4)[..moves].join(" "));
        let url = stdout(puyo("convert --to puyop").stdin(&game));
        for ran in [run(puyo("run").stdin(game)), run(puyo("run --batch").stdin(url))] {
            assert_eq!((ran.status, ran.err.contains("lost at move 6")), (0, is_told), "{}", ran.err);
        }
    }
}

#[test]
fn every_rule_is_a_key_in_any_spelling() {
    for (flag, value, rows, moves) in [
        ("pop 3", json!(3), "RRR", ""),
        ("visible-rows 1", json!(1), "RR/RR", ""),
        ("scoring fever", json!("Fever"), "G.../RRRR/RGGG", ""),
        ("target-points 10", json!(10), "RRRR", ""),
        ("clear-hidden-nuisance", json!(true), "O.../RRRR", "--visible-rows 1"),
        ("no-settle", json!(true), "R.../.RRR", ""),
        ("wait-for-move", json!(true), "RRRR", "--moves R5"),
        ("all-clear-bonus", json!(true), "RRRR", "--moves R1,R1,R1,R1"),
    ] {
        let name = flag.split(' ').next().unwrap();
        let answer = |args: &str, key: &str| {
            let object = json!({ "rows": Vec::from_iter(rows.split('/')), key: value });
            stdout(puyo(&format!("run --format json {moves} {args}")).stdin(object.to_string()))
        };
        let expected = answer(&format!("--{flag}"), "mine");
        assert_ne!(answer("", "mine"), expected, "{flag}");
        for key in [name.into(), name.replace('-', "_"), name.replace('-', "").to_uppercase()] {
            assert_eq!((&answer("", &key), &answer("--batch", &key)), (&expected, &expected), "{key}");
        }
    }
}

#[test]
fn a_key_counts_before_a_flag_and_a_bad_one_is_named() {
    let object = r#"{"Rows": ["R...", ".RRR"], "noSettle": false, "pop": null, "_id": 1, "ID": 2}"#;
    let result = &json_lines(&stdout(puyo("run --batch --no-settle").stdin(object)))[0];
    assert_eq!((&result["chains"], &result["id"]), (&json!(1), &json!(2)));
    for (entries, cause) in [
        (r#""rows": [], "Pop": 0"#, "`pop` must be a whole number"),
        (r#""rows": [], "scoring": "mine""#, "`scoring` must be"),
        (r#""rows": [], "no settle": "yes""#, "`no_settle` must be true or false"),
        (r#""rows": [], "pop": 3, "POP": 4"#, "`pop` twice"),
        (r#""pop": 3"#, "needs `rows`"),
        (r#""rows": ["R" "G"]"#, "not valid JSON"),
    ] {
        refused(puyo("run").stdin(format!("{{{entries}}}")), cause);
    }
}
