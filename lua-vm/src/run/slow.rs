//! The instructions that the dispatch loop leaves undone.

use super::calls::room;
use super::metamethods::Answer;
use super::names::Holder;
use super::{Flow, Machine, Ran, fast};
use crate::bytecode::{OPEN, Op, Operand};
use crate::heap::{Upvalue, Word};
use crate::limits::MAX_STRING_BYTES;
use crate::state::State;
use crate::thread::{Caller, Frame, Open};
use crate::value::tag;
use crate::{Value, number};

impl Machine<'_> {
    /// Runs until the call that Rust waits for has returned.
    pub(super) fn interpret(&mut self) -> Ran<Flow> {
        loop {
            let op = if self.hooks.are_on() {
                self.observe();
                fast::run::<true>(self)
            } else {
                fast::run::<false>(self)
            };
            let flow = match op {
                // By far the most common, as each call of a native is one.
                Some(Op::Call(function, count, wanted)) => {
                    let slot = self.frame().base as usize + usize::from(function);
                    self.set_top(slot + 1, count);
                    self.begin_here(slot, wanted, Caller::Script)?
                }
                Some(op) => self.execute(op)?,
                None => continue,
            };
            if flow == Flow::Done {
                return Ok(Flow::Done);
            }
        }
    }

    /// Does an instruction that is no call. The frame is already at the next.
    #[inline]
    fn execute(&mut self, op: Op) -> Ran<Flow> {
        let base = self.frame().base as usize;
        let slot = |register: u8| base + usize::from(register);
        match op {
            Op::Return(first, count) => {
                self.set_top(slot(first), count);
                let State { stack, heap, .. } = &mut **self;
                stack.close(base, &mut heap.upvalues);
                self.leave(slot(first), self.stack.top - slot(first))
            }
            Op::TailCall(function, count) => {
                self.set_top(slot(function) + 1, count);
                // What the loop lacked for a script's function was room or fuel.
                if let Some(id) = self.stack.values[slot(function)].of(tag::CLOSURE) {
                    let count = self.stack.top - slot(function) - 1;
                    self.reserve(room(&self.heap.closures[id], slot(function), count))?;
                    return self.retry();
                }
                self.begin(slot(function), OPEN, Caller::Script)
            }
            Op::IteratorCall(first, count) => {
                let (first, stack) = (slot(first), &mut self.stack);
                stack.values.copy_within(first..first + 3, first + 3);
                stack.top = first + 6;
                self.begin(first + 3, count, Caller::Script)
            }
            Op::Concat(_, _, last) => self.concat(op, slot(last)),
            Op::Closure(to, function) => {
                self.stack.values[slot(to)] = self.closure(function);
                self.collect_if_due(slot(to) + 1).map(|()| Flow::Run)
            }
            Op::NewTable(to, node_bits, items) => {
                self.stack.values[slot(to)] = fast::new_table(&mut self.heap, node_bits, items);
                self.collect_if_due(slot(to) + 1).map(|()| Flow::Run)
            }
            Op::Varargs(to, _) => {
                self.reserve(slot(to) + self.frame().varargs(&self.heap).len())?;
                self.retry()
            }
            Op::ForPrepare(first, target) => {
                self.prepare_loop(slot(first))?;
                self.frame_mut().pc = target;
                Ok(Flow::Run)
            }
            Op::Leave(..) | Op::ForLoop(..) | Op::IteratorLoop(..) => self.retry(),
            _ => self.operate(op, base),
        }
    }

    #[inline]
    fn set_top(&mut self, first: usize, count: u8) {
        if count != OPEN {
            self.stack.top = first + usize::from(count);
        }
    }

    /// Has the loop do the instruction again, with fuel for it.
    #[cold]
    fn retry(&mut self) -> Ran<Flow> {
        self.charge(1)?;
        self.work.refund();
        self.frame_mut().pc -= 1;
        self.hooks.repeats = self.hooks.are_on();
        Ok(Flow::Run)
    }

    /// Does an instruction that may call a metamethod.
    #[inline(never)]
    fn operate(&mut self, op: Op, base: usize) -> Ran<Flow> {
        self.raise_top();
        if matches!(op, Op::Set(..) | Op::SetField(..) | Op::SetIndex(..) | Op::SetUpvalueField(..))
        {
            self.collect_if_due(self.stack.top)?;
        }
        let r = |register: u8| self.stack.values[base + usize::from(register)];
        let upvalue = |index: u8| {
            self.upvalue(
                self.heap.closures[self.frame().function.payload()].upvalues[index as usize],
            )
        };
        let at = Holder::Register;
        let (string, integer) = (Value::string, Value::integer);
        let answer = match op {
            Op::GetUpvalueField(_, index, key) => {
                self.index(upvalue(index), string(key), Holder::Upvalue(index))
            }
            Op::Get(_, table, key) => self.index(r(table), r(key), at(table)),
            Op::GetField(_, table, key) => self.index(r(table), string(key), at(table)),
            Op::GetIndex(_, table, key) => self.index(r(table), integer(key), at(table)),
            Op::Method(to, table, key) => {
                let object = r(table);
                self.stack.values[base + usize::from(to) + 1] = object;
                self.index(object, string(key), at(table))
            }
            Op::SetUpvalueField(from, index, key) => {
                self.assign(upvalue(index), string(key), r(from), Holder::Upvalue(index))
            }
            Op::Set(from, table, key) => self.assign(r(table), r(key), r(from), at(table)),
            Op::SetField(from, table, key) => {
                self.assign(r(table), string(key), r(from), at(table))
            }
            Op::SetIndex(from, table, key) => {
                self.assign(r(table), integer(key), r(from), at(table))
            }
            Op::Length(_, from) => self.length(r(from), at(from)),
            Op::Equal(left, right, _) => self.equal(r(left), r(right)),
            Op::Less(left, right, _) => self.order(r(left), r(right), false),
            Op::LessEqual(left, right, _) => self.order(r(left), r(right), true),
            Op::LessInteger(left, _, it) => self.order(r(left), integer(it), false),
            Op::LessEqualInteger(left, _, it) => self.order(r(left), integer(it), true),
            Op::GreaterInteger(left, _, it) => self.order(integer(it), r(left), false),
            Op::GreaterEqualInteger(left, _, it) => self.order(integer(it), r(left), true),
            _ => {
                let (operator, left, right) = op.operation().expect("the loop does all the rest");
                let right = match right {
                    Operand::Register(it) => (r(it), at(it)),
                    Operand::Integer(it) => (integer(it), Holder::None),
                    Operand::Real(it) => (Value::real(it), Holder::None),
                };
                self.arithmetic(operator, (r(left), at(left)), right)
            }
        };
        match answer? {
            Answer::Value(value) => {
                self.complete(op, value);
                Ok(Flow::Run)
            }
            Answer::Call(call) => {
                let slot = self.push_call(call.function, call.arguments())?;
                let caller =
                    if call.is_negated { Caller::NegatedInstruction } else { Caller::Instruction };
                self.begin(slot, 1, caller)
            }
        }
    }

    /// Goes on with the instruction whose metamethod has left its result at `slot`.
    pub(super) fn finish(&mut self, slot: usize, is_negated: bool) -> Ran<Flow> {
        let (frame, value) = (self.frame(), self.stack.values[slot]);
        let op = self.units[frame.unit].code[frame.pc as usize - 1];
        if let Op::Concat(..) = op {
            self.stack.values[slot - 2] = value;
            return self.concat(op, slot - 2);
        }
        self.complete(op, if is_negated { Value::boolean(!value.is_true()) } else { value });
        Ok(Flow::Run)
    }

    fn complete(&mut self, mut op: Op, value: Value) {
        if let Some(&mut when) = op.when_mut() {
            self.frame_mut().pc += u32::from(value.is_true() != when);
        } else if let Some(&mut to) = op.result_mut() {
            let slot = self.frame().base as usize + usize::from(to);
            self.stack.values[slot] = value;
        }
    }

    /// Joins the parts of a `Concat` that are left, from the one at `last` down.
    fn concat(&mut self, op: Op, mut last: usize) -> Ran<Flow> {
        let Op::Concat(to, first, _) = op else { return Ok(Flow::Run) };
        let base = self.frame().base as usize;
        let (to, first) = (base + usize::from(to), base + usize::from(first));
        while last > first {
            let parts = &self.stack.values[first..=last];
            let texts = parts.iter().rev().take_while(|it| it.is_text()).count();
            if texts < 2 {
                let pair = [parts[parts.len() - 2], parts[parts.len() - 1]];
                let Some(handler) = self.handler(pair, Word::Concat) else {
                    let culprit = usize::from(pair[0].is_text());
                    let holder = Holder::Register((last - 1 + culprit - base) as u8);
                    return Err(self.type_error("concatenate", pair[culprit], holder));
                };
                self.stack.top = last + 1;
                let slot = self.push_call(handler, &pair)?;
                return self.begin(slot, 1, Caller::Instruction);
            }
            let mut buffer = std::mem::take(&mut self.buffer);
            buffer.clear();
            for &part in &self.stack.values[last + 1 - texts..=last] {
                if buffer.len() <= MAX_STRING_BYTES {
                    self.heap.write(&mut buffer, part);
                }
            }
            last -= texts - 1;
            self.stack.values[last] = self.string(&buffer)?;
            self.buffer = buffer;
        }
        self.stack.values[to] = self.stack.values[first];
        self.collect_if_due(first.max(to + 1)).map(|()| Flow::Run)
    }

    /// A closure of a function of the running chunk.
    fn closure(&mut self, function: u32) -> Value {
        let Frame { function: outer, unit, base, .. } = *self.frame();
        let State { heap, stack, units, current, .. } = &mut **self;
        let captures = units[unit].chunk.0.functions[function as usize].captures.iter();
        let upvalues = Box::from_iter(captures.map(|capture| {
            if !capture.is_local {
                return heap.closures[outer.payload()].upvalues[usize::from(capture.index)];
            }
            let slot = base + u32::from(capture.index);
            let at = stack.open.iter().rposition(|it| it.slot < slot).map_or(0, |it| it + 1);
            if stack.open.get(at).is_none_or(|it| it.slot != slot) {
                let upvalue = heap.new_upvalue(Upvalue::Open { thread: *current, slot });
                stack.open.insert(at, Open { slot, upvalue });
            }
            stack.open[at].upvalue
        }));
        let cached = units[unit].cache[function as usize];
        let cached = cached.filter(|&id| heap.closures[id].upvalues == upvalues);
        let id = cached.unwrap_or_else(|| self.new_closure(unit, function, upvalues));
        self.units[unit].cache[function as usize] = Some(id);
        Value::new(tag::CLOSURE, id)
    }

    /// Prepares a numeric loop whose three values are not all integers.
    fn prepare_loop(&mut self, first: usize) -> Ran {
        let [start, limit, step] = [0, 1, 2].map(|it| self.stack.values[first + it]);
        let limit_exact = self.heap.number(limit).and_then(number::exact);
        let prepared = if let (Some(start), Some(step), Some(limit)) =
            (start.as_integer(), step.as_integer(), limit_exact)
        {
            let limit = if step < 0 { libm::ceil(limit) } else { libm::floor(limit) };
            // A limit beyond the integers is cut to them, unless the loop runs away from it.
            let is_beyond = f64::from(limit as i32) != limit;
            let start = if is_beyond && (limit > 0.0) == (step < 0) { 0 } else { start };
            let limit = if limit.is_nan() { i32::MIN } else { limit as i32 };
            [start.wrapping_sub(step), limit, step].map(Value::integer)
        } else {
            let mut real = |value, what| match self.heap.real(value) {
                Some(real) => Ok(real),
                None => Err(self.runtime_error(&format!("'for' {what} must be a number"))),
            };
            let (limit, step) = (real(limit, "limit")?, real(step, "step")?);
            [real(start, "initial value")? - step, limit, step].map(Value::real)
        };
        self.stack.values[first..first + 3].copy_from_slice(&prepared);
        Ok(())
    }
}
