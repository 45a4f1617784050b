//! Holds the manual and `--help` to the product, from their own text.
//!
//! `markdown` takes a page apart and `shell` a command line. `examples` runs what the pages show;
//! docs/developing.md says how a block is marked.

mod examples;
mod help;
mod links;
mod markdown;
#[expect(dead_code, reason = "the example's `main` is not called")]
#[path = "../../../examples/run_map.rs"]
mod run_map;
mod shell;

use std::fs;
use std::path::Path;

use jassrun::{GameFiles, Loader};

use crate::sandbox::Ran;
use crate::support::{corpus, jassrun, stock_pack};

const ECHO_ISLES: &str = "maps/melee/(2)EchoIsles.w3x";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_generated_lists_are_current() {
    let Some(_) = stock_pack() else { return };
    for list in ["natives", "abilities"] {
        let page = format!("docs/lists/{list}.md");
        let ran = Ran::of(jassrun().args([list, "--markdown"])).expect(0, &[]);
        assert!(
            ran.text() == read(&root().join(&page)),
            "refresh it: cargo run -- {list} --fetch-stock --markdown > {page}"
        );
    }
}

#[test]
fn the_manual_has_the_inputs_of_the_action() {
    let [action, page, sample] =
        ["action.yml", "docs/ci.md", "examples/map-tests.yml"].map(|it| read(&root().join(it)));
    let keys = |text: &str, after: &str, indent: usize| {
        let block = text.split_once(after).unwrap().1.lines().take_while(|line| !line.is_empty());
        let keys = block.filter_map(|line| line[indent..].split_once(':')).map(|(key, _)| key);
        Vec::from_iter(keys.filter(|key| !key.starts_with(' ')).map(str::to_owned))
    };
    let inputs = keys(&action, "\ninputs:\n", 2);
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert_eq!(Vec::from_iter(rows), inputs);
    assert!(keys(&sample, "with:\n", 10).iter().all(|key| inputs.contains(key)));
}

#[test]
fn the_example_of_the_library_plays_a_map() {
    let Some((map, pack)) = corpus(ECHO_ISLES).zip(stock_pack()) else { return };
    let loader = Loader::new(GameFiles::new(&[], Some(pack)).unwrap());
    let mut out = Vec::new();
    run_map::play(&loader, &map, 1, &mut out).unwrap();
    let out = String::from_utf8(out).unwrap();
    let expected =
        "minute 1: … units\nundead: undecided, …\"uaco\"…\nnightelf: undecided, …\"ewsp\"…";
    assert!(examples::fits(&out, expected), "{out}");
}
