//! Follows each page from its top, as a reader would, in a folder with a copy of the examples.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;

use super::markdown::{Block, Page};
use super::{ECHO_ISLES, read, root, shell};
use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, files_in, jassrun, stock_pack};

/// In the output that a page shows, this stands for any text.
const WILDCARD: char = '…';

#[test]
fn every_example_does_what_its_page_says() {
    let has_stock = stock_pack().is_some();
    let map = corpus(ECHO_ISLES).filter(|_| has_stock);
    let follow = |page: &Page| {
        let mut reader = Reader::new(has_stock, map.as_deref());
        let indented = page.prose.lines().find(|line| line.starts_with("    jassrun "));
        let unfenced = indented.map(|line| format!("{}: fence {line}", page.path.display()));
        unfenced.or_else(|| {
            page.blocks.iter().find_map(|block| {
                reader.follow(block).err().map(|why| format!("{}: {why}", block.place))
            })
        })
    };
    let wrong: Vec<_> = Page::all().par_iter().filter_map(follow).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

struct Reader {
    sandbox: Sandbox,
    /// The working folder.
    folder: PathBuf,
    has_stock: bool,
    has_map: bool,
    /// Whether the block at hand gets the stock pack.
    uses_stock: bool,
}

impl Reader {
    fn new(has_stock: bool, map: Option<&Path>) -> Self {
        let sandbox = Sandbox::new();
        for extension in ["j", "toml", "expected", "w3e", "w3i"] {
            for file in files_in(&root().join("scripts/examples"), extension) {
                sandbox.copy(&file, file.strip_prefix(root()).unwrap().to_str().unwrap());
            }
        }
        if let Some(map) = map {
            sandbox.copy(map, "(2)EchoIsles.w3x").copy(map, "MyMap.w3x");
        }
        let folder = sandbox.path("");
        Self { sandbox, folder, has_stock, has_map: map.is_some(), uses_stock: false }
    }

    fn follow(&mut self, block: &Block) -> Result<(), String> {
        let runs = match block.mark("needs") {
            None => true,
            Some("stock") => self.has_stock,
            Some("map") => self.has_map,
            Some("own-files" | "time" | "tools") => false,
            Some(other) => return Err(format!("needs={other} is not a mark")),
        };
        self.uses_stock = runs && block.mark("needs").is_some();
        let text = &block.text;
        match (block.language(), block.mark("file")) {
            ("diff", Some(file)) => self.patch(file, text),
            (_, Some(file)) => self.append(file, text),
            ("sh" | "console", _) if !runs => shell::parse_all(text).map(drop),
            ("powershell", _) => shell::parse_all(&text.replace(['\\', '*'], "/")).map(drop),
            ("sh", _) => self.commands(text),
            ("console", _) => self.transcript(text),
            ("jass", _) => self.jass(text, runs),
            ("toml", _) if runs => self.settings(text),
            ("json", _) => {
                let whole =
                    if text.starts_with('"') { format!("{{{text}}}") } else { text.clone() };
                let value = serde_json::from_str::<serde_json::Value>(&whole);
                value.map(drop).map_err(|cause| cause.to_string())
            }
            ("" | "text", _) if text.lines().any(|line| shell::arguments(line).is_some()) => {
                Err("a block with a command must be `sh` or `console`".into())
            }
            ("" | "text" | "rust" | "toml" | "vim", _) => Ok(()),
            (other, _) => Err(format!("there is no way to check `{other}`")),
        }
    }

    /// Adds to the end of a file, after a blank line, or else makes it.
    fn append(&self, file: &str, text: &str) -> Result<(), String> {
        let path = self.folder.join(file);
        let old = if path.exists() { read(&path) + "\n" } else { String::new() };
        fs::write(path, old + text).map_err(|cause| cause.to_string())
    }

    fn patch(&self, file: &str, diff: &str) -> Result<(), String> {
        let [old, new] = ['-', '+'].map(|sign| {
            let lines = diff.split_inclusive('\n');
            lines.filter_map(|line| line.strip_prefix([sign, ' '])).collect::<String>()
        });
        let path = self.folder.join(file);
        let text = read(&path);
        if !text.contains(&old) {
            return Err(format!("{file} has no\n{old}"));
        }
        fs::write(path, text.replace(&old, &new)).map_err(|cause| cause.to_string())
    }

    /// Each command must succeed.
    fn commands(&mut self, text: &str) -> Result<(), String> {
        shell::joined(text).lines().try_for_each(|line| match self.run(line, "")? {
            (true, _) => Ok(()),
            (false, output) => Err(format!("{line}\n{output}")),
        })
    }

    /// Each command, after `$ `, must print what follows it. What follows a prompt is typed.
    fn transcript(&mut self, text: &str) -> Result<(), String> {
        for exchange in format!("\n{}", shell::joined(text)).split("\n$ ").skip(1) {
            let (command, rest) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let (mut input, mut expected) = (String::new(), String::new());
            for line in rest.split_inclusive('\n') {
                let prompt = line.strip_prefix("jass ").or(line.strip_prefix("lua "));
                match prompt.and_then(|prompt| prompt.split_once("> ")) {
                    Some((_, typed)) => input += typed,
                    None => expected += line,
                }
            }
            let (_, output) = self.run(command, &input)?;
            if !fits(&output, &expected) {
                return Err(format!("{command} printed:\n{output}"));
            }
        }
        Ok(())
    }

    /// Whether a command succeeds, and both of its streams as a terminal would show them.
    fn run(&mut self, line: &str, input: &str) -> Result<(bool, String), String> {
        let Some(arguments) = shell::arguments(line) else {
            match &shell::words(line)[..] {
                [] => {}
                [cd, folder] if cd == "cd" => self.folder.push(folder),
                _ => return Err(format!("`{line}` cannot be run here; mark what it needs")),
            }
            return Ok((true, String::new()));
        };
        let [typed, shown] = [".input", ".output"].map(|name| self.sandbox.path(name));
        fs::write(&typed, input).unwrap();
        let screen = File::create(&shown).unwrap();
        let mut command = self.command(&self.folder);
        command.args(arguments).stdin(File::open(typed).unwrap());
        let status = command.stdout(screen.try_clone().unwrap()).stderr(screen).status().unwrap();
        // A reader has the binary on the PATH, and so sees its bare name.
        let program = command.get_program().to_string_lossy();
        Ok((status.success(), read(&shown).replace(&*program, "jassrun")))
    }

    /// Statements or whole functions are run as a test. Of those that cannot be, the syntax counts.
    fn jass(&self, text: &str, runs: bool) -> Result<(), String> {
        let test =
            |body| format!("function test_it takes nothing returns nothing\n{body}endfunction\n");
        let is_whole = text.contains("endfunction");
        let script = if is_whole { text.to_owned() + &test("") } else { test(text) };
        let (script, command) = if runs {
            (script, "test --strict")
        } else {
            let lenient =
                format!("\n{script}").replace("\nfunction", "\n//# +nosemanticerror\nfunction");
            (lenient, "check --strict")
        };
        let ran = self.aside(&[("a.test.j", &script)], &format!("{command} a.test.j"));
        if ran.code == 0 { Ok(()) } else { Err(format!("{}{}", ran.text(), ran.err)) }
    }

    /// A `jassrun.toml` may name files that are not there, but must be well formed.
    fn settings(&self, text: &str) -> Result<(), String> {
        let ran = self.aside(&[("jassrun.toml", text), ("a.test.j", "")], "test --filter none");
        if ran.err.contains("jassrun.toml:") { Err(ran.err) } else { Ok(()) }
    }

    /// Runs a command in a folder of its own.
    fn aside(&self, files: &[(&str, &str)], arguments: &str) -> Ran {
        let sandbox = Sandbox::new();
        for (name, text) in files {
            sandbox.write(name, text);
        }
        Ran::of(self.command(&sandbox.path("")).args(arguments.split(' ')))
    }

    fn command(&self, folder: &Path) -> Command {
        let mut command = jassrun();
        if !self.uses_stock {
            // A page that forgets its mark fails, and downloads nothing.
            command.env("JASSRUN_CACHE", self.sandbox.path(".cache"));
            command.env("PIP_NO_INDEX", "1").env("PIP_FIND_LINKS", folder);
        }
        command.current_dir(folder);
        command
    }
}

/// Whether `output` is the text `expected`, with anything in the place of each [`WILDCARD`].
pub(super) fn fits(output: &str, expected: &str) -> bool {
    let (output, expected) = (output.trim_end(), expected.trim_end());
    let Some((first, rest)) = expected.split_once(WILDCARD) else { return output == expected };
    let (middle, last) = rest.rsplit_once(WILDCARD).unwrap_or(("", rest));
    let between = output.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    let pass = |rest, part| str::split_once(rest, part).map(|(_, after)| after);
    between.and_then(|between| middle.split(WILDCARD).try_fold(between, pass)).is_some()
}

#[test]
fn only_a_wildcard_matches_other_text() {
    let fitting = ["a b c", "a … c", "…b…", "a…b…c", "…"];
    let others = ["a b", "b …", "… b", "…c…b…", "a b…b c"];
    assert_eq!(fitting.map(|expected| fits("a b c\n", expected)), [true; 5]);
    assert_eq!(others.map(|expected| fits("a b c\n", expected)), [false; 5]);
}
