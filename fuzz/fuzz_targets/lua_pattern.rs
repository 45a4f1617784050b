//! Three lines: a pattern or a format, a subject, and a replacement, for Lua's string library.

#![no_main]

use std::sync::LazyLock;

use jassrun_fuzz::lua;
use lua_vm::{Chunk, Outcome};

const SCRIPT: &[u8] = b"
local pattern, subject, replacement = ...
pcall(string.find, subject, pattern, -3)
pcall(string.match, subject, pattern)
pcall(string.gsub, subject, pattern, replacement)
pcall(function() for _ in subject:gmatch(pattern) do end end)
pcall(string.format, pattern, subject, -1, 0.5)
pcall(string.pack, pattern, subject, -1, 0.5)
pcall(string.unpack, pattern, subject)
pcall(function() for _ in utf8.codes(subject) do end end)
pcall(os.date, pattern, tonumber(subject))
";

static CHUNK: LazyLock<Chunk> = LazyLock::new(|| lua_vm::compile("fuzz", SCRIPT).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = Vec::from_iter(bytes.splitn(3, |&byte| byte == b'\n'));
    if let (_, Outcome::Failed(fault)) = lua::run(&CHUNK, &lines) {
        assert!(fault.halt.is_some(), "{fault:?}");
    }
});
