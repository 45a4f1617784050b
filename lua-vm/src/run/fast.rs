//! The dispatch loop. It has no `unsafe`: a register is a `u8` into a window of 256 values, which
//! needs no check. An instruction that it cannot do at once is left to `slow`, with nothing changed.

use super::calls::{arrange, deliver, room};
use crate::bytecode::{OPEN, Op, WINDOW};
use crate::heap::{Heap, Str, Strings, Table, Upvalue, Word};
use crate::library::{IPAIRS_STEP, NEXT};
use crate::number::{Operator, less, raw_equal};
use crate::state::State;
use crate::thread::{Caller, Frame, Stack, close};
use crate::value::tag;
use crate::{Real, Value};

/// How many tables of `__index` the loop follows by itself.
const SHORT_CHAIN: usize = 8;

/// `object[key]` where the object has no such key, if only tables are involved.
#[inline(never)]
fn inherited(heap: &Heap, mut metatable: u32, key: Value) -> Option<Value> {
    for _ in 0..SHORT_CHAIN {
        let parent = heap.field(metatable, Word::Index.into());
        if parent.is_nil() {
            return Some(parent);
        }
        let parent = &heap.tables[parent.as_table()?];
        let value = match key.as_string() {
            Some(key) => parent.field(key, heap.strings.hash(key)),
            None => parent.get(key, heap.hasher()),
        };
        match parent.metatable {
            Some(next) if value.is_nil() => metatable = next,
            _ => return Some(value),
        }
    }
    None
}

#[inline(always)]
fn get(heap: &Heap, object: Value, key: Value) -> Option<Value> {
    let table = &heap.tables[object.as_table()?];
    let value = match key.as_string() {
        Some(key) => table.field(key, heap.strings.hash(key)),
        None => table.get(key, heap.hasher()),
    };
    if !value.is_nil() {
        return Some(value);
    }
    table.metatable.map_or(Some(value), |metatable| inherited(heap, metatable, key))
}

/// `table[key] = value`, unless it may need a metamethod or a collection, or is an error.
#[inline(always)]
fn set(heap: &mut Heap, object: Value, key: Value, value: Value) -> Option<()> {
    let id = object.as_table()?;
    let table = &mut heap.tables[id];
    let is_plain = table.metatable.is_none();
    let slot = match key.tag() {
        tag::INTEGER => table.item_mut(key.payload() as i32),
        tag::STRING => table.field_mut(Str(key.payload()), heap.strings.hash(Str(key.payload()))),
        _ => None,
    };
    match slot {
        Some(slot) if is_plain || !slot.is_nil() => *slot = value,
        _ => return set_new(heap, id, key, value),
    }
    Some(())
}

#[inline(never)]
fn set_new(heap: &mut Heap, table: u32, key: Value, value: Value) -> Option<()> {
    if heap.is_due() || !heap.event(table, Word::NewIndex).is_nil() {
        return None;
    }
    heap.set(table, key, value).ok()
}

/// A global that is not nil. A map has thousands, whose chains are long, so the node in which it was
/// last found is tried first.
#[inline(always)]
fn global(heap: &mut Heap, globals: u32, key: Str) -> Option<&mut Value> {
    let (table, mut node) = (&mut heap.tables[globals], heap.strings.last_node(key));
    if !table.has_key_at(key, node) {
        node = find_global(table, &mut heap.strings, key)?;
    }
    Some(table.value_at(node)).filter(|value| !value.is_nil())
}

#[inline(never)]
fn find_global(globals: &Table, strings: &mut Strings, key: Str) -> Option<usize> {
    globals.node_of(key, strings.hash(key)).inspect(|&node| strings.set_last_node(key, node))
}

