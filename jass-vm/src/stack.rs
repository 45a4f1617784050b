//! The registers of the threads that are running.
//!
//! A thread that a native starts runs to its end or its first wait before the native goes on, so
//! all running threads share one stack. It is empty between events, and is never saved.

use crate::bytecode::Op;
use crate::owner::{Owner, Owners};
use crate::vm::Array;
use crate::{Program, Reason, Value};

/// The most cells that the stack grows to.
const MAX_CELLS: usize = 1 << 24;
/// The most local arrays that exist at once in running threads.
const MAX_LOCAL_ARRAYS: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct Stack {
    /// Never shrinks.
    pub(crate) cells: Vec<u32>,
    /// The register of a local array holds an index into this.
    pub(crate) arrays: Vec<Array>,
    /// The innermost thread, as of the last time that it left the interpreter.
    pub(crate) paused: Paused,
    /// What `paused` was as each running thread started.
    pub(crate) outer: Vec<Paused>,
    /// Identifies the innermost thread, so that it can tell that this is still its stack.
    pub(crate) owner: Owner,
    pub(crate) owners: Owners,
    /// Set when threads have nested too deeply, until the outermost has ended. No thread starts
    /// meanwhile, or triggers that each fire two others would take for ever to unwind.
    pub(crate) collapsing: bool,
    /// See [`Vm::set_observed`](crate::Vm::set_observed).
    pub(crate) is_observed: bool,
    /// While it is: the start of the function that has been called and has run no statement yet.
    pub(crate) entered: usize,
}

impl Clone for Stack {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A function call in progress.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    pub(crate) pc: usize,
    /// The index of its register 0.
    pub(crate) base: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Paused {
    pub(crate) frame: Frame,
    /// Where the native's arguments are. Nothing from here on is needed after it, so this is also
    /// where a new thread starts. It is never below the frame's base.
    pub(crate) free: usize,
}

impl Paused {
    /// A thread that is outside the interpreter but in no native, so all of its frame is live.
    #[inline]
    pub(crate) fn above(frame: Frame, program: &Program) -> Self {
        Self { frame, free: frame.base + program.max_frame }
    }
}

impl Stack {
    /// Makes sure that a frame of `program` fits at `base`.
    #[inline]
    pub(crate) fn reserve(&mut self, program: &Program, base: usize) -> Result<(), Reason> {
        let needed = base + program.max_frame;
        if needed <= self.cells.len() { Ok(()) } else { self.grow(needed) }
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), Reason> {
        if needed > MAX_CELLS {
            return Err(Reason::StackOverflow);
        }
        self.cells.resize(needed.next_power_of_two().max(1024), 0);
        Ok(())
    }

    /// Returns the value for the array's register.
    pub(crate) fn push_array(&mut self, array: Array) -> Result<u32, Reason> {
        if self.arrays.len() >= MAX_LOCAL_ARRAYS {
            return Err(Reason::StackOverflow);
        }
        self.arrays.push(array);
        Ok(self.arrays.len() as u32 - 1)
    }

    /// What the register of a variable with this value is to have.
    pub(crate) fn hold(&mut self, value: Value) -> Result<u32, Reason> {
        match value {
            Value::Unset => Ok(0),
            Value::Cell(cell) => Ok(cell),
            Value::Array(elements) => self.push_array(Array(elements)),
        }
    }

    /// `top` and its callers, as far as the start of its thread.
    pub(crate) fn frames<'a>(
        &'a self,
        program: &'a Program,
        top: Frame,
    ) -> impl Iterator<Item = Frame> + 'a {
        let caller = |callee: &Frame| {
            let pc = *self.cells.get(callee.base.checked_sub(1)?)? as usize;
            let Op::Call { args, .. } = program.code.get(pc)? else { return None };
            Some(Frame { pc, base: callee.base.checked_sub(args.index())? })
        };
        std::iter::successors(Some(top), caller)
            .take_while(|frame| frame.pc >= crate::bytecode::THREAD_ROOT.len())
    }
}
