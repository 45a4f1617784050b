//! Starts script threads, and puts those that wait on the agenda.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sim::{PlayerId, Time};

use crate::Script;
use crate::api::testing::Awaited;
use crate::api::triggers::Trigger;
use crate::binding::Code;
use crate::runtime::agenda::Task;
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Interrupt, Reason, Routine, Stop, WaitingThread};
use crate::runtime::events::Occurrence;
use crate::runtime::handles::Handle;
use crate::runtime::limits::WAIT_WORK;

/// The game ends waits on a grid of about this size, up to two steps late and differently each
/// run (MirrorImaged). We take the first step after the timeout.
const WAIT_GRID: Time = Time::from_millis(100);

/// How far the thread that the host started last has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It waits.
    Waiting,
    /// Its function returned this cell.
    Returned(u32),
    /// It was aborted.
    Aborted(Reason),
}

/// Tells a thread from the others of its game, through its waits. It is no part of the state, but a
/// game that is played again gives out the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThreadId(u64);

/// A waiting thread, with what its event responses will read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sleeper {
    #[serde(skip)]
    pub(crate) id: ThreadId,
    pub(crate) thread: WaitingThread,
    /// Whose AI script it is in; `None` for the map's script.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) owner: Option<PlayerId>,
    pub(crate) trigger: Handle<Trigger>,
    pub(crate) event: Occurrence,
    pub(crate) then: Sequel,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    awaited: Option<Awaited>,
}

impl Sleeper {
    /// The functions that it has yet to call.
    pub(crate) fn codes(&self) -> impl Iterator<Item = Code> {
        let later = if let Sequel::Actions(later) = &self.then { &later[..] } else { &[] };
        later.iter().copied().chain(self.awaited.map(|awaited| awaited.condition))
    }
}

/// What follows the end of a thread.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Sequel {
    Nothing,
    /// The later actions of its trigger.
    Actions(Vec<Code>),
    /// The host is told.
    Foreground,
    /// Nothing, but the game has not started as its author meant unless the thread gets there.
    Start,
}

