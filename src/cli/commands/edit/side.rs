//! The panels beside the editor's field: the words, and the list of moves.

use ratatui::Frame as Screen;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::cli::io::messages::printable;
use crate::cli::screen::field::Paint;
use crate::cli::screen::panel::{panel, wrapped};
use crate::cli::words::say;
use puyo::app::Action;
use puyo::app::codes::place_of;
use puyo::app::keys::Key;
use puyo::app::view::{self, Choice, Desk, Entry, Mode, SectionKind, Tone};
use puyo::words::layout;

/// A panel's border and padding, across and down.
const FRAME: (u16, u16) = (4, 2);

pub fn words_height(view: &Desk, width: u16) -> u16 {
    word_lines(view, Paint { has_color: false }, width.saturating_sub(FRAME.0)).len() as u16 + FRAME.1
}

/// The choices of the card, each with its digit. A terminal has no screen for a review.
fn choices<'a>(view: &'a Desk) -> impl Iterator<Item = (char, &'a Choice)> {
    // Where one can paint, digits are colours.
    let all =
        view.card.iter().filter(|_| !matches!(view.mode, Mode::Paint | Mode::Pairs)).flat_map(|card| &card.choices);
    ('1'..='9').zip(all.filter(|choice| !matches!(choice.action, Action::TakeTo(_))))
}

/// What a key chooses on the card.
pub fn choice_for(key: Key, view: &Desk) -> Option<Action> {
    let (_, choice) = choices(view).find(|&(digit, _)| view.dialog.is_none() && key == Key::Char(digit))?;
    Some(choice.action.clone())
}

/// The first section's title is the panel's.
pub fn draw_words(view: &Desk, paint: Paint, area: Rect, screen: &mut Screen, buttons: &mut Vec<(Rect, Action)>) {
    let mut block = panel(&view.sections.first().map_or(say!("editor.game"), |section| section.title.to_lowercase()));
    let inside = block.inner(area);
    let lines = word_lines(view, paint, inside.width);
    if lines.len() > inside.height.into() {
        block = block.title_bottom(" … ");
    }
    screen.render_widget(block, area);
    for ((line, action), place) in lines.into_iter().zip(inside.rows()) {
        screen.render_widget(line, place);
        buttons.extend(action.map(|action| (place, action)));
    }
}

fn word_lines(view: &Desk, paint: Paint, width: u16) -> Vec<(Line<'static>, Option<Action>)> {
    let mut lines = Vec::new();
    for section in &view.sections {
        if !lines.is_empty() {
            let title = section.title.to_lowercase();
            let rule = "─".repeat(usize::from(width).saturating_sub(layout::width(&title) + 1));
            lines.push((paint.faint(format!("{title} {rule}")).into(), None));
        }
        let mut own = Vec::from_iter(section.lines.iter().map(|line| (with_key(line), line.tone, line.action.clone())));
        if section.kind == SectionKind::Status {
            let numbered = |(digit, choice): (char, &Choice)| {
                (format!("[{digit}] {}", choice.label), Tone::Strong, Some(choice.action.clone()))
            };
            own.extend(choices(view).map(numbered));
        }
        for (text, tone, action) in own {
            let colored = |index| {
                if paint.has_color { Style::new().bold().fg(Color::Indexed(index)) } else { Style::new().bold() }
            };
            let style = match tone {
                Tone::Plain => Style::new(),
                Tone::Strong => Style::new().bold(),
                Tone::Faint => Style::new().dim(),
                Tone::Chosen => Style::new().reversed(),
                Tone::Good => colored(34),
                Tone::Bad => colored(167),
            };
            lines.extend(
                wrapped(&printable(&text), width).into_iter().map(|part| (Line::styled(part, style), action.clone())),
            );
        }
    }
    lines
}

fn with_key(view::Line { text, action, .. }: &view::Line) -> String {
    match action {
        Some(Action::Undo) => format!("{text} (u)"),
        Some(Action::Wind(_)) => format!("{text} (h)"),
        Some(Action::ToggleOthers) => format!("{text} (A)"),
        _ => text.clone(),
    }
}

/// The list keeps the current move in sight, and a little of what lies ahead of it.
pub fn draw_moves(view: &Desk, paint: Paint, area: Rect, screen: &mut Screen, buttons: &mut Vec<(Rect, Action)>) {
    let forks = view.moves.iter().filter(|entry| !entry.forks.is_empty()).count();
    let block = panel(&if forks > 0 { say!("editor.moves-and-forks") } else { say!("editor.moves") });
    let inside = block.inner(area);
    screen.render_widget(block, area);
    let shown = usize::from(inside.height);
    let played = view.moves.partition_point(|entry| entry.number <= view.moves_played);
    let first = (played + shown / 3).min(view.moves.len()).saturating_sub(shown);
    for (entry, place) in view.moves.iter().skip(first).zip(inside.rows()) {
        let mut line = move_line(entry, view.moves_played, paint);
        for (at, &(id, played)) in entry.forks.iter().enumerate() {
            line.push_span(if at == 0 { say!("editor.or") } else { " ".into() }.dim());
            let (start, text) = (line.width() as u16, place_of(played));
            let button = Rect { x: place.x + start, width: text.len() as u16, ..place };
            buttons.push((button.intersection(place), Action::Visit(id)));
            line.push_span(text.underlined());
        }
        buttons.push((place, Action::Visit(entry.id)));
        screen.render_widget(line, place);
    }
}

fn move_line(entry: &Entry, moves_played: usize, paint: Paint) -> Line<'static> {
    let number = entry.number;
    let marker = if number == moves_played { '>' } else { ' ' };
    let mut spans: Vec<Span> = vec![format!("{marker}{number:>2}").into()];
    if entry.played.placement().is_some() {
        spans.extend(paint.steps(entry.played.step().as_slice()));
    }
    spans.push(format!(" {}", place_of(entry.played)).into());
    if entry.fired > 0 {
        spans.push(format!(" *{}", entry.fired).bold());
    }
    if number > moves_played { Line::from(spans).dim() } else { spans.into() }
}
