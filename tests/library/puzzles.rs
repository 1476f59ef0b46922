//! The solver against a search that prunes nothing and shares no code with it but `replay`.

use std::collections::BTreeSet;

use fastrand::Rng;
use puyo::{Cell, Color, Field, Link, Move, Pos, Puzzle, Rules, Side, Step, replay, solve};

use crate::share_of;

const COLORS: [Color; 3] = [Color::Red, Color::Green, Color::Purple];
const KINDS: [&str; 8] = ["clear", "chain", "colors", "pop", "groups", "connected", "total-colors", "total-pop"];

#[derive(Debug)]
struct Wish {
    kind: &'static str,
    number: usize,
    at_least: bool,
    target: &'static str,
    clear: Option<&'static str>,
}

fn counts(target: &str, cell: Cell) -> bool {
    let cell = if cell == Cell::Hard { Cell::Nuisance } else { cell };
    cell != Cell::Empty
        && (target == "all" || target == cell.to_string() || target == "colored" && cell.color().is_some())
}

impl Wish {
    fn text(&self) -> String {
        let target = if ["chain", "colors", "total-colors"].contains(&self.kind) { "" } else { self.target };
        let feat = format!("{} {}{} {target}", self.kind, self.number, if self.at_least { "+" } else { "" });
        let parts = [(self.kind != "clear").then_some(feat), self.clear.map(|target| format!("clear {target}"))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
    }

    fn holds(&self, chain: &[Link], all: &[Link], field: &Field) -> bool {
        let is = |count: usize| count == self.number || self.at_least && count > self.number;
        let colors = |links: &[Link]| {
            links.iter().flat_map(Link::groups).map(|group| group.color()).collect::<BTreeSet<_>>().len()
        };
        let sizes = |link: &Link| -> Vec<usize> {
            link.groups()
                .iter()
                .filter(|group| counts(self.target, group.color().into()))
                .map(|group| group.size())
                .collect()
        };
        let puyos = |link: &Link| {
            sizes(link).iter().sum::<usize>() + link.cleared() * usize::from(counts(self.target, Cell::Nuisance))
        };
        let is_done = match self.kind {
            "chain" => is(chain.len()),
            "colors" => chain.chunks(1).any(|link| is(colors(link))),
            "pop" => chain.iter().any(|link| is(puyos(link))),
            "groups" => chain.iter().any(|link| is(sizes(link).len())),
            "connected" => chain.iter().flat_map(sizes).any(is),
            "total-colors" => is(colors(all)),
            "total-pop" => is(all.iter().map(puyos).sum()),
            _ => true,
        };
        is_done && self.clear.is_none_or(|target| !field.cells().any(|(_, cell)| counts(target, cell)))
    }
}

pub fn legal_moves(field: &Field, step: &Step) -> Vec<Move> {
    let (axis, child) = match step {
        Step::Pair { axis, child, .. } => (*axis, *child),
        _ => return vec![step.to_string().parse().unwrap()],
    };
    let height = |column| (1..=13).rfind(|&row| field.get(Pos::new(column, row)) != Some(Cell::Empty)).unwrap_or(0);
    let reachable = |column: usize, wall| (column.min(3)..=column.max(3)).all(|between| height(between) < wall);
    let climbs =
        (1..=6).any(|column| reachable(column, 12) && height(column) == 11) || height(2) >= 12 && height(4) >= 12;
    let is_open = |column| (1..=6).contains(&column) && reachable(column, if climbs { 13 } else { 12 });
    let mut moves = Vec::new();
    for column in (1..=6).filter(|&column| is_open(column)) {
        let sides = [
            (Side::Down, axis != child && height(column) < 12),
            (Side::Left, axis != child && is_open(column - 1)),
            (Side::Right, is_open(column + 1)),
            (Side::Up, true),
        ];
        moves.extend(sides.into_iter().filter(|side| side.1).map(|(side, _)| Move::pair(axis, child, column, side)));
    }
    moves
}

fn exhaust(field: &Field, steps: &[Step], wish: &Wish, rules: &Rules, links: &[Link]) -> Vec<Vec<Move>> {
    let mut solutions = Vec::new();
    for played in steps.first().map_or(Vec::new(), |step| legal_moves(field, step)) {
        let mut report = replay(field, std::slice::from_ref(&played), rules).unwrap();
        if !rules.settles() && report.links().is_empty() {
            // What floats falls now, although nothing has popped.
            report = replay(report.outcome().field(), &[], &rules.clone().with_settle(true)).unwrap();
        }
        let (field, links) = (report.outcome().field(), [links, report.links()].concat());
        if wish.holds(report.links(), &links, field) {
            solutions.push(vec![played]);
        } else if field.get(Pos::new(3, 12)) == Some(Cell::Empty) {
            let rests = exhaust(field, &steps[1..], wish, rules, &links);
            solutions.extend(rests.into_iter().map(|rest| [vec![played.clone()], rest].concat()));
        }
    }
    solutions
}

/// Low or tall, sparse or crowded, and now and then with a group that waits.
pub fn field(rng: &mut Rng) -> Field {
    let (mut field, is_tall, has_groups) = (Field::default(), rng.bool(), rng.u8(..8) == 0);
    for column in 1..=6 {
        let height = if is_tall && rng.bool() { rng.usize(9..=13) } else { rng.usize(..4) };
        for row in 1..=height {
            let (pos, is_colored) = (Pos::new(column, row), row + 3 > height && rng.u8(..4) > 0);
            field.set(pos, if is_colored { COLORS[rng.usize(..3)].into() } else { Cell::Nuisance }).unwrap();
            if !has_groups && puyo::simulate(&field, &Rules::game()).chains() > 0 {
                field.set(pos, Cell::Nuisance).unwrap();
            }
        }
    }
    field
}

/// Replaces about one in `odds` of the cells that hold `old`.
fn sprinkled(mut field: Field, old: Cell, new: Cell, odds: u8, rng: &mut Rng) -> Field {
    for (pos, _) in field.clone().cells().filter(|&(_, cell)| cell == old && rng.u8(..odds) == 0) {
        field.set(pos, new).unwrap();
    }
    field
}

fn hard_field(rng: &mut Rng) -> Field {
    sprinkled(field(rng), Cell::Nuisance, Cell::Hard, 2, rng)
}

#[test]
fn pruning_loses_no_solution() {
    compare_with_exhaustion(field, true);
}

#[test]
fn pruning_loses_no_solution_among_hard_puyos() {
    compare_with_exhaustion(hard_field, true);
}

#[test]
fn pruning_loses_no_solution_among_floating_puyos() {
    compare_with_exhaustion(|rng| sprinkled(hard_field(rng), Cell::Nuisance, Cell::Empty, 2, rng), false);
}

fn compare_with_exhaustion(field: fn(&mut Rng) -> Field, settles: bool) {
    let mut rng = Rng::with_seed(4);
    for kind in KINDS {
        let (cases, mut solvable) = (if kind == "clear" { 80 } else { 48 }, 0);
        for case in 0..cases {
            if case >= share_of(cases) && solvable >= 2 {
                break;
            }
            let field = field(&mut rng);
            let step = |rng: &mut Rng| match rng.u8(..10) {
                0 => Step::nuisance([(); 6].map(|()| rng.u8(..3))),
                _ => Step::pair(COLORS[rng.usize(..3)], COLORS[rng.usize(..2)]),
            };
            let steps: Vec<Step> =
                (0..[3, 3, 3, 2, 3, 3, 3, 1, 3, 3, 3, 3, 3, 3, 3, 4][case % 16]).map(|_| step(&mut rng)).collect();
            let targets = ["red", "green", "purple", "all", "colored", "nuisance"];
            let wish = Wish {
                kind,
                number: if kind.contains("pop") || kind == "connected" { rng.usize(..10) } else { rng.usize(..4) },
                at_least: rng.bool(),
                target: targets[rng.usize(..if kind.contains("pop") { 6 } else { 5 })],
                clear: (kind == "clear" || rng.u8(..5) == 0).then(|| targets[rng.usize(..6)]),
            };
            let rules = Rules::game()
                .with_settle(settles)
                .with_wait_for_move(true)
                .with_clear_hidden_nuisance(rng.u8(..4) == 0);

            let puzzle = Puzzle::new(&field, &steps, &wish.text().parse().unwrap(), &rules).unwrap();
            let found: Vec<Vec<Move>> = solve(&puzzle.clone().with_threads(1 + case % 3))
                .unwrap()
                .map(|solution| solution.moves().to_vec())
                .collect();
            assert!(found == exhaust(&field, &steps, &wish, &rules, &[]), "{field:?} {steps:?} {wish:?}");
            let some_first = legal_moves(&field, &steps[0]).into_iter().take(1).map(|played| vec![played]);
            for first in some_first.chain(found.last().map(|moves| moves[..1 + case % moves.len()].to_vec())) {
                let rest = solve(&puzzle.clone().with_first_moves(&first)).unwrap().map(|it| it.moves().to_vec());
                assert!(rest.eq(found.iter().filter(|moves| moves.starts_with(&first)).cloned()), "{first:?}");
            }
            if let Some([Move::Pair { axis, child, column, side: Side::Right, .. }, ..]) =
                found.last().map(Vec::as_slice)
            {
                let turned_over = Move::pair(*child, *axis, column + 1, Side::Left);
                let rest = solve(&puzzle.clone().with_first_moves(&[turned_over])).unwrap().last().unwrap();
                assert_eq!(rest.moves(), found.last().unwrap());
            }
            // A trace leaves puyos afloat until something pops, and a puzzle does not.
            for moves in found.iter().take(if settles { 20 } else { 0 }) {
                let mut scene = puyo::Scene::new(field.clone(), rules.clone());
                scene.set_turns(Vec::new(), steps.clone()).unwrap();
                scene.set_goal(wish.text().parse().ok());
                scene.play(moves.clone()).unwrap();
                assert_eq!(
                    Vec::from_iter(scene.trace().verdicts().iter().map(ToString::to_string)),
                    [format!("Solved: move {} meets the goal.", moves.len())]
                );
            }
            solvable += usize::from(!found.is_empty());
        }
        assert!(solvable >= share_of(6).max(2), "only {solvable} puzzles of {kind} test anything");
    }
}

/// The solutions of a puzzle that asks for a chain (its length, and whether more will do), to clear a target, or both.
pub fn unpruned_solutions(
    scene: &puyo::Scene,
    chain: Option<(usize, bool)>,
    clear: Option<&'static str>,
) -> Vec<Vec<Move>> {
    let (number, at_least) = chain.unwrap_or_default();
    let wish = Wish { kind: if chain.is_some() { "chain" } else { "clear" }, number, at_least, target: "all", clear };
    assert_eq!(scene.goal(), Some(&wish.text().parse().unwrap()));
    exhaust(scene.field(), &scene.steps(), &wish, scene.rules(), &[])
}
