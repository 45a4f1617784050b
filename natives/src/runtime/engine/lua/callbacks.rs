//! The functions that a script has given to natives.
//!
//! A native keeps a [`Code`], which here is the number of a slot. Nothing tells when the last copy
//! of one is dropped, so the slots that no timer, condition or action has are freed now and then.

use std::collections::BTreeMap;

use jass_parser::hir::FunctionId;
use lua_vm::{Kind, Root, Value, Vm};
use serde::{Deserialize, Serialize};

use crate::api::triggers::BoolExpr;
use crate::runtime::agenda::Task;
use crate::runtime::cx::{Cx, State};
use crate::runtime::engine::{Code, Engine, Script};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

/// A cell of code below this is a function of the scope, which is a global by its name.
const FIRST_CELL: u32 = 1 << 23;
const MAX_SLOTS: u32 = FIRST_CELL - 2;
/// The fewest functions that come between two sweeps.
const MIN_BATCH: u32 = 256;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Callbacks {
    /// From each slot to its function and back, and from the negated ids of some of the scope's
    /// functions to theirs.
    table: Root,
    /// The slots are counted from 1.
    slots: u32,
    free: Vec<u32>,
    /// How many more may be added before a sweep is due.
    room: u32,
}

impl Callbacks {
    pub(super) fn new(vm: &mut Vm) -> Self {
        let table = vm.new_table();
        Self { table: vm.root(table), slots: 0, free: Vec::new(), room: MIN_BATCH }
    }

    /// The cell for a function, unless there are too many.
    pub(super) fn cell(&mut self, vm: &mut Vm, function: Value) -> Option<u32> {
        let table = vm.rooted(self.table);
        if let Kind::Integer(slot) = vm.get(table, function).kind() {
            return Some(FIRST_CELL + slot as u32);
        }
        let slot = self.free.pop().or(Some(self.slots + 1)).filter(|&slot| slot <= MAX_SLOTS)?;
        (self.slots, self.room) = (self.slots.max(slot), self.room.saturating_sub(1));
        vm.set(table, function, Value::integer(slot as i32));
        vm.set(table, Value::integer(slot as i32), function);
        Some(FIRST_CELL + slot)
    }

    /// The function of a code, or nil.
    pub(super) fn function(&self, vm: &Vm, script: &Script, code: Code) -> Value {
        let table = vm.rooted(self.table);
        if let Some(slot) = code.cell().checked_sub(FIRST_CELL) {
            return vm.get(table, Value::integer(slot as i32));
        }
        match (vm.get(table, pin_of(code)), script.name_of(code)) {
            (pinned, Some(name)) if pinned.is_nil() => vm.global(name.as_bytes()),
            (pinned, _) => pinned,
        }
    }

    /// Has a function of the scope stay what its global is now.
    pub(super) fn pin(&self, vm: &mut Vm, script: &Script, function: FunctionId) {
        let (table, code) = (vm.rooted(self.table), Code::new(function));
        let value = self.function(vm, script, code);
        vm.set(table, pin_of(code), value);
    }

    /// Empties a slot, and returns what it had.
    fn take(&self, vm: &mut Vm, slot: u32) -> Option<Value> {
        let (table, slot) = (vm.rooted(self.table), Value::integer(slot as i32));
        let function = Some(vm.get(table, slot)).filter(|function| !function.is_nil())?;
        vm.set(table, function, Value::NIL);
        vm.set(table, slot, Value::NIL);
        Some(function)
    }

    /// Empties all slots in a copy of the VM.
    pub(super) fn take_all(&self, copy: &mut Vm) -> BTreeMap<Code, Value> {
        let code = |slot| Code::from_cell(FIRST_CELL + slot, None);
        (1..=self.slots).filter_map(|slot| Some((code(slot), self.take(copy, slot)?))).collect()
    }

    fn sweep(&mut self, vm: &mut Vm, state: &State) {
        let mut is_kept = vec![false; self.slots as usize + 1];
        visit_codes(
            state,
            |_| true,
            |code| {
                let slot = code.cell().checked_sub(FIRST_CELL).filter(|_| code.owner().is_none());
                if let Some(is_kept) = slot.and_then(|slot| is_kept.get_mut(slot as usize)) {
                    *is_kept = true;
                }
            },
        );
        self.free = (1..=self.slots).rev().filter(|&slot| !is_kept[slot as usize]).collect();
        for &slot in &self.free {
            self.take(vm, slot);
        }
        // A sweep looks at every slot and every handle, so it waits the longer the more there are.
        self.room = MIN_BATCH + self.slots / 4 + state.handles.len() as u32 / 16;
    }
}

fn pin_of(code: Code) -> Value {
    Value::integer(-(code.cell() as i32))
}

/// Visits the functions that the agenda keeps, and those of the objects that are wanted.
pub(super) fn visit_codes(
    state: &State,
    is_wanted: impl Fn(Handle) -> bool,
    mut visit: impl FnMut(Code),
) {
    for (_, object) in state.handles.iter::<Object>().filter(|it| is_wanted(it.0)) {
        match object {
            Object::Timer(timer) => visit(timer.callback),
            Object::BoolExpr(BoolExpr::Function(code)) => visit(*code),
            Object::Trigger(trigger) => trigger.actions.iter().for_each(|action| visit(action.1)),
            _ => {}
        }
    }
    for (_, task) in state.agenda.iter() {
        match task {
            Task::Callback(code) => visit(*code),
            Task::Wake(sleeper) => sleeper.codes().for_each(&mut visit),
            _ => {}
        }
    }
}

impl Cx<'_> {
    /// Lets go of the functions of a Lua script that nothing can call. No thread may be running.
    #[inline]
    pub(crate) fn sweep_callbacks(&mut self) {
        let runtime = &mut **self;
        if let Some(lua) = runtime.engine.lua.as_deref_mut().filter(|lua| lua.callbacks.room == 0) {
            lua.callbacks.sweep(&mut lua.vm, &runtime.state);
        }
    }
}

impl Engine {
    /// The code by which the script knows the name and the place of a function. That is another
    /// only for a closure of Lua.
    pub(crate) fn definition(&self, script: &Script, code: Code) -> Code {
        let defined = self.lua.as_ref().filter(|_| code.owner().is_none()).and_then(|lua| {
            let at = lua.vm.definition(lua.callbacks.function(&lua.vm, script, code))?;
            script.lua_program().place_at(at)?.function
        });
        defined.map_or(code, Code::new)
    }
}
