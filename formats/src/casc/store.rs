//! The folder `Data/data`, as files by their keys. An index or a data file is opened when first used.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::index::{FILE_HEADER, Index, Place};
use super::{InstallFolder, Key, blte};
use crate::reader::Result;
use crate::{Error, MAX_FILE_SIZE, Source};

const FOLDER: &str = "Data/data";
/// How many of the entries for one key are tried.
const MOST_PLACES: usize = 8;

pub(super) struct Store {
    folder: Box<dyn InstallFolder>,
    indexes: [OnceLock<Result<Index>>; Index::COUNT],
    data_files: Mutex<BTreeMap<u16, Arc<dyn Source>>>,
}

impl Store {
    pub(super) fn new(folder: Box<dyn InstallFolder>) -> Self {
        Self { folder, indexes: Default::default(), data_files: Mutex::default() }
    }

    /// Whether Battle.net has downloaded it.
    pub(super) fn has(&self, key: Key) -> Result<bool> {
        Ok(self.index(key)?.places(key).next().is_some())
    }

    /// Adds a file's bytes to `out`. `name` is for errors.
    pub(super) fn read_into(&self, name: &str, key: Key, out: &mut Vec<u8>) -> Result<()> {
        let (start, mut failure) = (out.len(), None);
        for place in self.index(key)?.places(key).take(MOST_PLACES) {
            match self.read_at(name, key, place, out) {
                // The entry may be out of date.
                Err(error @ Error::Malformed { .. }) => failure.get_or_insert(error),
                other => return other,
            };
            out.truncate(start);
        }
        Err(failure.unwrap_or_else(|| not_stored(name)))
    }

    pub(super) fn read(&self, name: &str, key: Key) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_into(name, key, &mut bytes).map(|()| bytes)
    }

    fn read_at(&self, name: &str, key: Key, place: Place, out: &mut Vec<u8>) -> Result<()> {
        let Place { data_file, offset, size } = place;
        let path = format!("{FOLDER}/data.{data_file:03}");
        let file = self.data_file(data_file, &path)?;
        if offset + size > file.size() {
            return Err(Error::malformed(
                &path,
                format!("it is cut short before the end of {name}"),
            ));
        }
        if size > MAX_FILE_SIZE {
            return Err(Error::TooLarge { file: name.to_owned(), size });
        }
        let bytes = file.read_range(offset..offset + size);
        let bytes = bytes.map_err(|cause| Error::unreadable(&path, &cause))?;
        // The header is often zeros or rubbish, and some entries point past it.
        let packed =
            if bytes.starts_with(blte::MAGIC) { &bytes[..] } else { &bytes[FILE_HEADER..] };
        blte::unpack(&format!("{name}, at byte {offset} of {path}"), key, packed, out)
    }

    fn data_file(&self, number: u16, path: &str) -> Result<Arc<dyn Source>> {
        let mut open = self.data_files.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = open.get(&number) {
            return Ok(Arc::clone(file));
        }
        let file =
            self.folder.source(path)?.ok_or_else(|| Error::malformed(path, "it is missing"))?;
        Ok(Arc::clone(open.entry(number).or_insert(file)))
    }

    fn index(&self, key: Key) -> Result<&Index> {
        let number = Index::number_for(key);
        self.indexes[number].get_or_init(|| self.read_index(number)).as_ref().map_err(Error::clone)
    }

    /// An index is named by its number and its version, in hex. Older versions are left lying.
    fn read_index(&self, number: usize) -> Result<Index> {
        let start = format!("{number:02x}");
        let is_one = |name: &String| {
            let version = name.strip_prefix(&start).and_then(|rest| rest.strip_suffix(".idx"));
            version.is_some_and(|it| it.len() == 8 && it.bytes().all(|b| b.is_ascii_hexdigit()))
        };
        let newest = self.folder.entries(FOLDER).into_iter().filter(is_one).max();
        let missing = || Error::malformed(FOLDER, format!("it has no index {start}*.idx"));
        let path = format!("{FOLDER}/{}", newest.ok_or_else(missing)?);
        Index::parse(&path, &self.folder.read(&path)?.ok_or_else(missing)?)
    }
}

pub(super) fn not_stored(name: &str) -> Error {
    Error::malformed(name, "it has not been downloaded")
}
