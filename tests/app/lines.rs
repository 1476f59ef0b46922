//! Deals, the tree of moves, and what a record keeps of them.

use puyo::{Color, Deal, Move, Pair, Placement, Pos, Step};

use crate::{Bench, record, spaced};
use puyo::app::deck::{COLORS, Deck, Dice, Origin};
use puyo::app::record::{Line, Record};
use puyo::app::shelf::Screen;
use puyo::app::view::Ghost;
use puyo::app::{Action, Effect};

fn dealt(origin: Origin) -> Bench {
    Bench::at(Screen::Build, Record { deck: Some(Deck::new(origin)), ..record(".") })
}

fn reopened(bench: &Bench) -> Bench {
    Bench::open(&bench.editor().record().text().unwrap())
}

/// Spreads pairs over the columns, so that the game is not lost.
fn place(bench: &mut Bench, pairs: usize) {
    for _ in 0..pairs {
        let column = [1, 2, 4, 5, 6][bench.scene().moves().len() % 5];
        bench.act(Action::GoTo(Pos::new(column, 1)));
        bench.act(Action::Place);
    }
}

#[test]
fn a_seed_deals_the_same_fair_pairs_for_ever() {
    let deal = |seed| Vec::from_iter(Deck::new(Origin::Seed(seed)).deal(129).iter().map(Step::to_string));
    assert_eq!(deal(7)[..6].join(" "), "RY YR RG RY GY BG");
    for pairs in (0..200).map(deal) {
        assert!("RGBY".chars().all(|color| pairs[..128].concat().matches(color).count() == 64));
        assert!(!"RGBY".chars().all(|color| pairs[..2].concat().contains(color)) && pairs[128] == pairs[0]);
    }
}

#[test]
fn undo_goes_back_through_an_opened_game() {
    assert_eq!(Bench::open("......\nmoves: RB1U GG2U\npairs: YY").press("u→↓").rows(), "B..G/R..G");
}

#[test]
fn playing_differently_keeps_the_old_line() {
    let mut bench = Bench::open("......\npairs: RB GG YY");
    assert_eq!(bench.press("↓→↓→→↓uu←↓").moves(), "RB3U GG2U");
    assert_eq!(bench.editor().view().moves[1].forks[0].1, &"GG4U".parse::<Move>().unwrap());
    assert_eq!(bench.press("]").moves(), "RB3U GG4U");
    assert_eq!(bench.press("⇥").moves(), "RB3U GG4U YY5U");
    assert_eq!(bench.press("j1\n").moves(), "RB3U");
    assert_eq!(bench.press("←↓").editor().record().lines.len(), 1, "the same move is the same line");
    assert_eq!(reopened(&bench).press("[⇥").moves(), "RB3U GG4U YY5U");
}

#[test]
fn a_stored_record_opens_for_ever() {
    let text = "......\nvisible rows: 12\nmoves: RR1U\npairs: PR PY PY\n\
        // puyo deal: 0, next pair 5\n// puyo line: RR2U PR3R\n";
    let mut bench = Bench::open(text);
    assert_eq!(bench.says("deal 0").press("]⇥").moves(), "RR2U PR3R");
    assert_eq!(bench.scene().next_steps()[2], Deal::new(0).pair(4).into());
    assert!(Record::read(bench.scene(), "// puyo deal: 70000, next pair 1").is_err());
}

#[test]
fn a_save_keeps_the_deal() {
    for origin in [Origin::Seed(7), Deck::numbered(34066).origin] {
        let mut bench = dealt(origin);
        place(&mut bench, 20);
        let mut bench = reopened(&bench);
        place(&mut bench, 10);
        assert_eq!(bench.scene().steps(), Deck::new(origin).deal(33));
    }
}

#[test]
fn tab_alone_is_nothing_to_save() {
    let mut bench = Bench::open("RG");
    assert!(bench.press("\t").says("deal ").editor().is_saved());
    assert!(!bench.press("↓").editor().is_saved());
}

