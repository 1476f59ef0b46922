//! Saving, with the command's own arguments and real files but no terminal.

use std::fs;
use std::path::PathBuf;

use clap::Parser;
use puyo::{Reader, Scene};
use tempfile::TempDir;

use super::opening::WorkArgs;
use super::session::host;
use super::store::Store;
use puyo::app::dialog::Dialog;
use puyo::app::keys::Key;
use puyo::app::shelf::Screen;
use puyo::app::{Action, App, Editor, Effect};

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: WorkArgs,
}

struct Desk {
    folder: TempDir,
    app: App,
    store: Store,
}

impl Desk {
    fn open(text: &str, flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("field.txt");
        fs::write(&path, text).unwrap();
        let command = Command::parse_from(["edit", path.to_str().unwrap()].into_iter().chain(flags.split_whitespace()));
        let (record, store) = command.args.open(command.args.read().unwrap()).unwrap();
        Self { folder, app: App::on(Screen::Build, record, None, command.args.rules(), host()).unwrap(), store }
    }

    fn editor(&self) -> &Editor {
        self.app.editor().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The file's text afterwards, and whether a question is open.
    fn press(&mut self, typed: &str) -> (String, bool) {
        let named = [('←', Key::Left), ('→', Key::Right), ('↓', Key::Down), ('\t', Key::Tab), ('\n', Key::Enter)];
        for letter in typed.chars() {
            let key = named.iter().find(|(name, _)| *name == letter).map_or(Key::Char(letter), |&(_, key)| key);
            self.app.act(Action::Press(key));
            for effect in self.app.take_effects() {
                if let Effect::Write { destination } = effect {
                    let written = self.store.write(&destination, &self.editor().record());
                    self.app.written(destination, written);
                }
            }
        }
        let asks = matches!(self.editor().view().dialog, Some(Dialog::Overwrite(..)));
        (fs::read_to_string(self.path("field.txt")).unwrap(), asks)
    }
}

fn saved(before: &str, keys: &str) -> (String, bool) {
    Desk::open(before, "").press(keys)
}

fn scene(text: &str) -> Scene {
    let mut scene = Reader::new().read(text).unwrap();
    scene.make_room();
    scene
}

#[test]
fn a_save_keeps_comments_alphabet_and_size() {
    let before = "// mine\r\n/* two\r\n lines */\r\n0g00 // top\r\n# between them\r\nrrg0\r\n// last\r\n";
    assert_eq!(saved(before, "gs"), (before.replace("rrg0", "grg0"), false));
    assert_eq!(saved("RG\n", "Rs").0, "R.\nRG\n");
    assert_eq!(saved("2 3\n0000000000\n1100000000\n", "2s").0, "2 3\n0000000000\n2100000000\n");
}

#[test]
fn moves_pairs_and_goal_survive_a_save() {
    let read = scene(&saved("// puzzle\nRRR...\n", "nRB GG\ntchain 2+\n\t↓s").0);
    assert_eq!((read.moves().len(), read.next_steps().len(), read.goal().unwrap().text()), (1, 1, "chain 2+".into()));
    assert_eq!(read.rules().visible_rows(), Some(12));
}

#[test]
fn lines_and_deal_are_saved_once_however_often() {
    let (first, _) = Desk::open("// mine\nRG....\n", "--seed 7").press("↓↓u→↓s");
    assert!(first.ends_with("// puyo seed: 7, next pair 6\n// puyo lines: RY3U YR3U\n"), "{first}");
    assert_eq!(saved(&first, "ss"), (first.clone(), false));
    assert_eq!(Desk::open(&first, "--seed 7").press("s"), (first.clone(), false));
    assert!(Reader::new().read(&first).unwrap().notes().is_empty());
}

#[test]
fn a_save_asks_before_it_destroys_anything() {
    for page in
        ["rows = [\n \".G\",\n \"RR\",\n]\n", ",G\nR,R\n", ".G..\nRRGB\n18\n", "// .G\n// RR\n", "Title\n.G..\nRRGB\n"]
    {
        assert_eq!(saved(page, "bs"), (page.into(), true), "{page}");
        assert_eq!(saved(page, "bsn").0, page);
        assert!(scene(&saved(page, "bsy").0).field().rows()[12].starts_with('B'), "{page}");
    }
    let mut desk = Desk::open("RG\n", "");
    fs::write(desk.path("field.txt"), "YY\n").unwrap();
    assert_eq!(desk.press("bs"), ("YY\n".into(), true));
    assert_eq!(desk.press("y").0, "BG/\n");

    let puzzle = "RRR...\npairs: RB GG\ngoal: chain 1\n";
    for flags in ["--seed 3", "--deal 3", "--pairs YY", "--goal 2-chain"] {
        assert_eq!(Desk::open(puzzle, flags).press("s"), (puzzle.into(), true), "{flags}");
    }
}

#[test]
fn a_save_asks_before_it_drops_the_moves_of_the_file() {
    let game = Desk::open("RG....\n", "--seed 7").press("↓↓u→↓s").0;
    assert!(!saved(&game, "uu←↓s").1);
    assert_eq!(saved(&game, "Ds"), (game.clone(), true));
    assert_eq!(saved(&game, "\tBs"), (game.clone(), true));
}

#[test]
fn rules_that_are_flags_are_saved() {
    let read = scene(&Desk::open("", "--pop 3").press("RRRs").0);
    assert_eq!(puyo::simulate(read.field(), read.rules()).chains(), 1);
    let game = saved("RG....\n", "nRB\ns").0;
    assert_eq!(Desk::open(&game, "--visible-rows 13").press("s").0, game.replace("12", "13"));
    let contest = "2 3\n0000000000\n1100000000\n";
    assert_eq!(Desk::open(contest, "--pop 5").press("s").0, contest.replace("2 3", "2 5"));
}

#[test]
fn the_same_deal_again_goes_on_with_no_question() {
    let first = Desk::open("", "--deal 7").press("↓s").0;
    let (second, asks) = Desk::open(&first, "--deal 7").press("→↓s");
    assert_eq!((scene(&second).moves().len(), asks), (2, false));
}

#[test]
fn a_failed_or_declined_save_keeps_the_old_name() {
    let mut desk = Desk::open("RG....\n", "");
    fs::write(desk.path("taken.txt"), "mine").unwrap();
    desk.press(&format!("bS{}\n", desk.path("nowhere/x.txt").display()));
    assert!(desk.app.message().starts_with("cannot write"));
    assert!(desk.press(&format!("S{}\n", desk.path("taken.txt").display())).1);
    assert_eq!(desk.press("ns").0, "BG....\n");
    assert_eq!(fs::read_to_string(desk.path("taken.txt")).unwrap(), "mine");
}

#[test]
fn an_export_fires_the_chain_and_is_no_save() {
    let mut desk = Desk::open("GRBY..\nGGRBY.\nRRBBYY\n", "");
    desk.press(&format!("→→→→→OE{}\n", desk.path("chain.html").display()));
    assert!(fs::read_to_string(desk.path("chain.html")).unwrap().contains("link 4"));
    assert!(!desk.editor().is_saved() && desk.store.name().unwrap() == "field.txt");
}

#[test]
fn editors_that_close_at_once_each_leave_a_private_file() {
    let desk = Desk::open("RG....\n", "");
    let (store, record, start) = (&desk.store, desk.editor().record(), std::sync::Barrier::new(8));
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                start.wait();
                store.rescue(&record).unwrap();
            });
        }
    });
    let rescued = Vec::from_iter(store.rescued().into_iter().filter(|path| path.starts_with(&desk.folder)));
    assert_eq!(rescued.len(), 8);
    for path in rescued {
        assert_eq!(fs::read_to_string(&path).unwrap(), "RG....\n");
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);
    }
}
