//! What everyone accepts, what only pjass refuses, and what everyone refuses.

use jass_parser::Mode;

use crate::{body, check, check_in, globals, returning};

const TAKES_ONE: &str = "function One takes integer n returns nothing\nendfunction\n";

fn call_with(count: usize) -> String {
    let params: Vec<_> = (0..count).map(|n| format!("integer p{n}")).collect();
    let call = body(&format!("call Wide({})", vec!["0"; count].join(",")));
    format!("native Wide takes {} returns nothing\n{call}", params.join(","))
}

#[test]
fn accepted_by_all() {
    for text in [
        String::new(),
        "\u{feff}// no line break at the end".to_owned(),
        "globals\rinteger\u{feff}n=1\r\nendglobals".to_owned(),
        globals("integer n = null\nreal r = 1\ncode c = null\nwidget array w"),
        body("local integer n=97\nif n==97then\nelseif'b'==n or(n<$10)then\nelse\nendif"),
        body("local unit unit = null\nlocal widget w = unit\nlocal integer Print = 1"),
        body("local item i = null\nlocal unit u = null\ncall Enable(i == u and 1 < 2 == true)"),
        body("debug if true then\ncall main()\nendif\ncall Filter(function main)"),
        returning("widget", "local unit u = null\nreturn u"),
        returning("string", "if true then\nreturn null\nelse\nreturn\"\"\nendif"),
        returning("integer", "loop\nreturn 7 % 2\nendloop"),
        globals("integer n") + &body("local string n = \"\"\nset n = n + n"),
        globals(&format!("string s = \"{}\"", "x".repeat(1023))),
        call_with(31),
    ] {
        assert_eq!(check(&text), "", "{text}");
        assert_eq!(check_in(Mode::Strict, &text), "", "{text}");
    }
}

