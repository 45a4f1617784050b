//! Reporting the unbuilt abilities that would have changed a fight.
//!
//! A passive takes no order, so nothing else would ever say that it is missing. It is reported when
//! its owner swings or is hit, and so never on a map where everyone stands idle.

use crate::{Ability, Gap, Sim, Support, Unit, UnitId, World};

/// Passives that have no part in a fight, or none until a player switches them on. Any other unbuilt
/// one is taken to matter.
const PEACEFUL: &[&[u8; 4]] = &[b"Aalr", b"Aatp", b"Artn", b"Asph", b"Atol", b"Ault", b"Awan"];

impl World {
    fn acts_unbuilt(&self, unit: &Unit, ability: &Ability) -> bool {
        let kind = ability.kind();
        kind.behaviour.support == Support::Unimplemented
            && (ability.autocast || kind.orders.is_empty())
            && !PEACEFUL.contains(&&kind.code.bytes())
            && self.is_active(unit, ability)
            && !self.awaits_use(unit, kind.id)
    }
}

impl Sim<'_> {
    /// Reports the unit's unbuilt abilities that act with no order: passives, and those on
    /// autocast.
    pub(super) fn report_fighting_abilities(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let unbuilt = unit.abilities().iter().filter(|ability| self.acts_unbuilt(unit, ability));
        for code in unbuilt.map(|ability| ability.kind().code).collect::<Vec<_>>() {
            self.report(Gap::Ability(code));
        }
    }
}
