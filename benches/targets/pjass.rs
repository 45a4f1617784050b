//! Checking maps, beside what pjass takes to check the same three files.

use std::path::PathBuf;
use std::process::Command;

use jassrun::stock::StockPack;

use crate::measure::{best, is_installed};
use crate::{corpus, jassrun};

/// The largest scripts in the corpus that pjass accepts.
const LARGEST: [&str; 2] = ["maps/campaign/OrcX01.w3x", "maps/campaign/UndeadX01.w3x"];

pub(crate) fn compare() {
    if !is_installed("pjass") {
        return;
    }
    for name in LARGEST {
        let Some(script) = corpus(name).map(|map| map.join("war3map.j")) else { return };
        let mut ours = jassrun("check");
        ours.arg("--no-library").args(library()).arg(&script);
        print_row(&format!("check {name}"), &ours, script);
    }
}

fn library() -> [PathBuf; 2] {
    let pack = StockPack::cache().and_then(|cache| StockPack::fetch(&cache));
    let scripts = pack.expect("the stock pack is found").path().join("Scripts");
    ["common.j", "Blizzard.j"].map(|name| scripts.join(name))
}

fn print_row(name: &str, ours: &Command, script: PathBuf) {
    let mut pjass = Command::new("pjass");
    pjass.args(library()).arg(script);
    let [ours, pjass] = best(20, [ours, &pjass]).map(|cost| cost.cpu);
    println!("{name:36} {ours:.3} s, pjass {pjass:.3} s, {:.2} times", ours / pjass);
}
