//! Strings. All are interned, so equality is identity.

use std::hash::Hasher;
use std::ops::Deref;
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::FxHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Slab;

/// The seed that gives the game's order of `pairs` (MirrorImaged, 3.0.1).
const SEED: u32 = 0x1c46_318e;
const INLINE_BYTES: usize = 22;

/// The index of a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Str(pub(crate) u32);

macro_rules! words {
    ($($name:ident $text:literal)*) => {
        /// The strings that the VM itself uses. They are interned first, and never freed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Word { $($name,)* }

        impl Word {
            const ALL: &[&str] = &[$($text,)*];
        }
    };
}

words! {
    Index "__index" NewIndex "__newindex" Call "__call" Concat "__concat" Length "__len"
    Equal "__eq" Less "__lt" LessEqual "__le" Add "__add" Sub "__sub" Mul "__mul" Div "__div"
    Mod "__mod" FloorDiv "__idiv" Pow "__pow" Negate "__unm" And "__band" Or "__bor" Xor "__bxor"
    ShiftLeft "__shl" ShiftRight "__shr" Not "__bnot" Gc "__gc" Mode "__mode" Name "__name"
    Metatable "__metatable" Pairs "__pairs" ToString "__tostring"
    Nil "nil" Boolean "boolean" Number "number" String "string" Table "table" Function "function"
    Userdata "userdata" Thread "thread"
}

impl Word {
    pub(crate) fn text(self) -> &'static str {
        Self::ALL[self as usize]
    }
}

impl From<Word> for Str {
    #[inline(always)]
    fn from(word: Word) -> Self {
        Self(word as u32)
    }
}

/// The bytes of a string. A clone is cheap, so the library holds one while it changes the heap.
#[derive(Clone, Default)]
pub(crate) enum Text {
    #[default]
    Free,
    Inline(u8, [u8; INLINE_BYTES]),
    Shared(Arc<[u8]>),
}

impl From<&[u8]> for Text {
    #[inline]
    fn from(bytes: &[u8]) -> Self {
        let mut inline = [0; INLINE_BYTES];
        match inline.get_mut(..bytes.len()) {
            Some(start) => start.copy_from_slice(bytes),
            None => return Self::Shared(bytes.into()),
        }
        Self::Inline(bytes.len() as u8, inline)
    }
}

impl Deref for Text {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Free => &[],
            Self::Inline(length, bytes) => &bytes[..usize::from(*length)],
            Self::Shared(bytes) => bytes,
        }
    }
}

impl Text {
    fn live(&self) -> Option<&[u8]> {
        (!matches!(self, Self::Free)).then_some(self)
    }

    fn bytes(&self) -> usize {
        32 + self.len()
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.live().map(serde_bytes::Bytes::new).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::<&[u8]>::deserialize(deserializer)?.map_or(Self::Free, Self::from))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Strings {
    texts: Slab<Text>,
    #[serde(skip)]
    keys: Vec<Key>,
    /// Each string, with its [`index_hash`].
    #[serde(skip)]
    index: HashTable<(Str, u32)>,
}

/// What finds a string in a table.
#[derive(Clone, Copy, Default)]
struct Key {
    /// C Lua's hash. It skips bytes, so the index of strings has its own.
    hash: u32,
    /// Where the global of this name was last found. It only saves work.
    last_node: u32,
}

fn lua_hash(bytes: &[u8]) -> u32 {
    let step = (bytes.len() >> 5) + 1;
    let (mut hash, mut left) = (SEED ^ bytes.len() as u32, bytes.len());
    while left >= step {
        hash ^= (hash << 5).wrapping_add((hash >> 2) + u32::from(bytes[left - 1]));
        left -= step;
    }
    hash
}

#[inline]
fn index_hash(bytes: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(bytes);
    hasher.finish() as u32
}

/// The index reads both ends of a hash.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Strings {
    /// How many are never freed: the words, and after them each string of one byte.
    pub(super) const FIXED: usize = Word::ALL.len() + 256;

    pub(crate) fn new() -> Self {
        let mut strings = Self::default();
        Word::ALL.iter().for_each(|word| _ = strings.find_or_add(word.as_bytes(), &mut 0));
        (0..=u8::MAX).for_each(|byte| _ = strings.find_or_add(&[byte], &mut 0));
        strings
    }

    #[inline(always)]
    pub(crate) fn hash(&self, string: Str) -> u32 {
        self.keys[string.0 as usize].hash
    }

    #[inline(always)]
    pub(crate) fn last_node(&self, string: Str) -> usize {
        self.keys[string.0 as usize].last_node as usize
    }

    pub(crate) fn set_last_node(&mut self, string: Str, node: usize) {
        self.keys[string.0 as usize].last_node = node as u32;
    }

    #[inline(always)]
    pub(crate) fn bytes(&self, string: Str) -> &Text {
        &self.texts[string.0]
    }

    pub(crate) fn lossy(&self, string: Str) -> String {
        String::from_utf8_lossy(self.bytes(string)).into_owned()
    }

    pub(crate) fn len(&self) -> usize {
        self.texts.items().len()
    }

    pub(crate) fn find(&self, bytes: &[u8]) -> Option<Str> {
        self.find_hashed(bytes, index_hash(bytes))
    }

    #[inline]
    fn find_hashed(&self, bytes: &[u8], hash: u32) -> Option<Str> {
        let is_it = |it: &(Str, u32)| it.1 == hash && **self.bytes(it.0) == *bytes;
        self.index.find(widen(hash), is_it).map(|it| it.0)
    }

    /// The string of these bytes. If it is new, its size is added to `total`.
    #[inline]
    pub(crate) fn intern(&mut self, bytes: &[u8], total: &mut usize) -> Str {
        match bytes {
            &[byte] => Str(Word::ALL.len() as u32 + u32::from(byte)),
            _ => self.find_or_add(bytes, total),
        }
    }

    fn find_or_add(&mut self, bytes: &[u8], total: &mut usize) -> Str {
        let hash = index_hash(bytes);
        self.find_hashed(bytes, hash).unwrap_or_else(|| {
            let string = Str(self.texts.add(bytes.into()));
            *total += self.bytes(string).bytes();
            self.enter(string, hash);
            string
        })
    }

    fn enter(&mut self, string: Str, hash: u32) {
        if self.keys.len() < self.len() {
            self.keys.resize(self.len(), Key::default());
        }
        self.keys[string.0 as usize].hash = lua_hash(self.bytes(string));
        self.index.insert_unique(widen(hash), (string, hash), |it| widen(it.1));
    }

    /// Works out again what a save leaves out.
    pub(crate) fn reindex(&mut self) {
        for string in (0..self.len() as u32).map(Str) {
            if let Some(hash) = self.bytes(string).live().map(index_hash) {
                self.enter(string, hash);
            }
        }
    }

    pub(super) fn sweep(&mut self, marks: &[bool]) -> usize {
        self.index.retain(|it| marks[it.0.0 as usize]);
        self.texts.sweep(marks, Text::bytes)
    }
}
