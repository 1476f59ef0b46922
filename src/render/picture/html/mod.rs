//! One page that steps through the snapshots. Its script only shows what is written here.
//!
//! Everything that the script needs lies inside one element, `.puyo-viewer`, which has no `style`
//! attribute and no event handler. So another page can mount that element too: see `viewer.js`.

use std::io::{self, Write};
use std::sync::Arc;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::contents::Contents;
use self::icons::Icons;
use self::key::Key;
use self::snapshots::Snapshots;
use super::job::Job;
use crate::chain::fold::Detail;
use crate::chain::script::Script;
use crate::message;
use crate::notation::Notation;
use crate::notation::document::Document;
use crate::render::style::heading;
use crate::scene::Scene;
use crate::score::outcome::Report;
use crate::words::Words;

mod board;
mod contents;
mod controls;
pub(crate) mod graph;
mod icons;
mod key;
pub(in crate::render) mod review;
mod snapshots;

const MOST_CELLS: usize = 2_000_000;
const MOST_FRAMES: usize = 20_000;

/// The page may load nothing from anywhere.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; \
                      base-uri 'none'; form-action 'none'";
const PAGE_STYLE: &str = concat!(include_str!("theme.css"), "body { height: 100dvh; margin: 0; }");
const START: &str = r#"const viewer = mountViewer(document.querySelector(".puyo-viewer"));
addEventListener("keydown", viewer.handleKey);"#;

/// Each comes after those that it imports.
const MODULES: [&str; 7] = [
    include_str!("stamps.js"),
    include_str!("camera.js"),
    include_str!("scenery.js"),
    include_str!("effects.js"),
    include_str!("board.js"),
    include_str!("snapshots.js"),
    include_str!("viewer.js"),
];

/// What a page has besides its viewer.
struct Preface {
    /// It stands above the viewer.
    markup: Markup,
    style: &'static str,
    /// It starts the viewer.
    script: &'static str,
    /// The sprites that the markup uses.
    icons: Icons,
}

pub(in crate::render) fn write(job: Job, out: &mut dyn Write) -> io::Result<Report> {
    let icons = Icons::new(job.style.words);
    write_with(job, Preface { markup: html! {}, style: "", script: START, icons }, out)
}

