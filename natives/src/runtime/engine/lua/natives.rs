//! Which native a host function of the Lua VM is.
//!
//! The built-in declarations grow, which shifts the natives' ids, and a saved heap is full of such
//! functions. So the VM has numbers of its own for them, and a save has the name of each.

use std::collections::BTreeMap;
use std::sync::Arc;

use jass_parser::hir::NativeId;
use lua_vm::{Chunk, Value, Vm};

use crate::runtime::engine::Script;

/// Before a native's name, this makes a global that stays the native whatever a map puts in its
/// place. The bot calls those: many maps replace `TriggerSleepAction` with what needs a coroutine.
pub(super) const UNHOOKED: &str = "__native_";

#[derive(Clone, Default)]
pub(super) struct Natives(Arc<Vec<NativeId>>);

impl Natives {
    #[inline]
    pub(super) fn get(&self, function: u32) -> Option<NativeId> {
        self.0.get(function as usize).copied()
    }

    /// Sets the global of a native.
    pub(super) fn define(&mut self, vm: &mut Vm, script: &Script, native: NativeId) {
        let function = Value::host_function(self.0.len() as u32);
        vm.set_global(script.native_name(native).as_bytes(), function);
        Arc::make_mut(&mut self.0).push(native);
    }

    /// Sets the [`UNHOOKED`] globals that a chunk reads.
    pub(super) fn define_unhooked(&self, vm: &mut Vm, script: &Script, chunk: &Chunk) {
        for global in chunk.global_uses().map(|it| it.name) {
            let Some(name) = global.strip_prefix(UNHOOKED) else { continue };
            if let Some(number) = self.0.iter().rposition(|&it| script.native_name(it) == name) {
                vm.set_global(global.as_bytes(), Value::host_function(number as u32));
            }
        }
    }

    pub(super) fn names(&self, script: &Script) -> Vec<String> {
        self.0.iter().map(|&native| script.native_name(native).into()).collect()
    }

    /// Those of a restored VM, which is given the natives that have come since. An error is the name
    /// of one that is gone.
    pub(super) fn restored(vm: &mut Vm, script: &Script, names: &[String]) -> Result<Self, String> {
        let ids = (0..script.scope().natives().len() as u32).map(NativeId);
        let mut declared = BTreeMap::from_iter(ids.map(|id| (script.native_name(id), id)));
        let saved = names.iter().map(|name| declared.get(&**name).copied().ok_or(name));
        let mut natives = Self(Arc::new(saved.collect::<Result<_, _>>()?));
        names.iter().for_each(|name| _ = declared.remove(&**name));
        for (name, native) in declared {
            if vm.global(name.as_bytes()).is_nil() {
                natives.define(vm, script, native);
            }
        }
        Ok(natives)
    }
}
