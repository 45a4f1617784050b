//! `jassrun desync`, on the cases of `desyncs.j` and on a stock map.

use super::marked;
use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, jassrun, stock_pack};

const SCRIPT: &str = include_str!("desyncs.j");
const USERS: &str = "--player 0=human --player 1=human --player 2=human";

fn run(sandbox: &Sandbox, function: &str, more: &str) -> Ran {
    sandbox.write("main.j", SCRIPT);
    sandbox.run(&format!("desync main.j {USERS} --for 6s --chat 1s:0:{function} {more}"))
}

fn cases(prefix: &str) -> Vec<&str> {
    let names = marked(SCRIPT, prefix).filter_map(|(_, rest)| rest.split(' ').next());
    Vec::from_iter(names)
}

#[test]
fn each_fault_is_found_at_its_line_with_its_cause() {
    let sandbox = Sandbox::new();
    assert!(cases("function desync_").len() > 10);
    for name in cases("function desync_") {
        let ran = run(&sandbox, &format!("desync_{name}"), "--report r.json").expect(1, &[]);
        let (call, cause) = (format!("// call {name}: "), format!("// cause {name}"));
        let (call, words) = marked(SCRIPT, &call).next().unwrap();
        let (cause, _) = marked(SCRIPT, &cause).next().unwrap();
        let (desync, text) = (&sandbox.json("r.json")["desync"], ran.text());
        assert_eq!(desync["calls"][0]["stack"][0]["line"], call, "{text}");
        assert_eq!(desync["cause"]["stack"][0]["line"], cause, "{text}");
        let time = match name {
            "late" => 4.1,
            "unsent" => 1.1,
            _ => 1.0,
        };
        assert_eq!(desync["time"], time, "{text}");
        assert!(desync["calls"][0]["effects"].to_string().contains(words), "{text}");
        assert!(text.contains(&format!("(main.j:{call})")), "{text}");
    }
}

#[test]
fn harmless_local_code_and_correct_sync_systems_raise_no_alarm() {
    let sandbox = Sandbox::new();
    assert!(cases("function clean_").len() > 5);
    for name in cases("function clean_") {
        let ran = run(&sandbox, &format!("clean_{name}"), "--strict");
        assert_eq!(ran.code, 0, "{name}: {}{}", ran.text(), ran.err);
        assert!(ran.text().starts_with("no desync"), "{name}");
    }
}

#[test]
fn identical_machines_agree_on_the_camera() {
    run(&Sandbox::new(), "desync_camera", "--identical-machines").expect(0, &[]);
}

#[test]
fn a_search_goes_on_from_a_save() {
    let sandbox = Sandbox::new();
    sandbox.write("main.j", SCRIPT);
    sandbox
        .run(&format!("run main.j {USERS} --for 1s --chat 2s:0:desync_dice --save s"))
        .expect(0, &[]);
    let ran = sandbox.run("desync main.j --load s").expect(1, &[]);
    assert!(ran.text().starts_with("desync at 2s"), "{}", ran.text());
}

#[test]
fn one_user_has_nothing_to_compare() {
    let sandbox = Sandbox::new();
    sandbox.write("main.j", SCRIPT).run("desync main.j").expect(0, &["only one user"]);
}

#[test]
fn a_tooltip_may_be_set_on_one_machine() {
    let Some(_) = stock_pack() else { return };
    let body = "local ability it = BlzGetUnitAbility(CreateUnit(Player(0), 'hfoo', 0, 0, 0), 'Adef')
        local string tip = I2S(GetPlayerId(GetLocalPlayer()))
        call TestAssert(BlzSetAbilityStringLevelField(it, ABILITY_SLF_TOOLTIP_NORMAL, 0, tip), tip)";
    let sandbox = Sandbox::new();
    let script = sandbox.main("", body).path("main.j");
    Ran::of(jassrun().arg("desync").arg(script).args(USERS.split(' '))).expect(0, &[]);
}

#[test]
fn a_stock_melee_map_is_clean() {
    let (Some(map), Some(_)) = (corpus("maps/melee/(2)EchoIsles.w3x"), stock_pack()) else {
        return;
    };
    let ran = Ran::of(jassrun().arg("desync").arg(map).args(["--for", "10s"])).expect(0, &[]);
    assert_eq!(ran.text(), "no desync up to 10s for players 0, 1\n");
}

/// By then the machines take long turns, which must hide no fault and delay no letter.
#[test]
fn a_long_calm_changes_no_finding() {
    let sandbox = Sandbox::new();
    sandbox.write("main.j", SCRIPT);
    for prefix in ["desync_", "clean_"] {
        for name in cases(&format!("function {prefix}")) {
            let [early, late] = [1, 101].map(|start| {
                let when = format!("--for {}s --chat {start}s:0:{prefix}{name}", start + 5);
                sandbox.run(&format!("desync main.j {USERS} {when} --report r.json"));
                let desync = &sandbox.json("r.json")["desync"];
                let tenths = desync["time"].as_f64().map(|it| (it - f64::from(start)) * 10.0);
                (
                    tenths.map(f64::round),
                    desync["calls"][0]["stack"].clone(),
                    desync["cause"].clone(),
                )
            });
            assert_eq!(early, late, "{name}");
        }
    }
}
