//! Short texts in narrow places.

use crate::words::layout;

/// Breaks a caption into lines: best after a comma or a colon, or before `=`, and else wherever its language allows.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while layout::width(rest) > width {
        let longest = layout::wrapped(rest, width)[0].len();
        let is_good = |&at: &usize| {
            rest.split_at_checked(at).is_some_and(|(before, after)| {
                let ends_clause = before.ends_with([',', ':']) && after.starts_with(' ');
                ends_clause || before.ends_with(['、', '。']) || after.starts_with(" =")
            })
        };
        let (line, after) = rest.split_at((1..=longest).rfind(is_good).unwrap_or(longest));
        lines.push(line.into());
        rest = after.trim_start();
    }
    lines.push(rest.into());
    lines
}
