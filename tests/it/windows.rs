//! What people do on Windows. The tests that make sense on any system run on all.

use std::path::MAIN_SEPARATOR_STR;

use crate::sandbox::{Ran, Sandbox, function};

fn shop() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["shop/b", "shop/a", "shop/.hidden", "shop/deep/c", "[BK] (2)/d", "Лавка/e"] {
        sandbox.write(&format!("{name}.test.j"), function("test_it", ""));
    }
    sandbox
}

/// The files whose tests a command would run.
fn listed(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let arguments = arguments.iter().map(|it| it.replace('\\', MAIN_SEPARATOR_STR));
    let ran = Ran::of(sandbox.command("test --list").args(arguments)).expect(0, &[]);
    let files = ran.text().lines().map(|line| line.replace(".test.j::test_it", ""));
    Vec::from_iter(files).join(" ")
}

#[test]
fn wildcards_are_expanded_without_a_shell() {
    let sandbox = shop();
    let whole = sandbox.path("shop").join("d*").join("*.j").display().to_string();
    assert!(listed(&sandbox, &[&whole]).ends_with("shop/deep/c"));
    for (pattern, files) in [
        (r"shop\*.test.j", "shop/a shop/b"),
        (r".\shop/?.test.j", "shop/a shop/b"),
        (r"shop\**\*.j", "shop/a shop/b shop/deep/c"),
        (r"[BK] (2)\*", "[BK] (2)/d"),
        (r"Л*", "Лавка/e"),
    ] {
        assert_eq!(listed(&sandbox, &[pattern]), files, "{pattern}");
    }
    sandbox.run("test shop/*.lua").expect(2, &["no file matches shop/*.lua"]);
    sandbox.run("test shop/a**").expect(2, &["is not a pattern"]);
}

