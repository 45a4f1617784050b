//! What changes a unit's attacks, or its enemies': Barrage, Orb of Annihilation, Burning Oil, War Club,
//! Taunt and Prioritize.

use crate::activity::STEP;
use crate::combat::{Blow, Passive};
use crate::data::AbilityLevel;
use crate::geometry::Point;
use crate::spell::{ARROW, Blast, Enchantment, Lasting, School, Smart};
use crate::{
    Aim, Behaviour, BuffTraits, Cast, DamageType, Effect, Hit, Order, OrderId, Sim, Spell, Support,
    Target, Then, Time, Unit, WeaponSlot,
};

pub(super) const ARMS: [Behaviour; 6] = [
    // It acts in `combat/acquire.rs`.
    Behaviour::new(
        b"Aatp",
        Support::Approximate("it is as its row starts it: its orders are not known"),
    ),
    Behaviour::passive(
        b"Aroc",
        Support::Approximate("each rocket deals the weapon's damage, whatever `DataA` says"),
        &Passive { arm: barrage, ..Passive::PLAIN },
    ),
    Behaviour::arrow(b"Afak", Support::Simulated, &Passive { burst: Some(annihilate), ..ARROW }),
    Behaviour {
        spell: &Spell { beat: burn, ..Spell::PLAIN },
        buff: |sim, cast, numbers, id, notice| {
            let [_, _, amount, period, ..] = numbers.data;
            let embers = Smart::each_second(numbers.nth_buff(0, OIL), amount, DamageType::FIRE);
            sim.smart(cast, id, notice, Smart { period: Time::from_secs(period), ..embers });
        },
        ..Behaviour::passive(b"Abof", Support::Simulated, &BURNING_OIL)
    },
    Behaviour {
        passive: Some(&Passive { is_lent: true, arm: wear_out, ..Passive::PLAIN }),
        ..Behaviour::enchanting(b"Agra", Support::Simulated, &GRAB_TREE, &CLUB)
    },
    Behaviour::spell(
        b"Atau",
        Support::Approximate("it prefers nobody, and gives none of the bonuses of later tables"),
        &TAUNT,
    ),
];

const OIL: &[u8; 4] = b"Bbof";
const BURNING_OIL: Passive = Passive {
    burst: Some(|sim, cast, _, (_, at)| {
        sim.beat_later(Cast { target: Target::Point(at), ..cast }, Time::ZERO)
    }),
    ..Passive::PLAIN
};

/// The tree comes up after `DataA` seconds, and the unit is ready after `DataB`.
const GRAB_TREE: Spell = Spell {
    aim: |_| Aim::Widget,
    school: |_| School::Mundane,
    effect: |_, _, numbers| Then::Channel(Time::from_secs(numbers.data[0])),
    tick: |sim, cast, numbers, since| match cast.target {
        Target::Destructable(tree) if sim.destructable(tree).is_some_and(|it| it.is_alive()) => {
            sim.enchant(cast, numbers, cast.caster.unit);
            sim.set_destructable_life(tree, 0.0);
            Then::Channel(Time::from_secs(numbers.data[1]) - since)
        }
        _ => Then::Finish,
    },
    ..Spell::PLAIN
};

/// The weapon `DataD` takes the place of the weapon `DataC`.
const CLUB: Enchantment = Enchantment {
    traits: BuffTraits::PHYSICAL,
    effects: |numbers, unit| {
        let is_named = |column: usize, slot| numbers.data[column] as usize == slot as usize;
        let is_on = |slot| is_named(3, slot) || !is_named(2, slot) && unit.is_weapon_on(slot);
        vec![Effect::Weapons([WeaponSlot::First, WeaponSlot::Second].map(is_on))]
    },
    ..Enchantment::boon(b"Bgra")
};

/// The nearest `DataA` within `Area` attack the caster; and so `DataD` times, `DataE` seconds apart.
const TAUNT: Spell = Spell {
    school: |_| School::Universal,
    effect: |sim, cast, _| {
        sim.beat_later(cast, Time::ZERO);
        Then::Backswing
    },
    beat: taunt,
    ..Spell::PLAIN
};

