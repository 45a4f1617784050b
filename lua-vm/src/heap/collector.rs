//! Marks and sweeps, all at once. When it runs depends only on what scripts have allocated.

use rustc_hash::FxHashMap;

use super::{Closure, Strings, Table, UPVALUE_BYTES, USERDATA_BYTES, Word};
use crate::state::{Origin, State, Unit};
use crate::thread::Thread;
use crate::value::tag;
use crate::{Handle, Value};

/// The least growth between two collections.
const MIN_GROWTH: usize = 1 << 17;

/// What is reachable.
struct Marks {
    strings: Vec<bool>,
    tables: Vec<bool>,
    closures: Vec<bool>,
    upvalues: Vec<bool>,
    threads: Vec<bool>,
    userdata: Vec<bool>,
    units: Vec<bool>,
    /// Marked, but not yet looked into.
    grey: Vec<Value>,
    /// The tables with weak keys, and those with weak values.
    weak_keys: Vec<u32>,
    weak_values: Vec<u32>,
    /// By the identity of a weak key that is not marked yet, the values that it would keep.
    waiting: FxHashMap<(u32, u32), Vec<Value>>,
}

impl Marks {
    /// Marks all that the roots reach.
    fn of(state: &State) -> Self {
        let heap = &state.heap;
        let mut marks = Self {
            strings: vec![false; heap.strings.len()],
            tables: vec![false; heap.tables.items().len()],
            closures: vec![false; heap.closures.items().len()],
            upvalues: vec![false; heap.upvalues.items().len()],
            threads: vec![false; heap.threads.items().len()],
            userdata: vec![false; heap.userdata.items().len()],
            units: vec![false; state.units.items().len()],
            grey: Vec::new(),
            weak_keys: Vec::new(),
            weak_values: Vec::new(),
            waiting: FxHashMap::default(),
        };
        marks.strings[..Strings::FIXED].fill(true);
        for (id, unit) in (0..).zip(state.units.items()) {
            if matches!(unit.origin, Origin::Host(_)) {
                marks.unit(state, id);
            }
        }
        let tables = [state.globals, state.string_metatable];
        let tables = tables.iter().chain(&state.finalising).copied().map(Value::table);
        let threads = state.outer.iter().chain([&state.current]);
        let threads = threads.map(|&id| Value::new(tag::THREAD, id));
        let held = state.roots.items().iter().flatten().chain(&state.results).copied();
        tables.chain(threads).chain(held).for_each(|it| marks.mark(it));
        marks.spread(state);
        marks
    }

    #[inline(always)]
    fn flag(&mut self, value: Value) -> Option<&mut bool> {
        let flags = match value.tag() {
            tag::STRING => &mut self.strings,
            tag::TABLE => &mut self.tables,
            tag::CLOSURE | tag::BOUND => &mut self.closures,
            tag::THREAD => &mut self.threads,
            tag::USERDATA => &mut self.userdata,
            _ => return None,
        };
        flags.get_mut(value.payload() as usize)
    }

    #[inline(always)]
    fn mark(&mut self, value: Value) {
        if self.flag(value).is_some_and(|it| !std::mem::replace(it, true))
            && value.tag() != tag::STRING
        {
            self.grey.push(value);
        }
    }

    /// Whether a weak reference to it would be cleared. One to a string is not, so it is marked.
    fn is_unreached(&mut self, value: Value) -> bool {
        if value.tag() == tag::STRING {
            self.mark(value);
        }
        self.flag(value).is_some_and(|it| !*it)
    }

    fn spread(&mut self, state: &State) {
        while let Some(value) = self.grey.pop() {
            let id = value.payload();
            if !self.waiting.is_empty() {
                let kept = self.waiting.remove(&(value.tag(), id));
                kept.into_iter().flatten().for_each(|it| self.mark(it));
            }
            match value.tag() {
                tag::TABLE => self.table(state, id),
                tag::CLOSURE | tag::BOUND => {
                    let closure = &state.heap.closures[id];
                    if value.tag() == tag::CLOSURE {
                        self.unit(state, closure.unit);
                    }
                    closure.upvalues.iter().for_each(|&it| self.upvalue(state, it));
                }
                tag::THREAD => {
                    let stack = state.stack_of(id);
                    stack.values[..stack.top].iter().for_each(|&it| self.mark(it));
                    stack.frames.iter().for_each(|it| self.mark(it.function));
                    stack.open.iter().for_each(|it| self.upvalue(state, it.upvalue));
                }
                _ => {}
            }
        }
    }

    fn upvalue(&mut self, state: &State, id: u32) {
        self.upvalues[id as usize] = true;
        self.mark(state.upvalue(id));
    }

