//! `jassrun explore`: it finds planted faults, and writes tests that fail until they are mended.

mod moves;

use serde_json::Value;

use crate::sandbox::{Ran, Sandbox, function};
use crate::support::{corpus, jassrun, stock_pack};

/// A chat command that divides by its argument.
const SPLIT: &str = r#"function Split takes nothing returns nothing
    call I2S(100 / S2I(SubString(GetEventPlayerChatString(), 7, 9)))
endfunction
function main takes nothing returns nothing
    local trigger chat = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(chat, Player(0), "-split", false)
    call TriggerAddAction(chat, function Split)
endfunction
"#;

/// Runs the binary in a sandbox, with the stock pack.
fn with_stock(sandbox: &Sandbox, arguments: &str) -> Ran {
    Ran::of(jassrun().current_dir(sandbox.path("")).args(arguments.split(' ')))
}

fn json(ran: &Ran) -> Value {
    serde_json::from_slice(&ran.out).unwrap()
}

/// The statements of a finding's test, less its waits.
fn acts(finding: &Value) -> Vec<&str> {
    let steps = finding["steps"].as_array().unwrap().iter().map(|step| step.as_str().unwrap());
    steps.filter(|step| !step.contains("TestAdvanceTo")).collect()
}

fn passes_the_ordeal(name: &str, script: &str) {
    let Some(_) = stock_pack() else { return };
    let sandbox = Sandbox::new();
    sandbox.write(name, script);
    let explore = |games| format!("explore {name} --games {games} --out found --json");
    let result = json(&with_stock(&sandbox, &explore(450)).expect(1, &[]));
    let [finding] = &result["findings"].as_array().unwrap()[..] else { panic!("{result:#}") };
    let line = 1 + script.lines().position(|line| line.contains("FAULT")).unwrap();
    let place = &finding["fault"]["stack"][0];
    assert_eq!((&place["file"], &place["line"]), (&name.into(), &line.into()));
    let (acts, wanted) = (acts(finding), ["\"Hard\"", "-power 37", "AHtb", "\"thunderbolt\""]);
    assert_eq!(acts.len(), wanted.len(), "{acts:#?}");
    assert!(acts.iter().zip(wanted).all(|(act, part)| act.contains(part)), "{acts:#?}");

    let triggers = result["triggers"].as_array().unwrap();
    let missed = Vec::from_iter(triggers.iter().filter(|it| it["ran"] == false));
    assert_eq!((triggers.len(), missed.len()), (5, 1), "{triggers:#?}");
    assert!(missed[0]["function"].as_str().unwrap().ends_with("Never"));
    assert!(triggers.iter().all(|it| it["ran_idle"] == false));

    let failed = with_stock(&sandbox, "test found").expect(1, &[]);
    assert!(failed.text().contains(&format!("{name}:{line}")), "{}", failed.text());
    sandbox.write(name, script.replace("3 - stage", "4 - stage"));
    with_stock(&sandbox, "test found").expect(0, &[]);
    let mended = json(&with_stock(&sandbox, &explore(150)).expect(0, &[]));
    assert_eq!(mended["findings"], Value::Array(Vec::new()));
}

#[test]
fn a_fault_behind_a_dialog_an_argument_a_skill_and_a_cast_is_found_in_jass() {
    passes_the_ordeal("ordeal.j", include_str!("ordeal.j"));
}

#[test]
fn the_same_fault_is_found_in_vjass() {
    passes_the_ordeal("ordeal.vj", include_str!("ordeal.vj"));
}

#[test]
fn the_same_fault_is_found_in_lua() {
    passes_the_ordeal("ordeal.lua", include_str!("ordeal.lua"));
}

