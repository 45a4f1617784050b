//! Runs the project's own JASS tests, and the corpus's cases, through the binary. Each is also
//! saved and loaded part way.

use std::path::{Path, PathBuf};
use std::process::Command;

use jassrun::files::find_files;

use crate::support::{corpus, jassrun, stock_pack};

fn passes(command: &mut Command) {
    let output = command.output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let shown = Vec::from_iter(stdout.lines().filter(|line| !line.ends_with("... ok"))).join("\n");
    assert!(output.status.success(), "{shown}\n{}", String::from_utf8_lossy(&output.stderr));
}

fn test() -> Command {
    let mut command = jassrun();
    command.args(["test", "--check-saves"]);
    command
}

/// The script tests whose `jassrun.toml` files do or do not name the corpus.
fn scripts(need_corpus: bool) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts");
    let is_test = |path: &Path| {
        let name = path.to_string_lossy();
        [".test.j", ".test.lua", ".expected"].iter().any(|end| name.ends_with(end))
    };
    let names_corpus = |folder: &Path| {
        let settings = std::fs::read_to_string(folder.join("jassrun.toml"));
        settings.is_ok_and(|text| text.contains("JASSRUN_CORPUS"))
    };
    let mut all = find_files(&[root], &is_test).unwrap();
    all.retain(|path| path.ancestors().any(names_corpus) == need_corpus);
    assert!(!all.is_empty());
    all
}

#[test]
fn the_script_tests_that_need_no_corpus_pass() {
    let Some(_) = stock_pack() else { return };
    passes(test().args(scripts(false)).env("JASSRUN_CORPUS", "nowhere"));
}

#[test]
fn they_pass_with_the_tables_of_a_game_too() {
    let Some((game, _)) = corpus("game/1.30.4").zip(stock_pack()) else { return };
    let mut scripts = scripts(false);
    scripts.retain(|path| !path.parent().unwrap().ends_with("stock"));
    passes(test().args(scripts).env("JASSRUN_GAME", game));
}

#[test]
fn the_script_tests_that_need_the_corpus_pass() {
    let Some(_) = corpus("game/1.30.4").and(corpus("maps")).and(stock_pack()) else { return };
    let is_campaigns = |path: &PathBuf| path.ancestors().any(|it| it.ends_with("maps/campaign"));
    let (campaign, others): (Vec<_>, Vec<_>) = scripts(true).into_iter().partition(is_campaigns);
    // Hundreds of short games, of which a save and a load would be nine tenths.
    let is_heroes = |path: &PathBuf| path.ends_with("dota/heroes.test.j");
    let (heroes, others): (Vec<_>, Vec<_>) = others.into_iter().partition(is_heroes);
    passes(test().args(others));
    passes(jassrun().arg("test").args(heroes));
    passes(jassrun().arg("test").args(campaign));
}

#[test]
fn the_language_cases_pass() {
    let Some((cases, _)) = corpus("cases/language").zip(stock_pack()) else { return };
    // Some of them show what an aborted thread leaves behind.
    passes(test().arg(cases).args(["--allow-abort", "*"]));
}

#[test]
fn the_game_cases_pass() {
    let (Some(cases), Some(game)) = (corpus("cases/game"), corpus("game/1.30.4")) else { return };
    let Some(_) = stock_pack() else { return };
    passes(test().arg(cases).arg("--game").arg(game));
}

#[test]
fn the_mission_cases_pass() {
    let (Some(cases), Some(game)) = (corpus("cases/missions"), corpus("game/1.30.4")) else {
        return;
    };
    let Some(_) = stock_pack() else { return };
    passes(test().arg(cases).arg("--game").arg(game));
}

#[test]
fn the_retail_cases_pass() {
    let (Some(cases), Some(game)) = (corpus("cases/retail"), corpus("game/1.30.4")) else { return };
    let Some(_) = stock_pack() else { return };
    passes(test().arg(cases).arg("--game").arg(game));
}
