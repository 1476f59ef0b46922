//! One snapshot of a trace: a field, its marks and its words.

use std::sync::Arc;

#[cfg(feature = "render")]
use crate::chain::script::spaced;
use crate::chain::script::{Rest, Script};
use crate::game::coords::Coords;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::size::DEATH_CELL;
use crate::game::step::Step;
use crate::message;
use crate::score::link::{Link, Popped};
use crate::score::tables::POINTS_PER_PUYO;
use crate::words::{Message, Say};

/// One snapshot of a trace, made by [`Frames`](crate::Frames). Every view draws these.
#[derive(Clone, Debug)]
pub struct Frame {
    pub(crate) stage: Stage,
    pub(crate) field: Field,
    pub(crate) script: Arc<Script>,
    pub(crate) coords: Coords,
    /// In the field's reading order.
    pub(crate) flags: Vec<Flags>,
    pub(crate) calls: Vec<Pos>,
    pub(crate) falls: Vec<(Pos, Pos)>,
    pub(crate) link: Option<Link>,
    /// The puyos that the open calls have found.
    pub(crate) count: usize,
    pub(crate) moves_played: usize,
    /// The puyos of the last move that had no room.
    pub(crate) discarded: usize,
    /// The cell of the call that has just returned.
    pub(crate) returned: Option<Pos>,
    /// Whether a search has counted its whole group.
    pub(crate) is_deciding: bool,
    /// Whether no frame shows the moves, so that titles must name them.
    pub(crate) is_brief: bool,
    /// The links of the current chain that have popped.
    pub(crate) chain: usize,
    pub(crate) score: u64,
    pub(crate) nuisance: u64,
    pub(crate) step: usize,
}

/// What a [`Frame`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// The field as it was given.
    Start,
    /// Floating puyos have fallen.
    Settle,
    /// A move has landed.
    Move,
    /// One call of `search`.
    Search,
    /// A call of `search` has returned. Only [with returns](crate::Frames::with_returns).
    SearchReturn,
    /// All that the search pass marked.
    Searched,
    /// One call of `walk`.
    Walk,
    /// A call of `walk` has returned. Only [with returns](crate::Frames::with_returns).
    WalkReturn,
    /// All that the walk pass marked.
    Walked,
    /// What a link erases.
    Erase,
    /// The field after a link's fall.
    Fall,
    /// The last field, at [`Detail::Links`](crate::Detail::Links).
    End,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flags {
    pub searched: bool,
    pub erased: bool,
    pub cracked: bool,
    pub fell: bool,
}

/// The one thing that a snapshot shows about a cell, besides its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `search` has been here.
    Searched,
    /// The cell of the innermost call.
    Current,
    /// It goes in this link.
    Erased,
    /// A hard puyo that becomes nuisance.
    Cracked,
    /// It has just fallen or landed.
    Fell,
}

impl Frame {
    /// The field as it stands. Erased puyos are still in it.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// What this frame shows.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// From where to where cells have just fallen. The puyos of a move come from above the field.
    pub fn falls(&self) -> &[(Pos, Pos)] {
        if matches!(self.stage, Stage::Settle | Stage::Move | Stage::Fall) { &self.falls } else { &[] }
    }

    /// How many moves have landed.
    pub fn moves_played(&self) -> usize {
        self.moves_played
    }

    /// The next two pairs or drops of nuisance, as far as they are known.
    pub fn next_steps(&self) -> Vec<Step> {
        self.script.steps_after(self.moves_played).take(2).collect()
    }

    /// The highest row that holds anything in any frame of this trace, or 0.
    pub fn highest_row(&self) -> usize {
        self.script.survey().highest_row
    }

    /// In the game's field, the cell that ends the game when it stays filled.
    pub fn death_cell(&self) -> Option<Pos> {
        self.script.rules.is_game(&self.field).then_some(DEATH_CELL)
    }

    /// The link that is being searched for, erased or dropped, if there is one.
    pub fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    /// The cells of the open calls of `search` or `walk`, outermost first.
    pub fn calls(&self) -> &[Pos] {
        &self.calls
    }

