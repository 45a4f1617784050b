//! From a target to something that games can be started from.

mod recipe;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use jass_parser::hir::{FileId, FunctionId};
use jass_parser::{Source, Token, tokens};
use jass_vm::Limits;
use natives::api::LATER_NATIVES;
use natives::{AiLibrary, Bundle, Lobby, Role, Script, ScriptError, Settings, is_lua, is_vjass};
use sim::GameData;
use sim::data::Patch;

use self::recipe::Recipe;
use crate::campaign::Level;
use crate::compiled::Slot;
use crate::files::{AiFiles, FileError, GameFiles, ImportFolders};
use crate::save::ScriptSaves;
use crate::testing::SETUP;
use crate::{
    Game, Library, Options, Target, UnknownPlayer, VjassOptions, source_maps, split_library,
};

/// The function with which a script that runs with the target starts.
pub(crate) const SCENARIO: &str = "scenario";

/// A map's script of this size is kept in the cache with its library.
const WORTH_CACHING: usize = 200 << 10;

/// The patches that added many natives, the latest first, each with one of those (jassdoc).
const PATCHES: [(&str, &str); 8] = [
    ("3.0", "UnitEquipItem"),
    ("1.33", "BlzQueueImmediateOrderById"),
    ("1.32", "ParseTags"),
    ("1.31", "ConvertOriginFrameType"),
    ("1.30", "ConvertAnimType"),
    ("1.29", "GetBJMaxPlayers"),
    ("1.24", "SaveAgentHandle"),
    ("1.18", "ConvertPathingType"),
];

/// Compiles targets against one set of game files. It is shared by all the maps of a command, which
/// then share the game's tables and the compiled library.
#[derive(Clone)]
pub struct Loader {
    files: Arc<GameFiles>,
    compiled: Arc<Mutex<Vec<Compiled>>>,
    vjass: VjassOptions,
}

/// Most commands load one target, so a library is kept only once it is wanted again.
type Compiled = (Library, Option<Arc<Script>>);

/// What the cache keeps.
#[derive(Clone, Copy)]
enum Built<'a> {
    Library,
    LuaLibrary,
    /// The library with this script of a map.
    Map(&'a Source),
}

/// A compiled target with its game data.
#[derive(Clone)]
pub struct Loaded {
    /// The library, the target's own scripts, and those that run with it.
    #[doc(hidden)]
    pub script: Arc<Script>,
    /// The tables and the terrain.
    #[doc(hidden)]
    pub data: Arc<GameData>,
    /// The slots that the map defines; `None` on the empty map, where all can be used.
    slots: Option<Vec<u32>>,
    lacks_blizzard_j: bool,
    /// The function `scenario` of each script that runs with the target and has one.
    scenarios: Vec<FunctionId>,
    recipe: Arc<Recipe>,
    /// How many files the library and the target have.
    pub(crate) target_files: usize,
    /// Which map of which campaign it is, if it was loaded as one.
    pub(crate) level: Option<Level>,
}

/// Why a target cannot be run.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// Some input cannot be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// A script does not compile.
    #[error(transparent)]
    Script(#[from] Box<ScriptFailure>),
}

/// A script that does not compile. It displays as its errors, each with an excerpt.
#[derive(thiserror::Error)]
pub struct ScriptFailure {
    script: Script,
    error: ScriptError,
    /// Whether the cause may be that there is no Blizzard.j.
    pub lacks_blizzard_j: bool,
}

impl Loader {
    /// A loader over `files`.
    pub fn new(files: GameFiles) -> Self {
        Self { files: Arc::new(files), compiled: Arc::default(), vjass: VjassOptions::default() }
    }

    /// A loader that shares all with this one, but for how it compiles vJASS.
    #[must_use]
    pub fn with_vjass(&self, vjass: VjassOptions) -> Self {
        Self { vjass, ..self.clone() }
    }

    /// A loader that also imports from the folder of a map, if that is unpacked.
    #[doc(hidden)]
    pub fn with_map_at(&self, path: Option<&Path>) -> Self {
        let mut loader = self.clone();
        loader.vjass.import_dirs.extend(path.filter(|it| it.is_dir()).map(Path::to_owned));
        loader
    }

