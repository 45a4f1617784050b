//! SYLK spreadsheets, which hold the game's tables.
//!
//! A line such as `C;X3;Y2;K"text"` sets one cell; a coordinate that is left out stays as it was.
//! Excel also moves the cursor in its `F` (format) records. The first row names the columns and
//! the first column names the rows.
//!
//! The largest table has some 300,000 cells and a run reads few of them, so one pass notes where
//! each cell's text lies and nothing is copied or converted until it is asked for. Cells are kept
//! as a sorted list: a grid's size would be up to the file.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Span, decode_text, leading_number, lines};
use crate::{Error, Rawcode};

/// It starts a byte that is spelled as two halves, as spreadsheets write a line break in a cell.
const ESCAPE: u8 = 0x1B;

#[derive(Clone, Copy)]
struct Cell {
    y: u32,
    x: u32,
    text: Span,
}

#[derive(Default)]
pub(crate) struct Sheet {
    text: Vec<u8>,
    cells: Vec<Cell>,
    /// By name in lower case.
    columns: FxHashMap<String, Column>,
    rows: FxHashMap<Rawcode, Range<usize>>,
    ids: Vec<Rawcode>,
}

#[derive(Clone, Copy)]
pub(crate) struct Column(u32);

impl Sheet {
    /// `rename` gets each column's name in lower case, and gives the name to know it by.
    pub(crate) fn parse(
        file: &str,
        bytes: Vec<u8>,
        rename: impl Fn(String) -> String,
    ) -> Result<Self, Error> {
        let mut text = decode_text(bytes);
        if !text.trim_ascii_start().starts_with(b"ID") {
            return Err(Error::malformed(file, "not an SLK table: it does not start with \"ID\""));
        }
        let mut scanner =
            Scanner { text: &text, x: 1, y: 1, cells: Vec::new(), escaped: Vec::new() };
        for (index, line) in lines(&text).enumerate() {
            if scanner.record(&text[line]).is_none() {
                let problem = format!("line {} has a bad cell coordinate", index + 1);
                return Err(Error::malformed(file, problem));
            }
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

        let mut rows = cells.chunk_by(|a, b| a.y == b.y);
        let header = rows.next().unwrap_or_default();
        let mut columns = FxHashMap::default();
        for cell in header {
            let name =
                String::from_utf8_lossy(cell.text.of(&text).trim_ascii()).to_ascii_lowercase();
            columns.entry(rename(name)).or_insert(Column(cell.x));
        }
        let (mut places, mut ids, mut start) = (FxHashMap::default(), Vec::new(), header.len());
        for row in rows {
            if row[0].x == header[0].x
                && let Some(id) = row_id(row[0].text.of(&text))
                && places.insert(id, start..start + row.len()).is_none()
            {
                ids.push(id);
            }
            start += row.len();
        }
        Ok(Self { text, cells, columns, rows: places, ids })
    }

    /// Whether the file has the record that ends a table.
    pub(crate) fn has_end(&self) -> bool {
        has_end(&self.text)
    }

    /// Whether `text` starts and ends as a table does.
    pub(crate) fn looks_whole(text: &[u8]) -> bool {
        text.starts_with(b"ID") && has_end(text)
    }

    /// The rows' ids, in the file's order.
    pub(crate) fn ids(&self) -> &[Rawcode] {
        &self.ids
    }

    pub(crate) fn has_row(&self, id: Rawcode) -> bool {
        self.rows.contains_key(&id)
    }

    /// `name` is in lower case.
    pub(crate) fn column(&self, name: &str) -> Option<Column> {
        self.columns.get(name).copied()
    }

    pub(crate) fn cell(&self, id: Rawcode, column: Column) -> Option<&[u8]> {
        self.cell_in(&self.cells[self.rows.get(&id)?.clone()], column)
    }

    /// For a table whose rows have names and no ids: each row's name, and its cells in `columns`.
    pub(crate) fn records<const N: usize>(
        &self,
        columns: [&str; N],
    ) -> impl Iterator<Item = (&[u8], [&[u8]; N])> + use<'_, N> {
        let columns = columns.map(|name| self.column(name));
        self.cells.chunk_by(|a, b| a.y == b.y).skip(1).map(move |row| {
            let cells = columns.map(|it| it.and_then(|it| self.cell_in(row, it)));
            (row[0].text.of(&self.text), cells.map(Option::unwrap_or_default))
        })
    }

    fn cell_in(&self, row: &[Cell], Column(x): Column) -> Option<&[u8]> {
        // A cell that was set twice has its last value.
        let cell = row[..row.partition_point(|cell| cell.x <= x)].last()?;
        (cell.x == x).then(|| cell.text.of(&self.text))
    }
}

fn has_end(text: &[u8]) -> bool {
    let mut lines = text.rsplit(|byte| b"\r\n".contains(byte));
    lines.any(|line| matches!(line.trim_ascii(), b"E" | [b'E', b';' | b'\x1A' | b'\0', ..]))
}

/// One field id, Curse's `Crs`, has three letters. Map files pad it with a zero.
fn row_id(text: &[u8]) -> Option<Rawcode> {
    match *text.trim_ascii() {
        [a, b, c] => Some(Rawcode::new(&[a, b, c, 0])),
        ref id => Rawcode::parse(id),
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
            let value = match value.trim_ascii_end() {
                [b'"', inner @ .., b'"'] => inner,
                bare => bare,
            };
            self.cells.push(Cell { y: self.y, x: self.x, text: Span::within(self.text, value) });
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
