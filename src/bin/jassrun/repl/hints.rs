//! Declarations in words: for `:type`, and under the line while a call is being typed.

use jass_parser::hir::Callee;
use jass_parser::{Scope, Signature, Token, tokens};
use natives::Script;

use super::completion::command_of;

/// How a function, a native, a variable or a type is declared.
pub(super) fn declaration(script: &Script, written: &str) -> Option<String> {
    let (scope, name) = (script.scope(), script.compiled_name(written));
    if name != written && name.contains("__get_") {
        // An operator that is read as a variable is an expression.
        return None;
    } else if let Some(callee) = scope.find_callee(name) {
        let keyword = if let Callee::Native(_) = callee { "native" } else { "function" };
        let signature = scope.signature(callee);
        let header = header(scope, signature, &parameters(scope, signature));
        return Some(format!("{keyword} {}", header.replacen(name, written, 1)));
    } else if let Some(id) = scope.find_global(name) {
        let global = &scope.globals()[id.index()];
        let array = if global.array { " array" } else { "" };
        return Some(format!("{}{array}", scope.type_name(global.ty)));
    }
    let parent = scope.parent(scope.find_type(name)?)?;
    Some(format!("type {name} extends {}", scope.type_name(parent)))
}

/// What a command takes, until some of it is typed.
pub(super) fn operand(line: &str) -> Option<&'static str> {
    command_of(line).filter(|(_, typed)| typed.is_empty()).map(|(command, _)| command.operand)
}

/// The signature of the innermost open call, with brackets around the parameter that is being
/// typed. Parameters far from that one give way until it fits `width`.
pub(super) fn signature(scope: &Scope, typed: &str, width: usize) -> Option<String> {
    let (callee, current) = open_call(scope, typed)?;
    let signature = scope.signature(callee);
    let mut all = parameters(scope, signature);
    if let Some(parameter) = all.get_mut(current) {
        *parameter = format!("[{parameter}]");
    }
    let (mut first, mut end) = (0, all.len());
    loop {
        let dots = |wanted: bool| wanted.then(|| "...".to_owned());
        let shown = dots(first > 0).into_iter().chain(all[first..end].iter().cloned());
        let text = header(scope, signature, &Vec::from_iter(shown.chain(dots(end < all.len()))));
        if text.len() <= width || end - first <= 1 {
            return Some(text);
        } else if first < current {
            first += 1;
        } else {
            end -= 1;
        }
    }
}

/// The innermost call whose parenthesis is open, and how many commas it has had.
fn open_call(scope: &Scope, typed: &str) -> Option<(Callee, usize)> {
    let (mut open, mut name) = (Vec::new(), None);
    for (token, span) in tokens(typed.as_bytes()) {
        match (token, open.last_mut()) {
            (Token::OpenParen, _) => open.push(name.map(|callee| (callee, 0))),
            (Token::CloseParen, _) => _ = open.pop(),
            (Token::Comma, Some(Some((_, commas)))) => *commas += 1,
            (Token::Newline, _) => open.clear(),
            _ => {}
        }
        name = typed.get(span.range()).and_then(|word| scope.find_callee(word));
    }
    open.into_iter().flatten().next_back()
}

fn parameters(scope: &Scope, signature: &Signature) -> Vec<String> {
    let params = signature.params.iter();
    params.map(|it| format!("{} {}", scope.type_name(it.ty), scope.name(it.name))).collect()
}

fn header(scope: &Scope, signature: &Signature, parameters: &[String]) -> String {
    let takes = if parameters.is_empty() { "nothing".into() } else { parameters.join(", ") };
    let (name, returns) = (scope.name(signature.name), scope.type_name(signature.returns));
    format!("{name} takes {takes} returns {returns}")
}

#[cfg(test)]
mod tests {
    use jass_parser::{Mode, Source};

    use super::*;

    #[test]
    fn the_hint_follows_the_open_call() {
        let mut scope = Scope::default();
        let text = "native F takes real a, real b, string c returns real\n\
            native G takes nothing returns real";
        scope.add(Source::new("a.j", text.as_bytes()), Mode::Game);
        for (typed, width, expected) in [
            ("F(", 80, "F takes [real a], real b, string c returns real"),
            ("F(G(), (1 + ", 80, "F takes real a, [real b], string c returns real"),
            ("F(1, 2, \"é,(", 80, "F takes real a, real b, [string c] returns real"),
            ("F(1, G(", 80, "G takes nothing returns real"),
            ("F(1, ", 40, "F takes ..., [real b], ... returns real"),
            ("F(1, 2, 3, 4, ", 0, "F takes ..., string c returns real"),
            ("F(1, 2, 3))", 80, ""),
        ] {
            assert_eq!(signature(&scope, typed, width).unwrap_or_default(), expected, "{typed}");
        }
    }
}
