//! The files of a map, in each of their versions.

use jassrun_formats::*;

use crate::samples::*;

#[test]
fn every_version_of_the_map_info_reads_to_its_end() {
    let builds =
        [(18, 4654), (25, 6059), (28, 6072), (31, 6111), (33, 6116), (39, 6127), (39, 6140)];
    for (version, editor) in builds {
        let info = load(map_files().with("war3map.w3i", info_from(version, editor))).unwrap().info;
        assert_eq!(info.name, b"First, text");
        let edition = if version == 18 { Edition::ReignOfChaos } else { Edition::FrozenThrone };
        assert_eq!(info.data_set(), DataSet { edition, balance: Balance::Melee });
        let player = &info.players[0];
        assert_eq!((player.id, player.race, player.start), (5, SlotRace::Undead, [64.0, -32.0]));
        assert_eq!(info.forces[0].flags, ForceFlags::ALLIED | ForceFlags::SHARED_VISION);
        assert!(info.forces[0].players.contains(5) && !info.forces[0].players.contains(37));
        assert_eq!(info.upgrades[0].availability, Availability::Researched);
        assert_eq!(info.unit_tables[0].groups, [(100, vec![Rawcode::new(b"nogr")])]);
        assert_eq!(
            info.item_tables.first().map(|table| table.sets[0][0].percent),
            (version > 18).then_some(60)
        );
    }
}

#[test]
fn both_versions_of_the_terrain_agree() {
    let [old, new] = [11, 12].map(|version| Terrain::parse(&terrain(version)).unwrap());
    assert_eq!(old, new);
    let corner = old.corner(1, 1).unwrap();
    assert_eq!((corner.height, corner.cliff_level, corner.tile), (138.0, 3, 3));
    assert!(corner.ramp && corner.blight && corner.edge && !corner.water && !corner.boundary);
    assert!(old.corner(2, 0).is_none());
}

#[test]
fn the_terrain_has_a_largest_size() {
    let sized = |tiles: u32| {
        let corners = tiles as i32 + 1;
        Terrain::parse(&bytes![
            b"W3E!",
            11,
            b"L",
            0,
            0,
            0,
            corners,
            2,
            0.0,
            0.0,
            vec![0; corners as usize * 14]
        ])
    };
    assert!(sized(Terrain::MAX_TILES).is_ok());
    assert!(sized(Terrain::MAX_TILES + 1).unwrap_err().to_string().contains("1 to 1024 tiles"));
}

