//! An MPQ archive, and the files of a map in it.

#![no_main]

use jassrun_formats::{Archive, Files};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(archive) = Archive::open(bytes.to_vec()) {
        for name in ["war3map.j", "war3map.w3i", "war3map.wts", "(listfile)"] {
            let _ = archive.read(name);
        }
    }
});
