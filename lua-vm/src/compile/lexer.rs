//! Tokens. Logos finds where each begins; strings, comments and numerals are finished by hand, as
//! their ends depend on their beginnings and their errors must be Lua's.

use std::borrow::Cow;
use std::ops::Range;

use logos::Logos;
use rustc_hash::FxHashMap;

use super::{Parsed, SyntaxError};
use crate::heap::Str;
use crate::library::encode_utf8;
use crate::{Value, numeral};

const BOM: &[u8] = b"\xef\xbb\xbf";

macro_rules! tokens {
    ($($name:ident $text:literal)*) => {
        #[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
        #[logos(utf8 = false, skip br"[ \t\x0b\x0c]+")]
        pub(super) enum Token {
            $(#[token($text)] $name,)*
            #[regex(br"[A-Za-z_][A-Za-z0-9_]*")]
            Name,
            #[regex(br"\.?[0-9]")]
            Number,
            #[regex(br#"["']"#)]
            String,
            #[regex(br"\[(=+|=*\[)")]
            LongString,
            #[token("--")]
            Comment,
            #[regex(br"\n\r?|\r\n?")]
            Newline,
            Unknown,
            Eof,
        }

        impl Token {
            /// As an error names it.
            pub(super) fn text(self) -> &'static str {
                match self {
                    $(Self::$name => concat!("'", $text, "'"),)*
                    Self::Name => "<name>",
                    _ => "<eof>",
                }
            }
        }
    };
}

tokens! {
    And "and" Break "break" Do "do" Else "else" ElseIf "elseif" End "end" False "false" For "for"
    Function "function" Goto "goto" If "if" In "in" Local "local" Nil "nil" Not "not" Or "or"
    Repeat "repeat" Return "return" Then "then" True "true" Until "until" While "while"
    Plus "+" Minus "-" Star "*" Slash "/" Slashes "//" Percent "%" Caret "^" Hash "#"
    Ampersand "&" Tilde "~" Bar "|" ShiftLeft "<<" ShiftRight ">>"
    Equal "==" NotEqual "~=" LessEqual "<=" GreaterEqual ">=" Less "<" Greater ">" Assign "="
    OpenParen "(" CloseParen ")" OpenBrace "{" CloseBrace "}" OpenBracket "[" CloseBracket "]"
    Colons "::" Semicolon ";" Colon ":" Comma "," Dot "." Concat ".." Dots "..."
}

/// A token in its place.
#[derive(Clone, Copy)]
pub(super) struct Lexeme {
    pub(super) kind: Token,
    /// The line on which it ends.
    pub(super) line: u32,
    pub(super) start: usize,
    pub(super) end: usize,
    /// A number, or for a name or a string its index among the chunk's strings.
    pub(super) value: Value,
}

impl Lexeme {
    pub(super) const START: Self =
        Self { kind: Token::Eof, line: 1, start: 0, end: 0, value: Value::NIL };

    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    pub(super) fn string(&self) -> Str {
        Str(self.value.payload())
    }
}

/// The bytes of each token of a source, without comments, as far as it has valid tokens.
pub fn tokens(source: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut lexer = Lexer::new(source);
    std::iter::from_fn(move || {
        lexer.next().ok().filter(|it| it.kind != Token::Eof).map(|it| it.span())
    })
}