#[test]
fn a_deal_starts_again_or_anew() {
    let mut bench = dealt(Deck::numbered(0).origin);
    bench.press("↓→↓O\t↓d");
    assert_eq!((bench.rows(), spaced(bench.scene().next_steps())), ("".into(), "RR PR PY".into()));
    assert_eq!(bench.press("⇥").moves(), "RR3U PR4U");
    assert!(bench.press("D").rows().is_empty() && !bench.words().contains("deal 0\n"));
    for keys in ["#aa bb\n", "D", "D"] {
        let pairs = spaced(bench.press(keys).scene().next_steps()).into_bytes();
        assert!(pairs[0] == pairs[1] && pairs[3] == pairs[4] && pairs[0] != pairs[3]);
    }
    bench.press("#34066\n").says("deal 34066");
}

#[test]
fn a_pasted_game_goes_on_with_its_deal_in_its_own_colours() {
    let swap = |color: Color| COLORS[(color as usize + 1) % 5];
    let pair = |index| Deal::new(34066).pair(index);
    let steps = Vec::from_iter((0..24).map(|index| Step::pair(swap(pair(index).axis()), swap(pair(index).child()))));
    let moves = Vec::from_iter((0..15).map(|index| format!("{}{}U", steps[index], [1, 2, 4, 5, 6][index % 5])));
    let mut bench = Bench::open(&format!("......\nmoves: {}", moves.join(" ")));
    let mut bench = reopened(bench.says("the pairs of deal 34066"));
    place(&mut bench, 6);
    assert_eq!(bench.scene().steps(), steps);
}

#[test]
fn any_keys_leave_a_record_that_opens_as_it_was() {
    let keys: Vec<char> = "←→←→zx↓↓↓↓↓↓uuU[]⇤⇥dDrO^m\t".chars().collect();
    for seed in 0..30 {
        let (mut bench, mut dice) = (dealt(Origin::Seed(seed)), Dice(seed));
        bench.press(&String::from_iter((0..120).map(|_| keys[dice.below(keys.len() as u32) as usize])));
        let (before, after) = (bench.editor().record(), reopened(&bench));
        assert_eq!(after.editor().record().text().unwrap(), before.text().unwrap(), "seed {seed}");
    }
}

#[test]
fn practice_hides_advice_until_the_coach_is_asked() {
    let record = Record { deck: Some(Deck::numbered(34066)), ..record(".") };
    let mut bench = Bench::at(Screen::Practise, record);
    assert!(bench.press("↓↓").effects.is_empty() && bench.editor().view().insight.is_none());
    let ghosts = bench.press("c").says("thinking").think().says("1. ").editor().view().ghosts;
    bench.press("A").says("3. ").press("A");
    let best = Vec::from_iter(ghosts.iter().filter(|(_, ghost)| *ghost == Ghost::Ranked(1)).map(|(spot, _)| *spot));
    assert!(bench.press("C").effects.iter().any(|effect| matches!(effect, Effect::Play { .. })));

    let field = bench.press("av").editor().record().scene.field_after_moves();
    assert!(!best.is_empty() && bench.scene().moves().len() == 3);
    assert!(bench.editor().view().ghosts.iter().all(|(_, ghost)| *ghost == Ghost::Shadow));
    assert!(field.is_empty() || best.iter().all(|spot| field.get(spot.pos()) == Some(spot.cell())));
}

#[test]
fn with_the_coach_on_a_drop_gets_a_verdict_and_can_be_tried_again() {
    let mut bench = Bench::at(Screen::Practise, Record { deck: Some(Deck::numbered(34066)), ..record(".") });
    bench.press("c↓↓").think().says("Loose").says("Column 3 now stands").says("was better").says("Try that pair again");
    bench.press("u").think().press("a").think().says("Good");
    assert_eq!(bench.scene().moves().len(), 2);
}

