//! The state as the host sees it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::state::{Origin, State};
use crate::thread::Status;
use crate::value::tag;
use crate::{
    Chunk, Coverage, Halt, Handle, Image, Limits, Mismatch, Real, Site, SyntaxError, Value, compile,
};

const IN_USE: &str = "the interpreter gives the state back before it calls the host";

/// The state that scripts change. A clone is independent, and is to be made while no thread runs.
///
/// No method runs a script or collects.
#[derive(Clone)]
pub struct Vm(
    /// The interpreter takes it while it runs, and puts it back for each call of the host.
    pub(crate) Option<Box<State>>,
);

/// A value that the host keeps alive. It is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Root(pub u32);

impl Vm {
    /// A state with the game's libraries. What the game builds on natives is for the host to add:
    /// `print`, `math.random`, `math.randomseed`, `FourCC` and `__jarray`.
    pub fn new(limits: Limits) -> Self {
        Self(Some(Box::new(State::new(limits))))
    }

    #[inline]
    pub(crate) fn state(&self) -> &State {
        self.0.as_ref().expect(IN_USE)
    }

    #[inline]
    pub(crate) fn state_mut(&mut self) -> &mut State {
        self.0.as_mut().expect(IN_USE)
    }

    #[inline]
    pub(crate) fn take(&mut self) -> Box<State> {
        self.0.take().expect(IN_USE)
    }

    /// The root function of a chunk. The chunk stays for good, as the next [`Site::chunk`].
    pub fn load(&mut self, chunk: &Chunk) -> Value {
        let (globals, state) = (self.globals(), self.state_mut());
        state.chunks += 1;
        state.load(chunk, Origin::Host(state.chunks - 1), globals)
    }

    /// What a script's `load` gives for a text. The chunk is collected like any object.
    pub fn load_text(&mut self, name: &str, text: &[u8]) -> Result<Value, SyntaxError> {
        let (chunk, globals) = (compile(name, text)?, self.globals());
        let origin = Origin::Script(Arc::new((name.into(), text.to_vec().into())));
        Ok(self.state_mut().load(&chunk, origin, globals))
    }

    /// The table of globals.
    pub fn globals(&self) -> Value {
        Value::table(self.state().globals)
    }

    /// A global, without metamethods.
    pub fn global(&self, name: &[u8]) -> Value {
        let State { heap, globals, .. } = self.state();
        heap.strings.find(name).map_or(Value::NIL, |name| heap.field(*globals, name))
    }

    /// Sets a global, without metamethods.
    pub fn set_global(&mut self, name: &[u8], value: Value) {
        let State { heap, globals, .. } = self.state_mut();
        heap.define(*globals, name, value);
    }

    /// An empty table.
    pub fn new_table(&mut self) -> Value {
        Value::table(self.state_mut().heap.new_table(0, 0))
    }

    /// `rawget`, or nil if that is not a table.
    pub fn get(&self, table: Value, key: Value) -> Value {
        table.as_table().map_or(Value::NIL, |table| self.state().heap.get(table, key))
    }

    /// `rawset`, unless that would raise an error.
    pub fn set(&mut self, table: Value, key: Value, value: Value) {
        if let Some(table) = table.as_table() {
            let _ = self.state_mut().heap.set(table, key, value);
        }
    }

    /// The keys and values of a table, in the order of `pairs`.
    pub fn entries(&self, table: Value) -> Vec<(Value, Value)> {
        let tables = &self.state().heap.tables;
        table.as_table().map(|table| tables[table].entries().collect()).unwrap_or_default()
    }

    /// The string of these bytes.
    pub fn string(&mut self, bytes: &[u8]) -> Value {
        self.state_mut().heap.string(bytes)
    }

    /// The bytes of a string.
    #[inline]
    pub fn bytes(&self, value: Value) -> Option<&[u8]> {
        Some(self.state().heap.strings.bytes(value.as_string()?))
    }

    /// A string, or a number as a string.
    #[inline]
    pub fn to_text(&mut self, value: Value) -> Option<Value> {
        self.state_mut().heap.text(value).map(Value::string)
    }

    /// A number or a numeral as a real.
    #[inline]
    pub fn to_real(&self, value: Value) -> Option<Real> {
        self.state().heap.real(value)
    }

    /// The integer that equals a number or a numeral.
    #[inline]
    pub fn to_integer(&self, value: Value) -> Option<i32> {
        self.state().heap.integer(value)
    }

    /// The userdata for a handle, which is made if there is none.
    pub fn userdata(&mut self, handle: Handle) -> Value {
        self.state_mut().heap.userdata(handle)
    }

    /// Whether the handle has a userdata that has not been freed.
    pub fn has_userdata(&self, handle: Handle) -> bool {
        self.state().heap.userdata_ids.contains_key(&handle)
    }

    /// What a userdata carries.
    #[inline]
    pub fn handle(&self, value: Value) -> Option<Handle> {
        self.state().heap.handle(value)
    }

