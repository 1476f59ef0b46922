//! Text as people paste it, beyond the files in `tests/data/typed`.

use puyo::{ErrorKind, Flip, Move, Notation, Reader, Setting};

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
        "\".G..\\nRRGB\\n\"",
        "[['.', 'G', '.', '.'], ['R', 'R', 'G', 'B']]",
        "\"\",\"G\",\"\",\"\"\n\"R\",\"R\",\"G\",\"B\"",
        "[[' ', 'G', '', ''], ['R', 'R', 'G', 'B']]",
        "[\n [\n  \".\",\n  \"G\",\n  \".\",\n  \".\"\n ],\n [\n  \"R\",\n  \"R\",\n  \"G\",\n  \"B\"\n ]\n]",
        "[[0, G, 0, 0, [R, R, G, B",
        "\"\"\t\"G\"\t\"\"\t\"\"\n\"R\"\t\"R\"\t\"G\"\t\"B\"",
        "[[. G . .]\n [R R G B]]",
        "“.G..”\n“RRGB”",
        ".;G;.;.;\nR;R;G;B;\n;;;;\n",
        "\t.\tG\t.\t.\n\tR\tR\tG\tB",
        "\t.G..\n\tRRGB",
        ".G..,\nRRGB,",
        ".G.. RRGB",
        "> .G..\n> RRGB",
        "```.G..\nRRGB```",
        "# my field\n.G..\nRRGB",
        "// from https://www.puyop.com/s/asF\n.G..\nRRGB",
        "┌────┐\n│ G  │\n│RRGB│\n└────┘",
        "| . G . . |\n| R R G B |\n+---------+",
        "|| . G . . ||\n|| R R G B ||\n++=========++",
        "/* 2 */ .G.. /* top */\n/* floor */ RRGB",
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
fn the_block_is_found_on_its_page() {
    for text in [
        "let field = [\n  \".G..\", // top\n  \"RRGB\",\n];",
        "CoreField f(\" G  \"\n            \"RRGB\");",
        "field = [(0, G, 0, 0), (R, R, G, B)]\nprint(solve(field, 4), f(1, 4))",
        "char field[2][4] = {{'.', 'G', '.', '.'},\n {'R', 'R', 'G', 'B'}};",
        "rows = [\n \".G..\", # \"top\"\n # \"BBBB\",\n /* \"YYYY\",\n \"PPPP\" */\n \"RRGB\",\n]",
        "board = \"\"\".G..\nRRGB\"\"\"",
        "board = \"\"\"\\\n.G..\nRRGB\n\"\"\"",
        "Try this:\n```\n.G..\nRRGB\n```\nWhy?",
        "Stairs\n.G..\nRRGB",
        "Boss\n.G..\nRRGB",
        "next = \"RBYG\"\n\".G..\"\n\"RRGB\"",
        "int dx[] = {0, 1, 0, -1};\n[.G..],\n[RRGB],",
        "Bob\n.g..\nrrgb",
        "BOJ\n.G..\nRRGB",
        "pop\n.G..\nRRGB",
        "DT\n.G..\nRRGB",
        "Q3,,,\n,G,,\nR,R,G,B",
        "階段積み\n.G..\nRRGB",
        "https://www.puyop.com/s/asF\n.G..\nRRGB",
        ".G..\nRRGB\n\nwhy does it stop?",
        "1\n.G..\nRRGB\n18",
        "2 4\n.G..\nRRGB",
        "[\".G..\",\n \"RRGB\"]\nnext = \"RBYG\"",
        "f.push(\".G..\");\nf.push(\"RRGB\");\nint dx[] = {0, 1, 0, 1};",
        "' G  ' +\n'RRGB';\nreturn;",
        "y=1: .G..\ny=0: RRGB\nnext: RBYG",
        ". G . .   y=1\nR R G B   y=0",
        ".G.. <- trigger\nRRGB",
        "row:  G\nrow: RRGB",
        "No.3\n|.G..|\n|RRGB|\nOK",
        "row 1\n# .G..\n# RRGB\n18",
        ".g..\nrrgb\ntop",
        "|| . G . . ||  <- here\n|| R R G B ||",
        "-- .G..\n-- RRGB",
        "<<EOF\n G\nRRGB\nEOF",
        "Try .G../RRGB today",
        "2|.G..|\n1|RRGB|",
        "/**\n * Shape:\n *   .G..\n *   RRGB\n */",
    ] {
        let (rows, notes) = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(rows, FIELD, "{text}");
        assert!(notes.contains("read as a 4×2 field; other text"), "{text}: {notes}");
    }
    for text in ["// .G..\n// RRGB", "int x = 0;\n/*\n.G..\nRRGB\n*/"] {
        assert_eq!(read(text).unwrap().0, FIELD, "{text}");
    }
}

