use crate::{puyo, refused, stdout};

const PUZZLE: &str = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";

#[test]
fn each_notation_is_written() {
    for (notation, written) in [
        ("text", "R.....\nRGBYPO"),
        ("line", "R.....RGBYPO"),
        ("emoji", "🔴⬛⬛⬛⬛⬛\n🔴🟢🔵🟡🟣⚪"),
        ("puyop", "https://www.puyop.com/s/800asK"),
        ("ishikawa", "https://ishikawapuyo.net/simu/pe.html?800asK"),
        ("nexus", "https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=400000475681"),
    ] {
        assert_eq!(stdout(puyo("convert --to").arg(notation).stdin("r\nrgbypj")).trim_end(), written);
    }
    assert_eq!(stdout(puyo("convert --to ishikawa").arg(PUZZLE)).trim_end(), PUZZLE);
}

#[test]
fn nothing_is_dropped() {
    refused(puyo("convert --to text --pop 3").stdin("RRR"), "pop 3");
    assert_eq!(stdout(puyo("convert --to text --pop 3 --field-only").stdin("RRR...")), "RRR...\n");
    assert_eq!(stdout(puyo("convert --to text").stdin("RRR.../123456")), "RRR.../123456\n");
    refused(puyo("convert --to puyop").stdin("RS"), "sun");
    refused(puyo("convert --to emoji").stdin("R1"), "colour 1");
    refused(puyo("convert --to puyop --pop 3").stdin("R"), "groups of 3");
    refused(puyo("convert --to puyop --moves R1").stdin("R"), "R1");
    refused(puyo("convert --to ishikawa").stdin("RRGGBBYY"), "8×1");
    refused(puyo("convert --to puyop fixtures/hidden-row.txt"), "--visible-rows 12");
    refused(puyo("convert --to puyop").arg(PUZZLE), "goal");
    refused(puyo("convert --to text").arg(PUZZLE), "--field-only");
    assert!(stdout(puyo("convert --to text --field-only").arg(PUZZLE)).ends_with(".GGOOO\n"));
    assert_eq!(stdout(puyo("convert --to text").stdin("1 3\n1110000000")), "1 3\n111.......\n");
    refused(puyo("convert --to text fixtures/hidden-row.txt --visible-rows 12"), "visible-rows 12");
    refused(puyo("explain --deal 7 --pairs YY,YY").stdin("......"), "--deal");
}

#[test]
fn rules_are_passed_on_and_flags_override_them() {
    let written = stdout(puyo("convert fixtures/gtr.txt --scoring fever --to full"));
    let score = |flags: &str, text: &str| stdout(puyo(&format!("run --print score {flags}")).stdin(text.to_owned()));
    let gtr = include_str!("../../fixtures/gtr.txt");
    assert_eq!(score("", &written), score("--scoring fever", gtr));
    assert_eq!(score("--scoring tsu", &written), score("", gtr));
    assert_ne!(score("", &written), score("", gtr));
}

#[test]
fn on_a_deal_hidden_nuisance_is_cleared() {
    let field = format!("O.....\nRRRR..\n{}visible rows: 12", "IIII..\n".repeat(11));
    let has_nuisance =
        |flags: &str| stdout(puyo(&format!("run --print field {flags}")).stdin(field.clone())).contains('O');
    assert!(has_nuisance("") && !has_nuisance("--deal 7"));
}

#[test]
fn a_puzzle_is_written_and_solved() {
    for notation in ["ishikawa", "full"] {
        let convert = puyo("convert --pairs RB,GB --to").args([notation, "--goal", "chain 3"]);
        let written = stdout(convert.stdin("..O.BR/.OGBRR/.GGOOO"));
        assert!(stdout(puyo("solve").stdin(written.clone())).contains("4L 1R"), "{written}");
    }
    refused(puyo("run").stdin("RRGG\npairs: RB GX\n"), "`GX` is not a pair");
}
