//! Abilities on units.
//!
//! An ability's numbers come from its own row, and what it does from the [`Behaviour`] of its base
//! code, so a map's copy of a standard ability just works. To add one, write a file in
//! `abilities/`; if it keeps state, add a variant to [`State`].

mod behaviour;
mod edits;
mod list;
mod orders;
mod reactions;
mod role;

use std::collections::BTreeMap;

use formats::Rawcode;
use serde::{Deserialize, Serialize};

pub use behaviour::{Behaviour, Notice, Support};
pub use edits::Setting;
pub(crate) use list::Abilities;
pub use orders::AbilityOrders;
pub(crate) use reactions::{Reactions, Reprieve};
pub(crate) use role::{Role, Roles};

pub(crate) use crate::abilities::State;

use crate::AbilityType;
use crate::data::{AbilityLevel, Kind};
use crate::{Alarm, AttachError, Event, GameData, Sim, Source, Status, Time, Unit, UnitId, World};

/// Names one ability on one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Caster {
    /// The unit.
    pub unit: UnitId,
    /// The ability's own id, not its base code.
    pub ability: Rawcode,
}

/// One ability that a unit has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ability {
    kind: Kind<AbilityType>,
    level: u32,
    /// Whether the unit uses it of its own accord.
    #[serde(default)]
    pub autocast: bool,
    /// Whether it outlasts a change of the unit's type.
    #[serde(default)]
    pub permanent: bool,
    /// It takes no orders while this is above 0.
    #[serde(default)]
    pub disabled: i32,
    /// Its button is hidden while this is above 0.
    #[serde(default)]
    pub hidden: i32,
    /// When its cooldown ends.
    #[serde(default)]
    pub ready_at: Time,
    /// The end and the whole length of the last cooldown that a script started or changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scripted_cooldown: Option<(Time, Time)>,
    /// The mana costs that scripts have set, by level.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    costs: BTreeMap<u32, f32>,
    /// The cooldowns that scripts have set, by level.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    cooldowns: BTreeMap<u32, Time>,
    /// How many levels each upgrade has added.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    researched: BTreeMap<Rawcode, u32>,
    /// The other fields that scripts have set, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<edits::Edit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) item_grant: Option<crate::item::ItemGrant>,
    #[serde(default)]
    pub(crate) state: State,
}

impl Ability {
    pub(crate) fn new(kind: Kind<AbilityType>) -> Ability {
        Ability {
            kind,
            level: 1,
            autocast: false,
            permanent: false,
            disabled: 0,
            hidden: 0,
            ready_at: Time::ZERO,
            scripted_cooldown: None,
            costs: BTreeMap::new(),
            cooldowns: BTreeMap::new(),
            researched: BTreeMap::new(),
            edits: Vec::new(),
            item_grant: None,
            state: State::None,
        }
    }

    /// Its type.
    pub fn kind(&self) -> &Kind<AbilityType> {
        &self.kind
    }

    /// Its level, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Sets its level, within those that it has, and tells nobody.
    pub(crate) fn set_level(&mut self, level: u32) {
        self.level = level.clamp(1, self.kind.max_level());
    }

    /// Raises or lowers its level by the change in what an upgrade adds, from wherever a script has
    /// put it, and even to 0 (MirrorImaged).
    pub(crate) fn follow_upgrade(&mut self, upgrade: Rawcode, added: u32) {
        let level = match self.researched.insert(upgrade, added) {
            Some(before) => self.level.saturating_add(added).saturating_sub(before),
            None => self.level.max(added.saturating_add(1)),
        };
        self.level = level.min(self.kind.max_level().max(self.level));
    }

    /// The level whose numbers `level` has.
    fn numbered(&self, level: u32) -> u32 {
        level.min(self.kind.max_level().max(self.kind.levels_with_numbers()))
    }

    /// The numbers of its level.
    #[inline]
    pub fn numbers(&self) -> &AbilityLevel {
        self.kind.level(self.level)
    }

    /// The mana that a level costs this unit.
    pub fn cost(&self, level: u32) -> f32 {
        self.costs.get(&self.numbered(level)).copied().unwrap_or(self.kind.level(level).cost)
    }

    /// Gives one of its levels a cost of its own.
    pub fn set_cost(&mut self, level: u32, cost: f32) {
        if level <= self.kind.max_level() {
            self.costs.insert(level, cost);
        }
    }

