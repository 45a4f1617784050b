//! Abilities on units and items. The `Blz` natives count levels from 0, and the others from 1.

mod array_fields;
mod buffs;
mod cooldowns_and_costs;
mod fields;
mod spell_events;

use formats::Rawcode;
use natives_macros::natives;
use sim::{Caster, ItemId, Status, UnitId};

use crate::binding::Table;
use crate::runtime::cx::Cx;

pub(super) static ALL: Table = Table::Folder(&[
    NATIVES,
    array_fields::NATIVES,
    buffs::NATIVES,
    cooldowns_and_costs::NATIVES,
    fields::NATIVES,
    spell_events::NATIVES,
]);

/// The game takes any of these for whichever of them a unit has (jassdoc).
const BUILD_ABILITIES: [&[u8; 4]; 6] = [b"ANbu", b"AHbu", b"AEbu", b"AObu", b"AUbu", b"AGbu"];

/// The abilities that end a unit's list, in their order (MirrorImaged). `ANbu` is any way to build.
const LAST_ABILITIES: [&[u8; 4]; 9] =
    [b"Aatk", b"Amov", b"Aupg", b"Aque", b"ANbu", b"Ablr", b"Amai", b"Asei", b"Asel"];

/// Where an ability stands among the [`LAST_ABILITIES`], if it is one of them.
fn place_at_end(ability: Rawcode) -> Option<usize> {
    let id = &ability.bytes();
    let id = if BUILD_ABILITIES.contains(&id) { BUILD_ABILITIES[0] } else { id };
    LAST_ABILITIES.iter().position(|&last| last == id)
}

/// Whether only the game itself gives an ability, which the tables need not have.
pub(crate) fn is_built_into_the_game(ability: Rawcode) -> bool {
    let id = &ability.bytes();
    id == b"Anei" || LAST_ABILITIES.contains(&id) && !BUILD_ABILITIES.contains(&id)
}

