//! Whatever a review says can be replayed.

use proptest::prelude::*;
use puyo::{
    Deal, ErrorKind, Field, Grade, Move, Remark, RemarkKind, Review, ReviewSearch, ReviewedMove, Rules, replay, review,
};

use crate::{fields, moves, seeded, share_of};

/// Four links, which wait for green on column 1.
const GTR: &str = "GRBY../GGRBY./RRBBYY";

fn reviewed(field: &str, moves: &str) -> Review {
    review(&in_game(&field.parse().unwrap()), &Move::parse_all(moves).unwrap(), &Rules::game(), 1).unwrap()
}

fn in_game(field: &Field) -> Field {
    field.to_game_size().unwrap()
}

/// The links that the moves after the first `skipped` fire.
fn fired(field: &Field, moves: &[Move], skipped: usize, rules: &Rules) -> usize {
    replay(field, moves, rules).unwrap().links().iter().filter(|link| link.moves_played() > skipped).count()
}

#[track_caller]
fn assert_replays(field: &Field, earlier: &[Move], each: &ReviewedMove, rules: &Rules) {
    let game = [earlier, &[each.played().clone()]].concat();
    assert_eq!(fired(field, &game, earlier.len(), rules), each.chains());
    let triggered = [&game, each.trigger().unwrap_or_default()].concat();
    assert_eq!(fired(field, &triggered, game.len(), rules), each.potential());
    let plan = each.plan().map_or(&[][..], |plan| plan.moves());
    assert!(plan.len() <= 5 && each.built() >= each.potential());
    assert_eq!(fired(field, &[&game, plan].concat(), game.len(), rules), each.built());
}

proptest! {
    #![proptest_config(seeded(share_of(30) as u32))]

    #[test]
    fn triggers_better_placements_and_hindsight_replay(
        field in prop_oneof![Just(GTR.parse().unwrap()), fields("..RRRGGGBBBYYO", Just(6), 1..14usize)],
        mut moves in moves().prop_filter("a game", |moves| !moves.is_empty()),
        flags in any::<[bool; 2]>(),
    ) {
        moves.truncate(4);
        let (field, rules) = (in_game(&field), Rules::game().with_wait_for_move(flags[0]).with_clear_hidden_nuisance(flags[1]));
        let review = review(&field, &moves, &rules, 1).unwrap();
        prop_assert!(review.moves().iter().map(ReviewedMove::played).eq(&moves));
        let hindsight = review.hindsight();
        for (at, each) in review.moves().iter().enumerate() {
            assert_replays(&field, &moves[..at], each, &rules);
            prop_assert!(hindsight.chains() >= each.chains());
            let is_judged = each.played().placement().is_some() && each.is_reachable() && review.lost_at().is_none_or(|lost| at < lost);
            prop_assert!(each.judgement().is_some() == is_judged || flags[0] && at == 0);
            prop_assert_eq!(each.better().is_some(), each.judgement().is_some_and(|it| it.grade() != Grade::Good));
            prop_assert!(each.judgement().is_none_or(|it| it.is_split() == each.is_split()));
            if let Some(better) = each.better() {
                assert_replays(&field, &moves[..at], better, &rules);
                prop_assert!(better.is_reachable() && better.played() != each.played());
                prop_assert_eq!(&better.played().to_string()[..2], &each.played().to_string()[..2]);
            }
        }
        prop_assert!((0.0..=1.0).contains(&review.summary().efficiency));
        let before_last = hindsight.moves().len().saturating_sub(1);
        prop_assert_eq!(fired(&field, hindsight.moves(), before_last, &rules), hindsight.chains());
        for (found, played) in hindsight.moves().iter().zip(&moves) {
            prop_assert_eq!(&found.to_string()[..2], &played.to_string()[..2]);
        }
    }
}

fn remarks(review: &Review) -> Vec<Option<RemarkKind>> {
    review.moves().iter().map(|each| each.remark().map(Remark::kind)).collect()
}

#[test]
fn a_covered_trigger_has_a_remark_that_says_how_the_chain_comes_back_or_why_that_is_bad() {
    let review = reviewed(GTR, "PP1U");
    let (covering, remark) = (&review.moves()[0], review.moves()[0].remark().unwrap());
    assert_eq!((covering.potential(), covering.built()), (2, 5));
    match covering.judgement().unwrap().reasons() {
        [] => assert_eq!(remark.to_string(), "extended to 5; needs 1 green key puyo on column 1"),
        [reason, ..] => assert!(remark.to_string().ends_with(&reason.to_string())),
    }
}

#[test]
fn a_needless_loss_is_a_mistake_and_a_moment_to_retry() {
    let review = reviewed(GTR, "O:0:0:7:0:0:0: PP3U RG1U");
    let (judgement, summary) = (review.moves()[1].judgement().unwrap(), review.summary());
    assert_eq!((judgement.grade(), judgement.reasons()[0].kind()), (Grade::Mistake, "loses"));
    assert!(!review.moves()[1].better().unwrap().field_after().is_lost());
    assert_eq!((summary.pairs, summary.mistakes, summary.loose, &summary.moments[..]), (2, 1, 0, &[2][..]));
    assert!(review.moves()[0].judgement().is_none() && review.moves()[2].judgement().is_none());
}

