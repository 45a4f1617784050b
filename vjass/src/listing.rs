//! Lines of JASS, each with the site that it came from.

use std::ops::Range;

use crate::places::Site;

#[derive(Clone, Default)]
pub(crate) struct Listing {
    /// The lines, each ending in a line feed, and then the start of the next if one is in hand.
    pub text: Vec<u8>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// The offset after its line feed.
    pub end: u32,
    pub site: Option<Site>,
    pub generated: bool,
}

impl Listing {
    pub(crate) fn push(&mut self, text: impl AsRef<[u8]>) {
        self.text.extend_from_slice(text.as_ref());
    }

    /// Puts text before that from `start` on.
    pub(crate) fn insert(&mut self, start: usize, parts: &[&[u8]]) {
        let end = self.text.len();
        parts.iter().for_each(|part| self.push(part));
        let added = self.text.len() - end;
        self.text[start..].rotate_right(added);
    }

    /// Ends the line in hand, as one like `row`.
    pub(crate) fn end_as(&mut self, row: Row) {
        self.text.push(b'\n');
        self.rows.push(Row { end: self.text.len() as u32, ..row });
    }

    /// Ends the line in hand, as one that the author wrote.
    pub(crate) fn end(&mut self, site: Site) {
        self.end_as(Row { end: 0, site: Some(site), generated: false });
    }

    /// Adds whole lines that serve the declaration at `site`. Empty ones are left out.
    pub(crate) fn generate(&mut self, site: impl Into<Option<Site>>, lines: impl AsRef<[u8]>) {
        let row = Row { end: 0, site: site.into(), generated: true };
        for line in lines.as_ref().split(|&byte| byte == b'\n') {
            if !line.trim_ascii().is_empty() {
                self.push(line);
                self.end_as(row);
            }
        }
    }

    /// Where a row is in the text, without its line feed.
    pub(crate) fn span(&self, row: usize) -> Range<usize> {
        let start = row.checked_sub(1).map_or(0, |above| self.rows[above].end);
        start as usize..self.rows[row].end as usize - 1
    }

    pub(crate) fn line(&self, row: usize) -> &[u8] {
        &self.text[self.span(row)]
    }

    pub(crate) fn append(&mut self, other: &Self, rows: Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let (start, end) = (self.text.len(), other.rows[rows.end - 1].end as usize);
        let from = other.span(rows.start).start;
        self.push(&other.text[from..end]);
        let moved = |row: &Row| Row { end: (row.end as usize - from + start) as u32, ..*row };
        self.rows.extend(other.rows[rows].iter().map(moved));
    }

    pub(crate) fn append_all(&mut self, other: &Self) {
        self.append(other, 0..other.rows.len());
    }
}