/// The variable of an upvalue. One that is open in the running thread is below the running frame.
#[inline(always)]
fn variable<'a>(
    heap: &'a mut Heap,
    below: &'a mut [Value],
    current: u32,
    id: u32,
) -> &'a mut Value {
    match &mut heap.upvalues[id] {
        Upvalue::Closed(value) => value,
        Upvalue::Open { thread, slot } if *thread == current => &mut below[*slot as usize],
        Upvalue::Open { thread, slot } => &mut heap.threads[*thread].stack.values[*slot as usize],
    }
}

#[inline(never)]
fn apply(operator: Operator, left: Value, right: Value) -> Option<Value> {
    operator.apply(left, right)
}

/// The next key and value of a loop over `pairs` or `ipairs`, and the work that it took.
#[inline(never)]
fn iterate(
    heap: &Heap,
    function: Value,
    table: Value,
    key: Value,
) -> Option<(Value, Value, usize)> {
    let table = &heap.tables[table.as_table()?];
    if function == NEXT {
        let (entry, skipped) = table.entry_from(table.position_after(key, heap.hasher())?);
        let (key, value) = entry.unwrap_or_default();
        return Some((key, value, skipped / 16));
    }
    let index = key.as_integer().filter(|_| function == IPAIRS_STEP)?.wrapping_add(1);
    match table.item(index) {
        Value::NIL => table.metatable.is_none().then_some((Value::NIL, Value::NIL, 0)),
        value => Some((Value::integer(index), value, 0)),
    }
}

pub(super) fn new_table(heap: &mut Heap, node_bits: u8, items: u32) -> Value {
    Value::table(heap.new_table(items as usize, (1 << node_bits) >> 1))
}

