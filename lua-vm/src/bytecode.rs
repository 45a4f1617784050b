//! The instructions. Each takes eight bytes, so that numbers and strings are operands in place.
//!
//! Operands are written result first. A `u8` is a register, unless it is said to be something else.
//! A test is followed by a jump, which is taken if the test gives the `bool`, and skipped if not.

use serde::{Deserialize, Serialize};

use crate::Real;
use crate::heap::Str;
use crate::number::Operator;

/// As a count of values: all up to the top of the stack.
pub(crate) const OPEN: u8 = u8::MAX;
/// The registers that an instruction can name. A stack always has this many above a frame's base.
pub(crate) const WINDOW: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Op {
    Move(u8, u8),
    /// Nil, a boolean or a number, by its tag and payload.
    Load(u8, u8, u32),
    LoadString(u8, Str),
    /// The first register, and how many.
    LoadNils(u8, u8),
    LoadFalseAndSkip(u8),
    /// A register and an upvalue, as in the next three.
    GetUpvalue(u8, u8),
    SetUpvalue(u8, u8),
    GetUpvalueField(u8, u8, Str),
    SetUpvalueField(u8, u8, Str),
    /// The value, the table and the key, as in the next five.
    Get(u8, u8, u8),
    GetField(u8, u8, Str),
    GetIndex(u8, u8, i32),
    Set(u8, u8, u8),
    SetField(u8, u8, Str),
    SetIndex(u8, u8, i32),
    /// Like `GetField`, and copies the object to the register after the result.
    Method(u8, u8, Str),
    /// The register, the bits of the number of nodes or 0 for none, and the size of the array.
    NewTable(u8, u8, u32),
    /// The table, the count of the values after it, and how many items are already stored.
    SetList(u8, u8, u32),
    Add(u8, u8, u8),
    Sub(u8, u8, u8),
    Mul(u8, u8, u8),
    Div(u8, u8, u8),
    AddInteger(u8, u8, i32),
    SubInteger(u8, u8, i32),
    MulInteger(u8, u8, i32),
    ModInteger(u8, u8, i32),
    FloorDivInteger(u8, u8, i32),
    /// Any other operator. One with a single operand has it twice.
    Arithmetic(u8, u8, u8, Operator),
    WithInteger(u8, u8, Operator, i32),
    WithReal(u8, u8, Operator, Real),
    Not(u8, u8),
    Length(u8, u8),
    /// The result, and the first and last of the parts.
    Concat(u8, u8, u8),
    /// Forward.
    Jump(u32),
    /// Any jump. It counts as work, and closes upvalues from a register up, unless that is `OPEN`.
    Leave(u8, u32),
    Equal(u8, u8, bool),
    /// With a constant as in `Load`, but not a real.
    EqualConstant(u8, u8, bool, u32),
    EqualString(u8, bool, Str),
    Less(u8, u8, bool),
    LessEqual(u8, u8, bool),
    LessInteger(u8, bool, i32),
    LessEqualInteger(u8, bool, i32),
    GreaterInteger(u8, bool, i32),
    GreaterEqualInteger(u8, bool, i32),
    Test(u8, bool),
    /// Tests the second register, and copies it to the first if it jumps.
    TestSet(u8, u8, bool),
    /// The function, the count of the arguments after it, and the count of results.
    Call(u8, u8, u8),
    TailCall(u8, u8),
    /// The first result, and the count.
    Return(u8, u8),
    /// The counter, after which come the limit, the step and the variable; and where to jump.
    ForPrepare(u8, u32),
    ForLoop(u8, u32),
    /// The iterator, after which come its state, its control and the variables; and their count.
    IteratorCall(u8, u8),
    IteratorLoop(u8, u32),
    /// The register, and a function of the chunk.
    Closure(u8, u32),
    /// The first register, and the count.
    Varargs(u8, u8),
}

const _: () = assert!(size_of::<Op>() == 8);

impl Op {
    /// Its string. In a chunk that is an index of the chunk's strings, until a VM links it.
    pub(crate) fn string_mut(&mut self) -> Option<&mut Str> {
        match self {
            Self::LoadString(_, it)
            | Self::GetUpvalueField(_, _, it)
            | Self::SetUpvalueField(_, _, it)
            | Self::GetField(_, _, it)
            | Self::SetField(_, _, it)
            | Self::Method(_, _, it)
            | Self::EqualString(_, _, it) => Some(it),
            _ => None,
        }
    }

