//! Spells out a GUI trigger's "And" and "Or" conditions.
//!
//! The editor puts each in a function with a name such as `Trig_Pay_Func001C`, which its author has
//! never seen. Those functions have only a few shapes, so they can be read back as one expression.

use std::ops::Range;

use jass_parser::hir::Callee;
use jass_parser::{Token, tokens};

use crate::Script;
use crate::runtime::engine::Place;

/// The most functions that are spelled out in one condition.
const MAX_HELPERS: usize = 16;
/// The most characters of the result.
const MAX_LENGTH: usize = 600;

/// A token, and where it is in its line.
type Word = (Token, Range<usize>);

/// What a line `if ( not … ) then` asks for, if it calls any of the editor's functions.
pub(super) fn asked_at(script: &Script, place: Place) -> Option<String> {
    let line = script.resolve(place).text()?;
    let mut speller = Speller { script, helpers: 0 };
    let asked = speller.spell(line, negated(condition_of(&words_of(line))?)?);
    (speller.helpers > 0).then(|| asked.chars().take(MAX_LENGTH).collect())
}

struct Speller<'a> {
    script: &'a Script,
    /// How many functions it has looked into.
    helpers: usize,
}

impl Speller<'_> {
    /// Some words of a line, with the expression of each of the editor's functions for its call.
    fn spell(&mut self, line: &[u8], words: &[Word]) -> String {
        let (mut text, mut rest) = (String::new(), words);
        let mut end = words.first().map_or(0, |(_, at)| at.start);
        while let [(_, first), after @ ..] = rest {
            text += &String::from_utf8_lossy(&line[end..first.start]);
            let word = String::from_utf8_lossy(&line[first.clone()]);
            if let [(Token::OpenParen, _), (Token::CloseParen, close), after @ ..] = after
                && let Some((inner, is_compound)) = self.helper(&word)
            {
                text += &if is_compound && words.len() > 3 { format!("({inner})") } else { inner };
                (end, rest) = (close.end, after);
            } else {
                text += &word;
                (end, rest) = (first.end, after);
            }
        }
        text
    }

    /// The expression of one of the editor's functions, and whether it has several parts.
    fn helper(&mut self, name: &str) -> Option<(String, bool)> {
        let is_editors = name.starts_with("Trig_") && name.contains("_Func");
        let callee = self.script.scope().find_callee(name);
        let Callee::Function(id) = callee.filter(|_| is_editors && self.helpers < MAX_HELPERS)?
        else {
            return None;
        };
        self.helpers += 1;
        let (script, first) = (self.script, self.script.place_of(id));
        let lines =
            (first.line + 1..).map_while(|line| script.resolve(Place { line, ..first }).text());
        let lines = lines.map(|line| (line, words_of(line))).filter(|(_, words)| !words.is_empty());
        let lines = Vec::from_iter(lines.take_while(|(_, words)| words[0].0 != Token::EndFunction));
        let ((last_line, last), tests) = lines.split_last()?;
        let is_and = match &last[..] {
            [(Token::Return, _), (ending @ (Token::True | Token::False), _)] => {
                *ending == Token::True
            }
            [(Token::Return, _), value @ ..] if tests.is_empty() => {
                return Some((self.spell(last_line, bare(value)), false));
            }
            _ => return None,
        };
        // Each test takes three lines: `if`, a `return` of the other value, and `endif`.
        let parts = tests.chunks(3).map(|test| {
            let [(line, words), _, _] = test else { return None };
            let condition = condition_of(words)?;
            Some(self.spell(line, if is_and { negated(condition)? } else { condition }))
        });
        let parts = parts.collect::<Option<Vec<_>>>().filter(|parts| !parts.is_empty())?;
        let group = |part: &String| match [" and ", " or "].iter().any(|it| part.contains(it)) {
            true if parts.len() > 1 => format!("({part})"),
            _ => part.clone(),
        };
        let joined = Vec::from_iter(parts.iter().map(group));
        Some((joined.join(if is_and { " and " } else { " or " }), parts.len() > 1))
    }
}

fn words_of(line: &[u8]) -> Vec<Word> {
    let words = tokens(line).filter(|(token, _)| !matches!(token, Token::Comment | Token::Newline));
    words.map(|(token, span)| (token, span.range())).collect()
}

fn condition_of(line: &[Word]) -> Option<&[Word]> {
    let [(Token::If, _), condition @ .., (Token::Then, _)] = line else { return None };
    Some(bare(condition))
}

/// What follows a `not`.
fn negated(words: &[Word]) -> Option<&[Word]> {
    let [(Token::Not, _), rest @ ..] = words else { return None };
    Some(bare(rest))
}

/// Without the brackets around the whole.
fn bare(mut words: &[Word]) -> &[Word] {
    while let [(Token::OpenParen, _), inner @ .., (Token::CloseParen, _)] = words {
        let depth = inner.iter().try_fold(0_usize, |depth, (token, _)| match token {
            Token::OpenParen => Some(depth + 1),
            Token::CloseParen => depth.checked_sub(1),
            _ => Some(depth),
        });
        if depth.is_none() {
            break;
        }
        words = inner;
    }
    words
}
