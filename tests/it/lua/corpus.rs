//! The corpus's cases and maps.

use std::process::Command;

use rayon::prelude::*;

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, jassrun, maps_in, stock_pack};

#[test]
fn every_case_shows_its_expected_text() {
    let Some((cases, _)) = corpus("cases/lua").zip(stock_pack()) else { return };
    // One case raises errors on purpose.
    let ran =
        Ran::of(jassrun().args(["test", "--check-saves", "--allow-abort", "anonymous"]).arg(cases));
    assert_eq!(ran.code, 0, "{}{}", ran.text(), ran.err);
}

#[test]
fn maps_start_and_resume_from_a_save_to_the_same_hash() {
    let Some((maps, _)) = corpus("maps/lua").zip(stock_pack()) else { return };
    maps_in(&maps).par_iter().for_each(|map| {
        let sandbox = Sandbox::new();
        let hash = |arguments: &str| {
            let mut command = jassrun();
            command.current_dir(sandbox.path("")).arg("run").arg(map).args(["--report", "r.json"]);
            let ran = Ran::of(command.args(arguments.split(' ')));
            assert!(matches!(ran.code, 0 | 3), "{}", ran.err);
            sandbox.json("r.json")["state_hash"].clone()
        };
        hash("--for 5s --save a.save");
        assert_eq!(hash("--for 5s --load a.save"), hash("--for 10s"), "{}", map.display());
    });
}

#[test]
fn init_writes_a_test_in_lua() {
    // It replaces `TriggerSleepAction`.
    let Some((map, _)) = corpus("projects/lua/damage-engine.w3x").zip(stock_pack()) else { return };
    let sandbox = Sandbox::new();
    let run = |command: &mut Command| Ran::of(command.current_dir(sandbox.path(""))).expect(0, &[]);
    assert!(run(jassrun().arg("init").arg(map)).text().contains("wrote first.test.lua"));
    run(jassrun().arg("test")).expect(0, &["1 passed"]);
}
