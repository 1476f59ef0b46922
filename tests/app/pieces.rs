//! Each piece of work has an identity, and nothing of one reaches the next.

use std::collections::BTreeMap;

use puyo::Pos;
use puyo::app::Action;
use puyo::app::action::Prompt;
use puyo::app::shelf::Screen;
use puyo::app::source::Source;
use serde_json::{Value, json};

use crate::{Bench, spaced};

const PUZZLES: &str = include_str!("../data/stored/set.txt");
const GAME: &str = include_str!("../../fixtures/game.txt");

fn on(screen: Screen) -> Bench {
    let mut bench = Bench::tab(&BTreeMap::new(), "", 1);
    bench.act(Action::Go(screen));
    bench
}

impl Bench {
    fn deal(&mut self, choice: &str) -> &mut Self {
        self.act(Action::Fill(Prompt::Deal, choice.into()))
    }

    fn opens(&mut self, screen: Screen, text: &str) -> &mut Self {
        self.act(Action::Open(screen, Source::new(text).into()))
    }

    /// The view, as the page gets it.
    fn sees(&self, pointer: &str) -> Value {
        json!(self.app.view()).pointer(pointer).cloned().unwrap_or_default()
    }

    fn presses_button(&mut self, label: &str) -> &mut Self {
        let notes = self.sees("/body/trace/reading/notes");
        let mut buttons = notes.as_array().unwrap().iter().flat_map(|note| note["buttons"].as_array().unwrap());
        let options = buttons.find(|button| button["label"] == label).expect(label)["options"].clone();
        self.act(Action::Choose(serde_json::from_value(options).unwrap()))
    }

    fn shelved_moves(&self) -> Vec<usize> {
        self.app.shelved().iter().map(|work| work.moves).collect()
    }
}

#[test]
fn undo_never_leaves_a_game() {
    let mut bench = on(Screen::Practise);
    bench.deal("34066").press("↓←↓→↓").deal("34066").press("←←↓→↓→→↓←↓→→→↓uuuuuu").reload();
    assert_eq!(bench.shelved_moves(), [3]);
    assert_eq!(bench.press("⇥").scene().moves().len(), 5);

    bench.press("uuuDu").says("nothing to undo");
    assert_eq!(bench.press("<⇥").scene().moves().len(), 5);
}

#[test]
fn a_new_deal_starts_on_an_empty_field_and_keeps_only_the_opening() {
    let mut bench = on(Screen::Practise);
    bench.opens(Screen::Practise, "RRG...\nrules: pop 3").press("D");
    assert!(bench.rows().is_empty() && bench.scene().rules().pop() == 4);
    let pairs = spaced(bench.deal("AA BB").reload().press("D").scene().next_steps()).into_bytes();
    assert!(pairs[0] == pairs[1] && pairs[3] == pairs[4] && pairs[0] != pairs[3]);
    for typed in ["#34066", "deal 34066", "３４０６６"] {
        bench.press("D").deal(typed).says("deal 34066");
    }
    bench.deal("70000").says("0 to 65535");
}

#[test]
fn a_rule_is_shown_and_goes_with_its_field() {
    let mut bench = on(Screen::Build);
    assert_eq!(bench.opens(Screen::Build, "RRG...\nrules: pop 3").sees("/body/desk/unusualRules"), "pop 3");
    assert_eq!(bench.act(Action::Clear).reload().scene().rules().pop(), 4);
    assert_eq!(bench.press("<").scene().rules().pop(), 3);
    bench.opens(Screen::Trace, "RRRR\nrules: scoring fever");
    assert_eq!(bench.sees("/body/trace/reading/rules/scoring"), "fever");
    bench.act(Action::Choose(serde_json::from_value(json!({ "scoring": "tsu" })).unwrap()));
    assert_eq!(bench.reload().sees("/body/trace/reading/rules/scoring"), "tsu");
}

#[test]
fn a_reading_choice_does_not_reach_the_next_field() {
    for is_pasted in [true, false] {
        let mut bench = on(Screen::Trace);
        bench.opens(Screen::Trace, "RRGGBB\nRG....").presses_button("Turn it over");
        bench.act(Action::Retype { text: "RRGGBB\nRG...Y".into(), is_pasted: false });
        assert!(bench.app.shelved().is_empty() && bench.sees("/body/trace/source/options/flip") == "v");
        bench.act(Action::Retype { text: "B.....\nYYYBBB".into(), is_pasted });
        assert!(bench.app.shelved().len() == 1 && bench.sees("/body/trace/source/options/flip") == "");
    }
}

