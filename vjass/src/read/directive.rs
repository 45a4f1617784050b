//! The lines that start with `//!`. One that is not known is a comment.

use std::ops::Range;

use super::{Reader, Text};
use crate::names::{Sym, is_word_byte};
use crate::token::{Kind, block_comment_length, line_length, quoted_length};

/// A directive's name, and what is left to read of its line.
#[derive(Clone, Copy)]
pub(crate) struct Directive<'a> {
    pub name: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Directive<'a> {
    pub(crate) fn of(comment: &'a [u8]) -> Option<Self> {
        let [b'/', b'/', b'!', b' ' | b'\t', rest @ ..] = comment else { return None };
        let mut directive = Self { name: b"", rest };
        directive.name = directive.word()?;
        Some(directive)
    }

    pub(super) fn word(&mut self) -> Option<&'a [u8]> {
        let text = self.rest.trim_ascii_start();
        let word;
        (word, self.rest) = text.split_at(text.iter().take_while(|it| is_word_byte(it)).count());
        (!word.is_empty()).then_some(word)
    }

    pub(super) fn sign(&mut self, sign: u8) -> bool {
        let rest = self.rest.trim_ascii_start().strip_prefix(&[sign]);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// What is between the next quotes, with its escapes as written.
    pub(super) fn string(&mut self) -> Option<&'a [u8]> {
        let length = self.sign(b'"').then(|| quoted_length(self.rest, b'"'))??;
        let text = &self.rest[..length - 1];
        self.rest = &self.rest[length..];
        Some(text)
    }

    pub(super) fn is_at_end(&self) -> bool {
        matches!(self.rest.trim_ascii_start(), [] | [b'/', b'/', ..])
    }
}

impl Reader<'_> {
    /// Obeys the directive at `span`. Gives the offset from which to read on.
    pub(super) fn directive(
        &mut self,
        mut line: Directive,
        text: Text,
        span: Range<usize>,
    ) -> usize {
        let pos = text.pos(span.start);
        match line.name {
            b"import" => match (line.word(), line.string()) {
                (Some(b"comment"), _) => {}
                (None, Some(path)) => self.import(pos, path, None),
                (Some(b"vjass"), Some(path)) => self.import(pos, path, Some(false)),
                (Some(b"zinc"), Some(path)) => self.import(pos, path, Some(true)),
                _ => _ = self.cx.error(pos, "expected `//! import \"file\"`"),
            },
            b"zinc" if self.zinc => _ = self.cx.error(pos, "this is already Zinc"),
            b"zinc" => self.switch_language(true, pos),
            b"endzinc" if self.zinc => self.switch_language(false, pos),
            b"novjass" => return self.block(text, span, "novjass").end,
            b"textmacro" | b"textmacro_once" => {
                let block = self.block(text, span.clone(), "textmacro");
                self.define(line, text, pos, span.end..block.start);
                return block.end;
            }
            b"runtextmacro" => self.note_run(line, pos),
            // The lines of a block start with `//! i`, and so are comments.
            b"external" | b"externalblock" => {
                self.cx.warn(pos, "external tools are not run").note(
                    "what this one would add, such as object data, must be in the map already",
                );
            }
            b"inject" => match line.word() {
                Some(b"main") => self.push(Kind::Directive, Sym::MAIN, pos),
                Some(b"config") => self.push(Kind::Directive, Sym::CONFIG, pos),
                _ => _ = self.cx.error(pos, "only `main` and `config` can be injected"),
            },
            b"endinject" => self.push(Kind::Directive, Sym::ENDINJECT, pos),
            b"dovjassinit" => self.push(Kind::Directive, Sym::DOVJASSINIT, pos),
            b"loaddata" => _ = self.cx.error(pos, "`//! loaddata` is not supported"),
            b"endzinc" | b"endnovjass" | b"endtextmacro" => {
                self.cx.error(pos, "this has nothing to close");
            }
            b"library" | b"library_once" | b"scope" => {
                self.cx.error(pos, "libraries and scopes are written without `//!`");
            }
            _ => {}
        }
        span.end
    }

    /// Finds the directive that ends the block which the one at `opener` starts.
    fn block(&mut self, text: Text, opener: Range<usize>, name: &str) -> Range<usize> {
        let (mut at, mut depth) = (opener.end, 1);
        while let Some((directive, span)) = next_directive(text.bytes, at) {
            if directive.name.strip_prefix(b"end") == Some(name.as_bytes()) {
                depth -= 1;
            } else if directive.name == name.as_bytes() {
                depth += 1;
                if name != "novjass" {
                    let outer = text.pos(opener.start);
                    let message = format!("`//! {name}` cannot be nested");
                    self.cx
                        .error(text.pos(span.start), message)
                        .see(outer, "this one is still open");
                }
            }
            if depth == 0 {
                return span;
            }
            at = span.end;
        }
        self.cx.error(text.pos(opener.start), format!("this has no `//! end{name}`"));
        text.bytes.len()..text.bytes.len()
    }
}

/// The next directive in text that need not be code, so that a quote reaches no further than its
/// line. Block comments still hide directives.
fn next_directive(bytes: &[u8], mut at: usize) -> Option<(Directive<'_>, Range<usize>)> {
    let mut in_string = false;
    loop {
        match bytes.get(at..)? {
            [b'\n' | b'\r', ..] => in_string = false,
            [b'"', ..] => in_string = !in_string,
            [b'\\', b'"' | b'\\', ..] if in_string => at += 1,
            [b'/', b'*', rest @ ..] if !in_string => at += 1 + block_comment_length(rest)?,
            rest @ [b'/', b'/', ..] if !in_string => {
                let span = at..at + line_length(rest);
                let before = bytes[..at].iter().rfind(|byte| !b" \t".contains(byte));
                if let Some(directive) = Directive::of(&bytes[span.clone()])
                    && matches!(before, Some(b'\n' | b'\r'))
                {
                    return Some((directive, span));
                }
                at = span.end - 1;
            }
            _ => {}
        }
        at += 1;
    }
}
