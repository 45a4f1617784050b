//! The cells of some lines of a table.
//!
//! One pass notes where each cell's text lies, and nothing is copied or converted until it is asked
//! for. Cells are kept as a sorted list: a grid's size would be up to the file.

use crate::text::{Span, after_break, leading_number, line_length, without_padding};

/// It starts a byte that is spelled as two halves, as spreadsheets write a line break in a cell.
const ESCAPE: u8 = 0x1B;

#[derive(Clone, Copy)]
struct Cell {
    y: u32,
    x: u32,
    text: Span,
}

#[derive(Default)]
pub(super) struct Cells {
    text: Vec<u8>,
    cells: Vec<Cell>,
    /// The `y` of each row, and where its cells start.
    rows: Vec<(u32, u32)>,
}

/// A row that has a cell.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    text: &'a [u8],
    cells: &'a [Cell],
}

impl Cells {
    /// An error is the number of a line that has a bad coordinate.
    pub(super) fn scan(mut text: Vec<u8>) -> Result<Self, usize> {
        let cells =
            Vec::with_capacity(memchr::memchr_iter(b'\n', &text).count().min(text.len() / 8));
        let mut scanner = Scanner { text: &text, x: 1, y: 1, cells, escaped: Vec::new() };
        let (mut rest, mut number) = (without_padding(&text), 1_usize);
        while !rest.is_empty() {
            let length = scanner.plain_cell(rest).or_else(|| {
                let length = line_length(rest);
                scanner.record(&rest[..length]).map(|()| length)
            });
            (rest, number) = (after_break(&rest[length.ok_or(number)?..]), number + 1);
        }
        let Scanner { mut cells, mut escaped, .. } = scanner;
        if memchr::memchr(ESCAPE, &text).is_some() {
            escaped = (0..cells.len()).collect();
        }
        for index in escaped {
            cells[index].text = unescape(&mut text, cells[index].text);
        }
        if !cells.is_sorted_by_key(|cell| (cell.y, cell.x)) {
            cells.sort_by_key(|cell| (cell.y, cell.x));
        }
        let rows = cells.chunk_by(|a, b| a.y == b.y).scan(0, |next, row| {
            Some((row[0].y, std::mem::replace(next, *next + row.len() as u32)))
        });
        Ok(Self { text, rows: rows.collect(), cells })
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.text
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.rows.len()).map(|index| self.row_at(index))
    }

    pub(super) fn row(&self, y: u32) -> Option<Row<'_>> {
        Some(self.row_at(self.rows.binary_search_by_key(&y, |row| row.0).ok()?))
    }

    fn row_at(&self, index: usize) -> Row<'_> {
        let end = self.rows.get(index + 1).map_or(self.cells.len(), |next| next.1 as usize);
        Row { text: &self.text, cells: &self.cells[self.rows[index].1 as usize..end] }
    }
}

impl<'a> Row<'a> {
    pub(super) fn y(self) -> u32 {
        self.cells[0].y
    }

    /// Its first cell, with that cell's `x`.
    pub(super) fn first(self) -> (u32, &'a [u8]) {
        (self.cells[0].x, self.cells[0].text.of(self.text))
    }

    pub(super) fn cells(self) -> impl Iterator<Item = (u32, &'a [u8])> {
        self.cells.iter().map(move |cell| (cell.x, cell.text.of(self.text)))
    }

    /// A cell that was set twice has its last value.
    pub(super) fn cell(self, x: u32) -> Option<&'a [u8]> {
        let cell = self.cells[..self.cells.partition_point(|cell| cell.x <= x)].last()?;
        (cell.x == x).then(|| cell.text.of(self.text))
    }
}

struct Scanner<'a> {
    text: &'a [u8],
    x: u32,
    y: u32,
    cells: Vec<Cell>,
    /// The cells whose text has a semicolon, which may be doubled.
    escaped: Vec<usize>,
}

impl Scanner<'_> {
    /// Takes a line such as `C;X3;K1.5` off the start of `text`, and returns its length. Nearly all
    /// lines are such.
    #[inline]
    fn plain_cell(&mut self, text: &[u8]) -> Option<usize> {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| u32::from(byte - b'0'));
        let (x, rest) = match *text.strip_prefix(b"C;X")? {
            [a, b';', b'K', ref rest @ ..] => (digit(a)?, rest),
            [a, b, b';', b'K', ref rest @ ..] => (digit(a)? * 10 + digit(b)?, rest),
            [a, b, c, b';', b'K', ref rest @ ..] => {
                (digit(a)? * 100 + digit(b)? * 10 + digit(c)?, rest)
            }
            _ => return None,
        };
        let length = rest.iter().position(|byte| matches!(byte, b';' | b'\r' | b'\n'))?;
        (rest[length] != b';').then(|| {
            self.x = x;
            self.push(&rest[..length]);
            text.len() - rest.len() + length
        })
    }

    #[inline]
    fn push(&mut self, value: &[u8]) {
        let value = match value.trim_ascii_end() {
            [b'"', inner @ .., b'"'] => inner,
            bare => bare,
        };
        self.cells.push(Cell { y: self.y, x: self.x, text: Span::within(self.text, value) });
    }

    fn record(&mut self, line: &[u8]) -> Option<()> {
        let [kind @ (b'C' | b'F'), b';', fields @ ..] = line else { return Some(()) };
        let (mut rest, mut value) = (fields, None);
        while let [name, body @ ..] = rest {
            let mut length = body.iter().position(|&byte| byte == b';').unwrap_or(body.len());
            match name {
                b'X' => self.x = leading_number(body)?,
                b'Y' => self.y = leading_number(body)?,
                b'K' if *kind == b'C' => {
                    if body.starts_with(b"\"") && length < body.len() {
                        length = quoted_length(body);
                        self.escaped.extend(value.is_none().then_some(self.cells.len()));
                    }
                    value = Some(&body[..length]);
                }
                // A formula or a comment: free text, and the coordinates come before it.
                b'E' | b'A' if value.is_some() => break,
                _ => {}
            }
            rest = body.get(length + 1..).unwrap_or_default();
        }
        if let Some(value) = value {
            self.push(value);
        }
        Some(())
    }
}

/// A quoted value ends at the quote before a single semicolon, or with its line.
fn quoted_length(body: &[u8]) -> usize {
    memchr::memmem::find_iter(&body[1..], b"\";")
        .map(|at| at + 2)
        .find(|&end| body.get(end + 1) != Some(&b';'))
        .unwrap_or(body.len())
}

/// Turns each `;;` into `;`, and each spelled byte into that byte, in place.
fn unescape(text: &mut [u8], span: Span) -> Span {
    let (mut from, mut to, end) = (span.start as usize, span.start as usize, span.end as usize);
    while from < end {
        let (byte, length) = match text[from..end] {
            [b';', b';', ..] => (b';', 2),
            [ESCAPE, high @ 0x20..=0x2F, low @ 0x30..=0x3F, ..] => (high << 4 | low & 0xF, 3),
            _ => (text[from], 1),
        };
        text[to] = byte;
        (from, to) = (from + length, to + 1);
    }
    Span { start: span.start, end: to as u32 }
}
