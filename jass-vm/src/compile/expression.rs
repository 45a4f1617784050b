//! Compiles expressions for their value.
//!
//! A local is used in place, since nothing in an expression can change it. Only an expression's
//! last instruction writes the register that was asked for, so that may be a local that it reads.

use jass_parser::hir::{Call, Callee, Expr, ExprId, GlobalId, Variable};

use super::{Compiler, Operand, cost, with_stack};
use crate::bytecode::{Op, Reg};
use crate::program::{CallSite, Storage};

impl Compiler<'_> {
    /// Evaluates an expression. If that takes an instruction, the result goes to `wanted`.
    pub(super) fn value(&mut self, id: ExprId, wanted: Option<Reg>) -> Operand {
        let known = match &self.unit[id] {
            &Expr::Integer(value) => value as u32,
            &Expr::Real(value) => value.to_bits(),
            &Expr::Boolean(value) => value.into(),
            Expr::Null => 0,
            // 0 is null.
            Expr::Code(function) => function.0 + 1,
            &Expr::Variable(variable) => return self.variable(variable, wanted),
            Expr::String(text) => return self.string(text, wanted),
            _ => return with_stack(|| self.compound(id, wanted)),
        };
        self.asm.spend(cost::STEP);
        Operand::Known(known)
    }

    fn compound(&mut self, id: ExprId, wanted: Option<Reg>) -> Operand {
        match &self.unit[id] {
            &Expr::Element(array, index) => self.element(array, index, wanted),
            Expr::Call(call) => self.call(call, wanted),
            &Expr::ToReal(inner) => self.convert(inner, wanted),
            &Expr::Unary(op, inner) => self.unary(op, inner, wanted),
            &Expr::Binary(op, left, right) => self.binary(op, left, right, wanted),
            _ => self.truth(id, wanted),
        }
    }

    /// Evaluates the two operands of an operator or an array store, and spends its cost.
    pub(super) fn operands(&mut self, left: ExprId, right: ExprId) -> (Operand, Operand) {
        let left = self.value(left, None);
        self.asm.spend(cost::STEP);
        self.pending.push(left);
        let right = self.value(right, None);
        self.pending.pop();
        self.asm.spend(cost::POP_AND_APPLY);
        (left, right)
    }

    fn string(&mut self, text: &[u8], wanted: Option<Reg>) -> Operand {
        let dst = self.destination(self.top, wanted);
        let literal = self.asm.program.literals.len() as u32;
        self.asm.program.literals.push(text.into());
        self.asm.spend(cost::STEP);
        self.asm.emit(Op::LoadString { dst, literal });
        Operand::Reg(dst)
    }

    fn variable(&mut self, variable: Variable, wanted: Option<Reg>) -> Operand {
        self.asm.spend(cost::STEP);
        match variable {
            Variable::Local(local) => {
                if let Some(flag) = self.locals[local.index()].flag {
                    self.asm.emit(Op::CheckLocal { flag, local: local.0 as u16 });
                }
                Operand::Reg(Reg(local.0 as u16))
            }
            Variable::Global(GlobalId(global)) => {
                match self.asm.program.globals[global as usize].storage {
                    Storage::Known(bits) => return Operand::Known(bits),
                    Storage::Checked => self.asm.emit(Op::CheckGlobal { global }),
                    Storage::Initialised | Storage::Array(_) => {}
                }
                let dst = self.destination(self.top, wanted);
                self.asm.emit(Op::GetGlobal { dst, global });
                Operand::Reg(dst)
            }
        }
    }

    fn element(&mut self, array: Variable, index: ExprId, wanted: Option<Reg>) -> Operand {
        let mark = self.top;
        let index = self.value(index, None);
        let index = self.register(index);
        let dst = self.destination(mark, wanted);
        self.asm.spend(cost::STEP);
        self.asm.emit(match array {
            Variable::Local(local) => {
                Op::GetLocalElement { dst, local: Reg(local.0 as u16), index }
            }
            Variable::Global(global) => Op::GetElement { dst, array: self.array(global), index },
        });
        Operand::Reg(dst)
    }

    pub(super) fn array(&self, global: GlobalId) -> u32 {
        match self.asm.program.globals[global.index()].storage {
            Storage::Array(array) => array,
            _ => unreachable!("the checker lets only arrays be indexed"),
        }
    }

    pub(super) fn call(&mut self, call: &Call, wanted: Option<Reg>) -> Operand {
        let (mark, outer) = (self.top, self.pending.len());
        // For the return address. A native needs none, but a mock may take its place.
        self.temporary();
        let args = Reg(self.top as u16);
        self.frame = self.frame.max(self.top + 1);
        for &argument in self.unit.args(call) {
            let slot = self.temporary();
            let value = self.value(argument, Some(slot));
            self.copy(slot, value);
            self.asm.spend(cost::STEP);
            self.pending.push(Operand::Reg(slot));
        }
        self.pending.truncate(outer);

        let dst = self.destination(mark, wanted);
        self.record_call_site();
        self.asm.spend(cost::STEP);
        self.asm.emit(match call.callee {
            Callee::Native(native) => Op::CallNative { dst, args, native: native.0 },
            // The assembler fills in the cost when it knows it.
            Callee::Function(callee) if self.function == Some(callee) => {
                Op::Call { dst, args, entry: self.asm.start(), cost: 0 }
            }
            Callee::Function(callee) => {
                let callee = self.asm.program.functions[callee.index()];
                Op::Call { dst, args, entry: callee.pc, cost: callee.cost }
            }
        });
        // The caller pops a function's arguments, while a native pops its own.
        if !call.args.is_empty() && matches!(call.callee, Callee::Function(_)) {
            self.asm.spend(cost::STEP);
        }
        Operand::Reg(dst)
    }

    fn record_call_site(&mut self) {
        let first = self.pending_at_calls.len() as u32;
        self.pending_at_calls.extend_from_slice(&self.pending);
        self.calls.push(CallSite {
            pc: self.asm.pc() as u32,
            declared: self.declared as u16,
            pending: first..self.pending_at_calls.len() as u32,
        });
    }
}
