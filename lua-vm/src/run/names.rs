//! What errors call a value: its variable, worked out from the code that came before.

use crate::bytecode::Op;
use crate::chunk::Function;
use crate::heap::{Str, Word};
use crate::state::{State, Unit};
use crate::thread::{Caller, Frame};
use crate::value::tag;

/// Where the running instruction has a value from.
#[derive(Clone, Copy)]
pub(super) enum Holder {
    None,
    Register(u8),
    Upvalue(u8),
}

/// A kind of variable, such as `global`, and its name.
pub(super) type Name = (&'static str, String);

/// A script's function, at one of its instructions.
#[derive(Clone, Copy)]
struct Place<'a> {
    state: &'a State,
    unit: &'a Unit,
    function: &'a Function,
    pc: usize,
}

impl<'a> Place<'a> {
    fn of(state: &'a State, frame: &Frame) -> Option<Self> {
        let closure = &state.heap.closures[frame.function.of(tag::CLOSURE)?];
        let unit = &state.units[closure.unit];
        let function = &unit.chunk.0.functions[closure.function as usize];
        Some(Self { state, unit, function, pc: (frame.pc as usize).checked_sub(1)? })
    }

    fn declared(self, name: Str) -> String {
        String::from_utf8_lossy(&self.unit.chunk.0.strings[name.0 as usize]).into_owned()
    }

    fn upvalue(self, index: u8) -> String {
        self.declared(self.function.captures[usize::from(index)].name)
    }

    fn local(self, register: u8) -> Option<String> {
        let pc = self.pc.checked_sub(self.function.code.start)? as u32;
        let mut active = self.function.locals.iter().filter(|it| it.scope.contains(&pc));
        active.nth(register.into()).map(|it| self.declared(it.name))
    }

    /// The instruction that last wrote a register, unless a jump may have skipped it.
    fn writer(self, register: u8) -> Option<Self> {
        let (mut found, mut joined) = (None, 0);
        for pc in self.function.code.start..self.pc {
            let mut op = self.unit.code[pc];
            let writes = match op {
                Op::Jump(target) | Op::Leave(_, target) if target as usize <= self.pc => {
                    joined = joined.max(target as usize);
                    false
                }
                Op::LoadNils(first, count) => (first..first + count).contains(&register),
                Op::Call(first, ..) | Op::TailCall(first, _) | Op::Varargs(first, _) => {
                    register >= first
                }
                Op::IteratorCall(first, _) => register >= first + 2,
                Op::Method(first, ..) => register == first || register == first + 1,
                _ => op.result_mut().is_some_and(|it| *it == register),
            };
            if writes {
                found = (pc >= joined).then_some(Self { pc, ..self });
            }
        }
        found
    }

    fn register(self, register: u8) -> Option<Name> {
        if let Some(name) = self.local(register) {
            return Some(("local", name));
        }
        let (at, text) = (self.writer(register)?, |it| self.state.heap.strings.lossy(it));
        let field = |table: Option<String>, key| {
            (if table.is_some_and(|it| it == "_ENV") { "global" } else { "field" }, key)
        };
        Some(match self.unit.code[at.pc] {
            Op::Move(to, from) if from < to => return at.register(from),
            Op::GetUpvalue(_, index) => ("upvalue", at.upvalue(index)),
            Op::GetUpvalueField(_, index, key) => field(Some(at.upvalue(index)), text(key)),
            Op::GetField(_, table, key) => field(at.local(table), text(key)),
            Op::Get(_, table, _) | Op::GetIndex(_, table, _) => field(at.local(table), "?".into()),
            Op::Method(to, _, key) if to == register => ("method", text(key)),
            // In C Lua a constant beside a binary operator is in no register, and so has no name.
            Op::LoadString(_, it) if !self.is_binary() => ("constant", text(it)),
            _ => return None,
        })
    }

    fn is_binary(self) -> bool {
        use crate::number::Operator::{Negate, Not};
        self.unit.code[self.pc].operation().is_some_and(|it| !matches!(it.0, Negate | Not))
    }

    /// The name of the function that the instruction calls.
    fn callee(self) -> Option<Name> {
        let event = match self.unit.code[self.pc] {
            Op::Call(function, ..) | Op::TailCall(function, _) => return self.register(function),
            Op::IteratorCall(..) => return Some(("for iterator", "for iterator".into())),
            Op::Get(..) | Op::GetField(..) | Op::GetIndex(..) => Word::Index,
            Op::GetUpvalueField(..) | Op::Method(..) => Word::Index,
            Op::Set(..) | Op::SetField(..) | Op::SetIndex(..) => Word::NewIndex,
            Op::SetUpvalueField(..) => Word::NewIndex,
            Op::Length(..) => Word::Length,
            Op::Concat(..) => Word::Concat,
            Op::Equal(..) => Word::Equal,
            Op::Less(..) | Op::LessInteger(..) | Op::GreaterInteger(..) => Word::Less,
            Op::LessEqual(..) | Op::LessEqualInteger(..) => Word::LessEqual,
            Op::GreaterEqualInteger(..) => Word::LessEqual,
            op => op.operation()?.0.event(),
        };
        Some(("metamethod", event.text().into()))
    }
}

impl State {
    /// The variable that the running instruction has a value from.
    pub(super) fn variable_name(&mut self, holder: Holder) -> Option<Name> {
        self.charge_search(1);
        let place = Place::of(self, self.stack.frames.last()?)?;
        match holder {
            Holder::None => None,
            Holder::Register(register) => place.register(register),
            Holder::Upvalue(index) => Some(("upvalue", place.upvalue(index))),
        }
    }

    /// What the running function is called by its caller, or else in the globals or a library.
    pub(super) fn function_name(&mut self) -> Option<Name> {
        self.charge_search(2);
        let (frame, callers) = self.stack.frames.split_last()?;
        let caller = callers.last().filter(|_| frame.caller != Caller::Rust);
        caller.and_then(|it| Place::of(self, it)?.callee()).or_else(|| {
            let (heap, function) = (&self.heap, frame.function);
            let key_in = |table: u32| {
                let mut entries = heap.tables[table].entries().filter(|it| it.1 == function);
                entries.find_map(|it| it.0.as_string()).map(|it| heap.strings.lossy(it))
            };
            let name = crate::library::qualified_name(function).or_else(|| key_in(self.globals));
            Some(("function", name?))
        })
    }

    /// Counts the reading of the function that is `level` calls out, which a name takes.
    fn charge_search(&mut self, level: usize) {
        let frame = self.stack.frames.iter().nth_back(level - 1);
        let place = frame.and_then(|it| Place::of(self, it));
        let length = place.map_or(0, |it| it.function.code.len());
        self.work.spend(length as u64 / 2);
    }
}
