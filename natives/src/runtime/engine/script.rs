//! A compiled script: its declarations, its bytecode and its bound natives.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use formats::{Media, TriggerStrings};
use jass_parser::hir::{Callee, FileId, FunctionId, NativeId, Type, Unit};
use jass_parser::{Checked, Diagnostic, Input, Mode, Names, Scope, Signature, Source};
use jass_vm::{CompileError, Program};
use serde::{Deserialize, Serialize};

use super::editor_source::EditorSource;
use super::gui_triggers::GuiTriggers;
use super::lua::LuaProgram;
use super::names::MangledFiles;
use super::placed_units::main_makes_units;
use super::translation::Translations;
use super::{Bundle, Findings, Routine, ScriptError, Site};
use crate::AiLibrary;
use crate::api::testing::bot;
use crate::binding::{Bound, NativeFn, bind};
use crate::diagnostics::Casts;
use crate::runtime::object::Object;
use crate::runtime::screens::LocalFlow;

/// Some source files, ready to run. It is shared by every game that runs it; to add to it, clone
/// it.
///
/// Its serialised form is only for a cache of this very build, and has just what compiling plain
/// JASS or Lua gave.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Script {
    pub(super) scope: Scope,
    program: Program,
    /// If it is Lua, its code, and `program` is empty.
    pub(super) lua: Option<LuaProgram>,
    #[serde(skip)]
    natives: Vec<Bound>,
    /// The `call` of each, packed, since every call of a native looks here.
    #[serde(skip)]
    native_fns: Vec<NativeFn>,
    /// The code that sets the globals of each file.
    pub(super) initialisers: Vec<Routine>,
    /// The files and the code before these are the library.
    library_end: Option<(FileId, Site)>,
    /// The names that the bot's files would see, until they are added.
    names_for_bot: Option<Arc<Names>>,
    /// The bot's files and code, which belong to the library though they come later.
    bot: Option<(Range<FileId>, Range<Site>)>,
    /// The type of each of [`Object::TYPES`], if the script declares it.
    object_types: Vec<Option<Type>>,
    agent: Option<Type>,
    /// Whether `main` makes the units that were placed in the editor.
    pub(crate) makes_units: bool,
    pub(crate) local_flow: LocalFlow,
    pub(crate) casts: Casts,
    pub(super) gui_triggers: GuiTriggers,
    #[serde(skip)]
    pub(super) translations: Translations,
    #[serde(skip)]
    pub(super) editor_source: Option<Arc<EditorSource>>,
    #[serde(skip)]
    pub(super) mangled: MangledFiles,
    #[serde(skip)]
    trigger_strings: Arc<TriggerStrings>,
    #[serde(skip)]
    ai_library: Arc<AiLibrary>,
    #[serde(skip)]
    media: Arc<Media>,
    #[serde(skip)]
    additions: Vec<Addition>,
    /// The script as it was before them.
    #[serde(skip)]
    unamended: Option<Arc<Script>>,
    #[serde(skip)]
    common_alone: Arc<OnceLock<Script>>,
}

/// Source that joins a script while its game runs. It may declare names again.
#[derive(Clone, Debug)]
pub enum Addition {
    /// Typed at a prompt: declarations, then statements or an expression.
    Entry(Source),
    /// Files of declarations.
    Files(Bundle),
}

/// What came of an [`Addition`].
#[derive(Clone, Debug, Default)]
pub struct Added {
    /// The function that runs its statements or its initializers, if it has any. It returns the
    /// expression's value.
    pub function: Option<FunctionId>,
    /// The struct that this value is an instance of; see [`Script::layout`].
    pub layout: Option<String>,
    /// What is doubtful in it.
    pub warnings: Findings,
}

/// How a source is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    File(Mode),
    Entry,
}

/// Whose a source file is. Reports look through the library to the map's own line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// common.j, Blizzard.j and the like, which come first.
    Library,
    /// The map's script, or one that runs with it.
    Own,
}

impl Script {
    /// Checks and compiles a file of JASS, which sees all that were added before. Returns its warnings.
    pub fn add(&mut self, source: Source, role: Role) -> Result<Vec<Diagnostic>, ScriptError> {
        let checked = self.scope.add(source, Mode::Game);
        self.add_checked(checked, role)
    }

    /// Adds a map's JASS, which may use names that the library took after it was saved.
    pub fn add_map(&mut self, source: Source) -> Result<Vec<Diagnostic>, ScriptError> {
        let checked = self.scope.add(source, Mode::Map);
        self.add_checked(checked, Role::Own)
    }

