//! All that scripts change.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bytecode::Op;
use crate::coverage::Hooks;
use crate::heap::{Closure, Heap, Slab, Str, Strings, Upvalue, Word};
use crate::limits::Work;
use crate::thread::{Frame, Stack, Status, Thread};
use crate::value::tag;
use crate::{Chunk, Limits, Site, Value, library};

/// How many stacks of ended threads are kept for new ones.
const SPARE_STACKS: usize = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) heap: Heap,
    pub(crate) units: Slab<Unit>,
    /// How many chunks the host has loaded.
    pub(crate) chunks: u32,
    pub(crate) globals: u32,
    pub(crate) string_metatable: u32,
    pub(crate) roots: Slab<Option<Value>>,
    /// The tables that have a `__gc`, in the order in which they got it.
    pub(crate) finalisable: Vec<u32>,
    /// Those whose `__gc` is due.
    pub(crate) finalising: VecDeque<u32>,
    /// The size at which to collect, in percent of the size after the last collection.
    pub(crate) pause: u32,

    /// The running thread and its stack. Thread 0 is in place when none runs.
    #[serde(skip)]
    pub(crate) current: u32,
    #[serde(skip)]
    pub(crate) stack: Stack,
    /// The threads that wait for it, outermost first.
    #[serde(skip)]
    pub(crate) outer: Vec<u32>,
    /// How many of the running threads are the host's.
    #[serde(skip)]
    pub(crate) nesting: usize,
    /// How often the interpreter has been entered and not left.
    #[serde(skip)]
    pub(crate) depth: u32,
    /// How many message handlers are running.
    #[serde(skip)]
    pub(crate) handlers: u32,
    #[serde(skip)]
    pub(crate) is_finalising: bool,
    /// Where the coroutines were that a halt has ended, until it reaches the host.
    #[serde(skip)]
    pub(crate) halted_in: Vec<Site>,
    /// What the host's last thread returned, until another starts.
    #[serde(skip)]
    pub(crate) results: Vec<Value>,
    #[serde(skip)]
    pub(crate) limits: Limits,
    #[serde(skip)]
    pub(crate) work: Work,
    #[serde(skip)]
    pub(crate) hooks: Hooks,
    #[serde(skip)]
    spare_stacks: Vec<Stack>,
    /// Room in which strings are joined.
    #[serde(skip)]
    pub(crate) buffer: Vec<u8>,
}

/// A chunk as one VM runs it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub(crate) origin: Origin,
    /// By function, its latest closure. Lua 5.3 gives it out again if its upvalues are the same.
    pub(crate) cache: Vec<Option<u32>>,
    #[serde(skip)]
    pub(crate) chunk: Chunk,
    /// The chunk's code, with the VM's strings.
    #[serde(skip)]
    pub(crate) code: Arc<[Op]>,
    #[serde(skip)]
    pub(crate) strings: Arc<[Str]>,
}

/// Where a restored unit gets its chunk from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) enum Origin {
    #[default]
    Free,
    /// The host's chunk with this number.
    Host(u32),
    /// The name and the source that `load` had.
    Script(Arc<(String, serde_bytes::ByteBuf)>),
}

impl Unit {
    /// The host's chunks are shared, and do not count.
    pub(crate) fn bytes(&self) -> usize {
        match &self.origin {
            Origin::Script(it) => 256 + it.1.len() + 24 * self.code.len() + 128 * self.cache.len(),
            _ => 0,
        }
    }

    /// Takes on a chunk, and interns its strings.
    pub(crate) fn link(&mut self, chunk: &Chunk, heap: &mut Heap) {
        let mut linked = vec![None; chunk.0.strings.len()];
        let mut code = chunk.0.code.clone();
        for string in code.iter_mut().filter_map(Op::string_mut) {
            let index = string.0 as usize;
            *string = *linked[index].get_or_insert_with(|| {
                heap.strings.intern(&chunk.0.strings[index], &mut heap.bytes)
            });
        }
        self.chunk = chunk.clone();
        self.code = code.into();
        self.strings = linked.into_iter().flatten().collect();
        self.cache.resize(chunk.0.functions.len(), None);
    }

    pub(crate) fn site(&self, function: u32, line: u32) -> Site {
        let chunk = if let Origin::Host(number) = self.origin { number } else { Site::LOADED };
        Site { chunk, function, line }
    }
}

impl State {
    pub(crate) fn new(limits: Limits) -> Self {
        let mut state = Self { limits, pause: 200, ..Self::default() };
        state.heap.strings = Strings::new();
        state.heap.threads.add(Thread::default());
        state.roots.add(None);
        library::open(&mut state);
        state.set_threshold();
        state
    }

