//! What can be said of Lua without running it.

use std::collections::BTreeSet;

use jass_parser::hir::{Callee, FileId};
use jass_parser::{Diagnostic, Problem, Remark, Severity, Source, Span, closest, counted};
use lua_vm::{Access, GlobalUse, Vm};
use rustc_hash::FxHashSet;

use super::files::{as_expression, globals_set_by, is_lua, name_of};
use super::program::FileKind;
use crate::runtime::engine::{Findings, Role, Script};

/// How many unknown globals get a search for what was meant, which is slow.
const MAX_HINTS: usize = 100;

/// The functions that a file of Lua defines, and the globals that it reads.
pub struct LuaOutline {
    /// The names, in the order in which they are written.
    pub functions: Vec<String>,
    /// Those that it calls are among them.
    pub reads: BTreeSet<String>,
}

impl LuaOutline {
    /// `None` unless the file is valid Lua.
    pub fn of(source: &Source) -> Option<Self> {
        let text = is_lua(source).then(|| source.bytes())?;
        let chunk = lua_vm::compile(source.name(), text).ok()?;
        let mut functions = chunk.functions();
        functions.sort_by_key(|function| function.line);
        let reads = chunk.global_uses().filter(|it| it.access != Access::Set);
        Some(Self {
            functions: functions.iter().filter_map(name_of).map(String::from).collect(),
            reads: reads.map(|it| it.name.into()).collect(),
        })
    }
}

/// Whether more lines could make an entry of Lua whole.
pub fn is_incomplete_lua(text: &[u8]) -> bool {
    let error = |text: &[u8]| lua_vm::compile("", text).err();
    let ends_early = |text: &[u8]| error(text).is_some_and(|it| it.message.ends_with("<eof>"));
    error(&as_expression(text)).is_some()
        && error(text).is_some()
        && (ends_early(text) || ends_early(&[b"return ", text].concat()))
}

impl Script {
    /// The globals that its Lua reads and nothing sets, each at its first use, and its calls of
    /// natives with the wrong number of arguments.
    pub fn lua_warnings(&self) -> Findings {
        let Some(program) = &self.lua else { return Vec::new().into() };
        let (mut told, mut found) = (FxHashSet::default(), Vec::new());
        let chunk_of = |file: FileId| &program.files[file.index()].chunk;
        let set = self.own_lua().flat_map(|(file, _)| globals_set_by(chunk_of(file)));
        let (set, vm) = (BTreeSet::from_iter(set), Vm::new(lua_vm::Limits::default()));
        let known = Vec::from_iter(self.given_globals(&vm).chain(set.iter().copied()));
        let (is_set, is_known) = (FxHashSet::from_iter(set), FxHashSet::from_iter(&known));
        for (file, source) in self.own_lua() {
            for it in chunk_of(file).global_uses().filter(|it| !is_set.contains(it.name)) {
                let span = Span { start: it.start, end: it.start + it.name.len() as u32 };
                let (message, remark) = match self.miscount(it) {
                    Some(message) => (message, None),
                    None if is_known.contains(&it.name) || !told.insert(it.name) => continue,
                    None => {
                        let known = known.iter().copied();
                        let near = (told.len() <= MAX_HINTS).then(|| closest(it.name, known));
                        let hint = near.flatten().map(|near| format!("did you mean `{near}`?"));
                        (format!("the global `{}` is read, and never set", it.name), hint)
                    }
                };
                let remarks = Vec::from_iter(remark.map(Remark::Help));
                let problem = Problem { span, message, remarks };
                found.push(Diagnostic::new(Severity::Warning, file, source, problem));
            }
        }
        found.into()
    }

    /// What is wrong with the number of a call's arguments, if it calls a native.
    fn miscount(&self, it: GlobalUse<&str>) -> Option<String> {
        let (Access::Call { arguments, open }, Some(native @ Callee::Native(_))) =
            (it.access, self.scope.find_callee(it.name))
        else {
            return None;
        };
        // A call in the last place is nearly always meant as one argument, but may be more.
        let (given, wanted) =
            (usize::from(arguments) + usize::from(open), self.scope.signature(native).params.len());
        (given > wanted || given < wanted && !open).then(|| {
            format!("`{}` takes {}, and is given {given}", it.name, counted(wanted, "argument"))
        })
    }

    /// The globals of Lua itself, and those of the library.
    fn given_globals<'a>(&'a self, vm: &'a Vm) -> impl Iterator<Item = &'a str> {
        let (scope, files) = (&self.scope, self.lua_program().files.iter());
        let built_in = vm.entries(vm.globals()).into_iter();
        let built_in = built_in.filter_map(|(name, _)| str::from_utf8(vm.bytes(name)?).ok());
        let helpers = files.filter(|file| matches!(file.kind, FileKind::Helpers));
        let callees = scope.natives().iter().chain(scope.functions()).map(|it| (it.file, it.name));
        let declared = callees.chain(scope.globals().iter().map(|it| (it.file, it.name)));
        let declared = declared
            .filter(|&(file, _)| self.role(file) == Role::Library && !is_lua(scope.source(file)));
        let helpers = helpers.flat_map(|file| globals_set_by(&file.chunk));
        built_in.chain(helpers).chain(declared.map(|(_, name)| scope.name(name)))
    }
}
