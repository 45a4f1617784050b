//! The parser, and the flat form that it gives a file.
//!
//! A JASS statement never goes past its line, so the grammar knows only lines, and the checker
//! matches up the blocks. That keeps a mistake from spreading: after a syntax error `recover` works
//! out what the line was meant to be, and the parser starts again at the next one.
//!
//! There is no tree. A line owns a run of [`Node`]s, which are its expressions in postfix order.

mod explain;
mod recover;

use std::ops::Range;

use lalrpop_util::{ParseError, lalrpop_mod};

use crate::diagnostic::Problem;
use crate::hir::{Arithmetic, Comparison};
use crate::limits::MAX_BROKEN_LINES;
use crate::token::tokens_from;
use crate::{Span, Token};

pub(crate) use explain::misspelt_keyword;

lalrpop_mod!(
    #[allow(clippy::all, unreachable_pub)]
    grammar,
    "/syntax/grammar.rs"
);

/// A parsed file.
#[derive(Default)]
pub(crate) struct Syntax {
    pub lines: Vec<Line>,
    pub nodes: Vec<Node>,
    pub comments: Vec<Span>,
    /// Whether parsing stopped at [`MAX_BROKEN_LINES`].
    pub abandoned: bool,
    /// The parameters of the line that is being parsed.
    params: Vec<(Span, Span)>,
    /// Its signs whose right operands are not yet whole, each with the start of its left.
    signs: Vec<(Binary, u32)>,
}

/// A line that is not blank.
pub(crate) struct Line {
    pub kind: LineKind,
    pub span: Span,
    /// Its expressions, left to right, in [`Syntax::nodes`].
    pub nodes: Range<u32>,
}

pub(crate) enum LineKind {
    Type {
        name: Span,
        parent: Span,
    },
    Globals,
    EndGlobals,
    Variable(Variable),
    Native(Box<Header>),
    Function(Box<Header>),
    EndFunction,
    Statement {
        statement: Statement,
        debug: bool,
    },
    ElseIf,
    Else,
    EndIf,
    EndLoop,
    /// An assignment without `set`.
    Shorthand(Statement),
    /// An expression on its own. In a file it is always a call, without `call`.
    Expression,
    Broken(Box<Broken>),
}

#[derive(Clone, Copy)]
pub(crate) struct Variable {
    pub local: bool,
    pub constant: bool,
    pub ty: Span,
    pub array: bool,
    pub name: Span,
    pub initialised: bool,
}

/// The first line of a function, or a native.
pub(crate) struct Header {
    pub constant: bool,
    pub name: Span,
    /// The type and the name of each.
    pub params: Vec<(Span, Span)>,
    pub returns: Option<Span>,
}

#[derive(Clone, Copy)]
pub(crate) enum Statement {
    Set { name: Span, indexed: bool },
    Call,
    If,
    Loop,
    ExitWhen,
    Return { value: bool },
}

/// A line that does not parse.
pub(crate) struct Broken {
    /// What to say, unless the line only carries on from the broken one before it.
    pub problem: Option<Problem>,
    /// The keywords in it that open, divide or close a block, as far as can be told.
    pub structure: Vec<Token>,
    /// The names in it, any of which it may have been meant to declare.
    pub names: Vec<Span>,
    /// Whether it starts with no keyword that a line can, so that its structure is only a guess.
    pub obscure: bool,
    /// Whether it stops in the middle of an expression.
    unfinished: bool,
}

/// One step of an expression. Its span covers its operands.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub kind: NodeKind,
    pub span: Span,
}

