//! What holds for every chain.

use proptest::prelude::*;
use puyo::{Cell, Event, Field, Pos, Rules, replay, simulate, trace};

use crate::{fields, moves, rules, seeded};

const EVERY_KIND: &str = "...RRRRGGGGBB1OOHIWS+";

fn mirrored(field: &Field) -> Field {
    let rows: Vec<String> = field.rows().iter().map(|row| row.chars().rev().collect()).collect();
    rows.join("/").parse().unwrap()
}

fn filled(field: &Field) -> usize {
    field.cells().filter(|&(_, cell)| cell != Cell::Empty).count()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mirror_image_has_the_same_chain(field in fields(EVERY_KIND, 1..9usize, 1..15usize), rules in rules()) {
        let (left, right) = (simulate(&field, &rules), simulate(&mirrored(&field), &rules));
        prop_assert_eq!(left.to_string(), right.to_string());
        prop_assert_eq!(&mirrored(left.field()), right.field());
    }

    #[test]
    fn a_final_field_is_at_rest(field in fields(EVERY_KIND, 1..9usize, 1..15usize), rules in rules()) {
        let first = simulate(&field, &rules);
        let second = simulate(first.field(), &rules);
        prop_assert_eq!((second.chains(), second.field()), (0, first.field()));
    }

    #[test]
    fn a_batch_is_its_fields_one_by_one(
        few in prop::collection::vec(prop_oneof![9 => fields("..RGBO", Just(6), 1..14usize), 1 => fields(EVERY_KIND, 1..8usize, Just(4))], 1..6),
        count in prop_oneof![9 => 0..100usize, 1 => 1000..2200usize],
        pop in 3..5usize,
    ) {
        let (many, rules): (Vec<Field>, _) = (few.iter().cycle().take(count).cloned().collect(), Rules::game().with_pop(pop));
        let expected: Vec<_> = few.iter().map(|field| simulate(field, &rules)).collect();
        prop_assert!(puyo::simulate_batch(&many, &rules).eq(expected.into_iter().cycle().take(count)));
    }

    #[test]
    fn events_account_for_every_cell(field in fields(EVERY_KIND, Just(6), 1..15usize), moves in moves(), rules in rules()) {
        let (mut cells, mut walked, mut sent) = (filled(&field), 0, 0);
        for event in trace(&field, &moves, &rules).unwrap().with_calls(true) {
            match event {
                Event::Walk { .. } => walked += 1,
                Event::Move { landed, .. } => cells += landed.len(),
                Event::Link { link, erased, field, .. } => {
                    prop_assert_eq!(std::mem::take(&mut walked), link.puyos());
                    prop_assert_eq!(erased.len(), link.puyos() + link.cleared());
                    cells -= erased.len();
                    sent += link.nuisance();
                    prop_assert_eq!(filled(&field), cells);
                }
                Event::End { report, .. } => {
                    prop_assert_eq!(report.outcome().nuisance(), sent);
                    prop_assert_eq!(report, replay(&field, &moves, &rules).unwrap());
                }
                _ => {}
            }
        }
    }
}

#[test]
fn the_deepest_recursion_fits_a_small_thread() {
    let deepest = || {
        let field: Field = vec!["R".repeat(256); 256].join("\n").parse().unwrap();
        let events = trace(&field, &[], &Rules::default()).unwrap().with_calls(true);
        events.filter_map(|event| if let Event::Walk { depth, .. } = event { Some(depth) } else { None }).max()
    };
    assert_eq!(std::thread::Builder::new().stack_size(2 << 20).spawn(deepest).unwrap().join().unwrap(), Some(65_536));
}

#[test]
fn tsu_power_keeps_rising_to_999() {
    // Stairs on their side: each pair of reds or greens waits for the one between them to go.
    let half: Vec<&str> = (0..40).map(|link| if link % 2 == 0 { "R" } else { "G" }).collect();
    let rows: Vec<&str> = half.iter().rev().chain(&half).copied().collect();
    let report = replay(&rows.join("/").parse().unwrap(), &[], &Rules::default().with_pop(2)).unwrap();
    let powers = [19, 25, 34, 35, 40].map(|link| report.links()[link - 1].power());
    assert_eq!(powers, [512, 704, 992, 999, 999]);
}

#[test]
fn fields_refuse_what_is_outside() {
    assert!(Field::new(0, 1).is_err() && Field::new(1, 257).is_err());
    let mut field = Field::default();
    assert_eq!(field.get(Pos::new(0, 1)), None);
    assert!(field.set(Pos::new(1, usize::MAX), Cell::Iron).is_err());
    field.set(Pos::new(1, 1), Cell::Iron).unwrap();
    field.set(Pos::new(1, 1), Cell::Empty).unwrap();
    assert_eq!(field, Field::default());
}
