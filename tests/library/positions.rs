//! A position against `replay` and a plain statement of the legal placements.

use fastrand::Rng;
use puyo::{Cell, Color, Field, Move, Pair, Placement, Pos, Position, Rules, replay, simulate};

use crate::puzzles::{field, legal_moves};

const COLORS: [Color; 3] = [Color::Red, Color::Green, Color::Purple];

fn positions() -> impl Iterator<Item = (Position, Rng)> {
    let mut rng = Rng::with_seed(4);
    (0..1500)
        .map(move |_| (Position::try_from(simulate(&field(&mut rng), &Rules::game()).field()).unwrap(), rng.fork()))
}

fn replayed(position: Position, played: Move) -> (Field, usize, u64) {
    let report = replay(&position.into(), &[played], &Rules::game()).unwrap();
    (report.outcome().field().clone(), report.outcome().chains(), report.outcome().score())
}

#[test]
fn pairs_are_placed_and_played_as_in_a_replay() {
    let mut fired = 0;
    for (position, mut rng) in positions() {
        let pair = Pair::new(COLORS[rng.usize(..3)], COLORS[rng.usize(..3)]).unwrap();
        let moves: Vec<Move> = position.placements(pair).map(|placement| pair.at(placement)).collect();
        assert_eq!(moves, legal_moves(&position.into(), &pair.into()), "{position:?}");

        let mut successors: Vec<_> = position.successors(pair).collect();
        successors.sort_by_key(|&(placement, ..)| placement);
        assert!(successors.iter().map(|successor| successor.0).eq(position.placements(pair)));
        for (placement, after, chain) in successors {
            assert_eq!((after.into(), chain.length(), chain.score()), replayed(position, pair.at(placement)));
            assert_eq!(position.chain_length(pair, placement), chain.length());
            let mut played = position;
            assert_eq!((played.play(pair, placement), played), (Ok(chain), after));
            fired += usize::from(chain.length() > 0);
        }
    }
    assert!(fired > 500);
}

#[test]
fn single_puyos_and_nuisance_land_as_in_a_replay() {
    for (position, mut rng) in positions() {
        let (mut after, counts) = (position, [(); 6].map(|()| [0, 1, 2, 255][rng.usize(..4)]));
        after.drop_nuisance(counts);
        assert_eq!(Field::from(after), replayed(position, Move::nuisance(counts)).0);

        let (mut after, color, column) = (position, COLORS[rng.usize(..3)], rng.usize(1..=6));
        let result = after.drop_puyo(color, column).map(|chain| (after.into(), chain.length(), chain.score()));
        let has_room = position.heights()[column - 1] < 13;
        assert_eq!(result.ok(), has_room.then(|| replayed(position, Move::single(color, column))));
    }
}

#[test]
fn a_position_describes_itself() {
    let position: Position = ("..R.../".repeat(2) + &"..O.../".repeat(9) + "G.O.../GGORBG").parse().unwrap();
    assert_eq!(position.heights(), [2, 1, 13, 1, 1, 1]);
    assert_eq!(
        [Color::Green.into(), Cell::Nuisance, Cell::Empty, Cell::Iron].map(|cell| position.count(cell)),
        [4, 11, 59, 0]
    );
    assert_eq!(Vec::from_iter(position.group(Pos::new(2, 1))), [Pos::new(1, 1), Pos::new(1, 2), Pos::new(2, 1)]);
    assert_eq!(
        [(3, 12), (3, 13), (3, 1), (4, 2), (0, 0), (7, 1)].map(|(x, y)| position.group(Pos::new(x, y)).len()),
        [1, 0, 0, 0, 0, 0]
    );
    assert!(position.is_lost() && !Position::default().is_lost());
}

#[test]
fn walls_close_columns_unless_they_can_be_climbed() {
    for (heights, legal) in [
        ([0, 0, 0, 0, 0, 0], 22),
        ([0, 12, 0, 0, 0, 0], 14),
        ([0, 12, 0, 0, 0, 11], 21),
        ([0, 12, 0, 12, 0, 0], 20),
        ([0, 0, 11, 0, 13, 0], 14),
    ] {
        let mut position = Position::default();
        position.drop_nuisance(heights);
        assert_eq!(position.placements("RB".parse().unwrap()).len(), legal, "{heights:?}");
    }
}

#[test]
fn errors_name_what_does_not_fit() {
    for (rows, cause) in [
        ("RRGGBBY", "7×1"),
        ("RH", "hard cell at column 2, row 1"),
        ("G./.R", "green at column 1, row 2 floats"),
        ("RR/RR", "group that pops"),
    ] {
        assert!(rows.parse::<Position>().unwrap_err().to_string().contains(cause), "{rows}");
    }
    assert!(
        "R1".parse::<Pair>().is_err()
            && ["1L", "6R", "0U", "7D", "3"].iter().all(|text| text.parse::<Placement>().is_err())
    );

    let mut walled = Position::default();
    walled.drop_nuisance([0, 13, 0, 0, 0, 0]);
    let before = walled;
    assert!(walled.play("RB".parse().unwrap(), "1U".parse().unwrap()).is_err());
    assert!([0, 2, 7].iter().all(|&column| walled.drop_puyo(Color::Red, column).is_err()));
    assert!(walled.drop_puyo(Color::Nine, 1).is_err());
    assert_eq!(walled, before);
}

#[test]
fn triggers_are_what_dropping_puyos_one_by_one_finds() {
    let mut sizes = [0; 4];
    for (position, mut rng) in positions() {
        let (most, mut expected) = (rng.usize(..5), Vec::new());
        for color in [Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple] {
            for (column, height) in (1..).zip(position.heights()) {
                let mut after = position;
                let chains = (1..=most.min(3)).map_while(|puyos| Some((puyos, after.drop_puyo(color, column).ok()?)));
                if let Some((puyos, chain)) = chains.into_iter().find(|(_, chain)| chain.length() > 0) {
                    expected.push((color, Pos::new(column, height + 1), puyos, after, chain));
                    sizes[puyos] += 1;
                }
            }
        }
        let found = position.triggers(most).map(|(it, rest, chain)| (it.color(), it.pos(), it.puyos(), rest, chain));
        assert_eq!(Vec::from_iter(found), expected, "{position:?}");
    }
    assert!(sizes[1..].iter().all(|&count| count > 100), "{sizes:?}");
}

#[test]
fn small_groups_are_counted() {
    for (position, _) in positions() {
        let cells = (1..=6).flat_map(|column| (1..=13).map(move |row| Pos::new(column, row)));
        let groups_of = |size: usize| cells.clone().filter(|&pos| position.group(pos).len() == size).count() / size;
        assert_eq!(position.groups_of_two_and_three(), (groups_of(2), groups_of(3)), "{position:?}");
    }
}

#[test]
fn a_chain_sends_nuisance() {
    let mut position: Position = "GRBY../GGRBY./RRBBYY".parse().unwrap();
    let chain = position.drop_puyo(Color::Green, 1).unwrap();
    assert_eq!((chain.score(), chain.nuisance()), (2280, 32));
}

#[test]
fn placements_are_numbered_in_their_order() {
    let all = Position::default().placements("RG".parse().unwrap());
    assert_eq!(all.len(), Placement::COUNT);
    for (index, placement) in all.enumerate() {
        assert_eq!((placement.index(), Placement::from_index(index)), (index, Some(placement)));
    }
    assert_eq!(Placement::from_index(Placement::COUNT), None);
}
