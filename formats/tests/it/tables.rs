//! Tables and profiles as they are written, and the order in which their layers win.

use jassrun_formats::*;

use crate::samples::*;

const CUSTOM: DataSet = DataSet { edition: Edition::FrozenThrone, balance: Balance::Custom };
const UNITS: &str = r"Units\UnitData.slk";

fn game() -> MemoryFiles {
    with_all(MemoryFiles::default(), game_files())
}

fn tables(game: MemoryFiles, pack: &MemoryFiles, set: DataSet, defaults: &Defaults) -> Tables {
    Tables::load(Layers { map: None, game: &[Box::new(game)], pack: Some(pack) }, set, defaults)
        .unwrap()
}

fn objects(game: MemoryFiles) -> Objects {
    Objects::new(&tables(game, &MemoryFiles::default(), CUSTOM, &Defaults::default()), None)
}

fn row<'a>(table: &'a Table, id: &[u8; 4]) -> Row<'a> {
    table.get(Rawcode::new(id)).unwrap()
}

/// One text as editors save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}\u{ef}\u{bb}\u{bf}{text}").into(),
        marked.into(),
    ]
}

#[test]
fn a_sheet_reads_as_excel_and_libreoffice_write_it() {
    let excel = "ID;PWXL;N;E\nP;PGeneral\nP;FArial;M200\nF;P0;DG0G8;M255\nB;Y2;X3;D0 0 1 2\nF;W1 1 9\n\
        C;Y1;X1;K\"unitID\"\nC;X2;K\"HP\"\nF;P1;FG0G;X3\nC;K\"note\"\nF;SM5;Y2;X1\nC;K\"hfoo\"\n\
        C;X2;K4.2E+2;ERC[1]+\"X9;;Y9\"\nC;X3;K\"a;;b \"é\"\"\nE\n";
    let libre = "ID;PCALCOOO32\nC;X1;Y2;K\"hfoo\"\nC;X2;Y2;K1\nC;X3;Y2;K\"a;;b \"é\"\";EA1\n\
        C;X1;Y1;K\"unitID\"\nC;X2;Y1;K\"hp\"\nC;X3;Y1;K\"Note\"\nC;X2;Y2;K420\nE\n";
    for file in [excel, libre].into_iter().flat_map(encodings) {
        let objects = objects(game().with(UNITS, file));
        let footman = row(&objects.units, b"hfoo");
        assert_eq!((footman.int("HP"), footman.word("NOTE")), (Some(420), Some("a;b \"é\"")));
    }
}

/// LibreOffice Calc 7.4 wrote this file.
#[test]
fn a_real_sheet_of_libreoffice() {
    let objects = objects(game().with(UNITS, &include_bytes!("libreoffice.slk")[..]));
    let [footman, knight, number] = [b"hfoo", b"hkni", b"1234"].map(|id| row(&objects.units, id));
    assert_eq!(footman.word("scriptname"), Some("Fußsoldat 步兵"));
    assert_eq!((footman.int("sum"), footman.real("small")), (Some(840), Some(0.00001)));
    assert!(footman.flag("isbldg") && !knight.flag("isbldg"));
    assert_eq!(footman.rawcodes("abilList").count(), 2);
    let notes = [footman, knight, number].map(|row| row.word("note").unwrap());
    assert_eq!(notes, ["a;b \"q\"; c", "two\nlines", "ends\";"]);
}

#[test]
fn a_bad_sheet_is_named_with_its_line() {
    let error = |text: &str| {
        let layers = Layers { game: &[Box::new(game().with(UNITS, text))], ..Layers::default() };
        Tables::load(layers, CUSTOM, &Defaults::default()).err().unwrap().to_string()
    };
    assert_eq!(
        error("ID\nC;X99999999999;K1"),
        r"Units\UnitData.slk: line 2 has a bad cell coordinate"
    );
    assert!(error("ID\nC;X1;Y1;K\"unit").contains("cut short"));
    assert!(error("<html>").contains("not an SLK table"));
}

#[test]
fn the_tables_have_a_largest_size() {
    let sized = |size| {
        let files = MemoryFiles::default().with(r"UI\WorldEditStrings.txt", vec![0; size]);
        let game = &[Box::new(files) as _];
        Tables::load(Layers { game, ..Layers::default() }, CUSTOM, &Defaults::default())
    };
    assert!(sized(MAX_TABLES_SIZE).is_ok());
    assert!(sized(MAX_TABLES_SIZE + 1).err().unwrap().to_string().contains("limit of 64 MiB"));
}

