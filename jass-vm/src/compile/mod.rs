//! From the checked tree to bytecode, in one pass for each function.
//!
//! The costs that are spent along the way are those of the game's own compiler (projectx
//! `jass-bytecode.md`, which agrees with MirrorImaged's measurements). They are spent in the game's
//! order and for the source as written, so no optimisation here can move the op limit.

mod assembler;
mod condition;
mod expression;
mod operator;
mod statement;
mod unset;

use std::sync::Arc;

use jass_parser::Scope;
use jass_parser::hir::{self, FileId, FunctionDef, FunctionId, Type, Unit};
use serde::{Deserialize, Serialize};

use self::assembler::{Assembler, Label};
use crate::bytecode::{Op, Reg};
use crate::program::{Body, CallSite, Global, Local, Storage};
use crate::{Entry, Program};

/// What the game's bytecode spends on each construct, beyond its operands.
mod cost {
    /// A literal, a variable, an array read, a unary operator, a store, a jump or a push.
    pub(super) const STEP: i32 = 1;
    /// A binary operator or an array store, after the push of its first operand.
    pub(super) const POP_AND_APPLY: i32 = 2;
    /// `return` with a value, or falling off the end.
    pub(super) const RETURN_VALUE: i32 = 2;
}

/// A function that does not fit the bytecode.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this function needs more than 65,535 variables and intermediate values")]
pub struct CompileError {
    /// Its file.
    pub file: FileId,
    /// Its first line.
    pub line: u32,
}

/// Where the value of an expression is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Operand {
    Reg(Reg),
    Known(u32),
}

/// The state of compiling one body.
struct Compiler<'a> {
    asm: Assembler<'a>,
    scope: &'a Scope,
    unit: &'a Unit,
    function: Option<FunctionId>,
    params: usize,
    locals: Vec<Local>,
    declared: usize,
    /// The first free register. Temporaries are taken and given back like a stack.
    top: usize,
    frame: usize,
    /// Operands that are evaluated and wait for the expression that uses them.
    pending: Vec<Operand>,
    calls: Vec<CallSite>,
    pending_at_calls: Vec<Operand>,
    loop_exits: Vec<Label>,
}

/// Declares the globals of `unit`, and compiles the code that initialises them.
pub(crate) fn compile_globals(
    program: &mut Program,
    scope: &Scope,
    unit: &Unit,
) -> Result<Entry, CompileError> {
    let mut compiler = Compiler::new(program, scope, unit);
    for definition in &unit.globals {
        let declared = &scope.globals()[definition.id.index()];
        let program = &mut *compiler.asm.program;
        assert!(definition.id.index() <= program.globals.len(), "a unit was left out");
        if definition.id.index() == program.globals.len() {
            let storage = match (declared.array, definition.init) {
                (true, _) => Storage::Array(program.array_count),
                (false, Some(_)) => Storage::Initialised,
                (false, None) => Storage::Checked,
            };
            program.array_count += u32::from(declared.array);
            program.globals.push(Global { name: declared.name, storage });
        }

        compiler.asm.spend(cost::STEP);
        let Some(init) = definition.init else { continue };
        compiler.asm.begin_statement(definition.line);
        let value = compiler.set_global(definition.id, init);
        if let (Operand::Known(bits), true) = (value, declared.constant) {
            compiler.asm.program.globals[definition.id.index()].storage = Storage::Known(bits);
        }
        compiler.top = 0;
    }
    compiler.finish(unit.globals.first().map_or(1, |first| first.line))
}

pub(crate) fn compile_function(
    program: &mut Program,
    scope: &Scope,
    unit: &Unit,
    definition: &FunctionDef,
) -> Result<Entry, CompileError> {
    let mut compiler = Compiler::new(program, scope, unit);
    compiler.function = Some(definition.id);
    compiler.params = scope.functions()[definition.id.index()].params.len();
    compiler.declared = compiler.params;
    compiler.top = definition.locals.len();
    compiler.frame = compiler.top;
    for (local, maybe_unset) in definition.locals.iter().zip(unset::reads(unit, definition)) {
        let flag = maybe_unset.then(|| compiler.temporary());
        let handle = matches!(local.ty, Type::Handle(_));
        let &hir::Local { name, ty, array } = local;
        compiler.locals.push(Local { name, ty, declared_at: 0, array, handle, flag });
    }
    compiler.asm.spend(cost::STEP * compiler.params as i32);
    compiler.block(&definition.body);
    compiler.asm.continue_line(definition.end_line);
    compiler.finish(definition.line)
}

impl<'a> Compiler<'a> {
    fn new(program: &'a mut Program, scope: &'a Scope, unit: &'a Unit) -> Self {
        Self {
            asm: Assembler::new(program),
            scope,
            unit,
            function: None,
            params: 0,
            locals: Vec::new(),
            declared: 0,
            top: 0,
            frame: 0,
            pending: Vec::new(),
            calls: Vec::new(),
            pending_at_calls: Vec::new(),
            loop_exits: Vec::new(),
        }
    }

    /// Takes a register. One that is out of range is refused by [`Self::finish`].
    fn temporary(&mut self) -> Reg {
        self.top += 1;
        self.frame = self.frame.max(self.top);
        Reg((self.top - 1) as u16)
    }

    /// Gives back the temporaries from `mark` on, and picks the register for a result.
    fn destination(&mut self, mark: usize, wanted: Option<Reg>) -> Reg {
        self.top = mark;
        wanted.unwrap_or_else(|| self.temporary())
    }

    fn register(&mut self, operand: Operand) -> Reg {
        match operand {
            Operand::Reg(reg) => reg,
            Operand::Known(_) => {
                let dst = self.temporary();
                self.copy(dst, operand);
                dst
            }
        }
    }

    fn copy(&mut self, dst: Reg, operand: Operand) {
        match operand {
            Operand::Reg(src) if src == dst => {}
            Operand::Reg(src) => self.asm.emit(Op::Move { dst, src }),
            Operand::Known(bits) => self.asm.emit(Op::Load { dst, value: bits as i32 }),
        }
    }

    fn finish(mut self, line: u32) -> Result<Entry, CompileError> {
        self.asm.spend(cost::RETURN_VALUE);
        self.leave(Operand::Known(0));
        if self.frame > usize::from(u16::MAX) {
            return Err(CompileError { file: self.unit.file, line });
        }
        let (program, code, cost) = self.asm.finish();
        let entry = Entry { pc: code.start as u32, cost, params: self.params as u16 };
        program.max_frame = program.max_frame.max(self.frame);
        program.body_ends.push(program.code.len() as u32);
        program.bodies.push(Arc::new(Body {
            function: self.function,
            file: self.unit.file,
            code,
            frame: self.frame,
            params: self.params,
            locals: self.locals,
            calls: self.calls,
            pending: self.pending_at_calls,
        }));
        Ok(entry)
    }
}

/// Runs a step of a recursion whose depth the script chooses.
fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 2 << 20, step)
}
