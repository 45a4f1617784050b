//! `jassrun test`, used as a map maker would: in a folder of their own, with no game data.

mod config;
mod fixtures;
mod many;
mod outputs;
mod starting;
mod verdicts;

use std::process::Command;

use crate::sandbox::{Ran, Sandbox};

/// Declares a native that will never be implemented.
const GAP: &str = "native Missing takes nothing returns nothing\n";

fn project(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    files.iter().for_each(|(name, text)| _ = sandbox.write(name, text));
    sandbox
}

impl Sandbox {
    fn test_command(&self, arguments: &[&str]) -> Command {
        let mut command = self.command("test");
        command.args(arguments);
        command
    }

    fn test(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.test_command(arguments))
    }
}

impl Ran {
    /// Requires an exit code, and some texts on either stream.
    #[track_caller]
    fn has(self, code: i32, texts: &[&str]) -> Self {
        let all = format!("{}{}", self.text(), self.err);
        assert_eq!(self.code, code, "{all}");
        texts.iter().for_each(|text| assert!(all.contains(text), "no `{text}` in:\n{all}"));
        self
    }

    /// The line of each test, without its first word.
    fn lines(&self) -> Vec<&str> {
        self.text().lines().filter_map(|line| line.strip_prefix("test ")).collect()
    }
}
