//! `test` and `audit` on two cores against one, by the clock, and what one more test costs.

use std::process::Command;

use crate::measure::best;
use crate::{corpus, jassrun, scratch};

const TRIVIAL: &str = "call TestEqualInt(1 + 1, 2)";
const WAITING: &str = "call TriggerSleepAction(100)";

pub(crate) fn compare() {
    let Some(maps) = corpus("maps/melee") else { return };
    let tests = |count: usize, body: &str, threads: &str| {
        let test =
            |n| format!("function test_{n} takes nothing returns nothing\n{body}\nendfunction\n");
        let name = format!("{count}-{}.test.j", body.len());
        let mut command = on_threads("test", threads);
        command.arg(scratch(&name, String::from_iter((0..count).map(test))));
        command.arg("--map").arg(maps.join("(2)EchoIsles.w3x"));
        command
    };
    let audit = |threads| {
        let mut command = on_threads("audit", threads);
        command.arg(&maps).args(["--for", "1m"]);
        command
    };

    let [one, many] = walls([&tests(1, TRIVIAL, "1"), &tests(1000, TRIVIAL, "1")]);
    println!("1 trivial test {one:.3} s, 1,000 {many:.3} s, {:.1} times", many / one);
    for (name, single, dual) in [
        ("2,000 tests of 100 seconds", tests(2000, WAITING, "1"), tests(2000, WAITING, "2")),
        ("audit of the melee maps", audit("1"), audit("2")),
    ] {
        let [single, dual] = walls([&single, &dual]);
        println!("{name}: one core {single:.2} s, two {dual:.2} s, {:.2} times", single / dual);
    }
}

fn on_threads(verb: &str, threads: &str) -> Command {
    let mut command = jassrun(verb);
    command.env("RAYON_NUM_THREADS", threads);
    command
}

fn walls(commands: [&Command; 2]) -> [f64; 2] {
    best(3, commands).map(|cost| cost.wall)
}
