//! All that never changes during a game: the tables, the types read from them, and the terrain.
//!
//! One [`GameData`] serves every fork of a world, on any thread. A type is read from its row the
//! first time that it is asked for, so starting a map costs only the types that it uses.

use std::sync::{Arc, LazyLock, OnceLock};

use formats::{
    Constants, DataSet, Defaults, Doodad, Layers, Map, Objects, PathTextures, Rawcode, Row, Tables,
};
use rustc_hash::FxHashMap;

use super::{AbilityType, item_command};
use crate::Behaviour;
use crate::PlacedUnits;
use crate::data::{
    Catalog, DestructableType, ItemType, Kind, Patch, PatchRules, Provenance, Rules, UnitType,
    UpgradeType,
};
use crate::map::Terrain;
use crate::player::FixedSettings;
use crate::spell::ability::Role;

/// The equivalent whose limit is that on all heroes together, and whose count picks their tier.
pub(crate) const ANY_HERO: Rawcode = Rawcode::new(b"HERO");

/// All that a world needs of the game and the map.
pub struct GameData {
    /// What differs between versions of the game.
    pub patch_rules: PatchRules,
    /// The constants that the simulation reads often.
    pub rules: Rules,
    /// The ground.
    pub terrain: Terrain,
    /// The object tables, for what the typed records leave out.
    pub objects: Objects,
    /// The gameplay constants, for what `rules` leaves out.
    pub constants: Constants,
    pub(crate) doodads: Vec<Doodad>,
    /// The units placed in the editor, for a script that does not make them. Protected maps often
    /// have a damaged file, which matters only then.
    pub placed_units: Result<PlacedUnits, formats::Error>,
    /// What is wrong with the map, though it can be played.
    pub map_warnings: Vec<formats::Error>,
    /// The footprints that the objects name, as far as the game data has them.
    pub textures: PathTextures,
    /// Where all this came from.
    pub provenance: Provenance,
    pub(crate) fixed_settings: FixedSettings,
    is_forsaken_kingdom: bool,
    plain_doodads: OnceLock<Vec<formats::Placement>>,
    units: Catalog<UnitType>,
    abilities: Catalog<AbilityType>,
    destructables: Catalog<DestructableType>,
    items: Catalog<ItemType>,
    upgrades: Catalog<UpgradeType>,
    heroes: OnceLock<Vec<Rawcode>>,
    units_by_name: OnceLock<FxHashMap<Vec<u8>, Rawcode>>,
    buildings_by_code: OnceLock<FxHashMap<Rawcode, Rawcode>>,
}

impl GameData {
    /// The data of `map`, or of the flat, empty 24-player map. Path textures come from `layers`.
    pub fn new(tables: &Tables, map: Option<&Map>, layers: Layers<'_>, patch: Patch) -> GameData {
        let (objects, constants) = (Objects::new(tables, map), Constants::new(tables, map));
        GameData {
            patch_rules: PatchRules::new(
                patch,
                map.map(|map| &map.info),
                &constants,
                objects.edition(),
            ),
            rules: Rules::new(&constants),
            terrain: Terrain::new(map),
            doodads: map.map(|map| map.doodads.placed.clone()).unwrap_or_default(),
            placed_units: map.map_or(Ok(PlacedUnits::default()), PlacedUnits::read),
            map_warnings: map.into_iter().flat_map(Map::warnings).cloned().collect(),
            provenance: Provenance::default(),
            fixed_settings: map.map(|map| FixedSettings::of(&map.info)).unwrap_or_default(),
            is_forsaken_kingdom: map.is_none_or(|map| map.info.is_forsaken_kingdom),
            plain_doodads: OnceLock::new(),
            textures: PathTextures::load(layers, &objects),
            objects,
            constants,
            units: Catalog::default(),
            abilities: Catalog::default(),
            destructables: Catalog::default(),
            items: Catalog::default(),
            upgrades: Catalog::default(),
            heroes: OnceLock::new(),
            units_by_name: OnceLock::new(),
            buildings_by_code: OnceLock::new(),
        }
    }

    /// The map's doodads that are not destructables, in the order of its file.
    pub fn plain_doodads(&self) -> &[formats::Placement] {
        self.plain_doodads.get_or_init(|| {
            let placed = self.doodads.iter().map(|doodad| doodad.placement);
            placed.filter(|doodad| self.objects.destructables.get(doodad.id).is_none()).collect()
        })
    }

    /// What a deserialised world holds until it is attached.
    pub(crate) fn detached() -> Arc<GameData> {
        static EMPTY: LazyLock<Arc<GameData>> = LazyLock::new(|| {
            let tables = Tables::load(Layers::default(), DataSet::default(), &Defaults::default());
            let tables = tables.expect("with no files, none is unreadable");
            Arc::new(GameData::new(&tables, None, Layers::default(), Patch::Current))
        });
        Arc::clone(&EMPTY)
    }

    /// Whether an object can be made. Those that came with Forsaken Kingdom have their names in any
    /// map, but exist only in one that was made for it (MirrorImaged).
    pub fn is_in_edition(&self, row: Row<'_>) -> bool {
        const FORSAKEN_KINGDOM: i32 = 2;
        self.is_forsaken_kingdom
            || row.base() != row.id()
            || row.int("version") != Some(FORSAKEN_KINGDOM)
    }

