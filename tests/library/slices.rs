//! A long search gives the same answer in slices of any size, and can be stopped between any two.

use puyo::{ExplanationSearch, Field, LongestChainSearch, Puzzle, Rules, Solution, Step, explain, solve};

fn gtr() -> Field {
    "GRBY../GGRBY./RRBBYY".parse::<Field>().unwrap().to_game_size().unwrap()
}

/// `slice` returns whether the search has ended, and its progress. This returns the number of slices.
#[track_caller]
pub fn run(mut slice: impl FnMut() -> (bool, f64)) -> usize {
    let (mut slices, mut before) = (0, 0.0);
    loop {
        let (has_ended, progress) = slice();
        assert!((before..=1.0).contains(&progress), "progress went from {before} to {progress}");
        (slices, before) = (slices + 1, progress);
        if has_ended {
            assert_eq!((progress, slice()), (1.0, (true, 1.0)));
            return slices;
        }
    }
}

#[test]
fn an_explanation_does_not_depend_on_the_slices() {
    for (field, work) in [(gtr(), 0), (gtr(), 700), (".../.G./IR./RRG/RGG".parse().unwrap(), 5)] {
        let whole = explain(&field, &[], &Rules::game()).unwrap();
        let mut search = ExplanationSearch::new(&field, &[], &Rules::game()).unwrap();
        assert!(run(|| (search.advance(work), search.progress())) > 10);
        assert_eq!(format!("{:?}", search.finish()), format!("{whole:?}"));
    }
}

#[test]
fn an_explanation_that_is_finished_early_has_its_triggers_and_says_where_it_stopped() {
    let whole = explain(&gtr(), &[], &Rules::game()).unwrap();
    let mut search = ExplanationSearch::new(&gtr(), &[], &Rules::game()).unwrap();
    assert!(search.clone().finish().stopped_at().unwrap().starts_with("triggers in column 1"));
    assert!(!search.advance(500));
    let early = search.finish();
    assert_eq!((early.triggers(), early.report()), (whole.triggers(), whole.report()));
    assert!(early.stopped_at().unwrap().starts_with("extensions of") && whole.stopped_at().is_none());
}

#[test]
fn solutions_do_not_depend_on_the_slices() {
    let steps = Step::parse_all("GP PY YR RB").unwrap();
    let puzzle = Puzzle::new(&gtr(), &steps, &"chain 4+".parse().unwrap(), &Rules::game()).unwrap();
    let whole: Vec<Solution> = solve(&puzzle).unwrap().collect();
    assert_eq!(whole[0].placements()[0].to_string(), whole[0].to_string()[..2]);
    for (work, threads) in [(0, 1), (100, 1), (100, 2)] {
        let (mut solutions, mut found) = (solve(&puzzle.clone().with_threads(threads)).unwrap(), Vec::new());
        let slices = run(|| {
            let has_ended = solutions.advance(work);
            found.extend(solutions.take_found());
            (has_ended, solutions.progress())
        });
        assert!(found == whole && solutions.is_complete(), "{work} {threads}");
        assert!(slices > 1 || threads > 1, "{work}");
    }
    // What a slice has found comes first from the iterator.
    let mut solutions = solve(&puzzle).unwrap();
    while solutions.progress() < 0.9 {
        solutions.advance(0);
    }
    assert!(solutions.eq(whole));
}

#[test]
fn the_longest_chain_does_not_depend_on_the_slices() {
    let steps = Step::parse_all("RG BY RR GB YY GR").unwrap();
    let mut search = LongestChainSearch::new(&gtr(), &steps, &Rules::game()).unwrap();
    let mut whole = search.clone();
    while !whole.advance(u32::MAX) {}
    assert!(!search.clone().finish().is_proved());
    assert!(run(|| (search.advance(0), search.progress())) > 10);
    assert_eq!(search.finish(), whole.finish());
}
