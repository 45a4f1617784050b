//! Both sides of each limit, and input far beyond them.

use jass_parser::limits::{
    MAX_BLOCK_DEPTH, MAX_CHAIN, MAX_DIAGNOSTICS, MAX_NESTING, MAX_SOURCE_BYTES, MAX_TOKENS,
    MAX_TYPE_DEPTH,
};

use crate::{body, check, globals};

/// Checks that `script(limit)` is sound, and that one more, or many more, is one error.
fn assert_limit(limit: usize, message: &str, script: impl Fn(usize) -> String) {
    assert_eq!(check(script(limit)), "");
    for size in [limit + 1, 200_000] {
        let shown = check(script(size));
        assert!(shown.contains(message) && shown.lines().count() == 1, "{size}: {shown}");
    }
}

#[test]
fn nested_expressions() {
    for (open, close) in [("(", ")"), ("-", ""), ("a[", "]")] {
        assert_limit(MAX_NESTING as usize, "nested more than 1000 deep", |n| {
            globals(&format!("integer array a\ninteger n = {}1{}", open.repeat(n), close.repeat(n)))
        });
    }
}

#[test]
fn chains() {
    assert_limit(MAX_CHAIN as usize, "chains more than 10000", |n| {
        globals(&format!("integer n = 1{}", "+1".repeat(n)))
    });
}

#[test]
fn nested_blocks() {
    for (open, close) in [("loop\n", "endloop\n"), ("if true then\n", "endif\n")] {
        assert_limit(MAX_BLOCK_DEPTH, "nested more than 1000 deep", |n| {
            body(&(open.repeat(n) + &close.repeat(n)))
        });
    }
}

#[test]
fn file_size() {
    let comment = |size: usize| "/".repeat(size);
    assert_eq!(check(comment(MAX_SOURCE_BYTES)), "");
    assert!(check(comment(MAX_SOURCE_BYTES + 1)).contains("limit of 64 MiB"));
}

#[test]
#[ignore = "slow"]
fn tokens_of_a_file() {
    let breaks = |count: usize| " \n".repeat(count);
    assert_eq!(check(breaks(MAX_TOKENS)), "");
    assert!(check(breaks(MAX_TOKENS + 1)).contains("limit of 16777216 tokens"));
}

#[test]
fn type_ancestry() {
    let chain = |n: usize| -> String {
        let links = (1..n).map(|n| format!("type t{n} extends t{}\n", n - 1));
        "type t0 extends handle\n".to_owned() + &links.collect::<String>()
    };
    assert_eq!(check(chain(MAX_TYPE_DEPTH)), "");
    assert_eq!(
        check(chain(MAX_TYPE_DEPTH + 1)),
        "101: Error: this type has more than 100 ancestors"
    );
}

#[test]
fn elseif_does_not_nest() {
    let arms = "elseif false then\n".repeat(20_000);
    assert_eq!(check(body(&format!("if true then\n{arms}endif"))), "");
}

#[test]
fn unclosed_parentheses_are_one_error() {
    let text = globals(&format!("integer n = {}", "(".repeat(200_000)));
    assert_eq!(check(text), "2: Error: expected an expression, found the end of the line");
}

#[test]
fn errors_are_capped() {
    let shown = check(body(&"call Print(1)\n".repeat(MAX_DIAGNOSTICS + 7)));
    assert_eq!(shown.lines().count(), MAX_DIAGNOSTICS + 1);
    assert!(shown.ends_with("52: Error: 7 more errors not shown, from here on"), "{shown}");
    for line in ["?\n", "word\n"] {
        let shown = check(body(&line.repeat(200_000)));
        assert!(shown.ends_with("951 more errors not shown, from here on"), "{shown}");
    }
}
