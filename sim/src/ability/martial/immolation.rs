//! Permanent Immolation: `DataA` to those within `Area`, every `Dur`. It beats only while there is
//! someone to burn, so the first beat comes with the pulse that finds them.

use crate::activity::STEP;
use crate::combat::Passive;
use crate::{
    Alarm, Behaviour, Cast, Caster, DamageType, Hit, Notice, Sim, Status, Support, Target,
};

pub(super) const IMMOLATIONS: [Behaviour; 2] = [immolation(b"ANpi"), immolation(b"Apig")];

const fn immolation(code: &[u8; 4]) -> Behaviour {
    let support = Support::Approximate("it drains no mana, and gives its unit no buff");
    let passive = &Passive { watches: true, ..Passive::PLAIN };
    Behaviour { notice: Some(burn), ..Behaviour::passive(code, support, passive) }
}

fn burn(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let is_resting = || sim.alarm_left(caster.unit, Alarm::Ability(caster.ability)).is_none();
    if !(notice == Notice::Alarm || notice == Notice::Stirred && is_resting()) {
        return;
    }
    let Some((unit, ability)) = sim.living(caster.unit).zip(sim.ability(caster)) else { return };
    if unit.is_hidden() || unit.has(Status::ILLUSION) || !sim.is_in_force(unit, ability) {
        return;
    }
    let numbers = ability.numbers();
    let cast = Cast::unordered(caster, ability.level(), Target::None);
    let (amount, beat) = (numbers.data[0], numbers.duration.max(STEP));
    let victims = sim.spell_targets(cast, unit.position(), numbers.area);
    if !victims.is_empty() {
        sim.wake_ability(caster, beat);
    }
    for id in victims {
        sim.damage(Target::Unit(id), Hit::spell(caster.unit, amount, DamageType::FIRE));
    }
}
