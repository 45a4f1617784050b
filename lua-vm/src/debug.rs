//! What a debugger needs: word of each line and store, and the calls with their variables.
//!
//! Looking makes no object and moves no collection, so an observed script has the same future.

use std::collections::BTreeSet;

use crate::bytecode::Op;
use crate::heap::Str;
use crate::run::Machine;
use crate::state::State;
use crate::thread::Frame;
use crate::value::tag;
use crate::{Chunk, Fault, Root, Site, Value, Vm};

/// What [`Host::observe`](crate::Host::observe) is told.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// A line is about to run, or to run again in a loop.
    Line {
        /// Which.
        site: Site,
        /// Whether its function has just been called.
        is_entry: bool,
    },
    /// An assignment has set a field of a table, which a global is too.
    Stored(Store),
    /// The thread has failed. Its calls are still in place.
    Failed(&'a Fault),
}

/// An assignment to a table that no metamethod has taken.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Store {
    pub table: Value,
    pub key: Value,
    pub old: Value,
    pub new: Value,
}

/// A call of a script's function that is in progress.
#[derive(Clone, Debug)]
pub struct Call {
    /// Where it is.
    pub site: Site,
    /// Its upvalues, and then the locals that are in scope. A later name hides an earlier.
    pub variables: Vec<(String, Value)>,
}

/// What is remembered from one instruction to the next.
#[derive(Clone, Copy, Default)]
pub(crate) struct Observer {
    last: Option<Ran>,
    /// What the last instruction was to store.
    store: Option<Store>,
}

#[derive(Clone, Copy)]
struct Ran {
    /// Its thread, and the depth of its call.
    call: (u32, usize),
    pc: u32,
    line: u32,
    is_jump: bool,
}

impl Chunk {
    /// Each line with code, after the index of its function, in order.
    pub fn lines_by_function(&self) -> BTreeSet<(u32, u32)> {
        let functions = (0..).zip(&self.0.functions);
        functions
            .flat_map(|(index, it)| it.code.clone().map(move |pc| (index, self.0.lines[pc])))
            .collect()
    }
}

impl Machine<'_> {
    /// Tells the host of the last instruction's store, and of the line that the next begins.
    pub(crate) fn tell_observer(&mut self, Observer { last, store }: Observer) {
        let (call, frame) = ((self.current, self.stack.frames.len()), *self.frame());
        let last = last.filter(|it| it.call == call);
        if let Some(store) = store.filter(|_| last.is_some())
            && store.table.as_table().is_some_and(|it| self.heap.get(it, store.key) == store.new)
        {
            self.tell(Step::Stored(store));
        }
        let (pc, unit) = (frame.pc, &self.units[frame.unit]);
        let (op, lines) = (unit.code[pc as usize], &unit.chunk.0.lines);
        let (closure, line) = (&self.heap.closures[frame.function.payload()], lines[pc as usize]);
        let is_entry = pc == closure.entry && !last.is_some_and(|it| it.is_jump);
        // A call that goes on after another's instructions comes from the instruction before.
        let is_new = is_entry
            || last.map_or_else(
                || lines[pc as usize - 1] != line,
                |it| it.line != line || pc <= it.pc,
            );
        let site = unit.site(closure.function, line);
        let ran = Ran { call, pc, line, is_jump: matches!(op, Op::Leave(..)) };
        let next = Observer { last: Some(ran), store: self.store_of(&frame, op) };
        if is_new {
            // A site is that of the instruction before the frame's next.
            self.frame_mut().pc += 1;
            self.tell(Step::Line { site, is_entry });
            self.frame_mut().pc -= 1;
        }
        self.hooks.observer.iter_mut().for_each(|it| *it = next);
    }

    pub(crate) fn tell(&mut self, step: Step<'_>) {
        if self.hooks.observer.is_some() && !self.with_host(|host| host.observe(step)) {
            // With no fuel, the next call or loop asks whether the thread is interrupted.
            (self.hooks.observer, self.work.fuel) = (None, -1);
        }
    }
}

