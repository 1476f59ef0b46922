//! A review as text: the moves, the cuts that matter, and what others make of the same pairs.

use std::io::{self, Write};

use super::ink::Ink;
use super::panels::{Panel, Panels};
use super::tile::Tile;
use super::walls::Walls;
use crate::chain::frame::Mark;
use crate::english::{joined, wrapped};
use crate::game::cell::{Cell, Color};
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::render::review::{BUILT, NO_CUT, WAITING, captions, headline, notes, worst_cuts};
use crate::render::style::Style;
use crate::review::{RemarkKind, Review, ReviewedMove};

const WIDEST_LINE: usize = 80;

pub(in crate::render) fn write(style: &Style, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let ink = Ink::new(style.has_color);
    let name = if style.title.is_empty() { String::new() } else { format!("{}: ", style.title) };
    writeln!(out, "{}", ink.strong(name + &headline(review)))?;
    notes(review).iter().try_for_each(|note| writeln!(out, "{note}"))?;

    writeln!(out, "\n{}", ink.faint("move  played    fired  waiting  built  * fired  # waiting  + built"))?;
    (1..).zip(review.moves()).try_for_each(|(number, each)| write_row(number, each, ink, out))?;
    writeln!(out, "\n{}", ink.faint(format_args!("Waiting: {WAITING}")))?;
    writeln!(out, "{}\n", ink.faint(format_args!("Built:   {BUILT}")))?;

    write_cuts(style, review, out)?;
    if let Some(coach) = review.coach() {
        wrapped(&coach.to_string(), WIDEST_LINE).iter().try_for_each(|line| writeln!(out, "{}", ink.strong(line)))?;
    }
    writeln!(out, "{}", ink.strong(review.hindsight()))
}

fn write_row(number: usize, each: &ReviewedMove, ink: Ink, out: &mut dyn Write) -> io::Result<()> {
    let played = match each.played().to_string() {
        pair if matches!(each.played(), Move::Pair { .. }) => format!("{} {}", &pair[..2], &pair[2..]),
        nuisance => nuisance,
    };
    let fired = if each.chains() > 0 { each.chains().to_string() } else { String::new() };
    let figures = format!("{number:>4}  {played:<13}{fired:>2}  {:>7}  {:>5}", each.potential(), each.built());
    let bars = [
        Tile::lit(Color::Red.into(), "*".repeat(each.chains())),
        Tile::labelled(Color::Blue.into(), "#".repeat(each.potential())),
        Tile::labelled(Cell::Empty, "+".repeat(each.built() - each.potential())),
    ];
    let chart = joined(bars.iter().filter(|bar| !bar.text().is_empty()).map(|bar| ink.tile(bar)), "");
    let line = format!("{figures}  {chart}");
    let line = line.trim_end();
    let Some(remark) = each.remark() else { return writeln!(out, "{line}") };

    let width = figures.len() + 4 + each.chains() + each.built() + remark.to_string().chars().count();
    let gap = if width <= WIDEST_LINE { "  " } else { "\n        " };
    match remark.kind() {
        RemarkKind::Extended | RemarkKind::Kept => writeln!(out, "{line}{gap}{remark}"),
        _ => writeln!(out, "{line}{gap}{}", ink.strong(remark)),
    }
}

fn write_cuts(style: &Style, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let (ink, (cuts, choice)) = (Ink::new(style.has_color), worst_cuts(review));
    if cuts.is_empty() {
        return writeln!(out, "{NO_CUT}\n");
    }
    if let Some(choice) = choice {
        writeln!(out, "{choice}\n")?;
    }
    for cut in cuts {
        writeln!(out, "{}", format!("{} {}", ink.strong(&cut.heading), cut.sequel).trim_end())?;
        let mut panels = Panels::new(style);
        for (title, each) in [("played", cut.played), ("instead", cut.better)] {
            panels.push(panel(title, each, &review.rules, ink), out)?;
        }
        panels.flush(out)?;
    }
    Ok(())
}

/// The field as the pair lands, before anything pops.
fn panel(title: &str, each: &ReviewedMove, rules: &Rules, ink: Ink) -> Panel {
    let mut field = each.field_before().clone();
    let landed = each.played().land(&mut field).landed;
    let trigger = each.trigger().map(|trigger| format!("trigger {}", joined(trigger, " ")));
    let walls = Walls::new(&field, rules, each.field_before().highest_row() + 2);
    let draw = |pos, cell| Tile::new(cell, landed.contains(&pos).then_some(Mark::Fell));
    Panel::new(format!("{title} {}", each.played()), &walls, ink, &draw)
        .with_captions(captions(each).into_iter().chain(trigger))
}
