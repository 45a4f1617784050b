//! Units: one plain record each, with a file here for each side of it.
//!
//! A unit stores only what its type does not say. Everything that alters it for a while (a
//! script's setting, an ability, a buff, an item, being inside something) is a modifier under the
//! name of its [`Source`], and stats and [`Status`] are worked out from those. So effects come and
//! go in any order without undoing each other, and one routine (`Sim::modify`) brings life, food,
//! pathing and orders into line after any change.

mod alarm;
mod cargo;
mod create;
mod death;
mod drift;
mod edits;
mod hero;
mod modifier;
mod owner;
mod place;
mod placed;
mod portal;
mod proper_name;
mod rescue;
mod room;
mod search;
mod sleep;
mod stat;
mod tally;
mod turn;
mod vitals;
mod walk;
mod walkers;

use std::collections::{BTreeMap, BTreeSet};

use formats::Rawcode;
use serde::{Deserialize, Serialize};

pub use alarm::Alarm;
pub use create::NewUnit;
pub use death::Phase;
pub use edits::TypeEdit;
pub use hero::Hero;
pub use modifier::{Effect, Keep, Source, Status};
pub use placed::PlacedUnits;
pub use portal::WayGate;
pub(crate) use portal::sync_portals;
pub(crate) use rescue::Rescues;
pub(crate) use search::Index;
pub use stat::{Stat, UpgradeStat, WeaponSlot, WeaponStat};
pub use tally::Counted;
pub use vitals::Vital;

use crate::combat::CombatState;
use crate::data::{Classes, Kind, UnitType};
use crate::order::Orders;
use crate::pathing::MoveType;
use crate::{AttachError, GameData, Id, PlayerId, Time, World};

/// Names a unit.
pub type UnitId = Id<Unit>;

/// A unit, a building or a hero, living or dead.
#[derive(Clone, Debug, Serialize, Deserialize)]
// What every search and step reads comes first, so that it shares a few lines of the cache.
#[repr(C)]
pub struct Unit {
    #[serde(default)]
    modifiers: Vec<modifier::Modifier>,
    kind: Kind<UnitType>,
    /// The union of the modifiers' statuses.
    #[serde(skip)]
    status: Status,
    owner: PlayerId,
    phase: Phase,
    /// Removed in this instant.
    #[serde(default)]
    pending_removal: bool,
    /// Its type's classes, as scripts have changed them.
    pub classes: Classes,
    place: place::Place,
    #[serde(default)]
    walk: walk::Walk,
    /// What it is building, training or researching.
    #[serde(default)]
    pub(crate) production: Option<Box<crate::economy::Production>>,
    #[serde(default)]
    pub(crate) abilities: crate::spell::ability::Abilities,
    #[serde(default)]
    alarms: Vec<(Alarm, alarm::Pending)>,
    #[serde(default)]
    pub(crate) orders: Orders,
    #[serde(default)]
    pub(crate) combat: CombatState,
    #[serde(default)]
    hero: Option<Hero>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) buffs: Vec<crate::Buff>,
    /// Orders units by age.
    born: u64,
    #[serde(default)]
    cargo: cargo::Cargo,
    vitals: vitals::Vitals,
    #[serde(default)]
    food: owner::Food,
    /// The gold mine that this building stands on, and whose gold it draws.
    #[serde(default)]
    pub(crate) covers: Option<UnitId>,
    /// What it carries as a worker, and where from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) harvesting: Option<Box<crate::economy::harvest::Harvesting>>,
    /// What it carries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) inventory: Option<Box<crate::item::Inventory>>,
    /// What it has in stock, as a shop.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shop: Option<Box<crate::item::Shop>>,
    /// What scripts keep on it.
    #[serde(default)]
    pub script_data: ScriptData,
}

/// What scripts set on a unit, mostly to read it back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ScriptData {
    /// Its custom value.
    pub user_data: i32,
    /// A name in place of its type's, as a script's bytes.
    pub name: Option<Vec<u8>>,
    /// The type that it looks like.
    pub skin: Option<Rawcode>,
    /// The tags that its abilities have set for its animations, such as `alternate`.
    pub animation_properties: BTreeSet<String>,
    /// How many more times scripts have stunned it than released it.
    pub stuns: i32,
    /// Whether it leaves no body.
    pub explodes: bool,
    /// Whether its body goes as soon as it has fallen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) dissolves: bool,
    /// Whether attacks on it raise no alarm.
    pub ignores_alarm: bool,
    /// Whether, as a creep, it has been told not to guard its post.
    pub leaves_post: bool,
    /// Who may rescue it, or may not, whatever the alliances say.
    pub(crate) rescuers: BTreeMap<PlayerId, bool>,
    /// When it was made rescuable.
    #[serde(skip_serializing_if = "is_start")]
    pub(crate) rescuable_since: Time,
    /// How near a rescuer must come.
    pub(crate) rescue_range: Option<f32>,
    /// The owner that it had when it was last rescued.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rescued_from: Option<PlayerId>,
    /// Whether it sleeps by day too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub always_sleepy: bool,
    /// Where it led as a Way Gate, while it is without that ability.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gate_destination: Option<crate::geometry::Point>,
    /// How it differs from its type.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edits: Vec<TypeEdit>,
}

fn is_start(time: &Time) -> bool {
    *time == Time::ZERO
}

impl Unit {
    /// Its type.
    pub fn kind(&self) -> &Kind<UnitType> {
        &self.kind
    }

    /// Its owner.
    pub fn owner(&self) -> PlayerId {
        self.owner
    }

    /// Whether it was made before [`World::stamp`] gave this.
    pub(crate) fn is_older_than(&self, stamp: u64) -> bool {
        self.born < stamp
    }

    /// Its level: a hero's own, or else its type's.
    pub fn level(&self) -> i32 {
        self.hero.as_ref().map_or(self.kind.level, Hero::level)
    }

    /// Whether it is a building now. An uprooted Ancient is not.
    pub fn is_structure(&self) -> bool {
        self.kind.is_building && !self.has(Status::UPROOTED)
    }

    /// Whether it is in the air.
    pub fn is_flying(&self) -> bool {
        self.kind.move_type == MoveType::Fly
    }

    pub(crate) fn attach(&mut self, data: &GameData) -> Result<(), AttachError> {
        self.kind.attach("unit", |id| data.unit_type(id))?;
        self.redo_edits();
        self.status = self.granted_status();
        self.abilities.change(|all| all.iter_mut().try_for_each(|ability| ability.attach(data)))
    }
}

impl World {
    /// The unit, unless it is gone. It may be dead.
    #[inline]
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.get(id)
    }

    /// The unit, to change its public fields.
    #[inline]
    pub fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.units.get_mut(id)
    }

    /// The unit, if it is alive.
    #[inline]
    pub fn living(&self, id: UnitId) -> Option<&Unit> {
        self.unit(id).filter(|unit| unit.is_alive())
    }
}
