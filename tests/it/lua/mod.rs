//! Lua in every command. What a script can see of it is tested in `scripts/tests/lua`.

mod commands;
mod corpus;
mod diagnosis;

use crate::sandbox::Sandbox;

/// A folder with `main.lua`.
fn with_main(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("main.lua", text);
    sandbox
}
