//! `run`, `check`, `audit` and `natives` as users' scripts rely on them: output, exit codes, JSON.

use std::path::Path;

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, function};
use crate::support::{corpus, jassrun, stock_pack};

const ECHO_ISLES: &str = "maps/melee/(2)EchoIsles.w3x";

#[test]
fn the_main_job_leaves_a_haunted_and_an_entangled_mine() {
    let (Some(map), Some(_)) = (corpus(ECHO_ISLES), stock_pack()) else { return };
    let sandbox = Sandbox::new();
    let run = |seed: &str| {
        let options =
            "--fetch-stock --player 0=undead --player 1=nightelf --for 5m --strict --report";
        let mut command = jassrun();
        command.arg("run").arg(&map).args(options.split(' ')).arg(sandbox.path("report.json"));
        Ran::of(command.args(["--seed", seed])).expect(0, &["stopped at 5m"]);
        sandbox.json("report.json")
    };
    let report = run("1");
    assert_eq!((&report["ended"], &report["game_time"]), (&json!("time"), &json!(300.0)));
    assert_eq!(
        report["players"],
        json!([
            { "id": 0, "race": "undead", "controller": "user", "result": null, "gold": 500,
              "lumber": 150, "food_used": 5, "food_cap": 10,
              "units": { "uaco": 3, "ugho": 1, "ugol": 1, "unpl": 1 } },
            { "id": 1, "race": "nightelf", "controller": "user", "result": null, "gold": 500,
              "lumber": 150, "food_used": 5, "food_cap": 10,
              "units": { "egol": 1, "etol": 1, "ewsp": 5 } },
        ])
    );
    assert_eq!(run("1")["state_hash"], report["state_hash"]);
    assert_ne!(run("2")["state_hash"], report["state_hash"]);
}

#[test]
fn the_readme_example_needs_no_game() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/examples/two_mines.j");
    let sandbox = Sandbox::new();
    let ran =
        sandbox.copy(&example, "a.j").run("run a.j --player 0=undead --player 1=nightelf --strict");
    assert_eq!(ran.expect(0, &[]).out, std::fs::read(example.with_extension("expected")).unwrap());
}

#[test]
fn the_benchmark_programs_give_their_checksums() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/programs");
    for line in std::fs::read_to_string(folder.join("checksums.txt")).unwrap().lines() {
        let (name, checksum) = line.split_once(' ').unwrap();
        let sandbox = Sandbox::new();
        sandbox.copy(&folder.join(name).with_extension("j"), "a.j");
        let ran = sandbox.run("run a.j --op-limit 1000000000000 --strict").expect(0, &[]);
        assert_eq!(ran.text().trim_end(), checksum, "{name}");
    }
}

#[test]
fn an_abort_is_reported_with_its_stack_and_fails_only_a_strict_run() {
    let sandbox = Sandbox::new();
    sandbox.main(
        "function Divide takes integer n returns integer\nreturn 1 / n\nendfunction\n\
         function Tick takes nothing returns nothing\ncall Divide(0)\nendfunction\n",
        "call TimerStart(CreateTimer(), 2.5, true, function Tick)\ncall BJDebugMsg(\"on\")",
    );
    let stack = "division by zero\n    at Divide (main.j:2)\n    at Tick (main.j:5)";
    let ran = sandbox.run("run main.j --for 10s --report r.json").expect(0, &["warning", stack]);
    assert_eq!(ran.text(), "on\n");
    assert_eq!(
        sandbox.json("r.json")["faults"],
        json!([{ "kind": "division_by_zero", "message": "division by zero", "count": 4, "time": 2.5,
                 "start": false,
                 "stack": [{ "function": "Divide", "file": "main.j", "line": 2 },
                           { "function": "Tick", "file": "main.j", "line": 5 }] }])
    );
    sandbox.run("run main.j --strict").expect(1, &["error", stack]);
}

#[test]
fn an_unimplemented_native_makes_a_run_inconclusive() {
    let sandbox = Sandbox::new();
    sandbox.main("native Novel takes nothing returns integer\n", "call Novel()\ncall Novel()");
    sandbox.run("run main.j --report r.json").expect(3, &["native Novel (2 times)"]);
    let report = sandbox.json("r.json");
    assert_eq!(report["unimplemented"], json!([{ "kind": "native", "name": "Novel", "count": 2 }]));
    assert_eq!((&report["ended"], &report["game_time"]), (&json!("idle"), &json!(0.0)));
    sandbox.run("run main.j --save s").expect(3, &[]);
    sandbox.run("run main.j --load s").expect(3, &["native Novel"]);
}

#[test]
fn a_unit_type_that_only_the_game_has_is_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.main("", "call CreateUnit(Player(0), 'Hblm', 0, 0, 0)");
    sandbox.run("run main.j --strict").expect(3, &["'Hblm'", "--fetch-stock"]);
}