    /// The cooldown of a level for this unit.
    pub fn cooldown(&self, level: u32) -> Time {
        let level = self.numbered(level);
        self.cooldowns.get(&level).copied().unwrap_or(self.kind.level(level).cooldown)
    }

    /// Gives one of its levels a cooldown of its own.
    pub fn set_cooldown(&mut self, level: u32, cooldown: Time) {
        if level <= self.kind.max_level() {
            self.cooldowns.insert(level, cooldown);
        }
    }

    /// The whole length of its cooldown, if one is running.
    pub fn running_cooldown(&self, now: Time) -> Option<Time> {
        let scripted = self.scripted_cooldown.filter(|&(end, _)| end == self.ready_at);
        (now < self.ready_at).then(|| scripted.map_or(self.cooldown(self.level), |it| it.1))
    }

    /// Puts it on a cooldown of a script's choosing.
    pub fn run_cooldown(&mut self, end: Time, whole: Time) {
        self.ready_at = end;
        self.scripted_cooldown = (whole > Time::ZERO).then_some((end, whole));
    }

    pub(crate) fn attach(&mut self, data: &GameData) -> Result<(), AttachError> {
        self.kind.attach("ability", |id| data.ability_type(id))?;
        self.redo_edits(data);
        self.level =
            self.level.min(self.numbered(u32::MAX) + 1).max(self.researched.is_empty().into());
        Ok(())
    }
}

impl Unit {
    /// Its abilities, moving and attacking included.
    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    /// Its ability with this id.
    pub fn ability(&self, id: Rawcode) -> Option<&Ability> {
        self.abilities.with_id(id)
    }

    /// Its first ability with this base code.
    #[inline]
    pub fn ability_by_code(&self, code: Rawcode) -> Option<&Ability> {
        self.abilities.with_code(code)
    }

    /// The level of its ability with this id, or 0.
    pub fn ability_level(&self, id: Rawcode) -> u32 {
        self.ability(id).map_or(0, Ability::level)
    }
}

impl World {
    /// The ability, if the unit still has it.
    pub fn ability(&self, caster: Caster) -> Option<&Ability> {
        self.unit(caster.unit)?.ability(caster.ability)
    }

    /// The ability, to change its public fields.
    pub fn ability_mut(&mut self, caster: Caster) -> Option<&mut Ability> {
        let abilities = &mut self.unit_mut(caster.unit)?.abilities;
        abilities.iter_mut().find(|ability| ability.kind.id == caster.ability)
    }

    /// Whether neither the unit nor its owner has had the ability switched off, and nothing that the
    /// unit is or does suspends it.
    pub fn is_usable(&self, unit: &Unit, ability: &Ability) -> bool {
        let behaviour = ability.kind.behaviour;
        ability.disabled <= 0
            && !unit.is_too_busy_for(ability)
            && !unit.has(behaviour.suspended_by)
            && !behaviour.reactions.is_suspended.is_some_and(|is_suspended| is_suspended(unit))
            && self.player(unit.owner()).is_ability_available(ability.kind.id)
    }

    /// Whether the ability is usable, and its owner has what it requires.
    pub fn is_active(&self, unit: &Unit, ability: &Ability) -> bool {
        self.is_usable(unit, ability) && self.meets(unit.owner(), &ability.kind.requirements)
    }

    /// Makes the ability get [`Notice::Alarm`] after a while, in place of any earlier request.
    pub fn wake_ability(&mut self, caster: Caster, after: Time) {
        self.set_alarm(caster.unit, Alarm::Ability(caster.ability), after);
    }
}

