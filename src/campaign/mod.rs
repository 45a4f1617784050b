//! Goes from map to map, where `ChangeLevel`, `LoadGame` and `RestartGame` lead.
//!
//! A [`Game`](crate::Game) is one stay on one map. [`Loader::load_campaign`] loads the first map
//! with a [`Campaign`], which says where the others are and what runs with each. When a game has
//! ended, a [`Journey`] starts the next one, with the game caches and saves so far.
//!
//! ```
//! use jassrun::campaign::{Campaign, Journey};
//! use jassrun::{GameFiles, Loader, Options, Source, Target, Time};
//!
//! let script = r#"
//! function main takes nothing returns nothing
//!     local gamecache cache = InitGameCache("tries.w3v")
//!     local integer tries = GetStoredInteger(cache, "all", "tries") + 1
//!     call StoreInteger(cache, "all", "tries", tries)
//!     call SaveGameCache(cache)
//!     call BJDebugMsg("try " + I2S(tries))
//!     call RestartGame(false)
//! endfunction
//! "#;
//! let target = Target::Scripts(vec![Source::new("again.j", script.as_bytes())]);
//! let loader = Loader::new(GameFiles::new(&[], None)?);
//! let loaded = loader.load_campaign(&target, None, Campaign::default())?;
//! let mut options = Options::default();
//! options.follow = true;
//!
//! let mut game = loaded.start(&options)?;
//! let mut journey = Journey::new(&loaded, &options, &game);
//! game.run_until(Time::from_secs(60.0));
//! let next = journey.go_on(&mut game)?.expect("the game restarts");
//! assert_eq!(next.log().texts, [b"try 2"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod journey;
mod pending;
mod visits;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use jass_parser::Source;

pub use self::journey::{Journey, JourneyError};
pub use self::pending::Pending;
pub use self::visits::{Arrival, Visit, Visits};
use crate::files::{FileError, find_level, locate_map, with_slashes};
use crate::{LoadError, Loaded, Loader, Target};

/// What the script of a map is called. That of any but the first has the map's path before it.
pub(crate) const MAP_SCRIPT: &str = "war3map.j";
/// What a map's script is called, in JASS and in Lua.
pub const MAP_SCRIPTS: [&str; 2] = [MAP_SCRIPT, "war3map.lua"];

/// Where the maps of a campaign are, and the scripts that run with them.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Campaign {
    /// The folder or the campaign archive of the maps; by default the one that the first is in.
    pub folder: Option<PathBuf>,
    /// What the first map runs in the place of its own script, if anything.
    pub script: Vec<Source>,
    /// The scripts for every map.
    pub with: Vec<Source>,
    /// The scripts that come after those on one map, each with that map's name.
    pub on: Vec<(String, Source)>,
}

/// One map of a campaign.
#[derive(Clone)]
pub(crate) struct Level {
    /// Its path in the folder, by which its saves know it. The empty map has none.
    pub(crate) name: String,
    /// Only the first map has these, so that nothing holds itself.
    others: Option<Arc<Maps>>,
}

/// The maps of a campaign, each compiled when a game first leads to it.
struct Maps {
    loader: Loader,
    folder: PathBuf,
    with: Vec<Source>,
    /// With the name of each one's [`Level`].
    on: Vec<(String, Source)>,
    loaded: Mutex<BTreeMap<String, Loaded>>,
}

impl Loader {
    /// Compiles the first map of a campaign, which is `target` as it was read from `path`.
    pub fn load_campaign(
        &self,
        target: &Target,
        path: Option<&Path>,
        campaign: Campaign,
    ) -> Result<Loaded, LoadError> {
        let Campaign { folder, script, with, on } = campaign;
        let path = path.map(locate_map).transpose()?;
        let path = path.as_deref();
        let (folder, name) = place(path, folder);
        let is_first = |map: &str| Path::new(&name).file_stem().is_some_and(|it| it == map);
        let on = on.into_iter().map(|(map, source)| {
            Ok((if is_first(&map) { name.clone() } else { level_name(&folder, &map)? }, source))
        });
        let on = on.collect::<Result<_, FileError>>()?;
        let maps = Maps { loader: self.clone(), folder, with, on, loaded: Mutex::default() };
        let sources = if script.is_empty() { target.sources() } else { script };
        let loader = self.with_map_at(path);
        let mut loaded = loader.load_as(target, sources, &maps.scripts_for(&name))?;
        loaded.level = Some(Level { name, others: Some(Arc::new(maps)) });
        Ok(loaded)
    }
}