    /// The game's files.
    pub fn files(&self) -> &GameFiles {
        &self.files
    }

    /// Compiles a target, and after it the scripts in `with`.
    pub fn load(&self, target: &Target, with: &[Source]) -> Result<Loaded, LoadError> {
        self.load_as(target, target.sources(), with)
    }

    /// As [`Self::load`], with `sources` in the place of the target's own.
    pub fn load_as(
        &self,
        target: &Target,
        sources: Vec<Source>,
        with: &[Source],
    ) -> Result<Loaded, LoadError> {
        let recipe = Arc::new(Recipe::new(self, target, sources)?);
        let (mut script, library, map) = (recipe.compile()?, &recipe.library, target.map());
        if let Some(map) = map {
            script.set_trigger_strings(Arc::new(map.strings.clone()));
        }
        script.set_media(self.files.media(map));
        script.set_ai_library(AiLibrary::new(AiFiles::new(&self.files, map)));
        let target_files = script.scope().sources().len();
        let mut scenarios = Vec::new();
        // Libraries may need each other in any order, but one script has only one `scenario`.
        for together in with.split_inclusive(has_scenario) {
            script = extend(script, library, |script| {
                script.add_with_entry(&together.into(), SCENARIO).map(|own| scenarios.extend(own))
            })?;
        }
        script = extend(script, library, |script| {
            script.find_source_maps(FileId(0), |lua| source_maps::find(lua, map))
        })?;
        script.shrink_to_fit();
        let declares = |native| {
            let scope = script.scope();
            let file = scope.find_callee(native).map(|native| scope.signature(native).file);
            file.is_some_and(|file| !scope.source(file).name().ends_with(LATER_NATIVES))
        };
        // Scripts learn that there are 24 players from natives that came with the patch.
        let rules = if declares("GetBJMaxPlayers") { Patch::Current } else { Patch::Classic };
        let patch = PATCHES.iter().find(|(_, native)| declares(native)).map_or("1.00", |it| it.0);
        let mut data = self.files.data(map, rules)?;
        data.patch_rules.caches_preload_files = patch >= "1.33";
        data.provenance = self.files.provenance(map, patch);
        let script = Arc::new(script);
        Ok(Loaded {
            scenarios,
            target_files,
            level: None,
            data: Arc::new(data),
            script,
            lacks_blizzard_j: library.lacks_blizzard_j,
            slots: map.map(|map| map.info.players.iter().map(|player| player.id).collect()),
            recipe,
        })
    }

    /// The game takes a map's script as JASS, so it is vJASS only if that fails, or leaves no `main`.
    fn compile_map(&self, library: &Library, own: &Source) -> Result<Script, Box<ScriptFailure>> {
        let plain = self.compile_jass(library, own);
        if plain.as_ref().is_ok_and(|it| it.procedure("main").is_some()) || !is_vjass(own) {
            return plain;
        }
        self.compile_scripts(library, std::slice::from_ref(own), true)
    }

    /// Compiles plain JASS as a map's script, through the cache if it is large.
    fn compile_jass(&self, library: &Library, own: &Source) -> Result<Script, Box<ScriptFailure>> {
        let compile =
            || extend(self.compile_library(library)?, library, |it| it.add_map(own.clone()));
        match own.bytes().len() >= WORTH_CACHING {
            true => {
                self.through_cache(library, Built::Map(own), compile).map(|it| self.prepared(it))
            }
            false => compile(),
        }
    }

    fn compile_scripts(
        &self,
        library: &Library,
        sources: &[Source],
        is_of_map: bool,
    ) -> Result<Script, Box<ScriptFailure>> {
        let (own_library, rest) = split_library(sources);
        let role = if rest.iter().any(is_lua) { Role::Library } else { Role::Own };
        let script = match role == Role::Library && own_library.is_empty() {
            true => self.translate_library(library)?,
            false => self.compile_library(library)?,
        };
        extend(script, library, |script| {
            own_library.iter().try_for_each(|it| script.add(it.clone(), role).map(drop))?;
            script.add_own(&rest.into(), is_of_map)
        })
    }