impl Sim<'_> {
    /// Gives a unit an ability at level 1, or at the level that research gives it. Returns false if
    /// it has it, or there is no such one.
    pub fn add_ability(&mut self, caster: Caster) -> bool {
        let kind = self.data.ability_type(caster.ability);
        let is_new = kind.is_some_and(|kind| self.grant(caster.unit, Ability::new(kind)));
        if is_new {
            self.raise_by_research(caster);
        }
        is_new
    }

    /// Takes an ability away, with its modifiers and its alarm. Returns whether the unit had it.
    pub fn remove_ability(&mut self, caster: Caster) -> bool {
        if self.ability(caster).is_none() {
            return false;
        }
        self.notify(caster, Notice::Removed);
        if let Some(unit) = self.unit_mut(caster.unit) {
            unit.abilities.retain(|ability| ability.kind.id != caster.ability);
        }
        self.review_walk(caster.unit);
        self.fire(Event::AbilityGone(caster));
        self.clear_alarm(caster.unit, Alarm::Ability(caster.ability));
        self.clear_alarm(caster.unit, Alarm::Autocast(caster.ability));
        self.set_effects(caster.unit, Source::Ability(caster.ability), &[]);
        true
    }

    /// Removes an ability as a script does, which can take the unit out of its other form.
    pub fn revoke_ability(&mut self, caster: Caster) -> bool {
        let reactions = self.ability(caster).map(|ability| ability.kind.behaviour.reactions);
        let normal = reactions.and_then(|it| (it.type_after_removal)(self, caster));
        let had = self.remove_ability(caster);
        if let Some(kind) = normal {
            self.morph(caster.unit, kind);
        }
        had
    }

    /// Sets an ability's level, within those that it has. Returns the level, or 0 without it.
    pub fn set_ability_level(&mut self, caster: Caster, level: u32) -> u32 {
        self.change_ability_level(caster, |it| level.clamp(1, it.kind.max_level()))
    }

    /// Adds a level, up to one past its last (MirrorImaged), which has the last one's numbers.
    /// Returns the level, or 0 without the ability.
    pub fn increase_ability_level(&mut self, caster: Caster) -> u32 {
        self.change_ability_level(caster, |it| {
            it.level + u32::from(it.level <= it.kind.max_level())
        })
    }

    fn change_ability_level(&mut self, caster: Caster, new: impl FnOnce(&Ability) -> u32) -> u32 {
        let Some(ability) = self.ability_mut(caster) else { return 0 };
        let level = new(ability);
        if std::mem::replace(&mut ability.level, level) != level {
            self.notify(caster, Notice::LevelChanged);
        }
        level
    }

    /// Switches autocast on or off. A unit has it on for one ability at a time.
    pub fn set_autocast(&mut self, caster: Caster, on: bool) {
        let Some(unit) = self.unit_mut(caster.unit) else { return };
        for ability in unit.abilities.iter_mut() {
            let named = ability.kind.id == caster.ability;
            ability.autocast = if named { on } else { ability.autocast && !on };
        }
        self.notify(caster, Notice::AutocastSwitched);
    }

    /// Adds an ability ahead of moving and attacking, which answer orders last.
    pub(crate) fn grant(&mut self, id: UnitId, ability: Ability) -> bool {
        let caster = Caster { unit: id, ability: ability.kind.id };
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.ability(caster.ability).is_none())
        else {
            return false;
        };
        unit.abilities.change(|all| {
            all.push(ability);
            all.sort_by_key(|ability| ability.kind.precedence());
        });
        self.notify(caster, Notice::Added);
        true
    }

    /// Says that a unit has attacked or cast a spell, which shows it if it was invisible.
    pub(crate) fn break_stealth(&mut self, id: UnitId) {
        self.remove_buffs(id, |traits| traits.contains(crate::BuffTraits::FRAGILE));
        self.notify_all(id, Notice::Acted);
    }

    /// Tells an ability of something, if the unit still has it.
    pub(crate) fn notify(&mut self, caster: Caster, notice: Notice) {
        self.heed(caster, notice);
        if let Some(hook) = self.ability(caster).and_then(|ability| ability.kind.behaviour.notice) {
            hook(self, caster, notice);
        }
    }

    /// Tells each of a unit's abilities of something.
    pub(crate) fn notify_all(&mut self, id: UnitId, notice: Notice) {
        let Some(unit) = self.unit(id).filter(|unit| unit.abilities.listen()) else { return };
        let listening = unit.abilities.iter().filter(|a| a.kind.behaviour.listens());
        for ability in listening.map(|ability| ability.kind.id).collect::<Vec<_>>() {
            self.notify(Caster { unit: id, ability }, notice);
        }
    }
}

/// Gives the unit a status for as long as it has the ability.
pub(crate) fn grant_status(sim: &mut Sim<'_>, caster: Caster, notice: Notice, status: Status) {
    if notice == Notice::Added {
        sim.set_status(caster.unit, Source::Ability(caster.ability), status, true);
    }
}
