//! What a host does: threads, userdata, saves and counts.

use lua_vm::{Halt, Handle, Mismatch, Outcome, Root, Value};

use crate::mock::Mock;

#[track_caller]
fn asleep(outcome: Outcome) -> Root {
    let Outcome::Slept(thread) = outcome else { panic!("{outcome:?}") };
    thread
}

#[test]
fn a_thread_sleeps_through_pcall_and_metamethods() {
    let mut host = Mock::new();
    let thread = asleep(host.start(
        "local t = setmetatable({}, {__index = function() return sleep() + 1 end})
        print(pcall(function() error(t.x) end))",
    ));
    assert_eq!(Vec::from_iter(host.vm.sleeping_sites(thread).iter().map(|it| it.line)), [1, 2, 2]);
    lua_vm::collect(&mut host);
    lua_vm::resume(&mut host, thread, Some(Value::integer(41)));
    assert_eq!(host.printed, "false\t42\n");
    assert_eq!(lua_vm::resume(&mut host, thread, None), Outcome::Abandoned);
}

#[test]
fn a_sleep_in_a_coroutine_ends_the_thread_and_one_in_a_library_callback_raises() {
    let mut host = Mock::new();
    assert_eq!(
        host.start("co = coroutine.create(sleep) pcall(coroutine.resume, co)"),
        Outcome::Abandoned
    );
    assert_eq!(host.run("print(coroutine.status(co))"), "dead\n");
    let fault = host.fault("table.sort({1, 2}, sleep)");
    assert_eq!(fault.message, "attempt to yield across a C-call boundary");
}

#[test]
fn a_callback_has_its_own_thread_and_shares_variables() {
    let printed = Mock::new().run(
        "local n = 1
        coroutine.wrap(function()
            print(callback(function(by) n = n + by return coroutine.isyieldable() end, 2), n)
        end)()
        print(callback(error, 'stop'))
        local depth = 1
        local function nest() depth = depth + 1 return callback(nest) end
        print(callback(nest), depth)",
    );
    assert_eq!(printed, format!("false\t3\nstop\n{}\t98\n", Halt::Nesting));
}

#[test]
fn a_fault_has_its_message_and_stack() {
    let fault = Mock::new().fault("local function f()\n refuse()\n end\n f()");
    assert_eq!(fault.message, "test:2: bad argument #2 to 'refuse' (timer expected)");
    assert_eq!(
        Vec::from_iter(fault.stack.iter().map(|it| (it.function, it.line))),
        [(1, 2), (0, 4)]
    );
    assert_eq!(Mock::new().fault("error({})").message, "(error object is a table value)");
    let shown = "error(setmetatable({}, {__tostring = function() return 'mine' end}))";
    assert_eq!(Mock::new().fault(shown).message, "mine");
}

#[test]
fn userdata_are_one_for_each_handle_and_are_reported_when_freed() {
    let mut host = Mock::new();
    let printed = host.run(
        "kept = handle(255, 0)
        print(kept, kept == handle(255, 1), rawequal(kept, handle(255, 1)), getmetatable(kept))
        print(({[kept] = 1})[handle(255, 0)], pcall(function() return kept.x end))",
    );
    let error = "test:3: attempt to index a unit value (global 'kept')";
    assert_eq!(printed, format!("unit: 00000000000000FF\ttrue\tfalse\tfalse\n1\tfalse\t{error}\n"));
    let rooted = host.vm.userdata(Handle { id: 7, ty: 0 });
    let root = host.vm.root(rooted);
    assert_eq!(host.vm.reachable_handles().len(), 2);
    lua_vm::collect(&mut host);
    host.vm.release(root);
    lua_vm::collect(&mut host);
    assert_eq!(host.freed, [Handle { id: 255, ty: 1 }, Handle { id: 7, ty: 0 }]);
}

