//! Threads as plain data: a stack of values and one of calls.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Value;
use crate::bytecode::WINDOW;
use crate::heap::{Heap, Slab, Upvalue};

/// The length of a new stack.
const FIRST_LENGTH: usize = WINDOW + 32;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Thread {
    /// Empty while it runs, when the state has it.
    pub(crate) stack: Stack,
    pub(crate) status: Status,
    /// Whether a script made it, and not the host.
    pub(crate) is_coroutine: bool,
    /// Whether a script has had it as a value. If not, it is freed as soon as it ends.
    pub(crate) is_exposed: bool,
}

impl Thread {
    pub(crate) fn bytes(&self) -> usize {
        96 + self.stack.bytes()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Status {
    #[default]
    Dead,
    /// A coroutine that has yielded or not yet started.
    Suspended,
    /// It runs, or waits for a thread that it started.
    Active,
    /// The host has it wait.
    Asleep,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Stack {
    /// Has at least [`WINDOW`] values above the base of each frame, unless the thread is dead.
    #[serde(with = "trimmed")]
    pub(crate) values: Vec<Value>,
    pub(crate) frames: Vec<Frame>,
    /// Ordered by slot.
    pub(crate) open: Vec<Open>,
    /// The end of the values in use. A script's function keeps it only for an open list of values.
    pub(crate) top: usize,
    /// The calls in progress that Rust waits for, which a thread cannot be suspended across.
    pub(crate) barriers: u32,
}

/// An upvalue that is still on the stack.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Open {
    pub(crate) slot: u32,
    pub(crate) upvalue: u32,
}

/// A call in progress, of a function of any kind.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub(crate) function: Value,
    /// Where the function was, and its results will be.
    pub(crate) slot: u32,
    /// Its first register or argument. Varargs lie below that.
    pub(crate) base: u32,
    /// For a script's function: its unit, and the next instruction. For `pcall` and `xpcall`,
    /// `pc` is 1 while they catch errors.
    pub(crate) unit: u32,
    pub(crate) pc: u32,
    /// The count of results that the caller takes.
    pub(crate) wanted: u8,
    pub(crate) caller: Caller,
}

impl Frame {
    /// The slots of `...`, in a script's function that has them.
    #[inline]
    pub(crate) fn varargs(&self, heap: &Heap) -> Range<usize> {
        let parameters = heap.closures[self.function.payload()].parameters;
        self.slot as usize + 1 + usize::from(parameters)..self.base as usize
    }
}

/// What goes on when a call returns.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Caller {
    /// A script's function, with its next instruction.
    Script,
    /// The instruction that called this as a metamethod.
    Instruction,
    /// The same, for a `<=` that had to ask `__lt` the opposite.
    NegatedInstruction,
    /// `pcall` or `xpcall`.
    Protected,
    /// Rust code, or nothing at the bottom of a thread.
    Rust,
}

impl Stack {
    /// One with room for a call. The default has none.
    pub(crate) fn for_thread() -> Self {
        Self { values: vec![Value::NIL; FIRST_LENGTH], ..Self::default() }
    }

    /// Whether it is small enough for [`Self::renew`] to pay.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.values.len() <= 4 * FIRST_LENGTH
    }

    /// Makes one with no open upvalues like a new one.
    pub(crate) fn renew(&mut self) {
        self.values.clear();
        self.values.resize(FIRST_LENGTH, Value::NIL);
        self.frames.clear();
        (self.top, self.barriers) = (0, 0);
    }

    pub(crate) fn bytes(&self) -> usize {
        8 * self.values.len() + 32 * self.frames.len()
    }

    /// Forgets what is above the top, which may be about to be freed.
    pub(crate) fn trim(&mut self) {
        if !self.values.is_empty() {
            self.values.truncate(self.top);
            self.values.resize(self.top + FIRST_LENGTH, Value::NIL);
            self.values.shrink_to(4 * self.values.len());
            self.frames.shrink_to(4 * self.frames.len() + 16);
        }
    }

    /// Moves the captured variables from `slot` up into their upvalues.
    #[inline]
    pub(crate) fn close(&mut self, slot: usize, upvalues: &mut Slab<Upvalue>) {
        close(&mut self.open, &self.values, slot, upvalues);
    }
}

/// [`Stack::close`], for one who has the parts of a stack.
#[inline(always)]
pub(crate) fn close(open: &mut Vec<Open>, values: &[Value], from: usize, all: &mut Slab<Upvalue>) {
    while let Some(Open { slot, upvalue }) = open.pop_if(|it| it.slot as usize >= from) {
        all[upvalue] = Upvalue::Closed(values[slot as usize]);
    }
}

/// Saves values without the nils at their end.
mod trimmed {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::Value;
    use crate::limits::MAX_STACK;

    pub(super) fn serialize<S: Serializer>(values: &[Value], to: S) -> Result<S::Ok, S::Error> {
        let used = values.iter().rposition(|it| !it.is_nil()).map_or(0, |last| last + 1);
        (values.len(), &values[..used]).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Value>, D::Error> {
        let (length, mut values) = <(usize, Vec<Value>)>::deserialize(from)?;
        if length > 2 * MAX_STACK {
            return Err(D::Error::custom("a stack is too long"));
        }
        values.resize(length, Value::NIL);
        Ok(values)
    }
}