/// The folder of the maps, and the name in it of the one at `path`.
fn place(path: Option<&Path>, folder: Option<PathBuf>) -> (PathBuf, String) {
    // A path such as `.` does not tell the map's name.
    let path = path.map(|path| match path.file_name() {
        Some(_) => path.to_owned(),
        None => path.canonicalize().unwrap_or_default(),
    });
    let beside = path.as_deref().and_then(Path::parent).filter(|it| !it.as_os_str().is_empty());
    let beside = beside.unwrap_or(Path::new("."));
    let folder = folder.unwrap_or_else(|| beside.to_owned());
    let inside = beside.canonicalize().ok().zip(folder.canonicalize().ok());
    let inside = inside.and_then(|(beside, root)| Some(beside.strip_prefix(root).ok()?.to_owned()));
    let file = path.as_deref().and_then(Path::file_name);
    let name = file.map(|file| with_slashes(&inside.unwrap_or_default().join(file)));
    (folder, name.unwrap_or_default())
}

fn level_name(folder: &Path, map: &str) -> Result<String, FileError> {
    find_level(folder, map).map(|path| with_slashes(&path))
}

/// The path of the map whose script has this name, unless that is the first map.
pub(crate) fn map_of_script(name: &str) -> Option<PathBuf> {
    let map = Path::new(name.rsplit_once('/').filter(|it| MAP_SCRIPTS.contains(&it.1))?.0);
    crate::files::is_map(map).then(|| map.to_owned())
}

impl Maps {
    fn scripts_for(&self, level: &str) -> Vec<Source> {
        let own = self.on.iter().filter(|(map, _)| map == level).map(|(_, source)| source);
        self.with.iter().chain(own).cloned().collect()
    }

    fn load(&self, name: String) -> Result<Loaded, LoadError> {
        let known = || self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(loaded) = known().get(&name) {
            return Ok(loaded.clone());
        }
        let path = self.folder.join(&name);
        let path = path.strip_prefix(".").unwrap_or(&path);
        let target = Target::open(&[path.to_owned()])?;
        let mut sources = target.sources();
        if let (Target::Map(_), [script]) = (&target, &mut sources[..]) {
            let name = format!("{}/{}", with_slashes(path), script.name());
            *script = Source::new(&name, script.bytes().to_vec());
        }
        let mut loaded = self.loader.load_as(&target, sources, &self.scripts_for(&name))?;
        loaded.level = Some(Level { name: name.clone(), others: None });
        Ok(known().entry(name).or_insert(loaded).clone())
    }
}

impl Loaded {
    /// Its path in the folder of its campaign; empty for the empty map, or with no campaign.
    pub fn map_name(&self) -> &str {
        self.level.as_ref().map_or("", |level| &level.name)
    }

    /// A script that runs with any map of its campaign, by its name.
    pub(crate) fn campaign_source(&self, name: &str) -> Option<&Source> {
        let mut sources = self.level.as_ref()?.others.as_ref()?.on.iter().map(|it| &it.1);
        sources.find(|source| source.name() == name)
    }

    /// The map of its campaign that a script or a save names, which may be itself.
    fn level(&self, map: &str) -> Result<Self, JourneyError> {
        let own = self.map_name();
        if map == own {
            return Ok(self.clone());
        }
        let maps = self.level.as_ref().and_then(|level| level.others.as_ref());
        let maps = maps.ok_or_else(|| JourneyError::NoCampaign(map.to_owned()))?;
        let name = level_name(&maps.folder, map).map_err(LoadError::File)?;
        Ok(if name == own { self.clone() } else { maps.load(name)? })
    }
}
