//! Decides how serious each problem is, and collects the diagnostics of one file.
//!
//! This is the only place where the modes differ over severity. A check says what kind of fault it
//! found, and goes on as if the script had been sound.

use super::Mode;
use super::flags::{Flag, Flags};
use crate::diagnostic::{Problem, counted};
use crate::hir::FileId;
use crate::limits::MAX_DIAGNOSTICS;
use crate::{Diagnostic, Severity, Source, Span};

/// Who refuses a script with this fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    /// Everyone: it is not in the language.
    Syntax,
    /// Everyone: its names or types are wrong.
    Semantic,
    /// Everyone, whatever the annotations say: it passes one of our limits.
    Limit,
    /// Only pjass. Some patch of the game loads it.
    Tolerated,
    /// Only pjass. The game loads it, and goes wrong when it runs.
    Hazard,
    /// Not pjass, and nothing stops us from running it.
    Doubtful,
}

pub(super) struct Report<'a> {
    source: &'a Source,
    file: FileId,
    mode: Mode,
    /// The annotations of the function being checked.
    pub flags: Flags,
    pub diagnostics: Vec<Diagnostic>,
    errors: Tally,
    warnings: Tally,
}

#[derive(Default)]
struct Tally {
    count: usize,
    first_omitted: Option<Span>,
}

impl<'a> Report<'a> {
    pub(super) fn new(source: &'a Source, file: FileId, mode: Mode) -> Self {
        let (flags, errors, warnings) = Default::default();
        Self { source, file, mode, flags, diagnostics: Vec::new(), errors, warnings }
    }

    /// Whether an annotation asks for an extra check. The game sees only a comment there.
    pub(super) fn asks_for(&self, flag: Flag) -> bool {
        self.mode == Mode::Strict && self.flags.has(flag)
    }

    pub(super) fn has_errors(&self) -> bool {
        self.errors.count > 0
    }

    /// Records a problem. Gives its position in `diagnostics`, unless it is not to be shown.
    #[cold]
    pub(super) fn add(&mut self, fault: Fault, problem: Problem) -> Option<usize> {
        let severity = match fault {
            Fault::Syntax if self.asks_for(Flag::NoSyntaxError) => return None,
            Fault::Hazard if self.asks_for(Flag::NoRuntimeError) => return None,
            Fault::Semantic | Fault::Tolerated if self.asks_for(Flag::NoSemanticError) => {
                return None;
            }
            Fault::Syntax | Fault::Semantic | Fault::Limit => Severity::Error,
            Fault::Tolerated | Fault::Hazard if self.mode == Mode::Strict => Severity::Error,
            Fault::Tolerated | Fault::Hazard | Fault::Doubtful => Severity::Warning,
        };
        let tally = if severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        tally.count += 1;
        if tally.count > MAX_DIAGNOSTICS {
            tally.first_omitted.get_or_insert(problem.span);
            return None;
        }
        self.diagnostics.push(self.diagnostic(severity, problem));
        Some(self.diagnostics.len() - 1)
    }

    /// The diagnostics in the order of the file, then a count of those left out.
    pub(super) fn finish(mut self) -> Vec<Diagnostic> {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        for (tally, severity, noun) in [
            (&self.warnings, Severity::Warning, "warning"),
            (&self.errors, Severity::Error, "error"),
        ] {
            if let Some(span) = tally.first_omitted {
                let omitted = counted(tally.count - MAX_DIAGNOSTICS, &format!("more {noun}"));
                let problem = Problem::new(span, format!("{omitted} not shown, from here on"));
                self.diagnostics.push(self.diagnostic(severity, problem));
            }
        }
        self.diagnostics
    }

    pub(super) fn diagnostic(&self, severity: Severity, problem: Problem) -> Diagnostic {
        Diagnostic::new(severity, self.file, self.source, problem)
    }
}