#[natives]
impl Cx<'_> {
    /// Attacking and moving cannot be added (MirrorImaged).
    #[simulated]
    #[type_id(ability = Ability)]
    fn UnitAddAbility(&mut self, unit: UnitId, ability: Rawcode) -> bool {
        let data = self.world.data();
        !is_built_into_the_game(ability)
            && data.objects.abilities.get(ability).is_none_or(|row| data.is_in_edition(row))
            && self.sim().add_ability(Caster { unit, ability })
    }

    #[simulated]
    #[type_id(ability = Ability | Buff)]
    fn UnitRemoveAbility(&mut self, unit: UnitId, ability: Rawcode) -> bool {
        let caster = self.ability_named(unit, ability);
        self.sim().revoke_ability(caster) || self.sim().remove_buff(unit, ability)
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn UnitMakeAbilityPermanent(
        &mut self,
        unit: UnitId,
        permanent: bool,
        ability: Rawcode,
    ) -> Option<bool> {
        self.world.ability_mut(Caster { unit, ability })?.permanent = permanent;
        Some(true)
    }

    /// A buff reads as level 1 (MirrorImaged), and so do being built and being upgraded (jassdoc).
    /// A footman's backpack answers for `AInv` (MirrorImaged).
    #[simulated]
    #[type_id(ability = Ability | Buff)]
    #[desync(Quiet)]
    fn GetUnitAbilityLevel(&self, id: UnitId, ability: Rawcode) -> Option<i32> {
        let unit = self.world.unit(id)?;
        Some(match &ability.bytes() {
            b"ABnP" => unit.has(Status::UNFINISHED).into(),
            b"AUnP" => unit.has(Status::UPGRADING).into(),
            b"AInv" => unit.ability_by_code(ability)?.level() as i32,
            _ if unit.buff(ability).is_some() => 1,
            _ => unit.ability_level(self.ability_named(id, ability).ability) as i32,
        })
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn SetUnitAbilityLevel(&mut self, unit: UnitId, ability: Rawcode, level: i32) -> i32 {
        self.sim().set_ability_level(Caster { unit, ability }, level.max(0) as u32) as i32
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn IncUnitAbilityLevel(&mut self, unit: UnitId, ability: Rawcode) -> i32 {
        self.sim().increase_ability_level(Caster { unit, ability }) as i32
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn DecUnitAbilityLevel(&mut self, unit: UnitId, ability: Rawcode) -> Option<i32> {
        Some(self.SetUnitAbilityLevel(unit, ability, self.GetUnitAbilityLevel(unit, ability)? - 1))
    }

    /// The calls are counted (jassdoc).
    #[simulated]
    #[type_id(ability = Ability)]
    fn BlzUnitHideAbility(&mut self, unit: UnitId, ability: Rawcode, hide: bool) -> Option<()> {
        let caster = self.ability_named(unit, ability);
        self.world.ability_mut(caster).map(|ability| count(&mut ability.hidden, hide))
    }

    #[approximate("stops its orders, but not its passive effects")]
    #[type_id(ability = Ability)]
    fn BlzUnitDisableAbility(
        &mut self,
        unit: UnitId,
        ability: Rawcode,
        disable: bool,
        hide: bool,
    ) -> Option<()> {
        let caster = self.ability_named(unit, ability);
        count(&mut self.world.ability_mut(caster)?.disabled, disable);
        self.world.alert_spells(unit);
        self.BlzUnitHideAbility(unit, ability, hide)
    }

    /// The calls are counted, with those of `BlzUnitDisableAbility` (the editor's hint).
    #[simulated]
    fn BlzUnitEnableAuras(&mut self, unit: UnitId, enable: bool, buttons: bool) {
        self.sim().enable_auras(unit, enable, buttons);
    }

    /// A unit that has none is left as it is (MirrorImaged).
    #[approximate("talents are not implemented, so there are none to reset")]
    fn BlzResetUnitTalents(&self, _: UnitId) {}

    #[approximate(
        "no bonus to healing is implemented but that for ethereal units; gives the life gained"
    )]
    fn BlzUnitHeal(
        &mut self,
        unit: UnitId,
        _healer: Option<UnitId>,
        life: f32,
        _by_item: bool,
        _with_bonuses: bool,
    ) -> f32 {
        let before = self.world.life(unit);
        self.sim().heal(unit, life.max(0.0));
        self.world.life(unit) - before
    }

    #[approximate(
        "the ability is the carrier's: two items share it, and its changed fields end with a drop"
    )]
    #[type_id(ability = Ability)]
    #[desync(Quiet)]
    fn BlzGetItemAbility(&self, item: ItemId, ability: Rawcode) -> Option<Caster> {
        self.world.lent_abilities(item).find(|lent| lent.ability == ability)
    }

    #[approximate(
        "the ability is the carrier's: two items share it, and its changed fields end with a drop"
    )]
    #[desync(Quiet)]
    fn BlzGetItemAbilityByIndex(&self, item: ItemId, index: i32) -> Option<Caster> {
        self.world.lent_abilities(item).nth(index.try_into().ok()?)
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn BlzItemAddAbility(&mut self, item: ItemId, ability: Rawcode) -> bool {
        self.sim().set_item_ability(item, ability, true)
    }

    #[simulated]
    #[type_id(ability = Ability)]
    fn BlzItemRemoveAbility(&mut self, item: ItemId, ability: Rawcode) -> bool {
        self.sim().set_item_ability(item, ability, false)
    }

    /// The ability of a unit that a script means by an id.
    pub(super) fn ability_named(&self, unit: UnitId, ability: Rawcode) -> Caster {
        let builds = |id: &Rawcode| BUILD_ABILITIES.contains(&&id.bytes());
        let own = self
            .world
            .unit(unit)
            .filter(|_| builds(&ability))
            .and_then(|unit| unit.abilities().iter().map(|own| own.kind().id).find(builds));
        Caster { unit, ability: own.unwrap_or(ability) }
    }
}

fn count(counter: &mut i32, up: bool) {
    *counter = counter.saturating_add(if up { 1 } else { -1 });
}
