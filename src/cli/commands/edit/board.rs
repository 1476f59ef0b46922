//! The editor's field with what belongs to it: the pair in hand or the brushes, the next pairs and the chain's order.

use std::collections::HashMap;

use crate::cli::words::say;
use puyo::{Cell, Pos, Step, Tile, Walls};
use ratatui::Frame as Screen;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::cli::screen::field::{FieldView, Paint, Scroll};
use crate::cli::screen::panel::panel;
use puyo::app::Action;
use puyo::app::view::Desk;
use puyo::app::view::{Ghost, Mode};

const BRUSHES: [&str; 2] = ["RGBYPO", "HIWS+."];
/// The lines over the field, in which the pair hangs or the brushes lie.
const HEADROOM: u16 = 2;
/// A panel's border and padding.
const FRAME: u16 = 4;
const NEXT_WIDTH: u16 = 4;
/// So many pairs stand one above another beside the field.
const NEXT_PER_COLUMN: usize = 6;

pub struct Board {
    paint: Paint,
    scroll: Scroll,
    /// Where each cell was last drawn.
    cells: Vec<(Rect, Pos)>,
}

impl Board {
    pub fn new(paint: Paint) -> Self {
        Self { paint, scroll: Scroll::default(), cells: Vec::new() }
    }

    pub fn cell_at(&self, place: Position) -> Option<Pos> {
        self.cells.iter().find(|(area, _)| area.contains(place)).map(|&(_, pos)| pos)
    }

    /// Returns the width that it took.
    pub fn draw(&mut self, view: &Desk, room: Rect, screen: &mut Screen, buttons: &mut Vec<(Rect, Action)>) -> u16 {
        let (field, order) = (self.field(view), view.shows_advice.then(|| self.order(view)));
        // The field stays where it is when the last pair is taken.
        let least_columns = usize::from(view.mode != Mode::Paint);
        let next_width = NEXT_WIDTH * view.next.len().div_ceil(NEXT_PER_COLUMN).clamp(least_columns, 3) as u16;
        let mut width = field.size().0.max(18) + FRAME + next_width;
        let mut order_width = order.as_ref().map_or(0, |order| order.size().0 + FRAME);
        // A large field and its order share the room, and scroll together.
        if width + order_width > room.width {
            width = width.min(if order.is_some() { room.width * 3 / 5 } else { room.width });
            order_width = order_width.min(room.width - width);
        }
        let [left, right] = Layout::horizontal([Length(width), Length(order_width)]).areas(room);

        let block = panel(&match view.mode {
            Mode::Paint => say!("editor.paint", column = view.cursor.column(), row = view.cursor.row()),
            Mode::Watch => say!("editor.watch"),
            _ => say!("editor.place"),
        });
        let [main, next] = Layout::horizontal([Fill(1), Length(next_width)]).areas(block.inner(left));
        let [over, well] = Layout::vertical([Length(HEADROOM), Fill(1)]).areas(main);
        screen.render_widget(block, left);
        self.scroll = field.scrolled(self.scroll, Some(view.cursor), well);
        self.cells = field.draw(self.scroll, well, screen.buffer_mut());
        match view.mode {
            Mode::Paint => buttons.extend(self.draw_brushes(view, over, screen.buffer_mut())),
            _ => self.draw_hanging(view, over, screen.buffer_mut()),
        }
        self.draw_next(view.next, next, screen.buffer_mut());

        if let Some(order) = order {
            let block = panel(&if view.is_stale && view.insight.is_some() {
                say!("editor.old-order")
            } else {
                say!("editor.order")
            });
            let [_, well] = Layout::vertical([Length(HEADROOM), Fill(1)]).areas(block.inner(right));
            screen.render_widget(block, right);
            order.draw(order.scrolled(self.scroll, Some(view.cursor), well), well, screen.buffer_mut());
        }
        width + order_width
    }

