//! The page's buttons.

use maud::{Markup, html};

use crate::message;
use crate::words::{Message, Words};

const LENS: &str = "M3.5 10.5a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15.8 15.8L20.5 20.5";

/// The slider and the buttons that choose one of this many snapshots.
pub(super) fn markup(words: Words, snapshots: usize) -> Markup {
    let button = |action: &str, label: Message, icon: &str| button(action, &words.say(&label), icon);
    // The script fills in the number and the title of each snapshot.
    let place = message!("viewer.place", number = "{number}", all = snapshots, title = "{title}");
    html! {
        div.pv-controls role="group" aria-label=(words.say(&message!("viewer.playback"))) {
            div.pv-seek {
                // With autocomplete, Back would restore the slider but not the snapshot.
                input.pv-slider type="range" min="0" max=(snapshots - 1) value="0" autocomplete="off"
                    aria-label=(words.say(&message!("viewer.snapshot"))) data-label=(words.say(&place))
                    title=(words.say(&message!("viewer.snapshot-keys")));
                (button("zoomOut", message!("viewer.zoom-out"), &format!("{LENS}M8 10.5H13")))
                (button("zoomIn", message!("viewer.zoom-in"), &format!("{LENS}M8 10.5H13M10.5 8V13")))
            }
            div.pv-buttons {
                (button("first", message!("viewer.first"), "M7 6V18M17 6L11 12 17 18"))
                (button("back", message!("viewer.back"), "M15 6L9 12 15 18"))
                (button("play", message!("viewer.play"), "M8.5 6L18 12 8.5 18Z"))
                (button("next", message!("viewer.forward"), "M9 6L15 12 9 18"))
                (button("last", message!("viewer.last"), "M17 6V18M7 6L13 12 7 18"))
                select.pv-speed aria-label=(words.say(&message!("viewer.speed")))
                    title=(words.say(&message!("viewer.speed-keys"))) autocomplete="off" {
                    @for speed in [0.25, 0.5, 1.0, 2.0, 4.0, 8.0] {
                        option value=(speed) selected[speed == 1.0] { (speed) "×" }
                    }
                }
            }
        }
    }
}

/// `action` names what `viewer.js` does for a click, and `icon` is an SVG path.
fn button(action: &str, label: &str, icon: &str) -> Markup {
    html! {
        button type="button" data-action=(action) title=(label) aria-label=(label) {
            svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
        }
    }
}
