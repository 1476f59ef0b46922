//! The boxes that screens are made of.

use ratatui::Frame as Screen;
use ratatui::layout::Constraint::Length;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

pub fn panel(title: &str) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .title(format!(" {title} ").bold())
        .padding(Padding::horizontal(1))
}

/// A box in the middle of the screen, over whatever is there.
pub fn draw_popup(title: &str, lines: Vec<Line>, screen: &mut Screen) {
    let width = lines.iter().map(Line::width).max().unwrap_or(0) + 4;
    let area = screen.area().centered(Length(width as u16), Length(lines.len() as u16 + 2));
    screen.render_widget(Clear, area);
    screen.render_widget(Paragraph::new(lines).block(panel(title)), area);
}

/// Breaks a text between words, and a word that is too long anywhere.
pub fn wrapped(text: &str, width: u16) -> Vec<String> {
    puyo::words::layout::wrapped(text, width.into())
}
