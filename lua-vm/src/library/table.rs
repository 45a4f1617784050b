//! `table`.

use super::{Arguments, Library, size};
use crate::Value;
use crate::heap::Word;
use crate::run::{Machine, Ran};

pub(super) const FUNCTIONS: Library = &[
    ("concat", concat),
    ("insert", insert),
    ("move", move_items),
    ("pack", pack),
    ("remove", remove),
    ("sort", sort),
    ("unpack", unpack),
];

/// What the library reads and writes as a list, with its metamethods.
#[derive(Clone, Copy)]
struct List(Value);

impl List {
    /// A table, or a value whose metatable has all of `events`.
    #[inline]
    fn argument(lua: &mut Machine, it: Arguments, index: usize, events: &[Word]) -> Ran<Self> {
        let value = it.get(lua, index);
        if value.as_table().is_some()
            || events.iter().all(|&it| lua.metamethod(value, it).is_some())
        {
            return Ok(Self(value));
        }
        Err(it.expected(lua, index, "table"))
    }

    /// The table, if no metamethod can be involved.
    #[inline]
    fn plain(self, lua: &Machine) -> Option<u32> {
        self.0.as_table().filter(|&it| lua.heap.tables[it].metatable.is_none())
    }

    #[inline]
    fn length(self, lua: &mut Machine) -> Ran<i32> {
        if let Some(table) = self.plain(lua) {
            return Ok(lua.heap.tables[table].border());
        }
        let length = lua.length_of(self.0)?;
        lua.heap.integer(length).ok_or_else(|| lua.error("object length is not an integer"))
    }

    #[inline(always)]
    fn get(self, lua: &mut Machine, index: i32) -> Ran<Value> {
        lua.charge(1)?;
        match self.plain(lua) {
            Some(table) => Ok(lua.heap.tables[table].item(index)),
            None => lua.get(self.0, Value::integer(index)),
        }
    }

    #[inline]
    fn set(self, lua: &mut Machine, index: i32, value: Value) -> Ran {
        match self.plain(lua).and_then(|table| lua.heap.tables[table].item_mut(index)) {
            Some(slot) => *slot = value,
            None => lua.set(self.0, Value::integer(index), value)?,
        }
        Ok(())
    }

    /// Copies `count` items, in the order that is right if the two ranges overlap.
    fn copy(self, lua: &mut Machine, from: i32, target: Self, to: i32, count: i32) -> Ran {
        if self.0 == target.0
            && let Some(table) = self.plain(lua)
            && let (1.., 1.., 0..) = (from, to, count)
            && let (array, count) = (&mut lua.heap.tables[table].array, count as usize)
            && from.max(to) as usize - 1 + count <= array.len()
        {
            array.copy_within(from as usize - 1..from as usize - 1 + count, to as usize - 1);
            return lua.charge(count / 32);
        }
        let is_backward = self.0 == target.0 && to > from && to.abs_diff(from) < count as u32;
        for step in 0..count {
            let offset = if is_backward { count - 1 - step } else { step };
            let value = self.get(lua, from.wrapping_add(offset))?;
            target.set(lua, to.wrapping_add(offset), value)?;
        }
        Ok(())
    }
}

const ALL_EVENTS: &[Word] = &[Word::Index, Word::NewIndex, Word::Length];

fn insert(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let list = List::argument(lua, it, 0, ALL_EVENTS)?;
    let end = list.length(lua)?.wrapping_add(1);
    let position = match it.count {
        2 => end,
        3 => {
            let position = it.integer(lua, 1)?;
            lua.require((1..=end).contains(&position), 1, "position out of bounds")?;
            // The last item moves first, and makes room for the rest to move at once.
            let count = end - position;
            list.copy(lua, end - 1, list, end, count.min(1))?;
            list.copy(lua, position, list, position.wrapping_add(1), count - 1)?;
            position
        }
        _ => return Err(lua.error("wrong number of arguments to 'insert'")),
    };
    list.set(lua, position, it.get(lua, it.count - 1)).map(|()| 0)
}

fn remove(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let list = List::argument(lua, it, 0, ALL_EVENTS)?;
    let length = list.length(lua)?;
    let position = it.integer_or(lua, 1, length)?;
    let is_valid = position == length || (1..=length.wrapping_add(1)).contains(&position);
    lua.require(is_valid, 0, "position out of bounds")?;
    let removed = list.get(lua, position)?;
    lua.push(removed)?;
    if position < length {
        list.copy(lua, position + 1, list, position, length - position)?;
    }
    list.set(lua, position.max(length), Value::NIL).map(|()| 1)
}

fn move_items(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (from, last, to) = (it.integer(lua, 1)?, it.integer(lua, 2)?, it.integer(lua, 3)?);
    let source = List::argument(lua, it, 0, &[Word::Index])?;
    let index = if it.get(lua, 4).is_nil() { 0 } else { 4 };
    let target = List::argument(lua, it, index, &[Word::NewIndex])?;
    if last >= from {
        lua.require(last.abs_diff(from) < i32::MAX as u32, 2, "too many elements to move")?;
        lua.require(to.checked_add(last - from).is_some(), 3, "destination wrap around")?;
        source.copy(lua, from, target, to, last - from + 1)?;
    }
    lua.give(target.0)
}

