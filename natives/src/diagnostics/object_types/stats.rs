//! The figures of an object type that a test is likeliest to need.

use std::fmt;

use formats::{Kind, Row, Value};
use serde::{Serialize, Serializer};
use sim::GameData;

use crate::diagnostics::names::{plain, short};

/// What we call each figure, and its column.
type Columns = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const UNIT: Columns = &[
    ("race", "race"), ("level", "level"), ("life", "HP"), ("mana", "manaN"), ("armor", "def"),
    ("defense_type", "defType"), ("speed", "spd"), ("movement", "movetp"), ("sight", "sight"),
    ("gold", "goldcost"), ("lumber", "lumbercost"), ("food_used", "fused"), ("food_made", "fmade"),
    ("build_time", "bldtm"),
];
#[rustfmt::skip]
const HERO: Columns = &[
    ("primary", "Primary"), ("strength", "STR"), ("agility", "AGI"), ("intelligence", "INT"),
];
#[rustfmt::skip]
const ITEM: Columns = &[
    ("class", "class"), ("level", "Level"), ("gold", "goldcost"), ("lumber", "lumbercost"),
    ("charges", "uses"), ("usable", "usable"), ("powerup", "powerup"), ("stock", "stockMax"),
    ("stock_delay", "stockStart"),
];
#[rustfmt::skip]
const ABILITY_LEVEL: Columns = &[
    ("mana", "Cost"), ("cooldown", "Cool"), ("range", "Rng"), ("area", "Area"),
    ("cast_time", "Cast"), ("duration", "Dur"), ("hero_duration", "HeroDur"), ("data_a", "DataA"),
    ("data_b", "DataB"), ("data_c", "DataC"), ("data_d", "DataD"), ("data_e", "DataE"),
    ("data_f", "DataF"), ("data_g", "DataG"), ("data_h", "DataH"), ("data_i", "DataI"),
    ("unit", "UnitID"), ("buffs", "BuffID"),
];
#[rustfmt::skip]
const UPGRADE: Columns = &[
    ("levels", "maxlevel"), ("gold", "goldbase"), ("gold_per_level", "goldmod"),
    ("lumber", "lumberbase"), ("lumber_per_level", "lumbermod"), ("time", "timebase"),
    ("time_per_level", "timemod"),
];
const DESTRUCTABLE: Columns = &[("life", "HP"), ("targeted_as", "targType")];

/// Figures by name. They serialise as an object, in this order.
#[derive(Clone, Debug, Default)]
pub(super) struct Stats(pub(super) Vec<(&'static str, Figure)>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Figure {
    Whole(i32),
    Real(f32),
    Text(String),
    /// One for each level.
    Levels(Vec<Figure>),
}

impl Stats {
    pub(super) fn new(data: &GameData, kind: Kind, row: Row<'_>) -> Self {
        let mut stats = Self::default();
        match kind {
            Kind::Unit => stats.add_unit(data, row),
            Kind::Item => stats.add(row, ITEM),
            Kind::Ability => stats.add_ability(data, row),
            Kind::Upgrade => stats.add(row, UPGRADE),
            Kind::Destructable => stats.add(row, DESTRUCTABLE),
            Kind::Buff | Kind::Doodad => {}
        }
        stats
    }

    fn add(&mut self, row: Row<'_>, columns: Columns) {
        let figure = |&(name, column)| Some((name, Figure::of(row.get(column)?)));
        self.0.extend(columns.iter().filter_map(figure));
    }

    fn add_unit(&mut self, data: &GameData, row: Row<'_>) {
        self.add(row, UNIT);
        let Some(kind) = data.unit_type(row.id()) else { return };
        if kind.hero.is_some() {
            self.add(row, HERO);
        }
        if let Some(weapon) = kind.weapons.iter().find(|weapon| weapon.enabled) {
            self.0.extend([
                ("damage_min", Figure::number(weapon.damage + weapon.dice)),
                ("damage_max", Figure::number(weapon.damage + weapon.dice * weapon.sides)),
                ("attack_type", Figure::Text(format!("{:?}", weapon.attack_type).to_lowercase())),
                ("attack_range", Figure::number(weapon.range)),
                ("attack_cooldown", Figure::number(weapon.cooldown)),
            ]);
        }
    }

    /// Leaves out what is 0 at every level.
    fn add_ability(&mut self, data: &GameData, row: Row<'_>) {
        let Some(kind) = data.ability_type(row.id()) else { return };
        let levels = 1..=kind.max_level();
        for &(name, column) in ABILITY_LEVEL {
            let at = |level| row.at(column, level).map_or(Figure::Whole(0), Figure::of);
            let figures = Vec::from_iter(levels.clone().map(at));
            if figures.iter().any(|figure| *figure != Figure::Whole(0)) {
                self.0.push((name, Figure::Levels(figures)));
            }
        }
        if row.flag("hero") {
            let needed = levels.map(|rank| Figure::Whole(kind.hero_level_for(rank)));
            self.0.push(("hero_level", Figure::Levels(needed.collect())));
        }
    }
}

impl Figure {
    fn of(value: Value<'_>) -> Self {
        let text = plain(&value.whole_text());
        value.real().filter(|_| text.parse::<f32>().is_ok()).map_or(Self::Text(text), Self::number)
    }

    fn number(value: f32) -> Self {
        if value as i32 as f32 == value { Self::Whole(value as i32) } else { Self::Real(value) }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Real(number) => short(*number).fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Levels(all) if all.iter().all(|it| *it == all[0]) => all[0].fmt(f),
            Self::Levels(all) => Vec::from_iter(all.iter().map(Self::to_string)).join("/").fmt(f),
        }
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, figure)| (name, figure)))
    }
}
