//! What is wrong with a script, in the files that its author wrote.

use jass_parser::{Diagnostic, Problem, Scope, Severity};
use jass_vm::CompileError;

use super::{Place, Script};

/// Errors and warnings.
#[derive(Clone, Default)]
pub struct Findings {
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whose files they are in, unless those are the script's own.
    pub(super) program: Option<vjass::Program>,
    /// What may explain them all.
    pub(super) note: Option<String>,
}

/// Why a file could not be added. The script is then fit only for rendering the error.
#[derive(Clone, Debug)]
pub enum ScriptError {
    /// It is not valid. Warnings are included.
    Invalid(Box<Findings>),
    /// It is too large for the bytecode.
    TooLarge(CompileError),
}

impl Findings {
    /// Each of them, with an excerpt. `scope` is that of the script that they were found in.
    pub fn render<'a>(
        &'a self,
        scope: &'a Scope,
        colour: bool,
    ) -> impl Iterator<Item = (Severity, String)> {
        let sources = self.program.as_ref().map_or(scope.sources(), vjass::Program::sources);
        self.diagnostics.iter().map(move |it| (it.severity, it.render_in(sources, colour)))
    }

    /// How many are errors, and how many warnings.
    pub fn counts(&self) -> (usize, usize) {
        let errors = self.diagnostics.iter().filter(|it| it.severity == Severity::Error).count();
        (errors, self.diagnostics.len() - errors)
    }
}

impl From<Vec<Diagnostic>> for Findings {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, ..Self::default() }
    }
}

impl std::fmt::Debug for Findings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.diagnostics.fmt(f)
    }
}

impl ScriptError {
    pub(super) fn invalid(findings: impl Into<Findings>) -> Self {
        Self::Invalid(Box::new(findings.into()))
    }

    /// The same as errors and warnings. `script` is the one that refused the file.
    pub fn into_findings(self, script: &Script) -> Findings {
        match self {
            Self::Invalid(findings) => *findings,
            Self::TooLarge(error) => {
                let source = script.scope().source(error.file);
                let span = source.line_span(error.line).unwrap_or_default();
                let problem = Problem { span, message: error.to_string(), remarks: Vec::new() };
                vec![Diagnostic::new(Severity::Error, error.file, source, problem)].into()
            }
        }
    }

    /// The errors, each with an excerpt from the script that refused the file.
    pub fn render(&self, script: &Script, colour: bool) -> String {
        match self {
            Self::Invalid(findings) => {
                let all = findings.render(script.scope(), colour);
                let errors = all.filter(|it| it.0 == Severity::Error).map(|it| it.1);
                Vec::from_iter(errors.chain(findings.note.clone())).join("\n\n")
            }
            Self::TooLarge(error) => {
                let place = Place { file: error.file, line: error.line, function: None };
                format!("error: {}: {error}", script.resolve(place))
            }
        }
    }
}
