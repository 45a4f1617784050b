//! Writes small files in the game's formats, and reads them back. The fuzz targets use these too.

use std::sync::Arc;

use jassrun_formats::{Error, Kind, Map, MemoryFiles, Objects, Rawcode};

/// Joins fields: integers and reals in four bytes, `&str` with a zero, byte strings as they are.
macro_rules! bytes {
    ($($field:expr),* $(,)?) => { [$($crate::samples::Field::bytes(&$field)),*].concat() };
}
pub(crate) use bytes;

pub(crate) trait Field {
    fn bytes(&self) -> Vec<u8>;
}

macro_rules! fields {
    ($($type:ty => |$field:ident| $bytes:expr;)*) => {$(
        impl Field for $type {
            fn bytes(&self) -> Vec<u8> {
                let $field = self;
                $bytes.to_vec()
            }
        }
    )*};
}

fields! {
    i32 => |number| number.to_le_bytes();
    f32 => |number| number.to_le_bytes();
    &str => |text| [text.as_bytes(), &[0]].concat();
    Vec<u8> => |bytes| bytes;
}

impl<const N: usize> Field for &[u8; N] {
    fn bytes(&self) -> Vec<u8> {
        self.to_vec()
    }
}

/// `war3map.w3i` of version 18, 25, 28, 31, 33 or 39, with one player and one force.
pub(crate) fn info(version: i32) -> Vec<u8> {
    info_from(version, 6140)
}

/// The same, as this build of the editor writes it.
pub(crate) fn info_from(version: i32, editor: i32) -> Vec<u8> {
    let skin = if version >= 39 && editor >= 6140 { vec![0; 4] } else { Vec::new() };
    let since = |first, bytes: Vec<u8>| if version >= first { bytes } else { Vec::new() };
    let zeros = |first, size| since(first, vec![0; size]);
    bytes![
        bytes![
            version,
            1,
            editor,
            zeros(28, 16),
            "TRIGSTR_001",
            "me",
            "",
            "",
            vec![0; 56],
            4,
            b"L"
        ],
        bytes![-1, zeros(39, 4), zeros(25, 1), "", "", "", 0, zeros(25, 1), "", "", ""],
        bytes![zeros(25, 30), zeros(39, 24), zeros(28, 4), since(31, bytes![3, 1])],
        bytes![zeros(33, 12), zeros(39, 40)],
        bytes![1, 5, 2, 3, skin, 1, "Player", 64.0, -32.0, 0, 0, zeros(31, 8)],
        bytes![1, 9, 32, "Force", 1, 32, b"Rhme", 0, 2, 1, 32, b"hfoo"],
        bytes![
            1,
            0,
            "Creeps",
            1,
            0,
            1,
            100,
            b"nogr",
            since(25, bytes![1, 0, "Loot", 1, 1, 60, b"bspd"])
        ],
    ]
}

/// `war3map.w3e` of one tile: a blighted ramp on a cliff, with texture 3.
pub(crate) fn terrain(version: i32) -> Vec<u8> {
    let flags = if version == 12 { vec![0xC3, 0] } else { vec![0x33] };
    let corner = bytes![b"\x28\x20\x00\x60", flags, b"\x01\x03"];
    bytes![b"W3E!", version, b"L", 0, 1, b"Ldrt", 0, 2, 2, -64.0, -64.0, corner.repeat(4)]
}

/// The fields that start a placed doodad or unit.
pub(crate) fn placement(id: &[u8; 4]) -> Vec<u8> {
    bytes![id, 0, 1.0, 2.0, 3.0, 0.5, 1.0, 1.0, 1.0]
}

/// The fewest files that make a map.
pub(crate) fn map_files() -> MemoryFiles {
    MemoryFiles::default()
        .with("war3map.w3i", info(25))
        .with("war3map.w3e", terrain(11))
        .with("war3map.j", "script")
        .with("war3map.wts", "STRING 1\n{\nFirst, text\n}\n")
}

pub(crate) fn load(files: MemoryFiles) -> Result<Map, Error> {
    Map::load(Arc::new(files))
}

/// An SLK table of rows whose cells are parted by `|`.
pub(crate) fn slk(rows: &[&str]) -> String {
    let mut text = "ID;PWXL;N;E\r\n".to_owned();
    for (row, y) in rows.iter().zip(1..) {
        for (cell, x) in row.split('|').zip(1..).filter(|(cell, _)| !cell.is_empty()) {
            text += &format!("C;X{x};Y{y};K\"{cell}\"\r\n");
        }
    }
    text + "E\r\n"
}

