//! Move: the orders that any unit with a speed takes.

use crate::Status;
use crate::order::activity::{Follow, Hold, Move, Patrol};
use crate::order::{Answer, Plan};
use crate::{Behaviour, Caster, Order, OrderId, Refusal, Support, Target, World};

pub(super) const ALL: &[Behaviour] = &[MOVE];

const MOVE: Behaviour = Behaviour {
    order,
    suspended_by: Status::empty(),
    ..Behaviour::new(b"Amov", Support::Simulated)
}
.orders("move AImove patrol holdposition");

const AI_MOVE: OrderId = OrderId::named("AImove");

fn order(world: &World, mover: Caster, order: Order) -> Answer {
    let unit = world.unit(mover.unit)?;
    let goes = match order.id {
        OrderId::MOVE | OrderId::PATROL | OrderId::HOLD_POSITION | AI_MOVE => true,
        // A rooted Ancient has other uses for a right click.
        OrderId::SMART => unit.is_mobile(),
        OrderId::ATTACK => {
            matches!(order.target, Target::Point(_)) && unit.abilities.attack().is_none()
        }
        _ => false,
    };
    let plan = || match (order.id, order.target) {
        _ if !unit.is_mobile() => None,
        (OrderId::HOLD_POSITION, target) => (target == Target::None).then(|| Plan::begin(Hold)),
        (_, Target::None) => None,
        (_, Target::Unit(other)) if other == mover.unit => None,
        (OrderId::PATROL, Target::Point(toward)) => {
            Some(Plan::begin(Patrol::new(unit.position(), toward)))
        }
        (_, Target::Point(point)) => Some(Plan::begin(Move::to(point))),
        (_, Target::Unit(leader)) if !world.living(leader)?.is_structure() => {
            Some(Plan::begin(Follow { leader }))
        }
        (_, target) => {
            Some(Plan::begin(Move { target, range: world.data.rules.structure_follow_range }))
        }
    };
    goes.then(|| plan().ok_or(Refusal::Unable))
}
