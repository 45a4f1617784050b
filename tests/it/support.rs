//! What the tests share: the corpus, the stock pack and the binary.
//!
//! A test that lacks its data says so and passes, unless `CI` is set. So it starts with a line
//! such as `let Some(maps) = corpus("maps") else { return };`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use jassrun::files::{find_files, is_map};
use jassrun::stock::StockPack;

fn skip<T>(reason: &str) -> Option<T> {
    assert!(std::env::var_os("CI").is_none(), "{reason}");
    // Written directly, since the harness hides what a passing test prints.
    let test = std::thread::current();
    writeln!(std::io::stderr(), "skipped {}: {reason}", test.name().unwrap_or("a test")).ok();
    None
}

/// A file or folder of the corpus, which is at `JASSRUN_CORPUS` or else `../shared`.
pub(crate) fn corpus(relative: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let path = std::env::var_os("JASSRUN_CORPUS").map_or_else(beside, PathBuf::from).join(relative);
    if path.exists() { Some(path) } else { skip(&format!("the corpus has no {}", path.display())) }
}

/// A program of the system, which must answer to `--version`.
pub(crate) fn tool(name: &str) -> Option<Command> {
    match Command::new(name).arg("--version").output() {
        Ok(_) => Some(Command::new(name)),
        Err(cause) => skip(&format!("{name} cannot be run: {cause}")),
    }
}

/// The maps in a folder, in order.
pub(crate) fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut maps: Vec<_> = entries.filter(|path| is_map(path)).collect();
    maps.sort();
    maps
}

/// The files with an extension anywhere under a folder, in order.
pub(crate) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    find_files(&[folder.to_owned()], &|path| path.extension().is_some_and(|own| own == extension))
        .unwrap()
}

/// The cache of the tests: `JASSRUN_CACHE`, or else a folder under `target`.
fn cache() -> PathBuf {
    let own = || Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    std::env::var_os("JASSRUN_CACHE").map_or_else(own, PathBuf::from)
}

/// The stock pack, which the first test to ask for it fetches.
pub(crate) fn stock_pack() -> Option<&'static StockPack> {
    static PACK: OnceLock<Result<StockPack, String>> = OnceLock::new();
    match PACK.get_or_init(|| StockPack::fetch(&cache()).map_err(|error| error.to_string())) {
        Ok(pack) => Some(pack),
        Err(reason) => skip(reason),
    }
}

/// The binary, with the tests' cache and no game. Call [`stock_pack`] first if it needs the pack;
/// set `JASSRUN_CACHE` to an empty folder if it must not have it.
pub(crate) fn jassrun() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jassrun"));
    command.env("JASSRUN_CACHE", cache()).env_remove("JASSRUN_GAME");
    command
}

/// A file of `tests/fixtures`.
pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}
