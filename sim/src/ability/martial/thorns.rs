//! Passives that hurt melee attackers: Thorns Aura and Spiked Carapace. That their share is of the
//! blow before armour is common lore.

use formats::Rawcode;

use crate::combat::Passive;
use crate::spell::Aura;
use crate::{
    Behaviour, Cast, Caster, DamageType, Effect, Hit, Notice, Sim, Source, Stat, Status, Support,
    Target,
};

pub(super) const THORNS: [Behaviour; 3] = [
    Behaviour {
        aura: Some(&Aura { buff: Rawcode::new(b"BEah"), ..Aura::PLAIN }),
        ..Behaviour::passive(b"AEah", Support::Simulated, &AURA)
    },
    carapace(b"AUts"),
    carapace(b"AUss"),
];

const fn carapace(code: &[u8; 4]) -> Behaviour {
    Behaviour { notice: Some(plate), ..Behaviour::passive(code, Support::Simulated, &CARAPACE) }
}

/// Returns `DataA`, or with `DataB` that share of the blow.
const AURA: Passive = Passive {
    answer: Some(|sim, cast, numbers, hit| {
        let of = if numbers.data[1] == 0.0 { 1.0 } else { hit.amount };
        sting(sim, cast, hit, numbers.data[0] * of);
    }),
    ..Passive::PLAIN
};

/// Returns the share `DataA` of a melee blow and takes `DataB` of it. `DataC` is armour.
const CARAPACE: Passive = Passive {
    guard: Some(|_, _, numbers, hit| {
        if hit.is_attack && !hit.is_ranged { hit.amount * numbers.data[1] } else { hit.amount }
    }),
    answer: Some(|sim, cast, numbers, hit| sting(sim, cast, hit, numbers.data[0] * hit.amount)),
    ..Passive::PLAIN
};

fn plate(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((unit, ability)) = sim.unit(caster.unit).zip(sim.ability(caster)) else { return };
    if matches!(notice, Notice::Added | Notice::LevelChanged | Notice::TechChanged) {
        let armor = Effect::Bonus(Stat::Armor, ability.numbers().data[2]);
        let effect = sim.is_in_force(unit, ability).then_some(armor);
        sim.set_effects(caster.unit, Source::Ability(caster.ability), effect.as_slice());
    }
}

fn sting(sim: &mut Sim<'_>, cast: Cast, hit: Hit, amount: f32) {
    let (Target::Unit(bearer), Some(attacker)) = (cast.target, hit.source) else { return };
    let pierces = !sim.data.rules.spells.immunes_resist_thorns
        && sim.unit(attacker).is_some_and(|unit| unit.has(Status::MAGIC_IMMUNE));
    let damage_type = if pierces { DamageType::UNIVERSAL } else { DamageType::DEFENSIVE };
    if amount > 0.0 && sim.unit(bearer).is_some_and(|unit| !unit.has(Status::ILLUSION)) {
        sim.damage(Target::Unit(attacker), Hit::spell(bearer, amount, damage_type));
    }
}
