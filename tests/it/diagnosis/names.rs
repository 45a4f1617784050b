//! What is reported goes by its author's names.

use crate::sandbox::{Sandbox, function};

#[test]
fn a_gui_trigger_is_named_as_in_the_editor_and_its_line_is_quoted() {
    for line_break in ["\n", "\r\n"] {
        let sandbox = Sandbox::new();
        sandbox.write("m.j", include_str!("gui.j").replace('\n', line_break));
        let ran = sandbox.run("run m.j --chat 1s:0:-gift --leaks --profile p.json --report r.json");
        let ran = ran.expect(0, &[
            "_Actions (m.j:25), in trigger \"Дар\"\n    25 | set udg_n = 1 / (udg_n - 1)\n",
            "Give (m.j:19), in trigger \"Дар\"  made by Location\n    19 | call IssuePointOrderLoc(",
            "  Дар (m.j:29)\n",
        ]);
        assert!(ran.err.contains("main (m.j:35)\n"), "`main` is in no trigger:\n{}", ran.err);
        assert_eq!(sandbox.json("r.json")["faults"][0]["stack"][0]["trigger"], "Дар");
    }
}

#[test]
fn a_failed_comparison_spells_ids_and_orders() {
    let pairs = [
        ("'hfoo', 'h0Z9'", "expected 'h0Z9', got 'hfoo' (Footman)"),
        ("0, OrderId(\"move\")", "expected OrderId(\"move\"), got 0"),
        ("-1, 2000000000", "expected 2000000000, got -1"),
    ];
    for (arguments, message) in pairs {
        let sandbox = Sandbox::new();
        sandbox.write("m.j", function("main", &format!("call TestEqualInt({arguments})")));
        sandbox.run("run m.j").expect(1, &[message]);
    }
}
