//! CASC, the storage of a Battle.net install, read in place.
//!
//! Files are stored under digests of their bytes, and found by a chain of tables:
//!
//! | Module | Leads from | To |
//! |-|-|-|
//! | `build` | `.build.info` | The active build, and the keys of its root |
//! | `root`, `tvfs`, `encoding` | A file's name | Its key |
//! | `index` | A key | A place in one of the `data.NNN` files |
//! | `blte` | That place | The file's bytes |
//!
//! Each link holds the digest of the next, and each is checked. So a file is read exactly as the
//! build has it, or not at all, whatever Battle.net is doing to the install meanwhile. `layers` says
//! which of the root's modules the game plays with; the others, such as the HD art, are never opened.
//!
//! The layouts are those that CascLib documents.

mod blte;
mod build;
mod encoding;
mod index;
mod layers;
mod root;
mod store;
mod tvfs;

use std::sync::Arc;

use self::build::Build;
use self::layers::Layer;
use self::root::Root;
use self::store::Store;
use crate::{Error, Files, Source, normal_path};

/// The folder of an install, whose data files are too large to read whole.
pub trait InstallFolder: Files {
    /// The names of what is in one of its folders, in [normal form](normal_path).
    fn entries(&self, folder: &str) -> Vec<String>;

    /// A file of any size to read in parts, or `None` if there is no such file.
    fn source(&self, path: &str) -> Result<Option<Arc<dyn Source>>, Error>;
}

/// The game's files in a Battle.net install, in the install's language and with the classic art.
pub struct Storage {
    store: Store,
    root: Root,
    /// The first wins.
    layers: Vec<Layer>,
    version: Option<String>,
    locale: Option<String>,
}

impl Storage {
    /// The file at the top of an install.
    pub const BUILD_INFO: &str = ".build.info";

    /// Opens an install. It may hold several products, of which `product` names one, such as `w3t`
    /// for the test realm; by default it is the retail game.
    pub fn open(
        folder: impl InstallFolder + 'static,
        product: Option<&str>,
    ) -> Result<Self, Error> {
        let open = || {
            let build = Build::read(&folder, product)?;
            let store = Store::new(Box::new(folder));
            let mut root = Root::read(&store, &build.root)?;
            let (layers, locale) = layers::choose(&mut root, &store, &build.locales)?;
            Ok(Self { store, root, layers, locale, version: build.version })
        };
        open().map_err(as_damage)
    }

    /// The patch and its build, such as `1.32.10.18820`.
    pub fn version(&self) -> Option<&str> {
        self.version.as_deref()
    }

    /// The language of its texts and voices, such as `enUS`.
    pub fn locale(&self) -> Option<&str> {
        self.locale.as_deref()
    }

    fn find(&self, path: &str) -> Option<&root::Entry> {
        let path = normal_path(path);
        self.layers.iter().find_map(|layer| layer.files.get(path.strip_prefix(&layer.folder)?))
    }
}

impl Files for Storage {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        let read = |entry| self.root.content(&self.store, path, entry).map_err(as_damage);
        self.find(path).map(read).transpose()
    }

    fn contains(&self, path: &str) -> bool {
        self.find(path).is_some()
    }

    fn names(&self) -> Vec<String> {
        let of =
            |layer: &Layer| Vec::from_iter(layer.files.keys().map(|it| layer.folder.clone() + it));
        let mut names = Vec::from_iter(self.layers.iter().flat_map(of));
        names.sort();
        names.dedup();
        names
    }
}

/// Only Battle.net writes these files, so whatever is wrong with one has the same cure.
fn as_damage(error: Error) -> Error {
    match error {
        Error::Malformed { file, problem } => Error::DamagedInstall { file, problem },
        other => other,
    }
}

/// The MD5 of some bytes.
type Digest = [u8; 16];

fn digest(bytes: &[u8]) -> Digest {
    <md5::Md5 as md5::Digest>::digest(bytes).into()
}

fn parse_digest(hex: &[u8]) -> Option<Digest> {
    let digits = str::from_utf8(hex).ok().filter(|it| it.len() == 32)?;
    u128::from_str_radix(digits, 16).ok().map(u128::to_be_bytes)
}

/// What a file is stored under: the start of the digest of its packed form.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key([u8; 9]);

impl Key {
    fn of(digest: Digest) -> Self {
        Self(std::array::from_fn(|at| digest[at]))
    }
}
