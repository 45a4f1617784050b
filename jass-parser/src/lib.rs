//! Parses and checks JASS.

pub mod hir;

/// An interned identifier.
pub type Name = string_interner::DefaultSymbol;
