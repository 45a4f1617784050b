//! Makes a game one machine of several, for the search for desyncs.
//!
//! A linked game posts what the real one sends over the network, and its host delivers that to
//! every machine. It also keeps a trace of its effects: the calls that may change [`Shared`] state,
//! each as a digest that is free of handle and string ids. Machines with equal traces are in step,
//! so their states need to be compared only when the traces differ.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

use jass_parser::hir::{NativeId, Type};
use rustc_hash::{FxHashMap, FxHasher};
use sim::{PlayerId, Time, UnitId};

use super::readings::Reader;
use super::shared::counted_type;
use crate::api::input::Message;
use crate::api::storage::SyncedValue;
use crate::binding::{Bound, DesyncRole};
use crate::runtime::agenda::Task;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Interrupt, Place, Reason, Str};
use crate::runtime::entity::Entity;
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;
use crate::{Game, LuaVariation, Readings, Shared};

/// How many frames of its stack tell one call from another.
const TELLING_FRAMES: usize = 8;

/// One machine's end of the network, and its trace.
#[derive(Clone, Default)]
pub struct Link {
    /// Its effects, until the host takes them.
    pub effects: Vec<Effect>,
    /// What it has sent, until the host takes it.
    pub outbox: Vec<Letter>,
    /// How long each wait for a sound takes. A sound may play on one machine only, and the game
    /// has all agree. So the first machine to come to a wait adds it, for the host to pass on.
    pub waits: Vec<Time>,
    /// The effects to capture, by their numbers.
    pub wanted: BTreeSet<u64>,
    /// Those that were captured.
    pub captures: BTreeMap<u64, Capture>,
    /// A way in which its Lua is not to differ, whatever its rank.
    pub spared: Option<LuaVariation>,
    pub(crate) rank: u8,
    pub(super) reader: Reader,
    pub(super) count: u64,
    pub(super) made: BTreeMap<&'static str, u64>,
    waited: usize,
    /// The place of each object in the order of making, which machines agree on.
    serials: FxHashMap<u32, u64>,
    heights: FxHashMap<UnitId, u32>,
}

/// A call that may have changed the shared state.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    /// How many came before it on its machine.
    pub number: u64,
    /// A digest of the time, the native and its arguments.
    pub key: u64,
    /// A digest of its stack.
    pub place: u64,
}

/// An effect in full.
#[derive(Clone)]
pub struct Capture {
    /// When.
    pub time: Time,
    /// What was called.
    pub native: NativeId,
    /// Where, innermost call first.
    pub stack: Vec<Place>,
    /// The state before the call.
    pub before: Shared,
    /// The state after it.
    pub after: Shared,
}

/// Something that one machine tells all, itself included.
#[derive(Clone, Debug)]
pub struct Letter {
    sender: PlayerId,
    due: Time,
    content: Content,
}

/// Strings and handles have other ids on other machines.
#[derive(Clone, Debug)]
enum Content {
    Plain(Message),
    Click(u64),
    Data { prefix: Vec<u8>, data: Vec<u8> },
    Stored(SyncedValue),
}

impl Link {
    /// A machine. One whose `rank` is not 0 gets other values than the rest for the camera, the
    /// ground's height, the screen and what follows the game's language, as real machines do.
    pub fn new(rank: u8) -> Self {
        Self { rank, ..Self::default() }
    }

    /// Has it note the local values that it reads. The latest are those up to an effect.
    pub fn note_readings(&mut self, until: u64) {
        self.reader = Reader::Noting { readings: Readings::default(), until, count: 0 };
    }

    /// What it has noted.
    pub fn take_readings(&mut self) -> Readings {
        match std::mem::take(&mut self.reader) {
            Reader::Noting { readings, .. } => readings,
            _ => Readings::default(),
        }
    }

    /// Has it read these values in the place of its own.
    pub fn obey(&mut self, readings: Readings) {
        self.reader = Reader::Obeying(readings, BTreeMap::new());
    }

    /// The length that all machines give the next wait for a sound.
    pub(crate) fn agree(&mut self, own: Time) -> Time {
        self.waits.extend((self.waits.len() <= self.waited).then_some(own));
        self.waited += 1;
        self.waits.get(self.waited - 1).copied().unwrap_or(own)
    }

    /// An object from before the link, as from a save, has the same id everywhere.
    pub(super) fn serial(&self, handle: Handle) -> u64 {
        self.serials.get(&handle.id()).copied().unwrap_or(u64::MAX - u64::from(handle.id()))
    }
}

