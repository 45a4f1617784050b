//! Halts a game that would take time or memory without end.
//!
//! The op limit bounds one thread, but threads start threads, and timers multiply. Aborting one of
//! them would only make room for the next, so past these limits the whole game stops. The counts
//! are the host's protection and no part of the game: they are neither saved nor hashed.

use std::collections::BTreeMap;

use sim::Time;

use crate::binding::Code;
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Fault, Place, Reason};
use crate::runtime::handles::Handle;
use crate::runtime::memory;

/// As many as a thousand timers with a period of zero cause.
const MAX_TASKS_IN_A_SECOND: u32 = 10_000_000;
/// The work of a search for each thing that it finds.
pub(crate) const FIND_WORK: u64 = 10;
/// The work of putting a thread to sleep, and of waking it.
pub(crate) const WAIT_WORK: u64 = 1000;
/// The work of aborting a thread, most of which is noting its stack.
const ABORT_WORK: u64 = 1000;
/// A thread that meets the op limit counts this many times more. It is nearly always an endless
/// loop, and the tightest loops are the slowest to spend a budget.
const OP_LIMIT_SURCHARGE: u64 = 3;

/// A timer that meets the op limit on this many ticks in a row will do so for ever.
const MAX_ENDLESS_TICKS: u32 = 20;

/// What runs again and again. A timer is known by its function, since a script may make a new one
/// for each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ticker {
    Callback(Code),
    /// A periodic event, or a timer that only fires triggers.
    Object(Handle),
}

/// What a game has used.
#[derive(Clone, Debug, Default)]
pub(crate) struct Usage {
    /// Whether it has passed a limit.
    pub(crate) is_halted: bool,
    /// Its memory, as of the last time that it ran.
    pub(crate) bytes: isize,
    /// How many threads it has started.
    pub(crate) threads: u64,
    /// The second of game time that `tasks` and the work of each engine are counted for.
    second: u64,
    tasks: u32,
    /// Where a thread of the running tick met the op limit.
    overrun: Option<Vec<Place>>,
    /// The timers whose last tick met it: when, and on how many ticks in a row.
    streaks: BTreeMap<Ticker, (Time, u32)>,
}

impl Runtime {
    /// Stops the game, and blames the threads that are running, if any are.
    #[cold]
    pub(crate) fn halt(&mut self, reason: Reason, now: Time) {
        self.halt_at(Fault::new(reason, Vec::new()), now);
    }

    /// Stops the game for a fault. One with no stack gets that of the threads that are running.
    #[cold]
    pub(crate) fn halt_at(&mut self, mut fault: Fault, now: Time) {
        if std::mem::replace(&mut self.usage.is_halted, true) {
            return;
        }
        let ai = self.instances.running_script();
        if fault.stack.is_empty() {
            fault.stack = self.engine.stack(ai.as_ref().map_or(&self.script, |ai| &ai.0));
        }
        self.log.abort(fault, ai, now);
    }

    /// Starts the counts of a second anew.
    fn renew(&mut self) {
        self.usage.tasks = 0;
        self.engine.renew_work();
        self.instances.renew_work();
    }

    /// Gives a halted game another chance, as when the user types at a prompt.
    pub(crate) fn pardon(&mut self) {
        self.usage.is_halted = false;
        self.usage.streaks.clear();
        self.renew();
    }
}

impl Cx<'_> {
    /// Whether the game is halted, which it is from when it has taken too much memory.
    #[inline(always)]
    pub(crate) fn must_stop(&mut self) -> bool {
        if memory::is_spent() {
            self.halt_now(Reason::MemoryLimit);
        }
        self.usage.is_halted
    }

    /// Runs one tick of a timer, and halts the game if that timer never gets to its end.
    #[inline]
    pub(crate) fn tick(&mut self, ticker: Ticker, run: impl FnOnce(&mut Self)) {
        self.usage.overrun = None;
        run(self);
        if self.usage.overrun.is_some() || !self.usage.streaks.is_empty() {
            self.judge_tick(ticker);
        }
    }

    #[cold]
    fn judge_tick(&mut self, ticker: Ticker) {
        let (now, usage) = (self.world.now(), &mut self.usage);
        let Some(stack) = usage.overrun.take() else {
            usage.streaks.remove(&ticker);
            return;
        };
        let (last, ticks) = usage.streaks.entry(ticker).or_insert((Time::MAX, 0));
        *ticks += u32::from(std::mem::replace(last, now) != now);
        if *ticks >= MAX_ENDLESS_TICKS {
            self.halt_at(Fault::new(Reason::EndlessTimer, stack), now);
        }
    }

    /// Keeps the stack of a thread of the map's that met the op limit, for [`Self::tick`].
    pub(crate) fn note_abort(&mut self, fault: &Fault) {
        if fault.reason == Reason::OpLimit && self.instances.running().is_none() {
            self.usage.overrun = Some(fault.stack.clone());
        }
    }

    /// Counts a thread that was aborted.
    pub(crate) fn charge_abort(&mut self, reason: Reason) {
        let spent = self.engine.limits().operations.filter(|_| reason == Reason::OpLimit);
        self.charge(spent.map_or(ABORT_WORK, |spent| spent.saturating_mul(OP_LIMIT_SURCHARGE)));
    }

    /// Counts the work of a native that takes `work` for each of `count` things.
    pub(crate) fn charge_each(&mut self, count: usize, work: u64) {
        self.charge(count as u64 * work);
    }

    #[cold]
    #[inline(never)]
    fn halt_now(&mut self, reason: Reason) {
        let now = self.world.now();
        self.halt(reason, now);
    }

    /// Counts a timer, wait or event that has fallen due.
    pub(crate) fn count_task(&mut self) {
        self.usage.tasks += 1;
        if self.usage.tasks > MAX_TASKS_IN_A_SECOND {
            self.halt_now(Reason::TaskLimit);
        }
    }

    /// Starts the counts anew if another second has begun.
    pub(crate) fn note_time(&mut self) {
        let second = self.elapsed().as_micros() / 1_000_000;
        if std::mem::replace(&mut self.usage.second, second) != second {
            self.renew();
        }
    }
}
