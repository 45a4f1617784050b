//! What the VM needs from whoever embeds it.

use jass_parser::hir::{GlobalId, NativeId};

use crate::{Real, Reason, Site, Step, Vm};

/// Owns a [`Vm`], and gives meaning to its natives and handles.
///
/// Every method that takes `&mut self` may start threads with [`call`](crate::call).
pub trait Host {
    /// The VM. It must be the same one for as long as a thread runs.
    fn vm(&mut self) -> &mut Vm;

    /// Runs a native, which reads [`Vm::arguments`] before it starts any thread.
    fn call_native(&mut self, native: NativeId) -> Result<u32, Interrupt>;

    /// A global or an array element that held the handle `old` now holds `new`.
    ///
    /// Locals are not reported: they matter only while their thread sleeps, for which there is
    /// [`Thread::handles`](crate::Thread::handles), and when they leak.
    fn handle_replaced(&mut self, old: u32, new: u32);

    /// A function returned while one of its locals held `handle`. The game never gives that
    /// reference back.
    fn handle_leaked(&mut self, handle: u32, site: Site);

    /// A global given to [`Vm::watch`] changed its value.
    fn variable_changed(&mut self, global: GlobalId, value: Real);

    /// Whether the user wants running threads to end. It is asked every few milliseconds.
    fn interrupted(&self) -> bool;

    /// While there is a [`Profile`](crate::Profile): a number for what is starting a thread.
    fn starter(&mut self) -> u32 {
        0
    }

    /// With [`Vm::set_observed`]: what a thread does. An error ends the thread.
    fn observe(&mut self, _step: Step<'_>) -> Result<(), Reason> {
        Ok(())
    }
}

/// How a native stops its thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    /// Suspends it, to go on after the call.
    Sleep,
    /// Ends it.
    Abort(Reason),
}

impl From<Reason> for Interrupt {
    fn from(reason: Reason) -> Self {
        Self::Abort(reason)
    }
}
