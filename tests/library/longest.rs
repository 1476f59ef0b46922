//! The longest chain, against a search that tries everything through `replay`.

use fastrand::Rng;
use puyo::{Cell, Color, Field, LongestChain, LongestChainSearch, Move, Pos, Rules, Step, replay, simulate};

use crate::puzzles::legal_moves;

const COLORS: [Color; 4] = [Color::Red, Color::Green, Color::Blue, Color::Purple];

fn rules() -> Rules {
    Rules::game().with_wait_for_move(true)
}

fn pair(rng: &mut Rng) -> Step {
    Step::pair(COLORS[rng.usize(..4)], COLORS[rng.usize(..4)])
}

fn search(field: &Field, steps: &[Step], threads: usize) -> LongestChain {
    let mut search = LongestChainSearch::new(field, steps, &rules()).unwrap().with_threads(threads);
    while !search.advance(u32::MAX) {}
    search.finish()
}

/// The links that a move fires, and the field that it leaves unless it loses.
fn play(field: &Field, played: &Move) -> (usize, Option<Field>) {
    let report = replay(field, std::slice::from_ref(played), &rules()).unwrap();
    let after = report.outcome().field();
    (report.links().len(), (after.get(Pos::new(3, 12)) == Some(Cell::Empty)).then(|| after.clone()))
}

fn exhaust(field: &Field, steps: &[Step]) -> usize {
    let Some((step, later)) = steps.split_first() else { return 0 };
    let outcomes = legal_moves(field, step).into_iter().map(|played| play(field, &played));
    outcomes.map(|(links, after)| links.max(after.map_or(0, |after| exhaust(&after, later)))).max().unwrap_or(0)
}

/// The links of the solution's last move. Every move must be legal.
fn replayed(field: &Field, steps: &[Step], longest: &LongestChain) -> usize {
    let (mut links, mut field) = (0, Some(field.clone()));
    for (played, step) in longest.solution().iter().flat_map(|solution| solution.moves()).zip(steps) {
        let before = field.expect("the game goes on");
        assert!(legal_moves(&before, step).contains(played), "{played} on\n{before}");
        (links, field) = play(&before, played);
    }
    links
}

#[test]
fn few_steps_give_what_an_exhaustive_search_gives() {
    let mut rng = Rng::with_seed(4);
    for case in 0..150 {
        let (mut field, lowest) = (Field::default(), rng.usize(..=10));
        for column in 1..=6 {
            for row in 1..=lowest + rng.usize(..=3) {
                let cell = COLORS.get(rng.usize(..5)).map_or(Cell::Nuisance, |&color| color.into());
                field.set(Pos::new(column, row), cell).unwrap();
            }
        }
        // The others may keep a group that waits.
        if case % 3 > 0 {
            field = simulate(&field, &Rules::game()).field().clone();
        }
        let steps: Vec<Step> = (0..rng.usize(1..=3))
            .map(|_| if rng.usize(..5) == 0 { Step::nuisance([(); 6].map(|()| rng.u8(..2))) } else { pair(&mut rng) })
            .collect();
        let (longest, expected) = (search(&field, &steps, 1), exhaust(&field, &steps));
        assert_eq!((longest.chains(), longest.is_proved()), (expected, true), "{steps:?} on\n{field}");
        assert_eq!(replayed(&field, &steps, &longest), expected);
    }
}

#[test]
fn threads_do_not_change_the_answer() {
    let (mut rng, field) = (Rng::with_seed(4), &Field::default());
    let steps = Vec::from_iter([Step::nuisance([10; 6])].into_iter().chain((0..12).map(|_| pair(&mut rng))));
    let longest = search(field, &steps, 1);
    assert!(!longest.is_proved(), "the beam must have been narrowed");
    assert_eq!(replayed(field, &steps, &longest), longest.chains());
    assert_eq!(search(field, &steps, 3), longest);
}

#[test]
fn a_chain_that_uses_every_group_of_four_is_proved() {
    let longest = search(&Field::default(), &Step::parse_all("RG BY RG BY RG BY RG BY").unwrap(), 1);
    assert_eq!((longest.chains(), longest.is_proved()), (4, true));
}

#[test]
fn a_stopped_search_keeps_its_best_so_far() {
    let steps = Step::parse_all("RR RR GG GG").unwrap();
    let mut search = LongestChainSearch::new(&Field::default(), &steps, &rules()).unwrap();
    while search.progress() < 0.5 {
        search.advance(0);
    }
    let longest = search.finish();
    assert_eq!((longest.chains(), longest.is_proved()), (1, false));
}