    /// The name of a place in the [coordinates that were chosen](crate::Frames::with_coords): `(2, 4)` or `[8][1]`.
    pub fn label(&self, pos: Pos) -> String {
        self.coords.label(pos, &self.field)
    }

    /// Where to look in a field that is too large to show whole: the innermost call, or else the
    /// lowest cell that is erased or has fallen.
    pub fn focus(&self) -> Option<Pos> {
        let is_changed = |&pos: &Pos| matches!(self.mark(pos), Some(Mark::Erased | Mark::Fell));
        self.calls.last().copied().or_else(|| self.field.cells().map(|(pos, _)| pos).filter(is_changed).last())
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The nuisance sent so far.
    pub fn nuisance(&self) -> u64 {
        self.nuisance
    }

    /// The index of this frame at [`Detail::Steps`](crate::Detail::Steps), or of the last such
    /// frame before it. This finds the same moment at another detail.
    pub fn step(&self) -> usize {
        self.step
    }

    /// A heading in English, such as `link 2: erase`.
    pub fn title(&self) -> String {
        self.title_message().to_string()
    }

    /// A few short lines in English that say what happened.
    pub fn captions(&self) -> Vec<String> {
        self.caption_messages().iter().map(Message::to_string).collect()
    }

    /// The [title](Self::title), for any language.
    #[doc(hidden)]
    pub fn title_message(&self) -> Message {
        let number = self.moves_played;
        let link = self.link.as_ref().map(Link::number);
        match (self.stage, link) {
            (Stage::Start, _) => message!("frame.start"),
            (Stage::Settle, _) => message!("frame.settle"),
            (Stage::Move, _) => message!("frame.move", number, played = self.script.moves[number - 1]),
            (Stage::End, _) => message!("frame.end"),
            (_, Some(link)) if self.is_brief && number > 0 => message!("frame.move-link", number, link),
            (_, Some(link)) if self.is_brief => message!("frame.link", link),
            (Stage::Search | Stage::SearchReturn | Stage::Searched, Some(link)) => message!("frame.search", link),
            (Stage::Walk | Stage::WalkReturn | Stage::Walked, Some(link)) => message!("frame.walk", link),
            (Stage::Erase, Some(link)) => message!("frame.erase", link),
            (Stage::Fall, Some(link)) => message!("frame.fall", link),
            (_, None) if number < self.script.moves.len() => message!("frame.search-before", number = number + 1),
            (_, None) => message!("frame.last-search"),
        }
    }

    /// The [captions](Self::captions), for any language.
    #[doc(hidden)]
    pub fn caption_messages(&self) -> Vec<Message> {
        self.events().into_iter().chain(self.decision()).chain(self.milestone()).collect()
    }

    /// The captions, and the next pairs wherever they change.
    #[cfg(feature = "render")]
    pub(crate) fn full_captions(&self) -> Vec<Message> {
        let (mut captions, next) = (self.caption_messages(), self.next_steps());
        if !next.is_empty() && matches!(self.stage, Stage::Start | Stage::Move | Stage::End) {
            captions.push(message!("frame.next", pairs = spaced(&next)));
        }
        captions
    }

    /// What becomes of a group that `search` has counted.
    fn decision(&self) -> Option<Message> {
        let count = self.count;
        self.is_deciding.then(|| {
            if count >= self.script.rules.pop() {
                message!("frame.big-enough", count)
            } else {
                message!("frame.too-small", count)
            }
        })
    }

    /// A word for the frame on which a puzzle is solved or a game lost.
    pub(crate) fn milestone(&self) -> Option<Message> {
        let (survey, now) = (self.script.survey(), Some(Rest { moves_played: self.moves_played, links: self.chain }));
        match self.stage {
            Stage::Move | Stage::Fall | Stage::End if survey.met == now => Some(message!("frame.goal-met")),
            Stage::Move | Stage::Fall | Stage::End if survey.lost == now => Some(message!("frame.game-over")),
            _ => None,
        }
    }

    /// The call of `search` or `walk`, whichever is running, on this place.
    pub(crate) fn call(&self, pos: Pos) -> String {
        let name = if matches!(self.stage, Stage::Search | Stage::SearchReturn) { "search" } else { "walk" };
        format!("{name}{}", self.label(pos))
    }

    fn events(&self) -> Vec<Message> {
        let flagged = |flag: fn(&Flags) -> bool| self.flags.iter().filter(|flags| flag(flags)).count();
        let count = || message!("frame.count", count = self.count);
        match (&self.stage, &self.link) {
            (Stage::Settle, _) => vec![message!("frame.fell", count = self.falls.len()), message!("frame.not-a-link")],
            (Stage::Move, _) if self.discarded > 0 => vec![message!("frame.no-room", count = self.discarded)],
            (Stage::Search | Stage::Walk, _) => {
                let call = self.calls.last().map(|&pos| Message::text(self.call(pos)));
                call.into_iter().chain([message!("frame.depth", depth = self.calls.len()), count()]).collect()
            }
            (Stage::SearchReturn | Stage::WalkReturn, _) => {
                let call = self.returned.map(|pos| message!("frame.returns", call = self.call(pos)));
                let caller = self.calls.last().map(|&pos| message!("frame.back-in", call = self.call(pos)));
                call.into_iter().chain(caller).chain([count()]).collect()
            }
            (Stage::Searched, link) => {
                let found = match link {
                    Some(link) => message!("frame.groups", count = link.groups().len()),
                    None => message!("frame.no-group"),
                };
                vec![message!("frame.searched", count = flagged(|flags| flags.searched)), found]
            }
            (Stage::Walked, _) => vec![message!("frame.erased", count = flagged(|flags| flags.erased))],
            (Stage::Erase, Some(link)) => {
                [link.message()].into_iter().chain(cleared(link)).chain([formula(link)]).collect()
            }
            (Stage::Fall | Stage::End, _) => {
                let all_clear = (self.field.is_empty() && self.score > 0).then(|| message!("frame.all-clear"));
                [message!("frame.total", score = self.score)].into_iter().chain(all_clear).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether the cell shows as erased, even while it is the current one.
    #[cfg(feature = "render")]
    pub(crate) fn is_erased(&self, pos: Pos) -> bool {
        self.flags[self.field.index(pos)].erased
    }

    /// What is shown about a cell besides its kind. Outside the field there is no mark.
    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        self.field.get(pos)?;
        let flags = self.flags[self.field.index(pos)];
        match self.stage {
            Stage::Start | Stage::End => None,
            Stage::Settle | Stage::Move | Stage::Fall => flags.fell.then_some(Mark::Fell),
            _ if self.calls.last() == Some(&pos) => Some(Mark::Current),
            _ if flags.erased => Some(Mark::Erased),
            Stage::Erase => flags.cracked.then_some(Mark::Cracked),
            _ => flags.searched.then_some(Mark::Searched),
        }
    }
}

/// A line for each kind of colourless cell that a link clears.
fn cleared(link: &Link) -> impl Iterator<Item = Message> {
    let Popped { nuisance, suns, point_cells, .. } = link.popped;
    let kinds = [
        (nuisance, message!("frame.nuisance-cleared", count = nuisance)),
        (suns, message!("frame.suns-cleared", count = suns)),
        (point_cells, message!("frame.point-cells-cleared", count = point_cells)),
    ];
    kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, cells)| cells)
}

/// `40 × 8 = 320`, with the multiplier's terms where it has several.
pub(crate) fn formula(link: &Link) -> Message {
    let bonuses = [link.power(), link.color_bonus(), link.group_bonus()];
    let terms: Vec<String> = bonuses.iter().filter(|&&term| term > 0).map(u32::to_string).collect();
    let shows_terms = terms.len() > 1 && link.bonuses() == link.multiplier();
    let multiplier = if shows_terms { format!("({})", terms.join("+")) } else { link.multiplier().to_string() };
    let extra = if link.extra_points() > 0 { format!(" + {}", link.extra_points()) } else { String::new() };
    Message::text(format!("{} × {multiplier}{extra} = {}", POINTS_PER_PUYO * link.puyos() as u64, link.score()))
}
