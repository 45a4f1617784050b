//! Compiled code, and what it knows of its source.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::bytecode::Op;
use crate::heap::Str;

/// One compiled source. It is immutable, and a clone shares it.
///
/// Its serialised form is only for a cache of this very build.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chunk(pub(crate) Arc<Compiled>);

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Compiled {
    pub(crate) name: String,
    /// The code of all functions.
    pub(crate) code: Vec<Op>,
    /// The line of each instruction.
    pub(crate) lines: Vec<u32>,
    /// Names and string literals.
    pub(crate) strings: Vec<Box<[u8]>>,
    /// In the order in which they begin, so the root is first.
    pub(crate) functions: Vec<Function>,
    pub(crate) global_uses: Vec<crate::GlobalUse<Str>>,
    #[serde(skip)]
    pub(crate) checksum: OnceLock<u32>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Function {
    pub(crate) info: FunctionInfo,
    pub(crate) code: Range<usize>,
    pub(crate) registers: u8,
    pub(crate) has_varargs: bool,
    pub(crate) captures: Vec<Capture>,
    pub(crate) locals: Vec<Local>,
}

/// Where a closure gets an upvalue from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Capture {
    pub(crate) name: Str,
    /// Whether `index` is a register of the enclosing function, and not one of its upvalues.
    pub(crate) is_local: bool,
    pub(crate) index: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Local {
    pub(crate) name: Str,
    /// Where it is in scope, counted from the start of its function.
    pub(crate) scope: Range<u32>,
}

/// A function as its source defines it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FunctionInfo {
    /// What it is declared as or assigned to, such as `f` or `a.b:c`.
    pub name: Option<String>,
    /// Its first line, or 0 for the root.
    pub line: u32,
    /// The line of its `end`.
    pub last_line: u32,
    /// How many it names, with `self`.
    pub parameters: u32,
}

/// A place in code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Site {
    /// Counts the calls of [`Vm::load`](crate::Vm::load) from 0, or is [`Site::LOADED`].
    pub chunk: u32,
    /// An index of [`Chunk::functions`].
    pub function: u32,
    /// Counted from 1.
    pub line: u32,
}

impl Site {
    /// The chunk of code that a script compiled with `load`.
    pub const LOADED: u32 = u32::MAX;
}

impl Chunk {
    /// The name that its errors begin with.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its functions, of which the first is the root.
    pub fn functions(&self) -> Vec<FunctionInfo> {
        self.0.functions.iter().map(|it| it.info.clone()).collect()
    }

    /// One of [`Self::functions`], or a blank one if there is none with this index.
    pub fn function(&self, index: u32) -> FunctionInfo {
        self.0.functions.get(index as usize).map(|it| it.info.clone()).unwrap_or_default()
    }

    /// The lines that have code, in order.
    pub fn lines(&self) -> Vec<u32> {
        Vec::from_iter(BTreeSet::from_iter(self.statements().map(|pc| self.0.lines[pc])))
    }

    /// The instructions that make their line count as code. Jumps and a function's last return are
    /// left out, as they may be unreachable where everything that was written has run.
    pub(crate) fn statements(&self) -> impl Iterator<Item = usize> {
        let bodies = self.0.functions.iter().flat_map(|it| it.code.start..it.code.end - 1);
        bodies.filter(|&pc| !matches!(self.0.code[pc], Op::Jump(_) | Op::Leave(..)))
    }

    /// Differs between chunks in which a saved thread would go on differently.
    pub(crate) fn checksum(&self) -> u32 {
        *self.0.checksum.get_or_init(|| {
            let bytes = postcard::to_allocvec(&(&self.0.code, &self.0.strings));
            crc32fast::hash(&bytes.unwrap_or_default())
        })
    }
}