#[test]
fn several_fields_are_told_apart() {
    let tall = |floor: &str| "......\n".repeat(11) + floor + "\n";
    for text in [
        ".G..\nRRGB\n----\n....\n.BBY".into(),
        ".G..\nRRGB\n\n\n....\n.BBY".into(),
        "a = ['.G..', 'RRGB']\nb = ['....', '.BBY']".into(),
        ".G..      ....\nRRGB  ->  .BBY".into(),
        "| G  |  |    |\n|RRGB|  | BBY|".into(),
        ".G../RRGB\n..../.BBY".into(),
        format!("2\n{}{}", tall("RRGB.."), tall(".BBY..")),
    ] {
        let floors = Reader::new()
            .read_all(&text)
            .into_iter()
            .map(|scene| scene.unwrap().field().rows().pop().unwrap()[..4].to_owned());
        assert_eq!(Vec::from_iter(floors), ["RRGB", ".BBY"], "{text}");
        assert_eq!(Reader::new().read(&text).unwrap_err().kind(), ErrorKind::Several);
    }
}

#[test]
fn digits_that_are_cells_stay_cells() {
    for (text, rows) in [
        ("\"2 1\"\n\"221\"\n\"334\"", "2.1/221/334"),
        ("2\t\t1\n2\t2\t1\n3\t3\t4", "2.1/221/334"),
        ("2 1\n221\n334", "2.1/221/334"),
        ("000000\n123456", "....../123456"),
        ("[[0. 2. 0.]\n [1. 1. 2.]]", ".2./112"),
    ] {
        assert_eq!(read(text), Ok((rows.into(), String::new())), "{text}");
    }
}

#[test]
fn a_legend_loses_no_row() {
    for (legend, text, rows) in [
        ("puyoai", "7\n& 4\n#56", "G../I.R/WBY"),
        ("puyoai", "7\t0\n6\t6", "G./YY"),
        ("any", "   d\n ad ca\nddacc", "...1../.21.32/11233."),
        ("any", "  a e  \nc d e e\nc c d c", ".12./3422/3343"),
        ("any", "* . .\n* & *", "1../121"),
    ] {
        let scene = Reader::new().with_legend(legend.parse().unwrap()).read(text).unwrap();
        assert_eq!(scene.field().rows().join("/"), rows, "{text}");
    }
}

#[test]
fn help_names_a_legend_that_works() {
    for (text, spec) in [("□青□\n紫紫青", "□=."), ("Figure\n.♠..\n♥♥♦♣\n♠♠♣♣", "any"), (".X..\nRRGB", "X=Y")]
    {
        let help = Reader::new().read(text).unwrap_err().help_worded(ToString::to_string).unwrap();
        assert!(help.contains(&format!("`{spec}`")), "{help}");
        assert!(Reader::new().with_legend(spec.parse().unwrap()).read(text).is_ok());
    }
    let own = Reader::new().with_legend("any".parse().unwrap()).read("|.a..|\n|ccda|").unwrap();
    assert_eq!(own.write(Notation::Emoji).unwrap(), "⬛🔴⬛⬛\n🟢🟢🔵🔴");
}

#[test]
fn an_unknown_letter_among_dots_is_not_offered_as_empty() {
    let error = Reader::new().read(".n..\nrrgb").unwrap_err();
    let spec =
        |setting: &Setting| if let Setting::Legend { spec, .. } = setting { spec.clone() } else { String::new() };
    assert_eq!(Vec::from_iter(error.settings().iter().map(spec)), ["n=O", "n=Y"]);
}

#[test]
fn following_advice_erases_no_colour() {
    for text in [" ×\n ○×\n ○×\n○○×", "|×  |\n|○△ |\n|○○△|", ".×.\n○○△", "×\n○○\n○△△"]
    {
        let puyos = text.matches(['×', '○', '△']).count();
        let error = Reader::new().read(text).unwrap_err();
        assert!(!error.settings().is_empty(), "{text}");
        for setting in error.settings() {
            let Setting::Legend { spec, .. } = setting else { panic!("{text}: {setting}") };
            let scene = Reader::new().with_legend(spec.parse().unwrap()).read(text).unwrap();
            assert_eq!(scene.field().rows().concat().replace('.', "").len(), puyos, "{text}: {spec}");
        }
    }
}

#[test]
fn what_may_be_a_label_is_refused_until_a_size_says_that_it_is_cells() {
    for text in ["1.G....\n2RRG...", "+.G..\n+RRG.", "G.....  R\nGRR...  R", ".G .Y..\nGGBYBB", "......\n...\nRRGB.."] {
        let error = Reader::new().read(text).unwrap_err();
        let [Setting::Size { width, height, .. }] = *error.settings() else { panic!("{text}: {error}") };
        let scene = Reader::new().with_size(width, height).read(text).unwrap();
        assert!(scene.field().rows()[0].starts_with(&text.lines().next().unwrap().replace(' ', ".")), "{text}");
    }
}

