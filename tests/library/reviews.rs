//! Whatever a review says can be replayed.

use proptest::prelude::*;
use puyo::{ErrorKind, Field, Move, Remark, RemarkKind, Review, ReviewSearch, ReviewedMove, Rules, replay, review};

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
            if let Some(better) = each.better() {
                assert_replays(&field, &moves[..at], better, &rules);
                prop_assert!(better.is_reachable() && better.built() > each.built().max(each.chains()));
                prop_assert_eq!(&better.played().to_string()[..2], &each.played().to_string()[..2]);
            }
        }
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
fn a_move_that_covers_the_trigger_to_extend_the_head_is_no_cut() {
    let review = reviewed(GTR, "PP1U");
    let (extended, remark) = (&review.moves()[0], review.moves()[0].remark().unwrap());
    assert_eq!((extended.potential(), extended.built(), extended.better().is_some()), (2, 5, false));
    assert_eq!(remark.to_string(), "extended to 5; needs 1 green key puyo on column 1");
    assert_eq!((remark.kind(), remark.plan().unwrap().chains()), (RemarkKind::Extended, 5));
    assert_eq!(remarks(&reviewed(GTR, "O:020000 PY1U")), [None, Some(RemarkKind::Kept)]);
}

#[test]
fn a_chain_can_be_cut_while_its_trigger_is_covered() {
    let review = reviewed(GTR, "O:022234 PP1U YB1U");
    assert_eq!(remarks(&review), [None, Some(RemarkKind::Extended), Some(RemarkKind::Cut)]);
    assert!(review.moves()[2].better().unwrap().built() >= 4);
}

#[test]
fn only_a_pair_that_had_a_better_place_cuts_a_chain() {
    let review = reviewed(GTR, "O:022234 PY1U");
    assert!(review.moves()[1].better().is_some_and(|better| better.potential() >= 4), "{review:?}");
    assert_eq!(remarks(&review), [None, Some(RemarkKind::Cut)]);
    for moves in ["PP6U", "GG1U", "O:222222"] {
        assert_eq!(remarks(&reviewed(GTR, moves)), [None], "{moves}");
    }
}

#[test]
fn a_review_does_not_depend_on_the_slices_and_its_coach_plays_the_same_pairs() {
    let (field, moves) = (in_game(&GTR.parse().unwrap()), Move::parse_all("BB3U O:022234 PY1U").unwrap());
    let start = || ReviewSearch::new(&field, &moves, &Rules::game()).unwrap();
    let (mut sliced, mut stopped) = (start(), start());
    assert!(crate::slices::run(|| (sliced.advance(50), sliced.progress())) > 100);
    let (sliced, whole) = (sliced.finish(), review(&field, &moves, &Rules::game(), 1).unwrap());
    assert_eq!(format!("{sliced:?}"), format!("{whole:?}"));

    let coach = sliced.coach().unwrap();
    assert!(coach.moves().iter().zip(&moves).all(|(own, played)| own.step() == played.step()));
    let game = [coach.moves(), coach.trigger().unwrap_or_default()].concat();
    assert!(coach.chains() >= 4 && coach.chains() == fired(&field, &game, game.len() - 1, &Rules::game()));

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
