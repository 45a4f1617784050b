//! Picks the instruction for an operator: folded if its operands are known, with a constant
//! operand where there is one, and on registers otherwise.

use jass_parser::hir::{Arithmetic, BinaryOp, Comparison, Expr, ExprId, UnaryOp};

use super::{Compiler, Operand, cost};
use crate::Real;
use crate::bytecode::{Divisor, Op, Reg};

impl Compiler<'_> {
    /// Integer to real. The game's table of costs has no entry for it.
    pub(super) fn convert(&mut self, inner: ExprId, wanted: Option<Reg>) -> Operand {
        let mark = self.top;
        match self.value(inner, None) {
            Operand::Known(bits) => Operand::Known(Real::from_integer(bits as i32).to_bits()),
            Operand::Reg(src) => self.result(mark, wanted, |dst| Op::ToReal { dst, src }),
        }
    }

    pub(super) fn unary(&mut self, op: UnaryOp, inner: ExprId, wanted: Option<Reg>) -> Operand {
        let mark = self.top;
        let operand = self.value(inner, if op == UnaryOp::Plus { wanted } else { None });
        self.asm.spend(cost::STEP);
        match (op, operand) {
            (UnaryOp::Plus, _) => operand,
            (UnaryOp::Not, Operand::Known(bits)) => Operand::Known((bits == 0).into()),
            (UnaryOp::NegateInteger, Operand::Known(bits)) => Operand::Known(bits.wrapping_neg()),
            (UnaryOp::NegateReal, Operand::Known(bits)) => {
                Operand::Known((-Real::from_bits(bits)).to_bits())
            }
            (_, Operand::Reg(src)) => self.result(mark, wanted, |dst| match op {
                UnaryOp::Not => Op::Not { dst, src },
                UnaryOp::NegateReal => Op::NegateReal { dst, src },
                _ => Op::Negate { dst, src },
            }),
        }
    }

    pub(super) fn binary(
        &mut self,
        op: BinaryOp,
        left: ExprId,
        right: ExprId,
        wanted: Option<Reg>,
    ) -> Operand {
        let mark = self.top;
        let (op, (left, right)) = match self.spelled_out_remainder(op, left, right) {
            Some(divisor) => {
                let operands = self.operands(left, divisor);
                // The second reads of both, and the other two operators.
                self.asm.spend(2 * (2 * cost::STEP + cost::POP_AND_APPLY));
                (BinaryOp::Remainder, operands)
            }
            None => (op, self.operands(left, right)),
        };
        if let (Operand::Known(left), Operand::Known(right)) = (left, right)
            && let Some(bits) = fold(op, left, right)
        {
            return Operand::Known(bits);
        }
        let commutes = matches!(
            op,
            BinaryOp::Integer(Arithmetic::Add | Arithmetic::Multiply)
                | BinaryOp::Real(Arithmetic::Multiply)
        );
        let (left, right) = match left {
            Operand::Known(_) if commutes => (right, left),
            _ => (left, right),
        };
        let left = self.register(left);
        if let Operand::Known(bits) = right
            && with_constant(op, left, left, bits).is_some()
        {
            return self.result(mark, wanted, |dst| {
                with_constant(op, dst, left, bits).expect("the register makes no difference")
            });
        }
        let right = self.register(right);
        self.result(mark, wanted, |dst| on_registers(op, dst, left, right))
    }

    /// The `k` of `x - (x / k) * k`, which is how scripts older than `%` write it.
    fn spelled_out_remainder(&self, op: BinaryOp, left: ExprId, right: ExprId) -> Option<ExprId> {
        let operands = |id, wanted| match self.unit[id] {
            Expr::Binary(op, left, right) if op == BinaryOp::Integer(wanted) => Some((left, right)),
            _ => None,
        };
        let (quotient, factor) = operands(right, Arithmetic::Multiply)?;
        let (dividend, divisor) = operands(quotient, Arithmetic::Divide)?;
        // With a positive literal, nothing can abort after the first read.
        match [left, dividend, divisor, factor].map(|id| &self.unit[id]) {
            [Expr::Variable(x), Expr::Variable(y), Expr::Integer(k @ 1..), Expr::Integer(l)]
                if op == BinaryOp::Integer(Arithmetic::Subtract) && x == y && k == l =>
            {
                Some(divisor)
            }
            _ => None,
        }
    }

    fn result(&mut self, mark: usize, wanted: Option<Reg>, op: impl FnOnce(Reg) -> Op) -> Operand {
        let dst = self.destination(mark, wanted);
        self.asm.emit(op(dst));
        Operand::Reg(dst)
    }
}