    fn unit(&mut self, state: &State, id: u32) {
        if !std::mem::replace(&mut self.units[id as usize], true) {
            state.units[id].strings.iter().for_each(|it| self.strings[it.0 as usize] = true);
        }
    }

    fn table(&mut self, state: &State, id: u32) {
        let (heap, table) = (&state.heap, &state.heap.tables[id]);
        let mode = heap.event(id, Word::Mode).as_string().map(|it| heap.strings.bytes(it));
        let [weak_keys, weak_values] = b"kv".map(|it| mode.is_some_and(|mode| mode.contains(&it)));
        self.weak_keys.extend(weak_keys.then_some(id));
        if let Some(metatable) = table.metatable {
            self.mark(Value::table(metatable));
        }
        if weak_values {
            self.weak_values.push(id);
            table.array.iter().for_each(|&it| _ = self.is_unreached(it));
        } else {
            table.array.iter().for_each(|&it| self.mark(it));
        }
        for node in table.nodes.iter().filter(|it| !it.value.is_nil()) {
            if !weak_keys {
                self.mark(node.key);
            }
            let waits = weak_keys && self.is_unreached(node.key);
            if weak_values {
                self.is_unreached(node.value);
            } else if waits {
                let key = (node.key.tag(), node.key.payload());
                self.waiting.entry(key).or_default().push(node.value);
            } else {
                self.mark(node.value);
            }
        }
    }

    fn clear_weak_values(&mut self, state: &mut State) {
        for id in std::mem::take(&mut self.weak_values) {
            let Table { array, nodes, .. } = &mut state.heap.tables[id];
            let values = array.iter_mut().chain(nodes.iter_mut().map(|it| &mut it.value));
            values.filter(|it| self.is_unreached(**it)).for_each(|it| *it = Value::NIL);
        }
    }

    fn clear_weak_keys(&mut self, state: &mut State) {
        for id in std::mem::take(&mut self.weak_keys) {
            for node in &mut state.heap.tables[id].nodes {
                if !node.value.is_nil() && self.is_unreached(node.key) {
                    node.value = Value::NIL;
                }
            }
        }
    }
}

impl State {
    /// The userdata that a script or a root can reach.
    pub(crate) fn reachable_handles(&self) -> Vec<Handle> {
        let marked = self.heap.userdata.items().iter().zip(Marks::of(self).userdata);
        marked.filter_map(|(handle, is_marked)| handle.filter(|_| is_marked)).collect()
    }

    /// Frees all that is unreachable, and gives the userdata among it. Tables whose `__gc` is due
    /// are kept in `finalising`. Each stack is taken to end at its top.
    pub(crate) fn collect(&mut self) -> Vec<Handle> {
        let mut marks = Marks::of(self);
        // What only a finaliser can reach is gone from weak values, but still a weak key.
        marks.clear_weak_values(self);
        let due = self.finalisable.extract_if(.., |&mut id| !marks.tables[id as usize]);
        for id in Vec::from_iter(due).into_iter().rev() {
            marks.mark(Value::table(id));
            self.finalising.push_back(id);
        }
        marks.spread(self);
        marks.clear_weak_values(self);
        marks.clear_weak_keys(self);

        let heap = &mut self.heap;
        for (thread, &is_marked) in heap.threads.items_mut().iter_mut().zip(&marks.threads) {
            if !is_marked {
                thread.stack.close(0, &mut heap.upvalues);
            }
            thread.stack.trim();
        }
        self.stack.trim();
        for cached in self.units.items_mut().iter_mut().flat_map(|it| &mut it.cache) {
            *cached = cached.filter(|&id| marks.closures[id as usize]);
        }
        let userdata = heap.userdata.items().iter().zip(&marks.userdata);
        let freed = Vec::from_iter(userdata.filter_map(|(it, &marked)| it.filter(|_| !marked)));
        freed.iter().for_each(|it| _ = heap.userdata_ids.remove(it));

        heap.bytes = heap.strings.sweep(&marks.strings)
            + heap.tables.sweep(&marks.tables, Table::bytes)
            + heap.closures.sweep(&marks.closures, Closure::bytes)
            + heap.upvalues.sweep(&marks.upvalues, |_| UPVALUE_BYTES)
            + heap.threads.sweep(&marks.threads, Thread::bytes)
            + heap.userdata.sweep(&marks.userdata, |_| USERDATA_BYTES)
            + self.units.sweep(&marks.units, Unit::bytes)
            + self.stack.bytes();
        self.set_threshold();
        freed
    }

    pub(crate) fn set_threshold(&mut self) {
        let bytes = self.heap.bytes;
        let paced = (bytes / 100).saturating_mul(self.pause as usize);
        let most = self.limits.memory.max(bytes + bytes / 8);
        self.heap.threshold = paced.min(most).max(bytes + MIN_GROWTH);
    }
}
