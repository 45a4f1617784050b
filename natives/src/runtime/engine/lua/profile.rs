//! Counts where the instructions of Lua are spent, in the tree of calls that JASS has too.

use jass_parser::hir::NativeId;
use jass_vm::{Activity, Profile};

use super::Lua;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Script, Site};

/// How many of the innermost calls are looked at. The tree folds recursion anyway.
const MAX_DEPTH: usize = 256;

#[derive(Clone)]
pub(super) struct Profiler {
    tree: Profile,
    threads: Vec<Running>,
    /// What is running. Instructions are reported once they have run.
    position: Option<Position>,
    /// Whether the next line is the first of a call.
    is_call: bool,
}

#[derive(Clone, Copy)]
struct Running {
    starter: u32,
    /// What its calls hang under.
    node: Option<usize>,
    /// The calls of the threads that started it.
    outer_calls: usize,
    outer_position: Option<Position>,
}

#[derive(Clone, Copy)]
struct Position {
    node: usize,
    site: Site,
    /// The innermost line that is not the library's.
    client: Option<Site>,
}

impl Lua {
    /// Starts counting, from zero. No thread may be running.
    pub(in crate::runtime::engine) fn start_profile(&mut self, script: &Script) {
        let tree = Profile::new(script.library_end());
        self.profiler =
            Some(Profiler { tree, threads: Vec::new(), position: None, is_call: false });
        self.vm.set_line_hook(true);
    }

    pub(in crate::runtime::engine) fn profile(&self) -> Option<&Profile> {
        Some(&self.profiler.as_ref()?.tree)
    }

    /// Counts instructions that have run, and goes on at the line that is next.
    pub(super) fn count(&mut self, script: &Script, instructions: u32) {
        let Some(Profiler { tree, threads, position, is_call }) = &mut self.profiler else {
            return;
        };
        let calls = u64::from(std::mem::take(is_call));
        if let Some(Position { node, site, client }) = *position {
            tree.spend(node, site, client, instructions.into());
        }
        let (program, stack) =
            (script.lua_program(), Vec::from_iter(self.vm.sites().take(MAX_DEPTH)));
        let Some((thread, &top)) = threads.last().zip(stack.first()) else { return };
        let own = stack.len().saturating_sub(thread.outer_calls).max(1);
        let mut node = thread.node;
        for (depth, &at) in stack[..own].iter().enumerate().rev() {
            if let Some(place) = program.place_at(at) {
                let calls = if depth == 0 { calls } else { 0 };
                node = Some(tree.call(node, Activity::Function(place.function), calls));
            }
        }
        let mut sites = stack.iter().filter_map(|&at| program.site(at));
        // What `load` has made counts for the line that called it.
        let site = program.site(top).or_else(|| sites.clone().next());
        let client = sites.find(|&site| !script.is_library(site));
        *position = node.zip(site).map(|(node, site)| Position { node, site, client });
    }

    pub(super) fn note_call(&mut self) {
        self.profiler.iter_mut().for_each(|profiler| profiler.is_call = true);
    }

    #[inline]
    pub(super) fn count_native(&mut self, native: NativeId) {
        if let Some(Profiler { tree, position: Some(position), .. }) = &mut self.profiler {
            tree.call(Some(position.node), Activity::Native(native), 1);
        }
    }
}

impl Cx<'_> {
    /// Runs a thread under what has started it, if there is a profile. `calls` is 0 as it wakes.
    #[inline]
    pub(super) fn profiled<T>(&mut self, calls: u64, run: impl FnOnce(&mut Self) -> T) -> T {
        if self.lua().profiler.is_none() {
            return run(self);
        }
        let starter = self.number_starter().unwrap_or(0);
        let outer_calls = self.lua().vm.sites().take(MAX_DEPTH).count();
        if let Some(Profiler { tree, threads, position, .. }) = &mut self.lua().profiler {
            let mut node = position.map(|position| position.node);
            if node.is_none() || threads.last().is_none_or(|outer| outer.starter != starter) {
                node = Some(tree.call(node, Activity::Starter(starter), calls));
            }
            threads.push(Running { starter, node, outer_calls, outer_position: *position });
        }
        let result = run(self);
        if let Some(Profiler { threads, position, .. }) = &mut self.lua().profiler {
            *position = threads.pop().and_then(|thread| thread.outer_position);
        }
        result
    }
}
