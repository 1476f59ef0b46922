//! The two engines agree, at every instruction level that this machine has.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::batch::Batch;
use super::board::Reach;
use super::triggers::Triggers;
use super::{Ending, chain_length, count_links, links, simulate};
use crate::engine::grid::Grid;
use crate::game::cell::Color;
use crate::game::field::Field;
use crate::game::planes::{CELL_OF_CODE, Planes};
use crate::game::rules::{Rules, Scoring};
use crate::score::link::Link;
use crate::score::scorer::Scorer;

pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [Some(best)].into_iter();
    #[cfg(feature = "test-scalar")]
    let levels = levels.chain([Some(Level::fallback())]);
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = levels.chain([best.as_sse2().map(Level::Sse2)]);
    levels.flatten().collect()
}

/// From one colour to five, with or without gaps and nuisance, and mostly of the full size.
fn field() -> impl Strategy<Value = Field> {
    let cells = (0..3usize, 3..8usize).prop_flat_map(|(first, end)| prop::collection::vec(first..end, 78));
    (cells, 1..20usize, 1..40usize).prop_map(|(codes, width, height)| {
        Field::from_fn(width.min(6), height.min(13), |pos| CELL_OF_CODE[codes[6 * pos.row() - pos.column()]])
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    let visible = prop_oneof![Just(None), Just(Some(12)), (0..20usize).prop_map(Some)];
    let scoring = prop::sample::select(vec![Scoring::Tsu, Scoring::Original, Scoring::Fever]);
    (visible, scoring, any::<[bool; 2]>()).prop_map(|(visible, scoring, [clears, settles])| {
        Rules::default()
            .with_visible_rows(visible)
            .with_scoring(scoring)
            .with_clear_hidden_nuisance(clears)
            .with_settle(settles)
    })
}

fn by_grid(field: &Field, rules: &Rules) -> (Ending, Vec<Link>) {
    let (mut scorer, mut links) = (Scorer::new(rules), Vec::new());
    let end = Grid::new(field, rules).run(|popped| links.push(scorer.link(popped)));
    let score = links.last().map_or(0, Link::total) as u32;
    (Ending { planes: *end.planes().unwrap(), chains: links.len() as u32, score }, links)
}

/// The triggers that dropping up to three puyos, one by one, finds on the grid engine.
fn triggers_by_grid(start: &Planes) -> Vec<(Color, usize, u16, Ending)> {
    let trigger = |color, column: usize| {
        let lowest = start.occupied()[column] + 1;
        [0b1, 0b11, 0b111].into_iter().find_map(|puyos| {
            let rows = lowest * puyos;
            let (ending, _) =
                by_grid(&Field::from_planes(6, 13, start.with_puyos(color, column, rows)), &Rules::game());
            (ending.chains > 0).then_some((color, column, rows, ending))
        })
    };
    Color::GAME.into_iter().flat_map(|color| (0..6).filter_map(move |column| trigger(color, column))).collect()
}

#[test]
fn every_level_fires_triggers_as_the_grid_does() {
    let (mut rng, mut most_triggers, mut longest) = (fastrand::Rng::with_seed(4), 0, 0);
    for _ in 0..400 {
        let heights = [(); 6].map(|()| rng.usize(..=13));
        let (first, end) = (rng.usize(1..=2), rng.usize(5..=7));
        let cells = [(); 78].map(|()| CELL_OF_CODE[rng.usize(first..end)]);
        let field = Field::from_fn(6, 13, |pos| {
            if pos.row() <= heights[pos.column() - 1] { cells[6 * pos.row() - pos.column()] } else { CELL_OF_CODE[0] }
        });
        let start = by_grid(&field, &Rules::game()).0.planes;
        let expected = triggers_by_grid(&start);
        for level in levels() {
            assert_eq!(Vec::from_iter(Triggers::new(level, &start, 3)), expected, "{level:?} {field:?}");
        }
        most_triggers = most_triggers.max(expected.len());
        longest = expected.iter().map(|(.., ending)| ending.chains).fold(longest, u32::max);
    }
    assert!(most_triggers > 12 && longest > 3, "{most_triggers} {longest}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_level_agrees_with_the_grid(mut fields in prop::collection::vec(field(), 0..300), rules in rules()) {
        fields.push(include_str!("../../../fixtures/19-chain.txt").replace(' ', ".").parse().unwrap());
        let expected: Vec<_> = fields.iter().map(|field| by_grid(field, &rules)).collect();
        // One batch for all levels, so that what an earlier run left in it is tested too.
        let mut batch = Batch::new();
        for level in levels() {
            batch.run(level, &fields, &rules);
            for (at, (field, (ending, grid_links))) in fields.iter().zip(&expected).enumerate() {
                let (planes, mut scorer, mut bit_links) = (field.planes().unwrap(), Scorer::new(&rules), Vec::new());
                let end = links(level, planes, &rules, |popped| bit_links.push(scorer.link(popped)));
                prop_assert_eq!((&end, &bit_links), (&ending.planes, grid_links), "{:?} {:?}", level, field);
                prop_assert_eq!(count_links(level, planes, Reach::new(&rules), rules.settles()), (end, grid_links.len()));
                prop_assert_eq!(chain_length(level, planes, &rules), grid_links.len());
                prop_assert_eq!([simulate(level, planes, &rules), batch.ending(at, planes)], [*ending; 2], "{:?} {:?}", level, field);
            }
        }
    }
}
