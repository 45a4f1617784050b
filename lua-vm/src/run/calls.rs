//! Calls and returns of every kind of function, and catching errors.

use super::{Flow, Machine, Ran, Unwind};
use crate::bytecode::{OPEN, WINDOW};
use crate::heap::{Closure, Word};
use crate::library::{self, Arguments, PCALL, XPCALL};
use crate::limits::{HANDLER_STACK, MAX_CHAIN, MAX_DEPTH, MAX_STACK};
use crate::state::State;
use crate::thread::{Caller, Frame};
use crate::value::tag;
use crate::{Interrupt, Value};

/// How often a message handler that fails is given its own error.
const HANDLER_TRIES: usize = 10;
const HANDLER_FAILED: &str = "error in error handling";
/// The room above its arguments that a builtin can count on, for results that are filled with nil.
const SPARE_SLOTS: usize = 8;

/// Arranges the `count` arguments after `slot` as the parameters of `closure`, and gives its base.
/// There must be room for them and a window.
#[inline(always)]
pub(super) fn arrange(values: &mut [Value], closure: &Closure, slot: usize, count: usize) -> usize {
    let (first, parameters) = (slot + 1, usize::from(closure.parameters));
    if count < parameters {
        values[first + count..first + parameters].fill(Value::NIL);
    }
    if !closure.has_varargs {
        return first;
    }
    let base = first + count.max(parameters);
    for index in 0..parameters {
        values[base + index] = std::mem::take(&mut values[first + index]);
    }
    base
}

/// The length of the stack that [`arrange`] needs.
#[inline(always)]
pub(super) fn room(closure: &Closure, slot: usize, count: usize) -> usize {
    slot + 1 + count + usize::from(closure.parameters) + WINDOW
}

/// Moves `count` values down from `from` to `to` as `wanted` values, and gives their end.
#[inline(always)]
pub(super) fn deliver(
    values: &mut [Value],
    from: usize,
    count: usize,
    to: usize,
    wanted: u8,
) -> usize {
    if wanted == 1 {
        values[to] = if count == 0 { Value::NIL } else { values[from] };
        return to + 1;
    }
    let wanted = if wanted == OPEN { count } else { wanted.into() };
    for index in 0..wanted {
        values[to + index] = if index < count { values[from + index] } else { Value::NIL };
    }
    to + wanted
}

