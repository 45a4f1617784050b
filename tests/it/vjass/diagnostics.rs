//! Whatever names a place names the author's.

use super::with_bank;
use crate::sandbox::{Sandbox, function};

#[test]
fn an_abort_has_the_authors_lines_and_names() {
    let sandbox = with_bank();
    sandbox.main("", "call Account.create().share(0)");
    let stack = ["return this.gold / ways", "at Account.share (bank.j:12)", "at main (main.j:2)"];
    sandbox.run("run main.j bank.j").expect(1, &stack);
    for name in ["Account.share", "s__Account_share"] {
        sandbox.run(&format!("run main.j bank.j --allow-abort {name}")).expect(0, &[]);
    }
    // The output alone still has readable names.
    sandbox.run("compile main.j bank.j --out out.j").expect(0, &[]);
    sandbox.run("run out.j").expect(1, &["at Account.share (out.j:"]);
}

#[test]
fn a_line_of_a_macro_or_a_module_is_where_it_was_written() {
    let sandbox = Sandbox::new();
    let parts = "\
//! textmacro READER takes NAME
function Read$NAME$ takes nothing returns integer
    local integer sum = 0
    return sum + Safe.pin
endfunction
//! endtextmacro
module Opening
    static method open takes nothing returns nothing
        call ReadSafe()
        call ReadSafe()
    endmethod
endmodule
";
    let safe = "//! runtextmacro READER(\"Safe\")\nstruct Safe\nstatic integer pin\nendstruct\n\
        struct Thief\nimplement Opening\nendstruct\n";
    sandbox.write("parts.j", parts).main(safe, "call Thief.open()");
    let expected = ["`Safe.pin` was read", "ReadSafe (parts.j:4)", "Thief.open (parts.j:9)"];
    sandbox.run("run parts.j main.j").expect(1, &expected);
}

#[test]
fn type_errors_are_shown_in_the_source_and_all_at_once() {
    let sandbox = with_bank();
    sandbox.main("", "local Account a = 0\nset a.gold = \"much\"\ncall KilUnit(null)");
    for command in ["check", "run"] {
        let expected = ["main.j:3:", "set a.gold = \"much\"", "main.j:4:6", "`KillUnit`"];
        let ran = sandbox.run(&format!("{command} bank.j main.j")).expect(1, &expected);
        assert!(!ran.err.contains("s__"), "{}", ran.err);
    }
}

#[test]
fn the_arguments_of_a_call_that_is_inlined_are_checked() {
    let sandbox = Sandbox::new();
    let show = "function Id takes unit u returns integer\nreturn GetHandleId(u)\nendfunction\n";
    sandbox.write("a.vj", show.to_owned() + &function("main", "call Id(Player(0))"));
    for command in ["check a.vj", "run a.vj", "compile a.vj --out b.j"] {
        sandbox.run(command).expect(1, &["a.vj:5:", "`unit`"]);
    }
}

#[test]
fn leaks_traces_profiles_and_desyncs_name_the_source() {
    let sandbox = Sandbox::new();
    let spell = "\
struct Spell
    static method cast takes nothing returns nothing
        call Location(0, 0)
        if GetLocalPlayer() == Player(0) then
            call CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        endif
    endmethod
endstruct
";
    sandbox.write("spell.vj", spell);
    sandbox.main("", "call TimerStart(CreateTimer(), 1, true, function Spell.cast)");
    let run = |command: &str| sandbox.run(&format!("{command} spell.vj main.j --for 3s"));
    run("run --leaks").expect(0, &["Spell.cast (spell.vj:3)"]);
    run("run --trace natives --trace-only Location").expect(0, &["spell.vj:3"]);
    run("run --profile p.json").expect(0, &["Spell.cast (spell.vj:2)"]);
    let ran = run("desync --player 0=human --player 1=human").expect(1, &[]);
    assert!(ran.text().contains("Spell.cast (spell.vj:5)"), "{}", ran.text());

    let later = function("Later", "call Spell.cast.execute()");
    sandbox.main(&later, "call TimerStart(CreateTimer(), 1, false, function Later)");
    run("run --profile p.json").expect(0, &["calls of Spell.cast (spell.vj:2)"]);
}

#[test]
fn coverage_counts_written_lines_and_inlined_ones() {
    let sandbox = with_bank();
    sandbox.write("a.test.j", function("test_it", "call TestEqualInt(Opened(), 1)"));
    sandbox.run("test --with bank.j --lcov lcov.info").expect(0, &[]);
    let all = sandbox.read_text("lcov.info");
    let bank = all.split("end_of_record").find(|it| it.contains("SF:bank.j")).unwrap();
    for line in ["FNDA:0,Account.share", "FNDA:1,Opened", "DA:12,0", "DA:16,1", "DA:19,1"] {
        assert!(bank.lines().any(|it| it == line), "no {line} in {bank}");
    }
    assert!(!bank.contains("allocate"), "{bank}");
}
