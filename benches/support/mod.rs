//! The eight programs, each written in JASS and, line for line, in Lua.

use std::path::{Path, PathBuf};

/// Too high to be met, so that operations are counted but nothing is aborted.
pub(crate) const OP_LIMIT: u64 = 1_000_000_000_000;

pub(crate) struct Program {
    pub(crate) name: String,
    /// The Lua versions are beside it: `.lua`, and `.jit.lua` for LuaJIT.
    pub(crate) jass: PathBuf,
    /// All that it prints.
    pub(crate) checksum: String,
}

pub(crate) fn programs() -> impl Iterator<Item = Program> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/programs");
    include_str!("../programs/checksums.txt").lines().map(move |line| {
        let (name, checksum) = line.split_once(' ').expect("a name and a checksum");
        let jass = folder.join(name).with_extension("j");
        Program { name: name.into(), jass, checksum: checksum.into() }
    })
}
