//! Writes Battle.net installs that CascLib reads. It shares no code with the reader.
//!
//! An install is as untidy as a real one: files are packed in every way and spread over several data
//! files, old indexes lie beside the new, and the new have placeholders and entries that are out of
//! date. The tests of the command and a fuzz target use this too.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use jassrun_formats::{Error, Files, InstallFolder, MemoryFiles, Source, Storage, normal_path};
use md5::Digest as _;

type Digest = [u8; 16];
/// An install's files, by their paths.
pub(crate) type Written = Vec<(String, Vec<u8>)>;

#[derive(Clone, Default)]
pub(crate) struct Installer {
    /// By whole names, such as `War3.w3mod:_Locales/enUS.w3mod:Units/ItemStrings.txt`.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// Files with any of these in their names are listed, but not downloaded.
    pub(crate) absent: Vec<&'static str>,
    /// The language that `.build.info` names.
    pub(crate) locale: Option<&'static str>,
    /// Whether it has a tree besides the text root.
    pub(crate) has_tree: bool,
    /// Whether the indexes' entries are still in their journals.
    pub(crate) is_fresh: bool,
}

/// A kind of table in an install.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    BuildInfo,
    Config,
    Index,
    Packed,
    Encoding,
    Text,
    Tree,
}

impl Part {
    pub(crate) const ALL: [Self; 7] = [
        Self::BuildInfo,
        Self::Config,
        Self::Index,
        Self::Packed,
        Self::Encoding,
        Self::Text,
        Self::Tree,
    ];
}

impl Installer {
    pub(crate) fn with(mut self, name: &str, content: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name.to_owned(), content.into());
        self
    }

    pub(crate) fn content(&self, name: &str) -> &[u8] {
        &self.files[name]
    }

    pub(crate) fn write(&self) -> Written {
        self.write_with(Part::Text, &|_| ())
    }

    /// The same, with a change to each table of one kind before its checksums are worked out.
    pub(crate) fn write_with(&self, part: Part, change: &dyn Fn(&mut Vec<u8>)) -> Written {
        let changed = |own: Part, mut bytes: Vec<u8>| {
            if own == part {
                change(&mut bytes);
            }
            bytes
        };
        let mut writer = Writer { changed: &changed, blobs: Vec::new(), trees: Vec::new() };
        let (mut text, mut leaves) = (String::new(), Vec::new());
        for (name, content) in &self.files {
            let is_stored = !self.absent.iter().any(|it| name.contains(it));
            let whole = writer.store(content, is_stored);
            text += &format!("{name}|{}|\r\n", hex(whole.content));
            let spans = match self.has_tree && content.len() > 2000 {
                true => Vec::from_iter(
                    [&content[..1000], &content[1000..]].map(|it| writer.store(it, is_stored)),
                ),
                false => vec![whole],
            };
            leaves.push((name.to_ascii_lowercase(), spans));
        }
        let root = writer.store(&changed(Part::Text, text.into()), true);
        let mut config = format!("# Build Configuration\n\nroot = {}\n", hex(root.content));
        if self.has_tree {
            config += &writer.tree(leaves).setting("vfs-root");
            config.extend((1..).zip(&writer.trees).map(|(n, it)| it.setting(&format!("vfs-{n}"))));
        }
        config += &writer.store(b"DL\x03\x10\0\0\0\0\0\0\0\0\0\0\0\0", true).setting("download");
        let encoding = changed(Part::Encoding, writer.encoding());
        config += &writer.store(&encoding, true).setting("encoding");
        config += "build-name = 2.0.4.1\nbuild-product = War3\nbuild-uid = w3\n";

        let config = changed(Part::Config, config.into());
        let key = hex(md5(&config));
        let tags = |it| format!("Windows EU? {it} speech?:Windows EU? {it} text?");
        let info = format!(
            "Branch!STRING:0|Active!DEC:1|Build Key!HEX:16|Tags!STRING:0|Version!STRING:0|\
             Product!STRING:0\neu|1|{key}|{}|2.0.4.23556|w3\n",
            self.locale.map(tags).unwrap_or_default()
        );
        let mut files = writer.data(self.is_fresh);
        files.push((format!("Data/config/{}/{}/{key}", &key[..2], &key[2..4]), config));
        files.push((".build.info".into(), changed(Part::BuildInfo, info.into())));
        files
    }
}

