//! Units that are made from others, and buildings that are unmade.

use std::collections::BTreeSet;

use formats::Rawcode;
use sim::data::{Data, UnitType};
use sim::{Order, OrderId, PlayerId, Sim, Status, Target, Unit, UnitId, World};

use super::production::Attempt;
use super::workers::command;
use crate::{Computer, nearest, own};

const UNSUMMON: OrderId = OrderId::named("unsummon");
/// In the abilities that make one type of another: the normal form, or else the partner.
const SOURCE_UNIT_TYPE: Data = Data::A;

/// What a player makes one of a type from: a rider and a mount, or the type's normal form.
fn parts(world: &World, player: PlayerId, whole: Rawcode) -> Option<Vec<Rawcode>> {
    let data = world.data();
    let known = own(world, player)
        .flat_map(|(_, unit)| unit.kind().trains.iter().copied().chain([unit.kind().id]));
    let known = BTreeSet::from_iter(known.filter(|&kind| kind != whole));
    known.into_iter().find_map(|kind| {
        let source = data.unit_type(kind)?.abilities.iter().find_map(|&id| {
            let ability = data.ability_type(id)?;
            let numbers = ability.level(1);
            numbers.id(SOURCE_UNIT_TYPE).filter(|_| numbers.unit == Some(whole))
        })?;
        Some(if source == kind { vec![kind] } else { vec![kind, source] })
    })
}

/// The orders of a unit's abilities that name another type, each with that type.
fn transformations(unit: &Unit) -> impl Iterator<Item = (OrderId, Rawcode)> {
    let all = unit.abilities().iter();
    all.filter_map(|ability| ability.kind().orders.cast().zip(ability.numbers().unit))
        .filter(|&(_, into)| into != unit.kind().id)
}

impl Computer {
    /// Joins pairs of two types into a third, until there are `count` of that. Returns whether there
    /// are, or are about to be.
    pub fn merge(
        &mut self,
        sim: &mut Sim<'_>,
        count: i32,
        parts: [Rawcode; 2],
        into: Rawcode,
    ) -> bool {
        let of_type = |kind| {
            let all =
                own(sim, self.player).filter(move |(_, it)| it.kind().id == kind && it.is_on_map());
            let mut all = Vec::from_iter(all.map(|(id, unit)| (id, unit.position())));
            all.sort_by_key(|&(id, _)| self.army.is_guard(id));
            all
        };
        let [riders, mut mounts] = parts.map(of_type);
        let mut missing = count.saturating_sub(self.census(sim).count(into).all);
        for (rider, at) in riders {
            let others = mounts.iter().copied().filter(|&(mount, _)| mount != rider);
            let Some(mount) = nearest(at, others).filter(|_| missing > 0) else { break };
            let is_joining = [(rider, mount), (mount, rider)]
                .into_iter()
                .any(|(one, other)| self.transform(sim, one, Target::Unit(other), into));
            if is_joining {
                mounts.retain(|&(other, _)| other != mount && other != rider);
                missing -= 1;
            }
        }
        missing <= 0
    }

    /// Turns units of a type into their other form, until there are `count` of that. Returns whether
    /// there are, or are about to be.
    pub fn convert(&mut self, sim: &mut Sim<'_>, count: i32, from: Rawcode) -> bool {
        let units = || own(sim, self.player).filter(|(_, unit)| unit.kind().id == from);
        let into = units().find_map(|(_, unit)| transformations(unit).next());
        let Some((_, into)) = into else { return count <= 0 };
        let mut missing = count.saturating_sub(self.census(sim).count(into).all);
        for unit in Vec::from_iter(units().map(|(id, _)| id)) {
            if missing > 0 && self.transform(sim, unit, Target::None, into) {
                missing -= 1;
            }
        }
        missing <= 0
    }

    /// Has a worker unsummon one of its buildings.
    pub fn unsummon(&mut self, sim: &mut Sim<'_>, building: UnitId) -> Option<()> {
        let unit = sim.living(building).filter(|unit| !unit.has(Status::UNSUMMONING))?;
        let order = Order { id: UNSUMMON, target: Target::Unit(building) };
        if own(sim, self.player).any(|(_, unit)| unit.current_order() == Some(order)) {
            return None;
        }
        let can = |unit: &Unit| unit.abilities().iter().any(|it| it.kind().orders.uses(UNSUMMON));
        let worker = self.pick_worker(sim, unit.position(), can)?;
        command(sim, worker, order).then_some(())
    }

    /// Works toward `count` more of a type that nothing trains: it trains the parts that are lacking,
    /// and joins or changes those that there are. common.ai does so only while the player has fewer
    /// than a wave needs, guards and all, and leaves the rest to `SetProduce`.
    pub(super) fn make_from_parts(
        &mut self,
        sim: &mut Sim<'_>,
        count: i32,
        whole: &UnitType,
    ) -> Attempt {
        let parts = parts(sim, self.player, whole.id).unwrap_or_default();
        let mut is_coming = false;
        for part in parts.iter().filter_map(|&id| sim.data().unit_type(id)).collect::<Vec<_>>() {
            let have = self.census(sim).count(part.id);
            let free = have.all - self.army.ignored(sim, self.player, part.id) as i32;
            is_coming |= have.all > have.done;
            for _ in free.max(0)..count {
                let attempt = self.produce_one(sim, &part, -1);
                is_coming |= attempt != Attempt::NoMeans;
                if attempt != Attempt::Started {
                    break;
                }
            }
        }
        let is_changing = if let [rider, mount] = parts[..] {
            let total = self.census(sim).count(whole.id).all.saturating_add(count);
            self.merge(sim, total, [rider, mount], whole.id)
        } else {
            self.transform_into(sim, whole.id)
        };
        if is_coming || is_changing { Attempt::Later } else { Attempt::NoMeans }
    }

    /// Has one unit that can become a type do so, as a statue does. Returns whether any can.
    fn transform_into(&mut self, sim: &mut Sim<'_>, into: Rawcode) -> bool {
        let able = own(sim, self.player)
            .filter(|(_, unit)| transformations(unit).any(|way| way.1 == into));
        let able = Vec::from_iter(able.map(|(id, _)| id));
        // One at a time, since a unit in the middle of it is not counted yet.
        able.iter().any(|&id| self.transform(sim, id, Target::None, into)) || !able.is_empty()
    }

    /// Returns whether the unit is now changing into that type.
    fn transform(&self, sim: &mut Sim<'_>, id: UnitId, partner: Target, into: Rawcode) -> bool {
        let Some(unit) = sim.living(id).filter(|_| !self.paused) else { return false };
        let ways = Vec::from_iter(transformations(unit).filter(|&(_, kind)| kind == into));
        let current = unit.current_order().map(|order| order.id);
        ways.into_iter().any(|(way, _)| {
            let mut orders =
                [partner, Target::None].map(|target| Order { id: way, target }).into_iter();
            current == Some(way) || orders.any(|order| sim.issue(id, order).is_ok())
        })
    }
}
