//! The first pass: from files to tokens.
//!
//! It follows imports, drops comments and `novjass` blocks, and sets text macros aside. A macro may
//! be run above its definition, so runs are expanded only when every file has been read.

mod directive;
mod macros;

use jass_parser::{Diagnostic, Severity, Source, quoted, unreadable};
use logos::Logos;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Import;
use crate::compiler::Compiler;
use crate::limits::MAX_IMPORT_DEPTH;
use crate::names::Sym;
use crate::places::Pos;
use crate::token::{Kind, Token};

pub(crate) use directive::Directive;
use macros::{Macro, Run};

/// What later sources need of this pass.
#[derive(Clone, Default)]
pub(crate) struct Library {
    macros: FxHashMap<Sym, Macro>,
    /// The names of the files read, which an import does not read again.
    files: FxHashSet<String>,
}

struct Reader<'a> {
    cx: &'a mut Compiler,
    import: Import<'a>,
    tokens: Vec<Token>,
    /// What each [`Kind::RunMacro`] asks for, by its position.
    runs: FxHashMap<u32, Run>,
    /// The files being read, outermost first.
    open: Vec<Source>,
    imported: FxHashSet<String>,
    /// The first position of these sources.
    start: Pos,
    zinc: bool,
}

/// A file, or one run of a macro.
#[derive(Clone, Copy)]
struct Text<'a> {
    bytes: &'a [u8],
    start: Pos,
}

impl Text<'_> {
    fn pos(self, offset: usize) -> Pos {
        Pos(self.start.0 + offset as u32)
    }
}

/// The tokens of `sources`. Each file's last is the end of a line.
pub(crate) fn read(cx: &mut Compiler, sources: &[Source], import: Import) -> Vec<Token> {
    let size: usize = sources.iter().map(|source| source.bytes().len()).sum();
    let mut reader = Reader {
        start: cx.places.reserve(0).unwrap_or_default(),
        cx,
        import,
        tokens: Vec::with_capacity((size / 4).min(1 << 20)),
        runs: FxHashMap::default(),
        open: Vec::new(),
        imported: FxHashSet::default(),
        zinc: false,
    };
    for source in sources {
        if !reader.imported.contains(source.name()) {
            reader.file(source, None);
        }
    }
    reader.expand_all()
}

/// Whether a file is Zinc from its first line, with no `//! zinc` to say so.
pub(crate) fn is_bare_zinc(source: &Source) -> bool {
    source.name().to_ascii_lowercase().ends_with(".zn")
        && memchr::memmem::find(source.bytes(), b"//! zinc").is_none()
}

