//! Saves what can be saved of a line that does not parse.
//!
//! One typo should give one error. So a broken line still opens or closes the block that it seems
//! meant to, and its names are handed on for the checker to excuse wherever else they turn up.

use super::explain::{self, misspelt_keyword};
use super::{Broken, Line, LineKind};
use crate::diagnostic::Problem;
use crate::token::tokens_from;
use crate::{Span, Token, tokens};

/// Reads the first line at or after `start`, in which the parser failed at the offset `error`.
/// Parsing can go on from the end of the span that is returned.
pub(super) fn line(
    bytes: &[u8],
    start: u32,
    error: u32,
    expected: &[String],
) -> (Box<Broken>, Span) {
    let mut words: Vec<(Token, Span)> = Vec::new();
    let mut runaway = None;
    for (token, span) in tokens_from(bytes, start).filter(|word| word.0 != Token::Comment) {
        if span.start == error && token != Token::Newline {
            // A missing quote shows as an error at, or just after, the text that it swallowed.
            runaway = words.last().and_then(|&last| cut_short(bytes, last));
            if let Some(cut) = runaway {
                words.pop();
                words.push(cut);
                break;
            }
        }
        match (token, cut_short(bytes, (token, span))) {
            (Token::Newline, _) if words.is_empty() => {}
            (Token::Newline, _) => break,
            (_, Some(cut)) if span.start >= error => {
                runaway = Some(cut).filter(|_| span.start == error);
                words.push(cut);
                break;
            }
            _ => words.push((token, span)),
        }
    }

    let problem = match runaway {
        Some((token, span)) => unclosed(token, span),
        None => explain::syntax_error(bytes, &words, error, expected),
    };
    let names = words.iter().filter(|word| word.0 == Token::Name).map(|word| word.1).collect();
    let broken = Broken {
        problem: Some(problem),
        structure: structure(bytes, &words),
        names,
        obscure: !explain::starts_line(words[0].0),
        unfinished: runaway.is_none() && words.iter().all(|word| word.1.start < error),
    };
    (Box::new(broken), Span::new(words[0].1.start, words[words.len() - 1].1.end))
}

/// The part on its first line of a quoted token that runs on past that line.
fn cut_short(bytes: &[u8], (token, span): (Token, Span)) -> Option<(Token, Span)> {
    let line_end = || memchr::memchr2(b'\n', b'\r', &bytes[span.range()]).map(|at| at as u32);
    let length = match token {
        Token::String | Token::Rawcode => line_end()?,
        Token::UnclosedString => line_end().unwrap_or(span.end - span.start),
        _ => return None,
    };
    Some((token, Span::new(span.start, span.start + length)))
}

fn unclosed(token: Token, span: Span) -> Problem {
    let (what, quote) = if token == Token::Rawcode { ("rawcode", '\'') } else { ("string", '"') };
    Problem::new(span, format!("this {what} is not closed"))
        .label(format!("needs a closing {quote}"))
}

/// Guesses which blocks the line opens, divides and closes.
fn structure(bytes: &[u8], words: &[(Token, Span)]) -> Vec<Token> {
    let has = |token| words.iter().any(|word| word.0 == token);
    let mut kinds: Vec<Token> = words.iter().map(|word| word.0).collect();
    if let Some((keyword, length)) = misspelt_keyword(bytes, words) {
        kinds.splice(..length, tokens(keyword.as_bytes()).map(|word| word.0));
    }
    kinds.retain(|kind| !matches!(kind, Token::Constant | Token::Debug));
    let stray_signs = kinds.iter().take_while(|&&kind| kind != Token::Name && !kind.is_keyword());
    kinds.drain(..stray_signs.count());

    let mut structure = match kinds.first() {
        Some(Token::Native) => return Vec::new(),
        Some(&first @ (Token::Function | Token::Globals | Token::Loop)) => vec![first],
        _ if has(Token::Takes) => vec![Token::Function],
        _ if has(Token::Then) && !kinds.contains(&Token::If) && !kinds.contains(&Token::ElseIf) => {
            vec![Token::If]
        }
        _ => Vec::new(),
    };
    // Elsewhere these keywords are more likely to be names by mistake, as in `local integer loop`.
    let starts_statement = |at: usize| {
        at == 0 || !matches!(kinds[at - 1], Token::Set | Token::Call | Token::Array | Token::Comma)
    };
    let declares = kinds.first() == Some(&Token::Local) || has(Token::Takes);
    structure.extend(kinds.iter().enumerate().filter_map(|(at, &kind)| match kind {
        Token::If | Token::ElseIf | Token::Else if starts_statement(at) && !declares => Some(kind),
        Token::EndIf | Token::EndLoop | Token::EndFunction | Token::EndGlobals => Some(kind),
        _ => None,
    }));
    structure
}

/// A statement that was wrapped over several lines is one mistake, not one for each line.
pub(super) fn silence_continuations(lines: &mut [Line]) {
    let mut unfinished = false;
    for line in lines {
        let LineKind::Broken(broken) = &mut line.kind else {
            unfinished = false;
            continue;
        };
        if unfinished && broken.obscure {
            broken.problem = None;
            broken.structure.clear();
        } else {
            unfinished = broken.unfinished;
        }
    }
}
