//! Every suggestion keeps its promise.

use proptest::prelude::*;
use puyo::{Cell, Color, Field, Obstacle, Pos, Rules, explain, replay, simulate};

use crate::{fields, moves, rules, seeded};

fn with_room(field: &Field) -> Field {
    (vec![".".repeat(field.width()); 4].join("/") + "/" + &field.rows().join("/")).parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn suggestions_replay_as_promised(
        field in fields("..RRRGGGBBBYYOOW", Just(6), 1..10usize),
        is_at_rest in any::<bool>(),
        moves in prop_oneof![2 => Just(Vec::new()), 1 => moves()],
        rules in prop_oneof![Just(Rules::game()), rules()],
    ) {
        let field = with_room(&if is_at_rest { simulate(&field, &rules).field().clone() } else { field });
        let explanation = explain(&field, &moves, &rules).unwrap();
        for suggestion in explanation.triggers().iter().chain(explanation.fixes()) {
            let report = replay(suggestion.field().unwrap_or(&field), suggestion.moves(), &rules).unwrap();
            prop_assert_eq!((report.outcome().chains(), report.outcome().score()), (suggestion.chains(), suggestion.score()));
            prop_assert!(report.links().iter().all(|link| link.moves_played() == suggestion.moves().len()), "fires early");
        }
        let chains = explanation.report().outcome().chains();
        prop_assert!(explanation.fixes().iter().all(|fix| fix.chains() > chains));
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