#[test]
fn what_is_shared_is_what_is_shown() {
    let mut bench = on(Screen::Trace);
    bench.opens(Screen::Trace, "GRBY..\nGGRBY.\nRRBBYY").presses_button("Fire it");
    assert!(bench.shared().text.contains("moves: G1"));
    let game = on(Screen::Practise).deal("23435").press("↓←↓→↓→→↓").editor().record();
    assert_eq!(game.to_show().moves(), game.scene.moves());
}

#[test]
fn puzzles_keep_their_moves_and_their_run() {
    let mut bench = on(Screen::Trace);
    bench.opens(Screen::Trace, PUZZLES).presses_button("Next field").presses_button("Next field");
    bench.act(Action::TakeTo(Screen::Puzzles)).says("puzzle 3 of 3");
    let played = bench.press("→→↓").moves();
    assert_eq!(bench.press("p").reload().press("n").moves(), played);
    bench.act(Action::Level(2)).says("level 2");
    assert_eq!(bench.press("<").says("puzzle 3 of 3").moves(), played);
}

#[test]
fn new_pairs_replace_all_of_a_puzzles() {
    let mut bench = Bench::open("RRR...\npairs: GB YY\ngoal: chain 1");
    bench.press("\t↓").act(Action::Fill(Prompt::Pairs, "RB".into()));
    assert_eq!(spaced(&bench.scene().steps()), "RB");
}

#[test]
fn a_review_takes_the_whole_line_and_gives_it_back() {
    let mut bench = on(Screen::Practise);
    bench.opens(Screen::Practise, GAME).press("uu").act(Action::TakeTo(Screen::Review)).act(Action::ShowMove(24));
    assert_eq!(bench.reload().sees("/body/review/current"), 24);
    assert_eq!(bench.act(Action::ShowMove(3)).act(Action::TakeTo(Screen::Practise)).scene().moves().len(), 3);
    assert_eq!(bench.press("du⇥").scene().moves().len(), 25);
}

#[test]
fn one_undo_takes_back_a_whole_stroke() {
    let mut bench = Bench::open("G.....");
    for column in 2..=5 {
        bench.act(Action::Point { pos: Pos::new(column, 1), is_drag: column > 2 });
    }
    assert_eq!((bench.rows(), bench.press("u").rows()), ("GRRRR".into(), "G".into()));
}

#[test]
fn both_front_ends_refuse_a_pick_that_is_not_there() {
    let source = Source::new(PUZZLES).picking(4);
    assert!(source.record().is_err());
    assert_eq!(
        on(Screen::Trace).act(Action::Open(Screen::Trace, source.into())).sees("/body/trace/reading/shown"),
        Value::Null
    );
}

#[test]
fn what_the_last_release_of_the_page_stored_opens_whole() {
    let stored: Value = serde_json::from_str(include_str!("../data/stored/page.json")).unwrap();
    let storage = serde_json::from_value(stored["localStorage"].clone()).unwrap();
    for tab in [stored["sessionStorage"]["puyo.tab"].as_str().unwrap(), ""] {
        let mut bench = Bench::tab(&storage, tab, 1);
        assert_eq!(bench.act(Action::Go(Screen::Trace)).sees("/body/trace/source/text"), ".G....\nRRRG..\nGGRR..");
        assert_eq!(bench.act(Action::Go(Screen::Build)).rows(), "RG/RGB");
        assert_eq!(bench.act(Action::Go(Screen::Practise)).says("deal 37426").moves(), "BB2U BB4U YB3U");
        assert_eq!(bench.act(Action::Go(Screen::Puzzles)).says("level 1, puzzle 1").rows(), "Y.B/G.G/G.YY/BBBO");
        assert!(bench.act(Action::Go(Screen::Review)).shared().text.contains("YP1D PP1R"));
        assert_eq!(bench.storage, storage, "opening changes nothing");
        assert_eq!(bench.act(Action::Go(Screen::Practise)).press("u]").moves(), "BB2U BB3U");
    }
}
