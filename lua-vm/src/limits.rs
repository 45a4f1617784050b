//! The bounds on what a script may do, and the count of its work.

/// How many threads may run inside one another. The game stops at 98 or 99.
pub const MAX_NESTED_THREADS: usize = 98;
/// How many places the stack of a [`Fault`](crate::Fault) keeps.
pub const MAX_FRAMES: usize = 64;
/// The longest string.
pub const MAX_STRING_BYTES: usize = 1 << 26;
/// The values on one thread's stack, as in C Lua.
pub(crate) const MAX_STACK: usize = 1_000_000;
/// What a message handler may use beyond that.
pub(crate) const HANDLER_STACK: usize = 5_000;
/// The depth of what recurses in Rust: syntax, patterns, coroutines and the library's callbacks.
pub(crate) const MAX_DEPTH: u32 = 200;
/// The length of a chain of `__index`, `__newindex` or `__call`.
pub(crate) const MAX_CHAIN: usize = 2_000;
/// The bytes that the library handles for one step of work.
pub(crate) const BYTES_PER_STEP: usize = 16;
/// The steps between two questions to [`Host::interrupted`](crate::Host::interrupted).
const SLICE: u64 = 1 << 18;

/// The limits that the host chooses. The game has neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The steps between two calls of [`Vm::renew_work`](crate::Vm::renew_work). A step is a turn
    /// of a loop, a call, or 16 bytes that the library handles.
    pub work: u64,
    /// The bytes that may be live after a collection.
    pub memory: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { work: 1_000_000_000, memory: 1 << 30 }
    }
}

/// Why a thread was ended. `pcall` catches none of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// It passed [`Limits::work`].
    #[error("the script has done too much work")]
    Work,
    /// It passed [`Limits::memory`].
    #[error("the script holds too much memory")]
    Memory,
    /// The host said that the user wants it to end.
    #[error("interrupted")]
    Interrupted,
    /// It would have passed [`MAX_NESTED_THREADS`].
    #[error("threads are nested too deeply")]
    Nesting,
    /// A host function ended it, for a reason that the host knows.
    #[error("the thread was ended")]
    Host,
}

/// Counts steps. The interpreter only lowers `fuel`, and looks up when it is negative.
#[derive(Clone, Debug, Default)]
pub(crate) struct Work {
    pub(crate) fuel: i64,
    /// What the total will be when the fuel is zero.
    horizon: u64,
    renewed_at: u64,
}

impl Work {
    pub(crate) fn total(&self) -> u64 {
        self.horizon.wrapping_add_signed(self.fuel.wrapping_neg())
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) {
        self.fuel = self.fuel.saturating_sub(steps.min(1 << 48) as i64);
    }

    /// Takes back the last step.
    pub(crate) fn refund(&mut self) {
        self.fuel += 1;
    }

    pub(crate) fn renew(&mut self) {
        self.renewed_at = self.total();
    }

    /// What is left of `limit`.
    pub(crate) fn left(&self, limit: u64) -> Result<u64, Halt> {
        limit.checked_sub(self.total().wrapping_sub(self.renewed_at)).ok_or(Halt::Work)
    }

    pub(crate) fn refuel(&mut self, limit: u64) -> Result<(), Halt> {
        let slice = self.left(limit)?.min(SLICE);
        self.horizon = self.total().wrapping_add(slice);
        self.fuel = slice as i64;
        Ok(())
    }
}
