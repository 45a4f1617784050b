//! An SLK table, of objects or of their fields.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in [r"Units\AbilityData.slk", r"Units\AbilityMetaData.slk"] {
        jassrun_fuzz::read_objects(name, bytes);
    }
});
