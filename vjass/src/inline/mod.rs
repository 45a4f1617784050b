//! The last pass: puts the statement of each one-line function in the place of its calls.
//!
//! It reads and writes plain JASS, with JASS's own lexer, and keeps every line where it is.

mod template;

use jass_parser::limits::MAX_SOURCE_BYTES;
use jass_parser::{Token, quoted, tokens};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::compiler::Compiler;
use crate::limits::MAX_NESTING;
use crate::listing::Listing;
use crate::names::is_word_byte;
use crate::symbols::display_name;

pub(crate) use template::is_pure;
use template::{Shape, Template};

/// A token, and its text.
type Piece<'a> = (Token, &'a [u8]);

/// That the function whose one statement is at the row `from` was inlined into the row `into`.
#[derive(Clone, Copy)]
pub(crate) struct Inlined {
    pub into: u32,
    pub from: u32,
}

struct Inliner<'a> {
    cx: &'a mut Compiler,
    input: &'a Listing,
    out: Listing,
    templates: FxHashMap<&'a [u8], Template>,
    /// The first row of each function so far, and those functions that only cast their argument.
    functions: FxHashMap<&'a [u8], usize>,
    casts: FxHashSet<&'a [u8]>,
    inlined: Vec<Inlined>,
}

/// The script after inlining, and what went where, in the order of the rows.
pub(crate) fn inline(cx: &mut Compiler, input: &Listing) -> (Listing, Vec<Inlined>) {
    let (mut out, templates, functions, casts, inlined): (Listing, _, _, _, _) = Default::default();
    out.text.reserve(input.text.len() + input.text.len() / 4);
    out.rows.reserve(input.rows.len());
    let mut inliner = Inliner { cx, input, out, templates, functions, casts, inlined };
    let (mut header, mut copied, mut pieces) = (None, 0, Vec::new());
    for row in 0..input.rows.len() {
        let line = input.line(row);
        if line.starts_with(b"function ") || line.starts_with(b"constant function ") {
            header = Some(row);
        } else if line == b"endfunction" {
            inliner.out.append(input, copied..row);
            copied = row;
            if let Some(header) = header.take() {
                inliner.learn(header, row);
            }
        } else if header.is_some() && inliner.may_inline(line) {
            inliner.out.append(input, copied..row);
            copied = row + 1;
            pieces.clear();
            pieces.extend(split(line));
            inliner.out.push(&line[..line.len() - line.trim_ascii_start().len()]);
            inliner.rewrite(&pieces, line);
            inliner.out.end_as(input.rows[row]);
        }
    }
    inliner.out.append(input, copied..input.rows.len());
    (inliner.out, inliner.inlined)
}

/// The name of each function that was inlined, by the row of its statement, in order.
pub(crate) fn names(listing: &Listing, inlined: &[Inlined]) -> Vec<(u32, String)> {
    let rows = std::collections::BTreeSet::from_iter(inlined.iter().map(|it| it.from));
    let name = |row: u32| {
        String::from_utf8_lossy(function_name(listing.line(row as usize - 1))).into_owned()
    };
    rows.into_iter().map(|row| (row, name(row))).collect()
}

fn function_name(header: &[u8]) -> &[u8] {
    header
        .split(|&it| it == b' ')
        .find(|it| !matches!(*it, b"constant" | b"function"))
        .unwrap_or_default()
}

fn split(line: &[u8]) -> impl Iterator<Item = Piece<'_>> {
    tokens(line).map(|(token, span)| (token, &line[span.range()]))
}

/// Where a piece starts in its line.
fn offset(line: &[u8], piece: Piece) -> usize {
    piece.1.as_ptr().addr() - line.as_ptr().addr()
}

/// The arguments of the call whose `(` is the first piece, and the position of its `)`.
fn arguments<'p, 'a>(pieces: &'p [Piece<'a>]) -> Option<(Vec<&'p [Piece<'a>]>, usize)> {
    let (mut list, mut start, mut depth) = (Vec::new(), 1, 0);
    for (at, piece) in pieces.iter().enumerate() {
        match piece.0 {
            Token::OpenParen | Token::OpenBracket => depth += 1,
            Token::CloseParen | Token::CloseBracket if depth > 1 => depth -= 1,
            Token::Comma | Token::CloseParen if depth == 1 => {
                list.extend((at > start).then(|| &pieces[start..at]));
                start = at + 1;
                if piece.0 == Token::CloseParen {
                    return Some((list, at));
                }
            }
            _ => {}
        }
    }
    None
}

impl<'a> Inliner<'a> {
    /// A quick test that spares most lines from being lexed.
    fn may_inline(&self, line: &[u8]) -> bool {
        self.out.text.len() < MAX_SOURCE_BYTES / 2
            && memchr::memchr_iter(b'(', line).any(|end| {
                let length = line[..end].iter().rev().take_while(|it| is_word_byte(it)).count();
                length > 0 && self.templates.contains_key(&line[end - length..end])
            })
    }