    /// Adds files of JASS, vJASS, Zinc or Lua. Those that are a map's script may use names as
    /// [`Self::add_map`] allows.
    pub fn add_own(&mut self, bundle: &Bundle, is_of_map: bool) -> Result<(), ScriptError> {
        let mode = if is_of_map { Mode::Map } else { Mode::Game };
        self.add_either(bundle, Way::File(mode)).map(drop)
    }

    /// Adds files that may have their own function `entry`, though an earlier file has one too.
    /// Returns that function.
    pub fn add_with_entry(
        &mut self,
        bundle: &Bundle,
        entry: &str,
    ) -> Result<Option<FunctionId>, ScriptError> {
        let first = self.scope.functions().len();
        self.release(entry);
        self.add_own(bundle, false)?;
        Ok(self.procedure(entry).filter(|id| id.index() >= first))
    }

    /// Lets the next files have a function of this name, though an earlier file has one too.
    pub fn release(&mut self, function: &str) {
        self.scope.release_function_name(function);
    }

    /// Adds a library file whose names a later file may use for something else.
    pub fn add_prelude(&mut self, source: Source) -> Result<Vec<Diagnostic>, ScriptError> {
        let checked = self.scope.add_prelude(source);
        self.add_checked(checked, Role::Library)
    }

    /// Adds to the script of a running game, which takes it up with [`Game::amend`].
    ///
    /// [`Game::amend`]: crate::Game::amend
    pub fn amend(&mut self, addition: Addition) -> Result<Added, ScriptError> {
        if self.unamended.is_none() {
            self.unamended = Some(Arc::new(self.clone()));
        }
        let (added, addition) = match addition {
            Addition::Entry(source) => {
                (self.add_either(&source.clone().into(), Way::Entry)?, Addition::Entry(source))
            }
            Addition::Files(bundle) => {
                let added = self.add_either(&bundle, Way::File(Mode::Interactive))?;
                let translated = self.translation(self.last_file()).map(|it| it.bundle.clone());
                (added, Addition::Files(translated.unwrap_or(bundle)))
            }
        };
        self.additions.push(addition);
        Ok(added)
    }

    /// Puts functions in the place of others, or of natives, for the games that start after this.
    /// Each must have the types of its original, which it alone still calls.
    pub fn mock(&mut self, mocks: &[(Callee, FunctionId)]) {
        if !mocks.is_empty() {
            self.local_flow.note_mocks();
        }
        match self.is_lua() {
            true => self.mock_in_lua(mocks),
            false => self.program.mock(mocks),
        }
    }

    /// All that it has been amended with, in order.
    pub fn additions(&self) -> &[Addition] {
        &self.additions
    }

    /// What its files after the first `count` were made from, apart from the library's and its
    /// additions.
    pub fn given_after(&self, count: usize) -> impl Iterator<Item = Bundle> {
        let files = (count..self.given_files()).map(|index| FileId(index as u32));
        files.filter(|&file| self.role(file) == Role::Own).map(|file| self.bundle_of(file))
    }

    /// The file that was added last.
    pub fn last_file(&self) -> FileId {
        FileId(self.scope.sources().len().saturating_sub(1) as u32)
    }

    /// The last file that it was given, as that was written.
    pub fn last_given(&self) -> Option<&Source> {
        let written = self.translation(self.last_file()).map(|it| &it.bundle.sources[..]);
        written.unwrap_or(self.scope.sources()).last()
    }

    /// All of its files, and then those of vJASS or TypeScript that some were made from.
    pub fn sources(&self) -> impl DoubleEndedIterator<Item = &Source> {
        let written = self.translations.program.iter().flat_map(vjass::Program::sources);
        self.scope.sources().iter().chain(written).chain(self.mapped_sources())
    }

    /// Declares the test natives.
    pub fn add_test_natives(&mut self) -> Result<Vec<Diagnostic>, ScriptError> {
        let warnings = self.add_prelude(crate::test_natives(&self.scope))?;
        self.names_for_bot = self.scope.find_type("unit").map(|_| Arc::new(self.scope.names()));
        Ok(warnings)
    }

    /// Adds the bot if `source`, which comes next, is the first to use it. The bot sees only the
    /// library, and takes no name from the files that came since.
    pub fn add_bot_for(&mut self, source: &Source) -> Result<(), ScriptError> {
        let is_used = |_: &mut _| bot::is_used_by(source, &self.scope);
        let Some(names) = self.names_for_bot.take_if(is_used) else { return Ok(()) };
        let end = |script: &Self| (FileId(script.files() as u32), script.code_end());
        let (start, library_end) = (end(self), self.library_end);
        let own_names = self.scope.rewind_names(Arc::unwrap_or_clone(names));
        for file in bot::sources(&self.scope) {
            self.add_prelude(file)?;
        }
        self.scope.restore_names(own_names);
        self.library_end = library_end;
        self.bot = Some((start.0..end(self).0, start.1..end(self).1));
        Ok(())
    }

