//! The files that a run reads: the map, the user's installs, folders and archives, and the stock pack.
//!
//! [`GameFiles`] is opened once for a command and shared by all of its maps and threads. It keeps
//! the game's tables for each data set, so only the first map of a set pays for parsing them.

mod ai;
mod auto;
mod campaign;
mod data_dir;
mod digests;
mod disk;
mod error;
mod export;
mod extract;
mod imports;
mod impostor;
mod install;
mod layer;
mod level;
mod lock;
mod search;
mod sharing;
mod survey;
mod windows_names;
mod write;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use formats::{DataSet, Files, Layers, Map, Media, Stack, Tables};
use sim::GameData;
use sim::data::{Patch, Provenance};

pub(crate) use self::ai::AiFiles;
#[doc(hidden)]
pub use self::auto::{AUTO, is_auto};
pub use self::campaign::maps_at;
#[doc(hidden)]
pub use self::campaign::{campaign_of, locate_map};
pub use self::data_dir::DataDir;
#[doc(hidden)]
pub use self::disk::{Folder, read_file};
pub use self::error::FileError;
#[doc(hidden)]
pub use self::export::EXPORT_MANIFEST;
pub use self::export::Export;
pub use self::extract::{ExtractError, Extracted, extract};
pub(crate) use self::imports::ImportFolders;
pub(crate) use self::impostor::unmask;
pub use self::install::{GameLayer, Identity, LayerKind};
use self::layer::Layer;
pub(crate) use self::level::find_level;
#[doc(hidden)]
pub use self::search::{find_files, tidy, with_slashes};
#[doc(hidden)]
pub use self::sharing::is_busy;
pub use self::survey::Part;
#[doc(hidden)]
pub use self::write::{is_device, prepare_to_write, write_file};
use crate::stock::StockPack;

/// What the stock pack is called among the layers.
const STOCK_PACK: &str = "stock pack";

/// Opens a map archive, an unpacked map folder, or a map of a campaign.
#[doc(hidden)]
pub fn open_map(path: &Path) -> Result<Map, FileError> {
    Map::load(map_files(path)?).map_err(|cause| FileError::in_file(path, cause))
}

pub(crate) fn map_files(path: &Path) -> Result<Arc<dyn Files>, FileError> {
    campaign::map_files(path).map(Arc::from)
}

/// Whether `path` looks like a map: a file with a map's extension, a folder with a map's files, or
/// a name in a campaign archive.
#[doc(hidden)]
pub fn is_map(path: &Path) -> bool {
    if path.is_dir() {
        return Folder::open(path).is_ok_and(|folder| folder.contains("war3map.w3i"));
    }
    path.extension()
        .is_some_and(|end| ["w3m", "w3x", "w3n"].iter().any(|map| end.eq_ignore_ascii_case(map)))
        || campaign::inside(path).is_some()
}

/// Which layer a script came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Origin {
    /// The map imports it.
    Map,
    /// A game folder or archive.
    Game,
    /// The stock pack.
    Pack,
}

/// One of the game's scripts.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct GameScript {
    /// Its bytes.
    pub text: Vec<u8>,
    /// Where it was found.
    pub origin: Origin,
}

type SharedTables = Arc<OnceLock<Result<Tables, formats::Error>>>;

/// The layers of game data below a map: the user's game, the stock pack, the built-in defaults.
pub struct GameFiles {
    game_paths: Vec<PathBuf>,
    game: Vec<Box<dyn Files>>,
    /// What each of `game` is.
    game_layers: Vec<GameLayer>,
    pack: Option<Folder>,
    /// The folder that the pack is in.
    pub(crate) cache: Option<PathBuf>,
    tables: Mutex<BTreeMap<DataSet, SharedTables>>,
}

impl GameFiles {
    /// Opens what a command line asks for: `paths`, or else those of `JASSRUN_GAME`, over the
    /// cached stock pack. The path `auto` stands for the installed game. With `fetch`, the pack is
    /// downloaded if it is not in the cache.
    pub fn open(paths: &[PathBuf], fetch: bool) -> Result<Self, FileError> {
        let variable = std::env::var_os("JASSRUN_GAME").unwrap_or_default();
        let fallback: Vec<_> =
            std::env::split_paths(&variable).filter(|path| !path.as_os_str().is_empty()).collect();
        let paths = if paths.is_empty() { &fallback } else { paths };
        let paths = paths.iter().map(|path| auto::resolve(path)).collect::<Result<Vec<_>, _>>()?;
        // The game comes first, so that a mistyped path costs no download.
        let mut files = Self::new(&paths, None)?;
        let pack = if fetch {
            Some(StockPack::fetch(&StockPack::cache()?)?)
        } else {
            StockPack::cache().ok().and_then(|cache| StockPack::cached(&cache))
        };
        files.take_pack(pack.as_ref())?;
        Ok(files)
    }

    /// Opens exactly these layers, whatever the environment says. The first of `paths` wins.
    pub fn new(paths: &[PathBuf], pack: Option<&StockPack>) -> Result<Self, FileError> {
        let (game_layers, game) = install::open_all(paths)?.into_iter().unzip();
        let (game_paths, tables) = (paths.to_vec(), Mutex::default());
        let mut files = Self { game_paths, game, game_layers, pack: None, cache: None, tables };
        files.take_pack(pack).map(|()| files)
    }

