//! Loads the corpus: every map, with every set of tables.

use std::fs;
use std::path::Path;

use formats::{Balance, Edition, Files, Kind, Map, Pathing, Rawcode, Row, Table};
use jassrun::files::{FileError, Folder, GameFiles, Origin, open_map};
use rayon::prelude::*;
use sim::GameData;
use sim::data::Patch;

use crate::support::{corpus, maps_in, stock_pack};

const PATCHES: [&str; 3] = ["1.27.1", "1.30.4", "1.32.10"];

/// One patch's tables over the pack, or the pack alone.
fn game(patch: Option<&str>) -> Option<GameFiles> {
    let path = corpus("game")?;
    let paths = Vec::from_iter(patch.map(|patch| path.join(patch)));
    Some(GameFiles::new(&paths, Some(stock_pack()?)).unwrap())
}

fn load(map: &str) -> Option<(Map, GameData)> {
    let map = open_map(&corpus("maps")?.join(map)).unwrap();
    let data = game(Some("1.30.4"))?.data(Some(&map), Patch::Current).unwrap();
    Some((map, data))
}

fn row<'a>(table: &'a Table, id: &[u8; 4]) -> Row<'a> {
    table.get(Rawcode::new(id)).unwrap()
}

#[test]
fn every_map_loads_with_every_set_of_tables() {
    let Some(folder) = corpus("maps") else { return };
    let patches = PATCHES.map(Some).into_iter().chain([None]);
    let Some(games) = patches.map(game).collect::<Option<Vec<_>>>() else { return };
    let paths = ["melee", "campaign", "custom"].map(|kind| maps_in(&folder.join(kind))).concat();
    assert!(paths.len() >= 227);
    paths.par_iter().for_each(|path| {
        let (name, map) = (path.display(), open_map(path).unwrap());
        assert!(map.script.windows(13).any(|text| text == b"function main"), "{name}");
        assert!(!map.info.players.is_empty() && !map.info.forces.is_empty(), "{name}");
        assert_eq!(map.pathing.width, (map.terrain.width - 1) * 4, "{name}");
        map.placed_units().unwrap_or_else(|error| panic!("{name}: {error}"));
        map.regions().unwrap_or_else(|error| panic!("{name}: {error}"));
        for game in &games {
            let data = game
                .data(Some(&map), Patch::Current)
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(data.textures.warnings.is_empty(), "{name}");
            assert_eq!(data.map_warnings, [], "{name}");
            assert!(data.objects.units.rows().any(|unit| unit.int("HP") > Some(0)), "{name}");
        }
        // Patch 1.32 dropped some doodads and added others.
        let patches =
            [1, 3].map(|index| games[index].data(Some(&map), Patch::Current).unwrap().objects);
        for id in map.doodads.placed.iter().map(|doodad| doodad.placement.id) {
            let mut tables = patches.iter().flat_map(|all| [&all.doodads, &all.destructables]);
            assert!(tables.any(|table| table.get(id).is_some()), "{name}: {id}");
        }
    });
}

#[test]
fn lua_maps_open_with_their_scripts() {
    let Some(folder) = corpus("maps/lua") else { return };
    let names = maps_in(&folder).into_iter().map(|path| open_map(&path).unwrap().script_name);
    assert_eq!(Vec::from_iter(names), ["war3map.lua"; 2]);
}

