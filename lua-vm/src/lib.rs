//! Lua 5.3 as Warcraft III has it: 32-bit numbers in the game's arithmetic, and its libraries.
//!
//! A [`Chunk`] is compiled code, immutable and shared; a [`Vm`] is the state that scripts change.
//! Objects are indexes into the VM's heap, so the whole state clones, saves and hashes, waiting
//! threads included. The crate knows no natives: they belong to the [`Host`].
//!
//! [`call`] runs a function in a thread of its own, and the host's functions may use it too. A
//! thread that waits comes back as a [`Root`], to be given to [`resume`] later.

mod bytecode;
mod chunk;
mod compile;
mod coverage;
mod debug;
mod heap;
mod host;
mod image;
mod library;
mod limits;
mod number;
mod numeral;
mod run;
mod state;
mod thread;
mod value;
mod vm;

pub use chunk::{Chunk, FunctionInfo, Site};
pub use compile::{Access, GlobalUse, SyntaxError, compile, tokens};
pub use coverage::Coverage;
pub use debug::{Call, Step, Store};
pub use host::{Handle, Host, Interrupt, Math};
pub use image::{Image, Mismatch};
pub use jass_parser::Real;
pub use limits::{Halt, Limits, MAX_FRAMES, MAX_NESTED_THREADS, MAX_STRING_BYTES};
pub use run::{Fault, Outcome, call, collect, display, resume};
pub use value::{Kind, Value};
pub use vm::{Root, Vm};
