//! A Lua script: compiled, run under small limits if it is sound, and saved.

#![no_main]

use jassrun_fuzz::lua;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(chunk) = lua_vm::compile("input.lua", bytes) {
        let (mut vm, _) = lua::run(&chunk, &[]);
        let image = vm.image();
        vm.restore(&image, &[chunk]).unwrap();
        assert!(vm.image() == image);
    }
});
