//! The `jassrun` command.

fn main() {}
