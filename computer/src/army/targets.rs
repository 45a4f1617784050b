//! Finding things to attack.
//!
//! The game's searches walk its own lists of camps and towns, and ask of a unit only whether it is
//! invisible to the player, never whether it is in the fog (projectx). Blizzard's scripts send no
//! scouts, and would never find an enemy otherwise.

use std::collections::BTreeMap;

use sim::geometry::Point;
use sim::pathing::{Body, CELL};
use sim::{Neutral, PlayerId, Time, Unit, UnitId, World};

use super::captain::{arrives, walker};
use super::strength::{is_armed, is_hall, is_transport, is_worker, power, troops};
use super::{Army, Quarry};
use crate::Home;

/// How far apart the creeps of one camp stand, and how many it has at most (projectx).
const CAMP: (f32, usize) = (26.0 * CELL, 12);
/// How near towers are to what they guard (projectx).
const TOWER_RANGE: f32 = 1500.0;
/// A hall further than this from its owner's start is an expansion.
const MAIN_BASE: f32 = 1500.0;
/// An enemy is ripe for an all-out attack when the player is this many times as strong, and has at
/// least the power of a hero with two soldiers. Both are our guesses.
const MEGA: (f32, f32) = (1.4, 400.0);
/// With less food in troops, an attack on a working base cripples one side and razes nothing.
const RAZING_FOOD: i64 = 30;
/// How many of the nearest candidates are tried for a way there.
const TRIES: usize = 12;

/// Whether an army could find the unit and hurt it.
pub(super) fn is_prey(unit: &Unit) -> bool {
    unit.is_alive() && unit.is_on_map() && !unit.is_invulnerable()
}

/// Looks for targets on behalf of a group.
pub struct Scout<'a> {
    world: &'a World,
    player: PlayerId,
    body: Body,
    from: Point,
    shunned: &'a BTreeMap<UnitId, Time>,
}

impl Army {
    /// A scout for the attack group.
    pub fn scouting<'a>(
        &'a self,
        world: &'a World,
        Home { player, options, .. }: Home<'_>,
    ) -> Scout<'a> {
        let body = walker(options.amphibious);
        self.scout(world, player, body, self.attack.middle(world))
    }

    pub(super) fn scout<'a>(
        &'a self,
        world: &'a World,
        player: PlayerId,
        body: Body,
        from: Point,
    ) -> Scout<'a> {
        Scout { world, player, body, from, shunned: &self.shunned }
    }
}

impl<'a> Scout<'a> {
    /// The strongest creep of the nearest camp whose levels add up to a number in `levels`.
    pub fn creep_camp(
        &self,
        levels: std::ops::RangeInclusive<i32>,
        flyers: bool,
    ) -> Option<UnitId> {
        let mut creeps: Vec<_> = creeps(self.world).filter(|&(id, _)| self.finds(id)).collect();
        let mut leaders = Vec::new();
        while let Some(first) = creeps.pop() {
            let mut camp = vec![first];
            let is_near =
                |(_, it): &mut (_, &Unit)| it.position().is_within(CAMP.0, first.1.position());
            camp.extend(creeps.extract_if(.., is_near).take(CAMP.1 - 1));
            let level = camp.iter().fold(0, |sum: i32, (_, it)| sum.saturating_add(it.level()));
            if levels.contains(&level) && (flyers || !camp.iter().any(|(_, it)| it.is_flying())) {
                leaders.extend(camp.into_iter().max_by_key(|(_, it)| it.level()));
            }
        }
        self.nearest_on_foot(leaders.into_iter())
    }

    /// The nearest enemy hall, or failing that any building, or any unit.
    pub fn enemy_base(&self) -> Option<UnitId> {
        self.base_among(|| self.enemies())
    }

    /// The nearest enemy hall that is not at its owner's start.
    pub fn enemy_expansion(&self) -> Option<UnitId> {
        let is_away = |unit: &Unit| {
            let start = self.world.player(unit.owner()).start_location;
            let start = self.world.setup.start_locations.get(&start);
            start.is_some_and(|start| !start.at.is_within(MAIN_BASE, unit.position()))
        };
        self.nearest_on_foot(
            self.units(self.enemies()).filter(|(_, it)| is_hall(it) && is_away(it)),
        )
    }

    /// The base of an enemy whose side is far weaker than the player.
    pub fn mega_target(&self) -> Option<UnitId> {
        let world = self.world;
        let might = |player| troops(world, player).map(|(_, it)| power(world, it)).sum::<f32>();
        let own = Some(might(self.player)).filter(|&own| own >= MEGA.1)?;
        let food = troops(world, self.player).map(|(_, it)| i64::from(it.kind().food_used));
        let can_raze = food.sum::<i64>() >= RAZING_FOOD;
        let is_weak = |&enemy: &PlayerId| {
            let has_workers = world.units_of(enemy).any(|(_, it)| it.is_alive() && is_worker(it));
            let towers = world.units_of(enemy).filter(|(_, it)| it.is_alive() && it.is_structure());
            let side = self.enemies().filter(|&other| world.is_ally(other, enemy));
            let towers = towers.map(|(_, it)| power(world, it)).sum::<f32>();
            (can_raze || !has_workers) && MEGA.0 * side.map(might).sum::<f32>() + towers <= own
        };
        let weak: Vec<_> = self.enemies().filter(is_weak).collect();
        self.base_among(|| weak.iter().copied())
    }

