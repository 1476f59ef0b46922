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
use crate::message;
use crate::render::picture::art::Sprite;
use crate::render::picture::job::Job;
use crate::render::picture::shape::Rgb;
use crate::render::picture::symbol::Symbol;
use crate::render::review::{captions, headline, notes, worst_cuts};
use crate::render::style::Style;
use crate::review::{Remark, RemarkKind, Review, ReviewedMove};
use crate::words::{Message, Words};

pub(in crate::render) fn write(style: &Style, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let moves: Vec<Move> = review.moves().iter().map(|each| each.played().clone()).collect();
    let trace = trace(&review.start, &moves, &review.rules).expect("the review has checked its moves");
    let mut icons = Icons::new(style.words);
    let preface = Preface {
        markup: markup(style, review, &mut icons),
        style: concat!(include_str!("graph.css"), include_str!("review.css")),
        script: include_str!("review.js"),
        icons,
    };
    write_with(Job::new(style, trace, &mut |_, _| {}), preface, out).map(drop)
}

fn markup(style: &Style, review: &Review, icons: &mut Icons) -> Markup {
    let (words, (cuts, choice)) = (style.words, worst_cuts(review));
    let numbered = || (1usize..).zip(review.moves());
    html! {
        main.review {
            h1 { (words.say(&headline(review))) }
            @if !style.title.is_empty() { p.name { (style.title) } }
            @for note in notes(review) { p { (words.say(&note)) } }
            (graph_with_key(words, review))
            @if let Some(coach) = review.coach() { p.result { (words.say(coach)) } }
            p.result { (words.say(review.hindsight())) }

            h2 { (words.say(&message!("recap.cuts"))) }
            @if cuts.is_empty() { p { (words.say(&message!("recap.no-cut"))) } }
            @if let Some(choice) = choice { p { (words.say(&choice)) } }
            @for cut in cuts {
                section {
                    h3 { (words.say(&cut.heading)) }
                    @if let Some(sequel) = &cut.sequel { p { (words.say(sequel)) } }
                    div.boards {
                        @for (title, each) in cut.sides() { (board(words, &title, each, None, &review.rules, icons)) }
                    }
                    (watch_button(words, cut.number))
                }
            }

            @if numbered().any(|(_, each)| has_own_remark(each)) { h2 { (words.say(&message!("recap.remarks"))) } }
            @for (number, each) in numbered().filter(|(_, each)| has_own_remark(each)) {
                details {
                    summary {
                        b { (words.say(&message!("recap.move", number))) ": " }
                        @if let Some(remark) = each.remark() { (words.say(remark)) }
                    }
                    @let title = message!("recap.played", played = each.played());
                    div.boards { (board(words, &title, each, each.remark().and_then(Remark::plan), &review.rules, icons)) }
                    (watch_button(words, number))
                }
            }
            h2 { (words.say(&message!("recap.replay"))) }
        }
    }
}

/// All moves after a loss have the same remark, so they are not listed.
fn has_own_remark(each: &ReviewedMove) -> bool {
    each.remark().is_some_and(|remark| remark.kind() != RemarkKind::AfterLoss)
}

fn watch_button(words: Words, number: usize) -> Markup {
    html! { button.watch type="button" data-move=(number) { (words.say(&message!("recap.watch", number))) } }
}

fn graph_with_key(words: Words, review: &Review) -> Markup {
    let column = |(number, each): (usize, &ReviewedMove)| graph::Column {
        built: each.built(),
        waiting: each.potential(),
        fired: each.chains(),
        is_flagged: each.better().is_some(),
        words: Some(words.say(&message!(
            "recap.column",
            number,
            played = each.played(),
            captions = Message::series(captions(each))
        ))),
    };
    html! {
        div.graph { (graph::markup(&Vec::from_iter((1..).zip(review.moves()).map(column)))) }
        ul.puyo-graph-key {
            li { i.built {} span { (words.say(&message!("recap.built-means"))) } }
            li { i.waiting {} span { (words.say(&message!("recap.waiting-means"))) } }
            li { i.fired {} span { (words.say(&message!("recap.fired-means"))) } }
            @if review.moves().iter().any(|each| each.better().is_some()) {
                li { i.flagged {} span { (words.say(&message!("recap.dot-means"))) } }
            }
        }
    }
}

/// The field as the pair lands, before anything pops. The puyos of a plan are drawn faintly.
fn board(
    words: Words,
    title: &Message,
    each: &ReviewedMove,
    plan: Option<&Suggestion>,
    rules: &Rules,
    icons: &mut Icons,
) -> Markup {
    let mut field = each.field_before().clone();
    let landed = each.played().land(&mut field).landed;
    let mut symbols = vec![(DEATH_CELL, Symbol(Sprite::Cross))];
    symbols.extend(Symbol::in_field(&field, rules));
    symbols.extend(landed.into_iter().map(|pos| (pos, Symbol(Sprite::Mark(Mark::Fell)))));
    // After a chain, a plan's places are those of another field.
    let added = plan.filter(|_| each.chains() == 0).map_or(&[][..], Suggestion::changes);
    html! {
        figure {
            h4 { (words.say(title)) }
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
                (words.say(&Message::series(captions(each))))
                @if !added.is_empty() { br; (words.say(&message!("recap.faint"))) }
            }
        }
    }
}
