//! What is known of a source without running it.

use lua_vm::{Access, compile, tokens};

use crate::mock::Mock;

#[test]
fn a_syntax_error_has_its_place() {
    let error = compile("test", b"x = 1\r\nif x then\n  y = = 2").unwrap_err();
    assert_eq!((error.line, error.column, &*error.message), (3, 7, "unexpected symbol near '='"));
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    let source = "print([[\na\nb]], 'c\\\nd') -- note\nprint(pcall(function() error('x') end))";
    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    assert_eq!(Mock::new().run(&windows), "a\nb\tc\nd\nfalse\ttest:5: x\n");
}

#[test]
fn globals_are_listed_with_what_is_done_to_them() {
    let source =
        "a = b.c\nlocal d; function e() d(f(1, 2), g(1, ...)) end _G.h = 1\ndo local _ENV; i() end";
    let chunk = compile("test", source.replace("e()", "e(...)").as_bytes()).unwrap();
    let call = |arguments, open| Access::Call { arguments, open };
    assert_eq!(
        Vec::from_iter(chunk.global_uses().map(|it| (it.name, it.line, it.start, it.access))),
        [
            ("a", 1, 0, Access::Set),
            ("b", 1, 4, Access::Read),
            ("e", 2, 26, Access::Set),
            ("f", 2, 35, call(2, false)),
            ("g", 2, 44, call(1, true)),
            ("_G", 2, 59, Access::Read),
            ("h", 2, 62, Access::Set),
        ]
    );
}

#[test]
fn functions_have_the_names_that_they_are_given() {
    let source = b"function a.b:c(x) end local function d() end e.f = function() end
        local g = function() end h({i = function() end}, function() end)";
    let functions = compile("test", source).unwrap().functions();
    let names = Vec::from_iter(functions.iter().map(|it| it.name.as_deref().unwrap_or("-")));
    assert_eq!((names.join(" "), functions[1].parameters), ("- a.b:c d e.f g i -".into(), 2));
}

#[test]
fn tokens_leave_out_comments() {
    let source = "x--[[a]]=[=[b]=]..1e+3 -- c";
    assert_eq!(
        Vec::from_iter(tokens(source.as_bytes()).map(|it| &source[it])),
        ["x", "=", "[=[b]=]", "..", "1e+3"]
    );
}
