//! Spells that make servants of the dead and the living: Resurrection, Animate Dead, Carrion Beetles,
//! Spirit of Vengeance, Dark Conversion and Soul Preservation.

use formats::Rawcode;

use crate::activity::STEP;
use crate::data::{ATTACK, AbilityLevel, Classes, MOVE};
use crate::spell::{Autocast, Minion, headcount, simulated};
use crate::{
    Aim, Behaviour, BuffNotice, BuffTraits, Cast, Caster, Effect, Notice, Race, Refusal, Sim,
    Source, Spell, Status, Support, Then, Time, Unit, UnitId, World,
};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AHre", &RESURRECTION),
    simulated(b"AUan", &ANIMATE_DEAD),
    simulated(b"AUa2", &ANIMATE_DEAD),
    simulated(b"ACad", &ANIMATE_DEAD),
    BEETLES,
    Behaviour { code: Rawcode::new(b"Avng"), ..BEETLES },
    Behaviour { buff: convert, ..simulated(b"ANdc", &DARK_CONVERSION) },
    Behaviour {
        buff: |sim, _, _, id, notice| {
            if notice == BuffNotice::Expired {
                sim.remove_unit(id);
            }
        },
        ..Behaviour::spell(
            b"ANsl",
            Support::Approximate("the soul is gone for good, and cannot be called back"),
            &SOUL_PRESERVATION,
        )
    },
];

/// The `DataA` best corpses.
fn chosen(world: &World, cast: Cast, numbers: &AbilityLevel) -> Vec<UnitId> {
    let mut corpses = world.best_corpses(cast, numbers);
    corpses.truncate(headcount(numbers.data[0]) as usize);
    corpses
}

/// Friends come back whole; with `DataB`, invulnerable for `Dur`.
const RESURRECTION: Spell = Spell {
    check: |world, cast, numbers| {
        chosen(world, cast, numbers).first().map(drop).ok_or(Refusal::Cantfindfriendlycorpse)
    },
    effect: |sim, cast, numbers| {
        for id in chosen(sim, cast, numbers) {
            sim.raise_whole(id);
            if numbers.data[1] != 0.0 {
                let buff = cast.buff(numbers.buff_or(Rawcode::new(b"Bvul")), Default::default());
                sim.add_buff(id, buff, numbers.duration, &[Effect::Status(Status::INVULNERABLE)]);
            }
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// The dead of any side fight for the caster for `Dur`, as undead with no abilities that leave no
/// body. With `DataB` they are invulnerable, and with `DataC` they have the caster's upgrades.
const ANIMATE_DEAD: Spell = Spell {
    check: |world, cast, numbers| {
        chosen(world, cast, numbers).first().map(drop).ok_or(Refusal::Cantfindcorpse)
    },
    effect: |sim, cast, numbers| {
        let (buff, span) = (numbers.buff_or(Rawcode::new(b"BUan")), numbers.duration);
        for id in chosen(sim, cast, numbers) {
            let Some(body) = sim.unit(id).filter(|it| it.is_usable_corpse()) else { continue };
            let minion = Minion { kind: body.kind().id, at: sim.whereabouts(body), buff, span };
            sim.consume_corpse(id);
            sim.summon_minion_with(cast, minion, |unit| animate(unit, numbers));
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

fn animate(unit: &mut Unit, numbers: &AbilityLevel) {
    unit.classes = (unit.classes | Classes::UNDEAD) - Classes::PEON;
    unit.notes.explodes = true;
    unit.abilities.retain(|ability| [MOVE, ATTACK].contains(&ability.kind().code));
    unit.set_status(Source::Summons, Status::INVULNERABLE, numbers.data[1] != 0.0);
    if numbers.data[2] == 0.0 {
        for upgrade in unit.upgrades().collect::<Vec<_>>() {
            unit.set_effects(Source::Upgrade(upgrade), &[]);
        }
    }
}

/// A corpse becomes `DataA` units of type `DataC` and `DataB` of type `DataD`. The caster keeps its
/// newest `DataE`, and with `DataF` they die with it.
const BEETLES: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        wants: |world, caster, _, unit| {
            let limit = world.ability(caster).map_or(0, |ability| brood(ability.numbers()));
            unit.is_usable_corpse() && world.minions(caster).len() < limit
        },
        ..Autocast::PLAIN
    }),
    notice: Some(die_together),
    ..simulated(
        b"AUcb",
        &Spell {
            aim: |_| Aim::Corpse,
            seek: |world, cast, numbers| {
                world.find_corpse(cast, numbers.area.max(numbers.range), |it| Some(it.level()))
            },
            effect: hatch,
            ..Spell::PLAIN
        },
    )
};

fn brood(numbers: &AbilityLevel) -> usize {
    if numbers.data[4] >= 1.0 { numbers.data[4] as usize } else { usize::MAX }
}

fn hatch(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let Some((corpse, body)) = sim.corpse_of(cast) else { return Then::Backswing };
    let (at, buff) = (sim.whereabouts(body), numbers.buff_or(Rawcode::new(b"BUcb")));
    sim.consume_corpse(corpse);
    sim.summon_pairs(cast, numbers, at, (buff, numbers.duration));
    sim.dismiss_minions(cast.caster, brood(numbers));
    Then::Backswing
}

fn die_together(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if notice == Notice::Died && sim.ability(caster).is_some_and(|it| it.numbers().data[5] != 0.0) {
        sim.dismiss_minions(caster, 0);
    }
}

/// Holds the target still under a buff, whose hook acts when that runs out.
fn entrance(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, buff: &[u8; 4]) -> Then {
    if let Ok((id, unit)) = sim.aimed_unit(cast) {
        let span = numbers.duration_on(unit).max(STEP);
        let buff = cast.buff(numbers.buff_or(Rawcode::new(buff)), BuffTraits::FATE);
        sim.add_buff(id, buff, span, &[Effect::Status(Status::STUNNED | Status::SLEEPING)]);
    }
    Then::Backswing
}

/// A unit of the race `DataA` sleeps for `Dur`, and is then the caster's `UnitID`.
const DARK_CONVERSION: Spell = Spell {
    aim: |_| Aim::Widget,
    check: |world, cast, _| {
        let row = world.data.objects.abilities.get(cast.caster.ability);
        let race = row.and_then(|row| Race::from_name(row.word_at("DataA", cast.level)?));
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
        sim.summon_minion(cast, Minion { kind, at, buff, span: Time::ZERO });
    }
}

/// A unit of the type `UnitID` is taken off the map after `Dur`.
const SOUL_PRESERVATION: Spell = Spell {
    aim: |_| Aim::Widget,
    check: |world, cast, numbers| {
        let kind = world.aimed_unit(cast)?.1.kind().id;
        if numbers.unit.is_none_or(|it| it == kind) { Ok(()) } else { Err(Refusal::Notthisunit) }
    },
    effect: |sim, cast, numbers| entrance(sim, cast, numbers, b"BNsl"),
    ..Spell::PLAIN
};