#[test]
fn loaded_by_the_game_but_refused_by_pjass() {
    for (text, message) in [
        (returning("real", "return 1"), "returns `real`, but this is `integer`"),
        (returning("unit", "return 1\nreturn null"), "returns `unit`, but this is `integer`"),
        (returning("unit", "local handle h = null\nreturn h"), "but this is `handle`"),
        (returning("integer", "if true then\nreturn 1\nendif\nreturn null"), "but this is `null`"),
        (returning("integer", "return\nreturn 1"), "`return` needs a value"),
        (returning("integer", "if true then\nreturn 1\nendif"), "can end without returning"),
        (body("if true then\nreturn false\nendif"), "returns nothing, but here returns a value"),
        (body("local integer n\nlocal real n"), "`n` is declared twice"),
        (body("local integer n\nset n = n + n"), "`n` is read before it is set"),
        (body("call Print(\"a\" + null)"), "`null` is joined"),
        (body("call Enable(null)"), "expected `boolean`, found `null`"),
        (body("call Filter(function Tick)"), "is a native"),
        (TAKES_ONE.to_owned() + &body("call Filter(function One)"), "takes arguments"),
        (format!("constant {}", body("call Tick()")), "which is not constant"),
        (globals("real r") + "constant " + &body("set r = 1"), "sets the global `r`"),
        (globals("integer a\ninteger b = a"), "`a` is read before it is set"),
        (globals("integer n = OrderId(\"stop\")"), "gives no result"),
        (globals("integer n_"), "should not end with `_`"),
        (globals("integer alias"), "is reserved"),
        (globals(r#"string s = "it\'s""#), "pjass refuses the escape"),
        (globals(&format!("string s = \"{}\"", "x".repeat(1024))), "longer than 1023 bytes"),
        (call_with(32), "more than 31 arguments"),
    ] {
        let game = check(&text);
        assert!(game.contains("Warning") && game.contains(message), "{text}\n{game}");
        assert_eq!(game.lines().count(), 1, "{text}\n{game}");
        assert_eq!(check_in(Mode::Strict, &text), game.replace("Warning", "Error"));
    }
}

#[test]
fn only_pjass_minds() {
    for text in [
        globals("integer a") + &globals("integer b"),
        "native Tick takes nothing returns nothing".to_owned(),
        globals("") + "\0\0",
    ] {
        assert_eq!(check(&text), "");
        assert!(check_in(Mode::Strict, &text).contains("Error"), "{text}");
    }
}

#[test]
fn only_the_game_minds() {
    for text in [body("") + &globals(""), "type id extends integer".to_owned(), "// a\rb".into()] {
        assert!(check(&text).contains("Warning"), "{text}");
        assert_eq!(check_in(Mode::Strict, &text), check(&text));
    }
}

#[test]
fn refused_by_all() {
    for (text, expected) in [
        (globals("integer n = 1.5"), "2: expected `integer`, found `real`"),
        (globals("boolean b = null"), "2: expected `boolean`, found `null`"),
        (globals("integer n = 08"), "2: an octal number cannot hold 8 or 9"),
        (globals("integer n = 'ab'"), "2: a rawcode has 1 or 4 bytes, not 2"),
        (globals(r"integer n = 'a\bcd'"), "2: a rawcode of four characters cannot hold an escape"),
        (globals(r#"string s = "a\q""#), r"2: unknown escape `\q`"),
        (globals("string s = \"\0\""), "2: a script cannot hold the byte 0x00"),
        (globals("real r = 1.5 % 2"), "2: cannot use `%` on `real` and `integer`"),
        (globals("boolean b = \"a\" < \"b\""), "2: cannot use `<` on `string` and `string`"),
        (globals("boolean b = 1 == true"), "2: cannot use `==` on `integer` and `boolean`"),
        (globals("string s = -\"a\""), "2: expected a number after the sign, found `string`"),
        (globals("code array c"), "2: there are no arrays of `code`"),
        (globals("integer array a = 1"), "2: an array cannot have an initial value"),
        (globals("constant integer n"), "2: a constant needs a value"),
        (globals("integer _n"), "2: a name cannot start with `_`"),
        (globals("integer real"), "2: `real` is a built-in type, and cannot be a name"),
        (globals("integer Print"), "2: `Print` is already declared, as a native"),
        (
            globals("constant real R = 1") + &body("set R = 2"),
            "5: `R` is a constant, and cannot be set",
        ),
        (body("local real array a\nset a = 1"), "3: `a` is an array, and needs an index"),
        (body("local real array a\nset a[1.0] = 1"), "3: expected `integer`, found `real`"),
        (body("local real r = 0\nset r = r[0]"), "3: `r` is not an array"),
        (body("local widget w = null\ncall KillUnit(w)"), "3: expected `unit`, found `widget`"),
        (body("local unit unit\nlocal unit u"), "3: the type `unit` is hidden by a local"),
        (body("call Print()"), "2: `Print` takes 1 argument, not 0"),
        (body("call Print(Tick())"), "2: expected `string`, found `nothing`"),
        (body("call Print(I2S)"), "2: `I2S` is a native, not a variable"),
        (body("if 1 then\nendif"), "2: expected `boolean`, found `integer`"),
        (body("exitwhen true"), "2: `exitwhen` outside a loop"),
        (
            body("call Tick()\nlocal real r"),
            "3: a local must be declared before the first statement",
        ),
        (body("return 1"), "2: this function returns nothing, but here returns a value"),
        (
            returning("integer", "return null"),
            "2: this function returns `integer`, but this is `null`",
        ),
        (returning("real", "return \"\""), "2: this function returns `real`, but this is `string`"),
        (returning("real", ""), "3: this function can end without returning `real`"),
        (
            returning("real", "local real r = main()\nreturn r"),
            "2: a function cannot call itself in a local's initial value",
        ),
        (body("") + &body(""), "4: `main` is already declared, as a function"),
        (
            body("") + "native Late takes nothing returns nothing",
            "4: the game refuses a native below a function",
        ),
        (
            "native Tick takes real r returns nothing".to_owned(),
            "1: `Tick` is already declared, as a native",
        ),
    ] {
        let expected = expected.replacen(": ", ": Error: ", 1);
        assert_eq!(check(&text), expected, "{text}");
        assert_eq!(check_in(Mode::Strict, &text), expected, "{text}");
    }
}

#[test]
fn annotations_add_checks_in_strict_mode() {
    let (long, unset) = ("n".repeat(3959), globals("real r"));
    for (flag, before, statements) in [
        ("filter", "", "call Filter(function main)"),
        ("shadow", "", "local real Print"),
        ("nomodulooperator", "", "call I2S(1 % 2)"),
        ("oldpatch", "", "call I2S(1 % 2)"),
        ("checknumberliterals", "", "call I2S(2147483648)"),
        ("checknumberliterals", "", "local real r = 0.1000000000"),
        ("checkstringhash", "", "call StringHash(\"a/\")\ncall StringHash(\"A\\\\\")"),
        ("checklongnames", "", &format!("local real {long}")),
        ("checkglobalsinit", &unset, "set r = r + 1"),
    ] {
        let with = |comment: &str| format!("{before}{comment}\n{}", body(statements));
        assert!(check_in(Mode::Strict, with(&format!("//# +{flag}"))).contains("Error"), "{flag}");
        assert_eq!(check(with(&format!("//# +{flag}"))), "");
        for inert in [format!("//# +{flag}\n"), format!("//# +{flag}\n//# -{flag}")] {
            assert_eq!(check_in(Mode::Strict, with(&inert)), "", "{inert}");
        }
    }
}

#[test]
fn annotations_remove_checks_for_one_function() {
    for (flag, text) in [
        ("rb", returning("unit", "return 1\nreturn null")),
        ("nosemanticerror", body("set nowhere = 1")),
        ("nosyntaxerror", body("one two three")),
        ("noruntimeerror", body("call Filter(function Tick)")),
    ] {
        assert_eq!(check_in(Mode::Strict, format!("//# +{flag}\n{text}")), "", "{flag}");
        let twice = format!("//# +{flag}\n{text}{}", text.replace("main", "other"));
        assert_eq!(check_in(Mode::Strict, twice).lines().count(), 1, "{flag}");
    }
    let wrong_last = format!("//# +rb\n{}", returning("unit", "return null\nreturn 1"));
    assert!(check_in(Mode::Strict, wrong_last).starts_with("4: Error"));
}
