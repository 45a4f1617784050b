//! Counts how often each line runs. Counting uses the interpreter's checking loop, so the usual
//! one pays nothing for it.

use std::collections::BTreeMap;

use jass_parser::hir::FunctionId;

use crate::{Place, Program};

/// How often each instruction of one program ran.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    hits: Vec<u64>,
}

impl Coverage {
    pub(crate) fn hit(&mut self, pc: usize) {
        if pc >= self.hits.len() {
            self.hits.resize(pc + 1, 0);
        }
        self.hits[pc] += 1;
    }

    /// Every function of `program`, with the number of times that its first instruction ran.
    pub fn functions(&self, program: &Program) -> BTreeMap<FunctionId, u64> {
        let mut functions = BTreeMap::new();
        for (function, body) in program.bodies.iter().filter_map(|b| Some((b.function?, b))) {
            *functions.entry(function).or_default() +=
                self.hits.get(body.code.start).copied().unwrap_or(0);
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
