//! Compiles checked JASS to typed register bytecode, and runs it.
//!
//! Values are untagged 32-bit cells, as in the game, where old maps cast between types through
//! `return`. A [`Program`] is immutable and shared; a [`Vm`] is the state that scripts change. The
//! crate knows no natives and no handles: both belong to the [`Host`].
//!
//! [`call`] runs a function in a thread of its own, and natives may use it too. A thread that
//! waits comes back as a [`Thread`], which is plain data, to be given to [`resume`] later.

mod bytecode;
mod code;
mod compile;
mod coverage;
mod debug;
mod disassemble;
mod fault;
mod host;
mod image;
mod interpreter;
mod mock;
mod owner;
mod profile;
mod program;
mod roots;
mod run;
mod sequences;
mod stack;
mod strings;
mod thread;
mod verify;
mod vm;

pub use compile::CompileError;
pub use coverage::Coverage;
pub use debug::{Call, Step, Store, peek};
pub use fault::{Fault, MAX_FRAMES, Reason};
pub use host::{Host, Interrupt};
pub use image::{Hashed, Image, Mismatch};
pub use jass_parser::Real;
pub use profile::{Activity, Node, Peak, Profile};
pub use program::{Entry, Place, Program, Site};
pub use roots::Held;
pub use run::{MAX_NESTED_THREADS, Outcome, call, call_with, resume};
pub use strings::{MAX_STRING_BYTES, Str, Strings};
pub use thread::{Thread, Value};
pub use vm::{Limits, MAX_WORK, Vm};
