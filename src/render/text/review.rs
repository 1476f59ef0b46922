//! A review as text: the moves, their sum, the moments to retry, and what others make of the same pairs.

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
use crate::render::review::{Exhibit, captions, exhibits, headline, moments, notes, summary, verdict};
use crate::render::style::Style;
use crate::review::{RemarkKind, Review, ReviewedMove};
use crate::words::layout::{padded, right_aligned, width, wrapped};

const WIDEST_LINE: usize = 80;
/// Before a remark that needs a line of its own.
const INDENT: &str = "        ";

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

    summary(review.summary()).iter().try_for_each(|line| writeln!(out, "{}", style.say(line)))?;
    writeln!(out)?;
    write_moments(style, review, out)?;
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
    let emphasize = |words: &str| match kind {
        RemarkKind::Extended | RemarkKind::Kept | RemarkKind::Loose => words.to_owned(),
        _ => ink.strong(words),
    };
    if figures.len() + 4 + each.chains() + each.built() + width(&remark) <= WIDEST_LINE {
        return writeln!(out, "{line}  {}", emphasize(&remark));
    }
    writeln!(out, "{line}")?;
    wrapped(&remark, WIDEST_LINE - INDENT.len())
        .iter()
        .try_for_each(|part| writeln!(out, "{INDENT}{}", emphasize(part)))
}

fn write_moments(style: &Style, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    let ink = Ink::new(style.has_color);
    if !review.summary().moments.is_empty() {
        writeln!(out, "{}\n", style.say(&message!("recap.moments-key")))?;
    }
    for (number, heading, each) in moments(review) {
        writeln!(out, "{}", ink.strong(style.say(&heading)))?;
        for sentence in style.say_each(&verdict(each)) {
            wrapped(&sentence, WIDEST_LINE).iter().try_for_each(|line| writeln!(out, "{line}"))?;
        }
        let mut panels = Panels::new(style);
        for exhibit in exhibits(each) {
            panels.push(panel(&exhibit, &review.rules, ink), out)?;
        }
        panels.flush(out)?;
        if let Some(command) = style.retry_commands.get(&number) {
            writeln!(out, "{}\n  {command}\n", style.say(&message!("recap.retry")))?;
        }
    }
    Ok(())
}

/// The field as the pair lands, before anything pops.
fn panel(exhibit: &Exhibit, rules: &Rules, ink: Ink) -> Panel {
    let each = exhibit.each;
    let mut field = each.field_before().clone();
    let landed = each.played().land(&mut field).landed;
    let walls = Walls::new(&field, rules, each.field_before().highest_row() + 2);
    let draw = |pos, cell: Cell| match (exhibit.marked_cells().contains(&pos), landed.contains(&pos)) {
        (true, true) => Tile::lit(cell, Tile::new(cell, Some(Mark::Fell)).text().into()),
        (true, false) => Tile::lit(cell, format!("{}!", cell.letter())),
        (false, has_landed) => Tile::new(cell, has_landed.then_some(Mark::Fell)),
    };
    Panel::new(exhibit.title.clone(), &walls, ink, &draw).with_captions(captions(each))
}