#[test]
fn what_may_be_a_row_is_never_left_out() {
    for text in [
        ".G..\nRRGB\n\n\n.B..",
        ".G..\nfloor: RRGB",
        ",G,,\n,R,B,\nValues,,,\nR,R,G,G",
        ".G..\n.G..\n⋮\nRRGB",
        "RRR...\nmoves: RG1U\nRG4U",
        "......\n・・・\nRRGB..",
        "000000\n(略)\n0G0000\nRRGB00",
        "Yo\n.g....\nrrgb..",
        "1P\n.G....\nRRGB..",
        "# ......\n# .g....\n# rrgbby  <- here",
        "・ . G . . . .\n・ R R G B . .",
    ] {
        assert!(Reader::new().read_all(text).iter().all(Result::is_err), "{text}");
    }
}

#[test]
fn the_pages_own_link_is_its_text() {
    for page in ["https://example.com/puyo/", "file:///tmp/puyo.html"] {
        assert_eq!(read(&format!("{page}#.G..%0ARRGB%0A%2F%2F%20mine")), Ok((FIELD.into(), String::new())));
        assert_eq!(read(&format!("{page}#RR..")).unwrap().0, "RR..");
    }
}

#[test]
fn every_url_of_a_line_opens() {
    let urls = ["https://www.puyop.com/s/990", "https://ishikawapuyo.net/simu/pe.html?9i0"];
    for joint in [" ", ",", ", and ", "、"] {
        let fields = Reader::new().read_all(&urls.join(joint)).into_iter().map(|scene| scene.unwrap().field().clone());
        assert_eq!(Vec::from_iter(fields), urls.map(|url| Reader::new().read(url).unwrap().field().clone()));
    }
}

#[test]
fn numbers_that_count_the_rows_or_columns_are_no_cells() {
    assert_eq!(read("1.....\n1.....\n123456").unwrap().0, "1...../1.....");
    assert_eq!(read("3,0,0,0,0,0,0\n2,2,0,0,0,0,0\n1,1,1,1,0,0,0").unwrap().0, "....../2...../111...");
}

#[test]
fn spaced_cells_in_a_frame_are_the_games_six_columns() {
    let figure = "||             ||\n||   Y         ||\n|| G G         ||\n++=============++";
    assert_eq!(read(figure), Ok(("....../.Y..../GG....".into(), String::new())));
}

#[test]
fn a_dot_may_be_the_last_digit_of_a_url() {
    let mut scene = Reader::new().read("R").unwrap();
    scene.set_turns(Move::parse_all("O:111110").unwrap(), Vec::new()).unwrap();
    let url = scene.write(Notation::Ishikawa).unwrap();
    for text in [url.clone(), format!("Try {url}"), format!("Try {url}."), format!("({url})")] {
        assert_eq!(Reader::new().read(&text).unwrap().moves(), scene.moves(), "{text}");
    }
    let walled = read("https://ishikawapuyo.net/simu/pe.html?9i.").unwrap();
    assert!(walled.0.ends_with("/RRGGWO") && walled.1.contains("ends a sentence"), "{walled:?}");
}

#[test]
fn a_line_of_a_batch_is_six_wide_whatever_its_spaces() {
    assert_eq!(Reader::new().read_line("GG  ").unwrap().field().to_string(), "..GG..");
}

#[test]
fn a_flip_that_would_make_puyos_rest_is_named() {
    for (text, flips, note) in [
        ("RRGB\n.G..", &[Flip::Vertical][..], "use a vertical flip"),
        (".R\nGR\n.G\n.B", &[Flip::Diagonal], "use a diagonal flip"),
        ("R.\nRG\nG.\nB.", &[Flip::Diagonal, Flip::Vertical], "use a diagonal flip and a vertical flip"),
    ] {
        assert!(read(text).unwrap().1.contains(note), "{text}");
        let reader = flips.iter().fold(Reader::new(), |reader, &flip| reader.with_flip(flip));
        assert_eq!(reader.read(text).unwrap().field().rows().join("/"), FIELD);
    }
}

#[test]
fn punctuation_is_no_part_of_a_url() {
    for url in ["https://ishikawapuyo.net/simu/pe.html?990", "https://www.puyop.com/s/990"] {
        for text in [
            "Try URL.",
            "(URL), or",
            "これ（URL）。",
            "[it](URL)",
            "[URL]",
            "[URL](URL)",
            "**URL**",
            "answer: ||URL||",
            "Seen URL?",
            "URLです",
        ] {
            assert_eq!(read(&text.replace("URL", url)), read(url), "{text}");
        }
    }
    assert!(read("http://1st.geocities.jp/mattulwan/puyo_simulator/?a76b2").unwrap().0.ends_with("....RR"));
}

