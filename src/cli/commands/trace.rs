//! `puyo trace`

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use puyo::{Coords, Detail, Event, Field, Format, Renderer, Scene, Theme};
use serde_json::json;

use crate::cli::io::input::FieldArgs;
use crate::cli::io::progress::Progress;
use crate::cli::io::{file, json, messages, output};
use crate::cli::options::DetailName;
use crate::cli::status::Status;
use crate::cli::trigger::FireOption;
use crate::cli::words::{say, words};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "steps")]
    detail: DetailName,

    #[command(flatten)]
    view: ViewArgs,

    #[arg(long, value_name = "A..B", value_parser = parse_links)]
    links: Option<RangeInclusive<usize>>,

    #[arg(long, value_name = "N")]
    columns: Option<NonZeroU8>,

    #[arg(long)]
    format: Option<FormatName>,

    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    field: FieldArgs,
}

#[derive(clap::Args)]
struct PictureArgs {
    #[arg(long, conflicts_with_all = ["detail", "links", "columns"])]
    diagram: bool,

    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,

    #[arg(long)]
    theme: Option<ThemeName>,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Renderer::MAX_SCALE as i64))]
    scale: Option<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ThemeName {
    Light,
    Dark,
}

impl PictureArgs {
    /// Refuses an option that would do nothing in this format.
    fn check(&self, format: FormatName, has_file: bool) -> Result<()> {
        let is_still = matches!(format, FormatName::Svg | FormatName::Png);
        let is_image = is_still || format == FormatName::Gif;
        let is_picture = is_image || format == FormatName::Html;
        ensure!(!self.diagram || is_still && has_file, say!("command.trace.diagram-format"));
        ensure!(self.scale.is_none() || is_image, say!("command.trace.scale-format"));
        ensure!(self.caption.is_none() || is_picture, say!("command.trace.picture-only", option = "--caption"));
        ensure!(self.theme.is_none() || is_picture, say!("command.trace.picture-only", option = "--theme"));
        Ok(())
    }

    fn apply(&self, renderer: Renderer) -> Renderer {
        let renderer = renderer
            .with_diagram(self.diagram)
            .with_caption(self.caption.as_deref().unwrap_or_default())
            .with_scale(self.scale.map_or(1, usize::from));
        match self.theme {
            Some(ThemeName::Light) => renderer.with_theme(Theme::Light),
            Some(ThemeName::Dark) => renderer.with_theme(Theme::Dark),
            None => renderer,
        }
    }
}

/// The options that `trace` and `play` share.
#[derive(clap::Args)]
pub struct ViewArgs {
    #[command(flatten)]
    pub trigger: FireOption,

    #[arg(long, default_value = "game")]
    coords: CoordsName,
}

#[derive(Clone, Copy, ValueEnum)]
enum CoordsName {
    Game,
    Array,
}

