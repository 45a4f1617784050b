//! Making what a script asks for: training, building, upgrading, reviving and researching.
//!
//! Nothing is queued: each able building starts one unit (jassdoc). What `SetProduce` answers
//! matters, since common.ai leaves its list at the first no. jassdoc has it say no without the means,
//! and common.ai's own comment expects the list to go on past what cannot be made "right now". So it
//! says yes to what only has to wait (for a queue, a worker, food, a site or something that is being
//! built), and no to what the player cannot pay for or has no means to make.

use formats::Rawcode;
use sim::data::UnitType;
use sim::{Order, OrderId, Product, Refusal, Sim, Status, Target, Time, Unit, UnitId, World};

use super::order_for;
use super::workers::{command, planned_building};
use crate::towns::is_hall;
use crate::{Computer, at_work, heroes, own};

const REVIVE: OrderId = OrderId::named("revive");
/// How long something that cannot be made holds up a script's list. After that it is passed over,
/// as the list may go on to what it lacks.
const PATIENCE: Time = Time::from_millis(10_000);
/// No more than this many are started by one call.
const MOST_AT_ONCE: i32 = 32;

/// What came of trying to make one of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attempt {
    Started,
    /// It has to wait, but for nothing that the player has yet to start.
    Later,
    TooPoor,
    NoMeans,
}

impl Computer {
    /// Starts up to `count` of a type, in the town with this number or in any. Returns whether a
    /// build list should go on.
    pub fn produce(&mut self, sim: &mut Sim<'_>, count: i32, kind: Rawcode, town: i32) -> bool {
        if self.paused {
            return false;
        }
        // Scripts of the expansion name types that the original game's tables lack.
        let Some(wanted) = sim.data().unit_type(kind).filter(|_| count > 0) else { return true };
        let mut first = self.produce_one(sim, &wanted, town);
        if first == Attempt::Started {
            let more = 1..count.min(MOST_AT_ONCE);
            more.take_while(|_| self.produce_one(sim, &wanted, town) == Attempt::Started)
                .for_each(drop);
        }
        if first == Attempt::NoMeans && sim.check_unit_allowed(self.player, &wanted).is_ok() {
            first = self.make_from_parts(sim, count.min(MOST_AT_ONCE), &wanted);
        }
        if first == Attempt::NoMeans {
            return sim.now() >= *self.economy.hopeless.entry(kind).or_insert(sim.now()) + PATIENCE;
        }
        self.economy.hopeless.remove(&kind);
        first != Attempt::TooPoor
    }

    /// Starts the next level of an upgrade in an idle building. Returns whether it did.
    pub fn research(&mut self, sim: &mut Sim<'_>, upgrade: Rawcode) -> bool {
        let level = sim.player(self.player).researched(upgrade).saturating_add(1);
        let price = sim.data().upgrade_type(upgrade).map(|upgrade| upgrade.price(level));
        let researches = |unit: &Unit| unit.kind().researches.contains(&upgrade);
        !self.paused
            && price.is_some_and(|price| self.can_afford(sim, price))
            && self.start_job(sim, -1, order_for(upgrade, Target::None), researches)
                == Attempt::Started
    }

    pub(super) fn produce_one(
        &mut self,
        sim: &mut Sim<'_>,
        wanted: &UnitType,
        town: i32,
    ) -> Attempt {
        let kind = wanted.id;
        if !self.price(sim, kind).is_some_and(|price| self.can_afford(sim, price)) {
            return Attempt::TooPoor;
        }
        if let Some((hero, _)) = self.fallen_hero(sim, kind) {
            let order = Order { id: REVIVE, target: Target::Unit(hero) };
            let revives =
                |unit: &Unit| unit.abilities().iter().any(|it| it.kind().orders.uses(REVIVE));
            return self.start_job(sim, -1, order, revives);
        }
        match sim.check_unit_allowed(self.player, wanted) {
            Ok(()) => {}
            Err(Refusal::RequirementsUnmet) if self.is_coming(sim, wanted) => {
                return Attempt::Later;
            }
            Err(_) => return Attempt::NoMeans,
        }
        let makes = |kind_of: &UnitType| {
            kind_of.trains.contains(&kind) || kind_of.upgrades_to.contains(&kind)
        };
        let order = order_for(kind, Target::None);
        let in_town = if wanted.is_building { town } else { -1 };
        let mut attempt = self.start_job(sim, town, order, |unit| makes(unit.kind()));
        if attempt == Attempt::NoMeans && in_town != town {
            attempt = self.start_job(sim, in_town, order, |unit| makes(unit.kind()));
        }
        if attempt == Attempt::NoMeans {
            attempt = self.build(sim, wanted, town);
        }
        if attempt == Attempt::NoMeans && self.coming(sim).any(|kind| makes(&kind)) {
            attempt = Attempt::Later;
        }
        if attempt == Attempt::NoMeans { self.hire(sim, wanted) } else { attempt }
    }