impl Cx<'_> {
    /// Runs a condition, filter or callback in a thread that may not wait. Returns its result,
    /// which is 0 if it is aborted or `code` is null.
    #[inline]
    pub(crate) fn call(&mut self, code: Code) -> u32 {
        if code.owner() != self.instances.running() {
            return self.call_across(code);
        }
        self.script.routine(code).map_or(0, |routine| self.try_routine(routine).unwrap_or(0))
    }

    #[cold]
    fn call_across(&mut self, code: Code) -> u32 {
        self.as_script_of(code.owner(), |cx| cx.call(code)).unwrap_or(0)
    }

    /// Runs `routine` in a thread that may not wait. An error tells why that was aborted.
    #[inline]
    pub(crate) fn try_routine(&mut self, routine: Routine) -> Result<u32, Reason> {
        let id = self.new_thread_id();
        match self.start(id, routine, false) {
            Stop::Returned(result) => Ok(result),
            stop => match self.settle(id, stop, || Sequel::Nothing) {
                Progress::Aborted(reason) => Err(reason),
                _ => Ok(0),
            },
        }
    }

    /// Runs `routine` in a thread of its own, up to its end or its first wait.
    pub(crate) fn run_routine(
        &mut self,
        routine: Routine,
        may_wait: bool,
        then: impl FnOnce() -> Sequel,
    ) -> Progress {
        let id = self.new_thread_id();
        let stop = self.start(id, routine, may_wait);
        self.settle(id, stop, then)
    }

    /// Runs a function in a thread that may wait, up to its first wait.
    pub(crate) fn spawn(&mut self, code: Code, then: impl FnOnce() -> Sequel) -> Progress {
        if code.owner() == self.instances.running() {
            return self.spawn_here(code, then);
        }
        let progress = self.as_script_of(code.owner(), |cx| cx.spawn_here(code, then));
        progress.unwrap_or(Progress::Returned(0))
    }

    fn spawn_here(&mut self, code: Code, then: impl FnOnce() -> Sequel) -> Progress {
        self.script
            .routine(code)
            .map_or(Progress::Returned(0), |routine| self.run_routine(routine, true, then))
    }

    /// The result for a native that makes its thread wait.
    pub(crate) fn sleep(&mut self, timeout: Time) -> Result<(), Interrupt> {
        self.sleep_until(self.end_of_wait(timeout))
    }

    /// When a wait that begins now is over.
    pub(crate) fn end_of_wait(&self, timeout: Time) -> Time {
        let (end, grid) = ((self.world.now() + timeout).as_micros(), WAIT_GRID.as_micros());
        Time::from_micros(end - end % grid) + WAIT_GRID
    }

    pub(crate) fn sleep_until(&mut self, end: Time) -> Result<(), Interrupt> {
        if !self.context.may_wait {
            return Err(Reason::IllegalWait.into());
        }
        (self.context.wake_at, self.context.awaited) = (end, None);
        Err(Interrupt::Sleep)
    }

    pub(crate) fn wake(&mut self, sleeper: Sleeper) {
        match sleeper.owner {
            None => self.resume(sleeper),
            owner => _ = self.as_script_of(owner, |cx| cx.resume(sleeper)),
        }
    }

    fn resume(&mut self, mut sleeper: Sleeper) {
        if let Some(awaited) = sleeper.awaited {
            let Some(ready) = self.if_awaited_holds(sleeper, awaited) else { return };
            sleeper = ready;
        }
        self.release_handles(&sleeper);
        let Sleeper { id, thread, trigger, event, then, .. } = sleeper;
        let is_run = matches!(then, Sequel::Actions(_));
        let go_on = |cx: &mut Self| {
            let resume = |cx: &mut Self| cx.follow(id, false, |cx| cx.resume_thread(thread));
            let stop = cx.with(|c| &mut c.may_wait, true, resume);
            match (cx.settle(id, stop, || then.clone()), then) {
                // An action that is aborted after a wait takes the later ones with it (jassdoc).
                (Progress::Returned(_), Sequel::Actions(later)) => cx.run_actions(&later),
                (progress, Sequel::Foreground) => cx.foreground = progress,
                _ => {}
            }
        };
        self.as_trigger(trigger, event, |cx| if is_run { cx.as_run(go_on) } else { go_on(cx) });
    }

    /// Lets the foreground thread end without the host being told.
    pub(crate) fn abandon_foreground(&mut self) {
        if self.foreground != Progress::Waiting {
            return;
        }
        for task in self.state.agenda.items_mut() {
            if let Task::Wake(sleeper) = task
                && matches!(sleeper.then, Sequel::Foreground)
            {
                sleeper.then = Sequel::Nothing;
            }
        }
    }

    /// Ends the waiting threads of a player's AI script.
    pub(crate) fn end_threads_of(&mut self, player: PlayerId) {
        self.end_threads(|sleeper| sleeper.owner == Some(player));
    }

    /// Ends the foreground thread, if it waits.
    pub(crate) fn end_foreground(&mut self) {
        self.end_threads(|sleeper| matches!(sleeper.then, Sequel::Foreground));
        self.foreground = Progress::Returned(0);
    }

    fn end_threads(&mut self, is_meant: impl Fn(&Sleeper) -> bool) {
        let is_own = |task: &Task| matches!(task, Task::Wake(it) if is_meant(it));
        let own = self.state.agenda.iter().filter(|(_, task)| is_own(task));
        for ticket in own.map(|(ticket, _)| ticket).collect::<Vec<_>>() {
            if let Some(Task::Wake(sleeper)) = self.state.agenda.cancel(ticket) {
                self.release_sleeper(&sleeper);
            }
        }
    }

    /// Gives back all that a thread holds which has left the agenda, and will not go on.
    pub(crate) fn release_sleeper(&mut self, sleeper: &Sleeper) {
        self.probe_end(sleeper.id);
        self.engine.forget(&sleeper.thread);
        self.release_handles(sleeper);
    }

    fn release_handles(&mut self, sleeper: &Sleeper) {
        let script = Arc::clone(self.script_of(sleeper));
        for id in sleeper.thread.handles(&script).chain([sleeper.trigger.id()]) {
            self.state.handles.release(<Handle>::from_id(id));
        }
    }

    pub(crate) fn script_of(&self, sleeper: &Sleeper) -> &Arc<Script> {
        let ai = sleeper.owner.and_then(|player| self.instances.script(player));
        ai.unwrap_or(self.map_script())
    }

    #[inline]
    fn new_thread_id(&mut self) -> ThreadId {
        self.usage.threads += 1;
        ThreadId(self.usage.threads)
    }

    /// Gives ids to the waiting threads of a save.
    pub(crate) fn number_sleepers(&mut self) {
        let Runtime { state, usage, .. } = &mut **self;
        for task in state.agenda.items_mut() {
            if let Task::Wake(sleeper) = task {
                usage.threads += 1;
                sleeper.id = ThreadId(usage.threads);
            }
        }
    }

    #[inline]
    fn start(&mut self, id: ThreadId, routine: Routine, may_wait: bool) -> Stop {
        self.with(
            |c| &mut c.may_wait,
            may_wait,
            |cx| match cx.diagnostics {
                None => cx.start_thread(routine),
                Some(_) => cx.follow(id, true, |cx| cx.start_thread(routine)),
            },
        )
    }

    fn settle(&mut self, id: ThreadId, stop: Stop, then: impl FnOnce() -> Sequel) -> Progress {
        match stop {
            Stop::Returned(result) => Progress::Returned(result),
            Stop::Waits(thread) => {
                let (trigger, event) = (self.context.trigger, self.context.event);
                for id in thread.handles(self.script).chain([trigger.id()]) {
                    self.state.handles.retain(<Handle>::from_id(id));
                }
                let owner = self.instances.running();
                let mut then = then();
                if let (Sequel::Actions(later), Some(run)) = (&mut then, self.context.runs.last()) {
                    run.prune(later);
                }
                let awaited = self.context.awaited.take();
                let sleeper = Sleeper { id, thread, owner, trigger, event, then, awaited };
                let due = std::mem::take(&mut self.context.wake_at);
                self.state.agenda.push(due, Task::Wake(Box::new(sleeper)));
                self.charge(WAIT_WORK);
                Progress::Waiting
            }
            Stop::Aborted(fault) => {
                let (reason, now) = (fault.reason, self.world.now());
                match reason {
                    // Neither of these is a fault of the script.
                    Reason::Stopped | Reason::Interrupted => {}
                    _ if reason.halts() => self.halt_at(*fault, now),
                    _ => {
                        self.note_abort(&fault);
                        let ai = self.instances.running_script();
                        self.log.abort(*fault, ai, now).is_start |= matches!(then(), Sequel::Start);
                        self.chronicle_culprit();
                        self.charge_abort(reason);
                    }
                }
                Progress::Aborted(reason)
            }
        }
    }
}