    fn take_pack(&mut self, pack: Option<&StockPack>) -> Result<(), FileError> {
        self.pack = pack.map(|pack| Folder::open(pack.path())).transpose()?;
        self.cache = pack.and_then(|pack| pack.path().parent()).map(Path::to_owned);
        Ok(())
    }

    fn layers<'a>(&'a self, map: Option<&'a Map>) -> Layers<'a> {
        Layers {
            map: map.map(|map| &*map.files),
            game: &self.game,
            pack: self.pack.as_ref().map(|pack| pack as &dyn Files),
        }
    }

    /// A script such as `common.j`, `Blizzard.j`, `common.ai` or `human.ai`, from the first layer
    /// that has it. Like the game, this looks for `name` as it is and under `Scripts`.
    pub(crate) fn script(
        &self,
        name: &str,
        map: Option<&Map>,
    ) -> Result<Option<GameScript>, FileError> {
        self.script_over(name, map.map(|map| &*map.files), data_set(map))
    }

    fn script_over(
        &self,
        name: &str,
        map: Option<&dyn Files>,
        set: DataSet,
    ) -> Result<Option<GameScript>, FileError> {
        let all = self.layers(None);
        let layers = [
            (Origin::Map, Layers { map, ..Layers::default() }),
            (Origin::Game, Layers { game: all.game, ..Layers::default() }),
            (Origin::Pack, Layers { pack: all.pack, ..Layers::default() }),
        ];
        for (origin, layers) in layers {
            for path in script_paths(name) {
                if let Some(text) = set.read(layers, &path)? {
                    return Ok(Some(GameScript { text, origin }));
                }
            }
        }
        Ok(None)
    }

    /// As [`GameFiles::script`], but a missing script is an error that says how to get it.
    #[doc(hidden)]
    pub fn required_script(&self, name: &str, map: Option<&Map>) -> Result<GameScript, FileError> {
        self.script(name, map)?.ok_or_else(|| FileError::NoScript { name: name.to_owned() })
    }

    /// The objects, constants and footprints of `map`, or without one the base melee tables.
    #[doc(hidden)]
    pub fn data(&self, map: Option<&Map>, patch: Patch) -> Result<GameData, FileError> {
        let set = data_set(map);
        let tables = if map.is_some_and(|map| Tables::are_replaced_by(&*map.files, set)) {
            load_tables(self.layers(map), set)?
        } else {
            self.tables(set)?
        };
        Ok(GameData::new(&tables, map, self.layers(map), patch))
    }

    /// The tables of a set, for any map that brings none of its own.
    fn tables(&self, set: DataSet) -> Result<Tables, formats::Error> {
        // The lock is held only to find the cell, so that different sets load side by side.
        let cell = self
            .tables
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(set)
            .or_default()
            .clone();
        cell.get_or_init(|| load_tables(self.layers(None), set)).clone()
    }

    /// The sounds and the interface's texts of `map`. The stock pack has none.
    pub(crate) fn media(self: &Arc<Self>, map: Option<&Map>) -> Media {
        let own = map.map(|map| Layer::Own(Arc::clone(&map.files)));
        let below = (0..self.game.len()).map(|place| Layer::Below(Arc::clone(self), place));
        Media::new(Stack(own.into_iter().chain(below).map(|it| Box::new(it) as _).collect()))
    }

    /// The user's own folders and archives.
    pub fn game_paths(&self) -> &[PathBuf] {
        &self.game_paths
    }

    /// The layers that those make, of which the first wins.
    pub fn game_layers(&self) -> &[GameLayer] {
        &self.game_layers
    }

    /// Whether the stock pack lies below them.
    pub fn has_stock_pack(&self) -> bool {
        self.pack.is_some()
    }

    /// Where the data of `map` comes from.
    pub(crate) fn provenance(
        self: &Arc<Self>,
        map: Option<&Map>,
        patch: &'static str,
    ) -> Provenance {
        let layers = (map.map(|_| "map".to_owned()).into_iter())
            .chain(self.game_paths.iter().map(|path| path.display().to_string()))
            .chain(self.pack.as_ref().map(|_| STOCK_PACK.to_owned()))
            .chain(["built-in".to_owned()]);
        let (game, files, set) =
            (Arc::clone(self), map.map(|it| Arc::clone(&it.files)), data_set(map));
        Provenance::new(layers.collect(), patch, move || digests::digests(&game, files, set))
    }
}

/// Where the game looks for a script.
fn script_paths(name: &str) -> [String; 2] {
    [name.to_owned(), format!(r"Scripts\{name}")]
}

fn load_tables(layers: Layers<'_>, set: DataSet) -> Result<Tables, formats::Error> {
    let defaults = match layers.pack {
        Some(_) => sim::defaults::for_stock_pack(set),
        None => sim::defaults::for_set(set),
    };
    Tables::load(layers, set, &defaults)
}

fn data_set(map: Option<&Map>) -> DataSet {
    map.map(|map| map.info.data_set()).unwrap_or_default()
}
