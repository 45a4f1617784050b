//! Instructions, registers and jumps.

use super::{Compiler, Parsed};
use crate::bytecode::{OPEN, Op};

/// Jumps that wait for the same target. Until then each holds the place of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Jumps(u32);

impl Jumps {
    pub(super) const NONE: Self = Self(u32::MAX);
}

impl Compiler<'_> {
    pub(super) fn here(&self) -> u32 {
        self.body.code.len() as u32
    }

    pub(super) fn emit(&mut self, op: Op) -> u32 {
        self.emit_on(self.previous.line, op)
    }

    pub(super) fn emit_on(&mut self, line: u32, op: Op) -> u32 {
        self.body.code.push(op);
        self.body.lines.push(line);
        self.here() - 1
    }

    pub(super) fn op(&mut self, pc: u32) -> &mut Op {
        &mut self.body.code[pc as usize]
    }

    /// Makes sure of `count` registers above those in use.
    pub(super) fn need(&mut self, count: usize) -> Parsed<u8> {
        match u8::try_from(usize::from(self.body.free) + count) {
            Ok(end) if end < OPEN => {
                self.body.registers = self.body.registers.max(end);
                Ok(end)
            }
            _ => self.fail("function or expression needs too many registers"),
        }
    }

    /// Takes `count` registers, and gives the first.
    pub(super) fn reserve(&mut self, count: usize) -> Parsed<u8> {
        let end = self.need(count)?;
        Ok(std::mem::replace(&mut self.body.free, end))
    }

    /// Gives back a register, unless it is a variable's.
    pub(super) fn release(&mut self, register: u8) {
        if register >= self.body.level() {
            self.body.free -= 1;
        }
    }

    pub(super) fn jump(&mut self) -> Jumps {
        Jumps(self.emit(Op::Leave(OPEN, Jumps::NONE.0)))
    }

    pub(super) fn jump_on(&mut self, test: Op) -> Jumps {
        self.emit(test);
        self.jump()
    }

    /// Calls `visit` for each jump of a list, which may then set its target.
    fn each(&mut self, mut list: Jumps, mut visit: impl FnMut(&mut Self, u32)) {
        while list != Jumps::NONE {
            let next = self.op(list.0).target_mut().map_or(Jumps::NONE, |it| Jumps(*it));
            visit(self, list.0);
            list = next;
        }
    }

    pub(super) fn aim(&mut self, pc: u32, at: u32) {
        if let Some(target) = self.op(pc).target_mut() {
            *target = at;
        }
    }

    /// Both lists. It takes time for the jumps of `newer` only.
    pub(super) fn join(&mut self, older: Jumps, newer: Jumps) -> Jumps {
        if newer == Jumps::NONE {
            return older;
        }
        if older != Jumps::NONE {
            let mut last = newer.0;
            self.each(newer, |_, pc| last = pc);
            self.aim(last, older.0);
        }
        newer
    }

    /// The `TestSet` that decides the jump at `pc`, if one does.
    fn test_set(&mut self, pc: u32) -> Option<(u8, bool)> {
        match *self.op(pc.checked_sub(1)?) {
            Op::TestSet(_, from, when) => Some((from, when)),
            _ => None,
        }
    }

    /// Has the jump at `pc` leave its value in `to`, or nowhere. False if it has no value.
    fn route_value(&mut self, pc: u32, to: Option<u8>) -> bool {
        let Some((from, when)) = self.test_set(pc) else { return false };
        *self.op(pc - 1) = match to {
            Some(to) if to != from => Op::TestSet(to, from, when),
            _ => Op::Test(from, when),
        };
        true
    }

    /// Whether any of the jumps stands for a boolean, and brings no value of its own.
    pub(super) fn lacks_value(&mut self, list: Jumps) -> bool {
        let mut lacks = false;
        self.each(list, |it, pc| lacks |= it.test_set(pc).is_none());
        lacks
    }

    pub(super) fn drop_values(&mut self, list: Jumps) {
        self.each(list, |it, pc| _ = it.route_value(pc, None));
    }

    /// Aims the jumps that have a value at `end`, with the value in `to`, and the rest at `other`.
    pub(super) fn patch_values(&mut self, list: Jumps, to: Option<u8>, end: u32, other: u32) {
        self.each(list, |it, pc| {
            let target = if it.route_value(pc, to) { end } else { other };
            it.aim(pc, target);
        });
    }

    pub(super) fn patch(&mut self, list: Jumps, target: u32) {
        self.patch_values(list, None, target, target);
    }

    pub(super) fn patch_here(&mut self, list: Jumps) {
        self.patch(list, self.here());
    }

    /// Has the jumps close the upvalues from `level` up.
    pub(super) fn close_on(&mut self, list: Jumps, level: u8) {
        self.each(list, |it, pc| {
            if let Op::Leave(from, _) = it.op(pc) {
                *from = level.min(*from);
            }
        });
    }

    /// Has the test before a jump take it on the opposite result.
    pub(super) fn invert(&mut self, jump: Jumps) {
        if let Some(when) = self.op(jump.0 - 1).when_mut() {
            *when = !*when;
        }
    }
}
