//! What Tab offers: names, keywords, commands, paths, and an indent on a blank line.

use std::collections::BTreeSet;
use std::path::{self, MAIN_SEPARATOR_STR, PathBuf};

use jass_parser::{Token, tokens};
use natives::Script;
use rustyline::completion::Pair;

use super::commands::{self, Command};

const KEYWORDS: &str = "and array call constant else elseif endfunction endglobals endif endloop \
    exitwhen extends false function globals if local loop native not nothing null or return \
    returns set takes then true type";

/// Where the word before the cursor starts, and what can take its place.
pub(super) fn complete(script: &Script, typed: &str) -> (usize, Vec<Pair>) {
    let line = typed.rsplit('\n').next().unwrap_or_default();
    let (word, choices) = match (line.strip_prefix(':'), command_of(line)) {
        _ if line.trim().is_empty() => ("", vec!["    ".to_owned()]),
        (Some(word), _) if !word.contains(' ') => {
            (word, matching(word, commands::all().map(|command| command.name)))
        }
        (_, Some((command, operand))) if command.operand.contains("FILE") => files(operand),
        (Some(_), _) if !takes_jass(line) => ("", Vec::new()),
        _ => names(script, typed),
    };
    let pair = |text: String| Pair { display: text.clone(), replacement: text };
    (typed.len() - word.len(), choices.into_iter().map(pair).collect())
}

/// The command that a line names, and its operand so far.
pub(super) fn command_of(line: &str) -> Option<(&'static Command, &str)> {
    let (name, operand) = line.strip_prefix(':')?.split_once(' ')?;
    Some((commands::find(name)?, operand.trim_start()))
}

/// Whether a line is a command whose operand is JASS.
pub(super) fn takes_jass(line: &str) -> bool {
    command_of(line)
        .is_some_and(|(it, _)| it.operand.contains("EXPRESSION") || it.operand == "NAME")
}

fn names<'a>(script: &Script, typed: &'a str) -> (&'a str, Vec<String>) {
    let is_in_path = |it: char| it.is_ascii_alphanumeric() || "_.".contains(it);
    let path = &typed[typed.trim_end_matches(is_in_path).len()..];
    if path.contains('.') {
        return (path, matching(path, script.renamed().map(|it| it.0)));
    }
    let scope = script.scope();
    let word = match tokens(typed.as_bytes()).last() {
        Some((token, span))
            if (token == Token::Name || token.is_keyword()) && span.end as usize == typed.len() =>
        {
            &typed[span.range()]
        }
        _ => return ("", Vec::new()),
    };
    let callees = scope.functions().iter().chain(scope.natives()).map(|callee| callee.name);
    let declared = callees.chain(scope.globals().iter().map(|global| global.name));
    let written = declared.map(|name| script.authors_name(scope.name(name)));
    let all = written.filter_map(|name| name.split('.').next()).chain(scope.type_names());
    (word, matching(word, all.chain(KEYWORDS.split(' ').map(|keyword| -> &str { keyword }))))
}

fn files(operand: &str) -> (&str, Vec<String>) {
    let operand = operand.trim_start_matches('"');
    let (folder, word) = operand.split_at(operand.rfind(path::is_separator).map_or(0, |at| at + 1));
    let entries = commands::path(folder).unwrap_or_else(|| PathBuf::from(".")).read_dir();
    let names = Vec::from_iter(entries.into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted = word.starts_with('.') || !name.starts_with('.');
        (is_wanted && !name.contains(char::is_control))
            .then(|| name + if entry.path().is_dir() { MAIN_SEPARATOR_STR } else { "" })
    }));
    (word, matching(word, names.iter().map(String::as_str)))
}

/// The choices that start with `word`; if none does, those that do in another letter case.
fn matching<'a>(word: &str, choices: impl Iterator<Item = &'a str>) -> Vec<String> {
    let starts_alike =
        |choice: &&str| choice.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let mut found = BTreeSet::from_iter(choices.filter(starts_alike));
    if found.iter().any(|choice| choice.starts_with(word)) {
        found.retain(|choice| choice.starts_with(word));
    } else if let (Some(first), Some(last)) = (found.first(), found.last()) {
        // The editor types in a common start only if it is longer, so it would not mend the case.
        let shared = first.bytes().zip(last.bytes()).take_while(|(a, b)| a == b).count();
        if shared == word.len() {
            return vec![first[..shared].into()];
        }
    }
    found.into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use jass_parser::Source;
    use natives::Role;

    use super::*;

    #[test]
    fn the_word_before_the_cursor_is_completed() {
        let mut script = Script::default();
        let text =
            "globals\nreal Range\nreal rank\nendglobals\nnative Rally takes nothing returns real";
        script.add(Source::new("a.j", text.as_bytes()), Role::Own).unwrap();
        let text = "struct Point\nstatic real scale\nstatic real size\nendstruct";
        script.add_own(&Source::new("b.j", text.as_bytes()).into(), false).unwrap();
        for (typed, expected) in [
            ("1 + Ra", "1 + |Rally Range"),
            ("Poi", "|Point"),
            ("2 * Point.s", "2 * |Point.scale Point.size"),
            ("RAL", "|Rally"),
            ("END", "|end"),
            ("loop\nendl", "loop\n|endloop"),
            ("\"é Ra", "\"é Ra|"),
            ("é", "é|"),
            (":re", ":|reset restore"),
            (":type ra", ":type |rank"),
            (":run ra", ":run ra|"),
            (":load src/ga", ":load src/|game.rs"),
            ("  ", "  |    "),
        ] {
            let (start, pairs) = complete(&script, typed);
            let choices = Vec::from_iter(pairs.iter().map(|pair| &*pair.replacement));
            assert_eq!(format!("{}|{}", &typed[..start], choices.join(" ")), expected);
        }
    }
}
