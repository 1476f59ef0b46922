//! A review as text: the moves, the cuts that matter, and what others make of the same pairs.

use std::io::{self, Write};

use super::ink::Ink;
use super::panels::{Panel, Panels};
use super::tile::Tile;
use super::walls::Walls;
use crate::chain::frame::Mark;
use crate::game::cell::{Cell, Color};
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::message;
use crate::render::review::{captions, headline, notes, worst_cuts};
use crate::render::style::Style;
use crate::review::{RemarkKind, Review, ReviewedMove};
use crate::words::Message;
use crate::words::layout::{padded, right_aligned, width, wrapped};

const WIDEST_LINE: usize = 80;

pub(in crate::render) fn write(style: &Style, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let ink = Ink::new(style.has_color);
    writeln!(out, "{}", ink.strong(style.titled(&headline(review))))?;
    notes(review).iter().try_for_each(|note| writeln!(out, "{}", style.say(note)))?;

    let names = style.say_each(&[
        message!("tally.move"),
        message!("recap.played-column"),
        message!("recap.fired-column"),
        message!("recap.waiting-column"),
        message!("recap.built-column"),
    ]);
    let key = format!("* {}  # {}  + {}", names[2], names[3], names[4]);
    writeln!(out, "\n{}", ink.faint(format_args!("{}  {key}", figures(&names))))?;
    (1..).zip(review.moves()).try_for_each(|(number, each)| write_row(style, number, each, out))?;
    writeln!(out, "\n{}", ink.faint(style.say(&message!("recap.waiting-means"))))?;
    writeln!(out, "{}\n", ink.faint(style.say(&message!("recap.built-means"))))?;

    write_cuts(style, review, out)?;
    if let Some(coach) = review.coach() {
        wrapped(&style.say(coach), WIDEST_LINE).iter().try_for_each(|line| writeln!(out, "{}", ink.strong(line)))?;
    }
    writeln!(out, "{}", ink.strong(style.say(review.hindsight())))
}

/// The five columns before the chart. A long move may take room from the number after it.
fn figures(cells: &[String]) -> String {
    let played = padded(&cells[1], 15_usize.saturating_sub(width(&cells[2])));
    let (number, waiting, built) =
        (right_aligned(&cells[0], 4), right_aligned(&cells[3], 7), right_aligned(&cells[4], 5));
    format!("{number}  {played}{}  {waiting}  {built}", cells[2])
}

fn write_row(style: &Style, number: usize, each: &ReviewedMove, out: &mut dyn Write) -> io::Result<()> {
    let ink = Ink::new(style.has_color);
    let played = match each.played().to_string() {
        pair if matches!(each.played(), Move::Pair { .. }) => format!("{} {}", &pair[..2], &pair[2..]),
        nuisance => nuisance,
    };
    let fired = if each.chains() > 0 { each.chains().to_string() } else { String::new() };
    let figures = figures(&[number.to_string(), played, fired, each.potential().to_string(), each.built().to_string()]);
    let bars = [
        Tile::lit(Color::Red.into(), "*".repeat(each.chains())),
        Tile::labelled(Color::Blue.into(), "#".repeat(each.potential())),
        Tile::labelled(Cell::Empty, "+".repeat(each.built() - each.potential())),
    ];
    let chart = String::from_iter(bars.iter().filter(|bar| !bar.text().is_empty()).map(|bar| ink.tile(bar)));
    let line = format!("{figures}  {chart}");
    let line = line.trim_end();
    let Some(remark) = each.remark() else { return writeln!(out, "{line}") };

    let (kind, remark) = (remark.kind(), style.say(remark));
    let needed = figures.len() + 4 + each.chains() + each.built() + width(&remark);
    let gap = if needed <= WIDEST_LINE { "  " } else { "\n        " };
    match kind {
        RemarkKind::Extended | RemarkKind::Kept => writeln!(out, "{line}{gap}{remark}"),
        _ => writeln!(out, "{line}{gap}{}", ink.strong(remark)),
    }
}

fn write_cuts(style: &Style, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let (ink, (cuts, choice)) = (Ink::new(style.has_color), worst_cuts(review));
    if cuts.is_empty() {
        return writeln!(out, "{}\n", style.say(&message!("recap.no-cut")));
    }
    if let Some(choice) = choice {
        writeln!(out, "{}\n", style.say(&choice))?;
    }
    for cut in cuts {
        let sequel = cut.sequel.as_ref().map(|sequel| format!(" {}", style.say(&sequel))).unwrap_or_default();
        writeln!(out, "{}{sequel}", ink.strong(style.say(&cut.heading)))?;
        let mut panels = Panels::new(style);
        for (title, each) in cut.sides() {
            panels.push(panel(title, each, &review.rules, ink), out)?;
        }
        panels.flush(out)?;
    }
    Ok(())
}

/// The field as the pair lands, before anything pops.
fn panel(title: Message, each: &ReviewedMove, rules: &Rules, ink: Ink) -> Panel {
    let mut field = each.field_before().clone();
    let landed = each.played().land(&mut field).landed;
    let trigger = each.trigger().map(|trigger| {
        message!("recap.trigger", moves = Vec::from_iter(trigger.iter().map(Move::to_string)).join(" "))
    });
    let walls = Walls::new(&field, rules, each.field_before().highest_row() + 2);
    let draw = |pos, cell| Tile::new(cell, landed.contains(&pos).then_some(Mark::Fell));
    Panel::new(title, &walls, ink, &draw).with_captions(captions(each).into_iter().chain(trigger))
}
