//! Modifiers: everything that makes a unit differ from its type, filed by where it came from.

use bitflags::bitflags;
use formats::Rawcode;
use serde::{Deserialize, Serialize};

use crate::data::DefenseType;
use crate::{Sim, Stat, Unit, UnitId};

bitflags! {
    /// Conditions of a unit. One holds while any source grants it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Status: u64 {
        /// Off the map: not seen, not found by place, in nobody's way.
        const HIDDEN = 1 << 0;
        /// Its orders, regeneration and timed effects stand still.
        const PAUSED = 1 << 1;
        /// Its orders stand still.
        const STUNNED = 1 << 2;
        /// Takes no damage.
        const INVULNERABLE = 1 << 3;
        /// Inside or under something. It reads as hidden, paused and invulnerable and takes no
        /// orders, but what it is doing goes on.
        const INSIDE = 1 << 4;
        /// Cannot be selected, hit or found by place, and is in nobody's way.
        const LOCUST = 1 << 5;
        /// Obeys no pathing and blocks nothing.
        const NO_PATHING = 1 << 6;
        /// Passes through other units, but not through the terrain.
        const NO_COLLISION = 1 << 7;
        /// Under construction: makes no food and meets no requirement.
        const UNFINISHED = 1 << 8;
        /// Being upgraded to another type of building.
        const UPGRADING = 1 << 48;
        /// Being unsummoned: its queue stands still, and it cannot be repaired.
        const UNSUMMONING = 1 << 56;
        /// Cannot be repaired.
        const BEYOND_REPAIR = 1 << 41;
        /// A corpse that someone is using.
        const RESERVED = 1 << 57;
        /// Its own mana comes back only at night.
        const NIGHT_MANA = 1 << 58;
        /// Uses no food.
        const FOODLESS = 1 << 9;
        /// A building that is walking about.
        const UPROOTED = 1 << 10;
        /// Asleep.
        const SLEEPING = 1 << 11;
        /// Stays awake at night, whatever its type says.
        const SLEEPLESS = 1 << 12;
        /// Its timed life stands still.
        const TIMED_LIFE_HELD = 1 << 13;
        /// Its body does not decay.
        const DECAY_HELD = 1 << 14;
        /// `UNIT_TYPE_ETHEREAL`.
        const ETHEREAL = 1 << 15;
        /// `UNIT_TYPE_MAGIC_IMMUNE`.
        const MAGIC_IMMUNE = 1 << 16;
        /// `UNIT_TYPE_RESISTANT`.
        const RESISTANT = 1 << 17;
        /// `UNIT_TYPE_SNARED`.
        const SNARED = 1 << 18;
        /// `UNIT_TYPE_POISONED`.
        const POISONED = 1 << 19;
        /// `UNIT_TYPE_PLAGUED`.
        const PLAGUED = 1 << 20;
        /// `UNIT_TYPE_POLYMORPHED`.
        const POLYMORPHED = 1 << 21;
        /// A copy of another unit.
        const ILLUSION = 1 << 22;
        /// Cannot use its weapons.
        const DISARMED = 1 << 40;
        /// Seen only by those who share its sight or detect it.
        const INVISIBLE = 1 << 32;
        /// Has an ability that detects invisible units.
        const DETECTOR = 1 << 33;
        /// Casts no magic.
        const SILENCED = 1 << 34;
        /// Neither attacks nor casts of its own accord, so as to stay unseen.
        const LURKING = 1 << 35;
    }
}

impl Status {
    /// Those under which a unit's orders stand still.
    pub(crate) const HELD: Status = Status::PAUSED.union(Status::STUNNED);
}

/// Where a modifier comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A native.
    Script,
    /// The owner's handicap.
    Handicap,
    /// The time of day.
    Night,
    /// The mine, building or transport that holds it.
    Host,
    /// What it is doing. These modifiers end with the activity.
    Activity,
    /// One of its abilities. These modifiers end with the ability.
    Ability(Rawcode),
    /// A buff.
    Buff(Rawcode),
    /// What its items do between them, where they do not add up.
    Items,
    /// Its owner's research.
    Upgrade(Rawcode),
    /// Its own construction or upgrade.
    Production,
    /// Its walking about. This outlasts the ability that uprooted it, as maps count on.
    Uprooting,
    /// Whoever is using its corpse.
    Consumer,
    /// The spell that made it.
    Summons,
    /// Its having changed type.
    Form,
}

/// What a modifier does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Adds to the base, which the game shows in white. It is wide enough that a script reads
    /// back exactly what it set.
    Base(Stat, f64),
    /// Adds to the bonus, which the game shows in green.
    Bonus(Stat, f32),
    /// Adds this fraction of the base.
    Scale(Stat, f32),
    /// Grants conditions.
    Status(Status),
    /// Says which of the two weapons it may use. The latest such effect wins.
    Weapons([bool; 2]),
    /// Switches a weapon on, whatever else says that it is off.
    Unlocks(crate::WeaponSlot),
    /// Gives it another type of defence. The latest such effect wins.
    Defense(DefenseType),
    /// Makes its speed exactly this, whatever its limits. The latest such effect wins.
    FixedSpeed(f32),
    /// Lets a player see through its eyes, and so see it even if it is invisible.
    Exposed(crate::PlayerId),
    /// Absorbs this much more damage from magic, and then the buff that gives it ends.
    Shell(f32),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Modifier {
    pub(super) source: Source,
    pub(super) effect: Effect,
}

