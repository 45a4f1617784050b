//! Many tests of one function: `TestEach`, `TestLabel` and `--seeds`, and how they are told apart.

use jassrun::testing::{Rules, Stage, Verdict};
use jassrun::{GameFiles, Loader, Options, Source, Target};

use super::project;
use crate::sandbox::function;

/// Makes `[0,0]`, `[1,0]`, `[1,1]`, `[2,0]`, `[2,1]` and `[2,2]`, of which `[2,1]` fails.
fn triangle() -> String {
    let body = "local integer row = TestEach(3)\nlocal integer column
        call TriggerSleepAction(1)
        set column = TestEach(row + 1)
        call TestLabel(\"|cffff0000cell|r\\n\" + I2S(row) + I2S(column))
        call TriggerSleepAction(1)
        call TestAssert(row != 2 or column != 1, \"a hole\")";
    function("test_cell", body) + &function("test_plain", "")
}

#[test]
fn each_choice_of_values_is_a_test_with_its_own_name_page_and_command() {
    let project = project(&[("a.test.j", &triangle())]);
    let ran = project.test(&["--junit", "out.xml", "--record", "pages", "--check-saves"]);
    let quote = if cfg!(windows) { '"' } else { '\'' };
    let filter = format!("--filter {quote}test_cell[2,1]{quote} --exact");
    let ran = ran.has(1, &["6 passed; 1 failed", &filter]);
    let lines = [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2)].map(|(row, column)| {
        let verdict = if (row, column) == (2, 1) { "FAILED" } else { "ok" };
        format!("a.test.j::test_cell[{row},{column}: cell {row}{column}] ... {verdict}")
    });
    assert_eq!(ran.lines()[..6], lines);
    assert!(project.read_text("out.xml").contains("name=\"test_cell[1,0: cell 10]\""));
    let page = project.read_text("pages/a.test.j+test_cell+2+1.html");
    assert_eq!(
        crate::record::header(page.as_bytes())["title"],
        "a.test.j::test_cell[2,1: cell 21]"
    );
}

#[test]
fn a_filter_takes_values_or_a_label() {
    let project = project(&[("a.test.j", &triangle())]);
    for (filters, code, told) in [
        (&["test_cell[2,1]", "--exact"][..], 1, "0 passed; 1 failed"),
        (&["a.test.j::test_cell[2,2: cell 22]", "--exact"], 0, "1 passed"),
        (&["cell[1]", "--filter", "cell[1,1]"], 0, "2 passed"),
        (&["cell 1"], 0, "2 passed; 0 failed; 5 left out"),
        (&["test_cell[cell 22]", "--filter", "plain"], 0, "2 passed"),
        (&["test_cell[3]"], 1, "TestEach(3) never returns 3"),
        (&["test_plain[0]"], 1, "too few times"),
        (&["nobody"], 2, "matches none of 7 tests"),
    ] {
        project.test(&[&["--filter"], filters].concat()).has(code, &[told]);
    }
}

#[test]
fn each_value_that_setup_takes_holds_for_every_test() {
    let file = [
        "globals\ninteger mode\nendglobals\n".to_owned(),
        function("setup", "set mode = TestEach(2)\ncall TriggerSleepAction(1)"),
        function("test_a", "call TestLabel(I2S(10 * mode + TestEach(2)))"),
    ];
    let ran = project(&[("a.test.j", &file.concat())]).test(&[]).has(0, &[]);
    let names = ["0,0: 0", "0,1: 1", "1,0: 10", "1,1: 11"];
    assert_eq!(ran.lines(), names.map(|name| format!("a.test.j::test_a[{name}] ... ok")));
}

#[test]
fn a_count_that_makes_no_sense_fails_at_once() {
    for (body, told) in [
        ("call TestEach(0)", "makes no test"),
        ("call TestEach(-3)", "makes no test"),
        ("call TestEach(2147483647)", "more than 100,000 tests"),
        ("loop\ncall TestEach(2)\nendloop", "more than 100,000 tests"),
        ("loop\ncall TestEach(1)\nendloop", "32 times at most"),
    ] {
        let project = project(&[("a.test.j", &function("test_a", body))]);
        project.test(&[]).has(1, &[told, "0 passed; 1 failed"]);
    }
    project(&[]).main("", "call TestEach(2)").run("run main.j").expect(1, &["works only in a"]);
}

#[test]
fn the_library_runs_every_value() {
    let loader = Loader::new(GameFiles::new(&[], None).unwrap());
    let loaded = loader.load(&Target::Scripts(vec![]), &[]).unwrap();
    let stage = Stage::new(loaded, Options::default()).unwrap();
    let file = stage.compile(Source::new("a.test.j", triangle().into_bytes())).unwrap();
    let (test, rules) = (file.test("test_cell").unwrap(), Rules::default());
    let all = Vec::from_iter(file.run_each(test, &rules).map(|it| it.picks.to_string()));
    assert_eq!(all, ["0,0", "1,0", "1,1", "2,0", "2,1", "2,2"]);
    let worst = file.run(test, &rules);
    assert_eq!((worst.verdict(), worst.label.as_deref()), (Verdict::Failed, Some("cell 21")));
}

#[test]
fn each_seed_plays_as_it_does_alone() {
    let main = function("main", "call BJDebugMsg(I2S(GetRandomInt(0, 1000000)))");
    let test = function("test_a", "call TestFail(I2S(GetRandomInt(0, 1000000)))");
    let project = project(&[("map.j", &main), ("a.test.j", &test), ("b.test.j", "broken")]);
    project.write("jassrun.toml", "with = 'map.j'\nseeds = '4..6'");
    let all = project.test(&["--junit", "out.xml"]).has(1, &["4 failed", "--exact --seed 6"]);
    assert_eq!(project.read_text("out.xml").matches("<testsuite ").count(), 2);
    let detail = |text: &str, name: &str| {
        let (_, after) = text.split_once(&format!("{name} ----\n")).unwrap();
        after.split_once("to repeat").unwrap().0.to_owned()
    };
    let alone = project.test(&["--seed", "5"]).has(1, &["2 failed"]);
    assert_eq!(detail(alone.text(), "test_a"), detail(all.text(), "test_a (seed 5)"));
    assert_ne!(detail(alone.text(), "test_a"), detail(all.text(), "test_a (seed 6)"));
    for seeds in ["5..4", "..3", "a..b", "0..18446744073709551615"] {
        project.test(&["--seeds", seeds]).has(2, &["--seeds"]);
    }
    project.write("case.j", "").test(&["case.j", "--bless"]).has(2, &["one --seed"]);
}

#[test]
fn a_list_needs_no_map() {
    let project = project(&[("a.test.j", &triangle()), ("b.j", ""), ("b.expected", "")]);
    let ran = project.test(&["--list", "--map", "missing.w3x"]).has(0, &["3 tests"]);
    assert_eq!(ran.text(), "a.test.j::test_cell\na.test.j::test_plain\nb.j\n");
    assert_eq!(project.test(&["--list", "--filter", "plain"]).text(), "a.test.j::test_plain\n");
}

#[test]
fn the_texts_of_a_passing_test_are_kept_for_those_who_ask() {
    let test = function("test_a", "call BJDebugMsg(\"<one>\\ntest two\")");
    let project = project(&[("a.test.j", &test)]);
    assert_eq!(project.test(&["--junit", "out.xml"]).text(), "test a.test.j::test_a ... ok\n");
    assert!(
        project.read_text("out.xml").contains("<system-out>&lt;one&gt;\ntest two</system-out>")
    );
    let shown = "test a.test.j::test_a ... ok\n    <one>\n    test two\n";
    assert_eq!(project.test(&["--nocapture"]).text(), shown);
}
