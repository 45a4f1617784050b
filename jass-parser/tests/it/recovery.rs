//! One mistake gives one error, and hides no other.

use jass_parser::{Token, tokens};

use crate::{body, check};

/// A sound script that uses every construct, and every name that it declares.
pub(crate) const SAMPLE: &str = r#"type hero extends unit
globals
    constant integer LIMIT = 3
    hero array heroes
    real total = 0.5
endglobals
native Alive takes hero who returns boolean
function Count takes integer from, real weight returns integer
    local integer index = from
    local integer alive = 'A000'
    loop
        exitwhen index >= LIMIT
        if Alive(heroes[index]) and not (weight < 0) then
            set alive = alive + 1
        elseif index == 0 then
            set heroes[index] = null
        else
            call Print("dead " + I2S(index))
        endif
        set index = index + 1
    endloop
    return alive
endfunction
function main takes nothing returns nothing
    set total = total * Count(0, 1) // once
    debug call Print("done")
    call Filter(function main)
endfunction
"#;

fn errors(text: &str) -> usize {
    check(text).matches(": Error: ").count()
}

#[test]
fn each_typo_gives_one_error() {
    assert_eq!(check(SAMPLE), "");
    let mut failures = Vec::new();
    for (token, span) in tokens(SAMPLE.as_bytes()) {
        let (range, word) = (span.range(), &SAMPLE[span.range()]);
        let mut typos = vec![format!("{word} ?"), format!("? {word}"), format!("){word}")];
        match token {
            Token::Newline | Token::Comment => continue,
            Token::String | Token::Rawcode => typos.push(word[..word.len() - 1].to_owned()),
            // Without `array` the declaration is sound, and each use is wrong.
            Token::Array | Token::Name => {}
            _ if token.is_keyword() => {
                typos.extend([String::new(), word.to_uppercase(), format!("{word}x")]);
            }
            _ => typos.push(String::new()),
        }
        for typo in typos {
            let mut text = SAMPLE.to_owned();
            text.replace_range(range.clone(), &typo);
            if errors(&text) > 1 {
                failures.push(format!("`{word}` as `{typo}`:\n{}", check(&text)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn an_unknown_name_is_reported_once() {
    let text = SAMPLE.replace("local integer index", "local integer indx");
    assert_eq!(check(text), "12: Error: cannot find the variable `index`");
}

#[test]
fn a_wrapped_statement_is_one_error() {
    let text = body("call Print(\"a\" +\n    \"b\" +\n    \"c\")");
    assert_eq!(check(text), "2: Error: expected an expression, found the end of the line");
}

#[test]
fn several_faults_are_all_shown() {
    let text = SAMPLE
        .replace("= 3", "= 3;")
        .replace("= from", "= weight")
        .replace("== 0 then", "== 0")
        .replace("\"dead \"", "\"dead ")
        .replace("    endloop", "")
        .replace("Count(0, 1)", "Cuont(0, 1)");
    let expected = "\
3: Error: unexpected character `;`
9: Error: expected `integer`, found `real`
11: Error: this `loop` has no `endloop`
15: Error: expected `then`, found the end of the line
18: Error: this string is not closed
25: Error: cannot find the function `Cuont`";
    assert_eq!(check(text), expected);
}

#[test]
fn other_languages_get_one_message() {
    let utf16: Vec<u8> = SAMPLE.bytes().flat_map(|byte| [byte, 0]).collect();
    let vjass = "library Spells initializer Init\nstruct S\nendstruct\nendlibrary";
    let lua = "gg_trg_Start = nil\nfunction main()\n    local t = {}\nend";
    let macros = format!("//! runtextmacro Table()\n{}", body("call TableGet()"));
    assert_eq!(check(vjass), "1: Error: `library` is vJASS, not JASS");
    assert_eq!(check(macros), "1: Error: `//! runtextmacro` is vJASS, not JASS");
    assert_eq!(check(lua), "1: Error: this script is Lua, not JASS");
    assert_eq!(check(&utf16), "1: Error: this file is in UTF-16, which the game cannot read");
    assert_eq!(check([b"\xff\xfe", &utf16[..]].concat()), check(&utf16));
    assert_eq!(check(b"HM3W\0\0\0\0"), "1: Error: this file is a map archive, not a script");
    assert_eq!(check([7; 100]), "1: Error: this file is binary, not a script");
}