#[test]
fn guesses_are_noted() {
    for (text, note) in [
        (".G..\nRRGB\n1234", "numbers"),
        ("2 .G..\n1 RRGB\n  1234", "numbers"),
        ("  0 1 2 3\n0 . G . .\n1 R R G B", "numbers"),
        (".G..\n----\nRRGB", "blank"),
        (".G..\n    RRGB", "indentation"),
        (".G\nRRGB", "filled with empty cells"),
        ("// one\n.G..\n// two\nRRGB", "above and below line 3"),
        ("2 3\n.G..\nRRGB", "groups of 3"),
        ("  G\nR R G B", "separators"),
        ("$ . G . . $   $ . . . . $\n$ R R G B $   $ . . . . $", "only the snapshot"),
    ] {
        let (rows, notes) = read(text).unwrap();
        assert_eq!(rows, FIELD, "{text}");
        assert!(notes.contains(note), "{text}: {notes}");
    }
}

#[test]
fn a_key_beside_the_dot_never_costs_a_row() {
    for rows in ["RG....\nRG....\nRG....\nRGBBY.", "001000\n012300\n112233"] {
        for (at, _) in rows.match_indices(|ch| ch != '\n') {
            for sign in [",", ";", "/"] {
                let text = format!("{}{sign}{}", &rows[..at], &rows[at + 1..]);
                if let Ok((read, notes)) = read(&text) {
                    assert!(read.split('/').count() == rows.lines().count() && !notes.is_empty(), "{text}: {read}");
                }
            }
        }
    }
}

#[test]
fn an_index_in_a_remark_is_no_part_of_its_row() {
    assert_eq!(read(" * .G....\n * RRGB..   -> board[11][0] ~ board[11][5]").unwrap().0, ".G..../RRGB..");
}

#[test]
fn a_line_of_bad_moves_is_never_the_field() {
    assert_eq!(read("RRR...\nmoves: RG4 RG5"), Err("`RG4` is not a move".into()));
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
        (".g....\nrrXgbb\nrrggbb", "`X`"),
        ("$rrxg$\n$rrgb$\n$$$$$$", "`x`"),
        ("[[null, 'G', null],\n ['R', 'R', 'G']]", "`null`"),
        (".G..\n.R.. /* top\nRRGB", "never closed"),
        ("$ . G . . $\n$ R x G B $\n$ $ $ $ $ $", "`x`"),
        ("```rrxgbb\nrrggbb```", "`x`"),
        (".g..../rrxgbb", "`x`"),
        ("$R$\nRRGB\nRRGB", "`$`"),
        ("\".G..\",\n\"RRGB,\n\"RRGB\"", "line 2"),
        ("[[0, 1, None], [1, 1, 1]]", "`None`"),
        ("[[1, 1, 1],\n[0, -1, 0]]", "`-1`"),
        (".G..\nRRGB <- floor", "line 2"),
        ("|G   |\n|XXYG|", "`X`"),
        ("|G   |\n|RRYG\n|RRYG|", "may be a part of the field"),
        ("// .G..\n// RRGE", "`E`"),
        (".G…\nRRGB.", "line 1"),
        (" G\n\tRB\nRRGB", "`\\t`"),
        ("3 4\n0000000000\n1111000000", "promises 3 rows"),
    ] {
        assert!(read(text).is_err_and(|message| message.contains(cause)), "{text}: {:?}", read(text));
    }
}

#[test]
fn numbers_beside_digits_are_noted() {
    for text in ["2 0400\n1 1140", "2 4\n0400\n1140"] {
        assert!(read(text).is_ok_and(|(rows, notes)| rows == ".4../114." && !notes.is_empty()), "{text}");
    }
}

#[test]
fn wide_gaps_are_cells() {
    assert!(read(&format!("{:>78}", "R     ".repeat(4))).unwrap().0.ends_with("/R...../R....."));
    assert_eq!(read("[\" G  \", \" R  \"]").unwrap().0, ".G../.R..");
}

#[test]
fn a_spaced_row_of_rarer_cells_is_no_word() {
    assert_eq!(read("I Y G\nR G B Y\nR G B Y\nB B Y G").unwrap().0, "IYG./RGBY/RGBY/BBYG");
    assert_eq!(read("|  I     W R|\n|  W     B B|\n|I Y R   Y G|").unwrap().0, ".I..WR/.W..BB/IYR.YG");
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
