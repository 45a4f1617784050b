//! Finds and compiles AI scripts, each once for all the games of a map.
//!
//! An AI script sees common.j and common.ai, and nothing of the map's. Where the game's script for a
//! melee race is not found, our own stands in; that needs only the natives' declarations.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use jass_parser::hir::FileId;
use jass_parser::{Severity, Source};

use crate::runtime::cx::Cx;
use crate::runtime::engine::{Fault, Place, Reason};
use crate::runtime::log::{AiScript, GapKind};
use crate::{Role, Script, ScriptError, api};

/// The scripts that Blizzard.j starts for the four races.
const MELEE_SCRIPTS: [&str; 4] = ["human.ai", "orc.ai", "undead.ai", "elf.ai"];

/// Where the host keeps the game's scripts.
pub trait AiSources: Send + Sync {
    /// The script at `path`, if there is one, or else why it cannot be read.
    fn script(&self, path: &str) -> Result<Option<Source>, String>;

    /// The files of the melee AI that stands in for the game's, in the order in which they compile.
    fn own_melee(&self) -> Vec<Source>;
}

/// The AI scripts of one map.
#[derive(Default)]
pub struct AiLibrary {
    sources: Option<Box<dyn AiSources>>,
    /// common.j and common.ai.
    base: OnceLock<Result<Script, Found>>,
    own_melee: OnceLock<Found>,
    /// By path in lower case.
    known: Mutex<BTreeMap<String, Found>>,
}

/// What came of looking for an AI script.
#[derive(Clone)]
pub(crate) enum Found {
    Ready(Compiled),
    Missing,
    Unreadable(String),
    /// It does not compile. The script is fit only for showing where.
    Broken(Arc<Script>, ScriptError),
}

/// An AI script that can run.
#[derive(Clone)]
pub(crate) struct Compiled {
    pub(crate) script: Arc<Script>,
    /// The files of our own AI, if it is that.
    pub(crate) built_in: Option<Arc<[Source]>>,
}

impl AiLibrary {
    /// A library over the host's files.
    pub fn new(sources: impl AiSources + 'static) -> Self {
        Self { sources: Some(Box::new(sources)), ..Self::default() }
    }

    pub(crate) fn find(&self, path: &str) -> Found {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let compile = || {
            let source = self.read(path)?.ok_or(Found::Missing)?;
            let base = self.base.get_or_init(|| self.compile_base(self.read("common.ai")?));
            let script = grow(base.clone()?, |script| script.add(source, Role::Own))?;
            Ok(Found::Ready(Compiled { script: Arc::new(script), built_in: None }))
        };
        let entry = known.entry(path.to_ascii_lowercase());
        entry.or_insert_with(|| compile().unwrap_or_else(|failure| failure)).clone()
    }

    fn own_melee(&self) -> Found {
        let Some(sources) = &self.sources else { return Found::Missing };
        self.own_melee.get_or_init(|| Self::compile_built_in(sources.own_melee().into())).clone()
    }

    /// Compiles our own AI, as this release has it or as a save does.
    pub(crate) fn compile_built_in(files: Arc<[Source]>) -> Found {
        let add =
            |script, file: &Source| grow(script, |script| script.add(file.clone(), Role::Own));
        let base = Self::default().compile_base(None);
        match base.and_then(|base| files.iter().try_fold(base, add)) {
            Ok(script) => {
                Found::Ready(Compiled { script: Arc::new(script), built_in: Some(files) })
            }
            Err(failure) => failure,
        }
    }

    fn compile_base(&self, common_ai: Option<Source>) -> Result<Script, Found> {
        let built_in = |name, text: &str| Source::new(name, text.as_bytes());
        let common =
            self.read("common.j")?.unwrap_or_else(|| built_in("common.j", api::common_j()));
        let script = grow(Script::default(), |script| script.add(common, Role::Library))?;
        let script = grow(script, |script| match common_ai {
            Some(source) => script.add(source, Role::Library),
            None => script.add_prelude(built_in("common.ai", api::common_ai())),
        })?;
        grow(script, Script::add_test_natives)
    }

    fn read(&self, path: &str) -> Result<Option<Source>, Found> {
        let found = self.sources.as_ref().map_or(Ok(None), |sources| sources.script(path));
        found.map_err(Found::Unreadable)
    }
}

fn grow<T>(
    mut script: Script,
    add: impl FnOnce(&mut Script) -> Result<T, ScriptError>,
) -> Result<Script, Found> {
    match add(&mut script) {
        Ok(_) => {
            script.shrink_to_fit();
            Ok(script)
        }
        Err(error) => Err(Found::Broken(Arc::new(script), error)),
    }
}

/// The file and line of the first error.
fn place_of(error: &ScriptError) -> Option<(FileId, u32)> {
    match error {
        ScriptError::Invalid(all) => {
            let first = all.diagnostics.iter().find(|each| each.severity == Severity::Error)?;
            Some((first.file, first.line))
        }
        ScriptError::TooLarge(error) => Some((error.file, error.line)),
    }
}

impl Cx<'_> {
    pub(crate) fn note_own_ai(&mut self, instead_of: &str) {
        self.log.warn(format!("{instead_of} is not found, so jassrun's own melee AI plays"));
    }

    /// Counts a script that does not compile as a thread that was aborted at its first error.
    pub(crate) fn report_broken(&mut self, script: &Arc<Script>, error: &ScriptError) {
        let place = place_of(error).map(|(file, line)| Place { file, line, function: None });
        let stack = Vec::from_iter(place);
        let fault = Fault::new(Reason::DoesNotCompile, stack);
        let now = self.world.now();
        self.log.abort(fault, Some(AiScript(Arc::clone(script))), now);
    }

    /// Looks for an AI script, and tells the host of anything amiss.
    pub(crate) fn find_ai(&mut self, path: &str, melee: bool) -> Found {
        let library = Arc::clone(self.map_script().ai_library());
        let name = path.rsplit(['\\', '/']).next().unwrap_or_default();
        let mut found = library.find(path);
        if melee
            && matches!(found, Found::Missing)
            && MELEE_SCRIPTS.iter().any(|melee| melee.eq_ignore_ascii_case(name))
        {
            found = library.own_melee();
            if !matches!(found, Found::Missing) {
                self.note_own_ai(path);
            }
        }
        match &found {
            Found::Ready(_) => {}
            Found::Missing => self.log.reach(GapKind::AiScript, path),
            Found::Unreadable(cause) => {
                self.log.warn(format!("the AI script {path} cannot be read: {cause}"));
                self.log.reach(GapKind::AiScript, path);
            }
            Found::Broken(script, error) => {
                let errors = error.render(script, false);
                self.log.warn(format!("the AI script {path} does not compile:\n{errors}"));
                self.report_broken(script, error);
            }
        }
        found
    }
}
