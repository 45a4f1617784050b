//! Finds where the rows of a table start, without keeping its text or reading their other cells.

use memchr::memmem::Finder;

use super::row_id;
use crate::text::{leading_number, line_length};
use crate::{Rawcode, Source};

/// How much of the file is held at a time. No line may be longer.
const WINDOW: usize = 1 << 16;

/// The line that sets the first cell of a row.
pub(super) struct RowStart {
    pub(super) offset: u64,
    pub(super) x: u32,
    pub(super) y: u32,
    /// That cell, if it is an id.
    pub(super) id: Option<Rawcode>,
}

/// `None` unless rows come in order, and every line that names one is like `C;X1;Y2;K"hfoo"`.
pub(super) fn row_starts(file: &dyn Source) -> Option<Vec<RowStart>> {
    let (mut starts, finder) = (Vec::<RowStart>::new(), Finder::new(b";Y"));
    let (mut buffer, mut offset) = (vec![0; WINDOW], 0);
    while offset < file.size() {
        let left = file.size() - offset;
        let window = &mut buffer[..left.min(WINDOW as u64) as usize];
        file.read_at(offset, window).ok()?;
        let is_last = left <= WINDOW as u64;
        let lines = if is_last { &*window } else { &window[..=memchr::memrchr(b'\n', window)?] };
        for at in finder.find_iter(lines) {
            let start = lines[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |it| it + 1);
            // That record gives the table's bounds.
            if lines[start..].starts_with(b"B;") {
                continue;
            }
            let row = row_start(&lines[start..], offset + start as u64)?;
            if starts.last().is_some_and(|last| last.y >= row.y) {
                return None;
            }
            starts.push(row);
        }
        offset += lines.len() as u64;
    }
    Some(starts)
}

fn row_start(text: &[u8], offset: u64) -> Option<RowStart> {
    let mut fields = text[..line_length(text)].strip_prefix(b"C;")?.splitn(3, |&it| it == b';');
    let mut field = |name: &[u8]| fields.next()?.strip_prefix(name);
    let (x, y) = (leading_number(field(b"X")?)?, leading_number(field(b"Y")?)?);
    let id = match field(b"K")?.trim_ascii_end() {
        [b'"', inner @ .., b'"'] => row_id(inner),
        bare => row_id(bare),
    };
    Some(RowStart { offset, x, y, id })
}