    /// The handles of all userdata that have not been freed.
    pub fn handles(&self) -> Vec<Handle> {
        self.state().heap.userdata.items().iter().flatten().copied().collect()
    }

    /// Those of [`Self::handles`] that a script or a root can reach.
    pub fn reachable_handles(&self) -> Vec<Handle> {
        self.state().reachable_handles()
    }

    /// The arguments of the running host function.
    #[inline]
    pub fn arguments(&self) -> &[Value] {
        let stack = &self.state().stack;
        stack.frames.last().map_or(&[], |frame| &stack.values[frame.base as usize..stack.top])
    }

    /// All that the last thread returned, until another runs.
    pub fn results(&self) -> &[Value] {
        &self.state().results
    }

    /// Keeps a value alive until [`Self::release`].
    pub fn root(&mut self, value: Value) -> Root {
        Root(self.state_mut().roots.add(Some(value)))
    }

    /// The value of a root, or nil if there is no such root.
    #[inline]
    pub fn rooted(&self, root: Root) -> Value {
        self.state().roots.get(root.0).copied().flatten().unwrap_or_default()
    }

    /// Lets go of a root. If it is that of a sleeping thread, the thread never goes on.
    pub fn release(&mut self, root: Root) {
        self.state_mut().release(root);
    }

    /// The running calls of scripts' functions, innermost first, through all nested threads.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.state().sites()
    }

    /// Whether this is the root of a thread that waits for [`resume`](crate::resume).
    pub fn is_asleep(&self, thread: Root) -> bool {
        let threads = &self.state().heap.threads;
        self.rooted(thread).of(tag::THREAD).is_some_and(|it| threads[it].status == Status::Asleep)
    }

    /// The calls of a sleeping thread, innermost first.
    pub fn sleeping_sites(&self, thread: Root) -> Vec<Site> {
        let thread = self.rooted(thread).of(tag::THREAD);
        thread.map(|it| self.state().sites_of(it).collect()).unwrap_or_default()
    }

    /// Where a script's function begins.
    pub fn definition(&self, function: Value) -> Option<Site> {
        let closure = &self.state().heap.closures[function.of(tag::CLOSURE)?];
        let unit = &self.state().units[closure.unit];
        let line = unit.chunk.0.functions[closure.function as usize].info.line;
        Some(unit.site(closure.function, line))
    }

    /// Its limits.
    pub fn limits(&self) -> Limits {
        self.state().limits
    }

    /// Counts work that a script causes in the host, and tells if there has been too much.
    #[inline]
    pub fn charge(&mut self, work: u64) -> Result<(), Halt> {
        let state = self.state_mut();
        state.work.spend(work);
        state.work.left(state.limits.work).map(drop)
    }

    /// Starts the count toward [`Limits::work`] again.
    pub fn renew_work(&mut self) {
        self.state_mut().work.renew();
    }

    /// All steps so far. It is not saved.
    pub fn work(&self) -> u64 {
        self.state().work.total()
    }

    /// The bytes of all objects, with those that are not collected yet.
    pub fn memory(&self) -> usize {
        self.state().heap.bytes
    }

    /// Counts lines and calls from now on, which slows scripts down.
    pub fn start_coverage(&mut self) {
        self.state_mut().hooks.counts.get_or_insert_default();
    }

    /// The counts since this was last asked, if they are kept.
    pub fn take_coverage(&mut self) -> Option<Coverage> {
        self.state_mut().take_coverage()
    }

    /// Has [`Host::line`](crate::Host::line) called or not. It slows scripts down.
    pub fn set_line_hook(&mut self, on: bool) {
        self.state_mut().hooks.reports_lines = on;
    }

    /// Gives another order of `pairs` over keys that are objects, as another machine has.
    /// It is to be set before any table has such a key.
    pub fn set_address_salt(&mut self, salt: u32) {
        self.state_mut().heap.salt = salt;
    }

    /// Collects when memory is this percentage of what the last collection left. It starts as 200.
    pub fn set_collection_pause(&mut self, percent: u32) {
        self.state_mut().pause = percent;
        self.state_mut().set_threshold();
    }

    /// What is saved and hashed of it. No thread may be running.
    pub fn image(&self) -> Image {
        Image::of(self.state())
    }

    /// Takes on a saved state, and keeps its own limits and hooks. `chunks` are those that were
    /// given to [`Self::load`], in order.
    pub fn restore(&mut self, image: &Image, chunks: &[Chunk]) -> Result<(), Mismatch> {
        let old = std::mem::replace(self.state_mut(), image.state(chunks)?);
        let state = self.state_mut();
        (state.limits, state.hooks, state.work) = (old.limits, old.hooks, old.work);
        Ok(())
    }
}

impl State {
    pub(crate) fn release(&mut self, root: Root) -> Option<Value> {
        self.roots.get(root.0).copied().flatten().and_then(|_| self.roots.remove(root.0))
    }
}
