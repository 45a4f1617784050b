//! `--record`: what is written, and that writing it changes nothing.

mod browser;
mod cards;
mod log;
mod verdicts;
mod viewer;

use std::io::Read;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jassrun::files::GameFiles;
use jassrun::record::Recorder;
use jassrun::{Game, Loader, Options, Source, Target, Time};
use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, function};

/// The JSON that opens a page's recording.
pub(crate) fn header(page: &[u8]) -> Value {
    let (_, rest) = str::from_utf8(page).unwrap().split_once("octet-stream\">").unwrap();
    let packed = STANDARD.decode(rest.split_once('<').unwrap().0).unwrap();
    let mut bytes = Vec::new();
    flate2::read::ZlibDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
    serde_json::from_slice(bytes.split(|&byte| byte == b'\n').next().unwrap()).unwrap()
}

/// The texts of one kind of entry in the log.
fn logged<'a>(header: &'a Value, kind: &str) -> Vec<&'a str> {
    let entries = header["journal"]["entries"].as_array().unwrap();
    entries
        .iter()
        .filter(|entry| entry["kind"] == kind)
        .map(|entry| entry["text"].as_str().unwrap())
        .collect()
}

#[test]
fn a_recorded_game_is_the_same_game() {
    let sandbox = Sandbox::new();
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/examples/skirmish.j");
    let run = "run game.j --player 0=human --player 1=undead --for 70s";
    let plain = sandbox.copy(&example, "game.j").run(run).expect(0, &[]);
    let recorded = sandbox.run(&format!("{run} --record game.html")).expect(0, &["state "]);
    assert_eq!((plain.text(), &plain.err), (recorded.text(), &recorded.err));

    let page = sandbox.read("game.html");
    assert!(page.len() < 250_000, "{}", page.len());
    let header = header(&page);
    assert_eq!(logged(&header, "text"), Vec::from_iter(plain.text().lines()));
    assert!(logged(&header, "death").contains(&"Ghoul"));
}

#[test]
fn a_flood_of_texts_and_faults_is_bounded() {
    let tick = "function Tick takes nothing returns nothing
        local integer zero = 0
        call BJDebugMsg(\"again\")
        set zero = 1 / zero
        endfunction\n";
    let sandbox = Sandbox::new();
    sandbox.main(tick, "call TimerStart(CreateTimer(), 0.001, true, function Tick)");
    let ran = sandbox.run("run main.j --for 6s --record game.html").expect(0, &[]);
    let header = header(&sandbox.read("game.html"));
    assert_eq!(logged(&header, "text").len(), 5000);
    assert_eq!(header["journal"]["dropped"]["text"], ran.text().lines().count() - 5000);
    assert_eq!(logged(&header, "fault").len(), 4, "the 1st, the 10th, the 100th and the 1000th");
}

#[test]
fn a_game_that_goes_back_takes_its_recording_with_it() {
    let script = "function main takes nothing returns nothing
        call TriggerSleepAction(1)
        call BJDebugMsg(\" \")
        call BJDebugMsg(\"early\")
        call TriggerSleepAction(4)
        call BJDebugMsg(\"late\")
        endfunction";
    let target = Target::Scripts(vec![Source::new("main.j", script.as_bytes())]);
    let loaded = Loader::new(GameFiles::new(&[], None).unwrap()).load(&target, &[]).unwrap();
    let mut game = loaded.start(&Options::default()).unwrap();
    let mut recorder = Recorder::new("", &game);
    recorder.advance(&mut game, Time::from_secs(3.0), Game::run_until);
    for mut fork in [game.clone(), game.clone()] {
        recorder.advance(&mut fork, Time::from_secs(9.0), Game::run_until);
        game = fork;
    }
    assert_eq!(logged(&header(recorder.page(&game).as_bytes()), "text"), ["early", "late"]);
}

#[test]
fn only_the_tests_that_fail_are_recorded() {
    let tests = "function test_passes takes nothing returns nothing
        endfunction
        function test_fails takes nothing returns nothing
        call BJDebugMsg(\"before\")
        call TriggerSleepAction(2)
        call TestFail(\"planted\")
        endfunction";
    let sandbox = Sandbox::new();
    sandbox.write("tests/a.test.j", tests).write("tests/jassrun.toml", "record = \"../failed\"");
    sandbox.main("", "call BJDebugMsg(\"shown\")").write("main.expected", "wanted");

    let ran = sandbox.run("test tests").expect(1, &[]);
    let page = "failed/tests+a.test.j+test_fails.html";
    assert!(ran.text().contains(&format!("to watch: {page}")), "{}", ran.text());
    assert_eq!(std::fs::read_dir(sandbox.path("failed")).unwrap().count(), 1);
    let test = header(&sandbox.read(page));
    assert_eq!(logged(&test, "text"), ["before"]);
    assert_eq!(logged(&test, "fault"), ["planted"]);
    assert_eq!(test["journal"]["entries"][1]["stack"][0], "test_fails (tests/a.test.j:6)");

    sandbox.run("test main.j --record cases").expect(1, &[]);
    assert_eq!(logged(&header(&sandbox.read("cases/main.j.html")), "text"), ["shown"]);
}

#[test]
fn the_page_of_a_test_has_what_went_wrong_as_the_map_started() {
    let sandbox = Sandbox::new();
    let start = "local integer zero = 0\ncall BJDebugMsg(\"first\")\nset zero = 1 / zero";
    let setup = function("setup", "call TriggerSleepAction(5)\ncall BJDebugMsg(\"later\")");
    sandbox.write("a.test.j", function("main", start) + &setup + &function("test_a", ""));
    sandbox.run("test --record .").expect(1, &[]);
    let page = header(&sandbox.read("a.test.j+test_a.html"));
    let entries = page["journal"]["entries"].as_array().unwrap();
    let told = Vec::from_iter(entries.iter().map(|it| json!([it["text"], it["fault"]["rank"]])));
    assert_eq!(json!(told), json!([["first", null], ["division by zero", 0], ["later", null]]));
    assert_eq!(entries[1]["time"], 0);
}

#[test]
fn the_page_of_a_prompt_has_what_main_showed() {
    let sandbox = Sandbox::new();
    sandbox.main("", "call BJDebugMsg(\"first\")");
    let mut repl = sandbox.command("repl main.j --for 1s --record game.html");
    Ran::of(repl.stdin(std::process::Stdio::null())).expect(0, &[]);
    assert_eq!(logged(&header(&sandbox.read("game.html")), "text"), ["first"]);
}

#[test]
fn a_page_that_cannot_be_written_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.main("", "").run("run main.j --record no/game.html").expect(2, &["cannot write no/"]);
}
