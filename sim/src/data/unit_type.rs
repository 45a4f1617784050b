//! A unit type, as read from its row.

use formats::{PathTextures, Rawcode, Row};
use serde::{Deserialize, Serialize};

use super::kind::impl_type;
use super::{
    AttributeBonuses, Classes, DefenseType, Footprint, MoveType, ProductionData, Race, Rules,
    Targets, Weapon, finite,
};
use crate::core::Time;

/// Collision sizes beyond this would only slow every search down.
const LARGEST_COLLISION: f32 = 2048.0;
/// What a type with no turn rate reads (MirrorImaged).
const LEAST_TURN_RATE: f32 = 0.001;

/// What all units of one type share. `Stat` gives the units of the numbers.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct UnitType {
    pub id: Rawcode,
    pub name: Vec<u8>,
    pub race: Race,
    pub level: i32,
    pub classes: Classes,
    pub targeted_as: Targets,
    pub is_building: bool,
    pub can_sleep: bool,
    pub point_value: i32,

    pub life: f32,
    pub life_regen: f32,
    pub regeneration: Regeneration,
    pub mana: f32,
    pub initial_mana: f32,
    pub mana_regen: f32,
    pub armor: f32,
    pub defense_type: DefenseType,

    pub move_type: MoveType,
    pub speed: f32,
    /// Its own limits within the game's.
    pub speed_limits: (f32, f32),
    pub turn_rate: f32,
    /// Chooses the pace of a turn that a script starts.
    pub orientation_interpolation: u8,
    /// In degrees.
    pub prop_window: f32,
    pub fly_height: f32,
    pub collision: f32,
    /// The group of fliers from which it keeps its distance, if it does.
    pub separation: Option<i32>,
    /// The room that it takes in a transport.
    pub cargo_size: i32,
    pub footprint: Option<Footprint>,
    /// The path texture that it names, if that could not be found.
    pub missing_textures: Vec<String>,

    pub day_sight: f32,
    pub night_sight: f32,
    pub acquire_range: f32,
    /// What that would be, even if it has no weapon.
    pub default_acquire_range: f32,
    pub weapons: [Weapon; 2],
    /// Whether it runs from what it cannot fight.
    pub can_flee: bool,
    /// The gold and the lumber for killing it: a base, a number of dice, and their sides.
    pub bounty: [[i32; 3]; 2],

    pub cast_point: f32,
    pub cast_backswing: f32,

    /// How long it takes to fall.
    pub death_time: Time,
    /// Whether it leaves a body.
    pub decays: bool,
    /// Whether that can be raised.
    pub raisable: bool,

    pub gold_cost: i32,
    pub lumber_cost: i32,
    pub build_time: Time,
    pub food_used: i32,
    pub food_made: i32,
    pub production: ProductionData,
    pub builds: Vec<Rawcode>,
    pub trains: Vec<Rawcode>,
    pub researches: Vec<Rawcode>,
    pub upgrades_to: Vec<Rawcode>,
    pub sells: Vec<Rawcode>,
    /// The items that it sells or makes.
    pub sells_items: Vec<Rawcode>,
    /// The types that meet a requirement for this one.
    pub equivalents: Vec<Rawcode>,

    /// What it is made with, moving and attacking included.
    pub abilities: Vec<Rawcode>,
    /// The ability whose autocast starts on.
    pub autocast: Option<Rawcode>,
    pub hero: Option<HeroType>,
}

impl_type!(UnitType);

/// When a type's own life regeneration holds, in the order of common.j's `regentype`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Regeneration {
    #[default]
    Never,
    Always,
    Blight,
    Day,
    Night,
}

/// A hero's attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Attribute {
    #[default]
    Strength,
    Agility,
    Intelligence,
}

/// What only a hero's type has.
#[derive(Clone, Debug)]
pub struct HeroType {
    /// By [`Attribute`]: the value at level 1, and the gain with each level.
    pub attributes: [(f32, f32); 3],
    /// The attribute that adds damage.
    pub primary: Attribute,
    /// What attributes give.
    pub attribute_bonuses: AttributeBonuses,
    /// What it can learn.
    pub skills: Vec<Rawcode>,
    /// The names that such heroes have.
    pub proper_names: Vec<String>,
    /// How many heroes are named before the names repeat; at least 1.
    pub(crate) names_used: u32,
}

