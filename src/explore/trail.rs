//! What the players of one game have done, and when.

use std::sync::Arc;

use natives::Call;
use sim::{PlayerId, Time};

use super::offers::Key;

/// Every time of a trail is a multiple of this, so that a test can spell it.
pub(super) const TICK: Time = Time::from_millis(100);
pub(super) const SECOND: Time = Time::from_millis(1000);

/// The kinds of thing that players do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Verb {
    Answer,
    Chat,
    Press,
    Click,
    Select,
    Learn,
    Cast,
    Buy,
    Use,
    Part,
    Fetch,
    Train,
    Build,
    Cancel,
    Walk,
    Visit,
    Fight,
    Wander,
    Leave,
}

impl Verb {
    /// Whether it is how players choose modes and settings.
    pub(super) fn is_setting(self) -> bool {
        matches!(self, Self::Answer | Self::Chat)
    }

    pub(super) fn spends(self) -> bool {
        matches!(self, Self::Buy | Self::Train | Self::Build)
    }
}

/// One thing that a player does.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Act {
    pub(super) player: PlayerId,
    pub(super) verb: Verb,
    /// That of the offer which it took up.
    pub(super) key: Key,
    pub(super) call: Call,
    /// Whether it only sends a caster towards a target that is out of sight.
    pub(super) is_approach: bool,
    /// What a reader could not tell from the call.
    pub(super) remark: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// An elapsed time, later than that of the step before.
    pub(super) at: Time,
    pub(super) act: Arc<Act>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Trail {
    pub(super) steps: Vec<Step>,
    /// How long the game is played, which is at least until the last step.
    pub(super) end: Time,
}

impl Trail {
    /// Whether the game of `longer` passes through the end of this one.
    pub(super) fn leads_to(&self, longer: &Self) -> bool {
        longer.steps.starts_with(&self.steps)
            && longer.steps.get(self.steps.len()).map_or(longer.end, |next| next.at) >= self.end
    }

    /// Less is easier to read.
    pub(super) fn size(&self) -> (usize, Time) {
        (self.steps.len(), self.end)
    }

    /// Who acts in it, the latest first.
    pub(super) fn players(&self) -> Vec<PlayerId> {
        let mut players = Vec::new();
        for step in self.steps.iter().rev() {
            if !players.contains(&step.act.player) {
                players.push(step.act.player);
            }
        }
        players
    }

    /// The steps for which `stays` holds, each at its own time. It is given their places too.
    pub(super) fn keeping(&self, stays: impl Fn(usize, &Act) -> bool) -> Self {
        let steps = self.steps.iter().enumerate().filter(|(index, step)| stays(*index, &step.act));
        Self { steps: steps.map(|(_, step)| step.clone()).collect(), end: self.end }
    }

    pub(super) fn until(&self, end: Time) -> Self {
        Self { steps: self.steps.iter().take_while(|step| step.at <= end).cloned().collect(), end }
    }

    /// The wait before each step, and that after the last.
    pub(super) fn waits(&self) -> Vec<Time> {
        let times = || self.steps.iter().map(|step| step.at);
        let starts = [Time::ZERO].into_iter().chain(times());
        times().chain([self.end]).zip(starts).map(|(end, start)| end - start).collect()
    }

    /// The same acts, with each of the [waits](Self::waits) as `change` gives it.
    pub(super) fn retimed(&self, change: impl Fn(usize, Time) -> Time) -> Self {
        let mut new = Self { steps: self.steps.clone(), end: Time::ZERO };
        for (index, wait) in self.waits().into_iter().enumerate() {
            new.end += change(index, wait);
            if let Some(step) = new.steps.get_mut(index) {
                step.at = new.end;
            }
        }
        new
    }
}

/// The first multiple of `unit` that is later than `time`.
pub(super) fn next_multiple(time: Time, unit: Time) -> Time {
    Time::from_micros(time.as_micros() - time.as_micros() % unit.as_micros()) + unit
}
