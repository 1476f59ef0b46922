//! Painting, pasting, dialogs and advice.

use puyo::{Move, Step};

use crate::Bench;
use puyo::app::dialog::Dialog;
use puyo::app::keys::Key;
use puyo::app::view::{Ghost, Mode};
use puyo::app::{Action, Effect};

const GTR: &str = "GRBY../GGRBY./RRBBYY";

#[test]
fn each_change_is_undone_and_redone() {
    let mut bench = Bench::open(".");
    let changes = [("r", "R"), ("G", "G/R"), ("^", "G/R/G"), ("↑x", "G/G"), ("→↓*", "G/GS"), ("m", ".....G/....SG")];
    for (keys, expected) in changes {
        assert_eq!(bench.press(keys).rows(), expected, "{keys}");
    }
    assert!(bench.press("uuuuuuu").rows().is_empty() && bench.editor().is_saved());
    assert_eq!(bench.press("UUU").rows(), "G/R/G");
}

#[test]
fn a_pair_stays_within_reach_and_is_dealt_again() {
    let mut bench = Bench::open(&(".O..../".repeat(12) + "\npairs: RB O:000001 GG"));
    assert_eq!(bench.press("←←←z↓").moves(), "RB4L O:000001");
    assert_eq!(bench.press("u").scene().next_steps(), Step::parse_all("RB O:000001 GG").unwrap());
    assert_eq!(bench.press("U").moves(), "RB4L O:000001");
}

#[test]
fn a_paste_is_new_work_and_never_runs_as_keys() {
    let mut bench = Bench::open("RG");
    bench.act(Action::Paste("......\rmoves: RB1U GG2U\r".into()));
    assert_eq!(bench.rows(), "BG/RG");
    assert_eq!(bench.press("uuuuUU").rows(), "BG/RG");
    assert_eq!((bench.press("<").rows(), bench.editor().is_saved()), ("RG".into(), true));
    assert_eq!(bench.press("<").rows(), "BG/RG");

    bench.act(Action::Paste("sq and other words".into()));
    assert_eq!(bench.says("not opened").rows(), "BG/RG");
    bench.press("t").act(Action::Paste("chain 2\n".into()));
    bench.press("\n").says("Goal: make a chain of exactly 2");
    assert!(!bench.effects.iter().any(|effect| matches!(effect, Effect::Write { .. } | Effect::Quit)));
}

#[test]
fn only_escape_closes_a_prompt() {
    let mut bench = Bench::open("RG");
    bench.press("nRBx⌫").act(Action::Press(Key::Control('w')));
    assert_eq!(bench.press("←\t GG\n").scene().next_steps(), Step::parse_all("RB GG").unwrap());
    bench.press("tnonsense\n");
    assert!(matches!(bench.editor().view().dialog, Some(Dialog::Typing(_, line)) if line == "nonsense"));
    bench.act(Action::Press(Key::Escape));
    assert!(bench.editor().view().dialog.is_none());
}

#[test]
fn an_accepted_extension_waits_for_its_trigger() {
    let mut bench = Bench::open(GTR);
    let promised = bench.think().editor().view().insight.unwrap().extensions[0].chains;
    let ghosts = Vec::from_iter(bench.press("e").editor().view().ghosts.iter().map(|(_, ghost)| *ghost));
    assert!(ghosts.contains(&Ghost::Extension) && ghosts.last() == Some(&Ghost::Trigger));
    let insight = bench.press("a").think().editor().view().insight.unwrap().clone();
    assert!(promised > 4 && insight.chains >= promised && insight.trigger.is_some());
}

#[test]
fn old_advice_is_marked_and_hidden_advice_is_not_sought() {
    let mut bench = Bench::open(GTR);
    bench.think().says("4-chain, 2280 points").press("eO").says("out of date");
    assert!(bench.editor().view().ghosts.is_empty() && bench.editor().view().is_stale);
    bench.think().press("v").effects.clear();
    bench.press("u");
    assert!(bench.effects.is_empty() && bench.editor().view().insight.is_none() && bench.words().is_empty());
}

#[test]
fn playing_waits_for_the_trigger_to_be_found() {
    let mut bench = Bench::open(GTR);
    bench.press("v\n").says("searching").think();
    let Some(Effect::Play { text, .. }) = bench.effects.iter().find(|effect| matches!(effect, Effect::Play { .. }))
    else {
        panic!("nothing is played")
    };
    let scene = crate::record(text).scene;
    assert_eq!(puyo::replay(scene.field(), scene.moves(), scene.rules()).unwrap().outcome().chains(), 4);
}

#[test]
fn a_chain_plays_in_place_until_a_key_skips_it() {
    let mut bench = Bench::open(&format!("{GTR}\npairs: GP RR RR"));
    let mut stages = vec![bench.press("←←↓").editor().view().frame.unwrap().title()];
    for _ in 0..2 {
        bench.effects.clear();
        bench.act(Action::Wake);
        assert!(matches!(bench.effects[..], [puyo::app::Effect::Wake { .. }]), "each frame asks for the next");
        stages.push(bench.editor().view().frame.unwrap().title());
    }
    assert_eq!(stages, ["move 1: GP1U", "link 1: erase", "link 1: fall"]);
    bench.press("↓").says("move 1 fired a 4-chain for 2280 points");
    assert_eq!(bench.scene().moves(), Move::parse_all("GP1U").unwrap(), "the key that skips drops nothing");
    assert_eq!(bench.press("u←←↓↓").moves(), "GP1U RR3U", "keys that are typed ahead all count");
}

#[test]
fn a_puzzle_is_counted_and_its_url_keeps_the_answer() {
    let url = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";
    let mut bench = Bench::open(url);
    bench.think().says("exactly 1 solution");
    assert!(!bench.words().contains("4L") && bench.editor().view().mode == Mode::Paint);
    bench.press("\t→z↓←←x↓").press("uU").says("Solved!");
    assert_eq!(bench.editor().url().unwrap(), url);
    assert_ne!(bench.editor().urls().unwrap().with_moves.unwrap(), url);
    bench.press("OOOO").think().says("no solution");
}
