//! Looking types up in the tables: by name, or at random.

use std::sync::Arc;

use formats::{Kind, Rawcode, Row};
use natives_macros::natives;
use sim::data::UnitType;

use crate::api::items::equipment::{ANY_EQUIPMENT, TAGS};
use crate::binding::Constant;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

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

type Generator = fn(&mut sim::Generators) -> &mut sim::Random;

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
    #[desync(Local(Name))]
    fn GetObjectName(&self, id: Rawcode) -> Vec<u8> {
        let objects = &self.world.data().objects;
        let tables = [&objects.units, &objects.items, &objects.abilities, &objects.upgrades];
        let name = tables.iter().find_map(|table| table.get(id)?.text_at("Name", 1));
        name.unwrap_or(b"Default string").to_vec()
    }

    /// Only those of the map's tileset are drawn, and of the campaign's only plain creeps
    /// (MirrorImaged).
    #[simulated]
    fn ChooseRandomCreep(&mut self, level: i32) -> Option<Rawcode> {
        self.choose_native_unit(
            |all| &mut all.creeps,
            |row| {
                let is_creep =
                    || row.word("race") == Some("creeps") && !UnitType::is_hero_id(row.id());
                row.flag("hostilePal")
                    && !["special", "isbldg"].iter().any(|column| row.flag(column))
                    && (!row.flag("campaign") || is_creep())
                    && has_level(row, level)
            },
        )
    }

    #[simulated]
    fn ChooseRandomNPBuilding(&mut self) -> Option<Rawcode> {
        self.choose_native_unit(
            |all| &mut all.buildings,
            |row| row.flag("isbldg") && row.flag("nbrandom"),
        )
    }

    #[simulated]
    fn ChooseRandomItem(&mut self, level: i32) -> Option<Rawcode> {
        self.choose(
            Kind::Item,
            |all| &mut all.items,
            |row| row.flag("pickRandom") && has_level(row, level),
        )
    }

    #[simulated]
    fn ChooseRandomItemEx(&mut self, class: Constant, level: i32) -> Option<Rawcode> {
        self.ChooseRandomItemExWithFilter(class, level, ANY_EQUIPMENT, Constant(TAGS.len() as i32))
    }

    #[simulated]
    fn ChooseRandomItemExWithFilter(
        &mut self,
        class: Constant,
        level: i32,
        worn: Constant,
        tag: Constant,
    ) -> Option<Rawcode> {
        self.ChooseRandomItemExWithFilterAndIncludes(class, level, worn, tag, true, false)
    }

    /// That an invalid morph is an item without the `morph` flag is a guess from the names.
    #[simulated]
    fn ChooseRandomItemExWithFilterAndIncludes(
        &mut self,
        class: Constant,
        level: i32,
        worn: Constant,
        tag: Constant,
        invalid_morphs: bool,
        not_random: bool,
    ) -> Option<Rawcode> {
        // A number past the list is "any". A table without the column has the list's first.
        let has = |row: Row<'_>, column, words: &[&str], wanted: Constant| {
            let word = usize::try_from(wanted.0).ok().and_then(|index| words.get(index));
            word.is_none_or(|word| row.word(column).unwrap_or(words[0]).eq_ignore_ascii_case(word))
        };
        let data = Arc::clone(self.world.data());
        let worn_as = |row: Row<'_>| data.item_type(row.id()).map(|kind| kind.equipment as i32);
        self.choose(
            Kind::Item,
            |all| &mut all.items,
            |row| {
                (not_random || row.flag("pickRandom"))
                    && (invalid_morphs || row.flag("morph"))
                    && has_level(row, level)
                    && has(row, "class", &ITEM_CLASSES, class)
                    && has(row, "tag", &TAGS, tag)
                    && (worn == ANY_EQUIPMENT || worn_as(row) == Some(worn.0))
            },
        )
    }

    fn choose_native_unit(
        &mut self,
        generator: Generator,
        fits: impl Fn(Row<'_>) -> bool,
    ) -> Option<Rawcode> {
        let tileset = [self.world.data().terrain.tileset()];
        let is_here = |letter: &str| letter == "*" || letter.as_bytes() == tileset;
        self.choose(Kind::Unit, generator, |row| fits(row) && row.list("tilesets").any(is_here))
    }

    fn choose(
        &mut self,
        kind: Kind,
        generator: Generator,
        fits: impl Fn(Row<'_>) -> bool,
    ) -> Option<Rawcode> {
        const ROW_WORK: u64 = 150;
        let mut read = 0;
        let rows = self.world.data().objects.table(kind).rows().inspect(|_| read += 1);
        let ids: Vec<_> = rows.filter(|&row| fits(row)).map(Row::id).collect();
        self.charge_each(read, ROW_WORK);
        generator(&mut self.world.random).pick(&ids)
    }
}

/// A level of -1 is any.
fn has_level(row: Row<'_>, level: i32) -> bool {
    level == -1 || row.int("level").unwrap_or(0) == level
}
