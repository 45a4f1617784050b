//! Works out what a `--game` path is, and opens it as a layer.

use std::fmt;
use std::path::{Path, PathBuf};

use formats::{Files, Stack, Storage};
use serde::{Deserialize, Serialize};

use super::disk::{Folder, open_archive};
use super::{FileError, export};

/// The archives of a classic install, in the order in which they win.
const ARCHIVES: [&str; 6] =
    ["War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3Local.mpq", "War3.mpq", "Deprecated.mpq"];

/// A folder in the game's layout has at least one of these.
const FOLDERS: [&str; 8] =
    ["Scripts", "Units", "UI", "Doodads", "PathTextures", "Custom_V0", "Custom_V1", "Melee_V0"];

/// Files extracted from a Battle.net install lie one level down, in this.
const EXTRACTED: &str = "war3.w3mod";
/// The storage of a Battle.net install. Battle.net also served patches that still had archives.
const STORAGE: &str = "Data/data";
/// What else marks the top of a Battle.net install.
const BATTLE_NET: [&str; 3] = [Storage::BUILD_INFO, ".product.db", "_retail_"];
/// In an install's folder of programs, such as `_ptr_`, its last line names their product.
const FLAVOR: &str = ".flavor.info";

/// One layer of the user's game data.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GameLayer {
    /// Its path, or those of its archives.
    pub name: String,
    /// What it is, or what it was exported from.
    #[serde(flatten)]
    pub identity: Identity,
    /// Whether it is read from an export.
    pub exported: bool,
}

/// What a layer is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Identity {
    /// How it keeps its files.
    pub kind: LayerKind,
    /// Its patch and build, if it tells them.
    pub version: Option<String>,
    /// Its language, if it tells that.
    pub locale: Option<String>,
}

/// How a layer keeps its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LayerKind {
    /// In CASC storage.
    BattleNet,
    /// In the archives of an install, over its loose files.
    Classic,
    /// In archives that were given one by one.
    Mpq,
    /// As loose files.
    Folder,
}

impl From<LayerKind> for Identity {
    fn from(kind: LayerKind) -> Self {
        Self { kind, version: None, locale: None }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            LayerKind::BattleNet => "Battle.net install",
            LayerKind::Classic => "classic install",
            LayerKind::Mpq => "MPQ",
            LayerKind::Folder => "folder",
        })?;
        self.version.iter().chain(&self.locale).try_for_each(|it| write!(f, ", {it}"))
    }
}

/// A layer's files, with what is known of it.
pub(super) type Opened<T = Identity> = (T, Box<dyn Files>);

/// Archives that are given one after another make one layer, as they do in an install. A data
/// set's file in the base archive then still beats the plain file in a patch.
pub(super) fn open_all(paths: &[PathBuf]) -> Result<Vec<Opened<GameLayer>>, FileError> {
    let is_archive = |path: &Path| !path.is_dir() && !export::is_export(path);
    let mut layers = Vec::new();
    for paths in paths.chunk_by(|a, b| is_archive(a) && is_archive(b)) {
        let exported = export::is_export(&paths[0]);
        let opened = match paths {
            [path] if exported => export::open(path)?,
            [path] if path.is_dir() => vec![open_folder(path)?],
            _ => vec![(LayerKind::Mpq.into(), Box::new(Stack(open_archives(paths)?)) as _)],
        };
        let name = Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ");
        let is_several = opened.len() > 1;
        layers.extend(opened.into_iter().zip(1..).map(|((identity, files), number)| {
            let name = if is_several { format!("{name} ({number})") } else { name.clone() };
            (GameLayer { name, identity, exported }, files)
        }));
    }
    Ok(layers)
}

/// Whether `path` has the looks of something that `--game` takes.
pub(super) fn is_game(path: &Path) -> bool {
    let marks = [&ARCHIVES[..], &FOLDERS, &[EXTRACTED, Storage::BUILD_INFO, FLAVOR]].concat();
    path.is_file() || export::is_export(path) || has_any(path, &marks)
}

/// Whether `path` has the game's own data. Uninstalling leaves a folder of maps or loose files.
pub(super) fn is_install(path: &Path) -> bool {
    has_any(path, &ARCHIVES) || has_any(path, &[Storage::BUILD_INFO])
}

fn has_any(folder: &Path, names: &[&str]) -> bool {
    Folder::open(folder).is_ok_and(|folder| names.iter().any(|name| folder.find(name).is_some()))
}

fn open_archives(paths: &[PathBuf]) -> Result<Vec<Box<dyn Files>>, FileError> {
    paths
        .iter()
        .map(|path| Ok(Box::new(open_archive(path)?.in_any_language()) as Box<dyn Files>))
        .collect()
}

fn open_folder(path: &Path) -> Result<Opened, FileError> {
    let mut folder = Folder::open(path)?;
    if let Some(extracted) = folder.find(EXTRACTED) {
        folder = Folder::open(&extracted)?;
    } else if folder.contains(Storage::BUILD_INFO) && folder.find(STORAGE).is_some() {
        return open_storage(path, None);
    }
    let archives: Vec<_> = ARCHIVES.into_iter().filter_map(|name| folder.find(name)).collect();
    if archives.is_empty() && !FOLDERS.iter().any(|name| folder.find(name).is_some()) {
        return match folder.read(FLAVOR)? {
            Some(flavor) => open_storage(
                &path.join(".."),
                String::from_utf8_lossy(&flavor).split_whitespace().last(),
            ),
            None if has_any(path, &BATTLE_NET) || has_any(path, &[STORAGE]) => {
                open_storage(path, None)
            }
            None => Err(FileError::NotAGame { path: path.to_owned() }),
        };
    }
    let kind = if archives.is_empty() { LayerKind::Folder } else { LayerKind::Classic };
    let mut stack = open_archives(&archives)?;
    if let Some(locale) = folder.find("_locales/enus.w3mod") {
        stack.push(Box::new(Folder::open(&locale)?));
    }
    stack.push(Box::new(folder));
    Ok((kind.into(), Box::new(Stack(stack))))
}

fn open_storage(path: &Path, product: Option<&str>) -> Result<Opened, FileError> {
    let storage = Storage::open(Folder::open(path)?, product);
    let storage = storage.map_err(|cause| FileError::in_file(path, cause))?;
    let [version, locale] = [storage.version(), storage.locale()].map(|it| it.map(str::to_owned));
    Ok((Identity { kind: LayerKind::BattleNet, version, locale }, Box::new(storage)))
}
