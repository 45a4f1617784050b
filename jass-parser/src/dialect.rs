//! Recognises files that are not JASS, so that they get one message instead of hundreds.

use crate::diagnostic::{Problem, quoted};
use crate::limits::{MAX_SOURCE_BYTES, MAX_TOKENS};
use crate::{Span, Token, tokens};

/// Why the bytes cannot be a script at all, if they cannot.
pub fn unreadable(bytes: &[u8]) -> Option<Problem> {
    let problem = |message: &str| Problem::new(Span::default(), message);
    let start = &bytes[..bytes.len().min(512)];
    let is_binary = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    Some(match bytes {
        _ if bytes.len() > MAX_SOURCE_BYTES => problem(&format!(
            "this file is over the limit of {} MiB a script",
            MAX_SOURCE_BYTES >> 20
        )),
        _ if bytes.len() > MAX_TOKENS && tokens(bytes).nth(MAX_TOKENS).is_some() => {
            problem(&format!("this file is over the limit of {MAX_TOKENS} tokens a script"))
        }
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=255, 0, 1..=255, 0, ..]
        | [0, 1..=255, 0, 1..=255, ..] => {
            problem("this file is in UTF-16, which the game cannot read").help("save it as UTF-8")
        }
        [b'H', b'M', b'3', b'W', 0, ..] | [b'M', b'P', b'Q', 0x1a, ..] => {
            problem("this file is a map archive, not a script")
        }
        _ if start.iter().filter(is_binary).count() > 8 + start.len() / 16
            && memchr::memmem::find(bytes, b"endfunction").is_none() =>
        {
            problem("this file is binary, not a script")
        }
        _ => return None,
    })
}

/// The other language that a script with errors is written in, if it shows signs of one.
pub(crate) fn foreign(name: &str, bytes: &[u8]) -> Option<Problem> {
    match &*name.rsplit('.').next()?.to_ascii_lowercase() {
        "lua" => return Some(lua(Span::default())),
        "wurst" => {
            let problem = Problem::new(Span::default(), "this script is Wurst, not JASS");
            return Some(problem.help("build the project first, and give the map that it makes"));
        }
        _ => {}
    }
    let has_jass_blocks = [&b"endfunction"[..], b"endglobals", b" takes "]
        .iter()
        .any(|word| memchr::memmem::find(bytes, word).is_some());
    let mut line = Vec::new();
    for (token, span) in tokens(bytes).chain([(Token::Newline, Span::default())]) {
        if token != Token::Newline {
            if line.len() < 4 {
                line.push((token, &bytes[span.range()], span));
            }
            continue;
        }
        if let Some(&(_, first, span)) = line.first() {
            if let Some(feature) = vjass_feature(&line) {
                return Some(
                    Problem::new(span, format!("{} is vJASS, not JASS", quoted(feature))).help(
                        "compile the script with JassHelper first, or use the map that the editor saved",
                    ),
                );
            }
            if !has_jass_blocks && is_lua(first, &line) {
                return Some(lua(span));
            }
        }
        line.clear();
    }
    None
}

fn lua(span: Span) -> Problem {
    Problem::new(span, "this script is Lua, not JASS")
        .help("a file of Lua ends in .lua, and goes to `run`, `check` or `test`")
}

/// The first few tokens of a line, with their text.
type Words<'a> = [(Token, &'a [u8], Span)];

fn vjass_feature<'a>(line: &Words<'a>) -> Option<&'a [u8]> {
    const KEYWORDS: [&str; 11] = [
        "library",
        "library_once",
        "scope",
        "struct",
        "interface",
        "module",
        "method",
        "private",
        "public",
        "static",
        "implement",
    ];
    const DIRECTIVES: [&str; 5] =
        ["//! zinc", "//! textmacro", "//! runtextmacro", "//! import", "//! inject"];
    match *line {
        [(Token::Name, word, _), (next, ..), ..] if next == Token::Name || next.is_keyword() => {
            KEYWORDS.iter().any(|keyword| keyword.as_bytes() == word).then_some(word)
        }
        [(Token::Comment, text, _)] => DIRECTIVES
            .iter()
            .map(|directive| directive.as_bytes())
            .find(|directive| text.starts_with(directive)),
        _ => None,
    }
}

fn is_lua(first: &[u8], line: &Words<'_>) -> bool {
    let kinds: Vec<Token> = line.iter().map(|word| word.0).collect();
    match kinds[..] {
        [Token::Function, Token::Name, Token::OpenParen, ..]
        | [Token::Local, Token::Function, ..]
        | [Token::Minus, Token::Minus, ..] => true,
        [Token::Name, Token::Assign, ..] => line.get(2).is_some_and(|value| value.1 == b"nil"),
        [Token::Name] => first == b"end",
        _ => false,
    }
}
