//! Natives that find units and types by name, and list what a hero or a shop has.
//!
//! A name that nothing could have fails the test, as a misspelt order does. An index that is out of
//! range gives 0.

use std::sync::Arc;

use formats::{Kind, Rawcode};
use natives_macros::natives;
use sim::{Outcome, PlayerId, UnitId};

use super::orders::Who;
use super::screen::nth;
use crate::api::ui::Text;
use crate::diagnostics::Wanted;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Reason;

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[simulated]
    fn TestUnitId(&mut self, name: Text) -> Result<Rawcode, Reason> {
        self.type_called(Kind::Unit, &name)
    }

    #[simulated]
    fn TestItemId(&mut self, name: Text) -> Result<Rawcode, Reason> {
        self.type_called(Kind::Item, &name)
    }

    #[simulated]
    fn TestAbilityId(&mut self, name: Text) -> Result<Rawcode, Reason> {
        self.type_called(Kind::Ability, &name)
    }

    #[simulated]
    fn TestUpgradeId(&mut self, name: Text) -> Result<Rawcode, Reason> {
        self.type_called(Kind::Upgrade, &name)
    }

    /// The oldest that lives, of anyone if the player is null.
    #[simulated]
    fn TestFindUnit(&mut self, owner: Who, name: Text) -> Result<Option<UnitId>, Reason> {
        const UNIT_WORK: u64 = 200;
        let (wanted, all) = (Wanted::new(&name.0), self.world.unit_ids());
        self.charge_each(all.len(), UNIT_WORK);
        let units = || all.iter().rev().filter_map(|&id| Some((id, self.world.unit(id)?)));
        let mut living = units().filter(|(_, unit)| {
            unit.is_alive() && !unit.is_being_removed() && owner.is_none_or(|it| it == unit.owner())
        });
        let found = living.find(|(_, unit)| wanted.is_shown_by(unit)).map(|(id, _)| id);
        if found.is_some() || units().any(|(_, unit)| wanted.is_shown_by(unit)) {
            return Ok(found);
        }
        let data = Arc::clone(self.world.data());
        let known = wanted.types(&data, Kind::Unit, &mut self.found_types).map(|_| None);
        known.or_else(|why| self.refuse(why))
    }

    #[simulated]
    fn TestSkillCount(&self, hero: UnitId) -> Option<i32> {
        Some(self.world.unit(hero)?.skills().len() as i32)
    }

    #[simulated]
    fn TestSkill(&self, hero: UnitId, index: i32) -> Option<Rawcode> {
        let unit = self.world.unit(hero)?;
        nth(unit.skills(), index).map(|&skill| unit.present_skill(skill))
    }

    /// Null for an ability with no order, as a passive is.
    #[simulated]
    #[type_id(id = Ability)]
    fn TestAbilityOrder(&self, id: Rawcode) -> Option<Vec<u8>> {
        Some(self.world.data().ability_type(id)?.button_order()?.name()?.into())
    }

    #[simulated]
    fn TestWareCount(&self, shop: UnitId) -> i32 {
        self.world.wares(shop).len() as i32
    }

    #[simulated]
    fn TestWare(&self, shop: UnitId, index: i32) -> Option<Rawcode> {
        nth(self.world.wares(shop), index).map(|(id, _)| id)
    }

    #[simulated]
    fn TestHasWon(&self, player: PlayerId) -> bool {
        self.world.player(player).outcome() == Some(Outcome::Victory)
    }

    #[simulated]
    fn TestHasLost(&self, player: PlayerId) -> bool {
        self.world.player(player).outcome() == Some(Outcome::Defeat)
    }

    #[simulated]
    fn TestWinner(&self) -> Option<PlayerId> {
        self.world.player_ids().find(|&player| self.TestHasWon(player))
    }

    fn type_called(&mut self, kind: Kind, name: &Text) -> Result<Rawcode, Reason> {
        let (data, wanted) = (Arc::clone(self.world.data()), Wanted::new(&name.0));
        let types = wanted.types(&data, kind, &mut self.found_types);
        types.and_then(|types| wanted.choose(types)).or_else(|why| self.refuse(why))
    }
}
