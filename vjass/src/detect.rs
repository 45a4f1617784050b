//! Quick looks at a text, which need no parsing.

use jass_parser::{Token, tokens};
use logos::Logos;

use crate::read::Directive;
use crate::token::Kind;

/// Whether a script holds anything that only vJASS or Zinc has, or has its globals or natives where
/// only they allow. JASS that the game accepts never does.
pub fn is_vjass(bytes: &[u8]) -> bool {
    scan(bytes, true)
}

/// Whether a script holds syntax that only vJASS or Zinc has.
pub fn has_own_syntax(bytes: &[u8]) -> bool {
    scan(bytes, false)
}

fn scan(bytes: &[u8], minds_order: bool) -> bool {
    // Other languages have dots too.
    let is_like_jass = memchr::memmem::find(bytes, b"endfunction").is_some();
    let (mut head, mut before) = ((Token::Newline, &b""[..]), (Token::Newline, 0));
    let (mut nth, mut has_array, mut has_globals, mut has_code) = (0, false, false, false);
    for (token, span) in tokens(bytes) {
        let text = &bytes[span.range()];
        let is_word = token == Token::Name || token.is_keyword();
        let found = match (token, nth) {
            (Token::Comment, 0) => Directive::of(text).is_some_and(|it| is_directive(it.name)),
            (Token::Star, _) => before == (Token::Slash, span.start),
            (Token::Unknown, _) => is_like_jass && matches!(text, b"." | b":"),
            (Token::OpenBracket, _) => has_array,
            (Token::Globals, 0) => minds_order && (has_globals || has_code),
            (Token::Native, _) => minds_order && has_code,
            (_, 1) if is_word && head.0 == Token::Name => is_head(head.1),
            (Token::Name, 2) if head.0 == Token::Function => before.0 == Token::Name,
            (Token::Name, 2) if head.0 == Token::Constant => {
                bytes[..before.1 as usize].ends_with(b" key")
            }
            _ => false,
        };
        if found {
            return true;
        }
        head = if nth == 0 { (token, text) } else { head };
        has_array = token == Token::Array || has_array && token != Token::Newline;
        has_globals |= token == Token::Globals;
        has_code |= token == Token::EndFunction;
        (before, nth) = ((token, span.end), if token == Token::Newline { 0 } else { nth + 1 });
    }
    false
}

fn is_head(word: &[u8]) -> bool {
    #[rustfmt::skip]
    const HEADS: [&str; 13] = [
        "hook", "implement", "interface", "key", "library", "library_once", "method", "module",
        "private", "public", "scope", "static", "struct",
    ];
    HEADS.iter().any(|head| head.as_bytes() == word)
}

fn is_directive(name: &[u8]) -> bool {
    const NAMES: &str = "import inject novjass runtextmacro textmacro textmacro_once zinc";
    NAMES.split(' ').any(|known| known.as_bytes() == name)
}

/// Whether a block, a comment or a string is still open at the end of an entry at a prompt, so that
/// more lines should follow.
pub fn is_incomplete(bytes: &[u8]) -> bool {
    // An outer block ends whatever was left open inside it, so that the error can be shown.
    let (mut directives, mut containers, mut statements) = (0_u32, 0_u32, 0_u32);
    let mut line = Vec::new();
    let mut lexer = Kind::lexer(bytes);
    loop {
        let kind = lexer.next();
        match kind {
            Some(Ok(Kind::Unclosed)) => return true,
            Some(Ok(Kind::BlockComment)) => {}
            Some(Ok(Kind::Comment)) => match Directive::of(lexer.slice()).map(|it| it.name) {
                Some(b"zinc" | b"textmacro" | b"textmacro_once" | b"novjass") => directives += 1,
                Some(b"endzinc" | b"endtextmacro" | b"endnovjass") => {
                    directives = directives.saturating_sub(1)
                }
                _ => {}
            },
            Some(Ok(Kind::Newline)) | None if directives == 0 => {
                let is_modifier = |it: &&&[u8]| {
                    matches!(**it, b"private" | b"public" | b"static" | b"constant" | b"debug")
                };
                let is_name = |word: &[u8]| word[0].is_ascii_alphabetic();
                match line[line.iter().take_while(is_modifier).count()..] {
                    [
                        b"library" | b"library_once" | b"scope" | b"struct" | b"interface"
                        | b"module",
                        name,
                        ..,
                    ] if is_name(name) => containers += 1,
                    [
                        b"endlibrary" | b"endscope" | b"endstruct" | b"endinterface" | b"endmodule",
                        ..,
                    ] => {
                        (containers, statements) = (containers.saturating_sub(1), 0);
                    }
                    [b"function", b"interface", ..] => {}
                    [b"function", _, _, ..] | [b"globals" | b"if" | b"loop", ..] => statements += 1,
                    [b"endfunction" | b"endglobals", ..] => statements = 0,
                    [b"endif" | b"endloop", ..] => statements = statements.saturating_sub(1),
                    _ => {}
                }
                line.clear();
            }
            Some(_) if directives == 0 => line.push(lexer.slice()),
            _ => {}
        }
        if kind.is_none() {
            return directives + containers + statements > 0;
        }
    }
}
