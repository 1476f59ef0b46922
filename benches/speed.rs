//! The figures of docs/performance.md. Every run checks its answer against a slower route.
//!
//! With `PUYO_WORKLOADS=folder`, the workloads are also written there, one field to a line.

#[path = "../examples/perft.rs"]
#[expect(dead_code, reason = "its `main`")]
mod example;

use std::hint::black_box;
use std::sync::LazyLock;

use divan::Bencher;
use fastrand::Rng;
use puyo::{
    Cell, Color, Event, Field, LongestChainSearch, Move, Outcome, Pair, Pos, Position, Rules, Step, chain_length,
    replay, simulate, simulate_batch, trace,
};

use self::example::Sums;

const FIELDS: usize = 100_000;
const COLORS: [Color; 4] = [Color::Red, Color::Green, Color::Blue, Color::Yellow];
const NAMES: [&str; 3] = ["long", "random", "midgame"];

struct Workload {
    fields: Vec<Field>,
    /// The sums of the chains and of the scores.
    answer: (usize, u64),
}

static WORKLOADS: LazyLock<[Workload; 3]> = LazyLock::new(|| {
    [long, random, midgame].map(|make: fn(&mut Rng) -> Field| {
        let mut rng = Rng::with_seed(4);
        let fields: Vec<Field> = (0..FIELDS).map(|_| make(&mut rng)).collect();
        Workload { answer: sums(fields.iter().map(traced)), fields }
    })
});

fn long(_: &mut Rng) -> Field {
    include_str!("../fixtures/19-chain.txt").replace(' ', ".").parse().unwrap()
}

fn random(rng: &mut Rng) -> Field {
    Field::from_line(&(0..78).map(|_| COLORS[rng.usize(..4)].letter()).collect::<String>()).unwrap()
}

/// A stable field with one more pair dropped on it. About 96% give no link or one.
fn midgame(rng: &mut Rng) -> Field {
    let (mut field, mut heights) = (Field::default(), [0; 7]);
    let mut left = rng.usize(20..=90);
    while left > 0 {
        let (column, mut higher) = (rng.usize(1..=6), field.clone());
        higher.set(Pos::new(column, heights[column] + 1), COLORS[rng.usize(..4)].into()).unwrap();
        if heights[column] < 11 && simulate(&higher, &Rules::game()).chains() == 0 {
            (field, heights[column]) = (higher, heights[column] + 1);
        }
        left -= 1;
    }
    let first = rng.usize(1..=6);
    for column in [first, (first + rng.usize(..2)).min(6)] {
        heights[column] += 1;
        field.set(Pos::new(column, heights[column]), COLORS[rng.usize(..4)].into()).unwrap();
    }
    field
}

fn traced(field: &Field) -> Outcome {
    match trace(field, &[], &Rules::game()).unwrap().last() {
        Some(Event::End { report, .. }) => report.outcome().clone(),
        _ => unreachable!("a trace ends with its report"),
    }
}

/// Reads each final field too, as a search would.
fn sums(outcomes: impl Iterator<Item = Outcome>) -> (usize, u64) {
    let (mut chains, mut score) = (0, 0);
    for outcome in outcomes {
        black_box(outcome.field());
        (chains, score) = (chains + outcome.chains(), score + outcome.score());
    }
    (chains, score)
}

fn measure(bencher: Bencher, name: &str, run: fn(&[Field], &Rules) -> (usize, u64)) {
    let Workload { fields, answer } = &WORKLOADS[NAMES.iter().position(|&known| known == name).unwrap()];
    bencher.counter(FIELDS).bench(|| assert_eq!(run(black_box(fields), &black_box(Rules::game())), *answer));
}

#[divan::bench(args = NAMES, sample_count = 21)]
fn one_field(bencher: Bencher, name: &str) {
    measure(bencher, name, |fields, rules| sums(fields.iter().map(|field| simulate(field, rules))));
}

