//! `PauseGame`, which stops game time and so the world and the timers, but not waits (jassdoc).
//!
//! There is no second clock. While the game is paused, the waits come nearer instead.

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::Time;

use crate::agenda::Task;
use crate::cx::Cx;

/// A pause mostly lasts until a player answers a dialog, and a run has none who would.
const LONGEST: Time = Time::from_millis(60_000);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pause {
    pub(crate) is_on: bool,
    /// The game time of the last pause, and how long all the pauses at that time have lasted.
    at: Time,
    lasted: Time,
}

impl Pause {
    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

#[natives]
impl Cx<'_> {
    #[approximate("a pause ends by itself after a minute, or once no thread waits")]
    fn PauseGame(&mut self, is_on: bool) {
        let (now, pause) = (self.world.now(), &mut self.state.flow.pause);
        let lasted = if pause.at == now { pause.lasted } else { Time::ZERO };
        if pause.is_on != is_on {
            *pause = Pause { is_on, at: now, lasted };
        }
    }

    /// Lets a pause last until the next of the map's waits is due, or else ends it.
    #[cold]
    pub(crate) fn sit_out_pause(&mut self) {
        let (now, state) = (self.world.now(), &mut self.state);
        let is_wait = |task: &Task| matches!(task, Task::Wake(sleeper) if sleeper.owner.is_none());
        let waits = state.agenda.iter().filter(|(_, task)| is_wait(task));
        let waits = Vec::from_iter(waits.map(|(ticket, _)| ticket));
        let pause = &mut state.flow.pause;
        let (next, left) = (waits.first().map(|wait| wait.due - now), LONGEST - pause.lasted);
        let span = next.unwrap_or(Time::ZERO).min(left);
        pause.is_on = next == Some(span);
        pause.lasted += span;
        for ticket in waits {
            if let Some(wait) = state.agenda.cancel(ticket) {
                state.agenda.push(ticket.due - span, wait);
            }
        }
    }
}
