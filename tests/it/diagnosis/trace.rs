//! `--trace` and `--trace-only`.

use crate::sandbox::{Sandbox, function};

/// The lines of a trace, without the numbers of handles.
fn trace(sandbox: &Sandbox, command: &str) -> Vec<String> {
    let ran = sandbox.run(command).expect(0, &[]);
    let words =
        |line: &str| Vec::from_iter(line.split(' ').filter(|it| !it.starts_with('#'))).join(" ");
    ran.err.lines().filter(|line| line.starts_with('[')).map(words).collect()
}

fn chatting(arguments: &str) -> Vec<String> {
    let chat = "--chat 0.5s:0:-gif --chat 1s:0:-gift --chat 2s:0:-gift --chat 4s:0:-gift";
    trace(
        Sandbox::new().write("m.j", include_str!("gui.j")),
        &format!("run m.j --for 5s {chat} {arguments}"),
    )
}

#[test]
fn each_trigger_that_an_event_reaches_runs_or_says_why_not() {
    let on = "on chat \"-gift\" by Player(0)";
    assert_eq!(
        chatting("--trace triggers"),
        [
            "[0.5s] trigger \"Дар\" does not run, as it waits for chat \"-gift\", exactly; \
         on chat \"-gif\" by Player(0) (m.j:22)"
                .to_owned(),
            format!("[1s] trigger \"Дар\" runs; {on} (m.j:22)"),
            format!(
                "[2s] trigger \"Дар\" does not run, as its condition Trig_______u_Conditions is false at \
         `if ( not ( udg_n == 0 ) ) then`; {on} (m.j:12)"
            ),
            format!("[4s] trigger \"Дар\" does not run, as it is turned off; {on} (m.j:22)"),
        ]
    );
}

#[test]
fn an_order_comes_before_its_events_and_a_result_after_them() {
    let (unit, at) = ("Footman 'hfoo' of Player(0)", "(m.j:19, in trigger \"Дар\")");
    assert_eq!(
        chatting("--trace natives,orders,events --trace-only ORDER --trace-only Location("),
        [
            format!("[1s] native: Location(9.000, 0.000) = <location (9, 0)> {at}"),
            format!("[1s] native: IssuePointOrderLoc(<{unit}>, \"move\", <location (9, 0)>) {at}"),
            format!("[1s] order: {unit} is ordered \"move\" at (9, 0): accepted {at}"),
            format!(
                "[1s] event: EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER: {unit}, \"move\" at (9, 0) {at}"
            ),
            format!("[1s] native: IssuePointOrderLoc(...) = true {at}"),
        ]
    );
    assert_eq!(chatting("--trace refusals"), [""; 0]);
}

#[test]
fn the_editors_own_functions_and_regions_are_spelled_out() {
    let sandbox = Sandbox::new();
    sandbox.write("m.j", include_str!("gate.j"));
    let lines = trace(&sandbox, "run m.j --for 3s --trace triggers");
    let asked = "which asks for `udg_n == 1 or (udg_n > 2 and Either( udg_n == 3, udg_n == 4 ))`";
    let is_told = |line: &String| line.contains(asked) && line.contains("region gg_rct_Gate at (");
    assert!(lines.iter().any(is_told), "{lines:?}");
}

#[test]
fn each_test_is_traced_once_and_in_turn() {
    let test =
        |name| function(name, &format!("call TriggerSleepAction(1)\ncall StringHash(\"{name}\")"));
    let sandbox = Sandbox::new();
    sandbox.write("a.test.j", test("test_a") + &test("test_b"));
    let lines = trace(&sandbox, "test --check-saves --trace natives --trace-only hash");
    let names = Vec::from_iter(lines.iter().map(|line| line.split('"').nth(1).unwrap()));
    assert_eq!(names, ["test_a", "test_b"]);
}

#[test]
fn a_wrong_kind_lists_the_right_ones() {
    Sandbox::new()
        .run("run m.j --trace order")
        .expect(2, &["events, triggers, orders, refusals, natives"]);
    Sandbox::new().run("run m.j --trace-only x").expect(2, &["--trace"]);
}