    /// Where it jumps.
    pub(crate) fn target_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Jump(it)
            | Self::Leave(_, it)
            | Self::ForPrepare(_, it)
            | Self::ForLoop(_, it)
            | Self::IteratorLoop(_, it) => Some(it),
            _ => None,
        }
    }

    /// If it is a test, the result on which it jumps.
    pub(crate) fn when_mut(&mut self) -> Option<&mut bool> {
        match self {
            Self::Equal(_, _, it)
            | Self::EqualConstant(_, _, it, _)
            | Self::EqualString(_, it, _)
            | Self::Less(_, _, it)
            | Self::LessEqual(_, _, it)
            | Self::LessInteger(_, it, _)
            | Self::LessEqualInteger(_, it, _)
            | Self::GreaterInteger(_, it, _)
            | Self::GreaterEqualInteger(_, it, _)
            | Self::Test(_, it)
            | Self::TestSet(_, _, it) => Some(it),
            _ => None,
        }
    }

    /// The first register that it writes, for those that compute a value.
    pub(crate) fn result_mut(&mut self) -> Option<&mut u8> {
        match self {
            Self::Move(it, ..)
            | Self::Load(it, ..)
            | Self::LoadString(it, ..)
            | Self::LoadFalseAndSkip(it)
            | Self::GetUpvalue(it, ..)
            | Self::GetUpvalueField(it, ..)
            | Self::Get(it, ..)
            | Self::GetField(it, ..)
            | Self::GetIndex(it, ..)
            | Self::Method(it, ..)
            | Self::NewTable(it, ..)
            | Self::Add(it, ..)
            | Self::Sub(it, ..)
            | Self::Mul(it, ..)
            | Self::Div(it, ..)
            | Self::AddInteger(it, ..)
            | Self::SubInteger(it, ..)
            | Self::MulInteger(it, ..)
            | Self::ModInteger(it, ..)
            | Self::FloorDivInteger(it, ..)
            | Self::Arithmetic(it, ..)
            | Self::WithInteger(it, ..)
            | Self::WithReal(it, ..)
            | Self::Not(it, ..)
            | Self::Length(it, ..)
            | Self::Concat(it, ..)
            | Self::TestSet(it, ..)
            | Self::Closure(it, ..)
            | Self::Varargs(it, ..) => Some(it),
            _ => None,
        }
    }

    /// The instruction for an operator. The inverse of [`Self::operation`].
    pub(crate) fn of_operation(operator: Operator, to: u8, left: u8, right: Operand) -> Self {
        match (operator, right) {
            (Operator::Add, Operand::Register(it)) => Self::Add(to, left, it),
            (Operator::Sub, Operand::Register(it)) => Self::Sub(to, left, it),
            (Operator::Mul, Operand::Register(it)) => Self::Mul(to, left, it),
            (Operator::Div, Operand::Register(it)) => Self::Div(to, left, it),
            (Operator::Add, Operand::Integer(it)) => Self::AddInteger(to, left, it),
            (Operator::Sub, Operand::Integer(it)) => Self::SubInteger(to, left, it),
            (Operator::Mul, Operand::Integer(it)) => Self::MulInteger(to, left, it),
            (Operator::Mod, Operand::Integer(it)) => Self::ModInteger(to, left, it),
            (Operator::FloorDiv, Operand::Integer(it)) => Self::FloorDivInteger(to, left, it),
            (_, Operand::Register(it)) => Self::Arithmetic(to, left, it, operator),
            (_, Operand::Integer(it)) => Self::WithInteger(to, left, operator, it),
            (_, Operand::Real(it)) => Self::WithReal(to, left, operator, it),
        }
    }

    /// Its operator and operands, if it is arithmetic.
    pub(crate) fn operation(self) -> Option<(Operator, u8, Operand)> {
        Some(match self {
            Self::Add(_, left, it) => (Operator::Add, left, Operand::Register(it)),
            Self::Sub(_, left, it) => (Operator::Sub, left, Operand::Register(it)),
            Self::Mul(_, left, it) => (Operator::Mul, left, Operand::Register(it)),
            Self::Div(_, left, it) => (Operator::Div, left, Operand::Register(it)),
            Self::AddInteger(_, left, it) => (Operator::Add, left, Operand::Integer(it)),
            Self::SubInteger(_, left, it) => (Operator::Sub, left, Operand::Integer(it)),
            Self::MulInteger(_, left, it) => (Operator::Mul, left, Operand::Integer(it)),
            Self::ModInteger(_, left, it) => (Operator::Mod, left, Operand::Integer(it)),
            Self::FloorDivInteger(_, left, it) => (Operator::FloorDiv, left, Operand::Integer(it)),
            Self::Arithmetic(_, left, it, operator) => (operator, left, Operand::Register(it)),
            Self::WithInteger(_, left, operator, it) => (operator, left, Operand::Integer(it)),
            Self::WithReal(_, left, operator, it) => (operator, left, Operand::Real(it)),
            _ => return None,
        })
    }
}

/// The right operand of an operator.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Operand {
    Register(u8),
    Integer(i32),
    Real(Real),
}
