//! Finds a file's tests from its words alone, so that a filter compiles only the files it wants.

use std::collections::BTreeMap;

use jass_parser::{Source, Token, tokens};

pub(super) const PREFIX: &str = "test_";
pub(super) const MOCK: &str = "mock_";
/// The function of a test file that runs before its tests.
pub const SETUP: &str = "setup";

fn words(source: &Source) -> Vec<(Token, &[u8])> {
    let text = source.bytes();
    tokens(text).map(|(token, span)| (token, &text[span.range()])).collect()
}

/// Whether a file calls a function, hands it on as `code`, or names it to `ExecuteFunc`.
pub(super) fn is_called(source: &Source, function: &str) -> bool {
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
        let &[(Token::Function, _), (Token::Name, word), (Token::Takes, _), (first, _)] = header
        else {
            return None;
        };
        let name = String::from_utf8_lossy(word);
        let lower = name.to_ascii_lowercase();
        let looks_like_one = lower.starts_with(PREFIX)
            || first == Token::Nothing
                && (lower.starts_with("test")
                    || lower.ends_with("_test")
                    || name.ends_with("Test"));
        let is_stray = looks_like_one && mentions[word] == 1 && !name.starts_with(MOCK);
        (name.starts_with(PREFIX) || is_stray).then(|| name.into())
    };
    words.windows(4).filter_map(test).collect()
}
