//! Finds the files of `//! import`, which may lie only below the folders that the user gave.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use formats::Files;
use jass_parser::Source;
use natives::Imports;

use super::{Folder, tidy, with_slashes};
use crate::read_script;
use crate::target::source;

/// The folders that were given besides those of the scripts.
pub(crate) struct ImportFolders(pub(crate) Vec<PathBuf>);

impl Imports for ImportFolders {
    /// It looks beside `from`, and then in each folder. Letter case does not matter, as on Windows.
    fn read(&self, given: &[Source], from: &Source, path: &str) -> Result<Source, String> {
        let roots = self.roots(given);
        let beside =
            Some(from.name().as_ref()).filter(|it: &&Path| it.is_file()).and_then(folder_of);
        let mut leads_out = false;
        for wanted in beside.iter().chain(&roots).map(|start| without_dots(&start.join(path))) {
            // On Windows a root starts with `\\?\`, and a whole path that a script spells does not.
            let below = |root: &Path| {
                let mut spellings = [root, dunce::simplified(root)].into_iter();
                spellings.find_map(|root| wanted.strip_prefix(root).ok()?.to_str())
            };
            let Some((root, name)) = roots.iter().find_map(|root| Some((root, below(root)?)))
            else {
                leads_out = true;
                continue;
            };
            let folder = Folder::open(root).map_err(|error| error.to_string())?;
            let bytes = folder.read(name).map_err(|error| error.to_string())?;
            if let Some((bytes, found)) = bytes.zip(folder.find(name)) {
                let whole = found.canonicalize().unwrap_or(found);
                let is_it =
                    |it: &&Source| Path::new(it.name()).canonicalize().is_ok_and(|it| it == whole);
                return Ok(given
                    .iter()
                    .find(is_it)
                    .cloned()
                    .unwrap_or_else(|| source(&with_slashes(&tidy(&whole)), bytes)));
            }
        }
        let folders =
            Vec::from_iter(roots.iter().map(|root| tidy(root).display().to_string())).join(", ");
        let trouble = match () {
            () if roots.is_empty() => "no folder is given to read it from".into(),
            () if leads_out => format!("it is not below the folders that were given ({folders})"),
            () => format!("there is no such file in the folders that were given ({folders})"),
        };
        Err(format!("{trouble}; --import-dir DIR adds one"))
    }
}

impl ImportFolders {
    /// A source's name need not be a path, so its folder counts only if it was read from there.
    fn roots(&self, given: &[Source]) -> Vec<PathBuf> {
        let mut seen = BTreeSet::new();
        let own = given.iter().filter_map(|source| {
            let path = Path::new(source.name());
            let folder = folder_of(path).filter(|it| !seen.contains(it) && path.is_file())?;
            (read_script(path).ok()?.bytes() == source.bytes() && seen.insert(folder.clone()))
                .then_some(folder)
        });
        let mut roots = Vec::from_iter(own);
        let named = self.0.iter().filter_map(|folder| folder.canonicalize().ok());
        roots.extend(named.filter(|folder| seen.insert(folder.clone())));
        roots
    }
}

fn folder_of(file: &Path) -> Option<PathBuf> {
    Path::new(".").join(file.parent()?).canonicalize().ok()
}

/// What a path spells, whether or not its folders exist.
fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut path, part| {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::CurDir => {}
            part => path.push(part),
        }
        path
    })
}