impl Reader<'_> {
    fn push(&mut self, kind: Kind, sym: Sym, pos: Pos) {
        self.tokens.push(Token { kind, sym, pos });
    }

    fn switch_language(&mut self, zinc: bool, pos: Pos) {
        if std::mem::replace(&mut self.zinc, zinc) != zinc {
            self.push(if zinc { Kind::Zinc } else { Kind::EndZinc }, Sym::EMPTY, pos);
        }
    }

    /// Reads a file. `zinc` is the language that its import names, if it does.
    fn file(&mut self, source: &Source, zinc: Option<bool>) {
        self.cx.library.files.insert(source.name().to_owned());
        let Some((file, start)) = self.cx.places.add_file(source) else {
            self.cx.error(Pos(self.start.0 + 1), "the sources are over the limit of 4 GiB");
            return;
        };
        if let Some(problem) = unreadable(source.bytes()) {
            self.cx.errors += 1;
            self.cx.diagnostics.push(Diagnostic::new(Severity::Error, file, source, problem));
            return;
        }
        let text = Text { bytes: source.bytes(), start };
        let (outer, end) = (self.zinc, text.pos(text.bytes.len()));
        let own = zinc.unwrap_or(outer || is_bare_zinc(source));
        self.switch_language(own, start);
        self.open.push(source.clone());
        self.scan(text);
        self.open.pop();
        if self.zinc && !own {
            let opener = self.tokens.iter().rfind(|token| token.kind == Kind::Zinc);
            self.cx.error(opener.map_or(end, |it| it.pos), "this has no `//! endzinc`");
        }
        self.switch_language(outer, end);
    }

    fn import(&mut self, pos: Pos, path: &[u8], zinc: Option<bool>) {
        let path = String::from_utf8_lossy(path).replace("\\\\", "/").replace('\\', "/");
        let importer = &self.cx.places.sources[self.cx.places.offset(pos).0.index()];
        let source = match (self.import)(importer, &path) {
            Ok(source) => source,
            Err(reason) => {
                let reason = reason.replace(char::is_control, " ");
                self.cx.error(pos, format!("cannot import {}: {reason}", quoted(path)));
                return;
            }
        };
        if let Some(first) = self.open.iter().position(|open| open.name() == source.name()) {
            let cycle = self.open[first..].iter().chain([&source]).map(|it| quoted(it.name()));
            let cycle = Vec::from_iter(cycle).join(" imports ");
            self.cx.error(pos, "files cannot import each other in a cycle").note(cycle);
        } else if self.open.len() > MAX_IMPORT_DEPTH {
            self.cx.error(pos, format!("imports nest over the limit of {MAX_IMPORT_DEPTH}"));
        } else if !self.cx.library.files.contains(source.name()) {
            self.imported.insert(source.name().to_owned());
            self.file(&source, zinc);
        }
    }

    fn scan(&mut self, text: Text) {
        let mut lexer = Kind::lexer(text.bytes);
        let (mut first_token, mut line_start) = (self.tokens.len(), 0);
        let mut line_end = Kind::Newline;
        while let Some(kind) = lexer.next() {
            let (kind, span) = (kind.unwrap_or(Kind::Unknown), lexer.span());
            let (pos, slice) = (text.pos(span.start), lexer.slice());
            match kind {
                Kind::Name => {
                    let sym = self.cx.names.intern(slice);
                    self.push(kind, sym, pos);
                }
                Kind::Literal => {
                    let sym = self.literal(slice);
                    self.push(kind, sym, pos);
                }
                Kind::Newline => {
                    let blank = span.start == line_start;
                    self.push(if blank { Kind::BlankLine } else { line_end }, Sym::EMPTY, pos);
                    (first_token, line_start) = (self.tokens.len(), span.end);
                    line_end = Kind::Newline;
                }
                Kind::Comment => match Directive::of(slice) {
                    Some(directive) if self.tokens.len() == first_token => {
                        lexer.bump(self.directive(directive, text, span.clone()) - span.end);
                    }
                    _ if slice.contains(&b'(') => line_end = Kind::RemarkLine,
                    _ => {}
                },
                Kind::BlockComment => {}
                Kind::Unclosed => {
                    let noun = if slice[0] == b'"' { "string" } else { "comment" };
                    self.cx.error(pos, format!("this {noun} is not closed"));
                }
                _ => self.push(kind, Sym::EMPTY, pos),
            }
        }
        if self.tokens.len() > first_token {
            self.push(line_end, Sym::EMPTY, text.pos(text.bytes.len()));
        }
    }

    /// Interns a literal, with `\n` for each line break in it.
    fn literal(&mut self, mut text: &[u8]) -> Sym {
        let mut joined = Vec::new();
        while let Some(at) = memchr::memchr2(b'\n', b'\r', text) {
            joined.extend_from_slice(&text[..at]);
            joined.extend_from_slice(b"\\n");
            text = &text[at + if text[at..].starts_with(b"\r\n") { 2 } else { 1 }..];
        }
        if joined.is_empty() {
            return self.cx.names.intern(text);
        }
        joined.extend_from_slice(text);
        self.cx.names.intern(&joined)
    }
}
