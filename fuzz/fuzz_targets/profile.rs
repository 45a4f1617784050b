//! A profile of units or of abilities.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in [r"Units\HumanUnitFunc.txt", r"Units\HumanAbilityStrings.txt"] {
        jassrun_fuzz::read_objects(name, bytes);
    }
});
