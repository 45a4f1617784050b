//! Holds the rest of the crate to the seam.

use std::fs;
use std::path::{Path, PathBuf};

/// The VM's types that run or hold compiled code.
const VM_TYPES: [&str; 6] = ["Vm", "Program", "Thread", "Entry", "Outcome", "Host"];
/// Its crate, and the public methods that hand out such a type with no need to name it.
const WAYS_TO_THE_VM: [&str; 4] = ["jass_vm", "lua_vm", ".vm()", ".program()"];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => {
            path.extension().filter(|&it| it == "rs").map(|_| path.into()).into_iter().collect()
        }
    }
}

/// The simulation has an `Outcome` of its own, and so on. The VM's can come only from its crate or
/// from the seam, so those are the two ways that are checked.
#[test]
fn only_the_engine_knows_the_vm() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let engine = root.join("src/runtime/engine");
    let files = [rust_files(&root.join("src")), rust_files(&root.join("macros/src"))].concat();
    for part in ["src/api", "src/binding", "src/diagnostics"] {
        assert!(files.iter().any(|file| file.starts_with(root.join(part))), "{part} is missing");
    }
    let mut breaches = Vec::new();
    for file in files.iter().filter(|file| !file.starts_with(&engine)) {
        for (line, number) in fs::read_to_string(file).unwrap().lines().zip(1..) {
            if WAYS_TO_THE_VM.iter().any(|way| line.contains(way)) {
                breaches.push(format!("{}:{number}: {line}", file.display()));
            }
        }
    }
    assert_eq!(breaches.join("\n"), "");

    let seam = fs::read_to_string(engine.join("mod.rs")).unwrap();
    let exports = seam.split(" use ").skip(1).filter_map(|rest| rest.split(';').next());
    for export in exports {
        let mut names = export.split(|it: char| !it.is_alphanumeric());
        assert!(
            !names.any(|name| VM_TYPES.contains(&name)),
            "the seam hands on a VM's type: {export}"
        );
    }
}
