//! The seven kinds of object, and the files that describe them.

/// A kind of object, with a table of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Kind {
    Unit,
    Item,
    Ability,
    Buff,
    Upgrade,
    Destructable,
    Doodad,
}

impl Kind {
    /// Every kind, in the order of the variants.
    pub const ALL: [Self; 7] = [
        Self::Unit,
        Self::Item,
        Self::Ability,
        Self::Buff,
        Self::Upgrade,
        Self::Destructable,
        Self::Doodad,
    ];

    /// What it is called, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unit => "unit",
            Self::Item => "item",
            Self::Ability => "ability",
            Self::Buff => "buff",
            Self::Upgrade => "upgrade",
            Self::Destructable => "destructable",
            Self::Doodad => "doodad",
        }
    }

    pub(super) fn is_scenery(self) -> bool {
        matches!(self, Self::Destructable | Self::Doodad)
    }

    /// Its tables. The first lists the objects.
    pub(super) fn sheets(self) -> &'static [&'static str] {
        match self {
            Self::Unit => &[
                r"Units\UnitData.slk",
                r"Units\UnitBalance.slk",
                r"Units\UnitWeapons.slk",
                r"Units\UnitAbilities.slk",
                r"Units\UnitUI.slk",
            ],
            Self::Item => &[r"Units\ItemData.slk"],
            Self::Ability => &[r"Units\AbilityData.slk"],
            Self::Buff => &[r"Units\AbilityBuffData.slk"],
            Self::Upgrade => &[r"Units\UpgradeData.slk"],
            Self::Destructable => &[r"Units\DestructableData.slk"],
            Self::Doodad => &[r"Doodads\Doodads.slk"],
        }
    }

    /// The table that says which column each field id stands for.
    pub(super) fn metadata(self) -> &'static str {
        match self {
            Self::Unit | Self::Item => r"Units\UnitMetaData.slk",
            Self::Ability => r"Units\AbilityMetaData.slk",
            Self::Buff => r"Units\AbilityBuffMetaData.slk",
            Self::Upgrade => r"Units\UpgradeMetaData.slk",
            Self::Destructable => r"Units\DestructableMetaData.slk",
            Self::Doodad => r"Doodads\DoodadMetaData.slk",
        }
    }

    /// The extension of a map's changes to it.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Unit => "w3u",
            Self::Item => "w3t",
            Self::Ability => "w3a",
            Self::Buff => "w3h",
            Self::Upgrade => "w3q",
            Self::Destructable => "w3b",
            Self::Doodad => "w3d",
        }
    }

    /// The name that we know a column by, given the one in the file in lower case.
    pub(super) fn column_name(self, name: String) -> String {
        match (self, name.as_bytes()) {
            // This `name` is the one that `UnitId` takes, and would hide the profile's `Name`.
            // Items call theirs `scriptname`.
            (Self::Unit, b"name") => "scriptname".to_owned(),
            // Reign of Chaos numbers the data columns by level, then slot: `Data12` is `DataB1`.
            (Self::Ability, &[b'd', b'a', b't', b'a', level @ b'1'..=b'9', slot @ b'1'..=b'9']) => {
                format!("data{}{}", char::from(slot - b'1' + b'a'), char::from(level))
            }
            (Self::Doodad, [b'v', b'e', b'r', b't', _, b'0', _]) => name.replacen('0', "", 1),
            _ => name,
        }
    }
}

const RACES: [&str; 6] = ["Campaign", "Human", "Neutral", "NightElf", "Orc", "Undead"];

/// The profiles of units, items, abilities, buffs and upgrades whose names end in `suffix`.
pub(super) fn racial_profiles(suffix: &str) -> impl Iterator<Item = String> {
    let subjects = ["Unit", "Ability", "Upgrade"].into_iter();
    subjects
        .flat_map(|subject| RACES.map(|race| format!("{race}{subject}")))
        .chain(["CommonAbility", "ItemAbility", "Item"].map(String::from))
        .map(move |name| format!(r"Units\{name}{suffix}.txt"))
}

/// The profiles that hold rules: the tech tree, missiles and order names.
pub(super) fn func_profiles() -> impl Iterator<Item = String> {
    racial_profiles("Func").chain([r"Units\UnitWeaponsFunc.txt".to_owned()])
}

/// The profiles that hold text, and since patch 1.32 the columns about looks.
pub(super) fn text_profiles() -> impl Iterator<Item = String> {
    let skins = ["Unit", "UnitWeapons", "Item", "Ability", "Upgrade"].into_iter();
    racial_profiles("Strings").chain(
        skins.flat_map(|name| ["Skin", "SkinStrings"].map(|end| format!(r"Units\{name}{end}.txt"))),
    )
}

/// Scenery has profiles of its own, for some doodads share an id with an ability.
pub(super) const SCENERY_PROFILES: [&str; 4] = [
    r"Units\DestructableSkin.txt",
    r"Units\DestructableSkinStrings.txt",
    r"Doodads\DoodadSkins.txt",
    r"Doodads\DoodadSkinStrings.txt",
];

/// Where `WESTRING_` names are spelt out.
pub(super) const EDITOR_STRINGS: [&str; 2] =
    [r"UI\WorldEditGameStrings.txt", r"UI\WorldEditStrings.txt"];

/// Where the gameplay constants are.
pub(super) const CONSTANTS: [&str; 3] =
    [r"Units\MiscGame.txt", r"Units\MiscData.txt", r"UI\MiscData.txt"];
