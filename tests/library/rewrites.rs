//! A scene written in place of its old text.

use proptest::prelude::*;
use puyo::{Cell, Color, Field, Move, Pos, Reader, Rules, Scene};

use crate::{fields, moves, seeded};

/// The new text, after a green is painted at this column and row of the game's field.
fn painted(old: &str, column: usize, row: usize) -> String {
    let mut scene = Reader::new().read(old).unwrap();
    scene.make_room();
    let mut field = scene.field().clone();
    field.set(Pos::new(column, row), Cell::Puyo(Color::Green)).unwrap();
    scene.set_field(field).unwrap();
    Reader::new().rewrite(old, &scene).unwrap()
}

#[test]
fn comments_alphabet_size_and_line_ends_are_kept() {
    let old = "// mine\r\n/* two\r\n lines */\r\n0g00 // top\r\n# between them\r\nrrg0\r\n// last\r\n";
    assert_eq!(painted(old, 1, 1), old.replace("rrg0", "grg0"));
    assert!(!Reader::new().rewrite_loses(old));
    assert_eq!(painted("RG // floor\n", 1, 2), "G.\nRG // floor\n");
    assert_eq!(painted("2 3\n0000000000\n1100000000\n", 3, 1), "2 3\n0000000000\n11G0000000\n");
    assert_eq!(painted("/* old */ RRBB.. /* x */\n", 5, 1), "RRBBG. /* old */ /* x */\n");
    assert_eq!(painted("// see a/*.txt\n.R\nRR\n", 1, 2), "// see a/*.txt\nGR\nRR\n");
}

#[test]
fn a_comment_that_would_be_read_as_cells_moves_to_the_top() {
    assert_eq!(painted("\".R\", # top\n\"RR\",\n", 1, 2), "// # top\nGR\nRR\n");
}

#[test]
fn a_new_file_has_the_twelve_visible_rows() {
    let text = Reader::new().rewrite("", &Scene::new(Field::default(), Rules::game())).unwrap();
    assert_eq!(text, "......\n".repeat(12));
}

#[test]
fn a_url_becomes_rows_and_keeps_its_lines() {
    let text = painted("// from a friend\nhttps://www.puyop.com/s/asF // this\ngoal: 3-chain\n", 1, 2);
    assert!(text.starts_with("// from a friend\n......\n"), "{text}");
    assert!(text.ends_with("G.....\nRGBYPR // this\ngoal: chain 3\n"), "{text}");
}

#[test]
fn what_would_be_lost_is_known() {
    let url = "https://www.puyop.com/s/asF";
    for kept in ["", "// soon\n", " G\nRR\n", ".G/RR", "RG\npairs: RG\n", url, &format!("{url}\nmoves: G1\n// mine")] {
        assert!(!Reader::new().rewrite_loses(kept), "{kept}");
    }
    for lost in [
        "rows = [\n \".G\",\n \"RR\",\n]\n",
        ",G\nR,R\n",
        ".G..\nRRGB\n18\n",
        ".G..\nRRGB\n1234\n",
        "// .G\n// RR\n",
        "Title\n.G..\nRRGB\n",
        ".G..\nRRGB\n\n\n.G..\nRRGB\n",
        ".G..\nRXGB\n",
        "RG\ngoal: to win\n",
        &format!("Try {url}"),
        &format!("{url}\n{url}"),
        &format!("{url}\nwhy?"),
    ] {
        assert!(Reader::new().rewrite_loses(lost), "{lost}");
    }
}

#[test]
fn data_in_comments_is_no_field_and_gets_no_note() {
    let data = "// deal: 34066 from pair 21\n// seed: 12345678901234567890\n// line: RB3U GG1R\n// line: RB3R GG1R YY2R BB4R\n";
    for field in ["RG", "112", "RRGGBB", ".G..\nRRGB", "https://www.puyop.com/s/asF"] {
        let (plain, text) = (Reader::new().read(field).unwrap(), format!("{field}\n{data}"));
        let scene = Reader::new().read(&text).unwrap();
        assert_eq!((scene.field(), scene.notes()), (plain.field(), Vec::new()), "{text}");
        assert!(!Reader::new().rewrite_loses(&text) && Reader::new().rewrite(&text, &scene).unwrap().ends_with(data));
    }
}

#[test]
fn a_size_that_was_asked_for_is_kept() {
    let mut scene = Reader::new().with_size(4, 4).read("RG").unwrap();
    scene.set_turns(Move::parse_all("O:1111").unwrap(), Vec::new()).unwrap();
    assert!(Reader::new().rewrite("", &scene).unwrap().ends_with("RG..\nrules: fixed-size\nmoves: O:1111\n"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_scene_replaces_any_text(
        field in fields("....RGBYP12O", Just(6), Just(13)),
        moves in moves(),
        old in r#"((RRBB\.\.|0g00|/\* a|b \*/|/\* RRGG \*/|// c|# my note|"RG", # d|goal: chain 2) ?\n?){0,8}"#,
    ) {
        let mut scene = Scene::new(field, Rules::game());
        scene.set_turns(moves, Vec::new()).unwrap();
        let mut read = Reader::new().read(&Reader::new().rewrite(&old, &scene).unwrap()).unwrap();
        read.make_room();
        prop_assert_eq!((read.field(), read.moves(), read.rules()), (scene.field(), scene.moves(), scene.rules()));
    }
}
