//! Whether a player may have one more of something: its limits, and its requirements.
//!
//! What is unfinished or queued counts toward a limit, but meets no requirement.

use formats::Rawcode;

use crate::data::{Requirement, UnitType, UpgradeType};
use crate::world::ANY_HERO;
use crate::{PlayerId, Product, Refusal, World};

impl World {
    /// Whether the player's limits and what it has allow it one more unit of this type.
    pub fn check_unit_allowed(&self, player: PlayerId, kind: &UnitType) -> Result<(), Refusal> {
        let met = self.meets(player, self.requirements_of_next(player, kind)?);
        if met { Ok(()) } else { Err(Refusal::RequirementsUnmet) }
    }

    /// What the player needs for one more unit of this type, if its limits allow that.
    pub fn requirements_of_next<'a>(
        &self,
        player: PlayerId,
        kind: &'a UnitType,
    ) -> Result<&'a [Requirement], Refusal> {
        let forms: Vec<_> = [kind.id].into_iter().chain(kind.equivalents.clone()).collect();
        let mut owned = self.count_committed(player, &forms);
        if owned >= self.tech_limit(player, kind.id) {
            return Err(Refusal::LimitReached);
        }
        if kind.hero.is_some() {
            let heroes = self.data.heroes();
            owned = self.count_committed(player, heroes);
            if heroes.contains(&kind.id) && owned >= self.tech_limit(player, ANY_HERO) {
                return Err(Refusal::LimitReached);
            }
        }
        Ok(kind.production.tiers.after(owned))
    }

    /// Whether the player may research the next level of an upgrade. One level is researched at a
    /// time, in one building.
    pub fn check_research_allowed(
        &self,
        player: PlayerId,
        upgrade: &UpgradeType,
    ) -> Result<(), Refusal> {
        let level = self.player(player).researched(upgrade.id);
        if level >= self.tech_limit(player, upgrade.id).min(upgrade.levels) {
            Err(Refusal::LimitReached)
        } else if self.is_queued(player, Product::Research(upgrade.id)) {
            Err(Refusal::AlreadyQueued)
        } else if self.meets(player, upgrade.tiers.after(level)) {
            Ok(())
        } else {
            Err(Refusal::RequirementsUnmet)
        }
    }

    /// Whether any of the player's buildings has this in its queue.
    pub fn is_queued(&self, player: PlayerId, product: Product) -> bool {
        self.units_at_work(player).any(|unit| unit.queued().any(|queued| queued == product))
    }

    /// How many more units of these types the player's queues will give it.
    pub(crate) fn count_queued(&self, player: PlayerId, kinds: &[Rawcode]) -> i32 {
        let of_building = |unit: &crate::Unit| {
            let adds = |product: &Product| match product {
                Product::Unit(kind) => kinds.contains(kind),
                Product::Upgrade(kind) => kinds.contains(kind) && !kinds.contains(&unit.kind().id),
                Product::Research(_) | Product::Revival(_) => false,
            };
            unit.queued().filter(adds).count() as i32
        };
        self.units_at_work(player).map(of_building).sum()
    }

    /// A dead hero keeps its place, since it can be revived.
    fn count_committed(&self, player: PlayerId, kinds: &[Rawcode]) -> i32 {
        let owned =
            self.tally(player).filter(|(it, _)| kinds.contains(&it.kind) && !it.is_illusion());
        owned.map(|(_, count)| count).sum::<i32>() + self.count_queued(player, kinds)
    }
}
