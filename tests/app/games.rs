//! Games with a target: their card, their record, and the retries of their moves.

use puyo::app::Action;
use puyo::app::action::Prompt;
use puyo::app::learn::game::Target;
use puyo::app::shelf::Screen;
use puyo::app::source::Source;

use crate::Bench;

/// On deal 1698, these build a 2-chain and fire it.
const STAIRS: [&str; 4] = ["2R", "3L", "2R", "2L"];

fn aiming_at(links: usize, pairs: usize, deal: &str) -> Bench {
    let mut bench = Bench::new();
    bench.act(Action::Target(Some(Target { links, pairs }))).act(Action::Fill(Prompt::Deal, deal.into()));
    bench
}

impl Bench {
    fn place_all(&mut self, places: &[&str]) -> &mut Self {
        places.iter().fold(self, |bench, place| bench.place(place))
    }

    fn games(&self) -> Vec<(usize, bool)> {
        self.app.overview().games.iter().map(|game| (game.links, game.is_success)).collect()
    }
}

#[test]
fn a_game_ends_in_a_card_and_counts_once() {
    Bench::new().act(Action::Go(Screen::Practise)).says("Fire a 5-chain within 30 pairs");
    let mut bench = aiming_at(2, 4, "1698");
    bench.place_all(&["6U"; 4]).says("4 pairs are used up").says("looking at your game");
    assert_eq!(bench.games(), [(0, false)]);
    bench.reload().act(Action::Restart).place_all(&["1R", "2D", "1R", "1U"]);
    bench.act(Action::Restart).place_all(&STAIRS);
    bench.says("Target met: a 2-chain in 4 pairs").think().says("Splits");
    assert!(bench.act(Action::Undo).place(STAIRS[3]).is_success());
    assert_eq!(bench.games(), [(2, true)]);

    let view = bench.choose(1).editor().view();
    assert!(view.card.is_none() && view.task.is_none());
    assert_eq!(bench.place("6U").scene().moves().len(), 5);
    bench.act(Action::NewDeal).says("2-chain within 4").place_all(&["1U", "3U", "5U", "6U"]);
    assert_eq!(bench.games(), [(2, true), (0, false)]);
    assert_eq!(bench.app.overview().bests[0], ("Longest chain".into(), "2".into()));
}

#[test]
fn whoever_follows_the_coach_meets_the_target_and_is_not_told_off_for_firing() {
    let mut bench = aiming_at(3, 20, "34066");
    bench.press("c");
    while bench.think().editor().view().card.is_none() {
        bench.press("a").think().act(Action::Skip);
    }
    let last = bench.says("Target met").scene().moves().len();
    assert!(bench.words().contains("Your last move\nGood") && !bench.words().contains(&format!("Retry move {last}")));
    bench.act(Action::Undo).think().says("This fires the");
}

#[test]
fn without_a_target_a_game_ends_when_it_is_lost() {
    let mut bench = aiming_at(2, 4, "34066");
    assert!(bench.act(Action::Target(None)).reload().editor().view().task.is_none());
    while bench.editor().view().card.is_none() {
        bench.place("3U");
    }
    assert_eq!(bench.says("Game over").games().len(), 1);
    bench.act(Action::Fill(Prompt::Deal, "1698".into())).place_all(&STAIRS);
    assert_eq!((bench.editor().view().target, bench.games()[1]), (None, (2, false)));
    bench.act(Action::Target(Some(Target { links: 10, pairs: 19 }))).says("20 to 200 pairs");
}

#[test]
fn a_game_that_was_opened_is_not_ones_own() {
    let mut bench = aiming_at(2, 4, "1698");
    let text = bench.place_all(&STAIRS[..3]).editor().record().text().unwrap();
    bench.act(Action::Open(Screen::Practise, Source::new(text).into()));
    assert_eq!(bench.editor().view().target, None);
    assert!(bench.act(Action::Target(Some(Target { links: 2, pairs: 4 }))).place(STAIRS[3]).is_success());
    assert_eq!(bench.games(), []);
}

#[test]
fn the_worst_moves_are_retried_and_mistakes_come_back() {
    let mut bench = aiming_at(3, 12, "34066");
    while bench.editor().view().card.is_none() {
        bench.place("3U");
    }
    let card = bench.think().editor().view().card.unwrap();
    let last = card.choices.len() - 1;
    assert!(card.choices[last].label.starts_with("Retry move") && card.choices[last].board.is_some());
    bench.choose(last).reload().says("Find a better place").place("3U").think().says("There is a better place");
    assert!(!bench.editor().view().card.unwrap().lines.is_empty());
    bench.press("h").think().says("About the best place").solve_by_hints().choose(0).says("Game over");

    bench.app.set_time(2 * 24 * 60 * 60 * 1000);
    let due = bench.app.overview().returns_due;
    bench.act(Action::Ladder).says("from a game of yours").solve_by_hints().says("come back");
    assert_eq!((bench.app.overview().returns_due, bench.app.overview().rating), (due - 1, 100));
}
