//! The injured: resting them, and giving up on that.
//!
//! Most units heal far too slowly to wait for. An army that spared them all would fill its food with
//! invalids, so one that a rest has not mended goes back to fight to the end.

use sim::{Order, OrderId, Target, Time, Unit, UnitId, World};

use super::Army;
use super::strength::health;
use super::turn::Turn;

/// Below this share of its life a unit is injured (OpenRealm, after the AI editor's help).
pub(super) const INJURED: f32 = 0.5;
/// How long a unit other than a hero is spared for being injured.
const REST: Time = Time::from_millis(150_000);
/// How far an injured unit walks to a Moon Well, and the least mana that is worth the walk.
const WELL: (f32, f32) = (2000.0, 50.0);

const RECHARGE: OrderId = OrderId::named("recharge");

impl Army {
    /// Whether a unit is injured and may still hope to heal.
    pub(super) fn needs_rest(&self, world: &World, id: UnitId, unit: &Unit) -> bool {
        let is_over = |&since: &Time| unit.hero().is_none() && world.now() >= since + REST;
        health(world, unit) < INJURED && !self.resting.get(&id).is_some_and(is_over)
    }

    /// Notes who rests at home, and sends one of those to a well.
    pub(super) fn tend_wounded(&mut self, turn: &mut Turn<'_>) {
        let world = turn.world;
        let is_injured = |id| turn.own(id).is_some_and(|unit| health(world, unit) < INJURED);
        self.resting.retain(|&id, _| is_injured(id));
        let mut thirsty = None;
        for soldier in self.defence.soldiers.iter().filter(|it| !it.fleeing && is_injured(it.id)) {
            self.resting.entry(soldier.id).or_insert(world.now());
            let idle = turn.ready(soldier.id).filter(|unit| unit.is_idle() && thirsty.is_none());
            let Some(unit) = idle else { continue };
            let drink = Order { id: RECHARGE, target: Target::Unit(soldier.id) };
            let well = world.units_of(turn.player).find(|&(id, it)| {
                it.is_structure()
                    && it.position().is_within(WELL.0, unit.position())
                    && world.mana(id) >= WELL.1
                    && world.check_order(id, drink).is_ok()
            });
            thirsty = well.map(|(well, _)| (soldier.id, well));
        }
        if let Some((id, well)) = thirsty.filter(|_| self.threat.is_none()) {
            turn.order(id, OrderId::SMART, Target::Unit(well));
        }
    }
}
