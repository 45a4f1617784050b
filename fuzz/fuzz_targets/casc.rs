//! A Battle.net install. Checksums would keep nearly all input from the parsers, so the input takes
//! the place of each kind of table before the install's checksums are worked out.

#![no_main]

#[allow(unused, reason = "the tests of `formats` use the rest")]
#[path = "../../formats/tests/it/installer.rs"]
mod installer;

use installer::{Installer, Part};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let install = Installer::default().with("War3.w3mod:Units/UnitData.slk", "table");
    for part in Part::ALL {
        let install = Installer { has_tree: part == Part::Tree, ..install.clone() };
        installer::read_everything(install.write_with(part, &|own| *own = bytes.to_vec()));
    }
});
