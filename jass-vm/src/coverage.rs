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

/// Adds up the counts of each key. They come nearly in order, so this is much faster than inserting.
fn totals<K: Copy + Ord>(mut counts: Vec<(K, u64)>) -> BTreeMap<K, u64> {
    counts.sort_by_key(|&(key, _)| key);
    let runs = counts.chunk_by(|a, b| a.0 == b.0);
    runs.map(|run| (run[0].0, run.iter().map(|it| it.1).sum())).collect()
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
        let calls = |entry| self.calls.get(entry).copied().unwrap_or(0);
        let bodies = program.bodies.iter();
        totals(bodies.filter_map(|body| Some((body.function?, calls(body.code.start)))).collect())
    }

    /// Every line of `program` that has code, with the number of times that it ran.
    pub fn lines(&self, program: &Program) -> BTreeMap<Place, u64> {
        let mut lines = Vec::new();
        for body in &program.bodies {
            for pc in body.code.clone().filter(|&pc| program.origins[pc].starts_statement) {
                let line = program.origins[pc].line;
                let place = Place { file: body.file, line, function: body.function };
                lines.push((place, self.hits.get(pc).copied().unwrap_or(0)));
            }
        }
        totals(lines)
    }
}
