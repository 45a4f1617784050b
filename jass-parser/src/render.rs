//! Draws a diagnostic with an excerpt of its source.
//!
//! annotate-snippets wants text, but a script is bytes and may be one line of megabytes. So it is
//! given only a window on the line, made printable, with the spans moved to match.

use annotate_snippets::{Annotation, AnnotationKind, Level, Renderer, Snippet};

use crate::diagnostic::{Remark, printable};
use crate::{Diagnostic, Scope, Severity, Source, Span};

/// How many bytes of a long line are shown on each side of the start of a span.
const REACH: u32 = 100;

impl Diagnostic {
    /// The message, `file:line:column` and an excerpt, without a final line break.
    pub fn render(&self, scope: &Scope, colour: bool) -> String {
        self.render_in(scope.sources(), colour)
    }

    /// The same, for a diagnostic whose files are counted in `sources`.
    pub fn render_in(&self, sources: &[Source], colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut excerpt = Excerpt::new(&sources[self.file.index()], self.span);
        let (mut footers, mut others) = (Vec::new(), Vec::new());
        for remark in &self.remarks {
            match remark {
                Remark::Label(text) => excerpt.label = Some(text),
                Remark::Beside(span, text) => excerpt.beside.push((*span, text)),
                Remark::Note(text) => footers.push(Level::NOTE.message(text)),
                Remark::Help(text) => footers.push(Level::HELP.message(text)),
                Remark::Elsewhere(file, span, text) => {
                    others.push((text, Excerpt::new(&sources[file.index()], *span)));
                }
            }
        }

        let title = level.primary_title(&self.message);
        let mut groups = vec![title.element(excerpt.snippet()).elements(footers)];
        groups.extend(
            others
                .iter()
                .map(|(text, other)| Level::NOTE.secondary_title(*text).element(other.snippet())),
        );
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let excerpts = std::iter::once(&excerpt).chain(others.iter().map(|(_, other)| other));
        excerpts.fold(renderer.render(&groups), |text, excerpt| excerpt.correct_column(&text))
    }
}

/// A window on the line where a span starts.
struct Excerpt<'a> {
    source: &'a Source,
    number: u32,
    line: Span,
    window: Span,
    span: Span,
    label: Option<&'a str>,
    beside: Vec<(Span, &'a str)>,
}

impl<'a> Excerpt<'a> {
    fn new(source: &'a Source, span: Span) -> Self {
        let number = source.line_at(span.start);
        let line = source.line_span(number).unwrap_or_default();
        let at = span.start.min(line.end);
        let window =
            Span::new(at.saturating_sub(REACH).max(line.start), (at + REACH).min(line.end));
        Self { source, number, line, window, span, label: None, beside: Vec::new() }
    }

    /// The text that is shown, up to the byte at `offset`.
    fn text_before(&self, offset: u32) -> String {
        let shown = Span::new(self.window.start, offset.clamp(self.window.start, self.window.end));
        let lead = if self.window.start > self.line.start { "..." } else { "" };
        format!("{lead}{}", printable(&self.source.bytes()[shown.range()]))
    }

    fn path(&self) -> String {
        printable(self.source.name().as_bytes())
    }

    fn snippet(&self) -> Snippet<'a, Annotation<'a>> {
        let trail = if self.window.end < self.line.end { "..." } else { "" };
        let text = self.text_before(self.window.end) + trail;
        let position = |offset| text.floor_char_boundary(self.text_before(offset).len());
        let range = |span: Span| position(span.start)..position(span.end).max(position(span.start));

        let mut marks = vec![AnnotationKind::Primary.span(range(self.span)).label(self.label)];
        for &(span, label) in &self.beside {
            if span.end > self.window.start && span.start < self.window.end {
                marks.push(AnnotationKind::Context.span(range(span)).label(label));
            }
        }
        Snippet::source(text).path(self.path()).line_start(self.number as usize).annotations(marks)
    }

    /// annotate-snippets counts the column in what it was given. An editor counts it in the line.
    fn correct_column(&self, rendered: &str) -> String {
        let place = |before: &str| {
            format!("{}:{}:{}\n", self.path(), self.number, before.chars().count() + 1)
        };
        let before = Span::new(self.line.start, self.span.start.min(self.line.end));
        let before = String::from_utf8_lossy(&self.source.bytes()[before.range()]);
        let actual = place(before.trim_start_matches('\u{feff}'));
        rendered.replacen(&place(&self.text_before(self.span.start)), &actual, 1)
    }
}
