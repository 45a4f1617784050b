//! Counts how often each line runs. Counting uses the interpreter's checking loop, so the usual
//! one pays nothing for it.

use std::collections::BTreeMap;

use jass_parser::hir::FunctionId;

use crate::{Place, Program, Site};

/// How often each instruction of one program ran.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    hits: Vec<u64>,
    /// By the first instruction of a body, which a loop can reach without a call.
    calls: Vec<u64>,
    /// The statement that began last.
    pub(crate) last: Option<Site>,
}

fn count(counts: &mut Vec<u64>, pc: usize) {
    if pc >= counts.len() {
        counts.resize(pc + 1, 0);
    }
    counts[pc] += 1;
}

impl Coverage {
    pub(crate) fn hit(&mut self, pc: usize) {
        count(&mut self.hits, pc);
        self.last = Some(Site(pc as u32));
    }

    #[cold]
    pub(crate) fn enter(&mut self, entry: u32) {
        count(&mut self.calls, entry as usize);
    }

    /// Every function of `program`, with the number of times that it was called.
    pub fn functions(&self, program: &Program) -> BTreeMap<FunctionId, u64> {
        let mut functions = BTreeMap::new();
        for (function, body) in program.bodies.iter().filter_map(|b| Some((b.function?, b))) {
            *functions.entry(function).or_default() +=
                self.calls.get(body.code.start).copied().unwrap_or(0);
        }
        functions
    }

    /// Every line of `program` that has code, with the number of times that it ran.
    pub fn lines(&self, program: &Program) -> BTreeMap<Place, u64> {
        let mut lines = BTreeMap::new();
        for body in &program.bodies {
            for pc in body.code.clone().filter(|&pc| program.origins[pc].starts_statement) {
                let line = program.origins[pc].line;
                let place = Place { file: body.file, line, function: body.function };
                *lines.entry(place).or_default() += self.hits.get(pc).copied().unwrap_or(0);
            }
        }
        lines
    }
}
