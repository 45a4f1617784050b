//! Sleeping threads.
//!
//! A save must outlive the compiler that made it, so a sleeping thread mentions no register and no
//! instruction. Each frame is told in terms of the source: which function definition, which of its
//! calls in the order of evaluation, its locals in the order of declaration, and the operands that
//! the expression around the call has evaluated so far. Waits are rare enough that every one is
//! converted, which keeps the state hash free of the compiler too.

use serde::{Deserialize, Serialize};

use crate::bytecode::Op;
use crate::compile::Operand;
use crate::interpreter::Cursor;
use crate::program::{Body, CallSite};
use crate::stack::{Frame, Stack};

use crate::{Call, Held, Place, Program, Reason, Site};

/// A thread that waits inside a native.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    /// Outermost first.
    frames: Vec<SleepingFrame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SleepingFrame {
    definition: u32,
    /// Whether it sets globals, so that `definition` counts all bodies. Only an entry at a prompt
    /// waits there, and that ends or is undone before its game can be saved.
    #[serde(skip)]
    sets_globals: bool,
    call: u32,
    locals: Vec<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    operands: Vec<u32>,
}

/// What a variable holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    /// Nothing yet.
    Unset,
    /// A scalar.
    Cell(u32),
    /// The elements, as far as they have been written.
    Array(Vec<u32>),
}

impl Thread {
    /// Where it waits, innermost call first.
    pub fn stack(&self, program: &Program) -> Vec<Place> {
        let sites = self.frames.iter().rev().filter_map(|frame| frame.site(program));
        sites.filter_map(|(_, site)| program.place(Site(site.pc))).collect()
    }

    /// Its calls, innermost first.
    pub fn calls<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = Call> + 'a {
        self.frames.iter().rev().filter_map(|frame| {
            let (body, site) = frame.site(program)?;
            let locals =
                body.locals.iter().map(|it| it.declaration()).zip(frame.locals.iter().cloned());
            Some(Call { site: Site(site.pc), locals: locals.collect() })
        })
    }

    /// The handles in its parameters and scalar locals, which the host should count as
    /// referenced while it sleeps.
    pub fn handles<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = u32> + 'a {
        self.frames.iter().flat_map(|frame| {
            let locals = frame.site(program).map_or(&[][..], |(body, _)| &body.locals);
            locals.iter().zip(&frame.locals).filter_map(|(local, value)| match *value {
                Value::Cell(handle) if local.handle => Some(handle),
                _ => None,
            })
        })
    }

    /// Every value that it keeps.
    pub fn held<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = Held> + 'a {
        self.frames.iter().flat_map(|frame| {
            let locals = frame.site(program).map_or(&[][..], |(body, _)| &body.locals);
            let locals = locals.iter().zip(&frame.locals).map(|(local, value)| match value {
                Value::Unset => (&[][..], false),
                Value::Cell(cell) => (std::slice::from_ref(cell), local.handle),
                Value::Array(cells) => (&cells[..], local.handle),
            });
            locals.chain([(&frame.operands[..], true)]).flat_map(|(cells, may_be_handle)| {
                cells.iter().map(move |&cell| Held { cell, may_be_handle })
            })
        })
    }

    /// Whether it could have come from `program`.
    pub fn fits(&self, program: &Program) -> bool {
        let Some((innermost, callers)) = self.frames.split_last() else { return false };
        matches!(innermost.op(program), Some(Op::CallNative { .. }))
            && callers.iter().all(|caller| matches!(caller.op(program), Some(Op::Call { .. })))
    }

    /// Takes a thread off the stack; `None` if it is not inside a call.
    pub(crate) fn capture(program: &Program, stack: &mut Stack, top: Frame) -> Option<Self> {
        let mut frames = Vec::new();
        for Frame { pc, base } in stack.frames(program, top).collect::<Vec<_>>() {
            let index = program.body_at(pc)?;
            let (body, cells) = (&program.bodies[index], &stack.cells[base..]);
            let call = body.calls.binary_search_by_key(&(pc as u32), |site| site.pc).ok()?;
            let site = &body.calls[call];
            let locals = body.locals[..site.declared.into()].iter().zip(cells);
            let locals = locals.map(|(local, &cell)| match local.flag {
                _ if local.array => {
                    Value::Array(std::mem::take(&mut stack.arrays[cell as usize].0))
                }
                Some(flag) if cells[flag.index()] == 0 => Value::Unset,
                _ => Value::Cell(cell),
            });
            let operands = pending(body, site).iter().map(|operand| match *operand {
                Operand::Reg(reg) => cells[reg.index()],
                Operand::Known(bits) => bits,
            });
            let definition = program.definitions.binary_search(&(index as u32));
            frames.push(SleepingFrame {
                definition: definition.unwrap_or(index) as u32,
                sets_globals: definition.is_err(),
                call: call as u32,
                locals: locals.collect(),
                operands: operands.collect(),
            });
        }
        frames.reverse();
        Some(Self { frames })
    }

    /// Lays the thread out from `root` on, ready to go on after its native.
    pub(crate) fn restore(
        self,
        program: &Program,
        stack: &mut Stack,
        root: usize,
    ) -> Result<Cursor, Reason> {
        if !self.fits(program) {
            return Err(Reason::ForeignThread);
        }
        let (mut pc, mut base, mut fuel) = (0, root + 1, 0);
        for frame in self.frames {
            let (body, site) = frame.site(program).ok_or(Reason::ForeignThread)?;
            stack.reserve(program, base)?;
            stack.cells[base - 1] = pc;
            // The local whose initialiser is waiting is not declared yet, but has its flag.
            stack.cells[base..][..body.frame].fill(0);
            for (register, (local, value)) in body.locals.iter().zip(frame.locals).enumerate() {
                if let Some(flag) = local.flag {
                    stack.cells[base + flag.index()] = (value != Value::Unset).into();
                }
                stack.cells[base + register] = stack.hold(value)?;
            }
            for (operand, value) in pending(body, site).iter().zip(frame.operands) {
                if let Operand::Reg(reg) = operand {
                    stack.cells[base + reg.index()] = value;
                }
            }
            pc = site.pc;
            fuel -= i64::from(program.origins[pc as usize].prepaid);
            match program.code[pc as usize] {
                Op::Call { args, .. } => base += args.index(),
                Op::CallNative { dst, .. } => stack.cells[base + dst.index()] = 0,
                _ => unreachable!("the thread fits the program"),
            }
        }
        Ok(Cursor { frame: Frame { pc: pc as usize + 1, base }, fuel })
    }
}

impl SleepingFrame {
    fn site<'a>(&self, program: &'a Program) -> Option<(&'a Body, &'a CallSite)> {
        let index = match self.sets_globals {
            true => self.definition,
            false => *program.definitions.get(self.definition as usize)?,
        };
        let body = program.bodies.get(index as usize)?;
        Some((body, body.calls.get(self.call as usize)?))
    }

    /// The call that this frame is in, if the frame has the right shape for it.
    fn op(&self, program: &Program) -> Option<Op> {
        let (body, site) = self.site(program)?;
        let mut locals = body.locals.iter().zip(&self.locals);
        let fits = self.locals.len() == usize::from(site.declared)
            && self.operands.len() == site.pending.len()
            && locals.all(|(local, value)| local.array == matches!(value, Value::Array(_)));
        fits.then(|| program.code[site.pc as usize])
    }
}

pub(crate) fn pending<'a>(body: &'a Body, site: &CallSite) -> &'a [Operand] {
    &body.pending[site.pending.start as usize..site.pending.end as usize]
}
