//! Abilities that only grant a status.

use formats::Rawcode;

use super::{Behaviour, Notice, Support};
use crate::{Caster, Sim, Source, Status, UnitId};

pub(super) const INVULNERABLE: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| grant_status(sim, caster, notice, Status::INVULNERABLE)),
    ..Behaviour::new(b"Avul", Support::Simulated)
};

pub(super) const ETHEREAL: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| grant_status(sim, caster, notice, Status::ETHEREAL)),
    ..Behaviour::new(b"Aetl", Support::Simulated)
};

pub(super) const SPELL_IMMUNITY: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| grant_status(sim, caster, notice, Status::MAGIC_IMMUNE)),
    ..Behaviour::new(
        b"Amim",
        Support::Approximate("magic does no damage, whatever a map sets as its factor"),
    )
};

/// The icon by which later patches show an upgrade.
pub(super) const ICON: Behaviour = Behaviour::new(b"APai", Support::Recorded);

/// Its effect survives its removal (MirrorImaged), so the status is not filed under the ability.
pub(super) const LOCUST: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| grant(sim, caster, notice, Source::Script, Status::LOCUST)),
    ..Behaviour::new(b"Aloc", Support::Simulated)
};

/// Gives the unit a status for as long as it has the ability.
pub(crate) fn grant_status(sim: &mut Sim<'_>, caster: Caster, notice: Notice, status: Status) {
    grant(sim, caster, notice, Source::Ability(caster.ability), status);
}

fn grant(sim: &mut Sim<'_>, caster: Caster, notice: Notice, source: Source, status: Status) {
    if notice == Notice::Added {
        sim.set_status(caster.unit, source, status, true);
    }
}

impl Sim<'_> {
    /// Makes a unit invulnerable or not as scripts do, which is by the stock ability.
    pub fn set_invulnerable(&mut self, unit: UnitId, invulnerable: bool) {
        let ability: Rawcode = INVULNERABLE.code;
        if invulnerable {
            self.add_ability(Caster { unit, ability });
        } else {
            self.remove_ability(Caster { unit, ability });
        }
    }
}
