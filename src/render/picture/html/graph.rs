//! The graph of a game's chain over its moves. `graph.css` has its look.
//!
//! Every length is a percentage, so the graph fills any box and its numbers keep their size.

use maud::{Markup, html};

/// One move, with the lengths of its chains.
pub struct Column {
    pub built: usize,
    pub waiting: usize,
    pub fired: usize,
    pub is_loose: bool,
    pub is_mistake: bool,
    /// With these, the column is a button of that name.
    pub words: Option<String>,
}

/// Each column has the number of its move in `data-move`.
pub fn markup(columns: &[Column]) -> Markup {
    let top = columns.iter().map(|column| column.built.max(column.fired)).fold(4, usize::max);
    let across = |moves: f64| format!("{:.3}%", 100.0 * moves / columns.len() as f64);
    let up = |links: usize| format!("{:.3}%", 100.0 * links as f64 / top as f64);
    let down = |links: usize| up(top.saturating_sub(links));
    let label_step = if columns.len() <= 10 { 1 } else { 5 * columns.len().div_ceil(50) };
    html! {
        div.puyo-graph { svg {
            @for (number, column) in (1usize..).zip(columns) {
                @let (left, button) = (number as f64 - 1.0, column.words.as_ref());
                g data-move=(number) role=[button.map(|_| "button")] tabindex=[button.map(|_| 0)] {
                    @if let Some(words) = button { title { (words) } }
                    rect.ground x=(across(left)) width=(across(1.0)) height="100%" {}
                    @for (class, links, inset) in [("built", column.built, 0.0), ("waiting", column.waiting, 0.0), ("fired", column.fired, 0.15)] {
                        rect class=(class) x=(across(left + inset)) width=(across(1.0 - 2.0 * inset)) y=(down(links)) height=(up(links)) {}
                    }
                }
            }
            g.marks aria-hidden="true" {
                @for links in (0..=top).step_by(if top > 8 { 5 } else { 2 }) {
                    line x2="100%" y1=(down(links)) y2=(down(links)) {}
                    text x="-5" y=(down(links)) dy="4" text-anchor="end" { (links) }
                }
                @for (number, column) in (1usize..).zip(columns) {
                    @let middle = across(number as f64 - 0.5);
                    @if number.is_multiple_of(label_step) { text x=(middle) y="100%" dy="14" text-anchor="middle" { (number) } }
                    @if column.is_loose { circle.loose cx=(middle) cy=(down(column.built)) r="3.5" {} }
                    @if column.is_mistake { circle.mistake cx=(middle) cy=(down(column.built)) r="5.5" {} }
                }
            }
        } }
    }
}
