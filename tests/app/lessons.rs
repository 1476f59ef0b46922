//! The course, as beginners of several kinds go through it, and lessons that a teacher writes.

use std::fs;

use puyo::app::learn::lesson::Lesson;
use puyo::app::shelf::Screen;
use puyo::app::source::Source;
use puyo::app::view::{Ghost, Mode, Tone};
use puyo::app::{Action, App, Host};
use puyo::words::Words;
use puyo::{Cell, Language, Move, Placement, Side};
use regex_lite::Regex;

use crate::{Bench, HOST};

fn file_of(id: &str) -> String {
    fs::read_to_string(format!("src/app/learn/lessons/{id}.txt")).unwrap()
}

fn opened(text: &str) -> Bench {
    let mut bench = Bench::new();
    bench.act(Action::Open(Screen::Learn, Source::new(text).into()));
    bench
}

/// Each step of the course that is played on a deal, as the text that opens it.
fn steps_on_deals() -> Vec<(String, bool)> {
    let mut found = Vec::new();
    for id in Lesson::ids() {
        for (number, step) in (0..).zip(file_of(id).split("\nstep:")).filter(|(_, step)| step.contains("\ndeal:")) {
            found.push((format!("at: {number}\n{}", file_of(id)), step.contains("\nghost:")));
        }
    }
    found
}

fn mirrored(placement: Placement) -> Placement {
    let side = match placement.side() {
        Side::Left => Side::Right,
        Side::Right => Side::Left,
        upright => upright,
    };
    Placement::new(7 - placement.column(), side).unwrap()
}

/// A lesson's file with every field and move turned over.
fn mirrored_file(text: &str) -> String {
    let (row, watched) = (Regex::new("^[RGBYO.]{6}$").unwrap(), Regex::new(r"^(moves: ..)(\d.)$").unwrap());
    let line = |line: &str| match watched.captures(line) {
        Some(found) => format!("{}{}\n", &found[1], mirrored(found[2].parse().unwrap())),
        None if row.is_match(line) => line.chars().rev().chain(['\n']).collect(),
        None => format!("{line}\n"),
    };
    text.lines().map(line).collect()
}

#[test]
fn hints_alone_lead_through_the_whole_course_and_its_mirror_image() {
    let mut bench = Bench::new();
    bench.act(Action::Go(Screen::Learn));
    for (done, id) in Lesson::ids().enumerate() {
        let overview = bench.app.overview();
        assert_eq!((overview.next_lesson.as_deref(), overview.lessons[done].steps_done), (Some(id), 0));
        let mut mirror = opened(&mirrored_file(&file_of(id)));
        for step in 0..overview.lessons[done].steps {
            assert_eq!(bench.editor().view().task.unwrap().progress.unwrap().0, step, "{id}");
            bench.solve_by_hints();
            let places = Vec::from_iter(bench.scene().moves().iter().filter_map(Move::placement));
            assert!(places.len() <= 7, "step {step} of {id} takes {} pairs", places.len());
            for place in places {
                let sections = mirror.think().editor().view().sections;
                let is_faulted = sections.iter().flat_map(|it| &it.lines).any(|line| line.tone == Tone::Bad);
                assert!(!is_faulted, "{}", mirror.words());
                mirror.place(&mirrored(place).to_string());
            }
            assert!(mirror.is_success(), "{}", mirror.words());
            mirror.act(Action::TurnPage(1));
            bench.reload().choose(0);
        }
    }
    assert_eq!((bench.app.overview().next_lesson, bench.app.view().screen), (None, Screen::Practise));
    assert_eq!(bench.app.overview().puzzles_solved, 0);
}

