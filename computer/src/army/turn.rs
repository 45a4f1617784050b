//! One turn of thought: the world as it stands, and the orders that come of looking at it.
//!
//! The army never changes the world while it thinks. Its orders are given afterwards, so the map's
//! triggers, which they fire, cannot meet it half changed.

use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::order::activity::Activity;
use sim::{Order, OrderId, PlayerId, Sim, Target, Time, Unit, UnitId, World};

use crate::Options;

/// Two goals this near to each other are not worth a new order.
const SAME_PLACE: f32 = 250.0;
/// How long a unit that stopped short of its goal waits before it tries again.
const RETRY: Time = Time::from_millis(8000);
/// Idle soldiers this near to one on an errand step back from him by as much.
const ELBOW_ROOM: f32 = 200.0;

pub(super) struct Turn<'a> {
    pub(super) world: &'a World,
    pub(super) player: PlayerId,
    pub(super) options: &'a Options,
    pub(super) orders: Vec<(UnitId, Order)>,
}

/// A unit under the army's command.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Soldier {
    pub(super) id: UnitId,
    /// Where it was last sent, and when.
    #[serde(default)]
    sent: Option<(Point, Time)>,
    /// Whether it is running home, and must be left to.
    #[serde(default)]
    pub(super) fleeing: bool,
}

impl Soldier {
    pub(super) fn new(id: UnitId) -> Soldier {
        Soldier { id, sent: None, fleeing: false }
    }
}

/// What a unit does about enemies on its way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gait {
    Fight,
    Run,
}

/// The point to which a unit has a `move` order.
fn walks_to(unit: &Unit) -> Option<Point> {
    match unit.current_order()? {
        Order { id: OrderId::MOVE, target: Target::Point(goal) } => Some(goal),
        _ => None,
    }
}

/// Gives the orders that a turn came to.
pub(super) fn give(sim: &mut Sim<'_>, player: PlayerId, orders: Vec<(UnitId, Order)>) {
    for (id, order) in orders {
        // The triggers of an earlier order may have taken this unit away.
        if sim.unit(id).is_some_and(|unit| unit.owner() == player) {
            sim.issue(id, order).ok();
        }
    }
}

impl<'a> Turn<'a> {
    /// The unit, if it is alive and the player's.
    pub(super) fn own(&self, id: UnitId) -> Option<&'a Unit> {
        self.world.living(id).filter(|unit| unit.owner() == self.player && !unit.is_being_removed())
    }

    /// The unit, if it can take an order now and has no spell or errand to finish.
    pub(super) fn ready(&self, id: UnitId) -> Option<&'a Unit> {
        use Activity::{Board, Build, CallToArms, Casting, Drink, PickUp, Unload};
        self.own(id).filter(|unit| {
            let is_busy = matches!(
                unit.activity(),
                Some(
                    Board(_)
                        | Build(_)
                        | Casting(_)
                        | Drink(_)
                        | CallToArms(_)
                        | PickUp(_)
                        | Unload(_)
                )
            );
            unit.is_on_map() && !unit.is_held() && !is_busy && unit.waiting_orders() == 0
        })
    }

    /// Gives an order, unless the unit has it already, is casting, or would refuse it. Returns whether
    /// it has it.
    pub(super) fn order(&mut self, unit: UnitId, id: OrderId, target: Target) -> bool {
        let order = Order { id, target };
        let has_it = self.own(unit).is_some_and(|unit| unit.current_order() == Some(order));
        let activity = self.own(unit).and_then(Unit::activity);
        let is_casting = matches!(activity, Some(Activity::Casting(_)));
        let takes_it = !has_it && !is_casting && self.world.check_order(unit, order).is_ok();
        self.orders.extend(takes_it.then_some((unit, order)));
        has_it || takes_it
    }

    /// Whether this turn has an order for the unit.
    pub(super) fn has_ordered(&self, id: UnitId) -> bool {
        self.orders.iter().any(|&(unit, _)| unit == id)
    }

    /// Where a soldier is, if he is on a walk that the army has not sent him on.
    pub(super) fn errand(&self, soldier: &Soldier) -> Option<Point> {
        let unit = self.own(soldier.id)?;
        let is_own = |goal| soldier.sent.is_some_and(|(place, _)| place == goal);
        walks_to(unit).filter(|&goal| !is_own(goal)).map(|_| unit.position())
    }

    /// Has an idle soldier step back from those on errands. The game's groups stand in ranks, but ours
    /// in a knot that would hold them. Returns whether he walks, and must be left to.
    pub(super) fn makes_way(&mut self, soldier: &mut Soldier, errands: &[Point]) -> bool {
        let Some(unit) = self.ready(soldier.id) else { return false };
        if unit.current_order().is_some() {
            return walks_to(unit).is_some();
        }
        let at = unit.position();
        errands.iter().find(|other| other.is_within(ELBOW_ROOM, at)).is_some_and(|&other| {
            let aside = at + (at - other) * (ELBOW_ROOM / other.distance(at).max(1.0));
            soldier.sent = Some((aside, self.world.now()));
            self.order(soldier.id, OrderId::MOVE, Target::Point(aside))
        })
    }

    /// Sees to it that a soldier is within `slack` of a place, or on its way there.
    pub(super) fn send(&mut self, soldier: &mut Soldier, to: Point, slack: f32, gait: Gait) {
        let (id, now) = (soldier.id, self.world.now());
        let Some(unit) = self.ready(id).filter(|unit| unit.is_mobile()) else { return };
        let fights = gait == Gait::Fight && super::strength::is_armed(unit);
        let verb = if fights { OrderId::ATTACK } else { OrderId::MOVE };
        let is_near = |place: Point| place.is_within(SAME_PLACE, to);
        let is_settled = match unit.current_order() {
            _ if fights && unit.enemy().is_some() => true,
            Some(Order { id, target: Target::Point(goal) }) => id == verb && is_near(goal),
            Some(_) => false,
            None => {
                let fell_short = |(place, time)| is_near(place) && now < time + RETRY;
                unit.position().is_within(slack, to) || soldier.sent.is_some_and(fell_short)
            }
        };
        if !is_settled && !self.has_ordered(id) {
            soldier.sent = Some((to, now));
            if !self.order(id, verb, Target::Point(to)) {
                self.order(id, OrderId::MOVE, Target::Point(to));
            }
        }
    }
}
