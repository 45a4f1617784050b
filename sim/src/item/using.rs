//! Using an item: casting its ability, and paying with a charge and a cooldown.

use formats::Rawcode;

use super::{Item, ItemId};
use crate::data::ItemFlags;
use crate::order::Plan;
use crate::{
    Cast, Caster, Gap, Refusal, Sim, Support, Target, TargetType, Time, Unit, UnitEvent, UnitId,
    World,
};

/// Answers the order to use an item.
pub(super) fn plan(
    world: &World,
    id: UnitId,
    item: ItemId,
    target: Target,
) -> Result<Plan, Refusal> {
    let unit = world.unit(id).filter(|unit| !unit.is_held()).ok_or(Refusal::Unable)?;
    let used = world.item(item).ok_or(Refusal::NoTarget)?;
    let ability = used.command().and_then(|it| unit.ability(it)).ok_or(Refusal::Cantuseitem)?;
    if world.item_cooldown_left(item).is_some() {
        return Err(Refusal::Itemcooldown);
    }
    let kind = ability.kind();
    if !kind.behaviour.casts {
        // The events fire and the charge goes, so the script goes on as it would in the game.
        let gap = Gap::Ability(kind.code);
        return Ok(Plan::aside(move |sim| {
            sim.report(gap);
            sim.spend_item(id, item);
        }));
    }
    // A potion is drunk wherever it is aimed, and an item that needs a point and has none takes the
    // order and does nothing (jassdoc).
    let target = match ((kind.behaviour.spell.target_type)(ability.numbers()), target) {
        (TargetType::None, _) => Target::None,
        (TargetType::Point, Target::None) => return Ok(Plan::aside(|_| {})),
        _ => target,
    };
    let caster = Caster { unit: id, ability: kind.id };
    world.plan_cast(Cast {
        caster,
        level: ability.level(),
        target,
        undoes: false,
        item: Some(item),
    })
}

impl Item {
    fn command(&self) -> Option<Rawcode> {
        self.kind.command.filter(|_| self.flags.contains(ItemFlags::USABLE))
    }
}

impl World {
    /// How long its carrier has to wait before it can use an item, if it has to.
    pub fn item_cooldown_left(&self, id: ItemId) -> Option<Time> {
        let item = self.item(id)?;
        let cooldowns = &self.unit(item.carrier()?)?.inventory.as_ref()?.cooldowns;
        let ready_at = *cooldowns.get(&item.kind.cooldown_group?)?;
        (ready_at > self.now).then(|| ready_at - self.now)
    }

    /// Whether the ability does nothing until one of the unit's items is used.
    pub(crate) fn awaits_use(&self, unit: &Unit, ability: Rawcode) -> bool {
        unit.items().any(|(_, id)| self.item(id).and_then(Item::command) == Some(ability))
    }
}

impl Sim<'_> {
    /// Settles a use of a carried item. The event sees it in its slot with a charge less, and may
    /// save it by giving that back. That one with no charges lasts for ever is common lore.
    pub(crate) fn spend_item(&mut self, id: UnitId, item: ItemId) {
        let world = &mut *self.world;
        let (Some(unit), Some(used)) = (world.units.get_mut(id), world.items.get_mut(item)) else {
            return;
        };
        if unit.slot_of(item).is_none() {
            return;
        }
        let command = unit.abilities.iter_mut().find(|it| Some(it.kind().id) == used.command());
        match (command, used.kind.cooldown_group.filter(|_| !used.kind.ignores_cooldown)) {
            (Some(ability), Some(group)) => {
                let ready_at = world.now + ability.cooldown(ability.level());
                unit.inventory_mut().cooldowns.insert(group, ready_at);
            }
            (Some(ability), None) => ability.ready_at = Time::ZERO,
            (None, _) => {}
        }
        let was_last = used.charges == 1;
        used.set_charges(used.charges.saturating_sub(1));
        self.fire_unit(id, UnitEvent::Used(item));
        let is_spent = |it: &Item| it.charges == 0 && it.flags.contains(ItemFlags::PERISHABLE);
        if was_last && self.item(item).is_some_and(is_spent) {
            self.remove_item(item);
        }
    }

    /// A powerup that has just been taken acts, fires its pickup and drop events, and stays behind
    /// dead. Both events see what it gave.
    pub(super) fn consume_powerup(&mut self, id: UnitId, item: ItemId) {
        let Some(kind) = self.item(item).map(|it| it.kind.clone()) else { return };
        for &ability in &kind.abilities {
            self.set_off(Caster { unit: id, ability }, item);
        }
        if self.item(item).is_some() {
            self.fire_unit(id, UnitEvent::PickedUp(item));
        }
        if let Some(used) = self.item_mut(item) {
            used.life = 0.0;
            self.release_item(item);
        }
    }

    /// Casts one ability of a powerup, on its taker or at its feet.
    fn set_off(&mut self, caster: Caster, item: ItemId) -> Option<()> {
        let ability = self.ability(caster)?;
        let (behaviour, code) = (ability.kind().behaviour, ability.kind().code);
        let (level, target) = (ability.level(), Target::None);
        let mut cast = Cast { caster, level, target, undoes: false, item: Some(item) };
        cast.target = match (behaviour.spell.target_type)(ability.numbers()) {
            TargetType::None | TargetType::Corpse => {
                (behaviour.spell.seek)(self, cast, ability.numbers()).ok()?
            }
            TargetType::Point => Target::Point(self.unit(caster.unit)?.position()),
            TargetType::Widget | TargetType::WidgetOrPoint => Target::Unit(caster.unit),
        };
        if behaviour.support == Support::Unimplemented {
            self.report(Gap::Ability(code));
        } else if behaviour.casts {
            self.cast_at_once(cast);
        }
        Some(())
    }
}
