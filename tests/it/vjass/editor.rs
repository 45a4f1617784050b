//! Rebuilds what the editor gave to JassHelper.
//!
//! A map keeps its text triggers, but has the editor's own globals, GUI triggers and `main` only in
//! the compiled script. They are whatever is there that the text triggers do not account for.

use std::collections::BTreeMap;

use jass_parser::{Scope, Source, Token, tokens};
use vjass::{Options, Program};

pub(super) fn compile(sources: &[Source], scope: &Scope, options: Options) -> vjass::Compiled {
    let mut import = |_: &Source, _: &str| Err("the map does not hold it".to_owned());
    Program::default().compile(sources, scope, options, &mut import)
}

/// The triggers with the editor's code among them. The bytes of `compiled` count as Latin-1.
pub(super) fn script(compiled: &[u8], triggers: &[Source], own: &Program) -> Vec<Source> {
    let text = String::from_iter(compiled.iter().map(|&byte| char::from(byte)));
    let symbol = |name: &str| own.symbol(&name.replace("___", "__"));
    let is_generated = |name: &str| {
        let prefixes = ["s", "sa", "sc", "sg", "si", "st", "sx", "f", "h", "l", "jasshelper"];
        name.split_once("__").is_some_and(|(prefix, _)| prefixes.contains(&prefix))
    };
    let (mut script, mut pending) = (Vec::new(), String::from("globals\n"));
    let mut flush = |pending: &mut String, triggers: &[Source]| {
        let bytes = Vec::from_iter(pending.drain(..).map(|character| character as u8));
        script.push(Source::new("the editor", bytes));
        script.extend_from_slice(triggers);
    };
    let (mut in_globals, mut past_libraries, mut keeping, mut placed) = (false, false, false, 0);
    for line in text.lines() {
        let code = line.split("//").next().unwrap_or_default();
        let words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
        let words = words.filter(|word| !matches!(*word, "" | "constant" | "array"));
        match Vec::from_iter(words)[..] {
            ["globals"] => in_globals = true,
            ["endglobals"] => (in_globals, _) = (false, pending += "endglobals\n"),
            [_, name, ..] if in_globals && symbol(name).is_none() && !is_generated(name) => {
                pending = pending + line + "\n";
            }
            ["function", name, "takes", ..] => {
                past_libraries |= name == "InitGlobals";
                let up_to = match symbol(name) {
                    Some(symbol) if past_libraries && !symbol.generated => {
                        symbol.place.file.index() + 1
                    }
                    None if name == "InitCustomTriggers" => triggers.len(),
                    _ => 0,
                };
                if up_to > placed {
                    flush(&mut pending, &triggers[placed..up_to]);
                    placed = up_to;
                }
                keeping = symbol(name).is_none() && !is_generated(name);
            }
            // In `main`, JassHelper's calls of initializers are the only lines with no indent.
            ["call", name, ..]
                if keeping && line.starts_with("call") && is_initializer(name, &pending) =>
            {
                continue;
            }
            _ => {}
        }
        if keeping {
            pending = pending + &line.replace("h__", "").replace("___", "__") + "\n";
        }
        keeping &= code.trim() != "endfunction";
    }
    flush(&mut pending, &triggers[placed..]);
    script
}

fn is_initializer(name: &str, so_far: &str) -> bool {
    let function = so_far.rsplit("function ").next().unwrap_or_default();
    function.starts_with("main ")
        && function.trim_end().ends_with("InitBlizzard()")
        && name != "InitGlobals"
}

/// Each function's tokens, without what JassHelper chooses at random or adds for safety.
fn functions(script: &[u8]) -> BTreeMap<String, Vec<String>> {
    let (mut all, mut open) = (BTreeMap::new(), Vec::<String>::new());
    for (token, span) in tokens(script) {
        let text = String::from_utf8_lossy(&script[span.range()]).replace("___", "__");
        let text = match text.split_once("_prototype") {
            Some((head, tail)) => format!("{head}{}", tail.trim_start_matches(char::is_numeric)),
            None if text.starts_with("\"jasshelper__init") => String::new(),
            None => text,
        };
        match token {
            Token::Comment | Token::Newline | Token::OpenParen | Token::CloseParen => {}
            Token::Takes => open = open.split_off(open.len() - 1),
            Token::EndFunction => _ = all.insert(open[0].clone(), std::mem::take(&mut open)),
            _ => open.push(text),
        }
    }
    all
}

/// The functions that both scripts have and that differ, and how many are the same. The callers of
/// prototypes and the function that makes the triggers have no one name or order to compare.
pub(super) fn differences(theirs: &[u8], ours: &[u8]) -> (Vec<String>, usize) {
    let (theirs, ours) = (functions(theirs), functions(ours));
    let is_comparable =
        |name: &str| !name.starts_with("sc__e") && !name.starts_with("jasshelper__");
    let both = theirs.iter().filter(|(name, _)| ours.contains_key(*name) && is_comparable(name));
    let (same, other): (Vec<_>, Vec<_>) = both.partition(|(name, body)| ours[*name] == **body);
    (other.into_iter().map(|it| it.0.clone()).collect(), same.len())
}
