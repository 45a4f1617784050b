//! vJASS and Zinc through the commands. The language itself is tested in its own crate.

mod diagnostics;
mod editor;
mod imports;
mod jasshelper;
mod maps;
mod repl;
mod tests;

use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, files_in, jassrun, stock_pack};

/// Tests count on the numbers of these lines.
const BANK: &str = "\
library Bank initializer Open
    globals
        private integer opened = 0
    endglobals
    struct Account
        integer gold = 10
        string owner
        Account heir
        integer array log[3]
        method share takes integer ways returns integer
            set this.log[1] = ways
            return this.gold / ways
        endmethod
    endstruct
    function Opened takes nothing returns integer
        return opened
    endfunction
    private function Open takes nothing returns nothing
        set opened = opened + 1
        debug call BJDebugMsg(\"debugging\")
    endfunction
endlibrary
";

fn with_bank() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bank.j", BANK);
    sandbox
}

#[test]
fn the_cases_show_what_jasshelpers_output_shows() {
    let Some((cases, _)) = corpus("cases/vjass").zip(stock_pack()) else { return };
    // That of the inliner is plain JASS.
    let ran =
        Ran::of(jassrun().args(["test", "--vjass", "--check-saves", "--for", "10s"]).arg(cases));
    assert_eq!(ran.code, 0, "{}{}", ran.text(), ran.err);
}

#[test]
fn what_jasshelper_refuses_is_refused_at_its_line() {
    let Some((cases, _)) = corpus("cases/vjass-refused").zip(stock_pack()) else { return };
    let files = files_in(&cases, "j");
    assert!(!files.is_empty());
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap();
        let marked = (1..).zip(text.lines()).filter(|(_, line)| line.contains("// error"));
        let places = Vec::from_iter(marked.map(|(line, _)| format!("{}:{line}:", file.display())));
        for command in ["check", "run"] {
            let ran = Ran::of(jassrun().arg(command).arg(&file)).expect(1, &[]);
            let first = ran.err.lines().find(|line| line.contains("-->")).unwrap_or_default();
            assert!(places.iter().any(|place| first.contains(place)), "{}", ran.err);
        }
    }
}

#[test]
fn files_of_each_kind_are_one_script_in_any_order() {
    let sandbox = with_bank();
    let zinc = "library Teller requires Bank { public function Twice()->integer { return 2 * Opened(); } }";
    sandbox.write("teller.zn", zinc).main("", "call BJDebugMsg(I2S(Twice()))");
    for files in ["main.j teller.zn bank.j", "bank.j teller.zn main.j"] {
        // With no call of InitBlizzard, the initializers come last in `main`.
        assert_eq!(sandbox.run(&format!("run {files}")).expect(0, &[]).text(), "0\n");
        sandbox.run(&format!("check {files}")).expect(0, &["3 files: 0 errors, 0 warnings"]);
    }
    assert_eq!(sandbox.run("run main.j teller.zn bank.j --debug-mode").text(), "0\ndebugging\n");
}

#[test]
fn plain_jass_is_inlined_only_if_that_is_asked_for() {
    let sandbox = Sandbox::new();
    let functions = "function Loud takes nothing returns boolean\ncall BJDebugMsg(\"called\")\n\
        return true\nendfunction\n\
        function Either takes boolean a, boolean b returns boolean\nreturn a or b\nendfunction\n";
    sandbox.main(functions, "local boolean either = Either(true, Loud())");
    assert_eq!(sandbox.run("run main.j").expect(0, &[]).text(), "called\n");
    assert_eq!(sandbox.run("run main.j --vjass").expect(0, &["warning"]).text(), "");
}

#[test]
fn the_initializers_of_added_scripts_run_once_and_before_a_scenario() {
    let sandbox = with_bank();
    let scenario = crate::sandbox::function("scenario", "call BJDebugMsg(I2S(Opened()))");
    sandbox.main("", "").write("a.j", &scenario).write("b.j", &scenario);
    let ran = sandbox.run("run main.j --with bank.j --with a.j --with b.j").expect(0, &[]);
    assert_eq!(ran.text(), "1\n1\n");
}

#[test]
fn compile_writes_jass_that_runs_alike_and_replaces_only_its_own() {
    let sandbox = with_bank();
    sandbox.main("", "call BJDebugMsg(I2S(Account.create().share(2)))");
    for _ in 0..2 {
        sandbox.run("compile main.j bank.j --out out.j").expect(0, &["wrote out.j"]);
    }
    assert!(!sandbox.read_text("out.j").contains("endstruct"));
    sandbox.run("check out.j --strict").expect(0, &[]);
    assert_eq!(sandbox.run("run out.j").expect(0, &[]).text(), "5\n");

    sandbox.run("compile main.j bank.j --out bank.j").expect(2, &["an input"]);
    sandbox.write("other.j", "// mine").run("compile bank.j --out other.j").expect(2, &["is not"]);
    sandbox.run("compile main.j --out new.j").expect(1, &["main.j:2"]);
    assert!(!sandbox.path("new.j").exists());
    sandbox.run("compile bank.j --out new.j").expect(0, &["there is no `main`"]);
}

#[test]
fn a_save_goes_on_and_is_refused_in_another_mode() {
    let sandbox = with_bank();
    let body = "local Account a = Account.create()\nset a.gold = 8\n\
        call TriggerSleepAction(5)\ncall BJDebugMsg(I2S(a.share(2)))";
    sandbox.main("", body).run("run main.j bank.j --for 1s --save a.save").expect(0, &[]);
    assert_eq!(sandbox.run("run main.j bank.j --load a.save").expect(0, &[]).text(), "4\n");
    sandbox.run("run main.j bank.j --load a.save --debug-mode").expect(2, &["another script"]);
}

#[test]
fn a_scripts_save_keeps_the_vjass_that_ran_with_it() {
    use crate::sandbox::function;

    let sandbox = with_bank();
    let first = "local Account a = Account.create()\nset a.gold = 8\ncall SaveGame(\"a.w3z\")\n\
        call TriggerSleepAction(5)\ncall BJDebugMsg(\"first \" + I2S(a.share(2)))";
    sandbox.main("", "").write("all.j", "//! import \"bank.j\"\n");
    sandbox.write("first.j", function("scenario", first));
    sandbox.run("run main.j --with all.j --with first.j --data-dir data --for 1s").expect(0, &[]);

    std::fs::remove_file(sandbox.path("bank.j")).unwrap();
    let second = "library Second initializer Start\nprivate function Start takes nothing returns \
        nothing\ncall BJDebugMsg(\"second\")\nendfunction\nendlibrary\n";
    sandbox.write("second.j", second);
    let ran = sandbox.run("run main.j --with second.j --load data/Saves/a.w3z.save");
    assert_eq!(ran.expect(0, &[]).text(), "second\nfirst 4\n");
}
