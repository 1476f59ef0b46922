//! The player's screen.

use crate::cli::words::{say, words};
use puyo::{Detail, Link, Tile, Walls};
use ratatui::Frame as Screen;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Row, Table};

use super::listing;
use crate::cli::io::messages::printable;
use crate::cli::io::output;
use crate::cli::screen::field::{FieldView, Paint, Scroll};
use crate::cli::screen::panel::{draw_popup, panel, wrapped};
use puyo::app::keys::Key;
use puyo::app::player::Player;

/// What the panels beside the field need.
const SIDE_WIDTH: u16 = 42;

pub struct PlayerScreen {
    title: String,
    /// They are shown with the first frame.
    notes: Vec<String>,
    paint: Paint,
    scroll: Scroll,
    /// The frame that the view last scrolled to. Until another comes, it stays where the person puts it.
    followed: Option<(Detail, usize)>,
}

impl PlayerScreen {
    pub fn new(title: &str, notes: Vec<String>) -> Self {
        let paint = Paint { has_color: output::has_color() };
        Self { title: printable(title), notes, paint, scroll: Scroll::default(), followed: None }
    }

    pub fn scroll_by(&mut self, key: Key) {
        match key {
            Key::Char('h') => self.scroll.left = self.scroll.left.saturating_sub(2),
            Key::Char('l') => self.scroll.left += 2,
            Key::Char('j') | Key::Down => self.scroll.bottom = self.scroll.bottom.saturating_sub(2),
            Key::Char('k') | Key::Up => self.scroll.bottom += 2,
            _ => {}
        }
    }

    pub fn draw(&mut self, player: &Player, screen: &mut Screen) {
        let heading = Line::from(format!("{}: {}", self.title, words().say(player.report.outcome()))).bold();
        let heading: Vec<Line> =
            [heading].into_iter().chain(player.story(words()).into_iter().map(Line::from)).collect();
        let [top, body, status] =
            Layout::vertical([Length(heading.len() as u16), Fill(1), Length(1)]).areas(screen.area());
        screen.render_widget(Paragraph::new(heading), top);
        let side = self.draw_field(player, screen, body);
        draw_side(player, if player.reel.index() == 0 { &self.notes } else { &[] }, screen, side);
        screen.render_widget(Line::from(status_line(player)).reversed(), status);
        if player.shows_help {
            let marks = [String::new(), say!("player.marks"), say!("player.more-marks")].map(Line::from);
            let keys = Player::keys(words()).into_iter().map(|(keys, action)| format!("{keys:<13}{action}").into());
            draw_popup(&say!("editor.keys"), keys.chain(marks).collect(), screen);
        }
    }

    /// Returns the room that is left beside it.
    fn draw_field(&mut self, player: &Player, screen: &mut Screen, body: Rect) -> Rect {
        let (frame, paint) = (player.reel.frame(), self.paint);
        let view =
            FieldView::new(&Walls::of(frame), paint, |pos, cell| Tile::new(cell, frame.mark(pos)), |_, span| span);
        let (width, height) = view.size();
        let wanted = (width + 4).max(24).min(body.width.saturating_sub(SIDE_WIDTH).max(body.width / 2));
        let [area, side] = Layout::horizontal([Length(wanted), Fill(1)]).areas(body);

        let (mut block, next) = (panel(&words().say(&frame.title_message())), frame.next_steps());
        let inside = block.inner(area);
        if !next.is_empty() {
            block =
                block.title_bottom([vec![say!("player.next").into()], paint.steps(&next), vec![" ".into()]].concat());
        }
        if width > inside.width || height > inside.height {
            block = block.title_bottom(say!("player.scroll"));
        }
        screen.render_widget(block, area);
        let now = (player.detail, player.reel.index());
        let focus = if self.followed.replace(now) == Some(now) { None } else { frame.focus() };
        self.scroll = view.scrolled(self.scroll, focus, inside);
        view.draw(self.scroll, inside, screen.buffer_mut());
        side
    }
}

