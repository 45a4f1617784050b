//! The syntax tree, which both languages share.
//!
//! It is a list of [`Line`]s with a tree for each expression, all in arenas. Blocks are matched
//! only after `static if`, which may cut across them. A name in the tree is a [`Word`], the index
//! of its token, so scopes and modules rename tokens and never touch or copy the tree.

use std::ops::{Index, Range};

use crate::limits::MAX_NESTING;
use crate::names::Sym;
use crate::places::Pos;
use crate::token::{Kind, Token};

/// A token, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Word(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExprId(u32);

/// Some neighbours in an arena.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct List {
    pub start: u32,
    pub end: u32,
}

impl List {
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Default)]
pub(crate) struct Ast {
    pub tokens: Vec<Token>,
    pub lines: Vec<Line>,
    nodes: Vec<Node>,
    /// The operands of chains, each with the sign before it, and the arguments of calls.
    pub operands: Vec<(Sign, ExprId)>,
    pub params: Vec<Param>,
    pub requirements: Vec<Requirement>,
    /// What is wrong with each [`LineKind::Broken`]. It matters only if `static if` keeps the line.
    pub faults: Vec<Fault>,
}

#[derive(Clone)]
pub(crate) struct Fault {
    pub pos: Pos,
    pub message: String,
    pub help: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub kind: LineKind,
    pub modifiers: Modifiers,
    pub tokens: List,
}

#[derive(Clone, Copy)]
pub(crate) enum LineKind {
    Library {
        once: bool,
        name: Word,
        initializer: Option<Word>,
        requirements: List,
    },
    Scope {
        name: Word,
        initializer: Option<Word>,
    },
    /// `private keyword name`, which declares a name ahead of its definition.
    Keyword(Word),
    Struct(StructHead),
    Module(Word),
    Implement {
        optional: bool,
        name: Word,
    },
    /// Left at the end of a module whose private `onInit` has this name.
    ModuleInit(Sym),
    /// A type of handle or, with a size, a dynamic array.
    Type {
        name: Word,
        parent: Word,
        size: Sizes,
    },
    Hook {
        native: Word,
        handler: ExprId,
    },
    Header(Header),
    Variable(Variable),
    /// A keyword on its own, such as `globals`, `else` or `endstruct`.
    Lone(Sym),
    /// `inject main`, `inject config`, `dovjassinit` or `endinject`, by its last word.
    Directive(Sym),
    Set(ExprId, ExprId),
    Call(ExprId),
    If(ExprId),
    ElseIf(ExprId),
    ExitWhen(ExprId),
    Return(Option<ExprId>),
    /// An assignment without `set`, which only a prompt takes.
    Shorthand(ExprId, ExprId),
    /// An expression on its own, which only a prompt takes.
    Expression(ExprId),
    /// A line that does not parse, with its first keyword and its place in [`Ast::faults`].
    Broken(Sym, u32),
}

