//! The creeps' Sleep, and Sleep Always. What they mean is in `unit/sleep.rs`.

use crate::spell::ability::Role;
use crate::{Alarm, Behaviour, Caster, Notice, Sim, Support, Time};

pub(super) const ALL: &[Behaviour] = &[SLEEP, SLEEP_ALWAYS];

pub(in crate::abilities) const SLEEP: Behaviour =
    Behaviour { notice: Some(allow), ..Behaviour::new(b"ACsp", Support::Simulated) }
        .roles(&[Role::SleepsAtNight]);

const SLEEP_ALWAYS: Behaviour =
    Behaviour { notice: Some(doze), ..Behaviour::new(b"Asla", Support::Simulated) }
        .roles(&[Role::SleepsAlways]);

fn allow(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if matches!(notice, Notice::Added | Notice::Removed) {
        sim.allow_sleep(caster.unit, notice == Notice::Added);
    }
}

fn doze(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if matches!(notice, Notice::Added | Notice::Removed) {
        sim.set_alarm(caster.unit, Alarm::Sleep, Time::ZERO);
    }
}