    fn learn(&mut self, header: usize, end: usize) {
        let line = self.input.line(header);
        let name = function_name(line);
        self.functions.insert(name, header);
        if !matches!(end - header, 2 | 3) {
            return;
        }
        let (signature, statement) = (Vec::from_iter(split(line)), self.out.line(header + 1));
        if template::is_cast(&signature, statement) {
            self.casts.insert(name);
        } else if end - header == 2 {
            let row = header as u32 + 1;
            let inner = self.inlined.iter().rev().take_while(|it| it.into == row).map(|it| it.from);
            let is_harmless = |name: &[u8]| is_pure(name) || self.casts.contains(name);
            if let Some(mut template) = Template::of(&signature, statement, is_harmless) {
                template.rows = inner.chain([row]).collect();
                template.rows.sort_unstable();
                template.rows.dedup();
                if template.rows.len() <= MAX_NESTING {
                    self.templates.insert(name, template);
                }
            }
        }
    }

    /// Writes pieces of a line, with each call among them inlined if it can be.
    fn rewrite(&mut self, pieces: &[Piece<'a>], line: &'a [u8]) {
        let Some(&last) = pieces.last() else { return };
        let (mut at, mut written) = (0, offset(line, pieces[0]));
        while at + 1 < pieces.len() {
            let is_statement = at == 1 && pieces[0].0 == Token::Call;
            if let (Token::Name, Token::OpenParen) = (pieces[at].0, pieces[at + 1].0)
                && let Some(template) = self.templates.get(pieces[at].1)
                && template.shape != if is_statement { Shape::Value } else { Shape::Statement }
                && let Some((list, length)) = arguments(&pieces[at + 1..])
                && list.len() == template.holes.len()
                && self.out.text.len() < MAX_SOURCE_BYTES / 2
            {
                let template = template.clone();
                let (before, after) = match template.shape {
                    _ if !is_statement => ("(", ")"),
                    Shape::Call => ("call ", ""),
                    _ => ("", ""),
                };
                self.out
                    .push(&line[written..offset(line, pieces[if is_statement { 0 } else { at }])]);
                self.out.push(before);
                self.fill(&template, pieces[at].1, &list, line);
                self.out.push(after);
                at += 1 + length;
                written = offset(line, pieces[at]) + 1;
            }
            at += 1;
        }
        self.out.push(&line[written..offset(line, last) + last.1.len()]);
    }

    fn fill(&mut self, template: &Template, name: &[u8], list: &[&[Piece<'a>]], line: &'a [u8]) {
        let into = self.out.rows.len() as u32;
        self.inlined.extend(template.rows.iter().map(|&from| Inlined { into, from }));
        let mut written = 0;
        for (hole, argument) in template.holes.iter().zip(list) {
            self.warn_of_slips(name, &template.text[..hole.at], hole.may_be_skipped, argument);
            self.out.push(&template.text[written..hole.at]);
            self.out.push(if hole.is_real { "((" } else { "(" });
            self.rewrite(argument, line);
            self.out.push(if hole.is_real { ") * 1.0)" } else { ")" });
            written = hole.at;
        }
        self.out.push(&template.text[written..]);
    }

    /// Warns if inlining changes whether a call in an argument is made, or what is read before it.
    fn warn_of_slips(
        &mut self,
        name: &[u8],
        before: &[u8],
        may_be_skipped: bool,
        argument: &[Piece],
    ) {
        let Some(site) = self.input.rows[self.out.rows.len()].site else { return };
        let calls = argument.windows(2).filter(|it| it[1].0 == Token::OpenParen).map(|it| it[0].1);
        for callee in calls {
            let is_getter = self.templates.get(callee).is_some_and(|it| it.changes_nothing);
            let Some(&header) = self.functions.get(callee).filter(|_| !is_getter) else { continue };
            let stale = (!may_be_skipped).then(|| self.read_and_set(before, header)).flatten();
            if !may_be_skipped && stale.is_none() {
                continue;
            }
            let show = |name: &[u8]| quoted(display_name(self.cx, &String::from_utf8_lossy(name)));
            let (name, callee) = (show(name), show(callee));
            let message = match stale {
                Some(global) => format!("{name} reads {} before {callee} has set it", show(global)),
                None => format!("{name} may skip the call of {callee} in its argument"),
            };
            self.cx
                .warn(site, message)
                .note(format!("JassHelper inlines {name}, except in debug mode"))
                .help("put the argument in a local first");
        }
    }

    /// A variable that `text` reads, and that the function at the row `header` sets.
    fn read_and_set<'t>(&self, text: &'t [u8], header: usize) -> Option<&'t [u8]> {
        /// So that a long function called from many places costs little.
        const LINES_READ: usize = 64;
        let body = (header + 1..self.input.rows.len()).map(|row| self.input.line(row));
        let body = body.take(LINES_READ).take_while(|&line| line != b"endfunction");
        let targets = body.filter_map(|line| line.trim_ascii_start().strip_prefix(b"set "));
        let targets = targets.filter_map(|rest| rest.split(|&it| it == b' ').next());
        let read = text
            .strip_prefix(b"set ")
            .map_or(text, |rest| &rest[rest.iter().take_while(|it| is_word_byte(it)).count()..]);
        targets
            .into_iter()
            .find_map(|target| read.split(|it| !is_word_byte(it)).find(|&word| word == target))
    }
}
