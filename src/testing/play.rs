//! Plays a test's game for as long as its verdict is open.

use natives::Ended;
use sim::Time;

use super::Outcome;
use crate::Game;
use crate::debug::Act;
use crate::record::{self, Recorder};

/// How often the log is looked at. A periodic timer can fail thousands of assertions a second.
const SLICE: Time = Time::from_millis(1000);

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The foreground thread's end.
    Return,
    /// The game's end.
    End,
}

impl Goal {
    fn step(self) -> fn(&mut Game, Time) -> Ended {
        match self {
            Self::Return => |game, end| game.raw.await_foreground(end),
            Self::End => Game::run_until,
        }
    }

    /// What [`play`] does in `time`, for a debugger.
    pub(super) fn act(self, time: Time) -> Act {
        Act::Play { time, step: self.step(), goes_on: is_open }
    }
}

fn is_open(game: &Game) -> bool {
    game.log().failures.is_empty()
}

/// A test's game, and its recording if it is played for one.
#[derive(Clone)]
pub(super) struct Take {
    pub(super) game: Game,
    pub(super) recorder: Option<Recorder>,
}

impl Take {
    pub(super) fn new(game: Game, is_recorded: bool) -> Self {
        Self { recorder: is_recorded.then(|| Recorder::new("", &game)), game }
    }

    /// Goes on with another game, which has a recording of its own.
    pub(super) fn replace(&mut self, game: Game) {
        *self = Self::new(game, self.recorder.is_some());
    }

    /// The page of a take that was recorded.
    pub(super) fn page(self, title: &str, outcome: &Outcome) -> String {
        let recorder = self.recorder.unwrap_or_else(|| Recorder::new("", &self.game));
        recorder.page_of_test(&self.game, title, outcome)
    }
}

/// Plays until the goal is reached, an assertion has failed, or the time is `end`.
pub(super) fn play(game: &mut Game, goal: Goal, end: Time, mut recorder: Option<&mut Recorder>) {
    while is_open(game) {
        let until = end.min(game.elapsed() + SLICE);
        let ended =
            record::advance(recorder.as_deref_mut(), game, game.end_for(until), goal.step());
        if ended != Ended::Time || until == end {
            break;
        }
    }
}
