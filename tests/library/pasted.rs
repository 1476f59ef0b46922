//! Text as people paste it, beyond the files in `tests/data/typed`.

use puyo::Reader;

const FIELD: &str = ".G../RRGB";

/// The rows, and the notes.
fn read(text: &str) -> Result<(String, String), String> {
    let scene = Reader::new().read(text).map_err(|error| error.to_string())?;
    Ok((scene.field().rows().join("/"), scene.notes().iter().map(ToString::to_string).collect()))
}

#[test]
fn plain_forms_need_no_note() {
    for text in [
        "[\".G..\", \"RRGB\"]",
        "let field = [\n  \".G..\", // top\n  \"RRGB\",\n];",
        "CoreField f(\" G  \"\n            \"RRGB\");",
        "\".G..\\nRRGB\\n\"",
        "[['.', 'G', '.', '.'], ['R', 'R', 'G', 'B']]",
        "\"\",\"G\",\"\",\"\"\n\"R\",\"R\",\"G\",\"B\"",
        "[[' ', 'G', '', ''], ['R', 'R', 'G', 'B']]",
        "[\n [\n  \".\",\n  \"G\",\n  \".\",\n  \".\"\n ],\n [\n  \"R\",\n  \"R\",\n  \"G\",\n  \"B\"\n ]\n]",
        "[[0, G, 0, 0, [R, R, G, B",
        "\"\"\t\"G\"\t\"\"\t\"\"\n\"R\"\t\"R\"\t\"G\"\t\"B\"",
        "field = [(0, G, 0, 0), (R, R, G, B)]\nprint(solve(field, 4), f(1, 4))",
        "[[. G . .]\n [R R G B]]",
        "char field[2][4] = {{'.', 'G', '.', '.'},\n {'R', 'R', 'G', 'B'}};",
        "rows = [\n \".G..\", # \"top\"\n # \"BBBB\",\n /* \"YYYY\",\n \"PPPP\" */\n \"RRGB\",\n]",
        "board = \"\"\".G..\nRRGB\"\"\"",
        "board = \"\"\"\\\n.G..\nRRGB\n\"\"\"",
        "“.G..”\n“RRGB”",
        ".;G;.;.;\nR;R;G;B;\n;;;;\n",
        "\t.\tG\t.\t.\n\tR\tR\tG\tB",
        "\t.G..\n\tRRGB",
        ".G..,\nRRGB,",
        ".G.. RRGB",
        "> .G..\n> RRGB",
        "Try this:\n```\n.G..\nRRGB\n```\nWhy?",
        "```.G..\nRRGB```",
        "# my field\n.G..\nRRGB",
        "// from https://www.puyop.com/s/asF\n.G..\nRRGB",
        "┌────┐\n│ G  │\n│RRGB│\n└────┘",
        "| . G . . |\n| R R G B |\n+---------+",
        "#.G..#\n#RRGB#\n######",
        "| . | G | . | . |\n|---|---|---|---|\n| R | R | G | B |",
        "$$$$$$\n$ G  $\n$RRGB$\n$$$$$$",
        "link 1: fall\n$ . Gv. . $\n$ R*R*G B $\n$ $ $ $ $ $\ntotal 40",
        "\u{200B}.G..\u{2028}RRGB\u{1A}",
    ] {
        assert_eq!(read(text), Ok((FIELD.into(), String::new())), "{text}");
    }
}

#[test]
fn guesses_are_noted() {
    for (text, note) in [
        ("Stairs\n.G..\nRRGB", "title"),
        ("Q3,,,\n,G,,\nR,R,G,B", "title"),
        ("Boss\n.G..\nRRGB", "title"),
        ("DT\n.G..\nRRGB", "title"),
        ("階段積みの形\n.G..\nRRGB", "title"),
        ("https://www.puyop.com/s/asF\n.G..\nRRGB", "title"),
        (".G..\nRRGB\n\nwhy does it stop?", "caption"),
        ("1\n.G..\nRRGB", "count"),
        ("2 4\n.G..\nRRGB", "size"),
        (".G..\nRRGB\n1234", "numbers"),
        ("2 .G..\n1 RRGB\n  1234", "numbers"),
        ("  0 1 2 3\n0 . G . .\n1 R R G B", "numbers"),
        ("2|.G..|\n1|RRGB|", "numbers"),
        (".G..\n----\nRRGB", "blank"),
        (".G..\n    RRGB", "indentation"),
        (".G\nRRGB", "padded"),
        ("  G\nR R G B", "separators"),
        ("$ . G . . $   $ . . . . $\n$ R R G B $   $ . . . . $", "only the snapshot"),
    ] {
        let (rows, notes) = read(text).unwrap();
        assert_eq!(rows, FIELD, "{text}");
        assert!(notes.contains(note), "{text}: {notes}");
    }
}

#[test]
fn slips_are_errors() {
    for (text, cause) in [
        ("RXGB\nRRGB", "`X`"),
        (".X..\n\nRRGB", "`X`"),
        ("RRxGB\n.G..\nRRGB", "`x`"),
        (" X\nRRGB", "`X`"),
        (",G,,\nR,RG,B\nR,R,G,B", "`RG` is not one cell"),
        (".G..\nRRGX", "`X`"),
        ("\".G..\",\n\"RRGB,\n\"RRGB\"", "`\"`"),
        ("[[0, 1, None], [1, 1, 1]]", "`None`"),
        ("[[1, 1, 1],\n[0, -1, 0]]", "`-1`"),
        (".G.. <- trigger\nRRGB", "`<`"),
        (".G…\nRRGB.", "`…`"),
        (" G\n\tRB\nRRGB", "`\\t`"),
        ("3 4\n0000000000\n1111000000", "promises 3 rows"),
        ("puyop.com/s/1\npuyop.com/s/2", "second URL"),
    ] {
        assert!(read(text).is_err_and(|message| message.contains(cause)), "{text}: {:?}", read(text));
    }
}

#[test]
fn numbers_beside_digits_are_noted() {
    for text in ["2 0400\n1 1140", "2 4\n0400\n1140"] {
        assert!(read(text).is_ok_and(|(rows, notes)| rows == ".4../114." && notes.contains("skipped")), "{text}");
    }
}

#[test]
fn wide_gaps_are_cells() {
    assert!(read(&format!("{:>78}", "R     ".repeat(4))).unwrap().0.ends_with("/R...../R....."));
    assert_eq!(read("[\" G  \", \" R  \"]").unwrap().0, ".G../.R..");
}

#[test]
fn a_separator_may_end_each_row() {
    assert_eq!(read(",G,,,,,\nR,R,G,G,B,B,"), Ok((".G..../RRGGBB".into(), String::new())));
}

#[test]
fn a_size_settles_what_spaces_mean() {
    let rows = |text, width| Reader::new().with_size(width, 1).read(text).unwrap().field().to_string();
    assert_eq!([rows("R R", 2), rows("R G B", 5), rows("RRGGBBYYPPR", 11)], ["RR", "R.G.B", "RRGGBBYYPPR"]);
}
