//! Orbs. Each adds `DataA` to its unit's damage and switches on the weapons in the bits of `DataE`,
//! which is how a melee hero comes to attack the air. That much adds up; but of what orbs do to a
//! blow, only one counts (see [`Passive::is_orb`]).

use formats::Rawcode;

use crate::combat::{Passive, Wound};
use crate::data::AbilityLevel;
use crate::spell::Enchantment;
use crate::{
    Aim, Behaviour, BuffTraits, Cast, Caster, DamageType, Effect, Hit, Notice, Sim, Source, Spell,
    Stat, Status, Support, Target, Then, WeaponSlot,
};

pub(in crate::item) const ORBS: &[Behaviour] = &[
    // What these two do to a blow is a second ability of their items.
    plain(b"AIlb"),
    plain(b"AIpb"),
    Behaviour::like(b"Apo2", b"Apoi"),
    // What the Orb of Slow casts in later tables.
    Behaviour { autocast: None, ..Behaviour::like(b"Aosl", b"Aslo") },
    Behaviour { passive: Some(&PURGING), casts: false, ..PURGE },
    Behaviour { passive: Some(&Passive { wound: Some(splash), ..ORB }), ..plain(b"AIfb") },
    Behaviour { passive: Some(&FROST), ..plain(b"AIob") },
    Behaviour {
        passive: Some(&Passive { boost: Some(corrupt), ..ORB }),
        enchantment: Some(&CORRUPTION),
        ..plain(b"AIcb")
    },
    Behaviour {
        passive: Some(&Passive { wound: Some(enchant), ..ORB }),
        enchantment: Some(&SCORCHED),
        ..plain(b"AIhu")
    },
    Behaviour {
        support: Support::Approximate("that its victim is stunned is a guess"),
        passive: Some(&Passive { wound: Some(freeze), ..ORB }),
        enchantment: Some(&FROZEN),
        ..plain(b"AIzb")
    },
    Behaviour {
        support: Support::Approximate(
            "its spell fires no events, costs nothing, has no cooldown and cannot channel",
        ),
        passive: Some(&Passive { boost: Some(|sim, cast, it, _| invoke(sim, cast, it)), ..ORB }),
        ..plain(b"AIsb")
    },
    Behaviour {
        spell: &Spell { effect: blacken, ..Spell::ON_TARGET },
        passive: None,
        ..BLACK_ARROW
    },
];

const PURGE: Behaviour = Behaviour::like(b"AIlp", b"Aprg");
const BLACK_ARROW: Behaviour = Behaviour::like(b"ANbs", b"ANba");
const FROST: Passive = Passive { wound: Behaviour::passive_of(b"Afra").wound, ..ORB };
const BLACK_MARK: &Passive = Behaviour::passive_of(b"ANba");

const ORB: Passive = Passive {
    is_orb: true,
    arm: |sim, cast, numbers, _| sim.may_target(cast.caster.unit, numbers.targets, cast.target),
    ..Passive::PLAIN
};

const PURGING: Passive = Passive {
    wound: Some(|sim, cast, numbers, wound| {
        if wound.is_aimed && sim.struck_by(cast).is_some() {
            (PURGE.spell.effect)(sim, cast, numbers);
        }
    }),
    ..ORB
};

/// `DataB` less armour.
const CORRUPTION: Enchantment = Enchantment {
    effects: |numbers, _| vec![Effect::Bonus(Stat::Armor, -numbers.data[1])],
    ..Enchantment::bane(b"BIcb")
};

/// Healing and regeneration are multiplied by `DataB`.
const SCORCHED: Enchantment = Enchantment {
    effects: |numbers, _| {
        let less = |stat| Effect::Scale(stat, numbers.data[1] - 1.0);
        vec![less(Stat::HealingTaken), less(Stat::LifeRegen)]
    },
    ..Enchantment::bane(b"BIhm")
};

const FROZEN: Enchantment = Enchantment {
    traits: BuffTraits::NEGATIVE,
    effects: |_, _| vec![Effect::Status(Status::STUNNED)],
    ..Enchantment::bane(b"Bfre")
};