#[derive(Clone, Copy)]
struct Stored {
    content: Digest,
    key: Digest,
    size: usize,
    packed_size: usize,
}

impl Stored {
    fn setting(self, name: &str) -> String {
        let Self { content, key, size, packed_size } = self;
        format!("{name} = {} {}\n{name}-size = {size} {packed_size}\n", hex(content), hex(key))
    }
}

/// A name within a module, and its spans.
type Leaf = (String, Vec<Stored>);

struct Writer<'a> {
    changed: &'a dyn Fn(Part, Vec<u8>) -> Vec<u8>,
    /// Each with its packed form, if that is downloaded.
    blobs: Vec<(Stored, Option<Vec<u8>>)>,
    trees: Vec<Stored>,
}

impl Writer<'_> {
    fn store(&mut self, bytes: &[u8], is_stored: bool) -> Stored {
        let content = md5(bytes);
        let packed = (self.changed)(Part::Packed, pack(bytes, content[0]));
        let table = packed.get(4..8).map_or(0, |it| u32::from_be_bytes(it.try_into().unwrap()));
        let key = md5(packed.get(..table as usize).filter(|_| table > 0).unwrap_or(&packed));
        let stored = Stored { content, key, size: bytes.len(), packed_size: packed.len() };
        self.blobs.push((stored, is_stored.then_some(packed)));
        stored
    }

    fn tree(&mut self, leaves: Vec<Leaf>) -> Stored {
        let (mut own, mut inner) = (Vec::new(), BTreeMap::<_, Vec<Leaf>>::new());
        for (name, spans) in leaves {
            match name.split_once(':') {
                Some((module, rest)) => {
                    inner.entry(module.to_owned()).or_default().push((rest.into(), spans));
                }
                None => own.push((name, spans)),
            }
        }
        own.extend(inner.into_iter().map(|(name, leaves)| (name, vec![self.tree(leaves)])));
        own.sort_by(|a, b| a.0.cmp(&b.0));
        let keys_size = 13 * own.iter().map(|it| it.1.len()).sum::<usize>();
        let width = 1 + [0xFF, 0xFFFF, 0xFF_FFFF].iter().filter(|&&it| keys_size > it).count();
        let (mut names, mut spans, mut keys) = (Vec::new(), Vec::new(), Vec::new());
        for (name, parts) in &own {
            names.push((name.as_bytes(), spans.len()));
            spans.push(parts.len() as u8);
            let mut at = 0;
            for part in parts {
                spans.extend([big(at, 4), big(part.size, 4), big(keys.len(), width)].concat());
                keys.extend([&part.key[..9], &big(part.packed_size, 4)].concat());
                at += part.size;
            }
        }
        let tables = [branch(nodes(&names)), spans, keys];
        let (mut bytes, mut at) = (b"TVFS\x01\x26\x09\x09\0\0\0\0".to_vec(), 0x26);
        for table in &tables {
            bytes.extend([big(at, 4), big(table.len(), 4)].concat());
            at += table.len();
        }
        bytes.extend([big(16, 2), tables.concat()].concat());
        let tree = self.store(&(self.changed)(Part::Tree, bytes), true);
        self.trees.push(tree);
        tree
    }

    /// With pages of 1 KiB, so that even a small install has several.
    fn encoding(&self) -> Vec<u8> {
        let sorted = BTreeMap::from_iter(self.blobs.iter().map(|it| (it.0.content, it.0)));
        let entry = |it: &Stored| [&[1][..], &big(it.size, 5), &it.content, &it.key].concat();
        let (mut headings, mut pages) = (Vec::new(), Vec::new());
        for entries in Vec::from_iter(sorted.into_values()).chunks(8) {
            let mut page = Vec::from_iter(entries.iter().flat_map(entry));
            page.resize(1024, 0);
            headings.extend([entries[0].content, md5(&page)].concat());
            pages.push(page);
        }
        let start = b"EN\x01\x10\x10\0\x01\0\x01".to_vec();
        let recipes = [big(2, 4), b"z\0".to_vec()].concat();
        [start, big(pages.len(), 4), vec![0; 5], recipes, headings, pages.concat()].concat()
    }

    /// The data files and the indexes.
    fn data(&self, is_fresh: bool) -> Written {
        let (mut data, mut buckets) = (BTreeMap::<_, Vec<u8>>::new(), vec![Vec::new(); 16]);
        let stored = self.blobs.iter().filter_map(|it| Some((it.0.key, it.1.as_ref()?)));
        for (key, packed) in BTreeMap::from_iter(stored) {
            let number = [0, 1, 5][usize::from(key[0]) % 3];
            let file = data.entry(number).or_default();
            let size = (30 + packed.len() as u32).to_le_bytes();
            let entry = [&key[..9], &big(number << 30 | file.len(), 5), &size].concat();
            file.extend(key.iter().rev().chain(&size).chain(&[0; 10]).chain(packed));
            let folded = key[..9].iter().fold(0, |sum, byte| sum ^ byte);
            buckets[usize::from((folded >> 4) ^ (folded % 16))].push(entry);
        }
        let name = |number: usize| format!("Data/data/data.{number:03}");
        let mut files = Vec::from_iter(data.into_iter().map(|(number, it)| (name(number), it)));
        for (bucket, entries) in (0..).zip(buckets) {
            let with_end = |entry: &Vec<u8>, end: &[u8]| [&entry[..9], end].concat();
            let moved =
                Vec::from_iter(entries.iter().map(|it| with_end(it, b"\0\0\0\0\0\x40\0\0\0")));
            let mut table = entries.clone();
            table.extend(entries.iter().map(|it| with_end(it, b"\0\0\0\0\0\x1E\0\0\0")));
            table.sort_by_key(|it| it[..9].to_vec());
            let newest = match is_fresh {
                true => index(bucket, &[], &entries),
                false => index(bucket, &table, &moved[..moved.len().min(1)]),
            };
            let name = |version: u32| format!("Data/data/{bucket:02x}{version:08x}.idx");
            files.push((name(0xF), index(bucket, &moved, &[])));
            files.push((name(0x1A), (self.changed)(Part::Index, newest)));
        }
        files
    }
}

