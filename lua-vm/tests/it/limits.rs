//! Scripts that would run for ever, or fill the stack or the memory.

use lua_vm::{Halt, Limits};

use crate::mock::Mock;

#[test]
fn endless_work_halts_at_its_line_even_under_pcall() {
    for endless in [
        "while true do end",
        "::again:: goto again",
        "repeat until false",
        "for i = 1, 2, 0.0 do end for i = 2, 1, 0 do end",
        "for _ in function() return 1 end do end",
        "local function f() return f() end f()",
        "while true do pcall(function() while true do end end) end",
        "coroutine.wrap(function() while true do end end)()",
        "xpcall(error, function() while true do end end)",
        "string.rep('a', 40):find(string.rep('a*', 40) .. 'b')",
        "table.move({}, 1, 1 << 30, 2)",
        "table.insert(setmetatable({}, {__len = function() return 1 << 30 end}), 1, 0)",
        "load(function() return ' ' end)",
        "local s = ('x'):rep(1 << 20) while true do local _ = s .. 'y' end",
    ] {
        let mut host = Mock::with(Limits { work: 300_000, ..Limits::default() });
        let fault = host.fault(&format!("\n{endless}"));
        assert_eq!((fault.halt, fault.stack[0].line), (Some(Halt::Work), 2), "{endless}");
        host.vm.renew_work();
        assert_eq!(host.run("print(1)"), "1\n");
    }
}

#[test]
fn the_user_can_interrupt() {
    let mut host = Mock { is_interrupted: true, ..Mock::new() };
    assert_eq!(host.fault("while true do end").halt, Some(Halt::Interrupted));
}

#[test]
fn holding_too_much_halts() {
    for greedy in [
        "local t = {} for i = 1, 1e9 do t[i] = i end",
        "local t while true do t = {t} end",
        "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1e5) .. i end",
        "table.move(setmetatable({}, {__index = rawlen}), 1, 1 << 30, 1, {})",
    ] {
        let mut host = Mock::with(Limits { memory: 2 << 20, ..Limits::default() });
        assert_eq!(host.fault(greedy).halt, Some(Halt::Memory), "{greedy}");
    }
}

#[test]
fn depth_and_size_raise_errors() {
    for (source, expected) in [
        ("local function f() f() end f()", "test:1: stack overflow"),
        ("local function f(...) f(1, 2, 3, table.unpack({}, 1, 9999)) end f()", "too many results"),
        (
            "(function(...) coroutine.wrap(table.unpack)({}, 1, 6e5) end)(table.unpack({}, 1, 6e5))",
            "too many results to resume",
        ),
        ("local function f() coroutine.wrap(f)() end f()", "C stack overflow"),
        ("local function f() ('x'):gsub('.', f) end f()", "C stack overflow"),
        ("local t = {} setmetatable(t, {__index = t}) return t.x", "chain too long"),
        ("error(select(2, xpcall(error, error)))", "error in error handling"),
        ("local function f() f() end error(select(2, xpcall(f, f)))", "error in error handling"),
        ("return ('x'):rep(1 << 30)", "resulting string too large"),
        (
            "local s = ('x'):rep(1 << 22) return table.concat({s:byte(1, 20)}, s)",
            "not enough memory",
        ),
        ("return ('a'):rep(300):match(('a?'):rep(300))", "pattern too complex"),
        ("assert(load('return ' .. ('('):rep(1e5)))", "too many C levels"),
        ("assert(load(('do '):rep(1e5)))", "too many C levels"),
        ("assert(load('f(' .. ('1,'):rep(300) .. '1)'))", "too many registers"),
        ("assert(load(('local a '):rep(201)))", "too many local variables"),
    ] {
        let fault = Mock::new().fault(source);
        assert!(
            fault.halt.is_none() && fault.message.contains(expected),
            "{source}: {}",
            fault.message
        );
    }
}