impl UnitType {
    /// It has no abilities yet: which ones a row implies is not in the tables.
    pub(crate) fn read(row: Row<'_>, rules: &Rules, textures: &PathTextures) -> UnitType {
        let real = |name| finite(row.real(name));
        let int = |name| row.int(name).unwrap_or(0);
        let word = |name| row.word(name).unwrap_or_default().to_ascii_lowercase();
        let ids = |name| row.rawcodes(name).collect::<Vec<_>>();
        let is_building = row.flag("isbldg");
        let (least, most) = if is_building { rules.building_speeds } else { rules.unit_speeds };
        let own_limit = |name, otherwise| if real(name) > 0.0 { real(name) } else { otherwise };
        let weapons = [1, 2].map(|number| Weapon::read(row, number));
        let armed = weapons.iter().any(|weapon| weapon.enabled);
        // A type with no acquisition range has its sight for one (projectx).
        let acquires_by = if real("acquire") < 1.0 { "sight" } else { "acquire" };
        let mut missing_textures = Vec::new();
        UnitType {
            id: row.id(),
            name: row.text("Name").unwrap_or_default().to_vec(),
            race: Race::from_name(&word("race")).unwrap_or(Race::Other),
            level: int("level"),
            classes: Classes::from_words(row.list("type").chain(row.list("unitClassification"))),
            targeted_as: Targets::from_words(row.list("targType")),
            is_building,
            can_sleep: row.flag("canSleep"),
            point_value: int("points"),

            life: real("HP").max(1.0),
            life_regen: real("regenHP"),
            regeneration: match word("regenType").as_str() {
                "always" => Regeneration::Always,
                "blight" => Regeneration::Blight,
                "day" => Regeneration::Day,
                "night" => Regeneration::Night,
                _ => Regeneration::Never,
            },
            mana: real("manaN"),
            initial_mana: real("mana0"),
            mana_regen: real("regenMana"),
            armor: real("def"),
            defense_type: DefenseType::from_word(row.word("defType")),

            move_type: MoveType::from_name(&word("movetp")),
            speed: real("spd"),
            speed_limits: (own_limit("minSpd", least), own_limit("maxSpd", most).min(most)),
            turn_rate: real("turnRate").max(LEAST_TURN_RATE),
            orientation_interpolation: u8::try_from(int("orientInterp")).unwrap_or(0),
            prop_window: real("propWin"),
            separation: row.flag("repulse").then(|| int("repulseGroup")),
            cargo_size: int("cargoSize"),
            fly_height: real("moveHeight"),
            collision: real("collision").clamp(0.0, LARGEST_COLLISION),
            footprint: Footprint::read(row, "pathTex", textures, &mut missing_textures),
            missing_textures,

            day_sight: real("sight"),
            night_sight: real("nsight"),
            acquire_range: if armed { real(acquires_by) } else { 0.0 },
            default_acquire_range: real(acquires_by),
            weapons,
            can_flee: row.flag("canFlee"),
            bounty: [
                ["bountyplus", "bountydice", "bountysides"].map(int),
                ["lumberbountyplus", "lumberbountydice", "lumberbountysides"].map(int),
            ],

            cast_point: real("castpt"),
            cast_backswing: real("castbsw"),

            death_time: Time::from_secs(real("death")),
            decays: int("deathType") & 2 != 0,
            raisable: int("deathType") & 1 != 0,

            gold_cost: int("goldcost"),
            lumber_cost: int("lumbercost"),
            build_time: Time::from_secs(real("bldtm")),
            food_used: int("fused"),
            food_made: int("fmade"),
            production: ProductionData::read(row),
            builds: ids("Builds"),
            trains: ids("Trains"),
            researches: ids("Researches"),
            upgrades_to: ids("Upgrade"),
            sells: ids("Sellunits"),
            sells_items: [ids("Sellitems"), ids("Makeitems")].concat(),
            equivalents: ids("DependencyOr"),

            abilities: Vec::new(),
            autocast: row.rawcode("auto"),
            hero: UnitType::is_hero_id(row.id()).then(|| HeroType::read(row, rules)),
        }
    }

    /// The game takes any id that starts with a capital letter for a hero's.
    pub fn is_hero_id(id: Rawcode) -> bool {
        id.bytes()[0].is_ascii_uppercase()
    }

    /// Whether it builds, trains, researches, sells or becomes `product`.
    pub fn makes(&self, product: Rawcode) -> bool {
        let lists = [&self.builds, &self.trains, &self.researches, &self.upgrades_to, &self.sells];
        lists.iter().any(|list| list.contains(&product))
    }

    /// The types that directly count as this one.
    pub(crate) fn stand_ins(&self) -> impl Iterator<Item = Rawcode> {
        self.upgrades_to.iter().chain(&self.equivalents).copied()
    }
}

impl HeroType {
    fn read(row: Row<'_>, rules: &Rules) -> HeroType {
        let real = |name: &str| finite(row.real(name));
        HeroType {
            attributes: ["STR", "AGI", "INT"]
                .map(|name| (real(name), real(&format!("{name}plus")))),
            primary: match row.word("Primary").unwrap_or_default().to_ascii_uppercase().as_str() {
                "AGI" => Attribute::Agility,
                "INT" => Attribute::Intelligence,
                _ => Attribute::Strength,
            },
            attribute_bonuses: rules.hero.attribute_bonuses,
            skills: row.rawcodes("heroAbilList").collect(),
            proper_names: row.list("Propernames").map(str::to_owned).collect(),
            names_used: row.int_or("nameCount", 1).clamp(1, u16::MAX.into()) as u32,
        }
    }
}
