//! What a compilation gives, and the way back from its lines to the author's.

use std::sync::Arc;

use jass_parser::hir::FileId;
use jass_parser::{Diagnostic, Problem, Remark, Span};

use crate::compiler::Compiler;
use crate::inline::Inlined;
use crate::listing::Row;
use crate::names::{is_word_byte, replace_words};
use crate::places::Site;
use crate::symbols::display_name;
use crate::{ExpansionKind, Place, Program};

/// What came of compiling some sources.
pub struct Compiled {
    /// Its errors and warnings, for [`Diagnostic::render_in`] with the program's sources.
    pub diagnostics: Vec<Diagnostic>,
    /// The program with these sources in it. After errors only [`Program::sources`] is of use.
    pub program: Program,
    /// `None` if there are errors.
    pub output: Option<Output>,
    pub(crate) uninlined: Option<Output>,
}

/// A script in plain JASS.
#[derive(Clone)]
pub struct Output {
    /// Its text. Its types are not checked yet: pass what the JASS checker says of it through
    /// [`Compiled::explain`].
    pub jass: Vec<u8>,
    /// The function to run once it is loaded, if it needs one and has no `main` to do that.
    pub initializer: Option<String>,
    /// For an entry that ends in an instance of a struct, that
    /// [`Layout::name`](crate::Layout::name).
    pub result: Option<String>,
    /// Where its lines came from.
    pub lines: LineMap,
}

/// Where each line of a script came from. Lines count from 1.
#[derive(Clone)]
pub struct LineMap {
    pub(crate) compiler: Arc<Compiler>,
    pub(crate) rows: Arc<[Row]>,
    pub(crate) inlined: Arc<[Inlined]>,
    /// The name of each function that was inlined, by the row of its statement.
    pub(crate) functions: Arc<[(u32, String)]>,
}

/// Where a line of the output was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// For a text macro or a module, a line of its body.
    pub place: Place,
    /// Whether nobody wrote the line, and `place` is the declaration that it serves.
    pub generated: bool,
}

/// A `runtextmacro` or an `implement`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expansion {
    /// Which of the two.
    pub kind: ExpansionKind,
    /// The macro or the module.
    pub name: String,
    /// Where it is run or implemented.
    pub place: Place,
}

impl LineMap {
    fn row(&self, line: u32) -> Option<(Site, bool)> {
        let row = self.rows.get((line as usize).checked_sub(1)?)?;
        Some((row.site?, row.generated))
    }

    /// Where a line was written, unless it serves the whole script.
    pub fn origin(&self, line: u32) -> Option<Origin> {
        let (site, generated) = self.row(line)?;
        Some(Origin { place: self.compiler.places.place(site.pos), generated })
    }

    /// The text macros and modules that brought a line to where it is, innermost first.
    pub fn expansions(&self, line: u32) -> Vec<Expansion> {
        let cx = &self.compiler;
        let uses = self.row(line).map_or(Vec::new(), |(site, _)| cx.places.uses(site));
        let expansion = |used: crate::places::Use| Expansion {
            kind: used.kind,
            name: cx.written(used.name).to_owned(),
            place: cx.places.place(used.site.pos),
        };
        uses.into_iter().map(expansion).collect()
    }

    /// The author's functions that were inlined into a line: the name of each in the output, and
    /// the place of its one statement. They run when the line does.
    pub fn inlined(&self, line: u32) -> Vec<(String, Place)> {
        let rest = &self.inlined[self.inlined.partition_point(|it| it.into + 1 < line)..];
        let mut rows =
            Vec::from_iter(rest.iter().take_while(|it| it.into + 1 == line).map(|it| it.from));
        rows.sort_unstable();
        rows.dedup();
        let function = |row: u32| {
            let name =
                &self.functions[self.functions.binary_search_by_key(&row, |it| it.0).ok()?].1;
            Some((name.clone(), self.origin(row + 1).filter(|it| !it.generated)?.place))
        };
        rows.into_iter().filter_map(function).collect()
    }
}

