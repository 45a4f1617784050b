//! Generated programs, here and in C Lua.

use std::io::ErrorKind;
use std::process::Command;

use crate::mock::Mock;

const GENERATOR: &str = include_str!("generated.lua");

#[test]
fn generated_programs_print_what_c_lua_prints() {
    let source = format!("SEED, COUNT = 1, 1500 {GENERATOR}");
    let theirs = match Command::new("lua5.3").args(["-e", &source]).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return eprintln!("skipped: lua5.3 is not installed");
        }
        output => output.unwrap(),
    };
    assert!(theirs.status.success(), "{}", String::from_utf8_lossy(&theirs.stderr));
    let (ours, theirs) = (Mock::new().run(&source), String::from_utf8_lossy(&theirs.stdout));
    let mut program = "";
    for (ours, theirs) in ours.lines().zip(theirs.lines()) {
        program = if ours.starts_with("try(") { ours } else { program };
        assert_eq!(ours, theirs, "in the program that ends with {program}");
    }
    assert_eq!(ours.lines().count(), theirs.lines().count());
}

#[test]
fn neither_counting_nor_the_pace_of_collection_changes_a_result() {
    let source = format!("SEED, COUNT = 2, 150 {GENERATOR}");
    let mut watched = Mock::new();
    watched.vm.start_coverage();
    watched.vm.set_collection_pause(0);
    assert!(watched.run(&source) == Mock::new().run(&source));
}
