//! Puts a syntax error into words.

use jass_parser::{closest, quoted};

use super::ast::{Fault, Word};
use super::keywords::LONE;
use crate::compiler::Compiler;
use crate::places::{Pos, Site, UseId};
use crate::token::Kind;

impl Fault {
    pub(crate) fn report(&self, cx: &mut Compiler, via: Option<UseId>) {
        let mut error = cx.error(Site { pos: self.pos, via }, self.message.clone());
        if let Some(help) = self.help {
            error.help(help);
        }
    }
}

/// The token that a terminal stands for, as its author wrote it.
fn spelling(cx: &Compiler, (kind, at): (Kind, u32)) -> String {
    let token = cx.ast.tokens[at as usize];
    let (file, span) = cx.places.span(token.pos);
    match cx.names.bytes(token.sym) {
        _ if kind == Kind::Newline => "the end of the line".to_owned(),
        [] => quoted(&cx.places.sources[file.index()].bytes()[span.range()]),
        text => quoted(text),
    }
}

/// Explains why a line, which ends with its break, cannot go on with its terminal `at`.
pub(super) fn in_vjass(
    cx: &Compiler,
    line: &[(Kind, u32)],
    at: usize,
    expected: &[String],
) -> Fault {
    let pos = |at: usize| cx.ast.pos(Word(line[at].1));
    if let Some(keyword) = misspelt_keyword(cx, line) {
        let message =
            format!("{} is not a keyword: did you mean `{keyword}`?", spelling(cx, line[0]));
        return Fault { pos: pos(0), message, help: None };
    }
    let is_bare = line[0].0 == Kind::Do && at == 1;
    let wanted =
        if is_bare { "a statement or a declaration".to_owned() } else { describe(expected) };
    let help = match line[at].0 {
        Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace => {
            Some("this is vJASS; Zinc goes between `//! zinc` and `//! endzinc`")
        }
        Kind::AndAnd | Kind::OrOr | Kind::Bang => Some("vJASS has `and`, `or` and `not`"),
        Kind::AddAssign | Kind::SubtractAssign | Kind::MultiplyAssign | Kind::DivideAssign => {
            Some("write it out, as in `set a = a + b`")
        }
        Kind::Assign if matches!(line[0].0, Kind::If | Kind::ElseIf | Kind::ExitWhen) => {
            Some("compare with `==`")
        }
        Kind::Initializer => Some("`initializer` goes before `requires`"),
        _ => None,
    };
    let message = format!("expected {wanted}, found {}", spelling(cx, line[at]));
    Fault { pos: pos(at), message, help }
}

fn misspelt_keyword<'a>(cx: &'a Compiler, line: &[(Kind, u32)]) -> Option<&'a str> {
    const HEADS: [&str; 14] = [
        "call",
        "exitwhen",
        "function",
        "implement",
        "interface",
        "library",
        "local",
        "method",
        "module",
        "private",
        "public",
        "return",
        "static",
        "struct",
    ];
    let [(Kind::Name, first), (Kind::Name, _), ..] = *line else { return None };
    let lone = LONE.iter().map(|&word| cx.names.str(word));
    closest(cx.names.str(cx.ast.sym(Word(first))), HEADS.into_iter().chain(lone))
}

/// Explains why Zinc cannot go on with its terminal `at`, which may be past the last.
pub(super) fn in_zinc(cx: &Compiler, all: &[(Kind, u32)], at: usize, expected: &[String]) -> Fault {
    let pos = |at: usize| -> Pos { cx.ast.pos(Word(all[at].1)) };
    let Some(&found) = all.get(at) else {
        let mut open = Vec::new();
        for (nth, terminal) in all.iter().enumerate() {
            match terminal.0 {
                Kind::OpenBrace => open.push(nth),
                Kind::CloseBrace => _ = open.pop(),
                _ => {}
            }
        }
        let (nth, message) = match open.pop() {
            Some(nth) => (nth, "this is not closed".to_owned()),
            None => (at - 1, format!("expected {} after this", describe(expected))),
        };
        return Fault { pos: pos(nth), message, help: None };
    };
    let is_on_a_new_line = cx.ast.tokens[found.1 as usize - 1].kind.ends_line();
    if is_on_a_new_line && expected.iter().any(|it| it == "\";\"") {
        return Fault {
            pos: pos(at - 1),
            message: "expected `;` after this".to_owned(),
            help: None,
        };
    }
    let message = format!("expected {}, found {}", describe(expected), spelling(cx, found));
    Fault { pos: pos(at), message, help: None }
}

/// Sums up the grammar's terminals, where keywords and signs are in double quotes.
fn describe(expected: &[String]) -> String {
    const GO_ON: [&str; 17] = [
        "and", "or", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%", ".", ":", "[", "(",
    ];
    let has = |terminal: &str| expected.iter().any(|it| it.trim_matches('"') == terminal);
    if has("return") {
        return "a statement".to_owned();
    } else if has("struct") {
        return "a declaration".to_owned();
    } else if has("literal") {
        return "an expression".to_owned();
    }
    let bare = expected.iter().map(|it| it.trim_matches('"'));
    let has_stray_sign = has("array") && has("=");
    let bare = bare.filter(|it| !has_stray_sign || *it != "=");
    let mut words =
        Vec::from_iter(bare.filter(|it| !has(":") || !GO_ON.contains(it)).map(|it| match it {
            "name" => "a name".to_owned(),
            "newline" => "the end of the line".to_owned(),
            _ => format!("`{it}`"),
        }));
    match words.pop() {
        None => "something else".to_owned(),
        Some(last) if words.is_empty() => last,
        Some(last) => format!("{} or {last}", words.join(", ")),
    }
}
