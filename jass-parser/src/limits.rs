//! The bounds on what a script may hold. Passing one is an ordinary error.
//!
//! The checker itself needs none of the depth limits. They are promises to whatever walks the
//! checked tree by recursion.

/// The size of one source file, in bytes.
pub const MAX_SOURCE_BYTES: usize = 64 << 20;

/// The tokens of one source file. Each takes some hundred bytes while it is checked.
pub const MAX_TOKENS: usize = 1 << 24;

/// How many `if` and `loop` blocks may be open at once.
pub const MAX_BLOCK_DEPTH: usize = 1_000;

/// How deep parentheses, calls, indices, unary operators and right operands may nest.
pub const MAX_NESTING: u32 = 1_000;

/// How many operators may lie above one operand, as they do above `a` in `a + b + c + d`.
pub const MAX_CHAIN: u32 = 10_000;

/// How many ancestors a type may have.
pub const MAX_TYPE_DEPTH: usize = 100;

/// How many errors, and how many warnings, are shown for one file. The rest are counted.
pub const MAX_DIAGNOSTICS: usize = 50;

/// After this many lines that do not parse, the rest of a file is not read.
pub const MAX_BROKEN_LINES: usize = 1_000;