#[test]
fn all_that_a_player_can_do_is_tried_and_the_cores_make_no_difference() {
    let Some(_) = stock_pack() else { return };
    let (sandbox, script) = (Sandbox::new(), include_str!("fair.j"));
    sandbox.write("fair.j", script);
    let explore = "explore fair.j --player 0=human --player 1=orc --games 100 --out found --json";
    let on = |cores: &str| {
        let mut command = jassrun();
        command.current_dir(sandbox.path("")).env("RAYON_NUM_THREADS", cores);
        Ran::of(command.args(explore.split(' '))).expect(1, &[])
    };
    let (alone, together) = (on("1"), on("5"));
    assert_eq!(alone.text(), together.text());

    let result = json(&alone);
    let findings = result["findings"].as_array().unwrap();
    let lines = (1..).zip(script.lines()).skip(1);
    let planted = Vec::from_iter(lines.filter_map(|(n, it)| Some((n, it.split_once(" // ")?.1))));
    for &(line, call) in &planted {
        let is_there = |finding: &&Value| {
            let stack = [&finding["fault"]["stack"], &finding["desync"]["calls"][0]["stack"]];
            let mut frames = stack.into_iter().filter_map(Value::as_array).flatten();
            finding["leak"]["line"] == line || frames.any(|frame| frame["line"] == line)
        };
        let finding = findings.iter().find(is_there).unwrap_or_else(|| panic!("no {call}"));
        let acts = acts(finding);
        assert!(acts.len() <= 4 && acts.concat().contains(call), "{call}: {acts:#?}");
    }
    assert_eq!(findings.len(), planted.len(), "{}", alone.text());
    with_stock(&sandbox, "test found").expect(1, &[&format!("{} failed", planted.len())]);

    // Each test passes once its own fault is mended, whatever else it meets on its way.
    let mended = ["call KillUnit(unset)", "call GetUnitLoc(hero)", "call GetRandomInt(1, 6)"];
    sandbox.write("fair.j", mended.iter().fold(script.to_owned(), |all, it| all.replace(it, "")));
    with_stock(&sandbox, "test found").expect(1, &["3 passed"]);
}

#[test]
fn a_fault_of_the_start_does_not_keep_another_test_failing() {
    let sandbox = Sandbox::new();
    let broken = SPLIT.replace("Split)\n", "Split)\n    call I2S(1 / S2I(\"\"))\n");
    sandbox.write("split.j", &broken);
    let ran = sandbox.run("explore split.j --games 20 --out a/b").expect(1, &["jassrun test a/b"]);
    assert!(ran.text().contains("2 faults in 20 games"), "{}", ran.text());
    sandbox.run("test a/b").expect(1, &["2 failed"]);
    sandbox.write("split.j", broken.replace("100 /", "100 *"));
    sandbox.run("test a/b").expect(1, &["1 passed", "1 failed"]);
    sandbox.run("explore split.j --games 20 --allow-abort main").expect(0, &[]);
}

#[test]
fn a_halt_and_a_scenarios_assertion_are_findings() {
    let sandbox = Sandbox::new();
    let spin = "function Spin takes nothing returns nothing\nloop\nendloop\nendfunction\n";
    let start = "call TimerStart(CreateTimer(), 0.1, true, function Spin) //";
    sandbox.write("spin.j", spin.to_owned() + &SPLIT.replace("call I2S", start));
    let ran = sandbox.run("explore spin.j --games 8 --op-limit 2000 --out halt").expect(1, &[]);
    assert!(ran.text().contains("the game was halted"), "{}", ran.text());
    let test = sandbox.run("test halt --filter endless_timer").expect(1, &[]);
    assert!(test.text().contains("the game was halted"), "{}", test.text());

    let pay = "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5) //";
    sandbox.write("pay.j", SPLIT.replace("call I2S", pay)).write(
        "rule.j",
        "function scenario takes nothing returns nothing\nloop\ncall TriggerSleepAction(1)\n\
         call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 0)\n\
         endloop\nendfunction\n",
    );
    let ran = sandbox.run("explore pay.j --with rule.j --games 8").expect(1, &["--out"]);
    assert!(ran.text().contains("expected 0, got 5"), "{}", ran.text());
}

#[test]
fn a_runaway_recursion_is_one_fault() {
    let sandbox = Sandbox::new();
    // Where each is stopped depends on the argument, and the triggers fail by the thousand.
    let deeper = "function Deeper takes integer n returns nothing
        if n > 0 then\ncall Deeper(n - 1)\nendif\ncall Deeper(0)\nendfunction\n";
    let by_calls = deeper.to_owned() + &SPLIT.replace("I2S(100 / ", "Deeper(");
    let again = "call TriggerExecute(GetTriggeringTrigger())\n";
    let by_triggers = SPLIT.replace("call I2S", &format!("{again}{again}//"));
    for script in [by_calls, by_triggers] {
        sandbox.write("deep.j", script);
        let result = json(&sandbox.run("explore deep.j --games 10 --json").expect(1, &[]));
        let [finding] = &result["findings"].as_array().unwrap()[..] else { panic!("{result:#}") };
        assert_eq!(acts(finding).len(), 1);
    }
}

