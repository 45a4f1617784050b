//! Parses and checks JASS.
//!
//! A [`Scope`] holds everything declared so far. Adding a [`Source`] to it takes three steps:
//! `token` splits the bytes, `syntax` turns each line into a flat record, and `check` matches up
//! the blocks, resolves names and types, and builds the [`hir::Unit`] that a compiler reads. No
//! step recurses, so no input can overflow the stack.
//!
//! ```
//! use jass_parser::{Mode, Scope, Source};
//!
//! let mut scope = Scope::default();
//! let text = "globals\n    integer lives = \"three\"\nendglobals\n";
//! let checked = scope.add(Source::new("war3map.j", text.as_bytes()), Mode::Game);
//! assert!(checked.unit.is_none());
//! assert!(checked.diagnostics[0].render(&scope, false).contains("war3map.j:2"));
//! ```

mod check;
mod diagnostic;
mod dialect;
pub mod hir;
mod input;
pub mod limits;
mod literal;
mod name;
mod patch;
mod real;
mod render;
mod scope;
mod source;
mod string_hash;
mod suggest;
mod syntax;
mod token;

pub use check::{Checked, Mode};
pub use diagnostic::{Diagnostic, Problem, Remark, Severity, counted, quoted};
pub use dialect::unreadable;
pub use input::{Entry, Input, is_incomplete};
pub use literal::integer_literal;
pub use name::Name;
pub use patch::{History, Patch};
pub use real::Real;
pub use scope::{Global, Names, Param, Scope, Signature};
pub use source::{Source, Span};
pub use string_hash::{string_hash, string_hash_of_letters};
pub use suggest::closest;
pub use token::{Token, tokens};
