//! The lexer, for both languages.
//!
//! It knows no keywords: most of vJASS's are ordinary names elsewhere in a line, and Zinc has
//! others. `syntax::keywords` picks them out. Lexing cannot fail.

use logos::{Lexer, Logos};

use crate::names::Sym;
use crate::places::Pos;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip(br"[ \t]+"))]
#[logos(skip(br"\xEF\xBB\xBF"))]
#[rustfmt::skip]
pub(crate) enum Kind {
    #[token(",")] Comma,
    #[token(".")] Dot,
    #[token(":")] Colon,
    #[token(";")] Semicolon,
    #[token("=")] Assign,
    #[token("+=")] AddAssign,
    #[token("-=")] SubtractAssign,
    #[token("*=")] MultiplyAssign,
    #[token("/=")] DivideAssign,
    #[token("+")] Plus,
    #[token("-")] Minus,
    #[token("*")] Star,
    #[token("/")] Slash,
    #[token("%")] Percent,
    #[token("(")] OpenParen,
    #[token(")")] CloseParen,
    #[token("[")] OpenBracket,
    #[token("]")] CloseBracket,
    #[token("{")] OpenBrace,
    #[token("}")] CloseBrace,
    #[token("==")] Equal,
    #[token("!=")] NotEqual,
    #[token("<")] Less,
    #[token("<=")] LessOrEqual,
    #[token(">")] Greater,
    #[token(">=")] GreaterOrEqual,
    #[token("!")] Bang,
    #[token("&&")] AndAnd,
    #[token("||")] OrOr,
    #[token("->")] Arrow,

    #[regex("[a-zA-Z_][a-zA-Z0-9_]*")] Name,
    #[regex(r"[0-9]+|(0[xX]|\$)[0-9a-fA-F]+|[0-9]+\.[0-9]*|\.[0-9]+")]
    #[token("'", rawcode)]
    #[token("\"", string)] Literal,
    #[token("//", comment)] Comment,
    #[token("/*", block_comment)] BlockComment,
    #[regex(r"\r*\n|\r")] Newline,
    /// A string or a block comment that nothing closes, and all that follows it.
    Unclosed,
    /// A byte that starts no token.
    Unknown,

    // What `read` leaves in the place of a `//!` line.
    RunMacro, Zinc, EndZinc,
    /// One of those that `inject` needs.
    Directive,
    /// The end of a line that is empty.
    BlankLine,
    /// The end of a line whose comment JassHelper takes for a call. See `generate::copies`.
    RemarkLine,

    And, Array, Break, Call, Debug, Defaults, Do, Else, ElseIf, ExitWhen, Extends, For, Function,
    Hook, If, Implement, Initializer, Interface, Keyword, Library, Method, Module, Native, Not,
    Nothing, Operator, Optional, Or, Requires, Return, Returns, Scope, Set, Static, Struct, Takes,
    Then, Type, While,
    /// `private`, `constant`, `local` and their like.
    Modifier,
    /// A keyword that is a whole line, such as `loop` or `endstruct`.
    Lone,
}

impl Kind {
    pub(crate) fn ends_line(self) -> bool {
        matches!(self, Self::Newline | Self::BlankLine | Self::RemarkLine)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Its text, for a word or a literal. Scopes and modules rename it in place.
    pub sym: Sym,
    pub pos: Pos,
}

/// The length of quoted text, up to and with the first `quote` that no backslash escapes.
pub(crate) fn quoted_length(text: &[u8], quote: u8) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr::memchr2(quote, b'\\', text.get(at..)?)?;
        if text[at] == quote {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// The length of a line, without its break.
pub(crate) fn line_length(text: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// The length of what follows `/*`, up to and with the `*/` that matches it.
pub(crate) fn block_comment_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (0, 1);
    while depth > 0 {
        at += memchr::memchr2(b'/', b'*', &text[at..])?;
        match text[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}

fn closed(lexer: &mut Lexer<'_, Kind>, length: Option<usize>, kind: Kind) -> Kind {
    lexer.bump(length.unwrap_or(lexer.remainder().len()));
    if length.is_some() { kind } else { Kind::Unclosed }
}

fn string(lexer: &mut Lexer<'_, Kind>) -> Kind {
    closed(lexer, quoted_length(lexer.remainder(), b'"'), Kind::Literal)
}

fn block_comment(lexer: &mut Lexer<'_, Kind>) -> Kind {
    closed(lexer, block_comment_length(lexer.remainder()), Kind::BlockComment)
}

fn rawcode(lexer: &mut Lexer<'_, Kind>) -> Kind {
    const LONGEST: usize = 9;
    let rest = lexer.remainder();
    let rest = &rest[..rest.len().min(LONGEST)];
    let length = quoted_length(&rest[..line_length(rest)], b'\'');
    lexer.bump(length.unwrap_or(0));
    if length.is_some() { Kind::Literal } else { Kind::Unknown }
}

fn comment(lexer: &mut Lexer<'_, Kind>) {
    lexer.bump(line_length(lexer.remainder()));
}
