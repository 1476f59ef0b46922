//! A field on the screen, with rulers that stay put while it scrolls.

use puyo::{Cell, Pos, Step, Tile, Walls};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

/// Turns tiles into what a screen draws.
#[derive(Clone, Copy)]
pub struct Paint {
    pub has_color: bool,
}

impl Paint {
    pub fn tile(self, tile: &Tile) -> Span<'static> {
        let tile = if self.has_color { tile } else { &tile.without_color() };
        let (fg, bg) = (tile.foreground().map(Color::Indexed), tile.background().map(Color::Indexed));
        let add_modifier = if tile.is_bold() { Modifier::BOLD } else { Modifier::empty() };
        Span::styled(tile.text().to_owned(), Style { fg, bg, add_modifier, ..Style::new() })
    }

    pub fn faint(self, text: impl Into<String>) -> Span<'static> {
        self.tile(&Tile::labelled(Cell::Empty, text))
    }

    /// Pairs in their colours, each after a space.
    pub fn steps(self, steps: &[Step]) -> Vec<Span<'static>> {
        let puyo = |color: puyo::Color| self.tile(&Tile::labelled(color.into(), color.letter()));
        let spans = |step: &Step| match *step {
            Step::Pair { axis, child, .. } => vec![" ".into(), puyo(axis), puyo(child)],
            _ => vec![format!(" {step}").into()],
        };
        steps.iter().flat_map(spans).collect()
    }
}

/// The columns and rows that are out of sight to the left and below, walls included.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub left: usize,
    pub bottom: usize,
}

type Square = (Option<Pos>, Span<'static>);

/// The lines of a field's [`Walls`], of which an area may show only a part.
pub struct FieldView {
    /// From the top. The last is the ruler, and each starts with its row's number.
    lines: Vec<Vec<Square>>,
}

impl FieldView {
    /// `restyle` may change how a cell looks in ways that a tile cannot.
    pub fn new(
        walls: &Walls,
        paint: Paint,
        tile: impl Fn(Pos, Cell) -> Tile,
        restyle: impl Fn(Pos, Span<'static>) -> Span<'static>,
    ) -> Self {
        let square = |(pos, tile): (Option<Pos>, Tile)| match pos {
            Some(pos) => (Some(pos), restyle(pos, paint.tile(&tile))),
            None => (None, paint.tile(&tile)),
        };
        Self { lines: walls.tiles(tile).into_iter().map(|line| line.into_iter().map(square).collect()).collect() }
    }

    pub fn without_row_numbers(mut self) -> Self {
        self.lines.iter_mut().for_each(|line| line[0] = Square::default());
        self
    }

    /// The width and the height that show it whole.
    pub fn size(&self) -> (u16, u16) {
        (self.lines[0].iter().map(|(_, span)| span.width() as u16).sum(), self.lines.len() as u16)
    }

    /// Scrolls no further than the field goes, and as far as it takes to see `focus`.
    pub fn scrolled(&self, scroll: Scroll, focus: Option<Pos>, area: Rect) -> Scroll {
        let (columns, rows) = self.room(area);
        let reach = |first: usize, shown: usize, wanted: Option<usize>, all: usize| match wanted {
            Some(at) if !(first..first + shown).contains(&at) => {
                at.saturating_sub(shown / 2).min(all.saturating_sub(shown))
            }
            _ => first.min(all.saturating_sub(shown)),
        };
        Scroll {
            left: reach(scroll.left, columns, focus.map(Pos::column), self.lines[0].len() - 1),
            bottom: reach(scroll.bottom, rows, focus.map(Pos::row), self.lines.len() - 1),
        }
    }

    /// Returns where on the screen each cell went.
    pub fn draw(&self, scroll: Scroll, area: Rect, buffer: &mut Buffer) -> Vec<(Rect, Pos)> {
        let ((_, rows), ruler) = (self.room(area), self.lines.len() - 1);
        let end = ruler.saturating_sub(scroll.bottom);
        let shown = self.lines[end.saturating_sub(rows)..end].iter().chain(&self.lines[ruler..]);
        let mut cells = Vec::new();
        for (line, mut place) in shown.zip(area.rows()) {
            for (pos, span) in line[..1].iter().chain(line.iter().skip(1 + scroll.left)) {
                let width = place.width.min(span.width() as u16);
                buffer.set_span(place.x, place.y, span, width);
                cells.extend(pos.map(|pos| (Rect { width, ..place }, pos)));
                (place.x, place.width) = (place.x + width, place.width - width);
            }
        }
        cells
    }

    /// How many columns and rows the area has room for, beside the rulers.
    fn room(&self, area: Rect) -> (usize, usize) {
        let [margin, cell] = [0, 1].map(|at| self.lines[0][at].1.width());
        (usize::from(area.width).saturating_sub(margin).div_ceil(cell), usize::from(area.height).saturating_sub(1))
    }
}