#[test]
fn a_budget_ends_the_search_and_says_how_to_repeat_it() {
    let sandbox = Sandbox::new();
    sandbox.write("split.j", SPLIT);
    let timed = sandbox.run("explore split.j --budget 1s --seed 3").expect(1, &[]);
    let (_, again) = timed.text().rsplit_once("; ").unwrap();
    let again = again.trim_end().strip_suffix(" plays them again").unwrap();
    assert_eq!(sandbox.run(&format!("explore split.j {again}")).text(), timed.text());
    sandbox.run("explore split.j --games 0").expect(2, &["--games"]);
    sandbox.run("explore split.j --budget 0s").expect(2, &["100ms"]);
    sandbox.run("explore missing.j").expect(2, &["missing.j"]);
    sandbox.run("explore split.j --player 23=orc --local 30").expect(2, &["0 to 23"]);
}

#[test]
fn no_file_of_the_users_is_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("split.j", SPLIT).write("mine/jassrun.toml", "seed = 4\n");
    sandbox.run("explore split.j --games 20 --out mine").expect(2, &["is left as it is"]);
    assert_eq!(sandbox.read_text("mine/jassrun.toml"), "seed = 4\n");

    let (explore, test) =
        ("explore split.j --games 20 --out found", "found/division_by_zero_in_split.test.j");
    sandbox.run(explore).expect(1, &[]);
    sandbox.run(explore).expect(1, &[]);
    let kept = sandbox.read_text(test).split_once('\n').unwrap().1.to_owned();
    sandbox.write(test, &kept).run(explore).expect(2, &["is left as it is"]);
    assert_eq!(sandbox.read_text(test), kept);
}

#[test]
fn a_buttons_text_stays_text_in_its_test() {
    let sandbox = Sandbox::new();
    let script = b"function Boom takes nothing returns nothing
        call I2S(1 / S2I(\"/* */\"))
    endfunction
    function main takes nothing returns nothing
        local dialog box = DialogCreate()
        local trigger t = CreateTrigger()
        call TriggerRegisterDialogButtonEvent(t, DialogAddButton(box, \"\\\")|n\\\\ \xC4\xE3 //!\", 0))
        call TriggerAddAction(t, function Boom)
        call TriggerSleepAction(0)
        call DialogDisplay(Player(0), box, true)
    endfunction
    ";
    sandbox.write("box.j", script).run("explore box.j --games 8 --out found").expect(1, &[]);
    assert!(sandbox.run("test found").expect(1, &[]).text().contains("division by zero"));
}

#[test]
fn a_real_map_runs_more_triggers_than_when_idle() {
    let Some(map) = corpus("maps/custom/(4)WarChasers.w3m") else { return };
    let Some(_) = stock_pack() else { return };
    let options = "--for 1m --games 12 --player 0=human --ignore leaks --json".split(' ');
    let result = json(&Ran::of(jassrun().arg("explore").arg(map).args(options)));
    let count =
        |key| result["triggers"].as_array().unwrap().iter().filter(|it| it[key] == true).count();
    assert_eq!(result["idle_time"], 60.0);
    assert!(count("ran") > count("ran_idle"), "{} {}", count("ran"), count("ran_idle"));
}

#[test]
fn a_test_fails_on_a_desync_only_if_that_is_checked() {
    let sandbox = Sandbox::new();
    let roll = "if GetLocalPlayer() == Player(1) then\ncall GetRandomInt(1, 6)\nendif\n//";
    let test = function("test_roll", "call TestChat(Player(0), \"-split\")");
    let calm = function("test_calm", "call TriggerSleepAction(1)");
    sandbox.write("roll.j", SPLIT.replace("call I2S", roll));
    sandbox.write("plain.test.j", test.clone() + &calm);
    sandbox.write("late.test.j", function("setup", "call TriggerSleepAction(3)") + &test + &calm);
    let command = "test --with roll.j --player 0=human --player 1=human";
    sandbox.run(command).expect(0, &["4 passed"]);
    let ran =
        sandbox.run(&format!("{command} --check-desyncs")).expect(1, &["2 passed", "2 failed"]);
    assert_eq!(ran.text().matches("at Split (roll.j:3)").count(), 2, "{}", ran.text());
}
