//! From map to map, and the saves that scripts put on the disk. What scripts see is in
//! `scripts/tests/storage/saves`.

use crate::sandbox::{Sandbox, function};

const SAVE: &str = "data/Saves/zones/town.w3z.save";

/// A town that leaves for a cave after 10 s, which leads back into the town's save after 5 s.
fn two_maps() -> Sandbox {
    let sandbox = Sandbox::new();
    let back = r#"call ReloadGameCachesFromDisk()
        call BJDebugMsg("back with " + I2S(gold + GetStoredInteger(InitGameCache("c"), "m", "k")))"#;
    let town = r#"local trigger t = CreateTrigger()
        call TriggerRegisterGameEvent(t, EVENT_GAME_LOADED)
        call TriggerAddAction(t, function Back)
        call BJDebugMsg("town")
        call TriggerSleepAction(10)
        set gold = 40
        call SaveGame("Zones\\Town.w3z")
        call ChangeLevel("Maps\\Cave.w3x", false)"#;
    let cave = r#"local gamecache c = InitGameCache("c")
        call BJDebugMsg("cave")
        call StoreInteger(c, "m", "k", 2)
        call SaveGameCache(c)
        call TriggerSleepAction(5)
        call LoadGame("Zones\\Town.w3z", false)"#;
    let globals = "globals\ninteger gold = 0\nendglobals\n".to_owned();
    sandbox.write("town.j", globals + &function("Back", back) + &function("main", town));
    sandbox.write("cave.j", function("main", cave));
    sandbox
}

