//! A Lua script: compiled, run under small limits if it is sound, and saved.

#![no_main]

use jassrun_fuzz::lua;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let chunk = lua_vm::compile("input.lua", bytes);
    assert_eq!(chunk.is_ok(), lua_vm::global_uses(bytes).is_ok());
    if let Ok(chunk) = chunk {
        let (mut vm, _) = lua::run(&chunk, &[]);
        let image = vm.image();
        vm.restore(&image, &[chunk]).unwrap();
        assert!(vm.image() == image);
    }
});
