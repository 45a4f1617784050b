//! The functions of a script, as natives keep them and as threads start with them.

use jass_parser::hir::{FunctionId, Type};
use jass_vm::Entry;
use serde::{Deserialize, Serialize};
use sim::PlayerId;

use super::lua::LuaRoutine;
use super::{Place, Script};
use crate::runtime::cx::Cx;

/// A `code` value: null, or a function counted from 1. The top byte says whose script it is in: 0
/// for the map's, or a computer player counted from 1. A script's own cells leave that out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Code(u32);

impl Code {
    const OWNER_SHIFT: u32 = 24;
    const FUNCTION: u32 = (1 << Self::OWNER_SHIFT) - 1;

    pub(crate) fn new(function: FunctionId) -> Self {
        Self(function.0 + 1)
    }

    /// The function in a cell of a player's AI script, or with `None` of the map's.
    #[inline]
    pub(crate) fn from_cell(cell: u32, owner: Option<PlayerId>) -> Self {
        // An integer that was cast to code must not name another script's function.
        Self(cell.min(Self::FUNCTION)).of(owner)
    }

    /// What a script's own cell has of it.
    pub(super) fn cell(self) -> u32 {
        self.0 & Self::FUNCTION
    }

    #[inline]
    pub(crate) fn is_null(self) -> bool {
        self.function().is_none()
    }

    #[inline]
    pub(crate) fn function(self) -> Option<FunctionId> {
        (self.0 & Self::FUNCTION).checked_sub(1).map(FunctionId)
    }

    /// The same function of a player's AI script, or with `None` of the map's.
    #[inline]
    fn of(self, owner: Option<PlayerId>) -> Self {
        match (self.0 & Self::FUNCTION, owner) {
            (function @ 1.., Some(player)) => {
                Self(function | (player.index() as u32 + 1) << Self::OWNER_SHIFT)
            }
            (function, _) => Self(function),
        }
    }

    #[inline]
    pub(crate) fn owner(self) -> Option<PlayerId> {
        PlayerId::new(((self.0 >> Self::OWNER_SHIFT) as u8).checked_sub(1)?)
    }
}

/// What a thread of one script can start with: a function, or the setting of a file's globals.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Routine {
    Jass(Entry),
    Lua(LuaRoutine),
}

impl Script {
    /// The routine of one of its functions.
    #[inline]
    pub(crate) fn routine(&self, code: Code) -> Option<Routine> {
        match self.program().entry(code.function()?) {
            Some(entry) => Some(Routine::Jass(entry)),
            None => self.is_lua().then_some(Routine::Lua(LuaRoutine::Code(code))),
        }
    }

    /// The routine of the function with this name, if that takes nothing.
    pub(crate) fn routine_named(&self, name: &str) -> Option<Routine> {
        self.routine(Code::new(self.procedure(name)?))
    }

    /// Where one of its functions is declared.
    pub(crate) fn place_of_code(&self, code: Code) -> Option<Place> {
        self.name_of(code).and(code.function()).map(|function| self.place_of(function))
    }

    /// The author's name for one of its functions.
    pub(crate) fn name_of(&self, code: Code) -> Option<&str> {
        let function = self.scope().functions().get(code.function()?.index())?;
        Some(self.authors_name(self.scope().name(function.name)))
    }

    /// Whether one of its functions is declared to return a boolean.
    pub(crate) fn returns_boolean(&self, code: Code) -> bool {
        let function = code.function().and_then(|id| self.scope().functions().get(id.index()));
        function.is_some_and(|function| function.returns == Type::Boolean)
    }
}

impl Cx<'_> {
    /// The running script's function with this name, if that takes nothing. In Lua it is whatever
    /// function the global holds now.
    pub(crate) fn routine_named(&self, name: &[u8]) -> Option<Routine> {
        match self.script.is_lua() {
            true => self.engine.lua_routine(name).map(Routine::Lua),
            false => self.script.routine_named(str::from_utf8(name).ok()?),
        }
    }

    /// The code of the function that the running script declares with this name.
    pub(crate) fn function_named(&self, name: &[u8]) -> Option<Code> {
        let function = self.script.procedure(str::from_utf8(name).ok()?)?;
        Some(Code::new(function).of(self.instances.running()))
    }
}
