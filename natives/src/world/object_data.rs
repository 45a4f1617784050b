//! Looking types up in the tables: by name, or at random.

use formats::{Kind, Rawcode, Row};
use jass_vm::Str;
use natives_macros::natives;

use crate::binding::Constant;
use crate::cx::Cx;

/// The `itemtype`s as the tables spell them. `ITEM_TYPE_ANY` comes later, at 8 or 9 by patch.
pub(super) const ITEM_CLASSES: [&str; 8] = [
    "Permanent",
    "Charged",
    "PowerUp",
    "Artifact",
    "Purchasable",
    "Campaign",
    "Miscellaneous",
    "Equipment",
];

#[natives]
impl Cx<'_> {
    #[simulated]
    pub(super) fn UnitId(&self, name: Str) -> Option<Rawcode> {
        self.world.data().unit_named(self.text(name))
    }

    #[simulated]
    pub(super) fn UnitId2String(&self, kind: Rawcode) -> Option<Vec<u8>> {
        self.world.data().script_name(kind).filter(|_| !self.context.is_too_early)
    }

    /// Buffs and destructables have no name here (MirrorImaged).
    #[simulated]
    fn GetObjectName(&self, id: Rawcode) -> Vec<u8> {
        let objects = &self.world.data().objects;
        let tables = [&objects.units, &objects.items, &objects.abilities, &objects.upgrades];
        let name = tables.iter().find_map(|table| table.get(id)?.text_at("Name", 1));
        name.unwrap_or(b"Default string").to_vec()
    }

    #[approximate("picks from the creeps of every tileset")]
    fn ChooseRandomCreep(&mut self, level: i32) -> Option<Rawcode> {
        self.choose(Kind::Unit, |row| {
            row.flag("hostilePal")
                && !["special", "campaign", "isbldg"].iter().any(|column| row.flag(column))
                && has_level(row, level)
        })
    }

    #[approximate("picks from the buildings of every tileset")]
    fn ChooseRandomNPBuilding(&mut self) -> Option<Rawcode> {
        self.choose(Kind::Unit, |row| row.flag("isbldg") && row.flag("nbrandom"))
    }

    #[simulated]
    fn ChooseRandomItem(&mut self, level: i32) -> Option<Rawcode> {
        self.choose(Kind::Item, |row| row.flag("pickRandom") && has_level(row, level))
    }

    #[simulated]
    fn ChooseRandomItemEx(&mut self, class: Constant, level: i32) -> Option<Rawcode> {
        let class = usize::try_from(class.0).ok().and_then(|index| ITEM_CLASSES.get(index));
        let has_class = |row: Row<'_>| {
            class.is_none_or(|class| {
                row.word("class").is_some_and(|own| own.eq_ignore_ascii_case(class))
            })
        };
        self.choose(Kind::Item, |row| {
            row.flag("pickRandom") && has_level(row, level) && has_class(row)
        })
    }

    fn choose(&mut self, kind: Kind, fits: impl Fn(Row<'_>) -> bool) -> Option<Rawcode> {
        let rows = self.world.data().objects.table(kind).rows();
        let ids: Vec<_> = rows.filter(|&row| fits(row)).map(Row::id).collect();
        ids.get(self.world.random.below(ids.len() as u32) as usize).copied()
    }
}

/// A level of -1 is any.
fn has_level(row: Row<'_>, level: i32) -> bool {
    level == -1 || row.int("level").unwrap_or(0) == level
}
