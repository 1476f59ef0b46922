//! The editor's questions, its message, and the boxes that open over it.

use ratatui::Frame as Screen;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use crate::cli::io::messages::printable;
use crate::cli::screen::panel::{draw_popup, wrapped};
use crate::cli::words::{say, words};
use puyo::app::dialog::{Dialog, Urls};
use puyo::app::keys::KeyGroup;
use puyo::app::view::Desk;
use puyo::words::layout::padded;

pub fn draw(view: &Desk, message: &str, screen: &mut Screen, status: Rect) {
    let question = match view.dialog {
        Some(Dialog::Typing(prompt, line)) => format!("{}: {line}_", words().say(&prompt.label())),
        Some(Dialog::Overwrite(objection, _)) => say!("store.overwrite", objection),
        Some(Dialog::Leave) => say!("store.leave"),
        _ => String::new(),
    };
    let lines = [printable(&question).bold(), printable(message).into()];
    let lines = lines.into_iter().filter(|span| !span.content.is_empty()).map(Line::from);
    screen.render_widget(Paragraph::new(Vec::from_iter(lines)).wrap(Wrap { trim: false }), status);
    match view.dialog {
        Some(Dialog::Help) => draw_popup(&say!("editor.keys"), help(&view.keys), screen),
        Some(Dialog::Urls(urls)) => draw_popup(&say!("editor.url"), url_lines(urls, screen.area().width), screen),
        _ => {}
    }
}

/// In two columns, to fit 24 lines.
fn help(groups: &[KeyGroup]) -> Vec<Line<'static>> {
    let column = |groups: &[KeyGroup]| {
        let mut lines: Vec<Span> = Vec::new();
        for (title, keys) in groups {
            lines.extend((!lines.is_empty()).then(|| format!("{:38}", "").into()));
            lines.push(padded(title, 38).bold());
            lines.extend(keys.iter().map(|(keys, action)| (padded(keys, 12) + &padded(action, 26)).into()));
        }
        lines
    };
    let (left, right) = groups.split_at(groups.len() / 2);
    let (mut left, mut right) = (column(left), column(right));
    let height = left.len().max(right.len());
    left.resize(height, format!("{:38}", "").into());
    right.resize(height, Span::default());
    left.into_iter().zip(right).map(|(left, right)| Line::from(vec![left, right])).collect()
}

fn url_lines(urls: &Urls, screen_width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (title, url) in [
        (say!("editor.without-moves"), Some(&urls.without_moves)),
        (say!("editor.with-moves"), urls.with_moves.as_ref()),
    ] {
        let Some(url) = url else { continue };
        if urls.with_moves.is_some() {
            lines.push(title.bold().into());
        }
        lines.extend(wrapped(url, screen_width.saturating_sub(4)).into_iter().map(Line::from));
    }
    // The last line makes room for the title.
    lines.push(" ".repeat(40).into());
    lines
}
