//! Way Gates and placed units on real maps. The scripts beside this file make the assertions.

use std::fs;
use std::path::Path;

use formats::{Archive, Files};
use tempfile::TempDir;

use crate::support::{corpus, jassrun, stock_pack};

/// The lines that `script` shows on `map`, or `None` if the test is skipped.
fn shown(map: &Path, script: &str) -> Option<Vec<String>> {
    let (game, _) = (corpus("game/1.30.4")?, stock_pack()?);
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/gates").join(script);
    let mut run = jassrun();
    run.arg("run").arg(map).arg("--game").arg(game).arg("--with").arg(script);
    let output =
        run.args(["--for", "5m", "--player", "0=human", "--player", "1=orc"]).output().unwrap();
    // The harness shows this only if the test fails.
    eprintln!("{}", String::from_utf8_lossy(&output.stderr));
    Some(String::from_utf8_lossy(&output.stdout).lines().map(String::from).collect())
}

fn assert_shows(map: &Path, script: &str, line: &str) {
    if let Some(lines) = shown(map, script) {
        assert_eq!(lines.last().map(String::as_str), Some(line), "on {}", map.display());
    }
}

/// An unpacked copy of a map, whose script does not call `function`.
fn without_call(map: &Path, function: &str) -> TempDir {
    let archive = Archive::open(fs::read(map).unwrap()).unwrap();
    let folder = TempDir::new().unwrap();
    for suffix in [".j", ".w3i", ".w3e", ".wpm", ".doo", ".wts", ".w3r", "Units.doo"] {
        let name = format!("war3map{suffix}");
        let mut bytes = archive.read(&name).unwrap().unwrap();
        if suffix == ".j" {
            let call = format!("call {function}(");
            let script = String::from_utf8_lossy(&bytes);
            assert!(script.contains(&call));
            bytes = script.replace(&call, "// ").into_bytes();
        }
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

#[test]
fn a_unit_passes_through_each_gate_of_the_stock_maps() {
    let Some(maps) = corpus("maps/melee") else { return };
    for (name, gates) in [
        ("(12)IceCrown.w3m", 4),
        ("(4)CentaurGrove.w3x", 2),
        ("(4)MysticIsles.w3m", 8),
        ("(4)WindyWaste.w3x", 4),
        ("(8)Plaguelands.w3m", 16),
    ] {
        assert_shows(&maps.join(name), "every_gate.j", &format!("passed {gates} gates"));
    }
}

#[test]
fn placed_units_stand_in_for_those_that_the_script_would_make() {
    let Some(map) = corpus("maps/melee/(4)WindyWaste.w3x") else { return };
    let bare = without_call(&map, "CreateAllUnits");
    let (Some(mut scripted), Some(mut placed)) =
        (shown(&map, "census.j"), shown(bare.path(), "census.j"))
    else {
        return;
    };
    scripted.sort();
    placed.sort();
    assert!(scripted.len() > 50);
    assert_eq!(placed, scripted);
    assert_shows(bare.path(), "every_gate.j", "passed 4 gates");
}

#[test]
fn a_copy_of_the_ability_has_its_own_rectangle() {
    let Some(map) = corpus("maps/melee/(4)WindyWaste.w3x") else { return };
    let folder = without_call(&map, "RunInitializationTriggers");
    let number = |value: u32| value.to_le_bytes();
    // A field, the type "unreal", level 1, its data column, the value and an end mark.
    let change = |field: &[u8; 4], column, value: f32| {
        [*field, number(2), number(1), number(column), value.to_le_bytes(), number(0)]
    };
    let header = [number(2), number(0), number(1), *b"Awrp", *b"Zwrp", number(2)];
    let file = [header, change(b"Wrp1", 1, 10.0), change(b"Wrp2", 2, 1000.0)];
    fs::write(folder.path().join("war3map.w3a"), file.as_flattened().as_flattened()).unwrap();
    assert_shows(folder.path(), "slit.j", "passed");
}
