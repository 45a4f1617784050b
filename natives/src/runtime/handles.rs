//! The table of script handles.
//!
//! As in the game, all objects share one range of ids from 0x100000, and an id is counted: it is
//! given out again only once its object is destroyed and no variable or container holds it. That
//! happens between instants, so within one a handle never changes its meaning, and a native can
//! hold handles across a callback. State that keeps a handle for longer must `retain` it.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::runtime::cx::Cx;
use crate::runtime::engine::Site;
use crate::runtime::object::{Kind, Object};

const FIRST_ID: u32 = 0x10_0000;
const MAX_HANDLES: usize = 1 << 23;

/// A handle that a script says is a `T`. It may be null, destroyed or of another type.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Handle<T = Object>(u32, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Handle<T> {
    pub(crate) const NULL: Self = Self::from_id(0);

    #[inline]
    pub(crate) const fn from_id(id: u32) -> Self {
        Self(id, PhantomData)
    }

    #[inline]
    pub(crate) fn id(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) fn is_null(self) -> bool {
        self.0 == 0
    }

    /// The same handle, as another type.
    pub(crate) fn cast<U>(self) -> Handle<U> {
        Handle::from_id(self.0)
    }

    /// Its place in the table, if it is less than the table's length.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.wrapping_sub(FIRST_ID) as usize
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Handle<T> {}
impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Default for Handle<T> {
    fn default() -> Self {
        Self::NULL
    }
}
impl<T> Eq for Handle<T> {}
impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Ord for Handle<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}
impl<T> PartialOrd for Handle<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
impl<T> std::fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Handles {
    slots: Vec<Slot>,
    /// Ids to give out again, from the end.
    free: Vec<Handle>,
    /// Ids that may have become free in this instant.
    dying: Vec<Handle>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Slot {
    object: Object,
    references: u32,
    /// The call in the map's own script that made it.
    #[serde(skip)]
    origin: Option<Site>,
}

impl Default for Handles {
    fn default() -> Self {
        // The game has used the first id before any script runs (MirrorImaged).
        let taken = Slot { object: Object::Destroyed, references: 1, origin: None };
        Self { slots: vec![taken], free: Vec::new(), dying: Vec::new() }
    }
}

impl Handles {
    pub(crate) fn is_full(&self) -> bool {
        self.free.is_empty() && self.slots.len() >= MAX_HANDLES
    }

    #[inline]
    pub(crate) fn get<T: Kind>(&self, handle: Handle<T>) -> Option<&T> {
        T::inside(&self.slots.get(handle.index())?.object)
    }

    #[inline]
    pub(crate) fn get_mut<T: Kind>(&mut self, handle: Handle<T>) -> Option<&mut T> {
        T::inside_mut(&mut self.slots.get_mut(handle.index())?.object)
    }

    /// How many ids have been given out.
    pub(crate) fn len(&self) -> usize {
        self.slots.len()
    }

    /// The id that the next object will get.
    pub(crate) fn next(&self) -> Handle {
        self.free.last().copied().unwrap_or(Handle::from_id(FIRST_ID + self.slots.len() as u32))
    }

    /// The ids whose objects have ended, and that are still referenced.
    pub(crate) fn ended_but_held(&self) -> impl Iterator<Item = Handle> {
        let slots = (FIRST_ID..).map(Handle::from_id).zip(&self.slots).skip(1);
        let is_held = |slot: &Slot| slot.references > 0 && matches!(slot.object, Object::Destroyed);
        slots.filter(move |(_, slot)| is_held(slot)).map(|(handle, _)| handle)
    }

    /// Whether an id has been an object's, and is none's now.
    pub(crate) fn has_ended(&self, handle: Handle) -> bool {
        self.slots.get(handle.index()).is_some_and(|slot| slot.object.type_index().is_none())
    }

    /// Every living object, in the order of ids.
    pub(crate) fn iter<T: Kind>(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        let slots = (FIRST_ID..).map(Handle::from_id).zip(&self.slots);
        slots.filter_map(|(handle, slot)| Some((handle, T::inside(&slot.object)?)))
    }

    /// The call in the map's own script that made a handle, unless that was before a load.
    pub(crate) fn origin(&self, handle: Handle) -> Option<Site> {
        self.slots.get(handle.index())?.origin
    }

    /// Ends an object, and returns it. Its id stays taken while it is referenced.
    pub(crate) fn destroy<T: Kind>(&mut self, handle: Handle<T>) -> Option<T> {
        self.get(handle)?;
        self.dying.push(handle.cast());
        T::out_of(std::mem::replace(&mut self.slots[handle.index()].object, Object::Destroyed))
    }

    #[inline]
    pub(crate) fn retain<T>(&mut self, handle: Handle<T>) {
        if let Some(slot) = self.slots.get_mut(handle.index()) {
            slot.references = slot.references.saturating_add(1);
        }
    }

    #[inline]
    pub(crate) fn release<T>(&mut self, handle: Handle<T>) {
        if let Some(slot) = self.slots.get_mut(handle.index()) {
            slot.references = slot.references.saturating_sub(1);
            if slot.is_dead() {
                self.dying.push(handle.cast());
            }
        }
    }

    /// Frees the ids that died in this instant. The last batch to be freed is used first, from its
    /// lowest id up (MirrorImaged). Returns them.
    pub(crate) fn recycle(&mut self) -> &[Handle] {
        let earlier = self.free.len();
        self.dying.sort_unstable();
        while let Some(handle) = self.dying.pop() {
            if let Some(slot) = self.slots.get_mut(handle.index()).filter(|slot| slot.is_dead()) {
                slot.object = Object::Free;
                self.free.push(handle);
            }
        }
        &self.free[earlier..]
    }

    fn insert(&mut self, object: Object, origin: Option<Site>) -> Handle {
        if self.is_full() {
            return Handle::NULL;
        }
        let reused = self.free.pop().and_then(|id| Some((id, self.slots.get_mut(id.index())?)));
        if let Some((handle, slot)) = reused {
            // An id that was cast from an integer can have been referenced while it was free.
            (slot.object, slot.origin) = (object, origin);
            return handle;
        }
        self.slots.push(Slot { object, references: 0, origin });
        Handle::from_id(FIRST_ID + self.slots.len() as u32 - 1)
    }
}

impl Slot {
    fn is_dead(&self) -> bool {
        self.references == 0 && matches!(self.object, Object::Destroyed)
    }
}

impl Cx<'_> {
    /// Gives an object a handle. At the limit that is null, and returning it aborts the thread.
    pub(crate) fn create<T: Kind>(&mut self, object: T) -> Handle<T> {
        let origin = self.own_call_site().filter(|_| self.instances.running().is_none());
        self.state.handles.insert(object.into_object(), origin).cast()
    }

    /// The object behind a handle, if it is a living `T`.
    #[inline]
    pub(crate) fn get<T: Kind>(&self, handle: Handle<T>) -> Option<&T> {
        self.state.handles.get(handle)
    }

    #[inline]
    pub(crate) fn get_mut<T: Kind>(&mut self, handle: Handle<T>) -> Option<&mut T> {
        self.state.handles.get_mut(handle)
    }

    /// Ends an object, and the events that are registered on it.
    pub(crate) fn destroy<T: Kind>(&mut self, handle: Handle<T>) -> Option<T> {
        let object = self.state.handles.destroy(handle)?;
        self.drop_events_of(crate::runtime::events::Subject::Object(handle.cast()));
        Some(object)
    }
}