impl ViewArgs {
    pub fn coords(&self) -> Coords {
        match self.coords {
            CoordsName::Game => Coords::Game,
            CoordsName::Array => Coords::Array,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum FormatName {
    Text,
    Plain,
    Json,
    Svg,
    Png,
    Gif,
    Html,
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format()?;
    args.picture.check(format, args.output.is_some())?;
    let is_binary = matches!(format, FormatName::Png | FormatName::Gif);
    ensure!(!is_binary || args.output.is_some() || !io::stdout().is_terminal(), say!("command.trace.binary"));
    let source = args.field.source()?;
    if let Some(path) = &args.output {
        ensure!(!source.is_stored_at(path), say!("command.own-input", name = path.display().to_string()));
    }
    let mut scene = args.field.load()?;
    // Except in a puzzle, a diagram finds the trigger itself, and marks it as not played.
    let finds_trigger = args.picture.diagram && scene.goal().is_none();
    let note = if finds_trigger { None } else { args.view.trigger.apply(&mut scene) };
    match &args.output {
        Some(path) => {
            let has_color = anstream::ColorChoice::global() == anstream::ColorChoice::Always;
            file::write(path, |out| {
                args.write(&scene, format, Renderer::new().with_language(words().language).with_color(has_color), out)
            })?;
        }
        None => output::to_stdout(|out| args.write(&scene, format, output::renderer(), out))?,
    }
    // The note comes last, so that a long trace does not push it off the screen.
    if let Some(note) = note {
        messages::note(note);
    }
    Ok(Status::Done)
}

impl Args {
    fn format(&self) -> Result<FormatName> {
        let extension = self.output.as_deref().and_then(Path::extension).map(|extension| extension.to_string_lossy());
        let extension = extension.unwrap_or_default().to_lowercase();
        let name = match extension.as_str() {
            "" | "txt" | "log" => "text",
            "jsonl" => "json",
            "htm" => "html",
            other => other,
        };
        self.format
            .or_else(|| FormatName::from_str(name, false).ok())
            .with_context(|| say!("command.trace.extension", extension))
    }

    fn write(&self, scene: &Scene, format: FormatName, renderer: Renderer, out: &mut dyn Write) -> Result<()> {
        let trace = scene.trace();
        let format = match format {
            FormatName::Json => return Ok(self.write_json(scene, trace, out)?),
            FormatName::Plain => return Ok(self.write_plain(scene, trace, out)?),
            FormatName::Text => Format::Text,
            FormatName::Svg => Format::Svg,
            FormatName::Png => Format::Png,
            FormatName::Gif => Format::Gif,
            FormatName::Html => Format::Html,
        };
        let mut renderer = self
            .picture
            .apply(renderer)
            .with_title(&self.field.source()?.title())
            .with_detail(self.detail.into())
            .with_coords(self.view.coords());
        if let Some(links) = &self.links {
            renderer = renderer.with_links(links.clone());
        }
        if let Some(columns) = self.columns {
            renderer = renderer.with_columns(columns.get().into());
        }
        renderer.check(format)?;
        let progress = Progress::new(&say!(
            "command.bar.snapshots",
            bar = "{wide_bar}",
            done = "{pos}",
            all = "{len}",
            time = "{eta_precise}"
        ));
        let report = renderer
            .write_with_progress(trace, format, &mut *out, |done, all| progress.show(done as u64, Some(all as u64)))
            .map_err(|error| match error.kind() {
                io::ErrorKind::InvalidInput if self.picture.diagram => anyhow!(messages::cause(&error)),
                io::ErrorKind::InvalidInput => anyhow!(say!("command.trace.too-much", error = messages::cause(&error))),
                _ => error.into(),
            })?;
        drop(progress);

        let chains = report.outcome().chains();
        if chains > 0 && self.links.as_ref().is_some_and(|links| *links.start() > chains) {
            messages::note(say!("command.trace.past-last-link", chains));
        }
        Ok(())
    }

    fn shows_link(&self, number: usize) -> bool {
        self.links.as_ref().is_none_or(|links| links.contains(&number))
    }

    fn write_plain(&self, scene: &Scene, trace: puyo::Trace, out: &mut dyn Write) -> io::Result<()> {
        let rows = |field: &Field| scene.spell(field).join("\n");
        writeln!(out, "{}", rows(scene.field()))?;
        for event in trace {
            if let Event::Link { link, field, .. } = event
                && self.shows_link(link.number())
            {
                writeln!(out, "\n{}", rows(&field))?;
            }
        }
        Ok(())
    }

    fn write_json(&self, scene: &Scene, trace: puyo::Trace, out: &mut dyn Write) -> io::Result<()> {
        let detail = Detail::from(self.detail);
        // Calls come before the event that says which link they belong to.
        let mut calls = Vec::new();
        for event in trace.with_calls(detail > Detail::Steps) {
            let is_wanted = match &event {
                Event::Search { .. } | Event::Walk { .. } => {
                    calls.push(event);
                    continue;
                }
                Event::Link { link, .. } => self.shows_link(link.number()),
                Event::Start { .. } | Event::End { .. } => true,
                _ => self.links.is_none(),
            };
            if is_wanted {
                let each_call = calls
                    .iter()
                    .filter(|_| detail == Detail::Cells)
                    .filter_map(|call| json::event(call, scene.field()));
                for line in each_call.chain(passes(&calls)).chain(json::event(&event, scene.field())) {
                    json::write_line(out, &line)?;
                }
            }
            calls.clear();
        }
        Ok(())
    }
}

/// What the search and walk passes of one link marked, in the order in which they did.
fn passes(calls: &[Event]) -> Option<serde_json::Value> {
    let (mut searched, mut walked) = (Vec::new(), Vec::new());
    for call in calls {
        match *call {
            Event::Search { pos, .. } => searched.push(json::place(pos)),
            Event::Walk { pos, .. } => walked.push(json::place(pos)),
            _ => {}
        }
    }
    (!calls.is_empty()).then(|| json::tagged("passes", json!({ "searched": searched, "walked": walked })))
}

fn parse_links(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let bound = |text: &str, open: usize| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match bound(first, 1).zip(bound(last, usize::MAX)) {
        Some((first, last)) if (1..=last).contains(&first) => Ok(first..=last),
        _ => Err(say!("command.value.links")),
    }
}
