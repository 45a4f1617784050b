//! From a map to its first test: `init`, `--script`, and names that find nothing.

use std::path::PathBuf;

use super::{GAP, project};
use crate::sandbox::{Ran, Sandbox, function};
use crate::support::{corpus, jassrun, stock_pack};

fn echo_isles() -> Option<PathBuf> {
    corpus("maps/melee/(2)EchoIsles.w3x").filter(|_| stock_pack().is_some())
}

fn with_stock(project: &Sandbox, arguments: &[&str]) -> Ran {
    Ran::of(jassrun().current_dir(project.path("")).args(arguments))
}

#[test]
fn init_writes_a_test_that_passes_and_replaces_nothing() {
    let Some(map) = echo_isles() else { return };
    let project = project(&[]);
    project.copy(&map, "my maps/é's.w3x");
    let init = ["init", "my maps/é's.w3x", "--player", "0=orc", "--player", "1=human"];
    project.run("init missing.w3x").expect(2, &["missing.w3x"]);
    assert!(!project.path("jassrun.toml").exists());
    with_stock(&project, &init).has(0, &["wrote jassrun.toml", "wrote first.test.j"]);
    assert!(project.read_text("first.test.j").contains("PLAYER_STATE_RESOURCE_GOLD), 500)"));
    with_stock(&project, &["test"]).has(0, &["1 passed"]);

    std::fs::remove_file(project.path("jassrun.toml")).unwrap();
    with_stock(project.write("first.test.j", "mine"), &init).has(2, &["first.test.j is here"]);
    assert!(project.read_text("first.test.j") == "mine" && !project.path("jassrun.toml").exists());
}

#[test]
fn init_accepts_by_name_what_the_map_does_wrong_already() {
    let Some(map) = echo_isles() else { return };
    let script = [
        GAP.to_owned(),
        function("Broken", "local integer unset\nset unset = unset + 1"),
        function("main", "call Missing()\ncall Broken()"),
    ];
    let project = project(&[("built.j", &script.concat())]);
    let init = ["init", map.to_str().unwrap(), "--script", "built.j"];
    with_stock(&project, &init).has(0, &["at Broken (built.j:4)", "native Missing"]);
    let settings = project.read_text("jassrun.toml");
    assert!(settings.contains("allow-abort = [\"Broken\"]"), "{settings}");
    with_stock(&project, &["test"]).has(0, &["1 passed"]);
}

#[test]
fn a_script_takes_the_place_of_the_maps_own() {
    let Some(map) = echo_isles() else { return };
    let map = map.to_str().unwrap();
    let tell = "call BJDebugMsg(I2S(R2I(GetRectMaxX(GetWorldBounds()))))";
    let project = project(&[
        ("lib.j", &function("Tell", tell)),
        ("war3map.j", &function("main", "call Tell()")),
        ("a.test.j", &function("test_a", "call Tell()")),
    ]);
    let scripts = ["--script", "lib.j", "--script", "war3map.j"];
    let ran = with_stock(&project, &[&["run", map, "--for", "1s"], &scripts[..]].concat());
    assert_eq!(ran.has(0, &[]).text(), "8192\n");

    let test = [&["test", "--map", map, "--lcov", "out.info"], &scripts[..]].concat();
    with_stock(&project, &test).has(0, &["coverage: 4 of 4"]);
    let info = project.read_text("out.info");
    assert!(info.contains("SF:lib.j\n") && info.contains("SF:war3map.j\n"), "{info}");
    with_stock(&project, &["run", map, "--script", "war3map.j"]).has(1, &["war3map.j:2"]);
    project.run("run lib.j --script war3map.j").expect(2, &["needs one map"]);
    project.test(&["--script", "war3map.j"]).has(2, &["needs one map"]);
}

#[test]
fn a_name_that_means_no_one_type_fails_its_test() {
    let Some(_) = stock_pack() else { return };
    for (call, told) in [
        (
            "TestFindUnit(null, \"Fotman\")",
            "no unit type is called \"Fotman\"; did you mean \"Footman\"?",
        ),
        ("TestItemId(\"Claws of Attack\")", "did you mean \"Claws of Attack +"),
        ("TestAbilityId(\"Item Damage Bonus\")", "write the id itself"),
        ("TestUnitId(null)", "no unit type is called \"\""),
    ] {
        let project = project(&[("a.test.j", &function("test_a", &format!("call {call}")))]);
        with_stock(&project, &["test"]).has(1, &[told]);
    }
}

#[test]
fn check_takes_each_ai_script_on_its_own() {
    let project = project(&[
        ("a.ai", &function("main", "call Shared()")),
        ("b.ai", &function("main", "call Sleep(true)")),
        ("c.ai", &function("main", "call Sleep(1)")),
        ("lib.ai", &function("Shared", "")),
    ]);
    project.run("check lib.ai a.ai c.ai").expect(0, &["a.ai: 0 errors", "c.ai: 0 errors"]);
    project.run("check b.ai c.ai").expect(1, &["b.ai:2", "b.ai: 1 error", "c.ai: 0 errors"]);
    project.run("check missing.ai c.ai").expect(2, &["missing.ai", "c.ai: 0 errors"]);
}
