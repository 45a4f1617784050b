//! `TestEach` and `TestLabel`, which make many tests of one function.
//!
//! A game cannot fork in the middle of a thread. So the host plays the test once for each choice of
//! values: it says beforehand what the first calls return, and learns afterwards which counts were
//! asked for. Both are in the game's state, so a save and another player's machine follow them.

use natives_macros::natives;
use serde::{Deserialize, Serialize};

use crate::Game;
use crate::api::ui::Text;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Reason;
use crate::runtime::steps::Step;

/// The most tests that one function makes. If no run's counts multiply to more, no more are made.
const MAX_TESTS: u64 = 100_000;
/// The most calls in one test, which the above does not bound for counts of 1.
const MAX_CALLS: usize = 32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Each {
    /// What the first calls return. Later ones return 0.
    pub(crate) values: Vec<u32>,
    /// The argument of each call so far.
    counts: Vec<u32>,
}

impl Each {
    fn next(&mut self, count: i32) -> Result<u32, String> {
        let value = self.values.get(self.counts.len()).copied().unwrap_or(0);
        let tests = self.counts.iter().fold(1, |tests: u64, &it| tests.saturating_mul(it.into()));
        match u32::try_from(count).unwrap_or(0) {
            0 => Err(format!("TestEach({count}) makes no test; the count must be at least 1")),
            count if value >= count => Err(format!("TestEach({count}) never returns {value}")),
            count if tests.saturating_mul(count.into()) > MAX_TESTS => {
                self.give_up(format!("TestEach({count}) would make more than 100,000 tests"))
            }
            _ if self.counts.len() >= MAX_CALLS => {
                self.give_up(format!("a test may call TestEach {MAX_CALLS} times at most"))
            }
            count => {
                self.counts.push(count);
                Ok(value)
            }
        }
    }

    /// The earlier calls then make no further test either, each of which would fail the same way.
    fn give_up(&mut self, message: String) -> Result<u32, String> {
        self.counts.fill(1);
        Err(message)
    }
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestEach(&mut self, count: i32) -> Result<i32, Reason> {
        let outside =
            || Err("TestEach works only in a test or its `setup`, on their first map".to_owned());
        match self.state.each.as_mut().map_or_else(outside, |each| each.next(count)) {
            Ok(value) => Ok(value as i32),
            Err(message) => self.fail(message.into()).map(|()| 0),
        }
    }

    #[simulated]
    #[desync(Quiet)]
    fn TestLabel(&mut self, text: Text) {
        self.log.label = Some(text.plain().0);
    }
}

impl Game {
    /// Lets the script call `TestEach`. Its first calls of the whole game return `values`.
    pub fn pick(&mut self, values: &[u32]) {
        self.perform(Step::Pick(values.to_vec()));
    }

    /// The argument of each call of `TestEach` so far.
    pub fn each_counts(&self) -> &[u32] {
        self.runtime.state.each.as_ref().map_or(&[], |each| &each.counts)
    }
}
