//! `TestWaitUntil` and `TestAdvanceTo`. The thread of the first sleeps until the end: only the
//! condition runs at each step of the wait.

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::Time;

use crate::Failure;
use crate::binding::Code;
use crate::runtime::agenda::Task;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Interrupt, Reason};
use crate::runtime::threads::{Progress, Sequel, Sleeper};

/// What a thread waits for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Awaited {
    pub(crate) condition: Code,
    seconds: f32,
    /// An elapsed time, so that the wait ends in a paused game too.
    deadline: Time,
}

enum Finding {
    Holds,
    /// It is to be asked again at this game time.
    NotYet(Time),
    Fails(String),
    /// The condition has failed an assertion itself, or the game has stopped.
    Stopped(Reason),
}

/// When a `TestAdvanceTo` for the millisecond of `wanted` ends, if it begins at `start`.
///
/// That is a few microseconds late, and one more than the time before. So the thread wakes after the
/// timers of that millisecond, even those that its last act has started, and in an instant of its own.
pub fn moment_after(start: Time, wanted: Time) -> Time {
    let millisecond = wanted.as_micros().saturating_add(500) / 1000 * 1000;
    Time::from_micros(millisecond.saturating_add(start.as_micros() % 1000 % 999 + 1))
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestAdvanceTo(&mut self, seconds: f32) -> Result<(), Interrupt> {
        let (now, end) = (self.elapsed(), moment_after(self.elapsed(), Time::from_secs(seconds)));
        if end <= now { Ok(()) } else { self.sleep_until(self.world.now() + (end - now)) }
    }

    #[simulated]
    fn TestWaitUntil(&mut self, condition: Code, seconds: f32) -> Result<(), Interrupt> {
        let deadline = self.elapsed() + Time::from_secs(seconds);
        let awaited = Awaited { condition, seconds, deadline };
        match self.ask_condition(awaited) {
            Finding::Holds => Ok(()),
            Finding::NotYet(due) => {
                self.sleep_until(due).inspect_err(|_| self.context.awaited = Some(awaited))
            }
            Finding::Fails(message) => Ok(self.fail(message.into())?),
            Finding::Stopped(reason) => Err(reason.into()),
        }
    }

    fn ask_condition(&mut self, awaited: Awaited) -> Finding {
        let Awaited { condition, seconds, deadline } = awaited;
        let script = self.script;
        let Some(routine) = script.routine(condition) else {
            return Finding::Fails("the condition is null".into());
        };
        let name = script.name_of(self.engine.definition(script, condition)).unwrap_or("anonymous");
        if !script.is_lua() && !script.returns_boolean(condition) {
            return Finding::Fails(format!("`{name}` must return a boolean to be waited for"));
        }
        match self.try_routine(routine) {
            Ok(1..) => Finding::Holds,
            Ok(0) if self.elapsed() < deadline => {
                let last = self.world.now() + (deadline - self.elapsed());
                Finding::NotYet(self.end_of_wait(Time::ZERO).min(last))
            }
            Ok(0) => Finding::Fails(format!("`{name}` was still false after {seconds}s")),
            Err(reason @ Reason::Stopped) => Finding::Stopped(reason),
            Err(reason) if self.is_stopped() => Finding::Stopped(reason),
            Err(reason) => Finding::Fails(format!("`{name}` was aborted: {reason}")),
        }
    }

    /// Gives back a thread that is due if it may go on. Otherwise it sleeps again, or ends.
    #[cold]
    pub(crate) fn if_awaited_holds(
        &mut self,
        sleeper: Sleeper,
        awaited: Awaited,
    ) -> Option<Sleeper> {
        let ask = |cx: &mut Self| cx.ask_condition(awaited);
        let reason = match self.as_trigger(sleeper.trigger, sleeper.event, ask) {
            Finding::Holds => return Some(sleeper),
            Finding::Fails(_) if self.screens.is_replay() => return Some(sleeper),
            Finding::NotYet(due) => {
                self.state.agenda.push(due, Task::Wake(Box::new(sleeper)));
                return None;
            }
            Finding::Fails(message) => {
                let (stack, ai) =
                    (sleeper.thread.stack(self.script), self.instances.running_script());
                let time = self.world.now();
                let refused = self.refusals.last().cloned();
                self.probe_failure(message.as_bytes(), Some(&sleeper));
                self.log.fail(Failure { message: message.into(), stack, ai, time, refused });
                self.chronicle_culprit();
                Reason::Stopped
            }
            Finding::Stopped(reason) => reason,
        };
        self.release_sleeper(&sleeper);
        if matches!(sleeper.then, Sequel::Foreground) {
            self.foreground = Progress::Aborted(reason);
        }
        None
    }
}
