//! Diagnostics as a user sees them.

use jass_parser::Mode;

use crate::{add, body, globals, library, returning};

fn render(text: impl AsRef<[u8]>) -> String {
    let mut scope = library();
    let checked = add(&mut scope, text, Mode::Game);
    checked.diagnostics.iter().map(|d| d.render(&scope, false) + "\n\n").collect()
}

#[test]
fn names_and_types() {
    let texts = [
        body("    local int count = 0\n    call KilUnit(null)\n    call Print(I2S(cuont))"),
        body("\tcall Print(3)\n\tcall Print(\"n = \" + 3)\n\tcall KillUnit()"),
        body("    call Later()") + &body("").replace("main", "Later"),
        globals("    real Print"),
        returning("real", "    return 1"),
    ];
    insta::assert_snapshot!(texts.map(render).concat());
}

#[test]
fn syntax() {
    let texts = [
        body("    if 1 = 2 then\n    else if true then\n    endif"),
        body("    local integer n = (1 + 2\n    n = 1\n    set n += 1\n    Tick()\n    retrun n"),
        body("    while true\n    /* why */\n    call Print(“a”)\n    local real loop"),
        body("    if true then\n        if false then\n            return\n    endif"),
        body("    loop\n    endif"),
        body("loop"),
        "function main takes nothing returns nothing\n".to_owned(),
    ];
    insta::assert_snapshot!(texts.map(render).concat());
}

#[test]
fn awkward_bytes() {
    let sum = "1+".repeat(2_000);
    let texts = [
        b"globals\rinteger n = \"caf\xe9 \x1b[2J\"\rendglobals".to_vec(),
        globals("string s = \"\u{e9}\u{4e16}\" + 1").into_bytes(),
        globals(&format!("integer n = {sum}oops+{sum}1")).into_bytes(),
    ];
    insta::assert_snapshot!(texts.map(render).concat());
}
