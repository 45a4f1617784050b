//! Errors in Lua's own words.

use super::names::Holder;
use super::{Machine, Unwind};
use crate::Value;
use crate::bytecode::Op;
use crate::heap::Word;
use crate::value::tag;

/// What raising an error counts for, beyond the call.
const ERROR_STEPS: u64 = 32;

impl Machine<'_> {
    /// An error without a place.
    #[cold]
    pub(crate) fn plain_error(&mut self, message: &str) -> Unwind {
        self.work.spend(ERROR_STEPS);
        Unwind::Error(self.heap.string(message.as_bytes()))
    }

    /// `chunk:line: ` of the call that is `level` out from the running one, if that is a script's.
    pub(crate) fn place(&self, level: usize) -> String {
        let frame = self.stack.frames.iter().nth_back(level);
        let place =
            frame.and_then(|it| Some((self.site(it)?.line, self.units[it.unit].chunk.name())));
        place.map(|(line, chunk)| format!("{chunk}:{line}: ")).unwrap_or_default()
    }

    /// An error of the running instruction.
    #[cold]
    pub(crate) fn runtime_error(&mut self, message: &str) -> Unwind {
        self.plain_error(&(self.place(0) + message))
    }

    /// An error of a function of the library or the host, at the place of its call.
    #[cold]
    pub(crate) fn error(&mut self, message: &str) -> Unwind {
        self.plain_error(&(self.place(1) + message))
    }

    /// The name of a value's type, as its metatable or the host has it.
    pub(crate) fn type_of(&mut self, value: Value) -> String {
        if let Some(handle) = self.heap.handle(value) {
            return self.with_host(|host| host.type_name(handle.ty));
        }
        let name = self.metamethod(value, Word::Name).and_then(Value::as_string);
        name.map_or_else(|| value.type_name().into(), |it| self.heap.strings.lossy(it))
    }

    /// Such as ` (global 'x')`, or nothing.
    pub(super) fn variable_note(&mut self, holder: Holder) -> String {
        self.variable_name(holder)
            .map(|(kind, name)| format!(" ({kind} '{name}')"))
            .unwrap_or_default()
    }

    #[cold]
    pub(super) fn type_error(&mut self, action: &str, value: Value, holder: Holder) -> Unwind {
        let (kind, variable) = (self.type_of(value), self.variable_note(holder));
        self.runtime_error(&format!("attempt to {action} a {kind} value{variable}"))
    }

    /// The value at `slot` cannot be called.
    #[cold]
    pub(super) fn call_error(&mut self, slot: usize) -> Unwind {
        let frame = self.stack.frames.last().filter(|it| it.function.tag() == tag::CLOSURE);
        let holder = match frame.map(|it| self.units[it.unit].code[it.pc as usize - 1]) {
            Some(Op::Call(function, ..) | Op::TailCall(function, _)) => Holder::Register(function),
            _ => Holder::None,
        };
        self.type_error("call", self.stack.values[slot], holder)
    }

    /// `index` counts from 0.
    #[cold]
    pub(crate) fn bad_argument(&mut self, index: usize, problem: &str) -> Unwind {
        let (kind, name) = self.function_name().unwrap_or(("", "?".into()));
        self.error(&match index + usize::from(kind != "method") {
            0 => format!("calling '{name}' on bad self ({problem})"),
            number => format!("bad argument #{number} to '{name}' ({problem})"),
        })
    }
}
