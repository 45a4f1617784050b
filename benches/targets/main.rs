//! Measures whole processes against the project's targets, and prints the tables of
//! `docs/performance.md`. Arguments pick parts by name. It needs an idle machine.
//!
//! | Variable | What it names |
//! |-|-|
//! | `JASSRUN_BINARY` | The binary to measure, in the place of the one that Cargo built |
//! | `JASSRUN_BASELINE` | Another build, which takes turns with it on games and starts |
//! | `JASSRUN_AI` | A folder with Blizzard's AI scripts, for melee and campaign games |

mod commands;
mod compile;
mod cores;
mod desync;
mod games;
mod growth;
mod lua;
mod lua_maps;
mod measure;
mod pjass;
mod start;
#[path = "../support/mod.rs"]
mod support;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

const PARTS: &[(&str, fn())] = &[
    ("lua", lua::compare),
    ("lua-maps", lua_maps::compare),
    ("pjass", pjass::compare),
    ("vjass", compile::compare),
    ("games", games::measure),
    ("start", start::measure),
    ("growth", growth::measure),
    ("desync", desync::compare),
    ("cores", cores::compare),
    ("commands", commands::measure),
];

fn main() {
    measure::act_as_meter();
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for &(name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n== {name}");
            part();
        }
    }
}

/// The binary under test, with a command and the stock pack.
fn jassrun(verb: &str) -> Command {
    let named = std::env::var_os("JASSRUN_BINARY");
    command_of(named.as_deref().unwrap_or(env!("CARGO_BIN_EXE_jassrun").as_ref()), verb)
}

/// The same for the baseline, if there is one.
fn baseline(verb: &str) -> Option<Command> {
    Some(command_of(&std::env::var_os("JASSRUN_BASELINE")?, verb))
}

fn command_of(binary: &OsStr, verb: &str) -> Command {
    let mut command = Command::new(binary);
    command.args([verb, "--fetch-stock"]).env("JASSRUN_GAME", "");
    command
}

/// A path in the corpus. If it is not there, this says that the part is skipped.
fn corpus(path: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let path = std::env::var_os("JASSRUN_CORPUS").map_or_else(beside, PathBuf::from).join(path);
    if !path.exists() {
        println!("skipped: there is no {}", path.display());
    }
    path.exists().then_some(path)
}

/// Writes a file for a command to read.
fn scratch(name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).expect("target is writable");
    path
}
