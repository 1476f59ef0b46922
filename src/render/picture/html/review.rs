//! A review as a page: a graph of the chain over the moves, the moves that have a remark, and the game's replay.

use std::io::{self, Write};

use maud::{Markup, html};

use super::icons::Icons;
use super::{Preface, graph, write_with};
use crate::chain::frame::Mark;
use crate::chain::trace::trace;
use crate::explain::Suggestion;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::size::{COLUMNS, DEATH_CELL, ROWS};
use crate::render::picture::art::Sprite;
use crate::render::picture::job::Job;
use crate::render::picture::shape::Rgb;
use crate::render::picture::symbol::Symbol;
use crate::render::review::{BUILT, NO_CUT, WAITING, captions, headline, notes, worst_cuts};
use crate::render::style::Style;
use crate::review::{Remark, RemarkKind, Review, ReviewedMove};

pub(in crate::render) fn write(style: &Style, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let moves: Vec<Move> = review.moves().iter().map(|each| each.played().clone()).collect();
    let trace = trace(&review.start, &moves, &review.rules).expect("the review has checked its moves");
    let mut icons = Icons::default();
    let preface = Preface {
        markup: markup(style, review, &mut icons),
        style: concat!(include_str!("graph.css"), include_str!("review.css")),
        script: include_str!("review.js"),
        icons,
    };
    write_with(Job::new(style, trace, &mut |_, _| {}), preface, out).map(drop)
}

fn markup(style: &Style, review: &Review, icons: &mut Icons) -> Markup {
    let (cuts, choice) = worst_cuts(review);
    let numbered = || (1usize..).zip(review.moves());
    html! {
        main.review {
            h1 { (headline(review)) }
            @if !style.title.is_empty() { p.name { (style.title) } }
            @for note in notes(review) { p { (note) } }
            (graph_with_key(review))
            @if let Some(coach) = review.coach() { p.result { (coach) } }
            p.result { (review.hindsight()) }

            h2 { "Cuts" }
            @if cuts.is_empty() { p { (NO_CUT) } }
            @if let Some(choice) = choice { p { (choice) } }
            @for cut in cuts {
                section {
                    h3 { (cut.heading) } p { (cut.sequel) }
                    div.boards {
                        (board("Played", cut.played, None, &review.rules, icons))
                        (board("Instead", cut.better, None, &review.rules, icons))
                    }
                    (watch_button(cut.number))
                }
            }

            @if numbered().any(|(_, each)| has_own_remark(each)) { h2 { "Remarks" } }
            @for (number, each) in numbered().filter(|(_, each)| has_own_remark(each)) {
                details {
                    summary { b { "Move " (number) ": " } @if let Some(remark) = each.remark() { (remark) } }
                    div.boards { (board("Played", each, each.remark().and_then(Remark::plan), &review.rules, icons)) }
                    (watch_button(number))
                }
            }
            h2 { "Replay" }
        }
    }
}

/// All moves after a loss have the same remark, so they are not listed.
fn has_own_remark(each: &ReviewedMove) -> bool {
    each.remark().is_some_and(|remark| remark.kind() != RemarkKind::AfterLoss)
}

fn watch_button(number: usize) -> Markup {
    html! { button.watch type="button" data-move=(number) { "Watch move " (number) } }
}

fn graph_with_key(review: &Review) -> Markup {
    let column = |(number, each): (usize, &ReviewedMove)| graph::Column {
        built: each.built(),
        waiting: each.potential(),
        fired: each.chains(),
        is_flagged: each.better().is_some(),
        words: Some(format!("Move {number}, {}: {}", each.played(), captions(each).join(", "))),
    };
    html! {
        div.graph { (graph::markup(&Vec::from_iter((1..).zip(review.moves()).map(column)))) }
        ul.puyo-graph-key {
            li { i.built {} span { b { "Built" } " is " (BUILT) "." } }
            li { i.waiting {} span { b { "Waiting" } " is " (WAITING) "." } }
            li { i.fired {} span { b { "Fired" } " is the chain that the move set off. Choose a move to watch it." } }
            @if review.moves().iter().any(|each| each.better().is_some()) {
                li { i.flagged {} span { "A dot marks a " b { "cut" } ", which is shown below." } }
            }
        }
    }
}

/// The field as the pair lands, before anything pops. The puyos of a plan are drawn faintly.
fn board(title: &str, each: &ReviewedMove, plan: Option<&Suggestion>, rules: &Rules, icons: &mut Icons) -> Markup {
    let mut field = each.field_before().clone();
    let landed = each.played().land(&mut field).landed;
    let mut symbols = vec![(DEATH_CELL, Symbol(Sprite::Cross))];
    symbols.extend(Symbol::in_field(&field, rules));
    symbols.extend(landed.into_iter().map(|pos| (pos, Symbol(Sprite::Mark(Mark::Fell)))));
    // After a chain, a plan's places are those of another field.
    let added = plan.filter(|_| each.chains() == 0).map_or(&[][..], Suggestion::changes);
    html! {
        figure {
            h4 { (title) " " (each.played()) }
            svg viewBox={ "0 0 " (COLUMNS) " " (ROWS) } role="img" aria-label=(field.rows().join("/")) {
                rect width=(COLUMNS) height=(ROWS) fill=(Rgb::WELL) {}
                rect width=(COLUMNS) height="1" fill=(Rgb::HIDDEN) {}
                @for (pos, symbol) in symbols { (icons.square(symbol, pos.column() - 1, ROWS - pos.row())) }
                g opacity="0.4" {
                    @for change in added {
                        (icons.square(Symbol::new(change.after()), change.pos().column() - 1, ROWS - change.pos().row()))
                    }
                }
            }
            figcaption {
                (captions(each).join(", ")) "."
                @if !added.is_empty() { " The faint puyos are still needed." }
            }
        }
    }
}
