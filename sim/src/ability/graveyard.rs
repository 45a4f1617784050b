//! The Graveyard (`Agyd`): every `Cool` seconds a corpse of type `UnitID` appears `DataB` away, unless
//! `DataA` of them already lie within `DataC`.

use super::{Behaviour, Notice, Support};
use crate::activity::STEP;
use crate::geometry::Angle;
use crate::{Alarm, Caster, NewUnit, Sim};

pub(super) const GRAVEYARD: Behaviour =
    Behaviour { notice: Some(notice), ..Behaviour::new(b"Agyd", Support::Simulated) };

/// The graves are used in turn. Where the game puts them is not measured.
const GRAVES: u64 = 5;

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((unit, ability)) = sim.living(caster.unit).zip(sim.ability(caster)) else { return };
    let (numbers, center, owner) = (ability.numbers(), unit.position(), unit.owner());
    let Some(kind) = numbers.unit.filter(|_| sim.is_active(unit, ability)) else { return };
    let interval = numbers.cooldown.max(STEP);
    let lying = || sim.corpses_near(center, numbers.data[2]).filter(|(_, it)| it.kind().id == kind);
    let digs = notice == Notice::Alarm && lying().count() < numbers.data[0] as usize;
    let grave = sim.now.as_micros() / interval.as_micros() % GRAVES;
    let facing = Angle::from_degrees(grave as f32 * 360.0 / GRAVES as f32);
    let at = center.polar(numbers.data[1], facing);
    if sim.alarm_left(caster.unit, Alarm::Ability(caster.ability)).is_none() {
        sim.wake_ability(caster, interval);
    }
    if digs {
        sim.create_corpse(NewUnit { kind, owner, at, facing });
    }
}