    /// The root function of a chunk, with `environment` as its `_ENV`.
    pub(crate) fn load(&mut self, chunk: &Chunk, origin: Origin, environment: Value) -> Value {
        let mut unit = Unit { origin, ..Unit::default() };
        unit.link(chunk, &mut self.heap);
        self.heap.bytes += unit.bytes();
        let unit = self.units.add(unit);
        let upvalue = self.heap.new_upvalue(Upvalue::Closed(environment));
        Value::new(tag::CLOSURE, self.new_closure(unit, 0, [upvalue].into()))
    }

    pub(crate) fn new_closure(&mut self, unit: u32, function: u32, upvalues: Box<[u32]>) -> u32 {
        let code = &self.units[unit].chunk.0.functions[function as usize];
        self.heap.new_closure(Closure {
            unit,
            function,
            entry: code.code.start as u32,
            parameters: code.info.parameters as u8,
            registers: code.registers,
            has_varargs: code.has_varargs,
            upvalues,
        })
    }

    /// A thread whose stack holds only `function`.
    pub(crate) fn new_thread(&mut self, function: Value, is_coroutine: bool) -> u32 {
        let mut stack = self.spare_stacks.pop().unwrap_or_else(Stack::for_thread);
        (stack.values[0], stack.top) = (function, 1);
        let status = Status::Suspended;
        let thread = Thread { stack, status, is_coroutine, is_exposed: is_coroutine };
        self.heap.bytes += thread.bytes();
        self.heap.threads.add(thread)
    }

    /// Ends a thread that is not running.
    pub(crate) fn end_thread(&mut self, id: u32) {
        let thread = &mut self.heap.threads[id];
        thread.stack.close(0, &mut self.heap.upvalues);
        thread.status = Status::Dead;
        let stack = std::mem::take(&mut thread.stack);
        let mut freed = stack.bytes();
        if !thread.is_exposed {
            freed += self.heap.threads.remove(id).bytes();
        }
        self.heap.bytes = self.heap.bytes.saturating_sub(freed);
        if self.spare_stacks.len() < SPARE_STACKS && stack.is_worth_keeping() {
            self.spare_stacks.push_mut(stack).renew();
        }
    }

    /// Makes `thread` the running one, until [`Self::leave_thread`].
    pub(crate) fn enter_thread(&mut self, thread: u32) {
        self.outer.push(self.current);
        self.heap.threads[thread].status = Status::Active;
        self.switch(thread);
    }

    pub(crate) fn leave_thread(&mut self) {
        let outer = self.outer.pop().unwrap_or_default();
        self.switch(outer);
    }

    fn switch(&mut self, thread: u32) {
        std::mem::swap(&mut self.stack, &mut self.heap.threads[self.current].stack);
        std::mem::swap(&mut self.stack, &mut self.heap.threads[thread].stack);
        self.current = thread;
    }

    pub(crate) fn stack_of(&self, thread: u32) -> &Stack {
        if thread == self.current { &self.stack } else { &self.heap.threads[thread].stack }
    }

    pub(crate) fn upvalue(&self, id: u32) -> Value {
        match self.heap.upvalues[id] {
            Upvalue::Closed(value) => value,
            Upvalue::Open { thread, slot } => self.stack_of(thread).values[slot as usize],
        }
    }

    /// Where a call is, if it is of a script's function.
    pub(crate) fn site(&self, frame: &Frame) -> Option<Site> {
        let closure = &self.heap.closures[frame.function.of(tag::CLOSURE)?];
        let unit = &self.units[closure.unit];
        let pc = frame.pc.saturating_sub(1).max(closure.entry);
        Some(unit.site(closure.function, unit.chunk.0.lines[pc as usize]))
    }

    /// The calls of a thread, innermost first.
    pub(crate) fn sites_of(&self, thread: u32) -> impl Iterator<Item = Site> {
        self.stack_of(thread).frames.iter().rev().filter_map(|it| self.site(it))
    }

    /// The calls of all running threads, innermost first.
    pub(crate) fn sites(&self) -> impl Iterator<Item = Site> {
        self.outer.iter().chain([&self.current]).rev().flat_map(|&it| self.sites_of(it))
    }

    /// The metatable of a table or a string.
    #[inline]
    pub(crate) fn metatable(&self, value: Value) -> Option<u32> {
        match value.tag() {
            tag::TABLE => self.heap.tables[value.payload()].metatable,
            tag::STRING => Some(self.string_metatable),
            _ => None,
        }
    }

    /// A field of a value's metatable.
    #[inline]
    pub(crate) fn metamethod(&self, value: Value, event: Word) -> Option<Value> {
        Some(self.heap.field(self.metatable(value)?, event.into())).filter(|it| !it.is_nil())
    }
}
