//! The druids' other forms: Bear Form (`Abrf`) and Crow Form (`Arav`).

use super::{Behaviour, Support};
use crate::spell::SHAPESHIFT;
use crate::{Caster, Sim};

const SUPPORT: Support = Support::Approximate("the unit changes type at the end of the morph");

pub(super) const BEAR_FORM: Behaviour = Behaviour::spell(b"Abrf", SUPPORT, &SHAPESHIFT);
pub(super) const CROW_FORM: Behaviour = Behaviour::spell(b"Arav", SUPPORT, &SHAPESHIFT);

impl Sim<'_> {
    /// Removes an ability as a script does. A unit that loses one of these in its other form takes
    /// its normal one at once, which maps use to change a unit's type (the Hive Workshop's "Hero
    /// passive transformation").
    pub fn revoke_ability(&mut self, caster: Caster) -> bool {
        let normal = self.living(caster.unit).zip(self.ability(caster)).and_then(|(unit, form)| {
            let reverts = [BEAR_FORM.code, CROW_FORM.code].contains(&form.kind().code)
                && form.numbers().unit == Some(unit.kind().id)
                && self.player(unit.owner()).is_ability_available(caster.ability);
            form.numbers().data_ids[0].filter(|_| reverts)
        });
        let had = self.remove_ability(caster);
        if let Some(kind) = normal {
            self.morph(caster.unit, kind);
        }
        had
    }
}
