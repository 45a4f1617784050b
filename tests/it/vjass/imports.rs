//! `//! import`, and the folders that it may read.

use super::BANK;
use crate::sandbox::{Sandbox, function};

fn importing(path: &str) -> String {
    let main = function("main", "call BJDebugMsg(I2S(Account.create().share(0)))");
    format!("//! import \"{path}\"\n{main}")
}

#[test]
fn a_file_is_found_as_on_windows_and_read_once() {
    let sandbox = Sandbox::new();
    sandbox.write("src/lib/Bank.j", BANK).write("src/lib/all.j", "//! import \"../lib/bank.j\"\n");
    sandbox.write("src/main.j", importing(r"LIB\\all.j"));
    for files in ["src/main.j", "src/main.j src/lib/Bank.j"] {
        let ran = sandbox.run(&format!("run {files}")).expect(1, &["division by zero"]);
        assert!(ran.err.replace('\\', "/").contains("(src/lib/Bank.j:12)"), "{}", ran.err);
    }
}

#[test]
fn only_the_folders_that_were_given_are_read() {
    let sandbox = Sandbox::new();
    sandbox.write("lib/bank.j", BANK);
    let whole = dunce::canonicalize(sandbox.path("lib/bank.j")).unwrap();
    for path in ["../lib/bank.j", &whole.display().to_string().replace('\\', "/")] {
        sandbox.write("src/main.j", importing(path));
        sandbox.run("check src/main.j").expect(1, &["main.j:1:", "not below", "--import-dir"]);
        sandbox.run("check src/main.j --import-dir lib").expect(0, &[]);
    }
    sandbox.write("src/main.j", importing("bank.j"));
    sandbox.run("check src/main.j").expect(1, &["no such file"]);
    sandbox.run("check src/main.j --import-dir lib").expect(0, &[]);
    sandbox.run("check src/main.j --import-dir nowhere").expect(2, &["nowhere"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(whole, sandbox.path("src/bank.j")).unwrap();
        sandbox.run("check src/main.j").expect(1, &["leads out of its folder"]);
    }
}

#[test]
fn jassrun_toml_names_the_folders_and_the_mode() {
    let sandbox = Sandbox::new();
    let test = function("test_it", "call TestAssert(DEBUG_MODE and Opened() == 1, \"\")");
    sandbox
        .write("lib/bank.j", BANK)
        .write("jassrun.toml", "import-dir = 'lib'\ndebug-mode = true");
    sandbox.write("tests/a.test.vj", format!("//! import \"bank.j\"\n{test}"));
    sandbox.run("test").expect(0, &["1 passed"]);
}
