//! Solving puzzles, with hints and progress, and making one's own unique.

use puyo::app::action::Prompt;
use puyo::app::progress::{Progress, Standing};
use puyo::app::shelf::{PROGRESS_KEY, Screen, Stored};
use puyo::app::source::Source;
use puyo::app::view::Ghost;
use puyo::app::{Action, App};

use crate::{Bench, HOST};

/// Its only solution is `4L 1R`.
const PUZZLE: &str = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";
const SOLUTION: &str = "→z↓←←x↓";
const EASY: &str = "RRR...\npairs: RG\ngoal: chain 1";

fn solving(texts: &[&str], progress: Progress) -> Bench {
    let read = |text: &&str| crate::record(text).text().unwrap();
    let run = Stored { collection: Some(Source::new(String::from_iter(texts.iter().map(read)))), ..Stored::default() };
    Bench::on(
        App::solving(Screen::Puzzles, &run, [(PROGRESS_KEY.into(), progress.to_string())].into(), 0, HOST).unwrap(),
    )
}

fn kept(bench: &Bench) -> Progress {
    Progress::read(&bench.storage[PROGRESS_KEY]).unwrap().0
}

#[test]
fn nothing_gives_the_answer_away() {
    let mut bench = solving(&[&format!("{PUZZLE}\nmoves: RB4L GB1R")], Progress::default());
    bench.press("veacO\tmC→z").think().says("make a chain of exactly 3");
    let view = bench.editor().view();
    assert!(view.moves.is_empty() && view.insight.is_none() && view.next.len() == 1);
    assert!(view.ghosts.iter().all(|(_, ghost)| *ghost == Ghost::Shadow));
    assert!(!bench.words().contains("fires") && !bench.words().contains("solution"));
    assert_eq!(bench.editor().url().unwrap(), PUZZLE);
}

#[test]
fn the_end_says_solved_or_what_was_missed() {
    let mut bench = solving(&[PUZZLE, EASY], Progress::default());
    bench.press("↓↓.").says("no puyo popped, but the goal is to make a chain of exactly 3");
    bench.press("r").press(SOLUTION).press(".").says("Solved!").says("puzzle 1 of 2 (1 done), solved alone");
    assert!(bench.press("↓").editor().is_saved());
    bench.press("n").says("puzzle 2 of 2").press("n").says("the last puzzle");
    solving(&[PUZZLE, EASY], kept(&bench)).says("puzzle 2 of 2");
}

#[test]
fn a_puzzle_cannot_be_changed_while_it_is_solved() {
    let mut bench = solving(&[PUZZLE], Progress::default());
    let before = bench.press("↓.").editor().record().text().unwrap();
    for action in [
        Action::Fill(Prompt::Pairs, "RR".into()),
        Action::Fill(Prompt::Goal, "chain 1".into()),
        Action::Mirror,
        Action::MakeUnique,
    ] {
        assert_eq!(bench.act(action).says("cannot be changed").think().editor().record().text().unwrap(), before);
    }
}

#[test]
fn hints_come_in_grades() {
    let mut bench = solving(&[PUZZLE], Progress::default());
    bench.press("h").says("searching").think().says("Pop green first");
    bench.press("→z↓↓h").think().says("because move 2 was wrong");
    assert_eq!(bench.press("h").think().says("columns 1 and 2").moves(), "RB4L");
    bench.press("h").says("1R");
    assert_eq!(kept(&bench).of(&bench.scene()), Some(Standing::Hinted));
    assert!(bench.press("h").editor().view().frame.is_some());
    assert_eq!(bench.press(".").says("solved with help").moves(), "RB4L GB1R");
    bench.press("r").press(SOLUTION).says("solved with help");

    solving(&["......\npairs: RG\ngoal: chain 1"], Progress::default()).press("h").think().says("has no solution");
}

#[test]
fn a_hint_counts_what_earlier_moves_cleared() {
    let mut bench = solving(&["RRR.GG\npairs: O:000100 RR GG\ngoal: total-pop 10"], Progress::default());
    bench.press("←←↓h").think().says("can still be solved").press("hhh.").says("Solved!");
}

#[test]
fn puzzles_of_a_level_are_made_as_they_are_needed() {
    let run = Stored { level: Some(2), seed: Some(1), ..Stored::default() };
    let mut bench = Bench::on(App::solving(Screen::Puzzles, &run, [].into(), 0, HOST).unwrap());
    let first = bench.says("Making").think().says("exactly 4").rows();
    bench.press("h").think().press("hhh.").says("Solved!");
    // The next one was made meanwhile.
    assert_ne!(bench.press("n").says("exactly 4").says("puzzle 2").rows(), first);
}

#[test]
fn an_author_gets_a_solution_or_a_variant_on_request() {
    Bench::open(PUZZLE).press("c").think().says("a solution: 4L 1R");
    let mut bench = Bench::open("https://ishikawapuyo.net/simu/pn.html?o00b00900_s101__u02");
    bench.think().says(" solutions").press("f").think().says("exactly 1 solution");
    assert!(!bench.press("u").think().words().contains("exactly 1 solution"));
}

#[test]
fn stored_progress_is_read_for_ever() {
    let stored = "puyo progress 1\nalone RRR... | RG | chain 1\n";
    let (progress, is_damaged) = Progress::read(stored).unwrap();
    assert!(!is_damaged && progress.to_string() == stored.replace("progress 1", "progress 2"));
    solving(&[EASY], progress.clone()).says("solved alone");
    assert_eq!(Progress::read(&format!("{stored}hinted RRR... | RG | chain 1\nalo")).unwrap(), (progress, true));
    assert!(Progress::read("puyo progress 3\n").is_err());
}

#[test]
fn help_in_another_program_counts() {
    let progress = |word: &str| Progress::read(&format!("{word} R..... | RG | chain 1\n")).unwrap().0;
    for (stored, later, expected) in
        [("hinted", "alone", "helped"), ("helped", "alone", "helped"), ("alone", "hinted", "alone")]
    {
        let mut all = progress(stored);
        all.merge(progress(later));
        assert_eq!(all, progress(expected));
    }
}

#[test]
fn progress_that_was_cut_off_is_damaged() {
    let stored = include_str!("../data/stored/progress.txt");
    let (progress, is_damaged) = Progress::read(stored).unwrap();
    let puzzles = puyo::Reader::new().read_all(include_str!("../data/stored/set.txt"));
    let standings = Vec::from_iter(puzzles.iter().map(|puzzle| progress.of(puzzle.as_ref().unwrap())));
    assert_eq!((standings, is_damaged), (vec![Some(Standing::Alone), Some(Standing::Hinted), None], false));
    assert!((1..20).all(|cut| Progress::read(&stored[..stored.len() - cut]).unwrap().1));
}
