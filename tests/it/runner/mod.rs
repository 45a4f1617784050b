//! `jassrun test`, used as a map maker would: in a folder of their own, with no game data.

mod config;
mod outputs;
mod verdicts;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::support::jassrun;

/// Declares a native that will never be implemented.
const GAP: &str = "native Missing takes nothing returns nothing\n";

struct Project(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = jassrun();
        command.arg("test").args(arguments);
        command.current_dir(self.0.path()).env("JASSRUN_CACHE", self.path(".no-cache"));
        command
    }

    fn test(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }

    /// Requires an exit code, and some texts on either stream.
    #[track_caller]
    fn has(self, code: i32, texts: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "{all}");
        texts.iter().for_each(|text| assert!(all.contains(text), "no `{text}` in:\n{all}"));
        self
    }

    /// The line of each test, without its first word.
    fn lines(&self) -> Vec<&str> {
        self.out.lines().filter_map(|line| line.strip_prefix("test ")).collect()
    }
}

fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}
