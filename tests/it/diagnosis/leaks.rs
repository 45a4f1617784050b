//! `--leaks`, and the natives with which a test looks for them.

use serde_json::{Value, json};

use super::marked;
use crate::sandbox::{Ran, Sandbox};
use crate::support::{jassrun, stock_pack};

const SCRIPT: &str = include_str!("leaks.j");

fn leaks(script: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox
        .write("main.j", script)
        .run("run main.j --for 10.5s --leaks --report r.json")
        .expect(0, &[]);
    sandbox.json("r.json")["leaks"].as_array().unwrap().clone()
}

#[test]
fn each_leak_is_found_at_its_line_and_nothing_else() {
    let mut found = leaks(SCRIPT);
    found.sort_by_key(|row| row["line"].as_u64());
    let found =
        found.iter().map(|it| json!([it["line"], it["type"], it["count"], it["per_minute"]]));
    let planted = marked(SCRIPT, "// leaks ").map(|(line, ty)| json!([line, ty, 10, 57.14]));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(planted));
}

#[test]
fn the_mended_script_is_silent() {
    assert_eq!(
        leaks(&SCRIPT.replace("true, function Leak", "true, function Tidy")),
        [] as [Value; 0]
    );
}

#[test]
fn an_integer_holds_an_object_only_if_the_script_can_cast_it_back() {
    let leaks_forces =
        |more: &str| leaks(&format!("{SCRIPT}{more}")).iter().any(|it| it["type"] == "force");
    let cast = |ty| {
        format!("function Cast takes integer i returns {ty}\nreturn i\nreturn null\nendfunction\n")
    };
    assert!(leaks_forces(&cast("group")));
    assert!(!leaks_forces(&cast("force")));
    assert!(!leaks_forces(
        "function Cast takes integer i returns nothing
            call SaveFogStateHandle(table, 0, 0, ConvertFogState(i))
        endfunction\n"
    ));
}

#[test]
fn a_leak_in_blizzard_j_is_laid_to_the_line_that_called_it() {
    let Some(_) = stock_pack() else { return };
    let sandbox = Sandbox::new();
    sandbox.main("", "call GetRectCenter(Rect(0, 0, 1, 1))\nset bj_lastStartedTimer = null");
    let mut command = jassrun();
    command.current_dir(sandbox.path("")).args(["run", "main.j", "--leaks"]);
    Ran::of(&mut command)
        .expect(0, &["2 leaks", "location  main (main.j:2)  made by GetRectCenter"]);
}

#[test]
fn the_repl_lists_leaks_as_it_ends() {
    let sandbox = Sandbox::new();
    sandbox
        .main("", "call CreateGroup()")
        .run("repl main.j --leaks")
        .expect(0, &["made by CreateGroup"]);
}

#[test]
fn tests_fail_for_their_own_leaks() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.test.j",
        "function Spill takes nothing returns nothing
            call Location(0, 0)
        endfunction
        function test_spills takes nothing returns nothing
            call Spill()
        endfunction
        function test_asserts takes nothing returns nothing
            call TestAssertNoLeaks(function Spill)
        endfunction
        function test_tidies takes nothing returns nothing
            local group g = CreateGroup()
            call DestroyGroup(g)
        endfunction
        function Wait takes nothing returns nothing
            call TriggerSleepAction(1)
        endfunction
        function test_waits takes nothing returns nothing
            call TestAssertNoLeaks(function Wait)
        endfunction
        function main takes nothing returns nothing
            call Spill()
        endfunction\n",
    );
    let all = |ran: Ran| format!("{}{}", ran.text(), ran.err);
    sandbox.run("test a.test.j --filter spills").expect(0, &[]);
    sandbox.run("test a.test.j --filter tidies --leaks").expect(0, &[]);
    let spilled = all(sandbox.run("test a.test.j --filter spills --leaks").expect(1, &[]));
    assert!(spilled.contains("the test leaks 1 location: made by Location"), "{spilled}");
    let waited = all(sandbox.run("test a.test.j --filter waits").expect(1, &[]));
    assert!(waited.contains("the function was aborted"), "{waited}");
    let asserted = all(sandbox.run("test a.test.j --filter asserts").expect(1, &[]));
    assert!(asserted.contains("leaked 1 location at a.test.j:2"), "{asserted}");
}
