//! `--save` and `--load`. That any test can be cut by a save is checked with the script suite.

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, fixture, jassrun, stock_pack};

const RUN: &str = "run saved_game.j --chat 5s:0:-hello --report r.json --strict";
const BATTLES: [&str; 2] = ["format_1_battle.save", "format_2_battle.save"];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy(&fixture("saved_game.j"), "saved_game.j");
    sandbox
}

#[test]
fn a_run_that_is_cut_twice_ends_as_an_unbroken_one() {
    let sandbox = sandbox();
    let whole = sandbox.run(RUN).expect(0, &["game over"]).out;
    let report = sandbox.json("r.json");
    let parts = ["--for 1.234s --save a", "--load a --for 3s --save a", "--load a"];
    let parts = parts.map(|part| sandbox.run(&format!("{RUN} {part}")).expect(0, &[]).out);
    assert_eq!(String::from_utf8(parts.concat()), String::from_utf8(whole));
    assert_eq!(sandbox.json("r.json"), report);
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let sandbox = sandbox();
    let ran =
        sandbox.copy(&fixture("format_1.save"), "a").run("run saved_game.j --load a --strict");
    let ran = ran.expect(0, &["game over at 40.5s"]);
    // The lines are sorted, since a better simulation may change when a walk or a fight ends.
    // The draw is from the generator that the migration seeds.
    let mut lines: Vec<_> = ran.text().lines().collect();
    lines.sort_unstable();
    assert_eq!(
        lines,
        [
            "Haunted Gold Mine 777",
            "Peasant arrived",
            "Wisp was killed by Footman",
            "cached 1",
            "heard -hello",
            "kept Peasant",
            "on blight",
            "signal at tick 4",
            "the second action follows",
            "ticks 40, draw 162805",
            "twice 21, and 100: 142",
        ]
    );
}

/// The fixtures were saved in the middle of a battle, each by the release that brought its format.
#[test]
fn a_battle_of_each_format_plays_on() {
    let Some(_) = stock_pack() else { return };
    for name in BATTLES {
        let mut command = jassrun();
        command.current_dir(fixture("")).args(["run", "battle.j", "--for", "5m", "--load", name]);
        let ran = Ran::of(&mut command).expect(0, &["game over"]);
        assert_eq!(
            Vec::from_iter(ran.text().lines()),
            [
                "deaths: 3",
                "the storm fell: 1",
                "footmen trained: 2",
                "swords: 1",
                "altars: 1",
                "mined: 1",
                "carried: Claws of Attack +12",
                "orc buildings: 3",
                "Hold the ford, Score",
            ],
            "{name}"
        );
    }
}

#[test]
fn a_stock_map_resumes_to_the_same_hash() {
    let (Some(map), Some(_)) = (corpus("maps/melee/(4)LostTemple.w3m"), stock_pack()) else {
        return;
    };
    let sandbox = Sandbox::new();
    let run = |options: &str| {
        let mut command = jassrun();
        command.current_dir(sandbox.path("")).arg("run").arg(&map).args(["--report", "r.json"]);
        Ran::of(command.args(options.split(' '))).expect(0, &[]);
        sandbox.json("r.json")
    };
    run("--for 100s --save a");
    assert_eq!(run("--load a --for 200s"), run("--for 5m"));
}

#[test]
fn a_save_that_does_not_fit_is_a_clear_error() {
    let sandbox = sandbox();
    sandbox.run("run saved_game.j --for 1s --save good").expect(0, &[]);
    let good = sandbox.read("good");
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    let newer = [&b"jassrun save 9"[..], &good[14..]].concat();
    let mut hollow = good[..15].to_vec();
    flate2::write::GzEncoder::new(&mut hollow, Default::default()).finish().unwrap();
    for (bytes, phrase) in [
        (&good[..good.len() - 5], "damaged"),
        (&good[..14], "damaged"),
        (&flipped, "damaged"),
        (&hollow, "damaged: its content ends too soon"),
        (&newer, "upgrade"),
        (b"", "not a jassrun save"),
    ] {
        sandbox.write("bad", bytes).run("run saved_game.j --load bad").expect(2, &["bad", phrase]);
    }
    sandbox
        .write("more.j", "")
        .run("run saved_game.j --with more.j --load good")
        .expect(2, &["more.j"]);
    sandbox.write("saved_game.j", [&sandbox.read("saved_game.j")[..], b"\n"].concat());
    sandbox.run("run saved_game.j --load good").expect(2, &["saved_game.j has changed"]);
}

#[cfg(unix)]
#[test]
fn a_save_that_cannot_be_written_leaves_the_old_file() {
    let sandbox = sandbox();
    sandbox.write("old", "jassrun save 1");
    // A limit on the size of files stands in for a full disk.
    let line = "ulimit -f 1; exec \"$0\" run saved_game.j --for 1s --save old";
    Ran::of(&mut sandbox.shell(&format!("trap '' XFSZ; {line}"))).expect(2, &["cannot write old"]);
    assert_eq!(sandbox.read("old"), b"jassrun save 1");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 2);

    // Its signal kills the run in the middle of the write, as Ctrl-C would at the worst moment.
    assert_eq!(
        sandbox.shell(&format!("ulimit -c 0; {line}")).output().unwrap().status.code(),
        None
    );
    assert_eq!(sandbox.read("old"), b"jassrun save 1");
    sandbox.run("run saved_game.j --for 1s --save old").expect(0, &[]);
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 2);
}

#[test]
fn a_lua_game_of_format_2_plays_on() {
    let sandbox = Sandbox::new();
    sandbox.copy(&fixture("saved_game.lua"), "saved_game.lua");
    sandbox.copy(&fixture("format_2_lua.save"), "a.save");
    let ran = sandbox.run("run saved_game.lua --for 3s --load a.save").expect(0, &[]);
    assert_eq!(ran.text(), "Aldric stored 61.0\n");
}