/// What life and mana keep when their maxima change (MirrorImaged).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// The amount, as under `BlzSetUnitMaxHP`.
    Amount,
    /// What is missing, as when a hero gains a level.
    Missing,
    /// The share.
    Share,
    /// The share to the nearest whole point, as with items and tomes.
    RoundedShare,
}

impl Unit {
    /// Whether any of `status` holds.
    #[inline]
    pub fn has(&self, status: Status) -> bool {
        self.status.intersects(status)
    }

    /// Whether it is off the map.
    pub fn is_hidden(&self) -> bool {
        self.has(Status::HIDDEN | Status::INSIDE)
    }

    /// Whether scripts see it as paused.
    pub fn is_paused(&self) -> bool {
        self.has(Status::PAUSED | Status::INSIDE)
    }

    /// Whether it takes no damage.
    pub fn is_invulnerable(&self) -> bool {
        self.has(Status::INVULNERABLE | Status::INSIDE | Status::LOCUST)
    }

    /// Whether its orders stand still.
    pub fn is_held(&self) -> bool {
        self.has(Status::HELD)
    }

    /// What its modifiers do, oldest first.
    pub fn effects(&self) -> impl DoubleEndedIterator<Item = Effect> {
        self.modifiers.iter().map(|modifier| modifier.effect)
    }

    /// What `source` does to it.
    pub(crate) fn effects_of(&self, source: Source) -> impl Iterator<Item = Effect> {
        self.modifiers.iter().filter(move |it| it.source == source).map(|it| it.effect)
    }

    /// The upgrades whose effects it has, each once for every effect.
    pub(crate) fn upgrades(&self) -> impl Iterator<Item = Rawcode> {
        self.modifiers.iter().filter_map(|modifier| match modifier.source {
            Source::Upgrade(upgrade) => Some(upgrade),
            _ => None,
        })
    }

    /// Whether any modifier comes from `source`.
    pub(crate) fn is_modified_by(&self, source: Source) -> bool {
        self.modifiers.iter().any(|modifier| modifier.source == source)
    }

    /// Replaces all that `source` does to the unit. Only for use inside [`Sim::modify`], or on a
    /// unit being made.
    pub fn set_effects(&mut self, source: Source, effects: &[Effect]) {
        self.modifiers.retain(|modifier| modifier.source != source);
        self.modifiers.extend(effects.iter().map(|&effect| Modifier { source, effect }));
    }

    /// Gives `source` an [`Effect::Weapons`] or an [`Effect::Defense`] in place of its last one.
    /// Only for use inside [`Sim::modify`].
    pub fn choose(&mut self, source: Source, effect: Effect) {
        let kind = std::mem::discriminant(&effect);
        self.modifiers
            .retain(|it| it.source != source || std::mem::discriminant(&it.effect) != kind);
        self.modifiers.push(Modifier { source, effect });
    }

    /// Grants or withdraws conditions, leaving the rest of what `source` does. Only for use inside
    /// [`Sim::modify`], or on a unit being made.
    pub fn set_status(&mut self, source: Source, status: Status, on: bool) {
        let mut granted = Status::empty();
        self.modifiers.retain(|modifier| match modifier.effect {
            Effect::Status(some) if modifier.source == source => {
                granted |= some;
                false
            }
            _ => true,
        });
        granted.set(status, on);
        if !granted.is_empty() {
            self.modifiers.push(Modifier { source, effect: Effect::Status(granted) });
        }
    }

    pub(super) fn granted_status(&self) -> Status {
        self.modifiers.iter().fold(Status::empty(), |all, modifier| match modifier.effect {
            Effect::Status(some) => all | some,
            _ => all,
        })
    }
}

impl Sim<'_> {
    /// Changes a unit, then brings all that depends on its stats and status into line: life and
    /// mana, pathing, alarms, food and orders. The events of those come last, on a whole unit.
    pub fn modify(&mut self, id: UnitId, keep: Keep, change: impl FnOnce(&mut Unit)) {
        let now = self.now;
        let Some(unit) = self.unit_mut(id) else { return };
        let before = unit.status;
        change(unit);
        unit.status = unit.granted_status();
        unit.resize_vitals(now, keep);
        let after = unit.status;
        self.recount(id);
        self.sync_ground(id);
        self.sync_sight(id);
        self.sync_alarms(id);
        self.update_vitals(id);
        self.sync_food(id);
        self.sync_orders(id, before, after);
    }

    /// Replaces all that `source` does to a unit; no effects end it. Life keeps its share.
    pub fn set_effects(&mut self, id: UnitId, source: Source, effects: &[Effect]) {
        if self.unit(id).is_some_and(|unit| !effects.is_empty() || unit.is_modified_by(source)) {
            self.modify(id, Keep::Share, |unit| unit.set_effects(source, effects));
        }
    }

    /// Grants or withdraws conditions on behalf of `source`.
    pub fn set_status(&mut self, id: UnitId, source: Source, status: Status, on: bool) {
        self.modify(id, Keep::Amount, |unit| unit.set_status(source, status, on));
    }
}
