//! Making a unit, and turning one into another type.

use formats::Rawcode;

use super::place::Place;
use super::vitals::Vitals;
use crate::data::{Kind, UnitType};
use crate::geometry::{Angle, Point};
use crate::order::Orders;
use crate::{
    Ability, Attribute, Caster, Effect, Keep, Notice, Overflow, Phase, PlayerId, Sim, Source, Stat,
    Status, Unit, UnitId,
};

/// Corpses count. Real maps have a few thousand, and a loop that piles them up soon gets here.
const MOST_UNITS: usize = 30_000;
/// The [effort](crate::Hooks::effort) of making a unit, apart from finding room for it.
const UNIT_EFFORT: u64 = 5000;

/// What to make, and where.
#[derive(Clone, Copy, Debug)]
pub struct NewUnit {
    /// The unit type.
    pub kind: Rawcode,
    /// Its owner.
    pub owner: PlayerId,
    /// Where it is wanted. A building snaps to the grid; another unit is shifted to a free spot.
    pub at: Point,
    /// Where it looks.
    pub facing: Angle,
}

impl Unit {
    /// A hero keeps its attributes, whatever the new type starts with: a Demon Hunter gains just the
    /// life that the tooltip of Metamorphosis names.
    fn take_type(&mut self, kind: Kind<UnitType>) {
        let stats = [Attribute::Strength, Attribute::Agility, Attribute::Intelligence];
        let had = stats.map(Stat::Attribute).map(|stat| (stat, self.base_stat(stat)));
        let stays_a_hero = self.kind.hero.is_some() && kind.hero.is_some();
        self.kind = kind;
        self.set_effects(Source::Form, &[]);
        let lacks = had.into_iter().map(|(stat, had)| (stat, had - self.base_stat(stat)));
        let lacks = lacks.filter(|&(_, amount)| stays_a_hero && amount != 0.0);
        let kept: Vec<_> = lacks.map(|(stat, amount)| Effect::Base(stat, amount.into())).collect();
        self.set_effects(Source::Form, &kept);
    }

    /// Gives a unit that is being made another's level, learned skills and lasting bonuses.
    pub(crate) fn mimic(&mut self, model: &Unit) {
        (self.hero, self.script_data.name) = (model.hero.clone(), model.script_data.name.clone());
        let lasts = |source| match source {
            Source::Script | Source::Items | Source::Form => true,
            Source::Ability(id) => model.ability(id).is_some_and(Ability::is_borrowed),
            _ => false,
        };
        let bonuses = model.modifiers.iter().filter(|it| !matches!(it.effect, Effect::Status(_)));
        self.modifiers.extend(bonuses.filter(|it| lasts(it.source)));
        for known in model.skills().iter().filter_map(|&skill| model.ability(skill)) {
            let mut skill = Ability::new(known.kind().clone());
            skill.set_level(known.level());
            self.abilities.retain(|innate| innate.kind().id != known.kind().id);
            self.abilities.insert(0, skill);
        }
    }
}

impl Sim<'_> {
    /// Makes a unit, unless there is no such type or there are too many. An event handler may
    /// already have killed it.
    pub fn create_unit(&mut self, new: NewUnit) -> Option<UnitId> {
        self.create_unit_with(new, |_| {})
    }

    /// Makes a unit that `prepare` adjusts before anything else sees it, as when it must be
    /// unfinished or an illusion from the first moment.
    pub fn create_unit_with(
        &mut self,
        new: NewUnit,
        prepare: impl FnOnce(&mut Unit),
    ) -> Option<UnitId> {
        let kind = self.data.unit_type(new.kind)?;
        if self.units.len() >= MOST_UNITS + self.pending_removal.len() {
            self.overflow(Overflow::Units);
            return None;
        }
        let abilities = self.innate_abilities(&kind);
        let mut unit = Unit {
            owner: new.owner,
            born: self.stamp(),
            phase: Phase::Alive,
            pending_removal: false,
            place: Place::new(new.facing),
            walk: Default::default(),
            cargo: Default::default(),
            vitals: Vitals::default(),
            modifiers: Vec::new(),
            status: Default::default(),
            food: Default::default(),
            alarms: Vec::new(),
            hero: self.new_hero(&kind),
            abilities: abilities.into(),
            buffs: Vec::new(),
            orders: Orders::default(),
            combat: Default::default(),
            covers: None,
            harvesting: None,
            production: None,
            inventory: None,
            shop: None,
            classes: kind.classes,
            script_data: Default::default(),
            kind,
        };
        unit.take_handicap(self.player(new.owner).handicap.life);
        self.equip(&mut unit);
        prepare(&mut unit);
        unit.status = unit.granted_status();
        unit.fill_vitals(self.now);
        let mut effort = UNIT_EFFORT;
        let at = self.first_spot(&unit, new.at, &mut effort);
        self.effort(effort);
        let id = self.units.insert(unit);
        self.enrol(id);
        self.score_new_unit(id);
        self.put(id, at);
        self.sync_sight(id);
        self.explore_around_new(id);
        self.notify_all(id, Notice::Added);
        self.update_vitals(id);
        self.settle_sleeper(id);
        self.sync_food(id);
        self.cross_regions(id, None, at);
        if self.living(id).is_some_and(|unit| unit.has(Status::UNFINISHED)) {
            self.annoy_creeps(id);
        }
        Some(id)
    }

    /// Turns a unit into another type, keeping its id, its modifiers and its share of life. The
    /// old type's abilities go, unless they are permanent or the new type has them too.
    pub fn morph(&mut self, id: UnitId, into: Rawcode) {
        let (Some(unit), Some(kind)) = (self.unit(id), self.data.unit_type(into)) else { return };
        let gained = self.innate_abilities(&kind);
        let stays = |ability: &&Ability| {
            ability.permanent
                || ability.item_grant.is_some()
                || gained.iter().any(|new| new.kind().id == ability.kind().id)
        };
        let lost = unit.abilities.iter().filter(|ability| !stays(ability));
        for ability in lost.map(|ability| ability.kind().id).collect::<Vec<_>>() {
            self.remove_ability(Caster { unit: id, ability });
        }
        self.lift_footprint(id);
        self.modify(id, Keep::Share, |unit| {
            unit.classes = (unit.classes - unit.kind.classes) | kind.classes;
            unit.take_type(kind);
            unit.combat.own_weapons = None;
            unit.script_data.edits.clear();
        });
        for ability in gained {
            self.grant(id, ability);
        }
        self.renew_upgrades(id);
    }

    fn innate_abilities(&self, kind: &Kind<UnitType>) -> Vec<Ability> {
        let types = kind.abilities.iter().filter_map(|&id| self.data.ability_type(id));
        let make = |ability| {
            let mut ability = Ability::new(ability);
            let names = [ability.kind().id, ability.kind().code];
            ability.autocast = kind.autocast.is_some_and(|auto| names.contains(&auto));
            ability
        };
        types.map(make).collect()
    }
}
