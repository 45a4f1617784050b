//! Text macros. An argument may land inside a name or a string, so each run is pasted as text and
//! lexed anew.

use std::ops::Range;
use std::sync::Arc;

use jass_parser::hir::FileId;
use jass_parser::{counted, quoted};

use super::{Directive, Reader, Text};
use crate::ExpansionKind;
use crate::limits::{MAX_EXPANDED_BYTES, MAX_EXPANSION_DEPTH, MAX_PARAMETERS};
use crate::names::Sym;
use crate::places::{Piece, Pos};
use crate::token::{Kind, Token};

#[derive(Clone)]
pub(super) struct Macro {
    pos: Pos,
    parameters: usize,
    file: FileId,
    /// Its body, as ranges of the file, each with the argument that replaces it if one does.
    parts: Arc<[(Range<u32>, Option<usize>)]>,
}

pub(super) struct Run {
    name: Sym,
    optional: bool,
    arguments: Vec<Vec<u8>>,
}

impl Reader<'_> {
    pub(super) fn define(&mut self, mut line: Directive, text: Text, pos: Pos, body: Range<usize>) {
        let (name, takes) = (line.word(), line.word());
        let parameters = Vec::from_iter(std::iter::from_fn(|| {
            line.sign(b',');
            line.word()
        }));
        let (Some(name), None | Some(b"takes"), true) = (name, takes, line.is_at_end()) else {
            self.cx.error(pos, "expected `//! textmacro NAME` or `//! textmacro NAME takes A, B`");
            return;
        };
        if parameters.len() > MAX_PARAMETERS {
            self.cx.error(pos, format!("this is over the limit of {MAX_PARAMETERS} parameters"));
            return;
        }
        if self.open.is_empty() {
            self.cx.error(pos, "a text macro cannot define another");
            return;
        }
        let name = self.cx.names.intern(name);
        if let Some(first) = self.cx.library.macros.get(&name).map(|it| it.pos) {
            if line.name == b"textmacro_once" {
                return;
            }
            if first >= self.start {
                let message = format!("the text macro {} is defined twice", self.cx.quote(name));
                self.cx.error(pos, message).see(first, "first defined here");
            }
        }
        let mut parts = Vec::new();
        let (mut at, mut dollar) = (body.start, None);
        for end in memchr::memchr_iter(b'$', &text.bytes[body.clone()]).map(|it| body.start + it) {
            if let Some(start) = dollar.replace(end)
                && let Some(nth) =
                    parameters.iter().position(|it| **it == text.bytes[start + 1..end])
            {
                parts.push((at as u32..start as u32, None));
                parts.push((start as u32..end as u32, Some(nth)));
                (at, dollar) = (end + 1, None);
            }
        }
        // The body's last line is the indent of `//! endtextmacro`.
        parts.push((at as u32..body.end as u32, None));
        let (file, parts) = (self.cx.places.offset(pos).0, parts.into());
        self.cx
            .library
            .macros
            .insert(name, Macro { pos, parameters: parameters.len(), file, parts });
    }

    pub(super) fn note_run(&mut self, mut line: Directive, pos: Pos) {
        let mut run = || {
            let first = line.word()?;
            let optional = first == b"optional";
            let name = self.cx.names.intern(if optional { line.word()? } else { first });
            let mut arguments = Vec::new();
            line.sign(b'(').then_some(())?;
            while !line.sign(b')') {
                (arguments.is_empty() || line.sign(b',')).then_some(())?;
                arguments.push(unescape_quotes(line.string()?));
            }
            Some(Run { name, optional, arguments })
        };
        match run() {
            Some(run) => {
                self.runs.insert(pos.0, run);
                self.push(Kind::RunMacro, Sym::EMPTY, pos);
            }
            None => {
                self.cx
                    .error(pos, "expected `//! runtextmacro NAME(\"argument\", ...)`")
                    .note("each argument is in double quotes, even a number");
            }
        }
    }

    pub(super) fn expand_all(mut self) -> Vec<Token> {
        if !self.runs.is_empty() {
            let room = Vec::with_capacity(self.tokens.len() * 2);
            let tokens = std::mem::replace(&mut self.tokens, room);
            self.expand(&tokens, &mut Vec::new());
        }
        self.tokens
    }

    /// Copies tokens, with the text of each run in its place. `running` holds the macros around
    /// them.
    fn expand(&mut self, tokens: &[Token], running: &mut Vec<Sym>) {
        for &token in tokens {
            if token.kind != Kind::RunMacro {
                self.zinc = token.kind == Kind::Zinc || self.zinc && token.kind != Kind::EndZinc;
                self.tokens.push(token);
            } else if let Some(run) = self.runs.remove(&token.pos.0)
                && self.cx.expanded_bytes <= MAX_EXPANDED_BYTES
                && let Some((bytes, start)) = self.paste(&run, token.pos, running)
            {
                self.push(Kind::RemarkLine, Sym::EMPTY, token.pos);
                let (first, zinc) = (self.tokens.len(), self.zinc);
                self.scan(Text { bytes: &bytes, start });
                if self.tokens[first..].iter().any(|token| token.kind == Kind::RunMacro) {
                    let inner = self.tokens.split_off(first);
                    self.zinc = zinc;
                    running.push(run.name);
                    self.expand(&inner, running);
                    running.pop();
                }
            }
        }
    }

    /// The text of a run, and its first position.
    fn paste(&mut self, run: &Run, pos: Pos, running: &[Sym]) -> Option<(Vec<u8>, Pos)> {
        let cx = &mut *self.cx;
        let name = quoted(cx.names.bytes(run.name));
        let Some(Macro { pos: defined, parameters, file, parts }) =
            cx.library.macros.get(&run.name).cloned()
        else {
            if !run.optional {
                let known = Vec::from_iter(cx.library.macros.keys().copied());
                cx.unknown(pos.into(), format!("there is no text macro {name}"), run.name, &known);
            }
            return None;
        };
        if run.arguments.len() != parameters {
            let (takes, given) = (counted(parameters, "argument"), run.arguments.len());
            cx.error(pos, format!("the text macro {name} takes {takes}, but is given {given}"))
                .see(defined, "it is defined here");
            return None;
        }
        if running.contains(&run.name) {
            cx.error(pos, format!("the text macro {name} runs itself, and so would never end"));
            return None;
        }
        if running.len() == MAX_EXPANSION_DEPTH {
            cx.error(pos, format!("text macros nest over the limit of {MAX_EXPANSION_DEPTH}"));
            return None;
        }
        let source = cx.places.sources[file.index()].clone();
        let text_of = |(range, argument): &(Range<u32>, Option<usize>)| match argument {
            Some(nth) => &run.arguments[*nth][..],
            None => &source.bytes()[range.start as usize..range.end as usize],
        };
        let length: usize = parts.iter().map(|part| text_of(part).len()).sum();
        if !cx.may_expand(length + parts.len(), pos.into()) {
            return None;
        }
        if !running.is_empty() {
            cx.warn(pos, "JassHelper refuses `runtextmacro` inside a text macro");
        }
        let start = cx.places.reserve(length)?;
        let used = Some(cx.places.add_use(ExpansionKind::TextMacro, run.name, pos.into()));
        let mut bytes = Vec::with_capacity(length);
        for part in parts.iter() {
            let (start, argument) = (Pos(start.0 + bytes.len() as u32), part.1.is_some());
            cx.places.pieces.push(Piece { start, file, offset: part.0.start, argument, run: used });
            bytes.extend_from_slice(text_of(part));
        }
        Some((bytes, start))
    }
}

/// In an argument `\"` is a quote. Every other escape is kept.
fn unescape_quotes(text: &[u8]) -> Vec<u8> {
    let escapes_quote = |at: usize| text[at..].starts_with(b"\\\"");
    (0..text.len()).filter(|&at| !escapes_quote(at)).map(|at| text[at]).collect()
}
