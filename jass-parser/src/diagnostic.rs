//! Errors and warnings, as data.
//!
//! Whoever finds a fault describes it as a [`Problem`]. How serious it is depends on the mode, and
//! is decided in one place, when it becomes a [`Diagnostic`].

use crate::hir::FileId;
use crate::{Source, Span};

/// Whether a script can still run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// It cannot.
    Error,
    /// It can.
    Warning,
}

/// Something wrong at a place in a script.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// How serious it is.
    pub severity: Severity,
    /// What is wrong, in one line.
    pub message: String,
    /// The file that it is in.
    pub file: FileId,
    /// The line, from 1.
    pub line: u32,
    /// The bytes at fault.
    pub span: Span,
    /// What else it says.
    pub remarks: Vec<Remark>,
}

impl Diagnostic {
    /// A problem in `source`, which is the file `file`.
    pub fn new(severity: Severity, file: FileId, source: &Source, problem: Problem) -> Self {
        let Problem { span, message, remarks } = problem;
        Self { severity, message, file, line: source.line_at(span.start), span, remarks }
    }
}

/// What a diagnostic says besides its message.
#[derive(Clone, Debug)]
pub enum Remark {
    /// Written under the bytes at fault.
    Label(String),
    /// Written under other bytes of the same line.
    Beside(Span, String),
    /// Points to another place, with an excerpt of its own.
    Elsewhere(FileId, Span, String),
    /// A fact, written below the excerpt.
    Note(String),
    /// Advice, written below the excerpt.
    Help(String),
}

/// A fault that has not been judged yet.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The bytes at fault.
    pub span: Span,
    /// What is wrong, in one line.
    pub message: String,
    /// What else to say.
    pub remarks: Vec<Remark>,
}

impl Problem {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), remarks: Vec::new() }
    }

    pub(crate) fn label(self, text: impl Into<String>) -> Self {
        self.with(Remark::Label(text.into()))
    }

    pub(crate) fn beside(self, span: Span, text: impl Into<String>) -> Self {
        self.with(Remark::Beside(span, text.into()))
    }

    pub(crate) fn elsewhere(self, file: FileId, span: Span, text: impl Into<String>) -> Self {
        self.with(Remark::Elsewhere(file, span, text.into()))
    }

    pub(crate) fn note(self, text: impl Into<String>) -> Self {
        self.with(Remark::Note(text.into()))
    }

    pub(crate) fn help(self, text: impl Into<String>) -> Self {
        self.with(Remark::Help(text.into()))
    }

    fn with(mut self, remark: Remark) -> Self {
        self.remarks.push(remark);
        self
    }
}

/// Source text in backticks, shortened and made safe to print.
pub fn quoted(text: impl AsRef<[u8]>) -> String {
    const LONGEST: usize = 64;
    let text = text.as_ref();
    let more = if text.len() > LONGEST { "..." } else { "" };
    format!("`{}{more}`", printable(&text[..text.len().min(LONGEST)]))
}

/// Bytes as text that cannot steer a terminal. What is not UTF-8 is shown in hexadecimal.
pub(crate) fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\t' => text.push_str("    "),
                '\u{feff}' => {}
                '\0'..='\x7f' if character.is_control() => {
                    text.extend((character as u8).escape_ascii().map(char::from));
                }
                '\u{80}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                    text.extend(character.escape_unicode());
                }
                _ => text.push(character),
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// "1 argument", "2 arguments".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
