//! `coroutine`.

use super::{Arguments, Library, WRAPPED};
use crate::Value;
use crate::run::{Machine, Ran, Unwind};
use crate::thread::Status;
use crate::value::tag;

pub(super) const FUNCTIONS: Library = &[
    ("create", |lua, it| create(lua, it).and_then(|thread| lua.give(thread))),
    ("isyieldable", |lua, _| {
        lua.give(Value::boolean(is_coroutine(lua) && lua.stack.barriers == 0))
    }),
    ("resume", resume),
    ("running", running),
    ("status", status),
    ("wrap", |lua, it| create(lua, it).and_then(|thread| lua.give_bound(WRAPPED, &[thread]))),
    ("yield", |lua, _| {
        // The host's threads are not the main one, and the game calls into them from C.
        Err(if is_coroutine(lua) { lua.suspend(Unwind::Yield) } else { lua.barrier_error() })
    }),
];

fn is_coroutine(lua: &Machine) -> bool {
    lua.heap.threads[lua.current].is_coroutine
}

fn thread(lua: &mut Machine, it: Arguments) -> Ran<u32> {
    it.get(lua, 0).of(tag::THREAD).ok_or_else(|| lua.bad_argument(0, "thread expected"))
}

fn create(lua: &mut Machine, it: Arguments) -> Ran<Value> {
    let function = it.function(lua, 0)?;
    lua.charge(8)?;
    Ok(Value::new(tag::THREAD, lua.new_thread(function, true)))
}

fn resume(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let thread = thread(lua, it)?;
    match lua.resume(thread, it.count - 1)? {
        Ok(count) => {
            lua.stack.values[it.first] = Value::TRUE;
            Ok(count + 1)
        }
        Err(error) => lua.give_all(&[Value::FALSE, error]),
    }
}

pub(super) fn wrapped(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let thread = lua.upvalue(lua.bound(0)).payload();
    lua.resume(thread, it.count)?.or_else(|error| Err(Unwind::Error(lua.with_place(error, 1)?)))
}

fn running(lua: &mut Machine, _: Arguments) -> Ran<usize> {
    let current = lua.current;
    lua.heap.threads[current].is_exposed = true;
    lua.give_all(&[Value::new(tag::THREAD, current), Value::FALSE])
}

fn status(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let thread = thread(lua, it)?;
    lua.give_string(match lua.heap.threads[thread].status {
        Status::Active if thread == lua.current => b"running",
        Status::Active => b"normal",
        Status::Suspended | Status::Asleep => b"suspended",
        Status::Dead => b"dead",
    })
}
