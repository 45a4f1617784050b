//! Battle Stations: an Orc Burrow calls in the nearest workers within `Area`, as many as there are
//! places. They are of the type `UnitID`, if the row names one. It also takes the order to load one of
//! them, as the mission NightElf02 expects.

use crate::abilities::common::load::{LOAD_ORDER, load};
use crate::data::Data;
use crate::order::{Answer, Plan};
use crate::spell::ability::Role;
use crate::{Behaviour, Caster, Order, OrderId, Support, Unit, World};

pub(super) const ALL: &[Behaviour] = &[BATTLE_STATIONS];

const BATTLE_STATIONS: Behaviour =
    Behaviour { order: battle_stations, ..Behaviour::new(b"Abtl", Support::Simulated) }
        .orders("battlestations load")
        .roles(&[Role::Loads]);

const SUMMON_BUSY_UNITS: Data = Data::B;

const BATTLE_STATIONS_ORDER: OrderId = OrderId::named("battlestations");

fn battle_stations(world: &World, burrow: Caster, order: Order) -> Answer {
    if order.id == LOAD_ORDER {
        return load(world, burrow, order);
    } else if order != Order::immediate(BATTLE_STATIONS_ORDER) {
        return None;
    }
    let (unit, numbers) = (world.unit(burrow.unit)?, world.ability(burrow)?.numbers());
    let places = (unit.cargo_capacity()? as usize).saturating_sub(unit.passengers().len());
    let near = world.units_in_range(unit.position(), numbers.area).filter(|(_, worker)| {
        numbers.unit.is_none_or(|kind| kind == worker.kind().id)
            && (numbers.flag(SUMMON_BUSY_UNITS) || worker.is_idle())
    });
    let mut called: Vec<_> =
        near.filter(|&(id, _)| world.check_boarding(id, burrow.unit).is_ok()).collect();
    let distance = |worker: &Unit| worker.position().distance(unit.position());
    called.sort_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)));
    let called: Vec<_> = called.into_iter().map(|(id, _)| id).take(places).collect();
    Some(Ok(Plan::aside(move |sim| {
        called.into_iter().for_each(|id| sim.call_aboard(id, burrow.unit))
    })))
}
