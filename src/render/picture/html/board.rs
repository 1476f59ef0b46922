//! The place on the page where the field is painted.

use maud::{Markup, html};

use super::icons::Icons;
use crate::chain::frame::Frame;
use crate::game::coords::Coords;
use crate::game::field::Field;
use crate::message;
use crate::render::picture::shape::Rgb;
use crate::render::picture::symbol::Symbol;
use crate::words::Words;

/// Whether the field leaves room for words beside it on an upright screen.
pub(super) fn is_tall(field: &Field) -> bool {
    3 * field.width() < 2 * field.height()
}

/// The canvas that the script paints. Without scripts, a picture of `first` takes its place.
pub(super) fn markup(words: Words, first: &Frame, icons: &mut Icons) -> Markup {
    let (width, height) = (first.field.width(), first.field.height());
    let death_cell = first.death_cell().map(|pos| format!("{},{}", pos.column(), pos.row()));
    // The script fills in the title of each snapshot.
    let (label, titled) = (message!("viewer.field"), message!("viewer.titled-field", title = "{title}"));
    html! {
        div.pv-board {
            canvas role="img" aria-label=(words.say(&label)) data-label=(words.say(&titled))
                data-columns=(width) data-rows=(height)
                data-visible-rows=(first.script.rules.top_visible_row(height)) data-death-cell=[death_cell]
                data-array[first.coords == Coords::Array] {}
            noscript {
                svg viewBox={ "0 0 " (width) " " (height) } {
                    rect width=(width) height=(height) fill=(Rgb::WELL) {}
                    @for (pos, symbol) in Symbol::in_frame(first) {
                        (icons.square(symbol, pos.column() - 1, height - pos.row()))
                    }
                }
            }
        }
    }
}
