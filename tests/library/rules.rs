//! The line `rules:`, and the rules that a deal brings.

use std::num::NonZeroU32;

use proptest::prelude::*;
use puyo::{Field, Move, Notation, Puzzle, Reader, Rules, Scene, Scoring, Step, advise, replay, solve};

use crate::{fields, moves, seeded};

fn read(text: &str) -> Scene {
    Reader::new().read(text).unwrap()
}

#[test]
fn rules_are_read_as_flags_are_written() {
    let expected = Rules::default().with_pop(3).with_scoring(Scoring::Fever).with_settle(false);
    for line in [
        "rules: pop 3, scoring fever, no-settle",
        "Rules: No settle; scoring Fever; pop=3",
        "rules: --pop 3 --scoring fever --no-settle",
        r#"// puyo rules: {"pop":3,"noSettle":true,"scoring":"fever"}"#,
    ] {
        let scene = read(&format!("RRR...\n{line}\n"));
        assert_eq!((scene.rules(), scene.notes()), (&expected, Vec::new()), "{line}");
    }
}

#[test]
fn a_line_that_cannot_be_read_is_an_error() {
    for line in
        ["rules: pop", "rules: pop 0", "rules: pop 3 4", "rules: fevre", "goal: chian 1", "moves: 3U", "pairs: 2"]
    {
        assert!(Reader::new().read(&format!("RRR...\n{line}\n")).unwrap_err().span().is_some(), "{line}");
    }
}

#[test]
fn a_notation_refuses_a_rule_that_changes_the_result() {
    for notation in
        [Notation::Text, Notation::Line, Notation::Emoji, Notation::Puyop, Notation::Ishikawa, Notation::Nexus]
    {
        let fever = read("RRRR..\nrules: scoring fever, target-points 10");
        assert!(fever.write(notation).unwrap_err().to_string().contains("target-points 10"), "{notation:?}");
        assert_eq!(fever.write_field(notation), read("RRRR..").write(notation));
        assert!(read("RRR...\nrules: scoring fever").write(notation).is_ok());
    }
}

#[test]
fn moves_on_a_short_text_are_played_in_the_games_field() {
    let (field, moves) = (Field::from_line("RRRGGG").unwrap(), Move::parse_all("R1").unwrap());
    assert_eq!(replay(&field, &moves, &Rules::default()).unwrap().outcome().chains(), 1);
    assert_eq!(replay(&field, &moves, &Rules::default().with_fixed_size(true)).unwrap().outcome().chains(), 0);
}

/// Column 2 has twelve puyos, and a step of eleven leads onto it.
fn tall(rules: &str) -> String {
    format!("......\n.O....\n{}.OO...\n.OORRR\nvisible rows: 12\nrules: {rules}\n", ".OO...\n".repeat(9))
}

#[test]
fn in_esports_a_column_takes_one_puyo_in_row_14() {
    // After the pop, columns 2 and 4 have twelve puyos again, and a pair between them can climb.
    let field = format!("......\n.O.O..\n{}.ORRR.\nvisible rows: 12\n", ".O.O..\n".repeat(10));
    let mut vanishes = read(&field);
    let mut stays = read(&format!("{field}rules: esports"));
    for scene in [&mut vanishes, &mut stays] {
        scene.set_turns(Move::parse_all("GB2U R6 O:000200").unwrap(), Vec::new()).unwrap();
    }
    let may_throw = |scene: &Scene| {
        let advice = advise(&scene.field_after_moves(), &["YB".parse().unwrap()], &scene.rules_after_moves()).unwrap();
        advice.placements().iter().any(|each| each.played().to_string() == "YB2U")
    };
    assert!(may_throw(&vanishes) && !may_throw(&stays));
    stays.start_at(3).unwrap();
    assert!(stays.write(Notation::Full).unwrap().contains("rules: esports, filled-row-14 2"));
}

#[test]
fn no_search_sends_a_second_puyo_to_row_14() {
    for (rules, expected) in [("esports", true), ("esports, filled-row-14 2", false)] {
        let scene = read(&tall(rules));
        let is_thrown = |played: &Move| played.to_string() == "GB2U";
        let advice = advise(scene.field(), &["GB".parse().unwrap()], scene.rules()).unwrap();
        assert_eq!(advice.placements().iter().any(|each| is_thrown(&each.played())), expected);
        let steps = Step::parse_all("GB RR").unwrap();
        let puzzle = Puzzle::new(scene.field(), &steps, &"chain 1".parse().unwrap(), scene.rules()).unwrap();
        assert_eq!(solve(&puzzle).unwrap().any(|solution| is_thrown(&solution.moves()[0])), expected);
    }
}

fn rules() -> impl Strategy<Value = Rules> {
    let scoring = prop::sample::select(vec![Scoring::Tsu, Scoring::Original, Scoring::Fever]);
    let numbers = (2..6usize, prop::option::of(1..15usize), prop::option::of(60..122u32));
    (numbers, scoring, any::<[bool; 6]>()).prop_map(|((pop, visible_rows, points), scoring, switches)| {
        let rules = Rules::default()
            .with_pop(pop)
            .with_visible_rows(visible_rows)
            .with_scoring(scoring)
            .with_esports(switches[0])
            .with_clear_hidden_nuisance(switches[1])
            .with_settle(switches[2])
            .with_wait_for_move(switches[3])
            .with_all_clear_bonus(switches[4])
            .with_fixed_size(switches[5]);
        points.and_then(NonZeroU32::new).map_or(rules.clone(), |points| rules.with_target_points(points))
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_scene_opens_as_it_was_written(
        field in fields("....RGBYP12OHW", 1..9usize, 1..15usize),
        rules in rules(),
        moves in moves(),
        (has_pairs, has_goal, at) in (any::<bool>(), any::<bool>(), 0..3usize),
    ) {
        let mut scene = Scene::new(field, Rules::default());
        scene.set_goal(has_goal.then(|| "chain 2".parse().unwrap()));
        scene.set_rules(rules);
        let steps = if has_pairs { Step::parse_all("RG BB").unwrap() } else { Vec::new() };
        // Moves that do not fit the field leave the scene as it is.
        let _ = scene.set_turns(moves, steps).and_then(|()| scene.start_at(at));
        let text = scene.write(Notation::Full).unwrap();
        let read = Reader::new().read(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert_eq!((read.field(), read.rules(), read.goal()), (scene.field(), scene.rules(), scene.goal()), "{}", text);
        prop_assert_eq!((read.moves(), read.next_steps()), (scene.moves(), scene.next_steps()));
    }
}
