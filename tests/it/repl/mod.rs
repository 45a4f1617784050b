//! `jassrun repl`, with no game files, in a folder of its own.

mod debug;
mod inspect;
mod pipe;
#[cfg(unix)]
mod terminal;

use std::path::Path;
use std::process::Command;

use crate::support::jassrun;

fn repl(folder: &Path) -> Command {
    let mut command = jassrun();
    command.arg("repl").current_dir(folder).env("JASSRUN_CACHE", folder.join("cache"));
    command
}
