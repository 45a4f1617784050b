//! One instance of a script: the arguments of the running native, strings, variables and work.

use std::ops::Range;

use jass_parser::hir::{GlobalId, Type};
use jass_vm::{Hashed, Vm};

use super::lua::Lua;
use super::{Image, Limits, Mismatch, Reason, Script, Str};
use crate::runtime::cx::Cx;

/// The state that one script changes. A method that takes a [`Script`] needs the one that it runs.
/// A clone shares nothing, and has no running threads.
#[derive(Clone)]
pub(crate) struct Engine {
    /// For a Lua script it runs no code, and has only the arguments, strings and work of natives.
    pub(super) vm: Vm,
    pub(super) lua: Option<Box<Lua>>,
}

impl Engine {
    /// An instance of a JASS script in which nothing has run.
    pub(crate) fn new(limits: Limits) -> Self {
        Self { vm: Vm::new(limits), lua: None }
    }

    /// The same for a script in either language.
    pub(crate) fn of(script: &Script, limits: Limits) -> Self {
        Self { lua: script.is_lua().then(|| Box::new(Lua::new(limits))), ..Self::new(limits) }
    }

    /// The arguments of the running native. They last until it starts a thread.
    #[inline]
    pub(crate) fn arguments<const N: usize>(&self) -> [u32; N] {
        self.vm.arguments()
    }

    /// One of [`Self::arguments`].
    #[inline]
    pub(crate) fn argument(&self, index: usize) -> u32 {
        self.vm.argument(index)
    }

    /// Replaces one of [`Self::arguments`], before the call is passed on to a native.
    pub(crate) fn set_argument(&mut self, index: usize, cell: u32) {
        self.vm.argument_cells(index + 1)[index] = cell;
    }

    /// The bytes of a string, unless it is null.
    #[inline]
    pub(crate) fn string(&self, string: Str) -> Option<&[u8]> {
        self.vm.strings().get(string)
    }

    /// The bytes of a string, with null as empty.
    #[inline]
    pub(crate) fn text(&self, string: Str) -> &[u8] {
        self.vm.strings().text(string)
    }

    /// The string of these bytes. Equal bytes give the same string.
    #[inline]
    pub(crate) fn intern(&mut self, text: &[u8]) -> Result<Str, Reason> {
        self.vm.strings_mut().intern(text)
    }

    /// A part of a string, as far as the string goes.
    #[inline]
    pub(crate) fn slice(&mut self, string: Str, range: Range<usize>) -> Result<Str, Reason> {
        self.vm.strings_mut().slice(string, range)
    }

    /// The cell of a scalar global, if it has been set.
    pub(crate) fn global(&self, script: &Script, global: GlobalId) -> Option<u32> {
        match &self.lua {
            Some(lua) => lua.global(script, global),
            None => self.vm.global(script.program(), global),
        }
    }

    /// The same, for the global with this name.
    pub(crate) fn global_named(&self, script: &Script, name: &str) -> Option<u32> {
        self.global(script, script.scope().find_global(name)?)
    }

    /// The elements of a global array, as far as it has been written.
    pub(crate) fn array(&self, script: &Script, global: GlobalId) -> Option<&[u32]> {
        self.vm.array(script.program(), global)
    }

    pub(crate) fn limits(&self) -> Limits {
        self.vm.limits()
    }

    /// Counts work that the script causes outside the engine, and tells if there has been too much.
    #[inline]
    pub(crate) fn charge(&mut self, work: u64) -> Result<(), Reason> {
        self.vm.charge(work)
    }

    /// Forgets the work so far.
    pub(crate) fn renew_work(&mut self) {
        self.vm.renew_work();
        self.lua.iter_mut().for_each(|lua| lua.renew_work());
    }

    /// What is hashed of it.
    pub(crate) fn hashed<'a>(&'a self, script: &'a Script) -> Hashed<'a> {
        self.vm.hashed(script.program(), script.scope())
    }

    /// What is saved of it, which leaves out which variables are watched.
    pub(crate) fn image(&self, script: &Script) -> Image {
        self.vm.image(script.program(), script.scope())
    }

    /// Takes on a saved state. A global that the image lacks keeps its value.
    pub(crate) fn restore(&mut self, script: &Script, image: Image) -> Result<(), Mismatch> {
        self.vm.restore(script.program(), script.scope(), image)
    }
}

impl Cx<'_> {
    /// Has each change of a real global fire its event. `None` if there is no such global.
    pub(crate) fn watch_variable(&mut self, name: Str) -> Option<()> {
        // Lua takes any name, and fires the events of those that are in its table `globals`.
        if self.script.is_lua() {
            return Some(());
        }
        let (scope, program) = (self.script.scope(), self.script.program());
        let id = scope.find_global(str::from_utf8(self.text(name)).ok()?)?;
        let global = &scope.globals()[id.index()];
        (global.ty == Type::Real && !global.array).then(|| self.engine.vm.watch(program, id))
    }
}