fn concat(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let list = List::argument(lua, it, 0, &[Word::Index, Word::Length])?;
    let (length, separator) = (list.length(lua)?, it.text_or(lua, 1, b"")?);
    let (first, last) = (it.integer_or(lua, 2, 1)?, it.integer_or(lua, 3, length)?);
    let mut text = Vec::new();
    for index in first..=last {
        let item = list.get(lua, index)?;
        if !item.is_text() {
            let kind = item.type_name();
            return Err(lua
                .error(&format!("invalid value ({kind}) at index {index} in table for 'concat'")));
        }
        let before = text.len();
        lua.heap.write(&mut text, item);
        if index < last {
            text.extend_from_slice(&separator);
        }
        lua.appended(&text, before)?;
    }
    lua.give_string(&text)
}

fn pack(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let state = &mut **lua;
    let table = state.heap.new_table(it.count, 1);
    state.heap.tables[table].array.copy_from_slice(&state.stack.values[it.first..][..it.count]);
    state.heap.define(table, b"n", size(it.count));
    lua.give(Value::table(table))
}

fn unpack(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (list, first) = (List(it.get(lua, 0)), it.integer_or(lua, 1, 1)?);
    let last = if it.get(lua, 2).is_nil() { list.length(lua)? } else { it.integer(lua, 2)? };
    let count = if first > last { 0 } else { (last.abs_diff(first) as usize).saturating_add(1) };
    lua.make_room(count, "too many results to unpack")?;
    for index in first..=last {
        let item = list.get(lua, index)?;
        lua.push(item)?;
    }
    Ok(count)
}

fn sort(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let list = List::argument(lua, it, 0, ALL_EVENTS)?;
    let length = list.length(lua)?;
    if length > 1 {
        lua.require(length < i32::MAX, 0, "array too big")?;
        let order = if it.get(lua, 1).is_nil() { None } else { Some(it.function(lua, 1)?) };
        let held = lua.stack.top;
        lua.give_all(&[Value::NIL; 3])?;
        Sorter { lua, list, order, held }.sort(1, length, 0)?;
    }
    Ok(0)
}

/// C Lua's quicksort, comparison for comparison: scripts see where it leaves equal items.
struct Sorter<'a, 'h> {
    lua: &'a mut Machine<'h>,
    list: List,
    order: Option<Value>,
    /// Three slots that keep the items in hand from being collected.
    held: usize,
}

impl Sorter<'_, '_> {
    #[inline]
    fn take(&mut self, hand: usize, index: i32) -> Ran<Value> {
        let item = self.list.get(self.lua, index)?;
        self.lua.stack.values[self.held + hand] = item;
        Ok(item)
    }

    #[inline]
    fn is_less(&mut self, left: Value, right: Value) -> Ran<bool> {
        match self.order {
            Some(order) => self.lua.call(order, &[left, right]).map(Value::is_true),
            None => self.lua.is_less(left, right),
        }
    }

    /// Stores two items at each other's indexes.
    fn exchange(&mut self, first: (i32, Value), second: (i32, Value)) -> Ran {
        self.list.set(self.lua, first.0, second.1)?;
        self.list.set(self.lua, second.0, first.1)
    }

    /// Puts two items in order, and tells if that moved them.
    fn arrange(&mut self, low: i32, high: i32) -> Ran<bool> {
        let (first, second) = (self.take(0, low)?, self.take(1, high)?);
        let is_reversed = self.is_less(second, first)?;
        if is_reversed {
            self.exchange((low, first), (high, second))?;
        }
        Ok(is_reversed)
    }

    /// `luck` varies the pivot after a bad split. C Lua takes it from the clock.
    fn sort(&mut self, mut low: i32, mut high: i32, mut luck: u32) -> Ran {
        while low < high {
            self.arrange(low, high)?;
            if high - low == 1 {
                break;
            }
            let quarter = (high - low) / 4;
            let middle = match luck {
                1.. if high - low >= 100 => low + quarter + (luck % (2 * quarter as u32)) as i32,
                _ => low.midpoint(high),
            };
            if !self.arrange(low, middle)? {
                self.arrange(middle, high)?;
            }
            if high - low == 2 {
                break;
            }
            let split = self.partition(low, middle, high)?;
            let smaller = (split - low).min(high - split);
            if split - low < high - split {
                self.sort(low, split - 1, luck)?;
                low = split + 1;
            } else {
                self.sort(split + 1, high, luck)?;
                high = split - 1;
            }
            if (high - low) / 128 > smaller {
                luck = luck.wrapping_add(split as u32).wrapping_mul(0x9e37_79b9) >> 1;
            }
        }
        Ok(())
    }

    /// Splits a range around the item at `middle`, and says where that ends up.
    fn partition(&mut self, low: i32, middle: i32, high: i32) -> Ran<i32> {
        let (pivot, last) = (self.take(2, middle)?, self.take(1, high - 1)?);
        self.exchange((middle, pivot), (high - 1, last))?;
        let (mut up, mut down) = (low, high - 1);
        loop {
            let large = loop {
                up += 1;
                let item = self.take(0, up)?;
                if !self.is_less(item, pivot)? {
                    break item;
                }
                self.check(up < high - 1)?;
            };
            let small = loop {
                down -= 1;
                let item = self.take(1, down)?;
                if !self.is_less(pivot, item)? {
                    break item;
                }
                self.check(down >= up)?;
            };
            if down < up {
                return self.exchange((high - 1, pivot), (up, large)).map(|()| up);
            }
            self.exchange((up, large), (down, small))?;
        }
    }

    fn check(&mut self, holds: bool) -> Ran {
        if holds { Ok(()) } else { Err(self.lua.error("invalid order function for sorting")) }
    }
}
