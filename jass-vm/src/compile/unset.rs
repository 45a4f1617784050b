//! Finds the locals that might be read before they are set.
//!
//! Such a read aborts the thread. Cells have no tag that says "unset", so these locals get a flag
//! register, and all others, which is nearly all, pay nothing.

use jass_parser::hir::{Call, Expr, ExprId, FunctionDef, LocalId, Stmt, StmtKind, Unit, Variable};

use super::with_stack;

/// For each local of `function`, whether some path reads it unset.
pub(super) fn reads(unit: &Unit, function: &FunctionDef) -> Vec<bool> {
    let mut flow = Flow {
        unit,
        bits: vec![0; function.locals.len()],
        next_bit: 1,
        unset: 0,
        unset_at_exits: 0,
        read_unset: vec![false; function.locals.len()],
    };
    flow.block(&function.body);
    for (read_unset, local) in flow.read_unset.iter_mut().zip(&function.locals) {
        *read_unset &= !local.array;
    }
    flow.read_unset
}

struct Flow<'a> {
    unit: &'a Unit,
    /// The bit of each local that is declared without a value.
    bits: Vec<u64>,
    /// Becomes 0 when the bits run out. The locals after that are simply flagged.
    next_bit: u64,
    /// The locals that might be unset here.
    unset: u64,
    unset_at_exits: u64,
    read_unset: Vec<bool>,
}

impl Flow<'_> {
    fn block(&mut self, block: &[Stmt]) {
        with_stack(|| block.iter().for_each(|statement| self.statement(statement)));
    }

    fn statement(&mut self, statement: &Stmt) {
        match &statement.kind {
            &StmtKind::Local(local, init) => self.declare(local, init),
            &StmtKind::Set(variable, value) => {
                self.expression(value);
                if let Variable::Local(local) = variable {
                    self.unset &= !self.bits[local.index()];
                }
            }
            &StmtKind::SetElement(_, index, value) => {
                self.expression(index);
                self.expression(value);
            }
            StmtKind::Call(call) => self.call(call),
            StmtKind::If(arms, otherwise) => {
                let (before, mut after) = (self.unset, 0);
                for arm in arms {
                    self.expression(arm.condition);
                    self.block(&arm.body);
                    after |= std::mem::replace(&mut self.unset, before);
                }
                self.block(otherwise.as_deref().unwrap_or_default());
                self.unset |= after;
            }
            // Nothing becomes unset again, so the first pass is the worst one.
            StmtKind::Loop(body) => {
                let outer = std::mem::take(&mut self.unset_at_exits);
                self.block(body);
                self.unset = std::mem::replace(&mut self.unset_at_exits, outer);
            }
            &StmtKind::ExitWhen(condition) => {
                self.expression(condition);
                self.unset_at_exits |= self.unset;
            }
            &StmtKind::Return(value) => {
                value.into_iter().for_each(|value| self.expression(value));
                self.unset = 0;
            }
        }
    }

    fn declare(&mut self, local: LocalId, init: Option<ExprId>) {
        let bit = self.next_bit;
        self.bits[local.index()] = bit;
        self.unset |= bit;
        self.read_unset[local.index()] = bit == 0;
        match init {
            // The initialiser may name the local itself. After it, the bit is free again.
            Some(init) => {
                self.expression(init);
                self.bits[local.index()] = 0;
                self.unset &= !bit;
            }
            None => self.next_bit <<= 1,
        }
    }

    fn call(&mut self, call: &Call) {
        self.unit.args(call).iter().for_each(|&argument| self.expression(argument));
    }

    fn expression(&mut self, id: ExprId) {
        if self.unset == 0 {
            return;
        }
        with_stack(|| match &self.unit[id] {
            &Expr::Variable(Variable::Local(local)) => {
                self.read_unset[local.index()] |= self.unset & self.bits[local.index()] != 0;
            }
            Expr::Call(call) => self.call(call),
            &(Expr::Element(_, inner) | Expr::ToReal(inner) | Expr::Unary(_, inner)) => {
                self.expression(inner);
            }
            &(Expr::Binary(_, left, right) | Expr::And(left, right) | Expr::Or(left, right)) => {
                self.expression(left);
                self.expression(right);
            }
            _ => {}
        });
    }
}
