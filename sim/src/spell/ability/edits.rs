//! The fields that scripts change on one unit's ability.
//!
//! An edited ability gets a private copy of its type, so every reader of its numbers sees the
//! change at no cost. A save has only the edits, which are made again when it is attached.

use std::sync::Arc;

use formats::{Field, Rawcode, Row};
use serde::{Deserialize, Serialize};

use super::{Ability, Caster, Notice, State};
use crate::AbilityType;
use crate::data::Data;
use crate::data::{AbilityLevel, Kind, Requirement, Targets};
use crate::{GameData, OrderId, Sim, Time, World};

/// A value that a script gives a field.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Setting {
    /// A number, a boolean, an id or a set of flags.
    Integer(i32),
    /// A finite number.
    Real(f32),
    /// Text, which may list ids.
    Text(Vec<u8>),
}

impl Setting {
    /// Whether a field holds ids or other words, and not a number.
    pub fn is_ids(field: &Field) -> bool {
        field.value_type.ends_with("Code") || field.value_type.ends_with("List")
    }

    /// As a number. Text is 0.
    pub fn real(&self) -> f32 {
        match *self {
            Setting::Integer(value) => value as f32,
            Setting::Real(value) => value,
            Setting::Text(_) => 0.0,
        }
    }

    /// As an integer. Text gives the first id that it lists.
    pub fn integer(&self) -> i32 {
        match *self {
            Setting::Integer(value) => value,
            Setting::Real(value) => value as i32,
            Setting::Text(_) => self.ids().first().map_or(0, |id| id.to_i32()),
        }
    }

    /// Whether, in this field, it is a text or a path that is only shown.
    fn is_cosmetic(&self, field: &Field) -> bool {
        let holds_ids = ["data", "unitid", "buffid"].iter().any(|it| field.name.starts_with(it));
        matches!(self, Setting::Text(_)) && !holds_ids && field.value_type != "orderString"
    }