impl Game {
    /// Takes in what a machine has sent. Every machine must get the same letters in the same order,
    /// within the network's latency of 100 ms. A game cache takes its value at once, so that it is
    /// there when `TriggerSyncReady` returns.
    pub fn deliver(&mut self, Letter { sender, due, content }: &Letter) {
        self.enter(|cx| {
            let message = match content {
                Content::Plain(message) => message.clone(),
                Content::Stored(value) => return cx.state.caches.accept(value),
                Content::Data { prefix, data } => {
                    let mut intern = |text| cx.engine.intern(text).unwrap_or_default();
                    Message::Sync { prefix: intern(prefix), data: intern(data) }
                }
                Content::Click(serial) => {
                    let link =
                        cx.diagnostics.as_ref().and_then(|diagnostics| diagnostics.link.as_ref());
                    let mut all = cx.state.handles.iter::<Object>().map(|(handle, _)| handle);
                    let frame = all.find(|&it| link.is_some_and(|link| link.serial(it) == *serial));
                    drop(all);
                    let frame = frame.unwrap_or_default();
                    cx.state.handles.retain(frame);
                    Message::FrameClick(frame.cast())
                }
            };
            cx.state.agenda.push(*due, Task::Receive(*sender, Box::new(message)));
        });
    }

    /// Whether the script has taken this machine out of the game, as it does one player's.
    pub fn has_quit(&self) -> bool {
        self.runtime.state.ended
    }
}

