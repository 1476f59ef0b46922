//! Ctrl-C and other requests to end, for commands that have something to finish or tidy first.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;

static IS_LISTENING: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Held during work that `exit` has to wait for.
static BUSY: Mutex<()> = Mutex::new(());

/// From now on the first signal only sets a flag. A second ends the process.
pub fn catch() -> Result<()> {
    catch_with_grace(Duration::ZERO)
}

/// Like `catch`, but a second signal leaves `grace` to finish in. Only the first call of either counts.
pub fn catch_with_grace(grace: Duration) -> Result<()> {
    if IS_LISTENING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let mut wait_for_signal = listen()?;
    thread::Builder::new().spawn(move || {
        wait_for_signal();
        IS_INTERRUPTED.store(true, Ordering::Relaxed);
        wait_for_signal();
        thread::sleep(grace);
        exit();
    })?;
    Ok(())
}

/// Starts to catch signals, and returns a function that waits for the next one.
#[cfg(unix)]
fn listen() -> io::Result<impl FnMut() + Send> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !is_hang_up_ignored() {
        signals.add_signal(SIGHUP)?;
    }
    Ok(move || _ = signals.forever().next())
}

/// `nohup` starts us with the hang-up ignored, and to catch it would undo that. Safe Rust cannot read the setting.
/// But a child inherits it, so we see whether a child survives a hang-up.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

/// When a console is closed, Windows ends the process as soon as its handler returns. The handler of tokio never
/// returns, which leaves us the five seconds that Windows allows.
#[cfg(windows)]
fn listen() -> io::Result<impl FnMut() + Send> {
    use std::task::Poll;

    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut interrupt, mut quit, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(move || {
        runtime.block_on(std::future::poll_fn(|task| {
            let signals = [interrupt.poll_recv(task), quit.poll_recv(task), close.poll_recv(task)];
            if signals.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
        }));
    })
}

/// From now on a write past the limit of `ulimit -f` fails like any other, where it would have killed the process.
pub fn survive_file_size_limit() {
    // Any handler has that effect, so nobody reads the flag. Without a handler we are no worse off than before.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

pub fn has_come() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Does a short piece of work to its end. A signal that comes meanwhile has its usual effect afterwards.
pub fn postponed<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    #[cfg(unix)]
    use nix::sys::signal::{SigSet, SigmaskHow};

    // The mask holds back signals that nobody catches, and the lock those that `catch` does.
    let _busy = BUSY.lock();
    #[cfg(unix)]
    let mask = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = work();
    #[cfg(unix)]
    mask.thread_set_mask()?;
    result
}

/// Ends with the status that shells give to Ctrl-C.
pub fn exit() -> ! {
    let _idle = BUSY.lock();
    std::process::exit(130)
}
