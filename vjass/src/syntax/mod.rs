//! The second pass: from tokens to lines.
//!
//! As in JASS, a mistake in vJASS goes no further than its line, and the parser starts again at the
//! next. Zinc is parsed as a tree, which `zinc` then writes out as the lines of vJASS.

mod ast;
mod builder;
mod explain;
mod keywords;
mod zinc;

use std::ops::Range;

use jass_parser::limits::{MAX_BROKEN_LINES, MAX_DIAGNOSTICS};
use lalrpop_util::{ParseError, lalrpop_mod};

use crate::compiler::{Compiler, Purpose};
use crate::names::Sym;
use crate::token::{Kind, Token};

pub(crate) use ast::*;
use builder::Builder;

lalrpop_mod!(
    #[allow(clippy::all, unreachable_pub)]
    grammar,
    "/syntax/grammar.rs"
);

/// A token as the parser sees it, between its index and the next.
type Terminal = (u32, Kind, u32);

/// Adds tokens and their lines to the tree. Gives the indices of those lines.
pub(crate) fn parse(cx: &mut Compiler, tokens: Vec<Token>) -> Range<usize> {
    let (mut at, first_line) = (cx.ast.tokens.len(), cx.ast.lines.len());
    if at == 0 {
        cx.ast.tokens = tokens;
    } else {
        cx.ast.tokens.extend(tokens);
    }
    let (end, first_fault) = (cx.ast.tokens.len(), cx.ast.faults.len());
    cx.ast.lines.reserve((end - at) / 8);
    let (zinc, waiting) = Default::default();
    let mut builder = Builder { cx, zinc, in_zinc: false, waiting, too_deep: false };
    while at < end {
        let switch = if builder.in_zinc { Kind::EndZinc } else { Kind::Zinc };
        let length = builder.cx.ast.tokens[at..end].iter().position(|it| it.kind == switch);
        let stop = length.map_or(end, |length| at + length);
        if builder.in_zinc {
            builder.parse_zinc(at - 1..stop);
        } else {
            builder.parse_vjass(at..stop);
        }
        (at, builder.in_zinc) = (stop + 1, !builder.in_zinc);
    }
    // No later pass will run to say which broken lines matter.
    if cx.errors > 0 {
        for at in first_fault..cx.ast.faults.len() {
            cx.ast.faults[at].clone().report(cx, None);
        }
    }
    first_line..cx.ast.lines.len()
}

