//! `puyo review`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use puyo::{Grade, Judgement, Move, Notation, Reason, Remark, RemarkKind, Review, ReviewedMove, Rules, Scene, Step};
use serde_json::{Value, json};

use crate::cli::coach::CoachOptions;
use crate::cli::flags::rule_flags;
use crate::cli::io::input::FieldArgs;
use crate::cli::io::json::{self, SCHEMA};
use crate::cli::io::{file, output};
use crate::cli::options::{TextOrJson, Threads};
use crate::cli::status::Status;
use crate::cli::watch;
use crate::cli::words::{say, words};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[arg(short, long, value_name = "FILE", conflicts_with = "format")]
    output: Option<PathBuf>,

    #[command(flatten)]
    coach: CoachOptions,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    field: FieldArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = args.field.source()?;
    if let Some(path) = &args.output {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        ensure!(extension == "html" || extension == "htm", say!("command.review.extension"));
        ensure!(!source.is_stored_at(path), say!("command.own-game", name = path.display().to_string()));
    }
    let scene = args.field.load()?;
    let search = puyo::app::review::search(&scene)?.with_threads(args.threads.count());
    let mut search = search.with_style(args.coach.style()).with_form(args.coach.form);
    watch::run_to_end(|work| (search.advance(work), search.progress()));
    let review = search.finish();

    let practice = command("practice", &scene, scene.moves(), scene.next_steps())?;
    let retry_commands =
        review.summary().moments.iter().map(|&number| (number, format!("{practice} --at {}", number - 1)));
    let renderer = output::renderer_side_by_side().with_title(&source.title()).with_retry_commands(retry_commands);
    match (&args.output, args.format) {
        (Some(path), _) => file::write(path, |out| Ok(renderer.write_review_page(&review, out)?))?,
        (None, TextOrJson::Json) => output::to_stdout(|out| Ok(json::write_line(out, &to_json(&review))?))?,
        (None, TextOrJson::Text) => output::to_stdout(|out| {
            renderer.write_review(&review, &mut *out)?;
            write_commands(&review, &scene, out)
        })?,
    }
    Ok(Status::Done)
}

/// How to watch each chain that beats the game's own.
fn write_commands(review: &Review, game: &Scene, out: &mut dyn Write) -> Result<()> {
    let fired = review.moves().iter().map(ReviewedMove::chains).max().unwrap_or(0);
    if review.hindsight().chains() > fired {
        writeln!(
            out,
            "{}\n  {}",
            say!("command.review.watch-best"),
            command("play", game, review.hindsight().moves(), &[])?
        )?;
    }
    if let Some(coach) = review.coach().filter(|coach| coach.chains() > fired) {
        let moves = [coach.moves(), coach.trigger().unwrap_or_default()].concat();
        writeln!(out, "{}\n  {}", say!("command.review.watch-coach"), command("play", game, &moves, &[])?)?;
    }
    Ok(())
}

/// A command that opens the game's field with these turns. A URL makes it short, and independent of how the game was read.
fn command(name: &str, game: &Scene, moves: &[Move], next_steps: &[Step]) -> Result<String> {
    let mut scene = Scene::new(game.field().clone(), Rules::game());
    let field_only = scene.write(Notation::Puyop)?;
    scene.set_turns(moves.to_vec(), next_steps.to_vec())?;
    // Not every drop of nuisance fits in a URL, nor does a single puyo.
    let replay = match scene.write(Notation::Puyop) {
        Ok(url) => format!("\"{url}\""),
        Err(_) => format!("\"{field_only}\" --moves \"{}\"", output::spaced(moves)),
    };
    Ok(format!("puyo {name} {replay}{}", rule_flags(game.rules())))
}

fn to_json(review: &Review) -> Value {
    let moves = (1..).zip(review.moves()).map(|(number, each): (usize, _)| {
        let mut object = measurements(each);
        object["move"] = number.into();
        object["reachable"] = each.is_reachable().into();
        object["split"] = each.is_split().into();
        object["loss"] = each.judgement().map(Judgement::loss).into();
        object["grade"] = each.judgement().map(|judgement| grade(judgement.grade())).into();
        object["reasons"] = each.judgement().map_or(&[][..], Judgement::reasons).iter().map(reason).collect();
        object["remark"] = each.remark().map(remark).into();
        object["better"] = each.better().map(measurements).into();
        if let Some((_, merit)) = each.judgement().and_then(Judgement::better) {
            object["better"]["reason"] = reason(merit);
        }
        object
    });
    let (summary, hindsight) = (review.summary(), review.hindsight());
    let forms = summary.forms.iter().map(|fit| json!({ "id": fit.form().id(), "mirrored": fit.is_mirrored() }));
    json!({
        "schema": SCHEMA,
        "moves": Vec::from_iter(moves),
        "summary": {
            "forms": Vec::from_iter(forms),
            "splits": summary.splits,
            "loose": summary.loose,
            "mistakes": summary.mistakes,
            "efficiency": summary.efficiency,
            "moments": summary.moments,
        },
        "lost_at": review.lost_at(),
        "hindsight": {
            "chains": hindsight.chains(),
            "moves": output::spaced(hindsight.moves()),
            "complete": hindsight.is_proved(),
        },
        "coach": review.coach().map(|coach| json!({
            "chains": coach.chains(),
            "moves": output::spaced(coach.moves()),
            "trigger": coach.trigger().map(output::spaced),
        })),
    })
}

fn measurements(each: &ReviewedMove) -> Value {
    json!({
        "played": each.played().to_string(),
        "chains": each.chains(),
        "potential": each.potential(),
        "trigger": each.trigger().map(output::spaced),
        "built": each.built(),
        "plan": each.plan().map(|plan| output::spaced(plan.moves())),
    })
}

fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Good => "good",
        Grade::Mistake => "mistake",
        _ => "loose",
    }
}

fn reason(reason: &Reason) -> Value {
    json!({ "kind": reason.kind(), "words": words().say(reason), "cells": json::places(reason.cells()) })
}

fn remark(remark: &Remark) -> Value {
    let kind = match remark.kind() {
        RemarkKind::Extended => "extended",
        RemarkKind::Kept => "kept",
        RemarkKind::Loose => "loose",
        RemarkKind::Mistake => "mistake",
        RemarkKind::OutOfReach => "out_of_reach",
        RemarkKind::Lost => "lost",
        RemarkKind::AfterLoss => "after_loss",
        _ => "other",
    };
    json!({ "kind": kind, "words": words().say(remark) })
}