/// Prints how many weak values are left, which shows each moment of collection.
const BUSY: &str = "
    local weak = setmetatable({}, {__mode = 'v'})
    local count = coroutine.wrap(load('local n = 0 while true do n = n + 1 coroutine.yield(n) end'))
    local words = ('a b c d e f g h i'):gmatch('%a')
    for round = 1, 6 do
        for i = 1, 3000 do weak[i] = {handle(i + round, 0), i .. 'x' .. round} end
        local left = 0
        for _ in pairs(weak) do left = left + 1 end
        print(count(), words(), left, weak, pcall(sleep))
    end";

#[test]
fn a_clone_and_a_restored_state_go_on_exactly_as_the_original() {
    let mut host = Mock::new();
    let first = asleep(host.start(BUSY));
    let thread = asleep(lua_vm::resume(&mut host, first, None));
    let (mut restored, clone) = (Mock { vm: Mock::new().vm, ..host.clone() }, host.clone());
    restored.vm.restore(&host.vm.image(), &host.chunks).unwrap();
    let [original, restored, clone] = [host, restored, clone].map(|mut host| {
        let mut outcome = Outcome::Slept(thread);
        while let Outcome::Slept(thread) = outcome {
            outcome = lua_vm::resume(&mut host, thread, None);
        }
        (host.printed, host.freed, host.vm.image())
    });
    assert!(original.0.lines().count() == 6 && !original.1.is_empty());
    assert!(original == restored && original == clone);
}

#[test]
fn an_image_fits_only_its_own_code_and_bytes() {
    let mut host = Mock::new();
    host.run("x = 1");
    let (image, other) = (host.vm.image(), lua_vm::compile("test", b"x = 2").unwrap());
    assert_eq!(host.vm.restore(&image, &[other]), Err(Mismatch::Code));
    assert_eq!(host.vm.restore(&image, &[]), Err(Mismatch::Code));
    let mut bytes = postcard::to_allocvec(&image).unwrap();
    bytes[100] ^= 1;
    let damaged = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(host.vm.restore(&damaged, &host.chunks), Err(Mismatch::Damaged));
}

#[test]
fn memory_is_flat_while_garbage_of_every_kind_is_made() {
    let mut host = Mock::new();
    host.run(
        "for i = 1, 20000 do
            local t = setmetatable({i .. '', handle(i, 0), load('return ' .. i)}, {__gc = type})
            coroutine.wrap(function() coroutine.yield(t) end)()
            callback(coroutine.running)
        end",
    );
    assert!(host.vm.memory() < 4 << 20 && host.vm.image().as_bytes().len() < 1 << 20);
}

#[test]
fn the_salt_changes_the_order_of_object_keys_only() {
    let [plain, salted] = [0, 1].map(|salt| {
        let mut host = Mock::new();
        host.vm.set_address_salt(salt);
        ["{}", "'k' .. i"].map(|key| {
            host.run(&format!("local t = {{}} for i = 1, 20 do t[{key}] = i end for _, i in pairs(t) do print(i) end"))
        })
    });
    assert!(plain[0] != salted[0] && plain[1] == salted[1]);
}

#[test]
fn lines_and_calls_are_counted_and_reported() {
    let mut host = Mock::new();
    host.vm.start_coverage();
    host.vm.set_line_hook(true);
    host.run(
        "local function down(n)
            while n > 0 do
                n = n - 1
            end
        end
        local function never()
            return down(1)
        end
        down(2)",
    );
    let coverage = host.vm.take_coverage().unwrap();
    let lines = Vec::from_iter(coverage.lines.iter().map(|(key, &hits)| (key.1, hits)));
    assert_eq!(lines, [(1, 1), (2, 3), (3, 2), (6, 1), (7, 0), (9, 1)]);
    assert_eq!(Vec::from_iter(coverage.functions.into_values()), [1, 1, 0]);
    assert_eq!((host.lines, host.calls), (vec![1, 6, 9, 2, 3, 2, 3, 2, 5, 9], 2));
}
