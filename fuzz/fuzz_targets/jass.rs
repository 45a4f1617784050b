//! A script: parsed, checked in both modes, and compiled if it is sound.

#![no_main]

use std::sync::LazyLock;

use jass_parser::{Mode, Scope, Source};
use jass_vm::Program;

/// Enough for scripts that only compute and print.
const LIBRARY: &str = "
type agent extends handle
type unit extends agent
native BJDebugMsg takes string text returns nothing
native ExecuteFunc takes string name returns nothing
native I2R takes integer value returns real
native I2S takes integer value returns string
native R2I takes real value returns integer
native R2S takes real value returns string
native SubString takes string text, integer start, integer end returns string
native TriggerSleepAction takes real seconds returns nothing
";

static BASE: LazyLock<(Scope, Program)> = LazyLock::new(|| {
    let mut scope = Scope::default();
    let unit = scope.add(Source::new("library.j", LIBRARY.as_bytes()), Mode::Game).unit.unwrap();
    let (program, _) = Program::default().with(&scope, &unit).unwrap();
    (scope, program)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for mode in [Mode::Game, Mode::Strict] {
        let (mut scope, program) = BASE.clone();
        let checked = scope.add(Source::new("input.j", bytes), mode);
        for diagnostic in checked.diagnostics.iter().take(3) {
            let shown = diagnostic.render(&scope, false);
            assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
        }
        if let Some(unit) = checked.unit {
            let _ = program.with(&scope, &unit);
        }
    }
});
