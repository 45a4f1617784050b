//! Spells that call up `UnitID` for `Dur`: the Water Elemental, the beasts, Scout, the Avatar of
//! Vengeance, Feral Spirit, Serpent Ward, Lava Spawn, Force of Nature and Dark Portal.

use formats::Rawcode;

use crate::activity::STEP;
use crate::combat::{Passive, Wound};
use crate::data::{AbilityLevel, Targets};
use crate::spell::{Minion, headcount, simulated};
use crate::{
    Aim, Alarm, Behaviour, BuffNotice, Cast, DestructableId, Lasting, Refusal, Sim, Spell, Stat,
    Support, Then, Time, UnitId, World,
};

/// `DataA` units ahead of the caster, with their stock buff.
macro_rules! summons {
    ($code:literal, $buff:literal) => {
        simulated(
            $code,
            &Spell {
                effect: |sim, cast, it| call(sim, cast, it, it.data[0], $buff),
                ..Spell::PLAIN
            },
        )
    };
}

pub(super) const ALL: &[Behaviour] = &[
    summons!(b"AHwe", b"BHwe"),
    summons!(b"ANsg", b"BNsg"),
    summons!(b"ANsq", b"BNsq"),
    summons!(b"ANsw", b"BNsw"),
    summons!(b"ANwm", b"BNwm"),
    summons!(b"AEst", b"BEst"),
    summons!(b"AEsv", b"BEsv"),
    simulated(b"AOsf", &FERAL_SPIRIT),
    simulated(b"AOwd", &SERPENT_WARD),
    Behaviour {
        support: Support::Approximate("it splits by its number of blows alone, whatever they deal"),
        passive: Some(&Passive { is_lent: true, wound: Some(feed), ..Passive::PLAIN }),
        buff: split,
        ..summons!(b"ANlm", b"BNlm")
    },
    simulated(b"AEfn", &FORCE_OF_NATURE),
    simulated(b"ANdp", &DARK_PORTAL),
];

/// Summons `how_many` at the cast's place, or else `Area` ahead of the caster (projectx).
pub(super) fn call(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    how_many: f32,
    buff: &[u8; 4],
) -> Then {
    if let (Some(unit), Some(kind)) = (sim.unit(cast.caster.unit), numbers.unit) {
        let ahead = unit.position().polar(numbers.area, unit.facing(sim.now));
        let at = sim.target_position(cast.target).unwrap_or(ahead);
        let buff = numbers.buff_or(Rawcode::new(buff));
        for _ in 0..headcount(how_many) {
            sim.summon_minion(cast, Minion { kind, at, buff, span: numbers.duration });
        }
    }
    Then::Backswing
}

/// `DataB` wolves, in place of the last ones.
const FERAL_SPIRIT: Spell = Spell {
    effect: |sim, cast, numbers| {
        sim.dismiss_minions(cast.caster, 0);
        call(sim, cast, numbers, numbers.data[1], b"BOsf")
    },
    ..Spell::PLAIN
};

const SERPENT_WARD: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| call(sim, cast, numbers, numbers.data[0], b"BOwd"),
    ..Spell::PLAIN
};

const MOLTEN: Rawcode = Rawcode::new(b"BNlm");

/// A Lava Spawn splits `DataB` seconds after every `DataC` blows, until it is of the generation `DataF`.
/// Its tally is all the blows of its line, so that gives its generation too.
fn feed(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    let ([_, delay, blows, _, _, generations, ..], buff) = (numbers.data, numbers.buff_or(MOLTEN));
    let is_food = wound.is_aimed && sim.may_target(cast.caster.unit, numbers.targets, cast.target);
    let is_hungry = |&id: &UnitId| is_food && sim.alarm_left(id, Alarm::BuffTick(buff)).is_none();
    let Some(id) = wound.hit.source.filter(is_hungry) else { return };
    let Some(tally) = sim.unit_mut(id).and_then(|unit| unit.tally_mut(buff)) else { return };
    *tally += 1.0;
    let (eaten, blows) = (*tally as u32, (blows as u32).max(1));
    if eaten.is_multiple_of(blows) && eaten / blows < generations as u32 {
        sim.wake_buff(id, buff, Time::from_secs(delay));
    }
}

/// Both halves are whole, and live `DataE` longer.
fn split(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let buff = numbers.buff_or(MOLTEN);
    let Some(unit) = sim.living(id).filter(|_| notice == BuffNotice::Alarm) else { return };
    let (kind, at, life) = (unit.kind().id, unit.position(), unit.stat(Stat::MaxLife));
    let eaten = unit.buff(buff).map_or(0.0, |buff| buff.tally);
    let left = sim.alarm_left(id, Alarm::TimedLife).map(|it| it + Time::from_secs(numbers.data[4]));
    if let Some(left) = left {
        sim.set_alarm(id, Alarm::TimedLife, left);
    }
    sim.set_life(id, life);
    let twin = sim.summon_minion(cast, Minion { kind, at, buff, span: left.unwrap_or(Time::ZERO) });
    if let Some(tally) = twin.and_then(|twin| sim.unit_mut(twin)?.tally_mut(buff)) {
        *tally = eaten;
    }
}

/// Up to `DataA` trees within `Area` become units.
const FORCE_OF_NATURE: Spell = Spell {
    aim: |_| Aim::WidgetOrPoint,
    check: |world, cast, numbers| {
        if trees(world, cast, numbers).is_empty() { Err(Refusal::Targettree) } else { Ok(()) }
    },
    effect: |sim, cast, numbers| {
        let (buff, span) = (numbers.buff_or(Rawcode::new(b"BEfn")), numbers.duration);
        for tree in trees(sim, cast, numbers).into_iter().take(headcount(numbers.data[0]) as usize)
        {
            let at = sim.destructable(tree).map(|tree| tree.position());
            sim.set_destructable_life(tree, 0.0);
            if let Some((kind, at)) = numbers.unit.zip(at) {
                sim.summon_minion(cast, Minion { kind, at, buff, span });
            }
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

fn trees(world: &World, cast: Cast, numbers: &AbilityLevel) -> Vec<DestructableId> {
    let around = |it: Lasting| it.reach(Targets::TREE).scenery(world, it.at, numbers.area);
    world.lasting(cast).map_or_else(Vec::new, around)
}

/// From `DataB` to `DataC` units of the types in `DataA` step out, `Dur` apart, and stay for good.
const DARK_PORTAL: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, _| {
        sim.beat_later(cast, Time::ZERO);
        Then::Backswing
    },
    beat: |sim, portal, numbers| {
        if portal.beats == 0 {
            let (least, most) = (headcount(numbers.data[1]), headcount(numbers.data[2]));
            portal.amount = (least + sim.random.below(most.saturating_sub(least) + 1)) as f32;
        } else {
            let (kind, buff) = (sim.random.pick(&numbers.data_lists[0])?, Rawcode::new(b"BTLF"));
            sim.summon_minion(portal.cast, Minion { kind, at: portal.at, buff, span: Time::ZERO });
        }
        (portal.beats < portal.amount as u32).then_some(numbers.duration.max(STEP))
    },
    ..Spell::PLAIN
};
