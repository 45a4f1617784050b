//! Ctrl-C.
//!
//! While a request runs, the signal sets a flag that the game watches. While the session waits for
//! a pipe, it ends the process as usual. The line editor reads Ctrl-C as a key.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jassrun::Game;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::commands::exit::Error;

#[derive(Clone, Default)]
pub(super) struct Interrupt {
    pressed: Arc<AtomicBool>,
    fatal: Arc<AtomicBool>,
}

impl Interrupt {
    pub(super) fn catch() -> Result<Self, Error> {
        let this = Self::default();
        flag::register_conditional_default(SIGINT, Arc::clone(&this.fatal))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&this.pressed)))
            .map_err(|cause| Error::Usage(format!("cannot catch Ctrl-C: {cause}")))?;
        Ok(this)
    }

    /// Lets Ctrl-C stop a game, and its clones.
    pub(super) fn attach(&self, game: &mut Game) {
        game.set_interrupt(Arc::clone(&self.pressed));
    }

    /// Whether Ctrl-C has been pressed since this was last asked.
    pub(super) fn take(&self) -> bool {
        self.pressed.swap(false, Ordering::SeqCst)
    }

    /// Waits for input. Meanwhile Ctrl-C ends the process if it is `fatal`, and is else forgotten.
    pub(super) fn while_idle<T>(&self, fatal: bool, wait: impl FnOnce() -> T) -> T {
        self.fatal.store(fatal, Ordering::SeqCst);
        let result = wait();
        self.fatal.store(false, Ordering::SeqCst);
        self.take();
        result
    }
}
