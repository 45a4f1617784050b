//! Tests of the compiler and the interpreter, on a host with a handful of natives.

mod disassembly;
mod generated;
mod oracle;
mod support;
mod threads;
