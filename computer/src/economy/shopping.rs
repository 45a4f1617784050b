//! Buying from shops: mercenaries and tavern heroes that the script asks for and, if it allows,
//! healing potions for heroes.
//!
//! A shop serves only those who stand near it, so a purchase is an errand that takes a while.

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::data::UnitType;
use sim::geometry::Point;
use sim::{Order, OrderId, Price, Refusal, Sim, Target, Time, Unit, UnitId, World};

use super::harvest::is_worker;
use super::production::Attempt;
use super::workers::command;
use crate::army::{arrives, walker};
use crate::{Computer, heroes};

const HEALING: Rawcode = Rawcode::new(b"AIhe");
/// How long someone is away to hire before giving up.
const HIRING_TIME: Time = Time::from_millis(120_000);
/// How long a hero is, to buy a potion.
const SHOPPING_TIME: Time = Time::from_millis(15_000);
/// How far an idle hero goes for one.
const SHOPPING_RANGE: f32 = 1200.0;
/// What is left for the build list.
const RESERVE: Price = Price { gold: 300, lumber: 0 };

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Errand {
    pub(super) shopper: UnitId,
    shop: UnitId,
    /// The type of unit or item.
    pub(super) wares: Rawcode,
    until: Time,
}

fn heals(world: &World, item: Rawcode) -> bool {
    let command = world.data().item_type(item).and_then(|item| item.command);
    command.and_then(|id| world.data().ability_type(id)).is_some_and(|it| it.code == HEALING)
}

impl Computer {
    /// Sends a worker, or else a hero, to the nearest shop that sells a type of unit.
    pub(super) fn hire(&mut self, sim: &mut Sim<'_>, wanted: &UnitType) -> Attempt {
        let is_allowed = wanted.hero.is_none() || self.options.new_heroes;
        let shop = is_allowed.then(|| self.shop_for(sim, wanted.id)).flatten();
        let Some((shop, at)) = shop else { return Attempt::NoMeans };
        match sim.buy(self.player, shop, wanted.id) {
            Ok(()) => return Attempt::Started,
            Err(Refusal::Neednearbypatron) => {}
            Err(_) => return Attempt::Later,
        }
        let is_sent = self.economy.errands.iter().any(|errand| errand.wares == wanted.id);
        let is_fed = sim.check_food(self.player, wanted.food_used).is_ok();
        let shopper = (self.pick_worker(sim, at, is_worker))
            .or_else(|| self.pick_worker(sim, at, |unit| unit.hero().is_some()));
        if let Some(shopper) = shopper.filter(|_| is_fed && !is_sent) {
            let until = sim.now() + HIRING_TIME;
            self.send_on(sim, Errand { shopper, shop, wares: wanted.id, until });
        }
        Attempt::Later
    }

    /// The nearest shop that sells a type of unit and can be walked to, and its place.
    pub(super) fn shop_for(&self, world: &World, wares: Rawcode) -> Option<(UnitId, Point)> {
        let home = self.towns.main()?.spot;
        let shops = world.units().filter(|(_, unit)| unit.kind().sells.contains(&wares));
        let shops = shops.filter(|(_, shop)| self.is_welcome(world, shop));
        let mut shops = Vec::from_iter(shops.map(|(id, shop)| (id, shop.position())));
        shops.sort_by(|a, b| a.1.distance(home).total_cmp(&b.1.distance(home)));
        shops.into_iter().find(|&(_, at)| arrives(&world.grid.way(walker(false), home, at), at))
    }

    pub(super) fn run_errands(&mut self, sim: &mut Sim<'_>) {
        for errand in std::mem::take(&mut self.economy.errands) {
            let Errand { shopper, shop, wares, until } = errand;
            let is_ours = sim.living(shopper).is_some_and(|unit| unit.owner() == self.player);
            if !is_ours || sim.now() >= until {
                continue;
            }
            sim.choose_patron(self.player, shop, shopper);
            let waits = matches!(
                sim.buy(self.player, shop, wares),
                Err(Refusal::Neednearbypatron | Refusal::Outofstock | Refusal::Nogold)
            );
            self.economy.errands.extend(waits.then_some(errand));
        }
        if let Some(errand) = self.potion_errand(sim) {
            self.send_on(sim, errand);
        }
    }

    fn send_on(&mut self, sim: &mut Sim<'_>, errand: Errand) {
        let Some(at) = sim.unit(errand.shop).map(Unit::position) else { return };
        if command(sim, errand.shopper, Order { id: OrderId::MOVE, target: Target::Point(at) }) {
            self.economy.errands.push(errand);
        }
    }

    /// An idle hero that has no potion fetches one from a shop nearby.
    fn potion_errand(&self, world: &World) -> Option<Errand> {
        let is_rich = world.check_funds(self.player, RESERVE).is_ok();
        if !self.options.heroes_buy_items || self.paused || !is_rich {
            return None;
        }
        let mut heroes = heroes(world, self.player).filter(|&(id, unit)| {
            let mut items = unit.items().filter_map(|(_, item)| world.item(item));
            unit.is_idle()
                && unit.items().count() < world.inventory_size(id)
                && !items.any(|item| heals(world, item.kind().id))
                && self.economy.errands.iter().all(|errand| errand.shopper != id)
        });
        heroes.find_map(|(shopper, hero)| {
            let near = world.units_in_range(hero.position(), SHOPPING_RANGE);
            let mut shops = near.filter(|(_, it)| it.is_structure() && self.is_welcome(world, it));
            shops.find_map(|(shop, _)| {
                let wares =
                    world.items_in_stock(shop).find(|&item| self.wants_item(world, item))?;
                Some(Errand { shopper, shop, wares, until: world.now() + SHOPPING_TIME })
            })
        })
    }

    fn wants_item(&self, world: &World, item: Rawcode) -> bool {
        heals(world, item)
            && world.data().item_type(item).is_some_and(|kind| {
                world.meets(self.player, &kind.requirements)
                    && self.can_afford(world, kind.price + RESERVE)
            })
    }

    fn is_welcome(&self, world: &World, shop: &Unit) -> bool {
        shop.is_alive()
            && shop.is_on_map()
            && !shop.has(sim::Status::UNFINISHED)
            && world.is_ally(shop.owner(), self.player)
    }
}