/// In one of four ways: with or without a table of chunks, and deflated or not.
fn pack(bytes: &[u8], way: u8) -> Vec<u8> {
    let chunk = |plain: &[u8]| {
        let mut packed = vec![b'Z'];
        if !matches!(way % 8, 0 | 5) && plain.len() < 4000 {
            return [b"N", plain].concat();
        }
        let mut deflater = flate2::bufread::ZlibEncoder::new(plain, flate2::Compression::fast());
        deflater.read_to_end(&mut packed).unwrap();
        packed
    };
    if way.is_multiple_of(2) || bytes.is_empty() {
        return [b"BLTE\0\0\0\0".to_vec(), chunk(bytes)].concat();
    }
    let chunks = Vec::from_iter(bytes.chunks(bytes.len().div_ceil(3)).map(|it| (it, chunk(it))));
    let row = |(plain, packed): &(&[u8], Vec<u8>)| {
        [big(packed.len(), 4), big(plain.len(), 4), md5(packed).into()].concat()
    };
    let start = [b"BLTE".into(), big(12 + 24 * chunks.len(), 4), vec![0xF], big(chunks.len(), 3)];
    let rest = chunks.iter().map(row).chain(chunks.iter().map(|it| it.1.clone()));
    start.into_iter().chain(rest).flatten().collect()
}

/// The tree of prefixes for sorted names, each with its value.
fn nodes(names: &[(&[u8], usize)]) -> Vec<u8> {
    let part = |name: &[u8]| {
        let counted = |it: &[u8]| [&[it.len() as u8][..it.len().min(1)], it].concat();
        Vec::from_iter(name.split(|&byte| byte == b'/').map(counted)).join(&0)
    };
    let node = |alike: &[(&[u8], usize)]| match alike {
        [(name, value)] => [part(name), vec![0xFF], big(*value, 4)].concat(),
        _ => {
            let (first, last) = (alike[0].0, alike[alike.len() - 1].0);
            let shared = first.iter().zip(last).take_while(|(a, b)| a == b).count();
            let rests = Vec::from_iter(alike.iter().map(|it| (&it.0[shared..], it.1)));
            [part(&first[..shared]), branch(nodes(&rests))].concat()
        }
    };
    names.chunk_by(|a, b| a.0.first() == b.0.first()).flat_map(node).collect()
}

