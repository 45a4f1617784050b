//! What a native can reach: the world, and the script's side of the game.
//!
//! The two are borrowed apart, so that the world can be lent to the simulation while the rest
//! stands by as its hooks, and come back together inside each event.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use computer::Census;
use formats::Rawcode;
use jass_parser::Signature;
use jass_parser::hir::NativeId;
use serde::{Deserialize, Serialize};
use sim::{
    DestructableId, Gap, Hooks, ItemId, Overflow, PlayerId, Queue, Sim, Time, UnitId, World,
};

use crate::Script;
use crate::api::ai::Computers;
use crate::api::fog_and_visibility::FogAnchors;
use crate::api::game::Flow;
use crate::api::storage::{Caches, Disk, SaveWriter};
use crate::api::testing::{Awaited, Each};
use crate::api::triggers::{Conditions, DestroyedOperators, Run, Trigger};
use crate::api::ui::Local;
use crate::diagnostics::{Diagnostics, FoundTypes, Refusals};
use crate::runtime::agenda::Task;
use crate::runtime::engine::{Engine, Instances, Interrupt, Reason, Str};
use crate::runtime::entity::Exposed;
use crate::runtime::events::{Listeners, Occurrence, Registration};
use crate::runtime::handles::{Handle, Handles};
use crate::runtime::input::Input;
use crate::runtime::limits::Usage;
use crate::runtime::log::{GapKind, Log};
use crate::runtime::screens::Screens;
use crate::runtime::threads::Progress;

/// The receiver of every native.
pub(crate) struct Cx<'a> {
    pub(crate) world: &'a mut World,
    /// The script that is running: the map's, or a computer player's.
    pub(crate) script: &'a Script,
    /// The native that was called last.
    pub(crate) native: NativeId,
    runtime: &'a mut Runtime,
}

/// All of a game but its world.
#[derive(Clone)]
pub(crate) struct Runtime {
    pub(crate) script: Arc<Script>,
    /// The engine of the script that is running.
    pub(crate) engine: Engine,
    pub(crate) instances: Instances,
    /// The count of the running AI script's units, kept until anything may have changed it.
    pub(crate) census: Option<Census>,
    pub(crate) state: State,
    pub(crate) local: Local,
    pub(crate) inputs: Queue<Input>,
    pub(crate) exposed: Exposed,
    pub(crate) context: Context,
    pub(crate) log: Log,
    pub(crate) disk: Option<Arc<dyn Disk>>,
    pub(crate) save_writer: Option<Arc<dyn SaveWriter>>,
    /// See [`Settings::follows`](crate::Settings::follows).
    pub(crate) follows: bool,
    pub(crate) foreground: Progress,
    pub(crate) interrupt: Arc<AtomicBool>,
    pub(crate) usage: Usage,
    pub(crate) diagnostics: Option<Box<Diagnostics>>,
    pub(crate) refusals: Refusals,
    pub(crate) screens: Screens,
    pub(crate) found_types: FoundTypes,
}

/// The script's share of the synchronised state, which is saved and hashed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub(crate) handles: Handles,
    pub(crate) agenda: Queue<Task>,
    /// For each region event that is deferred, the crossings that have come since.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) crossings: BTreeMap<Handle<Registration>, Vec<Occurrence>>,
    pub(crate) listeners: Listeners,
    pub(crate) conditions: Conditions,
    #[serde(skip_serializing_if = "DestroyedOperators::is_empty")]
    pub(crate) destroyed_operators: DestroyedOperators,
    pub(crate) caches: Caches,
    pub(crate) hashtables: u32,
    /// Whether `StringHash` goes by bytes whatever the patch. It does in a game that began in save
    /// format 1, whose hashtables have such keys.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) hashes_bytes: bool,
    #[serde(skip_serializing_if = "FogAnchors::is_empty")]
    pub(crate) fog_anchors: FogAnchors,
    pub(crate) flow: Flow,
    pub(crate) computers: Computers,
    /// `None` until a test or its `setup` starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) each: Option<Each>,
    /// How many of the script's files have had their globals initialised.
    #[serde(skip)]
    pub(crate) initialised: usize,
    /// Whether the script has ended the game.
    pub(crate) ended: bool,
}

/// What the running thread's event responses read. It is all default between events.
#[derive(Clone, Debug, Default)]
pub(crate) struct Context {
    pub(crate) may_wait: bool,
    /// Whether the map's globals are being set, when the game has no orders and makes no units
    /// (jassdoc, pjass).
    pub(crate) is_too_early: bool,
    /// Whether the loading screen is up, which it is until `main` has returned or begun to wait.
    pub(crate) is_loading: bool,
    /// When the thread that is falling asleep will wake.
    pub(crate) wake_at: Time,
    /// What must hold by then for it to go on.
    pub(crate) awaited: Option<Awaited>,
    /// How many preload files have been started since the outermost one that is running, with it.
    pub(crate) preload_files: u32,
    /// The runs of triggers' actions that are under way, outermost first.
    pub(crate) runs: Vec<Run>,
    pub(crate) trigger: Handle<Trigger>,
    pub(crate) event: Occurrence,
    pub(crate) enum_player: Option<PlayerId>,
    pub(crate) filter_player: Option<PlayerId>,
    pub(crate) enum_unit: Option<UnitId>,
    pub(crate) filter_unit: Option<UnitId>,
    pub(crate) enum_destructable: Option<DestructableId>,
    pub(crate) filter_destructable: Option<DestructableId>,
    pub(crate) enum_item: Option<ItemId>,
    pub(crate) filter_item: Option<ItemId>,
}

