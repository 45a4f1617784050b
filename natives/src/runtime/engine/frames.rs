//! The calls of threads with their variables, in one form for both languages, for a debugger.

use jass_parser::hir::{self, GlobalId, Type};
use jass_vm::Value;

use super::lua::LuaValue;
use super::{Engine, Place, Role, Script, Site, WaitingThread};

/// The most calls of one thread that are taken. Endless recursion has millions.
const MAX_CALLS: usize = 1000;

/// What a variable holds. It means something only in the engine that it is from, and its clones.
#[derive(Clone, Debug)]
pub(crate) enum Datum {
    Unset(Type),
    Cell(Typed, u32),
    Array(Typed, Vec<u32>),
    Lua(LuaValue),
}

/// The type of a cell.
#[derive(Clone, Debug)]
pub(crate) struct Typed {
    pub(crate) ty: Type,
    /// The struct that it is an instance of; see [`Script::layout`].
    pub(crate) layout: Option<String>,
}

/// A call in progress, as plain data.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub(crate) place: Place,
    pub(super) locals: Locals,
}

#[derive(Clone, Debug)]
pub(super) enum Locals {
    Jass(Vec<(hir::Local, Value)>),
    Lua(Vec<(String, LuaValue)>),
}

impl From<Type> for Typed {
    fn from(ty: Type) -> Self {
        Self { ty, layout: None }
    }
}

impl Datum {
    fn of(typed: Typed, value: Value) -> Self {
        match value {
            Value::Unset => Self::Unset(typed.ty),
            Value::Cell(cell) => Self::Cell(typed, cell),
            Value::Array(cells) => Self::Array(typed, cells),
        }
    }
}

impl Call {
    fn of_jass(script: &Script, call: jass_vm::Call) -> Option<Self> {
        Some(Self { place: script.place(call.site)?, locals: Locals::Jass(call.locals) })
    }

    /// Its variables under their author's names.
    pub(crate) fn variables(&self, script: &Script) -> Vec<(String, Datum)> {
        let of_jass = |(local, value): &(hir::Local, Value)| {
            let (function, name) = (script.resolve(self.place), script.scope().name(local.name));
            let program = script.program_of_vjass().filter(|_| function.role == Role::Own);
            let written = program.and_then(|it| it.local(function.compiled_function, name));
            let (name, layout) = written.map_or((name.into(), None), |it| (it.name, it.layout));
            (name, Datum::of(Typed { ty: local.ty, layout }, value.clone()))
        };
        match &self.locals {
            Locals::Jass(locals) => locals.iter().map(of_jass).collect(),
            Locals::Lua(all) => {
                let shown = all.iter().filter(|it| it.0 != "_ENV");
                shown.map(|(name, value)| (name.clone(), Datum::Lua(*value))).collect()
            }
        }
    }
}

impl Script {
    /// Where each statement starts, in order. In Lua that is each line with code.
    pub fn statements(&self) -> Vec<Site> {
        match &self.lua {
            Some(lua) => lua.statements(),
            None => self.program().statements().collect(),
        }
    }

    /// The type of a global, or of its elements.
    pub(crate) fn type_of_global(&self, id: GlobalId) -> Typed {
        let global = &self.scope().globals()[id.index()];
        let program = self.is_mangled(global.file).then(|| self.program_of_vjass()).flatten();
        let symbol = program.and_then(|it| it.symbol(self.scope().name(global.name)));
        Typed { ty: global.ty, layout: symbol.and_then(|it| it.layout) }
    }
}

impl Engine {
    /// Has the threads that start from now on report to the probe, or not. Returns how it was.
    pub(crate) fn set_observed(&mut self, is_on: bool) -> bool {
        match &mut self.lua {
            Some(lua) => lua.set_observed(is_on),
            None => self.vm.set_observed(is_on),
        }
    }

    /// How many calls the innermost thread is in, counted no further than `most`.
    pub(crate) fn depth(&self, script: &Script, most: usize) -> usize {
        match &self.lua {
            Some(lua) => lua.depth(script, most),
            None => self.vm.depth(script.program(), most),
        }
    }

    /// The innermost calls of a running thread. `outward` counts threads from the innermost.
    pub(crate) fn calls(&self, script: &Script, outward: usize, most: Option<usize>) -> Vec<Call> {
        let most = most.unwrap_or(MAX_CALLS);
        match &self.lua {
            Some(lua) => lua.calls(script, outward).take(most).collect(),
            None => {
                let calls = self.vm.calls(script.program(), outward);
                calls.filter_map(|it| Call::of_jass(script, it)).take(most).collect()
            }
        }
    }

    /// The same of a thread that waits.
    pub(crate) fn waiting_calls(&self, script: &Script, thread: &WaitingThread) -> Vec<Call> {
        match (thread, &self.lua) {
            (WaitingThread::Jass(thread), _) => {
                let calls = thread.calls(script.program());
                calls.filter_map(|it| Call::of_jass(script, it)).take(MAX_CALLS).collect()
            }
            (WaitingThread::Lua(thread), lua) => {
                lua.iter().flat_map(|it| it.waiting_calls(script, thread)).take(MAX_CALLS).collect()
            }
        }
    }

    /// The globals of the library, apart from its constants, or those that the author declared.
    pub(crate) fn variables(&self, script: &Script, role: Role) -> Vec<(String, Datum)> {
        if let Some(lua) = &self.lua {
            return lua.globals(script, role);
        }
        let scope = script.scope();
        let shown = (0..).map(GlobalId).zip(scope.globals()).filter(|&(id, global)| {
            let name = scope.name(global.name);
            script.role(global.file) == role
                && !(role == Role::Library && global.constant)
                && scope.find_global(name) == Some(id)
                && !script.is_machinery(global.file, name)
        });
        let name =
            |global: &jass_parser::Global| script.authors_name(scope.name(global.name)).into();
        shown.map(|(id, global)| (name(global), self.variable(script, id))).collect()
    }

    /// What a global of JASS holds.
    pub(super) fn variable(&self, script: &Script, id: GlobalId) -> Datum {
        let value = match (self.array(script, id), self.global(script, id)) {
            (Some(cells), _) => Value::Array(cells.to_vec()),
            (_, cell) => cell.map_or(Value::Unset, Value::Cell),
        };
        Datum::of(script.type_of_global(id), value)
    }
}