fn branch(children: Vec<u8>) -> Vec<u8> {
    [vec![0xFF], big((1 << 31) + 4 + children.len(), 4), children].concat()
}

fn index(bucket: u8, table: &[Vec<u8>], journal: &[Vec<u8>]) -> Vec<u8> {
    let guard = |size: usize, sum: u32| [size as u32, sum].map(u32::to_le_bytes).concat();
    let header = [7, 0, bucket, 0, 4, 5, 9, 30, 0, 0, 0, 0, 0x40, 0, 0, 0];
    let sum = table.iter().fold((0, 0), |seeds, entry| lookup3(entry, seeds)).0;
    let start = [guard(16, lookup3(&header, (0, 0)).0), header.into(), vec![0; 8]].concat();
    let mut bytes = [start, guard(18 * table.len(), sum), table.concat()].concat();
    bytes.resize(bytes.len().next_multiple_of(0x1000), 0);
    for page in journal.chunks(21) {
        for entry in page {
            let entry = [entry, &[0][..]].concat();
            let sum = lookup3(&entry, (0, 0)).0 | 1 << 31;
            bytes.extend([&sum.to_le_bytes()[..], &entry, &[0]].concat());
        }
        bytes.resize(bytes.len().next_multiple_of(512), 0);
    }
    // CascLib looks for a journal only where there is this much room for one.
    bytes.extend(vec![0; if table.is_empty() { 0x7800 } else { 0 }]);
    bytes
}

/// Bob Jenkins's checksum, for 13 to 24 bytes.
fn lookup3(bytes: &[u8], seeds: (u32, u32)) -> (u32, u32) {
    let mut state = [0xDEAD_BEEF_u32.wrapping_add(bytes.len() as u32).wrapping_add(seeds.0); 3];
    state[2] = state[2].wrapping_add(seeds.1);
    let add = |state: &mut [u32; 3], block: &[u8]| {
        for (at, &byte) in block.iter().enumerate() {
            state[at / 4] = state[at / 4].wrapping_add(u32::from(byte) << (at % 4 * 8));
        }
    };
    add(&mut state, &bytes[..12]);
    for (step, turn) in [4, 6, 8, 16, 19, 4].into_iter().enumerate() {
        let [x, y, z] = [0, 1, 2].map(|it| (step + it) % 3);
        state[x] = state[x].wrapping_sub(state[z]) ^ state[z].rotate_left(turn);
        state[z] = state[z].wrapping_add(state[y]);
    }
    add(&mut state, &bytes[12..]);
    for (step, turn) in [14, 11, 25, 16, 4, 14, 24].into_iter().enumerate() {
        let [x, y] = [2, 1].map(|it| (step + it) % 3);
        state[x] = (state[x] ^ state[y]).wrapping_sub(state[y].rotate_left(turn));
    }
    (state[2], state[1])
}

fn big(number: usize, width: usize) -> Vec<u8> {
    (number as u64).to_be_bytes()[8 - width..].into()
}

fn md5(bytes: &[u8]) -> Digest {
    md5::Md5::digest(bytes).into()
}

fn hex(digest: Digest) -> String {
    format!("{:032x}", u128::from_be_bytes(digest))
}

/// An install's folder in memory.
pub(crate) struct InMemory(MemoryFiles);

impl InMemory {
    pub(crate) fn new(files: Written) -> Self {
        Self(files.into_iter().fold(MemoryFiles::default(), |all, it| all.with(&it.0, it.1)))
    }
}

impl Files for InMemory {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.0.read(path)
    }
}

impl InstallFolder for InMemory {
    fn entries(&self, folder: &str) -> Vec<String> {
        let start = normal_path(folder) + "/";
        self.0.names().iter().filter_map(|it| Some(it.strip_prefix(&start)?.to_owned())).collect()
    }

    fn source(&self, path: &str) -> Result<Option<Arc<dyn Source>>, Error> {
        Ok(self.read(path)?.map(|bytes| Arc::new(bytes) as _))
    }
}

pub(crate) fn open(files: Written) -> Result<Storage, Error> {
    Storage::open(InMemory::new(files), None)
}

/// Reads all that an install lists, if it opens. A file that is listed is read or refused.
pub(crate) fn read_everything(files: Written) {
    let Ok(install) = open(files) else { return };
    for name in install.names() {
        assert_ne!(install.read(&name), Ok(None), "{name}");
    }
}