impl State {
    fn store_of(&self, frame: &Frame, op: Op) -> Option<Store> {
        let r = |register: u8| self.stack.values[frame.base as usize + usize::from(register)];
        let (from, table, key) = match op {
            Op::SetUpvalueField(from, index, key) => {
                let upvalues = &self.heap.closures[frame.function.payload()].upvalues;
                (from, self.upvalue(upvalues[usize::from(index)]), Value::string(key))
            }
            Op::Set(from, table, key) => (from, r(table), r(key)),
            Op::SetField(from, table, key) => (from, r(table), Value::string(key)),
            Op::SetIndex(from, table, key) => (from, r(table), Value::integer(key)),
            _ => return None,
        };
        Some(Store { table, key, old: self.heap.get(table.as_table()?, key), new: r(from) })
    }

    /// One of the host's running threads, after the coroutines that run in it.
    fn running(&self, outward: usize) -> impl Iterator<Item = u32> {
        let mut hosts = 0;
        self.outer.iter().chain([&self.current]).rev().copied().filter(move |&thread| {
            let is_meant = hosts == outward;
            hosts += usize::from(!self.heap.threads[thread].is_coroutine);
            is_meant
        })
    }

    fn calls_of(&self, thread: u32) -> impl Iterator<Item = Call> {
        let stack = self.stack_of(thread);
        stack.frames.iter().rev().filter_map(move |frame| {
            let closure = &self.heap.closures[frame.function.of(tag::CLOSURE)?];
            let chunk = &self.units[closure.unit].chunk.0;
            let function = &chunk.functions[closure.function as usize];
            let name =
                |it: Str| String::from_utf8_lossy(&chunk.strings[it.0 as usize]).into_owned();
            let upvalues = function.captures.iter().zip(&closure.upvalues);
            let upvalues = upvalues.map(|(capture, &id)| (name(capture.name), self.upvalue(id)));
            let pc = frame.pc.saturating_sub(closure.entry + 1);
            let locals = function.locals.iter().filter(|it| it.scope.contains(&pc));
            let locals = locals
                .map(|it| name(it.name))
                .zip(stack.values[frame.base as usize..].iter().copied());
            // The counters of loops have names in parentheses.
            let variables = upvalues.chain(locals).filter(|it| !it.0.starts_with('(')).collect();
            Some(Call { site: self.site(frame)?, variables })
        })
    }
}

impl Vm {
    /// Has [`Host::observe`](crate::Host::observe) called or not, and returns how it was.
    pub fn set_observed(&mut self, is_on: bool) -> bool {
        std::mem::replace(&mut self.state_mut().hooks.observer, is_on.then(Observer::default))
            .is_some()
    }

    /// Makes a clone that was taken while threads ran fit to run others. It never collects again,
    /// so the values of its [`Call`]s last.
    pub fn freeze(&mut self) {
        let state = self.state_mut();
        (state.hooks, state.heap.threshold) = (Default::default(), usize::MAX);
    }

    /// The sites of the host's innermost thread, innermost first.
    pub fn sites_of_innermost(&self) -> impl Iterator<Item = Site> {
        self.state().running(0).flat_map(|thread| self.state().sites_of(thread))
    }

    /// The calls of one of the host's running threads, innermost first. `outward` counts threads
    /// from the innermost.
    pub fn calls(&self, outward: usize) -> impl Iterator<Item = Call> {
        self.state().running(outward).flat_map(|thread| self.state().calls_of(thread))
    }

    /// The same of a sleeping thread.
    pub fn sleeping_calls(&self, thread: Root) -> impl Iterator<Item = Call> {
        self.rooted(thread).of(tag::THREAD).into_iter().flat_map(|it| self.state().calls_of(it))
    }

    /// `rawget` of a name, or nil if that is not a table.
    pub fn field(&self, table: Value, name: &[u8]) -> Value {
        let heap = &self.state().heap;
        table
            .as_table()
            .zip(heap.strings.find(name))
            .map_or(Value::NIL, |(table, name)| heap.field(table, name))
    }

    /// The metatable of a table, or nil.
    pub fn metatable(&self, table: Value) -> Value {
        table
            .as_table()
            .and_then(|it| self.state().heap.tables[it].metatable)
            .map_or(Value::NIL, Value::table)
    }
}
