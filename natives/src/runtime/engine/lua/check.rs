//! What can be said of Lua without running it.

use std::collections::BTreeSet;

use jass_parser::hir::Callee;
use jass_parser::{Diagnostic, Problem, Remark, Severity, Source, Span, closest, counted};
use lua_vm::{Access, GlobalUse, Vm};

use super::files::{as_expression, globals_set_by, is_lua, name_of};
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
        let mut functions = lua_vm::compile(source.name(), text).ok()?.functions();
        functions.sort_by_key(|function| function.line);
        let uses = lua_vm::global_uses(text).ok()?.into_iter();
        Some(Self {
            functions: functions.iter().filter_map(name_of).map(String::from).collect(),
            reads: uses.filter(|it| !matches!(it.access, Access::Set)).map(|it| it.name).collect(),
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
        let own = Vec::from_iter(self.own_lua().map(|(file, source)| {
            (file, source, lua_vm::global_uses(source.bytes()).unwrap_or_default())
        }));
        let uses = || own.iter().flat_map(|(_, _, uses)| uses);
        let set = uses().filter(|it| matches!(it.access, Access::Set));
        let set = BTreeSet::from_iter(set.map(|it| it.name.as_str()));
        let (given, mut told, mut found) = (self.given_globals(), BTreeSet::new(), Vec::new());
        for (file, source, uses) in &own {
            for it in uses.iter().filter(|it| !set.contains(&*it.name)) {
                let span = Span { start: it.span.start as u32, end: it.span.end as u32 };
                let (message, remark) = match self.miscount(it) {
                    Some(message) => (message, None),
                    None if given.contains(&it.name) || !told.insert(&it.name) => continue,
                    None => {
                        let known = given.iter().map(String::as_str).chain(set.iter().copied());
                        let near = (told.len() <= MAX_HINTS).then(|| closest(&it.name, known));
                        let hint = near.flatten().map(|near| format!("did you mean `{near}`?"));
                        (format!("the global `{}` is read, and never set", it.name), hint)
                    }
                };
                let remarks = Vec::from_iter(remark.map(Remark::Help));
                let problem = Problem { span, message, remarks };
                found.push(Diagnostic::new(Severity::Warning, *file, source, problem));
            }
        }
        found.into()
    }

    /// What is wrong with the number of a call's arguments, if it calls a native.
    fn miscount(&self, it: &GlobalUse) -> Option<String> {
        let (Access::Call { arguments, open }, Some(native @ Callee::Native(_))) =
            (&it.access, self.scope.find_callee(&it.name))
        else {
            return None;
        };
        // A call in the last place is nearly always meant as one argument, but may be more.
        let (given, wanted) =
            (*arguments as usize + usize::from(*open), self.scope.signature(native).params.len());
        (given > wanted || given < wanted && !open).then(|| {
            format!("`{}` takes {}, and is given {given}", it.name, counted(wanted, "argument"))
        })
    }

    /// The globals of Lua itself, and those of the library.
    fn given_globals(&self) -> BTreeSet<String> {
        let (vm, scope) = (Vm::new(lua_vm::Limits::default()), &self.scope);
        let built_in = vm.entries(vm.globals()).into_iter().filter_map(|(name, _)| vm.bytes(name));
        let mut names = BTreeSet::from_iter(built_in.map(|it| String::from_utf8_lossy(it).into()));
        names.extend(globals_set_by(include_bytes!("helpers.lua")));
        let callees = scope.natives().iter().chain(scope.functions()).map(|it| (it.file, it.name));
        let declared = callees.chain(scope.globals().iter().map(|it| (it.file, it.name)));
        let declared = declared
            .filter(|&(file, _)| self.role(file) == Role::Library && !is_lua(scope.source(file)));
        names.extend(declared.map(|(_, name)| scope.name(name).to_owned()));
        names
    }
}
