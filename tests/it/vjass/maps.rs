//! Maps whose script is vJASS, and maps that hold their source beside its output.

use std::path::Path;

use jassrun::{GameFiles, Loader, Source, Target};

use super::repl::typed;
use super::{BANK, with_bank};
use crate::sandbox::{Sandbox, function};
use crate::support::{corpus, maps_in, stock_pack};

const PLAIN_MAP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/tests/own_files/plain_map");

/// With the folder `map`, which has no script yet.
fn with_ground() -> Sandbox {
    let sandbox = with_bank();
    for name in ["war3map.w3i", "war3map.w3e"] {
        sandbox.copy(&Path::new(PLAIN_MAP).join(name), &format!("map/{name}"));
    }
    sandbox.write("map/Scripts/Blizzard.j", function("InitBlizzard", ""));
    sandbox.main("", "call InitBlizzard()");
    sandbox
}

/// As the editor saves `BANK`, with `source` as the text of its one trigger.
fn saved_with(source: &str) -> Sandbox {
    let sandbox = with_ground();
    sandbox.run("compile map/Scripts/Blizzard.j bank.j main.j --out map/war3map.j").expect(0, &[]);
    let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|it| it.to_le_bytes()));
    let texts = [words(&[0, 1, source.len() as u32]), source.into()];
    let list = [
        b"WTG!".into(),
        words(&[4, 0, 0, 0, 1]),
        b"The Bank\0\0".into(),
        words(&[1, 1, 0, 0, 0, 0]),
    ];
    sandbox.write("map/war3map.wct", texts.concat()).write("map/war3map.wtg", list.concat());
    sandbox
}

#[test]
fn a_maps_script_may_be_vjass_and_so_may_its_stand_in() {
    let sandbox = with_ground();
    let script = format!("//! import \"bank.j\"\n{}", sandbox.read_text("main.j"));
    sandbox.write("a.test.j", function("test_it", "call TestEqualInt(Opened(), 1)"));
    sandbox
        .write("all.j", &script)
        .run("test --map map --script all.j --lcov a.info")
        .expect(0, &[]);
    assert!(sandbox.read_text("a.info").contains("SF:bank.j"));
    sandbox.write("map/war3map.j", script + "struct Unused\nendstruct").write("map/bank.j", BANK);
    sandbox.run("test --map map").expect(0, &[]);
    sandbox.run("check map").expect(0, &["the game cannot load"]);
}

#[test]
fn a_saved_map_lends_its_names_to_tests_stacks_and_the_prompt() {
    let sandbox = saved_with(BANK);
    sandbox.write("a.test.j", function("test_it", "local Account a = 1\ncall Opened()"));
    sandbox.write("b.test.j", function("test_it", "call Account.create().share(0)"));
    let ran = sandbox.run("test --map map").expect(1, &["1 passed", "1 failed"]);
    for part in ["at Account.share (war3map.j:", "in trigger \"The Bank\""] {
        assert!(ran.text().contains(part), "{}", ran.text());
    }
    let ran =
        typed(&sandbox, "repl map", "Account.create()\n:source Account.share\n").expect(0, &[]);
    assert!(ran.text().ends_with("endmethod\n"), "{}", ran.text());
    assert!(ran.text().contains("// war3map.wct/The Bank:10\n"), "{}", ran.text());
    assert!(ran.text().starts_with("<Account #1>\n  gold: 10\n"), "{}", ran.text());
}

#[test]
fn a_map_with_a_broken_source_runs_and_still_has_readable_names() {
    for source in ["library Bank\nstruct (\n", "\0\u{1}\u{2}"] {
        let sandbox = saved_with(source);
        sandbox.run("run map").expect(0, &[]);
        sandbox.write("a.test.j", function("test_it", "call s__Account_share(1, 0)"));
        let ran = sandbox.run("test --map map").expect(1, &[]);
        assert!(ran.text().contains("at Account.share (war3map.j:"), "{}", ran.text());
    }
}

#[test]
fn the_source_of_each_saved_project_names_its_structs() {
    let Some((projects, pack)) = corpus("projects/vjass").zip(stock_pack()) else { return };
    let (loader, mut named) = (Loader::new(GameFiles::new(&[], Some(pack)).unwrap()), 0);
    for map in maps_in(&projects) {
        let target = Target::open(std::slice::from_ref(&map)).unwrap();
        // One needs the natives of another platform.
        let Ok(loaded) = loader.load(&target, &[]) else { continue };
        let script = &loaded.script;
        let is_method = |it: &(&str, &str)| {
            it.1.starts_with("s__") && script.scope().find_callee(it.1).is_some()
        };
        let Some((method, _)) = script.renamed().find(is_method) else { continue };
        let (owner, _) = method.rsplit_once('.').unwrap();
        let text = function("Cast", &format!("local integer instance = {owner}(0)"));
        if let Err(failure) = loaded.extended(Source::new("cast.j", text.into_bytes())) {
            panic!("{}: {failure}", map.display());
        }
        named += 1;
    }
    assert_eq!(named, 12);
}
