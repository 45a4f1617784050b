//! Turns faults into diagnostics at the author's place.

use jass_parser::limits::MAX_DIAGNOSTICS;
use jass_parser::{Diagnostic, Problem, Remark, Severity, closest, quoted};

use crate::ExpansionKind;
use crate::compiler::Compiler;
use crate::names::Sym;
use crate::places::{Places, Site};

/// How many of the expansions around a fault are shown.
const EXPANSIONS_SHOWN: usize = 4;

/// A diagnostic that was just reported, to which remarks can be added.
pub(crate) struct Reported<'a> {
    /// `None` if it is not to be shown.
    diagnostic: Option<&'a mut Diagnostic>,
    places: &'a Places,
}

impl Reported<'_> {
    fn remark(&mut self, remark: Remark) -> &mut Self {
        if let Some(diagnostic) = &mut self.diagnostic {
            diagnostic.remarks.push(remark);
        }
        self
    }

    pub(crate) fn help(&mut self, text: impl Into<String>) -> &mut Self {
        self.remark(Remark::Help(text.into()))
    }

    pub(crate) fn note(&mut self, text: impl Into<String>) -> &mut Self {
        self.remark(Remark::Note(text.into()))
    }

    pub(crate) fn see(&mut self, site: impl Into<Site>, text: &str) -> &mut Self {
        let (file, span) = self.places.span(site.into().pos);
        self.remark(Remark::Elsewhere(file, span, text.to_owned()))
    }
}

impl Compiler {
    #[cold]
    pub(crate) fn error(&mut self, at: impl Into<Site>, text: impl Into<String>) -> Reported<'_> {
        self.errors += 1;
        self.report(Severity::Error, self.errors, at.into(), text.into())
    }

    /// Warns once at a place, however often a macro or a module repeats it.
    #[cold]
    pub(crate) fn warn(&mut self, at: impl Into<Site>, text: impl Into<String>) -> Reported<'_> {
        let site = at.into();
        let place = self.places.offset(site.pos);
        if self.diagnostics.iter().any(|other| (other.file, other.span.start) == place) {
            return Reported { diagnostic: None, places: &self.places };
        }
        self.warnings += 1;
        self.report(Severity::Warning, self.warnings, site, text.into())
    }

    /// Reports a name that stands for nothing, with the candidate that it was likely meant to be.
    #[cold]
    pub(crate) fn unknown(&mut self, at: Site, text: String, name: Sym, candidates: &[Sym]) {
        let near = (self.errors < MAX_DIAGNOSTICS)
            .then(|| closest(self.written(name), candidates.iter().map(|&it| self.written(it))));
        let advice = near.flatten().map(|near| format!("did you mean `{near}`?"));
        let mut error = self.error(at, text);
        if let Some(advice) = advice {
            error.help(advice);
        }
    }

    /// A name as its author wrote it, in backticks.
    pub(crate) fn quote(&self, name: Sym) -> String {
        quoted(self.written(name))
    }

    fn report(&mut self, severity: Severity, nth: usize, site: Site, text: String) -> Reported<'_> {
        let shown = nth <= MAX_DIAGNOSTICS;
        if nth <= MAX_DIAGNOSTICS + 1 {
            let noun = if severity == Severity::Error { "errors" } else { "warnings" };
            let message = if shown { text } else { format!("further {noun} are not shown") };
            let (file, span) = self.places.span(site.pos);
            let problem = Problem { span, message, remarks: self.expansion_remarks(site) };
            let source = &self.places.sources[file.index()];
            self.diagnostics.push(Diagnostic::new(severity, file, source, problem));
        }
        Reported { diagnostic: self.diagnostics.last_mut().filter(|_| shown), places: &self.places }
    }

    pub(crate) fn expansion_remarks(&self, site: Site) -> Vec<Remark> {
        let mut uses = self.places.uses(site);
        if uses.len() > EXPANSIONS_SHOWN {
            uses.drain(EXPANSIONS_SHOWN - 1..uses.len() - 1);
        }
        let remarks = uses.iter().map(|used| {
            let name = self.quote(used.name);
            let text = match used.kind {
                ExpansionKind::TextMacro => format!("in the text macro {name}, run here"),
                ExpansionKind::Module => format!("in the module {name}, implemented here"),
            };
            let (file, span) = self.places.span(used.site.pos);
            Remark::Elsewhere(file, span, text)
        });
        remarks.collect()
    }
}
