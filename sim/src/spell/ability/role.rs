//! The parts that abilities play in the mechanisms. A mechanism asks a unit for the ability with a
//! role, and never for a base code.

use super::{Ability, State};
use crate::Unit;

/// What an ability is to a mechanism that does its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// It holds passengers or corpses.
    CargoHold,
    /// It is a hold whose passengers fire the unit's weapon.
    Bunker,
    /// It calls passengers, of its `UnitID` alone if it has one.
    Loads,
    /// While its requirements are met, its `UnitID` replaces that of the ability that loads.
    ChangesPassengers,
    /// It sends those who enter somewhere else.
    Portal,
    /// It detects invisible units.
    Detector,
    /// It says which targets come first.
    PrefersTargets,
    /// It says which weapons work as a building, and which on foot.
    PicksWeapons,
    /// Its unit sleeps at night.
    SleepsAtNight,
    /// Its unit sleeps by day too.
    SleepsAlways,
    /// It holds gold.
    GoldMine,
    /// Its unit is built over a gold mine.
    MineOverlay,
    /// Its unit is what `CreateBlightedGoldmine` makes.
    BlightedMine,
    /// It can carry gold, and not only lumber.
    CarriesGold,
    /// It takes the loads of workers.
    DropOff,
    /// It sends new units somewhere, and works while its building is unfinished.
    RallyPoint,
    /// It mends buildings.
    Repairs,
    /// It can work on a Human building site, whatever the worker's race.
    PowerBuilds,
    BuildsAsNaga,
    BuildsAsHuman,
    BuildsAsOrc,
    BuildsAsUndead,
    BuildsAsNightElf,
    BuildsAsNeutral,
    /// It carries items.
    Inventory,
    /// It wears items.
    EquipmentSlots,
    /// It keeps items that are not worn.
    Bag,
    /// The shop pays for items.
    BuysItems,
    /// The shop serves anyone who has a unit near.
    ServesAnyone,
    /// The shop serves its owner and their allies.
    ServesAllies,
    /// The shop holds the items that scripts put on sale.
    SellsItems,
    /// The shop holds the units that scripts put on sale.
    SellsUnits,
}

/// A set of roles, a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Roles(u64);

impl Roles {
    pub(super) const fn new(roles: &[Role]) -> Roles {
        match roles {
            [] => Roles(0),
            [first, rest @ ..] => Roles(1 << *first as u32 | Roles::new(rest).0),
        }
    }

    pub(super) fn union(self, other: Roles) -> Roles {
        Roles(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn has(self, role: Role) -> bool {
        self.0 & 1 << role as u32 != 0
    }
}

impl Unit {
    /// Its first ability with this role.
    #[inline]
    pub(crate) fn ability_as(&self, role: Role) -> Option<&Ability> {
        self.abilities.have(role).then_some(())?;
        self.abilities.iter().find(|ability| ability.kind.roles.has(role))
    }

    /// The state of its first ability with this role.
    pub(crate) fn state_mut(&mut self, role: Role) -> Option<&mut State> {
        let ability = self.abilities.iter_mut().find(|ability| ability.kind.roles.has(role))?;
        Some(&mut ability.state)
    }
}
