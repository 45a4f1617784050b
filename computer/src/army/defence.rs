//! Defending towns: noticing an attack, and who comes.
//!
//! The defence captain always does. A melee player's attack group does too, when the town's own
//! strength is not enough, and its workers take to arms or to their burrows.

use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{OrderId, Target, Time, Unit, UnitId, World};

use super::captain::ESCORT;
use super::strength::{balance, power};
use super::turn::{Gait, Turn};
use super::{Army, Mission};
use crate::Home;

/// A unit this near to a building of its owner is in town.
const TOWN: f32 = 900.0;
/// How long after the last blow a unit counts as under attack, and a town as in danger.
const UNDER_ATTACK: Time = Time::from_millis(3000);
const DANGER: Time = Time::from_millis(8000);
/// How far from their home defenders go in a campaign, where towns of one player can be far apart.
const BEAT: f32 = 3000.0;
/// The range within which the sides are weighed.
const BATTLEFIELD: f32 = 1200.0;

const CALLS: [(OrderId, OrderId); 2] = [
    (OrderId::named("townbellon"), OrderId::named("townbelloff")),
    (OrderId::named("battlestations"), OrderId::named("standdown")),
];

/// An attack on a town.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Threat {
    /// Where the attacker stood.
    at: Point,
    until: Time,
    /// Whether the attack group has been called back to it.
    #[serde(default)]
    relieved: bool,
}

impl Army {
    /// Tells the army that `attacker` has struck at a unit, which may be anybody's.
    pub(super) fn notice_attack(
        &mut self,
        world: &World,
        Home { player, options, .. }: Home<'_>,
        victim: UnitId,
        attacker: UnitId,
    ) -> Option<()> {
        let (unit, enemy, now) = (world.unit(victim)?, world.living(attacker)?, world.now());
        let (owner, at) = (unit.owner(), unit.position());
        let is_ward = options.defend_player
            && unit.is_structure()
            && !world.is_neutral(owner)
            && world.is_ally(player, owner)
            && world.is_ally(owner, player);
        if owner != player && !is_ward || world.is_ally(player, enemy.owner()) {
            return None;
        }
        if owner == player {
            self.attacked_until = now + UNDER_ATTACK;
            for captain in [&mut self.attack, &mut self.defence] {
                let follows = captain.soldiers.iter().any(|it| it.id == victim && !it.fleeing);
                let can_answer = || {
                    let mut escort = captain.escort(world);
                    escort.any(|(id, _)| world.weapon_for(id, Target::Unit(attacker)).is_some())
                };
                if follows
                    && captain.foe(world).is_none()
                    && at.is_within(ESCORT, captain.at)
                    && can_answer()
                {
                    captain.note_fight(world, attacker);
                }
            }
        }
        // One look a second is enough, and one place at a time.
        let is_known = |threat: Threat| {
            let is_same = threat.at.is_within(BATTLEFIELD, enemy.position());
            now + DANGER
                < threat.until + if is_same { Time::from_millis(1000) } else { UNDER_ATTACK }
        };
        let is_house =
            |(_, it): (_, &Unit)| it.owner() == owner && it.is_structure() && it.is_alive();
        // Creeps that the army has picked a fight with are no attack on the town.
        let is_picked = world.is_neutral(enemy.owner()) && self.attack.has(victim);
        if !self.threat.is_some_and(is_known)
            && !is_picked
            && (unit.is_structure() || world.units_in_range(at, TOWN).any(is_house))
        {
            let relieved = self.threat.is_some_and(|threat| threat.relieved);
            self.threat = Some(Threat { at: enemy.position(), until: now + DANGER, relieved });
        }
        Some(())
    }

    /// Whether any of the player's units is under attack (jassdoc).
    pub fn is_threatened(&self, world: &World) -> bool {
        world.now() < self.attacked_until
    }

    /// Whether the attack group, or else the defence group, is fighting.
    pub fn is_in_combat(&self, world: &World, attack: bool) -> bool {
        let captain = if attack { &self.attack } else { &self.defence };
        captain.foe(world).is_some() && captain.units(world).next().is_some()
    }

    /// Whether the enemies around a place are more than the defence captain can deal with.
    pub(super) fn is_outmatched(&self, turn: &Turn<'_>, place: Point) -> bool {
        let world = turn.world;
        let (_, enemies) = balance(world, turn.player, place, BATTLEFIELD);
        enemies > self.defence.units(world).map(|(_, unit)| power(world, unit)).sum::<f32>()
    }

    /// Where the attack group must go to save a town, before all else.
    pub(super) fn relief(&mut self, turn: &Turn<'_>) -> Option<Point> {
        let (world, threat) = (turn.world, self.threat?);
        let is_melee = turn.options.melee;
        let is_free = self.progress.mission == Mission::Home
            && !self.is_retreating()
            && (is_melee || threat.at.is_within(BEAT, self.attack_home()));
        let is_needed = || {
            // Creeps can wait, but to turn from a fight with a player loses both.
            let foe = self.attack.foe(world).and_then(|foe| world.unit(foe));
            self.is_outmatched(turn, threat.at)
                && foe.is_none_or(|foe| world.is_neutral(foe.owner()))
        };
        let relieved = threat.relieved || is_free || is_melee && is_needed();
        self.threat = Some(Threat { relieved, ..threat });
        relieved.then_some(threat.at)
    }

    pub(super) fn lead_defence(&mut self, turn: &mut Turn<'_>) {
        let (world, home) = (turn.world, self.defence_home());
        self.threat = self.threat.filter(|threat| world.now() < threat.until);
        let is_melee = turn.options.melee;
        let alarm = self.threat.map(|it| it.at).filter(|at| is_melee || at.is_within(BEAT, home));
        self.defence.at = alarm.unwrap_or(home);
        self.defence.muster(turn);
        self.bring_wounded_home(turn);
        // Defenders are not to be drawn out of town.
        let front = self.defence.foe(world).and_then(|foe| world.unit(foe));
        let is_lured = front.is_some_and(|it| !it.position().is_within(ESCORT, self.defence.at));
        let is_lured = is_lured && alarm.is_none();
        self.defence.lead(turn, if is_lured { Gait::Run } else { Gait::Fight });
        if is_melee {
            self.call_to_arms(turn, alarm);
        }
    }

    /// Rings the bells and mans the burrows near an enemy that is stronger than the town, and sends
    /// the workers back when it has gone.
    fn call_to_arms(&mut self, turn: &mut Turn<'_>, alarm: Option<Point>) {
        let world = turn.world;
        let Some(at) = alarm else {
            for (building, all_clear) in std::mem::take(&mut self.called) {
                turn.order(building, all_clear, Target::None);
            }
            return;
        };
        let (friends, enemies) = balance(world, turn.player, at, BATTLEFIELD);
        if enemies <= friends {
            return;
        }
        for (id, unit) in world.units_in_range(at, TOWN) {
            if unit.is_structure() && turn.own(id).is_some() && !self.called.contains_key(&id) {
                let knows = |call| unit.abilities().iter().any(|it| it.kind().orders.uses(call));
                let mut calls = CALLS.into_iter().filter(|&(call, _)| knows(call));
                let made = calls.find(|&(call, _)| turn.order(id, call, Target::None));
                self.called.extend(made.map(|(_, all_clear)| (id, all_clear)));
            }
        }
    }
}
