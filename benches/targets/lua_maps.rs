//! Scripts in Lua, as ratios to the CPU time of Lua 5.3. Start-up is included.

use std::path::Path;
use std::process::Command;

use crate::measure::{best, geometric_mean, is_installed};
use crate::support::{OP_LIMIT, programs};
use crate::{corpus, jassrun, scratch};

/// Programs in `benches/programs/lua`, which have no twin in JASS.
const OWN: [&str; 4] = ["objects", "tables", "closures", "text"];

pub(crate) fn compare() {
    if !is_installed("lua5.3") {
        return;
    }
    println!("{:14} {:>8} {:>12}", "", "lua5.3", "jassrun");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/programs/lua");
    let twins = programs().map(|program| program.jass.with_extension("lua"));
    let files = twins.chain(OWN.map(|name| folder.join(name).with_extension("lua")));
    let ratios = Vec::from_iter(files.map(|file| ratio(&file)));
    println!("{:23} {:12.2}", "geometric mean", geometric_mean(&ratios));
    compare_compiling();
}

/// jassrun has the real natives in the place of the stand-ins, and calls `main` itself.
fn ratio(file: &Path) -> f64 {
    let text = std::fs::read_to_string(file).expect("the program is in the repository");
    let text = text.replace("require(\"natives\")", "").replace("\nmain()", "");
    let (mut theirs, mut ours) = (Command::new("lua5.3"), jassrun("run"));
    theirs.arg(file).current_dir(file.parent().expect("it is in a folder"));
    ours.arg(scratch("program.lua", text)).args(["--op-limit", &OP_LIMIT.to_string()]);
    let [theirs, ours] = best(5, [&theirs, &ours]);
    let name = file.file_stem().unwrap_or_default().display();
    assert_eq!(ours.output, theirs.output, "{name}");
    println!("{:14} {:7.3}s {:12.2}", name.to_string(), theirs.cpu, ours.cpu / theirs.cpu);
    ours.cpu / theirs.cpu
}

fn compare_compiling() {
    let Some(map) = corpus("projects/lua/klatschen.w3x") else { return };
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let extracted = jassrun("extract").arg(map).arg(folder.path()).output();
    assert!(extracted.is_ok_and(|it| it.status.success()), "the map is extracted");
    let script = folder.path().join("war3map.lua");
    let (mut theirs, mut ours) = (Command::new("luac5.3"), jassrun("check"));
    let [theirs, ours] = best(5, [theirs.arg("-p").arg(&script), ours.arg(&script)]);
    println!("{:14} {:7.3}s {:12.2}", "check of 3 MB", theirs.cpu, ours.cpu / theirs.cpu);
}
