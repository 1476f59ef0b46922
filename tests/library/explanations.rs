//! Every suggestion keeps its promise.

use proptest::prelude::*;
use puyo::{Cell, Color, Field, Move, Obstacle, Pair, Pos, Position, Rules, Scene, explain, replay, simulate};

use crate::{fields, moves, rules, seeded, share_of};

fn with_room(field: &Field) -> Field {
    (vec![".".repeat(field.width()); 4].join("/") + "/" + &field.rows().join("/")).parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(share_of(24) as u32))]

    #[test]
    fn suggestions_replay_as_promised(
        field in fields("..RRRGGGBBBYYOOW", Just(6), 1..10usize),
        is_at_rest in any::<bool>(),
        moves in prop_oneof![2 => Just(Vec::new()), 1 => moves()],
        rules in prop_oneof![Just(Rules::game()), rules()],
    ) {
        let rules = rules.with_fixed_size(true);
        let field = with_room(&if is_at_rest { simulate(&field, &rules).field().clone() } else { field });
        let explanation = explain(&field, &moves, &rules).unwrap();
        for suggestion in explanation.triggers().iter().chain(explanation.extensions()).chain(explanation.fixes()) {
            if let Some((at, own)) = suggestion.branch() {
                let report = replay(&field, &[&moves[..at], own].concat(), &rules).unwrap();
                let last_chain = report.links().iter().filter(|link| link.moves_played() > at);
                prop_assert_eq!(last_chain.map(|link| link.score()).sum::<u64>(), suggestion.score());
            }
            let report = replay(suggestion.field().unwrap_or(&field), suggestion.moves(), &rules).unwrap();
            prop_assert_eq!((report.outcome().chains(), report.outcome().score()), (suggestion.chains(), suggestion.score()));
            prop_assert!(report.links().iter().all(|link| link.moves_played() == suggestion.moves().len()), "fires early");
        }
        let chains = explanation.report().outcome().chains();
        prop_assert!(explanation.fixes().iter().chain(explanation.extensions()).all(|fix| fix.chains() > chains));
        for link in explanation.report().links() {
            let labelled = field.cells().filter(|&(pos, _)| explanation.link_of(pos) == Some(link.number()));
            prop_assert_eq!(labelled.count(), link.puyos() + link.cleared());
        }
    }
}

#[test]
fn any_recoloured_puyo_of_the_19_chain_is_mended() {
    let whole: Field = include_str!("../../fixtures/19-chain.txt").replace(' ', ".").parse().unwrap();
    let mut mended = 0;
    for (pos, _) in whole.cells().filter(|&(_, cell)| cell != Cell::Empty) {
        for color in [Color::Red, Color::Green, Color::Blue] {
            let mut broken = whole.clone();
            broken.set(pos, color.into()).unwrap();
            if (1..19).contains(&simulate(&broken, &Rules::game()).chains()) {
                assert_eq!(explain(&broken, &[], &Rules::game()).unwrap().fixes()[0].chains(), 19);
                mended += 1;
            }
        }
    }
    assert!(mended > 100);
}

fn in_game(rows: &str) -> Field {
    let mut scene = Scene::new(rows.trim_end().replace(' ', ".").parse().unwrap(), Rules::game());
    scene.make_room();
    scene.field().clone()
}

const COLORS: [Color; 4] = [Color::Red, Color::Green, Color::Blue, Color::Yellow];

/// The longest chain that up to `left` single puyos fire, in any order.
fn longest_by_singles(position: Position, left: usize) -> usize {
    let length = |(color, column)| {
        let mut next = position;
        match next.drop_puyo(color, column).map(|chain| chain.length()) {
            Ok(0) if left > 1 => longest_by_singles(next, left - 1),
            length => length.unwrap_or(0),
        }
    };
    COLORS.into_iter().flat_map(|color| (1..=6).map(move |column| (color, column))).map(length).max().unwrap()
}

#[test]
fn advice_is_no_worse_than_a_plain_search() {
    let mut rng = fastrand::Rng::with_seed(4);
    for round in 0..12 {
        let mut position = Position::default();
        for _ in 0..6 * round + 20 {
            let pair = Pair::new(COLORS[rng.usize(..4)], COLORS[rng.usize(..4)]).unwrap();
            let quiet: Vec<_> =
                position.successors(pair).filter(|(_, after, chain)| chain.length() == 0 && !after.is_lost()).collect();
            position = rng
                .choice(quiet)
                .filter(|_| position.count(Cell::Empty) > 50 - 3 * round)
                .map_or(position, |next| next.1);
        }
        let explanation = explain(&position.into(), &[], &Rules::game()).unwrap();
        let pairs = COLORS.into_iter().flat_map(|axis| COLORS.map(|child| Pair::new(axis, child).unwrap()));
        let by_pair =
            pairs.flat_map(|pair| position.successors(pair)).map(|(_, _, chain)| chain.length()).max().unwrap();
        assert!(explanation.report().outcome().chains() >= by_pair, "{position:?}");
        let best = explanation.triggers().iter().chain(explanation.extensions()).map(|it| it.chains()).max();
        assert!(best.unwrap_or(0) >= longest_by_singles(position, if round % 6 == 5 { 5 } else { 3 }), "{position:?}");
    }
}