#[divan::bench(args = NAMES, sample_count = 21)]
fn batch(bencher: Bencher, name: &str) {
    measure(bencher, name, |fields, rules| sums(simulate_batch(fields, rules)));
}

#[divan::bench(args = NAMES, sample_count = 21)]
fn links_only(bencher: Bencher, name: &str) {
    let Workload { fields, answer } = &WORKLOADS[NAMES.iter().position(|&known| known == name).unwrap()];
    let run = |rules: &Rules| black_box(fields).iter().map(|field| chain_length(field, rules)).sum::<usize>();
    bencher.counter(FIELDS).bench(|| assert_eq!(run(&black_box(Rules::game())), answer.0));
}

/// The midgame fields, at rest.
static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let at_rest = |outcome: Outcome| Position::try_from(outcome.field()).unwrap();
    simulate_batch(&WORKLOADS[2].fields, &Rules::game()).map(at_rest).collect()
});

/// The points of every chain that up to so many puyos on one column would fire.
#[divan::bench(args = [1, 2, 3], sample_count = 21)]
fn triggers(bencher: Bencher, most: usize) {
    let mut answer = 0;
    for position in POSITIONS.iter() {
        for (color, column) in COLORS.into_iter().flat_map(|color| (1..=6).map(move |column| (color, column))) {
            let mut after = *position;
            let mut chains = (0..most).map_while(|_| after.drop_puyo(color, column).ok());
            answer += chains.find(|chain| chain.length() > 0).map_or(0, |chain| chain.score());
        }
    }
    let points = |position: &Position| position.triggers(most).map(|(_, _, chain)| chain.score()).sum::<u64>();
    bencher.counter(FIELDS).bench(|| assert_eq!(black_box(&*POSITIONS).iter().map(points).sum::<u64>(), answer));
}

/// The puyos that are in groups of two or three.
#[divan::bench(sample_count = 21)]
fn small_groups(bencher: Bencher) {
    let joined =
        |position: &Position| Field::from(*position).cells().filter(|&(pos, _)| position.group(pos).len() > 1).count();
    let answer: usize = POSITIONS.iter().map(joined).sum();
    let counts = || black_box(&*POSITIONS).iter().map(Position::groups_of_two_and_three);
    bencher
        .counter(FIELDS)
        .bench(|| assert_eq!(counts().map(|(twos, threes)| 2 * twos + 3 * threes).sum::<usize>(), answer));
}

/// The children of one search node, and of all its children. These are also a second call site.
#[divan::bench(args = [22, 484], sample_count = 21)]
fn small_batches(bencher: Bencher, size: usize) {
    let Workload { fields, answer } = &WORKLOADS[2];
    let run = |rules: &Rules| sums(black_box(fields).chunks(size).flat_map(|some| simulate_batch(some, rules)));
    bencher.counter(FIELDS).bench(|| assert_eq!(run(&black_box(Rules::game())), *answer));
}

/// Every placement of three pairs, as `examples/perft.rs` makes them, on 100 midgame fields.
#[divan::bench(sample_count = 21)]
fn perft(bencher: Bencher) {
    let mut rng = Rng::with_seed(4);
    let starts: Vec<(Position, [Pair; 3])> = (0..100)
        .map(|_| {
            let position = Position::try_from(simulate(&midgame(&mut rng), &Rules::game()).field()).unwrap();
            (position, [(); 3].map(|()| Pair::new(COLORS[rng.usize(..4)], COLORS[rng.usize(..4)]).unwrap()))
        })
        .collect();
    let sums = |count: fn(&Position, &[Pair], &mut Sums)| {
        let mut sums = Sums::default();
        black_box(&starts).iter().for_each(|(position, pairs)| count(position, pairs, &mut sums));
        sums
    };
    let answer = sums(perft_by_replay);
    bencher.counter(answer.placements).bench(|| assert!(sums(example::perft) == answer));
}

