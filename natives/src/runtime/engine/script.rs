//! A compiled script: its declarations, its bytecode and its bound natives.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use formats::{Media, TriggerStrings};
use jass_parser::hir::{Callee, FileId, FunctionId, NativeId, Type, Unit};
use jass_parser::{Checked, Diagnostic, Input, Mode, Names, Scope, Severity, Signature, Source};
use jass_vm::{CompileError, Program};
use serde::{Deserialize, Serialize};

use super::gui_triggers::GuiTriggers;
use super::placed_units::main_makes_units;
use super::{Place, Routine, Site};
use crate::AiLibrary;
use crate::api::testing::bot;
use crate::binding::{Bound, NativeFn, bind};
use crate::diagnostics::Casts;
use crate::runtime::object::Object;

/// Some source files, ready to run. It is shared by every game that runs it; to add to it, clone
/// it.
///
/// Its serialised form is only for a cache of this very build, and has just what compiling gave.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Script {
    scope: Scope,
    program: Program,
    #[serde(skip)]
    natives: Vec<Bound>,
    /// The `call` of each, packed, since every call of a native looks here.
    #[serde(skip)]
    native_fns: Vec<NativeFn>,
    /// The code that sets the globals of each file.
    initialisers: Vec<Routine>,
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
    /// Whether a file that is not the library's has the word `GetLocalPlayer`.
    pub(crate) names_local_player: bool,
    pub(crate) casts: Casts,
    pub(super) gui_triggers: GuiTriggers,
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
    /// A file of declarations.
    File(Source),
}

/// What came of an [`Addition`].
#[derive(Clone, Debug)]
pub struct Added {
    /// The function that runs its statements, if it has any. It returns the expression's value.
    pub function: Option<FunctionId>,
    /// What is doubtful in it.
    pub warnings: Vec<Diagnostic>,
}

/// Whose a source file is. Reports look through the library to the map's own line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// common.j, Blizzard.j and the like, which come first.
    Library,
    /// The map's script, or one that runs with it.
    Own,
}

/// Why a file could not be added. The script is then fit only for rendering the error.
#[derive(Clone, Debug)]
pub enum ScriptError {
    /// It is not valid JASS. Warnings are included.
    Invalid(Vec<Diagnostic>),
    /// It is too large for the bytecode.
    TooLarge(CompileError),
}

impl ScriptError {
    /// The errors, each with an excerpt from the script that refused the file.
    pub fn render(&self, script: &Script, colour: bool) -> String {
        let scope = script.scope();
        match self {
            Self::Invalid(diagnostics) => {
                let errors = diagnostics.iter().filter(|each| each.severity == Severity::Error);
                Vec::from_iter(errors.map(|error| error.render(scope, colour))).join("\n\n")
            }
            Self::TooLarge(error) => {
                let place = Place { file: error.file, line: error.line, function: None };
                format!("error: {}: {error}", script.resolve(place))
            }
        }
    }
}

impl Script {
    /// Checks and compiles a file, which sees all that were added before. Returns its warnings.
    pub fn add(&mut self, source: Source, role: Role) -> Result<Vec<Diagnostic>, ScriptError> {
        let checked = self.scope.add(source, Mode::Game);
        self.add_checked(checked, role)
    }

    /// Adds a map's script, which may use names that the library took after it was saved.
    pub fn add_map(&mut self, source: Source) -> Result<Vec<Diagnostic>, ScriptError> {
        let checked = self.scope.add(source, Mode::Map);
        self.add_checked(checked, Role::Own)
    }

    /// Adds a file that may have its own function `entry`, though an earlier file has one too.
    /// Returns that function.
    pub fn add_with_entry(
        &mut self,
        source: Source,
        entry: &str,
    ) -> Result<Option<FunctionId>, ScriptError> {
        self.add_bot_for(&source)?;
        let first = self.scope.functions().len();
        self.release(entry);
        self.add(source, Role::Own)?;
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
        let (Addition::File(source) | Addition::Entry(source)) = &addition;
        self.add_bot_for(source)?;
        let (checked, function) = match addition.clone() {
            Addition::File(source) => (self.scope.add(source, Mode::Interactive), None),
            Addition::Entry(source) => match self.scope.add_input(source) {
                Input::Failed(diagnostics) => return Err(ScriptError::Invalid(diagnostics)),
                Input::Ready(entry) => (
                    Checked { unit: Some(entry.unit), diagnostics: entry.warnings },
                    entry.function,
                ),
            },
        };
        let warnings = self.add_checked(checked, Role::Own)?;
        self.additions.push(addition);
        Ok(Added { function, warnings })
    }

    /// Puts functions in the place of others, or of natives, for the games that start after this.
    /// Each must have the types of its original, which it alone still calls.
    pub fn mock(&mut self, mocks: &[(Callee, FunctionId)]) {
        self.program.mock(mocks);
    }

    /// All that it has been amended with, in order.
    pub fn additions(&self) -> &[Addition] {
        &self.additions
    }

    /// The files after the first `count`, apart from the library's and its additions.
    pub fn given_after(&self, count: usize) -> impl Iterator<Item = &Source> {
        let given = self.unamended.as_deref().unwrap_or(self).scope.sources();
        let files = (0..).map(FileId).zip(given).skip(count);
        files.filter(|&(file, _)| self.role(file) == Role::Own).map(|(_, source)| source)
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
        let end = |script: &Self| (FileId(script.files() as u32), script.program.end());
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

    fn add_checked(
        &mut self,
        checked: Checked,
        role: Role,
    ) -> Result<Vec<Diagnostic>, ScriptError> {
        let Some(unit) = checked.unit else {
            return Err(ScriptError::Invalid(checked.diagnostics));
        };
        self.compile(&unit).map_err(ScriptError::TooLarge)?;
        self.makes_units = self.makes_units || main_makes_units(&self.scope, &unit);
        if role == Role::Library {
            self.library_end = Some((FileId(unit.file.0 + 1), self.program.end()));
        } else {
            self.casts.add(&self.scope, &unit);
            let text = self.scope.source(unit.file).bytes();
            self.names_local_player |= memchr::memmem::find(text, b"GetLocalPlayer").is_some();
            self.gui_triggers.add(unit.file, self.scope.source(unit.file));
        }
        Ok(checked.diagnostics)
    }

    fn compile(&mut self, unit: &Unit) -> Result<(), CompileError> {
        let (program, initialiser) = std::mem::take(&mut self.program).with(&self.scope, unit)?;
        self.program = program;
        self.initialisers.push(Routine(initialiser));
        self.bind_natives();
        self.object_types = Object::TYPES.iter().map(|name| self.scope.find_type(name)).collect();
        self.agent = self.scope.find_type("agent");
        Ok(())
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
        self
    }

    #[inline]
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