#[test]
fn a_run_follows_only_when_it_is_asked_to() {
    let sandbox = two_maps();
    assert_eq!(sandbox.run("run town.j").expect(0, &["next level"]).text(), "town\n");
    let ran = sandbox.run("run town.j --follow --report r.json --record g.html");
    let ran = ran.expect(0, &["going on with cave.j", "from its save at 10.1s"]);
    assert_eq!(ran.text(), "town\ncave\nback with 42\n");
    let report = sandbox.json("r.json");
    let visits = report["visits"].as_array().unwrap().iter();
    let visits = Vec::from_iter(visits.map(|it| format!("{} {}", it["map"], it["arrival"])));
    assert_eq!(visits, [r#""town.j" "start""#, r#""cave.j" "change_level""#, r#""town.j" "load""#]);
    assert!(["g.html", "g-2.html", "g-3.html"].iter().all(|page| sandbox.path(page).exists()));
}

#[test]
fn time_and_chat_run_on_from_map_to_map() {
    let sandbox = two_maps();
    let listen = r#"local trigger t = CreateTrigger()
        call TriggerRegisterPlayerChatEvent(t, Player(0), "", false)
        call TriggerAddAction(t, function Echo)"#;
    let echo = function("Echo", "call BJDebugMsg(GetEventPlayerChatString())");
    sandbox.write("echo.j", echo + &function("scenario", listen));
    let ran =
        sandbox.run("run town.j --follow --on cave=echo.j --chat 2s:0:a --chat 12s:0:b --for 13s");
    assert_eq!(ran.expect(0, &["stopped at 2.9s"]).text(), "town\ncave\nb\n");
}

#[test]
fn what_goes_wrong_on_an_earlier_map_counts() {
    let sandbox = two_maps();
    sandbox.write("bad.j", function("scenario", r#"call TestFail("no torch")"#));
    sandbox.run("run town.j --follow --on Cave=bad.j --report r.json").expect(1, &["no torch"]);
    assert_eq!(sandbox.json("r.json")["failures"][0]["message"], "no torch");
    sandbox.run("run town.j --follow --on Cove=bad.j").expect(2, &["there is no map Cove"]);
    std::fs::remove_file(sandbox.path("cave.j")).unwrap();
    sandbox.run("run town.j --follow --report r.json").expect(2, &[r"no map Maps\Cave.w3x"]);
    assert_eq!(sandbox.json("r.json")["file_errors"].as_array().unwrap().len(), 1);
}

#[test]
fn a_name_leads_to_no_map_outside_the_folder() {
    let sandbox = two_maps();
    sandbox.write("in/main.j", function("main", r#"call ChangeLevel("..\\cave.j", false)"#));
    sandbox.run("run in/main.j --follow").expect(2, &["there is no map"]);
}

#[test]
fn a_map_that_restarts_for_ever_is_stopped() {
    let sandbox = Sandbox::new();
    sandbox.main("", "call RestartGame(false)");
    sandbox.run("run main.j --follow").expect(1, &["with no time passing"]);
}

#[test]
fn separate_runs_with_other_scenarios_go_on_from_a_save() {
    let sandbox = two_maps();
    let tick = function("Tick", r#"call BJDebugMsg("tick")"#);
    let timer = r#"call TimerStart(CreateTimer(), 11, false, function Tick)
        call TriggerSleepAction(12)
        call BJDebugMsg("woke")"#;
    sandbox.write("first.j", tick + &function("scenario", timer));
    sandbox.write("last.j", function("scenario", r#"call BJDebugMsg("gold " + I2S(gold))"#));
    sandbox.run("run town.j --data-dir data --with first.j").expect(0, &[]);
    sandbox.run("run cave.j --data-dir data").expect(0, &["the next run of town.j"]);
    let ran = sandbox.run("run town.j --data-dir data --with last.j");
    assert_eq!(ran.expect(0, &["going on from"]).text(), "back with 42\ngold 40\ntick\nwoke\n");
    assert_eq!(sandbox.run("run town.j --data-dir data --for 1s").text(), "town\n");
    let ran = sandbox.run(&format!("run town.j --data-dir data --load {SAVE}"));
    assert_eq!(ran.expect(0, &[]).text(), "back with 42\ntick\nwoke\n");
}

#[test]
fn a_save_of_a_map_that_has_changed_is_refused() {
    let sandbox = two_maps();
    sandbox.run("run town.j --data-dir data").expect(0, &[]);
    sandbox.write("town.j", function("main", ""));
    sandbox.run("run cave.j --data-dir data --follow").expect(2, &["town.j has changed"]);
}

#[test]
fn a_damaged_save_is_never_replaced_or_removed() {
    let sandbox = two_maps();
    sandbox.run("run town.j --data-dir data").expect(0, &[]);
    let sound = sandbox.read(SAVE);
    let damaged = &sound[..sound.len() - 3];
    let tidy = r#"call TestAssert(not RenameSaveDirectory("Zones", "Old"), "renamed")
        call TestAssert(not RemoveSaveDirectory("Zones"), "removed")"#;
    sandbox.write(SAVE, damaged).main("", tidy);
    for map in ["town.j", "cave.j", "cave.j --follow", "main.j"] {
        let ran = sandbox.run(&format!("run {map} --data-dir data"));
        assert!(!ran.expect(2, &["it is damaged", "left as it is"]).err.contains("assertion"));
        assert_eq!(sandbox.read(SAVE), damaged);
    }
}

#[test]
fn a_folder_of_saves_is_renamed_on_the_disk_and_other_files_stay() {
    let sandbox = two_maps();
    sandbox.run("run town.j --data-dir data").expect(0, &[]);
    let save = sandbox.read(SAVE);
    sandbox.write("data/Saves/zones/notes.txt", "mine");
    sandbox.main("", r#"call TestAssert(RenameSaveDirectory("ZONES", "a?\\b"), "not renamed")"#);
    sandbox.run("run main.j --data-dir data").expect(0, &[]);
    assert_eq!(sandbox.read("data/Saves/a%3f/b/town.w3z.save"), save);
    assert!(!sandbox.path(SAVE).exists() && sandbox.path("data/Saves/zones/notes.txt").exists());
    sandbox.main("", r#"call TestAssert(RemoveSaveDirectory("a?"), "not removed")"#);
    sandbox.run("run main.j --data-dir data").expect(0, &[]);
    assert!(!sandbox.path("data/Saves/a%3f").exists());
}

#[test]
fn tests_write_saves_only_with_keep_data() {
    let sandbox = Sandbox::new();
    let body = r#"call TestAssert(not SaveGameExists("Zones\\Town.w3z"), "another's save")
        call SaveGame("Zones\\Town.w3z")"#;
    sandbox.write("a.test.j", function("test_one", body) + &function("test_two", body));
    sandbox.run("test --data-dir data").expect(0, &[]);
    assert!(!sandbox.path("data").exists());
    sandbox.run("test --data-dir data --keep-data").expect(0, &[]);
    assert!(sandbox.read(SAVE).starts_with(b"jassrun save "));
}

#[test]
fn a_test_passes_only_if_it_gets_where_it_meant_to() {
    let sandbox = two_maps();
    let leave = r#"call ChangeLevel("Cave.w3x", false)"#;
    let cases = [
        ("Fine", "", "the map was not left"),
        ("Fine", "call EndGame(false)", "no next map or save"),
        ("Nowhere", leave, "names `Nowhere`"),
        ("Failing", leave, "on cave.j"),
        ("Slow", leave, "did not finish"),
    ];
    let later = function("Fine", "")
        + &function("Failing", r#"call TestFail("dark")"#)
        + &function("Slow", "call TriggerSleepAction(100)");
    for (next, then, why) in cases {
        let body =
            format!("call TriggerSleepAction(30)\ncall TestContinueWith(\"{next}\")\n{then}");
        sandbox.write("a.test.j", later.clone() + &function("test_it", &body));
        let ran = sandbox.run("test").expect(1, &[]);
        assert!(ran.text().contains(why), "{}", ran.text());
    }
}

#[test]
fn mocks_and_a_label_go_with_a_test_to_the_next_map() {
    let sandbox = two_maps();
    let leave = r#"call ChangeLevel("Cave.w3x", false)"#;
    let file = [
        "function mock_I2S takes integer n returns string\nreturn \"mock\"\nendfunction\n".into(),
        function("There", "call TestLabel(I2S(1))"),
        function("test_it", &format!("call TestContinueWith(\"There\")\n{leave}")),
    ];
    let ran = sandbox.write("a.test.j", file.concat()).run("test").expect(0, &[]);
    assert!(ran.text().contains("test_it[mock] ... ok"), "{}", ran.text());
}

#[test]
fn a_case_shows_the_texts_of_every_map() {
    let sandbox = two_maps();
    sandbox.write("town.expected", "town\ncave\nback with 42\n");
    sandbox.run("test town.j").expect(1, &[]);
    sandbox.run("test town.j --follow").expect(0, &[]);
}

#[test]
fn a_loose_script_in_any_language_stands_for_a_map() {
    let sandbox = two_maps();
    std::fs::remove_file(sandbox.path("cave.j")).unwrap();
    sandbox.write("Cave.lua", "function main() print('cave of Lua') end");
    assert_eq!(sandbox.run("run town.j --follow").expect(0, &[]).text(), "town\ncave of Lua\n");
}
