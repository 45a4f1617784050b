//! The names of a build's files, in modules within modules.
//!
//! A whole name is such as `war3.w3mod:_locales/enus.w3mod:units/itemstrings.txt`. In a tree, each
//! module is a file of the one above it, so only those that are asked for are read. The text root
//! lists them all at once, by the digests of their contents.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::build::RootKeys;
use super::encoding::{self, Encoding};
use super::store::{Store, not_stored};
use super::{Digest, Key, parse_digest, tvfs};
use crate::reader::Result;
use crate::text::lines;
use crate::{Error, normal_path};

const NAME: &str = "the root";

/// A module's files, by their names in normal form.
pub(super) type Listing = FxHashMap<String, Entry>;

pub(super) enum Entry {
    /// The keys of its parts, in order.
    Spans(Vec<Key>),
    /// The digest of its content.
    Content(Digest),
}

pub(super) struct Root {
    /// Those that have been read, by their whole names. The top one has none.
    modules: BTreeMap<String, Arc<Listing>>,
    /// A tree needs none.
    encoding: Option<Encoding>,
}

impl Root {
    pub(super) fn read(store: &Store, keys: &RootKeys) -> Result<Self> {
        let mut root = Self { modules: BTreeMap::new(), encoding: None };
        root.modules = match *keys {
            RootKeys::Tree(key) => {
                [(String::new(), Arc::new(tvfs::parse(NAME, &store.read(NAME, key)?)?))].into()
            }
            RootKeys::Text { content, encoding } => {
                root.encoding = Some(Encoding::parse(store.read(encoding::NAME, encoding)?)?);
                parse_text(&root.content(store, NAME, &Entry::Content(content))?)
            }
        };
        Ok(root)
    }

    /// The files of the module with this whole name, if the build has one.
    pub(super) fn module(&mut self, store: &Store, name: &str) -> Result<Option<Arc<Listing>>> {
        if self.encoding.is_some() || self.modules.contains_key(name) {
            return Ok(self.modules.get(name).cloned());
        }
        let (above, own) = name.rsplit_once(':').unwrap_or(("", name));
        let above = self.module(store, above)?;
        let Some(entry) = above.as_ref().and_then(|files| files.get(own)) else { return Ok(None) };
        let files = Arc::new(tvfs::parse(name, &self.content(store, name, entry)?)?);
        self.modules.insert(name.to_owned(), Arc::clone(&files));
        Ok(Some(files))
    }

    /// Whether all of a file has been downloaded.
    pub(super) fn is_stored(&self, store: &Store, entry: &Entry) -> Result<bool> {
        Ok(self.stored_keys(store, entry)?.is_some())
    }

    /// A file's bytes. `name` is for errors.
    pub(super) fn content(&self, store: &Store, name: &str, entry: &Entry) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for key in self.stored_keys(store, entry)?.ok_or_else(|| not_stored(name))? {
            store.read_into(name, key, &mut bytes)?;
        }
        Ok(bytes)
    }

    fn stored_keys(&self, store: &Store, entry: &Entry) -> Result<Option<Vec<Key>>> {
        let stored = |keys: &[Key]| {
            let keys = keys.iter().map(|&key| Ok::<_, Error>(store.has(key)?.then_some(key)));
            keys.collect::<Result<Vec<_>>>()
        };
        Ok(match (entry, &self.encoding) {
            (Entry::Spans(parts), _) => stored(parts)?.into_iter().collect(),
            // The same content may be packed in several ways, of which any will do.
            (&Entry::Content(content), Some(table)) => {
                stored(&table.keys(content)?)?.into_iter().flatten().next().map(|key| vec![key])
            }
            (Entry::Content(_), None) => None,
        })
    }
}

/// Each line is a whole name, `|`, a digest, and perhaps more.
fn parse_text(text: &[u8]) -> BTreeMap<String, Arc<Listing>> {
    let mut modules = BTreeMap::<_, Listing>::new();
    for line in lines(text) {
        let mut cells = text[line].split(|&byte| byte == b'|');
        let (Some(name), Some(content)) = (cells.next(), cells.next().and_then(parse_digest))
        else {
            continue;
        };
        let name = entry_name(name);
        let (module, own) = name.rsplit_once(':').unwrap_or(("", &name));
        let files = modules.entry(module.to_owned()).or_default();
        files.entry(own.to_owned()).or_insert(Entry::Content(content));
    }
    modules.into_iter().map(|(name, files)| (name, Arc::new(files))).collect()
}

pub(super) fn entry_name(name: &[u8]) -> String {
    normal_path(String::from_utf8_lossy(name).trim_start_matches('/'))
}