#[test]
fn each_line_keeps_its_own_pairs() {
    let mut bench = Bench::open("......\npairs: RR GG BB");
    bench.press("↓←↓un⌫⌫⌫⌫⌫YP YP\n");
    let mut again = reopened(&bench);
    assert_eq!((again.press("U").moves(), spaced(again.scene().next_steps())), ("RR3U GG2U".into(), "BB".into()));
    assert_eq!(bench.press("→↓]").moves(), "RR3U GG2U", "the old line is a fork");
    let mut again = reopened(&bench);
    assert_eq!((again.press("]").moves(), spaced(again.scene().next_steps())), ("RR3U YP4U".into(), "YP".into()));
}

#[test]
fn ten_thousand_lines_are_saved_and_open_again() {
    let mut many = record("......\npairs: RG RG RG BY");
    let place = |index| Pair::new(Color::Red, Color::Green).unwrap().at(Placement::from_index(index % 22).unwrap());
    let line = |index: usize| Line { moves: [index / 484, index / 22, index].map(place).into(), pairs: None };
    many.lines = (0..22 * 22 * 22).map(line).collect();
    let lines = Bench::open(&many.rewrite("").unwrap()).editor().record().lines;
    assert!(lines.iter().map(|line| &line.moves).eq(many.lines.iter().map(|line| &line.moves)));
}

#[test]
fn practice_does_not_paint() {
    let record = Record { deck: Some(Deck::numbered(7)), ..record(".") };
    let mut bench = Bench::at(Screen::Practise, record);
    let before = bench.press("↓↓").editor().record().text().unwrap();
    assert_eq!(bench.press("hrO^m\t.g").editor().record().text().unwrap(), before);
}

#[test]
fn on_a_deal_a_column_takes_one_puyo_in_row_14() {
    // A step of eleven leads onto column 2.
    let field = format!(".O....\n{}", ".OO...\n".repeat(11));
    let is_legal_again = |rules: &str| {
        let mut bench = Bench::open(&format!("{field}{rules}pairs: GB"));
        let mut scene = bench.press("←↓").scene();
        assert_eq!(bench.moves(), "GB2U");
        scene.start_at(1).unwrap();
        let rules = scene.rules().clone();
        let mut again = record(&format!("{field}pairs: GB"));
        again.scene.set_rules(rules);
        Bench::at(Screen::Build, again).press("←↓").moves() == "GB2U"
    };
    assert!(is_legal_again("") && !is_legal_again("rules: esports\n"));
    assert!(
        dealt(Deck::numbered(7).origin).scene().rules().is_esports()
            && !dealt(Origin::Seed(7)).scene().rules().is_esports()
    );
    assert!(Bench::open("RG").press("\t").scene().rules().clears_hidden_nuisance());
}

#[test]
fn the_top_visible_row_decides_a_loss() {
    let column = |height| format!("{}{}", "......\n".repeat(13 - height), "..O...\n".repeat(height));
    let is_over = |height, rows| {
        Bench::open(&format!("{}visible rows: {rows}\npairs: RG", column(height))).words().contains("Game over")
    };
    assert_eq!([is_over(12, 12), is_over(12, 13), is_over(13, 13), is_over(10, 10)], [true, false, true, true]);
    assert_eq!(Bench::open(&format!("{}visible rows: 13\npairs: RG", column(12))).press("←↓").moves(), "RG2U");
}

#[test]
fn what_the_last_release_saved_opens_whole() {
    let mut bench = Bench::open(include_str!("../data/stored/deal-with-lines.txt"));
    assert_eq!(bench.says("deal 34066").moves(), "BP1U BP3U BP5R YP2U");
    assert_eq!(bench.press("u]⇥").moves(), "BP1U BP3U BP4U");
    let mut bench = Bench::open(include_str!("../data/stored/seeded.txt"));
    assert_eq!(bench.says("seed 7").press("←←↓").scene().steps(), Deck::new(Origin::Seed(7)).deal(7));
}
