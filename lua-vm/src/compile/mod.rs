//! Compiles source to bytecode in one pass, with no syntax tree.
//!
//! `statement` and `expression` follow the grammar. An expression stays an `Expr`, which says where
//! its value is or how to get it, until its use is known; `operand` then emits it. `scope` has
//! variables, blocks and labels, and `emit` registers and jumps.

mod emit;
mod expression;
mod globals;
mod lexer;
mod operand;
mod scope;
mod statement;

use std::ops::Range;
use std::sync::Arc;

pub use self::globals::{Access, GlobalUse};
pub use self::lexer::tokens;
use self::lexer::{Lexeme, Lexer, Token};
use self::scope::Body;
use crate::Chunk;
use crate::chunk::Compiled;
use crate::heap::Str;
use crate::limits::MAX_DEPTH;

/// The first thing that is wrong with a source, in Lua's own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    /// Counted from 1.
    pub line: u32,
    /// In bytes, counted from 1.
    pub column: u32,
    /// The bytes of the token.
    pub span: Range<usize>,
    /// Without the chunk's name and the line.
    pub message: String,
}

type Parsed<T = ()> = Result<T, Box<SyntaxError>>;

/// Compiles a source, whose errors will begin with `name`.
pub fn compile(name: &str, source: &[u8]) -> Result<Chunk, SyntaxError> {
    let Compiler { mut out, lexer, .. } = Compiler::run(source)?;
    out.name = name.into();
    out.strings = lexer.into_strings();
    Ok(Chunk(Arc::new(out)))
}

struct Compiler<'a> {
    lexer: Lexer<'a>,
    token: Lexeme,
    ahead: Option<Lexeme>,
    /// The token before `token`.
    previous: Lexeme,
    /// The function being compiled, and those around it.
    body: Body,
    enclosing: Vec<Body>,
    out: Compiled,
    depth: u32,
    /// The name `_ENV`.
    environment: Str,
    /// The source that names the function which the next token begins.
    function_name: Option<Range<usize>>,
}

impl<'a> Compiler<'a> {
    fn run(source: &'a [u8]) -> Result<Self, SyntaxError> {
        let mut lexer = Lexer::new(source);
        let mut compiler = Self {
            environment: lexer.intern(b"_ENV"),
            lexer,
            token: Lexeme::START,
            ahead: None,
            previous: Lexeme::START,
            body: Body::default(),
            enclosing: Vec::new(),
            out: Compiled::default(),
            depth: 0,
            function_name: None,
        };
        stacker::maybe_grow(1 << 20, 2 << 20, || compiler.root()).map_err(|error| *error)?;
        Ok(compiler)
    }

    fn advance(&mut self) -> Parsed {
        self.previous = self.token;
        self.token = match self.ahead.take() {
            Some(token) => token,
            None => self.lexer.next()?,
        };
        Ok(())
    }

    fn peek(&mut self) -> Parsed<Token> {
        let next = self.lexer.next()?;
        Ok(self.ahead.insert(next).kind)
    }

    fn accept(&mut self, kind: Token) -> Parsed<bool> {
        let found = self.token.kind == kind;
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    fn expect(&mut self, kind: Token) -> Parsed {
        if self.accept(kind)? { Ok(()) } else { self.fail(&format!("{} expected", kind.text())) }
    }

    /// Expects what ends the `opener` on `line`.
    fn close(&mut self, closer: Token, opener: Token, line: u32) -> Parsed {
        if self.token.kind == closer || line == self.token.line {
            return self.expect(closer);
        }
        let (closer, opener) = (closer.text(), opener.text());
        self.fail(&format!("{closer} expected (to close {opener} at line {line})"))
    }

    fn name(&mut self) -> Parsed<Str> {
        self.expect(Token::Name)?;
        Ok(self.previous.string())
    }

    /// An error near the current token.
    #[cold]
    fn fail<T>(&self, message: &str) -> Parsed<T> {
        Err(self.lexer.error_near(message, self.token.line, self.token.span()))
    }

    /// An error that is not about the current token.
    #[cold]
    fn refuse<T>(&self, message: String) -> Parsed<T> {
        Err(self.lexer.error(message, self.token.line, self.token.span()))
    }

    #[cold]
    fn too_many<T>(&self, what: &str, limit: usize, function: u32) -> Parsed<T> {
        let place = match self.out.functions[function as usize].info.line {
            0 => "main function".into(),
            line => format!("function at line {line}"),
        };
        self.fail(&format!("too many {what} (limit is {limit}) in {place}"))
    }

    fn check_depth(&self, more: usize) -> Parsed {
        if self.depth as usize + more >= MAX_DEPTH as usize {
            return self.too_many("C levels", MAX_DEPTH as usize, self.body.index);
        }
        Ok(())
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.check_depth(0)?;
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }
}