impl Runtime {
    /// Whether running threads are to end, because the game is halted or the user says so.
    #[inline]
    pub(crate) fn is_stopped(&self) -> bool {
        self.usage.is_halted || self.interrupt.load(Ordering::Relaxed)
    }

    /// Joins this with its world for the length of `body`.
    pub(crate) fn enter<T>(&mut self, world: &mut World, body: impl FnOnce(&mut Cx<'_>) -> T) -> T {
        let ai = self.instances.running().and_then(|player| self.instances.script(player));
        let script = Arc::clone(ai.unwrap_or(&self.script));
        body(&mut Cx { world, script: &script, native: NativeId(0), runtime: self })
    }
}

impl<'a> Cx<'a> {
    /// Runs a native on the arguments that the engine has laid out.
    #[inline(always)]
    pub(crate) fn run_native(&mut self, native: NativeId) -> Result<u32, Interrupt> {
        if self.must_stop() {
            return Err(Reason::Interrupted.into());
        }
        self.native = native;
        if self.diagnostics.is_some() {
            return self.call_watched(native);
        }
        self.script.native_fn(native)(self)
    }

    /// How the script declares the running native.
    #[inline]
    pub(crate) fn declaration(&self) -> &'a Signature {
        self.script.declaration(self.native)
    }

    /// The world, for an operation that can fire events.
    pub(crate) fn sim(&mut self) -> Sim<'_> {
        self.census = None;
        Sim::new(self.world, self.runtime)
    }

    /// Runs `body` under the script whose engine is now in place.
    pub(crate) fn reenter<T>(&mut self, body: impl FnOnce(&mut Cx<'_>) -> T) -> T {
        self.runtime.enter(self.world, body)
    }

    /// Counts work that the running script causes outside its engine, in operations that take as
    /// long. It is the account that the simulation charges too.
    #[inline]
    pub(crate) fn charge(&mut self, work: u64) {
        self.runtime.effort(work, self.world.now());
    }

    /// The map's script, whichever is running.
    pub(crate) fn map_script(&self) -> &Arc<Script> {
        &self.runtime.script
    }

    /// Runs `body` with one part of the context set to `value`.
    #[inline]
    pub(crate) fn with<V, T>(
        &mut self,
        part: impl Fn(&mut Context) -> &mut V,
        value: V,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(part(&mut self.context), value);
        let result = body(self);
        *part(&mut self.context) = outer;
        result
    }

    /// The bytes of a string, with null as empty.
    #[inline]
    pub(crate) fn text(&self, string: Str) -> &[u8] {
        self.engine.text(string)
    }

    /// The bytes of a string, or of the map's text that it names as `TRIGSTR_n`.
    pub(crate) fn localized(&self, string: Str) -> &[u8] {
        self.map_script().trigger_strings().resolve(self.text(string))
    }
}

impl Deref for Cx<'_> {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        self.runtime
    }
}

impl DerefMut for Cx<'_> {
    fn deref_mut(&mut self) -> &mut Runtime {
        self.runtime
    }
}

impl Hooks for Runtime {
    fn event(&mut self, world: &mut World, event: sim::Event) {
        if let sim::Event::Unit { kind, .. } = event
            && !self.hears(kind)
        {
            return;
        }
        self.enter(world, |cx| {
            cx.chronicle_event(event);
            cx.trace_world_event(event);
            cx.on_world_event(event);
        });
    }

    fn unimplemented(&mut self, gap: Gap) {
        let kind = match gap {
            Gap::Ability(_) => GapKind::Ability,
            Gap::Order(_) => GapKind::Order,
        };
        self.log.reach(kind, &gap.name());
    }

    fn approximate(&mut self, code: Rawcode) {
        self.log.approximate(GapKind::Ability, &String::from_utf8_lossy(&code.bytes()));
    }

    fn overflow(&mut self, limit: Overflow, now: Time) {
        let reason = match limit {
            Overflow::Units => Reason::UnitLimit,
            Overflow::Wakeups => Reason::WakeLimit,
        };
        self.halt(reason, now);
    }

    #[inline]
    fn effort(&mut self, work: u64, now: Time) {
        if let Err(reason) = self.engine.charge(work) {
            self.halt(reason, now);
        }
    }
}
