//! Runs threads.
//!
//! `fast` is the dispatch loop, for the instructions that need only the heap. It leaves the rest to
//! `slow`: metamethods, errors, collection, and calls of what is not a script's function.
//!
//! Calls between scripts' functions, metamethods and `pcall` only push frames, so a thread can be
//! suspended inside them. Rust recurses for a thread that is started or resumed, and for a callback
//! of the library. An error leaves the frames as they are until it is caught.

mod calls;
mod errors;
mod fast;
mod metamethods;
mod names;
mod slow;
mod threads;

use std::ops::{Deref, DerefMut};

pub use self::threads::{Fault, Outcome, call, collect, display, resume};
use crate::heap::Word;
use crate::limits::{BYTES_PER_STEP, MAX_STRING_BYTES};
use crate::state::State;
use crate::thread::Frame;
use crate::{Halt, Host, Value};

/// A state and its host, while a thread runs.
pub(crate) struct Machine<'h> {
    /// `None` while the host has it.
    state: Option<Box<State>>,
    host: &'h mut dyn Host,
}

/// Why a thread stops short.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unwind {
    Error(Value),
    /// The values are the arguments of the innermost frame.
    Yield,
    Sleep,
    /// A host function slept inside a coroutine.
    Abandon,
    Halt(Halt),
}

pub(crate) type Ran<T = ()> = Result<T, Unwind>;

/// What is to be done after a call begins or ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    /// The innermost frame is a script's, and is to run.
    Run,
    /// The call that Rust waits for has returned.
    Done,
}

impl Deref for Machine<'_> {
    type Target = State;

    #[inline(always)]
    fn deref(&self) -> &State {
        self.state.as_ref().expect("the host has given the state back")
    }
}

impl DerefMut for Machine<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut State {
        self.state.as_mut().expect("the host has given the state back")
    }
}

impl Drop for Machine<'_> {
    fn drop(&mut self) {
        if let Some(state) = self.state.take() {
            self.host.vm().0 = Some(state);
        }
    }
}

impl<'h> Machine<'h> {
    fn new(host: &'h mut dyn Host) -> Self {
        Self { state: Some(host.vm().take()), host }
    }

    /// Calls the host, which has the state meanwhile.
    #[inline]
    pub(crate) fn with_host<T>(&mut self, call: impl FnOnce(&mut dyn Host) -> T) -> T {
        self.host.vm().0 = self.state.take();
        let result = call(self.host);
        self.state = Some(self.host.vm().take());
        result
    }

    #[inline(always)]
    pub(crate) fn frame(&self) -> &Frame {
        self.stack.frames.last().expect("a function is running")
    }

    #[inline(always)]
    pub(crate) fn frame_mut(&mut self) -> &mut Frame {
        self.stack.frames.last_mut().expect("a function is running")
    }

    /// Counts steps of work.
    #[inline]
    pub(crate) fn charge(&mut self, steps: usize) -> Ran {
        self.work.spend(steps as u64);
        if self.work.fuel < 0 { self.refuel() } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn charge_bytes(&mut self, bytes: usize) -> Ran {
        self.charge(bytes / BYTES_PER_STEP)
    }

    #[cold]
    fn refuel(&mut self) -> Ran {
        let State { work, limits, heap, .. } = &mut **self;
        work.refuel(limits.work).map_err(Unwind::Halt)?;
        // The library fills tables without a chance to collect.
        if heap.bytes / 2 > limits.memory.max(heap.threshold) {
            return Err(Unwind::Halt(Halt::Memory));
        }
        let is_interrupted = self.with_host(|host| host.interrupted());
        if is_interrupted { Err(Unwind::Halt(Halt::Interrupted)) } else { Ok(()) }
    }

    /// Fails if a string cannot be this long.
    #[inline]
    pub(crate) fn check_length(&mut self, bytes: usize) -> Ran {
        if bytes > MAX_STRING_BYTES { Err(self.plain_error("not enough memory")) } else { Ok(()) }
    }

    /// A string that a script has made.
    #[inline]
    pub(crate) fn string(&mut self, bytes: &[u8]) -> Ran<Value> {
        self.check_length(bytes.len())?;
        self.charge_bytes(bytes.len())?;
        Ok(self.heap.string(bytes))
    }

    /// Collects if it is time to. The running thread uses no value from `top` up.
    #[inline]
    fn collect_if_due(&mut self, top: usize) -> Ran {
        if !self.heap.is_due() {
            return Ok(());
        }
        self.stack.top = top;
        self.collect_garbage()
    }

    #[cold]
    pub(crate) fn collect_garbage(&mut self) -> Ran {
        let freed = self.collect();
        if !freed.is_empty() {
            self.with_host(|host| host.freed(&freed));
        }
        if self.heap.bytes > self.limits.memory {
            return Err(Unwind::Halt(Halt::Memory));
        }
        if std::mem::replace(&mut self.is_finalising, true) {
            return Ok(());
        }
        let ran = self.finalise();
        self.is_finalising = false;
        ran
    }

    fn finalise(&mut self) -> Ran {
        while let Some(table) = self.finalising.pop_front() {
            self.heap.tables[table].has_finaliser = false;
            let finaliser = self.heap.event(table, Word::Gc);
            if finaliser.is_function()
                && let Err(error) = self.try_call(finaliser, &[Value::table(table)])?
            {
                let text = error.as_string().map(|it| self.heap.strings.lossy(it));
                let text = text.as_deref().unwrap_or("no message");
                return Err(self.plain_error(&format!("error in __gc metamethod ({text})")));
            }
        }
        Ok(())
    }
}