/// The spans here are those of names.
#[derive(Clone, Copy)]
pub(crate) enum NodeKind {
    Integer,
    Real,
    Rawcode,
    String,
    Boolean(bool),
    Null,
    Code(Span),
    Variable,
    Element(Span),
    /// With the number of arguments.
    Call(Span, u32),
    Parentheses,
    Unary(Unary),
    Binary(Binary),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unary {
    Not,
    Minus,
    Plus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binary {
    And,
    Or,
    Compare(Comparison),
    Arithmetic(Arithmetic),
    Remainder,
}

impl Binary {
    /// The tightest is highest. Unlike in other languages, `or` binds tighter than `and`.
    fn precedence(self) -> u8 {
        match self {
            Self::And => 0,
            Self::Or => 1,
            Self::Compare(Comparison::Equal | Comparison::NotEqual) => 2,
            Self::Compare(_) => 3,
            Self::Arithmetic(Arithmetic::Add | Arithmetic::Subtract) => 4,
            Self::Arithmetic(_) | Self::Remainder => 5,
        }
    }
}

impl Syntax {
    /// Parses a file or, if `prompt` is set, an entry that may hold bare expressions.
    pub(crate) fn parse(bytes: &[u8], prompt: bool) -> Self {
        let mut syntax = Self::default();
        let (mut offset, mut broken) = (0, 0);
        while let Some((at, expected)) = syntax.parse_from(bytes, offset) {
            syntax.nodes.truncate(syntax.claimed_nodes() as usize);
            let previous = syntax.lines.last();
            let start = previous.map_or(0, |line| line.span.end).max(offset);
            let (line, span) = recover::line(bytes, start, at, &expected);
            syntax.push_line(LineKind::Broken(line));
            syntax.place_line(span.start, span.end);
            offset = span.end;
            broken += 1;
            if broken == MAX_BROKEN_LINES {
                syntax.abandoned = true;
                break;
            }
        }
        if !prompt {
            syntax.refuse_bare_expressions(bytes, MAX_BROKEN_LINES - broken);
        }
        recover::silence_continuations(&mut syntax.lines);
        syntax
    }

    /// Parses up to the first syntax error, and gives its offset and the terminals that would fit.
    fn parse_from(&mut self, bytes: &[u8], offset: u32) -> Option<(u32, Vec<String>)> {
        let mut comments = std::mem::take(&mut self.comments);
        comments.truncate(comments.partition_point(|comment| comment.start < offset));
        self.params.clear();
        self.signs.clear();
        let end = bytes.len() as u32;
        let tokens = tokens_from(bytes, offset)
            .filter(|&(token, span)| {
                if token == Token::Comment {
                    comments.push(span);
                }
                token != Token::Comment
            })
            .map(|(token, span)| (span.start, token, span.end))
            .chain([(end, Token::Newline, end)]);
        let result = grammar::LinesParser::new().parse(self, tokens);
        self.comments = comments;
        match result.err()? {
            ParseError::UnrecognizedToken { token, expected } => Some((token.0, expected)),
            _ => unreachable!("the lexer never fails, and ends every input with a line break"),
        }
    }

    /// In a file, a lone word or other expression is most likely a keyword gone wrong. The file is
    /// abandoned at the first such line past `most`.
    fn refuse_bare_expressions(&mut self, bytes: &[u8], most: usize) {
        let mut bare = self.lines.iter_mut().enumerate().filter(|(_, line)| {
            matches!(line.kind, LineKind::Expression)
                && !matches!(self.nodes[line.nodes.end as usize - 1].kind, NodeKind::Call(..))
        });
        for (_, line) in bare.by_ref().take(most) {
            let (broken, _) = recover::line(bytes, line.span.start, line.span.start, &[]);
            line.kind = LineKind::Broken(broken);
        }
        if let Some((at, _)) = bare.next() {
            self.lines.truncate(at);
            self.abandoned = true;
        }
    }

    fn claimed_nodes(&self) -> u32 {
        self.lines.last().map_or(0, |line| line.nodes.end)
    }

    fn push_line(&mut self, kind: LineKind) {
        let nodes = self.claimed_nodes()..self.nodes.len() as u32;
        self.lines.push(Line { kind, span: Span::new(0, 0), nodes });
    }

    /// Gives the last line its span.
    fn place_line(&mut self, start: u32, end: u32) {
        if let Some(line) = self.lines.last_mut() {
            line.span = Span::new(start, end);
        }
    }

    fn push_header(
        &mut self,
        kind: fn(Box<Header>) -> LineKind,
        constant: bool,
        name: Span,
        returns: Option<Span>,
    ) {
        let params = std::mem::take(&mut self.params);
        self.push_line(kind(Box::new(Header { constant, name, params, returns })));
    }

    /// Takes the sign that follows an operand, in the chain that begins at `base` or else in a new
    /// one. Returns the chain's base.
    fn push_sign(&mut self, base: Option<u32>, sign: Binary, start: u32, end: u32) -> u32 {
        let base = base.unwrap_or(self.signs.len() as u32);
        let start = self.apply_signs(base, sign.precedence(), end).unwrap_or(start);
        self.signs.push((sign, start));
        base
    }

    fn end_chain(&mut self, base: u32, end: u32) {
        self.apply_signs(base, 0, end);
    }

    /// Makes nodes of the chain's last signs, as long as they are at least this tight. Returns where
    /// the last of those nodes starts.
    fn apply_signs(&mut self, base: u32, precedence: u8, end: u32) -> Option<u32> {
        let mut whole = None;
        while self.signs.len() > base as usize
            && let Some((sign, start)) = self.signs.pop_if(|it| it.0.precedence() >= precedence)
        {
            self.push_node(NodeKind::Binary(sign), start, end);
            whole = Some(start);
        }
        whole
    }

    fn push_node(&mut self, kind: NodeKind, start: u32, end: u32) {
        self.nodes.push(Node { kind, span: Span::new(start, end) });
    }
}