impl Builder<'_> {
    /// Parses up to the first error, and gives its terminal and those that would have fitted.
    fn run(&mut self, terminals: &[(Kind, u32)]) -> Option<(usize, Vec<String>)> {
        self.waiting.clear();
        let mut taken = 0;
        let input = terminals.iter().map(|&(kind, at)| -> Terminal {
            taken += 1;
            (at, kind, at + 1)
        });
        match grammar::UnitParser::new().parse(self, input).err()? {
            ParseError::UnrecognizedToken { expected, .. } => Some((taken - 1, expected)),
            ParseError::UnrecognizedEof { expected, .. } => Some((taken, expected)),
            _ => Some((taken - 1, Vec::new())),
        }
    }

    fn parse_vjass(&mut self, range: Range<usize>) {
        let mut terminals = Vec::with_capacity(range.len());
        let (debug, mut start) = (self.cx.options.debug, range.start);
        for whole in self.cx.ast.tokens[range].split_inclusive_mut(|it| it.kind.ends_line()) {
            let (mut first, end) = (start, start + whole.len() - 1);
            start = end + 1;
            let mut line = &mut whole[..end - first];
            if line.first().is_some_and(|it| it.sym == Sym::DEBUG) {
                let skipped = if debug { 1 } else { line.len() };
                (line, first) = (&mut line[skipped..], first + skipped);
            }
            if !line.is_empty() {
                if !keywords::mark_line(line) {
                    terminals.push((Kind::Do, first as u32));
                }
                terminals.extend(line.iter().map(|it| it.kind).zip(first as u32..));
                terminals.push((Kind::Newline, end as u32));
            }
        }
        let mut rest = &terminals[..];
        for _ in 0..MAX_BROKEN_LINES {
            let Some((at, expected)) = self.run(rest) else { return };
            let is_break = |terminal: &(Kind, u32)| terminal.0 == Kind::Newline;
            let start = rest[..at].iter().rposition(is_break).map_or(0, |at| at + 1);
            let end = at + rest[at..].iter().take_while(|it| !is_break(it)).count();
            let (line, at) = (&rest[start..=end], at - start);
            if !self.without_its_end(line, at) {
                self.broken_line(line, at, &expected);
            }
            rest = &rest[end + 1..];
        }
        if let Some(&(_, at)) = rest.first() {
            let message =
                format!("over {MAX_BROKEN_LINES} lines do not parse; the rest is not read");

            self.cx.error(self.cx.ast.pos(Word(at)), message);
        }
    }

    /// JassHelper stops reading some lines when it has what it needs, and published libraries have
    /// stray words there. Says whether this is such a line, and whole before `at`.
    fn without_its_end(&mut self, line: &[(Kind, u32)], at: usize) -> bool {
        let is_such = match *line.iter().find(|it| it.0 != Kind::Modifier).unwrap_or(&line[0]) {
            (Kind::Function | Kind::Method, _) => at > 2 && line[at - 2].0 == Kind::Returns,
            (Kind::Lone, word) => keywords::ends_a_declaration(self.sym(Word(word))),
            _ => false,
        };
        let shorter = [&line[..at], &[(Kind::Newline, line[at].1)]].concat();
        let is_whole = is_such && self.run(&shorter).is_none();
        if is_whole {
            self.cx.warn(self.cx.ast.pos(Word(line[at].1)), "the rest of this line is ignored");
        }
        is_whole
    }

    fn broken_line(&mut self, line: &[(Kind, u32)], at: usize, expected: &[String]) {
        let fault = explain::in_vjass(self.cx, line, at, expected);
        let (head, word) = *line.iter().find(|it| it.0 != Kind::Modifier).unwrap_or(&line[0]);
        let modifiers = line.iter().take_while(|it| it.0 == Kind::Modifier);
        let modifiers = modifiers.filter_map(|it| Modifiers::of(self.sym(Word(it.1)))).collect();
        // No `static if` can hide these, and the blocks around them could not be matched.
        let shapes_the_file =
            matches!(
                head,
                Kind::Library
                    | Kind::Scope
                    | Kind::Struct
                    | Kind::Interface
                    | Kind::Module
                    | Kind::Lone
            ) && !matches!(self.sym(Word(word)), Sym::ENDIF | Sym::LOOP | Sym::ENDLOOP);
        if shapes_the_file {
            return fault.report(self.cx, None);
        }
        let kind = LineKind::Broken(self.sym(Word(word)), self.cx.ast.faults.len() as u32);
        self.cx.ast.faults.push(fault);
        self.line(kind, modifiers, line[0].1, line[line.len() - 1].1);
    }

    /// Parses a block from its `//! zinc` on. After an error it tries again without the statement
    /// or the declaration at fault, to find more.
    fn parse_zinc(&mut self, range: Range<usize>) {
        let mut terminals = Vec::with_capacity(range.len());
        let mut member = false;
        for (&token, at) in self.cx.ast.tokens[range.clone()].iter().zip(range.start as u32..) {
            if !token.kind.ends_line() {
                terminals.push((if member { token.kind } else { keywords::in_zinc(token) }, at));
                member = token.kind == Kind::Dot;
            }
        }
        let errors = self.cx.errors;
        while self.cx.errors < errors + MAX_DIAGNOSTICS / 2 {
            self.zinc = Default::default();
            let Some((at, expected)) = self.run(&terminals) else {
                if self.cx.errors == errors || self.cx.purpose == Purpose::Recovery {
                    self.write_zinc();
                }
                return;
            };
            explain::in_zinc(self.cx, &terminals, at, &expected).report(self.cx, None);
            let Some(phrase) = phrase_around(&terminals, at) else { return };
            terminals.drain(phrase);
        }
    }
}

/// The statement or declaration of Zinc that holds a terminal, with its block if it has one.
fn phrase_around(terminals: &[(Kind, u32)], at: usize) -> Option<Range<usize>> {
    let ends = |kind| matches!(kind, Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace);
    let start = terminals[..at].iter().rposition(|it| ends(it.0))? + 1;
    if terminals[start..=at.min(terminals.len() - 1)].iter().any(|it| it.0 == Kind::For) {
        return None;
    }
    let mut depth = 0;
    for end in at..terminals.len() {
        let next = terminals.get(end + 1).map(|it| it.0);
        let goes_on = matches!(next, Some(Kind::Else | Kind::CloseParen | Kind::Semicolon));
        match terminals[end].0 {
            Kind::OpenBrace => depth += 1,
            Kind::CloseBrace if depth == 0 => return (start < end).then_some(start..end),
            Kind::CloseBrace if depth > 1 || goes_on => depth -= 1,
            Kind::CloseBrace => return Some(start..end + 1),
            Kind::Semicolon if depth == 0 && !goes_on => return Some(start..end + 1),
            _ => {}
        }
    }
    None
}
