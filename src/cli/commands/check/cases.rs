//! The inputs to try: small cases of every kind, large ones, and then random fields without end.

use fastrand::Rng;

use super::case::{Case, Task};

/// For groups of four. Each word is a column, floor first, and `-` is an empty one.
const PATTERNS: [&str; 30] = [
    // An empty field.
    "-",
    // A group of three.
    "11 1",
    // A row of four.
    "1 1 1 1",
    // A column of four.
    "1111",
    // A square.
    "11 11",
    // Puyos that touch only at corners.
    "12 21 12 21",
    // A group of five.
    "1 1 1 1 1",
    // A branching group.
    "111 21",
    "1 11 1",
    "21 111 21",
    // A group with a loop.
    "111 121 111",
    // Groups that pop together.
    "11 11 - 22 22",
    "11 11 - 11 11",
    "112 112 342 432",
    "1122 1122",
    "112 112 32 42",
    "211 211 23 24",
    "2211 2211 34",
    // A link that waits for the fall.
    "444 4224 344 34",
    // Two links.
    "1 1112 222",
    // A fall of four rows.
    "11112 2 2 2",
    // A pile that falls.
    "111122 2 2",
    "1111222 3342",
    // Two holes in a column.
    "111 1213 2 22",
    // Stairs.
    "1 1112 2223 3334 4445 555",
    // Three links in one column.
    "112233332211",
    // A group that reaches the top row.
    "232323231111",
    // A fall from the top row.
    "232344411114",
    // A group along a wall.
    "21111 3",
    // A fall of eleven rows.
    "111111111112 2 2 2",
];

/// Eighteen links of four use every cell of BOJ's field.
const LONGEST_CHAIN: &str = "344455333111 552145155224 241124421452 345424425521 354235341422 255442211544";

/// 499 links of two in Mooyo Mooyo's tallest field. More than 500 cannot fit.
const LONGEST_MOOYO_CHAIN: &str = "
    212125216212121212121212121212121212121212151212121212121212121212121621212121212521212121262121656
    9464564346434534343434343434363434343434343434343434343434343434346434343434343434343434343435343435
    2121212121212121212121212121212127212121212121212121212172121212121212121217121212121212181212128798
    9438347834343434343434343434383434343434343434343434343437343434343434343434343437343434343434343437
    6126261956121212121212161212126216121252121212121212121212121212125212121212121212121212121212121215
    9343434343434343534343434343464634346434343434343434343534343434343434343436343434343435434643456346
    1212121212721212812121212121212121212128212121212121212121212121212121217272121212121212121218127879
    9343437343434343484343437347848743434343434343434343434343434343474343434343434343434343434343434348
    2121212121512121212121212121212121212121212121212121212161212121212121212121212121212121212525216569
    434343434343434343434353434343434343434343434343436343453434343434343434344343434343434343436346545
";

pub fn all(task: Task, seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = Rng::with_seed(seed);
    let small: Vec<Case> = (0..40).map(|_| random(task, 6, &mut rng)).collect();
    let any = std::iter::repeat_with(move || {
        let most_rows = if rng.u8(..10) == 0 { 100 } else { 12 };
        random(task, most_rows, &mut rng)
    });
    small_edges(task).chain(small).chain(large_edges(task)).chain(any)
}

/// Fields to choose from when a mistake is examined. They are the same for every seed.
pub fn probes(task: Task) -> Vec<Case> {
    let mut rng = Rng::with_seed(0);
    let random = (0..600).map(|number| random(task, 4 + number % 9, &mut rng));
    random.chain(large_edges(task)).filter(|case| case.puyos() <= 120).collect()
}

pub fn one_link(task: Task) -> Case {
    drawn(task, "1111 2")
}

/// Fields where nothing pops, with a few cells empty at the top. Only the last two have four empty cells that touch.
pub fn nearly_full(task: Task) -> impl Iterator<Item = Case> {
    let gaps: [&[usize]; 7] = [&[], &[1], &[3], &[1, 1, 1], &[3, 0, 3, 0, 2, 1], &[2, 2], &[0, 0, 4]];
    gaps.into_iter().map(move |gaps| {
        let column = |x: usize| (0..12 - gaps.get(x).unwrap_or(&0)).map(|y| checkers(x, y) as u8).collect();
        case(task, (0..task.width()).map(column).collect())
    })
}

pub fn small_edges(task: Task) -> impl Iterator<Item = Case> {
    let patterns = PATTERNS.into_iter().map(move |pattern| drawn(task, pattern));
    let mirrored = patterns.clone().skip(1).map(|case| case.mirrored());
    let each_color = (2..task.alphabet().len() as u8).map(move |color| case(task, vec![vec![color; 2]; 2]));
    let groups_of_about_k = [1, 2, 3, 5, 6, 7, 10].into_iter().flat_map(move |pop: usize| {
        let block = move |size: usize| case(task, vec![vec![1; size.div_ceil(2)], vec![1; size / 2]]);
        (pop - 1..=pop + 1).map(move |size| Case { pop, ..block(size) })
    });
    patterns.chain(each_color).chain(groups_of_about_k).chain(mirrored).filter(Case::is_legal)
}