#[test]
fn a_native_that_is_declared_otherwise_is_not_called() {
    let sandbox = Sandbox::new();
    sandbox.main("native UnitAlive takes integer id returns string\n", "call UnitAlive(1)");
    sandbox.run("run main.j --strict").expect(3, &["native UnitAlive"]);
}

#[test]
fn scenario_chat_and_the_local_player() {
    let sandbox = Sandbox::new();
    sandbox.main(
        "globals\ninteger set_in_main = 0\nendglobals\n\
         function Echo takes nothing returns nothing\n\
         call DisplayTextToPlayer(Player(1), 0, 0, GetEventPlayerChatString())\nendfunction\n",
        "local trigger t = CreateTrigger()\ncall TriggerAddAction(t, function Echo)\n\
         call TriggerRegisterPlayerChatEvent(t, Player(0), \"-say\", false)\nset set_in_main = 7",
    );
    sandbox.write(
        "with.j",
        "function scenario takes nothing returns nothing\ncall TestEqualInt(set_in_main, 7)\n\
         call TriggerSleepAction(2)\ncall TestChat(Player(0), \"-say two\")\n\
         call TriggerSleepAction(2)\ncall EndGame(false)\nendfunction\n",
    );
    let command =
        "run main.j --with with.j --chat 1s:0:-say:one --chat 1s:0:other --chat 9s:0:-say";
    assert_eq!(sandbox.run(command).expect(0, &["game over at 4.2s"]).text(), "");
    assert_eq!(sandbox.run(&format!("{command} --local 1")).text(), "-say:one\n-say two\n");
}

#[test]
fn a_failed_assertion_fails_any_run() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .main("", "call TestEqualInt(1, 2)\ncall BJDebugMsg(\"not shown\")")
        .run("run main.j");
    assert_eq!(ran.expect(1, &["expected 2, got 1", "main.j:2"]).text(), "");
}

#[test]
fn texts_are_printed_as_their_bytes() {
    let sandbox = Sandbox::new();
    let script =
        b"function main takes nothing returns nothing\ncall BJDebugMsg(\"caf\xe9\")\nendfunction";
    assert_eq!(sandbox.write("main.j", script).run("run main.j").out, b"caf\xe9\n");
}

#[test]
fn a_library_from_before_1_29_has_its_own_limits_and_the_test_natives_that_fit() {
    let sandbox = Sandbox::new();
    sandbox
        .write("game/Scripts/common.j", "type player extends handle\ntype unit extends handle\n");
    sandbox.write("game/Scripts/Blizzard.j", "").main(
        "globals\ninteger array numbers\ninteger passes = 0\nendglobals\n",
        "set numbers[8191] = 1\nset numbers[8192] = 1\n\
         call TestEqualInt(numbers[8191] + numbers[8192], 1)\n\
         loop\nset passes = passes + 1\ncall TestAssert(passes < 30000, \"ran on\")\nendloop",
    );
    sandbox.run("run main.j --game game").expect(1, &["op limit"]);
}

#[test]
fn bad_input_gets_one_message_and_its_exit_code() {
    let sandbox = Sandbox::new();
    sandbox.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").write("text.w3x", "hello");
    sandbox.write("folder/readme.txt", "").main("", "set nothing_such = 1\ncall PolledWait(1)");
    for (arguments, code, phrase) in [
        ("run missing.w3x", 2, "cannot read missing.w3x"),
        ("run missing.j", 2, "cannot read missing.j"),
        ("run text.w3x", 2, "text.w3x"),
        ("run picture.png", 2, "neither a JASS script nor a map"),
        ("run folder", 2, "war3map"),
        ("run text.w3x main.j", 2, "--with"),
        ("run main.j --game folder", 2, "no game data"),
        ("run main.j --for soon", 2, "90s"),
        ("run main.j --player 0=naga", 2, "nightelf"),
        ("audit folder", 2, "no .w3m or .w3x map"),
        ("run main.j", 1, "main.j:2"),
        ("run main.j", 1, "main.j:3"),
        ("check main.j", 1, "--fetch-stock"),
    ] {
        assert_eq!(sandbox.run(arguments).expect(code, &[phrase]).text(), "", "{arguments}");
    }
}

#[test]
fn maps_that_cannot_run_say_why() {
    let (Some(map), Some(lua)) = (corpus(ECHO_ISLES), corpus("maps/lua/NewLuaMap.w3m")) else {
        return;
    };
    let sandbox = Sandbox::new();
    let whole = std::fs::read(map).unwrap();
    sandbox
        .write("whole.w3x", &whole)
        .write("half.w3x", &whole[..whole.len() / 2])
        .copy(&lua, "lua.w3m");
    sandbox.run("run whole.w3x").expect(2, &["Blizzard.j", "--fetch-stock"]);
    sandbox.run("run half.w3x").expect(2, &["half.w3x"]);
    sandbox.run("run lua.w3m").expect(2, &["Blizzard.j", "--fetch-stock"]);
}

