//! A map's changes to objects, in each of the three layouts.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["war3map.w3u", "war3map.w3a", "war3map.w3d"] {
        jassrun_fuzz::read_objects(name, bytes);
    }
});