    /// A script that compiles vJASS as this loader's options say.
    #[doc(hidden)]
    pub fn prepared(&self, mut script: Script) -> Script {
        let imports = Arc::new(ImportFolders(self.vjass.import_dirs.clone()));
        script.set_vjass(self.vjass.debug_mode, self.translates_jass(), imports);
        script
    }

    /// Whether a script with nothing of vJASS in it is taken for vJASS all the same.
    #[doc(hidden)]
    pub fn translates_jass(&self) -> bool {
        self.vjass.debug_mode || self.vjass.translates_jass
    }

    /// Compiles a library, with what it lacks and the test natives: all that a target's first
    /// script sees.
    #[doc(hidden)]
    pub fn compile_library(&self, library: &Library) -> Result<Script, Box<ScriptFailure>> {
        let compiled = || self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        let texts = library.sources.iter().map(Source::bytes);
        let same = |known: &Library| {
            library.is_stock && texts.clone().eq(known.sources.iter().map(Source::bytes))
        };
        let known = compiled().iter().rfind(|(known, _)| same(known)).map(|pair| pair.1.clone());
        if let Some(Some(script)) = known {
            return Ok(self.prepared(Script::clone(&script)));
        }
        let script = self.through_cache(library, Built::Library, || compile_anew(library))?;
        if library.is_stock {
            compiled().push((library.clone(), known.map(|_| Arc::new(script.clone()))));
        }
        Ok(self.prepared(script))
    }

    /// The same as Lua.
    fn translate_library(&self, library: &Library) -> Result<Script, Box<ScriptFailure>> {
        let translate = || extend(self.compile_library(library)?, library, Script::turn_into_lua);
        self.through_cache(library, Built::LuaLibrary, translate)
    }

    /// What `compile` makes of a library, from the cache if it is there.
    fn through_cache(
        &self,
        library: &Library,
        built: Built<'_>,
        compile: impl FnOnce() -> Result<Script, Box<ScriptFailure>>,
    ) -> Result<Script, Box<ScriptFailure>> {
        let Library { sources, is_mixed, lacks_blizzard_j, .. } = library;
        let is_lua = matches!(built, Built::LuaLibrary);
        let how = format!("{:?}", (sources.len(), is_mixed, lacks_blizzard_j, is_lua));
        let map_script = if let Built::Map(own) = built { Some(own) } else { None };
        let given = sources.iter().chain(map_script).collect();
        let slot = self.files.cache.as_ref().and_then(|cache| Slot::new(cache, &how, given));
        match slot {
            Some(slot) => {
                slot.read().map_or_else(|| compile().inspect(|it| _ = slot.write(it)), Ok)
            }
            None => compile(),
        }
    }
}

fn has_scenario(source: &Source) -> bool {
    let text = source.bytes();
    let words = Vec::from_iter(tokens(text).map(|(token, span)| (token, &text[span.range()])));
    words.windows(2).any(|two| two[0].0 == Token::Function && two[1].1 == SCENARIO.as_bytes())
}

fn compile_anew(library: &Library) -> Result<Script, Box<ScriptFailure>> {
    let mut script = Script::default();
    for (index, source) in library.sources.iter().enumerate() {
        script = extend(script, library, |script| script.add(source.clone(), Role::Library))?;
        if let Some(later) = library.supplement(index, script.scope()) {
            script = extend(script, library, |script| script.add_prelude(later))?;
        }
    }
    if let Some(fallback) = library.fallback() {
        script = extend(script, library, |script| script.add_prelude(fallback))?;
    }
    extend(script, library, Script::add_test_natives)
}

fn extend<T>(
    mut script: Script,
    library: &Library,
    add: impl FnOnce(&mut Script) -> Result<T, ScriptError>,
) -> Result<Script, Box<ScriptFailure>> {
    match add(&mut script) {
        Ok(_) => Ok(script),
        Err(error) => Err(Box::new(ScriptFailure {
            script,
            error,
            lacks_blizzard_j: library.lacks_blizzard_j,
        })),
    }
}

impl Loaded {
    /// Starts a game: runs `config`, the lobby and `main`, and starts each `scenario`.
    pub fn start(&self, options: &Options) -> Result<Game, UnknownPlayer> {
        Ok(self.boot(options, &self.settings(options)?, |_| {}))
    }

