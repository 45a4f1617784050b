//! What looks at a running game: the searches for leaks and desyncs, the profile, the trace, the
//! chronicle, the debugger's probe, and values, object types and refusals in words.
//!
//! None of it is part of the game's state, or is saved or hashed. A game without it pays one test
//! for each call of a native. Only the debugger watches AI scripts too.
//!
//! It must not know a VM, which it sees through `runtime::engine`, nor any native by its name: what
//! it needs to know of one is an attribute on it.

mod chronicle;
pub mod debug;
mod desyncs;
mod gui_conditions;
mod inspect;
mod leaks;
mod lookup;
mod names;
mod object_types;
mod profile;
mod refusals;
mod trace;

use jass_parser::hir::NativeId;
use sim::{PlayerId, Time};

pub(crate) use self::chronicle::Chronicle;
pub use self::chronicle::{Happened, Happening};
pub(crate) use self::debug::Event;
pub use self::desyncs::{Capture, Effect, Letter, Link, LocalRead, Readings, Shared, Wiring};
pub use self::inspect::{Field, Reference};
pub(crate) use self::leaks::Casts;
pub use self::leaks::{Leak, Lost};
pub(crate) use self::lookup::{FoundTypes, Wanted};
pub use self::names::name_of_type;
pub(crate) use self::names::spell_integer;
pub use self::object_types::ObjectType;
pub use self::profile::Starter;
pub use self::refusals::Refused;
pub(crate) use self::refusals::{Attempt, Refusals};
pub(crate) use self::trace::Reached;
pub use self::trace::{Trace, TraceKind, TraceLine};
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Interrupt, Reason};
use crate::{Game, Settings};

/// The diagnostics that are on.
#[derive(Clone, Default)]
pub(crate) struct Diagnostics {
    makers: Option<leaks::Makers>,
    link: Option<Link>,
    probe: debug::Slot,
    starters: profile::Starters,
    tracer: Option<trace::Tracer>,
}

impl Diagnostics {
    pub(crate) fn new(settings: &Settings, now: Time) -> Option<Box<Self>> {
        let makers = settings.leaks.then(|| leaks::Makers::since(now));
        (settings.leaks || settings.profile).then(|| Box::new(Self { makers, ..Self::default() }))
    }
}

impl Game {
    /// Makes this game `player`'s machine, one of several. See [`Link`].
    pub fn set_link(&mut self, player: PlayerId, link: Link) {
        self.runtime.local.player = player;
        self.runtime.screens.note_link();
        self.runtime.engine.vary(link.rank, link.spared, self.runtime.state.initialised > 0);
        self.runtime.diagnostics.get_or_insert_default().link = Some(link);
    }

    /// Whose screen this is.
    pub fn local_player(&self) -> PlayerId {
        self.runtime.local.player
    }

    /// What [`Self::set_link`] set, with what it has noted since.
    pub fn link_mut(&mut self) -> Option<&mut Link> {
        self.runtime.link_mut()
    }
}

impl Runtime {
    pub(crate) fn link_mut(&mut self) -> Option<&mut Link> {
        self.diagnostics.as_mut()?.link.as_mut()
    }

    pub(crate) fn is_linked(&self) -> bool {
        self.diagnostics.as_ref().is_some_and(|diagnostics| diagnostics.link.is_some())
    }
}

impl Cx<'_> {
    #[inline(never)]
    pub(crate) fn call_watched(&mut self, native: NativeId) -> Result<u32, Interrupt> {
        if !self.probe(Event::Native(native)) {
            return Err(Reason::Interrupted.into());
        }
        if !self.runs_map_script() {
            return self.script.native_fn(native)(self);
        }
        let fresh = self.state.handles.next();
        if self.is_linked() && !self.is_studied() {
            return self.call_linked(native, fresh);
        }
        self.trace_call(native);
        let given = self.unit_argument(native);
        self.note_use(given);
        let result = match self.is_linked() {
            true => self.call_linked(native, fresh),
            false => self.script.native_fn(native)(self),
        };
        self.trace_return(native, result.as_ref().ok().copied());
        result.inspect(|&result| {
            // The triggers that the native has fired may have used other units meanwhile.
            self.note_use(self.unit_result(native, result).or(given));
            self.note_maker(native, result, fresh);
        })
    }

    /// Whether a trace, a chronicle or a search for leaks looks at the calls of natives.
    fn is_studied(&self) -> bool {
        let looks = |it: &Diagnostics| it.tracer.is_some() || it.makers.is_some();
        self.log.chronicle.is_some() || self.diagnostics.as_deref().is_some_and(looks)
    }

    fn runs_map_script(&self) -> bool {
        self.instances.running().is_none()
    }
}
