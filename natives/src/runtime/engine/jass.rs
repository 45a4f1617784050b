//! What the JASS VM asks of the runtime.

use jass_parser::hir::{GlobalId, NativeId};
use jass_vm::{Host, Step, Vm};

use super::stores::Language;
use super::{Interrupt, Real, Reason, Site, Store};
use crate::diagnostics::Event;
use crate::runtime::cx::Cx;
use crate::runtime::handles::Handle;

impl Host for Cx<'_> {
    #[inline]
    fn vm(&mut self) -> &mut Vm {
        &mut self.engine.vm
    }

    #[inline(always)]
    fn call_native(&mut self, native: NativeId) -> Result<u32, Interrupt> {
        self.run_native(native)
    }

    #[inline]
    fn handle_replaced(&mut self, old: u32, new: u32) {
        self.state.handles.retain(<Handle>::from_id(new));
        self.state.handles.release(<Handle>::from_id(old));
    }

    fn handle_leaked(&mut self, handle: u32, site: Site) {
        self.state.handles.retain(<Handle>::from_id(handle));
        if self.diagnostics.is_some() {
            self.note_abandoned(handle, site);
        }
    }

    fn variable_changed(&mut self, global: GlobalId, value: Real) {
        let scope = self.script.scope();
        self.fire_variable_event(scope.name(scope.globals()[global.index()].name), value);
    }

    #[inline]
    fn interrupted(&self) -> bool {
        self.is_stopped()
    }

    fn observe(&mut self, step: Step<'_>) -> Result<(), Reason> {
        let goes_on = match step {
            Step::Statement { site, is_entry } => self.probe(Event::Line { site, is_entry }),
            Step::Stored(store) => self.probe_store(Store(Language::Jass(store))),
            Step::Aborted(fault) => self.probe_abort(fault),
        };
        if goes_on { Ok(()) } else { Err(Reason::Interrupted) }
    }

    fn starter(&mut self) -> u32 {
        self.number_starter().unwrap_or(0)
    }
}
