//! The numbers of an ability's level, and the two abilities that have no row.

use formats::{Rawcode, Row, Value};

use super::{Targets, finite};
use crate::core::Time;

/// The ability that lets a unit move. No table lists it; it follows from having a speed.
pub const MOVE: Rawcode = Rawcode::new(b"Amov");
/// The ability that lets a unit attack. No table lists it; it follows from having a weapon.
pub const ATTACK: Rawcode = Rawcode::new(b"Aatk");

pub(super) const DATA: [&str; 10] =
    ["DataA", "DataB", "DataC", "DataD", "DataE", "DataF", "DataG", "DataH", "DataI", "DataJ"];

/// The numbers of one level.
#[derive(Clone, Debug, Default)]
pub struct AbilityLevel {
    /// `targs`.
    pub targets: Targets,
    /// `Cast`.
    pub cast_time: Time,
    /// `Dur`.
    pub duration: Time,
    /// `HeroDur`.
    pub hero_duration: Time,
    /// `Cool`.
    pub cooldown: Time,
    /// `Cost`, in mana.
    pub cost: f32,
    /// `Area`.
    pub area: f32,
    /// `Rng`.
    pub range: f32,
    /// `DataA` to `DataJ`. For one that is text, read the row.
    pub(super) data: [f32; DATA.len()],
    /// The same columns, where they hold an id.
    pub(super) data_ids: [Option<Rawcode>; DATA.len()],
    /// The same, where they list several.
    pub(super) data_lists: [Vec<Rawcode>; DATA.len()],
    /// `UnitID`, the first if there are several.
    pub unit: Option<Rawcode>,
    /// `BuffID`.
    pub buffs: Vec<Rawcode>,
}

impl AbilityLevel {
    pub(crate) fn read(row: Row<'_>, level: u32) -> AbilityLevel {
        let real = |name: &str| finite(row.real_at(name, level));
        let cells = DATA.map(|name| row.at(name, level));
        let data_lists: [Vec<_>; _] = cells.map(|cell| {
            cell.filter(|it| it.real().is_none()).into_iter().flat_map(Value::rawcodes).collect()
        });
        AbilityLevel {
            targets: Targets::from_words(row.list_at("targs", level)),
            cast_time: Time::from_secs(real("Cast")),
            duration: Time::from_secs(real("Dur")),
            hero_duration: Time::from_secs(real("HeroDur")),
            cooldown: Time::from_secs(real("Cool")),
            cost: real("Cost"),
            area: real("Area"),
            range: real("Rng"),
            data: cells.map(|cell| finite(cell.and_then(Value::real))),
            data_ids: data_lists.each_ref().map(|ids| ids.first().copied()),
            data_lists,
            unit: row.rawcodes_at("UnitID", level).next(),
            buffs: row.rawcodes_at("BuffID", level).collect(),
        }
    }
}
