//! `ability` handles, and the `Blz` natives that read and write one unit's ability by field id.
//! What no script has changed is read from the ability's row. Levels count from 0. Which
//! native reaches which field is as MirrorImaged measured it.

use formats::{Field, Rawcode, Value};
use natives_macros::natives;
use sim::{Caster, Setting, UnitId};

use super::place_at_end;
use crate::api::ui::Column;
use crate::binding::Constant;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::log::GapKind;

/// The name, the hero flag, the level skip and the numbers of attachments cannot be set.
const READ_ONLY: [&[u8; 4]; 5] = [b"anam", b"aher", b"alsk", b"atac", b"acac"];
/// The name and the animations are not found at a level.
const WITHOUT_LEVELS: [&[u8; 4]; 2] = [b"anam", b"aani"];

/// In the game an altar revives through its queue, and has no ability for it.
const REVIVE: Rawcode = Rawcode::new(b"Arev");

/// Writes the natives, which come in fours that differ only in their type.
macro_rules! fields {
    (
        $($get:ident $get_at:ident -> $out:ty = $read:expr,
          $set:ident $set_at:ident($in:ty) = $write:expr;)*
        { $($rest:tt)* }
    ) => {
        #[natives]
        impl Cx<'_> {
            $(#[simulated]
            #[desync(Quiet)]
            fn $get(&mut self, ability: Caster, field: Constant) -> Option<$out> {
                self.ability_field(stringify!($get), ability, field, None).map($read)
            }

            #[simulated]
            #[desync(Quiet)]
            fn $get_at(&mut self, ability: Caster, field: Constant, level: i32) -> Option<$out> {
                self.ability_field(stringify!($get_at), ability, field, Some(level)).map($read)
            }

            #[simulated]
            fn $set(&mut self, ability: Caster, field: Constant, value: $in) -> Option<bool> {
                let value = $write(&*self, value);
                self.set_ability_field(stringify!($set), ability, field, None, value)
            }

            #[simulated]
            fn $set_at(
                &mut self,
                ability: Caster,
                field: Constant,
                level: i32,
                value: $in,
            ) -> Option<bool> {
                let value = $write(&*self, value);
                self.set_ability_field(stringify!($set_at), ability, field, Some(level), value)
            })*

            $($rest)*
        }
    };
}

fields! {
    BlzGetAbilityBooleanField BlzGetAbilityBooleanLevelField -> bool = |it| to_integer(it) != 0,
    BlzSetAbilityBooleanField BlzSetAbilityBooleanLevelField(bool) = from_boolean;
    BlzGetAbilityIntegerField BlzGetAbilityIntegerLevelField -> i32 = to_integer,
    BlzSetAbilityIntegerField BlzSetAbilityIntegerLevelField(i32) = from_integer;
    BlzGetAbilityRealField BlzGetAbilityRealLevelField -> f32 = to_real,
    BlzSetAbilityRealField BlzSetAbilityRealLevelField(f32) = from_real;
    BlzGetAbilityStringField BlzGetAbilityStringLevelField -> Vec<u8> = to_text,
    BlzSetAbilityStringField BlzSetAbilityStringLevelField(Str) = from_string;
    {
        #[approximate("a buff has no handle")]
        #[desync(Quiet)]
        fn BlzGetUnitAbility(&self, unit: UnitId, ability: Rawcode) -> Caster {
            self.ability_named(unit, ability)
        }

        /// The last added is first (jassdoc).
        #[approximate("leaves out buffs, and lists what items lend before all of the unit's own")]
        #[desync(Quiet)]
        fn BlzGetUnitAbilityByIndex(&self, unit: UnitId, index: i32) -> Option<Caster> {
            let owner = self.world.unit(unit)?;
            let is_altar = self.world.data().objects.units.get(owner.kind().id)?.flag("Revive");
            let all = owner.abilities().iter();
            let lent = all.clone().filter(|it| it.is_borrowed());
            let listed = lent.chain(all.rev().filter(|it| !it.is_borrowed()));
            // Each item that lends an ability has its own entry (MirrorImaged).
            let ids = listed.flat_map(|it| (0..it.copies()).map(|_| it.kind().id));
            let mut ids: Vec<_> = ids.filter(|&id| id != REVIVE || !is_altar).collect();
            ids.sort_by_key(|&id| place_at_end(id));
            Some(Caster { unit, ability: *ids.get(usize::try_from(index).ok()?)? })
        }

        #[simulated]
        #[desync(Quiet)]
        fn GetSpellAbility(&self) -> Option<Caster> {
            Some(Caster { unit: self.GetTriggerUnit()?, ability: self.GetSpellAbilityId()? })
        }

        #[simulated]
        #[desync(Quiet)]
        fn BlzGetAbilityId(&self, ability: Caster) -> Rawcode {
            ability.ability
        }

        /// The game has no names for abilities (jassdoc).
        #[simulated]
        fn AbilityId(&self, _name: Str) -> i32 {
            0
        }

        /// The game has no names for abilities (jassdoc).
        #[simulated]
        fn AbilityId2String(&self, _ability: Rawcode) -> &'static str {
            ""
        }
    }
}

