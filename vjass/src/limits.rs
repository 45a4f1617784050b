//! The bounds on what a program may hold. Passing one is an ordinary error.

/// How deep `//! import` may nest.
pub const MAX_IMPORT_DEPTH: usize = 64;

/// How deep text macros may run one another, and modules implement one another.
pub const MAX_EXPANSION_DEPTH: usize = 64;

/// How many bytes all text macros and modules together may add to a program.
pub const MAX_EXPANDED_BYTES: usize = 16 << 20;

/// How deep expressions, Zinc's statements, `extends` and delegates may nest.
pub const MAX_NESTING: usize = 250;

/// How long the name of a struct, a module or a scope may be, with the prefixes that it gets.
pub const MAX_PREFIX_BYTES: usize = 255;

/// How many parameters a function, a method or a text macro may have.
pub const MAX_PARAMETERS: usize = 255;

/// How many structs, interfaces and array types there may be. Their ids index arrays.
pub const MAX_STRUCTS: usize = 8190;

/// How many elements a sized array, or instances a struct, may have. It is JassHelper's limit.
pub const MAX_ARRAY_SIZE: u32 = 409_550;

/// The longest statement that is inlined, in bytes. Inlining could otherwise double at each step.
pub const MAX_INLINED_BYTES: usize = 2_000;