#[test]
fn the_summary_names_the_form_and_counts_splits_and_the_puyos_in_the_chain() {
    let review = reviewed(GTR, "PP5R");
    let summary = review.summary();
    assert_eq!((summary.forms[0].form().id(), summary.splits), ("gtr", 1));
    assert!((15.0 / 17.0..=1.0).contains(&summary.efficiency), "{summary:?}");
    assert!(reviewed("......", "RG1U").summary().forms.is_empty());
}

#[test]
fn a_move_is_judged_from_the_pairs_that_the_player_saw() {
    let (field, moves) = (in_game(&GTR.parse().unwrap()), Move::parse_all("PY6U RG5U BB4U").unwrap());
    let whole = review(&field, &moves, &Rules::game(), 1).unwrap();
    let next_steps = puyo::Step::parse_all("RG BB YY").unwrap();
    let mut first = ReviewSearch::new(&field, &moves[..1], &Rules::game()).unwrap().with_next_steps(&next_steps);
    while !first.advance(u32::MAX) {}
    assert_eq!(first.moves()[0].judgement().unwrap(), whole.moves()[0].judgement().unwrap());
}

#[test]
fn blind_play_is_plainly_worse_than_good_play() {
    let pairs = Vec::from_iter((0..30).map(|at| Deal::new(7).pair(at)));
    let blind = pairs.iter().zip((1..=6).cycle()).map(|(pair, column)| format!("{pair}{column}U "));
    let blind = reviewed("......", &String::from_iter(blind));

    let mut good: Vec<Move> = Vec::new();
    for at in 0..pairs.len() {
        let field = replay(&Field::default(), &good, &Rules::game()).unwrap().outcome().field().clone();
        good.push(puyo::advise(&field, &pairs[at..], &Rules::game()).unwrap().placements()[0].played());
    }
    let good = review(&Field::default(), &good, &Rules::game(), 1).unwrap();

    assert!(blind.summary().efficiency < 0.5 && good.summary().efficiency > 0.7, "{:?}", good.summary());
    let is_told_off = |review: &Review| {
        let mut report = Vec::new();
        puyo::Renderer::new().write_review(review, &mut report).unwrap();
        String::from_utf8(report).unwrap().contains("Most of the puyos were in no chain")
    };
    assert!(is_told_off(&blind) && !is_told_off(&good));
}

#[test]
fn a_review_does_not_depend_on_the_slices_and_its_coach_plays_the_same_pairs() {
    let (field, moves) = (in_game(&GTR.parse().unwrap()), Move::parse_all("BB3U O:022234 PY1U").unwrap());
    let start = || ReviewSearch::new(&field, &moves, &Rules::game()).unwrap();
    let (mut sliced, mut stopped) = (start(), start());
    assert!(crate::slices::run(|| (sliced.advance(50), sliced.progress())) > 50);
    let (sliced, whole) = (sliced.finish(), review(&field, &moves, &Rules::game(), 1).unwrap());
    assert_eq!(format!("{sliced:?}"), format!("{whole:?}"));

    let coach = sliced.coach().unwrap();
    assert!(coach.moves().iter().zip(&moves).all(|(own, played)| own.step() == played.step()));
    let game = [coach.moves(), coach.trigger().unwrap_or_default()].concat();
    assert!(coach.chains() > 0 && coach.chains() == fired(&field, &game, game.len() - 1, &Rules::game()));

    stopped.advance(0);
    let stopped = stopped.finish();
    assert!(sliced.is_complete() && !stopped.is_complete() && stopped.coach().is_none());
}

#[test]
fn hindsight_is_the_game_itself_where_no_player_could_match_it() {
    let behind_a_wall = "O:0:13:0:0:0:0: RR1U RR1U";
    let review = reviewed("......", behind_a_wall);
    assert_eq!(Vec::from_iter(review.moves().iter().map(ReviewedMove::is_reachable)), [true, false, false]);
    assert_eq!(review.hindsight().chains(), 1);
    assert_eq!(remarks(&review), [None, Some(RemarkKind::OutOfReach), Some(RemarkKind::OutOfReach)]);

    let after_the_end = "O:0:0:12:0:0:0: RR1U RR1U";
    let review = reviewed("......", after_the_end);
    assert_eq!((review.lost_at(), review.hindsight().moves()), (Some(1), &Move::parse_all(after_the_end).unwrap()[..]));
    assert_eq!(remarks(&review), [RemarkKind::Lost, RemarkKind::AfterLoss, RemarkKind::AfterLoss].map(Some));
}

#[test]
fn a_move_outside_the_field_is_an_error() {
    let moves = Move::parse_all("RB6R").unwrap();
    assert_eq!(review(&Field::default(), &moves, &Rules::game(), 1).unwrap_err().kind(), ErrorKind::Outside);
}
