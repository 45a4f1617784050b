//! Profiles: the `[section]` and `key=value` text files beside the tables.
//!
//! The game reads many such files into one store and skips what it cannot read, so parsing never
//! fails. Keys ignore letter case, and the first value of a key wins: a Moon Well's order is
//! `recharge`, as its Func file says, though its Strings file says `replenish`.
//!
//! Since patch 1.32 a key can carry conditions, as in `Tip:custom,V1` or `file:hd`. One whose
//! conditions hold beats the plain key. We stand for the classic graphics, `sd`.
//!
//! A run reads few sections, so adding a file only finds where each starts.

use std::hash::{BuildHasher, Hasher};
use std::sync::{Arc, OnceLock};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry as Slot;
use rustc_hash::{FxBuildHasher, FxHasher};

use super::{Span, decode_text, line_length, lines, without_padding};
use crate::DataSet;

/// Room for no more sections than this is made ahead.
const USUAL_MOST_SECTIONS: usize = 8192;

/// The decoded text of a file. A clone shares it.
#[derive(Clone)]
pub(crate) struct Text(Arc<Vec<u8>>);

/// A stretch of one of a profile's files.
#[derive(Clone, Copy)]
struct Piece {
    file: u32,
    span: Span,
}

struct Entry {
    key: Piece,
    value: Piece,
    conditional: bool,
}

/// All that stands under the headings of one name.
struct Named {
    name: Piece,
    body: Piece,
    later_bodies: Vec<Piece>,
    entries: OnceLock<Vec<Entry>>,
    /// The next section whose name differs only in case.
    alike: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Profile {
    set: DataSet,
    files: Vec<Text>,
    sections: Vec<Named>,
    by_name: HashTable<u32>,
    /// The first and the last section of each name, in any letter case.
    by_folded_name: HashTable<[u32; 2]>,
}

/// The keys of one section, from all of a profile's files.
#[derive(Clone, Copy)]
pub(crate) struct Section<'a> {
    files: &'a [Text],
    entries: &'a [Entry],
}

impl From<Vec<u8>> for Text {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(decode_text(bytes)))
    }
}

impl Piece {
    fn of(self, files: &[Text]) -> &[u8] {
        self.span.of(&files[self.file as usize].0)
    }
}

impl Profile {
    /// Each file lies below those before it.
    pub(crate) fn new(files: impl IntoIterator<Item = impl Into<Text>>, set: DataSet) -> Self {
        let files = Vec::from_iter(files.into_iter().map(Into::<Text>::into));
        let starts = files.iter().map(|file| Vec::from_iter(headings(without_padding(&file.0))));
        let starts = Vec::from_iter(starts);
        let count = starts.iter().map(Vec::len).sum::<usize>().min(USUAL_MOST_SECTIONS);
        let mut profile = Self {
            set,
            files: Vec::new(),
            sections: Vec::with_capacity(count),
            by_name: HashTable::with_capacity(count),
            by_folded_name: HashTable::with_capacity(count),
        };
        files.into_iter().zip(starts).for_each(|(file, starts)| profile.add(file, starts));
        profile
    }

    fn add(&mut self, text: Text, headings: Vec<usize>) {
        let file = self.files.len() as u32;
        self.files.push(text.clone());
        let text = without_padding(&text.0);
        let piece = |part| Piece { file, span: Span::within(text, part) };
        let mut headings = headings.into_iter().peekable();
        while let Some(start) = headings.next() {
            let section = &text[start + 1..headings.peek().copied().unwrap_or(text.len())];
            let (heading, body) = section.split_at(line_length(section));
            if let Some(end) = memchr::memchr(b']', heading) {
                self.open(piece(heading[..end].trim_ascii()), piece(body));
            }
        }
    }

    fn open(&mut self, name: Piece, body: Piece) {
        let Self { files, sections, by_name, by_folded_name, .. } = self;
        let (text, new) = (name.of(files), sections.len() as u32);
        let name_of = |&index: &u32| sections[index as usize].name.of(files);
        match by_name.entry(hash(text), |it| name_of(it) == text, |it| hash(name_of(it))) {
            Slot::Occupied(known) => {
                return sections[*known.get() as usize].later_bodies.push(body);
            }
            Slot::Vacant(slot) => _ = slot.insert(new),
        }
        let is_alike = |[first, _]: &[u32; 2]| name_of(first).eq_ignore_ascii_case(text);
        let rehash = |[first, _]: &[u32; 2]| folded_hash(name_of(first));
        match by_folded_name.entry(folded_hash(text), is_alike, rehash) {
            Slot::Occupied(mut known) => {
                let last = std::mem::replace(&mut known.get_mut()[1], new);
                sections[last as usize].alike = Some(new);
            }
            Slot::Vacant(slot) => _ = slot.insert([new; 2]),
        }
        let (later_bodies, entries) = Default::default();
        sections.push(Named { name, body, later_bodies, entries, alike: None });
    }

