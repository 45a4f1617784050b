//! Counts where operations are spent, exactly, in a tree of calls.
//!
//! The interpreter's checking loop reports what the thread has left after each instruction, and
//! the difference goes to that instruction's line. So the usual loop pays nothing, and the counts
//! are the game's own costs. The few operations of a jump that is taken count where it lands.
//!
//! A thread that a native starts hangs under the call of that native. Recursion is folded into its
//! outermost call, so the tree stays shallow and no operation is counted twice.

use std::collections::BTreeMap;

use jass_parser::hir::{FunctionId, NativeId};
use rustc_hash::FxHashMap;

use crate::bytecode::Op;
use crate::stack::{Frame, Stack};
use crate::{Place, Program, Site};

/// Past this many nodes, a new call is counted in its caller.
const MAX_NODES: usize = 1 << 20;

/// What a node of the tree stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Activity {
    /// What started some threads, as [`Host::starter`](crate::Host::starter) numbers it.
    Starter(u32),
    /// A function, or with `None` the initialisers of globals.
    Function(Option<FunctionId>),
    /// A native.
    Native(NativeId),
}

/// One path of calls.
#[derive(Clone, Debug)]
pub struct Node {
    /// The index of its caller, which is lower than its own.
    pub parent: Option<usize>,
    /// What was called.
    pub activity: Activity,
    /// How often. A thread that wakes is not counted again.
    pub calls: u64,
}

/// The threads that started in one function, as they stand to the op limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peak {
    /// The most operations that one ran between waits.
    pub operations: u64,
    /// The starter of that one.
    pub starter: u32,
}

/// Where the operations of one program went.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    nodes: Vec<Node>,
    /// By the caller, and the callee's first instruction or its activity.
    children: FxHashMap<(Option<usize>, Key), usize>,
    /// By node and instruction. One instruction stands for a run of them on a line.
    spent: FxHashMap<(usize, u32), u64>,
    /// The instructions before this one are the library's.
    library_end: u32,
    /// What the library has spent, by the instruction outside it that called it, if one did.
    lent: FxHashMap<u32, u64>,
    peaks: BTreeMap<Option<FunctionId>, Peak>,
    threads: Vec<Running>,
    /// The calls in progress, of all running threads.
    path: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Key {
    Code(u32),
    Other(Activity),
}

#[derive(Clone, Copy, Debug)]
struct Running {
    starter: u32,
    function: Option<FunctionId>,
    /// The length of the path before it started.
    depth: usize,
    /// What it had left after its last instruction.
    left: i64,
    total: u64,
    /// The run of instructions that is being summed: its first, its line, and their cost.
    run: (u32, u32, u64),
    /// Its latest instruction outside the library, or else that of the thread that started it.
    client: Option<u32>,
}

impl Profile {
    /// The code before `library_end` is the library of [`Self::own_lines`].
    pub fn new(library_end: Option<Site>) -> Self {
        Self { library_end: library_end.map_or(0, |end| end.0), ..Self::default() }
    }

    /// The tree.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The operations of each node on each of its lines, apart from those of what it called.
    pub fn lines(&self, place: impl Fn(Site) -> Option<Place>) -> BTreeMap<(usize, Place), u64> {
        let mut lines = BTreeMap::new();
        for ((node, pc), operations) in BTreeMap::from_iter(self.spent.clone()) {
            if let Some(place) = place(Site(pc)) {
                *lines.entry((node, place)).or_default() += operations;
            }
        }
        lines
    }

    /// The operations of each line. Those of the library count for the line that called it, and
    /// for its own only if none did.
    pub fn own_lines(&self, place: impl Fn(Site) -> Option<Place>) -> BTreeMap<Place, u64> {
        let own = self.spent.iter().filter(|&(&(_, pc), _)| pc >= self.library_end);
        let mut lines = BTreeMap::new();
        for (&pc, operations) in own.map(|((_, pc), spent)| (pc, spent)).chain(&self.lent) {
            if let Some(place) = place(Site(pc)) {
                *lines.entry(place).or_default() += operations;
            }
        }
        lines
    }

    /// The longest run of the threads that start in each function.
    pub fn peaks(&self) -> &BTreeMap<Option<FunctionId>, Peak> {
        &self.peaks
    }

    /// For another engine: counts calls under `parent`, and returns their node.
    pub fn call(&mut self, parent: Option<usize>, activity: Activity, calls: u64) -> usize {
        self.count(parent, Key::Other(activity), || activity, calls)
    }

    /// For another engine: counts what a node has spent at a site, for `client` if that is the
    /// library's.
    pub fn spend(&mut self, node: usize, Site(pc): Site, client: Option<Site>, operations: u64) {
        if operations == 0 {
            return;
        } else if pc < self.library_end {
            *self.lent.entry(client.map_or(pc, |site| site.0)).or_default() += operations;
        }
        *self.spent.entry((node, pc)).or_default() += operations;
    }

