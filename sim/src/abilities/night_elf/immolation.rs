//! Immolation: while it is on, the caster burns those around it and loses mana.

use formats::Rawcode;

use crate::abilities::common::damage_around::lash;
use crate::abilities::common::switched_buff::{go_out, switch};
use crate::data::{AbilityLevel, Data};
use crate::order::activity::STEP;
use crate::spell::ability::Reactions;
use crate::spell::tactics::Tactic;
use crate::spell::{AreaDamage, DamageOverTime, simulated};
use crate::{
    AfterEffect, Behaviour, Buff, BuffNotice, BuffTraits, Cast, CastTiming, Caster, DamageType,
    Effect, Notice, Refusal, Sim, Spell, Stat, Time, UnitId, Vital,
};

pub(super) const ALL: &[Behaviour] = &[IMMOLATION];

/// Of its tactics, only the switching off is a guess.
const IMMOLATION: Behaviour =
    Behaviour { buff: blaze, notice: Some(notice), ..simulated(b"AEim", &SPELL) }
        .reactions(&Reactions { mana_was_set: Some(mind_mana), ..Reactions::NONE })
        .orders("immolation !unimmolation")
        .guessed_tactics(&[Tactic::SwitchOffAfterFight, Tactic::Immolate]);

const DAMAGE_PER_INTERVAL: Data = Data::A;
const MANA_DRAINED_PER_SECOND: Data = Data::B;
const BUFFER_MANA_REQUIRED: Data = Data::C;

const ABLAZE: Rawcode = Rawcode::new(b"BEim");

/// It deals `DAMAGE_PER_INTERVAL` every `Dur` and drains `MANA_DRAINED_PER_SECOND`, until less than
/// 1 is left (projectx). It needs `BUFFER_MANA_REQUIRED` beyond its cost.
const SPELL: Spell = Spell {
    timing: CastTiming::Instant,
    check: |world, cast, numbers| {
        world.check_switch(cast, numbers.buff_or(ABLAZE))?;
        let cost = world.ability(cast.caster).map_or(0.0, |ability| ability.cost(cast.level));
        let has_enough =
            cast.undoes || world.mana(cast.caster.unit) >= cost + numbers[BUFFER_MANA_REQUIRED];
        if has_enough { Ok(()) } else { Err(Refusal::Nomana) }
    },
    effect: |sim, cast, numbers| {
        let buff = numbers.buff_or(ABLAZE);
        switch(
            sim,
            cast,
            buff,
            &[Effect::Bonus(Stat::ManaRegen, -numbers[MANA_DRAINED_PER_SECOND])],
        );
        sim.wake_buff(cast.caster.unit, buff, numbers.duration.max(STEP));
        mind_mana(sim, cast.caster, ());
        AfterEffect::Finish
    },
    ..Spell::PLAIN
};

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if notice == Notice::Alarm {
        mind_mana(sim, caster, ());
    }
    go_out(sim, caster, notice);
}

/// Puts the fire out if the mana is spent, and else looks again when it will be.
fn mind_mana(sim: &mut Sim<'_>, caster: Caster, (): ()) -> Option<()> {
    let (unit, numbers) = (sim.unit(caster.unit)?, sim.ability(caster)?.numbers());
    let buff = numbers.buff_or(ABLAZE);
    unit.buff(buff).filter(|_| numbers[MANA_DRAINED_PER_SECOND] > 0.0)?;
    let [mana, next] = [sim.now, sim.now + STEP].map(|time| unit.vital(Vital::Mana, time));
    if mana < 1.0 {
        sim.remove_buff(caster.unit, buff);
    } else if next < mana {
        let left = Time::from_secs((mana - 1.0) / (mana - next) * STEP.as_secs());
        sim.wake_ability(caster, left + Time::from_millis(1));
    }
    Some(())
}

fn blaze(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let buff = numbers.buff_or(ABLAZE);
    if notice != BuffNotice::Alarm {
        return;
    }
    // The rate of the mana may have changed.
    mind_mana(sim, cast.caster, ());
    if sim.unit(id).is_some_and(|unit| unit.buff(buff).is_some()) {
        let period = numbers.duration.max(STEP);
        sim.wake_buff(id, buff, period);
        // Those that it burns bear a mark until the next tick is due (projectx).
        let mark = cast.buff(numbers.nth_buff(1, b"BEia"), BuffTraits::FATE);
        let fire = AreaDamage::new(numbers[DAMAGE_PER_INTERVAL], DamageType::FIRE);
        for victim in lash(sim, cast, numbers, fire).into_iter().filter(|&it| it != id) {
            sim.add_buff(
                victim,
                Buff { origin: None, ..mark },
                period - DamageOverTime::FIRST,
                &[],
            );
        }
    }
}
