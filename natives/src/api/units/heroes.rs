//! Heroes: attributes, experience, skills and revival, and the responses of their events.

use formats::Rawcode;
use natives_macros::natives;
use sim::geometry::Point;
use sim::{Attribute, Hero, Order, OrderId, Refusal, Stat, UnitEvent, UnitId};

use crate::diagnostics::Attempt;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

#[natives]
impl Cx<'_> {
    #[simulated]
    #[desync(Quiet)]
    fn GetHeroStr(&self, unit: UnitId, with_bonus: bool) -> Option<i32> {
        self.attribute(unit, Attribute::Strength, with_bonus)
    }

    #[simulated]
    fn SetHeroStr(&mut self, unit: UnitId, value: i32, _permanent: bool) {
        self.set_attribute(unit, Attribute::Strength, value);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetHeroAgi(&self, unit: UnitId, with_bonus: bool) -> Option<i32> {
        self.attribute(unit, Attribute::Agility, with_bonus)
    }

    #[simulated]
    fn SetHeroAgi(&mut self, unit: UnitId, value: i32, _permanent: bool) {
        self.set_attribute(unit, Attribute::Agility, value);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetHeroInt(&self, unit: UnitId, with_bonus: bool) -> Option<i32> {
        self.attribute(unit, Attribute::Intelligence, with_bonus)
    }

    #[simulated]
    fn SetHeroInt(&mut self, unit: UnitId, value: i32, _permanent: bool) {
        self.set_attribute(unit, Attribute::Intelligence, value);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetHeroLevel(&self, unit: UnitId) -> Option<i32> {
        Some(self.hero(unit)?.level())
    }

    #[simulated]
    fn SetHeroLevel(&mut self, unit: UnitId, level: i32, _show: bool) {
        self.sim().raise_level(unit, level);
    }

    #[simulated]
    fn UnitStripHeroLevel(&mut self, unit: UnitId, levels: i32) -> bool {
        self.sim().strip_levels(unit, levels)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetHeroXP(&self, unit: UnitId) -> Option<i32> {
        Some(self.hero(unit)?.experience())
    }

    #[simulated]
    fn SetHeroXP(&mut self, unit: UnitId, experience: i32, _show: bool) {
        self.sim().raise_experience(unit, experience);
    }

    #[simulated]
    fn AddHeroXP(&mut self, unit: UnitId, amount: i32, _show: bool) {
        self.sim().add_experience(unit, amount);
    }

    #[simulated]
    fn SuspendHeroXP(&mut self, unit: UnitId, suspended: bool) -> Option<()> {
        self.world.unit_mut(unit)?.hero_mut()?.suspended = suspended;
        Some(())
    }

    /// True for a unit that is no hero (MirrorImaged).
    #[simulated]
    #[desync(Quiet)]
    fn IsSuspendedXP(&self, unit: UnitId) -> Option<bool> {
        Some(self.world.unit(unit)?.hero().is_none_or(|hero| hero.suspended))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetHeroSkillPoints(&self, unit: UnitId) -> Option<i32> {
        Some(self.hero(unit)?.skill_points())
    }

    #[simulated]
    fn UnitModifySkillPoints(&mut self, unit: UnitId, points: i32) -> bool {
        self.world.add_skill_points(unit, points)
    }

    #[simulated]
    #[type_id(skill = Ability)]
    fn SelectHeroSkill(&mut self, unit: UnitId, skill: Rawcode) {
        let order = Order::immediate(OrderId(skill.to_i32() as u32));
        _ = self.watch_order(Attempt::new(unit, order), |cx| {
            let can_learn = cx.world.can_learn(unit, skill);
            can_learn.then(|| cx.sim().learn_skill(unit, skill)).ok_or(Refusal::Unable)
        });
    }

    #[simulated]
    #[desync(Quiet)]
    pub(super) fn GetHeroProperName(&self, unit: UnitId) -> Option<Vec<u8>> {
        Some(self.hero(unit)?.proper_name.clone())
    }

    #[simulated]
    #[desync(Quiet)]
    pub(super) fn BlzSetHeroProperName(&mut self, unit: UnitId, name: Str) -> Option<()> {
        self.world.unit_mut(unit)?.hero_mut()?.proper_name = self.localized(name).to_vec();
        Some(())
    }

    #[simulated]
    fn ReviveHero(&mut self, unit: UnitId, x: f32, y: f32, show: bool) -> bool {
        self.ReviveHeroLoc(unit, Point::new(x, y), show)
    }

    #[simulated]
    fn ReviveHeroLoc(&mut self, unit: UnitId, at: Point, _show: bool) -> bool {
        self.sim().revive_hero(unit, at)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetLevelingUnit(&self) -> Option<UnitId> {
        self.subject_if(|kind| kind == UnitEvent::Levelled)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetLearningUnit(&self) -> Option<UnitId> {
        self.subject_if(|kind| matches!(kind, UnitEvent::Learned { .. }))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetLearnedSkill(&self) -> Option<Rawcode> {
        let UnitEvent::Learned { skill, .. } = self.unit_event()? else { return None };
        Some(skill)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetLearnedSkillLevel(&self) -> Option<i32> {
        let UnitEvent::Learned { level, .. } = self.unit_event()? else { return None };
        Some(level as i32)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetRevivingUnit(&self) -> Option<UnitId> {
        use UnitEvent::{ReviveCancelled, ReviveFinished, ReviveStarted};
        self.subject_if(|kind| matches!(kind, ReviveStarted | ReviveCancelled | ReviveFinished))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetRevivableUnit(&self) -> Option<UnitId> {
        self.subject_if(|kind| kind == UnitEvent::Revivable)
    }

    fn hero(&self, unit: UnitId) -> Option<&Hero> {
        self.world.unit(unit)?.hero()
    }

    pub(super) fn attribute(
        &self,
        unit: UnitId,
        attribute: Attribute,
        with_bonus: bool,
    ) -> Option<i32> {
        let (unit, stat) = (self.world.unit(unit)?, Stat::Attribute(attribute));
        Some(if with_bonus { unit.stat(stat) } else { unit.base_stat(stat) } as i32)
    }

    /// An attribute can be set to 0 or less (MirrorImaged).
    pub(super) fn set_attribute(&mut self, unit: UnitId, attribute: Attribute, value: i32) {
        if self.hero(unit).is_some() {
            self.set_base(unit, Stat::Attribute(attribute), value as f32);
        }
    }
}
