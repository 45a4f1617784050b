//! Battle.net installs, `--game auto`, `jassrun game` and its exports.

use std::fs;
use std::io::Cursor;

use crate::installer::Installer;
use crate::mpq;
use crate::samples::{bytes, footprint, slk};
use crate::sandbox::{Ran, Sandbox, function};
use crate::support::{corpus, files_in, fixture, jassrun, stock_pack};

/// It shows something of each kind of file that is read from a game.
const MAIN: &str = r#"
    local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call Say(GetUnitName(u) + " " + I2S(R2I(GetUnitState(u, UNIT_STATE_MAX_LIFE))))
    call Say(GetLocalizedString("GOLD"))
    call Say(I2S(GetSoundFileDuration("Sound\\Bell.mp3")) + " " + I2S(GetSoundFileDuration("Sound\\None.wav")))
    call CreateUnit(Player(0), 'hhou', 512, 512, 0)
    call StartCampaignAI(Player(0), "h99_red.ai")
    call TriggerSleepAction(GetSoundFileDuration("Sound\\Bell.mp3") / 1000.)
"#;

const SAY: &str = "function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction\n";

fn wav(millis: i32) -> Vec<u8> {
    let format = bytes![b"fmt ", 16, b"\x01\0\x01\0", 1000, 1000, b"\x01\0\x08\0"];
    bytes![b"RIFF", millis + 36, b"WAVE", format, b"data", millis, vec![0; millis as usize]]
}

fn units(life: u32) -> String {
    let footman = format!("hfoo|{life}||0");
    slk(&["unitID|HP|pathTex|isbldg", &footman, r"hhou|500|Art\Farm.tga|1"])
}

