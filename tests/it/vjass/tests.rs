//! Tests that are written in vJASS and Zinc.

use super::with_bank;
use crate::sandbox::function;

#[test]
fn a_test_is_found_in_any_library_or_struct_but_not_in_a_comment() {
    let sandbox = with_bank();
    let tests = "\
/* It isn't \" run: /* nested */
function test_never takes nothing returns nothing
*/
scope Tests
    private function test_private takes nothing returns nothing
        call TestEqualInt(Opened(), 1)
    endfunction
    public function test_public takes nothing returns nothing
    endfunction
    private struct Suite
        static method test_method takes nothing returns nothing
            call TestEqualInt(Account.create().gold, 11)
        endmethod
    endstruct
endscope
";
    let zinc = "library Z requires Bank { function test_zinc() { TestEqualInt(Opened(), 1); } }";
    sandbox.write("a.test.vj", tests).write("b.test.zn", zinc);
    let ran = sandbox.run("test --with bank.j --check-saves").expect(1, &["3 passed", "1 failed"]);
    for line in ["test_private ... ok", "test_public ... ok", "test_zinc ... ok", "a.test.vj:12"] {
        assert!(ran.text().contains(line), "no {line} in {}", ran.text());
    }
}

#[test]
fn a_test_that_could_not_be_listed_fails_its_file() {
    let sandbox = with_bank();
    let scoped = |scope| format!("scope {scope}\nprivate {}endscope\n", function("test_a", ""));
    sandbox.write("a.test.j", scoped("A") + &scoped("B"));
    assert!(sandbox.run("test").expect(1, &[]).text().contains("the name of two tests"));
    let macros = format!(
        "//! textmacro T takes N\n{}//! endtextmacro\n//! runtextmacro T(\"b\")\n",
        function("test_$N$", "")
    );
    sandbox.write("a.test.j", scoped("A") + &macros);
    assert!(sandbox.run("test").expect(1, &[]).text().contains("comes from a text macro"));
}

#[test]
fn a_method_can_be_mocked_and_an_inlined_function_only_in_debug_mode() {
    let sandbox = with_bank();
    let mock = "function mock_Account_share takes Account account, integer ways returns integer\n\
        return account.share(ways) + 100\nendfunction\n";
    let test = function("test_it", "call TestEqualInt(Account.create().share(2), 105)");
    sandbox.write("a.test.j", mock.to_owned() + &test).run("test --with bank.j").expect(0, &[]);

    let mock = "function mock_Opened takes nothing returns integer\nreturn 7\nendfunction\n";
    sandbox.write("user.j", function("Use", "local integer n = Opened()\ncall TestEqualInt(n, 7)"));
    sandbox.write("a.test.j", mock.to_owned() + &function("test_it", "call Use()"));
    let ran = sandbox.run("test --with bank.j --with user.j").expect(1, &[]);
    assert!(ran.text().contains("inlined the calls of `Opened`"), "{}", ran.text());
    sandbox.run("test --with bank.j --with user.j --debug-mode").expect(0, &[]);
}