fn large_edges(task: Task) -> impl Iterator<Item = Case> {
    let mut cases = Vec::new();
    for (height, pop) in [(12, 4), (1, 1), (1, 10), (2, 2), (3, 3), (5, 7), (100, 4), (100, 1000)] {
        let filled = |color: &dyn Fn(usize, usize) -> usize| {
            let column = |x: usize| (0..height).map(|y| color(x, y) as u8).collect();
            Case { task, columns: (0..task.width()).map(column).collect(), height, pop }
        };
        let among_checkers = |is_in_group: &dyn Fn(usize, usize) -> bool| {
            filled(&|x, y| if is_in_group(x, y) { 1 } else { checkers(x, y) })
        };
        let (top, right) = (height - 1, task.width() - 1);
        cases.extend([
            filled(&checkers),
            among_checkers(&|_, y| y == top),
            among_checkers(&|_, y| y == 0),
            // Groups that join only for a search that wraps round.
            among_checkers(&|x, y| y < 2 && (x == 0 || x == right)),
            among_checkers(&|x, y| x < 2 && (y == 0 || y == top)),
            // Every colour at once, a comb, and one colour everywhere.
            filled(&|x, _| 1 + x % (task.alphabet().len() - 1)),
            filled(&|x, y| if y == 0 || x % 2 == 0 { 1 } else { 2 + y % 2 }),
            filled(&|_, _| 1),
        ]);
    }
    let nested = (0..100usize).map(|y| 1 + (y.min(99 - y) % 9) as u8).collect();
    let tall_fall = [vec![1; 99], vec![2]].concat();
    cases.extend([
        drawn(task, LONGEST_CHAIN),
        drawn(task, LONGEST_CHAIN).mirrored().recolored(1),
        Case { pop: 2, ..case(task, vec![nested]) },
        Case { pop: 2, ..drawn(task, LONGEST_MOOYO_CHAIN) },
        case(task, vec![tall_fall]),
    ]);
    cases.sort_by_key(Case::puyos);
    cases.into_iter().filter(Case::is_legal)
}

fn checkers(x: usize, y: usize) -> usize {
    2 + (x + y) % 2
}

fn drawn(task: Task, pattern: &str) -> Case {
    let column = |word: &str| word.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    case(task, pattern.split_whitespace().map(column).collect())
}

/// These columns at the left, under BOJ's rules, or in as few of Mooyo Mooyo's rows as hold them.
fn case(task: Task, mut columns: Vec<Vec<u8>>) -> Case {
    columns.resize(task.width(), Vec::new());
    let height = if task == Task::Boj { 12 } else { columns.iter().map(Vec::len).fold(1, usize::max) };
    Case { task, columns, height, pop: 4 }
}

fn random(task: Task, most_rows: usize, rng: &mut Rng) -> Case {
    let (height, pop) = match task {
        Task::Boj => (12, 4),
        Task::Mooyo => (rng.usize(1..=most_rows), rng.usize(if most_rows > 12 { 1..=10 } else { 2..=6 })),
    };
    let mut colors: Vec<u8> = (1..task.alphabet().len() as u8).collect();
    rng.shuffle(&mut colors);
    colors.truncate(rng.usize(2..=5));
    let tallest = rng.usize(1..=height.min(most_rows));
    let shortest = rng.usize(0..=tallest);
    let column =
        |rng: &mut Rng| (0..rng.usize(shortest..=tallest)).map(|_| colors[rng.usize(..colors.len())]).collect();
    let case = Case { task, columns: (0..task.width()).map(|_| column(rng)).collect(), height, pop };
    if height <= 12 && rng.u8(..3) == 0 { lengthened(case, 100, rng) } else { case }
}

/// Recolours puyos at random, and keeps each change that makes the chain no shorter.
fn lengthened(mut case: Case, tries: usize, rng: &mut Rng) -> Case {
    let mut longest = 0;
    for _ in 0..tries {
        let mut changed = case.clone();
        let column = &mut changed.columns[rng.usize(..case.columns.len())];
        if let Some(row) = rng.choice(0..column.len()) {
            column[row] = rng.u8(1..=4);
        }
        let chains = changed.links();
        if chains >= longest {
            (case, longest) = (changed, chains);
        }
    }
    case
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_chains_are_among_the_first_cases() {
        for (task, links) in [(Task::Boj, 18), (Task::Mooyo, 499)] {
            assert_eq!(all(task, 1).take(250).map(|case| case.links()).max(), Some(links));
        }
    }
}
