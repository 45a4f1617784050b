//! What a debugger needs: word of each statement and store, and the calls with their locals.
//!
//! The word comes from the interpreter's checking loop, so the usual one pays nothing for it. A host
//! that is told may look at everything, since the thread is outside the interpreter as in a native.

use jass_parser::hir::{self, GlobalId, NativeId};

use crate::bytecode::Op;
use crate::program::{Body, Local, Storage};
use crate::stack::Frame;
use crate::{Entry, Fault, Host, Outcome, Program, Site, Value, Vm, call_with};

/// What [`Host::observe`](crate::Host::observe) is told.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// A statement is about to run.
    Statement {
        /// Its first instruction.
        site: Site,
        /// Whether its function has just been called.
        is_entry: bool,
    },
    /// A global, or an element of one, has been set.
    Stored(Store),
    /// The thread is aborted. Its calls are still in place.
    Aborted(&'a Fault),
}

/// An assignment to a global.
#[derive(Clone, Copy, Debug)]
pub struct Store {
    pub(crate) target: Target,
    /// What was there.
    pub old: u32,
    /// What is there now.
    pub new: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Scalar(u32),
    Element { array: u32, index: u32 },
}

/// A call in progress.
#[derive(Clone, Debug)]
pub struct Call {
    /// Where it is.
    pub site: Site,
    /// Its parameters, and the locals that have been declared.
    pub locals: Vec<(hir::Local, Value)>,
}

impl Store {
    /// Whether it is to this global, or to an element of it.
    pub fn is_to(&self, program: &Program, global: GlobalId) -> bool {
        match self.target {
            Target::Scalar(own) => own == global.0,
            Target::Element { array, .. } => program
                .globals
                .get(global.index())
                .is_some_and(|it| it.storage == Storage::Array(array)),
        }
    }

    /// The index, if it is to an element.
    pub fn index(&self) -> Option<u32> {
        if let Target::Element { index, .. } = self.target { Some(index) } else { None }
    }
}

impl Local {
    pub(crate) fn declaration(&self) -> hir::Local {
        hir::Local { name: self.name, ty: self.ty, array: self.array }
    }
}

impl Program {
    /// The first instruction of each statement, in order.
    pub fn statements(&self) -> impl Iterator<Item = Site> + '_ {
        (0..).zip(&self.origins).filter(|(_, it)| it.starts_statement).map(|(pc, _)| Site(pc))
    }

    /// Whether a function leaves the VM as it finds it, and calls only natives that `allows`.
    pub fn only_reads(&self, entry: Entry, allows: impl Fn(NativeId) -> bool) -> bool {
        let mut code = self.body_of(entry.pc as usize).into_iter().flat_map(|it| it.code.clone());
        code.all(|pc| match self.code[pc] {
            Op::CallNative { native, .. } => allows(NativeId(native)),
            Op::Call { .. } | Op::Leave { .. } | Op::LoadString { .. } | Op::Concat { .. } => false,
            Op::SetGlobal { .. } | Op::SetHandleGlobal { .. } | Op::SetRealGlobal { .. } => false,
            Op::SetElement { .. } | Op::SetElementK { .. } | Op::SetHandleElement { .. } => false,
            Op::MarkGlobal { .. } | Op::SetLocalElement { .. } => false,
            _ => true,
        })
    }

    pub(crate) fn body_of(&self, pc: usize) -> Option<&Body> {
        Some(&self.bodies[self.body_at(pc)?])
    }
}

/// Runs a function that [only reads](Program::only_reads) in the middle of a thread, and leaves no
/// trace in any count. `program` may have grown from the thread's by that function.
pub fn peek<H: Host>(
    host: &mut H,
    program: &Program,
    entry: Entry,
    values: Vec<Value>,
) -> Option<u32> {
    let vm = host.vm();
    let counts = (vm.coverage.take(), vm.profile.take(), vm.operations, vm.work_from);
    let (paused, is_observed) = (vm.stack.paused, vm.set_observed(false));
    // The arguments of a native that is about to run are above `free`.
    vm.stack.paused.free += program.max_frame;
    let outcome = call_with(host, program, entry, values);
    let vm = host.vm();
    (vm.coverage, vm.profile, vm.operations, vm.work_from) = counts;
    (vm.stack.paused, vm.stack.is_observed) = (paused, is_observed);
    if let Outcome::Returned(cell) = outcome { Some(cell) } else { None }
}

impl Vm {
    /// Has the threads that start from now on tell the host of each [`Step`], or not, and returns
    /// how it was. A clone is not observed.
    pub fn set_observed(&mut self, is_on: bool) -> bool {
        std::mem::replace(&mut self.stack.is_observed, is_on)
    }

    /// How many calls the innermost thread is in, counted no further than `most`.
    pub fn depth(&self, program: &Program, most: usize) -> usize {
        self.stack.frames(program, self.stack.paused.frame).take(most).count()
    }

    /// The calls of a running thread, innermost first. `outward` counts threads from the innermost.
    pub fn calls<'a>(&'a self, program: &'a Program, outward: usize) -> impl Iterator<Item = Call> {
        let stack = &self.stack;
        let thread = std::iter::once(&stack.paused).chain(stack.outer.iter().rev()).nth(outward);
        let frames = thread.into_iter().flat_map(|it| stack.frames(program, it.frame));
        frames.filter_map(|Frame { pc, base }| {
            let (body, cells) = (program.body_of(pc)?, &stack.cells[base..]);
            let declared = body.locals.iter().take_while(|it| it.declared_at as usize <= pc);
            let locals = declared.zip(cells).map(|(local, &cell)| {
                let value = match local.flag {
                    _ if local.array => {
                        let array = stack.arrays.get(cell as usize);
                        Value::Array(array.map(|it| it.0.clone()).unwrap_or_default())
                    }
                    Some(flag) if cells[flag.index()] == 0 => Value::Unset,
                    _ => Value::Cell(cell),
                };
                (local.declaration(), value)
            });
            Some(Call { site: Site(pc as u32), locals: locals.collect() })
        })
    }
}
