//! Absorb Mana: takes life and mana from the target, as far as the caster has room.

use crate::abilities::common::missing_vitals::lack;
use crate::data::{AbilityLevel, Data};
use crate::spell::simulated;
use crate::spell::tactics::Tactic;
use crate::{AfterEffect, Behaviour, Cast, Refusal, Spell, UnitId, World};

pub(super) const ALL: &[Behaviour] = &[ABSORB_MANA];

const ABSORB_MANA: Behaviour =
    simulated(b"Aabs", &SPELL).orders("absorb").guessed_tactics(&[Tactic::DrawMana]);

const MAXIMUM_LIFE_ABSORBED: Data = Data::A;
const MAXIMUM_MANA_ABSORBED: Data = Data::B;

const SPELL: Spell = Spell {
    check: |world, cast, numbers| match absorbed(world, cast, numbers) {
        Some((_, [life, mana])) if life > 0.0 || mana > 0.0 => Ok(()),
        _ => Err(Refusal::Absorbmana),
    },
    effect: |sim, cast, numbers| {
        if let Some((id, [life, mana])) = absorbed(sim, cast, numbers) {
            for (id, sign) in [(id, -1.0), (cast.caster.unit, 1.0)] {
                sim.set_mana(id, sim.mana(id) + sign * mana);
                sim.set_life(id, sim.life(id) + sign * life);
            }
        }
        AfterEffect::Backswing
    },
    ..Spell::ON_TARGET
};

/// The life and the mana that Absorb Mana would move. It never kills.
fn absorbed(world: &World, cast: Cast, numbers: &AbilityLevel) -> Option<(UnitId, [f32; 2])> {
    let (id, room) = (cast.target_unit()?, lack(world, world.unit(cast.caster.unit)?));
    let spare = [world.life(id) - 1.0, world.mana(id)];
    let most = [numbers[MAXIMUM_LIFE_ABSORBED], numbers[MAXIMUM_MANA_ABSORBED]];
    Some((id, [0, 1].map(|which| most[which].min(spare[which]).min(room[which]).max(0.0))))
}
