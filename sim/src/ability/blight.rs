//! Blight growth and dispel (`Abli`).
//!
//! From a finished building, a circle grows by `DataA` every `Dur` seconds up to `Area`. `DataB`
//! says whether it lays blight or clears it. What it did outlasts the building.

use serde::{Deserialize, Serialize};

use super::{Behaviour, Notice, State, Support};
use crate::activity::STEP;
use crate::{Area, Caster, Sim, Status};

pub(super) const BLIGHT: Behaviour =
    Behaviour { notice: Some(notice), ..Behaviour::new(b"Abli", Support::Simulated) };

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Spread {
    radius: f32,
}

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some(unit) =
        sim.living(caster.unit).filter(|unit| !unit.has(Status::UNFINISHED | Status::UPROOTED))
    else {
        return;
    };
    let center = unit.position();
    let Some(ability) = sim.ability_mut(caster) else { return };
    let numbers = ability.numbers();
    let (step, lays, reach) = (numbers.data[0], numbers.data[1] != 0.0, numbers.area);
    let interval = numbers.duration.max(STEP);
    let radius = match (notice, &ability.state) {
        (
            Notice::Added
            | Notice::Finished
            | Notice::LevelChanged
            | Notice::Revived
            | Notice::Rooted,
            _,
        ) => 0.0,
        (Notice::Alarm, State::Blight(spread)) => (spread.radius + step).min(reach),
        _ => return,
    };
    ability.state = State::Blight(Spread { radius });
    if radius < reach && radius + step > radius {
        sim.wake_ability(caster, interval);
    }
    if radius > 0.0 {
        sim.set_blight(Area::Circle(center, radius), lays);
    }
}
