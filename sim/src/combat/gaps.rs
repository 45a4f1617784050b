//! Reporting the unimplemented abilities that would have changed a fight.
//!
//! A passive takes no order, so nothing else would ever say that it is missing. It is reported when
//! its owner swings or is hit, and so never on a map where everyone stands idle.

use crate::{Ability, Gap, Sim, Support, Unit, UnitId, World};

impl World {
    fn acts_unimplemented(&self, unit: &Unit, ability: &Ability) -> bool {
        let kind = ability.kind();
        kind.behaviour.support == Support::Unimplemented
            && (ability.autocast || kind.orders.is_empty())
            && self.is_active(unit, ability)
            && !self.awaits_use(unit, kind.id)
    }
}

impl Sim<'_> {
    /// Reports the unit's unimplemented abilities that act with no order: passives, and those on
    /// autocast. Passives that are approximate are reported too.
    pub(super) fn report_fighting_abilities(&mut self, id: UnitId) {
        self.report_approximate(id, |it| {
            it.kind().behaviour.passive.is_some() && (it.autocast || it.kind().orders.is_empty())
        });
        let Some(unit) = self.unit(id) else { return };
        let unimplemented = unit
            .abilities
            .with_gaps()
            .iter()
            .filter(|ability| self.acts_unimplemented(unit, ability));
        for code in unimplemented.map(|ability| ability.kind().code).collect::<Vec<_>>() {
            self.report(Gap::Ability(code));
        }
    }
}
