//! The Meat Wagon's hold (`Amtc`), and what fills and empties it: Get Corpse (`Amel`), Drop Corpse
//! (`Amed`) and Exhume Corpses (`Aexh`). The corpses are the units themselves, and do not decay inside.

use super::{Behaviour, Notice, Support};
use crate::activity::{STEP, Unload};
use crate::data::AbilityLevel;
use crate::order::{Answer, Plan};
use crate::spell::{Autocast, School};
use crate::{
    Aim, Alarm, Cast, Caster, NewUnit, Order, Refusal, Sim, Spell, Target, Then, Unit, World,
};

pub(super) const CORPSE_HOLD: Behaviour = Behaviour::new(b"Amtc", Support::Simulated);

/// With no target, and on autocast, it looks as far as `Area`.
pub(super) const GET_CORPSE: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        reach: |_, numbers| numbers.area,
        wants: |_, _, _, unit| unit.is_usable_corpse(),
        ..Autocast::PLAIN
    }),
    ..Behaviour::spell(b"Amel", Support::Simulated, &GET)
};

pub(super) const DROP_CORPSE: Behaviour =
    Behaviour { order: drop_all, ..Behaviour::new(b"Amed", Support::Simulated) };

/// Every `Dur` seconds it adds a corpse of type `UnitID` to the hold, up to `DataA` of them.
pub(super) const EXHUME: Behaviour =
    Behaviour { notice: Some(exhume), ..Behaviour::new(b"Aexh", Support::Simulated) };

const GET: Spell = Spell {
    aim: |_| Aim::Corpse,
    school: |_| School::Mundane,
    seek: |world, cast, numbers| {
        world.find_corpse(cast, numbers.area, |corpse| corpse.host().is_none().then_some(0))
    },
    check: check_loading,
    effect: load,
    ..Spell::PLAIN
};

fn has_room(wagon: &Unit) -> bool {
    wagon.hold().is_some_and(|hold| wagon.passengers().len() < hold.data[0] as usize)
}

fn check_loading(world: &World, cast: Cast, _: &AbilityLevel) -> Result<(), Refusal> {
    let (_, corpse) = world.corpse_of(cast).ok_or(Refusal::Cantfindcorpse)?;
    if corpse.host().is_some() {
        return Err(Refusal::Notcargo);
    }
    world.unit(cast.caster.unit).is_some_and(has_room).then_some(()).ok_or(Refusal::Noroom)
}

fn load(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    if let (Ok(()), Target::Unit(corpse)) = (check_loading(sim, cast, numbers), cast.target) {
        sim.embark(corpse, cast.caster.unit);
    }
    Then::Backswing
}

fn drop_all(world: &World, wagon: Caster, order: Order) -> Answer {
    world.ability(wagon)?.kind().orders.uses(order.id).then(|| match order.target {
        Target::None => Ok(Plan::begin(Unload { at: None, range: 0.0 })),
        _ => Err(Refusal::Unable),
    })
}

/// Its clock runs only while there is a corpse to make.
fn exhume(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if notice == Notice::Alarm
        && let Some(new) = next_exhumed(sim, caster)
        && let Some(corpse) = sim.create_corpse(new)
    {
        sim.embark(corpse, caster.unit);
    }
    let alarm = Alarm::Ability(caster.ability);
    match next_exhumed(sim, caster).and(sim.ability(caster)).map(|it| it.numbers().duration) {
        None => sim.clear_alarm(caster.unit, alarm),
        Some(_) if sim.alarm_left(caster.unit, alarm).is_some() => {}
        Some(interval) => sim.wake_ability(caster, interval.max(STEP)),
    }
}

fn next_exhumed(world: &World, caster: Caster) -> Option<NewUnit> {
    let (wagon, ability) = world.living(caster.unit).zip(world.ability(caster))?;
    let kind = ability.numbers().unit.filter(|_| world.is_active(wagon, ability))?;
    let stored = wagon.passengers().iter().filter_map(|&id| world.unit(id));
    let stored = stored.filter(|corpse| corpse.kind().id == kind).count();
    let (at, facing) = (wagon.position(), wagon.facing(world.now));
    (has_room(wagon) && stored < ability.numbers().data[0] as usize && wagon.host().is_none())
        .then_some(NewUnit { kind, owner: wagon.owner(), at, facing })
}
