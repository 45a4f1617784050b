//! The saves that scripts make. Each is the file `NAME.save`, so a save and a folder can have one name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use encoding::save;
use natives::{DiskError, SavePath, SavedGame};
use percent_encoding::percent_decode_str;

use super::{DataDir, failed, read, spell, unopened, write};

pub(super) const SAVES: &str = "Saves";
/// Holds, by its map's name, a copy of a save that a run has left for and not followed into.
pub(super) const PENDING: &str = "Pending";
const EXTENSION: &str = ".save";

impl DataDir {
    /// The save that the next run of a map is to go on from, and where it is.
    pub(crate) fn pending(&self, map: &str) -> Result<Option<(PathBuf, SavedGame)>, DiskError> {
        let path = self.pending_path(map)?;
        Ok(read_whole(&path)?.map(|save| (path, save)))
    }

    pub(crate) fn set_pending(&self, map: &str, save: Option<&SavedGame>) -> Result<(), DiskError> {
        self.replace_save(&self.pending_path(map)?, save)
    }

    fn pending_path(&self, map: &str) -> Result<PathBuf, DiskError> {
        self.locate([PENDING.to_owned(), spell(map.to_lowercase().as_bytes()) + EXTENSION])
    }

    pub(super) fn save_path(&self, path: &SavePath) -> Result<PathBuf, DiskError> {
        let mut names = Vec::from_iter(path.parts().map(spell));
        // A name that was shortened could not be listed.
        if names.iter().any(|name| name.contains('~')) {
            let cause = format!("a name in {path} is too long for a file");
            return Err(failed("use", &self.root.join(SAVES), cause));
        }
        names.last_mut().into_iter().for_each(|file| file.push_str(EXTENSION));
        self.locate([SAVES.to_owned()].into_iter().chain(names))
    }

    pub(super) fn all_saves(&self) -> Result<BTreeSet<SavePath>, DiskError> {
        let mut found = BTreeSet::new();
        let mut to_visit = vec![(self.locate([SAVES.to_owned()])?, String::new())];
        while let Some((folder, prefix)) = to_visit.pop() {
            let entries = match fs::read_dir(&folder).and_then(Iterator::collect) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
                entries => entries.map_err(|cause| failed("read", &folder, cause))?,
            };
            for entry in entries {
                let entry: fs::DirEntry = entry;
                let name = prefix.clone() + &entry.file_name().to_string_lossy();
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    to_visit.push((entry.path(), name + "/"));
                } else if let Some(stem) = name.to_ascii_lowercase().strip_suffix(EXTENSION) {
                    found.extend(SavePath::new(&Vec::from_iter(percent_decode_str(stem))));
                }
            }
        }
        Ok(found)
    }

    /// Writes a save, or with `None` removes it and the folders that that leaves empty.
    pub(super) fn replace_save(
        &self,
        path: &Path,
        save: Option<&SavedGame>,
    ) -> Result<(), DiskError> {
        // What cannot be read may still be someone's campaign.
        let old = read_whole(path)?;
        if let Some(save) = save {
            return write(path, save.bytes());
        } else if old.is_some() {
            fs::remove_file(path).map_err(|cause| failed("remove", path, cause))?;
            let mut folders = path.ancestors().skip(1).take_while(|&folder| folder != self.root);
            folders.try_for_each(fs::remove_dir).ok();
        }
        Ok(())
    }
}

/// Reads a save, and fails if it is damaged, too new or no save.
pub(super) fn read_whole(path: &Path) -> Result<Option<SavedGame>, DiskError> {
    let Some(bytes) = read(path)? else { return Ok(None) };
    save::check(&bytes).map_err(|why| unopened(path, why, "save", save::FORMAT))?;
    Ok(Some(SavedGame::new(bytes)))
}