    /// A thread starts or wakes at `top`.
    pub(crate) fn begin(&mut self, program: &Program, stack: &Stack, top: Frame, starter: u32) {
        let bodies = stack.frames(program, top).filter_map(|frame| program.body_at(frame.pc));
        let bodies = Vec::from_iter(bodies.map(|body| &program.bodies[body]));
        let is_new = u64::from(matches!(bodies[..], [only] if only.code.start == top.pc));
        let depth = self.path.len();
        if self.threads.last().is_none_or(|outer| outer.starter != starter) {
            self.enter(program, Key::Other(Activity::Starter(starter)), is_new);
        }
        for body in bodies.iter().rev() {
            self.enter(program, Key::Code(body.code.start as u32), is_new);
        }
        let function = bodies.last().and_then(|body| body.function);
        let mut sites = stack.frames(program, top).map(|frame| frame.pc as u32);
        let client =
            sites.find(|&pc| pc >= self.library_end).or_else(|| self.threads.last()?.client);
        self.threads.push(Running {
            starter,
            function,
            depth,
            left: 0,
            total: 0,
            run: (0, 0, 0),
            client,
        });
    }

    /// The innermost thread is given more operations.
    pub(crate) fn grant(&mut self, operations: i64) {
        if let Some(thread) = self.threads.last_mut() {
            thread.left += operations;
        }
    }

    /// The instruction at `pc` is about to run, after which its thread will have `left`.
    pub(crate) fn step(&mut self, program: &Program, pc: usize, left: i64) {
        let line = program.origins[pc].line;
        if self.threads.last().is_some_and(|thread| thread.run.1 != line) {
            self.flush();
        }
        let Some(thread) = self.threads.last_mut() else { return };
        let cost = (std::mem::replace(&mut thread.left, left) - left).max(0) as u64;
        thread.total += cost;
        thread.run = (pc as u32, line, thread.run.2 + cost);
        if pc as u32 >= self.library_end {
            thread.client = Some(pc as u32);
        }
        match program.code[pc] {
            Op::Call { entry, .. } => {
                self.flush();
                self.enter(program, Key::Code(entry), 1);
            }
            Op::CallNative { native, .. } => {
                self.enter(program, Key::Other(Activity::Native(NativeId(native))), 1);
                self.path.pop();
            }
            Op::Return { .. } | Op::ReturnK { .. } => {
                self.flush();
                self.path.pop();
            }
            _ => {}
        }
    }

    /// The innermost thread ends, waits or is aborted.
    pub(crate) fn end(&mut self) {
        self.flush();
        let Some(Running { starter, function, depth, total, .. }) = self.threads.pop() else {
            return;
        };
        self.path.truncate(depth);
        let peak = self.peaks.entry(function).or_default();
        if total > peak.operations {
            *peak = Peak { operations: total, starter };
        }
    }

    fn flush(&mut self) {
        if let (Some(Running { run: (pc, _, cost), client, .. }), Some(&node)) =
            (self.threads.last_mut(), self.path.last())
        {
            let (site, client, cost) = (Site(*pc), client.map(Site), std::mem::take(cost));
            self.spend(node, site, client, cost);
        }
    }

    fn enter(&mut self, program: &Program, key: Key, calls: u64) {
        let activity = || match key {
            Key::Code(pc) => Activity::Function(program.place(Site(pc)).and_then(|at| at.function)),
            Key::Other(activity) => activity,
        };
        let node = self.count(self.path.last().copied(), key, activity, calls);
        self.path.push(node);
    }

    fn count(
        &mut self,
        parent: Option<usize>,
        key: Key,
        activity: impl FnOnce() -> Activity,
        calls: u64,
    ) -> usize {
        let node = match (self.children.get(&(parent, key)), parent) {
            (Some(&known), _) => known,
            (None, Some(parent)) if self.nodes.len() >= MAX_NODES => return parent,
            (None, _) => self.add(parent, key, activity()),
        };
        self.nodes[node].calls += calls;
        node
    }

    #[cold]
    fn add(&mut self, parent: Option<usize>, key: Key, activity: Activity) -> usize {
        // A function is folded only under one starter, so that each starter keeps its own costs.
        let is_starter = |activity| matches!(activity, Activity::Starter(_));
        let mut callers = std::iter::successors(parent, |&node| self.nodes[node].parent)
            .take_while(|&node| is_starter(activity) || !is_starter(self.nodes[node].activity));
        let outer = callers.find(|&node| self.nodes[node].activity == activity);
        let node = outer.unwrap_or_else(|| {
            self.nodes.push(Node { parent, activity, calls: 0 });
            self.nodes.len() - 1
        });
        self.children.insert((parent, key), node);
        node
    }
}
