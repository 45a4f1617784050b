//! What is written, where a script could hardly tell.

use jass_parser::Source;

use crate::{Loaded, function, jass};

fn early_call(body: &str) -> String {
    let text = format!(
        "struct S
            method first takes nothing returns nothing
                call this.second()
                call this.second()
            endmethod
            method second takes nothing returns nothing\n{body}\nendmethod
        endstruct"
    );
    let text = jass(&text);
    text[text.find("function sc__S_second").unwrap()..]
        .split("endfunction")
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn a_method_called_from_above_is_copied_only_if_nothing_in_it_looks_like_a_call() {
    assert!(!early_call("call Show(I2S(this))").contains("TriggerEvaluate"));
    for body in ["call first()", "if (true) then\nendif", "call Show(\"\")\n", "// see (1)"] {
        assert!(early_call(body).contains("TriggerEvaluate"), "{body}");
    }
}

#[test]
fn code_becomes_a_condition_for_the_games_functions() {
    let test = "function T takes nothing returns boolean\nreturn true\nendfunction\n";
    let text =
        jass(&(test.to_owned() + &function("F", "call TriggerAddCondition(null, function T)")));
    assert!(text.contains("(null, Condition(function T))"));
}

#[test]
fn strings_keep_their_bytes_but_not_their_line_breaks() {
    let text = b"struct S\nstring s = \"\xE9\r\n\" + \"x\"\nendstruct";
    let output = Loaded::new().compile(&[Source::new("a.j", &text[..])]).output.unwrap();
    assert!(output.jass.windows(6).any(|it| it == b"\"\xE9\\nx\""));
}

#[test]
fn with_no_main_the_initializers_get_a_function_that_is_new() {
    let mut loaded = Loaded::new();
    let library =
        |name| format!("library {name} initializer I\nprivate {}endlibrary", function("I", ""));
    let mut initializer = |text: &str| {
        let (compiled, diagnostics) = loaded.add(text);
        assert!(diagnostics.is_empty());
        compiled.output.unwrap().initializer
    };
    let (first, second) = (initializer(&library("A")), initializer(&library("B")));
    assert!(first.is_some() && second.is_some() && first != second);
    assert_eq!(initializer(&function("F", "")), None);
    assert_eq!(initializer(&(library("C") + "\n" + &function("main", ""))), None);
}

#[test]
fn the_script_before_inlining_keeps_its_calls() {
    let text = "function Id takes integer n returns integer\nreturn n\nendfunction\n";
    let compile = |text: &str| Loaded::new().compile(&[crate::source("a.j", text)]);
    assert!(compile(text).before_inlining().is_none());
    let compiled = compile(&(text.to_owned() + &function("F", "call I2S(Id(1))")));
    let has_call =
        |it: vjass::Compiled| it.output.unwrap().jass.windows(5).any(|it| it == b"Id(1)");
    assert!(has_call(compiled.before_inlining().unwrap()) && !has_call(compiled));
}

#[test]
fn zinc_turns_a_negated_comparison_round() {
    let text = jass(
        "//! zinc\nlibrary L { function F(real a) { while (a == 1) a = 2; if (!(a < 1)) a = 3; } }\n//! endzinc",
    );
    assert!(text.contains("exitwhen (a != 1)") && text.contains("if ((a >= 1)) then"), "{text}");
}
