//! Spiders, hydras and others that leave `DataA` units of the type `DataB` when they die.

use crate::spell::headcount;
use crate::{Behaviour, Caster, NewUnit, Notice, Sim, Status, Support};

pub(super) const SPAWNS: [Behaviour; 3] = [spawn(b"Aspd"), spawn(b"Assp"), spawn(b"Asod")];

const fn spawn(code: &[u8; 4]) -> Behaviour {
    let support = Support::Approximate("the young come at once, and live for good");
    Behaviour { notice: Some(hatch), ..Behaviour::new(code, support) }
}

fn hatch(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((unit, ability)) = sim.unit(caster.unit).zip(sim.ability(caster)) else { return };
    let has_died = notice == Notice::Died && !unit.is_doomed() && !unit.has(Status::ILLUSION);
    let numbers = ability.numbers();
    if let Some(kind) = numbers.data_ids[1].filter(|_| has_died && sim.is_in_force(unit, ability)) {
        let (owner, at, facing) = (unit.owner(), unit.position(), unit.facing(sim.now()));
        for _ in 0..headcount(numbers.data[0]) {
            sim.create_unit(NewUnit { kind, owner, at, facing });
        }
    }
}
