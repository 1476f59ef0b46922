//! `puyo explain`

mod forms;
mod placements;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use puyo::{Cell, Explanation, ExplanationSearch, Field, Format, Link, Move, NearMiss, Obstacle, Scene, Suggestion};
use serde_json::{Value, json};

use self::placements::Placements;
use crate::cli::flags::{moves_flag, trace_command};
use crate::cli::io::input::FieldArgs;
use crate::cli::io::json::{self, SCHEMA, place, places};
use crate::cli::io::{file, messages, output, result};
use crate::cli::options::TextOrJson;
use crate::cli::puzzle::{Steps, parse_steps};
use crate::cli::status::Status;
use crate::cli::watch;
use crate::cli::words::{say, words};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_parser = parse_steps, conflicts_with_all = ["output", "deal"])]
    pairs: Option<Steps>,

    #[arg(long)]
    all: bool,

    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["format", "all"])]
    output: Option<PathBuf>,

    #[command(flatten)]
    coach: crate::cli::coach::CoachOptions,

    #[command(flatten)]
    field: FieldArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let picture = args.output.as_deref().map(|path| picture_format(path).map(|format| (path, format))).transpose()?;
    let mut scene = args.field.load()?;
    scene.make_room();
    if let Some(Steps(steps)) = &args.pairs {
        scene.set_turns(scene.moves().to_vec(), steps.clone())?;
    }
    let placements = args.placements(&scene)?;
    let mut search = ExplanationSearch::new(scene.field(), scene.moves(), scene.rules())?;
    watch::run_to_end(|work| (search.advance(work), search.progress()));
    let explanation = search.finish();
    let renderer = output::renderer_side_by_side().with_title(&args.field.source()?.title()).with_full_lists(args.all);
    match (picture, args.format) {
        (Some((path, format)), _) => {
            ensure!(
                !args.field.source()?.is_stored_at(path),
                say!("command.own-input", name = path.display().to_string())
            );
            file::write(path, |out| Ok(renderer.write_order(&explanation, format, out)?))?;
        }
        (None, TextOrJson::Json) => {
            let mut object = to_json(&explanation);
            object["forms"] = forms::to_json(&scene);
            if let Some(placements) = &placements {
                object["placements"] = placements.to_json();
            }
            output::to_stdout(|out| Ok(json::write_line(out, &object)?))?;
        }
        (None, TextOrJson::Text) => output::to_stdout(|out| {
            let trace = scene.trace();
            [trace.task(), trace.verdicts()]
                .concat()
                .iter()
                .try_for_each(|line| writeln!(out, "{}", words().say(line)))?;
            renderer.write_explanation(&explanation, &mut *out, |suggestion| args.how_to_try(suggestion, &scene))?;
            if let Some(sentence) = forms::sentence(&scene, args.coach.form) {
                writeln!(out, "{sentence}")?;
            }
            if let Some(placements) = &placements {
                placements.write(args.all, |moves| args.flags_to_go_on(&scene, moves), out)?;
            }
            if !args.all {
                writeln!(out, "\n{}", say!("command.explain.footer"))?;
            }
            Ok(())
        })?,
    }
    Ok(Status::Done)
}

fn picture_format(path: &Path) -> Result<Format> {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => Ok(Format::Png),
        Some(extension) if extension == "svg" => Ok(Format::Svg),
        _ => bail!(say!("command.explain.extension")),
    }
}

impl Args {
    fn placements(&self, scene: &Scene) -> Result<Option<Placements>> {
        // The coach builds a long chain, which is no help to someone who reads about a puzzle.
        let is_puzzle = scene.goal().is_some() && self.pairs.is_none() && self.format == TextOrJson::Text;
        if is_puzzle || self.output.is_some() {
            return Ok(None);
        }
        match Placements::find(scene, &self.coach) {
            // Pairs that merely came with the field are no reason to refuse the rest of the report.
            Err(error) if self.pairs.is_none() => {
                messages::note(say!("command.explain.no-advice", error));
                Ok(None)
            }
            found => Ok(found?),
        }
    }

    /// Flags for the same FIELD that play these moves after the scene's own.
    fn flags_to_go_on(&self, scene: &Scene, moves: &[Move]) -> String {
        if scene.moves().is_empty() || self.field.options.has_moves() {
            moves_flag(&[scene.moves(), moves].concat())
        } else {
            format!("--at {} {}", scene.moves().len(), moves_flag(moves))
        }
    }

    /// Flags for the same FIELD, or else a whole command.
    fn how_to_try(&self, suggestion: &Suggestion, scene: &Scene) -> String {
        /// A field with more cells makes too long a command to print.
        const LONGEST_ECHO: usize = 500;
        let moves = (!suggestion.moves().is_empty()).then(|| moves_flag(suggestion.moves()));
        match (suggestion.branch(), suggestion.field()) {
            // The user's own --moves would be replaced, and with them the game to branch from.
            (Some((at @ 1.., own)), _) if !self.field.options.has_moves() => format!("--at {at} {}", moves_flag(own)),
            (_, Some(field)) if field.width() * field.height() > LONGEST_ECHO => String::new(),
            (_, field) => {
                output::spaced(field.map(|field| trace_command(field, scene.rules())).into_iter().chain(moves))
            }
        }
    }
}

fn to_json(explanation: &Explanation) -> Value {
    let field = explanation.field();
    let order: Vec<Option<usize>> = field.cells().map(|(pos, _)| explanation.link_of(pos)).collect();
    json!({
        "schema": SCHEMA,
        "chains": explanation.given().chains(),
        "score": explanation.given().score(),
        "triggers": Vec::from_iter(explanation.triggers().iter().map(suggestion)),
        "extensions": Vec::from_iter(explanation.extensions().iter().map(suggestion)),
        "explained": result::value(field, explanation.report()),
        "order": Vec::from_iter(order.chunks(field.width())),
        "near_misses": Vec::from_iter(explanation.near_misses().iter().map(near_miss)),
        "joint_links": Vec::from_iter(explanation.joint_links().map(Link::number)),
        "fixes": Vec::from_iter(explanation.fixes().iter().map(suggestion)),
        "complete": explanation.stopped_at().is_none(),
        "stopped_at": explanation.stopped_at(),
    })
}

fn suggestion(suggestion: &Suggestion) -> Value {
    let changes = suggestion.changes().iter().map(|change| {
        json!({ "cell": place(change.pos()), "before": change.before().letter(), "after": change.after().letter() })
    });
    json!({
        "moves": output::spaced(suggestion.moves()),
        "chains": suggestion.chains(),
        "score": suggestion.score(),
        "reachable": suggestion.is_reachable(),
        "branch": suggestion.branch().map(|(at, moves)| json!({ "at": at, "moves": output::spaced(moves) })),
        "changes": Vec::from_iter(changes),
        "field": suggestion.field().map(Field::rows),
    })
}

fn near_miss(miss: &NearMiss) -> Value {
    let obstacle = match miss.obstacle() {
        Obstacle::HiddenRow { .. } => "hidden_row",
        Obstacle::Between { cell: Cell::Empty, .. } => "gap",
        Obstacle::Between { cell: Cell::Puyo(_), .. } => "wrong_color",
        Obstacle::Between { cell: Cell::Nuisance, .. } => "nuisance",
        Obstacle::Between { .. } => "special_cell",
        Obstacle::Alone { .. } => "alone",
        Obstacle::ShutIn { .. } => "shut_in",
        _ => "other",
    };
    json!({
        "color": miss.color().letter(),
        "cells": places(miss.cells()),
        "obstacle": obstacle,
        "at": miss.obstacle().pos().map(place),
    })
}
