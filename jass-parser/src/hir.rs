//! The checked form of a script: what the compiler reads.
//!
//! Every name is resolved to an index, every operator has its operand type, and every conversion
//! is explicit. Nothing is folded or dropped, apart from `debug` statements and parentheses,
//! because the game charges operations for the program as it was written.
//!
//! Expressions live in one arena for each [`Unit`], so a deep tree is freed without recursion.

use std::ops::{Index, Range};

use serde::{Deserialize, Serialize};

macro_rules! index_type {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            /// The position in the table that this id refers to.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

index_type! {
    /// A source file, in the order added.
    FileId,
    /// A type that extends `handle`, in declaration order. 0 is `handle` itself.
    HandleTypeId,
    /// A global, scalar or array, in declaration order.
    GlobalId,
    /// A script function, in declaration order. Natives are counted apart.
    FunctionId,
    /// A declared native, in declaration order.
    NativeId,
    /// A parameter or local of one function, parameters first.
    LocalId,
    /// An expression in its [`Unit`].
    ExprId,
}

/// The type of a variable or an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    /// What a function without a result returns.
    Nothing,
    /// The type of the literal `null`.
    Null,
    /// `integer`.
    Integer,
    /// `real`.
    Real,
    /// `boolean`.
    Boolean,
    /// `string`.
    String,
    /// `code`.
    Code,
    /// `handle`, or a type that extends it.
    Handle(HandleTypeId),
}

/// What one source file adds to a program.
#[derive(Clone, Debug)]
pub struct Unit {
    /// The file that it came from.
    pub file: FileId,
    /// The globals that it declares, in order. An id that is already in use gets a new value.
    pub globals: Vec<GlobalDef>,
    /// The functions that it defines, in order. An id that is already in use is a redefinition.
    pub functions: Vec<FunctionDef>,
    /// The arena behind [`ExprId`].
    pub exprs: Vec<Expr>,
    /// The arena behind [`Call::args`].
    pub args: Vec<ExprId>,
}

impl Unit {
    /// The arguments of a call, left to right, each converted to its parameter's type.
    pub fn args(&self, call: &Call) -> &[ExprId] {
        &self.args[call.args.start as usize..call.args.end as usize]
    }
}

impl Index<ExprId> for Unit {
    type Output = Expr;

    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.index()]
    }
}

/// A global's declaration.
#[derive(Clone, Debug)]
pub struct GlobalDef {
    /// Which global.
    pub id: GlobalId,
    /// Its initial value, converted to its type.
    pub init: Option<ExprId>,
    /// The line, from 1.
    pub line: u32,
}

/// A function's body.
#[derive(Clone, Debug)]
pub struct FunctionDef {
    /// Which function.
    pub id: FunctionId,
    /// Its parameters, then its locals.
    pub locals: Vec<Local>,
    /// Its statements, starting with a [`StmtKind::Local`] for each local.
    pub body: Vec<Stmt>,
    /// The line of `function`.
    pub line: u32,
    /// The line of `endfunction`.
    pub end_line: u32,
}

/// A parameter or a local.
#[derive(Clone, Debug)]
pub struct Local {
    /// Its name, for [`Scope::name`](crate::Scope::name).
    pub name: crate::Name,
    /// Its type, or that of its elements.
    pub ty: Type,
    /// Whether it is an array.
    pub array: bool,
}

/// A statement and its line.
#[derive(Clone, Debug)]
pub struct Stmt {
    /// What it does.
    pub kind: StmtKind,
    /// The line, from 1.
    pub line: u32,
}

/// The kinds of statement. A stored value is already converted to its variable's type.
#[derive(Clone, Debug)]
pub enum StmtKind {
    /// `local`, with its initial value.
    Local(LocalId, Option<ExprId>),
    /// `set x = value`.
    Set(Variable, ExprId),
    /// `set array[index] = value`, in that order.
    SetElement(Variable, ExprId, ExprId),
    /// `call`.
    Call(Call),
    /// `if` and each `elseif`, then the `else` block if one is written.
    If(Vec<Arm>, Option<Vec<Stmt>>),
    /// `loop`.
    Loop(Vec<Stmt>),
    /// `exitwhen`, always inside a loop.
    ExitWhen(ExprId),
    /// `return`. The value is never converted: the game passes its bits on.
    Return(Option<ExprId>),
}

/// An `if` or `elseif` with its block.
#[derive(Clone, Debug)]
pub struct Arm {
    /// A boolean.
    pub condition: ExprId,
    /// What runs if it holds.
    pub body: Vec<Stmt>,
    /// The line of the condition.
    pub line: u32,
}

/// A resolved variable name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    /// A parameter or local.
    Local(LocalId),
    /// A global.
    Global(GlobalId),
}

/// A call, as a statement or in an expression.
#[derive(Clone, Debug)]
pub struct Call {
    /// What is called.
    pub callee: Callee,
    /// Read through [`Unit::args`].
    pub args: Range<u32>,
}

/// A resolved function name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Callee {
    /// A script function.
    Function(FunctionId),
    /// A native.
    Native(NativeId),
}

/// An expression.
#[derive(Clone, Debug)]
pub enum Expr {
    /// An integer or rawcode literal.
    Integer(i32),
    /// A real literal, with the value that the game's compiler gives it.
    Real(f32),
    /// `true` or `false`.
    Boolean(bool),
    /// A string literal, with its escapes resolved.
    String(Box<[u8]>),
    /// `null`: the bits 0, whatever type it is used as.
    Null,
    /// `function f`.
    Code(FunctionId),
    /// A scalar variable.
    Variable(Variable),
    /// `array[index]`.
    Element(Variable, ExprId),
    /// A call.
    Call(Call),
    /// An integer used as a real.
    ToReal(ExprId),
    /// A unary operator.
    Unary(UnaryOp, ExprId),
    /// A binary operator that evaluates both sides.
    Binary(BinaryOp, ExprId, ExprId),
    /// `and`.
    And(ExprId, ExprId),
    /// `or`.
    Or(ExprId, ExprId),
}

/// The unary operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    /// `not`.
    Not,
    /// `+`, which changes nothing.
    Plus,
    /// `-` on an integer.
    NegateInteger,
    /// `-` on a real.
    NegateReal,
}

/// The binary operators, by the type of their operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    /// Arithmetic on two integers.
    Integer(Arithmetic),
    /// `%` on two integers.
    Remainder,
    /// Arithmetic on two reals.
    Real(Arithmetic),
    /// `+` on two strings.
    Concat,
    /// Compares two integers or, for equality, any two values that are not reals.
    CompareBits(Comparison),
    /// Compares two reals.
    CompareReal(Comparison),
}

/// `+ - * /`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// `== != < <= > >=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}
