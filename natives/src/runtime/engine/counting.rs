//! Coverage and the profile, which the VM counts and the host reads.

use std::collections::BTreeMap;

use jass_parser::hir::FunctionId;
use jass_vm::{Profile, Vm};

use super::{Engine, Place, Script};
use crate::runtime::cx::Cx;
use crate::{Game, Settings};

/// How often code has run. What has not is there with 0.
pub struct Counts {
    /// Each line that has code.
    pub lines: BTreeMap<Place, u64>,
    /// The calls of each function.
    pub functions: BTreeMap<FunctionId, u64>,
}

impl Engine {
    /// Starts the counts that the settings ask for.
    pub(crate) fn start_counting(&mut self, script: &Script, settings: &Settings) {
        match &mut self.lua {
            _ if !settings.coverage => {}
            Some(lua) => lua.start_coverage(),
            None => self.vm.start_coverage(),
        }
        if settings.profile {
            self.start_profile(script);
        }
    }

    fn start_profile(&mut self, script: &Script) {
        match &mut self.lua {
            Some(lua) => lua.start_profile(script),
            None => self.vm.start_profile(script.library_end()),
        }
    }

    fn profile(&self) -> Option<&Profile> {
        self.lua.as_ref().map_or_else(|| self.vm.profile(), |lua| lua.profile())
    }

    /// Has [`Self::last_statement`] answer from now on, which slows scripts down.
    pub(crate) fn follow_lines(&mut self) {
        self.vm.follow_lines();
    }

    /// The statement that began last.
    pub(crate) fn last_statement(&self, script: &Script) -> Option<Place> {
        script.place(self.vm.last_statement()?)
    }
}

impl Cx<'_> {
    /// Drops what the profile has counted, if there is one. No thread may be running.
    pub(crate) fn restart_profile(&mut self) {
        let script = self.script;
        if self.engine.profile().is_some() {
            self.engine.start_profile(script);
        }
    }
}

impl Game {
    /// The lines that have run since this was last asked, if the settings have them counted.
    pub fn take_coverage(&mut self) -> Option<Counts> {
        let (Engine { vm, lua }, script) = (&mut self.runtime.engine, &self.runtime.script);
        if let Some(lua) = lua {
            return lua.take_coverage(script);
        }
        let (counts, program) = (vm.take_coverage()?, script.program());
        vm.start_coverage();
        Some(Counts { lines: counts.lines(program), functions: counts.functions(program) })
    }

    /// Where the map's script has spent its work, if the settings have that counted.
    pub fn profile(&self) -> Option<&Profile> {
        self.runtime.engine.profile()
    }

    /// The JASS VM of the map's script, with its count of operations.
    pub fn vm(&self) -> &Vm {
        &self.runtime.engine.vm
    }
}
