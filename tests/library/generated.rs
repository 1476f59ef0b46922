//! New puzzles and variants, confirmed by the search that prunes nothing.

use std::collections::{BTreeSet, HashSet};

use puyo::{
    Cell, Color, Error, ErrorKind, Notation, PuzzleSearch, Reader, Rules, Scene, Step, VariantSearch, replay, simulate,
};

use crate::puzzles::unpruned_solutions;

fn made(mut search: PuzzleSearch) -> Result<Scene, Error> {
    while !search.advance(100_000) {}
    search.finish()
}

fn search(level: usize, seed: u64) -> PuzzleSearch {
    PuzzleSearch::new(level, seed).unwrap()
}

fn search_for(goal: &str, level: usize, seed: u64) -> PuzzleSearch {
    search(level, seed).with_goal(&goal.parse().unwrap())
}

/// The part of the URL that holds the puzzle.
fn code(scene: &Scene) -> String {
    scene.write(Notation::Ishikawa).unwrap().split_once('?').unwrap().1.into()
}

fn read(text: &str) -> Scene {
    Reader::new().read(text).unwrap()
}

#[track_caller]
fn confirm(puzzle: &Scene, level: usize, chain: Option<(usize, bool)>, clear: Option<&'static str>) {
    let at_start = simulate(puzzle.field(), &Rules::game());
    assert_eq!(at_start.field(), puzzle.field(), "something pops or floats in {}", code(puzzle));
    assert_eq!((puzzle.moves().len(), puzzle.steps().len()), (0, level));

    let solutions = unpruned_solutions(puzzle, chain, clear);
    assert_eq!(solutions.iter().map(Vec::len).collect::<Vec<usize>>(), [level], "{}", code(puzzle));
    let solved = replay(puzzle.field(), &solutions[0], puzzle.rules()).unwrap();
    assert!(solved.outcome().is_all_clear(), "some puyo plays no part in {}", code(puzzle));
}

#[test]
fn a_new_puzzle_has_one_solution_which_needs_every_pair() {
    for (level, count) in [(1, 30), (2, 20), (3, 10), (4, 2)] {
        for seed in 0..count {
            confirm(&made(search(level, seed)).unwrap(), level, Some((level + 2, false)), None);
        }
    }
}

#[test]
fn other_goals_have_one_solution_too() {
    let goals = [
        ("chain 7", Some((7, false)), None),
        ("chain 3+", Some((3, true)), None),
        ("clear all", None, Some("all")),
        ("clear colored", None, Some("colored")),
        ("clear purple", None, Some("purple")),
        ("clear nuisance", None, Some("nuisance")),
        ("chain 5 and clear all", Some((5, false)), Some("all")),
    ];
    for (goal, chain, clear) in goals {
        for (level, seed) in [(1, 1), (2, 2), (2, 3), (3, 4)] {
            confirm(&made(search_for(goal, level, seed)).unwrap(), level, chain, clear);
        }
    }
}

#[test]
fn a_puzzle_has_as_many_colors_as_were_asked_for() {
    for count in 2..=5 {
        let puzzle = made(search(3, 1).with_colors(count)).unwrap();
        let mut colors: BTreeSet<Color> = puzzle.field().cells().filter_map(|(_, cell)| cell.color()).collect();
        colors.extend(
            puzzle.steps().iter().filter_map(puyo::Pair::from_step).flat_map(|pair| [pair.axis(), pair.child()]),
        );
        assert_eq!(colors.len(), count);
    }
}

#[test]
fn puzzles_differ_in_outline_and_some_have_nuisance() {
    let puzzles: Vec<Scene> = (0..40).map(|seed| made(search(3, seed)).unwrap()).collect();
    let outline = |puzzle: &Scene| Vec::from_iter(puzzle.field().cells().map(|(_, cell)| cell == Cell::Empty));
    assert!(puzzles.iter().map(outline).collect::<HashSet<_>>().len() >= 38);
    let has_nuisance = |puzzle: &&Scene| puzzle.field().cells().any(|(_, cell)| cell == Cell::Nuisance);
    assert!((15..=35).contains(&puzzles.iter().filter(has_nuisance).count()));
}

/// People share seeds, so these must not change by accident, and must be the same on every machine.
#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let codes = [(1, 0), (2, 7), (3, u64::MAX), (5, 1)].map(|(level, seed)| code(&made(search(level, seed)).unwrap()));
    assert_eq!(
        codes,
        [
            "5E03E04o0Ar0_S1__u03",
            "2g05g04M04E02w0iw0_O1O1__u04",
            "200900a00i0or0ra_e1s1q1__u05",
            "400k02i52x51xy9_A1C1S1M1c1__u07"
        ]
    );
}

#[test]
fn the_puzzle_does_not_depend_on_the_slices() {
    let (mut sliced, mut progress) = (search(4, 3), 0.0);
    while !sliced.advance(0) {
        assert!((progress..=1.0).contains(&sliced.progress()));
        progress = sliced.progress();
    }
    assert_eq!(sliced.progress(), 1.0);
    assert_eq!(code(&sliced.finish().unwrap()), code(&made(search(4, 3)).unwrap()));
}

#[test]
fn a_search_that_is_stopped_says_so() {
    let mut search = search(6, 1);
    assert!(!search.advance(0));
    assert!(search.finish().unwrap_err().to_string().contains("stopped"));
}

