//! Keeping an army going: the statues' Replenish, Absorb Mana, Ancestral Spirit and Spirit Link.
//! Replenish and the sharing of Spirit Link are as projectx read them.

use crate::combat::Passive;
use crate::data::{AbilityLevel, Classes};
use crate::spell::{Autocast, Enchantment};
use crate::{
    Aim, Alliances, Behaviour, BuffTraits, Cast, DamageType, Hit, Pace, Refusal, Sim, Spell, Stat,
    Support, Target, Then, Unit, UnitId, Vital, World,
};

/// A Replenish with its stock buff, which is only a mark.
macro_rules! replenish {
    ($code:literal, $buff:literal) => {
        Behaviour {
            autocast: Some(&TEND),
            ..Behaviour::enchanting(
                $code,
                Support::Simulated,
                &REPLENISH,
                &Enchantment { traits: BuffTraits::MAGIC, ..Enchantment::boon($buff) },
            )
        }
    };
}

pub(super) const SUSTAIN: [Behaviour; 6] = [
    replenish!(b"Arpb", b"Brpb"),
    replenish!(b"Arpl", b"Brpl"),
    replenish!(b"Arpm", b"Brpm"),
    Behaviour::spell(b"Aabs", Support::Simulated, &ABSORB),
    Behaviour::spell(b"Aast", Support::Simulated, &ANCESTRAL_SPIRIT),
    Behaviour {
        passive: Some(&Passive { is_lent: true, guard: Some(share), ..Passive::PLAIN }),
        ..Behaviour::enchanting(b"Aspl", Support::Simulated, &LINK, &LINKED)
    },
];

/// `DataA` life and `DataB` mana for up to `Cast` units within `Area`. The cost is for each of them,
/// up to `DataE`, and the caster must have enough for that many.
const REPLENISH: Spell = Spell {
    pace: Pace::OwnCastTime,
    check: |world, cast, numbers| {
        let is_short = world.mana(cast.caster.unit) < numbers.data[4].trunc() * cost(world, cast);
        if is_short { Err(Refusal::Nomana) } else { Ok(()) }
    },
    effect: replenish,
    ..Spell::PLAIN
};

const TEND: Autocast = Autocast {
    reach: |_, numbers| numbers.area,
    wants: |world, caster, id, unit| {
        world.ability(caster).map(|ability| ability.numbers()).is_some_and(|numbers| {
            is_in_need(world, numbers, unit)
                && world.may_target(caster.unit, numbers.targets, Target::Unit(id))
        })
    },
    aims: false,
    ..Autocast::PLAIN
};

