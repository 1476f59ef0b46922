//! The characters that must not reach a terminal or a picture as they are.

/// Whether it would be obeyed rather than shown: it controls, ends a line or turns the text around.
/// The last two are no characters at all, and XML forbids them.
#[inline]
pub fn is_command(ch: char) -> bool {
    ch.is_control()
        || matches!(ch, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        || matches!(ch, '\u{FFFE}' | '\u{FFFF}')
}
