//! Tells an observer what the threads of a game do.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::ControlFlow;

use jass_parser::hir::NativeId;
use sim::PlayerId;

use super::{Moment, ThreadId};
use crate::Game;
use crate::runtime::cx::{Context, Cx};
use crate::runtime::engine::{Fault, Reason, Site, Stop, Store};
use crate::runtime::memory;
use crate::runtime::threads::Sleeper;

/// Something that a thread does.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A statement is about to run; in Lua, a line.
    Line {
        /// Which, in [`Moment::script`].
        site: Site,
        /// Whether its function has just been called.
        is_entry: bool,
    },
    /// A native is about to run.
    Native(NativeId),
    /// A global has been set; see [`Moment::change`].
    Store,
    /// The thread is aborted, or the game is halted, for this reason.
    Abort(&'a str),
    /// An assertion has failed, with this message.
    Failure(&'a str),
}

/// Follows a game.
pub trait Observer: Any + Send + Sync {
    /// To break is to abandon the game: it stops as soon as it can, and is of no further use.
    fn observe(&mut self, moment: &mut Moment<'_, '_>) -> ControlFlow<()>;

    /// A thread is about to start.
    fn began(&mut self, thread: ThreadId);

    /// A thread will never run again.
    fn ended(&mut self, thread: ThreadId);
}

/// The receipt for an observer that a game has.
#[must_use]
pub struct Attached<O> {
    had_diagnostics: bool,
    observer: PhantomData<O>,
}

/// Where a game keeps its observer. A clone has none.
#[derive(Default)]
pub(crate) struct Slot(Option<Box<Probe>>);

impl Clone for Slot {
    fn clone(&self) -> Self {
        Self(None)
    }
}

struct Probe {
    observer: Box<dyn Observer>,
    /// Outermost first.
    running: Vec<Running>,
    is_abandoned: bool,
    /// Whether the abort of the innermost thread has been told.
    has_told_abort: bool,
    has_told_halt: bool,
}

/// A thread that has started or woken, and has not stopped.
pub(super) struct Running {
    pub(super) id: ThreadId,
    pub(super) owner: Option<PlayerId>,
    /// What its event responses read.
    pub(super) context: Context,
}

impl Game {
    /// Has `observer` told what the threads of this game do, until it is [released](Self::release).
    pub fn attach<O: Observer>(&mut self, observer: O) -> Attached<O> {
        let probe = Probe {
            observer: Box::new(observer),
            running: Vec::new(),
            is_abandoned: false,
            has_told_abort: false,
            has_told_halt: false,
        };
        let had_diagnostics = self.runtime.diagnostics.is_some();
        self.runtime.diagnostics.get_or_insert_default().probe = Slot(Some(Box::new(probe)));
        Attached { had_diagnostics, observer: PhantomData }
    }

    /// Gives back the observer.
    ///
    /// # Panics
    /// If it was attached to another game.
    pub fn release<O: Observer>(&mut self, attached: Attached<O>) -> O {
        let probe = self.runtime.diagnostics.as_mut().and_then(|it| it.probe.0.take());
        self.runtime.diagnostics.take_if(|_| !attached.had_diagnostics);
        let observer: Box<dyn Any> = probe.expect("a game keeps its probe").observer;
        *observer.downcast().expect("it is the one that was attached")
    }

    /// Cuts it off from its host's trace and interrupt flag, so that it can be played many times.
    pub fn isolate(&mut self) {
        self.set_trace(None);
        self.runtime.interrupt = Default::default();
    }
}

impl Cx<'_> {
    fn slot(&mut self) -> Option<&mut Option<Box<Probe>>> {
        Some(&mut self.diagnostics.as_mut()?.probe.0)
    }

    fn attached(&mut self) -> Option<&mut Probe> {
        self.slot()?.as_deref_mut()
    }

    /// Runs a thread, which `is_new` or has woken, in view of the observer if there is one.
    #[inline(never)]
    pub(crate) fn follow(
        &mut self,
        id: ThreadId,
        is_new: bool,
        run: impl FnOnce(&mut Self) -> Stop,
    ) -> Stop {
        if self.attached().is_none() {
            return run(self);
        }
        let context = self.with(|c| &mut c.runs, Vec::new(), |cx| cx.context.clone());
        let running = Running { id, owner: self.instances.running(), context };
        if let Some(probe) = self.attached() {
            probe.running.push(running);
            if is_new && !probe.is_abandoned {
                probe.observer.began(id);
            }
        }
        let was_observed = self.engine.set_observed(true);
        let stop = run(self);
        self.engine.set_observed(was_observed);
        let is_told = self.attached().is_some_and(|probe| {
            probe.running.pop();
            probe.has_told_abort
        });
        // A thread that was refused its start has no calls to show.
        if let (Stop::Aborted(fault), false) = (&stop, is_told) {
            self.probe_abort(fault);
        }
        self.attached().into_iter().for_each(|probe| probe.has_told_abort = false);
        if !matches!(stop, Stop::Waits(_)) {
            self.probe_end(id);
        }
        stop
    }

    pub(crate) fn probe_end(&mut self, id: ThreadId) {
        if let Some(probe) = self.attached().filter(|it| !it.is_abandoned) {
            probe.observer.ended(id);
        }
    }

    /// Tells the observer, if there is one. False if it has abandoned the game.
    #[inline]
    pub(crate) fn probe(&mut self, event: Event<'_>) -> bool {
        self.attached().is_none() || self.tell_observer(event, None, None)
    }

    pub(crate) fn probe_store(&mut self, store: Store) -> bool {
        self.tell_observer(Event::Store, Some(store), None)
    }

    /// `sleeper` is the thread that fails, if that is not running.
    pub(crate) fn probe_failure(&mut self, message: &[u8], sleeper: Option<&Sleeper>) {
        self.tell_observer(Event::Failure(&String::from_utf8_lossy(message)), None, sleeper);
    }

    pub(crate) fn probe_abort(&mut self, fault: &Fault) -> bool {
        let (reason, is_halted) = (fault.reason, self.usage.is_halted);
        let Some(probe) = self.attached() else { return true };
        probe.has_told_abort = true;
        // A halt ends every running thread, and is told in the innermost.
        let is_halt = reason.halts() || reason == Reason::Interrupted && is_halted;
        if is_halt && std::mem::replace(&mut probe.has_told_halt, true) {
            return true;
        }
        let why = match (reason, self.log.aborts.iter().rfind(|it| it.reason.halts())) {
            (Reason::Interrupted, Some(halt)) => halt.reason.to_string(),
            (Reason::Interrupted | Reason::Stopped, _) => return true,
            _ => self.script.why_aborted(reason, fault.variable, fault.message.as_deref()),
        };
        self.tell_observer(Event::Abort(&why), None, None)
    }

    fn tell_observer(
        &mut self,
        event: Event<'_>,
        store: Option<Store>,
        sleeper: Option<&Sleeper>,
    ) -> bool {
        let Some(mut probe) = self.slot().and_then(Option::take) else { return true };
        if !probe.is_abandoned {
            let mut moment = Moment { event, cx: self, running: &probe.running, store, sleeper };
            // What the observer keeps does not count toward the game's limit.
            probe.is_abandoned =
                memory::metered(0, || probe.observer.observe(&mut moment)).0.is_break();
        }
        let is_abandoned = probe.is_abandoned;
        self.usage.is_halted |= is_abandoned;
        self.slot().into_iter().zip([probe]).for_each(|(slot, probe)| *slot = Some(probe));
        !is_abandoned
    }
}