    /// Starts a game, with `prepare` called before any script runs.
    pub(crate) fn boot(
        &self,
        options: &Options,
        settings: &Settings,
        prepare: impl FnOnce(&mut natives::Game),
    ) -> Game {
        let mut game = self.new_game(settings);
        prepare(&mut game);
        self.begin(&mut game, options, settings);
        Game { raw: game }
    }

    pub(crate) fn new_game(&self, settings: &Settings) -> natives::Game {
        natives::Game::new(Arc::clone(&self.script), Arc::clone(&self.data), settings)
    }

    /// Runs the start of a game in which no script has run.
    pub(crate) fn begin(&self, game: &mut natives::Game, options: &Options, settings: &Settings) {
        game.boot(settings);
        for chat in &options.chat {
            game.schedule_chat(chat.time, chat.player, chat.text.clone());
        }
        for &scenario in &self.scenarios {
            game.spawn(scenario);
        }
    }

    /// The same target with one more script, which sees all that came before. Its `scenario` is
    /// started, unless it brings `main` and so is a target itself.
    pub fn extended(&self, source: Source) -> Result<Self, Box<ScriptFailure>> {
        self.extended_by(&source.into())
    }

    pub(crate) fn extended_by(&self, bundle: &Bundle) -> Result<Self, Box<ScriptFailure>> {
        let (mut script, lacks_blizzard_j) = (Script::clone(&self.script), self.lacks_blizzard_j);
        script.release(SETUP);
        let added = script.add_with_entry(bundle, SCENARIO).and_then(|own| {
            let first = FileId(self.script.scope().sources().len() as u32);
            script.find_source_maps(first, |lua| source_maps::find(lua, None)).map(|()| own)
        });
        match added {
            Ok(own) => {
                let brings_main = script.procedure("main") != self.script.procedure("main");
                let mut extended = Self { script: Arc::new(script), ..self.clone() };
                extended.scenarios.extend(own.filter(|_| !brings_main));
                Ok(extended)
            }
            Err(error) => Err(Box::new(ScriptFailure { script, error, lacks_blizzard_j })),
        }
    }

    /// The target with no script added.
    pub(crate) fn bare(&self) -> Result<Self, Box<ScriptFailure>> {
        let mut script = self.recipe.compile()?;
        script.share_map_of(&self.script);
        Ok(Self { script: Arc::new(script), scenarios: Vec::new(), ..self.clone() })
    }

    /// What `options` mean for this map.
    pub(crate) fn settings(&self, options: &Options) -> Result<Settings, UnknownPlayer> {
        let patch_rules = &self.data.patch_rules;
        let all = || (0..patch_rules.players().into()).collect();
        let slots: Vec<u32> =
            self.slots.clone().filter(|slots| !slots.is_empty()).unwrap_or_else(all);
        let seated = options.seats.iter().map(|seat| seat.player);
        let mut named =
            seated.chain(options.local_player).chain(options.chat.iter().map(|c| c.player));
        if let Some(player) = named.find(|player| !slots.contains(&(player.index() as u32))) {
            return Err(UnknownPlayer { player, slots });
        }
        let operations = options.op_limit.unwrap_or(patch_rules.op_limit);
        Ok(Settings {
            lobby: Lobby {
                seed: options.seed,
                seats: options.seats.clone(),
                difficulty: options.difficulty as i32,
                mining: options.mining,
                is_empty_map: self.slots.is_none(),
            },
            interrupt: Arc::clone(&options.interrupt.0),
            local_player: options.local_player,
            coverage: options.coverage,
            leaks: options.leaks,
            chronicle: options.record,
            profile: options.profile,
            trace: options.trace.clone(),
            disk: options.data_dir.clone().map(|folder| Arc::new(folder) as _),
            save_writer: Some(Arc::new(ScriptSaves::of(self))),
            follows: options.follow,
            limits: Limits {
                operations: (operations != 0).then_some(operations),
                array_size: patch_rules.array_size,
            },
        })
    }
}

impl ScriptFailure {
    /// The errors, each with an excerpt of its source.
    pub fn render(&self, colour: bool) -> String {
        self.error.render(&self.script, colour)
    }
}

impl fmt::Display for ScriptFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl fmt::Debug for ScriptFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
