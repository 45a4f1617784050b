//! How many of each type a player has, and what the next one costs.

use formats::Rawcode;
use sim::geometry::Point;
use sim::{PlayerId, PlayerState, Price, Product, Status, Unit, UnitId, World};

use super::workers::planned_building;
use crate::{Computer, at_work, own};

/// How many there are of one type.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    /// With those that are ordered, queued or unfinished.
    pub all: i32,
    /// Only the finished ones.
    pub done: i32,
}

/// The count of each type that a player has. Scripts ask for dozens in a row, so all are counted at
/// once.
#[derive(Clone, Debug, Default)]
pub struct Census(Vec<(Rawcode, Count)>);

impl Census {
    /// The count of any player's units.
    pub fn of(world: &World, player: PlayerId) -> Self {
        let mut census = Self(Vec::with_capacity(32));
        for (units, all) in world.tally(player).filter(|(units, _)| units.is_real()) {
            census.add(units.kind, units.is_done(), all);
        }
        for unit in at_work(world, player) {
            census.add(unit.kind().id, is_done(unit), -1);
            entries(world, unit, |kind, done, _| census.add(kind, done, 1));
        }
        census
    }

    /// The count of one type.
    pub fn count(&self, kind: Rawcode) -> Count {
        self.0.iter().find(|entry| entry.0 == kind).map(|entry| entry.1).unwrap_or_default()
    }

    fn add(&mut self, kind: Rawcode, done: bool, all: i32) {
        let done = if done { all } else { 0 };
        match self.0.iter_mut().find(|entry| entry.0 == kind) {
            Some((_, count)) => *count = Count { all: count.all + all, done: count.done + done },
            None => self.0.push((kind, Count { all, done })),
        }
    }
}

fn is_done(unit: &Unit) -> bool {
    !unit.has(Status::UNFINISHED | Status::UPGRADING)
}

/// Tells of a unit and of all that it is making: the type, whether it is finished, and where. A
/// building that is being upgraded counts as an unfinished one of its new type alone, which is what
/// the sums in common.ai assume.
fn entries(world: &World, unit: &Unit, mut count: impl FnMut(Rawcode, bool, Point)) {
    let at = unit.position();
    count(unit.upgrading_to().unwrap_or(unit.kind().id), is_done(unit), at);
    for product in unit.queued() {
        match product {
            Product::Unit(kind) => count(kind, false, at),
            Product::Revival(hero) => {
                world.unit(hero).into_iter().for_each(|hero| count(hero.kind().id, false, at));
            }
            Product::Research(_) | Product::Upgrade(_) => {}
        }
    }
    if let Some(plan) = planned_building(unit) {
        count(plan.kind, false, plan.at);
    }
}

impl Computer {
    /// Counts its units, with those that it has sent someone to hire.
    pub fn census(&self, world: &World) -> Census {
        let mut census = Census::of(world, self.player);
        self.economy.errands.iter().for_each(|errand| census.add(errand.wares, false, 1));
        census
    }

    /// Counts the buildings of one type in a town. Other units are in none (jassdoc).
    pub fn count_in_town(&self, world: &World, kind: Rawcode, town: i32) -> Count {
        let mut census = Census::default();
        if world.data().unit_type(kind).is_some_and(|kind| kind.is_building) {
            for (_, unit) in own(world, self.player) {
                entries(world, unit, |found, done, at| {
                    if found == kind && self.towns.number_at(at) == Some(town) {
                        census.add(kind, done, 1);
                    }
                });
            }
        }
        census.count(kind)
    }

    /// What it would pay for one more of a type, be that a revival, a free hero or an upgrade.
    pub fn price(&self, world: &World, kind: Rawcode) -> Option<Price> {
        let (data, wanted) = (world.data(), world.data().unit_type(kind)?);
        if wanted.hero.is_some() {
            if let Some((_, hero)) = self.fallen_hero(world, kind) {
                let economy = &data.rules.economy;
                return Some(economy.revival(wanted.price(), wanted.build_time, hero.level()).0);
            } else if world.player(self.player).state(PlayerState::HeroTokens) > 0 {
                return Some(Price::default());
            }
        }
        let upgrades = |(_, unit): &(_, &Unit)| unit.kind().upgrades_to.contains(&kind);
        let from = wanted.is_building.then(|| own(world, self.player).find(upgrades)).flatten();
        Some(from.map_or(wanted.price(), |(_, from)| data.upgrade_price(from.kind(), &wanted)))
    }

    /// Whether it can pay this and still pay for the buildings that its workers are walking to.
    pub(super) fn can_afford(&self, world: &World, price: Price) -> bool {
        let plans = at_work(world, self.player).filter_map(planned_building);
        let kinds = plans.filter_map(|plan| world.data().unit_type(plan.kind));
        let owed = kinds.fold(Price::default(), |sum, kind| sum + kind.price());
        let due = |own: i32, owed: i32| if own > 0 { own.saturating_add(owed) } else { 0 };
        let due = Price::new(due(price.gold, owed.gold), due(price.lumber, owed.lumber));
        world.check_funds(self.player, due).is_ok()
    }

    pub(super) fn fallen_hero<'a>(
        &self,
        world: &'a World,
        kind: Rawcode,
    ) -> Option<(UnitId, &'a Unit)> {
        world.tally(self.player).find(|(units, _)| units.kind == kind && !units.is_real())?;
        world.units_of(self.player).find(|(_, unit)| {
            unit.kind().id == kind
                && unit.hero().is_some()
                && !(unit.is_alive() || unit.is_being_removed() || unit.has(Status::ILLUSION))
        })
    }
}
