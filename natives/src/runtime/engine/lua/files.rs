//! Adding files to a Lua script: the library, the author's own, and entries at a prompt.

use std::collections::BTreeSet;
use std::path::Path;

use jass_parser::hir::{Callee, FileId, Unit};
use jass_parser::{Diagnostic, Mode, Problem, Severity, Source, Span};
use lua_vm::{Access, Chunk, FunctionInfo};

use super::program::FileKind;
use super::{LuaProgram, LuaRoutine, library};
use crate::api::{self, missing_from};
use crate::runtime::engine::script::Way;
use crate::runtime::engine::{Added, Routine, Script, ScriptError};

const HELPERS: &str = "helpers.lua";
/// Patch 1.31 brought Lua, and this type.
const OF_FIRST_PATCH: &str = "originframetype";
/// The natives that make the editor's units; see `placed_units`.
const UNIT_MAKERS: [&str; 2] = ["CreateUnit", "BlzCreateUnitWithSkin"];

/// Whether a file is Lua, which its name tells.
pub fn is_lua(source: &Source) -> bool {
    Path::new(source.name()).extension().is_some_and(|end| end.eq_ignore_ascii_case("lua"))
}

impl Script {
    /// Whether it runs as Lua.
    #[inline]
    pub fn is_lua(&self) -> bool {
        self.lua.is_some()
    }

    pub(super) fn lua_program(&self) -> &LuaProgram {
        self.lua.as_ref().expect("only a Lua script has a Lua engine")
    }

    /// Adds files of Lua, or an entry. The first of them turns the library into Lua.
    pub(in crate::runtime::engine) fn add_lua(
        &mut self,
        sources: &[Source],
        way: Way,
    ) -> Result<Added, ScriptError> {
        if let Some(jass) = sources.iter().find(|it| way != Way::Entry && !is_lua(it)) {
            return Err(
                self.refuse(jass, "this script is not Lua, and cannot run with one that is")
            );
        }
        for source in sources {
            if !self.is_lua() {
                if way == Way::File(Mode::Interactive) || self.own_files().next().is_some() {
                    return Err(self.refuse(source, "this script is Lua, and the game is in JASS"));
                }
                self.turn_into_lua()?;
            }
            if way != Way::File(Mode::Map) {
                self.add_bot_for(source)?;
            }
            self.add_own_lua(source, way)?;
        }
        Ok(Added::default())
    }

    fn refuse(&mut self, source: &Source, message: &str) -> ScriptError {
        let file = self.scope.add_foreign(source.clone());
        let help =
            "a game has one language: its map, tests and other scripts all end in .lua, or none";
        let remarks = vec![jass_parser::Remark::Help(help.into())];
        self.error_in(file, Problem { span: Span::default(), message: message.into(), remarks })
    }

    /// Translates a script that is all library, as adding Lua to it would. It is read again, since
    /// its checked form is not kept.
    pub fn turn_into_lua(&mut self) -> Result<(), ScriptError> {
        let library = self.scope.sources().to_vec();
        self.restart_as_lua();
        for (index, source) in library.iter().enumerate() {
            if source.name() == crate::test_natives(&self.scope).name() {
                self.add_natives_of_lua()?;
                self.add_test_natives()?;
            } else {
                self.add_prelude(source.clone())?;
            }
            if index == 0 {
                self.add_helpers()?;
            }
        }
        Ok(())
    }

    /// Lua declares nothing, and has the natives of common.ai too, such as `UnitAlive`. A common.j
    /// from before Lua lacks more that any Lua map may call.
    fn add_natives_of_lua(&mut self) -> Result<(), ScriptError> {
        let mut text = missing_from(&self.scope, api::common_ai());
        if self.scope.find_type(OF_FIRST_PATCH).is_none() {
            text.insert_str(0, &missing_from(&self.scope, api::common_j()));
        }
        self.add_prelude(Source::new(api::LATER_NATIVES, text.into_bytes())).map(drop)
    }

    fn add_helpers(&mut self) -> Result<(), ScriptError> {
        let source = Source::new(HELPERS, include_str!("helpers.lua").as_bytes());
        let file = self.scope.add_foreign(source.clone());
        let chunk = self.compile_lua(file, source.bytes())?;
        self.add_chunk(file, chunk, FileKind::Helpers, |_| true);
        self.end_library_at(file);
        Ok(())
    }

