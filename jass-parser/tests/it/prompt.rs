//! Entries typed one after another.

use jass_parser::{Input, Scope, Source, is_incomplete};

use crate::{library, summary};

fn enter(scope: &mut Scope, text: &str) -> String {
    let before = scope.clone();
    match scope.add_input(Source::new("input", text.as_bytes())) {
        Input::Failed(diagnostics) => {
            assert!(diagnostics.iter().all(|d| d.render(scope, false).contains("input:")));
            *scope = before;
            summary(&diagnostics)
        }
        Input::Ready(entry) if entry.function.is_some() => {
            assert_eq!(entry.unit.functions.last().map(|function| function.id), entry.function);
            format!("runs: {}", scope.type_name(entry.result))
        }
        Input::Ready(entry) => {
            format!("declares {}", entry.unit.globals.len() + entry.unit.functions.len())
        }
    }
}

#[test]
fn a_session() {
    let mut scope = library();
    for (text, expected) in [
        ("// nothing", "declares 0"),
        ("1 + 2.0", "runs: real"),
        ("I2S(3)", "runs: string"),
        ("Print(\"a\")", "runs: nothing"),
        ("call I2S(3)", "runs: nothing"),
        ("integer x = 5", "declares 1"),
        ("local real array y", "declares 1"),
        ("x", "runs: integer"),
        ("x = 3", "runs: nothing"),
        ("y[x] = 3", "runs: nothing"),
        ("string s = \"a\"\nset s = s + s\ns == \"aa\"", "runs: boolean"),
        ("loop\nexitwhen x > 9\nx = x + 1\nendloop", "runs: nothing"),
        ("function F takes nothing returns real\nreturn 1.\nendfunction", "declares 1"),
        ("function F", "runs: code"),
        ("type hero extends unit\nglobals\nhero h\nendglobals", "declares 1"),
        ("native Alive takes hero h returns boolean\nAlive(h)", "runs: boolean"),
        ("integer z = \"\"", "1: Error: expected `integer`, found `string`"),
        ("z", "1: Error: cannot find the variable `z`"),
        ("integer z", "declares 1"),
        ("integer F", "1: Error: `F` is already declared, as a function"),
        ("real v\nreal v", "2: Error: `v` is already declared, as a global"),
        ("type hero extends unit", "declares 0"),
        ("1 +", "1: Error: expected an expression, found the end of the line"),
        ("1\n2", "1: Error: this value is not used"),
        ("endif", "1: Error: this `endif` has no `if`"),
        ("x = 1\nreal w", "2: Error: in one entry, declarations must come before statements"),
    ] {
        assert_eq!(enter(&mut scope, text), expected, "{text}");
    }
}

#[test]
fn open_blocks_and_strings_ask_for_more() {
    let mut scope = library();
    let header = "function F takes nothing returns nothing";
    for text in ["globals", "if true then\nloop\nendloop", "Print(\"a", header, "loop\ncall ?"] {
        assert!(is_incomplete(text.as_bytes()), "{text}");
    }
    let closed = format!("{header}\nloop\nendfunction");
    assert!(!is_incomplete(closed.as_bytes()));
    assert_eq!(enter(&mut scope, &closed), "2: Error: this `loop` has no `endloop`");
}

#[test]
fn a_function_is_redefined_in_place() {
    let mut scope = library();
    let define = |param| format!("function F takes {param} returns nothing\nendfunction");
    enter(&mut scope, &define("real a"));
    let first = scope.find_callee("F");
    assert_eq!(enter(&mut scope, &define("real b")), "declares 1");
    assert_eq!(scope.find_callee("F"), first);
    assert_eq!(scope.name(scope.functions()[0].params[0].name), "b");
    assert_eq!(enter(&mut scope, &define("integer a")), "declares 1");
    assert_ne!(scope.find_callee("F"), first);
}

#[test]
fn a_variable_keeps_its_id_while_it_keeps_its_type() {
    let mut scope = library();
    let ids = ["integer x = 1", "integer x", "real x = x", "constant real x = 2"].map(|text| {
        assert_eq!(enter(&mut scope, text), "declares 1");
        scope.find_global("x").unwrap().0
    });
    assert_eq!(ids.map(|id| id - ids[0]), [0, 0, 1, 2]);
}
