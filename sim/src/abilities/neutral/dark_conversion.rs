//! Dark Conversion: it puts a villager to sleep, and makes a zombie of it.

use formats::Rawcode;

use crate::abilities::common::trance::entrance;
use crate::data::AbilityLevel;
use crate::spell::tactics::Tactic;
use crate::spell::{Summon, simulated};
use crate::{
    Behaviour, BuffNotice, Cast, Race, Refusal, Sim, Spell, TargetType, Time, Unit, UnitId,
};

pub(super) const ALL: &[Behaviour] = &[DARK_CONVERSION];

const DARK_CONVERSION: Behaviour = Behaviour { buff: convert, ..simulated(b"ANdc", &SPELL) }
    .orders("darkconversion")
    .guessed_tactics(&[Tactic::ClaimStranger]);

/// It holds a word, so it is read from the row.
const RACE_TO_CONVERT: &str = "DataA";

/// A unit of `RACE_TO_CONVERT` sleeps for `Dur`, and is then the caster's `UnitID`.
const SPELL: Spell = Spell {
    target_type: |_| TargetType::Widget,
    check: |world, cast, _| {
        let row = world.data.objects.abilities.get(cast.caster.ability);
        let race = row.and_then(|row| Race::from_name(row.word_at(RACE_TO_CONVERT, cast.level)?));
        let fits =
            race.is_none_or(|race| world.aimed_unit(cast).is_ok_and(|it| it.1.kind().race == race));
        if fits { Ok(()) } else { Err(Refusal::Notthisunit) }
    },
    effect: |sim, cast, numbers| entrance(sim, cast, numbers, b"BNdc"),
    ..Spell::PLAIN
};

fn convert(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let sleeper = sim.living(id).filter(|_| notice == BuffNotice::Expired);
    if let Some((at, kind)) = sleeper.map(Unit::position).zip(numbers.unit) {
        sim.remove_unit(id);
        let buff = Rawcode::new(b"BTLF");
        sim.summon_unit(cast, Summon { kind, at, buff, span: Time::ZERO });
    }
}
