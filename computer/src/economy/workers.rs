//! What a worker is doing, and which one to take for a job.

use sim::geometry::Point;
use sim::order::activity::{Activity, Build};
use sim::{Order, OrderId, Resource, Sim, Status, Target, Unit, UnitId, World};

use crate::{Computer, own};

const UNLOAD: OrderId = OrderId::named("unload");
/// The walk that an idle worker makes sooner than one who cuts wood is disturbed. For one who
/// mines it is three times that.
const RELUCTANCE: f32 = 750.0;

/// The building that a worker is on its way to begin.
pub(super) fn planned_building(unit: &Unit) -> Option<Build> {
    match unit.activity()? {
        Activity::Build(build) if build.site.is_none() => Some(*build),
        _ => None,
    }
}

/// The Entangled Mine that a wisp is in.
fn seat(world: &World, unit: &Unit) -> Option<UnitId> {
    unit.host().filter(|&host| world.unit(host).is_some_and(|it| it.covered_mine().is_some()))
}

pub(super) fn is_gathering(world: &World, unit: &Unit) -> bool {
    use Activity::{AcolyteGather, HarvestGold, HarvestLumber, ReturnResources, WispGather};
    matches!(
        unit.activity(),
        Some(
            HarvestLumber(_)
                | ReturnResources(_)
                | HarvestGold(_)
                | AcolyteGather(_)
                | WispGather(_)
        )
    ) || seat(world, unit).is_some()
}

/// Lets a wisp out of the Entangled Mine that it may be in.
pub(super) fn leave_seat(sim: &mut Sim<'_>, worker: UnitId) {
    if let Some(mine) = sim.unit(worker).and_then(|unit| seat(sim, unit)) {
        sim.issue(mine, Order { id: UNLOAD, target: Target::Unit(worker) }).ok();
    }
}

/// Gives a worker an order, first letting it out of an Entangled Mine. Returns whether it took it.
pub(super) fn command(sim: &mut Sim<'_>, worker: UnitId, order: Order) -> bool {
    leave_seat(sim, worker);
    sim.issue(worker, order).is_ok()
}

impl Computer {
    /// Its units that may be given work: those that gather or have nothing important to do.
    pub(super) fn spare_units<'a>(
        &'a self,
        world: &'a World,
        suits: impl Fn(&Unit) -> bool + 'a,
    ) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        own(world, self.player).rev().filter(move |&(id, unit)| {
            use Activity::{Build, CallToArms, Casting, Repair};
            let is_busy = || {
                matches!(unit.activity(), Some(Build(_) | Casting(_) | CallToArms(_) | Repair(_)))
                    && unit.current_order().is_some()
            };
            let is_away = || {
                unit.has(Status::PAUSED | Status::HIDDEN)
                    || unit.has(Status::INSIDE) && !is_gathering(world, unit)
            };
            suits(unit)
                && !(is_busy() || is_away() || self.army.holds(id))
                && self.economy.islands.settler() != Some(id)
                && self.economy.errands.iter().all(|errand| errand.shopper != id)
        })
    }

    /// The spare unit that is least missed for a job at `at`, of those on that side of the water.
    pub(super) fn pick_worker(
        &self,
        world: &World,
        at: Point,
        suits: impl Fn(&Unit) -> bool,
    ) -> Option<UnitId> {
        let island = self.island_at(at);
        let suits = |unit: &Unit| suits(unit) && self.island_at(world.whereabouts(unit)) == island;
        let costs = self.spare_units(world, suits).map(|(id, unit)| {
            let missed = match self.economy.harvest.resource_of(id) {
                None => 0.0,
                Some(Resource::Lumber) => RELUCTANCE,
                Some(Resource::Gold) => RELUCTANCE * 3.0,
            };
            // One in a plain mine would take its order only when it came out.
            let is_below = unit.mine_entered().is_some();
            (!is_below).then(|| (id, missed + world.whereabouts(unit).distance(at)))
        });
        costs.flatten().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }
}
