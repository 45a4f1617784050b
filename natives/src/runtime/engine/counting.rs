//! Coverage and the profile, which the VM counts and the host reads.

use jass_vm::{Coverage, Vm};

use super::{Engine, Place, Script};
use crate::runtime::cx::Cx;
use crate::{Game, Settings};

impl Engine {
    /// Starts the counts that the settings ask for.
    pub(crate) fn start_counting(&mut self, script: &Script, settings: &Settings) {
        if settings.coverage {
            self.vm.start_coverage();
        }
        if settings.profile {
            self.vm.start_profile(script.library_end());
        }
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
        let library_end = self.script.library_end();
        if self.engine.vm.profile().is_some() {
            self.engine.vm.start_profile(library_end);
        }
    }
}

impl Game {
    /// The lines that have run since this was last asked, if the settings have them counted.
    pub fn take_coverage(&mut self) -> Option<Coverage> {
        let vm = &mut self.runtime.engine.vm;
        vm.take_coverage().inspect(|_| vm.start_coverage())
    }

    /// The VM of the map's script, with its profile and its count of operations.
    pub fn vm(&self) -> &Vm {
        &self.runtime.engine.vm
    }
}
