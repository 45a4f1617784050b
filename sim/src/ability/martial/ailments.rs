//! Passives whose blows leave a buff: the poisons, Liquid Fire, the frosts and Freezing Breath.
//!
//! Poison and fire deal `DataA` a second, first after 0.01 s (projectx), and take the shares `DataB`
//! off the victim's speed and `DataC` off its attack rate.

use formats::Rawcode;

use super::is_allowed;
use crate::combat::{Passive, Wound};
use crate::data::AbilityLevel;
use crate::geometry::Point;
use crate::spell::Smart;
use crate::{Behaviour, BuffTraits, Cast, DamageType, Effect, Hit, Sim, Status, Support};

pub(super) const AILMENTS: [Behaviour; 7] = [
    poison(b"Aven"),
    poison(b"Apoi"),
    poison(b"Aspo"),
    Behaviour {
        buff: |sim, cast, numbers, id, notice| {
            let smart =
                Smart::each_second(numbers.buff_or(FIRE), numbers.data[0], DamageType::FIRE);
            sim.smart(cast, id, notice, smart);
        },
        ..Behaviour::passive(b"Aliq", Support::Simulated, &LIQUID_FIRE)
    },
    Behaviour::passive(b"Afra", Support::Simulated, &FROST),
    Behaviour::passive(b"Afrb", Support::Simulated, &FROST),
    Behaviour::passive(
        b"Afrz",
        Support::Approximate("a frozen building only stops attacking"),
        &FREEZE,
    ),
];

const LIQUID_FIRE: Passive = Passive { wound: Some(ignite), ..Passive::PLAIN };
const POISON: Passive = Passive { wound: Some(envenom), ..Passive::PLAIN };
const FROST: Passive = Passive { wound: Some(chill), ..Passive::PLAIN };
const FREEZE: Passive = Passive { burst: Some(freeze), ..Passive::PLAIN };

const FIRE: Rawcode = Rawcode::new(b"Bliq");

const fn poison(code: &[u8; 4]) -> Behaviour {
    let support = Support::Approximate("the poisons of several attackers do not add up");
    Behaviour {
        buff: |sim, cast, numbers, id, notice| {
            let [rate, _, _, flags, ..] = numbers.data;
            let smart = Smart::poison(poison_buff(sim, cast, numbers), rate, flags, sim.life(id));
            sim.smart(cast, id, notice, smart);
        },
        ..Behaviour::passive(code, support, &POISON)
    }
}

fn poison_buff(sim: &Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Rawcode {
    let kind = sim.data.ability_type(cast.caster.ability);
    let is_slow = kind.is_some_and(|kind| kind.code == Rawcode::new(b"Aspo"));
    numbers.buff_or(Rawcode::new(if is_slow { b"Bspo" } else { b"Bpoi" }))
}

fn envenom(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    let buff = poison_buff(sim, cast, numbers);
    afflict(sim, cast, numbers, wound, buff, Status::POISONED);
}

/// `DataD` allows repairs.
fn ignite(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    let status = if numbers.data[3] == 0.0 { Status::BEYOND_REPAIR } else { Status::empty() };
    afflict(sim, cast, numbers, wound, numbers.buff_or(FIRE), status);
}

/// Another blow renews the buff and leaves its beat alone.
fn afflict(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    wound: Wound,
    buff: Rawcode,
    status: Status,
) {
    let Some(unit) = sim.living(wound.victim).filter(|_| wound.is_aimed) else { return };
    if is_allowed(sim, cast, numbers) {
        let span = numbers.duration_on(unit);
        let worn = cast.buff(buff, BuffTraits::AILMENT);
        let mut effects = Effect::haste(-numbers.data[1], -numbers.data[2]);
        effects.push(Effect::Status(status));
        sim.add_ticking_buff(wound.victim, worn, (span, Smart::FIRST), &effects);
    }
}

/// Slows all that the blow hurts, by the gameplay constants (projectx).
fn chill(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    let Some(unit) = sim.living(wound.victim) else { return };
    if !unit.has(Status::MAGIC_IMMUNE) && is_allowed(sim, cast, numbers) {
        sim.chill(numbers, wound.victim, numbers.buff_or(Rawcode::new(b"Bfro")));
    }
}

/// A blow on a building freezes it and those within `Area`.
fn freeze(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, (_, at): (Hit, Point)) {
    if !is_allowed(sim, cast, numbers) {
        return;
    }
    let buff = cast.buff(numbers.buff_or(Rawcode::new(b"Bfrz")), BuffTraits::NEGATIVE);
    for id in sim.spell_targets(cast, at, numbers.area) {
        sim.add_buff(id, buff, numbers.duration, &[Effect::Status(Status::DISARMED)]);
    }
}