    fn field(&self, view: &Desk) -> FieldView {
        let mut ghosts: HashMap<Pos, (Cell, Ghost)> = HashMap::new();
        for &(spot, ghost) in &view.ghosts {
            // The shadow must not hide that the form needs another colour there.
            let clashes =
                matches!(ghosts.get(&spot.pos()), Some(&(cell @ Cell::Puyo(_), Ghost::Form)) if cell != spot.cell());
            if !(clashes && ghost == Ghost::Shadow) {
                ghosts.insert(spot.pos(), (spot.cell(), ghost));
            }
        }
        let tile = |pos: Pos, cell: Cell| match ghosts.get(&pos) {
            Some(&(cell, Ghost::Shadow)) => Tile::labelled(cell, format!("{} ", cell.letter().to_ascii_lowercase())),
            Some(&(cell, Ghost::Ranked(rank))) => {
                Tile::labelled(cell, format!("{}{rank}", cell.letter().to_ascii_lowercase()))
            }
            Some(&(Cell::Nuisance, Ghost::Form)) => Tile::labelled(Cell::Nuisance, "?+"),
            Some(&(cell, ghost)) => Tile::ghost(cell, ghost == Ghost::Trigger),
            None if view.faulty.contains(&pos) => Tile::labelled(cell, format!("{}!", cell.letter())),
            None => Tile::new(cell, view.frame.and_then(|frame| frame.mark(pos))),
        };
        let restyle = |pos: Pos, mut span: Span<'static>| {
            match ghosts.get(&pos).filter(|_| self.paint.has_color) {
                // The shadow belongs to the game, so it has the puyo's colour. Only advice is white.
                Some((_, Ghost::Shadow)) => {
                    span = Span::styled("()", Style { fg: span.style.bg, ..Style::new().bold() })
                }
                Some(&(cell, Ghost::Ranked(_))) => span.style = self.paint.tile(&Tile::ghost(cell, false)).style,
                Some((_, Ghost::Trigger)) => span = span.bg(Color::Indexed(51)),
                _ => {}
            }
            if pos == view.cursor && view.mode == Mode::Paint {
                return Span::styled(format!("{}<", &span.content[..1]), span.style).reversed().bold();
            }
            span
        };
        FieldView::new(&Walls::new(view.field, view.rules, view.field.height()), self.paint, tile, restyle)
    }

    /// Each puyo shows the link in which it goes.
    fn order(&self, view: &Desk) -> FieldView {
        let order = view.insight.iter().flat_map(|insight| &insight.order);
        let order: HashMap<Pos, (Cell, Option<usize>)> =
            order.map(|&(spot, link)| (spot.pos(), (spot.cell(), link))).collect();
        let width = if view.insight.is_some_and(|insight| insight.chains >= 10) { 3 } else { 2 };
        let tile = |pos: Pos, _| match order.get(&pos) {
            Some(&(cell, Some(link))) => Tile::labelled(cell, format!("{:<width$}", link % 1000)),
            Some(_) => Tile::labelled(Cell::Empty, format!("{:<width$}", '-')),
            None => Tile::labelled(Cell::Empty, format!("{:<width$}", '.')),
        };
        let restyle = |_, span: Span<'static>| if view.is_stale { span.dim() } else { span };
        let walls = Walls::new(view.field, view.rules, view.field.height()).with_cell_width(width);
        FieldView::new(&walls, self.paint, tile, restyle).without_row_numbers()
    }

    fn draw_hanging(&self, view: &Desk, area: Rect, buffer: &mut Buffer) {
        for (spot, mark) in view.hanging.iter().zip(["•", " "]) {
            let under = self.cells.iter().find(|(_, pos)| pos.column() == spot.pos().column());
            if let Some((column, _)) = under.filter(|_| area.height == HEADROOM) {
                let tile = Tile::labelled(spot.cell(), format!("{}{mark}", spot.cell().letter()));
                buffer.set_span(
                    column.x,
                    area.bottom() - spot.pos().row() as u16,
                    &self.paint.tile(&tile),
                    column.width,
                );
            }
        }
    }

    fn draw_brushes(&self, view: &Desk, area: Rect, buffer: &mut Buffer) -> Vec<(Rect, Action)> {
        let mut buttons = Vec::new();
        for (letters, line) in BRUSHES.into_iter().zip(area.rows()) {
            let places = Layout::horizontal([Length(3); 6]).split(line);
            for (cell, &place) in letters.chars().filter_map(Cell::from_letter).zip(places.iter()) {
                let [left, right] = if cell == view.brush { ['[', ']'] } else { [' '; 2] };
                let tile = Tile::labelled(cell, String::from_iter([left, cell.letter(), right]));
                buffer.set_span(place.x, place.y, &self.paint.tile(&tile), place.width);
                buttons.push((place, Action::Brush(cell)));
            }
        }
        buttons
    }

    /// Each pair stands as it will come into the hand, with its axis below.
    fn draw_next(&self, steps: &[Step], area: Rect, buffer: &mut Buffer) {
        let puyo = |cell: Cell| Line::from(vec!["  ".into(), self.paint.tile(&Tile::new(cell, None))]);
        let columns = Layout::horizontal(vec![Length(NEXT_WIDTH); (area.width / NEXT_WIDTH).into()]).split(area);
        for (steps, column) in steps.chunks(NEXT_PER_COLUMN).zip(columns.iter()) {
            let lines = steps.iter().flat_map(|step| match step {
                Step::Pair { axis, child, .. } => [puyo((*child).into()), puyo((*axis).into()), Line::default()],
                Step::Nuisance { counts, .. } => {
                    let count: usize = counts.iter().map(|&count| usize::from(count)).sum();
                    [
                        puyo(Cell::Nuisance),
                        self.paint.faint(format!("{:>4}", format!("×{count}"))).into(),
                        Line::default(),
                    ]
                }
                _ => Default::default(),
            });
            for (line, place) in lines.zip(column.rows()) {
                buffer.set_line(place.x, place.y, &line, place.width);
            }
        }
    }
}
