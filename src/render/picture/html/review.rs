//! A review as a page: its sum, a graph of the chain, the moments to retry, the other remarks, and the game's replay.

use std::io::{self, Write};

use maud::{Markup, html};

use super::icons::Icons;
use super::{Preface, graph, write_with};
use crate::advise::{Grade, Judgement};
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
use crate::render::review::{Exhibit, captions, exhibits, headline, moments, notes, summary, verdict};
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
    let (words, sum) = (style.words, review.summary());
    // All moves after a loss have the same remark, so they are not listed.
    let others = Vec::from_iter((1usize..).zip(review.moves()).filter_map(|(number, each)| {
        let remark = each.remark().filter(|remark| remark.kind() != RemarkKind::AfterLoss)?;
        (!sum.moments.contains(&number)).then_some((number, each, remark))
    }));
    html! {
        main.review {
            h1 { (words.say(&headline(review))) }
            @if !style.title.is_empty() { p.name { (style.title) } }
            @for note in notes(review) { p { (words.say(&note)) } }
            @for line in summary(sum) { p { (words.say(&line)) } }
            (graph_with_key(words, review))
            @if let Some(coach) = review.coach() { p.result { (words.say(coach)) } }
            p.result { (words.say(review.hindsight())) }

            @if !sum.moments.is_empty() { h2 { (words.say(&message!("recap.moments"))) } }
            @for (number, heading, each) in moments(review) {
                section {
                    h3 { (words.say(&heading)) }
                    @for sentence in verdict(each) { p { (words.say(&sentence)) } }
                    (boards(words, each, &review.rules, icons))
                    @if let Some(command) = style.retry_commands.get(&number) {
                        p { (words.say(&message!("recap.retry"))) br; code { (command) } }
                    }
                    (watch_button(words, number))
                }
            }

            @if !others.is_empty() { h2 { (words.say(&message!("recap.remarks"))) } }
            @for (number, each, remark) in others {
                details {
                    summary { b { (words.say(&message!("recap.move", number))) } " " (words.say(remark)) }
                    (boards(words, each, &review.rules, icons))
                    (watch_button(words, number))
                }
            }
            h2 { (words.say(&message!("recap.replay"))) }
        }
    }
}

fn boards(words: Words, each: &ReviewedMove, rules: &Rules, icons: &mut Icons) -> Markup {
    html! { div.boards { @for exhibit in exhibits(each) { (board(words, &exhibit, rules, icons)) } } }
}

fn watch_button(words: Words, number: usize) -> Markup {
    html! { button.watch type="button" data-move=(number) { (words.say(&message!("recap.watch", number))) } }
}

fn graph_with_key(words: Words, review: &Review) -> Markup {
    let column = |(number, each): (usize, &ReviewedMove)| graph::Column {
        built: each.built(),
        waiting: each.potential(),
        fired: each.chains(),
        is_loose: each.judgement().map(Judgement::grade) == Some(Grade::Loose),
        is_mistake: each.judgement().map(Judgement::grade) == Some(Grade::Mistake),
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
            @if review.summary().mistakes > 0 { li { i.mistake {} span { (words.say(&message!("recap.mistake-means"))) } } }
            @if review.summary().loose > 0 { li { i.loose {} span { (words.say(&message!("recap.loose-means"))) } } }
        }
    }
}

/// The field as the pair lands, before anything pops. A reason's cells are framed, and a plan's puyos are faint.
fn board(words: Words, exhibit: &Exhibit, rules: &Rules, icons: &mut Icons) -> Markup {
    let (each, plan) = (exhibit.each, exhibit.each.remark().and_then(Remark::plan));
    let mut field = each.field_before().clone();
    let landed = each.played().land(&mut field).landed;
    let mut symbols = vec![(DEATH_CELL, Symbol(Sprite::Cross))];
    symbols.extend(Symbol::in_field(&field, rules));
    symbols.extend(landed.into_iter().map(|pos| (pos, Symbol(Sprite::Mark(Mark::Fell)))));
    symbols.extend(exhibit.marked_cells().iter().map(|&pos| (pos, Symbol(Sprite::Mark(Mark::Current)))));
    // After a chain, a plan's places are those of another field.
    let added = plan.filter(|_| each.chains() == 0).map_or(&[][..], Suggestion::changes);
    html! {
        figure {
            h4 { (words.say(&exhibit.title)) }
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
