//! Two tabs on one storage, used carelessly.

use std::collections::{BTreeMap, BTreeSet};

use puyo::app::Action;
use puyo::app::action::Prompt;
use puyo::app::learn::game::Target;
use puyo::app::learn::lesson::Lesson;
use puyo::app::record::Record;
use puyo::app::shelf::{Entry, PROGRESS_KEY, Screen};
use puyo::app::source::Source;

use crate::{Bench, record, spaced};

const SCREENS: [Screen; 6] =
    [Screen::Build, Screen::Practise, Screen::Puzzles, Screen::Learn, Screen::Trace, Screen::Review];

/// Each line of a record that has moves, after the field that it starts from.
fn lines(record: &Record) -> impl Iterator<Item = String> {
    let all = record.lines.iter().map(|line| &line.moves[..]).chain([record.scene.moves()]);
    all.filter(|moves| !moves.is_empty())
        .map(|moves| format!("{} {} ", record.scene.field().rows().concat(), spaced(moves)))
}

fn stored_lines(storage: &BTreeMap<String, String>) -> Vec<String> {
    let mut texts = Vec::new();
    for (_, json) in storage.iter().filter(|(key, _)| key.starts_with("puyo.work.")) {
        let Entry { work, screen, .. } = serde_json::from_str(json).unwrap();
        if !matches!(screen, Screen::Trace | Screen::Review) {
            texts.extend(work.source.map(|source| source.text).into_iter().chain(work.earlier));
            texts.extend(work.attempts.into_iter().map(|(_, text)| text));
        }
    }
    texts.iter().flat_map(|text| Vec::from_iter(lines(&record(text)))).collect()
}

fn act_at_random(bench: &mut Bench, dice: &mut fastrand::Rng) {
    let screen = SCREENS[if dice.bool() { dice.usize(..4) } else { dice.usize(..6) }];
    match dice.u8(..36) {
        0 | 1 => bench.act(Action::Go(screen)),
        2 => bench.act(Action::TakeTo(screen)),
        3 => bench.act(Action::Fill(Prompt::Deal, "7".into())),
        4 => bench.act(Action::Fill(Prompt::Pairs, "RG BB YP".into())),
        5 => bench.act(Action::Open(Screen::Puzzles, Source::new(include_str!("../data/stored/set.txt")).into())),
        6 => bench.act(Action::Paste("RG....\npairs: RR GG BB".into())),
        7 => bench
            .act([Action::Clear, Action::Level(1), Action::TurnPage(1), Action::TurnPage(-1)][dice.usize(..4)].clone()),
        8 | 9 => {
            let shown = |bench: &Bench| bench.app.editor().map(|editor| (editor.view().heading, bench.moves()));
            let before = (shown(bench), bench.app.editor().map(|editor| editor.view().target));
            bench.reload();
            assert_eq!((shown(bench), bench.app.editor().map(|editor| editor.view().target)), before);
            bench
        }
        10 => bench.act([Action::Ladder, Action::Difficulty(1)][dice.usize(..2)].clone()).think(),
        11 => bench.act(Action::Lesson(dice.choice(Vec::from_iter(Lesson::ids())).map(Into::into))),
        12 => bench.act(Action::Target(dice.bool().then_some(Target { links: 1, pairs: 2 }))),
        13 => bench.act(Action::Daily),
        _ => bench.press(
            dice.choice(["↓", "←↓", "→↓", "←←x↓", "→→→↓", "u", "uuu", "U", "d", "D", "<", "]", "\t", "R", "m"])
                .unwrap(),
        ),
    };
}

#[test]
fn no_move_that_was_played_and_no_progress_is_ever_lost() {
    for seed in 0..12 {
        let (mut dice, mut storage, mut played) = (fastrand::Rng::with_seed(seed), BTreeMap::new(), BTreeSet::new());
        let mut tabs = [1, 2].map(|tab| Bench::tab(&storage, "", 2 * seed + tab));
        for _ in 0..150 {
            // Nothing is played on the other screens, so a tab seldom stays there.
            for tab in tabs.iter_mut().filter(|tab| tab.app.editor().is_none()).take(dice.usize(..2)) {
                tab.act(Action::Go(Screen::Practise));
            }
            // A tab that is duplicated starts with a copy of the other's own storage.
            if dice.u8(..30) == 0 {
                tabs[1] = Bench::tab(&storage, &tabs[0].tab, dice.u64(..));
            }
            let bench = &mut tabs[dice.usize(..2)];
            bench.storage = storage.clone();
            bench.act(Action::Sync(bench.storage.clone()));
            act_at_random(bench, &mut dice);
            let events = |storage: &BTreeMap<String, String>| {
                let lines = storage.get(PROGRESS_KEY).into_iter().flat_map(|text| text.lines());
                BTreeSet::from_iter(lines.filter(|line| line.starts_with('{')).map(String::from))
            };
            assert!(events(&storage).is_subset(&events(&bench.storage)), "seed {seed} lost progress");
            // A step of a lesson that is done starts afresh, and only the progress remembers it.
            let editor = bench.app.editor().filter(|_| bench.app.view().screen != Screen::Learn);
            played.extend(editor.iter().flat_map(|editor| Vec::from_iter(lines(&editor.record()))));
            storage = bench.storage.clone();
        }
        assert!(storage[PROGRESS_KEY].lines().count() > 3, "seed {seed} made next to no progress");
        let stored = stored_lines(&storage);
        assert!(played.len() > 5, "seed {seed} played next to nothing");
        for line in played {
            assert!(stored.iter().any(|kept| kept.starts_with(&line)), "seed {seed} lost {line}");
        }
    }
}
