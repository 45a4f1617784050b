//! Handles for things that the world owns.
//!
//! The world knows nothing of handles. A unit gets one when a script first sees it, as in the game,
//! and keeps it until the world says that the unit is gone.

use std::collections::BTreeSet;

use formats::Rawcode;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use sim::{Caster, DestructableId, ItemId, PlayerId, RegionId, UnitId, World};

use crate::binding::{Argument, Return};
use crate::runtime::cx::Cx;
use crate::runtime::engine::Interrupt;
use crate::runtime::events::Subject;
use crate::runtime::handles::{Handle, Handles};
use crate::runtime::object::{Kind, Object};

/// Declares [`Entity`], and lets natives take and return its ids. Each is in [`Object`] too.
macro_rules! entities {
    ($($variant:ident($ty:ty) exists |$world:pat_param, $id:pat_param| $exists:expr,)*) => {
        /// Something of the world that scripts can hold.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Entity {
            $($variant($ty),)*
        }

        impl Entity {
            pub(crate) fn of(object: &Object) -> Option<Self> {
                match *object {
                    $(Object::$variant(id) => Some(Self::$variant(id)),)*
                    _ => None,
                }
            }

            fn exists(self, world: &World) -> bool {
                match (self, world) {
                    $((Self::$variant($id), $world) => $exists,)*
                }
            }

            pub(crate) fn object(self) -> Object {
                match self {
                    $(Self::$variant(id) => Object::$variant(id),)*
                }
            }
        }

        $(impl From<$ty> for Entity {
            fn from(id: $ty) -> Self {
                Self::$variant(id)
            }
        }

        impl Argument for $ty {
            const TYPE: &'static str = <$ty as Kind>::TYPE;

            #[inline]
            fn read(cx: &Cx<'_>, cell: u32) -> Option<Self> {
                cx.get(Handle::<$ty>::from_id(cell)).copied()
            }
        }

        impl Return for $ty {
            const TYPE: &'static str = <$ty as Kind>::TYPE;

            fn write(self, cx: &mut Cx<'_>) -> Result<u32, Interrupt> {
                cx.handle_of(self).write(cx)
            }
        })*
    };
}

entities! {
    Ability(Caster) exists |world, id| world.ability(id).is_some(),
    Destructable(DestructableId) exists |world, id| world.destructable(id).is_some(),
    Item(ItemId) exists |world, id| world.item(id).is_some(),
    Player(PlayerId) exists |_, _| true,
    Region(RegionId) exists |world, id| world.region(id).is_some(),
    Unit(UnitId) exists |world, id| world.unit(id).is_some(),
}

/// The handle of each entity that has one. It follows from the handle table, and is not saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exposed {
    handles: FxHashMap<Entity, Handle>,
    /// Those of units again, by slot, since filters ask for them all the time.
    units: Vec<Option<(UnitId, Handle)>>,
    /// The abilities among them, in order, to find those of a unit that is gone.
    abilities: BTreeSet<Caster>,
}

impl Exposed {
    pub(crate) fn of(handles: &Handles) -> Self {
        let entities = handles.iter().filter_map(|(id, object)| Some((Entity::of(object)?, id)));
        let mut exposed = Self::default();
        entities.for_each(|(entity, handle)| exposed.insert(entity, handle));
        exposed
    }

    /// The handle of an entity; null if no script has seen it.
    pub(crate) fn handle(&self, entity: Entity) -> Handle {
        self.handles.get(&entity).copied().unwrap_or_default()
    }

    fn insert(&mut self, entity: Entity, handle: Handle) {
        self.handles.insert(entity, handle);
        if let Entity::Ability(caster) = entity {
            self.abilities.insert(caster);
        } else if let Entity::Unit(id) = entity {
            self.units.resize(self.units.len().max(id.index() + 1), None);
            self.units[id.index()] = Some((id, handle));
        }
    }

    fn remove(&mut self, entity: Entity) -> Option<Handle> {
        if let Entity::Ability(caster) = entity {
            self.abilities.remove(&caster);
        } else if let Entity::Unit(id) = entity
            && let Some(slot) = self.units.get_mut(id.index())
        {
            slot.take_if(|&mut (held, _)| held == id);
        }
        self.handles.remove(&entity)
    }

    fn first_ability(&self, unit: UnitId) -> Option<Caster> {
        let first = self.abilities.range(Caster { unit, ability: Rawcode::NONE }..).next();
        first.copied().filter(|caster| caster.unit == unit)
    }
}

impl Cx<'_> {
    /// The handle of an entity; null if it is gone.
    #[inline]
    pub(crate) fn handle_of(&mut self, entity: impl Into<Entity>) -> Handle {
        let entity = entity.into();
        if let Entity::Unit(id) = entity
            && let Some(&Some((held, handle))) = self.exposed.units.get(id.index())
            && held == id
        {
            return handle;
        }
        self.find_or_make_handle(entity)
    }

    fn find_or_make_handle(&mut self, entity: Entity) -> Handle {
        match self.exposed.handles.get(&entity) {
            Some(&handle) => handle,
            None if entity.exists(self.world) => {
                let handle = self.create(entity.object());
                self.exposed.insert(entity, handle);
                handle
            }
            None => Handle::NULL,
        }
    }

    /// Ends the handle of an entity that is gone, and the events that are registered on it.
    pub(crate) fn forget(&mut self, entity: impl Into<Entity>) {
        let entity = entity.into();
        if let Entity::Unit(unit) = entity {
            while let Some(ability) = self.exposed.first_ability(unit) {
                self.forget(ability);
            }
        }
        self.local.fields.remove(&entity);
        self.local.animation_tags.remove(&entity);
        if let Some(handle) = self.exposed.remove(entity) {
            self.state.handles.destroy(handle);
            self.drop_events_of(Subject::Entity(entity));
        }
    }
}