#[test]
fn following_the_best_extension_reaches_ten_links() {
    for rows in
        ["GRBY../GGRBY./RRBBYY", ".GBYP./.RGBYP/.RGBYP/.RGBYP", ".GBY../.RGBY./.RGBY./.RGBY.", "GR..../GGR.../RR...."]
    {
        let (field, mut moves, mut chains) = (in_game(rows), Vec::new(), 0);
        while chains < 10
            && let Some(best) =
                explain(&field, &moves, &Rules::game()).unwrap().extensions().iter().find(|it| it.is_reachable())
        {
            (moves, chains) = (best.moves()[..best.moves().len() - 1].to_vec(), best.chains());
        }
        assert!(chains >= 10, "{rows} stops at {chains}");
    }
}

#[test]
fn what_is_behind_a_wall_is_marked_and_never_first() {
    let field = in_game(&(".O..../".repeat(10) + ".RBY../GGRBY./GRRBBY"));
    let explanation = explain(&field, &[], &Rules::game()).unwrap();
    let (first, longest) =
        (&explanation.triggers()[0], explanation.triggers().iter().max_by_key(|it| it.chains()).unwrap());
    assert!(first.is_reachable() && !longest.is_reachable() && longest.chains() > first.chains());
    assert_eq!(explanation.report().outcome().chains(), first.chains());
}

#[test]
fn a_small_pop_does_not_hide_the_chain_that_waits() {
    let moves = Move::parse_all("PP6U PP6U").unwrap();
    let explanation = explain(&in_game("GRBY../GGRBY./RRBBYY"), &moves, &Rules::game()).unwrap();
    assert_eq!((explanation.given().chains(), explanation.report().outcome().chains()), (1, 4));
    assert_eq!(explanation.triggers()[0].branch().unwrap().0, 2);
}

#[test]
fn a_trigger_in_the_last_of_many_columns_is_found() {
    let mut field = Field::new(128, 128).unwrap();
    for (column, row) in (1..=127).flat_map(|column| (1..=127).map(move |row| (column, row))) {
        field
            .set(
                Pos::new(column, row),
                if row == 127 {
                    Cell::Iron
                } else {
                    Color::from_letter(char::from(b'1' + ((column + 3 * row) % 9) as u8)).unwrap().into()
                },
            )
            .unwrap();
    }
    (1..=3).for_each(|row| field.set(Pos::new(128, row), Color::Red.into()).unwrap());
    let explanation = explain(&field, &[], &Rules::default()).unwrap();
    assert!(explanation.triggers().iter().any(|trigger| trigger.moves() == [Move::single(Color::Red, 128)]));
}

#[test]
fn each_obstacle_is_told_apart() {
    let obstacle = |rows: &str, visible| {
        let rules = Rules::default().with_visible_rows(visible);
        explain(&rows.parse().unwrap(), &[], &rules).unwrap().near_misses()[0].obstacle()
    };
    assert!(matches!(obstacle("R/R/R/R", Some(3)), Obstacle::HiddenRow { at, .. } if at == Pos::new(1, 4)));
    assert!(matches!(obstacle("RRROR", None), Obstacle::Between { cell: Cell::Nuisance, .. }));
    assert!(matches!(obstacle("RRRGR", None), Obstacle::Between { cell: Cell::Puyo(Color::Green), .. }));
    assert!(matches!(obstacle("RRRII", None), Obstacle::ShutIn { .. }));
    assert!(matches!(obstacle("RRR.RGGGG", None), Obstacle::Between { cell: Cell::Empty, .. }));
}

#[test]
fn a_large_field_says_where_the_search_stopped() {
    let rows = ["RG".repeat(50), "GR".repeat(50)].join("/") + "/";
    let explanation = explain(&rows.repeat(50).parse().unwrap(), &[], &Rules::default()).unwrap();
    assert!(explanation.stopped_at().unwrap().contains("changes to the puyo at column"));
}

#[test]
fn a_plan_is_an_extension_that_is_worth_its_key_puyos() {
    let plan = |rows| explain(&in_game(rows), &[], &Rules::game()).unwrap().plan().map(|plan| plan.chains());
    assert_eq!(plan("GRBY../GGRBY./RRBBYY"), None);
    assert_eq!(plan("RRRR"), None);
    assert!(plan(".GYYP./.RGBYP/.RGBYP/.RGBYP").is_some_and(|links| links >= 5));
}
