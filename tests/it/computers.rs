//! Computer players as the host sees them: finding their scripts, reporting on them, saving them,
//! and whole games. What the natives do is tested in `scripts/tests/computers`.

use formats::{Archive, Files};
use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, jassrun, stock_pack};

const COUNTER: &str = "function main takes nothing returns nothing
    local integer n = 0
    loop
        call Sleep(1)
        set n = n + 1
        call DisplayTextToPlayer(Player(0), 0, 0, I2S(GetAiPlayer()) + \":\" + I2S(n))
    endloop
endfunction
";

/// A map that starts `my.ai`, which is `script`. There is no common.ai.
fn with_script(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game/Scripts/my.ai", script);
    sandbox.main("", "call StartCampaignAI(Player(3), \"My.AI\")");
    sandbox
}

#[test]
fn a_script_resumes_from_a_save_unless_it_has_changed() {
    let sandbox = with_script(COUNTER);
    let run = |options: &str| sandbox.run(&format!("run main.j --game game --strict {options}"));
    assert_eq!(run("--for 2.5s --save a").expect(0, &[]).text(), "3:1\n3:2\n");
    assert_eq!(run("--for 1s --load a").expect(0, &[]).text(), "3:3\n");
    sandbox.write("game/Scripts/my.ai", COUNTER.replace("Sleep(1)", "Sleep(2)"));
    run("--load a").expect(2, &["the AI script My.AI has changed"]);
}

#[test]
fn an_aborted_thread_is_reported_in_its_own_script() {
    let sandbox = with_script(&COUNTER.replace("n + 1", "1 / n"));
    let ran = sandbox.run("run main.j --game game --strict --report r.json");
    ran.expect(1, &["division by zero", "at main (My.AI:5)"]);
    let stack = json!([{ "function": "main", "file": "My.AI", "line": 5 }]);
    assert_eq!(sandbox.json("r.json")["faults"][0]["stack"], stack);
}

#[test]
fn a_script_that_does_not_compile_is_reported_with_its_place() {
    let sandbox = with_script(&COUNTER.replace("Sleep(1)", "Sleap(1)"));
    let ran = sandbox.run("run main.j --game game --strict --report r.json");
    ran.expect(1, &["the AI script My.AI does not compile", "My.AI:4", "Sleap"]);
    assert_eq!(sandbox.json("r.json")["faults"][0]["kind"], "does_not_compile");
    sandbox.run("check game/Scripts/my.ai").expect(1, &["my.ai:4", "1 error"]);
}

#[test]
fn a_script_is_found_in_the_map_and_then_in_its_data_set() {
    let Some((map, _)) = corpus("maps/melee/(2)BootyBay.w3m").zip(stock_pack()) else { return };
    let (sandbox, archive) = (Sandbox::new(), Archive::open(std::fs::read(map).unwrap()).unwrap());
    for name in ["j", "w3i", "w3e", "wpm", "doo", "wts"].map(|suffix| format!("war3map.{suffix}")) {
        sandbox.write(&format!("map/{name}"), archive.read(&name).unwrap().unwrap());
    }
    for path in [
        "game/Scripts/orc.ai",
        "game/Melee_V0/Scripts/orc.ai",
        "game/war3mapImported/my.ai",
        "map/war3mapImported/my.ai",
    ] {
        sandbox.write(path, COUNTER.replace("I2S(n)", &format!("{path:?}")));
    }
    let start = r#"call StartMeleeAI(Player(2), "war3mapImported\\My.ai")"#;
    let scenario =
        format!("function scenario takes nothing returns nothing\n{start}\nendfunction\n");
    sandbox.write("with.j", scenario);
    let arguments = "run map --game game --with with.j --player 0=orc --player 1=orc:ai --for 1.5s";
    let ran = Ran::of(jassrun().current_dir(sandbox.path("")).args(arguments.split(' ')));
    let ran = ran.expect(0, &[]);
    assert_eq!(ran.text(), "1:game/Melee_V0/Scripts/orc.ai\n2:map/war3mapImported/my.ai\n");
}

#[test]
fn an_unknown_difficulty_is_refused() {
    with_script(COUNTER).run("run main.j --player 1=orc:ai:hard").expect(2, &["ai:insane"]);
}

/// Plays Echo Isles with the stock pack alone, and so with our own AI.
fn melee(sandbox: &Sandbox, races: [&str; 2], options: &[&str]) -> Option<Value> {
    let (map, _) = corpus("maps/melee/(2)EchoIsles.w3x").zip(stock_pack())?;
    let seats = [0, 1].map(|slot| format!("--player={slot}={}:ai", races[slot]));
    let mut command = jassrun();
    command.current_dir(sandbox.path("")).arg("run").arg(map).args(seats).args(options);
    Ran::of(command.args(["--report", "r.json"])).expect(0, &["jassrun's own melee AI plays"]);
    Some(sandbox.json("r.json"))
}

#[test]
fn our_own_ai_plays_to_a_victory() {
    let Some(report) = melee(&Sandbox::new(), ["undead", "nightelf"], &["--for=1h"]) else {
        return;
    };
    let mut results = [0, 1].map(|slot| report["players"][slot]["result"].as_str());
    results.sort();
    assert_eq!(results, [Some("defeat"), Some("victory")]);
    assert_eq!(report["faults"], json!([]));
}

#[test]
fn a_game_of_computers_resumes_to_the_same_hash() {
    let sandbox = Sandbox::new();
    let play = |options| melee(&sandbox, ["human", "orc"], options);
    let Some(whole) = play(&["--for=5m"]) else { return };
    play(&["--for=200.5s", "--save=a"]);
    let resumed = play(&["--for=99.5s", "--load=a"]).unwrap();
    assert_eq!(resumed["state_hash"], whole["state_hash"]);
    for player in [0, 1] {
        assert!(whole["players"][player]["food_used"].as_i64() > Some(20), "{whole}");
    }
}
