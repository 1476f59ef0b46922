//! Links and backups carry work to another person or another browser.

use std::collections::BTreeMap;

use puyo::Reader;
use puyo::app::action::Prompt;
use puyo::app::share::Sharing;
use puyo::app::shelf::Screen;
use puyo::app::source::Source;
use puyo::app::{Action, backup};

use crate::Bench;

const PUZZLES: &str = include_str!("../data/stored/set.txt");

fn new_browser(seed: u64) -> Bench {
    Bench::tab(&BTreeMap::new(), "", seed)
}

fn game(seed: u64, keys: &str) -> Bench {
    let mut bench = new_browser(seed);
    bench.act(Action::Go(Screen::Practise)).act(Action::Fill(Prompt::Deal, "23435".into())).press(keys);
    bench
}

fn link(bench: &Bench, sharing: &Sharing) -> String {
    format!("https://example.org/puyo/#{}", bench.app.shared(sharing).unwrap().fragment)
}

fn followed(link: &str) -> Bench {
    let mut bench = new_browser(9);
    bench.act(Action::Follow(link.into()));
    bench
}

#[test]
fn a_link_opens_on_its_screen_and_holds_other_lines_only_on_request() {
    let bench = game(1, "↓←↓u→↓u→→↓←←↓");
    for with_lines in [false, true] {
        let opened = followed(&link(&bench, &Sharing { with_lines, ..Sharing::default() }));
        assert_eq!((opened.app.view().screen, opened.moves()), (Screen::Practise, bench.moves()));
        assert_eq!(opened.editor().record().lines.is_empty(), !with_lines);
        assert_eq!(opened.editor().view().heading.unwrap(), "deal 23435");
    }
}

#[test]
fn the_library_reads_a_link_in_a_sentence_and_refuses_any_that_was_cut_off() {
    let bench = game(1, "↓←↓→↓");
    let link = link(&bench, &Sharing::default());
    assert_eq!(Reader::new().read(&format!("Look at {link}.")).unwrap().moves(), bench.scene().moves());
    for end in link.find("=eN").unwrap() + 3..link.len() {
        assert!(Reader::new().read(&link[..end]).unwrap_err().to_string().contains("cut off"));
        assert!(followed(&link[..end]).app.message().contains("cut off"));
    }
}

#[test]
fn a_link_holds_a_whole_set_with_its_title_and_no_answer() {
    let mut bench = new_browser(1);
    bench.act(Action::Open(Screen::Puzzles, Source::new(PUZZLES).into())).press("↓");
    let size = bench.shared().set_size;
    let mut opened = followed(&link(&bench, &Sharing { title: Some("階段\nRRRR".into()), ..Sharing::default() }));
    opened.says(&format!("階段 RRRR: puzzle 1 of {size}"));
    assert_eq!((opened.moves(), opened.scene().field()), (String::new(), bench.scene().field()));
    assert_eq!(opened.shared().title.unwrap(), "階段 RRRR");
    assert_eq!(followed(&link(&bench, &Sharing { is_single: true, ..Sharing::default() })).shared().set_size, 1);
}

#[test]
fn a_released_link_opens_in_trace() {
    let opened = followed("file:///puyo.html#RR%0ARR");
    assert_eq!((opened.app.view().screen, opened.shared().text.contains("RR\nRR")), (Screen::Trace, true));
}

#[test]
fn a_backup_adds_work_and_replaces_none() {
    // With the same seed, the two games have the same identity.
    let (there, mut here) = (game(1, "↓←↓"), game(1, "→↓"));
    let file = backup::write(there.storage.clone());
    here.act(Action::Import(file.clone())).says("1 piece of work");
    here.act(Action::Import(file)).says("0 pieces of work");
    let own = here.reload().moves();
    assert_eq!((own, here.act(Action::Earlier).moves()), (game(1, "→↓").moves(), there.moves()));
    here.act(Action::Import("RRRR".into())).says("not a backup");
}