pub(super) struct Lexer<'a> {
    tokens: logos::Lexer<'a, Token>,
    pub(super) source: &'a [u8],
    line: u32,
    strings: Vec<Box<[u8]>>,
    indexes: FxHashMap<Cow<'a, [u8]>, Str>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: &'a [u8]) -> Self {
        let mut tokens = Token::lexer(source);
        if source.starts_with(BOM) {
            tokens.bump(BOM.len());
        }
        Self { tokens, source, line: 1, strings: Vec::new(), indexes: FxHashMap::default() }
    }

    pub(super) fn intern(&mut self, text: &'a [u8]) -> Str {
        self.intern_any(Cow::Borrowed(text))
    }

    fn intern_any(&mut self, text: Cow<'a, [u8]>) -> Str {
        *self.indexes.entry(text).or_insert_with_key(|text| {
            self.strings.push(text.as_ref().into());
            Str(self.strings.len() as u32 - 1)
        })
    }

    pub(super) fn text(&self, string: Str) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.strings[string.0 as usize])
    }

    pub(super) fn into_strings(self) -> Vec<Box<[u8]>> {
        self.strings
    }

    /// The column of a byte, counted from 1.
    pub(super) fn column(&self, at: usize) -> u32 {
        let first = if self.source.starts_with(BOM) { BOM.len() } else { 0 };
        let start = memchr::memrchr2(b'\n', b'\r', &self.source[..at]).map_or(first, |it| it + 1);
        at.saturating_sub(start) as u32 + 1
    }

    #[cold]
    pub(super) fn error(&self, message: String, line: u32, span: Range<usize>) -> Box<SyntaxError> {
        Box::new(SyntaxError { line, column: self.column(span.start), span, message })
    }

    #[cold]
    pub(super) fn error_near(&self, what: &str, line: u32, span: Range<usize>) -> Box<SyntaxError> {
        let message = match &self.source[span.clone()] {
            [] => format!("{what} near <eof>"),
            [byte] if !byte.is_ascii_graphic() => format!("{what} near '<\\{byte}>'"),
            text => format!("{what} near '{}'", String::from_utf8_lossy(text)),
        };
        self.error(message, line, span)
    }

    /// An error near the current token, taken as far as `end`.
    fn fail<T>(&self, what: &str, end: usize) -> Parsed<T> {
        Err(self.error_near(what, self.line, self.tokens.span().start..end.min(self.source.len())))
    }

    fn fail_at_end<T>(&self, what: &str) -> Parsed<T> {
        Err(self.error_near(what, self.line, self.source.len()..self.source.len()))
    }

    pub(super) fn next(&mut self) -> Parsed<Lexeme> {
        loop {
            let (kind, value) = match self.tokens.next() {
                Some(Ok(Token::Newline)) => {
                    self.line += 1;
                    continue;
                }
                Some(Ok(Token::Comment)) => {
                    self.comment()?;
                    continue;
                }
                Some(Ok(Token::Name)) => {
                    (Token::Name, Value::string(self.intern(self.tokens.slice())))
                }
                Some(Ok(Token::Number)) => (Token::Number, self.number()?),
                Some(Ok(Token::String)) => (Token::String, Value::string(self.string()?)),
                Some(Ok(Token::LongString)) => (Token::String, Value::string(self.long_string()?)),
                Some(kind) => (kind.unwrap_or(Token::Unknown), Value::NIL),
                None => {
                    let end = self.source.len();
                    return Ok(Lexeme { line: self.line, start: end, end, ..Lexeme::START });
                }
            };
            let Range { start, end } = self.tokens.span();
            return Ok(Lexeme { kind, line: self.line, start, end, value });
        }
    }

    fn number(&mut self) -> Parsed<Value> {
        let rest = self.tokens.remainder();
        let is_hex =
            self.tokens.slice().ends_with(b"0") && matches!(rest.first(), Some(b'x' | b'X'));
        let exponent = if is_hex { b'p' } else { b'e' };
        let mut length = usize::from(is_hex);
        while let Some(byte) = rest.get(length) {
            if byte.to_ascii_lowercase() == exponent {
                length += usize::from(matches!(rest.get(length + 1), Some(b'+' | b'-')));
            } else if !byte.is_ascii_hexdigit() && *byte != b'.' {
                break;
            }
            length += 1;
        }
        self.tokens.bump(length);
        let number = numeral::parse(self.tokens.slice());
        number.map_or_else(|| self.fail("malformed number", self.tokens.span().end), Ok)
    }

    fn comment(&mut self) -> Parsed {
        let rest = self.tokens.remainder();
        if let [b'[', after @ ..] = rest {
            let level = after.iter().take_while(|&&it| it == b'=').count();
            if after.get(level) == Some(&b'[') {
                self.tokens.bump(level + 2);
                return self.long_text(level, "comment").map(drop);
            }
        }
        self.tokens.bump(memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()));
        Ok(())
    }

    fn long_string(&mut self) -> Parsed<Str> {
        let opener = self.tokens.slice();
        if !opener.ends_with(b"[") {
            return self.fail("invalid long string delimiter", self.tokens.span().end);
        }
        let text = self.long_text(opener.len() - 2, "string")?;
        Ok(self.intern_any(text.strip_prefix(b"\n").unwrap_or(&text).to_vec().into()))
    }

    /// What is between long brackets, with each line ending in `\n`.
    fn long_text(&mut self, level: usize, what: &str) -> Parsed<Vec<u8>> {
        let (line, start) = (self.line, self.tokens.span().end);
        let closer = [b"]", &*b"=".repeat(level), b"]"].concat();
        let length = memchr::memmem::find(self.tokens.remainder(), &closer);
        let (mut text, mut at) = (Vec::new(), start);
        let end = length.map_or(self.source.len(), |length| start + length);
        while let Some(run) = memchr::memchr2(b'\n', b'\r', &self.source[at..end]) {
            text.extend(&self.source[at..at + run]);
            text.push(b'\n');
            at = self.newline(at + run);
        }
        if length.is_none() {
            return self.fail_at_end(&format!("unfinished long {what} (starting at line {line})"));
        }
        text.extend(&self.source[at..end]);
        self.tokens.bump(end - start + closer.len());
        Ok(text)
    }

    /// Counts the line ending at `at`, and says where it ends.
    fn newline(&mut self, at: usize) -> usize {
        self.line += 1;
        at + 1 + usize::from(matches!(self.source[at..], [b'\n', b'\r', ..] | [b'\r', b'\n', ..]))
    }

    fn string(&mut self) -> Parsed<Str> {
        let (source, start) = (self.source, self.tokens.span().end);
        let (quote, mut at, mut text) = (source[start - 1], start, Vec::new());
        loop {
            let is_plain = |&&it: &&u8| it != quote && !matches!(it, b'\\' | b'\n' | b'\r');
            let end = at + source[at..].iter().take_while(is_plain).count();
            match source.get(end) {
                None => return self.fail_at_end("unfinished string"),
                Some(b'\n' | b'\r') => return self.fail("unfinished string", end),
                Some(b'\\') => {
                    text.extend(&source[at..end]);
                    at = self.escape(end + 1, &mut text)?;
                }
                Some(_) => {
                    self.tokens.bump(end + 1 - start);
                    if at == start {
                        return Ok(self.intern(&source[start..end]));
                    }
                    text.extend(&source[at..end]);
                    return Ok(self.intern_any(text.into()));
                }
            }
        }
    }

    /// Appends what the escape at `at`, after its backslash, stands for, and says where it ends.
    fn escape(&mut self, mut at: usize, text: &mut Vec<u8>) -> Parsed<usize> {
        let source = self.source;
        let digit = |at: usize, base| char::from(*source.get(at)?).to_digit(base);
        let hex =
            |at| digit(at, 16).map_or_else(|| self.fail("hexadecimal digit expected", at + 1), Ok);
        let Some(&letter) = source.get(at) else { return Ok(at) };
        match letter {
            b'\n' | b'\r' => {
                text.push(b'\n');
                return Ok(self.newline(at));
            }
            b'z' => {
                at += 1;
                while let Some(&space) = source.get(at).filter(|&&it| numeral::is_space(it)) {
                    at = if matches!(space, b'\n' | b'\r') { self.newline(at) } else { at + 1 };
                }
                return Ok(at);
            }
            b'x' => {
                text.push((hex(at + 1)? << 4 | hex(at + 2)?) as u8);
                at += 2;
            }
            b'u' => {
                if source.get(at + 1) != Some(&b'{') {
                    return self.fail("missing '{'", at + 2);
                }
                let mut code = hex(at + 2)?;
                at += 3;
                while let Some(digit) = digit(at, 16) {
                    (code, at) = (code << 4 | digit, at + 1);
                    if code > char::MAX.into() {
                        return self.fail("UTF-8 value too large", at);
                    }
                }
                if source.get(at) != Some(&b'}') {
                    return self.fail("missing '}'", at + 1);
                }
                encode_utf8(text, code);
            }
            b'0'..=b'9' => {
                let end = (at..at + 3).find(|&at| digit(at, 10).is_none()).unwrap_or(at + 3);
                match numeral::digits(&source[at..end], 10).and_then(|it| it.try_into().ok()) {
                    Some(byte) => text.push(byte),
                    None => return self.fail("decimal escape too large", end + 1),
                }
                return Ok(end);
            }
            _ => match br#"abfnrtv\"'"#.iter().position(|&it| it == letter) {
                Some(index) => text.push(b"\x07\x08\x0c\n\r\t\x0b\\\"'"[index]),
                None => return self.fail("invalid escape sequence", at + 1),
            },
        }
        Ok(at + 1)
    }
}
