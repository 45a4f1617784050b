//! Natives that find things by name, type or place, and list what a hero or a shop has.
//!
//! A name that nothing could have fails the test, as a misspelt order does. An index that is out of
//! range gives 0.

use std::sync::Arc;

use formats::{Kind, Rawcode};
use natives_macros::natives;
use sim::geometry::Point;
use sim::{DestructableId, ItemId, Outcome, PlayerId, Unit, UnitId, World};

use super::orders::Who;
use super::screen::nth;
use crate::api::input::Trackable;
use crate::api::ui::{Frame, Ref, Text};
use crate::diagnostics::Wanted;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Reason;
use crate::runtime::handles::Handle;
use crate::runtime::limits::FIND_WORK;
use crate::{Call, Game};

/// The work of looking at one thing.
const UNIT_WORK: u64 = 200;

/// The living units of a player, or of anyone.
fn oldest_first(world: &World, owner: Who) -> impl Iterator<Item = (UnitId, &Unit)> {
    let ids =
        owner.map_or_else(|| world.unit_ids(), |it| world.units_of(it).map(|it| it.0).collect());
    let living = ids.into_iter().rev().filter_map(|id| Some((id, world.living(id)?)));
    living.filter(|(_, unit)| !unit.is_being_removed())
}

fn nearest<T>(things: impl Iterator<Item = (T, Point)>, to: Point) -> Option<T> {
    let measured = things.map(|(thing, at)| (thing, at.distance_squared(to)));
    measured.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing)
}

impl Game {
    /// The call by which a test finds a living unit: by its name, if that is enough.
    pub fn finder_of(&self, id: UnitId) -> Option<Call> {
        let unit = self.world.living(id)?;
        let (owner, kind) = (unit.owner(), unit.kind());
        let name = Text::from(&unit.script_data.name.as_ref().unwrap_or(&kind.name)[..]).plain().0;
        let (name, units) = (name.trim_ascii(), || oldest_first(&self.world, Some(owner)));
        let wanted = Wanted::new(name);
        let is_enough = str::from_utf8(name).is_ok_and(|it| !it.contains(char::is_control))
            && units().find(|it| wanted.is_shown_by(it.1)).is_some_and(|it| it.0 == id);
        if is_enough {
            return Some(Call::new("TestFindUnit", [owner.into(), name.into()]));
        }
        let index = units().filter(|it| it.1.kind().id == kind.id).position(|it| it.0 == id)?;
        Some(Call::new("TestNthUnit", [owner.into(), kind.id.into(), (index as i32).into()]))
    }
}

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
        let (wanted, all) = (Wanted::new(&name.0), self.world.unit_ids());
        self.charge_each(all.len(), UNIT_WORK);
        let units = || all.iter().rev().filter_map(|&id| Some((id, self.world.unit(id)?)));
        let found =
            oldest_first(self.world, owner).find(|it| wanted.is_shown_by(it.1)).map(|it| it.0);
        if found.is_some() || units().any(|(_, unit)| wanted.is_shown_by(unit)) {
            return Ok(found);
        }
        let data = Arc::clone(self.world.data());
        let known = wanted.types(&data, Kind::Unit, &mut self.found_types).map(|_| None);
        known.or_else(|why| self.refuse(why))
    }

    /// Counts from the oldest that lives.
    #[simulated]
    #[type_id(kind = Unit)]
    fn TestNthUnit(&mut self, owner: Who, kind: Rawcode, index: i32) -> Option<UnitId> {
        self.charge_each(self.world.units().count(), UNIT_WORK);
        let units = oldest_first(self.world, owner).filter(|(_, unit)| unit.kind().id == kind);
        nth(units, index).map(|(id, _)| id)
    }

    #[simulated]
    #[type_id(kind = Item)]
    fn TestCarriedItem(&self, unit: UnitId, kind: Rawcode) -> Option<ItemId> {
        let mut items = self.world.unit(unit)?.items().map(|(_, item)| item);
        items.find(|&id| self.world.item(id).is_some_and(|item| item.kind().id == kind))
    }

    /// Of those that lie on the ground.
    #[simulated]
    #[type_id(kind = Item)]
    fn TestNearestItem(&mut self, kind: Rawcode, x: f32, y: f32) -> Option<ItemId> {
        self.charge_each(self.world.items().count(), FIND_WORK);
        let world = &*self.world;
        let lying =
            world.items().filter(|(_, it)| it.kind().id == kind && it.is_alive() && it.is_on_map());
        nearest(lying.filter_map(|(id, _)| Some((id, world.item_position(id)?))), Point::new(x, y))
    }

    /// Of those that stand.
    #[simulated]
    fn TestNearestDestructable(&mut self, kind: Rawcode, x: f32, y: f32) -> Option<DestructableId> {
        self.charge_each(self.world.destructables().count(), FIND_WORK);
        let standing =
            self.world.destructables().filter(|(_, it)| it.kind().id == kind && it.is_alive());
        nearest(standing.map(|(id, it)| (id, it.position())), Point::new(x, y))
    }

    /// Counts in the order of their handles.
    #[simulated]
    fn TestNthFrame(&mut self, name: Text, index: i32) -> Option<Ref<Frame>> {
        self.charge_each(self.local.cosmetics.frames.len(), FIND_WORK);
        let named = self.local.cosmetics.frames.iter().filter(|(_, frame)| frame.name == name);
        nth(named, index).map(|(&frame, _)| frame)
    }

    /// Counts in the order of their handles.
    #[simulated]
    fn TestNthTrackable(&mut self, index: i32) -> Option<Handle<Trackable>> {
        self.charge_each(self.state.handles.len(), FIND_WORK);
        nth(self.state.handles.iter::<Trackable>(), index).map(|(trackable, _)| trackable)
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
