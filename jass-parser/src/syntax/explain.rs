//! Puts a syntax error into words.
//!
//! The parser knows which tokens would have fitted. That list is boiled down to what a person would
//! say, and the habits that people bring from other languages get advice of their own.

use crate::diagnostic::{Problem, quoted};
use crate::suggest::closest;
use crate::{Span, Token, tokens};

/// The keywords that can start a line.
const LINE_KEYWORDS: [&str; 19] = [
    "call",
    "constant",
    "debug",
    "else",
    "elseif",
    "endfunction",
    "endglobals",
    "endif",
    "endloop",
    "exitwhen",
    "function",
    "globals",
    "if",
    "local",
    "loop",
    "native",
    "return",
    "set",
    "type",
];

pub(super) fn starts_line(token: Token) -> bool {
    LINE_KEYWORDS.iter().any(|keyword| tokens(keyword.as_bytes()).any(|word| word.0 == token))
}

/// The keyword that the first words of a line seem meant to be, and how many words that takes.
pub(crate) fn misspelt_keyword(
    bytes: &[u8],
    words: &[(Token, Span)],
) -> Option<(&'static str, usize)> {
    let text =
        |at: usize| words.get(at).and_then(|word| str::from_utf8(&bytes[word.1.range()]).ok());
    let first = text(0)?;
    if matches!(first, "end" | "else" | "exit")
        && let Some(second) = text(1)
        && let Some(keyword) = LINE_KEYWORDS.iter().find(|k| k.strip_prefix(first) == Some(second))
    {
        return Some((keyword, 2));
    }
    let assigns = matches!(words.get(1), Some((Token::Assign | Token::OpenBracket, _)));
    if words[0].0 != Token::Name || assigns {
        return None;
    }
    let keyword = match first {
        "elif" => "elseif",
        "fi" => "if",
        _ => closest(first, LINE_KEYWORDS)?,
    };
    Some((keyword, 1))
}

/// Explains why the line made of `words` cannot go on with the token at the offset `error`.
pub(super) fn syntax_error(
    bytes: &[u8],
    words: &[(Token, Span)],
    error: u32,
    expected: &[String],
) -> Problem {
    if let Some((keyword, length)) = misspelt_keyword(bytes, words) {
        let span = Span::new(words[0].1.start, words[length - 1].1.end);
        return Problem::new(span, format!("{} is not a keyword", quoted(&bytes[span.range()])))
            .help(format!("did you mean `{keyword}`?"));
    }

    let (before, after) = words.split_at(words.partition_point(|word| word.1.start < error));
    let wanted = match before {
        [] if words[0].0 == Token::Function => {
            let form = "a function starts `function Name takes nothing returns nothing`";
            return Problem::new(words[0].1, "this function has no `takes`").help(form);
        }
        [] => "a statement or a declaration".to_owned(),
        _ => describe(expected),
    };
    let mut problem = match after.first() {
        Some(&(Token::Unknown, span)) => return stray_character(bytes, span),
        Some(&(_, span)) => {
            Problem::new(span, format!("expected {wanted}, found {}", quoted(&bytes[span.range()])))
        }
        None => {
            let end = before[before.len() - 1].1.end;
            Problem::new(
                Span::new(end, end),
                format!("expected {wanted}, found the end of the line"),
            )
        }
    };
    if let (None | Some((Token::Then, _)), Some(open)) = (after.first(), innermost_open(before)) {
        problem = problem.beside(open, "this is not closed");
    }
    match advice(bytes, before, after, &wanted) {
        Some(advice) => problem.help(advice),
        None => problem,
    }
}

/// Sums up the grammar's terminals, where keywords and signs are in double quotes.
fn describe(expected: &[String]) -> String {
    let has = |terminal: &str| expected.iter().any(|candidate| candidate == terminal);
    if has("integer") {
        return "an expression".to_owned();
    }
    // After a whole operand any operator could follow, which is seldom what is missing.
    let operand_done = has("\"*\"");
    let closers = ["\")\"", "\"]\"", "\",\"", "\"then\"", "newline"];
    let mut options: Vec<String> = (expected.iter())
        .filter(|terminal| !operand_done || closers.contains(&terminal.as_str()))
        .map(|terminal| match terminal.as_str() {
            "name" => "a name".to_owned(),
            "newline" => "the end of the line".to_owned(),
            spelling => spelling.replace('"', "`"),
        })
        .collect();
    let last = options.pop().unwrap_or_default();
    if options.is_empty() { last } else { format!("{} or {last}", options.join(", ")) }
}

