//! What is aimed at a unit, a place or an item: wands, the Scepter of Mastery, Spider Silk, the Flare
//! Gun, the Sacrificial Skull and the Ritual Dagger.

use formats::{Rawcode, Row};

use crate::activity::STEP;
use crate::data::{AbilityLevel, Classes, Targets};
use crate::spell::{Blast, Enchantment, Illusion, simulated};
use crate::{
    Aim, Area, Behaviour, BuffTraits, Cast, DamageType, Effect, Refusal, Sim, Spell, Stat, Status,
    Support, Target, Then, Time,
};

pub(in crate::item) const WANDS: &[Behaviour] = &[
    Behaviour::like(b"AIco", b"ANch"),
    Behaviour::like(b"AIdi", b"Adis"),
    Behaviour::like(b"AIfa", b"Afla"),
    Behaviour { autocast: None, ..Behaviour::like(b"AIwb", b"Aweb") },
    Behaviour::enchanting(b"Ashs", Support::Simulated, &Spell::ON_TARGET, &SHADOW_SIGHT),
    simulated(b"AIil", &ILLUSION),
    simulated(b"Aste", &MANA_STEAL),
    simulated(b"Ablp", &BLIGHT),
    simulated(b"AIdg", &RITUAL),
    Behaviour::spell(
        b"AIdm",
        Support::Approximate("its columns have no names; it is a guess"),
        &BLAST,
    ),
    Behaviour::spell(b"AIri", Support::Approximate("no item has it; it is a guess"), &REROLL),
];

const SHADOW_SIGHT: Enchantment = Enchantment { exposes: true, ..Enchantment::bane(b"Bshs") };

/// The copy deals the share `DataA` of the damage, and takes `DataB` times as much.
const ILLUSION: Spell = Spell {
    effect: |sim, cast, numbers| {
        if let Some((id, unit)) = cast.target_unit().and_then(|id| Some((id, sim.living(id)?))) {
            let [deals, takes, ..] = numbers.data;
            let (buff, span) = (numbers.nth_buff(0, b"BIil"), numbers.duration_on(unit));
            let at = unit.position();
            sim.create_illusion(cast, id, at, Illusion { buff, span, deals, takes });
        }
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

/// The caster takes `DataA` mana and `DataB` life. As with Death Pact, those are shares of what the
/// target has unless `DataC` and `DataD` are set, and `DataE` leaves it alive.
const MANA_STEAL: Spell = Spell {
    check: |world, cast, numbers| {
        let has_mana = world.aimed_unit(cast)?.1.stat(Stat::MaxMana) > 0.0;
        (has_mana || numbers.data[1] != 0.0).then_some(()).ok_or(Refusal::Targetmanauser)
    },
    effect: |sim, cast, numbers| {
        let (Some(id), thief) = (sim.struck_by(cast), cast.caster.unit) else {
            return Then::Backswing;
        };
        let [mana, life] = [(0, sim.mana(id)), (1, sim.life(id))].map(|(column, has)| {
            let whole = if numbers.data[column + 2] == 0.0 { has } else { 1.0 };
            (numbers.data[column] * whole).min(has)
        });
        sim.set_mana(id, sim.mana(id) - mana);
        sim.set_mana(thief, sim.mana(thief) + mana);
        sim.heal(thief, life);
        if numbers.data[4] == 0.0 {
            sim.kill(id, Some(thief));
        } else if life != 0.0 {
            sim.take_life(id, life.min(sim.life(id) - 1.0), Some(thief));
        }
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

/// A circle grows by `DataA` every `Dur` up to `Area`. `DataB` says whether it lays blight or clears it.
const BLIGHT: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        sim.beat_later(cast, numbers.duration);
        Then::Backswing
    },
    beat: |sim, patch, numbers| {
        let radius = (patch.amount + numbers.data[0]).min(numbers.area);
        let has_grown = radius > std::mem::replace(&mut patch.amount, radius);
        if has_grown {
            sim.set_blight(Area::Circle(patch.at, radius), numbers.data[1] != 0.0);
        }
        has_grown.then_some(numbers.duration.max(STEP))
    },
    ..Spell::PLAIN
};

/// The target, which must be undead with `DataB`, dies unless `DataE`. Those within `Area` of it that
/// `DataH` allows gain `DataA` life over `Dur`; the target itself only with `DataC`.
const RITUAL: Spell = Spell {
    check: |world, cast, numbers| {
        let is_undead = world.aimed_unit(cast)?.1.classes.contains(Classes::UNDEAD);
        (is_undead || numbers.data[1] == 0.0).then_some(()).ok_or(Refusal::Notthisunit)
    },
    effect: |sim, cast, numbers| {
        sacrifice(sim, cast, numbers);
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

/// `DataA` to the enemies within `Area`.
const BLAST: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        if let Some((at, reach)) = sim.center_of(cast).zip(sim.reach(cast, numbers.foes())) {
            let victims = reach.around(sim, at, numbers.area);
            sim.harm_all(cast, &victims, Blast::new(numbers.data[0], DamageType::MAGIC));
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// An item on the ground becomes another of its level.
const REROLL: Spell = Spell {
    effect: |sim, cast, _| {
        reroll(sim, cast);
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

fn sacrifice(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let [life, _, includes_target, _, spares, ..] = numbers.data;
    let id = cast.target_unit()?;
    let at = sim.living(id).filter(|unit| !unit.has(Status::ILLUSION))?.position();
    let row = sim.data.objects.abilities.get(cast.caster.ability)?;
    let allowed = Targets::from_words(row.list_at("DataH", cast.level));
    let mut healed = sim.reach(cast, allowed)?.around(sim, at, numbers.area);
    healed.retain(|&other| other != id || includes_target != 0.0);
    if spares == 0.0 {
        sim.kill(id, None);
    }
    let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BIrl")), BuffTraits::MAGIC);
    for id in healed {
        match sim.living(id).map(|unit| numbers.duration_on(unit)) {
            Some(Time::ZERO) => sim.heal(id, life),
            Some(span) => {
                let rate = Effect::Bonus(Stat::LifeRegen, life / span.as_secs());
                sim.add_buff(id, buff, span, &[rate]);
            }
            None => {}
        }
    }
    Some(())
}

fn reroll(sim: &mut Sim<'_>, cast: Cast) -> Option<()> {
    let Target::Item(id) = cast.target else { return None };
    let (old, at) = (sim.item(id).filter(|it| it.is_on_map())?.kind(), sim.item_position(id)?);
    let fits = |row: &Row<'_>| {
        row.flag("pickRandom") && row.id() != old.id && row.int("Level").unwrap_or(0) == old.level
    };
    let kinds: Vec<_> = sim.data.objects.items.rows().filter(fits).map(Row::id).collect();
    let kind = sim.random.pick(&kinds)?;
    sim.remove_item(id);
    sim.create_item(kind, at).map(drop)
}