#[test]
fn a_profile_reads_in_any_encoding() {
    let text = "// x\n[HFOO]\t\n Name =\"Fuß, 兵\"\nname=late\n//Tip=no\nTip:hd=hd\nTip=plain\n\
        Tip:melee,V1=melee\nTip:custom,V1=custom\nstray\nArt=http://a // note\n";
    for file in encodings(text) {
        let objects = objects(game().with("units/humanunitstrings.txt", file));
        let words =
            ["Name", "Tip", "Art"].map(|key| row(&objects.units, b"hfoo").word(key).unwrap());
        assert_eq!(words, ["Fuß, 兵", "custom", "http://a"]);
    }
    let objects = objects(game().with("units/humanunitstrings.txt", *b"[hfoo]\nName=\xB2\xBD"));
    assert_eq!(row(&objects.units, b"hfoo").text("Name"), Some(&b"\xB2\xBD"[..]));
}

#[test]
fn the_first_editions_columns_have_their_later_names() {
    let objects =
        objects(game().with(r"Units\AbilityData.slk", slk(&["alias|Data12|Data21", "AHbz|30|8"])));
    let blizzard = row(&objects.abilities, b"AHbz");
    assert_eq!((blizzard.int("DataB1"), blizzard.int_at("DataA", 2)), (Some(30), Some(8)));
}

#[test]
fn an_ability_has_its_codes_profile_but_not_its_requirements() {
    let objects = objects(game());
    let creep = row(&objects.abilities, b"ACbz");
    assert_eq!((creep.word("Tip"), creep.word("Requires")), (Some("one"), None));
}

#[test]
fn a_maps_changes_lie_over_the_stock_tables() {
    let files = with_all(map_files(), changes()).with("war3mapMisc.txt", "[Misc]\nPawnItemRate=1");
    let (map, tables) =
        (load(files).unwrap(), tables(game(), &game(), CUSTOM, &Defaults::default()));
    let objects = Objects::new(&tables, Some(&map));
    assert_eq!(objects.units.ids().collect::<Vec<_>>(), [b"hfoo", b"h000"].map(Rawcode::new));
    assert_eq!(row(&objects.units, b"hfoo").int("HP"), Some(999));

    let copy = row(&objects.units, b"h000");
    assert_eq!((copy.base(), copy.int("HP")), (Rawcode::new(b"hfoo"), Some(420)));
    assert_eq!(copy.word("Name"), Some("First, text"));
    assert_eq!(copy.ints("Missilespeed").collect::<Vec<_>>(), [900, 1200]);
    assert_eq!(copy.field(Rawcode::new(b"ua2z"), 0).unwrap().int(), Some(1200));
    assert_eq!(copy.field(Rawcode::new(b"xxxx"), 0).unwrap().real(), Some(0.1));

    let spell = row(&objects.abilities, b"A000");
    let levels = [0, 1, 2, 3, 4, u32::MAX].map(|level| spell.int_at("DataA", level).unwrap());
    assert_eq!(levels, [6, 6, 80, 8, 160, 8]);
    assert_eq!(spell.field(Rawcode::new(b"Hbz1"), 4).unwrap().int(), Some(160));
    assert_eq!(
        [1, 2, 3].map(|level| spell.word_at("Tip", level).unwrap()),
        ["one", "two, too", "three"]
    );

    let constants = Constants::new(&tables, Some(&map));
    assert_eq!(
        (constants.real("pawnitemrate"), constants.int("MaxHeroLevel")),
        (Some(1.0), Some(10))
    );
    assert_eq!(row(&Objects::new(&tables, None).units, b"hfoo").int("HP"), Some(420));
}

#[test]
fn a_data_set_replaces_a_file_only_within_its_layer() {
    let custom = |files: MemoryFiles| {
        files.with(r"Custom_V1\Units\UnitData.slk", slk(&["unitID|HP", "hfoo|1"]))
    };
    let life = |game, pack, set| {
        let objects = Objects::new(&tables(game, &pack, set, &Defaults::default()), None);
        row(&objects.units, b"hfoo").int("HP").unwrap()
    };
    assert_eq!(life(custom(game()), game(), CUSTOM), 1);
    assert_eq!(life(custom(game()), game(), DataSet::default()), 420);
    assert_eq!(life(game(), custom(game()), CUSTOM), 420);
    assert!(Tables::are_replaced_by(&custom(map_files()), CUSTOM));
    assert!(!Tables::are_replaced_by(&custom(map_files()), DataSet::default()));
}

#[test]
fn the_packs_text_completes_a_partial_game_but_not_a_whole_one() {
    let pack = game().with(r"Units\UnitSkinStrings.txt", "[hfoo]\nTip=newer");
    let has_tip = |game| {
        let objects = Objects::new(&tables(game, &pack, CUSTOM, &Defaults::default()), None);
        row(&objects.units, b"hfoo").get("Tip").is_some()
    };
    assert!(has_tip(MemoryFiles::default().with(UNITS, slk(&["unitID", "hfoo"]))));
    assert!(!has_tip(game()));
}

