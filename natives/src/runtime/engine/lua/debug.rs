//! Lua for a debugger: its steps, calls, tables and expressions.

use jass_parser::hir::Type;
use lua_vm::{Kind, Outcome, Step, Value};

use super::values::type_of;
use super::{Lua, LuaThread};
use crate::diagnostics::Event;
use crate::runtime::cx::Cx;
use crate::runtime::engine::frames::Locals;
use crate::runtime::engine::stores::{Key, Language, is_name};
use crate::runtime::engine::{Call, Datum, Role, Script, Stop, Store};

/// The globals that Lua and its helpers bring, and that are no functions.
const BUILT_IN: [&str; 9] =
    ["_DEBUG", "_G", "_VERSION", "coroutine", "math", "os", "string", "table", "utf8"];
/// Where the one line of a table is cut.
const MAX_PREVIEW: usize = 120;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LuaValue(Value);

#[derive(Clone, Copy)]
pub(in crate::runtime::engine) struct LuaStore(lua_vm::Store);

/// What a value is to one who looks at it.
pub(crate) enum LuaLook {
    Handle(Type, u32),
    Other {
        text: String,
        type_name: &'static str,
        /// The bytes, if it is a string.
        string: Option<String>,
        is_table: bool,
    },
}

/// A field of a table.
pub(crate) struct LuaField {
    pub(crate) name: String,
    /// How a [`Watch`](crate::debug::Watch) spells it after the table's name, if one can.
    pub(crate) step: Option<String>,
    pub(crate) value: Datum,
}

impl LuaValue {
    pub(crate) fn is_true(self) -> bool {
        self.0.is_true()
    }
}

fn call_of(script: &Script, call: lua_vm::Call) -> Option<Call> {
    let mut locals = Vec::<(String, LuaValue)>::new();
    for (name, value) in call.variables {
        locals.retain(|hidden| hidden.0 != name);
        locals.push((name, LuaValue(value)));
    }
    Some(Call { place: script.lua_program().place_at(call.site)?, locals: Locals::Lua(locals) })
}

impl Lua {
    pub(in crate::runtime::engine) fn set_observed(&mut self, is_on: bool) -> bool {
        self.vm.set_observed(is_on)
    }

    /// See [`lua_vm::Vm::freeze`].
    pub(in crate::runtime::engine) fn freeze(&mut self) {
        self.vm.freeze();
        self.profiler = None;
    }

    pub(in crate::runtime::engine) fn depth(&self, script: &Script, most: usize) -> usize {
        self.vm
            .sites_of_innermost()
            .filter_map(|at| script.lua_program().site(at))
            .take(most)
            .count()
    }

    pub(in crate::runtime::engine) fn calls(
        &self,
        script: &Script,
        outward: usize,
    ) -> impl Iterator<Item = Call> {
        self.vm.calls(outward).filter_map(|it| call_of(script, it))
    }

    pub(in crate::runtime::engine) fn waiting_calls(
        &self,
        script: &Script,
        thread: &LuaThread,
    ) -> impl Iterator<Item = Call> {
        self.vm.sleeping_calls(thread.lua).filter_map(|it| call_of(script, it))
    }

    /// The globals that are no functions, by name. The library's constants are left out.
    pub(in crate::runtime::engine) fn globals(
        &self,
        script: &Script,
        role: Role,
    ) -> Vec<(String, Datum)> {
        let scope = script.scope();
        let shown = self.vm.entries(self.vm.globals()).into_iter().filter_map(|(key, value)| {
            let name = str::from_utf8(self.vm.bytes(key)?).ok()?;
            let is_shown = match scope.find_global(name) {
                Some(id) => role == Role::Library && !scope.globals()[id.index()].constant,
                None => role == Role::Own && !BUILT_IN.contains(&name),
            };
            (is_shown && !value.is_function())
                .then(|| (name.to_owned(), Datum::Lua(LuaValue(value))))
        });
        let mut shown = Vec::from_iter(shown);
        shown.sort_by(|a, b| a.0.cmp(&b.0));
        shown
    }

    /// If a store was to what `path` leads to, or to a field of that: the field, and both values.
    pub(in crate::runtime::engine) fn change(
        &self,
        LuaStore(store): LuaStore,
        path: &[Key],
    ) -> Option<(String, Datum, Datum)> {
        let vm = &self.vm;
        let field = |table, key: &Key| match key {
            Key::Name(name) => vm.field(table, name.as_bytes()),
            Key::Index(index) => vm.get(table, Value::integer(*index)),
        };
        // The editor's `globals` keeps its fields in its `__index`.
        let is_stored_to = |table| {
            store.table == table || store.table == vm.field(vm.metatable(table), b"__index")
        };
        let (last, tables) = path.split_last()?;
        let table = tables.iter().fold(vm.globals(), field);
        let within = if is_stored_to(table) && self.key(store.key).as_ref() == Some(last) {
            String::new()
        } else if store.table == field(table, last) {
            self.key(store.key).map_or("[…]".into(), |it| it.to_string())
        } else {
            return None;
        };
        Some((within, Datum::Lua(LuaValue(store.old)), Datum::Lua(LuaValue(store.new))))
    }