    /// Sets the texts that `TRIGSTR_n` stands for.
    pub fn set_trigger_strings(&mut self, strings: Arc<TriggerStrings>) {
        self.trigger_strings = strings;
    }

    /// Sets where the lengths of sounds and the interface's texts come from.
    pub fn set_media(&mut self, media: Media) {
        self.media = Arc::new(media);
    }

    /// Sets where the scripts of computer players come from.
    pub fn set_ai_library(&mut self, library: AiLibrary) {
        self.ai_library = Arc::new(library);
    }

    /// Takes the texts, the media and the AI scripts that another script has been given.
    pub fn share_map_of(&mut self, other: &Self) {
        self.trigger_strings = Arc::clone(&other.trigger_strings);
        self.media = Arc::clone(&other.media);
        self.ai_library = Arc::clone(&other.ai_library);
    }

    /// Gives back the room that was kept for more files.
    pub fn shrink_to_fit(&mut self) {
        self.scope.shrink_to_fit();
        self.program.shrink_to_fit();
    }

    /// Everything that is declared.
    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// The bytecode.
    #[inline]
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The function with this name, if it takes nothing.
    pub fn procedure(&self, name: &str) -> Option<FunctionId> {
        match self.scope.find_callee(name)? {
            Callee::Function(id) if self.scope.functions()[id.index()].params.is_empty() => {
                Some(id)
            }
            _ => None,
        }
    }

    /// Whose a file is.
    pub fn role(&self, file: FileId) -> Role {
        let is_bots = self.bot.as_ref().is_some_and(|(files, _)| files.contains(&file));
        if is_bots || self.comes_first(file) { Role::Library } else { Role::Own }
    }

    /// Whether a file is of the library that comes before any other.
    pub(crate) fn comes_first(&self, file: FileId) -> bool {
        self.library_end.is_some_and(|(end, _)| file < end)
    }

    pub(super) fn add_jass(&mut self, sources: &[Source], way: Way) -> Result<Added, ScriptError> {
        let (mut warnings, mut function) = (Vec::new(), None);
        for source in sources {
            let (checked, statements) = self.check(source.clone(), way);
            warnings.extend(self.add_checked(checked, Role::Own)?);
            function = statements;
        }
        Ok(Added { function, layout: None, warnings: warnings.into() })
    }

    /// Checks JASS. For an entry, also gives the function that runs its statements.
    pub(super) fn check(&mut self, source: Source, way: Way) -> (Checked, Option<FunctionId>) {
        match way {
            Way::File(mode) => (self.scope.add(source, mode), None),
            Way::Entry => match self.scope.add_input(source) {
                Input::Failed(diagnostics) => (Checked { unit: None, diagnostics }, None),
                Input::Ready(it) => {
                    (Checked { unit: Some(it.unit), diagnostics: it.warnings }, it.function)
                }
            },
        }
    }

    fn add_checked(
        &mut self,
        checked: Checked,
        role: Role,
    ) -> Result<Vec<Diagnostic>, ScriptError> {
        match checked.unit {
            Some(unit) => self.add_unit(&unit, role).map(|()| checked.diagnostics),
            None => Err(ScriptError::invalid(checked.diagnostics)),
        }
    }

    pub(super) fn add_unit(&mut self, unit: &Unit, role: Role) -> Result<(), ScriptError> {
        match self.is_lua() {
            true => self.add_as_lua(unit)?,
            false => self.compile(unit).map_err(ScriptError::TooLarge)?,
        }
        self.bind_natives();
        self.object_types = Object::TYPES.iter().map(|name| self.scope.find_type(name)).collect();
        self.agent = self.scope.find_type("agent");
        self.makes_units = self.makes_units || main_makes_units(&self.scope, unit);
        if role == Role::Library {
            self.end_library_at(unit.file);
        } else {
            self.casts.add(&self.scope, unit);
            self.follow_local_values(unit);
            self.gui_triggers.add(unit.file, self.scope.source(unit.file));
            self.note_names(unit.file);
        }
        Ok(())
    }

    fn follow_local_values(&mut self, unit: &Unit) {
        let mut flow = std::mem::take(&mut self.local_flow);
        let is_own =
            |id: FunctionId| self.role(self.scope.functions()[id.index()].file) == Role::Own;
        flow.add(&self.scope, unit, &|id| self.native(id).desync.differs_by_itself(), &is_own);
        self.local_flow = flow;
    }

