//! Times `jassrun test` on Echo Isles: 1,000 trivial tests against one, and two cores against one.
//!
//! Whole processes are timed, and the best of several runs counts. It needs the corpus, at
//! `JASSRUN_CORPUS` or `../shared`, and an idle machine.

#![expect(clippy::disallowed_types, reason = "this is no part of a game")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 5;
const TRIVIAL: &str = "call TestEqualInt(1 + 1, 2)";
const WAITING: &str = "call TriggerSleepAction(30)";

/// The seconds that `count` tests with this body take on so many threads.
fn time(count: usize, body: &str, threads: usize) -> f64 {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let corpus = std::env::var_os("JASSRUN_CORPUS").map_or_else(beside, PathBuf::from);
    let test =
        |n| format!("function test_{n} takes nothing returns nothing\n{body}\nendfunction\n");
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench.test.j");
    std::fs::write(&file, String::from_iter((0..count).map(test))).expect("target is writable");

    let mut command = Command::new(env!("CARGO_BIN_EXE_jassrun"));
    command.arg("test").arg(file).arg("--fetch-stock");
    command.arg("--map").arg(corpus.join("maps/melee/(2)EchoIsles.w3x"));
    command.arg("--game").arg(corpus.join("game/1.30.4"));
    command.env("RAYON_NUM_THREADS", threads.to_string());
    let once = |_| {
        let start = Instant::now();
        let output = command.output().expect("the binary runs");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(once).fold(f64::INFINITY, f64::min)
}

fn main() {
    let (one, many) = (time(1, TRIVIAL, 1), time(1000, TRIVIAL, 1));
    println!("one core: 1 trivial test {one:.3} s, 1,000 {many:.3} s, {:.1} times", many / one);
    let (single, dual) = (time(1000, WAITING, 1), time(1000, WAITING, 2));
    let gain = single / dual;
    println!(
        "1,000 tests of 30 s: one core {single:.3} s, two {dual:.3} s, {gain:.2} times as fast"
    );
}
