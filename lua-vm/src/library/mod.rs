//! The standard libraries that the game has. None reaches a file or a process.
//!
//! A function reads its arguments from the stack, pushes its results, and gives their count. What
//! it holds while it calls a script must be on the stack too, or it may be collected.

mod arguments;
mod base;
mod coroutine;
mod format;
mod matching;
mod math;
mod os;
mod pack;
mod pattern;
mod string;
mod table;
mod utf8;

pub(crate) use self::arguments::Arguments;
pub(crate) use self::utf8::encode as encode_utf8;
use crate::heap::{Closure, Upvalue};
use crate::run::{Machine, Ran};
use crate::state::State;
use crate::value::tag;
use crate::{Real, Value};

type Builtin = fn(&mut Machine, Arguments) -> Ran<usize>;
type Library = &'static [(&'static str, Builtin)];

/// A saved builtin is its place in these lists, so a new one goes at the end of its list.
static LIBRARIES: [(&str, Library); 8] = [
    ("", INNER),
    ("_G", base::FUNCTIONS),
    ("coroutine", coroutine::FUNCTIONS),
    ("table", table::FUNCTIONS),
    ("os", os::FUNCTIONS),
    ("string", string::FUNCTIONS),
    ("math", math::FUNCTIONS),
    ("utf8", utf8::FUNCTIONS),
];

/// The functions that the VM or the library itself refers to. Those with names are globals.
const INNER: Library = &[
    ("pcall", base::pcall),
    ("xpcall", base::xpcall),
    ("next", base::next),
    ("tostring", base::tostring),
    ("", base::ipairs_step),
    ("", |it, _| it.collect_garbage().map(|()| 0)),
    ("", coroutine::wrapped),
    ("", matching::gmatch_step),
    ("", utf8::codes_step),
];
pub(crate) const PCALL: Value = Value::new(tag::BUILTIN, 0);
pub(crate) const XPCALL: Value = Value::new(tag::BUILTIN, 1);
pub(crate) const NEXT: Value = Value::new(tag::BUILTIN, 2);
pub(crate) const TOSTRING: Value = Value::new(tag::BUILTIN, 3);
pub(crate) const IPAIRS_STEP: Value = Value::new(tag::BUILTIN, 4);
pub(crate) const COLLECT: Value = Value::new(tag::BUILTIN, 5);
const WRAPPED: Value = Value::new(tag::BUILTIN, 6);
const GMATCH_STEP: Value = Value::new(tag::BUILTIN, 7);
const CODES_STEP: Value = Value::new(tag::BUILTIN, 8);

#[inline]
fn entry(id: u32) -> &'static (&'static str, Builtin) {
    &LIBRARIES[id as usize >> 8].1[id as usize & 0xff]
}

#[inline]
pub(crate) fn builtin(id: u32) -> Builtin {
    entry(id).1
}

/// Such as `string.rep`.
pub(crate) fn qualified_name(function: Value) -> Option<String> {
    let id = function.of(tag::BUILTIN)?;
    match (LIBRARIES[id as usize >> 8].0, entry(id).0) {
        (_, "") => None,
        ("" | "_G", name) => Some(name.into()),
        (library, name) => Some(format!("{library}.{name}")),
    }
}

/// Makes the globals.
pub(crate) fn open(state: &mut State) {
    let heap = &mut state.heap;
    (state.globals, state.string_metatable) = (heap.new_table(0, 0), heap.new_table(0, 0));
    for (number, &(library, functions)) in (0..).zip(&LIBRARIES) {
        let table = if matches!(library, "" | "_G") { state.globals } else { heap.new_table(0, 0) };
        let functions =
            (number << 8..).zip(functions).map(|(id, it)| (it.0, Value::new(tag::BUILTIN, id)));
        let constants: &[_] = match library {
            "_G" => &[("_VERSION", heap.string(b"Lua 5.3"))],
            "utf8" => &[("charpattern", heap.string(b"[\0-\x7F\xC2-\xF4][\x80-\xBF]*"))],
            "math" => &[
                ("pi", Value::real(Real::new(std::f32::consts::PI))),
                ("huge", Value::real(Real::new(f32::INFINITY))),
                ("maxinteger", Value::integer(i32::MAX)),
                ("mininteger", Value::integer(i32::MIN)),
            ],
            _ => &[],
        };
        for (name, value) in
            functions.chain(constants.iter().copied()).filter(|it| !it.0.is_empty())
        {
            heap.define(table, name.as_bytes(), value);
        }
        if !library.is_empty() {
            heap.define(state.globals, library.as_bytes(), Value::table(table));
        }
        if library == "string" {
            heap.define(state.string_metatable, b"__index", Value::table(table));
        }
    }
}

impl Machine<'_> {
    /// Returns one value.
    #[inline]
    fn give(&mut self, value: Value) -> Ran<usize> {
        self.push(value).map(|()| 1)
    }

    #[inline]
    fn give_all(&mut self, values: &[Value]) -> Ran<usize> {
        values.iter().try_for_each(|&it| self.push(it)).map(|()| values.len())
    }

    #[inline]
    fn give_string(&mut self, bytes: &[u8]) -> Ran<usize> {
        self.string(bytes).and_then(|it| self.give(it))
    }

    /// Counts what a string in the making has gained since it had `before` bytes, and checks it.
    #[inline]
    fn appended(&mut self, text: &[u8], before: usize) -> Ran {
        self.charge_bytes(text.len() - before)?;
        self.check_length(text.len())
    }

    /// Returns a builtin that has values of its own.
    fn give_bound(&mut self, builtin: Value, values: &[Value]) -> Ran<usize> {
        let upvalues =
            values.iter().map(|&it| self.heap.new_upvalue(Upvalue::Closed(it))).collect();
        let closure = Closure { function: builtin.payload(), upvalues, ..Closure::default() };
        let id = self.heap.new_closure(closure);
        self.give(Value::new(tag::BOUND, id))
    }

    /// The upvalue with one of the running builtin's own values.
    fn bound(&self, index: usize) -> u32 {
        self.heap.closures[self.frame().function.payload()].upvalues[index]
    }

    /// Counts the work of returning many values, or raises `refusal` if there is no room for them.
    fn make_room(&mut self, count: usize, refusal: &str) -> Ran {
        self.reserve(self.stack.top.saturating_add(count)).map_err(|_| self.error(refusal))?;
        self.charge(count / 4)
    }
}

/// An index that counts from the end if it is negative, and is then at least 0.
#[inline]
fn absolute(index: i32, length: usize) -> usize {
    usize::try_from(index)
        .unwrap_or_else(|_| (length + 1).saturating_sub(index.unsigned_abs() as usize))
}

/// A count or a position as an integer.
#[inline]
fn size(count: usize) -> Value {
    Value::integer(count as i32)
}
