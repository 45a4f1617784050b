//! Running a thread until it stops, and keeping one that waits.

use jass_vm::{Entry, Host, Outcome, Thread};
use serde::{Deserialize, Serialize};

use super::lua::LuaThread;
use super::{Fault, Place, Routine, Script};
use crate::runtime::cx::Cx;

/// How a thread stopped running.
pub(crate) enum Stop {
    /// Its function returned this cell.
    Returned(u32),
    /// A native made it wait.
    Waits(WaitingThread),
    Aborted(Box<Fault>),
}

/// A thread that waits inside a native. It is plain data, and is saved and hashed as it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum WaitingThread {
    Jass(Box<Thread>),
    Lua(Box<LuaThread>),
}

impl WaitingThread {
    /// Where it waits, innermost call first.
    pub(crate) fn stack(&self, script: &Script) -> Vec<Place> {
        match self {
            Self::Jass(thread) => thread.stack(script.program()),
            Self::Lua(thread) => thread.stack(script),
        }
    }

    /// The handles that count as referenced while it waits. Those of Lua are until they are collected.
    pub(crate) fn handles<'a>(&'a self, script: &'a Script) -> impl Iterator<Item = u32> + 'a {
        let jass = if let Self::Jass(thread) = self { Some(thread) } else { None };
        jass.into_iter().flat_map(|thread| thread.handles(script.program()))
    }

    /// Whether it could have come from `script`.
    pub(crate) fn fits(&self, script: &Script) -> bool {
        match self {
            Self::Jass(thread) => thread.fits(script.program()),
            Self::Lua(_) => script.is_lua(),
        }
    }
}

impl Stop {
    #[inline]
    fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Returned(result) => Self::Returned(result),
            Outcome::Slept(thread) => Self::Waits(WaitingThread::Jass(thread)),
            Outcome::Aborted(fault) => Self::Aborted(fault),
        }
    }
}

/// Runs an entry of `script` in a new thread of the host's engine.
#[inline]
pub(super) fn start(host: &mut impl Host, script: &Script, entry: Entry) -> Stop {
    Stop::of(jass_vm::call(host, script.program(), entry))
}

impl Cx<'_> {
    /// Runs a routine of the running script in a new thread.
    #[inline]
    pub(crate) fn start_thread(&mut self, routine: Routine) -> Stop {
        let script = self.script;
        match routine {
            Routine::Jass(entry) => start(self, script, entry),
            Routine::Lua(routine) => self.start_lua(routine),
        }
    }

    /// Goes on with a thread of the running script, with a fresh budget.
    pub(crate) fn resume_thread(&mut self, thread: WaitingThread) -> Stop {
        let program = self.script.program();
        match thread {
            WaitingThread::Jass(thread) => Stop::of(jass_vm::resume(self, program, *thread)),
            WaitingThread::Lua(thread) => self.resume_lua(&thread),
        }
    }
}
