//! What single units do in and after a fight, as the script's options say. The game's own rules are
//! not measured, so the numbers are ours.

use sim::geometry::{Point, Rect};
use sim::{OrderId, Target, Time, Unit, UnitId};

use super::Army;
use super::strength::{health, is_armed, is_siege, is_summoned};
use super::turn::{Gait, Soldier, Turn};

/// How far from the front better targets are looked for.
const FRONT: f32 = 1000.0;
/// How far beyond its weapon's range a unit goes for a better target, and follows it.
const LUNGE: f32 = 100.0;
const CHASE: f32 = 300.0;
/// The shares of their life at which heroes and others run.
pub(super) const HERO_FLEES: f32 = 0.3;
const UNIT_FLEES: f32 = 0.2;
/// Nobody runs from a fight this near to home.
pub(super) const LAST_STAND: f32 = 1200.0;
/// How far a hero goes for an item, and how long it leaves one alone that it went for in vain.
const LOOT_RANGE: f32 = 900.0;
const LOOT_RETRY: Time = Time::from_millis(120_000);

/// Turns artillery on buildings and the others on heroes, where those are within reach.
pub(super) fn pick_targets(turn: &mut Turn<'_>, soldiers: &[Soldier], front: Point) {
    let (world, player) = (turn.world, turn.player);
    let (heroes, buildings) = (turn.options.target_heroes, turn.options.smart_artillery);
    if !heroes && !buildings {
        return;
    }
    let mut prizes: Vec<_> = (world.units_in_range(front, FRONT))
        .filter(|(_, unit)| heroes && unit.hero().is_some() || buildings && unit.is_structure())
        .filter(|&(id, unit)| {
            unit.is_alive()
                && !world.is_ally(player, unit.owner())
                && world.is_visible_to(id, player)
        })
        .collect();
    prizes.sort_by_key(|(_, unit)| !is_armed(unit));
    for &Soldier { id, .. } in soldiers.iter().filter(|soldier| !soldier.fleeing) {
        let Some(unit) = turn.ready(id) else { continue };
        let reaches = |prize: UnitId, margin: f32| {
            let target = Target::Unit(prize);
            let range = world.weapon_for(id, target).map(|slot| unit.weapon_range(slot));
            range.is_some_and(|range| world.is_in_range(id, target, range + margin))
        };
        let suits = |prize: &Unit| prize.is_structure() == is_siege(unit);
        if let Some(Target::Unit(prize)) = unit.current_order().map(|order| order.target) {
            // An ordered attack would follow a running hero across the map.
            if world.living(prize).is_some_and(Unit::is_mobile) && !reaches(prize, CHASE) {
                turn.order(id, OrderId::ATTACK, Target::Point(front));
            }
        } else if let Some(&(prize, _)) =
            prizes.iter().find(|&&(prize, it)| suits(it) && reaches(prize, LUNGE))
            && unit.enemy() != Some(prize)
        {
            turn.order(id, OrderId::ATTACK, Target::Unit(prize));
        }
    }
}

impl Army {
    /// Takes the badly hurt out of the attack captain's fight.
    pub(super) fn let_wounded_flee(&mut self, turn: &Turn<'_>) {
        let (world, home) = (turn.world, self.defence_home());
        if self.attack.foe(world).is_none() {
            return;
        }
        let flees = |soldier: &mut Soldier| {
            turn.ready(soldier.id).is_some_and(|unit| {
                let (may, limit) = match unit.hero() {
                    Some(_) => (turn.options.heroes_flee, HERO_FLEES),
                    None => (turn.options.units_flee, UNIT_FLEES),
                };
                // One that a rest did not mend has nothing to run home for.
                may && health(world, unit) < limit
                    && (unit.hero().is_some() || !self.resting.contains_key(&soldier.id))
                    && !is_summoned(world, soldier.id, unit)
                    && !unit.position().is_within(LAST_STAND, home)
            })
        };
        for mut soldier in self.attack.soldiers.extract_if(.., flees) {
            soldier.fleeing = true;
            self.defence.soldiers.push(soldier);
        }
    }

    /// Keeps those who flee running, until they are home.
    pub(super) fn bring_wounded_home(&mut self, turn: &mut Turn<'_>) {
        let home = self.defence_home();
        for soldier in self.defence.soldiers.iter_mut().filter(|soldier| soldier.fleeing) {
            let is_away = |unit: &Unit| !unit.position().is_within(LAST_STAND / 2.0, home);
            soldier.fleeing = turn.own(soldier.id).is_some_and(is_away);
            turn.send(soldier, home, 0.0, Gait::Run);
        }
    }

    /// Sends the heroes that have peace for the items around them.
    pub(super) fn take_items(&mut self, turn: &mut Turn<'_>) {
        let (world, player) = (turn.world, turn.player);
        self.coveted.retain(|_, &mut until| world.now() < until);
        let captains = [&self.attack, &self.defence];
        let at_peace = captains.into_iter().filter(|captain| captain.foe(world).is_none());
        for soldier in at_peace.flat_map(|captain| &captain.soldiers).filter(|it| !it.fleeing) {
            let is_free = |unit: &&Unit| unit.hero().is_some() && unit.enemy().is_none();
            let Some(at) = turn.ready(soldier.id).filter(is_free).map(Unit::position) else {
                continue;
            };
            for item in world.items_in_rect(Rect::new(at, at).grown(LOOT_RANGE)) {
                let is_seen = |place| world.fog_at(place, player) == sim::FogState::Visible;
                if !self.coveted.contains_key(&item)
                    && world.item_position(item).is_some_and(is_seen)
                    && turn.order(soldier.id, OrderId::SMART, Target::Item(item))
                {
                    self.coveted.insert(item, world.now() + LOOT_RETRY);
                    break;
                }
            }
        }
    }
}
