//! What a Lua script can reach, for the search for leaks.
//!
//! A closure that was given to a native counts only if its timer, trigger or condition can be reached
//! itself. So the search works on a copy of the heap, and adds those closures as it finds them.

use std::collections::BTreeMap;

use jass_parser::hir::HandleTypeId;
use lua_vm::{Value, Vm};

use super::callbacks::visit_codes;
use crate::runtime::cx::State;
use crate::runtime::engine::{Code, Engine, Root, Script};
use crate::runtime::handles::Handle;

pub(crate) struct LuaReach {
    vm: Vm,
    /// The callbacks that do not count so far. Nothing collects the copy, so they stay valid.
    left_out: BTreeMap<Code, Value>,
}

impl Engine {
    /// A search in which no callback counts yet, if the script is Lua.
    pub(crate) fn lua_reach(&self) -> Option<LuaReach> {
        let lua = self.lua.as_ref()?;
        let mut vm = lua.vm.clone();
        Some(LuaReach { left_out: lua.callbacks.take_all(&mut vm), vm })
    }
}

impl LuaReach {
    /// Counts the callbacks of the agenda, and of the objects that are reached. Tells whether any of
    /// them is new.
    pub(crate) fn admit(&mut self, state: &State, is_reached: impl Fn(Handle) -> bool) -> bool {
        let before = self.left_out.len();
        visit_codes(state, is_reached, |code| {
            self.left_out.remove(&code).into_iter().for_each(|function| _ = self.vm.root(function));
        });
        self.left_out.len() < before
    }

    /// Visits the handles that the globals, the threads and the callbacks so far lead to.
    pub(crate) fn roots(&self, script: &Script, visit: impl FnMut(Root)) {
        let (program, handles) = (script.lua_program(), self.vm.reachable_handles());
        let objects = handles.iter().filter(|it| !program.is_constant_type(HandleTypeId(it.ty)));
        objects.map(|it| Root::Handle(it.id, Some(it.ty).filter(|&ty| ty != 0))).for_each(visit);
    }
}
