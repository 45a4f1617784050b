//! A scratch folder in which the binary runs with no game data and no cache.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::support::jassrun;

pub(crate) struct Sandbox(TempDir);

/// How a command ended.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: Vec<u8>,
    pub(crate) err: String,
}

/// A function that takes and returns nothing.
pub(crate) fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// Writes `main.j`, whose `main` has these statements.
    pub(crate) fn main(&self, declarations: &str, body: &str) -> &Self {
        self.write("main.j", declarations.to_owned() + &function("main", body))
    }

    pub(crate) fn copy(&self, from: &Path, name: &str) -> &Self {
        self.write(name, std::fs::read(from).unwrap())
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn read_text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub(crate) fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// The binary, with arguments that have no spaces in them.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = jassrun();
        command.current_dir(&self.0).env("JASSRUN_CACHE", self.path("no cache"));
        command.args(arguments.split(' '));
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// A line for the shell, in which `$0` is the binary.
    #[cfg(unix)]
    pub(crate) fn shell(&self, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).arg(jassrun().get_program()).current_dir(&self.0);
        shell.env("JASSRUN_CACHE", self.path("no cache")).env_remove("JASSRUN_GAME");
        shell
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    pub(crate) fn text(&self) -> &str {
        str::from_utf8(&self.out).unwrap()
    }

    /// Asserts the exit code, and that standard error has each of `phrases`.
    #[track_caller]
    pub(crate) fn expect(self, code: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.code, code, "{}", self.err);
        for phrase in phrases {
            assert!(self.err.contains(phrase), "no {phrase:?} in:\n{}", self.err);
        }
        self
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let err = String::from_utf8(output.stderr).unwrap();
        Self { code: output.status.code().expect("no signal"), out: output.stdout, err }
    }
}