#[test]
fn defaults_speak_only_where_the_tables_cannot() {
    let mut defaults = Defaults::default();
    defaults.add(Kind::Unit, "[hfoo]\nHP=1\npathTex=a\nRequires=hbar\nOwn=2\n[hnew]\nHP=3");
    defaults.add_constants("MaxHeroLevel=1\nFoodCeiling=100");
    let read = |game| {
        let tables = tables(game, &MemoryFiles::default(), CUSTOM, &defaults);
        let (objects, constants) = (Objects::new(&tables, None), Constants::new(&tables, None));
        assert_eq!(row(&objects.units, b"hnew").int("HP"), Some(3));
        assert_eq!(constants.int("FoodCeiling"), Some(100));
        let footman = row(&objects.units, b"hfoo");
        ["HP", "pathTex", "Requires", "Own"].map(|key| footman.word(key).unwrap_or("-")).join(" ")
    };
    assert_eq!(read(MemoryFiles::default()), "1 a hbar 2");
    assert_eq!(read(game().with(r"Units\HumanUnitFunc.txt", "")), "420 - hbar 2");
    assert_eq!(read(game()), "420 - - 2");
}

/// The objects of a map with these files, over a game and some defaults.
fn optimised(map: MemoryFiles, game: MemoryFiles) -> Objects {
    let mut defaults = Defaults::default();
    defaults.add(Kind::Unit, "[hfoo]\nHP=1\nRequires=hbar\n[ogru]\nRequires=obar");
    let layers = Layers { map: Some(&map), game: &[], pack: Some(&game) };
    Objects::new(&Tables::load(layers, CUSTOM, &defaults).unwrap(), None)
}

#[test]
fn defaults_bring_back_nothing_that_a_maps_own_files_leave_out() {
    let pack = || {
        MemoryFiles::default()
            .with(UNITS, slk(&["unitID|HP", "hfoo|420", "ogru|700"]))
            .with(r"Units\HumanUnitStrings.txt", "[hfoo]\nName=Footman")
            .with(r"Units\OrcUnitStrings.txt", "[ogru]\nName=Grunt")
    };
    let own = |path, text: &str| optimised(MemoryFiles::default().with(path, text), pack());
    let requires = |objects: Objects| {
        [b"hfoo", b"ogru"].map(|id| row(&objects.units, id).get("Requires").is_some())
    };
    assert_eq!(requires(own(r"Units\HumanUnitFunc.txt", "")), [false, true]);
    assert_eq!(requires(own(r"Units\HumanUnitStrings.txt", "[hfoo]\nName=Fußsoldat")), [true; 2]);

    let twice = pack().with(r"Units\NeutralUnitStrings.txt", "[ogru]\nName=Grunt");
    let neutral = MemoryFiles::default().with(r"Units\NeutralUnitFunc.txt", "");
    assert_eq!(requires(optimised(neutral, twice)), [true; 2]);

    let thinned = own(UNITS, &slk(&["unitID|level", "hfoo|2"]));
    assert_eq!(thinned.units.ids().collect::<Vec<_>>(), [Rawcode::new(b"hfoo")]);
    assert!(thinned.units.get(Rawcode::new(b"ogru")).is_none());
    let footman = row(&thinned.units, b"hfoo");
    assert_eq!((footman.int("HP"), footman.word("Requires")), (None, Some("hbar")));
    assert_eq!(footman.int_or("HP", 9), 0);
}

#[test]
fn a_blank_number_is_zero_where_the_table_has_its_column() {
    let table = slk(&["unitID|a|b|c", "hfoo||-|2"]);
    let objects = optimised(MemoryFiles::default().with(UNITS, table), game());
    assert_eq!(
        ["a", "B", "c", "d"].map(|key| row(&objects.units, b"hfoo").int_or(key, 9)),
        [0, 0, 2, 9]
    );
}

#[test]
fn one_section_serves_the_ids_that_differ_only_in_case() {
    let map = MemoryFiles::default()
        .with(UNITS, slk(&["unitID", "h00A", "h00a"]))
        .with(r"Units\DestructableData.slk", slk(&["DestructableID", "B000"]))
        .with(r"Units\OrcUnitStrings.txt", "[B000]\nName=Gate")
        .with(
            r"Units\CampaignUnitStrings.txt",
            "[h00A]\nName=Big\nTrains=hfoo\n[h00a]\nName=Small\0\0",
        );
    let objects = optimised(map, game());
    let read = |id| ["Name", "Trains"].map(|key| row(&objects.units, id).word(key).unwrap());
    assert_eq!([read(b"h00A"), read(b"h00a")], [["Big", "hfoo"], ["Small", "hfoo"]]);
    assert_eq!(row(&objects.destructables, b"B000").word("Name"), Some("Gate"));
}
