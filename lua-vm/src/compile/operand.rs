//! Expressions whose code is not yet complete, and the ways to complete it.

use super::emit::Jumps;
use super::{Compiler, Parsed};
use crate::Value;
use crate::bytecode::{OPEN, Op};
use crate::heap::Str;

/// Where the value of an expression is, or how to get it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// An empty list.
    Nothing,
    Constant(Value),
    Local(u8),
    Upvalue(u8),
    /// A field of the table in an upvalue, as a global is.
    UpvalueField(u8, Str),
    Indexed(u8, Key),
    Register(u8),
    /// The instruction that computes it, whose register is still to be chosen.
    Pending(u32),
    /// The jump that is taken if it is true.
    Test(Jumps),
    Call(u32),
    Varargs(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Register(u8),
    String(Str),
    Integer(i32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Expr {
    pub(super) source: Source,
    /// The jumps by which `and` and `or` leave it early.
    pub(super) if_true: Jumps,
    pub(super) if_false: Jumps,
    /// Its index among the uses of globals, if it is one.
    pub(super) global: Option<u32>,
}

impl From<Source> for Expr {
    fn from(source: Source) -> Self {
        Self { source, if_true: Jumps::NONE, if_false: Jumps::NONE, global: None }
    }
}

impl Expr {
    pub(super) fn has_jumps(&self) -> bool {
        self.if_true != Jumps::NONE || self.if_false != Jumps::NONE
    }

    pub(super) fn constant(&self) -> Option<Value> {
        match self.source {
            Source::Constant(value) if !self.has_jumps() => Some(value),
            _ => None,
        }
    }

    /// Whether it may have any number of values.
    pub(super) fn is_open(&self) -> bool {
        matches!(self.source, Source::Call(_) | Source::Varargs(_))
    }
}

impl Compiler<'_> {
    /// Has an open expression leave `count` values. The first has a register.
    pub(super) fn set_count(&mut self, e: &Expr, count: u8) -> Parsed {
        match e.source {
            Source::Call(pc) => {
                if let Op::Call(_, _, results) = self.op(pc) {
                    *results = count;
                }
            }
            Source::Varargs(pc) => *self.op(pc) = Op::Varargs(self.reserve(1)?, count),
            _ => {}
        }
        Ok(())
    }

    /// Emits the reading of a variable, and cuts an open expression to one value.
    pub(super) fn read(&mut self, e: &mut Expr) {
        e.source = match e.source {
            Source::Local(register) => Source::Register(register),
            Source::Upvalue(index) => Source::Pending(self.emit(Op::GetUpvalue(0, index))),
            Source::UpvalueField(index, key) => {
                Source::Pending(self.emit(Op::GetUpvalueField(0, index, key)))
            }
            Source::Indexed(table, key) => {
                self.release(table);
                let op = match key {
                    Key::Register(key) => {
                        self.release(key);
                        Op::Get(0, table, key)
                    }
                    Key::String(key) => Op::GetField(0, table, key),
                    Key::Integer(key) => Op::GetIndex(0, table, key),
                };
                Source::Pending(self.emit(op))
            }
            Source::Call(pc) => match *self.op(pc) {
                Op::Call(register, ..) => Source::Register(register),
                _ => e.source,
            },
            Source::Varargs(pc) => Source::Pending(pc),
            other => other,
        };
    }

    pub(super) fn release_value(&mut self, e: &Expr) {
        if let Source::Register(register) = e.source {
            self.release(register);
        }
    }

    fn load(&mut self, to: u8, value: Value) -> u32 {
        self.emit(match value.as_string() {
            Some(string) => Op::LoadString(to, string),
            None => Op::Load(to, value.tag() as u8, value.payload()),
        })
    }

    /// Puts the last operand of `e` in `to`, and leaves its jumps.
    fn place_operand(&mut self, e: &mut Expr, to: u8) {
        self.read(e);
        match e.source {
            Source::Constant(value) => _ = self.load(to, value),
            Source::Pending(pc) => {
                if let Some(result) = self.op(pc).result_mut() {
                    *result = to;
                }
            }
            Source::Register(from) if from != to => _ = self.emit(Op::Move(to, from)),
            Source::Register(_) => {}
            _ => return,
        }
        e.source = Source::Register(to);
    }

    /// The same, in any register, which is given back at once.
    fn borrow_operand(&mut self, e: &mut Expr) -> Parsed<u8> {
        let register = match e.source {
            Source::Register(register) => register,
            _ => self.reserve(1)?,
        };
        self.place_operand(e, register);
        self.release(register);
        Ok(register)
    }

    /// Puts the value of `e` in `to`.
    pub(super) fn place(&mut self, e: &mut Expr, to: u8) {
        self.place_operand(e, to);
        if let Source::Test(jump) = e.source {
            e.if_true = self.join(e.if_true, jump);
        }
        if e.has_jumps() {
            let (mut on_false, mut on_true) = (0, 0);
            if self.lacks_value(e.if_true) || self.lacks_value(e.if_false) {
                let is_test = matches!(e.source, Source::Test(_));
                let past = if is_test { Jumps::NONE } else { self.jump() };
                on_false = self.emit(Op::LoadFalseAndSkip(to));
                on_true = self.load(to, Value::TRUE);
                self.patch_here(past);
            }
            self.patch_values(e.if_false, Some(to), self.here(), on_false);
            self.patch_values(e.if_true, Some(to), self.here(), on_true);
        }
        *e = Source::Register(to).into();
    }

    /// Puts the value of `e` in a new register.
    pub(super) fn push(&mut self, e: &mut Expr) -> Parsed<u8> {
        self.read(e);
        self.release_value(e);
        let register = self.reserve(1)?;
        self.place(e, register);
        Ok(register)
    }

    /// Puts the value of `e` in a register, unless it is in one.
    pub(super) fn hold(&mut self, e: &mut Expr) -> Parsed<u8> {
        self.read(e);
        match e.source {
            Source::Register(register) if !e.has_jumps() => Ok(register),
            _ => self.push(e),
        }
    }

    pub(super) fn key(&mut self, e: &mut Expr) -> Parsed<Key> {
        let constant = e.constant().unwrap_or_default();
        Ok(match (constant.as_string(), constant.as_integer()) {
            (Some(string), _) => Key::String(string),
            (_, Some(integer)) => Key::Integer(integer),
            _ => Key::Register(self.hold(e)?),
        })
    }

    /// `e.name`.
    pub(super) fn field(&mut self, mut e: Expr, name: Str) -> Parsed<Expr> {
        Ok(Expr::from(match e.source {
            Source::Upvalue(index) if !e.has_jumps() => Source::UpvalueField(index, name),
            _ => Source::Indexed(self.hold(&mut e)?, Key::String(name)),
        }))
    }

    /// Assigns `e` to a variable.
    pub(super) fn store(&mut self, variable: Source, mut e: Expr) -> Parsed {
        if let Source::Local(register) = variable {
            self.read(&mut e);
            self.release_value(&e);
            self.place(&mut e, register);
            return Ok(());
        }
        let value = self.hold(&mut e)?;
        self.release(value);
        self.emit(match variable {
            Source::Upvalue(index) => Op::SetUpvalue(value, index),
            Source::UpvalueField(index, key) => Op::SetUpvalueField(value, index, key),
            Source::Indexed(table, Key::Register(key)) => Op::Set(value, table, key),
            Source::Indexed(table, Key::String(key)) => Op::SetField(value, table, key),
            Source::Indexed(table, Key::Integer(key)) => Op::SetIndex(value, table, key),
            _ => return self.fail("syntax error"),
        });
        Ok(())
    }

    /// Leaves `e` by a jump if its truth is `when`, and goes on if not.
    pub(super) fn branch(&mut self, e: &mut Expr, when: bool) -> Parsed {
        self.read(e);
        let jump = match e.source {
            Source::Test(jump) => {
                if !when {
                    self.invert(jump);
                }
                jump
            }
            Source::Constant(value) if value.is_true() != when => Jumps::NONE,
            Source::Pending(pc)
                if pc + 1 == self.here()
                    && let Op::Not(_, operand) = *self.op(pc) =>
            {
                *self.op(pc) = Op::Test(operand, !when);
                self.jump()
            }
            _ => {
                let register = self.borrow_operand(e)?;
                self.jump_on(Op::TestSet(OPEN, register, when))
            }
        };
        let (leaving, staying) = if when {
            (&mut e.if_true, &mut e.if_false)
        } else {
            (&mut e.if_false, &mut e.if_true)
        };
        *leaving = self.join(*leaving, jump);
        self.patch_here(std::mem::replace(staying, Jumps::NONE));
        Ok(())
    }

    /// `not e`.
    pub(super) fn negate(&mut self, e: &mut Expr) -> Parsed {
        self.read(e);
        match e.source {
            Source::Constant(it) => e.source = Source::Constant(Value::boolean(!it.is_true())),
            Source::Test(jump) => self.invert(jump),
            _ => {
                let register = self.borrow_operand(e)?;
                e.source = Source::Pending(self.emit(Op::Not(0, register)));
            }
        }
        (e.if_true, e.if_false) = (e.if_false, e.if_true);
        self.drop_values(e.if_true);
        self.drop_values(e.if_false);
        Ok(())
    }
}
