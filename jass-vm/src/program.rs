//! Compiled code, with the tables that relate it to its source.
//!
//! A program only grows. A redefined function gets a new body and its callers are repointed, while
//! threads that sleep in the old body finish there.

use std::ops::Range;
use std::sync::Arc;

use jass_parser::hir::{FileId, FunctionId, Type, Unit};
use jass_parser::{Name, Scope};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bytecode::{Op, Reg, THREAD_ROOT};
use crate::code::Code;
use crate::compile::{CompileError, Operand, compile_function, compile_globals};
use crate::verify::{verify, verify_all};

/// The bytecode of some source files.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Program {
    pub(crate) code: Code,
    /// One for each instruction.
    pub(crate) origins: Vec<Origin>,
    /// In the order of their code.
    pub(crate) bodies: Vec<Arc<Body>>,
    /// Where the code of each ends, so that a search for one reads no other memory.
    pub(crate) body_ends: Vec<u32>,
    /// The current body of each function.
    pub(crate) functions: Vec<Entry>,
    /// The body of each function definition, in source order. Saves refer to these, so that they
    /// do not depend on what else is compiled.
    pub(crate) definitions: Vec<u32>,
    pub(crate) globals: Vec<Global>,
    pub(crate) array_count: u32,
    pub(crate) literals: Vec<Arc<[u8]>>,
    /// The most registers that a body uses.
    pub(crate) max_frame: usize,
}

/// Something that a thread can start with: a function, or the initialisers of a file's globals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub(crate) pc: u32,
    pub(crate) cost: i32,
    pub(crate) params: u16,
}

/// An instruction of a program: the cheap form of a [`Place`]. It is not fit for saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Site(pub u32);

/// A line of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The file.
    pub file: FileId,
    /// The line, from 1.
    pub line: u32,
    /// The function that it is in; `None` in a `globals` block.
    pub function: Option<FunctionId>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) line: u32,
    /// The operations that are paid for but not yet spent once this instruction has run.
    pub(crate) prepaid: i32,
    pub(crate) starts_statement: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) function: Option<FunctionId>,
    pub(crate) file: FileId,
    pub(crate) code: Range<usize>,
    pub(crate) frame: usize,
    pub(crate) params: usize,
    pub(crate) locals: Vec<Local>,
    /// Its calls, in the order in which the source evaluates them.
    pub(crate) calls: Vec<CallSite>,
    /// The arena behind [`CallSite::pending`].
    pub(crate) pending: Vec<Operand>,
}

/// A parameter or local. Its register is its index.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Local {
    pub(crate) name: Name,
    pub(crate) ty: Type,
    /// The instruction after its declaration, or 0 for a parameter.
    pub(crate) declared_at: u32,
    pub(crate) array: bool,
    pub(crate) handle: bool,
    /// Whether it has been set, if it might be read before that.
    pub(crate) flag: Option<Reg>,
}

/// What is live while a call runs, which is what a thread that sleeps in it must keep.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CallSite {
    pub(crate) pc: u32,
    /// How many of the locals have been declared.
    pub(crate) declared: u16,
    /// The operands that are evaluated but not yet used, in the order of their evaluation.
    pub(crate) pending: Range<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Global {
    pub(crate) name: Name,
    pub(crate) storage: Storage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Storage {
    /// A scalar that is set before anything can read it.
    Initialised,
    /// A scalar whose reads must check that it was set.
    Checked,
    /// A constant whose value the compiler knows.
    Known(u32),
    Array(u32),
}

/// The form is that of this very build, and is only for a cache.
impl Serialize for Program {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// It panics on code that the compiler cannot have made.
impl<'de> Deserialize<'de> for Program {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer).inspect(verify_all)
    }
}

impl Default for Program {
    fn default() -> Self {
        Self {
            code: Code::default(),
            origins: vec![Origin::default(); THREAD_ROOT.len()],
            bodies: Vec::new(),
            body_ends: Vec::new(),
            functions: Vec::new(),
            definitions: Vec::new(),
            globals: Vec::new(),
            array_count: 0,
            literals: Vec::new(),
            max_frame: 1,
        }
    }
}

impl Program {
    /// The program with `unit` added, and the code that initialises the globals of `unit`.
    ///
    /// It must be given every unit of `scope`, in order.
    pub fn with(mut self, scope: &Scope, unit: &Unit) -> Result<(Self, Entry), CompileError> {
        let first_body = self.bodies.len();
        let initialiser = compile_globals(&mut self, scope, unit)?;
        for definition in &unit.functions {
            self.definitions.push(self.bodies.len() as u32);
            let entry = compile_function(&mut self, scope, unit, definition)?;
            match self.functions.get_mut(definition.id.index()) {
                Some(current) => {
                    let old = std::mem::replace(current, entry);
                    self.repoint_calls(old, entry);
                }
                None => self.functions.push(entry),
            }
            assert!(definition.id.index() < self.functions.len(), "a unit was left out");
        }
        for body in &self.bodies[first_body..] {
            verify(&self, body);
        }
        Ok((self, initialiser))
    }

    /// Gives back the room that was kept for more code.
    pub fn shrink_to_fit(&mut self) {
        self.code.shrink_to_fit();
        self.origins.shrink_to_fit();
    }

    /// The current body of a function, if there is such a function.
    #[inline]
    pub fn entry(&self, function: FunctionId) -> Option<Entry> {
        self.functions.get(function.index()).copied()
    }

    /// A site after all the code so far, and not after any that is added later.
    pub fn end(&self) -> Site {
        Site(self.code.len() as u32)
    }

    /// The line that an instruction came from.
    pub fn place(&self, site: Site) -> Option<Place> {
        let pc = site.0 as usize;
        let body = &self.bodies[self.body_at(pc)?];
        Some(Place { file: body.file, line: self.origins[pc].line, function: body.function })
    }

    /// Whether `pc` is safe to start at. Any instruction of a body is, and only those.
    #[inline]
    pub(crate) fn holds(&self, pc: u32) -> bool {
        (THREAD_ROOT.len()..self.code.len()).contains(&(pc as usize))
    }

    pub(crate) fn body_at(&self, pc: usize) -> Option<usize> {
        let index = self.body_ends.partition_point(|&end| end as usize <= pc);
        self.bodies.get(index).is_some_and(|body| body.code.contains(&pc)).then_some(index)
    }

    fn repoint_calls(&mut self, old: Entry, new: Entry) {
        for body in &self.bodies {
            self.code.rewrite(body.code.clone(), |op| match op {
                Op::Call { dst, args, entry, .. } if entry == old.pc => {
                    Some(Op::Call { dst, args, entry: new.pc, cost: new.cost })
                }
                _ => None,
            });
        }
    }
}
