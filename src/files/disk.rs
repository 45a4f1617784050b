//! Folders and archives on disk, as [`Files`].
//!
//! Names come from maps and scripts, so they are never joined to a path. A name is matched against
//! what a folder lists, which ignores letter case on every system and leaves no way up or out.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use formats::{Archive, Error, Files, InstallFolder, MAX_FILE_SIZE, Source, normal_path};

use super::{FileError, sharing, unmask};

/// A smaller file is read whole.
const WORTH_KEEPING_OPEN: u64 = 64 << 10;

/// The entries of one directory: each one's name in normal form, and its path.
type Listing = Arc<[(String, PathBuf)]>;

/// A folder in the layout of the game or of a map. Each directory is listed once, when first used.
#[derive(Debug)]
pub struct Folder {
    /// With no links in it.
    root: PathBuf,
    listings: Mutex<BTreeMap<PathBuf, Listing>>,
    /// The files that are read in parts. Each is opened once, however many maps use it.
    opened: Mutex<BTreeMap<PathBuf, Arc<DiskSource>>>,
}

impl Folder {
    /// Opens a folder that can be listed.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let root = fs::read_dir(path).and_then(|_| path.canonicalize());
        let root = root.map_err(|cause| FileError::unreadable(path, cause))?;
        Ok(Self { root, listings: Mutex::default(), opened: Mutex::default() })
    }

    /// The file or directory of this name.
    pub(super) fn find(&self, name: &str) -> Option<PathBuf> {
        self.find_in(&self.root, &normal_path(name))
    }

    /// Several entries can match, such as `Units` and `units`. One entry can match several levels,
    /// as when an MPQ tool extracts `scripts\war3map.j` under that very name.
    fn find_in(&self, directory: &Path, name: &str) -> Option<PathBuf> {
        self.list(directory).iter().find_map(|(entry, path)| match name.strip_prefix(entry)? {
            "" => Some(path.clone()),
            rest => self.find_in(path, rest.strip_prefix('/')?),
        })
    }

    fn list(&self, directory: &Path) -> Listing {
        let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        let listing = listings.entry(directory.to_owned()).or_insert_with(|| {
            let entries = fs::read_dir(directory).into_iter().flatten().flatten();
            let mut entries: Vec<_> = entries
                .map(|entry| (normal_path(&entry.file_name().to_string_lossy()), entry.path()))
                .collect();
            entries.sort();
            entries.into()
        });
        listing.clone()
    }

    fn open_inside(&self, path: &Path) -> io::Result<File> {
        let path = path.canonicalize()?;
        if !path.starts_with(&self.root) {
            return Err(io::Error::other("it is a link that leads out of its folder"));
        }
        open_plain(&path)
    }
}

impl Files for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let Some(path) = self.find(name).filter(|path| !path.is_dir()) else { return Ok(None) };
        let bytes = sharing::reading(|| self.open_inside(&path).and_then(read_whole));
        bytes
            .map(Some)
            .map_err(|cause| Error::unreadable(dunce::simplified(&path).display(), &cause))
    }

    fn contains(&self, name: &str) -> bool {
        self.find(name).is_some_and(|path| !path.is_dir())
    }

    fn open(&self, name: &str) -> Option<Arc<dyn Source>> {
        let path = self.find(name)?;
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if !opened.contains_key(&path) {
            let is_large = |size| (WORTH_KEEPING_OPEN..=MAX_FILE_SIZE).contains(&size);
            fs::metadata(&path).ok().filter(|file| is_large(file.len()))?;
            let source = self.open_inside(&path).and_then(DiskSource::new).ok()?;
            opened.insert(path.clone(), Arc::new(source));
        }
        Some(Arc::clone(&opened[&path]) as _)
    }

    /// The name of each file in it or below it, but for hidden ones and what links to folders hold.
    fn names(&self) -> Vec<String> {
        let (mut names, mut open) = (Vec::new(), vec![self.root.clone()]);
        while let Some(directory) = open.pop() {
            for (_, path) in self.list(&directory).iter().filter(|(name, _)| !name.starts_with('.'))
            {
                if path.is_dir() && !path.is_symlink() {
                    open.push(path.clone());
                } else if let Ok(name) = path.strip_prefix(&self.root) {
                    names.push(name.to_string_lossy().into_owned());
                }
            }
        }
        names
    }
}

impl InstallFolder for Folder {
    fn entries(&self, folder: &str) -> Vec<String> {
        let listing = self.find(folder).map(|path| self.list(&path)).unwrap_or_default();
        listing.iter().map(|(name, _)| name.clone()).collect()
    }

    fn source(&self, name: &str) -> Result<Option<Arc<dyn Source>>, Error> {
        let Some(path) = self.find(name) else { return Ok(None) };
        let source = self.open_inside(&path).and_then(DiskSource::new);
        Ok(Some(Arc::new(source.map_err(|cause| Error::unreadable(path.display(), &cause))?)))
    }
}

/// Reads a file that the user named, up to [`MAX_FILE_SIZE`]. It may be a pipe.
pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    sharing::reading(|| File::open(path).and_then(read_whole))
        .map_err(|cause| FileError::unreadable(path, cause))
}

fn read_whole(file: File) -> io::Result<Vec<u8>> {
    read_limited(file.metadata()?.len(), file)
}

/// `size` is what the file claims.
pub(super) fn read_limited(size: u64, file: impl Read) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::other(format!("it is over the limit of {} MiB a file", MAX_FILE_SIZE >> 20));
    if size > MAX_FILE_SIZE {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    let read = file.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes)?;
    if read as u64 > MAX_FILE_SIZE { Err(too_large()) } else { Ok(bytes) }
}

/// Opening a pipe would wait for a writer, so the kind is checked first.
fn open_plain(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    File::open(path)
}

pub(super) fn open_archive(path: &Path) -> Result<Archive, FileError> {
    let source = sharing::reading(|| open_plain(path).and_then(DiskSource::new));
    archive_of(source.map_err(|cause| FileError::unreadable(path, cause))?, path)
}

/// On Windows the editor could not save a map that we had open, so it is read whole and let go.
pub(super) fn open_map_archive(path: &Path) -> Result<Archive, FileError> {
    let fits = || fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_SIZE);
    if cfg!(windows) && fits() { archive_of(read_file(path)?, path) } else { open_archive(path) }
}

fn archive_of(source: impl Source + 'static, path: &Path) -> Result<Archive, FileError> {
    Archive::open(source).map_err(|cause| {
        let known = (cause == Error::NotAnArchive).then(|| unmask(path)).flatten();
        known.unwrap_or_else(|| FileError::in_file(path, cause))
    })
}

#[derive(Debug)]
struct DiskSource {
    file: Mutex<File>,
    size: u64,
}

impl DiskSource {
    fn new(file: File) -> io::Result<Self> {
        Ok(Self { size: file.metadata()?.len(), file: Mutex::new(file) })
    }
}

impl Source for DiskSource {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(buffer)
    }
}