    /// Adds a checked file of the library as Lua.
    pub(in crate::runtime::engine) fn add_as_lua(
        &mut self,
        unit: &Unit,
    ) -> Result<(), ScriptError> {
        let chunk =
            self.compile_lua(unit.file, library::translate(&self.scope, unit).as_bytes())?;
        let (scope, program) = (&self.scope, self.lua.get_or_insert_default());
        let first = scope.natives().partition_point(|native| native.file < unit.file);
        for native in &scope.natives()[first..] {
            if scope.name(native.name).starts_with("Convert") {
                program.note_constant_type(native.returns);
            }
        }
        let mut ids = unit.functions.iter().map(|function| function.id);
        let file = program.push(scope.source(unit.file), chunk, FileKind::Script, |_| ids.next());
        file.natives = first as u32..scope.natives().len() as u32;
        self.initialisers.push(Routine::Lua(LuaRoutine::File(unit.file)));
        Ok(())
    }

    fn add_own_lua(&mut self, source: &Source, way: Way) -> Result<(), ScriptError> {
        let (file, text) = (self.scope.add_foreign(source.clone()), source.bytes());
        if way == Way::Entry
            && let Ok(chunk) = lua_vm::compile(source.name(), &as_expression(text))
        {
            self.add_chunk(file, chunk, FileKind::Expression, |_| false);
            return Ok(());
        }
        let chunk = self.compile_lua(file, text)?;
        // A map may set its globals in ways that cannot be seen.
        let globals =
            (way != Way::File(Mode::Map)).then(|| BTreeSet::from_iter(globals_set_by(&chunk)));
        self.add_chunk(file, chunk.clone(), FileKind::Script, |name| {
            // A test that is local must fail, and not be passed over.
            globals.as_ref().is_none_or(|set| set.contains(name) || name.starts_with("test_"))
        });
        let names = |word: &str| memchr::memmem::find(text, word.as_bytes()).is_some();
        let has_main = self.procedure("main").is_some_and(|main| self.place_of(main).file == file);
        self.makes_units |= has_main && UNIT_MAKERS.into_iter().any(names);
        self.local_flow.add_lua(text);
        Ok(())
    }

    fn compile_lua(&self, file: FileId, text: &[u8]) -> Result<Chunk, ScriptError> {
        let source = self.scope.source(file);
        lua_vm::compile(source.name(), text).map_err(|error| {
            // The library's Lua has the lines of its JASS, but not the bytes.
            let span = match text == source.bytes() {
                true => Span { start: error.span.start as u32, end: error.span.end as u32 },
                false => source.line_span(error.line).unwrap_or_default(),
            };
            self.error_in(file, Problem { span, message: error.message, remarks: Vec::new() })
        })
    }

    pub(super) fn error_in(&self, file: FileId, problem: Problem) -> ScriptError {
        let source = self.scope.source(file);
        ScriptError::invalid(vec![Diagnostic::new(Severity::Error, file, source, problem)])
    }

    /// Enters a chunk's functions in the scope. Those for which `is_global` holds are found by name.
    fn add_chunk(
        &mut self,
        file: FileId,
        chunk: Chunk,
        kind: FileKind,
        is_global: impl Fn(&str) -> bool,
    ) {
        let (scope, program) = (&mut self.scope, self.lua.get_or_insert_default());
        let source = scope.source(file).clone();
        let added = program.push(&source, chunk, kind, |function| {
            let name = name_of(function);
            let is_found = name.is_some_and(|name| !name.contains(['.', ':']) && is_global(name));
            Some(scope.declare_foreign(name.unwrap_or("anonymous"), file, function.line, is_found))
        });
        if let Some(Callee::Function(id)) = scope.find_callee("scenario") {
            added.scenario = Some(id).filter(|id| scope.functions()[id.index()].file == file);
        }
        self.initialisers.push(Routine::Lua(LuaRoutine::File(file)));
    }

    /// The files of Lua that are not the library's.
    pub(super) fn own_lua(&self) -> impl Iterator<Item = (FileId, &Source)> {
        self.own_files().filter(|(_, source)| is_lua(source))
    }
}

/// A chunk that hands the values of an expression to its argument.
pub(super) fn as_expression(text: &[u8]) -> Vec<u8> {
    [b"(...)(", text, b"\n)"].concat()
}

/// TypeScriptToLua writes a global function as `_G.main`.
pub(super) fn name_of(function: &FunctionInfo) -> Option<&str> {
    function.name.as_deref().map(|name| name.strip_prefix("_G.").unwrap_or(name))
}

pub(super) fn globals_set_by(chunk: &Chunk) -> impl Iterator<Item = &str> {
    chunk.global_uses().filter(|it| it.access == Access::Set).map(|it| it.name)
}
