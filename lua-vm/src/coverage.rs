//! Counts lines, and reports them to the host. While either is on, the interpreter runs one
//! instruction at a time, so its usual loop pays nothing.

use std::collections::BTreeMap;

use crate::Site;
use crate::bytecode::Op;
use crate::debug::Observer;
use crate::run::Machine;
use crate::state::{Origin, State};

/// How often the code of the host's chunks ran. What never ran is there with 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// By chunk and line.
    pub lines: BTreeMap<(u32, u32), u64>,
    /// By chunk and function.
    pub functions: BTreeMap<(u32, u32), u64>,
}

#[derive(Clone, Default)]
pub(crate) struct Hooks {
    /// By chunk.
    pub(crate) counts: Option<Vec<Counts>>,
    pub(crate) reports_lines: bool,
    pub(crate) observer: Option<Observer>,
    last: Option<Step>,
    unreported: u32,
    /// Whether the next instruction has been noted already, and is being tried again.
    pub(crate) repeats: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Counts {
    /// By instruction.
    hits: Vec<u64>,
    /// By function.
    calls: BTreeMap<u32, u64>,
}

/// An instruction that has run.
#[derive(Clone, Copy)]
struct Step {
    /// Its thread, and the depth of its call.
    call: (u32, usize),
    site: Site,
    pc: u32,
    op: Op,
}

impl Hooks {
    #[inline]
    pub(crate) fn are_on(&self) -> bool {
        self.reports_lines || self.counts.is_some() || self.observer.is_some()
    }
}

impl Machine<'_> {
    /// Notes the instruction that is about to run.
    pub(crate) fn observe(&mut self) {
        if std::mem::take(&mut self.hooks.repeats) {
            return;
        }
        if let Some(observer) = self.hooks.observer {
            self.tell_observer(observer);
        }
        // A site is that of the instruction before the frame's next.
        self.frame_mut().pc += 1;
        let state = &mut **self;
        let frames = state.stack.frames.len();
        let (call, frame) = ((state.current, frames), state.stack.frames[frames - 1]);
        let (pc, code) = (frame.pc - 1, &state.units[frame.unit].code);
        if let Some(site) = state.site(&frame) {
            let last = state.hooks.last.replace(Step { call, site, pc, op: code[pc as usize] });
            let last = last.filter(|it| it.call == call);
            let is_call = pc == state.heap.closures[frame.function.payload()].entry
                && !last.is_some_and(|it| matches!(it.op, Op::Leave(..)));
            if let Some(counts) = &mut state.hooks.counts
                && site.chunk != Site::LOADED
            {
                counts.resize_with(state.chunks as usize, Counts::default);
                let counts = &mut counts[site.chunk as usize];
                counts.hits.resize(code.len(), 0);
                counts.hits[pc as usize] += 1;
                if is_call {
                    *counts.calls.entry(site.function).or_default() += 1;
                }
            }
            if state.hooks.reports_lines && !last.is_some_and(|it| it.site == site && it.pc < pc) {
                let instructions = std::mem::take(&mut state.hooks.unreported);
                self.with_host(|host| {
                    if is_call {
                        host.entered();
                    }
                    host.line(site, instructions);
                });
            }
        }
        self.hooks.unreported = self.hooks.unreported.saturating_add(1);
        self.frame_mut().pc -= 1;
    }
}

impl State {
    pub(crate) fn take_coverage(&mut self) -> Option<Coverage> {
        let counts = std::mem::take(self.hooks.counts.as_mut()?);
        let (mut coverage, none) = (Coverage::default(), Counts::default());
        for unit in self.units.items() {
            let Origin::Host(chunk) = unit.origin else { continue };
            let counts = counts.get(chunk as usize).unwrap_or(&none);
            let hits = |pc: usize| counts.hits.get(pc).copied().unwrap_or(0);
            for pc in unit.chunk.statements() {
                let line = coverage.lines.entry((chunk, unit.chunk.0.lines[pc])).or_default();
                *line = hits(pc).max(*line);
            }
            for index in 0..unit.chunk.0.functions.len() as u32 {
                let calls = counts.calls.get(&index).copied().unwrap_or(0);
                coverage.functions.insert((chunk, index), calls);
            }
        }
        Some(coverage)
    }
}