fn draw_side(player: &Player, notes: &[String], screen: &mut Screen, side: Rect) {
    let [now, mut links] = Layout::vertical([Length(7), Fill(1)]).areas(side);
    draw_now(player, notes, screen, now);
    if player.detail == Detail::Cells {
        let [left, stack] = Layout::horizontal([Fill(1), Length(17)]).areas(links);
        let code;
        [code, links] = Layout::vertical([Length(listing::HEIGHT + 2), Fill(1)]).areas(left);
        screen.render_widget(
            Paragraph::new(listing::lines(player.reel.frame(), player.rules.pop()))
                .block(panel(&say!("player.engine"))),
            code,
        );
        draw_stack(player, screen, stack);
    }
    draw_links(player, screen, links);
}

fn draw_now(player: &Player, notes: &[String], screen: &mut Screen, area: Rect) {
    let frame = player.reel.frame();
    let mut lines = Vec::from_iter(frame.caption_messages().iter().map(|caption| words().say(caption)));
    lines.extend(notes.iter().map(|note| say!("player.note", note = printable(note))));
    if let Some(link) = frame.link().filter(|link| link.total() == frame.score()) {
        let (power, color, size) = (link.power(), link.color_bonus(), link.group_bonus());
        lines.push(say!("player.bonuses", power, color, size));
    }
    let title = say!("player.total", score = frame.score(), nuisance = frame.nuisance());
    screen.render_widget(
        Paragraph::new(wrapped(&lines.join("\n"), area.width.saturating_sub(4)).join("\n")).block(panel(&title)),
        area,
    );
}

fn draw_links(player: &Player, screen: &mut Screen, area: Rect) {
    let (frame, links) = (player.reel.frame(), player.report.links());
    let is_current = |link: &Link| frame.link() == Some(link);
    let shown = usize::from(area.height.saturating_sub(3));
    let popped = links.partition_point(|link| link.total() <= frame.score());
    let reached = links.iter().position(is_current).unwrap_or(popped);
    let first = reached.saturating_sub(shown / 2).min(links.len().saturating_sub(shown));

    let has_moves = links.iter().any(|link| link.moves_played() > 0);
    let row = |link: &Link| {
        let number =
            if has_moves { format!("{}:{}", link.moves_played(), link.number()) } else { link.number().to_string() };
        let marker = if is_current(link) { ">" } else { " " };
        let right = |number: u64| Line::from(number.to_string()).right_aligned();
        let row = Row::new([
            format!("{marker} {number}").into(),
            words().say(link).into(),
            right(link.score()),
            right(link.total()),
        ]);
        if is_current(link) { row.reversed() } else { row }
    };
    let names = [
        if has_moves { say!("player.move-and-link") } else { say!("player.link") }.into(),
        say!("player.groups").into(),
        Line::from(say!("player.score")).right_aligned(),
        Line::from(say!("player.sum")).right_aligned(),
    ];
    let widths =
        [Length(if has_moves { 9 } else { 6 }), Fill(1), Length(7), Length(if area.width > 40 { 8 } else { 0 })];
    let table = Table::new(links.iter().skip(first).take(shown).map(row), widths).header(Row::new(names).dim());
    screen.render_widget(
        table.block(panel(&if links.is_empty() { say!("player.nothing-pops") } else { say!("player.links") })),
        area,
    );
}

fn draw_stack(player: &Player, screen: &mut Screen, area: Rect) {
    let calls = player.reel.frame().calls().iter().enumerate().rev().take(area.height.into());
    let lines: Vec<Line> =
        calls.map(|(at, pos)| format!("{:>2} {}", at + 1, player.reel.frame().label(*pos)).into()).collect();
    screen.render_widget(Paragraph::new(lines).block(panel(&say!("player.stack"))), area);
}

fn status_line(player: &Player) -> String {
    let state = match (player.reel.is_winding(), player.is_playing) {
        (true, _) => say!("player.seeking"),
        (_, true) => say!("player.playing"),
        _ => say!("player.paused"),
    };
    let detail = match player.detail {
        Detail::Links => say!("player.detail-links"),
        Detail::Steps => say!("player.detail-steps"),
        Detail::Passes => say!("player.detail-passes"),
        _ => say!("player.detail-cells"),
    };
    format!(
        " {}",
        say!("player.bar", state, speed = player.speed().to_string(), detail, number = player.reel.index() + 1)
    )
}