/// Takes up to `DataA` life and `DataB` mana from the target, as far as the caster has room.
const ABSORB: Spell = Spell {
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
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

/// A Tauren stands up with the shares `DataA` of its life and `DataB` of its mana.
const ANCESTRAL_SPIRIT: Spell = Spell {
    aim: |_| Aim::Corpse,
    seek: |world, cast, numbers| {
        let sight = world.unit(cast.caster.unit).map_or(0.0, |it| it.stat(Stat::AcquireRange));
        let rank =
            |it: &Unit| it.classes.contains(Classes::TAUREN).then(|| it.level().saturating_neg());
        world.find_corpse(cast, numbers.range.max(numbers.area).max(sight), rank)
    },
    check: |world, cast, _| match world.corpse_of(cast) {
        Some((_, it)) if it.classes.contains(Classes::TAUREN) => {
            world.check_food(it.owner(), it.kind().food_used)
        }
        _ => Err(Refusal::Cantfindcorpse),
    },
    effect: |sim, cast, numbers| {
        if let Some((id, unit)) = sim.corpse_of(cast) {
            let (life, mana) = (unit.stat(Stat::MaxLife), unit.stat(Stat::MaxMana));
            sim.disembark(id, sim.whereabouts(unit));
            sim.stand_up(id, life * numbers.data[0], mana * numbers.data[1]);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// Links `DataB` units, each within `Area` of the last.
const LINK: Spell = Spell {
    effect: |sim, cast, numbers| {
        let is_free = |unit: &Unit| unit.buff(numbers.buff_or(LINKED.buff)).is_none();
        for id in sim.string_of(cast, numbers.area, numbers.data[1], is_free) {
            sim.enchant(cast, numbers, id);
        }
        Then::Backswing
    },
    ..Spell::ON_TARGET
};
const LINKED: Enchantment = Enchantment::boon(b"Bspl");
/// `DAMAGE_TYPE_SPIRIT_LINK`.
const SHARED: DamageType = DamageType(24);

fn cost(world: &World, cast: Cast) -> f32 {
    world.ability(cast.caster).map_or(0.0, |ability| ability.cost(cast.level))
}

fn lack(world: &World, unit: &Unit) -> [f32; 2] {
    [(Vital::Life, Stat::MaxLife), (Vital::Mana, Stat::MaxMana)]
        .map(|(vital, most)| unit.stat(most) - unit.vital(vital, world.now))
}

/// That `DataC` and `DataD` are the least that a unit must lack is a guess.
fn is_in_need(world: &World, numbers: &AbilityLevel, unit: &Unit) -> bool {
    let lack = lack(world, unit);
    (0..2).any(|which| numbers.data[which] != 0.0 && lack[which] > numbers.data[2 + which].max(0.0))
}

fn replenish(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let mut needy = sim.targets_around(cast, numbers.area);
    needy.retain(|&id| sim.unit(id).is_some_and(|unit| is_in_need(sim, numbers, unit)));
    let most = numbers.cast_time.as_secs() as usize;
    needy.truncate(if most == 0 { usize::MAX } else { most });
    // The first has been paid for.
    let more = needy.len().min(numbers.data[4] as usize).saturating_sub(1);
    sim.set_mana(cast.caster.unit, sim.mana(cast.caster.unit) - more as f32 * cost(sim, cast));
    for id in needy {
        sim.enchant(cast, numbers, id);
        sim.heal(id, numbers.data[0]);
        sim.set_mana(id, sim.mana(id) + numbers.data[1]);
    }
    Then::Backswing
}

/// The life and the mana that Absorb Mana would move. It never kills.
fn absorbed(world: &World, cast: Cast, numbers: &AbilityLevel) -> Option<(UnitId, [f32; 2])> {
    let (id, room) = (cast.target_unit()?, lack(world, world.unit(cast.caster.unit)?));
    let spare = [world.life(id) - 1.0, world.mana(id)];
    Some((id, [0, 1].map(|which| numbers.data[which].min(spare[which]).min(room[which]).max(0.0))))
}

/// The unit that is hit keeps the share `DataA`, and the rest is divided among all of its side who
/// are linked, itself too. That a share never kills, but breaks the link, is common lore.
fn share(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, hit: Hit) -> f32 {
    let bearer = cast.target_unit().and_then(|id| sim.unit(id)).filter(|it| !it.is_invulnerable());
    let Some(owner) =
        bearer.map(Unit::owner).filter(|_| hit.amount > 0.0 && hit.damage_type != SHARED)
    else {
        return hit.amount;
    };
    let buff = numbers.buff_or(LINKED.buff);
    let is_with =
        |&it: &_| it == owner || sim.alliances(owner, it).contains(Alliances::SHARED_SPELLS);
    let side = sim.slot_ids().filter(is_with).flat_map(|player| sim.units_of(player));
    let linked: Vec<_> = side.filter(|(_, it)| it.buff(buff).is_some()).map(|(id, _)| id).collect();
    let kept = hit.amount * numbers.data[0];
    let each = (hit.amount - kept) / linked.len() as f32;
    for id in linked {
        let amount = each.min(sim.life(id) - 1.0).max(0.0);
        if amount < each {
            sim.remove_buff(id, buff);
        }
        if amount > 0.0 {
            let part = Hit { source: hit.source, amount, damage_type: SHARED, ..Hit::default() };
            sim.damage(Target::Unit(id), part);
        }
    }
    kept
}
