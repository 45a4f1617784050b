//! Battle.net installs: whole, damaged and half updated.

use jassrun_formats::{DataSet, Error, Files, Layers, MAX_FILE_SIZE, Storage};

use crate::installer::{InMemory, Installer, Part, Written, open};

const TABLE: &str = "War3.w3mod:Units/UnitData.slk";

/// What is read for each of the game's names, in a German install.
pub(crate) const SEEN: [(&str, &str); 7] = [
    (r"UNITS\unitdata.slk", TABLE),
    (r"Units\UnitData.slk2", "War3.w3mod:Units/UnitData.slk2"),
    (r"Scripts\human.ai", "War3.w3mod:Scripts/human.ai"),
    (r"Units\ItemStrings.txt", "War3.w3mod:_Locales/deDE.w3mod:Units/ItemStrings.txt"),
    (r"PathTextures\Old.tga", "War3.w3mod:_Deprecated.w3mod:PathTextures/Old.tga"),
    (
        r"_Balance\Custom_V1.w3mod\Units\UnitData.slk",
        "War3.w3mod:_Balance/Custom_V1.w3mod:Units/UnitData.slk",
    ),
    (
        r"_Balance\Custom_V1.w3mod\Units\ItemStrings.txt",
        "War3.w3mod:_Locales/deDE.w3mod:_Balance/Custom_V1.w3mod:Units/ItemStrings.txt",
    ),
];

/// A German install, in which each file holds its own name.
fn german() -> Installer {
    let hidden = [
        "War3.w3mod:Units/ItemStrings.txt",
        "War3.w3mod:_Deprecated.w3mod:Scripts/human.ai",
        "War3.w3mod:_HD.w3mod:Units/UnitData.slk",
        "War3.w3mod:_Locales/enUS.w3mod:Units/ItemStrings.txt",
    ];
    let start =
        Installer { locale: Some("deDE"), absent: vec!["enUS", "_HD"], ..Default::default() };
    let names = SEEN.iter().map(|it| it.1).chain(hidden);
    names.fold(start, |all, name| all.with(name, name)).with(TABLE, TABLE.repeat(80))
}

/// With each kind of root, and each kind of index.
pub(crate) fn each_kind() -> [Installer; 4] {
    [(false, false), (true, false), (false, true), (true, true)]
        .map(|(has_tree, is_fresh)| Installer { has_tree, is_fresh, ..german() })
}

/// The first error on the way to the unit table.
fn failure(files: Written) -> String {
    open(files).and_then(|it| it.read("Units/UnitData.slk")).unwrap_err().to_string()
}

fn with_build_info(change: impl Fn(&str) -> String) -> InMemory {
    let change = |bytes: &mut Vec<u8>| *bytes = change(str::from_utf8(bytes).unwrap()).into();
    InMemory::new(german().write_with(Part::BuildInfo, &change))
}

#[test]
fn the_language_lies_over_the_base_and_the_hd_art_is_left_out() {
    for kind in each_kind() {
        let install = open(kind.write()).unwrap();
        assert_eq!((install.version(), install.locale()), (Some("2.0.4.23556"), Some("deDE")));
        for (name, whole) in SEEN {
            assert_eq!(install.read(name).unwrap().as_deref(), Some(kind.content(whole)), "{name}");
        }
        assert_eq!(install.read(r"_HD.w3mod\Units\UnitData.slk"), Ok(None));
        assert_eq!(install.read("Units"), Ok(None));
        assert!(install.names().contains(&"_balance/custom_v1.w3mod/units/unitdata.slk".into()));

        let game = [Box::new(install) as _];
        let [base, custom, ..] = DataSet::ALL.map(|set| {
            set.read(Layers { game: &game, ..Layers::default() }, SEEN[3].0).unwrap().unwrap()
        });
        assert_eq!([base, custom], [SEEN[3].1, SEEN[6].1].map(str::as_bytes));
    }
}

#[test]
fn many_files_of_every_size_read_back() {
    let name = |number: usize| format!("Sound/{}/{}/{number}.flac", number % 7, number % 3);
    let content = |number: usize| number.to_string().repeat(number % 40 * (number % 50));
    for kind in each_kind() {
        let add = |all: Installer, n| all.with(&format!("War3.w3mod:{}", name(n)), content(n));
        let install = open((0..600).fold(kind, add).write()).unwrap();
        for number in 0..600 {
            assert_eq!(install.read(&name(number)), Ok(Some(content(number).into())));
        }
    }
}

#[test]
fn patch_1_30_has_modules_named_after_archives() {
    for has_tree in [false, true] {
        let install = Installer { has_tree, absent: vec!["enUS"], ..Default::default() }
            .with("War3.mpq:Custom_V1/Units/MiscGame.txt", "constants")
            .with("Deprecated.mpq:Old.tga", "old")
            .with("enUS-War3Local.mpq:Units/ItemStrings.txt", "English")
            .with("frFR-War3Local.mpq:Units/ItemStrings.txt", "French");
        let install = open(install.write()).unwrap();
        let read = [r"Custom_V1\Units\MiscGame.txt", "old.tga", r"Units\ItemStrings.txt"]
            .map(|name| install.read(name).unwrap().unwrap());
        assert_eq!(read, ["constants", "old", "French"].map(str::as_bytes));
    }
}

