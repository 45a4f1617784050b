//! What one file leaves for the next.

use jass_parser::hir::{Callee, Type};
use jass_parser::{Mode, Source, Token, string_hash, tokens};

use crate::{add, body, globals, library, summary};

#[test]
fn declarations_can_be_looked_up() {
    fn shared(_: &(impl Send + Sync)) {}
    let mut scope = library();
    add(&mut scope, globals("constant real R = 1\nunit array us"), Mode::Game);
    shared(&scope);

    let [unit, widget] = ["unit", "widget"].map(|name| scope.find_type(name).unwrap());
    assert!(scope.extends(unit, widget) && !scope.extends(widget, unit));
    assert_eq!(scope.type_names().nth(5), Some("handle"));
    let us = &scope.globals()[scope.find_global("us").unwrap().index()];
    assert_eq!((us.ty, us.array, us.constant, us.initialised), (unit, true, false, false));
    assert_eq!(scope.source(us.file).line(us.line), Some(&b"unit array us"[..]));
    assert_eq!(scope.signature(scope.find_callee("I2S").unwrap()).returns, Type::String);
    assert_eq!(scope.find_global("I2S"), None);
}

#[test]
fn errors_do_not_spread_to_later_files() {
    let mut scope = library();
    let first = globals("nosuch a\ninteger b = (") + "function F takes oops\nendfunction";
    assert_eq!(add(&mut scope, first, Mode::Game).diagnostics.len(), 3);
    let later = add(&mut scope, body("set a = b\ncall F(a)"), Mode::Game);
    assert_eq!(summary(&later.diagnostics), "");
}

#[test]
fn a_prelude_gives_way() {
    let mut scope = library();
    let natives = ["A", "B", "C", "D", "Print"]
        .map(|n| format!("native {n} takes nothing returns nothing\n"));
    assert!(scope.add_prelude(Source::new("prelude", natives.concat().as_bytes())).unit.is_some());
    let kept = scope.find_callee("A");

    let text = natives[0].clone()
        + &globals("real B")
        + &body("call D()\ncall Print(\"\")").replace("main", "C");
    assert_eq!(summary(&add(&mut scope, text, Mode::Strict).diagnostics), "");
    assert_eq!(scope.find_callee("A"), kept);
    assert!(scope.find_global("B").is_some());
    assert!(matches!(scope.find_callee("C"), Some(Callee::Function(_))));
}

#[test]
fn a_native_declared_again_keeps_its_id() {
    let mut scope = library();
    let first = scope.find_callee("Print");
    add(&mut scope, "native Print takes string s returns nothing", Mode::Game);
    assert_eq!(scope.find_callee("Print"), first);
}

#[test]
fn every_kind_of_line_break_counts_once() {
    let source = Source::new("", &b"a\nb\r\nc\r\rd\r\r\ne"[..]);
    let lines: Vec<_> =
        (0..8).map(|n| source.line(n).map(|line| str::from_utf8(line).unwrap())).collect();
    assert_eq!(
        lines,
        [None, Some("a"), Some("b"), Some("c"), Some(""), Some("d"), Some("e"), None]
    );
}

#[test]
fn tokens_cover_comments_and_faults() {
    use Token::{Comment, If, Integer, Newline, Then, UnclosedString, Unknown};
    let kinds: Vec<_> = tokens(b"if$1then ?// a\n\"b").map(|(kind, _)| kind).collect();
    assert_eq!(kinds, [If, Integer, Then, Unknown, Comment, Newline, UnclosedString]);
}

#[test]
fn string_hashes_are_the_games() {
    assert_eq!([&b""[..], b"a", b"A"].map(string_hash), [0, -1587459251, -1587459251]);
}