/// A game with one unit and one ability.
pub(crate) fn game_files() -> Vec<(&'static str, Vec<u8>)> {
    let fields = "ID|field|slk|index|repeat|data";
    let files = [
        (r"Units\UnitData.slk", slk(&["unitID|HP|pathTex", "hfoo|420|-"])),
        (
            r"Units\UnitMetaData.slk",
            slk(&[
                fields,
                "uhpm|HP|UnitData|-1",
                "unam|Name|Profile|0",
                "ua2z|Missilespeed|Profile|1",
            ]),
        ),
        (
            r"Units\AbilityData.slk",
            slk(&["alias|code|DataA1|DataA2", "AHbz|AHbz|6|8", "ACbz|AHbz|1|2"]),
        ),
        (
            r"Units\AbilityMetaData.slk",
            slk(&[fields, "Hbz1|Data|AbilityData|-1|4|1", "atp1|Tip|Profile|0|3|0"]),
        ),
        (
            r"Units\HumanUnitFunc.txt",
            "[hfoo]\nMissilespeed=900\n[hkni]\nRequires=hcas\n".to_owned(),
        ),
        (
            r"Units\HumanAbilityStrings.txt",
            "[AHbz]\nTip=one,\"two, too\"\nRequires=Rhst\n".to_owned(),
        ),
        (r"Units\MiscGame.txt", "[Misc]\nMaxHeroLevel=10 // for all\nPawnItemRate=0.5".to_owned()),
    ];
    files.into_iter().map(|(name, text)| (name, text.into_bytes())).collect()
}

pub(crate) fn with_all(files: MemoryFiles, more: Vec<(&str, Vec<u8>)>) -> MemoryFiles {
    more.into_iter().fold(files, |files, (name, bytes)| files.with(name, bytes))
}

/// Changes to the objects of [`game_files`], in each of the three versions.
pub(crate) fn changes() -> Vec<(&'static str, Vec<u8>)> {
    let units = bytes![
        bytes![1, 1, b"hfoo", 0, 1, b"uhpm", 0, 999, 0],
        bytes![1, b"hfoo", b"h000", 2, b"ua2z", 0, 1200, 0, b"xxxx", 1, 0.1, 0],
    ];
    let skins = bytes![3, 0, 1, b"hfoo", b"h000", 1, 0, 1, b"unam", 3, "TRIGSTR_1", 0];
    let abilities = bytes![
        bytes![2, 0, 1, b"AHbz", b"A000", 3, b"Hbz1", 0, 2, 1, 80, 0],
        bytes![b"Hbz1", 0, 4, 1, 160, 0, b"atp1", 3, 3, 0, "three", 0],
    ];
    vec![("war3map.w3u", units), ("war3mapSkin.w3u", skins), ("war3map.w3a", abilities)]
}

/// The files that place things: one of each.
pub(crate) fn placements() -> Vec<(&'static str, Vec<u8>)> {
    let doodad = bytes![placement(b"LTlt"), b"\x02\x64", -1, 1, 1, b"bspd", 100, 7];
    let unit = bytes![
        placement(b"ngol"),
        b"\x02",
        15,
        b"\0\0",
        -1,
        -1,
        -1,
        0,
        12500,
        -1.0,
        1,
        vec![0; 20],
        -1,
        -1,
        -1,
        8
    ];
    vec![
        ("war3map.doo", bytes![b"W3do", 8, 11, 1, doodad, 0, 1, b"YCx1", 0, 4, 5]),
        ("war3mapUnits.doo", bytes![b"W3do", 8, 11, 1, unit]),
        ("war3map.w3r", bytes![5, 1, 0.0, 1.0, 2.0, 3.0, "gate", 6, 0, "", 0]),
        ("war3map.wpm", bytes![b"MP3W", 0, 4, 4, vec![0x42; 16]]),
    ]
}

/// `war3campaign.w3f` of version 1, 2 or 3, whose buttons lead to `buttons`.
pub(crate) fn campaign_info(version: i32, buttons: &[&str], maps: &[&str]) -> Vec<u8> {
    let since = |first, size| vec![0; if version >= first { size } else { 0 }];
    let buttons = Vec::from_iter(buttons.iter().map(|&map| bytes![1, "Chapter", "Title", map]));
    let maps = Vec::from_iter(maps.iter().map(|&map| bytes!["", map]));
    bytes![
        bytes![version, 7, 6072, "Saga", "Hard", "me", "Long ago", 2, -1, "back.mdl", "map.tga"],
        bytes![
            -1,
            "wind.mp3",
            0,
            0.0,
            2000.0,
            0.5,
            b"\x4D\x33\0\xFF",
            1,
            since(3, 24),
            since(2, 4)
        ],
        bytes![buttons.len() as i32, buttons.concat(), maps.len() as i32, maps.concat()],
    ]
}

/// A footprint of two by two, in runs and from the top: red, blue over white, white.
pub(crate) fn footprint() -> Vec<u8> {
    bytes![
        b"\0\0\x0A",
        vec![0; 9],
        b"\x02\0\x02\0\x18\x20",
        b"\x01\0\0\xFF\xFF\0\0",
        b"\x81\xFF\xFF\xFF"
    ]
}

/// Asks every object for some fields, in every way, and checks what all values promise.
pub(crate) fn read_everything(objects: &Objects) {
    for row in Kind::ALL.into_iter().flat_map(|kind| objects.table(kind).rows()) {
        for level in [0, 2, u32::MAX] {
            let named = ["HP", "Name", "Missilespeed", "DataA", "Tip", "Requires"]
                .map(|key| row.at(key, level));
            let by_id = [b"ua2z", b"Hbz1", b"atp1"].map(|id| row.field(Rawcode::new(id), level));
            for value in named.into_iter().chain(by_id).flatten() {
                assert!(value.reals().chain(value.real()).all(f32::is_finite));
                assert!(value.list().all(|word| !word.is_empty()));
            }
        }
    }
}
