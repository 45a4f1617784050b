//! Rally: `setrally`, or a right click, tells a building where to send its new units.
//! `economy::rally` sends them.

use crate::order::{Answer, Plan};
use crate::spell::ability::Role;
use crate::{Behaviour, Caster, Order, OrderId, Support, Target, World};

pub(super) const ALL: &[Behaviour] = &[RALLY];

pub(in crate::abilities) const RALLY: Behaviour =
    Behaviour { order, ..Behaviour::new(b"ARal", Support::Simulated) }
        .orders("setrally")
        .roles(&[Role::RallyPoint])
        .only_when_rooted();

const SET_RALLY: OrderId = OrderId::named("setrally");

fn order(world: &World, building: Caster, order: Order) -> Answer {
    let (id, unit) = (building.unit, world.unit(building.unit)?);
    let would_attack = || match order.target {
        Target::Unit(other) => {
            let is_armed = unit.abilities.attack().is_some_and(|it| world.is_usable(unit, it));
            is_armed && world.unit(other).is_some_and(|it| !world.is_ally(unit.owner(), it.owner()))
        }
        _ => false,
    };
    let is_click = order.id == OrderId::SMART && !unit.is_mobile() && !would_attack();
    (order.target != Target::None && (order.id == SET_RALLY || is_click))
        .then(|| Ok(Plan::aside(move |sim| sim.set_rally(id, order.target))))
}
