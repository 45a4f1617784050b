//! Compiles booleans as jumps, so that a comparison, `not`, `and` and `or` need no register.

use jass_parser::hir::{BinaryOp, Comparison, Expr, ExprId, UnaryOp};

use super::assembler::Edge;
use super::{Compiler, Operand, cost, with_stack};
use crate::bytecode::{Op, Reg};

impl Compiler<'_> {
    /// Takes `edge` if the condition is `wanted`, and goes on otherwise.
    pub(super) fn branch_if(&mut self, condition: ExprId, wanted: bool, edge: Edge) {
        let mark = self.top;
        with_stack(|| match self.unit[condition] {
            Expr::Unary(UnaryOp::Not, inner) => {
                self.branch_if(inner, !wanted, edge.after(cost::STEP));
                self.asm.spend(cost::STEP);
            }
            Expr::And(left, right) => self.short_circuit(left, right, false, wanted, edge),
            Expr::Or(left, right) => self.short_circuit(left, right, true, wanted, edge),
            Expr::Binary(BinaryOp::CompareBits(comparison), left, right) => {
                let (left, right) = self.operands(left, right);
                let comparison = if wanted { comparison } else { negated(comparison) };
                self.compare_and_branch(comparison, left, right, edge);
            }
            _ => match self.value(condition, None) {
                Operand::Known(bits) if (bits != 0) == wanted => self.asm.jump(edge),
                Operand::Known(_) => {}
                value => {
                    let comparison = if wanted { Comparison::NotEqual } else { Comparison::Equal };
                    self.compare_and_branch(comparison, value, Operand::Known(0), edge);
                }
            },
        });
        self.top = mark;
    }

    /// The value of `and` or `or`.
    pub(super) fn truth(&mut self, condition: ExprId, wanted: Option<Reg>) -> Operand {
        let (fails, end) = (self.asm.label(), self.asm.label());
        self.branch_if(condition, false, fails.after(0));
        let dst = self.destination(self.top, wanted);
        self.copy(dst, Operand::Known(1));
        self.asm.jump(end.after(0));
        self.asm.bind(fails);
        self.copy(dst, Operand::Known(0));
        self.asm.bind(end);
        Operand::Reg(dst)
    }

    /// `and` or `or`, which is settled once `left` is `decisive`.
    fn short_circuit(
        &mut self,
        left: ExprId,
        right: ExprId,
        decisive: bool,
        wanted: bool,
        edge: Edge,
    ) {
        let past = self.asm.label();
        let settled = if decisive == wanted { edge } else { past.after(0) };
        self.branch_if(left, decisive, settled.after(2 * cost::STEP));
        self.asm.spend(cost::STEP);
        self.branch_if(right, wanted, edge.after(cost::STEP));
        self.asm.spend(cost::STEP);
        self.asm.bind(past);
    }

    fn compare_and_branch(&mut self, how: Comparison, left: Operand, right: Operand, edge: Edge) {
        let (how, left, right) = match left {
            Operand::Known(_) => (mirrored(how), right, left),
            Operand::Reg(_) => (how, left, right),
        };
        let left = self.register(left);
        let constant = match right {
            Operand::Known(bits) => jump_on_constant(how, left, bits as i32),
            Operand::Reg(_) => None,
        };
        let op = constant.unwrap_or_else(|| jump_on_registers(how, left, self.register(right)));
        self.asm.branch(op, edge);
    }
}

fn jump_on_constant(how: Comparison, src: Reg, value: i32) -> Option<Op> {
    let (offset, refund) = (0, 0);
    let value = match how {
        Comparison::LessOrEqual | Comparison::Greater => value.checked_add(1)?,
        _ => value,
    };
    Some(match how {
        Comparison::Equal => Op::JumpEqualK { src, value, offset, refund },
        Comparison::NotEqual => Op::JumpNotEqualK { src, value, offset, refund },
        Comparison::Less | Comparison::LessOrEqual => Op::JumpLessK { src, value, offset, refund },
        Comparison::Greater | Comparison::GreaterOrEqual => {
            Op::JumpNotLessK { src, value, offset, refund }
        }
    })
}

fn jump_on_registers(how: Comparison, left: Reg, right: Reg) -> Op {
    let (offset, refund) = (0, 0);
    match how {
        Comparison::Equal => Op::JumpEqual { left, right, offset, refund },
        Comparison::NotEqual => Op::JumpNotEqual { left, right, offset, refund },
        Comparison::Less => Op::JumpLess { left, right, offset, refund },
        Comparison::GreaterOrEqual => Op::JumpNotLess { left, right, offset, refund },
        Comparison::Greater | Comparison::LessOrEqual => {
            jump_on_registers(mirrored(how), right, left)
        }
    }
}

fn negated(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Equal => Comparison::NotEqual,
        Comparison::NotEqual => Comparison::Equal,
        Comparison::Less => Comparison::GreaterOrEqual,
        Comparison::LessOrEqual => Comparison::Greater,
        Comparison::Greater => Comparison::LessOrEqual,
        Comparison::GreaterOrEqual => Comparison::Less,
    }
}

/// The comparison that holds with its operands swapped.
fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Equal | Comparison::NotEqual => comparison,
        Comparison::Less => Comparison::Greater,
        Comparison::LessOrEqual => Comparison::GreaterOrEqual,
        Comparison::Greater => Comparison::Less,
        Comparison::GreaterOrEqual => Comparison::LessOrEqual,
    }
}