    fn name(&self, index: u32) -> &[u8] {
        self.sections[index as usize].name.of(&self.files)
    }

    fn at(&self, index: u32) -> Section<'_> {
        let Named { body, later_bodies, entries, .. } = &self.sections[index as usize];
        let bodies = std::iter::once(body).chain(later_bodies);
        let entries = entries.get_or_init(|| bodies.flat_map(|&it| self.read(it)).collect());
        Section { files: &self.files, entries }
    }

    /// The entries whose conditions hold.
    fn read(&self, body: Piece) -> impl Iterator<Item = Entry> {
        let (whole, text) = (&self.files[body.file as usize].0, body.of(&self.files));
        let piece = move |part| Piece { span: Span::within(whole, part), ..body };
        lines(text).filter_map(move |line| {
            let line = Some(text[line].trim_ascii_start()).filter(|it| !it.starts_with(b"//"))?;
            let equals = memchr::memchr(b'=', line)?;
            let mut words =
                line[..equals].split(|byte| b":,".contains(byte)).map(<[u8]>::trim_ascii);
            let (key, conditional) = (piece(words.next()?), words.clone().next().is_some());
            let value = piece(without_comment(&line[equals + 1..]));
            words.all(|it| self.set.satisfies(it)).then_some(Entry { key, value, conditional })
        })
    }

    /// The section of exactly this name.
    pub(crate) fn section(&self, name: &[u8]) -> Option<Section<'_>> {
        self.by_name.find(hash(name), |&it| self.name(it) == name).map(|&index| self.at(index))
    }

    fn first_alike(&self, name: &[u8]) -> Option<u32> {
        let is_alike = |&[first, _]: &[u32; 2]| self.name(first).eq_ignore_ascii_case(name);
        self.by_folded_name.find(folded_hash(name), is_alike).map(|&[first, _]| first)
    }

    /// Whether there is a section of this name, in any letter case.
    pub(crate) fn describes(&self, name: &[u8]) -> bool {
        self.first_alike(name).is_some()
    }

    /// A key of the section of this name or else, as the game does not tell them apart, of one whose
    /// name differs in case. Optimisers write one section for the ids `A00a` and `A00A` (w3x2lni).
    pub(crate) fn get(&self, name: &[u8], key: &str) -> Option<&[u8]> {
        let next = |&index: &u32| self.sections[index as usize].alike;
        let alike = std::iter::successors(Some(self.first_alike(name)?), next);
        let (exact, others) = (alike.clone().find(|&it| self.name(it) == name), alike);
        let others = others.filter(|&index| Some(index) != exact);
        exact.into_iter().chain(others).find_map(|index| self.at(index).get(key))
    }

    /// The name of every section, in order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &[u8]> {
        self.sections.iter().map(|section| section.name.of(&self.files))
    }

    /// Every section with its name, in order.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (&[u8], Section<'_>)> {
        self.names().zip((0..).map(|index| self.at(index)))
    }
}

/// Where each `[` is that starts a line.
fn headings(text: &[u8]) -> impl Iterator<Item = usize> {
    let is_break = |byte: &u8| b"\r\n".contains(byte);
    memchr::memchr_iter(b'[', text).filter(move |&at| {
        let before = text[..at].iter().rfind(|it| is_break(it) || !it.is_ascii_whitespace());
        before.is_none_or(is_break)
    })
}

fn hash(name: &[u8]) -> u64 {
    FxBuildHasher.hash_one(name)
}

fn folded_hash(name: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    name.iter().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()));
    hasher.finish()
}

impl<'a> Section<'a> {
    pub(crate) fn get(self, key: &str) -> Option<&'a [u8]> {
        self.entries
            .iter()
            .filter(|entry| entry.key.of(self.files).eq_ignore_ascii_case(key.as_bytes()))
            .min_by_key(|entry| !entry.conditional)
            .map(|entry| entry.value.of(self.files))
    }

    /// Keys and values, those that win first.
    pub(crate) fn entries(self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        let pass =
            move |conditional| self.entries.iter().filter(move |e| e.conditional == conditional);
        pass(true).chain(pass(false)).map(|it| (it.key.of(self.files), it.value.of(self.files)))
    }
}

/// A comment starts at a `//` outside quotes, unless it is that of an address.
fn without_comment(value: &[u8]) -> &[u8] {
    let mut quoted = false;
    for at in memchr::memchr2_iter(b'"', b'/', value) {
        quoted ^= value[at] == b'"';
        if !quoted && value[at..].starts_with(b"//") && !value[..at].ends_with(b":") {
            return value[..at].trim_ascii_end();
        }
    }
    value
}