#[test]
fn every_set_of_tables_reads_the_same_way() {
    for patch in PATCHES.map(Some).into_iter().chain([None]) {
        let Some(game) = game(patch) else { return };
        let GameData { objects, constants, .. } = game.data(None, Patch::Current).unwrap();
        let footman = row(&objects.units, b"hfoo");
        assert_eq!((footman.int("hp"), footman.real("collision")), (Some(420), Some(31.0)));
        assert_eq!(footman.field(Rawcode::new(b"uhpm"), 0).unwrap().int(), Some(420));
        assert_eq!(
            (footman.word("Name"), footman.word("scriptname")),
            (Some("Footman"), Some("footman"))
        );
        assert_eq!(footman.rawcode("abilList"), Some(Rawcode::new(b"Adef")));
        assert!(footman.get("pathTex").is_none());
        assert_eq!(row(&objects.abilities, b"AHbz").int_at("DataA", 2), Some(8));
        assert_eq!(row(&objects.abilities, b"AIad").word("Name"), Some("Devotion Aura"));
        assert_eq!(row(&objects.upgrades, b"Rhme").word_at("Name", 2), Some("Steel Forged Swords"));
        assert_eq!(row(&objects.destructables, b"LTlt").word("Name"), Some("Summer Tree Wall"));
        assert_eq!(row(&objects.items, b"bspd").word("Name"), Some("Boots of Speed"));
        assert!(Kind::ALL.iter().all(|&kind| objects.table(kind).ids().count() > 80));

        // The pack has no Func or Misc files, so there these are the built-in defaults.
        assert_eq!(constants.int("MaxHeroLevel"), Some(10));
        assert_eq!(row(&objects.upgrades, b"Rhme").word_at("Requires", 2), Some("hkee"));
        assert!(row(&objects.units, b"hpea").list("Builds").any(|id| id == "htow"));
        // It adds no rows to tables that are whole.
        let units = match patch {
            Some("1.32.10") => 864,
            Some(_) => 836,
            None => 928,
        };
        assert_eq!(objects.units.ids().count(), units);
        assert_eq!(game.required_script("Blizzard.j", None).unwrap().origin, Origin::Pack);
    }
}

#[test]
fn echo_isles_is_as_the_editor_shows_it() {
    let Some((map, data)) = load("melee/(2)EchoIsles.w3x") else { return };
    assert_eq!(map.info.author, b"Blizzard Entertainment");
    assert_eq!(map.info.data_set(), Default::default());
    assert_eq!(map.info.camera_bounds, [-6912.0, -5376.0, 6912.0, 4864.0]);
    assert_eq!(map.info.players[1].start, [4672.0, 2944.0]);
    assert_eq!(
        (map.terrain.width, map.terrain.height, map.terrain.origin),
        (129, 97, [-8192.0, -6144.0])
    );
    assert_eq!(map.doodads.placed.len(), 2491);

    // Placed things remember the height of the ground, which checks the terrain's arithmetic.
    let on_corner = |[x, y, z]: [f32; 3]| {
        let corner = map.terrain.corner((x + 8192.0) as u32 / 128, (y + 6144.0) as u32 / 128)?;
        (x % 128.0 == 0.0 && y % 128.0 == 0.0).then_some((corner.height - z).abs())
    };
    let units = map.placed_units().unwrap();
    let mines: Vec<_> =
        units.iter().filter(|unit| unit.placement.id == Rawcode::new(b"ngol")).collect();
    let errors: Vec<_> =
        mines.iter().filter_map(|mine| on_corner(mine.placement.position)).collect();
    assert!(!errors.is_empty() && errors.iter().all(|&error| error < 1.0), "{errors:?}");
    assert!(mines.iter().all(|mine| mine.gold >= 10_000));
    assert_eq!(map.pathing.cell((4672 + 8192) / 32, (2944 + 6144) / 32), Some(Pathing::NO_FLOAT));

    let tree = row(&data.objects.destructables, b"LTlt").word("pathTex").unwrap();
    let tree = data.textures.get(tree).unwrap();
    assert_eq!((tree.width, tree.height), (4, 4));
    assert!(tree.cells.iter().all(|cell| cell.contains(Pathing::NO_WALK | Pathing::NO_BUILD)));
}

#[test]
fn a_reign_of_chaos_map_gets_its_own_tables() {
    let Some((map, data)) = load("custom/(4)WarChasers.w3m") else { return };
    assert_eq!(
        (data.objects.edition(), map.info.data_set().balance),
        (Edition::ReignOfChaos, Balance::Custom)
    );
    assert_eq!(data.constants.int("MinUnitSpeed"), Some(10));
    assert!(data.objects.units.get(Rawcode::new(b"Hblm")).is_none());
    let script = String::from_utf8_lossy(&map.script);
    let made =
        ["CreateDestructable", "CreateDeadDestructable"].map(|name| script.matches(name).count());
    let skipped = map.doodads.placed.iter().filter(|doodad| doodad.made_by_script);
    assert_eq!(skipped.count(), made.iter().sum::<usize>());
}

