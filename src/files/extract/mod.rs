//! Unpacks a map into a folder that runs as the map does.
//!
//! An archive keeps only hashes of its files' names, and a protector deletes the list. So `names`
//! finds them as the game would: by what it asks of any map, and by what the map's files mention.
//! A name comes from the map's author, so it is written only if it is a plain path below the folder.

mod names;

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use formats::{Files, TriggerSource, map_sources, normal_path};

use super::disk::{Folder, open_archive};
use super::windows_names::is_ordinary;
use super::{FileError, GameFiles, campaign};

/// The most bytes that are written. Many names can stand for one large file.
const MAX_TOTAL_SIZE: u64 = 2 << 30;
const SCRIPTS: [&str; 2] = ["war3map.j", "war3map.lua"];

/// What came of unpacking a map.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Extracted {
    /// The files that were written, below the folder and in order.
    pub files: BTreeSet<PathBuf>,
    /// Why each file that was found and not written was left out.
    pub left_out: Vec<String>,
    /// How many more files the archive lists, whose names were not found.
    pub unnamed: usize,
}

/// Why a map was not unpacked. The folder is then as it was, or empty.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExtractError {
    /// The map cannot be read.
    #[error(transparent)]
    Read(#[from] FileError),
    /// The folder cannot be written, or holds something.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The folder.
        path: PathBuf,
        /// What is wrong.
        cause: io::Error,
    },
}

/// Writes the files of a map or a campaign into a folder that is new or empty. `game` tells which of
/// the game's own files the map may replace.
pub fn extract(map: &Path, folder: &Path, game: &GameFiles) -> Result<Extracted, ExtractError> {
    if let Some((campaign, _)) = campaign::inside(map) {
        return Err(FileError::PartOfCampaign { path: campaign.to_owned() }.into());
    }
    let (files, listed, archive): (Arc<dyn Files>, _, _) = if map.is_dir() {
        let source = Folder::open(map)?;
        let listed = source.names();
        (Arc::new(source), listed, None)
    } else {
        let archive = Arc::new(open_archive(map)?);
        (Arc::clone(&archive) as _, Vec::new(), Some(archive))
    };
    if !["war3map.w3i", "war3campaign.w3f"].iter().any(|name| files.contains(name)) {
        return Err(FileError::in_file(map, formats::Error::Missing { file: "war3map.w3i" }).into());
    }
    let wanted = match archive {
        Some(_) => names::usual(&files, game),
        None => listed,
    };
    let write = || {
        fs::create_dir_all(folder)?;
        if fs::read_dir(folder)?.next().is_some() {
            return Err(io::Error::other("it is not empty, and is left as it is"));
        }
        // Half a map would run, and wrongly, so nothing is in place until all is written.
        let draft = tempfile::Builder::new().prefix(".jassrun-").tempdir_in(folder)?;
        let mut writer = Writer { root: draft.path(), size: 0, done: Extracted::default() };
        let found = writer.copy(&*files, wanted.into(), archive.is_some())?;
        writer.write_sources(&*files)?;
        writer.done.unnamed = archive.as_ref().map_or(0, |it| it.count_others(&found));
        for entry in Vec::from_iter(fs::read_dir(draft.path())?) {
            let entry = entry?;
            fs::rename(entry.path(), folder.join(entry.file_name()))?;
        }
        Ok(writer.done)
    };
    write().map_err(|cause| ExtractError::Write { path: folder.into(), cause })
}

struct Writer<'a> {
    root: &'a Path,
    size: u64,
    done: Extracted,
}

impl Writer<'_> {
    /// Writes each of `wanted` that exists, and with `follows` all that they mention. Returns the
    /// names that exist.
    fn copy(
        &mut self,
        files: &dyn Files,
        mut wanted: VecDeque<String>,
        follows: bool,
    ) -> io::Result<Vec<String>> {
        let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
        while let Some(name) = wanted.pop_front() {
            let normal = normal_path(&name);
            if !seen.insert(normal.clone()) {
                continue;
            }
            match files.read(&name) {
                Ok(None) => continue,
                Err(error) => self.done.left_out.push(error.to_string()),
                Ok(Some(bytes)) => {
                    if follows {
                        wanted.extend(names::mentioned(&normal, &bytes, files));
                    }
                    // Messages call the script `war3map.j`, wherever a protector has moved it.
                    let bare = normal
                        .strip_prefix("scripts/")
                        .filter(|it| SCRIPTS.contains(it) && !files.contains(it));
                    if !names::OF_THE_ARCHIVE.contains(&&*normal) {
                        self.write(bare.unwrap_or(&name), &bytes)?;
                    }
                }
            }
            found.push(name);
        }
        Ok(found)
    }

    /// Writes the custom script and each text trigger as a file of its own.
    fn write_sources(&mut self, files: &dyn Files) -> io::Result<()> {
        // A protector fills the file with rubbish, and an unpacked map may have its sources already.
        let sources = map_sources(files).ok().filter(|_| !self.root.join("sources").exists());
        for TriggerSource { number, trigger, is_enabled, text } in sources.unwrap_or_default() {
            let title = match trigger.as_deref().and_then(names::of_trigger) {
                _ if number == 0 => "header".into(),
                Some(name) => name,
                None => names::title(&text).unwrap_or("trigger").into(),
            };
            let folder = if is_enabled { "sources" } else { "sources/disabled" };
            self.write(&format!("{folder}/{number:03}-{title}.j"), &text)?;
        }
        Ok(())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.size += bytes.len() as u64;
        if self.size > MAX_TOTAL_SIZE {
            let limit = MAX_TOTAL_SIZE >> 30;
            return Err(io::Error::other(format!(
                "the map's files are over the limit of {limit} GiB in all"
            )));
        }
        let Some(relative) = plain_path(name) else {
            self.done
                .left_out
                .push(format!("{name}: its name is not a plain path inside the folder"));
            return Ok(());
        };
        let path = self.root.join(&relative);
        let made = fs::create_dir_all(path.parent().unwrap_or(self.root));
        match made.and_then(|()| fs::File::create_new(&path)) {
            Ok(mut file) => {
                io::Write::write_all(&mut file, bytes)?;
                self.done.files.insert(relative);
            }
            Err(cause) if is_about_the_name(&cause) => {
                self.done.left_out.push(format!("{name}: {cause}"))
            }
            Err(cause) => return Err(cause),
        }
        Ok(())
    }
}

/// Whether it is too long, or is also that of another file or folder.
fn is_about_the_name(error: &io::Error) -> bool {
    use io::ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory};
    matches!(error.kind(), AlreadyExists | InvalidFilename | IsADirectory | NotADirectory)
}

/// A name as a path that leads down and means the same on every system. No part is hidden, which
/// keeps out `..` and the likes of `.git`.
fn plain_path(name: &str) -> Option<PathBuf> {
    let is_plain = |part: &str| is_ordinary(part) && !part.trim_start().starts_with('.');
    name.split(['\\', '/']).map(|part| is_plain(part).then_some(part)).collect()
}
