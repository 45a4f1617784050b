//! Natives that read what a player sees of workers and their abilities, and a script cannot.

use formats::Rawcode;
use natives_macros::natives;
use sim::{Resource, UnitId};

use crate::runtime::cx::Cx;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestCarriedGold(&self, unit: UnitId) -> Option<i32> {
        Some(self.world.unit(unit)?.carried(Resource::Gold) as i32)
    }

    #[simulated]
    fn TestCarriedLumber(&self, unit: UnitId) -> Option<i32> {
        Some(self.world.unit(unit)?.carried(Resource::Lumber) as i32)
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn TestIsAbilityHidden(&self, unit: UnitId, ability: Rawcode) -> Option<bool> {
        let unit = self.world.unit(unit)?;
        let (own, owner) = (unit.ability(ability)?, self.world.player(unit.owner()));
        Some(
            own.hidden > 0
                || own.kind().is_hidden(own.level())
                || !owner.is_ability_available(ability),
        )
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn TestIsAbilityPermanent(&self, unit: UnitId, ability: Rawcode) -> Option<bool> {
        Some(self.world.unit(unit)?.ability(ability)?.permanent)
    }
}
