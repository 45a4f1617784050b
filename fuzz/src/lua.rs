//! Runs Lua with no natives, under limits that keep each input quick.

use lua_vm::{Chunk, Host, Interrupt, Limits, Outcome, Value, Vm};

struct Bare(Vm);

impl Host for Bare {
    fn vm(&mut self) -> &mut Vm {
        &mut self.0
    }

    fn call(&mut self, _: u32) -> Result<Option<Value>, Interrupt> {
        unreachable!("no host function is defined")
    }
}

/// Runs a chunk in a new state, with strings as its arguments.
pub fn run(chunk: &Chunk, arguments: &[&[u8]]) -> (Vm, Outcome) {
    let mut host = Bare(Vm::new(Limits { work: 50_000, memory: 16 << 20 }));
    let root = host.0.load(chunk);
    let arguments = Vec::from_iter(arguments.iter().map(|text| host.0.string(text)));
    let outcome = lua_vm::call(&mut host, root, &arguments);
    (host.0, outcome)
}
