//! Ctrl-C, and the signal with which CI ends a job that takes too long.
//!
//! The first sets a flag that every game watches, so that the command still tells what it has and
//! writes its files. The second ends the process as usual.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use jassrun::Interrupt;

use super::exit::Error;

static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// What games are to watch.
pub(super) fn flag() -> Interrupt {
    Interrupt(Arc::clone(&PRESSED))
}

/// From here on, the first signal only stops the games.
pub(super) fn catch() -> Result<(), Error> {
    register(&PRESSED, true)
}

/// From here on, Ctrl-C stops only the request of a prompt that is running, however often it comes.
pub(super) fn catch_at_prompt() -> Result<(), Error> {
    register(&FATAL, false)
}

#[cfg(unix)]
fn register(is_fatal: &Arc<AtomicBool>, also_end_of_job: bool) -> Result<(), Error> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::flag;
    for signal in [SIGINT].into_iter().chain(also_end_of_job.then_some(SIGTERM)) {
        flag::register_conditional_default(signal, Arc::clone(is_fatal))
            .and_then(|_| flag::register(signal, Arc::clone(&PRESSED)))
            .map_err(uncaught)?;
    }
    Ok(())
}

/// The console's own events, of which Ctrl-Break ends a job. The C library's signals would exit
/// with 3, which reads as inconclusive.
#[cfg(windows)]
fn register(is_fatal: &Arc<AtomicBool>, _also_end_of_job: bool) -> Result<(), Error> {
    let is_fatal = Arc::clone(is_fatal);
    let handle = move || {
        if is_fatal.load(Ordering::SeqCst) {
            std::process::exit(super::exit::Exit::Interrupted.code().into());
        }
        PRESSED.store(true, Ordering::SeqCst);
    };
    ctrlc::set_handler(handle).map_err(uncaught)
}

fn uncaught(cause: impl Display) -> Error {
    Error::Usage(format!("cannot catch Ctrl-C: {cause}"))
}

pub(super) fn is_pressed() -> bool {
    PRESSED.load(Ordering::SeqCst)
}

/// Whether Ctrl-C has been pressed since this was last asked.
pub(super) fn take() -> bool {
    PRESSED.swap(false, Ordering::SeqCst)
}

/// Waits for input. Meanwhile Ctrl-C ends the process if it is `fatal`, and is else forgotten. The
/// line editor reads it as a key.
pub(super) fn while_idle<T>(fatal: bool, wait: impl FnOnce() -> T) -> T {
    FATAL.store(fatal, Ordering::SeqCst);
    let result = wait();
    FATAL.store(false, Ordering::SeqCst);
    take();
    result
}
