//! What a unit does when left alone, wandering and sleeping, and the abilities that are only marks.

use crate::activity::Move;
use crate::geometry::Angle;
use crate::{Alarm, Behaviour, Caster, Notice, Sim, Support, Time};

pub(super) const HABITS: [Behaviour; 5] = [
    Behaviour {
        notice: Some(wander),
        ..Behaviour::new(b"Awan", Support::Approximate("how often and how far it walks is a guess"))
    },
    // What these two mean is in `unit/sleep.rs`.
    Behaviour { notice: Some(doze), ..Behaviour::new(b"ACsp", Support::Simulated) },
    Behaviour { notice: Some(doze), ..Behaviour::new(b"Asla", Support::Simulated) },
    Behaviour::new(b"AHer", Support::Approximate("a unit is a hero by its type, whatever it has")),
    Behaviour::new(
        b"Arng",
        Support::Approximate(
            "it does nothing: its row is empty, and no source tells what it is for",
        ),
    ),
];

/// The warning of an attack, the flames on buildings, spheres, the Tree of Life's crown, a tank's
/// turret, and the icon of Corrosive Breath, whose upgrade switches a weapon on.
pub(super) const SHOWS: [Behaviour; 10] = [
    Behaviour::new(b"Aalr", Support::Recorded),
    Behaviour::new(b"Afir", Support::Recorded),
    Behaviour::new(b"Afih", Support::Recorded),
    Behaviour::new(b"Afin", Support::Recorded),
    Behaviour::new(b"Afio", Support::Recorded),
    Behaviour::new(b"Afiu", Support::Recorded),
    Behaviour::new(b"Asph", Support::Recorded),
    Behaviour::new(b"Atol", Support::Recorded),
    Behaviour::new(b"Attu", Support::Recorded),
    Behaviour::new(b"Acor", Support::Recorded),
];

/// The least that a wanderer rests, in seconds, and walks. The most is twice that.
const REST: f32 = 10.0;
const STROLL: f32 = 80.0;

fn wander(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((unit, ability)) = sim.living(caster.unit).zip(sim.ability(caster)) else { return };
    let is_free =
        unit.is_idle() && unit.is_mobile() && !unit.is_hidden() && sim.is_active(unit, ability);
    let at = unit.position();
    if matches!(notice, Notice::Added | Notice::Revived | Notice::Alarm) {
        let rest = REST * (1.0 + sim.random.fraction());
        sim.wake_ability(caster, Time::from_secs(rest));
    }
    if notice == Notice::Alarm && is_free {
        let way = Angle::from_degrees(360.0 * sim.random.fraction());
        let goal = at.polar(STROLL * (1.0 + sim.random.fraction()), way);
        sim.begin_unordered(caster.unit, Move::to(goal));
    }
}

fn doze(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if matches!(notice, Notice::Added | Notice::Removed) {
        sim.set_alarm(caster.unit, Alarm::Doze, Time::ZERO);
    }
}