impl Machine<'_> {
    /// Makes the stack at least this long.
    #[inline]
    pub(crate) fn reserve(&mut self, length: usize) -> Ran {
        if length > self.stack.values.len() { self.grow(length) } else { Ok(()) }
    }

    #[cold]
    fn grow(&mut self, length: usize) -> Ran {
        let limit = MAX_STACK + if self.handlers > 0 { HANDLER_STACK } else { 0 };
        if length > limit {
            return Err(match self.handlers {
                0 => self.runtime_error("stack overflow"),
                _ => self.plain_error(HANDLER_FAILED),
            });
        }
        let State { stack, heap, .. } = &mut **self;
        let length = (length + length / 2).min(limit);
        heap.bytes += 8 * (length - stack.values.len());
        stack.values.resize(length, Value::NIL);
        Ok(())
    }

    #[inline]
    pub(crate) fn push(&mut self, value: Value) -> Ran {
        let top = self.stack.top;
        self.reserve(top + 1)?;
        let stack = &mut self.stack;
        (stack.values[top], stack.top) = (value, top + 1);
        Ok(())
    }

    /// Pushes a function and its arguments, and gives its slot.
    #[inline]
    pub(super) fn push_call(&mut self, function: Value, arguments: &[Value]) -> Ran<usize> {
        let slot = self.stack.top;
        self.push(function)?;
        arguments.iter().try_for_each(|&it| self.push(it))?;
        Ok(slot)
    }

    /// Calls the value at `slot`, with the arguments from there to the top.
    pub(super) fn begin(&mut self, slot: usize, wanted: u8, caller: Caller) -> Ran<Flow> {
        self.begin_here(slot, wanted, caller)
    }

    /// [`Self::begin`], as a part of its caller.
    #[inline(always)]
    pub(super) fn begin_here(
        &mut self,
        mut slot: usize,
        mut wanted: u8,
        mut caller: Caller,
    ) -> Ran<Flow> {
        self.charge(1)?;
        for _ in 0..MAX_CHAIN {
            let (function, top) = (self.stack.values[slot], self.stack.top);
            let (first, count) = (slot + 1, top - slot - 1);
            let base = first as u32;
            let mut frame =
                Frame { function, slot: slot as u32, base, unit: 0, pc: 0, wanted, caller };
            if let Some(id) = function.of(tag::CLOSURE) {
                self.reserve(room(&self.heap.closures[id], slot, count))?;
                let State { stack, heap, .. } = &mut **self;
                let closure = &heap.closures[id];
                frame.base = arrange(&mut stack.values, closure, slot, count) as u32;
                (frame.unit, frame.pc) = (closure.unit, closure.entry);
                stack.frames.push(frame);
                return Ok(Flow::Run);
            } else if !function.is_function() {
                self.insert_call_handler(slot)?;
                continue;
            }
            self.reserve(top + SPARE_SLOTS)?;
            self.stack.frames.push(frame);
            self.collect_if_due(top)?;
            let arguments = Arguments { first, count };
            let results = match function.tag() {
                tag::HOST => self.call_host(function.payload())?,
                tag::BOUND => {
                    let builtin = self.heap.closures[function.payload()].function;
                    library::builtin(builtin)(self, arguments)?
                }
                _ => library::builtin(function.payload())(self, arguments)?,
            };
            if function != PCALL && function != XPCALL {
                if caller != Caller::Script {
                    return self.leave(self.stack.top - results, results);
                }
                let stack = &mut self.stack;
                stack.frames.pop();
                stack.top = deliver(&mut stack.values, stack.top - results, results, slot, wanted);
                return Ok(Flow::Run);
            }
            // These two have only checked their arguments, and left the call last.
            self.frame_mut().pc = 1;
            (slot, wanted, caller) = (top - results, OPEN, Caller::Protected);
        }
        Err(self.runtime_error("C stack overflow"))
    }

    /// Puts the `__call` of the value at `slot` in front of it.
    pub(super) fn insert_call_handler(&mut self, slot: usize) -> Ran {
        let value = self.stack.values[slot];
        let Some(handler) = self.metamethod(value, Word::Call).filter(|it| it.is_function()) else {
            return Err(self.call_error(slot));
        };
        self.push(handler)?;
        let stack = &mut self.stack;
        stack.values[slot..stack.top].rotate_right(1);
        Ok(())
    }

    #[inline(always)]
    fn call_host(&mut self, function: u32) -> Ran<usize> {
        match self.with_host(|host| host.call(function)) {
            Ok(Some(result)) => self.push(result).map(|()| 1),
            Ok(None) => Ok(0),
            Err(interrupt) => Err(self.interrupted_by(interrupt)),
        }
    }

    #[cold]
    fn interrupted_by(&mut self, interrupt: Interrupt) -> Unwind {
        match interrupt {
            Interrupt::Error(message) => self.error(&message),
            Interrupt::BadArgument(index, message) => self.bad_argument(index, &message),
            Interrupt::Halt(halt) => Unwind::Halt(halt),
            Interrupt::Sleep if self.heap.threads[self.current].is_coroutine => Unwind::Abandon,
            Interrupt::Sleep => self.suspend(Unwind::Sleep),
        }
    }

    /// `how`, if the running thread can be suspended, or else an error.
    pub(crate) fn suspend(&mut self, how: Unwind) -> Unwind {
        if self.stack.barriers == 0 { how } else { self.barrier_error() }
    }

    pub(crate) fn barrier_error(&mut self) -> Unwind {
        self.plain_error("attempt to yield across a C-call boundary")
    }

    /// Returns from the innermost call with the `count` values at `from`.
    #[inline]
    pub(super) fn leave(&mut self, mut from: usize, mut count: usize) -> Ran<Flow> {
        loop {
            let stack = &mut self.stack;
            let Some(Frame { slot, wanted, caller, .. }) = stack.frames.pop() else {
                return Ok(Flow::Done);
            };
            let slot = slot as usize;
            stack.top = deliver(&mut stack.values, from, count, slot, wanted);
            match caller {
                Caller::Script => return Ok(Flow::Run),
                Caller::Rust => return Ok(Flow::Done),
                Caller::Protected => {
                    (from, count) = (slot - 1, count + 1);
                    stack.values[from] = Value::TRUE;
                }
                Caller::Instruction | Caller::NegatedInstruction => {
                    return self.finish(slot, caller == Caller::NegatedInstruction);
                }
            }
        }
    }

    /// Takes a first step, and runs until the call at frame `floor` has returned.
    #[inline]
    pub(super) fn run(&mut self, floor: usize, first: impl FnOnce(&mut Self) -> Ran<Flow>) -> Ran {
        if self.depth >= MAX_DEPTH + if self.handlers > 0 { MAX_DEPTH / 8 } else { 0 } {
            return Err(self.runtime_error("C stack overflow"));
        }
        self.depth += 1;
        // A few levels of our own take little of Rust's stack, and asking what is left takes time.
        let may_lack_stack = self.depth.is_multiple_of(8) || floor == 0;
        let run = || {
            let mut flow = first(self);
            loop {
                flow = match flow {
                    Ok(Flow::Run) => self.interpret(),
                    Ok(Flow::Done) => return Ok(()),
                    Err(Unwind::Error(error)) if let Some(at) = self.protector(floor) => {
                        self.catch(at, error)
                    }
                    Err(unwind) => return Err(unwind),
                };
            }
        };
        let ran = if may_lack_stack { stacker::maybe_grow(256 << 10, 2 << 20, run) } else { run() };
        self.depth -= 1;
        ran
    }

    /// The innermost frame from `floor` up of a `pcall` or `xpcall` that has made its call.
    fn protector(&self, floor: usize) -> Option<usize> {
        let frames = &self.stack.frames;
        let protects = |it: &Frame| matches!(it.function, PCALL | XPCALL) && it.pc != 0;
        Some(floor + frames.get(floor..)?.iter().rposition(protects)?)
    }

    fn catch(&mut self, at: usize, mut error: Value) -> Ran<Flow> {
        let frame = self.stack.frames[at];
        // The frame has served, so an error from here on is for the next.
        self.stack.frames[at].pc = 0;
        if frame.function == XPCALL {
            error = self.handle(self.stack.values[frame.base as usize], error)?;
        }
        let slot = frame.slot as usize;
        self.unwind_to(at + 1, slot);
        self.push(Value::FALSE)?;
        self.push(error)?;
        self.leave(slot, 2)
    }

    /// What a message handler makes of an error.
    fn handle(&mut self, handler: Value, error: Value) -> Ran<Value> {
        self.raise_top();
        self.handlers += 1;
        let mut handled = Ok(Err(error));
        for _ in 0..HANDLER_TRIES {
            let Ok(Err(error)) = handled else { break };
            handled = self.try_call(handler, &[error]);
        }
        self.handlers -= 1;
        Ok(handled?.unwrap_or_else(|_| self.heap.string(HANDLER_FAILED.as_bytes())))
    }

    /// Drops all but `frames` frames, and the values from `top` up.
    fn unwind_to(&mut self, frames: usize, top: usize) {
        let State { stack, heap, handlers, .. } = &mut **self;
        stack.close(top, &mut heap.upvalues);
        stack.frames.truncate(frames);
        stack.top = top;
        if *handlers == 0 {
            stack.values.truncate(MAX_STACK.max(top + WINDOW));
        }
    }

    /// If the innermost frame is a script's, puts the top above its registers.
    #[inline]
    pub(super) fn raise_top(&mut self) {
        let Some(&Frame { function, base, .. }) = self.stack.frames.last() else { return };
        if let Some(id) = function.of(tag::CLOSURE) {
            self.stack.top = base as usize + usize::from(self.heap.closures[id].registers);
        }
    }

    /// Calls the function at `slot`, with the arguments from there to the top, for results there.
    #[inline]
    fn call_at(&mut self, slot: usize, wanted: u8) -> Ran {
        self.stack.barriers += 1;
        let ran = self.run(self.stack.frames.len(), |it| it.begin_here(slot, wanted, Caller::Rust));
        self.stack.barriers -= 1;
        ran
    }

    /// Calls a function, and pushes its results.
    pub(crate) fn call_for(&mut self, function: Value, arguments: &[Value], wanted: u8) -> Ran {
        self.push_call(function, arguments).and_then(|slot| self.call_at(slot, wanted))
    }

    /// Calls the function that has been pushed at `slot`, and pops one result.
    pub(crate) fn call_pushed(&mut self, slot: usize) -> Ran<Value> {
        self.call_at(slot, 1)?;
        self.stack.top = slot;
        Ok(self.stack.values[slot])
    }

    /// Calls a function for one result. A collection may free what is not on the stack.
    #[inline]
    pub(crate) fn call(&mut self, function: Value, arguments: &[Value]) -> Ran<Value> {
        self.push_call(function, arguments).and_then(|slot| self.call_pushed(slot))
    }

    /// The same, and catches an error.
    pub(crate) fn try_call(
        &mut self,
        function: Value,
        arguments: &[Value],
    ) -> Ran<Result<Value, Value>> {
        let (frames, top) = (self.stack.frames.len(), self.stack.top);
        match self.call(function, arguments) {
            Err(Unwind::Error(error)) => {
                self.unwind_to(frames, top);
                Ok(Err(error))
            }
            other => other.map(Ok),
        }
    }
}
