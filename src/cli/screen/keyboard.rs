//! Keys, clicks and pasted text, read on a thread of their own.
//!
//! crossterm blocks after bytes that make no event, such as those of keypad 5, until another key comes. Only this
//! thread is held up by that, so the rest of the program still notices a signal.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

/// The thread cannot be stopped while it reads, so there is one for all the screens that a process opens.
static EVENTS: LazyLock<Mutex<Receiver<io::Result<Event>>>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        loop {
            match read() {
                Ok(events) => events.into_iter().for_each(|event| _ = sender.send(Ok(tidied(event)))),
                Err(error) => return sender.send(Err(error)),
            }
        }
    });
    Mutex::new(receiver)
});

/// The next event, if one comes within `timeout`.
pub fn next(timeout: Duration) -> io::Result<Option<Event>> {
    match EVENTS.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(timeout) {
        Ok(event) => event.map(Some),
        Err(RecvTimeoutError::Timeout) => Ok(None),
        Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}

fn read() -> io::Result<Vec<Event>> {
    /// No hand types this fast, and no held key repeats this fast.
    const BETWEEN_PASTED_KEYS: Duration = Duration::from_millis(2);

    let mut events = vec![event::read()?];
    // On Windows pasted text is not marked. It arrives as keys, all at once.
    while cfg!(windows) && event::poll(BETWEEN_PASTED_KEYS)? {
        events.push(event::read()?);
    }
    events.retain(|event| !event.is_key_release());
    Ok(as_pasted(&events).map_or(events, |text| vec![Event::Paste(text)]))
}

/// The text of keys that came all at once, unless they are so few that a slow connection may have bunched them.
fn as_pasted(events: &[Event]) -> Option<String> {
    const FEWEST_KEYS: usize = 4;
    let character = |event: &Event| match event.as_key_event()?.code {
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    if events.len() < FEWEST_KEYS { None } else { events.iter().map(character).collect() }
}

/// Hides the differences between terminals.
fn tidied(event: Event) -> Event {
    match event {
        // Some terminals send 0x08 for Backspace, and that is also the code of Ctrl-H.
        Event::Key(key) if key.code == KeyCode::Char('h') && key.modifiers == KeyModifiers::CONTROL => {
            Event::Key(KeyCode::Backspace.into())
        }
        // Most terminals paste the end of a line as the Enter key.
        Event::Paste(text) => Event::Paste(text.replace("\r\n", "\n").replace('\r', "\n")),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let code = |ch| if ch == '\r' { KeyCode::Enter } else { KeyCode::Char(ch) };
        text.chars().map(|ch| Event::Key(code(ch).into())).collect()
    }

    #[test]
    fn many_characters_at_once_are_a_paste() {
        assert_eq!(as_pasted(&keys("RG\rRG")).as_deref(), Some("RG\rRG"));
        assert_eq!(as_pasted(&keys("rg")), None);
        assert_eq!(as_pasted(&vec![Event::Key(KeyCode::Left.into()); 9]), None);
    }

    #[test]
    fn pasted_lines_end_in_one_way() {
        assert_eq!(tidied(Event::Paste("R\rG\r\nB\n".into())), Event::Paste("R\nG\nB\n".into()));
    }
}