impl LineKind {
    /// The name that the line declares, if a scope or a module can make it private.
    pub(crate) fn declared(self) -> Option<Word> {
        match self {
            Self::Keyword(name)
            | Self::Module(name)
            | Self::Type { name, .. }
            | Self::Struct(StructHead { name, .. })
            | Self::Header(Header { name, .. })
            | Self::Variable(Variable { name, .. }) => Some(name),
            _ => None,
        }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Modifiers: u16 {
        const PRIVATE = 1;
        const PUBLIC = 1 << 1;
        const READONLY = 1 << 2;
        const STATIC = 1 << 3;
        const STUB = 1 << 4;
        const DELEGATE = 1 << 5;
        const CONSTANT = 1 << 6;
        const LOCAL = 1 << 7;
        /// Not a word: the line was made from Zinc.
        const ZINC = 1 << 8;
        const ACCESS = Self::PRIVATE.bits() | Self::PUBLIC.bits();
    }
}

impl Modifiers {
    pub(crate) fn of(word: Sym) -> Option<Self> {
        Some(match word {
            Sym::PRIVATE => Self::PRIVATE,
            Sym::PUBLIC => Self::PUBLIC,
            Sym::READONLY => Self::READONLY,
            Sym::STATIC => Self::STATIC,
            Sym::STUB => Self::STUB,
            Sym::DELEGATE => Self::DELEGATE,
            Sym::CONSTANT => Self::CONSTANT,
            Sym::LOCAL => Self::LOCAL,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Requirement {
    pub name: Word,
    pub optional: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct StructHead {
    pub interface: bool,
    pub name: Word,
    pub parent: Option<Word>,
    /// Whether it `extends array`.
    pub array: bool,
    /// How many indices it asks for.
    pub space: Option<ExprId>,
}

/// The first line of a function or a method, or all of a native or an interface's method.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub kind: HeaderKind,
    pub name: Word,
    pub signature: Signature,
    pub default: Option<ExprId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeaderKind {
    Function,
    Native,
    FunctionInterface,
    Method(Operator),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Signature {
    pub params: List,
    pub returns: Option<Word>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    None,
    Get,
    Set,
    GetIndex,
    SetIndex,
    Less,
    Equal,
}

#[derive(Clone, Copy)]
pub(crate) struct Param {
    pub ty: Word,
    pub name: Word,
}

#[derive(Clone, Copy)]
pub(crate) struct Variable {
    pub ty: Word,
    pub name: Word,
    pub array: bool,
    pub size: Sizes,
    pub value: Option<ExprId>,
}

/// What an array has in brackets: nothing, a size, or two.
pub(crate) type Sizes = Option<(ExprId, Option<ExprId>)>;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub expr: Expr,
    /// The token to point at: its name, or else its first.
    pub word: Word,
    depth: u16,
}

#[derive(Clone, Copy)]
pub(crate) enum Expr {
    Name,
    Literal,
    /// The object of `.member`.
    This,
    Member(ExprId),
    Index(ExprId, ExprId),
    Call(List),
    Method(ExprId, List),
    /// `function f`, or `function S.f` with the struct.
    Code(Option<Word>),
    Group(ExprId),
    Unary(Sign, ExprId),
    /// Operands and signs as written. The output has the same precedence, so none is worked out.
    Chain(List),
    /// A function of Zinc that has not been given its name yet.
    Anonymous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    /// What stands before the first operand, or before an argument.
    None,
    And,
    Or,
    Not,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Plus,
    Minus,
    Times,
    Divide,
    Remainder,
}

impl Sign {
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::None => "",
            Self::And => " and ",
            Self::Or => " or ",
            Self::Not => "not ",
            Self::Equal => " == ",
            Self::NotEqual => " != ",
            Self::Less => " < ",
            Self::LessOrEqual => " <= ",
            Self::Greater => " > ",
            Self::GreaterOrEqual => " >= ",
            Self::Plus => " + ",
            Self::Minus => " - ",
            Self::Times => " * ",
            Self::Divide => " / ",
            Self::Remainder => " % ",
        }
    }

    /// The tightest is highest.
    pub(crate) fn precedence(self) -> u8 {
        match self {
            Self::None | Self::And | Self::Or => 0,
            Self::Equal | Self::NotEqual => 1,
            Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual => 2,
            Self::Plus | Self::Minus => 3,
            Self::Times | Self::Divide | Self::Remainder | Self::Not => 4,
        }
    }

    /// The comparison that holds when this one does not.
    pub(crate) fn opposite(self) -> Option<Self> {
        Some(match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
            _ => return None,
        })
    }
}

impl Ast {
    pub(crate) fn sym(&self, word: Word) -> Sym {
        self.tokens[word.0 as usize].sym
    }

    pub(crate) fn pos(&self, word: Word) -> Pos {
        self.tokens[word.0 as usize].pos
    }

    /// A token that the author did not write, at the place of one that they did.
    pub(crate) fn invent(&mut self, sym: Sym, beside: Word) -> Word {
        self.tokens.push(Token { kind: Kind::Name, sym, pos: self.pos(beside) });
        Word(self.tokens.len() as u32 - 1)
    }

    /// Adds the line `constant boolean name = true`, and gives its index.
    pub(crate) fn invent_flag(&mut self, name: Sym, beside: Word) -> usize {
        let [ty, name, word] = [Sym::BOOLEAN, name, Sym::TRUE].map(|it| self.invent(it, beside));
        let value = self.add(Expr::Name, word).ok();
        let kind = LineKind::Variable(Variable { ty, name, array: false, size: None, value });
        self.invent_line(kind, Modifiers::CONSTANT, beside)
    }

    pub(crate) fn invent_line(&mut self, kind: LineKind, modifiers: Modifiers, at: Word) -> usize {
        self.lines.push(Line { kind, modifiers, tokens: List { start: at.0, end: at.0 } });
        self.lines.len() - 1
    }

    /// Adds a node. `Err` holds a leaf to stand in for one that would nest too deep.
    pub(super) fn add(&mut self, expr: Expr, word: Word) -> Result<ExprId, ExprId> {
        let deepest = |list: List| {
            self.operands[list.range()].iter().map(|it| self[it.1].depth).max().unwrap_or(0)
        };
        let below = match expr {
            Expr::Name | Expr::Literal | Expr::This | Expr::Code(_) | Expr::Anonymous => 0,
            Expr::Member(inner) | Expr::Group(inner) | Expr::Unary(_, inner) => self[inner].depth,
            Expr::Index(array, index) => self[array].depth.max(self[index].depth),
            Expr::Call(list) | Expr::Chain(list) => deepest(list),
            Expr::Method(object, list) => self[object].depth.max(deepest(list)),
        };
        let id = ExprId(self.nodes.len() as u32);
        let fits = usize::from(below) < MAX_NESTING;
        let (expr, depth) = if fits { (expr, below + 1) } else { (Expr::Literal, 1) };
        self.nodes.push(Node { expr, word, depth });
        if fits { Ok(id) } else { Err(id) }
    }

    pub(super) fn replace(&mut self, id: ExprId, expr: Expr, word: Word) {
        self.nodes[id.0 as usize] = Node { expr, word, ..self[id] };
    }

    /// The names of `a`, `a.b` or `a.b.c`. A leading dot is [`Sym::THISTYPE`].
    pub(crate) fn path(&self, id: ExprId) -> Option<Vec<Sym>> {
        let Node { expr, word, .. } = self[id];
        match expr {
            Expr::Name => Some(vec![self.sym(word)]),
            Expr::This => Some(vec![Sym::THISTYPE]),
            Expr::Member(object) => {
                let mut path = self.path(object)?;
                path.push(self.sym(word));
                Some(path)
            }
            _ => None,
        }
    }
}

impl Index<ExprId> for Ast {
    type Output = Node;

    fn index(&self, id: ExprId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}
