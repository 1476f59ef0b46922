//! The rated ladder, the day's puzzle, and progress that comes from two places.

use puyo::Placement;
use puyo::app::shelf::{PROGRESS_KEY, Screen};
use puyo::app::{Action, backup};

use crate::Bench;

const DAY: u64 = 24 * 60 * 60 * 1000;

fn on_ladder(seed: u64) -> Bench {
    let mut bench = Bench::tab(&[].into(), "", seed);
    bench.act(Action::Go(Screen::Puzzles)).think();
    bench
}

impl Bench {
    fn solve_alone(&mut self) -> &mut Self {
        let scene = self.think().scene();
        let puzzle = puyo::Puzzle::new(scene.field(), &scene.steps(), scene.goal().unwrap(), scene.rules()).unwrap();
        for place in puyo::solve(&puzzle).unwrap().next().unwrap().placements() {
            self.place(&place.to_string());
        }
        self.says("Solved!")
    }

    fn miss(&mut self) -> &mut Self {
        let scene = self.think().scene();
        let moves = |place: &Placement| {
            scene.steps().iter().map(|step| puyo::Pair::from_step(step).unwrap().at(*place)).collect()
        };
        let fails = |place: &Placement| {
            let mut tried = scene.clone();
            tried.play(moves(place)).is_ok() && tried.verdict().unwrap().kind() == puyo::VerdictKind::Missed
        };
        let place = (0..Placement::COUNT).filter_map(Placement::from_index).find(fails).unwrap();
        for _ in scene.steps() {
            self.place(&place.to_string());
        }
        self.says("Not solved")
    }
}

#[test]
fn the_rating_chooses_the_difficulty_and_only_the_first_outcome_counts() {
    let mut bench = on_ladder(1);
    bench.says("rating 100, difficulty 1").solve_alone().says("Rating: 120 (+20)");
    bench.act(Action::Restart).miss().reload().says("rating 120");
    for _ in 0..3 {
        bench.act(Action::TurnPage(1)).solve_alone();
    }
    bench.choose(0).think().says("rating 240, difficulty 2").miss().says("Rating: 180 (−60)").says("come back");
    bench.choose(0).solve_alone().says("Rating: 180 (−60)");
    bench.choose(0).think().says("difficulty 1").solve_by_hints();
    let overview = bench.app.overview();
    assert_eq!((overview.ratings, overview.difficulty), (vec![120, 150, 190, 240, 180, 120], 1));
    assert_eq!(overview.bests, [("Highest rating".into(), "240".into()), ("Hardest puzzle".into(), "1".into())]);
    assert_eq!(overview.puzzles_solved, 6);
}

#[test]
fn a_missed_puzzle_comes_back_until_it_is_solved() {
    let mut bench = on_ladder(2);
    let missed = bench.rows();
    bench.miss();
    for _ in 0..4 {
        assert_eq!(bench.app.overview().returns_due, 0);
        bench.act(Action::TurnPage(1)).solve_alone();
    }
    assert_eq!(bench.choose(0).reload().says("a puzzle that you missed").rows(), missed);
    let rating = bench.app.overview().rating;
    assert_eq!(bench.miss().app.overview().returns_due, 0);
    bench.app.set_time(3 * DAY);
    assert_eq!(bench.app.overview().returns_due, 1);
    bench.act(Action::TurnPage(1)).think().says("difficulty");
    assert_eq!(bench.act(Action::TurnPage(1)).rows(), missed);
    let overview = bench.solve_alone().app.overview();
    assert_eq!((overview.returns_due, overview.rating), (0, rating));
}

#[test]
fn the_days_puzzle_follows_from_the_date_alone() {
    let daily = |seed: u64, time: u64| {
        let mut bench = Bench::tab(&[].into(), "", seed);
        bench.app.set_time(time);
        bench.act(Action::Daily).think().says("the day's puzzle");
        bench
    };
    let (mut bench, day) = (daily(1, 20_815 * DAY), 20_815 * DAY);
    assert_eq!(bench.rows(), daily(2, day + DAY - 1).rows());
    assert_ne!(bench.rows(), daily(1, day + DAY).rows());
    let overview = bench.solve_alone().app.overview();
    assert_eq!((overview.is_daily_solved, overview.rating), (true, 100));
    bench.choose(0).says("rating 100").act(Action::Daily).says("Solved!");
    bench.app.set_time(day + DAY);
    assert!(!bench.app.overview().is_daily_solved);
}

#[test]
fn a_chosen_difficulty_is_not_rated() {
    let mut bench = Bench::new();
    bench.act(Action::Difficulty(3)).solve_alone().reload().says("difficulty 3, puzzle 1, solved alone");
    assert!(bench.app.overview().ratings.is_empty());
    bench.act(Action::Difficulty(11)).says("from 1 to 10");
}

#[test]
fn an_import_is_a_union_in_either_order_and_however_often() {
    let [mut one, mut other] = [3, 4].map(on_ladder);
    one.storage.insert(PROGRESS_KEY.into(), include_str!("../data/stored/progress.txt").into());
    one.reload().solve_alone().act(Action::Lesson(None)).press("↓");
    other.app.set_time(DAY);
    other.solve_alone().choose(0).miss().act(Action::Lesson(Some("gtr".into()))).press("↓");
    let backups = [&one, &other].map(|bench| backup::write(bench.storage.clone()));
    for backup in [&backups[1], &backups[0], &backups[1]] {
        one.act(Action::Import(backup.clone()));
    }
    other.act(Action::Import(backups[0].clone()));
    assert_eq!(one.storage[PROGRESS_KEY], other.storage[PROGRESS_KEY]);
    let overview = one.app.overview();
    assert_eq!((overview.ratings, overview.puzzles_solved), (vec![120, 150, 100], 3));
    assert_eq!(overview.lessons.iter().map(|lesson| lesson.steps_done).sum::<usize>(), 2);
}

#[test]
fn a_tab_mends_progress_that_another_wrote_over() {
    let [mut one, mut other] = [3, 4].map(on_ladder);
    one.solve_alone();
    one.storage = other.act(Action::Lesson(None)).press("↓").storage.clone();
    let overview = one.act(Action::Sync(one.storage.clone())).reload().app.overview();
    assert_eq!((overview.rating, overview.lessons[0].steps_done), (120, 1));
    // What the person has deleted stays deleted.
    assert_eq!(one.act(Action::Sync([].into())).app.overview().rating, 100);
}

#[test]
fn stored_events_are_read_for_ever() {
    let stored = include_str!("../data/stored/progress-2.txt");
    let mut bench = Bench::tab(&[(PROGRESS_KEY.into(), stored.into())].into(), "", 1);
    bench.app.set_time(20_820 * DAY);
    let overview = bench.app.overview();
    assert_eq!((overview.ratings, overview.returns_due, overview.is_daily_solved), (vec![120, 100], 2, true));
    assert_eq!((overview.lessons[0].steps_done, overview.games.len(), overview.games[0].links), (1, 1, 6));
    assert_eq!(bench.act(Action::Go(Screen::Practise)).says("10-chain within 30").storage[PROGRESS_KEY], stored);
    bench.act(Action::Ladder).says("a puzzle that you missed").solve_alone().choose(0).think();
    bench.act(Action::TurnPage(1)).says("from a game of yours").place("2L").says("Solved!");
}