#[test]
fn a_file_of_records_has_a_largest_size() {
    let sized = |size| {
        let mut file = bytes![b"W3do", 8, 11];
        file.resize(size, 0);
        load(map_files().with("war3map.doo", file)).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(sized(64 << 20), Ok(()));
    assert_eq!(sized((64 << 20) + 1).unwrap_err(), "war3map.doo: it is over the limit of 64 MiB");
}

#[test]
fn placed_things_are_read() {
    let map = load(with_all(map_files(), placements())).unwrap();
    assert_eq!(
        map.doodads.placed[0].drops.sets,
        [[Chance { id: Rawcode::new(b"bspd"), percent: 100 }]]
    );
    assert_eq!(map.doodads.terrain[0].tile, [4, 5]);
    assert_eq!(map.pathing.cell(3, 3), Some(Pathing::NO_WALK | Pathing::NO_FLOAT));
    let (mine, gate) = (&map.placed_units().unwrap()[0], &map.regions().unwrap()[0]);
    assert_eq!((mine.owner, mine.gold, mine.number), (15, 12500, 8));
    assert_eq!((gate.number, gate.bounds), (6, [0.0, 1.0, 2.0, 3.0]));
}

#[test]
fn every_version_of_a_doodad_reads_to_its_end() {
    for (version, rest) in [
        (6, bytes![b"\x32", 7]),
        (7, bytes![b"\x01\x32", 7]),
        (8, bytes![b"\x01\x32", -1, 0, 7]),
        (8, bytes![b"LTlt", b"\x01\x32", -1, 0, 7]),
        (12, bytes![b"LTlt", 0, b"\x01\x32", -1, 0, 7, 0.0, 0.0, 1, vec![0; 36]]),
        (13, bytes![b"LTlt", 0, b"\x01\x32", -1, 0, 0, 7, 0.0, 0.0, 1, vec![0; 36]]),
    ] {
        let records = bytes![placement(b"LTlt"), rest].repeat(2);
        let doodad = &Doodads::parse(&bytes![b"W3do", version, 11, 2, records]).unwrap().placed[1];
        assert_eq!(
            (doodad.placement.position, doodad.life, doodad.number),
            ([1.0, 2.0, 3.0], 50, 7)
        );
        assert_eq!(doodad.made_by_script, version > 6);
    }
}

#[test]
fn every_version_of_a_unit_reads_to_its_end() {
    let versions = [(6, 7), (7, 7), (7, 9), (7, 10), (8, 9), (8, 11), (12, 9), (13, 9), (13, 11)];
    for (version, subversion) in versions {
        let when = |holds: bool, bytes: Vec<u8>| if holds { bytes } else { Vec::new() };
        let unit = bytes![
            bytes![placement(b"Hpal"), when(version >= 12, bytes![b"Hpal", -1])],
            bytes![
                b"\x02",
                3,
                b"\0\0",
                -1,
                -1,
                when(subversion >= 11, bytes![-1]),
                0,
                500,
                -1.0,
                4
            ],
            bytes![when(subversion >= 10, bytes![1, 2, 3]), 1, 5, b"bspd", 0, -1],
            bytes![when(subversion >= 9, bytes![-1, 6, 8]), when(version >= 12, vec![0; 12])],
        ];
        let file = bytes![b"W3do", version, subversion, 2, unit.repeat(2)];
        let map = load(map_files().with("war3mapUnits.doo", file)).unwrap();
        let hero = &map.placed_units().unwrap()[1];
        assert_eq!((hero.owner, hero.gold, hero.hero_level), (3, 500, 4));
        assert_eq!(hero.inventory, [(5, Rawcode::new(b"bspd"))]);
        assert_eq!(hero.gate_region, (subversion >= 9).then_some(6));
    }
}

#[test]
fn what_only_the_editor_needs_may_be_wrecked() {
    let mut cut = info(25);
    cut.truncate(cut.windows(4).position(|id| id == b"Rhme").unwrap());
    let map = load(map_files().with("war3map.w3i", cut).with("war3mapUnits.doo", "junk")).unwrap();
    assert_eq!((map.info.forces.len(), map.info.upgrades.len(), map.pathing.width), (1, 0, 4));
    assert_eq!(
        map.placed_units().unwrap_err().to_string(),
        "war3mapUnits.doo: does not start with \"W3do\""
    );
}

#[test]
fn damage_that_the_game_plays_through_is_a_warning() {
    let warnings = |name, bytes: &[u8]| {
        let map = load(map_files().with(name, bytes)).unwrap();
        String::from_iter(map.warnings().map(ToString::to_string))
    };
    let whole = info(25);
    assert_eq!(warnings("war3map.w3i", &whole), "");
    let cut = warnings("war3map.w3i", &whole[..whole.len() - 1]);
    assert!(cut.starts_with("war3map.w3i: the file ends too soon"), "{cut}");
    let upgrades = whole.windows(4).position(|id| id == b"Rhme").unwrap() - 8;
    assert_eq!(warnings("war3map.w3i", &[&whole[..upgrades], b"\xFF"].concat()), "");

    let narrow = warnings("war3map.wpm", &bytes![b"MP3W", 0, 2, 4, vec![0; 8]]);
    assert!(narrow.contains("2 by 4 cells, and the terrain 4 by 4"), "{narrow}");

    let long = |size| format!("STRING 1\n{{\n{}\n}}", "a".repeat(size));
    for (text, problem) in [
        (&*long(1 << 20), ""),
        (&long((1 << 20) + 1), "line 2 starts a text that is over the limit of 1 MiB"),
        ("", ""),
        ("STRING 1\n// why\nstray\n{\nSTRING\n}\n", ""),
        ("STRING 1\n{\nhalf a te", "line 2 starts a text that no line \"}\" ends"),
        ("STRING 1\nSTRING 2\n{\n}", "line 1 has a STRING with no text"),
        ("\nSTRING 1 { a }", "line 2 has a STRING with no text"),
        ("STRING one\n{\n}", "line 2 starts a text that has no STRING number"),
        ("<html>", "line 1 is not part of any STRING, and the file has none"),
    ] {
        let warning = warnings("war3map.wts", text.as_bytes());
        assert_eq!(warning.trim_start_matches("war3map.wts: "), problem);
    }
}

#[test]
fn the_script_may_be_moved_missing_or_lua() {
    let bare =
        || MemoryFiles::default().with("war3map.w3i", info(28)).with("war3map.w3e", terrain(11));
    assert_eq!(load(bare().with("Scripts/war3map.j", "moved")).unwrap().script, b"moved");
    assert_eq!(load(bare()).err(), Some(Error::Missing { file: "war3map.j" }));
    let name = |files| load(files).unwrap().script_name;
    assert_eq!(name(bare().with("war3map.lua", "")), "war3map.lua");
    assert_eq!(name(bare().with("war3map.lua", "").with("war3map.j", "")), "war3map.j");
}

#[test]
fn trigger_strings_are_bytes() {
    let text = b"STRING 2\r// A {comment}\r{\ra } \xE9\r\n\r\nSTRING 3\n}\nSTRING 2\n{\nlate\n}\nSTRING 4\n{\nlast";
    let strings = TriggerStrings::parse(text);
    assert_eq!(strings.resolve(b"TRIGSTR_002x"), b"a } \xE9\n\nSTRING 3");
    assert_eq!(strings.resolve(b"TRIGSTR_3"), b"TRIGSTR_3");
    assert_eq!(strings.get(4), Some(&b"last"[..]));
}

#[test]
fn a_footprint_starts_at_its_bottom_left() {
    let all = Pathing::NO_WALK | Pathing::NO_FLY | Pathing::NO_BUILD;
    let cells = PathTexture::parse("a.tga", &footprint()).unwrap().cells;
    assert_eq!(cells, [all, all, Pathing::NO_WALK, Pathing::NO_BUILD]);
}

/// A GUI trigger, a disabled one that is blank, a disabled text trigger and an enabled one.
fn trigger_list(is_tree: bool) -> Vec<u8> {
    let tree = |bytes: Vec<u8>| if is_tree { bytes } else { Vec::new() };
    let trigger = |name: &str, enabled: i32, is_text: i32, functions: i32| {
        let head = bytes![tree(bytes![8]), name, "", 0, tree(bytes![0x0300_0000])];
        bytes![head, enabled, is_text, 0, 0, 0, functions]
    };
    let preset = bytes![0, "Player00", 0, 0];
    let call = bytes![2, "GetOwner", 1, 3, "GetOwner", 1, preset.clone(), 0, 0];
    let element = bytes![1, "Lives", 0, 1, 3, "", 0, 0];
    let action = bytes![2, 0, "SetVariable", 1, element, call, preset, 0];
    let start = match is_tree {
        true => bytes![i32::MIN + 4, 7, vec![0; 64]],
        false => bytes![7, 1, 0, "Spells", 0],
    };
    bytes![
        bytes![b"WTG!", start, 2, 1, "Lives", "integer", 1, 1, 9, 0, "", tree(vec![0; 8])],
        if is_tree { 6 } else { 4 },
        tree(bytes![4, 0, "Spells", 0, 0, 0, 16, "Note", "", 1, vec![0; 28]]),
        bytes![trigger("Start", 1, 0, 1), 2, "IfThenElseMultiple", 1, 1, action],
        bytes![trigger("Blank", 0, 0, 0), trigger("Old", 0, 1, 0), trigger("Fire Ball", 1, 1, 0)],
    ]
}

#[test]
fn text_triggers_have_the_names_and_switches_of_the_editors_list() {
    for is_tree in [false, true] {
        let (start, count) = match is_tree {
            true => (bytes![i32::MIN + 4, 1], Vec::new()),
            false => (bytes![1], bytes![4]),
        };
        let texts = bytes![start, "", 4, "top", count, 0, 0, 4, "old", 4, "new"];
        let read = |list: &[u8]| {
            let files = MemoryFiles::default().with("war3map.wct", &*texts);
            let sources = map_sources(&files.with("war3map.wtg", list)).unwrap().into_iter();
            Vec::from_iter(sources.map(|it| (it.trigger.unwrap_or_default(), it.is_enabled)))
        };
        let (list, named) = (trigger_list(is_tree), |name: &str, is_on| (name.to_owned(), is_on));
        assert_eq!(read(&list), [named("", true), named("Old", false), named("Fire Ball", true)]);
        for length in 0..list.len() {
            assert_eq!(read(&list[..length]), vec![named("", true); 3]);
        }
    }
}
