//! What an editor or another renderer does with scenes and frames.

use puyo::{
    Detail, Field, Frames, Mark, Move, Notation, Pos, Reader, Rules, Scene, Stage, Step, VerdictKind, replay, trace,
};

#[test]
fn a_puzzle_is_put_together_and_written() {
    let mut scene = Scene::new(Field::new(1, 1).unwrap(), Rules::default());
    scene.set_field("..O.BR/.OGBRR/.GGOOO".parse().unwrap()).unwrap();
    scene.set_turns(Vec::new(), Step::parse_all("RB GB").unwrap()).unwrap();
    scene.set_goal(Some("chain 3".parse().unwrap()));
    assert_eq!(scene.write(Notation::Ishikawa).unwrap(), "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03");
}

#[test]
fn what_does_not_fit_leaves_the_scene_as_it_was() {
    let mut scene = Reader::new().read("RRGG").unwrap();
    scene.set_turns(Move::parse_all("R6").unwrap(), Vec::new()).unwrap();
    assert!(scene.set_field(Field::new(5, 15).unwrap()).is_err());
    assert!(scene.set_turns(Vec::new(), Step::parse_all("O:11").unwrap()).is_err());
    assert_eq!((scene.field().width(), scene.next_steps()), (6, &[][..]));
}

#[test]
fn frames_give_their_stage_marks_and_falls() {
    let mut frames = Frames::new(trace(&"G.../RRRR".parse().unwrap(), &[], &Rules::default()).unwrap(), Detail::Steps);
    let (corner, mut seen) = (Pos::new(1, 1), Vec::new());
    while frames.advance() {
        let frame = frames.frame();
        assert_eq!(frame.mark(Pos::new(0, 9)), None);
        seen.push((frame.stage(), frame.mark(corner), frame.falls().to_vec()));
    }
    let fall = vec![(Pos::new(1, 2), corner)];
    assert_eq!(seen, [(Stage::Erase, Some(Mark::Erased), Vec::new()), (Stage::Fall, Some(Mark::Fell), fall)]);
}

fn verdict(rows: &str, goal: &str, moves: &str, next_steps: &str) -> (VerdictKind, String) {
    let mut scene = Scene::new(rows.parse::<Field>().unwrap().to_game_size().unwrap(), Rules::game());
    assert_eq!(scene.verdict(), None);
    scene.set_goal(Some(goal.parse().unwrap()));
    scene.set_turns(Move::parse_all(moves).unwrap(), Step::parse_all(next_steps).unwrap()).unwrap();
    let verdict = scene.verdict().unwrap();
    assert_eq!(scene.is_lost(), verdict.kind() == VerdictKind::Lost);
    (verdict.kind(), verdict.to_string())
}

#[test]
fn a_verdict_has_a_kind() {
    let said = |kind, reason: &str| (kind, reason.to_owned());
    assert_eq!(verdict("RR", "chain 1", "RR3U", "GG"), said(VerdictKind::Solved, "move 1 meets the goal"));
    assert_eq!(verdict("RR", "chain 1", "RR5U", "O:111111 GG"), said(VerdictKind::PairsLeft, "1 pair is left"));
    assert_eq!(verdict(&"..O/".repeat(10), "chain 1", "RR3U", "GG").0, VerdictKind::Lost);
    let walled = ".O/".repeat(12) + "RO/";
    assert_eq!(verdict(&walled, "chain 1", "RR1U RR1U", ""), said(VerdictKind::Foul, "no player could make move 1"));
    // In a puzzle, the group that is there waits for the first pair.
    assert_eq!(verdict("RRRR", "connected 6", "RR5U", "").0, VerdictKind::Solved);
}

#[test]
fn a_verdict_says_what_was_missed() {
    for (goal, reason) in [
        ("chain 3", "the chain had 2 links, but the goal is to make a chain of exactly 3"),
        ("chain 1", "the chain had 2 links, but the goal is to make a chain of exactly 1"),
        ("clear blue", "2 blue puyos are left"),
        ("chain 2 and clear nuisance", "1 nuisance puyo is left"),
        (
            "chain 4+ and clear all",
            "the chain had 2 links, but the goal is to make a chain of at least 4; also, 5 puyos are left",
        ),
        ("colors 2", "1 colour popped at once, but the goal is to pop exactly 2 colours at once"),
        ("pop 6 red", "5 red puyos popped at once, but the goal is to pop exactly 6 red puyos at once"),
        (
            "groups 2 green",
            "green puyos popped in 1 place at once, but the goal is to pop green puyos in exactly 2 places at once",
        ),
        ("connected 7", "a group of 5 puyos popped, but the goal is to pop a group of exactly 7 puyos"),
        ("connected 4 blue", "no blue puyo popped, but the goal is to pop a group of exactly 4 blue puyos"),
        ("total-pop 10", "9 puyos popped in total, but the goal is to pop exactly 10 puyos in total"),
    ] {
        let missed = verdict(".G..../.R..../.RG..B/.RGGBO", goal, "RR1U YY6U", "");
        assert_eq!(missed, (VerdictKind::Missed, reason.to_owned()));
    }
}

#[test]
fn set_turns_keeps_a_fixed_size() {
    let mut scene = Scene::new("RRG".parse().unwrap(), Rules::default().with_fixed_size(true));
    let (moves, steps) = (Move::parse_all("RB1R").unwrap(), Step::parse_all("GG").unwrap());
    scene.set_turns(moves.clone(), steps.clone()).unwrap();
    assert!(scene.set_turns(Move::parse_all("RB3R").unwrap(), Vec::new()).is_err());
    assert_eq!((scene.field().to_string(), scene.moves(), scene.next_steps()), ("RRG".into(), &moves[..], &steps[..]));
    assert_eq!((moves[0].step(), moves[0].placement()), ("RB".parse().ok(), "1R".parse().ok()));
}

#[test]
fn a_url_goes_to_the_first_site_that_can_hold_the_scene() {
    let url = |text: &str| Reader::new().read(text).unwrap().url();
    assert!(url("RRGG").unwrap().contains("puyop.com"));
    assert!(url("RRGG\npairs: RG\ngoal: chain 1").unwrap().contains("ishikawapuyo"));
    assert!(url("RRGGBBYYRR/").is_err());
}

#[test]
fn starting_later_keeps_an_all_clear_bonus_that_is_still_to_be_sent() {
    let moves = Move::parse_all("RR1U RR2U GG1U GG2U BB1U YY6U BB2U YY5U").unwrap();
    let sent = |starts: &[usize], last: usize| {
        let mut scene = Scene::new(Field::default(), Rules::game().with_all_clear_bonus(true));
        let mut played = 0;
        for &at in starts {
            scene.set_turns(moves[played..].to_vec(), Vec::new()).unwrap();
            scene.start_at(at - played).unwrap();
            played = at;
        }
        replay(scene.field(), &moves[played..last], scene.rules()).unwrap().outcome().nuisance()
    };
    assert_eq!([sent(&[1], 2), sent(&[2], 4), sent(&[3], 4), sent(&[2, 3], 4), sent(&[4, 7], 8)], [0, 30, 30, 30, 0]);
}
