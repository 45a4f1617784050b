//! The `Blz` natives that read and write a unit's numbers by field id. A field that has a native of
//! its own goes through that; the rest are read from the type's row.

use formats::{Rawcode, Value};
use jass_vm::Str;
use natives_macros::natives;
use sim::data::{Classes, DefenseType};
use sim::{Attribute, Effect, Keep, Source, Stat, UnitId};

use crate::binding::Constant;
use crate::cx::Cx;
use crate::log::GapKind;

type Words = &'static [(&'static str, i32)];

/// What a unit or an item sounds like when it is hit.
pub(super) const MATERIALS: Words =
    &[("flesh", 1), ("metal", 2), ("wood", 3), ("ethereal", 4), ("stone", 5)];

/// The integer fields that the tables keep as words, with the numbers of common.j's constants.
#[rustfmt::skip]
const WORDS: [(&[u8; 4], Words); 3] = [
    (b"uarm", MATERIALS),
    (b"umvt", &[("foot", 1), ("fly", 2), ("horse", 4), ("hover", 8), ("float", 16), ("amph", 32)]),
    (b"upra", &[("str", 1), ("int", 2), ("agi", 3)]),
];

#[natives]
impl Cx<'_> {
    #[approximate("fields that the unit does not keep for itself read as its type has them")]
    fn BlzGetUnitRealField(&self, unit: UnitId, field: Constant) -> Option<f32> {
        match &name(field) {
            b"uhpc" => Some(self.world.life(unit)),
            b"umpc" => Some(self.world.mana(unit)),
            b"udtm" => Some(self.world.unit(unit)?.kind().death_time.as_secs()),
            b"usir" if self.world.is_night() => self.stat(unit, Stat::NightSight),
            b"usir" => self.stat(unit, Stat::DaySight),
            b"uhpr" | b"umpr" => self.own_regeneration(unit, stat_of(field)?),
            _ => match stat_of(field) {
                Some(stat) => self.stat(unit, stat),
                None => self.type_field(unit, field)?.real(),
            },
        }
    }

    #[approximate(
        "only the fields that the unit keeps for itself can be set; the others are reported"
    )]
    fn BlzSetUnitRealField(&mut self, unit: UnitId, field: Constant, value: f32) -> Option<bool> {
        match (&name(field), stat_of(field)) {
            (b"uhpc", _) => self.sim().set_life(unit, value),
            (b"umpc", _) => self.sim().set_mana(unit, value),
            (_, Some(stat @ (Stat::LifeRegen | Stat::ManaRegen))) => {
                let change = value - self.own_regeneration(unit, stat)?;
                self.sim().add_base_stat(unit, stat, change.into(), Keep::Amount);
            }
            (_, Some(Stat::TurnRate)) => self.SetUnitTurnSpeed(unit, value),
            (_, Some(Stat::AcquireRange)) => self.SetUnitAcquireRange(unit, value),
            (_, Some(stat)) => self.set_base(unit, stat, value),
            (_, None) => return self.unsettable("BlzSetUnitRealField"),
        }
        Some(true)
    }

    #[approximate("fields that the unit does not keep for itself read as its type has them")]
    fn BlzGetUnitIntegerField(&self, unit: UnitId, field: Constant) -> Option<i32> {
        let of = self.world.unit(unit)?;
        match &name(field) {
            b"udty" => Some(of.defense_type() as i32),
            b"ulev" => Some(of.level()),
            b"utyp" => Some(of.classes.bits().into()),
            b"utar" => Some(of.kind().targeted_as.bits() as i32),
            b"uhrt" => Some(of.kind().regeneration as i32),
            id => match (attribute_of(field), WORDS.iter().find(|(known, _)| *known == id)) {
                (Some(attribute), _) => self.attribute(unit, attribute, id[3] == b'b'),
                (_, Some((_, words))) => {
                    let word = self.type_field(unit, field)?.word()?;
                    words
                        .iter()
                        .find(|(known, _)| known.eq_ignore_ascii_case(word))
                        .map(|pair| pair.1)
                }
                _ => self.type_field(unit, field)?.int(),
            },
        }
    }

    #[approximate(
        "only the fields that the unit keeps for itself can be set; the others are reported"
    )]
    fn BlzSetUnitIntegerField(
        &mut self,
        unit: UnitId,
        field: Constant,
        value: i32,
    ) -> Option<bool> {
        match (&name(field), attribute_of(field)) {
            (b"utyp", _) => {
                self.world.unit_mut(unit)?.classes = Classes::from_bits_truncate(value as u16)
            }
            (b"udty", _) => {
                let effect = Effect::Defense(DefenseType::from_index(value)?);
                self.sim().modify(unit, Keep::Amount, |unit| unit.choose(Source::Script, effect));
            }
            ([.., b'c'], Some(attribute)) => self.set_attribute(unit, attribute, value),
            _ => return self.unsettable("BlzSetUnitIntegerField"),
        }
        Some(true)
    }

    #[approximate("fields that the unit does not keep for itself read as its type has them")]
    fn BlzGetUnitBooleanField(&self, unit: UnitId, field: Constant) -> Option<bool> {
        match &name(field) {
            b"urai" => Some(self.world.unit(unit)?.kind().raisable),
            b"udec" => Some(self.world.unit(unit)?.kind().decays),
            _ => Some(self.type_field(unit, field)?.flag()),
        }
    }

    #[approximate("fields that the unit does not keep for itself read as its type has them")]
    fn BlzGetUnitStringField(&self, unit: UnitId, field: Constant) -> Option<Vec<u8>> {
        match &name(field) {
            b"unam" => self.GetUnitName(unit),
            b"upro" => self.GetHeroProperName(unit),
            _ => Some(self.type_field(unit, field)?.text().to_vec()),
        }
    }

    #[approximate("only the names can be set; the other fields are reported")]
    fn BlzSetUnitStringField(&mut self, unit: UnitId, field: Constant, text: Str) -> Option<bool> {
        match &name(field) {
            b"unam" => self.BlzSetUnitName(unit, text)?,
            b"upro" => self.BlzSetHeroProperName(unit, text)?,
            _ => return self.unsettable("BlzSetUnitStringField"),
        }
        Some(true)
    }

    fn type_field(&self, unit: UnitId, field: Constant) -> Option<Value<'_>> {
        let row = self.world.data().objects.units.get(self.GetUnitTypeId(unit)?)?;
        row.field(Rawcode::from_i32(field.0), 1)
    }

    /// The type's rate as scripts have changed it, without what attributes and bonuses add.
    fn own_regeneration(&self, unit: UnitId, stat: Stat) -> Option<f32> {
        let unit = self.world.unit(unit)?;
        let of_type =
            if stat == Stat::LifeRegen { unit.kind().life_regen } else { unit.kind().mana_regen };
        Some((f64::from(of_type) + unit.added_to_base(stat)) as f32)
    }

    pub(super) fn unsettable(&mut self, native: &str) -> Option<bool> {
        self.log.reach(GapKind::Native, native);
        None
    }
}

pub(super) fn name(field: Constant) -> [u8; 4] {
    field.0.to_be_bytes()
}

fn stat_of(field: Constant) -> Option<Stat> {
    Some(match &name(field) {
        b"uhpr" => Stat::LifeRegen,
        b"umpr" => Stat::ManaRegen,
        b"udfc" => Stat::Armor,
        b"umvc" => Stat::Speed,
        b"umvr" => Stat::TurnRate,
        b"ufyh" => Stat::FlyHeight,
        b"ucpt" => Stat::CastPoint,
        b"ucbs" => Stat::CastBackswing,
        b"uacq" => Stat::AcquireRange,
        _ => return None,
    })
}

/// The last letter says which: `c` as it is, `m` permanent, `b` with bonuses.
fn attribute_of(field: Constant) -> Option<Attribute> {
    match name(field) {
        [b'u', first, second, b'c' | b'm' | b'b'] => match &[first, second] {
            b"st" => Some(Attribute::Strength),
            b"ag" => Some(Attribute::Agility),
            b"in" => Some(Attribute::Intelligence),
            _ => None,
        },
        _ => None,
    }
}
