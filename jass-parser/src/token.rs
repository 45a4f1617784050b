//! The lexer.
//!
//! Every byte belongs to a token or to blank space, so lexing cannot fail: what is wrong with a
//! token is said later, by whoever knows where it stands. Tokens carry no values. Their text is
//! read through their span.

use logos::{Lexer, Logos};

use crate::Span;

/// The kinds of token.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip(br"[ \t]+"))]
#[logos(skip(br"\xEF\xBB\xBF"))]
#[expect(missing_docs, reason = "keywords and signs are spelt out beside their names")]
#[rustfmt::skip]
pub enum Token {
    #[token("and")] And,
    #[token("array")] Array,
    #[token("call")] Call,
    #[token("constant")] Constant,
    #[token("debug")] Debug,
    #[token("else")] Else,
    #[token("elseif")] ElseIf,
    #[token("endfunction")] EndFunction,
    #[token("endglobals")] EndGlobals,
    #[token("endif")] EndIf,
    #[token("endloop")] EndLoop,
    #[token("exitwhen")] ExitWhen,
    #[token("extends")] Extends,
    #[token("false")] False,
    #[token("function")] Function,
    #[token("globals")] Globals,
    #[token("if")] If,
    #[token("local")] Local,
    #[token("loop")] Loop,
    #[token("native")] Native,
    #[token("not")] Not,
    #[token("nothing")] Nothing,
    #[token("null")] Null,
    #[token("or")] Or,
    #[token("return")] Return,
    #[token("returns")] Returns,
    #[token("set")] Set,
    #[token("takes")] Takes,
    #[token("then")] Then,
    #[token("true")] True,
    #[token("type")] Type,

    #[token(",")] Comma,
    #[token("=")] Assign,
    #[token("+")] Plus,
    #[token("-")] Minus,
    #[token("*")] Star,
    #[token("/")] Slash,
    #[token("%")] Percent,
    #[token("(")] OpenParen,
    #[token(")")] CloseParen,
    #[token("[")] OpenBracket,
    #[token("]")] CloseBracket,
    #[token("==")] Equal,
    #[token("!=")] NotEqual,
    #[token("<")] Less,
    #[token("<=")] LessOrEqual,
    #[token(">")] Greater,
    #[token(">=")] GreaterOrEqual,

    /// The name of a variable, function or type.
    #[regex("[a-zA-Z_][a-zA-Z0-9_]*")] Name,
    /// A decimal, octal or hexadecimal integer.
    #[regex(r"[0-9]+|(0[xX]|\$)[0-9a-fA-F]+")] Integer,
    /// A number with a point.
    #[regex(r"[0-9]+\.[0-9]*|\.[0-9]+")] Real,
    /// An integer written as characters, such as `'hfoo'`.
    #[token("'", rawcode)] Rawcode,
    /// A string with its quotes.
    #[token("\"", string)] String,
    /// A quote that nothing closes, and all that follows it.
    UnclosedString,
    /// From `//` up to the next LF.
    #[token("//", comment)] Comment,
    /// One or more line breaks.
    #[regex(r"[\r\n]+")] Newline,
    /// A byte that starts no token.
    Unknown,
}

impl Token {
    /// Whether it is a reserved word, `true`, `false` and `null` included.
    pub fn is_keyword(self) -> bool {
        self as u8 <= Self::Type as u8
    }
}

/// The tokens of a script, comments included. Only blank space lies between them.
pub fn tokens(bytes: &[u8]) -> impl Iterator<Item = (Token, Span)> {
    tokens_from(bytes, 0)
}

/// The tokens from `offset` on, with spans that count from the start of `bytes`.
pub(crate) fn tokens_from(bytes: &[u8], offset: u32) -> impl Iterator<Item = (Token, Span)> {
    let mut lexer = Token::lexer(bytes);
    lexer.bump(offset as usize);
    lexer.spanned().map(|(token, range)| (token.unwrap_or(Token::Unknown), Span::of(range)))
}

/// The length of quoted text, up to and with the first `quote` that no backslash escapes.
fn quoted_length(text: &[u8], quote: u8) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr::memchr2(quote, b'\\', text.get(at..)?)?;
        if text[at] == quote {
            return Some(at + 1);
        }
        at += 2;
    }
}

fn string(lexer: &mut Lexer<'_, Token>) -> Token {
    let length = quoted_length(lexer.remainder(), b'"');
    lexer.bump(length.unwrap_or(lexer.remainder().len()));
    if length.is_some() { Token::String } else { Token::UnclosedString }
}

fn rawcode(lexer: &mut Lexer<'_, Token>) -> Token {
    // Far enough to take in a string in the wrong quotes, without swallowing the rest of the file.
    const REACH: usize = 80;
    let rest = lexer.remainder();
    let length = quoted_length(&rest[..rest.len().min(REACH)], b'\'');
    lexer.bump(length.unwrap_or(0));
    if length.is_some() { Token::Rawcode } else { Token::Unknown }
}

/// Only LF ends a comment: a lone CR does not (pjass).
fn comment(lexer: &mut Lexer<'_, Token>) {
    let rest = lexer.remainder();
    let line = &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
    lexer.bump(line.strip_suffix(b"\r").unwrap_or(line).len());
}
