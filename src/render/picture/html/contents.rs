//! The page's list of moves and links.

use maud::{Markup, html};

use super::icons::Icons;
use crate::chain::frame::Frame;
use crate::message;
use crate::render::picture::symbol::Symbol;
use crate::words::{Say, Words};

#[derive(Default)]
pub(super) struct Contents {
    words: Words,
    entries: Vec<Markup>,
    frames: usize,
    last_move: usize,
    last_link: Option<usize>,
}

impl Contents {
    pub(super) fn new(words: Words) -> Self {
        Self { words, ..Self::default() }
    }

    /// Takes each frame of the page in turn.
    pub(super) fn note(&mut self, frame: &Frame, icons: &mut Icons) {
        if frame.moves_played != self.last_move {
            (self.last_move, self.last_link) = (frame.moves_played, None);
            let played = &frame.script.moves[self.last_move - 1];
            self.add("pv-move", html! { b { (self.last_move) } " " (icons.played(played)) });
        }
        if let Some(link) = frame.link().filter(|link| Some(link.number()) != self.last_link) {
            self.last_link = Some(link.number());
            let groups = link.groups();
            // The captions name the groups of a large link. Here there is room for two.
            let words = if groups.len() > 2 { message!("viewer.groups", count = groups.len()) } else { link.message() };
            let entry = html! {
                b { (link.number()) } " "
                @for of_a_color in groups.chunk_by(|a, b| a.color() == b.color()).take(2) {
                    (icons.layered(&[Symbol::new(of_a_color[0].color().into())]))
                }
                span { (self.words.say(&words)) } small { " +" (link.score()) }
            };
            self.add("pv-link", entry);
        }
        self.frames += 1;
    }

    /// Adds the order map, which follows the last frame.
    pub(super) fn note_order(&mut self) {
        let name = self.words.say(&message!("viewer.order-map"));
        self.add("pv-order", html! { b aria-hidden="true" { "#" } " " span { (name) } });
    }

    fn add(&mut self, class: &str, words: Markup) {
        self.entries.push(html! { li class=(class) { button type="button" data-frame=(self.frames) { (words) } } });
    }

    pub(super) fn markup(&self) -> Markup {
        let label = self.words.say(&message!("viewer.contents"));
        html! {
            div.pv-contents.pv-scrolls { ol aria-label=(label) { @for entry in &self.entries { (entry) } } }
        }
    }
}
