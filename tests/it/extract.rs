//! `jassrun extract`, on archives that the tests write and on the corpus.

use std::fs;
use std::path::Path;

use crate::mpq::{self, words};
use crate::sandbox::{Ran, Sandbox};
use crate::support::{corpus, jassrun, maps_in, stock_pack};

fn written(ran: &Ran) -> Vec<String> {
    ran.text().lines().map(|line| line.replace('\\', "/")).collect()
}

#[test]
fn with_no_list_files_are_found_by_what_mentions_them() {
    let sandbox = Sandbox::new();
    let script =
        r#"call StartCampaignAI(p, "war3mapImported\\Враг.ai") call Preload("Art\\Orb.mdl")"#;
    let files: [(_, &[u8]); 6] = [
        (r"scripts\war3map.j", script.as_bytes()),
        (r"war3mapImported\Враг.ai", b"// nothing"),
        (r"Art\Orb.mdx", b"MDLX\0\0\0\0Art\\Glow.blp\0\0"),
        (r"Art\Glow.blp", b"BLP1"),
        (r"Units\HumanUnitFunc.txt", b""),
        ("unused.txt", b"?"),
    ];
    let ran = sandbox.write("m.w3x", mpq::map(&files)).run("extract m.w3x out");
    let ran = ran.expect(0, &["lists 1 more file that", "wrote 7 files to out"]);
    let expected = "Art/Glow.blp Art/Orb.mdx Units/HumanUnitFunc.txt war3map.j war3map.w3e \
        war3map.w3i war3mapImported/Враг.ai";
    assert_eq!(written(&ran), Vec::from_iter(expected.split(' ').map(|it| format!("out/{it}"))));
    assert_eq!(sandbox.read_text("out/war3map.j"), script);
}

#[test]
fn no_name_leads_out_of_the_folder_or_replaces_a_file() {
    let sandbox = Sandbox::new();
    let (rooted, long) =
        (sandbox.path("rooted.txt").display().to_string().replace('/', "\\"), "x".repeat(258));
    let odd = [
        r"..\up.txt",
        r"a\..\..\up.txt",
        &rooted,
        r"C:\drive.txt",
        r".git\config",
        "nul.txt",
        r"Art\CONOUT$",
        "war3map.j:stream",
        "dot.",
        r"war3map.j\below",
        &long,
    ];
    let list = odd.join("\r\n") + "\r\nWAR3MAP.J\r\nfine, too.txt";
    let mut files = Vec::from_iter(odd.map(|name| (name, &b"odd"[..])));
    files.extend([
        ("(listfile)", list.as_bytes()),
        ("war3map.j", b"// mine"),
        ("fine, too.txt", b""),
    ]);
    let ran = sandbox.write("m.w3x", mpq::map(&files)).run("extract m.w3x in/out").expect(0, &[]);
    assert_eq!(ran.err.matches("warning: left out").count(), odd.len(), "{}", ran.err);
    let count = |folder| fs::read_dir(sandbox.path(folder)).unwrap().count();
    assert_eq!([count(""), count("in"), count("in/out")], [2, 1, 4]);
    assert_eq!(sandbox.read_text("in/out/war3map.j"), "// mine");
}

#[test]
fn a_folder_that_holds_anything_is_left_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write("m.w3x", mpq::map(&[("war3map.j", b"")])).write("out/war3map.j", "edited");
    sandbox.run("extract m.w3x out").expect(2, &["cannot write out: it is not empty"]);
    sandbox.run("extract m.w3x m.w3x").expect(2, &["cannot write m.w3x"]);
    assert_eq!(sandbox.read_text("out/war3map.j"), "edited");
    sandbox.run("extract out new").expect(2, &["war3map.w3i"]);
    assert!(!sandbox.path("new").exists());
    sandbox.write("m.w3x", mpq::map(&[])).run("extract m.w3x new").expect(2, &["war3map.j"]);
}

#[test]
fn text_triggers_become_files_of_their_own() {
    let text = |text: &str| [&words(&[text.len() as u32 + 1]), text.as_bytes(), b"\0"].concat();
    let triggers = [words(&[0]), text("library Rolls\nendlibrary")].concat();
    for (start, count) in [(words(&[1]), words(&[2])), (words(&[0x8000_0004, 1]), Vec::new())] {
        let wct = [start, b"comment\0".into(), text("// top"), count, triggers.clone()].concat();
        let sandbox = Sandbox::new();
        sandbox.write("m.w3x", mpq::map(&[("war3map.j", b""), ("war3map.wct", &wct)]));
        sandbox.run("extract m.w3x out").expect(0, &["wrote 6 files"]);
        assert_eq!(sandbox.read_text("out/sources/000-header.j"), "// top");
        assert_eq!(sandbox.read_text("out/sources/002-Rolls.j"), "library Rolls\nendlibrary");
    }
}

#[test]
fn each_custom_map_and_a_campaign_folder_run_the_same_when_unpacked() {
    let (Some(maps), Some(_)) = (corpus("maps"), stock_pack()) else { return };
    for map in maps_in(&maps.join("custom")).into_iter().chain([maps.join("campaign/Human01.w3m")])
    {
        let sandbox = Sandbox::new();
        Ran::of(jassrun().arg("extract").arg(&map).arg(sandbox.path("out"))).expect(0, &[]);
        let hash = |target: &Path| {
            Ran::of(
                jassrun()
                    .args(["run", "--for=2s", "--report"])
                    .arg(sandbox.path("r.json"))
                    .arg(target),
            );
            let hash = sandbox.json("r.json")["state_hash"].clone();
            fs::remove_file(sandbox.path("r.json")).unwrap();
            hash
        };
        assert_eq!(hash(&sandbox.path("out")), hash(&map), "{}", map.display());
    }
}
