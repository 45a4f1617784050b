//! `scripts/package`, and the steps of `action.yml` as a runner would take them.
//!
//! A folder stands for the release, and a line of shell for `gh`. What is packed is a script that
//! starts our binary, which is quicker to compress.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::sandbox::{Ran, Sandbox, function};
use crate::support::{jassrun, stock_pack, tool};

const TARGET: &str = "x86_64-unknown-linux-gnu";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

struct Runner(Sandbox);

impl Runner {
    /// With a release, and nothing installed.
    fn new() -> Option<Self> {
        let (cache, _) = (stock_pack()?.path().parent()?, tool("git").and(tool("unzip"))?);
        let runner = Self(Sandbox::new());
        let (cache, binary) = (cache.display(), Path::new(jassrun().get_program()).to_owned());
        runner.program("built", &format!("JASSRUN_CACHE='{cache}' exec {binary:?} \"$@\""));
        runner.program("tools/gh", "echo \"gh $*\" >&2; cp release/* \"$RUNNER_TEMP\"");
        runner.0.write("temp/.keep", "");
        // A repository of its own, so that the files need not be committed, nor be in a checkout.
        let commit = "git init -q && git -C \"$GIT_WORK_TREE\" add *.md docs examples \
            scripts/ai scripts/examples scripts/tests/maps \
            && git -c user.name=a -c user.email=a@example.com commit -qm a --no-gpg-sign";
        Ran::of(runner.in_repository("sh").args(["-c", commit])).expect(0, &[]);
        runner.package(TARGET, "release");
        Some(runner)
    }

    fn program(&self, name: &str, line: &str) {
        self.0.write(name, format!("#!/bin/sh\n{line}\n"));
        fs::set_permissions(self.0.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn in_repository(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(root()).env("GIT_WORK_TREE", root()).env("GIT_DIR", self.0.path("git"));
        command.env_remove("GIT_INDEX_FILE");
        command
    }

    fn package(&self, target: &str, folder: &str) -> PathBuf {
        let mut command = self.in_repository(root().join("scripts/package"));
        let ran = Ran::of(command.arg(target).args(["built", folder].map(|it| self.0.path(it))));
        ran.expect(0, &[]).text().trim_end().into()
    }

    fn step(&self, name: &str, inputs: &[(&str, &str)]) -> Ran {
        let added = fs::read_to_string(self.0.path("GITHUB_PATH")).unwrap_or_default();
        let path = added.lines().map(PathBuf::from).chain([self.0.path("tools")]);
        let path = env::join_paths(path.chain(env::split_paths(&env::var_os("PATH").unwrap())));
        let mut command = Command::new(root().join("scripts/action"));
        command.arg(name).current_dir(self.0.path("")).env("PATH", path.unwrap());
        command
            .envs(["GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_ENV"].map(|it| (it, self.0.path(it))));
        command.env("RUNNER_TEMP", self.0.path("temp")).env_remove("JASSRUN_GAME");
        command.envs([("RUNNER_OS", "Linux"), ("RUNNER_ARCH", "X64"), ("REPOSITORY", "a/b")]);
        command.envs([
            ("VERSION", "v1.2.3"),
            ("TESTS", "."),
            ("MAP", ""),
            ("SHARD", ""),
            ("ARGS", ""),
        ]);
        Ran::of(command.envs(inputs.iter().copied()))
    }
}

#[test]
fn the_action_installs_a_release_and_runs_a_projects_tests() {
    let Some(runner) = Runner::new() else { return };
    runner.step("locate", &[]).expect(0, &[]);
    assert!(runner.0.read_text("GITHUB_OUTPUT").contains("key=jassrun-Linux-X64-a/b-v1.2.3\n"));
    let archive = format!("--pattern jassrun-{TARGET}.tar.gz ");
    runner.step("install", &[]).expect(0, &["gh release download v1.2.3 --repo a/b", &archive]);

    let tests = function("test_a", "") + &function("test_b", "call TestFail(\"no\")");
    runner.0.write("my tests/a.test.j", tests).write("more/b.test.j", function("test_c", ""));
    let map = root().join("scripts/examples/wolves/Wolves.w3x");
    let project = [("TESTS", "my tests\nmore/*.test.j\n"), ("MAP", map.to_str().unwrap())];
    runner.step("test", &project).expect(1, &["2 passed; 1 failed"]);
    assert!(runner.0.read_text("temp/jassrun-results/junit.xml").contains("test_b"));
    assert_eq!(fs::read_dir(runner.0.path("temp/jassrun-results/failures")).unwrap().count(), 1);

    let options = [project[0], ("ARGS", "--allow-abort * --filter 'my tests/'"), ("SHARD", "1/2")];
    runner.step("test", &options).expect(0, &["1 passed; 0 failed; 2 left out"]);
}

#[test]
fn the_action_refuses_an_archive_that_has_changed() {
    let Some(runner) = Runner::new() else { return };
    let name = format!("release/jassrun-{TARGET}.tar.gz");
    runner.0.write(&name, [runner.0.read(&name), vec![0]].concat());
    runner.step("install", &[]).expect(1, &["does not match its checksum"]);
    assert!(!runner.0.path("temp/jassrun").exists());
}

#[test]
fn the_action_builds_what_has_no_archive() {
    let Some(runner) = Runner::new() else { return };
    runner.program("tools/rustup", "");
    runner.program("tools/cargo", "echo \"cargo $*\" >&2; cp built tools/jassrun");
    let build = format!("install --locked --path {} ", root().display());
    for input in [("VERSION", "main"), ("RUNNER_ARCH", "ARM64")] {
        assert!(!runner.step("install", &[input]).expect(0, &[&build]).err.contains("gh "));
    }
}

#[test]
fn an_archive_has_the_program_and_the_manual_and_is_the_same_each_time() {
    let Some(runner) = Runner::new() else { return };
    for (target, program) in [(TARGET, "jassrun"), ("x86_64-pc-windows-msvc", "jassrun.exe")] {
        let [first, second] = ["first", "second"].map(|folder| runner.package(target, folder));
        assert!(fs::read(&first).unwrap() == fs::read(second).unwrap(), "{target}");
        let folder = runner.0.path(target);
        Ran::of(Command::new(root().join("scripts/unpack")).arg(first).arg(&folder)).expect(0, &[]);
        for file in [program, "docs/installing.md", "scripts/examples/shop/shop.test.j"] {
            assert!(folder.join(file).is_file(), "{target} has no {file}");
        }
    }
}

#[test]
fn the_action_asks_for_the_archives_that_a_release_has() {
    let read = |name| fs::read_to_string(root().join(name)).unwrap();
    let (workflow, action) = (read(".github/workflows/release.yml"), read("scripts/action"));
    let targets = workflow.split("{ target: ").skip(1).map(|rest| rest.split(',').next().unwrap());
    let targets = Vec::from_iter(targets);
    assert_eq!(targets.len(), action.matches("echo jassrun-").count());
    for text in [action, read("docs/installing.md")] {
        assert!(targets.iter().all(|target| text.contains(&format!("jassrun-{target}."))));
    }
}
