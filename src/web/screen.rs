//! The workbench's view as JSON.

use puyo::{Cell, Field, Pos, Stage, Symbol};
use serde_json::{Value, json};

use crate::picture::{self, place, placed};
use crate::workbench::answer::Insight;
use crate::workbench::dialog::Dialog;
use crate::workbench::english::place_of;
use crate::workbench::view::{Ghost, Mode};
use crate::workbench::{Action, View};

/// The rows over the field in which the pair hangs.
const HEADROOM: usize = 2;
/// The list shows this many moves on each side of the current one.
const MOVES_IN_REACH: usize = 100;

/// What can be chosen on a screen. The script gives back the number of the choice.
#[derive(Default)]
pub struct Choices(pub Vec<Action>);

impl Choices {
    fn number(&mut self, action: Action) -> usize {
        self.0.push(action);
        self.0.len() - 1
    }
}

/// `before` is the field before a move that has just been made, whose puyos then fall in.
pub fn screen(view: &View, before: Option<&Field>, choices: &mut Choices) -> Value {
    let mut shape = picture::shape(view.field, view.rules);
    shape["headroom"] = if view.mode == Mode::Paint { 0 } else { HEADROOM }.into();
    json!({
        "mode": format!("{:?}", view.mode).to_lowercase(),
        "heading": view.heading,
        "shape": shape,
        "picture": board(view, before),
        "bursts": view.frame.is_some_and(|frame| frame.stage() == Stage::Fall),
        "cursor": place(view.cursor),
        "brush": view.brush.letter(),
        "next": Vec::from_iter(view.next.iter().take(MOVES_IN_REACH).map(picture::of_step)),
        "order": view.insight.filter(|insight| insight.chains > 0).map(|insight| order(insight, view)),
        "isStale": view.is_stale,
        "showsAdvice": view.shows_advice,
        "showsCoach": view.shows_coach,
        "sections": sections(view, choices),
        "moves": moves(view, choices),
        "dialog": match view.dialog {
            Some(Dialog::Typing(prompt, line)) => json!({ "label": prompt.label(), "line": line }),
            _ => Value::Null,
        },
        "message": view.message,
    })
}

fn board(view: &View, before: Option<&Field>) -> Value {
    let top = view.field.height();
    let drop = |pos: Pos| {
        let is_free =
            |row: usize| before.is_some_and(|before| before.get(Pos::new(pos.column(), row)) == Some(Cell::Empty));
        // The puyos fall from over the field, through the part of their column that was free.
        if is_free(pos.row()) { (1..=top).filter(|&row| is_free(row)).count() } else { 0 }
    };
    let mut sprites = view.frame.map_or_else(|| picture::of_field(view.field, view.rules, drop), picture::of_frame);
    let mut outlines = Vec::new();
    for (at, &(spot, ghost)) in view.ghosts.iter().enumerate() {
        if view.ghosts[at + 1..].iter().any(|(later, _)| later.pos() == spot.pos()) {
            continue;
        }
        // The shadow belongs to the game, and is a plain dot. All advice has a dashed frame.
        let (look, frame) = match ghost {
            Ghost::Shadow => (json!({ "scale": 0.42 }), None),
            Ghost::Extension => (json!({ "scale": 0.8, "opacity": 0.6 }), Some("#ffffffb0")),
            Ghost::Trigger => (json!({ "scale": 0.8, "opacity": 0.85, "label": "!" }), Some("#ffd75e")),
            Ghost::Ranked(1) => (json!({ "scale": 0.85, "opacity": 0.9, "label": "1" }), Some("#6fe6f5")),
            Ghost::Ranked(rank) => {
                (json!({ "scale": 0.7, "opacity": 0.6, "label": rank.to_string() }), Some("#ffffff50"))
            }
        };
        sprites.push(placed(spot.pos(), Symbol::new(spot.cell()), look));
        let (column, row) = (spot.pos().column(), spot.pos().row());
        outlines.extend(frame.map(|color| json!({ "column": column, "row": row, "color": color, "isDashed": true })));
    }
    for spot in &view.hanging {
        let pos = Pos::new(spot.pos().column(), top + spot.pos().row());
        sprites.push(placed(pos, Symbol::new(spot.cell()), Value::Null));
    }
    let link = view.frame.filter(|frame| frame.stage() == Stage::Fall).and_then(|frame| frame.link());
    let mut board = json!({ "sprites": sprites, "outlines": outlines });
    if let Some(link) = link.filter(|link| link.number() > 1) {
        board["banner"] = format!("{}-chain", link.number()).into();
    }
    board
}

/// Each puyo with the link in which it goes, in a field that is only as high as they are.
fn order(insight: &Insight, view: &View) -> Value {
    let rows = insight.order.iter().map(|(spot, _)| spot.pos().row()).max().unwrap_or(1);
    let sprites = insight.order.iter().map(|&(spot, link)| {
        let look = link.map_or(json!({ "opacity": 0.25 }), |link| json!({ "label": link.to_string() }));
        placed(spot.pos(), Symbol::new(spot.cell()), look)
    });
    json!({ "shape": { "columns": view.field.width(), "rows": rows }, "sprites": Vec::from_iter(sprites) })
}

fn sections(view: &View, choices: &mut Choices) -> Vec<Value> {
    let mut sections = Vec::new();
    for section in &view.sections {
        let lines = section.lines.iter().map(|line| {
            let choice = line.action.clone().map(|action| choices.number(action));
            json!({ "text": line.text, "tone": format!("{:?}", line.tone).to_lowercase(), "choice": choice })
        });
        sections.push(json!({ "title": section.title, "lines": Vec::from_iter(lines) }));
    }
    sections
}

fn moves(view: &View, choices: &mut Choices) -> Vec<Value> {
    let mut moves = Vec::new();
    let entries = (1..).zip(&view.moves).skip(view.moves_played.saturating_sub(MOVES_IN_REACH));
    for (number, entry) in entries.take(2 * MOVES_IN_REACH) {
        let fork = |&(id, played)| json!({ "place": place_of(played), "choice": choices.number(Action::Visit(id)) });
        let forks = Vec::from_iter(entry.forks.iter().map(fork));
        moves.push(json!({
            "number": number,
            "step": entry.played.step().as_ref().map(picture::of_step),
            "place": place_of(entry.played),
            "fired": entry.fired,
            "isCurrent": number == view.moves_played,
            "isAhead": number > view.moves_played,
            "choice": choices.number(Action::Visit(entry.id)),
            "forks": forks,
        }));
    }
    moves
}
