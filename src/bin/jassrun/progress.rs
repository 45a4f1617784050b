//! A line at the bottom of a terminal that shows how far a long command has come.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use jassrun::{Game, Time};

use super::summary::clock;

/// A command that is over sooner shows nothing.
const DELAY: Duration = Duration::from_millis(500);

/// How finely a share is shown.
const STEPS: u64 = 1000;

static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// The line, which is cleared when this is dropped.
pub(super) struct Progress {
    bar: ProgressBar,
    start: Time,
}

impl Progress {
    /// For `count` things.
    pub(super) fn of_count(count: usize) -> Self {
        Self::new(count as u64, "{bar:30} {pos}/{len} {wide_msg}", Time::ZERO)
    }

    /// For a game that is played on for `duration`.
    pub(super) fn of_play(game: &Game, duration: Time) -> Self {
        Self::new(duration.as_micros(), "{bar:30} {percent}% {wide_msg}", game.elapsed())
    }

    /// For work that says itself how much of it is done.
    pub(super) fn of_share() -> Self {
        Self::new(STEPS, "{bar:30} {percent}% {wide_msg}", Time::ZERO)
    }

    /// So much is done, from 0 to 1.
    pub(super) fn reach(&self, share: f64, message: impl FnOnce() -> String) {
        self.bar.set_position((share.min(1.0) * STEPS as f64) as u64);
        self.show(message);
    }

    fn new(length: u64, template: &str, start: Time) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden());
        Self { bar: bar.with_style(style), start }
    }

    /// There are more things to do than was known.
    pub(super) fn expect_more(&self, count: usize) {
        self.bar.inc_length(count as u64);
    }

    /// One more thing is done.
    pub(super) fn count(&self, name: &str) {
        self.bar.inc(1);
        self.show(|| name.to_owned());
    }

    pub(super) fn follow(&self, game: &Game) {
        self.bar.set_position((game.elapsed() - self.start).as_micros());
        self.show(|| format!("at {}", clock(game.elapsed().as_secs_f64().floor())));
    }

    fn show(&self, message: impl FnOnce() -> String) {
        if self.bar.elapsed() >= DELAY {
            SHOWN.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(|| {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
                self.bar.clone()
            });
            self.bar.set_message(message());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        *SHOWN.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

/// Takes the line away while something else is written.
pub(super) fn suspend<T>(write: impl FnOnce() -> T) -> T {
    let bar = SHOWN.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match bar {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}