fn innermost_open(words: &[(Token, Span)]) -> Option<Span> {
    let mut open = Vec::new();
    for &(token, span) in words {
        match token {
            Token::OpenParen | Token::OpenBracket => open.push(span),
            Token::CloseParen | Token::CloseBracket => drop(open.pop()),
            _ => {}
        }
    }
    open.pop()
}

fn advice(
    bytes: &[u8],
    before: &[(Token, Span)],
    after: &[(Token, Span)],
    wanted: &str,
) -> Option<String> {
    let back = |n: usize| before.len().checked_sub(n).map(|at| before[at].0);
    let first = before.first().or(after.first())?.1;
    let found = after.first().map(|word| word.0);
    let advice = match (&bytes[first.range()], back(1), found) {
        (b"while" | b"for" | b"do" | b"break", ..) => {
            "JASS has only `loop`, `exitwhen` and `endloop`"
        }
        (b"end", ..) => "a block ends with `endif`, `endloop`, `endfunction` or `endglobals`",
        (b"set", Some(Token::Name), Some(Token::Name)) if before.len() == 2 => {
            "a variable's type is written only where it is declared"
        }
        (b"set", Some(Token::Name), Some(Token::OpenParen)) => "a function is called with `call`",
        (b"call", Some(Token::Name), None) if before.len() == 2 => {
            "a call needs `()` even without arguments"
        }
        (.., Some(Token::Plus | Token::Minus | Token::Star)) if wanted.contains("`=`") => {
            "JASS has no `+=` or `++`: write `set x = x + 1`"
        }
        (_, Some(Token::Slash), _) | (.., Some(Token::Slash))
            if bytes[first.start as usize..].starts_with(b"/*") =>
        {
            "comments start with `//`; there are no block comments"
        }
        (_, Some(Token::Name), Some(Token::OpenParen)) if back(2) == Some(Token::Function) => {
            if before.len() > 3 {
                "`function Name` passes the function itself, and takes no arguments"
            } else {
                "a function starts `function Name takes nothing returns nothing`"
            }
        }
        (_, Some(Token::Name), Some(Token::Assign | Token::OpenBracket))
            if wanted.contains("`array`") =>
        {
            "a declaration is `TYPE name = value` or `TYPE array name`"
        }
        (b"if" | b"elseif" | b"exitwhen" | b"return", _, Some(Token::Assign)) => {
            "values are compared with `==`"
        }
        (.., Some(Token::Return)) if wanted.contains("`returns`") => "did you mean `returns`?",
        (.., Some(token)) if token.is_keyword() && wanted.contains("a name") => {
            "a keyword cannot be a name"
        }
        (_, Some(_), Some(token)) if starts_line(token) => "each statement needs a line of its own",
        (_, Some(Token::Comma | Token::And | Token::Or | Token::Plus), None) => {
            "a statement cannot go on to the next line"
        }
        (.., Some(Token::Name)) => {
            let word = str::from_utf8(&bytes[after[0].1.range()]).ok()?;
            let keywords = ["and", "or", "then", "takes", "returns", "extends", "nothing"];
            return Some(format!("did you mean `{}`?", closest(word, keywords)?));
        }
        _ => return None,
    };
    Some(advice.to_owned())
}

fn stray_character(bytes: &[u8], span: Span) -> Problem {
    let rest = &bytes[span.start as usize..];
    let character =
        rest[..rest.len().min(4)].utf8_chunks().next().and_then(|c| c.valid().chars().next());
    let Some(character) = character.filter(|character| !character.is_control()) else {
        return Problem::new(span, format!("unexpected byte 0x{:02X}", rest[0]));
    };
    let span = Span::new(span.start, span.start + character.len_utf8() as u32);
    let problem = match character {
        '\'' => return Problem::new(span, "this rawcode is not closed").label("needs a closing '"),
        '!'..='~' => Problem::new(span, format!("unexpected character `{character}`")),
        _ => Problem::new(span, format!("unexpected character U+{:04X}", u32::from(character))),
    };
    let advice = match character {
        ';' => "a statement ends with its line, and needs no `;`",
        '&' => "write `and`",
        '|' => "write `or`",
        '!' | '~' => "write `not` to negate, and `!=` to compare",
        '{' | '}' => "a block ends with `endif`, `endloop` or `endfunction`, and has no braces",
        '.' => "JASS has no members or methods; those are vJASS",
        '#' => "comments start with `//`",
        '^' => "write `Pow(x, y)` for a power",
        '“' | '”' | '‘' | '’' => "only straight quotes make a string or a rawcode",
        '\u{a0}' => "this is a no-break space, which looks like a space but is not one",
        _ if !character.is_ascii() => "outside strings and comments a script is ASCII",
        _ => return problem,
    };
    problem.help(advice)
}