    /// The unit type with this id.
    pub fn unit_type(&self, id: Rawcode) -> Option<Kind<UnitType>> {
        self.units.get(id, || {
            let row = self.objects.units.get(id).filter(|&row| self.is_in_edition(row))?;
            let mut kind = UnitType::read(row, &self.rules, &self.textures);
            kind.abilities = crate::abilities::of_unit_type(&kind, row, &self.objects);
            Some(kind)
        })
    }

    /// The ability with this id.
    pub fn ability_type(&self, id: Rawcode) -> Option<Kind<AbilityType>> {
        self.abilities.get(id, || AbilityType::read(id, self))
    }

    /// The destructable type with this id.
    pub fn destructable_type(&self, id: Rawcode) -> Option<Kind<DestructableType>> {
        let row = || self.objects.destructables.get(id);
        self.destructables.get(id, || Some(DestructableType::read(row()?, &self.textures)))
    }

    /// The name of a destructable type. It is no part of the type, since it takes the editor's
    /// strings, which are large and which few runs need.
    pub fn destructable_name(&self, id: Rawcode) -> &[u8] {
        self.objects.destructables.get(id).and_then(|row| row.text("Name")).unwrap_or_default()
    }

    /// The item type with this id.
    pub fn item_type(&self, id: Rawcode) -> Option<Kind<ItemType>> {
        let command = |abilities: &[Rawcode]| item_command::item_command(abilities, self);
        let row = || self.objects.items.get(id).filter(|&row| self.is_in_edition(row));
        self.items.get(id, || Some(ItemType::read(row()?, command)))
    }

    /// The upgrade with this id.
    pub fn upgrade_type(&self, id: Rawcode) -> Option<Kind<UpgradeType>> {
        self.upgrades.get(id, || UpgradeType::read(self.objects.upgrades.get(id)?))
    }

    /// The first unit type that scripts call `name`, such as "townhall", in any letter case.
    pub fn unit_named(&self, name: &[u8]) -> Option<Rawcode> {
        let by_name = self.units_by_name.get_or_init(|| {
            let mut by_name = FxHashMap::default();
            for id in self.objects.units.ids() {
                if let Some(name) = self.script_name(id) {
                    by_name.entry(name.to_ascii_lowercase()).or_insert(id);
                }
            }
            by_name
        });
        by_name.get(&name.to_ascii_lowercase()).copied()
    }

    /// What scripts call a unit type. A map's own types are `custom_` and their id (jassdoc).
    pub fn script_name(&self, id: Rawcode) -> Option<Vec<u8>> {
        let row = self.objects.units.get(id)?;
        if row.base() == id {
            row.text("scriptname").map(<[u8]>::to_vec)
        } else {
            Some([b"custom_", &id.bytes()[..]].concat())
        }
    }

    /// A unit type, all that it upgrades to, and all that the tables accept in its place.
    pub fn equivalents(&self, id: Rawcode) -> Vec<Rawcode> {
        let mut found = vec![id];
        let mut next = 0;
        while let Some(&id) = found.get(next) {
            for other in self.stand_ins(id) {
                if !found.contains(&other) {
                    found.push(other);
                }
            }
            next += 1;
        }
        found
    }

    /// The [equivalents](GameData::equivalents) of [`ANY_HERO`].
    pub(crate) fn heroes(&self) -> &[Rawcode] {
        self.heroes.get_or_init(|| self.equivalents(ANY_HERO))
    }

    /// A unit type and its own Dependency Equivalents, or the types that a name such as `TWN2` has.
    pub(crate) fn dependency_equivalents(&self, id: Rawcode) -> Vec<Rawcode> {
        let listed = self.unit_type(id).map(|kind| kind.equivalents.clone());
        [vec![id], listed.unwrap_or_else(|| self.stand_ins(id))].concat()
    }

    /// The types that directly count as a unit type, or as a name for several such as `TWN2`, whose
    /// list a map can change among its constants.
    fn stand_ins(&self, id: Rawcode) -> Vec<Rawcode> {
        if let Some(kind) = self.unit_type(id) {
            return kind.stand_ins().collect();
        }
        let built_in = || self.objects.upgrades.get(id)?.get("DependencyOr");
        let list = self.constants.get_in(&id.to_string(), "DependencyOr").or_else(built_in);
        list.into_iter().flat_map(|list| list.rawcodes()).collect()
    }

    /// The first building in the tables that has an ability with this base code. This is how the
    /// simulation finds the plain gold mine, say, without naming it.
    pub(crate) fn first_building_with(&self, role: Role) -> Option<Rawcode> {
        let by_code = self.buildings_by_code.get_or_init(|| {
            let mut by_code = FxHashMap::default();
            for row in self.objects.units.rows().filter(|row| row.flag("isbldg")) {
                for id in row.rawcodes("abilList") {
                    let code = self.objects.abilities.get(id).and_then(|row| row.rawcode("code"));
                    by_code.entry(code.unwrap_or(id)).or_insert(row.id());
                }
            }
            by_code
        });
        let mut codes = Behaviour::all().filter(|it| it.roles.has(role)).map(|it| it.code);
        codes.find_map(|code| by_code.get(&code).copied())
    }
}