    /// The summed levels of the strongest enemy's troops.
    pub fn enemy_power(&self) -> i32 {
        let levels = |enemy| {
            troops(self.world, enemy).fold(0, |sum: i32, (_, it)| sum.saturating_add(it.level()))
        };
        self.enemies().map(levels).max().unwrap_or(0)
    }

    /// What a hunt should go for next.
    pub(super) fn prey(&self, quarry: Quarry) -> Option<UnitId> {
        let owners = || {
            let any = self.enemies().filter(move |_| quarry.player.is_none());
            quarry.player.into_iter().chain(any)
        };
        let sort = |buildings: bool| {
            self.units(owners()).filter(move |(_, unit)| unit.is_structure() == buildings)
        };
        let (first, second) = (|| sort(quarry.buildings), || sort(!quarry.buildings));
        (self.nearest_by_any_means(first()))
            .or_else(|| self.nearest_on_foot(second()))
            .or_else(|| self.nearest(first().chain(second())).first().map(|&(id, _)| id))
    }

    fn base_among<P: Iterator<Item = PlayerId>>(&self, owners: impl Fn() -> P) -> Option<UnitId> {
        let buildings = || self.units(owners()).filter(|(_, it)| it.kind().is_building);
        (self.nearest_by_any_means(buildings().filter(|(_, it)| is_hall(it))))
            .or_else(|| self.nearest_by_any_means(buildings()))
            .or_else(|| self.nearest(buildings()).first().map(|&(id, _)| id))
    }

    fn enemies(&self) -> impl Iterator<Item = PlayerId> + use<'a> {
        let (world, player) = (self.world, self.player);
        world.player_ids().filter(move |&it| !world.is_neutral(it) && !world.is_ally(player, it))
    }

    fn units(
        &self,
        owners: impl Iterator<Item = PlayerId>,
    ) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        let world = self.world;
        let all = owners.flat_map(move |owner| world.units_of(owner));
        all.filter(move |&(id, unit)| is_prey(unit) && self.finds(id))
    }

    fn finds(&self, id: UnitId) -> bool {
        !self.world.is_invisible_to(id, self.player)
    }

    /// Those that have not been given up on, the nearest first.
    fn nearest(&self, units: impl Iterator<Item = (UnitId, &'a Unit)>) -> Vec<(UnitId, Point)> {
        let units = units.filter(|(id, _)| !self.shunned.contains_key(id));
        let mut places: Vec<_> = units.map(|(id, unit)| (id, unit.position())).collect();
        places.sort_by(|a, b| a.1.distance(self.from).total_cmp(&b.1.distance(self.from)));
        places
    }

    fn nearest_on_foot(&self, units: impl Iterator<Item = (UnitId, &'a Unit)>) -> Option<UnitId> {
        let has_way =
            |&(_, to): &(_, Point)| arrives(&self.world.grid.way(self.body, self.from, to), to);
        self.nearest(units).into_iter().take(TRIES).find(has_way).map(|(id, _)| id)
    }

    fn nearest_by_any_means(
        &self,
        units: impl Iterator<Item = (UnitId, &'a Unit)>,
    ) -> Option<UnitId> {
        if troops(self.world, self.player).any(|(_, unit)| is_transport(unit)) {
            return self.nearest(units).first().map(|&(id, _)| id);
        }
        self.nearest_on_foot(units)
    }
}

/// The living creeps.
pub fn creeps(world: &World) -> impl Iterator<Item = (UnitId, &Unit)> {
    let units = world.units_of(world.neutral(Neutral::Hostile));
    units.filter(|(_, unit)| is_prey(unit) && !unit.is_structure())
}

/// Whether a unit stands near a tower of its side and some other building (jassdoc).
pub fn is_towered(world: &World, unit: &Unit) -> bool {
    let (mut towers, mut buildings) = (0, 0);
    for (_, it) in world.units_in_range(unit.position(), TOWER_RANGE) {
        let is_friend = it.owner() == unit.owner()
            || !world.is_neutral(it.owner()) && world.is_ally(it.owner(), unit.owner());
        if is_friend && it.is_alive() && it.is_structure() {
            buildings += 1;
            towers += usize::from(is_armed(it) && it.kind().trains.is_empty());
        }
    }
    towers > 0 && buildings > 1
}
