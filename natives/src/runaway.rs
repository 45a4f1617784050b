//! Halts a game that would take time or memory without end.
//!
//! The op limit bounds one thread, but threads start threads, and timers multiply. Aborting one of
//! them would only make room for the next, so past these limits the whole game stops. The counts
//! are the host's protection and no part of the game: they are neither saved nor hashed.

use jass_vm::{Fault, MAX_FRAMES, Reason};

use crate::cx::{Cx, Runtime};
use crate::memory;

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

/// What a game has used.
#[derive(Clone, Debug, Default)]
pub(crate) struct Usage {
    /// Whether it has passed a limit.
    pub(crate) is_halted: bool,
    /// Its memory, as of the last time that it ran.
    pub(crate) bytes: isize,
    /// The second of game time that `tasks` and the work of each VM are counted for.
    second: u64,
    tasks: u32,
}

impl Runtime {
    /// Stops the game, and blames the threads that are running, if any are.
    #[cold]
    pub(crate) fn halt(&mut self, reason: Reason, now: sim::Time) {
        if std::mem::replace(&mut self.usage.is_halted, true) {
            return;
        }
        let ai = self.instances.running_script();
        let program = ai.as_ref().map_or(&self.script, |ai| &ai.0).program();
        let places = self.vm.call_sites(program).filter_map(|site| program.place(site));
        let fault = Fault { reason, variable: None, stack: places.take(MAX_FRAMES).collect() };
        self.log.abort(fault, ai, now);
    }

    /// Starts the counts of a second anew.
    fn renew(&mut self) {
        self.usage.tasks = 0;
        self.vm.renew_work();
        self.instances.renew_work();
    }

    /// Gives a halted game another chance, as when the user types at a prompt.
    pub(crate) fn pardon(&mut self) {
        self.usage.is_halted = false;
        self.renew();
    }
}

impl Cx<'_> {
    /// Whether the game is halted, which it is from when it has taken too much memory.
    #[inline]
    pub(crate) fn must_stop(&mut self) -> bool {
        if memory::is_spent() {
            self.halt_now(Reason::MemoryLimit);
        }
        self.usage.is_halted
    }

    /// Counts a thread that was aborted.
    pub(crate) fn charge_abort(&mut self, reason: Reason) {
        let spent = self.vm.limits().operations.filter(|_| reason == Reason::OpLimit);
        self.charge(spent.map_or(ABORT_WORK, |spent| spent.saturating_mul(OP_LIMIT_SURCHARGE)));
    }

    /// Counts work that the running script causes outside its VM, in operations that take as long.
    #[inline]
    pub(crate) fn charge(&mut self, work: u64) {
        if let Err(reason) = self.vm.charge(work) {
            self.halt_now(reason);
        }
    }

    /// Counts the work of a native that takes `work` for each of `count` things.
    pub(crate) fn charge_each(&mut self, count: usize, work: u64) {
        self.charge(count as u64 * work);
    }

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
        let second = self.world.now().as_micros() / 1_000_000;
        if std::mem::replace(&mut self.usage.second, second) != second {
            self.renew();
        }
    }
}
