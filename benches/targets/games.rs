//! Half an hour of four computers on Turtle Rock, start-up included. They run Blizzard's AI scripts if
//! `JASSRUN_GAME` names a folder that has them, and else our own.

use crate::measure::best;
use crate::{corpus, jassrun, scratch};

const RACES: [&str; 4] = ["human", "orc", "undead", "nightelf"];

pub(crate) fn measure() {
    let Some(map) = corpus("maps/melee/(4)TurtleRock.w3x") else { return };
    let report = scratch("report.json", "");
    for seed in 0..3 {
        let mut command = jassrun("run");
        command.arg(&map).args(["--for", "30m", "--seed", &seed.to_string()]);
        for (player, race) in RACES.iter().enumerate() {
            command.args(["--player", &format!("{player}={race}:ai")]);
        }
        let [cost] = best(3, [command.arg("--report").arg(&report)]);
        let text = std::fs::read(&report).expect("the run wrote a report");
        let report: serde_json::Value = serde_json::from_slice(&text).expect("it is JSON");
        let played = report["game_time"].as_f64().expect("it has the time");
        println!(
            "seed {seed}: {played:.0} s of game in {:.2} s, {:.0} times real time, {:.0} MB",
            cost.cpu,
            played / cost.cpu,
            cost.megabytes
        );
    }
}
