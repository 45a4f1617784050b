//! Permanent Immolation: `DataA` to those within `Area`, every `Dur`. It beats only while there is
//! someone to burn, so the first beat comes with the pulse that finds them.

use crate::activity::STEP;
use crate::combat::Passive;
use crate::{Behaviour, Caster, DamageType, Hit, Notice, Sim, Support, Target};

pub(super) const IMMOLATIONS: [Behaviour; 2] = [immolation(b"ANpi"), immolation(b"Apig")];

const fn immolation(code: &[u8; 4]) -> Behaviour {
    let support = Support::Approximate("it drains no mana, and gives its unit no buff");
    let passive = &Passive { watches: true, ..Passive::PLAIN };
    Behaviour { notice: Some(burn), ..Behaviour::passive(code, support, passive) }
}

fn burn(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((cast, numbers)) = sim.vigil(caster, notice) else { return };
    let (amount, beat) = (numbers.data[0], numbers.duration.max(STEP));
    let victims = sim.targets_around(cast, numbers.area);
    if !victims.is_empty() {
        sim.wake_ability(caster, beat);
    }
    for id in victims {
        sim.damage(Target::Unit(id), Hit::spell(caster.unit, amount, DamageType::FIRE));
    }
}
