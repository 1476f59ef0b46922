//! Advice for the pair in hand.

use puyo::{Advice, AdviceSearch, Deal, Field, Pair, Position, Rules, advise, replay};

fn pairs(text: &str) -> Vec<Pair> {
    text.split(' ').map(|pair| pair.parse().unwrap()).collect()
}

fn advice_on(position: Position, pairs: &[Pair]) -> Advice {
    advise(&position.into(), pairs, &Rules::game()).unwrap()
}

fn stairs() -> Position {
    "GRBY../GGRBY./RRBBYY".parse().unwrap()
}

#[test]
fn every_placement_is_ranked_and_the_plan_replays() {
    for known in ["GP", "BB RG", "RY GG BY"].map(pairs) {
        let advice = advice_on(stairs(), &known);
        let mut ranked = Vec::new();
        for advised in advice.placements() {
            assert_eq!(advised.chains(), stairs().play(known[0], advised.placement()).unwrap().length());
            ranked.push(advised.placement());
        }
        ranked.sort();
        assert_eq!(ranked, Vec::from_iter(stairs().placements(known[0])));

        let (best, plan) = (&advice.placements()[0], advice.plan().unwrap());
        assert!(best.expected().unwrap() > 6.0 && advice.placements()[1].expected().is_none());
        assert_eq!(plan.moves()[0], best.played());
        for (played, pair) in plan.moves().iter().zip(&known) {
            assert!(played.to_string().starts_with(&pair.to_string()));
        }
        let report = replay(&stairs().into(), plan.moves(), &Rules::game()).unwrap();
        let last = report.links().last().unwrap();
        assert_eq!((last.number(), last.moves_played()), (plan.chains(), plan.moves().len()));
    }
}

#[test]
fn neither_a_fourth_pair_nor_the_slices_change_the_advice() {
    let mut search = AdviceSearch::new(&stairs().into(), &pairs("RY GG BY PP GR"), &Rules::game()).unwrap();
    let mut progress = 0.0;
    while !search.advance(0) {
        assert!((progress..1.0).contains(&search.progress()));
        progress = search.progress();
    }
    assert_eq!(search.finish(), advice_on(stairs(), &pairs("RY GG BY")));
}

#[test]
fn a_search_that_is_stopped_says_so() {
    let advice = AdviceSearch::new(&stairs().into(), &pairs("RY GG"), &Rules::game()).unwrap().finish();
    assert_eq!((advice.is_complete(), advice.placements().len(), advice.plan()), (false, 22, None));
    assert!(advice.placements().iter().all(|advised| advised.expected().is_none()));
}

#[test]
fn following_the_advice_builds_a_long_chain() {
    let (deal, mut position) = (Deal::new(7), Position::default());
    let fired = (0..60).find_map(|turn| {
        let known = [turn, turn + 1, turn + 2].map(|index| deal.pair(index));
        let chain = position.play(known[0], advice_on(position, &known).placements()[0].placement()).unwrap();
        (chain.length() >= 10).then_some(chain.length())
    });
    assert!(fired >= Some(13), "{fired:?}");
}

#[test]
fn a_long_chain_on_a_full_field_is_fired_in_the_end() {
    // From here, a coach that trusts its imagined pairs has not fired by move 70.
    let rows = "B...../YY...Y/PG...Y/YP.BYB/YPGBBG/PYGYPG/PPGBBG/YBBGYB/YGYPBG/YGGYPP/BBBYYP";
    let (deal, mut position) = (Deal::new(103), rows.parse::<Position>().unwrap());
    let fires = (27..50).any(|turn| {
        let known = [turn, turn + 1, turn + 2].map(|index| deal.pair(index));
        position.play(known[0], advice_on(position, &known).placements()[0].placement()).unwrap().length() >= 13
    });
    assert!(fires, "{position}");
}

#[test]
fn it_digs_out_from_under_nuisance() {
    let (deal, mut position) = (Deal::new(1), Position::default());
    position.drop_nuisance([10, 10, 9, 9, 10, 10]);
    for turn in 0..16 {
        let known = [turn, turn + 1, turn + 2].map(|index| deal.pair(index));
        position.play(known[0], advice_on(position, &known).placements()[0].placement()).unwrap();
        assert!(!position.is_lost(), "{position}");
    }
    assert!(position.count(puyo::Cell::Nuisance) < 50, "{position}");
}

#[test]
fn moves_that_lose_come_last() {
    let mut position = Position::default();
    position.drop_nuisance([0, 0, 11, 0, 0, 0]);
    let loses: Vec<bool> = advice_on(position, &pairs("RG")).placements().iter().map(|it| it.loses()).collect();
    assert!(loses.is_sorted() && !loses[0] && loses[loses.len() - 1]);
}

#[test]
fn other_games_are_refused() {
    let refusal = |field: &Field, pairs: &[Pair], rules: Rules| advise(field, pairs, &rules).unwrap_err().to_string();
    let (empty, red) = (Field::default(), pairs("RR"));
    let mut lost = Position::default();
    lost.drop_nuisance([0, 0, 12, 0, 0, 0]);
    assert!(refusal(&empty, &[], Rules::game()).contains("pair in hand"));
    assert!(refusal(&empty, &red, Rules::game().with_pop(3)).contains("groups of 3"));
    assert!(refusal(&Field::new(8, 8).unwrap(), &red, Rules::game()).contains("8×8"));
    assert!(refusal(&lost.into(), &red, Rules::game()).contains("already lost"));
}
