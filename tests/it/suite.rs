//! Runs the project's own JASS tests, and the corpus's cases, through the binary. Each is also
//! saved and loaded part way.

use std::path::Path;

use crate::support::{corpus, jassrun, stock_pack};

fn passes(path: &Path, game: Option<&Path>) {
    let game = game.into_iter().flat_map(|game| [Path::new("--game"), game]);
    let output = jassrun().args(["test", "--check-saves"]).arg(path).args(game).output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let shown = Vec::from_iter(stdout.lines().filter(|line| !line.ends_with("... ok"))).join("\n");
    assert!(output.status.success(), "{shown}\n{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_script_tests_pass() {
    let Some(_) = corpus("game/1.30.4").and(corpus("maps")).and(stock_pack()) else { return };
    passes(&Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts"), None);
}

#[test]
fn the_language_cases_pass() {
    let Some((cases, _)) = corpus("cases/language").zip(stock_pack()) else { return };
    passes(&cases, None);
}

#[test]
fn the_game_cases_pass() {
    let (Some(cases), Some(game)) = (corpus("cases/game"), corpus("game/1.30.4")) else { return };
    let Some(_) = stock_pack() else { return };
    passes(&cases, Some(&game));
}
