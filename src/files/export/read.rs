//! Opens an export as the layers that it was made of: the zip, or a folder that it was unzipped to.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use formats::{Error, Files, decode_text, normal_path};
use serde::Deserialize;
use zip::ZipArchive;
use zip::result::ZipError;

use super::{Contents, EXPORT_MANIFEST, FORMAT, Manifest, entry};
use crate::files::disk::read_limited;
use crate::files::install::Opened;
use crate::files::{FileError, Folder};

/// Any zip is taken for one, so that another is told what it lacks.
pub(in crate::files) fn is_export(path: &Path) -> bool {
    let mut magic = [0; 4];
    let read = |path| File::open(path).and_then(|mut file| file.read_exact(&mut magic));
    path.join(EXPORT_MANIFEST).is_file()
        || Some(path).filter(|it| it.is_file()).map(read).is_some_and(|it| it.is_ok())
            && magic == *b"PK\x03\x04"
}

pub(in crate::files) fn open(path: &Path) -> Result<Vec<Opened>, FileError> {
    let fault = |problem: String| FileError::BadExport { path: path.to_owned(), problem };
    let files: Arc<dyn Files> = if path.is_dir() {
        Arc::new(Folder::open(path)?)
    } else {
        let file = File::open(path).map_err(|cause| FileError::unreadable(path, cause))?;
        let zip = ZipArchive::new(file).map_err(|it| fault(format!("it is damaged: {it}")))?;
        Arc::new(Zip { archive: Mutex::new(zip), path: path.to_owned() })
    };
    let text = files.read(EXPORT_MANIFEST)?;
    let text = decode_text(text.ok_or_else(|| fault(format!("it has no {EXPORT_MANIFEST}")))?);
    let damaged = |cause| fault(format!("its {EXPORT_MANIFEST} is damaged: {cause}"));

    /// What every format starts with.
    #[derive(Deserialize)]
    struct Start {
        format: u32,
    }
    let Start { format } = serde_json::from_slice(&text).map_err(damaged)?;
    if format != FORMAT {
        return Err(fault(format!("it is of format {format}, and this jassrun reads {FORMAT}")));
    }
    let Manifest { layers, .. } = serde_json::from_slice(&text).map_err(damaged)?;
    let layer = |(place, contents): (usize, Contents)| {
        let (identity, files, path) = (contents.identity.clone(), Arc::clone(&files), path.into());
        (identity, Box::new(Exported { files, path, place, contents }) as _)
    };
    Ok(layers.into_iter().enumerate().map(layer).collect())
}

/// One layer.
struct Exported {
    files: Arc<dyn Files>,
    path: PathBuf,
    place: usize,
    contents: Contents,
}

impl Files for Exported {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        let name = normal_path(path);
        if !self.contents.files.contains(&name) {
            return Ok(None);
        }
        let entry = entry(self.place, &name);
        let lost = || damage(&self.path, &entry, &io::Error::other("it is missing"));
        self.files.read(&entry)?.ok_or_else(lost).map(Some)
    }

    fn contains(&self, path: &str) -> bool {
        let name = normal_path(path);
        self.contents.files.contains(&name) || self.contents.sounds.contains_key(&name)
    }

    fn names(&self) -> Vec<String> {
        self.contents.files.iter().chain(self.contents.sounds.keys()).cloned().collect()
    }

    fn sound_millis(&self, path: &str) -> Option<i32> {
        *self.contents.sounds.get(&normal_path(path))?
    }
}

/// Its names are all in normal form.
struct Zip {
    archive: Mutex<ZipArchive<File>>,
    path: PathBuf,
}

impl Files for Zip {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = match archive.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            Err(error) => Err(error.into()),
            Ok(file) => read_limited(file.size(), file),
        };
        bytes.map(Some).map_err(|cause| damage(&self.path, name, &cause))
    }
}

fn damage(export: &Path, entry: &str, cause: &io::Error) -> Error {
    Error::Unreadable {
        file: format!("{entry} in {}", export.display()),
        cause: format!("{cause}; copy or export it again"),
    }
}
