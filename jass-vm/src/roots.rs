//! What running threads hold, for a host that looks for objects which nothing holds.

use jass_parser::Name;

use crate::compile::Operand;
use crate::{Program, Vm};

/// A value that a thread keeps while it is in a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    /// The value.
    pub cell: u32,
    /// False if it is known to be no handle. The type of an operand is not known.
    pub may_be_handle: bool,
}

impl Vm {
    /// The parameters, locals and waiting operands of every running thread.
    pub fn held(&self, program: &Program) -> Vec<Held> {
        let (stack, mut held) = (&self.stack, Vec::new());
        let threads = std::iter::once(&stack.paused).chain(&stack.outer);
        for frame in threads.flat_map(|thread| stack.frames(program, thread.frame)) {
            let Some(body) = program.body_at(frame.pc) else { continue };
            let (body, cells) = (&program.bodies[body], &stack.cells[frame.base..]);
            let call = body.calls.iter().find(|call| call.pc as usize == frame.pc);
            let declared = call.map_or(body.locals.len(), |call| call.declared.into());
            for (local, cell) in body.locals[..declared].iter().zip(cells) {
                let array = stack.arrays.get(*cell as usize).filter(|_| local.array);
                let values = array.map_or(std::slice::from_ref(cell), |array| &array.0);
                held.extend(values.iter().map(|&cell| Held { cell, may_be_handle: local.handle }));
            }
            for operand in call.into_iter().flat_map(|call| crate::thread::pending(body, call)) {
                if let Operand::Reg(reg) = operand {
                    held.push(Held { cell: cells[reg.index()], may_be_handle: true });
                }
            }
        }
        held
    }

    /// During [`Host::handle_leaked`](crate::Host::handle_leaked), the local that holds `handle`.
    pub fn local_holding(&self, program: &Program, handle: u32) -> Option<Name> {
        let frame = self.stack.paused.frame;
        let body = &program.bodies[program.body_at(frame.pc)?];
        let mut locals = body.locals.iter().zip(&self.stack.cells[frame.base..]).skip(body.params);
        let found = locals.find(|&(local, &cell)| local.handle && !local.array && cell == handle);
        found.map(|(local, _)| local.name)
    }
}
