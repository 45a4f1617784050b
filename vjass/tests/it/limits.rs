//! Both sides of each limit.

use vjass::limits::*;

use crate::{Loaded, function, source};

/// Checks that a program of size `limit` compiles, and that one more gets an error with `part`.
#[track_caller]
fn has_limit(limit: usize, part: &str, program: impl Fn(usize) -> String) {
    assert!(Loaded::new().compile(&[source("a.j", &program(limit))]).output.is_some());
    refused(part, &program(limit + 1));
}

#[track_caller]
fn refused(part: &str, text: &str) {
    let compiled = Loaded::new().compile(&[source("a.j", text)]);
    let messages = Vec::from_iter(compiled.diagnostics.iter().map(|it| &it.message));
    assert!(
        compiled.output.is_none() && messages.iter().any(|it| it.contains(part)),
        "{messages:?}"
    );
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

#[test]
fn nesting() {
    let parentheses =
        |n: usize| function("F", &format!("return {}1{}", "(".repeat(n - 1), ")".repeat(n - 1)));
    has_limit(MAX_NESTING, "nested over", parentheses);
    refused("nested over", &parentheses(100_000));
    let members = |n: usize| {
        format!(
            "struct S\nS s\nendstruct\n{}",
            function("F", &format!("return S(0){}", ".s".repeat(n - 2)))
        )
    };
    has_limit(MAX_NESTING, "nested over", members);
    let zinc = |body: String| format!("//! zinc\nlibrary L {{ function F() {body} }}\n//! endzinc");
    let blocks = |n: usize| zinc("{".repeat(n - 1) + &"}".repeat(n - 1));
    has_limit(MAX_NESTING, "nested over", blocks);
    refused("nested over", &blocks(50_000));
    let family = |n| {
        "struct S0\nendstruct\n".to_owned()
            + &each(n - 1, |i| format!("struct S{} extends S{i}\nendstruct\n", i + 1))
    };
    has_limit(MAX_NESTING, "`extends` nests", family);
}

#[test]
fn long_chains_are_not_nesting() {
    let sum = function("F", &format!("call I2S(1{})", " + 1".repeat(5_000)));
    let arms = format!(
        "//! zinc\nlibrary L {{ function F() {{ {} F(); }} }}\n//! endzinc",
        "if (true) F(); else ".repeat(5_000)
    );
    let libraries = "library L0\nendlibrary\n".to_owned()
        + &each(5_000, |i| format!("library L{} requires L{i}\nendlibrary\n", i + 1));
    for text in [sum, arms, libraries] {
        assert!(Loaded::new().compile(&[source("a.j", &text)]).output.is_some());
    }
}

#[test]
fn expansions() {
    let run = |i| format!("//! runtextmacro M{i}()\n");
    let define = |i, body: String| format!("//! textmacro M{i}\n{body}//! endtextmacro\n");
    let chain = |n: usize, times| {
        define(0, String::new())
            + &each(n - 1, |i| define(i + 1, run(i).repeat(times)))
            + &run(n - 1)
    };
    has_limit(MAX_EXPANSION_DEPTH, "text macros nest", |n| chain(n, 1));
    refused("16 MiB", &chain(60, 2));
    refused("never end", &(define(0, run(0)) + &run(0)));
    let modules = |n: usize| {
        let inner = each(n - 1, |i| format!("module M{i}\nimplement M{}\nendmodule\n", i + 1));
        format!(
            "{inner}module M{}\nimplement M0\nendmodule\nstruct S\nimplement M0\nendstruct",
            n - 1
        )
    };
    has_limit(MAX_EXPANSION_DEPTH, "modules nest", modules);
}

#[test]
fn imports() {
    let mut loaded = Loaded::new();
    let file = |i: usize| source(&i.to_string(), &format!("//! import \"{}\"", i + 1));
    for (last, fits) in [(MAX_IMPORT_DEPTH, true), (MAX_IMPORT_DEPTH + 1, false)] {
        loaded.files = (1..last).map(file).chain([source(&last.to_string(), "")]).collect();
        assert_eq!(loaded.compile(&[file(0)]).output.is_some(), fits);
    }
}

#[test]
fn sizes_and_counts() {
    has_limit(MAX_ARRAY_SIZE as usize, "size is over", |n| {
        format!("globals\nreal array a[{n}]\nendglobals")
    });
    has_limit(MAX_STRUCTS, "8190 structs", |n| {
        each(n, |i| format!("struct S{i} extends array\nendstruct\n"))
    });
    has_limit(MAX_PREFIX_BYTES, "name is over", |n| format!("struct {}\nendstruct", "S".repeat(n)));
    has_limit(MAX_PREFIX_BYTES / 2 + 1, "name is over", |n| {
        "scope A\n".repeat(n) + &"endscope\n".repeat(n)
    });
    has_limit(MAX_PARAMETERS, "parameters", |n| {
        format!("native N takes real a{} returns nothing", each(n - 1, |i| format!(", real a{i}")))
    });
}

#[test]
fn inlining_stops_before_it_doubles_for_ever() {
    let step = |i: usize| {
        format!(
            "function F{} takes nothing returns integer\nreturn F{i}() + F{i}()\nendfunction\n",
            i + 1
        )
    };
    let text = "function F0 takes nothing returns integer\nreturn 1\nendfunction\n".to_owned()
        + &each(100, step);
    assert!(crate::jass(&text).lines().all(|line| line.len() < 3 * MAX_INLINED_BYTES));
}
