//! `puyo edit`
//!
//! `work` is what is edited and `editor` what is done to it; neither knows of a terminal.

mod advice;
mod advisor;
#[path = "../../../workbench/deck.rs"]
mod deck;
#[path = "../../../workbench/editor.rs"]
mod editor;
mod form;
#[path = "../../../workbench/hand.rs"]
mod hand;
#[path = "../../../workbench/history.rs"]
mod history;
#[path = "../../../workbench/keys.rs"]
mod keys;
mod store;
#[cfg(test)]
mod tests;
mod view;
#[path = "../../../workbench/work.rs"]
mod work;

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::Event;
use puyo::{Detail, Field, Rules, Scene};

use self::advisor::Advisor;
use self::deck::Deck;
use self::editor::{Editor, share_url};
use self::store::Store;
use self::view::View;
use self::work::Work;
use crate::cli::flags::flag;
use crate::cli::io::input::{FieldArgs, Source};
use crate::cli::io::{messages, output};
use crate::cli::puzzle::PuzzleOptions;
use crate::cli::screen::field::Paint;
use crate::cli::screen::player::{self, Player};
use crate::cli::screen::terminal::{Input, Options, Terminal};
use crate::cli::status::Status;

const EXAMPLES: &str = "\
Examples:
  puyo edit new.txt                    Start from an empty field
  puyo edit --seed 7                   Place the pairs of a deal
  puyo edit URL --at 20                Try a game again from move 20
  puyo edit puzzle.txt --pairs RB,GB --goal \"chain 3\"

The arrows move, r g b y p o paint, u undoes, s saves, ? lists the keys, q leaves.";

/// Build a chain, and see what it does as you go
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("field", |field| field.help("A file, which need not exist yet, or a simulator's URL")))]
pub struct Args {
    /// Deal pairs; a seed's deal never changes
    #[arg(long, value_name = "N", conflicts_with = "pairs")]
    seed: Option<u64>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    field: FieldArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), "`puyo edit` needs a terminal");
    let options = &args.field.options;
    let source = (args.field.field.is_some() || !io::stdin().is_terminal()).then(|| args.field.source()).transpose()?;
    let is_blank = |path: &std::path::Path| path.metadata().map_or(true, |file| file.is_file() && file.len() == 0);
    let mut scene = match source {
        Some(source) if !matches!(source, Source::File(path) if is_blank(path)) => source.read(options)?,
        _ => {
            let sized = options
                .size()
                .map(|(width, height)| puyo::Reader::new().with_size(width, height).read("."))
                .transpose()?;
            options.apply(sized.unwrap_or_else(|| Scene::new(Field::default(), Rules::game())), None)?
        }
    };
    let notes = scene.notes();
    args.puzzle.apply(&mut scene)?;
    scene.make_room();
    if args.seed.is_some() {
        scene.set_next_steps(Vec::new())?;
    }
    let store = match source {
        Some(Source::File(path)) if path.is_file() || !path.exists() => Store::open(path, options.translates_file())?,
        _ => Store::default(),
    };
    let mut editor = Editor::new(Work::new(scene, args.seed.map(Deck::new))?, store);
    if editor.work().pair().is_some() && editor.work().scene().goal().is_none() {
        editor.attempt(Editor::take_pair);
    }
    editor.message = notes.first().map(|note| note.worded(flag)).unwrap_or_default();
    edit(editor)
}

/// Edits a field that has no file yet.
pub fn run_on(mut scene: Scene) -> Result<Status> {
    scene.make_room();
    edit(Editor::new(Work::new(scene, None)?, Store::default()))
}

fn edit(mut editor: Editor) -> Result<Status> {
    if let Some(path) = editor.store.rescued() {
        editor.message = format!("Work that was never saved is in {}; open it, or delete it.", path.display());
        messages::note(&editor.message);
    }
    let ended =
        Terminal::enter(Options { captures_mouse: true }).and_then(|mut terminal| interact(&mut editor, &mut terminal));
    if !editor.has_quit && !editor.is_saved() {
        let path = editor.store.rescue(editor.work().scene())?;
        messages::note(format_args!("unsaved work went to {}", path.display()));
    }
    ended?;
    if let Some(url) = share_url(editor.work().scene()).ok().filter(|_| editor.has_quit) {
        output::to_stdout(|out| Ok(writeln!(out, "{url}")?))?;
    }
    Ok(Status::Done)
}

fn interact(editor: &mut Editor, terminal: &mut Terminal) -> Result<()> {
    /// How soon advice shows once it is ready.
    const TICK: Duration = Duration::from_millis(20);
    let paint = Paint { has_color: output::has_color() };
    let (advisor, mut view) = (Advisor::start()?, View::new(paint));
    let (mut asked, mut is_stale) = (None, true);
    while !editor.has_quit {
        if asked.replace(editor.history.number()) != Some(editor.history.number()) {
            advisor.ask(editor.history.number(), editor.work());
        }
        for (number, advice) in advisor.answers.try_iter() {
            editor.hear(number, advice);
            is_stale = true;
        }
        if std::mem::replace(&mut is_stale, true) {
            terminal.draw(|screen| view.draw(editor, screen))?;
        }
        match terminal.wait(TICK)? {
            Input::Event(Event::Key(key)) => keys::press(editor, key),
            Input::Event(Event::Mouse(event)) if editor.dialog.is_none() => {
                view.click(editor, event).into_iter().for_each(|action| editor.attempt(|editor| editor.act(action)));
            }
            Input::Event(_) => {}
            Input::Nothing => is_stale = false,
            Input::Signal | Input::Closed => break,
        }
        if let Some(scene) = editor.to_play.take() {
            let mut player = Player::new(&scene, "q goes back to the editor".into(), Detail::Steps, paint.has_color)?;
            player.start_playing();
            player::play(&mut player, terminal)?;
            if player.wants_editor {
                let field = player.snapshot(&scene)?.field().clone();
                editor.attempt(|editor| editor.history.apply(|work| work.set_field(field)));
            }
        }
    }
    Ok(())
}
