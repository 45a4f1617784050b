//! Files as people really have them give the ordinary result, or a message that says what to do.
//! `formats` tests the same of archives and tables.

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, stock_pack};

const SCRIPT: &str = "// A comment\nfunction main takes nothing returns nothing\n\
    call BJDebugMsg(\"é 世\")\nendfunction\n";

/// `text` as editors save it.
fn saved(text: &str) -> [Vec<u8>; 7] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\n").into(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[test]
fn a_case_and_its_settings_pass_however_an_editor_saved_them() {
    let ai = "// A comment\nfunction main takes nothing returns nothing\n\
        call DisplayTextToPlayer(Player(0), 0, 0, \"from the AI\")\nendfunction\n";
    let start = "// A comment\nfunction scenario takes nothing returns nothing\n\
        call StartCampaignAI(Player(1), \"SCRIPTS\\\\own.AI\")\nendfunction\n";
    let files = [
        ("case.j", SCRIPT),
        ("case.expected", "é 世\nfrom the AI\n"),
        ("jassrun.toml", "# A comment\nwith = 'more\\start.j'\ngame = 'game'\nfor = '1s'\n"),
        ("more/start.j", start),
        ("game/Scripts/Own.ai", ai),
    ];
    let sandbox = Sandbox::new();
    for way in 0..saved("").len() {
        files.iter().for_each(|(name, text)| _ = sandbox.write(name, &saved(text)[way]));
        let ran = sandbox.run("test .");
        assert_eq!(ran.code, 0, "way {way}: {}{}", ran.text(), ran.err);
    }
}

#[test]
fn every_letter_of_a_legacy_code_page_passes_through() {
    let letters = Vec::from_iter(0x80..=0xFF_u8);
    let parts: Vec<_> = SCRIPT.split("é 世").map(str::as_bytes).collect();
    let sandbox = Sandbox::new();
    sandbox.write("a.j", [b"//", &letters[..], parts[0], &letters, parts[1]].concat());
    assert_eq!(sandbox.run("run a.j").expect(0, &[]).out, [&letters[..], b"\n"].concat());
    sandbox.run("check a.j").expect(1, &["error", "0xFF", "UTF-8"]);
    sandbox.run("check a.j --strict").expect(1, &["0xFF"]);
}

#[test]
fn paths_may_have_spaces_brackets_and_chinese() {
    let sandbox = Sandbox::new();
    let [script, save] = ["地图 (2) [v1]/主 脚本.J", "地图 (2) [v1]/存档 {1}.save"];
    let ran = Ran::of(sandbox.write(script, SCRIPT).command("run").args([script, "--save", save]));
    assert_eq!(ran.expect(0, &[]).text(), "é 世\n");
    Ran::of(sandbox.command("run").args([script, "--load", save])).expect(0, &[]);
}

#[test]
fn what_we_do_not_run_is_named_with_what_to_do() {
    let sandbox = Sandbox::new();
    sandbox
        .write("lua.j", "function main()\n  print('hello')\nend\n")
        .write("Saga.w3n/war3campaign.w3f", "")
        .write("Warcraft/.build.info", "")
        .write("empty.w3x", "")
        .write("Spell.wurst", "package Spell\n")
        .write("maps.zip", b"PK\x03\x04\x14\0")
        .write("page.w3x", "<!DOCTYPE html>")
        .write("pointer.w3x", "version https://git-lfs.github.com/spec/v1\n")
        .write("sjis.j", b"globals\nstring s = \"\x95\\\x8e\xa6\"\nendglobals\n")
        .main("", "");
    for (arguments, code, phrases) in [
        ("lua.j", 1, ["Lua", "ends in .lua"]),
        ("Saga.w3n", 2, ["war3campaign.w3f", "ends too soon"]),
        ("main.j --game Warcraft", 2, ["Battle.net install", "Scan and Repair"]),
        ("empty.w3x", 2, ["empty.w3x is empty", "again"]),
        ("Spell.wurst", 1, ["Wurst", "build the project"]),
        ("maps.zip", 2, ["a zip", "unpack it"]),
        ("page.w3x", 2, ["a web page", "download"]),
        ("pointer.w3x", 2, ["Git LFS", "git lfs pull"]),
        ("sjis.j", 1, ["Shift-JIS", "UTF-8"]),
    ] {
        for command in ["run", "check"] {
            let ran = sandbox.run(&format!("{command} {arguments}")).expect(code, &phrases);
            assert_eq!(ran.err.matches("error:").count(), 1, "{}", ran.err);
        }
    }
}

#[test]
fn a_map_keeps_the_names_that_a_later_patch_took() {
    let (Some(map), Some(_)) = (corpus("maps/melee/(2)EchoIsles.w3x"), stock_pack()) else {
        return;
    };
    let (map, sandbox) = (jassrun::files::open_map(&map).unwrap(), Sandbox::new());
    for name in ["war3map.w3i", "war3map.w3e"] {
        sandbox.write(name, map.files.read(name).unwrap().unwrap());
    }
    let own = "globals\ninteger movetype = 7\nendglobals\n\
        function MathRound takes nothing returns integer\nreturn movetype\nendfunction\n";
    sandbox.main(own, "call BJDebugMsg(I2S(MathRound()))");
    sandbox.copy(&sandbox.path("main.j"), "war3map.j");
    let run = |arguments: &str| {
        Ran::of(crate::support::jassrun().current_dir(sandbox.path("")).args(arguments.split(' ')))
    };
    assert_eq!(run("run . --for 0s").expect(0, &[]).text(), "7\n");
    run("check .").expect(0, &["`MathRound` is already declared", "0 errors, 2 warnings"]);
    run("check . --strict").expect(1, &["already declared"]);
    run("check main.j").expect(1, &["already declared"]);
}

#[test]
fn damage_that_the_game_plays_through_is_told() {
    let (Some(map), Some(_)) = (corpus("maps/melee/(2)EchoIsles.w3x"), stock_pack()) else {
        return;
    };
    let (map, sandbox) = (jassrun::files::open_map(&map).unwrap(), Sandbox::new());
    let file = |name| map.files.read(name).unwrap().unwrap();
    let info = file("war3map.w3i");
    sandbox
        .write("WAR3MAP.W3I", &info[..info.len() - 2])
        .write("war3map.w3e", file("war3map.w3e"))
        .write(r"Scripts\war3map.j", &map.script)
        .write("war3map.wts", "junk")
        .write("war3map.w3r", "junk");
    let run = |arguments: &[&str]| {
        Ran::of(crate::support::jassrun().args(arguments).arg(sandbox.path("")))
    };
    let told = ["war3map.w3i: the file ends too soon", "war3map.wts: line 1"];
    run(&["run", "--for", "0s"]).expect(0, &told);
    run(&["check"]).expect(0, &told).expect(0, &["war3map.w3r: the file ends too soon"]);
}