fn perft_by_replay(position: &Position, pairs: &[Pair], sums: &mut Sums) {
    let Some((&pair, later)) = pairs.split_first() else { return };
    for placement in position.placements(pair) {
        let report = replay(&(*position).into(), &[pair.at(placement)], &Rules::game()).unwrap();
        let (outcome, after) = (report.outcome(), Position::try_from(report.outcome().field()).unwrap());
        *sums = Sums {
            placements: sums.placements + 1,
            links: sums.links + outcome.chains(),
            points: sums.points + outcome.score(),
        };
        if outcome.chains() == 0 && !after.is_lost() {
            perft_by_replay(&after, later, sums);
        }
    }
}

/// The longest chain from an empty field and 40 random pairs of four colours, on one thread.
#[divan::bench(args = [1, 2, 3], sample_count = 3)]
fn longest_chain(bencher: Bencher, seed: u64) {
    let (mut rng, empty, rules) = (Rng::with_seed(seed), Field::default(), Rules::game());
    let steps: Vec<Step> = (0..40).map(|_| Step::pair(COLORS[rng.usize(..4)], COLORS[rng.usize(..4)])).collect();
    let search = LongestChainSearch::new(&empty, &steps, &rules).unwrap();
    bencher.bench(|| {
        let mut search = search.clone();
        while !search.advance(u32::MAX) {}
        let longest = search.finish();
        let (last, earlier) = longest.solution().unwrap().moves().split_last().unwrap();
        let built = replay(&empty, earlier, &rules).unwrap();
        let fired = replay(built.outcome().field(), std::slice::from_ref(last), &rules).unwrap();
        assert_eq!(fired.links().len(), longest.chains());
        assert!(longest.chains() >= 14);
    });
}

/// Ten links in the first column of a field that is otherwise full and still. Counts cells times links.
#[divan::bench(args = [32, 100, 256], sample_count = 21)]
fn grid(bencher: Bencher, side: usize) {
    const LINKS: usize = 10;
    let mut field = Field::new(side, side).unwrap();
    for pos in (1..=side).flat_map(|column| (1..=side).map(move |row| Pos::new(column, row))) {
        let cell = match (pos.column(), pos.row()) {
            (1, row) if row <= 2 * LINKS => COLORS[row.min(2 * LINKS + 1 - row) % 2].into(),
            (1, _) => Cell::Iron,
            (column, row) => COLORS[2 + (column + row) % 2].into(),
        };
        field.set(pos, cell).unwrap();
    }
    let rules = Rules::default().with_pop(2);
    bencher.counter(side * side * LINKS).bench(|| assert_eq!(simulate(black_box(&field), &rules).chains(), LINKS));
}

/// 10,000 moves that pop nothing, on 256×256.
#[divan::bench(sample_count = 21)]
fn quiet_replay(bencher: Bencher) {
    let moves: Vec<Move> = (0..10_000).map(|at| Move::single(COLORS[(at + at / 256) % 4], at % 256 + 1)).collect();
    let field = Field::new(256, 256).unwrap();
    bencher.bench(|| {
        let report = replay(black_box(&field), &moves, &Rules::default()).unwrap();
        assert_eq!((report.links().len(), report.outcome().field().get(Pos::new(16, 40))), (0, Some(COLORS[2].into())));
    });
}

fn main() -> std::io::Result<()> {
    if let Some(folder) = std::env::var_os("PUYO_WORKLOADS") {
        for (name, Workload { fields, answer }) in NAMES.iter().zip(&*WORKLOADS) {
            let lines: String = fields.iter().map(|field| field.rows().concat() + "\n").collect();
            std::fs::write(std::path::Path::new(&folder).join(name).with_extension("txt"), lines)?;
            println!("{name}: {} links, {} points", answer.0, answer.1);
        }
    }
    divan::main();
    Ok(())
}
