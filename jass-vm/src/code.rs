//! The instructions of a program, each with the handler that carries it out.
//!
//! The interpreter trusts a handler to fit the instructions from its own on. So they are changed
//! only here, where the handlers are chosen anew.

use std::ops::{Index, Range};

use serde::{Deserialize, Serialize};

use crate::bytecode::{Op, THREAD_ROOT};
use crate::sequences::{Handler, handlers, kinds_of};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Instruction {
    pub(crate) op: Op,
    pub(crate) handler: Handler,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Code(Vec<Instruction>);

impl Default for Code {
    fn default() -> Self {
        let mut code = Self(Vec::new());
        code.push_body(&mut { THREAD_ROOT });
        code
    }
}

impl Code {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(crate) fn get(&self, pc: usize) -> Option<Op> {
        self.0.get(pc).map(|instruction| instruction.op)
    }

    #[inline]
    pub(crate) fn as_ptr(&self) -> *const Instruction {
        self.0.as_ptr()
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    /// Whether each handler is one for the instructions from its own on.
    pub(crate) fn handlers_fit(&self) -> bool {
        self.0.iter().enumerate().all(|(pc, first)| {
            let mut found = self.0[pc..].iter().map(|it| it.op.kind() as u8);
            kinds_of(first.handler)
                .is_some_and(|mut all| all.all(|kind| found.next() == Some(kind)))
        })
    }

    pub(crate) fn push_body(&mut self, ops: &mut [Op]) {
        let start = self.len();
        self.0.extend(ops.iter().map(|&op| Instruction { op, handler: op.kind() as Handler }));
        fuse(ops, &mut self.0[start..]);
    }

    /// Replaces each instruction of a whole body for which `replacement` has one.
    pub(crate) fn rewrite(&mut self, body: Range<usize>, replacement: impl Fn(Op) -> Option<Op>) {
        let body = &mut self.0[body];
        if body.iter().any(|it| replacement(it.op).is_some()) {
            let ops = body.iter().map(|it| replacement(it.op).unwrap_or(it.op));
            fuse(&mut Vec::from_iter(ops), body);
        }
    }
}

impl Index<usize> for Code {
    type Output = Op;

    #[inline]
    fn index(&self, pc: usize) -> &Op {
        &self.0[pc].op
    }
}

/// Gives each instruction the handler with which the fewest dispatches lead from it to the end.
fn fuse(ops: &mut [Op], body: &mut [Instruction]) {
    for at in 1..ops.len() {
        if let Some(result) = ops[at - 1].result() {
            ops[at].prefer_as_first_input(result);
        }
    }
    let mut dispatches = vec![0_u32; ops.len() + 1];
    for at in (0..ops.len()).rev() {
        // Of equals the longest wins, which `max_by_key` finds last.
        let rest = |&(_, length): &(Handler, usize)| std::cmp::Reverse(dispatches[at + length]);
        let (handler, length) = handlers(&ops[at..]).max_by_key(rest).expect("each has its own");
        dispatches[at] = dispatches[at + length] + 1;
        body[at] = Instruction { op: ops[at], handler };
    }
}
