//! Draws a diagnostic with an excerpt of its source.
//!
//! annotate-snippets wants text, but a script is bytes and may be one line of megabytes. So it is
//! given only a window on the line, made printable, with the spans moved to match.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use crate::diagnostic::{Remark, printable};
use crate::{Diagnostic, Scope, Severity, Source, Span};

/// How many bytes of a long line are shown before the start of a span, and how many from there on.
const BEFORE: u32 = 100;
const AFTER: u32 = 100;

impl Diagnostic {
    /// The message, `file:line:column` and an excerpt, without a final line break.
    pub fn render(&self, scope: &Scope, colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut excerpt = Excerpt::new(scope.source(self.file), self.span);
        let (mut footers, mut others) = (Vec::new(), Vec::new());
        for remark in &self.remarks {
            match remark {
                Remark::Label(text) => excerpt.label = Some(text),
                Remark::Beside(span, text) => excerpt.beside.push((*span, text)),
                Remark::Note(text) => footers.push(Level::NOTE.message(text)),
                Remark::Help(text) => footers.push(Level::HELP.message(text)),
                Remark::Elsewhere(file, span, text) => others.push(
                    Group::with_title(Level::NOTE.secondary_title(text))
                        .elements(Excerpt::new(scope.source(*file), *span).elements()),
                ),
            }
        }
        let title = Group::with_title(level.primary_title(&self.message));
        others.insert(0, title.elements(excerpt.elements()).elements(footers));
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&others)
    }
}

struct Excerpt<'a> {
    source: &'a Source,
    span: Span,
    label: Option<&'a str>,
    beside: Vec<(Span, &'a str)>,
}

impl<'a> Excerpt<'a> {
    fn new(source: &'a Source, span: Span) -> Self {
        Self { source, span, label: None, beside: Vec::new() }
    }

    fn elements(self) -> Vec<Element<'a>> {
        let number = self.source.line_at(self.span.start);
        let line = self.source.line_span(number).unwrap_or_default();
        let at = self.span.start.min(line.end);
        let window =
            Span::new(at.saturating_sub(BEFORE).max(line.start), (at + AFTER).min(line.end));
        let show = |from, to| printable(&self.source.bytes()[Span::new(from, to).range()]);

        let lead = if window.start > line.start { "..." } else { "" };
        let trail = if window.end < line.end { "..." } else { "" };
        let text = format!("{lead}{}{trail}", show(window.start, window.end));
        let position = |offset: u32| {
            let before = show(window.start, offset.clamp(window.start, window.end));
            text.floor_char_boundary(lead.len() + before.len())
        };
        let range = |span: Span| -> Range<usize> {
            let start = position(span.start);
            start..position(span.end).max(start)
        };

        let mut marks = vec![AnnotationKind::Primary.span(range(self.span)).label(self.label)];
        let visible =
            self.beside.iter().filter(|(span, _)| window.range().contains(&span.range().start));
        marks.extend(
            visible.map(|&(span, text)| AnnotationKind::Context.span(range(span)).label(text)),
        );

        // The snippet would count columns in the window, so the place is given apart from it.
        let column =
            String::from_utf8_lossy(&self.source.bytes()[Span::new(line.start, at).range()]);
        let origin = Origin::path(printable(self.source.name().as_bytes()))
            .line(number as usize)
            .char_column(column.chars().count() + 1);
        let snippet = Snippet::source(text).line_start(number as usize).annotations(marks);
        vec![origin.into(), snippet.into()]
    }
}