impl Compiled {
    /// The same with nothing inlined, if anything was. The JASS checker should judge that, since an
    /// inlined call no longer has its parameters' types.
    pub fn before_inlining(&self) -> Option<Self> {
        let (diagnostics, program) = (self.diagnostics.clone(), self.program.clone());
        Some(Self { diagnostics, program, output: Some(self.uninlined.clone()?), uninlined: None })
    }
    /// Moves what the JASS checker says of the output to the author's place and names. The result
    /// is for [`Diagnostic::render_in`] with the program's sources. A remark about another file is
    /// left out.
    pub fn explain(&self, diagnostic: &Diagnostic) -> Diagnostic {
        let cx = &*self.program.0;
        let reword = |text: &str| {
            let is_mangled = |word: &&str| word.contains("__");
            let better = |word: &[u8]| {
                str::from_utf8(word).ok().filter(is_mangled).map(|it| display_name(cx, it))
            };
            String::from_utf8_lossy(&replace_words(text.as_bytes(), better)).into_owned()
        };
        let found = self.locate(diagnostic.span);
        let (file, span) = found
            .map_or((FileId(cx.places.sources.len() as u32 - 1), Span::default()), |it| {
                (it.1, it.2)
            });
        let remarks = diagnostic.remarks.iter().filter_map(|remark| match remark {
            Remark::Label(text) => Some(Remark::Label(reword(text))),
            Remark::Note(text) => Some(Remark::Note(reword(text))),
            Remark::Help(text) => Some(Remark::Help(reword(text))),
            Remark::Elsewhere(file, span, text) if *file == diagnostic.file => self
                .locate(*span)
                .map(|(_, file, span)| Remark::Elsewhere(file, span, reword(text))),
            Remark::Elsewhere(..) | Remark::Beside(..) => None,
        });
        let remarks =
            remarks.chain(found.into_iter().flat_map(|it| cx.expansion_remarks(it.0))).collect();
        let mut problem = Problem { span, message: reword(&diagnostic.message), remarks };
        // That is a line of the output. A remark has the author's.
        if let Some(at) = problem.message.find(", at line ") {
            problem.message.truncate(at);
            let advice = "a library sees only those that it `requires`, but `evaluate` reaches all";
            problem.remarks.push(Remark::Help(advice.to_owned()));
        }
        Diagnostic::new(diagnostic.severity, file, &cx.places.sources[file.index()], problem)
    }

    /// The author's bytes for some of the output: the same text if their line has it once, or else
    /// the statement.
    fn locate(&self, span: Span) -> Option<(Site, FileId, Span)> {
        let (cx, output) = (&*self.program.0, self.output.as_ref()?);
        let row = output.lines.rows.partition_point(|row| row.end <= span.start);
        let (site, _) = output.lines.row(row as u32 + 1)?;
        let (file, start) = cx.places.offset(site.pos);
        let source = &cx.places.sources[file.index()];
        let rest = &source.bytes()[start as usize..];
        let statement = rest[..crate::token::line_length(rest)].trim_ascii_end();
        let text = output.jass.get(span.range())?;
        let name = display_name(cx, &String::from_utf8_lossy(text));
        let wanted = name
            .rsplit('.')
            .next()
            .filter(|_| text.iter().all(is_word_byte))
            .map_or(text, str::as_bytes);
        let is_whole = |&at: &usize| {
            !statement[..at].last().is_some_and(is_word_byte)
                && !statement.get(at + wanted.len()).is_some_and(is_word_byte)
        };
        let places = Vec::from_iter(memchr::memmem::find_iter(statement, wanted).filter(is_whole));
        let (at, length) = match places[..] {
            [at] if !wanted.is_empty() => (at, wanted.len()),
            _ => (0, statement.len()),
        };
        Some((site, file, Span { start: start + at as u32, end: start + (at + length) as u32 }))
    }
}