impl Cx<'_> {
    /// Sends a message from the local player to every machine.
    pub(crate) fn post(&mut self, due: Time, message: Message) -> Option<()> {
        let content = match message {
            Message::Sync { prefix, data } => {
                Content::Data { prefix: self.text(prefix).into(), data: self.text(data).into() }
            }
            Message::FrameClick(frame) => {
                self.state.handles.release(frame);
                Content::Click(self.link_mut()?.serial(frame.cast()))
            }
            message => Content::Plain(message),
        };
        let sender = self.local.player;
        self.link_mut().map(|link| link.outbox.push(Letter { sender, due, content }))
    }

    /// Sends a value of a game cache to every machine.
    pub(crate) fn post_stored(&mut self, value: SyncedValue) -> Option<()> {
        let (sender, due, content) = (self.local.player, self.world.now(), Content::Stored(value));
        self.link_mut().map(|link| link.outbox.push(Letter { sender, due, content }))
    }

    /// Calls a native, and traces it. `fresh` is the id that the next object will get.
    pub(crate) fn call_linked(&mut self, id: NativeId, fresh: Handle) -> Result<u32, Interrupt> {
        let (&Bound { desync: role, only_reads, .. }, signature) =
            (self.script.native(id), self.script.declaration(id));
        if role == DesyncRole::Quiet && only_reads && !matches!(signature.returns, Type::Handle(_))
        {
            return self.call_alike(id);
        }
        let first = <Handle>::from_id(self.engine.argument(0));
        let number = self.link_mut().map_or(0, |link| link.count);
        let is_wanted = self.link_mut().is_some_and(|link| link.wanted.contains(&number));
        // It is not known beforehand whether a quiet native will be an effect. One that is runs no
        // code, so the state before it follows from the state after.
        let before =
            (is_wanted && role == DesyncRole::Effect).then(|| Shared::of(self.world, self));
        if role == DesyncRole::Effect {
            self.trace(self.digest_call(id));
        }
        let takes_handle =
            signature.params.first().is_some_and(|p| matches!(p.ty, Type::Handle(_)));
        let subject = self.get(first).filter(|it| takes_handle && !matches!(it, Object::Sound(_)));
        let subject = subject.and_then(counted_type);

        let result = match role {
            DesyncRole::Local(variation) => self.read_local(id, variation),
            DesyncRole::SetHeight | DesyncRole::GetHeight => self.keep_height(id, role, first),
            DesyncRole::Effect | DesyncRole::Quiet => self.call_alike(id),
        };

        let is_new = result == Ok(fresh.id()) && matches!(signature.returns, Type::Handle(_));
        let made = self.get(fresh).filter(|_| is_new).and_then(counted_type);
        let destroyed = subject.filter(|_| self.get(first).is_none());
        let time = self.world.now();
        let Some(link) = self.link_mut() else { return result };
        if let Some(ty) = made {
            *link.made.entry(ty).or_default() += 1;
            link.serials.insert(fresh.id(), link.made.values().sum());
        }
        // Code that a quiet native ran may have destroyed its argument, and was traced itself.
        let is_own =
            role != DesyncRole::Effect && link.count == number && made.or(destroyed).is_some();
        if is_own {
            let mut hasher = FxHasher::default();
            (time, made, destroyed).hash(&mut hasher);
            self.trace(hasher.finish());
        }
        if is_wanted
            && (is_own || role == DesyncRole::Effect)
            && let Some(after) = Shared::of(self.world, self)
        {
            let before = before.flatten().unwrap_or_else(|| after.clone().undo(made, destroyed));
            let capture = Capture { time, native: id, stack: self.stack(), before, after };
            self.link_mut().map(|link| link.captures.insert(number, capture));
        }
        result
    }

    /// Calls a native that does the same on every machine.
    #[inline(always)]
    fn call_alike(&mut self, id: NativeId) -> Result<u32, Interrupt> {
        match self.script.native_fn(id)(self) {
            // An assertion about the screen can fail on one machine alone. It is in that one's
            // log, and to end its thread there would be a desync of the scenario's making.
            Err(Interrupt::Abort(Reason::Stopped)) => Ok(0),
            result => result,
        }
    }

    fn trace(&mut self, key: u64) {
        let mut hasher = FxHasher::default();
        let sites = self.call_sites();
        sites.take(TELLING_FRAMES).for_each(|site| site.hash(&mut hasher));
        if let Some(link) = self.link_mut() {
            link.effects.push(Effect { number: link.count, key, place: hasher.finish() });
            link.count += 1;
        }
    }

    fn keep_height(
        &mut self,
        id: NativeId,
        role: DesyncRole,
        unit: Handle,
    ) -> Result<u32, Interrupt> {
        let (unit, height) = (self.get(unit.cast::<UnitId>()).copied(), self.engine.argument(1));
        let kept = unit.zip(self.link_mut()).and_then(|(unit, link)| match role {
            DesyncRole::SetHeight => link.heights.insert(unit, height).or(Some(0)),
            _ => link.heights.get(&unit).copied(),
        });
        kept.map_or_else(|| self.script.native_fn(id)(self), Ok)
    }

    fn digest_call(&self, id: NativeId) -> u64 {
        let mut hasher = FxHasher::default();
        let link = self.diagnostics.as_ref().and_then(|diagnostics| diagnostics.link.as_ref());
        (self.world.now(), id).hash(&mut hasher);
        for (index, param) in self.script.declaration(id).params.iter().enumerate() {
            let cell = self.engine.argument(index);
            let handle = <Handle>::from_id(cell);
            let mut points = |points: &[sim::geometry::Point]| {
                points.iter().for_each(|at| [at.x, at.y].map(f32::to_bits).hash(&mut hasher));
            };
            match (param.ty, self.get(handle)) {
                (Type::String, _) => self.text(Str(cell)).hash(&mut hasher),
                (Type::Handle(_), Some(&Object::Location(at))) => points(&[at]),
                (Type::Handle(_), Some(Object::Rect(rect))) => points(&[rect.min, rect.max]),
                (Type::Handle(_), Some(Object::Group(group))) => {
                    group.units().for_each(|unit| unit.hash(&mut hasher))
                }
                // What these hold is a note of the script's, until a call brings it into the world.
                (
                    Type::Handle(_),
                    Some(it @ (Object::FogModifier(_) | Object::ItemPool(_) | Object::UnitPool(_))),
                ) => format!("{it:?}").hash(&mut hasher),
                (Type::Handle(_), Some(object)) => match Entity::of(object) {
                    Some(entity) => entity.hash(&mut hasher),
                    None => link.map(|link| link.serial(handle)).hash(&mut hasher),
                },
                (Type::Handle(_), None) if self.state.handles.has_ended(handle) => {}
                _ => cell.hash(&mut hasher),
            }
        }
        hasher.finish()
    }
}

impl Shared {
    /// This state as it was before a handle was made or destroyed.
    fn undo(mut self, made: Option<&'static str>, destroyed: Option<&'static str>) -> Self {
        for counts in [&mut self.made, &mut self.living] {
            if let Some(count) = made.and_then(|ty| counts.get_mut(ty)) {
                *count -= 1;
            }
        }
        if let Some(ty) = destroyed {
            *self.living.entry(ty).or_default() += 1;
        }
        self
    }
}