#[test]
fn a_map_changes_objects_and_constants() {
    let Some((_, data)) = load("campaign/OrcX01.w3x") else { return };
    assert_eq!(data.constants.int("maxherolevel"), Some(15));
    assert_eq!(data.constants.ints("HeroFactorXP").collect::<Vec<_>>(), [80, 70, 60, 50]);
    let custom: Vec<_> =
        data.objects.units.rows().filter(|unit| unit.id() != unit.base()).collect();
    assert!(custom.iter().all(|unit| unit.int("HP").is_some()));
    assert!(custom.iter().any(|unit| unit.word("Name") == Some("Watch Post Barracks")));
}

#[test]
fn an_optimised_map_brings_its_own_tables() {
    let Some((_, data)) = load("custom/DotA Allstars v6.37.w3x") else { return };
    // No built-in row brings back the gold mine that its optimiser dropped.
    assert_eq!(data.objects.units.ids().count(), 511);
    assert_eq!(row(&data.objects.units, b"Edem").word("Name"), Some("Anti-Mage"));
}

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn a_folder_ignores_case_and_keeps_to_itself() {
    let top = tempfile::tempdir().unwrap();
    for name in ["outside.j", "游戏 [1]/SCRIPTS/Common.J", r"游戏 [1]/scripts\flat.j"] {
        write(top.path(), name, name);
    }
    let root = top.path().join("游戏 [1]");
    let folder = Folder::open(&root).unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../outside.j", root.join("link.j")).unwrap();
        assert!(folder.read("link.j").unwrap_err().to_string().contains("leads out"));
    }
    assert!(folder.read(r"scripts\common.j").unwrap().is_some());
    assert!(folder.read("Scripts/Flat.j").unwrap().is_some());
    for name in [r"..\outside.j", top.path().join("outside.j").to_str().unwrap(), "scripts", ""] {
        assert_eq!(folder.read(name), Ok(None), "{name}");
    }
}

#[test]
fn the_first_game_wins_and_an_install_puts_its_patch_first() {
    let Some(maps) = corpus("maps") else { return };
    // Any archives will do as an install's, and the scripts tell them apart.
    let (patch, base) =
        (maps.join("melee/(2)EchoIsles.w3x"), maps.join("custom/ExampleMap133.w3x"));
    let install = tempfile::tempdir().unwrap();
    fs::copy(&patch, install.path().join("war3patch.MPQ")).unwrap();
    fs::copy(&base, install.path().join("War3.mpq")).unwrap();
    let script = |paths: &[_]| {
        let game = GameFiles::new(paths, None).unwrap();
        game.required_script("war3map.j", None).unwrap().text
    };
    assert_eq!(
        script(&[install.path().to_owned(), base.clone()]),
        open_map(&patch).unwrap().script
    );
    assert_eq!(script(&[base.clone(), install.path().to_owned()]), open_map(&base).unwrap().script);
}

#[test]
fn the_wrong_kind_of_path_gets_a_message_that_names_it() {
    let top = tempfile::tempdir().unwrap();
    for name in
        ["battle.net/.build.info", "photos/cat.png", "campaign/war3campaign.w3f", "text.w3x"]
    {
        write(top.path(), name, "text");
    }
    let game = |path: &Path| GameFiles::new(&[path.to_owned()], None).err();
    let map = |path: &Path| open_map(path).err();
    let check = |open: &dyn Fn(&Path) -> Option<FileError>, name: &str, expected: &str| {
        let message = open(&top.path().join(name)).unwrap().to_string();
        assert!(message.contains(name) && message.contains(expected), "{message}");
    };
    check(&game, "battle.net", "Battle.net install");
    check(&game, "photos", "holds no game data");
    check(&game, "absent", "cannot read");
    check(&map, "absent.w3x", "cannot read");
    check(&map, "text.w3x", "no MPQ header");
    check(&map, "photos", "no war3map.w3i");
    check(&map, "campaign", "war3campaign.w3f");

    let nothing = GameFiles::new(&[], None).unwrap();
    assert!(
        nothing
            .required_script("Blizzard.j", None)
            .unwrap_err()
            .to_string()
            .contains("--fetch-stock")
    );

    let Some(whole) = corpus("maps/melee/(2)EchoIsles.w3x") else { return };
    let whole = fs::read(whole).unwrap();
    fs::write(top.path().join("half.w3x"), &whole[..whole.len() / 2]).unwrap();
    check(&map, "half.w3x", "cut short");
}
