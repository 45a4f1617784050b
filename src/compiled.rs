//! Keeps compiled scripts in the cache folder, so that a start need not read the library again.
//!
//! A file is used only if it was made from the same sources by the same program and is whole, and it
//! appears under its name in one step. Anything else is a miss, and so is a folder that cannot be
//! written. The key picks one of a few names, so old files are replaced and never pile up.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Crc;
use jass_parser::Source;
use natives::Script;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const FOLDER: &str = "compiled";
const MOST_FILES: u8 = 64;

/// The place of what some sources compile to.
pub(crate) struct Slot<'a> {
    path: PathBuf,
    key: [u8; 32],
    given: Vec<&'a Source>,
}

/// One of a script's sources.
#[derive(Serialize, Deserialize)]
enum Kept<'a> {
    /// By its place among those that the key was taken over.
    Given(usize),
    /// One that jassrun wrote itself.
    Made { name: &'a str, text: &'a str },
}

impl<'a> Slot<'a> {
    /// `how` is all else that the result depends on. `None` if this program cannot find itself.
    pub(crate) fn new(cache: &Path, how: &str, given: Vec<&'a Source>) -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let file = fs::metadata(&program).ok()?;
        let sizes = Vec::from_iter(given.iter().map(|it| (it.name(), it.bytes().len())));
        let (size, built) = (file.len(), file.modified().ok()?);
        let start = Sha256::new_with_prefix(format!("{:?}", (program, size, built, how, sizes)));
        let hasher = given.iter().fold(start, |hasher, source| hasher.chain_update(source.bytes()));
        let key: [u8; 32] = hasher.finalize().into();
        Some(Self { path: cache.join(FOLDER).join((key[0] % MOST_FILES).to_string()), key, given })
    }

    pub(crate) fn read(&self) -> Option<Script> {
        let bytes = fs::read(&self.path).ok()?;
        let (body, sum) = bytes.strip_prefix(&self.key)?.split_last_chunk()?;
        if *sum != checksum(body) {
            return None;
        }
        let (kept, script): (Vec<Kept<'_>>, Script) = postcard::from_bytes(body).ok()?;
        let sources = kept.into_iter().map(|kept| match kept {
            Kept::Given(place) => self.given.get(place).copied().cloned(),
            Kept::Made { name, text } => Some(Source::new(name, text.as_bytes())),
        });
        Some(script.revived(sources.collect::<Option<_>>()?))
    }

    pub(crate) fn write(&self, script: &Script) -> Option<()> {
        let kept = script.scope().sources().iter().map(|source| {
            let is_it =
                |given: &&Source| (given.name(), given.bytes()) == (source.name(), source.bytes());
            self.given.iter().position(is_it).map(Kept::Given).or_else(|| {
                Some(Kept::Made { name: source.name(), text: str::from_utf8(source.bytes()).ok()? })
            })
        });
        let body = postcard::to_allocvec(&(kept.collect::<Option<Vec<_>>>()?, script)).ok()?;
        let folder = self.path.parent()?;
        fs::create_dir_all(folder).ok()?;
        let mut file = tempfile::NamedTempFile::new_in(folder).ok()?;
        [&self.key[..], &body, &checksum(&body)]
            .iter()
            .try_for_each(|it| file.write_all(it))
            .ok()?;
        file.persist(&self.path).ok().map(drop)
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
