//! `puyo practice`

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use puyo::Opening;
use puyo::app::learn::game::Target;
use puyo::app::learn::lesson::Lesson;
use puyo::app::progress::Progress;
use puyo::app::shelf::{PROGRESS_KEY, Screen, Stored};
use puyo::app::source::Source;
use puyo::app::{Action, App};

use super::edit::opening::WorkArgs;
use super::edit::session::{Session, now};
use super::edit::store::Store;
use super::edit::{overview, progress};
use crate::cli::io::messages;
use crate::cli::options::{parse, with_help};
use crate::cli::status::Status;
use crate::cli::words::say;

/// What says which pairs are to be placed.
const WORK: [&str; 6] = ["opening", "target", "deal", "pairs", "goal", "field"];

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NAME", group = "run", conflicts_with_all = WORK, conflicts_with = "seed")]
    lesson: Option<Option<PathBuf>>,

    #[arg(long, group = "run", conflicts_with_all = WORK)]
    ladder: bool,

    #[arg(long, group = "run", conflicts_with_all = WORK, conflicts_with = "seed")]
    daily: bool,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10))]
    #[arg(group = "run", conflicts_with_all = WORK)]
    difficulty: Option<u8>,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    #[arg(group = "run", conflicts_with_all = WORK)]
    level: Option<u8>,

    #[arg(long, value_name = "LINKS/PAIRS", value_parser = parse_target)]
    target: Option<ChosenTarget>,

    #[arg(long, value_name = "PATTERN", value_parser = parse::<Opening>, conflicts_with_all = ["deal", "seed", "pairs", "field"])]
    opening: Option<Opening>,

    #[arg(long, group = "run", conflicts_with_all = WORK, conflicts_with = "seed")]
    record: bool,

    #[command(flatten)]
    work: WorkArgs,
}

#[derive(Clone)]
struct ChosenTarget(Option<Target>);

pub fn run(args: &Args) -> Result<Status> {
    ensure!(args.record || io::stdout().is_terminal(), say!("editor.practice-needs-terminal"));
    let (progress, note) = progress::update(&Progress::default());
    note.iter().for_each(messages::note);
    if args.record {
        return overview::print(&progress);
    }
    let (mut app, store) = args.start([(PROGRESS_KEY.into(), progress.to_string())].into())?;
    if let Some(ChosenTarget(target)) = args.target {
        ensure!(app.view().screen == Screen::Practise, say!("practice.target-of-puzzle"));
        app.act(Action::Target(target));
    }
    note.into_iter().for_each(|note| app.act(Action::Say(note)));
    Session::new(app, store).run()
}

impl Args {
    fn start(&self, items: BTreeMap<String, String>) -> Result<(App, Store)> {
        let (host, mut screen) = (self.work.host(), Screen::Puzzles);
        let run = if let Some(name) = &self.lesson {
            screen = Screen::Learn;
            Stored { collection: name.as_deref().map(|name| self.lesson_named(name)).transpose()?, ..Stored::default() }
        } else if self.daily {
            Stored::daily(now())
        } else if self.ladder || self.level.is_some() || self.difficulty.is_some() {
            let (level, difficulty) = (self.level.map(usize::from), self.difficulty.map(usize::from));
            Stored { level, difficulty, seed: self.work.seed, ..Stored::default() }
        } else {
            let input = self.work.read()?;
            let puzzles = if input.records.len() > 1 {
                input.records.into_iter().try_for_each(|record| record.map(drop))?;
                input.text
            } else {
                let (record, store) = self.work.open(input)?;
                if record.scene.goal().is_none() {
                    let mut app = App::on(Screen::Practise, record, self.opening.clone(), self.work.rules(), host)?;
                    app.set_time(now());
                    app.act(Action::Sync(items));
                    return Ok((app, store));
                }
                Source::new(record.text()?)
            };
            Stored { collection: Some(puzzles), ..Stored::default() }
        };
        Ok((App::solving(screen, &run, items, now(), host)?, Store::default()))
    }

    /// The name of a lesson of the course comes before a file of that name.
    fn lesson_named(&self, name: &Path) -> Result<Source> {
        let id = name.to_string_lossy();
        let is_path = name.exists() || id.contains(['.', '/', '\\']) || id == "-";
        if Lesson::ids().any(|known| known == id) || !is_path {
            return Ok(Source::new(Lesson::reference(&id)));
        }
        Ok(Source::new(self.work.text_of(name)?))
    }
}

fn parse_target(text: &str) -> Result<ChosenTarget, String> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(ChosenTarget(None));
    }
    let numbers = text.split_once('/').and_then(|(links, pairs)| links.parse().ok().zip(pairs.parse().ok()));
    let (links, pairs) = numbers.ok_or_else(|| say!("practice.bad-target"))?;
    Target { links, pairs }.checked().map(|target| ChosenTarget(Some(target))).map_err(|error| with_help(&error))
}