/// They look at the pair in hand alone, fill as much of the ghost as they can, and take back what is called wrong.
#[test]
fn a_beginner_who_only_follows_the_ghost_soon_finishes() {
    let all = Vec::from_iter((0..Placement::COUNT).filter_map(Placement::from_index));
    for (text, has_ghost) in steps_on_deals() {
        let shows_form = |bench: &mut Bench| bench.editor().view().ghosts.iter().any(|it| it.1 == Ghost::Form);
        if !shows_form(opened(&text).act(Action::Hint).think()) {
            assert!(!has_ghost);
            continue;
        }
        for seed in 0..4 {
            let (mut bench, mut dice, mut drops) = (opened(&text), fastrand::Rng::with_seed(seed), 0);
            while !bench.is_success() {
                // Without a ghost of its own, a step shows one for the first hint.
                if !has_ghost {
                    bench.act(Action::Hint).think();
                }
                let mut worth = |place: Placement| {
                    let ghosts = bench.act(Action::Aim(place)).editor().view().ghosts;
                    let (shadow, form): (Vec<_>, Vec<_>) = ghosts.iter().partition(|it| it.1 == Ghost::Shadow);
                    let each = shadow.iter().map(|(own, _)| match form.iter().find(|it| it.0.pos() == own.pos()) {
                        Some((spot, _)) if spot.cell() == own.cell() => 10,
                        Some((spot, _)) if spot.cell() == Cell::Nuisance => 3,
                        Some(_) => -100,
                        None => i32::from(own.pos().column() > 4),
                    });
                    each.sum::<i32>()
                };
                let mut places = all.clone();
                dice.shuffle(&mut places);
                places.sort_by_cached_key(|&place| -worth(place));
                for place in places {
                    drops += 1;
                    if !bench.place(&place.to_string()).think().words().contains("Take the pair back") {
                        break;
                    }
                    bench.act(Action::Undo);
                }
                assert!(drops <= 16, "seed {seed}: {}\n{}", bench.moves(), bench.words());
            }
        }
    }
}

#[test]
fn whoever_drops_pairs_anywhere_is_led_out_by_the_hints() {
    for (seed, (text, _)) in (0..).zip(steps_on_deals()) {
        let (mut bench, mut dice) = (opened(&text), fastrand::Rng::with_seed(seed));
        for _ in 0..6 {
            bench.place(&Placement::from_index(dice.usize(..Placement::COUNT)).unwrap().to_string());
        }
        bench.reload().solve_by_hints();
    }
}

#[test]
fn any_colouring_counts() {
    // The ghost has a red floor under green, and this has a green floor under red.
    let mut bench = opened("lesson: gtr\nat: 4");
    let floor = |bench: &Bench| bench.editor().view().ghosts[3].0.cell().letter();
    assert_eq!(floor(&bench), 'R');
    assert_eq!(floor(bench.place("1U")), 'G');
    bench.solve_by_hints();
    assert!(bench.moves().starts_with("GR1U"));
}

#[test]
fn a_wrong_move_is_told_at_once_and_can_be_taken_back() {
    let mut bench = opened("lesson: tail\nat: 4");
    let ghost = |bench: &Bench| bench.editor().view().ghosts.iter().filter(|it| it.1 == Ghost::Form).count();
    assert_eq!(bench.place("1U").says("covers the place").editor().view().faulty.len(), 2);
    assert_eq!(ghost(&bench), 7);
    bench.act(Action::Undo).place("4U").says("needs another colour").place("6U").says("Move 1: The form");
    assert_eq!(bench.press("h").think().says("Both puyos").moves(), "");

    opened("lesson: gtr\nat: 3").place("6U").think().says("the goal cannot be reached");
    opened("lesson: gtr\nat: 3").place("1D").think().says("The GTR was nearly built, and this breaks it");
    opened("lesson: tail\nat: 3").place("6U").think().says("This pops a group");
    opened("lesson: tail\nat: 3").place("1U").think().says("covers the place");
    let mut missed = opened("lesson: gtr\nat: 2");
    assert!(!missed.place("1U").think().says("Nothing popped").is_success());
    missed.choose(0).place("6D").says("You fired a 2-chain");
}

#[test]
fn a_chain_is_watched_in_place_again_and_again() {
    let mut bench = opened("lesson: stairs");
    for action in [Action::Play, Action::Play, Action::Place, Action::Hint] {
        assert_eq!(bench.act(Action::Move(1, 0)).editor().view().mode, Mode::Watch);
        assert!(bench.act(action).editor().view().frame.is_some() && bench.editor().view().card.is_none());
        assert_eq!(bench.act(Action::Skip).says("That was a 5-chain").moves(), "RY1U");
    }
    assert!(bench.reload().act(Action::Undo).editor().view().card.is_none());
    assert_eq!(bench.app.overview().lessons[1].steps_done, 1);
    bench.act(Action::Go(Screen::Trace)).act(Action::Lesson(Some("stairs".into()))).says("step 2 of 5");
}

