//! The whole terminal, borrowed and always given back.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::Once;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{DefaultTerminal, Frame};

use super::keyboard;
use crate::cli::io::interrupt;

/// How soon a signal is noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// A terminal that closes may send two signals at once, and the second must not cut a save short.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

pub struct Options {
    pub captures_mouse: bool,
}

/// What ended a wait. After `Signal` or `Closed`, every later wait ends at once in one of the two.
pub enum Input {
    /// Never the release of a key. Pasted text is one event, and its lines end in `\n`.
    Event(Event),
    Nothing,
    /// SIGINT, SIGQUIT, SIGTERM, SIGHUP, or the closing of a Windows console. The Ctrl-C key is an event.
    Signal,
    Closed,
}

/// Raw mode and the alternate screen, until it is dropped or the program panics.
pub struct Terminal {
    /// Its own `drop` prints, which aborts if the terminal has gone.
    screen: ManuallyDrop<DefaultTerminal>,
}

impl Terminal {
    pub fn enter(options: Options) -> Result<Self> {
        interrupt::catch_with_grace(TIME_TO_SAVE)?;
        restore_before_panics();
        let entered = Self { screen: ManuallyDrop::new(DefaultTerminal::new(CrosstermBackend::new(io::stdout()))?) };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        if options.captures_mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(entered)
    }

    /// A terminal that has gone is no error: the next `wait` reports it.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> Result<()> {
        match self.screen.draw(draw) {
            Err(error) if !has_closed() => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Waits for `timeout` at most; `Nothing` may come sooner.
    pub fn wait(&mut self, timeout: Duration) -> Result<Input> {
        if interrupt::has_come() {
            return Ok(Input::Signal);
        }
        match keyboard::next(timeout.min(LONGEST_WAIT)) {
            Ok(Some(event)) => Ok(Input::Event(event)),
            _ if has_closed() => Ok(Input::Closed),
            Ok(None) => Ok(Input::Nothing),
            Err(error) => Err(error.into()),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// A terminal that has hung up no longer answers as one.
fn has_closed() -> bool {
    !io::stdout().is_terminal()
}

/// A panic's message would vanish with the alternate screen.
fn restore_before_panics() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
    });
}

fn restore() {
    // Leaving the alternate screen twice would move the cursor back over a panic's message.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // Each step is tried, and if the terminal has gone there is nobody to tell.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
}
