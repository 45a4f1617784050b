//! Moves time on: the script's timers and waits, interleaved with the world's own wake-ups.

use serde::{Deserialize, Serialize};
use sim::{PlayerId, Time};

use crate::api::game::Pause;
use crate::api::input::Message;
use crate::api::timers::Timer;
use crate::api::ui::{Ref, Sound};
use crate::binding::Code;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Fault, Reason};
use crate::runtime::events::{Occurrence, Registration};
use crate::runtime::handles::Handle;
use crate::runtime::threads::{Progress, Sleeper};

/// Deferred events can cause each other for ever without time passing.
const MAX_TASKS_IN_AN_INSTANT: usize = 1_000_000;
/// So can AI scripts that start each other.
const MAX_AI_STARTS_IN_AN_INSTANT: u32 = 1000;

/// Something that the script layer does at a time. The rare ones are boxed, to keep a long queue small.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    Timer(Handle<Timer>),
    /// The callback of a timer that was destroyed as it fell due.
    Callback(Code),
    TimerEvent(Handle<Registration>),
    Wake(Box<Sleeper>),
    /// An event whose trigger runs later in the instant. The registration is retained.
    Deferred(Handle<Registration>, Box<Occurrence>),
    Receive(PlayerId, Box<Message>),
    /// The sound is retained.
    EndSound(Ref<Sound>),
    StartAi(Box<AiStart>),
    /// A computer player's engine has its turn.
    Think(PlayerId),
    /// A computer player with no script sees to its guard posts.
    RecallGuards(PlayerId),
}

/// A computer player's script that is about to start.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct AiStart {
    pub(crate) player: PlayerId,
    pub(crate) path: String,
    pub(crate) melee: bool,
}

/// Why time stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ended {
    /// The time that was asked for has come.
    Time,
    /// Nothing more can happen.
    Idle,
    /// The script ended the game, or every user has a result.
    GameOver,
    /// The foreground thread ended, and the host asked to stop there.
    Returned,
    /// The host's interrupt flag is set.
    Interrupted,
    /// The game has passed a limit; see [`Game::is_halted`](crate::Game::is_halted).
    Halted,
}

/// What, besides the time, ends a stretch of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    /// The game's end, or that nothing more can happen.
    Over,
    /// The game's end.
    OverEvenIfIdle,
    /// The foreground thread's end.
    Returned,
    /// Nothing.
    Time,
}