/// Runs the innermost frame and those it calls or returns to, as far as an instruction for `slow`.
/// With `STEP` it runs one instruction, and gives `None` if that is done.
#[inline(never)]
pub(super) fn run<const STEP: bool>(state: &mut State) -> Option<Op> {
    let State { heap, stack, units, work, current, globals, string_metatable, .. } = state;
    let Stack { values, frames, open, top, .. } = stack;
    let mut has_stepped = false;
    // A copy, and its code is kept, since most of a call's time is spent waiting for reads.
    let mut frame = *frames.last()?;
    let (mut unit, mut code) = (frame.unit, &*units[frame.unit].code);
    'frame: loop {
        let (closure, base) = (frame.function.payload(), frame.base as usize);
        if frame.unit != unit {
            (unit, code) = (frame.unit, &*units[frame.unit].code);
        }
        // An iterator, since that takes a register less than an index does.
        let mut rest = code[frame.pc as usize..].iter();
        let (below, above) = values.split_at_mut(base);
        let registers: &mut [Value; WINDOW] =
            above.first_chunk_mut().expect("a frame has a window");

        macro_rules! r {
            ($register:expr) => {
                registers[usize::from($register)]
            };
            ($register:expr, $offset:expr) => {
                registers[usize::from($register.wrapping_add($offset))]
            };
        }
        macro_rules! upvalue {
            ($index:expr) => {{
                let id = heap.closures[closure].upvalues[usize::from($index)];
                variable(heap, below, *current, id)
            }};
        }
        macro_rules! global {
            ($table:expr, $key:expr) => {
                if $table == Value::table(*globals) { global(heap, *globals, $key) } else { None }
            };
        }
        macro_rules! save {
            () => {
                frames.last_mut()?.pc = (code.len() - rest.len()) as u32
            };
        }
        /// Goes on after the values have been borrowed whole.
        macro_rules! go_on {
            () => {{
                frame = Frame { pc: (code.len() - rest.len()) as u32, ..*frames.last()? };
                continue 'frame;
            }};
        }
        macro_rules! jump {
            ($target:expr) => {
                rest = code[$target as usize..].iter()
            };
        }

        loop {
            macro_rules! or_slow {
                ($option:expr) => {
                    match $option {
                        Some(it) => it,
                        None => break,
                    }
                };
            }
            /// Goes on after a test.
            macro_rules! branch {
                ($jumps:expr) => {
                    if !$jumps {
                        rest.next();
                    } else if let [Op::Jump(target), ..] = *rest.as_slice() {
                        jump!(target);
                    }
                };
            }
            /// Counts a step of work.
            macro_rules! step {
                () => {
                    if work.fuel <= 0 {
                        break;
                    }
                    work.fuel -= 1;
                };
            }
            macro_rules! arithmetic {
                ($operator:ident, $to:expr, $left:expr, $right:expr) => {
                    r![$to] = or_slow!(Operator::$operator.apply(r![$left], $right))
                };
            }
            macro_rules! compare {
                ($left:expr, $right:expr, $or_equal:expr, $when:expr) => {
                    branch!(or_slow!(less($left, $right, $or_equal)) == $when)
                };
            }
            /// The count of the values from a slot up.
            macro_rules! count {
                ($count:expr, $first:expr) => {
                    if $count == OPEN { *top - $first } else { usize::from($count) }
                };
            }

            if STEP && std::mem::replace(&mut has_stepped, true) {
                save!();
                return None;
            }
            match *rest.next().expect("a function ends with a return") {
                Op::Move(to, from) => r![to] = r![from],
                Op::Load(to, tag, payload) => r![to] = Value::new(tag.into(), payload),
                Op::LoadString(to, string) => r![to] = Value::string(string),
                Op::LoadNils(first, count) => (0..count).for_each(|it| r![first, it] = Value::NIL),
                Op::LoadFalseAndSkip(to) => (r![to], _) = (Value::FALSE, rest.next()),
                Op::GetUpvalue(to, index) => r![to] = *upvalue!(index),
                Op::SetUpvalue(from, index) => *upvalue!(index) = r![from],
                Op::GetUpvalueField(to, index, key) => {
                    let table = *upvalue!(index);
                    r![to] = match global!(table, key) {
                        Some(value) => *value,
                        None => or_slow!(get(heap, table, Value::string(key))),
                    };
                }
                Op::SetUpvalueField(from, index, key) => {
                    let table = *upvalue!(index);
                    match global!(table, key) {
                        Some(value) => *value = r![from],
                        None => or_slow!(set(heap, table, Value::string(key), r![from])),
                    }
                }
                Op::Get(to, table, key) => r![to] = or_slow!(get(heap, r![table], r![key])),
                Op::GetField(to, table, key) => {
                    r![to] = or_slow!(get(heap, r![table], Value::string(key)));
                }
                Op::GetIndex(to, table, key) => {
                    r![to] = or_slow!(get(heap, r![table], Value::integer(key)));
                }
                Op::Set(from, table, key) => or_slow!(set(heap, r![table], r![key], r![from])),
                Op::SetField(from, table, key) => {
                    or_slow!(set(heap, r![table], Value::string(key), r![from]));
                }
                Op::SetIndex(from, table, key) => {
                    or_slow!(set(heap, r![table], Value::integer(key), r![from]));
                }
                Op::Method(to, object, key) => {
                    let (object, key) = (r![object], Value::string(key));
                    r![to] = or_slow!(match object.tag() {
                        tag::STRING =>
                            inherited(heap, *string_metatable, key).filter(|it| it.is_true()),
                        _ => get(heap, object, key),
                    });
                    r![to, 1] = object;
                }
                Op::NewTable(to, node_bits, items) if !heap.is_due() => {
                    r![to] = new_table(heap, node_bits, items);
                }
                Op::SetList(table, count, stored) => {
                    let first = base + usize::from(table) + 1;
                    let (table, items) = (r![table], &values[first..][..count!(count, first)]);
                    heap.change(table.payload(), |it, by| it.set_list(stored as usize, items, by));
                    work.fuel -= (items.len() / 8) as i64;
                    go_on!();
                }

                Op::Add(to, left, right) => arithmetic!(Add, to, left, r![right]),
                Op::Sub(to, left, right) => arithmetic!(Sub, to, left, r![right]),
                Op::Mul(to, left, right) => arithmetic!(Mul, to, left, r![right]),
                Op::Div(to, left, right) => arithmetic!(Div, to, left, r![right]),
                Op::AddInteger(to, left, it) => arithmetic!(Add, to, left, Value::integer(it)),
                Op::SubInteger(to, left, it) => arithmetic!(Sub, to, left, Value::integer(it)),
                Op::MulInteger(to, left, it) => arithmetic!(Mul, to, left, Value::integer(it)),
                Op::ModInteger(to, left, it) => arithmetic!(Mod, to, left, Value::integer(it)),
                Op::FloorDivInteger(to, left, it) => {
                    arithmetic!(FloorDiv, to, left, Value::integer(it))
                }
                Op::Arithmetic(to, left, right, operator) => {
                    r![to] = or_slow!(apply(operator, r![left], r![right]));
                }
                Op::WithInteger(to, left, operator, it) => {
                    r![to] = or_slow!(apply(operator, r![left], Value::integer(it)));
                }
                Op::WithReal(to, left, operator, it) => {
                    r![to] = or_slow!(apply(operator, r![left], Value::real(it)));
                }
                Op::Not(to, from) => r![to] = Value::boolean(!r![from].is_true()),
                Op::Length(to, from) => {
                    let id = r![from].payload();
                    r![to] = Value::integer(match r![from].tag() {
                        tag::STRING => heap.strings.bytes(Str(id)).len() as i32,
                        tag::TABLE if heap.event(id, Word::Length).is_nil() => {
                            heap.tables[id].border()
                        }
                        _ => break,
                    });
                }

                Op::Jump(target) => jump!(target),
                Op::Leave(level, target) => {
                    step!();
                    jump!(target);
                    if level != OPEN {
                        close(open, values, base + usize::from(level), &mut heap.upvalues);
                        go_on!();
                    }
                }
                Op::Equal(left, right, when) => {
                    let (left, right) = (r![left], r![right]);
                    let is_equal = raw_equal(left, right);
                    if !is_equal && left.tag() == right.tag() {
                        let has_metatable =
                            |it: Value| heap.tables[it.payload()].metatable.is_some();
                        match left.tag() {
                            tag::TABLE if has_metatable(left) || has_metatable(right) => break,
                            tag::USERDATA => break,
                            _ => {}
                        }
                    }
                    branch!(is_equal == when);
                }
                Op::EqualConstant(left, tag, when, payload) => {
                    branch!(raw_equal(r![left], Value::new(tag.into(), payload)) == when);
                }
                Op::EqualString(left, when, it) => branch!((r![left] == Value::string(it)) == when),
                Op::Less(left, right, when) => compare!(r![left], r![right], false, when),
                Op::LessEqual(left, right, when) => compare!(r![left], r![right], true, when),
                Op::LessInteger(left, when, it) => {
                    compare!(r![left], Value::integer(it), false, when)
                }
                Op::LessEqualInteger(left, when, it) => {
                    compare!(r![left], Value::integer(it), true, when)
                }
                Op::GreaterInteger(left, when, it) => {
                    compare!(Value::integer(it), r![left], false, when)
                }
                Op::GreaterEqualInteger(left, when, it) => {
                    compare!(Value::integer(it), r![left], true, when);
                }
                Op::Test(register, when) => branch!(r![register].is_true() == when),
                Op::TestSet(to, from, when) => {
                    let jumps = r![from].is_true() == when;
                    if jumps {
                        r![to] = r![from];
                    }
                    branch!(jumps);
                }

                Op::Call(register, count, wanted) => {
                    let (function, slot) = (r![register], base + usize::from(register));
                    let callee = &heap.closures[or_slow!(function.of(tag::CLOSURE))];
                    let count = count!(count, (slot + 1));
                    if room(callee, slot, count) > values.len() {
                        break;
                    }
                    step!();
                    save!();
                    frame = Frame {
                        function,
                        slot: slot as u32,
                        base: arrange(values, callee, slot, count) as u32,
                        unit: callee.unit,
                        pc: callee.entry,
                        wanted,
                        caller: Caller::Script,
                    };
                    frames.push(frame);
                    continue 'frame;
                }
                Op::TailCall(register, count) => {
                    let (function, from) = (r![register], base + usize::from(register));
                    let callee = &heap.closures[or_slow!(function.of(tag::CLOSURE))];
                    let count = count!(count, (from + 1));
                    if room(callee, from, count) > values.len() {
                        break;
                    }
                    step!();
                    close(open, values, base, &mut heap.upvalues);
                    let own = frames.last_mut()?;
                    deliver(values, from, count + 1, own.slot as usize, OPEN);
                    own.base = arrange(values, callee, own.slot as usize, count) as u32;
                    (own.function, own.unit, own.pc) = (function, callee.unit, callee.entry);
                    frame = *own;
                    continue 'frame;
                }
                Op::Return(first, count) => {
                    let &Frame { slot, wanted, caller, .. } = frames.last()?;
                    if caller != Caller::Script {
                        break;
                    }
                    close(open, values, base, &mut heap.upvalues);
                    let first = base + usize::from(first);
                    *top = deliver(values, first, count!(count, first), slot as usize, wanted);
                    frames.pop();
                    frame = *frames.last()?;
                    continue 'frame;
                }
                Op::ForPrepare(first, target) => {
                    let (start, step) = (r![first].as_integer(), r![first, 2].as_integer());
                    or_slow!(r![first, 1].as_integer());
                    r![first] = Value::integer(or_slow!(start).wrapping_sub(or_slow!(step)));
                    jump!(target);
                }
                Op::ForLoop(first, target) => {
                    step!();
                    let (limit, step) = (r![first, 1].payload(), r![first, 2].payload());
                    let (next, goes_on) = if let Some(counter) = r![first].as_integer() {
                        let (next, limit) = (counter.wrapping_add(step as i32), limit as i32);
                        (
                            Value::integer(next),
                            if step as i32 > 0 { next <= limit } else { limit <= next },
                        )
                    } else {
                        real_turn([r![first].payload(), limit, step].map(Real::from_bits))
                    };
                    if goes_on {
                        (r![first], r![first, 3]) = (next, next);
                        jump!(target);
                    }
                }
                Op::IteratorCall(first, count @ ..=2) => {
                    let (key, value, steps) =
                        or_slow!(iterate(heap, r![first], r![first, 1], r![first, 2]));
                    work.fuel -= steps as i64;
                    r![first, 3] = key;
                    if count == 2 {
                        r![first, 4] = value;
                    }
                }
                Op::IteratorLoop(first, target) => {
                    step!();
                    if !r![first, 3].is_nil() {
                        r![first, 2] = r![first, 3];
                        jump!(target);
                    }
                }
                Op::Varargs(to, wanted) => {
                    let (from, to) = (frames.last()?.varargs(heap), base + usize::from(to));
                    if to + from.len() > values.len() {
                        break;
                    }
                    work.fuel -= (from.len() / 8) as i64;
                    *top = deliver(values, from.start, from.len(), to, wanted);
                    go_on!();
                }
                Op::NewTable(..) | Op::IteratorCall(..) | Op::Concat(..) | Op::Closure(..) => break,
            }
        }
        save!();
        return Some(code[code.len() - rest.len() - 1]);
    }
}

/// The next value of a loop over reals, and whether the loop goes on with it.
#[inline(never)]
fn real_turn([counter, limit, step]: [Real; 3]) -> (Value, bool) {
    let next = counter + step;
    let (low, high) = if step.get() > 0.0 { (next, limit) } else { (limit, next) };
    (Value::real(next), low.get() <= high.get())
}