#[test]
fn hopeless_settings_are_refused_at_once() {
    assert!(PuzzleSearch::new(0, 1).is_err() && PuzzleSearch::new(7, 1).is_err());
    let hopeless = [
        (search_for("colors 3", 2, 1), "`colors 3`"),
        (search_for("chain 0", 1, 1), "not 0"),
        (search_for("chain 2", 4, 1), "not 2"),
        (search_for("chain 4000000000", 4, 1), "not 4000000000"),
        (search(1, 1).with_colors(4), "4 colours"),
        (search(6, 1).with_colors(6), "not 6"),
        (search(6, 1).with_colors(0), "not 0"),
    ];
    for (search, cause) in hopeless {
        let error = search.finish().unwrap_err();
        assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains(cause), "{error}");
    }
    // The settings are judged together, so their order does not matter.
    assert!(made(search(1, 1).with_colors(4).with_goal(&"chain 5".parse().unwrap())).is_ok());
}

const THREE_SOLUTIONS: &str = "B./RB/RR\npairs: BB RR\ngoal: chain 2";

#[test]
fn variants_have_one_solution_and_changes_of_pairs_come_first() {
    let original = read(THREE_SOLUTIONS);
    let variants: Vec<_> = VariantSearch::new(&original).unwrap().collect();
    for variant in &variants {
        let solutions = unpruned_solutions(variant.scene(), Some((2, false)), None);
        assert_eq!(solutions.len(), 1, "{variant}");
        assert_eq!(variant.to_string().contains("does not need every pair"), solutions[0].len() < 2);
        assert_eq!(simulate(variant.scene().field(), &Rules::game()).field(), variant.scene().field());
    }
    let changes: Vec<String> = variants.iter().map(ToString::to_string).collect();
    assert_eq!(
        changes,
        ["deal RR BB in place of BB RR", "add red on column 1 (its solution does not need every pair)"]
    );
}

#[test]
fn a_puzzle_with_one_wrong_puyo_is_among_the_variants_of_the_mistake() {
    let puzzle = made(search(2, 7)).unwrap();
    for (pos, _) in puzzle.field().cells().filter(|(_, cell)| cell.color().is_some()) {
        let (mut mistake, mut field) = (puzzle.clone(), puzzle.field().clone());
        field.set(pos, Cell::Nuisance).unwrap();
        mistake.set_field(field).unwrap();
        assert!(VariantSearch::new(&mistake).unwrap().any(|variant| code(variant.scene()) == code(&puzzle)), "{pos}");
    }
}

#[test]
fn no_regrouping_with_one_solution_is_missed() {
    let original = made(search(3, 0).with_colors(2)).unwrap();
    // Each pair is written with its letters in order, since a pair and its reverse count as the same.
    let written = |steps: &[Step]| Vec::from_iter(steps.iter().map(|step| sorted(&step.to_string())));
    let letters = sorted(&written(&original.steps()).concat());
    let (first, last) = (&letters[..1], &letters[5..]);
    let kinds = [first.repeat(2), [first, last].concat(), last.repeat(2)];

    let (mut expected, mut tried) = (BTreeSet::new(), 0);
    for number in 0..27 {
        let pairs = [number / 9, number / 3 % 3, number % 3].map(|kind| kinds[kind].clone()).to_vec();
        if sorted(&pairs.concat()) == letters && pairs != written(&original.steps()) {
            let mut regrouped = original.clone();
            regrouped.set_turns(Vec::new(), Step::parse_all(&pairs.join(" ")).unwrap()).unwrap();
            tried += 1;
            if unpruned_solutions(&regrouped, Some((5, false)), None).len() == 1 {
                expected.insert(pairs);
            }
        }
    }
    assert!(!expected.is_empty() && expected.len() < tried);
    let regrouped =
        VariantSearch::new(&original).unwrap().filter(|variant| variant.scene().field() == original.field());
    assert_eq!(regrouped.map(|variant| written(&variant.scene().steps())).collect::<BTreeSet<_>>(), expected);
}

fn sorted(letters: &str) -> String {
    let mut letters: Vec<char> = letters.chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}

#[test]
fn variants_do_not_depend_on_the_slices() {
    let (mut search, mut found) = (VariantSearch::new(&read(THREE_SOLUTIONS)).unwrap(), Vec::new());
    assert_eq!(search.progress(), 0.0);
    while !search.advance(700) {
        found.extend(search.take_found());
    }
    assert_eq!(search.progress(), 1.0);
    let sliced: Vec<String> = found.into_iter().chain(search).map(|variant| variant.to_string()).collect();
    let whole = VariantSearch::new(&read(THREE_SOLUTIONS)).unwrap().map(|variant| variant.to_string());
    assert_eq!(sliced, whole.collect::<Vec<String>>());
}

#[test]
fn variants_keep_drops_of_nuisance_and_leave_out_the_moves() {
    let original = read("B./RB/RR\nmoves: BB1U\npairs: O:000001 RR\ngoal: chain 2");
    let variants: Vec<_> = VariantSearch::new(&original).unwrap().collect();
    assert!(!variants.is_empty());
    for variant in variants {
        assert!(variant.scene().moves().is_empty());
        assert_eq!(variant.scene().steps()[1], original.steps()[1]);
    }
}

#[test]
fn what_has_no_variants_to_seek_is_refused() {
    let refusal = |text: &str| VariantSearch::new(&read(text)).unwrap_err().to_string();
    assert!(refusal("RRG\npairs: RG").contains("no goal"));
    assert!(refusal("RRG\ngoal: chain 2").contains("no pairs"));
    assert!(refusal("RRI\npairs: RG\ngoal: chain 2").contains("iron"));
    assert!(refusal(&format!("RRG\npairs: {}\ngoal: chain 2", "RR ".repeat(13))).contains("up to 12 pairs"));
    assert!(refusal("RRG\npairs: RG BY PR GB YP RG BY PR\ngoal: chain 2").contains("too many"));
    assert!(VariantSearch::new(&read("RRG\npairs: RG BY PR GB YP RG\ngoal: chain 2")).is_ok());
}
