//! Units that blow up: damage on death (`Adda`), Kaboom! (`Asds`) and Unstable Concoction (`Auco`).
//!
//! Each deals `DataB` within `DataA` and `DataD` within `DataC`. It is not magic; the types of
//! damage are common lore.

use crate::activity::until_step;
use crate::data::AbilityLevel;
use crate::pathing::Progress;
use crate::spell::{Autocast, Blast, Lasting, School};
use crate::{
    Aim, Behaviour, Cast, Caster, DamageType, Effect, Hit, Notice, Sim, Source, Spell, Stat,
    Status, Support, Target, Then, Time,
};

pub(super) const EXPLOSIONS: [Behaviour; 3] = [
    Behaviour {
        notice: Some(|sim, caster, notice| _ = die_loudly(sim, caster, notice, |_| true)),
        spell: &Spell { beat: |sim, fuse, numbers| blow_up(sim, fuse, numbers, 1.0), ..KABOOM },
        ..Behaviour::new(b"Adda", Support::Simulated)
    },
    Behaviour {
        notice: Some(|sim, caster, notice| _ = die_loudly(sim, caster, notice, blows_up_anyway)),
        autocast: Some(&Autocast {
            wants: |world, caster, _, unit| {
                world.is_foe(caster.unit, unit) && !unit.has(Status::SLEEPING)
            },
            ..Autocast::PLAIN
        }),
        ..Behaviour::spell(b"Asds", Support::Simulated, &KABOOM)
    },
    Behaviour::spell(b"Auco", Support::Simulated, &CONCOCTION),
];

/// Buildings take `DataE` times as much.
const KABOOM: Spell = Spell {
    aim: |_| Aim::WidgetOrPoint,
    school: |_| School::Mundane,
    effect: |sim, cast, numbers| {
        if !blows_up_anyway(numbers) {
            light_fuse(sim, cast, numbers);
        }
        sim.explode(cast.caster.unit);
        Then::Finish
    },
    beat: |sim, fuse, numbers| blow_up(sim, fuse, numbers, numbers.data[4]),
    ..Spell::PLAIN
};

/// From `Rng` away the caster rushes at its target, `DataF` faster. `DataE` limits what the others take
/// between them.
const CONCOCTION: Spell = Spell {
    aim: |_| Aim::Widget,
    school: |_| School::Mundane,
    effect: |sim, cast, numbers| {
        let rush = [Effect::Bonus(Stat::Speed, numbers.data[5])];
        sim.set_effects(cast.caster.unit, Source::Activity, &rush);
        Then::Channel(Time::ZERO)
    },
    tick: |sim, cast, numbers, _| ram(sim, cast, numbers).unwrap_or(Then::Finish),
    ..Spell::PLAIN
};

/// `DAMAGE_TYPE_DEMOLITION`.
const DEMOLITION: DamageType = DamageType(22);
/// No fuse is shorter, so that a chain of explosions lets time pass.
const SHORTEST_FUSE: Time = Time::from_millis(1);

fn blows_up_anyway(numbers: &AbilityLevel) -> bool {
    numbers.data[5] != 0.0
}

fn light_fuse(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) {
    sim.beat_later(Cast { target: Target::None, ..cast }, numbers.duration.max(SHORTEST_FUSE));
}

fn die_loudly(
    sim: &mut Sim<'_>,
    caster: Caster,
    notice: Notice,
    does: fn(&AbilityLevel) -> bool,
) -> Option<()> {
    let unit = sim.unit(caster.unit).filter(|_| notice == Notice::Died)?;
    let ability = sim.ability(caster).filter(|ability| sim.is_in_force(unit, ability))?;
    let (kind, level) = (ability.kind().clone(), ability.level());
    if !unit.is_doomed() && !unit.has(Status::ILLUSION) && does(kind.level(level)) {
        light_fuse(sim, Cast::unordered(caster, level, Target::None), kind.level(level));
    }
    Some(())
}

fn blow_up(
    sim: &mut Sim<'_>,
    fuse: &Lasting,
    numbers: &AbilityLevel,
    on_buildings: f32,
) -> Option<Time> {
    let [near, full, far, partial, ..] = numbers.data;
    let reach = fuse.reach(numbers.targets);
    let within = |radius| {
        let units = reach.around(sim, fuse.at, radius).into_iter().map(Target::Unit);
        let things = reach.scenery(sim, fuse.at, radius).into_iter().map(Target::Destructable);
        units.chain(things).collect::<Vec<_>>()
    };
    let (inner, all) = (within(near), within(near.max(far)));
    for target in all {
        let is_building =
            matches!(target, Target::Unit(id) if sim.unit(id).is_some_and(|it| it.is_structure()));
        let amount = if inner.contains(&target) { full } else { partial };
        let amount = amount * if is_building { on_buildings } else { 1.0 };
        sim.damage(target, Hit::spell(fuse.cast.caster.unit, amount, DEMOLITION));
    }
    None
}

fn ram(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<Then> {
    let (bat, id) = (cast.caster.unit, sim.struck_by(cast)?);
    match sim.walk(bat, cast.target, 0.0) {
        Progress::Arrived => sim.living(bat)?,
        Progress::Unreachable => return None,
        Progress::Underway | Progress::Crowded => return Some(Then::Channel(until_step(sim.now))),
    };
    let [near, full, far, partial, most, ..] = numbers.data;
    let at = sim.center_of(cast)?;
    let mut inner = if near > 0.0 { sim.spell_targets(cast, at, near) } else { Vec::new() };
    inner.retain(|&other| other != id);
    inner.insert(0, id);
    let mut outer = sim.spell_targets(cast, at, far);
    outer.retain(|other| !inner.contains(other));
    sim.harm_all(cast, &inner, Blast::new(full, DamageType::NORMAL));
    sim.harm_all(cast, &outer, Blast { most, ..Blast::new(partial, DamageType::NORMAL) });
    sim.explode(bat);
    None
}
