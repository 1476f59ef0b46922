//! The editor's screen: where its panels go, and what a click on them means.

use crate::cli::words::say;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use puyo::Cell;
use ratatui::Frame as Screen;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board::Board;
use super::{dialogs, side};
use crate::cli::io::messages::printable;
use crate::cli::io::output;
use crate::cli::screen::field::Paint;
use puyo::app::view::{Desk, Mode};
use puyo::app::{Action, App};

/// What the words beside the field need.
const WORDS_WIDTH: u16 = 27;
/// With this much room beside the fields, the moves get a column of their own.
const ROOM_FOR_MOVES: u16 = 52;
const MOVES_WIDTH: u16 = 24;
/// Where the moves stand under the words, they keep at least this height.
const MOVES_HEIGHT: u16 = 6;

/// Places on the screen that can be clicked.
pub type Buttons = Vec<(Rect, Action)>;

pub struct EditorScreen {
    paint: Paint,
    board: Board,
    buttons: Buttons,
}

impl EditorScreen {
    pub fn new() -> Self {
        let paint = Paint { has_color: output::has_color() };
        Self { paint, board: Board::new(paint), buttons: Vec::new() }
    }

    pub fn draw(&mut self, app: &App, file_name: Option<String>, screen: &mut Screen) {
        let Some(editor) = app.editor() else { return };
        let view = editor.view();
        let [heading, body, keys, status] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(2)]).areas(screen.area());
        let name = [file_name.map(|name| printable(&name)), view.heading.clone(), view.unusual_rules.clone()]
            .into_iter()
            .flatten();
        let name = name.reduce(|file, deal| format!("{file}, {deal}")).unwrap_or(say!("editor.untitled"));
        let name = if editor.is_saved() { name } else { say!("editor.unsaved", name) };
        screen.render_widget(Line::from(name).bold(), heading);

        self.buttons.clear();
        let room = body.width.saturating_sub(WORDS_WIDTH).max(body.width / 2);
        let used = self.board.draw(&view, Rect { width: room, ..body }, screen, &mut self.buttons);
        self.draw_side(&view, Rect { x: body.x + used, width: body.width - used, ..body }, screen);
        screen.render_widget(Line::from(format!(" {}", hints(&view))).reversed(), keys);
        dialogs::draw(&view, app.message(), screen, status);
    }

    fn draw_side(&mut self, view: &Desk, area: Rect, screen: &mut Screen) {
        let [words, moves] = if view.moves.is_empty() && view.mode == Mode::Paint || needs_room(view) {
            [area, Rect::ZERO]
        } else if area.width >= ROOM_FOR_MOVES {
            Layout::horizontal([Fill(1), Length(MOVES_WIDTH)]).areas(area)
        } else {
            let height = side::words_height(view, area.width).min(area.height.saturating_sub(MOVES_HEIGHT));
            Layout::vertical([Length(height), Fill(1)]).areas(area)
        };
        side::draw_words(view, self.paint, words, screen, &mut self.buttons);
        side::draw_moves(view, self.paint, moves, screen, &mut self.buttons);
    }

    pub fn click(&self, view: &Desk, event: MouseEvent) -> Vec<Action> {
        use MouseButton::{Left, Right};
        use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
        let place = Position::new(event.column, event.row);
        let is_painting = view.mode == Mode::Paint;
        match (event.kind, self.board.cell_at(place)) {
            _ if view.dialog.is_some() => Vec::new(),
            (Down(Left), None) => Vec::from_iter(
                self.buttons.iter().find(|(area, _)| area.contains(place)).map(|(_, action)| action.clone()),
            ),
            (Down(Left), Some(pos)) => vec![Action::Point { pos, is_drag: false }],
            (Drag(Left), Some(pos)) => vec![Action::Point { pos, is_drag: true }],
            (Down(Right), Some(pos)) if is_painting => vec![Action::GoTo(pos), Action::Paint(Cell::Empty)],
            (Drag(Right), Some(pos)) if is_painting => vec![Action::GoTo(pos), Action::PaintOn(Cell::Empty)],
            (Down(Right), Some(_)) => vec![Action::Turn { is_clockwise: true }],
            (ScrollUp, _) => vec![if is_painting { Action::Move(0, 1) } else { Action::Wind(-1) }],
            (ScrollDown, _) => vec![if is_painting { Action::Move(0, -1) } else { Action::Wind(1) }],
            _ => Vec::new(),
        }
    }
}

/// Whether the words matter more than the list of moves.
fn needs_room(view: &Desk) -> bool {
    view.mode == Mode::Watch || view.mode == Mode::Practice && view.card.is_some()
}

fn hints(view: &Desk) -> String {
    match view.mode {
        Mode::Paint => say!("editor.bar-paint"),
        Mode::Pairs | Mode::Practice if view.shows_coach => {
            say!("editor.bar-coach")
        }
        Mode::Puzzle => say!("editor.bar-puzzle"),
        Mode::Watch => say!("editor.bar-watch"),
        Mode::Practice => say!("editor.bar-practice"),
        Mode::Pairs => say!("editor.bar-pairs"),
    }
}