    fn key(&self, key: Value) -> Option<Key> {
        match key.kind() {
            Kind::Integer(index) => Some(Key::Index(index)),
            _ => str::from_utf8(self.vm.bytes(key)?)
                .ok()
                .filter(|it| is_name(it))
                .map(|it| Key::Name(it.into())),
        }
    }
}

impl Cx<'_> {
    pub(super) fn observe_lua(&mut self, step: Step<'_>) -> bool {
        match step {
            Step::Line { site, is_entry } => match self.script.lua_program().site(site) {
                Some(site) => self.probe(Event::Line { site, is_entry }),
                None => true,
            },
            Step::Stored(store) => self.probe_store(Store(Language::Lua(LuaStore(store)))),
            Step::Failed(fault) => {
                let fault = self.fault_of(fault);
                self.probe_abort(&fault)
            }
        }
    }

    /// Makes strings, so it is only for a game that is thrown away.
    pub(crate) fn look_at_lua(&mut self, LuaValue(value): LuaValue) -> LuaLook {
        let (script, vm) = (self.script, &self.lua().vm);
        if let Some(handle) = vm.handle(value) {
            return LuaLook::Handle(type_of(handle), handle.id);
        }
        let string = vm.bytes(value).map(|it| String::from_utf8_lossy(it).into_owned());
        let defined = vm.definition(value).and_then(|at| script.lua_program().place_at(at));
        let is_table = value.kind() == Kind::Table;
        let text = match defined.map(|place| script.resolve(place)) {
            Some(at) => format!("function {} ({at})", at.function),
            None => self.opened(value),
        };
        let text = match text.char_indices().nth(MAX_PREVIEW).filter(|_| is_table) {
            Some((end, _)) => format!("{}…}}", &text[..end]),
            None => text,
        };
        LuaLook::Other { text, type_name: value.type_name(), string, is_table }
    }

    /// The fields of a table, in the order of their indices and then of their names.
    pub(crate) fn fields_of_lua(&mut self, LuaValue(table): LuaValue) -> Vec<LuaField> {
        let mut fields = Vec::new();
        for (key, value) in self.lua().vm.entries(table) {
            let step = self.lua().key(key);
            let name = match &step {
                Some(Key::Name(name)) => name.clone(),
                _ => format!("[{}]", self.spelled(key)),
            };
            let index =
                if let Some(Key::Index(index)) = step { Ok(index) } else { Err(name.clone()) };
            let (step, value) = (step.map(|it| it.to_string()), Datum::Lua(LuaValue(value)));
            fields.push((index, LuaField { name, step, value }));
        }
        fields.sort_by(|a, b| a.0.cmp(&b.0));
        let metatable = Some(self.lua().vm.metatable(table)).filter(|it| !it.is_nil());
        let metatable = metatable.map(|it| LuaField {
            name: "(metatable)".into(),
            step: None,
            value: Datum::Lua(LuaValue(it)),
        });
        fields.into_iter().map(|it| it.1).chain(metatable).collect()
    }

    /// Runs an expression or a statement in a chunk that has these locals.
    pub(in crate::runtime::engine) fn evaluate_lua(
        &mut self,
        locals: &[(String, LuaValue)],
        text: &str,
    ) -> Result<Vec<Datum>, String> {
        // A function has room for fewer locals than a call has locals and upvalues.
        let named = locals.iter().filter(|it| it.0 == "_ENV" || text.contains(&it.0));
        let (names, values): (Vec<_>, Vec<_>) = named.map(|it| (it.0.as_str(), it.1.0)).unzip();
        let head = if names.is_empty() {
            String::new()
        } else {
            format!("local {} = ...; ", names.join(", "))
        };
        let compile =
            |word: &str| lua_vm::compile("expression", format!("{head}{word}{text}").as_bytes());
        let chunk = compile("return ").or_else(|error| compile("").or(Err(error.message)))?;
        let function = self.lua().vm.load(&chunk);
        match lua_vm::call(self, function, &values) {
            Outcome::Returned(_) => {
                Ok(self.lua().vm.results().iter().map(|&it| Datum::Lua(LuaValue(it))).collect())
            }
            outcome => match self.stop_of(outcome) {
                Stop::Aborted(fault) => {
                    Err(self.why_no_value(&fault).replace("expression:1: ", ""))
                }
                _ => Ok(Vec::new()),
            },
        }
    }
}
