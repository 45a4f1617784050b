//! Forked Lightning: bolts that strike several enemies in a cone.

use crate::data::{AbilityLevel, Data, Targets};
use crate::spell::tactics::Tactic;
use crate::spell::{AreaDamage, Wave, simulated};
use crate::{AfterEffect, Behaviour, Cast, DamageType, Spell, TargetType, UnitId, World};

pub(super) const ALL: &[Behaviour] = &[FORKED_LIGHTNING];

const FORKED_LIGHTNING: Behaviour = simulated(b"ANfl", &SPELL)
    .orders("forkedlightning")
    .tactics(&[Tactic::HitLineIfHarmful, Tactic::HitHeroIfHarmful]);

const DAMAGE_PER_TARGET: Data = Data::A;
const NUMBER_OF_TARGETS_HIT: Data = Data::B;
const DISTANCE: Data = Data::C;
const FINAL_AREA: Data = Data::D;

/// `DAMAGE_PER_TARGET` to its target and to the nearest others, `NUMBER_OF_TARGETS_HIT` in all, in
/// a cone that is `DISTANCE` long and widens from `Area` to `FINAL_AREA`.
const SPELL: Spell = Spell {
    target_type: |_| TargetType::Widget,
    effect: |sim, cast, numbers| {
        let victims = fork(sim, cast, numbers).unwrap_or_default();
        sim.deal_area_damage(
            cast,
            &victims,
            AreaDamage::new(numbers[DAMAGE_PER_TARGET], DamageType::LIGHTNING),
        );
        AfterEffect::Backswing
    },
    ..Spell::PLAIN
};

fn fork(world: &World, cast: Cast, numbers: &AbilityLevel) -> Option<Vec<UnitId>> {
    let (first, mut cone) = (world.aimed_unit(cast).ok()?.0, world.spell_effect(cast)?);
    let from = world.unit(cast.caster.unit)?.position();
    (cone.at, cone.struck) = (from.polar(numbers.area, cone.heading), vec![first]);
    let wave =
        Wave { length: numbers[DISTANCE], speed: 0.0, radii: (numbers.area, numbers[FINAL_AREA]) };
    let reach = cone.reach(numbers.targets.among(Targets::ENEMIES));
    while wave.roll(world, &mut cone, reach).2.is_some() {
        cone.ticks += 1;
    }
    let mut victims = cone.struck;
    victims
        .retain(|&id| id == first || world.is_visible_to_caster(id, cone.owner, cast.caster.unit));
    victims.truncate((numbers[NUMBER_OF_TARGETS_HIT] as usize).max(1));
    Some(victims)
}
