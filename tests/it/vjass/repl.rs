//! vJASS at the prompt.

use super::with_bank;
use crate::sandbox::{Ran, Sandbox};

pub(super) fn typed(sandbox: &Sandbox, arguments: &str, input: &str) -> Ran {
    let input = std::fs::File::open(sandbox.write("typed", input).path("typed")).unwrap();
    Ran::of(sandbox.command(arguments).stdin(input))
}

#[test]
fn a_struct_prints_by_its_members() {
    let input = "Account a = Account.create()\na.heir = Account.create()\na.owner = \"Ann\"\n\
        a.share(2)\na\n:type a\na.heir.destroy()\na.heir\nAccount(0)\n";
    let expected = "\
5
<Account #1>
  gold: 10
  owner: \"Ann\"
  heir: <Account #2>
  log: <integer array[3], 1 set>
    [1]: 2
Account
<Account #2, not in use>
<null Account>
";
    assert_eq!(typed(&with_bank(), "repl bank.j", input).expect(0, &[]).text(), expected);
}

#[test]
fn structs_and_zinc_can_be_typed_into_a_plain_session() {
    let input = "integer plain = 2\ninterface Shape\nmethod sides takes nothing returns integer\n\
        endinterface\n//! zinc\nlibrary L {\npublic struct Square extends Shape {\n\
        real side = 1.5;\nmethod sides()->integer { return 2 * plain; }\n}\n}\n//! endzinc\n\
        Shape s = Square.create()\nif s.sides() > 0 then\nplain = 3\nendif\ns.sides()\ns\n";
    let ran = typed(&Sandbox::new(), "repl", input).expect(0, &[]);
    assert_eq!(ran.text(), "6\n<Square #1>\n  side: 1.500\n");
}

#[test]
fn commands_take_the_authors_names() {
    let ran = typed(&with_bank(), "repl bank.j", ":source Account.share\nAccount.share\n");
    let lines = Vec::from_iter(super::BANK.lines().skip(9).take(4)).join("\n");
    let signature = "function Account.share takes integer this, integer ways returns integer";
    assert_eq!(ran.expect(0, &[]).text(), format!("// bank.j:10\n{lines}\n{signature}\n"));
}

#[test]
fn an_operator_gives_its_value() {
    let input = "struct Clock\nstatic method operator hour takes nothing returns integer\n\
        return 12\nendmethod\nendstruct\nClock.hour\n";
    assert_eq!(typed(&Sandbox::new(), "repl", input).expect(0, &[]).text(), "12\n");
}

#[test]
fn a_save_keeps_what_was_loaded_and_what_that_imported() {
    let sandbox = with_bank();
    sandbox.write("all.j", "//! import \"bank.j\"\n");
    let input = ":load all.j\nAccount a = Account.create()\na.gold = 30\n:save a.save\n";
    typed(&sandbox, "repl", input).expect(0, &[]);
    std::fs::remove_file(sandbox.path("bank.j")).unwrap();
    let ran = typed(&sandbox, "repl --load a.save", "a.share(3)\nOpened()\n").expect(0, &[]);
    assert_eq!(ran.text(), "10\n1\n");
}