#[test]
fn every_list_of_files_takes_wildcards_and_no_option_does() {
    let sandbox = Sandbox::new();
    sandbox.write("1.j", function("First", "")).write("2.j", function("main", "call First()"));
    for command in ["run", "check", "repl", "compile --out out", "run --allow-abort *"] {
        sandbox.run(&format!("{command} *.j")).expect(0, &[]);
    }
    for command in ["audit", "desync"] {
        sandbox.run(&format!("{command} *.w3x")).expect(2, &["no file matches *.w3x"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_exists_is_no_pattern_and_any_name_may_lie_beside_a_match() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = shop();
    std::fs::write(sandbox.path("shop").join(std::ffi::OsStr::from_bytes(b"\xff")), "").unwrap();
    sandbox.write("shop/?.test.j", function("test_it", ""));
    assert_eq!(listed(&sandbox, &["shop/?.test.j"]), "shop/?");
    assert_eq!(listed(&sandbox, &["shop/*.j"]), "shop/? shop/a shop/b");
}

#[test]
fn a_filter_takes_either_slash() {
    for filter in ["shop/a", r"shop\a"] {
        assert_eq!(listed(&shop(), &["--filter", filter]), "shop/a");
    }
}

#[test]
fn a_path_that_is_pasted_into_the_settings_is_explained() {
    let sandbox = shop();
    for path in [r"C:\Maps\a.w3x", r"C:\Users\a.w3x", r"maps\test.w3x"] {
        sandbox.write("jassrun.toml", format!("map = \"{path}\""));
        sandbox.run("test").expect(2, &["jassrun.toml:1:", r"write a path as 'Maps\MyMap.w3x'"]);
    }
}

#[test]
fn a_path_may_be_longer_than_260_characters() {
    let sandbox = Sandbox::new();
    // The files lie just past the limit, since Wine 8 resolves no path of more than 264.
    let room = 250 - dunce::canonicalize(sandbox.path("")).unwrap().as_os_str().len();
    let deep = format!("{}/{}", "a".repeat(100), "b".repeat(room - 102));
    sandbox.write(&format!("{deep}/lib/bank.j"), function("Pay", ""));
    let main = "//! import \"lib/bank.j\"\n".to_owned() + &function("main", "call Pay()");
    sandbox.write(&format!("{deep}/main.j"), main);
    sandbox.write(&format!("{deep}/jassrun.toml"), "with = 'main.j'\nrecord = 'pages'");
    sandbox.write(&format!("{deep}/a.test.j"), function("test_a", "call TestFail(\"no\")"));
    sandbox.run(&format!("run {deep}/main.j --save {deep}/s --data-dir {deep}/d")).expect(0, &[]);
    sandbox.run(&format!("run {deep}/main.j --load {deep}/s --save {deep}/s")).expect(0, &[]);
    sandbox.run(&format!("test {deep}/*.test.j")).expect(1, &["0 passed; 1 failed"]);
    assert_eq!(sandbox.path(&deep).join("pages").read_dir().unwrap().count(), 1);
}

#[test]
fn a_whole_path_is_shown_and_kept_as_people_write_it() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let whole = |name| dunce::canonicalize(there.path(name)).unwrap().display().to_string();
    there.write("lib.j", function("Pay", "")).write("jassrun.toml", "oops = 1");
    there.write("a.test.j", function("test_a", "call TestFail(\"no\")"));
    let test = || Ran::of(here.command("test --record pages").arg(whole("a.test.j")));
    test().expect(2, &[&format!("error: {}:1:", whole("jassrun.toml"))]);

    there.write("jassrun.toml", "");
    test().expect(1, &[]);
    let page = here.path("pages").read_dir().unwrap().next().unwrap().unwrap().file_name();
    assert!(!page.to_str().unwrap().starts_with('%'), "{page:?}");

    there.main(&format!("//! import \"{}\"\n", whole("lib.j").replace('\\', r"\\")), "call Pay()");
    Ran::of(here.command("run").arg(whole("main.j"))).expect(0, &[]);
}

#[cfg(windows)]
mod only_there {
    use std::fs::{self, File};
    use std::io::{BufRead, BufReader};
    use std::os::windows::fs::OpenOptionsExt;
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;
    use crate::mpq;
    use crate::support::{jassrun, stock_pack};

    /// Opens a file as the editor does to save it.
    fn hold(sandbox: &Sandbox, name: &str) -> File {
        File::options().write(true).share_mode(0).open(sandbox.path(name)).unwrap()
    }

    #[test]
    fn a_file_that_another_program_holds_is_waited_for() {
        let sandbox = Sandbox::new();
        sandbox.main("", "");
        let held = hold(&sandbox, "main.j");
        sandbox.run("run main.j").expect(2, &["main.j: another program has it open"]);
        let mut run = sandbox.command("run main.j").stderr(Stdio::null()).spawn().unwrap();
        sleep(Duration::from_secs(2));
        drop(held);
        assert!(run.wait().unwrap().success());
    }

    #[test]
    fn the_editor_can_save_a_map_that_is_being_played() {
        let Some(_) = stock_pack() else { return };
        let sandbox = Sandbox::new();
        let script = function("config", "") + &function("main", "call BJDebugMsg(\"started\")");
        sandbox.write("m.w3x", mpq::map(&[("war3map.j", script.as_bytes())]));
        let mut command = jassrun();
        command.arg("repl").arg(sandbox.path("m.w3x")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut repl = command.spawn().unwrap();
        let mut lines = BufReader::new(repl.stdout.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "started");
        hold(&sandbox, "m.w3x").set_len(0).unwrap();
        assert!(repl.wait().unwrap().success());
    }

    #[test]
    fn nul_is_a_device_and_no_other_odd_name_is_written() {
        let sandbox = Sandbox::new();
        sandbox.main("", "").write("a.test.j", function("test_a", ""));
        sandbox.run("run main.j --report NUL --save nul").expect(0, &[]);
        sandbox.run("test --junit NUL --lcov NUL").expect(0, &[]);
        for name in ["nul.json", "12:30.json", "what?.json", "report."] {
            sandbox.run(&format!("run main.j --report {name}")).expect(2, &["allows no file"]);
        }
        assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
    }

    #[test]
    fn a_backslash_that_has_eaten_its_quote_is_explained() {
        use std::os::windows::process::CommandExt;
        let sandbox = shop();
        Ran::of(sandbox.command("test").raw_arg(r#""[BK] (2)\""#))
            .expect(2, &["leave the backslash"]);
    }

    #[test]
    fn letter_case_does_not_matter_in_a_pattern() {
        assert_eq!(listed(&shop(), &[r"shop\A*.TEST.J"]), "shop/a");
    }

    #[test]
    fn the_command_that_repeats_a_test_runs_in_powershell() {
        let sandbox = Sandbox::new();
        sandbox.write("a b.test.j", function("test_a", "call TestFail(\"no\")"));
        let mut command = sandbox.command("test --chat");
        let folder = std::path::Path::new(command.get_program()).parent().unwrap().to_owned();
        let ran = Ran::of(command.arg(r#"1s:0:"a" \"#).env("PATH", folder)).expect(1, &[]);
        let line = r#" jassrun test "a b.test.j" --filter test_a --exact --chat "1s:0:\"a\" \\""#;
        assert!(ran.text().contains(line), "{}", ran.text());
    }
}
