//! Finds a file's tests from its words alone, so that a filter compiles only the files it wants.

use std::collections::{BTreeMap, BTreeSet};

use jass_parser::hir::FunctionId;
use jass_parser::{Source, Token, tokens};
use natives::{LuaOutline, Script};

pub(super) const PREFIX: &str = "test_";
pub(super) const MOCK: &str = "mock_";
/// The function of a test file that runs before its tests.
pub const SETUP: &str = "setup";

/// The tokens of a file, without the `/* */` comments of vJASS.
fn words(source: &Source) -> Vec<(Token, &[u8])> {
    let (mut rest, mut words) = (source.bytes(), Vec::new());
    'text: loop {
        for (token, span) in tokens(rest) {
            if let Some(comment) = rest[span.start as usize..].strip_prefix(b"/*") {
                rest = after_comment(comment);
                continue 'text;
            }
            words.push((token, &rest[span.range()]));
        }
        return words;
    }
}

/// What follows the end of a comment, in which others may nest.
fn after_comment(mut text: &[u8]) -> &[u8] {
    let mut open = 1_u32;
    while open > 0 {
        (open, text) = match text {
            [b'/', b'*', rest @ ..] => (open + 1, rest),
            [b'*', b'/', rest @ ..] => (open - 1, rest),
            [_, rest @ ..] => (open, rest),
            [] => (0, text),
        };
    }
    text
}

/// The functions and static methods of a script's last file that its author called `test_NAME`,
/// whatever library or struct has added to their names.
pub(super) fn written_tests(script: &Script) -> impl Iterator<Item = (&str, FunctionId)> {
    let functions = (0..).map(FunctionId).zip(script.scope().functions());
    let own = functions.filter(|(_, it)| it.file == script.last_file());
    own.filter_map(|(id, signature)| {
        let at = script.resolve(script.place_of(id));
        let (line, given) = (at.text()?, script.last_given()?);
        let mut endings = at.function.match_indices(PREFIX).map(|(start, _)| &at.function[start..]);
        let is_word = |name: &&str| tokens(line).any(|it| &line[it.1.range()] == name.as_bytes());
        let name = match at.function.rsplit('.').next() {
            Some(member) if member.starts_with(PREFIX) => member,
            _ => endings.find(is_word)?,
        };
        let is_method = at.function.contains('.') && !signature.params.is_empty();
        (!at.is_generated && !is_method && at.file.name() == given.name()).then_some((name, id))
    })
}

/// Whether a file calls a function, hands it on as `code`, or names it to `ExecuteFunc`.
pub(super) fn is_called(source: &Source, function: &str) -> bool {
    if let Some(lua) = LuaOutline::of(source) {
        return lua.reads.contains(function);
    }
    let (name, quoted) = (function.as_bytes(), format!("\"{function}\""));
    words(source).windows(3).any(|three| match *three {
        [(Token::Function, _), (_, word), (next, _)] => word == name && next != Token::Takes,
        [(_, b"ExecuteFunc"), _, (_, word)] => word == quoted.as_bytes(),
        [(_, word), (_, b"("), _] => word == name,
        _ => false,
    })
}

/// The functions whose names start with `test_`, in order, and among them those that were surely
/// meant as tests: one such as `Test_x`, `testX` or `x_test` that nothing calls. Those fail.
pub fn test_names(source: &Source) -> Vec<String> {
    if let Some(LuaOutline { mut functions, .. }) = LuaOutline::of(source) {
        let mut seen = BTreeSet::new();
        functions.retain(|name| {
            let is_stray = || looks_like_a_test(name) && is_written_once(source, name);
            (name.starts_with(PREFIX) || is_stray()) && seen.insert(name.clone())
        });
        return functions;
    }
    let words = words(source);
    let mut mentions = BTreeMap::<&[u8], u32>::new();
    for &(token, word) in &words {
        // `ExecuteFunc` calls by name.
        let name = word.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
        if let Some(name) = name.or((token == Token::Name).then_some(word)) {
            *mentions.entry(name).or_default() += 1;
        }
    }
    let test = |header: &[(Token, &[u8])]| {
        let (word, first) = match *header {
            [(Token::Function, _), (Token::Name, word), (Token::Takes, _), (first, _)] => {
                (word, first)
            }
            // A function of Zinc, and a static method.
            [(Token::Function, _), (Token::Name, word), (Token::OpenParen, _), _] => {
                (word, Token::Unknown)
            }
            [(_, b"static"), (_, b"method"), (Token::Name, word), _]
                if word.starts_with(PREFIX.as_bytes()) =>
            {
                (word, Token::Unknown)
            }
            _ => return None,
        };
        let name = String::from_utf8_lossy(word);
        let looks_like_one = name.to_ascii_lowercase().starts_with(PREFIX)
            || first == Token::Nothing && looks_like_a_test(&name);
        let is_stray = looks_like_one && mentions[word] == 1 && !name.starts_with(MOCK);
        (name.starts_with(PREFIX) || is_stray).then(|| name.into())
    };
    words.windows(4).filter_map(test).collect()
}

fn looks_like_a_test(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    !name.starts_with(MOCK)
        && !name.contains(['.', ':'])
        && (lower.starts_with("test") || lower.ends_with("_test") || name.ends_with("Test"))
}

fn is_written_once(source: &Source, name: &str) -> bool {
    let words = source.bytes().split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    words.filter(|&word| word == name.as_bytes()).count() == 1
}
