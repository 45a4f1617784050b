//! TVFS, the tree of one module's files. A module within it is a file that holds a tree of its own.
//!
//! It has three tables. The paths are a tree of prefixes, whose leaves point into the table of
//! spans. A file is one or more spans, each of which points at a key in the third.

use super::Key;
use super::root::{Entry, Listing, entry_name};
use crate::reader::{Reader, Result};

/// Between the parts of a name, this stands for a slash.
const SEPARATOR: u8 = 0;
/// A node's value follows this.
const VALUE: u8 = 0xFF;
/// In a value, this marks a node with children. The rest is their size, with the value's own.
const BRANCH: usize = 1 << 31;
/// A greater count marks a file that is deleted, or is something else.
const MOST_SPANS: u8 = 224;
/// A node of a few bytes can stand for a long name or for many spans, so their memory is counted.
const MOST_BYTES: usize = 64 << 20;

pub(super) fn parse(name: &str, bytes: &[u8]) -> Result<Listing> {
    let mut header = Reader::new(name, bytes);
    header.magic(b"TVFS")?;
    // Its version, the header's size, and the sizes of two kinds of key.
    let [1, _, 9, _] = header.array()? else { return Err(header.error("its format is unknown")) };
    header.skip(4)?; // flags
    let mut table = || {
        let (start, size) = (header.big(4)?, header.big(4)?);
        let mut whole = Reader::new(name, bytes);
        whole.skip(start).and_then(|()| whole.take(size))
    };
    let (paths, spans, keys) = (table()?, table()?, table()?);
    Tree { name, spans, keys }.files(Reader::new(name, paths), paths.len())
}

struct Tree<'a> {
    name: &'a str,
    spans: &'a [u8],
    keys: &'a [u8],
}

impl Tree<'_> {
    fn files(&self, mut paths: Reader<'_>, size: usize) -> Result<Listing> {
        let (mut files, mut path, mut spent) = (Listing::default(), Vec::new(), 0);
        // For each branch that is open, where its children end and how long its own path is.
        let mut branches: Vec<(usize, usize)> = Vec::new();
        while paths.position() < size {
            let Some(value) = node(&mut paths, &mut path)? else { continue };
            if value & BRANCH != 0 {
                branches.push((paths.position() - 4 + (value - BRANCH), path.len()));
            } else if let Some(spans) = self.spans(value)? {
                spent += size_of::<(String, Entry)>() + path.len() + size_of_val(&spans[..]);
                if spent > MOST_BYTES {
                    return Err(paths.error("it lists too many files"));
                }
                files.entry(entry_name(&path)).or_insert(Entry::Spans(spans));
            }
            while branches.pop_if(|branch| branch.0 <= paths.position()).is_some() {}
            path.truncate(branches.last().map_or(0, |branch| branch.1));
        }
        Ok(files)
    }

    fn spans(&self, at: usize) -> Result<Option<Vec<Key>>> {
        let mut spans = Reader::new(self.name, self.spans);
        spans.skip(at)?;
        let count @ 1..=MOST_SPANS = spans.u8()? else { return Ok(None) };
        // An offset has as few bytes as the table's size needs.
        let width = self.keys.len().max(1).ilog2() as usize / 8 + 1;
        let key = |_| {
            spans.skip(8)?; // its place in the file, and its size
            let mut keys = Reader::new(self.name, self.keys);
            keys.skip(spans.big(width)?)?;
            keys.array().map(Key)
        };
        (0..count).map(key).collect::<Result<_>>().map(Some)
    }
}

/// Adds a node's part of a name to `path`. One with no value is a folder of the node that follows.
fn node(paths: &mut Reader<'_>, path: &mut Vec<u8>) -> Result<Option<usize>> {
    if paths.peek() == Some(SEPARATOR) {
        paths.skip(1)?;
        path.push(b'/');
    }
    if paths.peek() != Some(VALUE) {
        let length = paths.u8()?;
        path.extend_from_slice(paths.take(length.into())?);
    }
    if paths.peek() != Some(VALUE) {
        paths.skip(usize::from(paths.peek() == Some(SEPARATOR)))?;
        path.push(b'/');
    }
    if paths.peek() != Some(VALUE) {
        return Ok(None);
    }
    paths.skip(1)?;
    paths.big(4).map(Some)
}
