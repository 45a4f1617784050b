//! What a script's variables and threads hold, for the search for leaks.

use jass_parser::Name;
use jass_parser::hir::{GlobalId, Type};
use jass_vm::Held;

use super::{Engine, Script, WaitingThread};

/// A value through which a script may reach an object.
#[derive(Clone, Copy)]
pub(crate) enum Root {
    /// What may be a handle, with the id of its type if that is known.
    Handle(u32, Option<u32>),
    /// What is no handle, unless the script casts it to one.
    Number(u32),
}

impl Root {
    fn of(Held { cell, may_be_handle }: Held) -> Self {
        if may_be_handle { Self::Handle(cell, None) } else { Self::Number(cell) }
    }
}

impl Engine {
    /// Visits what the running threads and the globals hold. For Lua, see [`Self::lua_reach`].
    pub(crate) fn roots(&self, script: &Script, mut visit: impl FnMut(Root)) {
        self.vm.held(script.program()).into_iter().map(Root::of).for_each(&mut visit);
        for (id, global) in (0..).map(GlobalId).zip(script.scope().globals()) {
            let scalar = self.global(script, id);
            for &cell in self.array(script, id).unwrap_or(scalar.as_slice()) {
                match global.ty {
                    Type::Handle(ty) => visit(Root::Handle(cell, Some(ty.0).filter(|&ty| ty != 0))),
                    Type::Integer | Type::Real => visit(Root::Number(cell)),
                    _ => {}
                }
            }
        }
    }

    /// The local that still holds `handle`, in a function that is returning.
    pub(crate) fn local_holding(&self, script: &Script, handle: u32) -> Option<Name> {
        self.vm.local_holding(script.program(), handle)
    }
}

impl WaitingThread {
    /// Visits what it holds, unless it is of Lua, and so is in its engine's heap.
    pub(crate) fn roots(&self, script: &Script, visit: impl FnMut(Root)) {
        if let Self::Jass(thread) = self {
            thread.held(script.program()).map(Root::of).for_each(visit);
        }
    }
}