fn write_with(job: Job, preface: Preface, out: &mut dyn Write) -> io::Result<Report> {
    let theme = job.style.theme.map(|theme| format!(r#" data-theme="{}""#, theme.name())).unwrap_or_default();
    let head = html! {
        (DOCTYPE)
        (PreEscaped(format!(r#"<html lang="{}"{theme}>"#, job.style.words.language.code())))
        meta charset="utf-8";
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        meta name="viewport" content="width=device-width, initial-scale=1";
        link rel="icon" href="data:,";
        title { (job.heading()) }
        style { (PreEscaped(PAGE_STYLE)) (PreEscaped(include_str!("viewer.css"))) (PreEscaped(preface.style)) }
    };
    let mut icons = preface.icons;
    let report = viewer(job, &format!("{}\n<body>{}", head.0, preface.markup.0), &mut icons, out)?;
    writeln!(out, "{}\n<script type=\"module\">", icons.definitions())?;
    // The modules become one, so that the page is one file.
    let lines = MODULES.into_iter().chain([preface.script]).flat_map(str::lines);
    for line in lines.filter(|line| !line.starts_with("import ")) {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "</script></body></html>")?;
    Ok(report)
}

#[cfg(feature = "app")]
pub(in crate::render) fn write_viewer(job: Job, out: &mut dyn Write) -> io::Result<Report> {
    let mut icons = Icons::new(job.style.words);
    viewer(job, "", &mut icons, out)
}

/// Writes `before` and then the viewer, or nothing at all if the trace is refused.
fn viewer(mut job: Job, before: &str, icons: &mut Icons, out: &mut dyn Write) -> io::Result<Report> {
    job.shows_returns = true;
    let (style, words, script) = (job.style, job.style.words, Arc::clone(&job.trace.script));
    let (mut contents, mut key) = (Contents::new(words), Key::default());
    let mut first = None;
    let report = job.survey(MOST_FRAMES.min(MOST_CELLS / job.cells()), |frame| {
        first.get_or_insert_with(|| frame.clone());
        contents.note(frame, icons);
        key.note(frame);
    })?;
    let first = first.expect("a survey refuses a trace without frames");
    let order = style.closing_order(&script, &report);
    if order.is_some() {
        contents.note_order();
    }

    let has_calls = style.detail == Detail::Cells && key.has_calls();
    let layout = html! {
        div.pv-layout.pv-tall[board::is_tall(&script.start)].pv-calls[has_calls] {
            (header(&job, &report, icons))
            (board::markup(words, &first, icons))
            div.pv-side { div.pv-panes {
                div.pv-now.pv-scrolls { div.pv-words aria-live="polite" {
                    (snapshots::tally(words, &first, icons)) (snapshots::said(words, &first, icons))
                } }
                @if has_calls { (call_stack(words)) }
                div.pv-more.pv-scrolls {
                    (contents.markup())
                    div.pv-foot { (key.markup(words, &first, icons)) (simulator_link(words, &script)) }
                }
            } }
            (controls::markup(words, job.frames + usize::from(order.is_some())))
        }
    };
    write!(out, "{before}")?;
    writeln!(out, "<div class=\"puyo-viewer\" tabindex=\"-1\">{}\n<template>", layout.0)?;

    let mut snapshots = Snapshots::new(words);
    job.draw(|frame| writeln!(out, "{}", snapshots.frame(frame, icons).0))?;
    if let Some((title, order)) = order {
        writeln!(out, "{}", snapshots::order(words, &title, &order, &script.rules, icons).0)?;
    }
    writeln!(out, "</template></div>")?;
    Ok(report)
}

/// A puzzle is headed by its goal and pairs, and anything else by its result.
fn header(job: &Job, report: &Report, icons: &mut Icons) -> Markup {
    let (script, result) = (&job.trace.script, job.result(report));
    html! {
        div.pv-header.pv-scrolls {
            @for line in job.style.caption.lines() { p.pv-result { (line) } }
            @if let Some(goal) = script.task().first() {
                div.pv-task { h2 { (job.style.say(goal)) } (icons.steps(&script.dealt)) }
                @if let Some(result) = result { p.pv-result { (result) } }
            } @else if let Some(result) = result {
                h2 { (result) }
            }
            p { (job.style.titled(&heading(script))) }
        }
    }
}

/// The script fills the list, and has the sentences for it here.
fn call_stack(words: Words) -> Markup {
    let (more, none) = (message!("viewer.more-calls", count = "{count}"), message!("viewer.no-call"));
    html! {
        div.pv-stack.pv-scrolls {
            h3 { (words.say(&message!("viewer.call-stack"))) }
            ol data-more=(words.say(&more)) data-none=(words.say(&none)) {}
        }
    }
}

/// A link that holds the moves and the goal too if a site can, and else the field alone.
fn simulator_link(words: Words, script: &Script) -> Markup {
    let bare = Document::new(script.start.clone(), script.rules.clone());
    let mut whole = bare.clone();
    (whole.moves, whole.unplayed, whole.goal) = (script.moves.clone(), script.next_steps.clone(), script.goal.clone());
    let sites =
        [(Notation::Puyop, "puyop.com"), (Notation::Ishikawa, "ishikawapuyo.net"), (Notation::Nexus, "Puyo Nexus")];
    for (document, is_whole) in [(whole, true), (bare, false)] {
        let scene = Scene::from_document(document);
        for (notation, site) in sites {
            if let Ok(url) = scene.write(notation) {
                let label =
                    if is_whole { message!("viewer.open-in", site) } else { message!("viewer.open-field-in", site) };
                return html! { a.pv-site href=(url) target="_blank" rel="noreferrer" { (words.say(&label)) } };
            }
        }
    }
    html! {}
}
