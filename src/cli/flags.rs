//! What the library suggests, as flags and commands that any shell takes.

use puyo::{Field, Move, Rules, Scoring, Setting};

pub fn flag(setting: &Setting) -> String {
    match setting {
        Setting::Legend { spec, .. } => format!("--legend {}", quoted(spec)),
        Setting::Size { width, height, .. } => format!("--size {width}x{height}"),
        Setting::VisibleRows { rows, .. } => format!("--visible-rows {rows}"),
        Setting::Flip { flips, .. } => {
            Vec::from_iter(flips.iter().map(|flip| format!("--flip {flip:?}").to_lowercase())).join(" ")
        }
        Setting::Pick => "--pick N".into(),
        Setting::NoSettle => "--no-settle".into(),
        Setting::Encoding { label, .. } => format!("--encoding {label}"),
        Setting::Batch => "`run --batch`".into(),
        Setting::FieldOnly => "--field-only".into(),
        Setting::Pairs => "--pairs".into(),
        other => other.to_string(),
    }
}

/// Double quotes serve in cmd.exe too. Only what a Unix shell would expand in them needs single ones.
pub fn quoted(word: &str) -> String {
    match word {
        _ if !word.is_empty() && word.chars().all(|ch| ch.is_ascii_alphanumeric() || "./_-".contains(ch)) => {
            word.into()
        }
        _ if word.contains(['"', '$', '`', '!', '\\']) => format!("'{}'", word.replace('\'', r"'\''")),
        _ => format!("\"{word}\""),
    }
}

pub fn moves_flag(moves: &[Move]) -> String {
    format!("--moves \"{}\"", Vec::from_iter(moves.iter().map(Move::to_string)).join(" "))
}

/// Each after a space. The size and the visible rows depend on how the field is given, and are left out.
pub fn rule_flags(rules: &Rules) -> String {
    let plain = Rules::default().with_scoring(rules.scoring());
    let flags = [
        (rules.pop() != plain.pop()).then(|| format!(" --pop {}", rules.pop())),
        (rules.scoring() != Scoring::Tsu).then(|| format!(" --scoring {}", rules.scoring()).to_lowercase()),
        (rules.target_points() != plain.target_points()).then(|| format!(" --target-points {}", rules.target_points())),
        rules.is_esports().then(|| " --esports".into()),
        (rules.clears_hidden_nuisance() && !rules.is_esports()).then(|| " --clear-hidden-nuisance".into()),
        (!rules.settles()).then(|| " --no-settle".into()),
        rules.waits_for_move().then(|| " --wait-for-move".into()),
        rules.has_all_clear_bonus().then(|| " --all-clear-bonus".into()),
    ];
    flags.into_iter().flatten().collect()
}

/// A command that traces this field under these rules.
pub fn trace_command(field: &Field, rules: &Rules) -> String {
    let (game, size) = (Field::default(), (field.width(), field.height()));
    let is_game_sized = size == (game.width(), game.height());
    let mut rows = field.rows();
    let mut visible_rows = rules.visible_rows();
    // A smaller text is put back into the game's field as soon as something is dropped.
    if is_game_sized && visible_rows == Rules::game().visible_rows() {
        let empty_rows = rows.iter().take_while(|row| row.trim_matches('.').is_empty()).count().min(rows.len() - 1);
        rows.drain(..empty_rows);
        visible_rows = visible_rows.filter(|_| empty_rows == 0);
    }
    let is_undersized = size.0 <= game.width() && size.1 <= game.height() && !is_game_sized;
    let flags = [
        is_undersized.then(|| format!(" --size {}x{}", field.width(), field.height())),
        visible_rows.map(|rows| format!(" --visible-rows {rows}")),
        Some(rule_flags(rules)),
    ];
    format!("echo {}/ | puyo trace{}", rows.join("/"), String::from_iter(flags.into_iter().flatten()))
}
