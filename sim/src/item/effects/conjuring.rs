//! What brings units into the game: tiny buildings, mines, lures, mechanical critters, the raised dead
//! and the Rune of Rebirth.

use formats::{Rawcode, Row};

use crate::activity::STEP;
use crate::data::{AbilityLevel, Classes};
use crate::geometry::{Angle, Point};
use crate::item::potions::AT_ONCE;
use crate::spell::{Minion, School, headcount, simulated};
use crate::{
    Aim, Behaviour, BuffNotice, BuffTraits, Cast, Neutral, NewUnit, Order, OrderId, Race, Refusal,
    Sim, Spell, Support, Target, Then, Time, Unit, UnitEvent, UnitId, World,
};

pub(in crate::item) const CONJURING: &[Behaviour] = &[
    Behaviour::like(b"AIan", b"AUan"),
    Behaviour::like(b"AIrs", b"AHre"),
    Behaviour::like(b"AIsh", b"AOsf"),
    simulated(b"AIbl", &TINY_BUILDING),
    simulated(b"AIpm", &MINE),
    simulated(b"AIrb", &REBIRTH),
    Behaviour { buff: attract, ..simulated(b"AImo", &LURE) },
    Behaviour::spell(
        b"Amec",
        Support::Approximate("enemies take the critter for what it is, and attack it"),
        &Spell { effect: wind_up, ..AT_ONCE },
    ),
];

/// The races that `UnitID` lists a building for.
const BUILDERS: [Race; 4] = [Race::Human, Race::Orc, Race::Undead, Race::NightElf];

const BAIT: Rawcode = Rawcode::new(b"BImo");

/// The building rises by itself in `Dur`, and costs nothing.
const TINY_BUILDING: Spell = Spell {
    aim: |_| Aim::Point,
    school: |_| School::Mundane,
    check: |world, cast, numbers| site(world, cast, numbers).map(drop),
    effect: |sim, cast, numbers| {
        if let Ok(new) = site(sim, cast, numbers) {
            sim.start_site(new, |unit| unit.set_building_time(numbers.duration));
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

const MINE: Spell = Spell {
    aim: |_| Aim::Point,
    school: |_| School::Mundane,
    effect: |sim, cast, numbers| {
        if let Some((kind, at)) = numbers.unit.zip(sim.center_of(cast)) {
            make(sim, cast, kind, at, |_| {});
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// The taker gets a unit of the type that dropped the rune.
const REBIRTH: Spell = Spell {
    effect: |sim, cast, numbers| {
        let kind = cast.item.and_then(|item| sim.item(item)?.notes.dropped_by);
        if let Some((kind, at)) = kind.zip(sim.center_of(cast)) {
            let mark = cast.buff(numbers.nth_buff(0, b"BIrb"), BuffTraits::empty());
            make(sim, cast, kind, at, |unit| unit.wear(mark));
        }
        Then::Finish
    },
    ..AT_ONCE
};

/// `DataA` wards of type `UnitID` stand for `Dur`, and first call after `DataB` seconds.
const LURE: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        let Some((kind, at)) = numbers.unit.zip(sim.center_of(cast)) else {
            return Then::Backswing;
        };
        let (buff, span) = (numbers.buff_or(BAIT), numbers.duration);
        for _ in 0..headcount(numbers.data[0]) {
            if let Some(id) = sim.summon_minion(cast, Minion { kind, at, buff, span }) {
                sim.wake_buff(id, buff, Time::from_secs(numbers.data[1]));
            }
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

fn site(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<NewUnit, Refusal> {
    let owner = world.unit(cast.caster.unit).ok_or(Refusal::Dead)?.owner();
    let wanted = world.center_of(cast).ok_or(Refusal::NoTarget)?;
    let racial = || {
        let place = BUILDERS.iter().position(|&race| race == world.player(owner).race)?;
        let row = world.data.objects.abilities.get(cast.caster.ability)?;
        let listed: Vec<_> = row.rawcodes_at("UnitID", cast.level).collect();
        // A script that has set the field has named one building for all.
        listed.get(place).copied().filter(|_| listed.first().copied() == numbers.unit)
    };
    let kind = racial().or(numbers.unit).and_then(|kind| world.data.unit_type(kind));
    let kind = kind.ok_or(Refusal::MissingUnitData)?;
    let at = world.find_plot(owner, &kind, wanted)?.center;
    Ok(NewUnit { kind: kind.id, owner, at, facing: Angle::SOUTH })
}

/// Makes a unit that fires the summon event but is no summons, so that a dispel leaves it alone.
fn make(
    sim: &mut Sim<'_>,
    cast: Cast,
    kind: Rawcode,
    at: Point,
    prepare: impl FnOnce(&mut Unit),
) -> Option<()> {
    let user = sim.unit(cast.caster.unit)?;
    let new = NewUnit { kind, owner: user.owner(), at, facing: user.facing(sim.now) };
    let summoned = sim.create_unit_with(new, prepare)?;
    sim.fire_unit(cast.caster.unit, UnitEvent::Summoned { summoned });
    Some(())
}

/// Every `DataC` seconds the idle creeps within `Area` set out for the lure.
fn attract(sim: &mut Sim<'_>, _: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let (BuffNotice::Alarm, Some(at)) = (notice, sim.living(id).map(Unit::position)) else {
        return;
    };
    sim.wake_buff(id, numbers.buff_or(BAIT), Time::from_secs(numbers.data[2]).max(STEP));
    let creeps = sim.neutral(Neutral::Hostile);
    let is_idle = |unit: &Unit| unit.current_order().is_none() && unit.enemy().is_none();
    let lured = (sim.units_in_range(at, numbers.area))
        .filter(|(_, it)| it.owner() == creeps && it.is_alive() && it.is_mobile() && is_idle(it));
    for creep in lured.map(|(creep, _)| creep).collect::<Vec<_>>() {
        sim.wake_up(creep);
        // One that cannot take the order stays where it is.
        _ = sim.issue(creep, Order { id: OrderId::ATTACK, target: Target::Point(at) });
    }
}

/// `DataA` critters that walk, of the map's own tileset if it has any.
fn wind_up(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let tileset = [sim.data.terrain.tileset()];
    let says = |row: Row<'_>, column: &str, word: &str| {
        row.word(column).is_some_and(|it| it.eq_ignore_ascii_case(word))
    };
    let rows = sim.data.objects.units.rows();
    let critters = rows.filter(|&row| says(row, "race", "critters") && says(row, "movetp", "foot"));
    let is_native = |row: &Row<'_>| row.list("tilesets").any(|it| it.as_bytes() == tileset);
    let (native, foreign): (Vec<_>, Vec<_>) = critters.partition(is_native);
    let rows = if native.is_empty() { foreign } else { native };
    let kinds: Vec<_> = rows.into_iter().map(Row::id).collect();
    let mark = cast.buff(numbers.nth_buff(0, b"Bmec"), BuffTraits::empty());
    for _ in 0..headcount(numbers.data[0]) {
        let kind = numbers.unit.or_else(|| sim.random.pick(&kinds));
        let Some((kind, at)) = kind.zip(sim.center_of(cast)) else { break };
        make(sim, cast, kind, at, |unit| {
            unit.classes |= Classes::MECHANICAL;
            unit.wear(mark);
        });
    }
    Then::Finish
}
