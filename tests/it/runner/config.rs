//! `jassrun.toml`, and `--watch`.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::{GAP, project};
use crate::sandbox::{Ran, function};

#[test]
fn nearer_settings_win_and_lists_add_up() {
    let body = "call Missing()\ncall Other()\ncall TriggerSleepAction(7)";
    let project = project(&[
        ("jassrun.toml", "for = '5s'\nwith = 'lib/gap.j'\nallow-unimplemented = ['Missing']"),
        ("lib/gap.j", GAP),
        ("lib/other.j", "native Other takes nothing returns nothing\n"),
        (
            "t/jassrun.toml",
            "\u{FEFF}for = 10\r\nwith = ['${LIB:-../lib}/other.j']\r\nallow-unimplemented = 'Other'",
        ),
        ("t/deep/a.test.j", &function("test_a", body)),
    ]);
    project.test(&[]).has(0, &["1 passed"]);
    Ran::of(project.test_command(&["a.test.j"]).current_dir(project.path("t/deep"))).has(0, &[]);
    project.test(&["--with", "./lib/gap.j", "--for", "6s"]).has(1, &["did not finish in 6s"]);
    Ran::of(project.test_command(&[]).env("LIB", "elsewhere")).has(2, &["elsewhere/other.j"]);
}

#[test]
fn a_mistake_is_told_with_its_line() {
    let project = project(&[("a.test.j", &function("test_a", ""))]);
    for (line, told) in [
        ("sed = 1", "unknown key `sed`"),
        ("seed = -1", "expected a whole number"),
        ("strict = 'yes'", "expected true or false"),
        ("player = ['0=elf']", "`elf` is not one of"),
        ("map = ['a', 'b']", "expected a string or a number, found array"),
        ("map = '${JASSRUN_UNSET}'", "the variable JASSRUN_UNSET is not set"),
        ("map = ", ""),
    ] {
        project.write("jassrun.toml", format!("# A comment.\n{line}\n"));
        project.test(&[]).has(2, &[&format!("jassrun.toml:2: {told}")]);
    }
}

/// Ends a process even if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn watching_runs_again_after_each_change() {
    let value = |n| format!("globals\ninteger n = {n}\nendglobals\n");
    let project = project(&[
        ("a.test.j", &function("test_a", "call TestEqualInt(n, 1)")),
        ("jassrun.toml", "with = 'lib.j'"),
        ("lib.j", &value(1)),
    ]);
    let mut command = project.test_command(&["--watch"]);
    let mut child = Running(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let stderr = BufReader::new(child.0.stderr.take().unwrap());
    std::thread::spawn(move || stderr.lines().try_for_each(|line| sender.send(line.unwrap())));
    let expect = |text: &str| {
        while !lines.recv_timeout(Duration::from_secs(60)).expect(text).contains(text) {}
    };

    expect("1 passed; 0 failed");
    project.write("lib.j", value(22));
    expect("0 passed; 1 failed");
    project.write("b.test.j", function("test_b", ""));
    expect("1 passed; 1 failed");
    project.write("jassrun.toml", "oops = 1");
    expect("unknown key");
    project.write("jassrun.toml", "with = ['lib.j']");
    expect("1 passed; 1 failed");

    // As the editor saves a map: it removes the old one, and holds the new one until it is whole.
    expect("watching for changes");
    std::fs::remove_file(project.path("lib.j")).unwrap();
    std::thread::sleep(Duration::from_millis(600));
    let mut options = File::options();
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 0);
    let mut file = options.write(true).create_new(true).open(project.path("lib.j")).unwrap();
    file.write_all(value(1).as_bytes()).unwrap();
    // Longer than one run would wait for it.
    std::thread::sleep(Duration::from_secs(if cfg!(windows) { 7 } else { 0 }));
    drop(file);
    let mut told = lines.iter().filter(|line| line.contains("error") || line.contains("passed"));
    assert!(told.next().unwrap().contains("2 passed; 0 failed"));
}