    /// Gives an order to the oldest idle building that `makes` the thing and takes the order.
    fn start_job(
        &self,
        sim: &mut Sim<'_>,
        town: i32,
        order: Order,
        makes: impl Fn(&Unit) -> bool,
    ) -> Attempt {
        let is_there =
            |unit: &Unit| town < 0 || self.towns.number_at(unit.position()) == Some(town);
        let makers = own(sim, self.player).rev().filter(|(_, unit)| makes(unit) && is_there(unit));
        let makers = Vec::from_iter(makers);
        let is_ready = |&&(id, unit): &&(UnitId, &Unit)| {
            unit.queued().next().is_none()
                && !(unit.is_paused() || unit.is_hidden())
                && sim.check_order(id, order).is_ok()
        };
        match makers.iter().find(is_ready).map(|&(id, _)| id) {
            None if makers.is_empty() => Attempt::NoMeans,
            Some(id) if sim.issue(id, order).is_ok() => Attempt::Started,
            _ => Attempt::Later,
        }
    }

    fn build(&mut self, sim: &mut Sim<'_>, wanted: &UnitType, town: i32) -> Attempt {
        let builds = |unit: &Unit| unit.kind().builds.contains(&wanted.id);
        let Some((_, any)) = own(sim, self.player).find(|(_, unit)| builds(unit)) else {
            return Attempt::NoMeans;
        };
        if self.spare_units(sim, builds).next().is_none() {
            return Attempt::Later;
        }
        let mover = any.kind().move_type;
        let mut towns = self.towns_for(wanted, town).into_iter();
        let site = towns.find_map(|number| self.site_in_town(sim, wanted, mover, number));
        match site.and_then(|at| Some((self.pick_worker(sim, at, builds)?, at))) {
            Some((worker, at)) if self.send_builder(sim, worker, wanted.id, at) => Attempt::Started,
            _ => Attempt::Later,
        }
    }

    pub(super) fn send_builder(
        &mut self,
        sim: &mut Sim<'_>,
        worker: UnitId,
        kind: Rawcode,
        at: sim::geometry::Point,
    ) -> bool {
        self.economy.sites.note_order(at, sim.now());
        command(sim, worker, order_for(kind, Target::Point(at)))
    }

    /// The numbers of the towns to try for a building, best first.
    fn towns_for(&self, wanted: &UnitType, asked: i32) -> Vec<i32> {
        if asked >= 0 {
            return vec![asked];
        }
        let mut towns = Vec::from_iter(self.towns.numbered());
        if is_hall(wanted) {
            towns.sort_by_key(|(_, town)| (town.hall.is_some(), town.mine.is_none()));
        } else {
            towns.sort_by_key(|(_, town)| town.hall.is_none());
        }
        towns.into_iter().map(|(number, _)| number).collect()
    }

    /// The types of the buildings that are ordered, unfinished or being upgraded to.
    fn coming<'a>(&self, world: &'a World) -> impl Iterator<Item = sim::data::Kind<UnitType>> + 'a {
        let kinds = at_work(world, self.player).filter_map(|unit| {
            let unfinished = unit.has(Status::UNFINISHED).then(|| unit.kind().id);
            unfinished.or(unit.upgrading_to()).or_else(|| Some(planned_building(unit)?.kind))
        });
        kinds.filter_map(|kind| world.data().unit_type(kind))
    }

    /// Whether something that a type requires is on its way.
    fn is_coming(&self, world: &World, wanted: &UnitType) -> bool {
        let tier =
            if wanted.hero.is_some() { heroes(world, self.player).count() as i32 } else { 0 };
        wanted.production.tiers.after(tier).iter().any(|need| {
            let stand_ins = world.data().equivalents(need.tech);
            world.is_queued(self.player, Product::Research(need.tech))
                || self.coming(world).any(|kind| stand_ins.contains(&kind.id))
        })
    }
}