#[test]
fn check_warns_of_what_strict_refuses() {
    let sandbox = Sandbox::new();
    sandbox.write("a.j", "function Half takes integer n returns real\nreturn n\nendfunction\n");
    sandbox.main("", "call R2S(Half(1))");
    sandbox.run("check a.j main.j").expect(0, &["warning", "a.j:2"]);
    sandbox.run("check a.j main.j --strict").expect(1, &["error", "a.j:2"]);
    sandbox.run("check main.j a.j").expect(1, &["Half"]);
    sandbox.run("check a.j main.j --no-library").expect(1, &["R2S"]);
}

#[test]
fn audit_has_a_row_for_each_map_and_shards_share_them_out() {
    let (Some(map), Some(_)) = (corpus(ECHO_ISLES), stock_pack()) else { return };
    let sandbox = Sandbox::new();
    sandbox.copy(&map, "maps/a.w3x").write("maps/deeper/b.w3x", "not a map");
    let audit = |options: &str| {
        let mut command = jassrun();
        command.current_dir(sandbox.path("")).args(["audit", "maps", "--for", "1s"]);
        Ran::of(command.args(options.split(' ')))
    };
    let rows: Value =
        serde_json::from_slice(&audit("--json").expect(2, &["1 of 2 maps"]).out).unwrap();
    assert_eq!((&rows[0]["map"], &rows[0]["game_time"]), (&json!("maps/a.w3x"), &json!(1.0)));
    assert!(rows[1]["error"].is_string());
    assert_eq!(audit("--shard 1/2").expect(0, &[]).text(), "maps/a.w3x  ok      stopped at 1s\n");
    assert!(audit("--shard 1/2 --player 5=orc").expect(2, &[]).text().contains("no player 5"));
}

#[test]
fn natives_lists_all_of_common_j_and_common_ai() {
    let listed: Value = serde_json::from_slice(&Sandbox::new().run("natives --json").out).unwrap();
    let status = |name| {
        &listed.as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()["status"]
    };
    assert_eq!(listed.as_array().unwrap().len(), 1712 + 123);
    assert_eq!(["CreateUnit", "SetCameraPosition"].map(status), ["simulated", "recorded"]);
}

fn scenario(text: &str) -> String {
    function("scenario", &format!("call TriggerSleepAction(1)\ncall BJDebugMsg(\"{text}\")"))
}

#[test]
fn each_scenario_starts_in_order_and_survives_a_save() {
    let sandbox = Sandbox::new();
    sandbox
        .main(&scenario("the map's"), "")
        .write("a.j", scenario("a"))
        .write("b.j", scenario("b"));
    let run = |rest: &str| sandbox.run(&format!("run main.j --with a.j --with b.j {rest}"));
    assert_eq!(run("--for 0.5s --save s").expect(0, &[]).text(), "");
    assert_eq!(run("--load s").expect(0, &[]).text(), "a\nb\n");
}

#[test]
fn an_expected_text_case_starts_its_scenario() {
    let sandbox = Sandbox::new();
    sandbox.write("a.j", scenario("a")).write("b.j", scenario("b")).write("b.expected", "a\nb\n");
    sandbox.run("test b.j --with a.j").expect(0, &["1 passed"]);
}

#[test]
fn the_maps_globals_get_no_order_and_no_unit() {
    let globals = |n: u8| {
        format!(
            "globals\ninteger order{n} = OrderId(\"move\")\n\
             unit unit{n} = CreateUnit(Player(0), 'hpea', 0, 0, 0)\nendglobals\n"
        )
    };
    let checks = "function scenario takes nothing returns nothing\n\
                  call TestAssert(order1 == 0 and unit1 == null, \"the map's\")\n\
                  call TestAssert(order2 == 851986 and unit2 != null, \"a later file's\")\n\
                  endfunction\n";
    let sandbox = Sandbox::new();
    sandbox.main(&globals(1), "call TestEqualInt(OrderId(\"move\"), 851986)");
    sandbox.write("a.j", globals(2) + checks).run("run main.j --with a.j").expect(0, &[]);
}

#[test]
fn a_map_is_known_by_its_content() {
    Sandbox::new()
        .write("download", b"HM3W\0\0\0\0")
        .run("run download")
        .expect(2, &["cut short after its title"]);
}

#[test]
fn check_tells_a_broken_library_from_a_broken_script() {
    let sandbox = Sandbox::new();
    sandbox.main("", "").write("game/Scripts/Blizzard.j", "function Half takes\n");
    sandbox.run("check main.j --game game").expect(1, &["Blizzard.j:1", "main.j: not checked"]);
}