/// The result of arithmetic on constants, unless it aborts.
fn fold(op: BinaryOp, left: u32, right: u32) -> Option<u32> {
    let (a, b) = (Real::from_bits(left), Real::from_bits(right));
    Some(match op {
        BinaryOp::Integer(Arithmetic::Add) => left.wrapping_add(right),
        BinaryOp::Integer(Arithmetic::Subtract) => left.wrapping_sub(right),
        BinaryOp::Integer(Arithmetic::Multiply) => left.wrapping_mul(right),
        BinaryOp::Integer(Arithmetic::Divide) => (left as i32).checked_div(right as i32)? as u32,
        BinaryOp::Real(Arithmetic::Add) => (a + b).to_bits(),
        BinaryOp::Real(Arithmetic::Subtract) => (a - b).to_bits(),
        BinaryOp::Real(Arithmetic::Multiply) => (a * b).to_bits(),
        BinaryOp::Real(Arithmetic::Divide) if b.get() != 0.0 => (a / b).to_bits(),
        _ => return None,
    })
}

fn with_constant(op: BinaryOp, dst: Reg, src: Reg, bits: u32) -> Option<Op> {
    let (value, real) = (bits as i32, Real::from_bits(bits));
    Some(match op {
        BinaryOp::Integer(Arithmetic::Add) => Op::AddK { dst, src, value },
        BinaryOp::Integer(Arithmetic::Subtract) => {
            Op::AddK { dst, src, value: value.wrapping_neg() }
        }
        BinaryOp::Integer(Arithmetic::Multiply) => Op::MultiplyK { dst, src, value },
        BinaryOp::Integer(Arithmetic::Divide) => {
            let Divisor { magic, shift } = Divisor::new(value)?;
            Op::DivideK { dst, src, magic, shift }
        }
        BinaryOp::Remainder => {
            let Divisor { magic, shift } = Divisor::new(value)?;
            Op::RemainderK { dst, src, value, magic, shift }
        }
        BinaryOp::Real(Arithmetic::Add) => Op::AddRealK { dst, src, value: real },
        BinaryOp::Real(Arithmetic::Subtract) => Op::AddRealK { dst, src, value: -real },
        BinaryOp::Real(Arithmetic::Multiply) => Op::MultiplyRealK { dst, src, value: real },
        _ => return None,
    })
}

fn on_registers(op: BinaryOp, dst: Reg, left: Reg, right: Reg) -> Op {
    use Comparison::*;
    let (left, right) = match op {
        BinaryOp::CompareBits(Greater | GreaterOrEqual)
        | BinaryOp::CompareReal(Greater | GreaterOrEqual) => (right, left),
        _ => (left, right),
    };
    match op {
        BinaryOp::Integer(Arithmetic::Add) => Op::Add { dst, left, right },
        BinaryOp::Integer(Arithmetic::Subtract) => Op::Subtract { dst, left, right },
        BinaryOp::Integer(Arithmetic::Multiply) => Op::Multiply { dst, left, right },
        BinaryOp::Integer(Arithmetic::Divide) => Op::Divide { dst, left, right },
        BinaryOp::Remainder => Op::Remainder { dst, left, right },
        BinaryOp::Real(Arithmetic::Add) => Op::AddReal { dst, left, right },
        BinaryOp::Real(Arithmetic::Subtract) => Op::SubtractReal { dst, left, right },
        BinaryOp::Real(Arithmetic::Multiply) => Op::MultiplyReal { dst, left, right },
        BinaryOp::Real(Arithmetic::Divide) => Op::DivideReal { dst, left, right },
        BinaryOp::Concat => Op::Concat { dst, left, right },
        BinaryOp::CompareBits(Equal) => Op::Equal { dst, left, right },
        BinaryOp::CompareBits(NotEqual) => Op::NotEqual { dst, left, right },
        BinaryOp::CompareBits(Less | Greater) => Op::Less { dst, left, right },
        BinaryOp::CompareBits(LessOrEqual | GreaterOrEqual) => Op::LessOrEqual { dst, left, right },
        BinaryOp::CompareReal(Equal) => Op::EqualReal { dst, left, right },
        BinaryOp::CompareReal(NotEqual) => Op::NotEqualReal { dst, left, right },
        BinaryOp::CompareReal(Less | Greater) => Op::LessReal { dst, left, right },
        BinaryOp::CompareReal(LessOrEqual | GreaterOrEqual) => {
            Op::LessOrEqualReal { dst, left, right }
        }
    }
}