impl Cx<'_> {
    /// Runs all that is due up to and including the elapsed time `end`, always to the end of an
    /// instant.
    pub(crate) fn run_until(&mut self, end: Time, until: Until) -> Ended {
        let (stops_at_end, stops_if_idle) = match until {
            Until::Over => (true, true),
            Until::OverEvenIfIdle => (true, false),
            Until::Returned => (false, true),
            Until::Time => (false, false),
        };
        loop {
            self.finish_instant();
            while !self.usage.is_halted && self.take_input().is_some() {
                self.finish_instant();
            }
            let Pause { is_on: is_paused, lasted, .. } = self.state.flow.pause;
            let (own, world) = match is_paused {
                true => (self.next_wait_in_pause(), None),
                false => {
                    (self.state.agenda.next_due().map(|due| due + lasted), self.world.next_due())
                }
            };
            let own = own.into_iter().chain(self.inputs.next_due()).min();
            if self.must_stop() {
                return Ended::Halted;
            } else if self.is_stopped() {
                return Ended::Interrupted;
            } else if until == Until::Returned && self.test_goes_on() {
                if self.state.ended {
                    return Ended::GameOver;
                } else if self.foreground != Progress::Waiting
                    && self.world.is_decided()
                    && self.continue_after_victory()
                {
                    continue;
                }
            } else if until == Until::Returned && self.foreground != Progress::Waiting {
                return Ended::Returned;
            } else if stops_at_end && (self.state.ended || self.world.is_decided()) {
                if self.state.ended || !self.is_followed() {
                    return Ended::GameOver;
                } else if self.continue_after_victory() {
                    continue;
                }
            }
            if stops_if_idle && own.is_none() && (is_paused || self.world.is_idle()) {
                return Ended::Idle;
            } else if self.elapsed() >= end {
                return Ended::Time;
            }
            let next = [own, world.map(|due| due + lasted)];
            self.advance_to(next.into_iter().flatten().fold(end, Time::min));
        }
    }

    /// Moves on to an elapsed time, before which the script has nothing to do.
    #[inline]
    pub(crate) fn advance_to(&mut self, time: Time) {
        match self.state.flow.pause {
            Pause { is_on: true, .. } => self.sit_out_pause(time),
            Pause { lasted, .. } => self.sim().advance_to(time - lasted),
        }
    }

    /// Runs what is due now, and what that causes, and then frees what died.
    pub(crate) fn finish_instant(&mut self) {
        let now = self.world.now();
        let (mut deferred, mut starts) = (0, 0);
        self.note_time();
        while !self.usage.is_halted {
            while !self.usage.is_halted
                && let Some(task) = self.state.agenda.pop_due(now)
            {
                self.count_task();
                self.read_ahead();
                if let Task::Deferred(event, _) = task {
                    deferred += 1 + self.state.crossings.get(&event).map_or(0, Vec::len);
                }
                starts += u32::from(matches!(task, Task::StartAi(_)));
                match task {
                    Task::Deferred(event, _) if deferred > MAX_TASKS_IN_AN_INSTANT => {
                        self.state.crossings.remove(&event);
                        self.state.handles.release(event);
                        self.report_flood(event);
                    }
                    Task::StartAi(start) if starts > MAX_AI_STARTS_IN_AN_INSTANT => {
                        let path = start.path;
                        self.log.warn(format!("{path} keeps restarting, and was stopped"));
                    }
                    task => self.run_task(task),
                }
            }
            self.sim().end_instant();
            if self.state.agenda.next_due().is_none_or(|due| due > now) {
                break;
            }
        }
        self.recycle_handles();
        self.sweep_callbacks();
        self.sweep_strings();
        self.take_due_saves();
    }

    /// Brings the timers that expire next into the processor's cache.
    #[inline]
    fn read_ahead(&mut self) {
        let state = &mut self.state;
        let Some(batch) = state.agenda.next_batch() else { return };
        let timers = batch.filter_map(|task| match *task {
            Task::Timer(timer) => state.handles.get(timer),
            _ => None,
        });
        std::hint::black_box(timers.fold(false, |any, timer| any ^ timer.is_running()));
    }

    fn run_task(&mut self, task: Task) {
        match task {
            Task::Timer(timer) => _ = self.expire(timer),
            Task::Callback(callback) => _ = self.call(callback),
            Task::TimerEvent(event) => _ = self.fire_timer_event(event),
            Task::Wake(sleeper) => self.wake(*sleeper),
            Task::Deferred(event, occurrence) => {
                let later = self.state.crossings.remove(&event).unwrap_or_default();
                self.state.handles.release(event);
                self.run_registration(event, *occurrence);
                for crossing in later {
                    if self.usage.is_halted {
                        break;
                    }
                    self.count_task();
                    self.run_registration(event, crossing);
                }
            }
            Task::Receive(sender, message) => self.receive(sender, *message),
            Task::EndSound(sound) => self.end_sound(sound),
            Task::StartAi(start) => self.start_ai(start.player, start.path, start.melee),
            Task::Think(player) => self.think(player),
            Task::RecallGuards(player) => self.recall_guards(player),
        }
    }

    fn report_flood(&mut self, event: Handle<Registration>) {
        let registered_at = self.state.handles.origin(event.cast());
        let stack = Vec::from_iter(registered_at.and_then(|at| self.script.place(at)));
        let now = self.world.now();
        self.log.abort(Fault::new(Reason::EventLimit, stack), None, now);
    }
}