impl Cx<'_> {
    fn ability_field(
        &mut self,
        native: &str,
        caster: Caster,
        field: Constant,
        level: Option<i32>,
    ) -> Option<Setting> {
        let (id, data) = (field_id(field, level)?, self.world.data());
        let (ability, level) = (self.world.ability(caster)?, level.unwrap_or(0));
        if let Some(column) = Column::of_text(id) {
            let at = self.level_of_column(caster.ability, column, level);
            let own = at.and_then(|at| ability.setting(id, at as u32 + 1, data));
            let of_type = || Setting::Text(self.read_column(caster.ability, column, level).0);
            return Some(own.unwrap_or_else(of_type));
        }
        let level = self.own_level(caster, level)?;
        if let Some(own) = ability.setting(id, level, data) {
            return Some(own);
        }
        let table = &data.objects.abilities;
        let Some(field) = table.field(id) else {
            return self.unknown_field(native);
        };
        let value = table.get(caster.ability)?.field(id, level);
        let number = match &id.bytes() {
            b"abpx" => self.BlzGetAbilityPosX(caster.ability),
            b"abpy" => self.BlzGetAbilityPosY(caster.ability),
            b"aubx" => self.BlzGetAbilityActivatedPosX(caster.ability),
            b"auby" => self.BlzGetAbilityActivatedPosY(caster.ability),
            b"atac" | b"acac" | b"achd" => value.and_then(Value::int).or(Some(1)),
            b"arar" if value.is_none() => return Some(Setting::Text(Column::Art.missing().0)),
            b"atar" => None,
            _ => return read(field, value?),
        };
        number.map(Setting::Integer)
    }

    /// A tooltip for a level that has none is taken, and lost.
    fn set_ability_field(
        &mut self,
        native: &str,
        caster: Caster,
        field: Constant,
        level: Option<i32>,
        value: Setting,
    ) -> Option<bool> {
        let id = field_id(field, level).filter(|id| !READ_ONLY.contains(&&id.bytes()))?;
        let level = level.unwrap_or(0);
        self.world.ability(caster)?;
        let Some(field) = self.world.data().objects.abilities.field(id) else {
            return self.unknown_field(native);
        };
        let has_text = |column| self.level_of_column(caster.ability, column, level) == Some(level);
        if Column::of_text(id).is_some_and(|column| !has_text(column)) {
            return Some(true);
        }
        // A data column takes the type of whatever is put in it.
        let is_mistyped = !field.name.starts_with("data")
            && matches!(
                (field.value_type.as_str(), &value),
                ("real" | "unreal", Setting::Integer(_)) | ("int", Setting::Real(_))
            );
        let level = self.own_level(caster, level).filter(|_| !is_mistyped)?;
        Some(self.sim().edit_ability(caster, id, level, value))
    }

    /// The game may well know a field that the tables at hand lack.
    fn unknown_field<T>(&mut self, native: &str) -> Option<T> {
        self.log.reach(GapKind::Native, native);
        None
    }

    /// The level counted from 1, if the ability has numbers for it.
    pub(super) fn own_level(&self, caster: Caster, level: i32) -> Option<u32> {
        let level = u32::try_from(level).ok()? + 1;
        (level <= self.world.ability(caster)?.kind().levels_with_numbers()).then_some(level)
    }
}

fn field_id(field: Constant, level: Option<i32>) -> Option<Rawcode> {
    let id = Rawcode::from_i32(field.0);
    (level.is_none() || !WITHOUT_LEVELS.contains(&&id.bytes())).then_some(id)
}

fn read(field: &Field, value: Value<'_>) -> Option<Setting> {
    match field.value_type.as_str() {
        "real" | "unreal" => value.real().map(Setting::Real),
        "bool" => Some(Setting::Integer(value.flag().into())),
        "string" | "stringList" | "char" | "icon" | "soundLabel" => {
            Some(Setting::Text(value.whole_text()))
        }
        _ if Setting::is_ids(field) => Some(listed(value)),
        _ => Some(value.int().map_or_else(|| listed(value), Setting::Integer)),
    }
}

fn listed(value: Value<'_>) -> Setting {
    Setting::Text(value.texts().collect::<Vec<_>>().join(&b','))
}

fn to_integer(setting: Setting) -> i32 {
    if let Setting::Real(_) = setting { 0 } else { setting.integer() }
}

fn to_real(setting: Setting) -> f32 {
    if let Setting::Real(value) = setting { value } else { 0.0 }
}

fn to_text(setting: Setting) -> Vec<u8> {
    if let Setting::Text(text) = setting { text } else { Vec::new() }
}

fn from_boolean(_: &Cx<'_>, value: bool) -> Setting {
    Setting::Integer(value.into())
}

fn from_integer(_: &Cx<'_>, value: i32) -> Setting {
    Setting::Integer(value)
}

fn from_real(_: &Cx<'_>, value: f32) -> Setting {
    Setting::Real(value)
}

fn from_string(cx: &Cx<'_>, text: Str) -> Setting {
    Setting::Text(cx.localized(text).to_vec())
}