#[test]
fn the_language_is_the_one_that_was_asked_for_or_else_downloaded() {
    for kind in each_kind() {
        let locale = |locale, absent: &[_]| {
            let install = open(Installer { locale, absent: absent.into(), ..kind.clone() }.write());
            install.map(|it| it.locale().unwrap().to_owned()).map_err(|it| it.to_string())
        };
        assert_eq!(locale(Some("deDE"), &[]).unwrap(), "deDE");
        assert_eq!(locale(Some("deDE text?:enUS"), &[]).unwrap(), "enUS");
        assert_eq!(locale(None, &[]).unwrap(), "enUS");
        assert_eq!(locale(None, &["enUS"]).unwrap(), "deDE");
        assert_eq!(locale(Some("enGB"), &["enUS"]).unwrap(), "deDE");
        assert!(locale(None, &["_Locales"]).unwrap_err().contains("no language has been down"));
    }
}

#[test]
fn the_retail_game_is_taken_unless_another_product_is_named() {
    let rows = |own: &'static str| {
        with_build_info(move |info| {
            let (headings, row) = info.split_once('\n').unwrap();
            let row = |it: &str| {
                let (active, product) = it.split_once('=').unwrap();
                let row = row.replace("eu|1", &format!("eu|{active}"));
                row.replace("2.0.4.23556|w3", &format!("of {product}|{product}"))
            };
            format!("\u{feff}{headings}\n{}", String::from_iter(own.split(' ').map(row)))
                .replace('\n', "\r\n")
        })
    };
    let version = |own, product| match Storage::open(rows(own), product) {
        Ok(install) => install.version().unwrap().to_owned(),
        Err(error) => error.to_string(),
    };
    assert_eq!(version("1=w3t 1=w3", None), "of w3");
    assert_eq!(version("1=w3 1=w3t", Some("w3t")), "of w3t");
    assert_eq!(version("0=w3 1=w3t", None), "of w3t");
    assert_eq!(version("1=", Some("w3")), "of");
    assert!(version("0=w3", None).contains("no build of the game is active"));
    assert!(version("1=w3", Some("w3t")).contains("no build of w3t is active"));
    assert!(version("1=wow", None).contains("is of `wow`, not of Warcraft III"));

    let unnamed = with_build_info(|info| info.replace("2.0.4.23556", ""));
    assert_eq!(Storage::open(unnamed, None).unwrap().version(), Some("2.0.4.1"));
    let other = Installer::default().with("Base.sc2mod:a", "b");
    assert!(failure(other.write()).contains("no war3.w3mod"));
}

#[test]
fn a_damaged_or_half_updated_install_says_where_and_what_to_do() {
    for kind in each_kind() {
        let changed = |part: &str, change: &dyn Fn(&mut Vec<u8>)| {
            let mut files = kind.write();
            files.iter_mut().filter(|it| it.0.contains(part)).for_each(|it| change(&mut it.1));
            files.retain(|it| !it.1.is_empty());
            files
        };
        let flip = |bytes: &mut Vec<u8>| bytes.iter_mut().for_each(|it| *it ^= u8::from(*it == 0));
        for (files, wanted) in [
            (changed("config", &Vec::clear), "it is missing"),
            (changed("config", &|it| it.truncate(99)), "its checksum is wrong"),
            (changed(".idx", &Vec::clear), "Data/data: it has no index"),
            (changed("1a.idx", &|it| it.truncate(35)), "1a.idx: the file ends too soon"),
            (changed("1a.idx", &|it| it[8] = 8), "not an index of version 7"),
            // Only the stale indexes are left.
            (changed("1a.idx", &Vec::clear), "of Data/data/data.000"),
            (changed("data.0", &Vec::clear), "it is missing"),
            (changed("data.0", &|it| it.truncate(9)), "it is cut short"),
            (changed("data.0", &flip), "of Data/data/data.00"),
            (
                Installer { absent: vec![TABLE], ..kind.clone() }.write(),
                "Units/UnitData.slk: it has not been downloaded",
            ),
        ] {
            let message = failure(files);
            assert!(message.contains(wanted) && message.contains("Scan and Repair"), "{message}");
        }
    }
}

#[test]
fn a_chunk_that_cannot_be_unpacked_is_no_damage_and_a_bomb_is_refused() {
    let with_chunk = |chunk: &[u8]| {
        let change = |packed: &mut Vec<u8>| *packed = [b"BLTE\0\0\0\0", chunk].concat();
        open(german().write_with(Part::Packed, &change)).map(drop).unwrap_err()
    };
    assert!(with_chunk(b"E secret").to_string().ends_with("it is encrypted"));
    assert!(with_chunk(b"4 later").to_string().ends_with("compression '4' is unknown"));

    // Each flush ends on a whole byte, so what follows the first can be repeated.
    let (mut deflater, zeros) = (flate2::Compress::new(Default::default(), true), vec![0; 1 << 20]);
    let [first, more] = [(); 2].map(|()| {
        let mut out = Vec::with_capacity(1 << 16);
        deflater.compress_vec(&zeros, &mut out, flate2::FlushCompress::Full).unwrap();
        out
    });
    let bomb = [b"Z".into(), first, more.repeat((MAX_FILE_SIZE >> 20) as usize)].concat();
    assert!(matches!(with_chunk(&bomb), Error::TooLarge { .. }));
}