const fn plain(code: &[u8; 4]) -> Behaviour {
    Behaviour { notice: Some(empower), ..Behaviour::new(code, Support::Simulated) }
}

fn empower(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if let (Notice::Added | Notice::LevelChanged, Some(ability)) = (notice, sim.ability(caster)) {
        let [damage, _, _, _, weapons, ..] = ability.numbers().data;
        let slots = [WeaponSlot::First, WeaponSlot::Second].into_iter();
        let unlocked = slots.filter(|&slot| weapons as u32 & (1 << slot as u32) != 0);
        let harder = Effect::harder(damage * ability.copies() as f32);
        let effects: Vec<_> = unlocked.map(Effect::Unlocks).chain(harder).collect();
        sim.set_effects(caster.unit, Source::Ability(caster.ability), &effects);
    }
}

/// The other enemies within `Area` take `DataA`. Its type is as projectx read it.
fn splash(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    let burns = wound.is_aimed && numbers.area > 0.0 && numbers.data[0] != 0.0;
    let place = sim.center_of(cast).zip(sim.reach(cast, numbers.foes())).filter(|_| burns);
    for id in place.map_or(Vec::new(), |(at, reach)| reach.around(sim, at, numbers.area)) {
        let is_foe = sim.unit(id).is_some_and(|unit| sim.is_foe(cast.caster.unit, unit));
        if is_foe && id != wound.victim {
            sim.harm(cast, id, numbers.data[0], DamageType::UNIVERSAL);
        }
    }
}

fn enchant(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    if wound.is_aimed {
        sim.enchant_target(cast, numbers);
    }
}

/// The armour is gone before the blow counts.
fn corrupt(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, _: Hit) -> f32 {
    if cast.target_unit().and_then(|id| sim.living(id)).is_some_and(|it| !it.is_invulnerable()) {
        sim.enchant_target(cast, numbers);
    }
    0.0
}

/// The stock row has no duration, which must not mean for good.
fn freeze(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    if sim.span_on(wound.victim, numbers).is_some() {
        enchant(sim, cast, numbers, wound);
    }
}

/// Black Arrow's mark, as a spell for an orb to cast.
fn blacken(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    if let Some(mark) = BLACK_MARK.boost {
        mark(sim, cast, numbers, Hit::default());
    }
    Then::Backswing
}

/// Casts `UnitID` on the victim, by the chance `DataB`: `DataC` on a hero, and `DataD` on a summons.
/// That comes before the damage, so that Black Arrow's mark counts for the blow that kills.
fn invoke(sim: &mut Sim<'_>, orb: Cast, numbers: &AbilityLevel) -> f32 {
    let victim = orb.target_unit().and_then(|id| sim.living(id));
    let column = victim.map(|unit| match unit.hero() {
        _ if unit.is_conjured() => 3,
        Some(_) => 2,
        None => 1,
    });
    if let Some((column, ability)) = column.zip(numbers.unit)
        && sim.random.fraction() * 100.0 < numbers.data[column]
    {
        cast_freely(sim, orb, ability);
    }
    0.0
}

fn cast_freely(sim: &mut Sim<'_>, orb: Cast, ability: Rawcode) -> Option<()> {
    let mut cast = Cast { caster: Caster { ability, ..orb.caster }, ..orb };
    let kind = sim.kind_of(cast.caster)?;
    if kind.behaviour.support == Support::Unimplemented {
        sim.report(crate::Gap::Ability(kind.code));
    }
    let (spell, numbers) = (kind.behaviour.spell, kind.level(cast.level));
    cast.target = match (spell.aim)(numbers) {
        Aim::None => Target::None,
        Aim::Point => Target::Point(sim.center_of(orb)?),
        Aim::Widget | Aim::WidgetOrPoint => {
            let is_allowed = sim.may_target(cast.caster.unit, numbers.targets, cast.target);
            Target::Unit(sim.struck_by(cast).filter(|_| is_allowed)?)
        }
        Aim::Corpse => return None,
    };
    (spell.check)(sim, cast, numbers).ok()?;
    let then = (spell.effect)(sim, cast, numbers);
    sim.forgo_channel(cast, then);
    Some(())
}
