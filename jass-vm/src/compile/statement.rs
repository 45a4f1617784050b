//! Compiles statements.

use jass_parser::hir::{Arm, Expr, ExprId, GlobalId, LocalId, Stmt, StmtKind, Type, Variable};

use super::{Compiler, Operand, cost, with_stack};
use crate::bytecode::{Op, Reg};
use crate::program::Storage;

/// The most nodes in a loop's test that are worth compiling twice.
const MAX_REPEATED_TEST: u32 = 12;

impl Compiler<'_> {
    pub(super) fn block(&mut self, block: &[Stmt]) {
        with_stack(|| block.iter().for_each(|statement| self.statement(statement)));
    }

    fn statement(&mut self, statement: &Stmt) {
        let mark = self.top;
        self.asm.begin_statement(statement.line);
        match &statement.kind {
            &StmtKind::Local(local, init) => self.declare(local, init),
            &StmtKind::Set(Variable::Local(local), value) => self.set_local(local, value),
            &StmtKind::Set(Variable::Global(global), value) => _ = self.set_global(global, value),
            &StmtKind::SetElement(array, index, value) => self.set_element(array, index, value),
            StmtKind::Call(call) => _ = self.call(call, None),
            StmtKind::If(arms, otherwise) => self.choice(arms, otherwise.as_deref()),
            StmtKind::Loop(body) => self.repeat(body, statement.line),
            &StmtKind::ExitWhen(condition) => {
                let exit = *self.loop_exits.last().expect("the checker keeps exitwhen in loops");
                self.branch_if(condition, true, exit.after(cost::STEP));
                self.asm.spend(cost::STEP);
            }
            &StmtKind::Return(value) => {
                let result = value.map_or(Operand::Known(0), |value| self.value(value, None));
                self.asm.spend(if value.is_some() { cost::RETURN_VALUE } else { cost::STEP });
                self.leave(result);
            }
        }
        self.top = mark;
    }

    fn declare(&mut self, local: LocalId, init: Option<ExprId>) {
        let (dst, slot) = (Reg(local.0 as u16), self.locals[local.index()]);
        self.asm.spend(cost::STEP);
        if let Some(flag) = slot.flag {
            self.copy(flag, Operand::Known(0));
        }
        match init {
            _ if slot.array => self.asm.emit(Op::NewLocalArray { dst }),
            Some(value) => self.set_local(local, value),
            // Whatever an earlier call left here must not reach a save or a reference count.
            None => self.copy(dst, Operand::Known(0)),
        }
        self.locals[local.index()].declared_at = self.asm.pc() as u32;
        self.declared += 1;
    }

    fn set_local(&mut self, local: LocalId, value: ExprId) {
        let dst = Reg(local.0 as u16);
        let value = self.value(value, Some(dst));
        self.asm.spend(cost::STEP);
        self.copy(dst, value);
        if let Some(flag) = self.locals[local.index()].flag {
            self.copy(flag, Operand::Known(1));
        }
    }

    /// Returns the value that is stored.
    pub(super) fn set_global(&mut self, id: GlobalId, value: ExprId) -> Operand {
        let value = self.value(value, None);
        let (global, src) = (id.0, self.register(value));
        self.asm.spend(cost::STEP);
        if self.asm.program.globals[id.index()].storage == Storage::Checked {
            self.asm.emit(Op::MarkGlobal { global });
        }
        self.asm.emit(match self.scope.globals()[id.index()].ty {
            Type::Handle(_) => Op::SetHandleGlobal { global, src },
            Type::Real => Op::SetRealGlobal { global, src },
            _ => Op::SetGlobal { global, src },
        });
        value
    }

    fn set_element(&mut self, variable: Variable, index: ExprId, value: ExprId) {
        let (index, value) = self.operands(index, value);
        let index = self.register(index);
        let op = match variable {
            Variable::Local(local) => Op::SetLocalElement {
                local: Reg(local.0 as u16),
                index,
                src: self.register(value),
                handle: self.locals[local.index()].handle,
            },
            Variable::Global(global) => {
                let array = self.array(global);
                match (self.scope.globals()[global.index()].ty, value) {
                    (Type::Handle(_), _) => {
                        Op::SetHandleElement { array, index, src: self.register(value) }
                    }
                    (_, Operand::Reg(src)) => Op::SetElement { array, index, src },
                    (_, Operand::Known(bits)) => {
                        Op::SetElementK { array, index, value: bits as i32 }
                    }
                }
            }
        };
        self.asm.emit(op);
    }

    fn choice(&mut self, arms: &[Arm], otherwise: Option<&[Stmt]>) {
        let end = self.asm.label();
        for (index, arm) in arms.iter().enumerate() {
            let next = self.asm.label();
            self.asm.begin_statement(arm.line);
            self.branch_if(arm.condition, false, next.after(cost::STEP));
            self.asm.spend(cost::STEP);
            self.block(&arm.body);
            self.asm.spend(cost::STEP);
            let is_last = index + 1 == arms.len() && otherwise.is_none();
            let returned = matches!(arm.body.last(), Some(Stmt { kind: StmtKind::Return(_), .. }));
            if !is_last && !returned {
                self.asm.continue_line(arm.line);
                self.asm.jump(end.after(0));
            }
            self.asm.bind(next);
        }
        self.block(otherwise.unwrap_or_default());
        self.asm.bind(end);
    }

    fn repeat(&mut self, body: &[Stmt], line: u32) {
        let (top, exit) = (self.asm.label(), self.asm.label());
        self.loop_exits.push(exit);
        match body {
            // A leading test is repeated at the bottom, which saves a jump in every pass.
            [test @ Stmt { kind: StmtKind::ExitWhen(condition), .. }, rest @ ..]
                if self.is_repeatable(*condition, &mut { MAX_REPEATED_TEST }) =>
            {
                self.statement(test);
                self.asm.bind(top);
                self.block(rest);
                self.asm.spend(cost::STEP);
                self.asm.begin_statement(test.line);
                self.branch_if(*condition, false, top.after(cost::STEP));
                self.asm.spend(cost::STEP);
            }
            _ => {
                self.asm.bind(top);
                self.block(body);
                self.asm.spend(cost::STEP);
                self.asm.continue_line(line);
                self.asm.jump(top.after(0));
            }
        }
        self.loop_exits.pop();
        self.asm.bind(exit);
    }

    /// Whether an expression is small and has no call, for each call has one place in a save.
    fn is_repeatable(&self, id: ExprId, nodes_left: &mut u32) -> bool {
        let Some(left) = nodes_left.checked_sub(1) else { return false };
        *nodes_left = left;
        match self.unit[id] {
            Expr::Call(_) => false,
            Expr::Element(_, inner) | Expr::ToReal(inner) | Expr::Unary(_, inner) => {
                self.is_repeatable(inner, nodes_left)
            }
            Expr::Binary(_, left, right) | Expr::And(left, right) | Expr::Or(left, right) => {
                self.is_repeatable(left, nodes_left) && self.is_repeatable(right, nodes_left)
            }
            _ => true,
        }
    }

    pub(super) fn leave(&mut self, result: Operand) {
        if self.locals[self.params..].iter().any(|local| local.handle || local.array) {
            let body = self.asm.program.bodies.len() as u32;
            self.asm.emit(Op::Leave { body });
        }
        self.asm.emit(match result {
            Operand::Reg(src) => Op::Return { src, refund: 0 },
            Operand::Known(bits) => Op::ReturnK { value: bits as i32, refund: 0 },
        });
    }
}
