//! The state of a Lua script.

use std::collections::BTreeMap;

use jass_parser::hir::{FileId, GlobalId, Type};
use jass_vm::MAX_WORK;
use lua_vm::{Kind, Vm};
use serde::{Deserialize, Serialize};

use super::Answer;
use super::callbacks::Callbacks;
use super::natives::Natives;
use super::profile::Profiler;
use crate::RestoreError;
use crate::runtime::engine::counting::Counts;
use crate::runtime::engine::{Engine, Limits, Place, Reason, Script, Site, Str};

/// A step of Lua, which is a call or a turn of a loop, takes about as long as these operations.
const OPERATIONS_IN_A_STEP: u64 = 8;
/// Under a high op limit, the work of a second may be that limit this many times.
const WORK_IN_OP_LIMITS: u64 = 500;

#[derive(Clone)]
pub(in crate::runtime::engine) struct Lua {
    pub(super) vm: Vm,
    pub(super) callbacks: Callbacks,
    pub(super) natives: Natives,
    /// The size of the natives' strings from which new ones count toward a sweep.
    pub(super) strings_due: usize,
    /// The last string that a native was given. It only saves work.
    pub(super) last_string: Str,
    /// Why a native has ended the running thread.
    pub(super) stop: Option<Reason>,
    /// Where a native last began to wait.
    pub(super) last_wait: Vec<lua_vm::Site>,
    pub(super) answer: Option<Answer>,
    pub(super) profiler: Option<Profiler>,
    /// Whose clock it has, among the machines of a search for desyncs.
    pub(super) rank: u8,
}

/// What is saved and hashed of a Lua script.
#[derive(Serialize, Deserialize)]
pub(crate) struct LuaImage {
    heap: lua_vm::Image,
    callbacks: Callbacks,
    natives: Vec<String>,
    strings_due: usize,
}

impl Lua {
    pub(in crate::runtime::engine) fn new(limits: Limits) -> Self {
        let work = limits.operations.map_or(u64::MAX, |limit| {
            limit.saturating_mul(WORK_IN_OP_LIMITS).max(MAX_WORK) / OPERATIONS_IN_A_STEP
        });
        let mut vm = Vm::new(lua_vm::Limits { work, ..Default::default() });
        let callbacks = Callbacks::new(&mut vm);
        Self {
            vm,
            callbacks,
            natives: Natives::default(),
            strings_due: 0,
            last_string: Str::NULL,
            stop: None,
            last_wait: Vec::new(),
            answer: None,
            profiler: None,
            rank: 0,
        }
    }

    pub(in crate::runtime::engine) fn renew_work(&mut self) {
        self.vm.renew_work();
    }

    pub(in crate::runtime::engine) fn call_sites<'a>(
        &'a self,
        script: &'a Script,
    ) -> impl Iterator<Item = Site> {
        self.vm.sites().filter_map(|at| script.lua_program().site(at))
    }

    /// One of the library's globals as a cell, if it has a value of its type that is no string.
    pub(in crate::runtime::engine) fn global(&self, script: &Script, id: GlobalId) -> Option<u32> {
        let global = script.scope().globals().get(id.index())?;
        let value = self.vm.global(script.scope().name(global.name).as_bytes());
        match (global.ty, value.kind()) {
            (Type::Integer, _) => Some(self.vm.to_integer(value)? as u32),
            (Type::Real, _) => Some(self.vm.to_real(value)?.to_bits()),
            (Type::Boolean, Kind::Boolean(truth)) => Some(truth.into()),
            (Type::Handle(_), _) => Some(self.vm.handle(value)?.id),
            _ => None,
        }
    }

    pub(in crate::runtime::engine) fn start_coverage(&mut self) {
        self.vm.start_coverage();
    }

    pub(in crate::runtime::engine) fn take_coverage(&mut self, script: &Script) -> Option<Counts> {
        let counts = self.vm.take_coverage()?;
        let lines =
            counts.lines.into_iter().filter(|((chunk, _), _)| *chunk != lua_vm::Site::LOADED);
        let lines = lines.map(|((chunk, line), count)| {
            (Place { file: FileId(chunk), line, function: None }, count)
        });
        let functions = counts.functions.into_iter().filter_map(|((chunk, function), count)| {
            let at = lua_vm::Site { chunk, function, line: 0 };
            Some((script.lua_program().place_at(at)?.function?, count))
        });
        Some(Counts { lines: lines.collect(), functions: BTreeMap::from_iter(functions) })
    }
}

impl Engine {
    /// What is saved and hashed besides [`Self::image`], if the script is Lua.
    pub(crate) fn lua_image(&self, script: &Script) -> Option<LuaImage> {
        let lua = self.lua.as_deref()?;
        Some(LuaImage {
            heap: lua.vm.image(),
            callbacks: lua.callbacks.clone(),
            natives: lua.natives.names(script),
            strings_due: lua.strings_due,
        })
    }

    /// Takes on what [`Self::lua_image`] gave.
    pub(crate) fn restore_lua(
        &mut self,
        script: &Script,
        image: Option<LuaImage>,
    ) -> Result<(), RestoreError> {
        match (&mut self.lua, image) {
            (None, None) => Ok(()),
            (Some(lua), Some(LuaImage { heap, callbacks, natives, strings_due })) => {
                let chunks = script.lua_program().files.iter().map(|file| file.chunk.clone());
                (lua.callbacks, lua.strings_due) = (callbacks, strings_due);
                let restored = lua.vm.restore(&heap, &Vec::from_iter(chunks));
                restored.map_err(|cause| RestoreError::Lua(cause.to_string()))?;
                lua.natives = Natives::restored(&mut lua.vm, script, &natives)
                    .map_err(|name| RestoreError::Lua(format!("there is no native {name}")))?;
                Ok(())
            }
            _ => Err(RestoreError::Lua("the script is in the other language".into())),
        }
    }
}
