//! What the bot's own script tests cannot see: its failures, and how it joins other scripts.

use crate::sandbox::{Ran, Sandbox};
use crate::support::{jassrun, stock_pack};

/// Runs a file's tests, after a `--with` file.
fn test(with: &str, body: &str, options: &[&str]) -> (Ran, Sandbox) {
    let sandbox = Sandbox::new();
    sandbox.write("with.j", with);
    let head = "function test_it takes nothing returns nothing";
    sandbox.write("a.test.j", format!("{head}\n{body}\nendfunction\n"));
    let mut command = jassrun();
    command.current_dir(sandbox.path("")).args(["test", "a.test.j", "--with", "with.j"]);
    (Ran::of(command.args(options)), sandbox)
}

#[test]
fn a_move_that_is_stuck_says_what_where_and_why() {
    let Some(_) = stock_pack() else { return };
    let body = "call PauseUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0), true)
        call BotSetPatience(5)
        call BotMarchTo(2000, 0)";
    let (ran, _) = test("", body, &[]);
    for part in [
        "could not march to (2000, 0): gave up after 5 s",
        "the army: 0 of 1 at (2000, 0); the nearest is Footman at (0, 0)",
        "the last order that was refused: Paused",
        "4 | call BotMarchTo(2000, 0)",
    ] {
        assert!(ran.text().contains(part), "{part}\n{}", ran.text());
    }
}

#[test]
fn a_scripts_own_names_win_and_do_not_disturb_the_bot() {
    let with = "globals
            string bot_turn = \"mine\"
        endglobals
        function BotPlayer takes nothing returns integer
            return 7
        endfunction";
    let body = "call BotWait(2)
        call TestEqualInt(BotPlayer(), 7)
        call TestEqualString(bot_turn, \"mine\")";
    let (ran, _) = test(with, body, &["--check-saves"]);
    assert!(ran.text().contains("test_it ... ok"), "{}{}", ran.text(), ran.err);
}

#[test]
fn the_bot_is_not_in_the_coverage() {
    let (_, sandbox) = test("", "call BotWait(1)", &["--lcov", "lines.info"]);
    let lines = std::fs::read_to_string(sandbox.path("lines.info")).unwrap();
    assert!(lines.contains("test_it") && !lines.contains("BotWait"), "{lines}");
}
