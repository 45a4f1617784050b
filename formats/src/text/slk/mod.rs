//! SYLK spreadsheets, which hold the game's tables.
//!
//! A line such as `C;X3;Y2;K"text"` sets one cell; a coordinate that is left out stays as it was.
//! Excel also moves the cursor in its `F` (format) records. The first row names the columns and
//! the first column names the rows.
//!
//! The largest table has some 300,000 cells and a run reads few of them. So one that is known to be
//! sound is only skimmed for where its rows start, and a few rows at a time are read when needed.

mod cells;
mod skim;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use self::cells::{Cells, Row};
use super::decode_text;
use crate::{Error, Rawcode, Source};

/// A block of rows ends at the first row after this many bytes.
const BLOCK_BYTES: u64 = 4096;

#[derive(Default)]
pub(crate) struct Sheet {
    /// Where the blocks that are not read yet are.
    file: Option<Arc<dyn Source>>,
    blocks: Vec<(Range<u64>, OnceLock<Cells>)>,
    /// By name in lower case.
    columns: FxHashMap<String, Column>,
    /// The block and the `y` of each.
    rows: FxHashMap<Rawcode, (u32, u32)>,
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
        let text = decode_text(bytes);
        if !text.trim_ascii_start().starts_with(b"ID") {
            return Err(Error::malformed(file, "not an SLK table: it does not start with \"ID\""));
        }
        let cells = Cells::scan(text).map_err(|line| {
            Error::malformed(file, format!("line {line} has a bad cell coordinate"))
        })?;
        let mut sheet = Self::default();
        if let Some(header) = cells.rows().next() {
            sheet.columns = columns(header, rename);
            for row in cells.rows().skip(1).filter(|row| row.first().0 == header.first().0) {
                sheet.add_row(row_id(row.first().1), 0, row.y());
            }
        }
        sheet.blocks.push((0..0, cells.into()));
        Ok(sheet)
    }

    /// A table that is known to be sound. `None` unless it is written row by row.
    pub(crate) fn skim(file: Arc<dyn Source>, rename: impl Fn(String) -> String) -> Option<Self> {
        let starts = skim::row_starts(&*file)?;
        let (header, rows) = starts.split_first()?;
        let mut sheet = Self::default();
        let mut block = header.offset;
        for row in rows {
            if row.offset - block >= BLOCK_BYTES {
                sheet.blocks.push((block..row.offset, OnceLock::new()));
                block = row.offset;
            }
            sheet.add_row(row.id.filter(|_| row.x == header.x), sheet.blocks.len(), row.y);
        }
        sheet.blocks.push((block..file.size(), OnceLock::new()));
        sheet.file = Some(file);
        sheet.columns = columns(sheet.block(0).row(header.y)?, rename);
        Some(sheet)
    }

    /// Of two rows with one id, the later has its values and the earlier its place in the order.
    fn add_row(&mut self, id: Option<Rawcode>, block: usize, y: u32) {
        self.ids.extend(id.filter(|&id| self.rows.insert(id, (block as u32, y)).is_none()));
    }

    fn block(&self, index: usize) -> &Cells {
        let (range, cells) = &self.blocks[index];
        cells.get_or_init(|| {
            let text = self.file.as_ref().and_then(|file| file.read_range(range.clone()).ok());
            text.and_then(|text| Cells::scan(text).ok()).unwrap_or_default()
        })
    }

    /// Whether the file has the record that ends a table.
    pub(crate) fn has_end(&self) -> bool {
        self.blocks.len().checked_sub(1).is_some_and(|last| has_end(self.block(last).text()))
    }

    /// Whether a file starts and ends as a table does.
    pub(crate) fn looks_whole(file: &dyn Source) -> bool {
        let (size, part) = (file.size(), |range| file.read_range(range).unwrap_or_default());
        let tail = part(size.saturating_sub(64)..size);
        let last_lines = &tail[super::line_length(&tail)..];
        part(0..size.min(2)) == b"ID" && has_end(last_lines)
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

    /// The name of each column, in lower case and in no order.
    pub(crate) fn column_names(&self) -> impl Iterator<Item = &str> {
        self.columns.keys().map(String::as_str)
    }

    pub(crate) fn cell(&self, id: Rawcode, Column(x): Column) -> Option<&[u8]> {
        let &(block, y) = self.rows.get(&id)?;
        self.block(block as usize).row(y)?.cell(x)
    }

    /// For a table whose rows have names and no ids: each row's name, and its cells in `columns`.
    pub(crate) fn records<const N: usize>(
        &self,
        columns: [&str; N],
    ) -> impl Iterator<Item = (&[u8], [&[u8]; N])> + use<'_, N> {
        let columns = columns.map(|name| self.column(name));
        let rows = (0..self.blocks.len()).flat_map(|index| self.block(index).rows());
        rows.skip(1).map(move |row| {
            let cells = columns.map(|it| it.and_then(|Column(x)| row.cell(x)));
            (row.first().1, cells.map(Option::unwrap_or_default))
        })
    }
}

fn columns(header: Row<'_>, rename: impl Fn(String) -> String) -> FxHashMap<String, Column> {
    let mut columns = FxHashMap::default();
    for (x, name) in header.cells() {
        let name = String::from_utf8_lossy(name.trim_ascii()).to_ascii_lowercase();
        columns.entry(rename(name)).or_insert(Column(x));
    }
    columns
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
