//! The lines `moves:`, `pairs:` and `goal:`, under rows and under URLs.

use puyo::{ErrorKind, NoteKind, Reader, Scene};

const URL: &str = "https://www.puyop.com/s/asF";
/// It deals RB GB, and asks for a chain of 3.
const PUZZLE: &str = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";

/// The moves, the pairs and the goal.
fn summary(scene: &Scene) -> String {
    let moves = scene.moves().iter().map(ToString::to_string);
    let steps = scene.next_steps().iter().map(ToString::to_string);
    Vec::from_iter(moves.chain(steps).chain(scene.goal().map(|goal| goal.text()))).join(" ")
}

#[test]
fn lines_under_a_url_are_read() {
    use NoteKind::{Guess, LeftOut};
    for (url, lines, expected, notes) in [
        (URL, "moves: RR1U\npairs: GB\ngoal: 2 chain", "RR1U GB chain 2", &[][..]),
        (PUZZLE, "moves: RB4L", "RB4L GB chain 3", &[]),
        (PUZZLE, "moves: YY1U", "YY1U chain 3", &[LeftOut]),
        (PUZZLE, "pairs: YY\ngoal: all clear", "YY clear all", &[LeftOut, LeftOut]),
        ("https://www.puyop.com/s/_08", "moves: G1", "RR1U G1", &[Guess]),
    ] {
        let scene = Reader::new().read(&format!("{url}\n{lines}\n")).unwrap();
        assert_eq!(summary(&scene), expected);
        assert_eq!(Vec::from_iter(scene.notes().iter().map(|note| note.kind())), notes, "{lines}");
    }
}

#[test]
fn an_error_in_a_list_points_at_its_word() {
    for field in [URL, "🔴🔴🔴"] {
        for (line, word) in [("moves: RR1U RX1U GG2U", "RX1U"), ("  pairs：RG,\u{3000}RGB", "RGB")] {
            let text = format!("{field}\n{line}\n");
            let error = Reader::new().read(&text).unwrap_err();
            assert_eq!(&text[error.span().unwrap()], word);
        }
    }
}

#[test]
fn each_field_gets_its_own_lines_and_shares_those_that_stand_once() {
    for field in [".G....\nRRGGBB", "RRG...", URL] {
        for (page, expected) in [
            ("F\npairs: RG\ngoal: chain 1\n\nF\npairs: BB\ngoal: chain 2", ["RG chain 1", "BB chain 2"]),
            ("F\npairs: RG\nF\npairs: BB\nmoves: G1", ["RG", "G1 BB"]),
            ("goal: chain 1\nF\npairs: RG\nF\npairs: BB", ["RG chain 1", "BB chain 1"]),
            ("F\npairs: RG\nF\npairs: BB\ngoal: chain 1", ["RG chain 1", "BB chain 1"]),
            ("goal: chain 1\nF\npairs: RG\n\ngoal: chain 2\nF\npairs: BB", ["RG chain 1", "BB chain 2"]),
        ] {
            let text = page.replace('F', field);
            let scenes = Reader::new().read_all(&text);
            assert_eq!(Vec::from_iter(scenes.iter().map(|scene| summary(scene.as_ref().unwrap()))), expected, "{text}");
        }
    }
    for page in ["F\n\n\nF\nmoves: G1", "moves: G1\nF\n\n\nF", "F\nmoves: G1\n\n\nF"] {
        let scenes = Reader::new().read_all(&page.replace('F', ".G..\nRRGB"));
        assert_eq!(Vec::from_iter(scenes.iter().flatten().map(summary)), ["G1", "G1"], "{page}");
    }
}

#[test]
fn a_long_line_is_not_copied_for_every_field() {
    let text = format!("{}moves:{}", ".G..\nRRGB\n\n\n".repeat(900), " RB3U".repeat(240_000));
    assert!(matches!(&Reader::new().read_all(&text)[..], [Err(error)] if error.kind() == ErrorKind::Limit));
}
