//! The coach's verdict on a placement.

use puyo::{Advice, Grade, Judgement, Pair, Pos, Position, Rules, advise};

fn advice(rows: &str, pairs: &str) -> Advice {
    let pairs: Vec<Pair> = pairs.split(' ').map(|pair| pair.parse().unwrap()).collect();
    advise(&rows.parse::<Position>().unwrap().into(), &pairs, &Rules::game()).unwrap()
}

fn judge(advice: &Advice, placement: &str) -> Judgement {
    advice.judge(placement.parse().unwrap()).unwrap()
}

const FIVE_LINKS: &str = "GRBYG./GGRBYG/RRBBYY";

#[test]
fn every_remark_has_a_reason_with_cells_and_a_better_move() {
    let advice = advice(FIVE_LINKS, "GY RB PP");
    for each in advice.placements() {
        let verdict = advice.judge(each.placement()).unwrap();
        assert_eq!((verdict.grade() == Grade::Mistake, verdict.loss()), (each.loss() >= 1.0, each.loss()));
        assert_eq!(verdict.grade() == Grade::Good, verdict.reasons().is_empty());
        assert_eq!(verdict.grade() == Grade::Good, verdict.better().is_none());
        assert!(verdict.reasons().iter().all(|reason| !reason.cells().is_empty()));
        if let Some((better, _)) = verdict.better() {
            assert!(advice.judge(better.placement().unwrap()).unwrap().loss() <= verdict.loss() + 0.151);
        }
    }
    assert_eq!(advice.judge(advice.placements()[0].placement()).unwrap().grade(), Grade::Good);
}

#[test]
fn a_small_chain_is_a_fault_with_the_cells_that_popped() {
    let verdict = judge(&advice("GRBY../GGRBY./RRBBYY", "GP RB YY"), "1U");
    assert_eq!(verdict.reasons().first().map(|reason| reason.kind()), Some("pop"), "{verdict:?}");
    assert!(verdict.reasons()[0].cells().contains(&Pos::new(1, 4)));
}

#[test]
fn the_move_that_completes_a_form_says_so() {
    let advice = advice("G...../GGR.../RRB...", "RB BY YY");
    let reason = advice.reason_for("2R".parse().unwrap()).unwrap();
    assert_eq!((reason.kind(), reason.to_string().as_str()), ("completes_form", "This completes the GTR."));
    assert_eq!(advice.reason_for(advice.placements()[0].placement()).unwrap().kind(), "completes_form");
}

#[test]
fn both_ways_to_turn_a_double_get_the_same_verdict() {
    let advice = advice(FIVE_LINKS, "RR GB");
    assert_eq!(judge(&advice, "3U"), judge(&advice, "3D"));
    assert_eq!(judge(&advice, "5R"), judge(&advice, "6L"));
    assert!(judge(&advice, "5R").is_split() && !judge(&advice, "3R").is_split());
}