fn german() -> Installer {
    let ai = function("main", r#"call DisplayTextToPlayer(Player(0), 0, 0, "marching")"#);
    let strings = "[hfoo]\nName=Soldat\n";
    let words = r#"StringList { GOLD "Golderz", }"#;
    Installer { locale: Some("deDE"), absent: vec!["enUS"], has_tree: true, ..Default::default() }
        .with("War3.w3mod:Scripts/Blizzard.j", SAY)
        .with("War3.w3mod:Scripts/h99_red.ai", ai)
        .with("War3.w3mod:Units/UnitData.slk", units(111))
        .with("War3.w3mod:_Balance/Custom_V1.w3mod:Units/UnitData.slk", units(222))
        .with("War3.w3mod:_HD.w3mod:Units/UnitData.slk", units(333))
        .with("War3.w3mod:Art/Farm.tga", footprint())
        .with("War3.w3mod:PathTextures/Unused.tga", footprint())
        .with("War3.w3mod:Sound/Noise.wav", "not a sound")
        .with("War3.w3mod:Units/Human/Footman/Footman.mdx", "art")
        .with("War3.w3mod:Sound/Interface/MouseClick1.flac", wav(10))
        .with("War3.w3mod:_Locales/deDE.w3mod:Sound/Bell.ogg", wav(1234))
        .with("War3.w3mod:_Locales/deDE.w3mod:Units/HumanUnitStrings.txt", strings)
        .with("War3.w3mod:_Locales/deDE.w3mod:UI/FrameDef/GlobalStrings.fdf", words)
        .with("War3.w3mod:_Locales/enUS.w3mod:Units/HumanUnitStrings.txt", "[hfoo]\nName=Footman")
}

/// With `main.j`, a custom map of the same script, and the game installed in `folder`.
fn with_install(folder: &str, install: &Installer) -> Sandbox {
    let sandbox = Sandbox::new();
    for (path, bytes) in install.write() {
        sandbox.write(&format!("{folder}/{path}"), bytes);
    }
    let config = "call SetPlayerController(Player(0), MAP_CONTROL_USER)";
    let script = function("config", config) + &function("main", MAIN);
    sandbox.main("", MAIN).write("map.w3x", mpq::map(&[("war3map.j", script.as_bytes())]));
    sandbox
}

/// The texts and the state hash of a run.
fn play(sandbox: &Sandbox, arguments: &str) -> (String, String) {
    let ran = sandbox.run(&format!("run {arguments} --for 5s --report report.json")).expect(0, &[]);
    (ran.text().to_owned(), sandbox.json("report.json")["state_hash"].to_string())
}

#[test]
fn an_install_gives_its_language_its_data_sets_and_its_scripts_and_is_left_as_it_is() {
    for has_tree in [false, true] {
        let install = Installer { has_tree, ..german() };
        let sandbox = with_install("WC3", &install);
        let rest = "Golderz\n1234 0\nmarching\n";
        assert_eq!(play(&sandbox, "main.j --game WC3").0, format!("Soldat 111\n{rest}"));
        assert_eq!(play(&sandbox, "map.w3x --game WC3").0, format!("Soldat 222\n{rest}"));
        let written = install.write();
        assert!(written.iter().all(|(path, bytes)| sandbox.read(&format!("WC3/{path}")) == *bytes));
        assert_eq!(files_in(&sandbox.path("WC3"), "idx").len(), 32);
    }
}

#[test]
fn a_folder_of_programs_stands_for_its_product() {
    let sandbox = with_install("WC3", &german());
    sandbox.write("WC3/_retail_/.flavor.info", "Product Flavor!STRING:0\r\nw3\r\n");
    sandbox.write("WC3/_ptr_/.flavor.info", "Product Flavor!STRING:0\nw3t\n");
    assert_eq!(play(&sandbox, "main.j --game WC3/_retail_"), play(&sandbox, "main.j --game WC3"));
    sandbox.run("run main.j --game WC3/_ptr_").expect(2, &["no build of w3t is active"]);
}

#[test]
fn every_command_refuses_a_half_updated_install() {
    let sandbox = with_install("WC3", &Installer { absent: vec!["Custom_V1"], ..german() });
    for command in ["run map.w3x", "objects map.w3x", "game", "game export game.zip"] {
        let phrases = ["unitdata.slk: it has not been downloaded", "Scan and Repair"];
        let mut ran = sandbox.run(&format!("{command} --game WC3"));
        ran.err = ran.err.replace("UnitData", "unitdata");
        ran.expect(2, &phrases);
    }
    assert!(!sandbox.path("game.zip").exists());
}

#[test]
fn an_export_plays_as_its_source_and_keeps_its_layers_apart() {
    let sandbox = with_install("WC3", &german());
    // This base file must still beat the install's file for the map's data set.
    sandbox.write("mine/Units/UnitData.slk", units(444));
    for (game, life) in [("--game WC3", "222"), ("--game mine --game WC3", "444")] {
        sandbox
            .run(&format!("game export game.zip {game}"))
            .expect(0, &["lengths of 2 sounds", "1 sound cannot"]);
        let zip = sandbox.read("game.zip");
        let mut archive = zip::ZipArchive::new(Cursor::new(&zip)).unwrap();
        archive.extract(sandbox.path(life)).unwrap();
        for target in ["main.j", "map.w3x"] {
            let own = play(&sandbox, &format!("{target} {game} --save game.save"));
            assert!(target == "main.j" || own.0.contains(life), "{own:?}");
            assert_eq!(play(&sandbox, &format!("{target} --game game.zip")), own);
            assert_eq!(play(&sandbox, &format!("{target} --game {life}")), own);
            sandbox.run(&format!("run {target} --game game.zip --load game.save")).expect(0, &[]);
        }
        sandbox.run("game export again.zip --game game.zip").expect(0, &[]);
        assert!(sandbox.read("again.zip") == zip);
    }
    let kept = |end| files_in(&sandbox.path("222"), end).len();
    assert_eq!(["slk", "tga", "ai", "mdx", "ogg"].map(kept), [2, 2, 1, 0, 0]);
}

#[test]
fn an_export_of_archives_has_what_they_list_and_what_has_a_known_name() {
    let (sandbox, table) = (Sandbox::new(), units(1));
    let files =
        [(r"Units\UnitData.slk", table.as_bytes()), (r"Scripts\orc.ai", b""), ("own.ai", b"")];
    sandbox.write("old/War3.mpq", mpq::archive(&files));
    sandbox.run("game export game.zip --game old").expect(0, &["has no list", "wrote 2 files"]);
    let list = ("(listfile)", &b"own.ai\r\ngone.ai\r\n..\\up.ai\r\n"[..]);
    sandbox.write("old/War3Patch.mpq", mpq::archive(&[list, (r"..\up.ai", b"")]));
    let ran = sandbox.run("game export game.zip --game old").expect(0, &["wrote 3 files"]);
    assert!(!ran.err.contains("no list"), "{}", ran.err);
}

#[test]
fn an_export_loses_no_file_and_a_damaged_one_is_refused() {
    let sandbox = with_install("WC3", &german());
    sandbox.run("game export game.zip").expect(2, &["no game to export", "--game auto"]);
    sandbox.run("game export map.w3x --game WC3").expect(2, &["is not an export"]);
    sandbox.run("game export game.zip --game WC3").expect(0, &["Blizzard's files"]);
    sandbox.run("game export game.zip --game game.zip").expect(2, &["an input"]);

    let zip = sandbox.read("game.zip");
    let place = |name: &str| memchr::memmem::find(&zip, name.as_bytes()).unwrap();
    let renamed = |name: &str| {
        let mut zip = zip.clone();
        for at in Vec::from_iter(memchr::memmem::find_iter(&zip, name)) {
            zip[at] = b'_';
        }
        zip
    };
    let mut flipped = zip.clone();
    flipped[place("1/units/unitdata.slk") + 30] ^= 1;
    for (bytes, phrase) in [
        (zip[..zip.len() / 2].to_vec(), "it is damaged"),
        (flipped, "1/units/unitdata.slk in bad.zip"),
        (renamed("1/units/unitdata.slk"), "it is missing"),
        (renamed("jassrun-game.json"), "it has no jassrun-game.json"),
    ] {
        sandbox
            .write("bad.zip", bytes)
            .run("run main.j --game bad.zip")
            .expect(2, &[phrase, "export"]);
    }
    sandbox.write("later/jassrun-game.json", r#"{ "format": 2 }"#);
    sandbox.run("run main.j --game later").expect(2, &["of format 2"]);
}

#[test]
fn auto_finds_the_install_wherever_a_game_is_named() {
    let sandbox = with_install("wine/drive_c/Program Files/Warcraft III", &german());
    // What is left of an earlier install is passed over, and so is a folder that only has the name.
    sandbox.write("wine/drive_c/Program Files (x86)/Warcraft III/Maps/a.w3x", "");
    sandbox.write("auto/notes.txt", "").write("tests/jassrun.toml", r#"game = "auto""#);
    sandbox.write("tests/a.test.j", function("test_it", r#"call Say("found")"#));
    let run = |arguments: &str, variable: &str| {
        let mut command = sandbox.command(arguments);
        command.env("WINEPREFIX", sandbox.path("wine")).env("JASSRUN_GAME", variable);
        Ran::of(&mut command).expect(0, &[]).text().to_owned()
    };
    assert!(run("run main.j --game auto", "").starts_with("Soldat"));
    assert!(run("run main.j", "auto").starts_with("Soldat"));
    assert!(run("test tests --nocapture", "").contains("found"));
    run("init map.w3x --game auto", "");
    assert!(sandbox.read_text("jassrun.toml").contains(r#"game = ["auto"]"#));

    sandbox.write("auto/Scripts/human.ai", "");
    assert!(run("game --game auto", "").contains("auto: folder"));
}

/// Elsewhere, the machine's own install would be found.
#[cfg(target_os = "linux")]
#[test]
fn auto_looks_in_the_usual_prefixes_of_wine() {
    let sandbox = with_install("a/Games/bnet/drive_c/Program Files (x86)/Warcraft III", &german());
    sandbox
        .write("b/.wine/drive_c/Program Files/Warcraft III/war3.mpq", mpq::archive(&[("a", b"")]));
    let at_home = |home: &str| {
        let mut command = sandbox.command("game --game auto");
        Ran::of(command.env_clear().env("HOME", sandbox.path(home)))
    };
    assert!(at_home("a").expect(0, &[]).text().contains("Warcraft III: Battle.net install"));
    assert!(at_home("b").expect(0, &[]).text().contains("Warcraft III: classic install"));
    at_home("c").expect(2, &["finds no install", "--game PATH"]);
}

#[test]
fn game_tells_the_layers_and_what_is_missing() {
    let sandbox = with_install("WC3", &german());
    sandbox.write("mine/Scripts/orc.ai", "");
    let ran = sandbox.run("game --game mine --game WC3").expect(0, &[]);
    let lines = Vec::from_iter(
        ran.text().lines().map(|it| Vec::from_iter(it.split_whitespace()).join(" ")),
    );
    for line in [
        "mine: folder",
        "WC3: Battle.net install, 2.0.4.23556, deDE",
        "Blizzard.j WC3",
        "data set Custom_V1 WC3",
        "data set Melee_V0 missing: built-in defaults stand in",
        "melee AI mine, without human.ai, undead.ai, elf.ai: jassrun's own melee AI plays",
        "other AI scripts WC3",
        "sounds WC3",
    ] {
        assert!(lines.contains(&line.to_owned()), "no {line:?} in:\n{}", ran.text());
    }
    sandbox.run("game export game.zip --game WC3").expect(0, &[]);
    let ran = sandbox.run("game --json --game game.zip").expect(0, &[]);
    let json: serde_json::Value = serde_json::from_slice(&ran.out).unwrap();
    let layer = serde_json::json!({
        "name": "game.zip", "kind": "battle_net", "version": "2.0.4.23556", "locale": "deDE", "exported": true
    });
    assert_eq!(json["layers"], serde_json::json!([layer]));
    assert_eq!(json["parts"][0]["missing"][0], "common.j");
}

#[test]
fn real_tables_play_the_same_from_an_install_and_from_an_export() {
    let (Some(game), Some(maps), Some(_)) = (corpus("game"), corpus("maps"), stock_pack()) else {
        return;
    };
    let sandbox = Sandbox::new();
    let hash = |game: &std::path::Path, map: &str| {
        let mut run = jassrun();
        run.args(["run", "--for", "20s", "--game"]).arg(game);
        Ran::of(run.arg(maps.join(map)).arg("--report").arg(sandbox.path("report.json")));
        let report = sandbox.json("report.json");
        fs::remove_file(sandbox.path("report.json")).unwrap();
        report["state_hash"].as_str().filter(|it| !it.is_empty()).unwrap().to_owned()
    };
    let (melee, mission) = ("melee/(2)EchoIsles.w3x", "campaign/Human01.w3m");
    assert_eq!(hash(&game.join("casc"), melee), hash(&game.join("1.32.10"), melee));

    let (source, export) = (game.join("1.30.4"), sandbox.path("game.zip"));
    Ran::of(jassrun().args(["game", "export"]).arg(&export).arg("--game").arg(&source))
        .expect(0, &[]);
    assert_eq!(hash(&export, mission), hash(&source, mission));
    assert_ne!(hash(&export, melee), hash(&game.join("casc"), melee));
}

#[test]
fn an_export_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.copy(&fixture("format_1_game.zip"), "game.zip");
    sandbox.write("main.j", function("main", "call StartCampaignAI(Player(1), \"greeter.ai\")"));
    let run = "run main.j --game game.zip --player 0=human --player 1=orc:ai --for 2s";
    assert_eq!(sandbox.run(run).expect(0, &[]).text(), "the exported AI runs\n");
    sandbox.run("game export again.zip --game game.zip").expect(0, &["wrote 2 files"]);
}
