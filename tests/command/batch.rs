use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{json_lines, puyo, run, spawn, stdout};

#[test]
fn every_kind_of_line_is_answered_and_a_bad_one_loses_no_other() {
    let lines = "\u{FEFF}RRRR\r\n\r\n{\"id\":[1.50],\"rows\":[\"RRR\"],\"pop\":3,\"other\":0}\rRX\n// note\n\
                 https://www.puyop.com/s/_0808\nRR/RR\n赤赤赤赤\n{\"rows\":7}\nRRRRR";
    let ran = run(puyo("run --batch --pop 4").stdin(lines));
    let results = json_lines(&ran.out);
    let scores: Vec<_> = results.iter().map(|result| result["score"].as_u64()).collect();
    assert_eq!(scores, [Some(40), Some(30), None, Some(40), Some(40), Some(40), None, Some(100)]);
    assert!(ran.out.contains(r#""id":[1.50]"#));
    assert_eq!(results[2], json!({ "line": 4, "error": "`X` is not a cell" }));
    assert_eq!(results[5]["start"], json!(["..RRRR"]));
    assert_eq!(ran.status, 2);
    assert_eq!(run(puyo("run --batch --print score").stdin(lines)).out, "40\n30\nerror\n40\n40\n40\nerror\n100\n");
    assert_eq!(stdout(puyo("run --batch --print field").stdin("g00000rrrr00")), "000000/g00000\n");
}

/// Through a file, since the test would otherwise have to read and write at once.
fn run_on_file(args: &str, bytes: &[u8]) -> crate::Ran {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    run(puyo(args).arg(file.path()))
}

/// Runs of every length, in each alphabet and in mixtures, and some that the vector engine cannot hold.
fn bare_runs() -> Vec<String> {
    let alphabets = ["RGBY", "RRGGPO.", "RGB0", "rgy.", "rbpo0", "RrGg", "RG.0", "RG12H+", "0", "R"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut cells = |letters: &str, count| {
        (0..count).map(|_| random.choice(letters.as_bytes()).map(|&byte| char::from(byte)).unwrap()).collect()
    };
    (1..=90).flat_map(|count| alphabets.map(|letters| cells(letters, count))).collect()
}

#[test]
fn bare_runs_get_the_same_bytes_as_from_the_reader() {
    let input = bare_runs().join("\n");
    for style in ["--format json", "--format text", "--print field", "--print score", "--print chains"] {
        let answers =
            |more| run_on_file(&format!("run --batch --visible-rows 12 {style} {more}"), input.as_bytes()).out;
        // Two flips change nothing, but send every line through the reader.
        let (quick, slow) = (answers(""), answers("--flip vertical --flip vertical"));
        assert_eq!(quick.lines().count(), input.lines().count());
        assert_eq!(quick, slow, "{style}");
    }
}

#[test]
fn a_result_has_the_same_bytes_as_the_end_of_a_trace() {
    for field in ["fixtures/19-chain.txt", "https://www.puyop.com/s/_0808", "RG/GR", "RRRRO+/GGGGGH/1111W."] {
        let answer = |command: &str| {
            let command = puyo(command).args(["--format", "json"]);
            stdout(if field.contains(['-', ':']) { command.arg(field) } else { command.stdin(field) })
        };
        let end = answer("trace").lines().last().unwrap().replace(r#""type":"end","#, "");
        assert_eq!(answer("run"), end + "\n");
    }
}

#[test]
fn json_echoes_nothing_that_a_terminal_would_obey() {
    let id = "\u{9B}2J\u{202E}";
    let lines = format!("{}\n{}\n", json!({ "id": id, "rows": ["R"] }), json!({ "id": id, "rows": 7 }));
    let out = run(puyo("run --batch").stdin(lines)).out;
    assert!(out.is_ascii(), "{out:?}");
    assert_eq!(json_lines(&out).iter().filter(|result| result["id"] == id).count(), 2);
}

#[test]
fn order_holds_over_many_chunks_and_threads() {
    let sizes = || (0..90_000).map(|line| line * 7 % 11 % 4);
    let input: String = sizes().map(|size| "R".repeat(4 + size) + "\r\n").collect();
    let expected: String = sizes().map(|size| ["40\n", "100\n", "180\n", "280\n"][size]).collect();
    for threads in [1, 5] {
        assert!(
            run_on_file(&format!("run --batch --print score --threads {threads}"), input.as_bytes()).out == expected
        );
    }
}

#[test]
fn a_line_past_the_limit_or_in_another_encoding_is_one_bad_line() {
    let input = [&b"RRRR\n"[..], &vec![b'R'; 9 << 20], b"\n\x90\xd4\nRRRR\n"].concat();
    let results = json_lines(&run_on_file("run --batch", &input).out);
    assert_eq!(results.len(), 4);
    assert!(results[1]["error"].as_str().unwrap().contains("4 MiB"));
    assert!(results[2]["line"] == 3 && results[2]["error"].as_str().unwrap().contains("--encoding"));
    assert_eq!(results[3]["score"], 40);
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = spawn(&["run", "--batch", "--print", "chains"]);
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (line, answer) in [("R\n", "0"), ("RRRR\r", "1"), ("\n?\n", "error")] {
        input.write_all(line.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn spaces_are_blank_and_a_bad_object_keeps_its_id() {
    let ran = crate::run(puyo("run --batch").stdin("          \n{\"id\": 7, \"rows\": 3}\n"));
    let results = json_lines(&ran.out);
    assert_eq!((results.len(), &results[0]["id"], &results[0]["line"]), (1, &7.into(), &2.into()));
}

#[test]
fn an_objects_moves_are_played() {
    for command in ["run --batch", "run"] {
        let ran = run(puyo(command).stdin(r#"{"rows": ["RRR..."], "moves": "R4"}"#));
        assert!(ran.status == 0 && ran.out.contains("40") && ran.err.is_empty(), "{command}");
        assert_eq!(run(puyo(command).stdin(r#"{"rows": ["RRR..."], "moves": 12}"#)).status, 2);
    }
}

#[test]
fn one_note_counts_the_lines_that_depend_on_row_13() {
    let tower =
        |top: &str| String::from_iter(top.chars().chain("OOOOOOOOO".chars()).map(|cell| format!("{cell}.....")));
    let (depends, does_not) = (tower("RRRR"), tower("GRRR"));
    let rows = Vec::from_iter((0..13).map(|row| &depends[6 * row..6 * row + 6]));
    let lines =
        [&does_not, &depends, &rows.join("/"), &json!({ "rows": rows }).to_string(), &depends.replace('.', "0")];
    let input = String::from_iter(lines.map(|line| format!("{line}\n"))).repeat(3000);
    for style in ["--print chains", "--print field", "--format json"] {
        let ran = run_on_file(&format!("run --batch {style}"), input.as_bytes());
        assert!(ran.err.lines().count() == 1 && ran.err.contains("in 12000 lines, first in line 2;"), "{}", ran.err);
    }
    for rows in [12, 13] {
        assert_eq!(run_on_file(&format!("run --batch --print chains --visible-rows {rows}"), input.as_bytes()).err, "");
    }
}