#[test]
fn every_step_has_two_short_sentences_at_most_in_each_language() {
    let code = Regex::new("[1-6][UDLR]").unwrap();
    let texts = [Language::English, Language::Japanese, Language::Korean].map(|language| {
        let mut app = App::new([].into(), "", Host { words: Words { language, ..HOST.words }, ..HOST });
        let mut texts = Vec::new();
        for lesson in app.overview().lessons {
            app.act(Action::Lesson(Some(lesson.id)));
            texts.push(lesson.about);
            for _ in 0..lesson.steps {
                texts.push(app.editor().unwrap().view().task.unwrap().text);
                app.act(Action::TurnPage(1));
            }
        }
        texts
    });
    assert_eq!(texts[0].len(), 7 + 35);
    for (index, english) in texts[0].iter().enumerate() {
        assert!(english.is_ascii() && !texts[1][index].is_ascii() && !texts[2][index].is_ascii(), "{english}");
    }
    for text in texts.concat() {
        assert!(
            text.matches(['.', '。']).count() <= 2 && text.chars().count() <= 130 && !code.is_match(&text),
            "{text}"
        );
    }
}

#[test]
fn a_teachers_lesson_opens_from_a_link_and_has_progress_of_its_own() {
    let text = "\u{FEFF}Lesson： gtr\r\ntitle: 私のGTR\r\n\r\nstep:\r\nRRR...\r\nmoves: RG4U\r\nstep: 2連鎖\r\ndeal: １\r\nfire: 2";
    let mut bench = opened(text);
    bench.says("Watch this chain").press("↓.n").says("私のGTR, step 2 of 2").says("2連鎖").reload().says("step 2");
    assert_eq!(bench.app.overview().lessons[3].steps_done, 0);
    let link = bench.editor().lesson_text().unwrap();
    assert_eq!(opened(&link).says("step 2 of 2").editor().lesson_text().unwrap(), link);
    assert_eq!(opened("lesson: fold\nat: 9").editor().lesson_text().unwrap(), "at: 4\nlesson: fold\n");
}

#[test]
fn the_manuals_lesson_can_be_finished() {
    let manual = include_str!("../../docs/lessons.md");
    let mut bench = opened(manual.split("```").find_map(|block| block.strip_prefix("text")).unwrap());
    bench.solve_by_hints().choose(0).solve_by_hints().choose(0).solve_by_hints().says("Lesson done: My first GTR");
}

#[test]
fn a_fault_in_a_lesson_is_named() {
    for (text, cause) in [
        ("RRR...", "not a lesson"),
        ("lesson: ladders", "the lessons are popping, stairs"),
        ("lesson: a\ntitle: A", "1 to 100 steps"),
        ("lesson: a\ntitel: A\nstep:\ndeal: 1\nfire: 2", "`titel: A`"),
        ("lesson: a\nstep:\nRRR...", "step 1: a step needs"),
        ("lesson: a\nstep:\ndeal: 1", "step 1: a step needs"),
        ("lesson: a\nstep:\ndeal: 1\nfire: 2\nstep:\ndeal: 70000\nfire: 2", "step 2: `deal:` needs a whole number"),
        ("lesson: a\nstep:\ndeal: 1\nfire: 2\nfire: 3", "`fire:`"),
        ("lesson: a\nstep:\ndeal: 1\nja: あ\nfire: 2", "`ja:`"),
        ("lesson: a\nstep:\ndeal: 1\nfire: 2\nform: gtx", "is not a form"),
        ("lesson: a\nstep:\ndeal: 1\nfire: 2\nghost: AE/ABCDABC", "not a pattern"),
        ("lesson: a\nstep:\nOOOOOO\ndeal: 1\nfire: 2\nform: gtr", "cannot be built"),
        ("lesson: a\nstep:\nRRR...\npairs: RG\ngoal: win", "step 1: "),
    ] {
        let bench = opened(text);
        assert!(bench.app.message().contains(cause) && bench.app.editor().is_none(), "{text}: {}", bench.app.message());
    }
}

#[test]
fn a_beginner_is_told_what_has_changed_and_why() {
    opened("lesson: popping\nat: 2").place("1U").says("Nothing popped");
    opened("lesson: popping\nat: 5").place("3U").think().says("they have changed to fit it");
    opened("lesson: stairs\nat: 5")
        .place("3U")
        .place("3U")
        .place("3U")
        .place("3U")
        .press("h")
        .think()
        .says("The hint took");
    let mut bench = opened("lesson: tail\nat: 5");
    assert!(!bench.press("h").think().words().contains("Pop "), "{}", bench.words());
}