    fn compile(&mut self, unit: &Unit) -> Result<(), CompileError> {
        let (program, initialiser) = std::mem::take(&mut self.program).with(&self.scope, unit)?;
        self.program = program;
        self.initialisers.push(Routine::Jass(initialiser));
        Ok(())
    }

    /// Makes a file, which is the last so far, the last of the library.
    pub(super) fn end_library_at(&mut self, file: FileId) {
        self.library_end = Some((FileId(file.0 + 1), self.code_end()));
    }

    fn code_end(&self) -> Site {
        self.lua.as_ref().map_or_else(|| self.program.end(), LuaProgram::end)
    }

    /// Drops its files, and takes those that follow as Lua. What it knows of its map stays.
    pub(super) fn restart_as_lua(&mut self) {
        let old = std::mem::take(self);
        self.lua = Some(LuaProgram::default());
        self.share_map_of(&old);
    }

    fn bind_natives(&mut self) {
        let unbound = &self.scope.natives()[self.natives.len()..];
        self.natives.extend(unbound.iter().map(|declared| bind(&self.scope, declared)));
        self.native_fns.extend(self.natives[self.native_fns.len()..].iter().map(|it| it.call));
    }

    /// Makes a deserialised script ready to run, given the files that it was compiled from.
    #[must_use]
    pub fn revived(mut self, sources: Vec<Source>) -> Self {
        self.scope.restore_sources(sources);
        self.bind_natives();
        for file in Vec::from_iter(self.own_files().map(|(file, _)| file)) {
            self.note_names(file);
        }
        self
    }

    #[inline(always)]
    pub(crate) fn native_fn(&self, id: NativeId) -> NativeFn {
        self.native_fns[id.index()]
    }

    pub(crate) fn native(&self, id: NativeId) -> &Bound {
        &self.natives[id.index()]
    }

    /// How it declares a native.
    #[inline]
    pub(crate) fn declaration(&self, id: NativeId) -> &Signature {
        &self.scope.natives()[id.index()]
    }

    /// The name by which it declares a native.
    pub fn native_name(&self, id: NativeId) -> &str {
        self.scope.name(self.declaration(id).name)
    }

    /// A script of just its first file, which is common.j.
    pub(super) fn common_alone(&self) -> &Script {
        self.common_alone.get_or_init(|| {
            let mut script = Script::default();
            let added = self.scope.sources().first().map(|j| script.add(j.clone(), Role::Library));
            if matches!(added, Some(Ok(_))) { script } else { Script::default() }
        })
    }

    /// The script without its additions.
    pub(crate) fn unamended(self: &Arc<Self>) -> &Arc<Self> {
        self.unamended.as_ref().unwrap_or(self)
    }

    /// How many files it has.
    pub(crate) fn files(&self) -> usize {
        self.initialisers.len()
    }

    pub(crate) fn initialisers(&self) -> &[Routine] {
        &self.initialisers
    }

    /// How many of the files the game itself would load: those up to the one with `main`.
    pub(crate) fn map_files(&self) -> usize {
        self.procedure("main")
            .map_or(0, |main| self.scope.functions()[main.index()].file.index() + 1)
    }

    pub(crate) fn is_library(&self, site: Site) -> bool {
        self.library_end().is_some_and(|end| site < end) || self.is_bot(site)
    }

    pub(crate) fn is_bot(&self, site: Site) -> bool {
        self.bot.as_ref().is_some_and(|(_, code)| code.contains(&site))
    }

    /// How many files it had before its additions.
    pub(super) fn given_files(&self) -> usize {
        self.unamended.as_deref().unwrap_or(self).files()
    }

    pub(super) fn library_end(&self) -> Option<Site> {
        self.library_end.map(|(_, end)| end)
    }

    pub(crate) fn media(&self) -> &Media {
        &self.media
    }

    pub(crate) fn ai_library(&self) -> &Arc<AiLibrary> {
        &self.ai_library
    }

    pub(crate) fn trigger_strings(&self) -> &TriggerStrings {
        &self.trigger_strings
    }

    /// Whether a living object is of type `ty`.
    pub(crate) fn is_instance(&self, object: &Object, ty: Type) -> bool {
        self.type_of(object).is_some_and(|own| self.scope.extends(own, ty))
    }

    /// The type of a living object, if the script declares it.
    pub(crate) fn type_of(&self, object: &Object) -> Option<Type> {
        self.object_types[object.type_index()?]
    }

    /// Whether handles of type `ty` are counted objects, and not plain numbers.
    pub(crate) fn is_agent(&self, ty: Type) -> bool {
        self.agent.is_some_and(|agent| self.scope.extends(ty, agent))
    }
}
