use vjass::{has_own_syntax, is_incomplete, is_vjass};

use crate::function;

#[test]
fn each_feature_gives_a_script_away() {
    for line in [
        "library A",
        "private function F takes nothing returns nothing",
        "function interface F takes nothing returns nothing",
        "hook KillUnit F",
        "key K",
        "constant key K",
        "integer array a[5]",
        "type T extends integer array[5]",
        "call F.evaluate()",
        "set i:a = 1",
        "/* */",
        "//! import \"a.j\"",
    ] {
        assert!(has_own_syntax(function("main", line).as_bytes()), "{line}");
    }
}

#[test]
fn plain_jass_may_use_the_same_words() {
    let body = "local integer scope = 1\nlocal real key = 1.\nlocal integer array a\n\
        set a[scope] = '.' // struct A\ncall Show(\"a.b /* :\")\n//! not a directive";
    assert!(!is_vjass(format!("globals\nendglobals\n{}", function("main", body)).as_bytes()));
    assert!(!is_vjass(b"function main()\n  a.b:c()\nend"));
}

#[test]
fn late_globals_are_vjass_with_no_syntax_of_its_own() {
    let text = function("main", "") + "globals\nendglobals";
    assert!(is_vjass(text.as_bytes()) && !has_own_syntax(text.as_bytes()));
}

#[test]
fn an_entry_waits_for_its_outermost_block() {
    for (open, end) in [
        ("struct A\nmethod m takes nothing returns nothing\nif a then", "\nendstruct"),
        ("interface I\nmethod m takes nothing returns nothing", "\nendinterface"),
        ("library L\nprivate struct A\nendstruct", "\nendlibrary"),
        ("//! zinc\nlibrary L { }", "\n//! endzinc"),
        ("static if true then", "\nendif"),
        ("1 /* ", "*/"),
    ] {
        assert!(is_incomplete(open.as_bytes()), "{open}");
        assert!(!is_incomplete(format!("{open}{end}").as_bytes()), "{open}");
    }
    assert!(!is_incomplete(b"scope = 3"));
    assert!(!is_incomplete(b"function interface F takes nothing returns nothing"));
}
