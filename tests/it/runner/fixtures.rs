//! `setup`, mocks and `TestWaitUntil` where they go wrong, and with the runner's options.

use super::project;
use crate::sandbox::function;

const COUNTER: &str = "globals\ninteger n = 0\nendglobals\n";

fn condition(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns boolean\n{body}\nendfunction\n")
}

#[test]
fn setup_runs_once_and_has_a_time_limit_of_its_own() {
    let file = [
        COUNTER.to_owned(),
        function("setup", "call TriggerSleepAction(8)\nset n = n + 1"),
        function("test_a", "call TriggerSleepAction(8)\ncall TestEqualInt(n, 1)\nset n = 5"),
        function("test_b", "call TestEqualInt(n, 1)"),
    ];
    let project = project(&[("a.test.j", &file.concat())]);
    project.test(&["--for", "10s", "--lcov", "out.info", "--check-saves"]).has(0, &["2 passed"]);
    assert!(project.read_text("out.info").contains("FNDA:1,setup\n"));
    project.test(&["--for", "5s"]).has(1, &["2 failed", "did not finish in 5s", "at setup"]);
}

#[test]
fn no_test_starts_after_a_setup_that_fails() {
    for (body, told) in [("call TestFail(\"no\")", "at 0s: no"), ("set n = 1 / n", "by zero")] {
        let tests = function("test_a", "call BJDebugMsg(\"started\")") + &function("test_b", "");
        let file = COUNTER.to_owned() + &function("setup", body) + &tests;
        let project = project(&[("a.test.j", &file)]);
        let ran = project.test(&["--allow-abort", "*", "--record", "pages"]);
        let ran = ran.has(1, &[told, "2 failed", "the same as a.test.j::test_a"]);
        assert!(!ran.text().contains("started") && !ran.err.contains("--allow-abort"), "{ran:?}");
        assert!(project.path("pages/a.test.j+test_b.html").exists());
    }
}

#[test]
fn only_a_files_own_setup_that_it_does_not_call_runs_by_itself() {
    let setup = function("setup", "set n = n + 1");
    let has = |n| format!("call TestEqualInt(n, {n})");
    let project = project(&[
        ("map.j", &(COUNTER.to_owned() + &function("setup", "set n = 100"))),
        ("none.test.j", &function("test_a", &has(0))),
        (
            "own.test.j",
            &(setup.clone() + &function("test_a", "call TestAssert(n == 1, \"setup\")")),
        ),
        ("called.test.j", &(setup + &function("test_a", &format!("call setup()\n{}", has(1))))),
    ]);
    project.test(&["--with", "map.j"]).has(0, &["3 passed"]);
}

#[test]
fn a_fixture_that_is_not_well_made_fails_its_files_tests() {
    for (header, told) in [
        ("setup takes integer n returns nothing", "`setup` must take and return nothing"),
        ("mock_KilUnit takes unit u returns nothing", "did you mean `mock_KillUnit`?"),
        ("mock_ takes nothing returns nothing", "no function or native `` to mock"),
        ("mock_KillUnit takes nothing returns nothing", "`KillUnit` takes unit "),
    ] {
        let file = format!("function {header}\nendfunction\n{}", function("test_a", ""));
        project(&[("a.test.j", &file)]).test(&[]).has(1, &[told, "(a.test.j:1)"]);
    }
}

#[test]
fn a_mock_holds_from_the_start_of_the_map_and_for_its_file_alone() {
    let map = [
        "native Missing takes nothing returns nothing\n".to_owned(),
        COUNTER.to_owned(),
        function("Intro", "set n = n + 1"),
        function("main", "call Intro()"),
    ];
    let mocked = [
        function("mock_Intro", "call Intro()\nset n = n + 10"),
        function("mock_Missing", "call TriggerSleepAction(2)"),
        function("test_a", "call Missing()\ncall TestEqualInt(n, 11)"),
    ];
    let project = project(&[
        ("map.j", &map.concat()),
        ("a.test.j", &mocked.concat()),
        ("b.test.j", &function("test_b", "call TestEqualInt(n, 1)")),
    ]);
    project.test(&["--with", "map.j", "--check-saves", "--lcov", "out.info"]).has(0, &["2 passed"]);
    assert!(project.read_text("out.info").contains("FNDA:2,Intro\n"));
}

#[test]
fn a_wait_for_a_condition_says_why_it_failed() {
    let functions = [
        COUNTER.to_owned(),
        condition("Never", "return false"),
        condition("Broken", "set n = n + 1\nreturn 1 / (3 - n) == 7"),
        condition("Waits", "call TriggerSleepAction(1)\nreturn true"),
        function("Silent", ""),
    ];
    for (arguments, told) in [
        ("function Never, 2.55", "at 2.55s: `Never` was still false after 2.55s"),
        ("function Never, -1", "at 0s: `Never` was still false"),
        ("function Never, 1000000", "did not finish in 2m"),
        ("function Broken, 5", "`Broken` was aborted"),
        ("function Waits, 5", "`Waits` was aborted"),
        ("function Silent, 5", "`Silent` must return a boolean"),
        ("null, 5", "the condition is null"),
    ] {
        let body = format!("call TestWaitUntil({arguments})\ncall BJDebugMsg(\"went on\")");
        let project = project(&[("a.test.j", &(functions.concat() + &function("test_a", &body)))]);
        let ran = project.test(&["--allow-abort", "*"]).has(1, &[told, "| call TestWaitUntil("]);
        assert!(!ran.text().contains("went on"), "{ran:?}");
    }
}
