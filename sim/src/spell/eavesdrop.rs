//! Telling the few abilities that listen, such as Mana Flare, of each spell that is paid for.

use super::Cast;
use crate::{Caster, Notice, Sim, World};

impl World {
    /// Makes an ability get [`Notice::Overheard`], or ends that.
    pub(crate) fn eavesdrop(&mut self, caster: Caster, on: bool) {
        if on {
            self.spells.eavesdroppers.insert(caster);
        } else {
            self.spells.eavesdroppers.remove(&caster);
        }
    }
}

impl Sim<'_> {
    pub(super) fn tell_eavesdroppers(&mut self, cast: Cast) {
        let cost = self.ability(cast.caster).map(|ability| ability.cost(cast.level));
        if let Some(mana) = cost.filter(|&mana| mana > 0.0 && !cast.undoes) {
            for listener in self.spells.eavesdroppers.clone() {
                self.notify(listener, Notice::Overheard { unit: cast.caster.unit, mana });
            }
        }
    }
}