    fn ids(&self) -> Vec<Rawcode> {
        match self {
            Setting::Integer(0) | Setting::Real(_) => Vec::new(),
            Setting::Integer(id) => vec![Rawcode::from_i32(*id)],
            Setting::Text(text) => text
                .split(|&byte| byte == b',')
                .filter_map(|id| id.trim_ascii().try_into().ok().map(Rawcode::new))
                .collect(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Edit {
    field: Rawcode,
    level: u32,
    value: Setting,
}

impl Edit {
    fn apply(&self, field: &Field, kind: &mut Kind<AbilityType>, data: &GameData) {
        let kind = kind.make_own();
        let (number, row) = (self.value.integer(), data.objects.abilities.get(kind.id));
        match (field.name.as_str(), &self.value) {
            ("missilespeed", _) => kind.missile_speed = self.value.real(),
            ("levels", _) => kind.set_levels(number),
            ("reqlevel", _) => kind.first_hero_level = number,
            ("levelskip", _) if number > 0 => kind.hero_levels_per_rank = number,
            ("levelskip", _) => kind.hero_levels_per_rank = data.rules.hero.levels_per_rank,
            ("checkdep", _) => {
                let row = row.filter(|_| number != 0);
                kind.requirements = row.map_or_else(Vec::new, |row| Requirement::read(row, 1));
            }
            (_, Setting::Text(order)) if field.value_type == "orderString" => {
                kind.orders.rename(OrderId::from_name(order));
            }
            _ => {
                if let Some(numbers) = kind.level_mut(self.level) {
                    set_column(numbers, field, &self.value);
                }
            }
        }
    }
}

fn set_column(numbers: &mut AbilityLevel, field: &Field, value: &Setting) {
    let time = Time::from_secs(value.real());
    match field.name.as_bytes() {
        b"cast" => numbers.cast_time = time,
        b"dur" => numbers.duration = time,
        b"herodur" => numbers.hero_duration = time,
        b"area" => numbers.area = value.real(),
        b"rng" => numbers.range = value.real(),
        b"targs" => numbers.targets = Targets::from_script(value.integer()),
        b"unitid" => numbers.unit = value.ids().first().copied(),
        b"buffid" => numbers.buffs = value.ids(),
        [b'd', b'a', b't', b'a', letter @ b'a'..=b'j'] => {
            let column = Data::ALL[usize::from(letter - b'a')];
            if Setting::is_ids(field) {
                numbers.set_ids(column, value.ids());
            } else {
                numbers[column] = value.real();
            }
        }
        _ => {}
    }
}

/// Attacking and moving are such, though they work at level 1.
fn has_no_levels(row: Row<'_>) -> bool {
    row.int("levels") == Some(0)
}

impl Ability {
    /// What a field is at a level, counted from 1, if its row may not be the whole truth.
    pub fn setting(&self, field: Rawcode, level: u32, data: &GameData) -> Option<Setting> {
        match &field.to_i32().to_be_bytes() {
            b"amcs" => Some(Setting::Integer(self.cost(level) as i32)),
            b"acdn" => Some(Setting::Real(self.cooldown(level).as_secs())),
            b"alev" if data.objects.abilities.get(self.kind.id).is_some_and(has_no_levels) => None,
            b"alev" => Some(Setting::Integer(self.kind.max_level() as i32)),
            _ => {
                // The data fields of all abilities share their columns (MirrorImaged).
                let column = |id| {
                    let name = &data.objects.abilities.field(id)?.name;
                    name.starts_with("data").then_some(name)
                };
                let shares =
                    |id| id == field || column(id).is_some_and(|it| column(field) == Some(it));
                let edit = self.edits.iter().rfind(|it| it.level == level && shares(it.field));
                edit.map(|edit| edit.value.clone())
            }
        }
    }

    /// Drops the edits of tooltips and art.
    pub(crate) fn forget_cosmetics(&mut self, data: &GameData) {
        let fields = &data.objects.abilities;
        self.edits
            .retain(|edit| !fields.field(edit.field).is_some_and(|it| edit.value.is_cosmetic(it)));
    }

    /// Makes the edits again, oldest first, since two fields can share a column.
    pub(super) fn redo_edits(&mut self, data: &GameData) {
        for edit in &self.edits {
            if let Some(field) = data.objects.abilities.field(edit.field) {
                edit.apply(field, &mut self.kind, data);
            }
        }
    }
}

impl World {
    /// An ability's type with the edits that it has on this unit; without, once it is gone.
    pub(crate) fn kind_of(&self, caster: Caster) -> Option<Kind<AbilityType>> {
        let own = self.ability(caster).map(|ability| ability.kind.clone());
        own.or_else(|| self.data.ability_type(caster.ability))
    }
}

impl Sim<'_> {
    /// Changes a field of one unit's ability at a level, counted from 1. Returns false if there is
    /// no such ability or level, or the field is unknown.
    pub fn edit_ability(
        &mut self,
        caster: Caster,
        id: Rawcode,
        level: u32,
        value: Setting,
    ) -> bool {
        let data = Arc::clone(&self.data);
        let field = data.objects.abilities.field(id);
        let (Some(field), Some(ability)) = (field, self.ability_mut(caster)) else { return false };
        if !(1..=ability.kind.levels_with_numbers()).contains(&level) {
            return false;
        }
        // A new level would switch off what is on.
        let refreshes = level == ability.level.min(ability.kind.levels_with_numbers())
            && (field.name.starts_with("data") || field.name == "area")
            && !matches!(ability.state, State::On);
        let is_cosmetic = value.is_cosmetic(field);
        match field.name.as_str() {
            "cost" => ability.set_cost(level, value.real()),
            "cool" => ability.set_cooldown(level, Time::from_secs(value.real())),
            _ => {
                let edit = Edit { field: id, level, value };
                edit.apply(field, &mut ability.kind, &data);
                ability.edits.retain(|old| (old.field, old.level) != (id, level));
                ability.edits.push(edit);
            }
        }
        if !is_cosmetic {
            self.alert_spells(caster.unit);
        }
        if refreshes {
            self.notify(caster, Notice::LevelChanged);
        }
        true
    }
}
