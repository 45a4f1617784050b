//! Passives that take something from the victim: Feedback its mana, Vampiric Aura and life steal its
//! life, and Pillage its worth.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::is_allowed;
use crate::ability::State;
use crate::combat::{Passive, Wound};
use crate::data::{AbilityLevel, Classes};
use crate::spell::Aura;
use crate::{Behaviour, Cast, Hit, PlayerState, Sim, Stat, Status, Support, Target, WeaponSlot};

pub(super) const SPOILS: [Behaviour; 5] = [
    Behaviour::passive(
        b"Afbk",
        Support::Simulated,
        &Passive { boost: Some(burn), ..Passive::PLAIN },
    ),
    Behaviour {
        aura: Some(&Aura {
            buff: Rawcode::new(b"BUav"),
            spares: |_, unit| unit.weapon(WeaponSlot::First).ranged,
            ..Aura::PLAIN
        }),
        ..Behaviour::passive(b"AUav", Support::Simulated, &VAMPIRIC)
    },
    Behaviour::passive(b"AIva", Support::Simulated, &Passive { is_orb: true, ..LEECH }),
    // It is no orb, so it adds to one.
    Behaviour::passive(b"AIvx", Support::Simulated, &LEECH),
    Behaviour::passive(b"Asal", Support::Simulated, &PILLAGE),
];

const LEECH: Passive = Passive { wound: Some(leech), ..Passive::PLAIN };
const VAMPIRIC: Passive = Passive { arm: |_, _, _, blow| !blow.hit.is_ranged, ..LEECH };
const PILLAGE: Passive = Passive {
    arm: |world, cast, numbers, _| is_allowed(world, cast, numbers),
    wound: Some(|sim, cast, numbers, wound| _ = pillage(sim, cast, numbers, wound)),
    ..Passive::PLAIN
};

/// What a pillager has earned and not yet been paid.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Loot {
    gold: f32,
    lumber: f32,
}

/// Burns up to `DataA` mana and adds `DataB` damage for each point; on a hero, `DataC` and `DataD`.
/// A summoned unit takes `DataE` more.
fn burn(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, _: Hit) -> f32 {
    let Target::Unit(id) = cast.target else { return 0.0 };
    let exposed = sim.unit(id).filter(|unit| !unit.has(Status::MAGIC_IMMUNE));
    let Some(unit) = exposed.filter(|_| is_allowed(sim, cast, numbers)) else { return 0.0 };
    let column = if unit.hero().is_some() { 2 } else { 0 };
    let on_summons = if unit.classes.contains(Classes::SUMMONED) { numbers.data[4] } else { 0.0 };
    let burnt = numbers.data[column].min(sim.mana(id));
    if burnt != 0.0 {
        sim.set_mana(id, sim.mana(id) - burnt);
    }
    burnt * numbers.data[column + 1] + on_summons
}

/// The attacker gains the share `DataA` of what it takes from a living enemy (projectx).
fn leech(sim: &mut Sim<'_>, _: Cast, numbers: &AbilityLevel, wound: Wound) {
    sim.steal_life(wound, wound.dealt * numbers.data[0]);
}

impl Sim<'_> {
    /// Gives life to whoever dealt a wound, if there was any to take from its victim.
    pub(crate) fn steal_life(&mut self, wound: Wound, amount: f32) {
        let Some(id) = wound.hit.source.filter(|_| wound.is_aimed && wound.dealt > 0.0) else {
            return;
        };
        let Some((unit, victim)) = self.living(id).zip(self.unit(wound.victim)) else { return };
        let is_dry = victim.is_structure()
            || victim.classes.contains(Classes::MECHANICAL)
            || victim.has(Status::MAGIC_IMMUNE) && self.data.rules.spells.immunes_resist_leech;
        if !is_dry && !self.is_ally(unit.owner(), victim.owner()) {
            self.set_life(id, self.life(id) + amount);
        }
    }
}

/// Razing a whole building earns the share `DataA` of its price, which is paid in lots of `DataB`.
fn pillage(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) -> Option<()> {
    let victim = sim.unit(wound.victim).filter(|_| wound.is_aimed && wound.dealt > 0.0)?;
    let share = numbers.data[0] * (wound.dealt / victim.stat(Stat::MaxLife)).min(1.0);
    let (gold, lumber) = (victim.kind().gold_cost as f32, victim.kind().lumber_cost as f32);
    let owner = sim.unit(cast.caster.unit)?.owner();
    let state = &mut sim.ability_mut(cast.caster)?.state;
    let had = if let State::Loot(loot) = state { *loot } else { Loot::default() };
    let earned = [had.gold + gold * share, had.lumber + lumber * share];
    let lot = numbers.data[1].max(1.0).floor();
    let paid = earned.map(|amount| (amount / lot).floor() * lot);
    *state = State::Loot(Loot { gold: earned[0] - paid[0], lumber: earned[1] - paid[1] });
    for (resource, amount) in [PlayerState::Gold, PlayerState::Lumber].into_iter().zip(paid) {
        if amount > 0.0 {
            sim.add_player_state(owner, resource, amount as i32);
        }
    }
    Some(())
}
