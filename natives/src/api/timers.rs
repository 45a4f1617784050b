//! Timers, and the trigger events of time. The quirks are from jassdoc and MirrorImaged.

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::{Ticket, Time};

use crate::api::triggers::Trigger;
use crate::binding::Code;
use crate::runtime::agenda::Task;
use crate::runtime::cx::{Cx, State};
use crate::runtime::engine::Real;
use crate::runtime::events::{Detail, Occurrence, Registration, Subject, Test};
use crate::runtime::handles::Handle;
use crate::runtime::limits::Ticker;

/// A timer of 0 s runs about 10,077 times a second.
const SHORTEST_TIMEOUT: Time = Time::from_micros(99);
const SHORTEST_EVENT_TIMEOUT: Time = Time::from_millis(10);

const EVENT_GAME_TIMER_EXPIRED: i32 = 4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Timer {
    timeout: Real,
    pub(crate) callback: Code,
    after_expiry: AfterExpiry,
    /// Its entry on the agenda, while it runs.
    running: Option<Ticket>,
    /// How long the present stretch is: the timeout, or what was left at a resume.
    stretch: Time,
    /// What was left at the last pause, which is also what it reports after it has expired.
    left_at_pause: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum AfterExpiry {
    #[default]
    Stop,
    Repeat,
    /// A resumed timer runs the rest of its time, and then one whole timeout.
    RunOnceMore,
}

impl Timer {
    pub(crate) fn remaining(&self, now: Time) -> Time {
        self.running.map_or(self.left_at_pause, |ticket| ticket.due - now)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(crate) fn repeats(&self) -> bool {
        self.after_expiry == AfterExpiry::Repeat
    }

    pub(crate) fn timeout(&self) -> Time {
        Time::from_secs(self.timeout.get())
    }

    /// A part of its time as a script reads it. The game counts down in a real, and cuts: so a timer
    /// of 100,000 s reads in steps of 1/128 s.
    fn reading(&self, time: Time) -> f32 {
        let exact = time.as_micros() as f64 / 1e6;
        let nearest = exact as f32;
        let cut = if f64::from(nearest) > exact { nearest.next_down() } else { nearest };
        let is_whole = time == self.timeout() && self.timeout.nearly_equals(Real::new(cut));
        if is_whole { self.timeout.get() } else { cut }
    }
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn CreateTimer(&mut self) -> Handle<Timer> {
        self.create(Timer::default())
    }

    #[simulated]
    fn DestroyTimer(&mut self, timer: Handle<Timer>) -> Option<()> {
        let Timer { running, callback, .. } = self.destroy(timer)?;
        let ticket = running?;
        self.state.agenda.cancel(ticket);
        // A callback that is due in this very instant still runs, with no expired timer.
        if ticket.due <= self.world.now() {
            self.state.agenda.push(ticket.due, Task::Callback(callback));
        }
        Some(())
    }

    #[simulated]
    fn TimerStart(
        &mut self,
        handle: Handle<Timer>,
        timeout: Real,
        periodic: bool,
        callback: Code,
    ) -> Option<()> {
        let timer = self.get_mut(handle)?;
        let after_expiry = if periodic { AfterExpiry::Repeat } else { AfterExpiry::Stop };
        let running = timer.running;
        *timer = Timer { timeout, callback, after_expiry, running, ..Timer::default() };
        let stretch = timer.timeout();
        self.wind(handle, stretch)
    }

    #[simulated]
    fn PauseTimer(&mut self, timer: Handle<Timer>) -> Option<()> {
        let now = self.world.now();
        let timer = self.get_mut(timer)?;
        timer.left_at_pause = timer.remaining(now).min(timer.stretch);
        timer.after_expiry = AfterExpiry::Stop;
        let ticket = timer.running.take()?;
        self.state.agenda.cancel(ticket).map(drop)
    }

    #[simulated]
    fn ResumeTimer(&mut self, handle: Handle<Timer>) -> Option<()> {
        let timer = self.get_mut(handle).filter(|timer| timer.running.is_none())?;
        timer.after_expiry = AfterExpiry::RunOnceMore;
        let left = timer.left_at_pause;
        self.wind(handle, left)
    }

    #[simulated]
    fn TimerGetTimeout(&self, timer: Handle<Timer>) -> Option<Real> {
        Some(self.get(timer)?.timeout)
    }

    #[simulated]
    fn TimerGetRemaining(&self, timer: Handle<Timer>) -> Option<f32> {
        let timer = self.get(timer)?;
        Some(timer.reading(timer.remaining(self.world.now()).min(timer.stretch)))
    }

    #[simulated]
    fn TimerGetElapsed(&self, timer: Handle<Timer>) -> Option<f32> {
        let timer = self.get(timer)?;
        let whole = if timer.running.is_some() { timer.stretch } else { timer.timeout() };
        Some(timer.reading(whole) - timer.reading(timer.remaining(self.world.now()).min(whole)))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetExpiredTimer(&self) -> Option<Handle<Timer>> {
        let Detail::Timer(timer) = self.context.event.detail else { return None };
        self.get(timer).map(|_| timer)
    }

    #[simulated]
    fn TriggerRegisterTimerExpireEvent(
        &mut self,
        trigger: Handle<Trigger>,
        timer: Handle<Timer>,
    ) -> Option<Handle<Registration>> {
        self.get(timer)?;
        let event = (Subject::Object(timer.cast()), EVENT_GAME_TIMER_EXPIRED);
        self.register(trigger, event, Test::Always, Handle::NULL)
    }

    #[simulated]
    fn TriggerRegisterTimerEvent(
        &mut self,
        trigger: Handle<Trigger>,
        timeout: f32,
        periodic: bool,
    ) -> Option<Handle<Registration>> {
        let timeout = Time::from_secs(timeout).max(SHORTEST_EVENT_TIMEOUT);
        let test = Test::After { period: periodic.then_some(timeout), ticket: None };
        let event = (Subject::Game, EVENT_GAME_TIMER_EXPIRED);
        let event = self.register(trigger, event, test, Handle::NULL)?;
        self.book_timer_event(event, timeout);
        Some(event)
    }

    /// Sets a timer running for `stretch`, behind all others that are due at the same time.
    fn wind(&mut self, handle: Handle<Timer>, stretch: Time) -> Option<()> {
        let due = self.world.now() + stretch.max(SHORTEST_TIMEOUT);
        let ticket = self.state.agenda.push(due, Task::Timer(handle));
        let timer = self.get_mut(handle)?;
        timer.stretch = stretch;
        let earlier = timer.running.replace(ticket)?;
        self.state.agenda.cancel(earlier).map(drop)
    }

    pub(crate) fn expire(&mut self, handle: Handle<Timer>) -> Option<()> {
        let timer = self.get_mut(handle)?;
        let (callback, timeout, after_expiry) =
            (timer.callback, timer.timeout(), timer.after_expiry);
        let expired = timer.running.take();
        if after_expiry == AfterExpiry::RunOnceMore {
            timer.after_expiry = AfterExpiry::Stop;
        }
        if let Some(expired) = expired.filter(|_| after_expiry != AfterExpiry::Stop) {
            // Among timers that are due together, one that repeats keeps the place of its start.
            let due = self.world.now() + timeout.max(SHORTEST_TIMEOUT);
            let ticket = self.state.agenda.repeat(expired, due, Task::Timer(handle));
            let timer = self.get_mut(handle)?;
            (timer.running, timer.stretch) = (Some(ticket), timeout);
        }
        let detail = Detail::Timer(handle);
        let expiry = Occurrence { id: EVENT_GAME_TIMER_EXPIRED, player: None, detail };
        let ticker = if callback.is_null() {
            Ticker::Object(handle.cast())
        } else {
            Ticker::Callback(callback)
        };
        self.tick(ticker, |cx| {
            cx.fire(Subject::Object(handle.cast()), expiry);
            cx.with(|c| &mut c.event, Occurrence { id: 0, ..expiry }, |cx| cx.call(callback));
        });
        Some(())
    }

    fn book_timer_event(&mut self, event: Handle<Registration>, timeout: Time) {
        let (due, task) = (self.world.now() + timeout, Task::TimerEvent(event));
        let State { handles, agenda, .. } = &mut self.state;
        if let Some(Registration { test: Test::After { ticket, .. }, .. }) = handles.get_mut(event)
        {
            *ticket = Some(match *ticket {
                Some(last) => agenda.repeat(last, due, task),
                None => agenda.push(due, task),
            });
        }
    }

    pub(crate) fn fire_timer_event(&mut self, event: Handle<Registration>) -> Option<()> {
        if let Test::After { period: Some(period), .. } = self.get(event)?.test {
            self.book_timer_event(event, period.max(SHORTEST_EVENT_TIMEOUT));
        }
        let occurrence = Occurrence { id: EVENT_GAME_TIMER_EXPIRED, ..Occurrence::default() };
        self.trace_event(Subject::Object(event.cast()), occurrence);
        self.tick(Ticker::Object(event.cast()), |cx| cx.run_registration(event, occurrence));
        Some(())
    }
}
