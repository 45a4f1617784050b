//! The instruction set.
//!
//! Instructions name registers of the current frame. A frame holds the
//! parameters, the locals, one flag for each local that might be read unset, and then temporaries.
//! A callee's frame starts at its arguments, and the cell below it holds the index of the call, so
//! calling needs no second stack.
//!
//! # Counting operations
//!
//! The op limit is in the game's costs, whatever we compile to. Entering a function pays for its
//! whole text, as if every line ran once. A jump forward gets back what it skips, a jump backward
//! pays again for what it repeats, and a return gets back the rest; that is their `refund`.
//! Straight code and branches not taken count nothing. While the fuel is not negative the limit
//! cannot be met before the next jump or call, so nothing else checks it. Once it is, the
//! interpreter checks each instruction, and ends the thread at the very operation where the game
//! would.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Real;

/// A register of the current frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Reg(pub(crate) u16);

impl Reg {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Debug for Reg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}", self.0)
    }
}

macro_rules! instructions {
    ($($(#[$doc:meta])* $name:ident $({ $($operands:tt)* })?,)*) => {
        /// One instruction. A name that ends in `K` has a constant operand, and an `offset` counts
        /// instructions from the jump itself.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) enum Op {
            $($(#[$doc])* $name $({ $($operands)* })?,)*
        }

        /// An [`Op`] without its operands.
        #[derive(Clone, Copy)]
        pub(crate) enum Kind {
            $($name,)*
        }

        impl Kind {
            pub(crate) const COUNT: u16 = [$(Self::$name),*].len() as u16;
        }

        impl Op {
            #[inline]
            pub(crate) fn kind(self) -> Kind {
                match self {
                    $(Self::$name { .. } => Kind::$name,)*
                }
            }
        }
    };
}

instructions! {
    Move { dst: Reg, src: Reg },
    Load { dst: Reg, value: i32 },
    /// Interns the literal on first use, as the game does.
    LoadString { dst: Reg, literal: u32 },
    /// Aborts unless `flag` is set.
    CheckLocal { flag: Reg, local: u16 },

    GetGlobal { dst: Reg, global: u32 },
    SetGlobal { global: u32, src: Reg },
    /// Also tells the host, which counts references.
    SetHandleGlobal { global: u32, src: Reg },
    /// Also tells the host if the global is watched.
    SetRealGlobal { global: u32, src: Reg },
    /// Aborts unless `MarkGlobal` has run for it.
    CheckGlobal { global: u32 },
    MarkGlobal { global: u32 },

    GetElement { dst: Reg, array: u32, index: Reg },
    SetElement { array: u32, index: Reg, src: Reg },
    SetElementK { array: u32, index: Reg, value: i32 },
    SetHandleElement { array: u32, index: Reg, src: Reg },
    NewLocalArray { dst: Reg },
    GetLocalElement { dst: Reg, local: Reg, index: Reg },
    SetLocalElement { local: Reg, index: Reg, src: Reg, handle: bool },

    Add { dst: Reg, left: Reg, right: Reg },
    Subtract { dst: Reg, left: Reg, right: Reg },
    Multiply { dst: Reg, left: Reg, right: Reg },
    Divide { dst: Reg, left: Reg, right: Reg },
    Remainder { dst: Reg, left: Reg, right: Reg },
    AddK { dst: Reg, src: Reg, value: i32 },
    MultiplyK { dst: Reg, src: Reg, value: i32 },
    /// See [`Divisor`].
    DivideK { dst: Reg, src: Reg, magic: u32, shift: u8 },
    RemainderK { dst: Reg, src: Reg, value: i32, magic: u32, shift: u8 },
    Negate { dst: Reg, src: Reg },
    Not { dst: Reg, src: Reg },

    AddReal { dst: Reg, left: Reg, right: Reg },
    SubtractReal { dst: Reg, left: Reg, right: Reg },
    MultiplyReal { dst: Reg, left: Reg, right: Reg },
    DivideReal { dst: Reg, left: Reg, right: Reg },
    AddRealK { dst: Reg, src: Reg, value: Real },
    MultiplyRealK { dst: Reg, src: Reg, value: Real },
    NegateReal { dst: Reg, src: Reg },
    ToReal { dst: Reg, src: Reg },
    Concat { dst: Reg, left: Reg, right: Reg },

    Equal { dst: Reg, left: Reg, right: Reg },
    NotEqual { dst: Reg, left: Reg, right: Reg },
    Less { dst: Reg, left: Reg, right: Reg },
    LessOrEqual { dst: Reg, left: Reg, right: Reg },
    EqualReal { dst: Reg, left: Reg, right: Reg },
    NotEqualReal { dst: Reg, left: Reg, right: Reg },
    LessReal { dst: Reg, left: Reg, right: Reg },
    LessOrEqualReal { dst: Reg, left: Reg, right: Reg },

    Jump { offset: i32, refund: i32 },
    JumpEqual { left: Reg, right: Reg, offset: i32, refund: i32 },
    JumpNotEqual { left: Reg, right: Reg, offset: i32, refund: i32 },
    JumpLess { left: Reg, right: Reg, offset: i32, refund: i32 },
    JumpNotLess { left: Reg, right: Reg, offset: i32, refund: i32 },
    JumpEqualK { src: Reg, value: i32, offset: i32, refund: i32 },
    JumpNotEqualK { src: Reg, value: i32, offset: i32, refund: i32 },
    JumpLessK { src: Reg, value: i32, offset: i32, refund: i32 },
    JumpNotLessK { src: Reg, value: i32, offset: i32, refund: i32 },

    /// The callee starts at instruction `entry`, with its frame at `args`, for `cost` operations.
    Call { dst: Reg, args: Reg, entry: u32, cost: i32 },
    CallNative { dst: Reg, args: Reg, native: u32 },
    /// Comes before a return if the function has handle locals to leak or arrays to free.
    Leave { body: u32 },
    Return { src: Reg, refund: i32 },
    ReturnK { value: i32, refund: i32 },
    /// Ends the thread, with its result in register 0.
    Finish,
}

const _: () = assert!(size_of::<Op>() == 16);

/// Every program starts with these. A thread's first function returns to them like any other.
pub(crate) const THREAD_ROOT: [Op; 2] =
    [Op::Call { dst: Reg(0), args: Reg(1), entry: 0, cost: 0 }, Op::Finish];

impl Op {
    /// Where it puts the result that the next instruction of a run can take.
    pub(crate) fn result(self) -> Option<Reg> {
        match self {
            Op::Load { dst, .. }
            | Op::LoadString { dst, .. }
            | Op::GetGlobal { dst, .. }
            | Op::GetElement { dst, .. }
            | Op::Add { dst, .. }
            | Op::Subtract { dst, .. }
            | Op::Multiply { dst, .. }
            | Op::AddK { dst, .. }
            | Op::MultiplyK { dst, .. }
            | Op::DivideK { dst, .. }
            | Op::RemainderK { dst, .. }
            | Op::AddReal { dst, .. }
            | Op::SubtractReal { dst, .. }
            | Op::MultiplyReal { dst, .. }
            | Op::LessReal { dst, .. }
            | Op::LessOrEqualReal { dst, .. }
            | Op::CallNative { dst, .. } => Some(dst),
            _ => None,
        }
    }

    /// The first and the second operand that it can take from the instruction before it in a run.
    pub(crate) fn inputs(self) -> [Option<Reg>; 2] {
        match self {
            Op::SetGlobal { src, .. }
            | Op::GetElement { index: src, .. }
            | Op::SetElement { src, .. }
            | Op::AddK { src, .. }
            | Op::MultiplyK { src, .. }
            | Op::DivideK { src, .. }
            | Op::RemainderK { src, .. }
            | Op::JumpEqualK { src, .. }
            | Op::JumpNotEqualK { src, .. }
            | Op::JumpLessK { src, .. }
            | Op::JumpNotLessK { src, .. }
            | Op::Return { src, .. } => [Some(src), None],
            Op::Add { left, right, .. }
            | Op::Subtract { left, right, .. }
            | Op::AddReal { left, right, .. }
            | Op::SubtractReal { left, right, .. }
            | Op::MultiplyReal { left, right, .. }
            | Op::Concat { left, right, .. }
            | Op::JumpEqual { left, right, .. }
            | Op::JumpNotEqual { left, right, .. }
            | Op::JumpLess { left, right, .. }
            | Op::JumpNotLess { left, right, .. } => [Some(left), Some(right)],
            _ => [None; 2],
        }
    }

    /// Makes `input` its first operand, if it is the second and their order makes no difference.
    pub(crate) fn prefer_as_first_input(&mut self, input: Reg) {
        if let Op::Add { left, right, .. }
        | Op::MultiplyReal { left, right, .. }
        | Op::JumpEqual { left, right, .. }
        | Op::JumpNotEqual { left, right, .. } = self
            && *right == input
        {
            std::mem::swap(left, right);
        }
    }

    /// The offset and the refund, if this is a jump.
    pub(crate) fn jump_mut(&mut self) -> Option<(&mut i32, &mut i32)> {
        match self {
            Op::Jump { offset, refund }
            | Op::JumpEqual { offset, refund, .. }
            | Op::JumpNotEqual { offset, refund, .. }
            | Op::JumpLess { offset, refund, .. }
            | Op::JumpNotLess { offset, refund, .. }
            | Op::JumpEqualK { offset, refund, .. }
            | Op::JumpNotEqualK { offset, refund, .. }
            | Op::JumpLessK { offset, refund, .. }
            | Op::JumpNotLessK { offset, refund, .. } => Some((offset, refund)),
            _ => None,
        }
    }

    /// Where this instruction leads if it is a jump and stands at `pc`.
    pub(crate) fn target(mut self, pc: usize) -> Option<usize> {
        self.jump_mut().map(|(offset, _)| pc.wrapping_add_signed(*offset as isize))
    }
}

/// A constant divisor of at least 2, as a multiplication and a shift (Granlund and Montgomery).
#[derive(Clone, Copy)]
pub(crate) struct Divisor {
    pub(crate) magic: u32,
    pub(crate) shift: u8,
}

impl Divisor {
    pub(crate) fn new(value: i32) -> Option<Self> {
        (value >= 2).then(|| {
            let shift = 32 + (value - 1).ilog2();
            Self { magic: ((1 << shift) / value as u64 + 1) as u32, shift: shift as u8 }
        })
    }

    #[inline]
    pub(crate) fn divide(self, dividend: i32) -> i32 {
        let floor = (i64::from(dividend) * i64::from(self.magic)).wrapping_shr(self.shift.into());
        (floor as i32).wrapping_sub(dividend >> 31)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Divisor;

    proptest! {
        #[test]
        fn a_constant_divisor_divides_exactly(
            dividend in prop_oneof![any::<i32>(), Just(i32::MIN), Just(i32::MAX), -70..70],
            divisor in prop_oneof![2..=i32::MAX, 2..70, (1..31).prop_map(|bit| 1 << bit)],
        ) {
            prop_assert_eq!(Divisor::new(divisor).unwrap().divide(dividend), dividend / divisor);
        }
    }
}