/// Up to `DataC` others within `Area` are shot at too, for `DataB` between them at the most.
fn barrage(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, blow: &mut Blow) -> bool {
    let id = cast.caster.unit;
    let Some(unit) = sim.unit(id).filter(|_| sim.may_target(id, numbers.targets, cast.target))
    else {
        return false;
    };
    let near = sim.units_touching(unit.position(), numbers.area).map(|(other, _)| other);
    let is_mark = |&other: &_| {
        let target = Target::Unit(other);
        target != cast.target
            && sim.may_target(id, numbers.targets, target)
            && sim.weapon_for(id, target).is_some()
            && sim.is_visible_to(other, unit.owner())
    };
    blow.volley = near.filter(is_mark).collect();
    sim.sort_by_distance(&mut blow.volley, unit.position());
    let [_, total, most, ..] = numbers.data;
    let most = if total > 0.0 { most.min(total / blow.hit.amount) } else { most };
    blow.volley.truncate(most as usize);
    false
}

/// Others take all of the blow within `DataD`, the share `DataB` within `DataE`, and `DataC` within `Area`.
fn annihilate(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, (hit, at): (Hit, Point)) {
    let [_, medium, small, near, far, ..] = numbers.data;
    let rings = [(near, 1.0), (far, medium), (numbers.area, small)];
    for id in sim.spell_targets(cast, at, numbers.area.max(far).max(near)) {
        let gap = sim
            .unit(id)
            .filter(|_| cast.target_unit() != Some(id))
            .map(|it| it.distance_to_edge(at));
        if let Some((_, share)) = gap.and_then(|gap| rings.into_iter().find(|ring| gap <= ring.0)) {
            sim.damage(Target::Unit(id), Hit { amount: hit.amount * share, ..hit });
        }
    }
}

/// For `Dur` the ground deals `DataA` every `DataB` seconds: `DataE` times that to buildings, and `DataF`
/// at the most. One who has left it burns on for `HeroDur`.
fn burn(sim: &mut Sim<'_>, fire: &mut Lasting, numbers: &AbilityLevel) -> Option<Time> {
    let [each, period, _, ember_period, on_buildings, most, ..] = numbers.data;
    let victims = fire.reach(numbers.targets).around(sim, fire.at, numbers.area);
    let buff = fire.cast.buff(numbers.nth_buff(0, OIL), BuffTraits::NEGATIVE);
    for &id in &victims {
        sim.add_buff(id, buff, numbers.hero_duration.max(STEP), &[]);
        sim.wake_buff(id, buff.id, Time::from_secs(ember_period).max(STEP));
    }
    sim.harm_all(
        fire.cast,
        &victims,
        Blast { each, most, on_buildings, damage_type: DamageType::FIRE },
    );
    let period = Time::from_secs(period).max(STEP);
    (sim.now + period < fire.since + numbers.duration).then_some(period)
}

/// A club lasts for `DataE` blows.
fn wear_out(sim: &mut Sim<'_>, _: Cast, numbers: &AbilityLevel, blow: &mut Blow) -> bool {
    let buff = numbers.buff_or(CLUB.buff);
    if let Some(id) = blow.hit.source
        && let Some(blows) = sim.unit_mut(id).and_then(|unit| unit.tally_mut(buff))
    {
        *blows += 1.0;
        if *blows >= numbers.data[4] && numbers.data[4] > 0.0 {
            sim.remove_buff(id, buff);
        }
    }
    false
}

fn taunt(sim: &mut Sim<'_>, pulse: &mut Lasting, numbers: &AbilityLevel) -> Option<Time> {
    let [most, _, _, pulses, period, ..] = numbers.data;
    let giant = pulse.cast.caster.unit;
    let at = sim.living(giant).filter(|unit| unit.is_on_map()).map(Unit::position)?;
    let order = Order { id: OrderId::ATTACK, target: Target::Unit(giant) };
    let mut taunted = sim.spell_targets(pulse.cast, at, numbers.area);
    taunted.retain(|&id| sim.check_order(id, order).is_ok());
    sim.sort_by_distance(&mut taunted, at);
    taunted.truncate(if most < 1.0 { usize::MAX } else { most as usize });
    taunted.into_iter().for_each(|id| sim.issue(id, order).unwrap_or_default());
    (pulse.beats.saturating_add(1) < pulses as u32).then(|| Time::from_secs(period).max(STEP))
}
