//! Puts functions in the place of others, or of natives, in code that is already compiled.

use std::collections::BTreeMap;

use jass_parser::hir::{Callee, FunctionId};

use crate::Program;
use crate::bytecode::Op;
use crate::verify::verify;

impl Program {
    /// Leads all calls of each callee, and the threads that start with it, to its mock, which must
    /// take the same parameters. Only the calls in the mock itself still reach the original.
    pub fn mock(&mut self, mocks: &[(Callee, FunctionId)]) {
        let (mut by_entry, mut by_native) = (BTreeMap::new(), BTreeMap::new());
        let originals = self.functions.clone();
        for &(callee, mock) in mocks {
            let entry = originals[mock.index()];
            match callee {
                Callee::Native(native) => by_native.insert(native.0, entry),
                Callee::Function(function) => {
                    self.functions[function.index()] = entry;
                    by_entry.insert(originals[function.index()].pc, entry)
                }
            };
        }
        for body in &self.bodies {
            self.code.rewrite(body.code.clone(), |op| {
                let (dst, args, mock) = match op {
                    Op::Call { dst, args, entry, .. } => (dst, args, by_entry.get(&entry)?),
                    Op::CallNative { dst, args, native } => (dst, args, by_native.get(&native)?),
                    _ => return None,
                };
                let call = Op::Call { dst, args, entry: mock.pc, cost: mock.cost };
                (mock.pc as usize != body.code.start).then_some(call)
            });
        }
        self.bodies.iter().for_each(|body| verify(self, body));
    }
}
